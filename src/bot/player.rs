//! The bot's hands: they take each piece to where a planner wants it, one tap at a time.

use super::expert::ExpertPlanner;
use super::{Forfeit, Plan, Planner, Press, SearchPlanner, Skill, Target, route};
use crate::base::named::Named;
use crate::rules::{Action, Cell, Game, Match, Millis, Piece, Ruleset};

/// The match's time between two slices of thinking.
const SLICE_MS: Millis = 8;
/// A piece takes about this many presses, its thinking time counted in.
const PRESSES_A_PIECE: Millis = 12;
/// An expert thinks for most of a piece's time, and makes up for it with quicker hands.
const EXPERT_PRESSES_A_PIECE: Millis = 24;
/// However fast a piece falls, there is time for this many presses before it locks.
const PRESSES_BEFORE_LOCK: Millis = 100;
/// After this many presses a piece is going round in circles, and is dropped where it is.
const MOST_PRESSES: u32 = 60;

enum Task {
    Idle,
    Thinking,
    Moving(Course),
}

/// The way to a placement.
struct Course {
    target: Target,
    presses_left: Vec<Press>,
    /// The piece's height at the last press.
    last_y: Option<i8>,
}

impl Course {
    fn to(target: Target) -> Course {
        Course { target, presses_left: Vec::new(), last_y: None }
    }

    /// A fall may spoil the route, unless only the drop is left.
    fn needs_a_route(&self, piece: &Piece) -> bool {
        match self.presses_left.len() {
            0 => true,
            1 => false,
            _ => self.last_y != Some(piece.origin.y),
        }
    }

    /// Gives up the spin rather than the place.
    fn find_route(&self, game: &Game) -> Option<Vec<Press>> {
        let without_spin = Target { spin: false, ..self.target };
        route(game, &self.target, false, |_| true).or_else(|| route(game, &without_spin, false, |_| true))
    }
}

/// Tells one piece of a match from every other.
#[derive(Clone, Copy, PartialEq, Eq)]
struct PieceId {
    game: usize,
    locked_before: u32,
}

pub struct BotPlayer {
    player: u8,
    planner: Box<dyn Planner>,
    pace_ms: Millis,
    press_ms: Millis,
    /// As in its `Skill`, until it has been used.
    opening_shift: i8,
    due_ms: Millis,
    forfeit: Option<Forfeit>,
    is_waiting: bool,
    task: Task,
    /// The piece that the task is for, when it arrived, and the presses spent on it.
    piece: Option<PieceId>,
    began_ms: Millis,
    presses: u32,
}

impl BotPlayer {
    pub fn new(rules: &Ruleset, player: u8, skill: Skill) -> BotPlayer {
        let (planner, presses_a_piece): (Box<dyn Planner>, Millis) = match skill.temper {
            None => (Box::new(SearchPlanner::new(rules, skill)), PRESSES_A_PIECE),
            Some(temper) => match ExpertPlanner::new(rules, skill.width, temper) {
                Some(expert) => (Box::new(expert), EXPERT_PRESSES_A_PIECE),
                None => (Box::new(SearchPlanner::new(rules, Skill::USUAL)), EXPERT_PRESSES_A_PIECE),
            },
        };
        let (press_ms, opening_shift) = (skill.pace_ms / presses_a_piece, skill.opening_shift);
        BotPlayer { press_ms, opening_shift, ..BotPlayer::with_planner(planner, player, skill.pace_ms) }
    }

    pub fn with_planner(planner: Box<dyn Planner>, player: u8, pace_ms: Millis) -> BotPlayer {
        BotPlayer {
            player,
            planner,
            pace_ms,
            press_ms: pace_ms / PRESSES_A_PIECE,
            opening_shift: 0,
            due_ms: 0,
            forfeit: None,
            is_waiting: false,
            task: Task::Idle,
            piece: None,
            began_ms: 0,
            presses: 0,
        }
    }

    /// The opponent or partner that the match's roster names, if any.
    pub fn of_roster(play: &Match) -> Option<BotPlayer> {
        let roster = play.roster();
        let skill = Skill::of_level(roster.opponent.into()).unwrap_or(Skill::PARTNER);
        Some(BotPlayer::new(play.rules(), roster.bot()?, skill.under(play.rules())))
    }

    pub fn player(&self) -> u8 {
        self.player
    }

    /// When it next wants to act.
    pub fn due_ms(&self) -> Millis {
        self.due_ms
    }

