//! The bot's hands. It acts at set moments of the match's clock, so the frame rate changes nothing.

use super::{Plan, Planner, Press, SearchPlanner, Target, route};
use crate::base::named::Named;
use crate::rules::{Action, Game, Match, Millis, Ruleset};

const SLICE_MS: Millis = 8;
/// A piece takes about this many presses, its thinking time counted in.
const PRESSES_A_PIECE: Millis = 12;
/// After this many presses a piece is going round in circles, and is dropped where it is.
const MOST_PRESSES: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skill {
    /// The least time that it spends on a piece.
    pub pace_ms: Millis,
    pub(super) width: usize,
    pub(super) depth: usize,
    pub(super) holds: bool,
    pub(super) attacks: bool,
    pub(super) spins: bool,
    pub(super) blunders_one_in: Option<usize>,
}

impl Skill {
    /// Plays to last.
    pub const STEADY: Skill =
        Skill { pace_ms: 600, width: 8, depth: 3, holds: true, attacks: false, spins: false, blunders_one_in: None };
    const ATTACKING: Skill = Skill { attacks: true, spins: true, ..Skill::STEADY };
    pub const LEVELS: [Skill; 5] = [
        Skill { pace_ms: 3000, depth: 1, holds: false, blunders_one_in: Some(3), ..Skill::STEADY },
        Skill { pace_ms: 1800, depth: 1, holds: false, blunders_one_in: Some(12), ..Skill::STEADY },
        Skill { pace_ms: 1200, depth: 2, spins: false, ..Skill::ATTACKING },
        Skill { pace_ms: 750, width: 16, depth: 4, ..Skill::ATTACKING },
        Skill { pace_ms: 450, width: 100, depth: 6, ..Skill::ATTACKING },
    ];

    /// What advises a player. Where the aim is a score against the clock or an attack, it goes for those.
    pub fn coaching(rules: &Ruleset) -> Skill {
        if rules.is_versus() || matches!(rules.goal, crate::rules::Goal::Time(_)) {
            Skill::LEVELS[3]
        } else {
            Skill::STEADY
        }
    }

    pub fn at_pace(self, pace_ms: Millis) -> Skill {
        Skill { pace_ms, ..self }
    }
}

enum Task {
    Idle,
    Thinking,
    /// The presses that are left, and the height that they were planned for.
    Moving(Target, Vec<Press>, Option<i8>),
}

pub struct BotPlayer {
    pub player: u8,
    /// When it next wants to act.
    pub due_ms: Millis,
    pub forfeit: Option<String>,
    /// Its last act found an outside program still thinking.
    pub is_waiting: bool,
    planner: Box<dyn Planner>,
    pace_ms: Millis,
    task: Task,
    /// The game and the count of pieces that the task is for.
    working_on: (usize, u32),
    began_ms: Millis,
    presses: u32,
}

impl BotPlayer {
    pub fn new(rules: &Ruleset, player: u8, skill: Skill) -> BotPlayer {
        BotPlayer::with_planner(Box::new(SearchPlanner::new(rules, skill)), player, skill.pace_ms)
    }

    pub fn with_planner(planner: Box<dyn Planner>, player: u8, pace_ms: Millis) -> BotPlayer {
        BotPlayer {
            player,
            due_ms: 0,
            forfeit: None,
            is_waiting: false,
            planner,
            pace_ms,
            task: Task::Idle,
            working_on: (0, u32::MAX),
            began_ms: 0,
            presses: 0,
        }
    }

    /// The bot that the match's company names, if any.
    pub fn of_roster(play: &Match) -> Option<BotPlayer> {
        let skill = usize::from(play.roster().opponent)
            .checked_sub(1)
            .map_or(Skill::STEADY.at_pace(2500), |level| Skill::LEVELS[level]);
        Some(BotPlayer::new(play.rules(), play.roster().bot()?, skill))
    }

    /// Call it when the match's clock has reached `due_ms`. Returns what to tap.
    pub fn act(&mut self, play: &Match) -> Option<Action> {
        let (game, now_ms) = (play.game_of(self.player), play.now_ms());
        (self.due_ms, self.is_waiting) = (now_ms + SLICE_MS, false);
        let piece = (play.focus()[usize::from(self.player)], game.stats().pieces);
        if std::mem::replace(&mut self.working_on, piece) != piece {
            (self.task, self.began_ms, self.presses) = (Task::Idle, now_ms, 0);
        }
        if matches!(self.task, Task::Idle)
            && play.rules().is_triad()
            && self.presses == 0
            && let Some(wall) = play.most_urgent_wall(self.player, None).filter(|wall| wall.index() != piece.0)
        {
            return Some(Action::WALLS[wall.index()]);
        }
        game.piece().filter(|_| self.forfeit.is_none())?;
        if matches!(self.task, Task::Idle) {
            self.planner.begin(game);
            self.task = Task::Thinking;
        }
        if matches!(self.task, Task::Thinking) {
            match self.planner.think(game) {
                Plan::Pending => return None,
                Plan::Waiting => {
                    self.is_waiting = true;
                    return None;
                }
                Plan::Place(target) => self.task = Task::Moving(target, Vec::new(), None),
                Plan::Forfeit(cause) => self.forfeit = Some(cause),
            }
        }
        self.steer(game, now_ms)
    }

    fn steer(&mut self, game: &Game, now_ms: Millis) -> Option<Action> {
        let (Task::Moving(target, presses, planned_at), Some(piece)) = (&mut self.task, game.piece()) else {
            return None;
        };
        // As gravity nears the lock delay there is no time for a leisurely pace.
        let press_ms = (self.pace_ms / PRESSES_A_PIECE).min(game.ms_until_lock()? / 100).max(1);
        (self.due_ms, self.presses) = (now_ms + press_ms, self.presses + 1);
        if piece.shape != target.piece.shape && !game.hold_spent() {
            return Some(Action::Hold);
        }
        if planned_at.replace(piece.origin.y) != Some(piece.origin.y) && presses.len() != 1 || presses.is_empty() {
            let plainly = Target { spin: false, ..*target };
            let found = route(game, target, false, |_| true).or_else(|| route(game, &plainly, false, |_| true));
            let Some(found) = found.or((self.presses > MOST_PRESSES).then(Vec::new)) else {
                self.task = Task::Idle;
                return None;
            };
            *presses = found;
        }
        match presses.first().filter(|_| self.presses <= MOST_PRESSES).unwrap_or(&Press::Tap(Action::Drop)) {
            Press::Tap(Action::Drop) if now_ms < self.began_ms + self.pace_ms => {
                self.due_ms = (self.began_ms + self.pace_ms).min(now_ms + game.ms_until_lock()?.max(1));
                None
            }
            Press::Tap(Action::Drop) => Some(Action::Drop),
            _ => Some(presses.remove(0))
                .map(|press| if press == Press::Held(Action::Soft) { Action::Sonic } else { press.action() }),
        }
    }
}