    pub fn forfeit(&self) -> Option<&Forfeit> {
        self.forfeit.as_ref()
    }

    /// Its last act found an outside program still thinking.
    #[allow(dead_code, reason = "only the command line stops the clock for one")]
    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    /// Call it when the match's clock has reached `due_ms`. Returns what to tap.
    pub fn act(&mut self, play: &Match) -> Option<Action> {
        self.due_ms = play.now_ms() + SLICE_MS;
        self.is_waiting = false;
        self.notice_new_piece(play);
        if let Some(action) = self.change_wall(play) {
            return Some(action);
        }
        let game = play.game_of(self.player);
        if game.piece().is_none() || self.forfeit.is_some() {
            return None;
        }
        self.think(game);
        self.steer(game, play.now_ms())
    }

    fn notice_new_piece(&mut self, play: &Match) {
        let game = play.focus()[usize::from(self.player)];
        let piece = Some(PieceId { game, locked_before: play.games()[game].stats().pieces });
        if self.piece != piece {
            self.piece = piece;
            self.task = Task::Idle;
            self.began_ms = play.now_ms();
            self.presses = 0;
        }
    }

    /// Between pieces, it goes to the wall whose piece will lock first.
    fn change_wall(&self, play: &Match) -> Option<Action> {
        if !matches!(self.task, Task::Idle) || self.presses > 0 {
            return None;
        }
        let here = play.wall_of(self.player)?;
        let urgent = play.most_urgent_wall(self.player, None)?;
        if urgent == here { None } else { Some(Action::WALLS[urgent.index()]) }
    }

    fn take_opening(&mut self, game: &Game) -> Option<Target> {
        let shift = std::mem::take(&mut self.opening_shift);
        let piece = game.piece()?.moved(Cell::flat(shift, 0));
        let is_due = shift != 0 && game.stats().pieces == 0 && game.field().fits(&piece);
        is_due.then(|| Target { piece: game.field().slide(piece, Cell::DOWN), spin: false })
    }

    /// One slice, unless it has already chosen a placement.
    fn think(&mut self, game: &Game) {
        if let Some(target) = self.take_opening(game) {
            self.task = Task::Moving(Course::to(target));
        }
        match self.task {
            Task::Idle => self.planner.begin(game),
            Task::Thinking => {}
            Task::Moving(_) => return,
        }
        self.task = Task::Thinking;
        match self.planner.think(game) {
            Plan::Pending => {}
            Plan::Waiting => self.is_waiting = true,
            Plan::Place(target) => self.task = Task::Moving(Course::to(target)),
            Plan::Forfeit(cause) => self.forfeit = Some(cause),
        }
    }

    fn steer(&mut self, game: &Game, now_ms: Millis) -> Option<Action> {
        let Task::Moving(course) = &mut self.task else { return None };
        let piece = game.piece()?;
        let ms_until_lock = game.ms_until_lock()?;
        // As gravity nears the lock delay there is no time for a leisurely pace.
        let press_ms = self.press_ms.min(ms_until_lock / PRESSES_BEFORE_LOCK);
        self.due_ms = now_ms + press_ms.max(1);
        self.presses += 1;
        if piece.shape != course.target.piece.shape && !game.hold_spent() {
            return Some(Action::Hold);
        }
        if self.presses > MOST_PRESSES {
            return self.drop_at_its_pace(now_ms, ms_until_lock);
        }
        if course.needs_a_route(&piece) {
            let Some(presses) = course.find_route(game) else {
                self.task = Task::Idle;
                return None;
            };
            course.presses_left = presses;
        }
        course.last_y = Some(piece.origin.y);
        if course.presses_left[0] == Press::Tap(Action::Drop) {
            return self.drop_at_its_pace(now_ms, ms_until_lock);
        }
        match course.presses_left.remove(0) {
            Press::Held(Action::Soft) => Some(Action::Sonic),
            press => Some(press.action()),
        }
    }

    /// Waits until the piece has had its time, and then drops it.
    fn drop_at_its_pace(&mut self, now_ms: Millis, ms_until_lock: Millis) -> Option<Action> {
        let drop_ms = self.began_ms + self.pace_ms;
        if now_ms >= drop_ms {
            return Some(Action::Drop);
        }
        self.due_ms = drop_ms.min(now_ms + ms_until_lock.max(1));
        None
    }
}
