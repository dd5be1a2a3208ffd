//! The games that are played together: one clock, the routing of input, and undo.

use std::collections::VecDeque;
use std::rc::Rc;

use super::ruleset::Levelling;
use super::triad::Chain;
use super::{
    Action, Arena, Command, Ending, Event, Game, Handling, Input, Millis, Roster, Ruleset, Script, Setup, Stats, Step,
    Wall,
};
use crate::base::named::Named;

/// How many pieces can be taken back.
const UNDO_DEPTH: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    games: Vec<Game>,
    roster: Roster,
    /// The index of each player's game.
    focus: Vec<usize>,
    /// Unlike a game's clock, this also runs through the countdown and past the end.
    now_ms: Millis,
    chain: Chain,
    /// Where the mode has undo: the first game as each of its latest pieces spawned.
    history: VecDeque<Rc<Game>>,
    events: Vec<(usize, Event)>,
}

impl Match {
    pub fn new(setup: &Setup) -> Match {
        let roster = setup.roster;
        let (games, focus) = match setup.rules.arena {
            Arena::Solo => (vec![Game::new(setup, 0)], vec![0]),
            Arena::Versus => {
                (roster.handicap.map(|handicap| Game::new(setup, 0).with_handicap(handicap)).into(), vec![0, 1])
            }
            Arena::Room => (vec![Game::new(setup, 0); roster.seats.into()], (0..roster.seats.into()).collect()),
            Arena::Triad { .. } => {
                let own_seed = |wall: Wall| Setup { seed: setup.seed ^ (wall.index() as u64) << 62, ..setup.clone() };
                let walls = &Wall::ALL[..roster.walls.into()];
                let games = walls.iter().map(|&wall| Game::new(&own_seed(wall), wall.first_piece_ms()));
                (games.collect(), (0..roster.players()).map(|player| roster.walls_of(player)[0].index()).collect())
            }
        };
        let (chain, history, events) = Default::default();
        let mut play = Match { games, roster, focus, now_ms: 0, chain, history, events };
        play.take_stock();
        play
    }

    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// The first player's.
    pub fn game(&self) -> &Game {
        self.game_of(0)
    }

    pub fn rules(&self) -> &Ruleset {
        self.games[0].rules()
    }

    pub fn roster(&self) -> Roster {
        self.roster
    }

    /// The index of each player's game.
    pub fn focus(&self) -> &[usize] {
        &self.focus
    }

    pub fn now_ms(&self) -> Millis {
        self.now_ms
    }

    /// In Versus, how the loser went. In a room, how the first field did, once all have ended.
    pub fn ending(&self) -> Option<Ending> {
        let ending = self.games.iter().map(Game::ending).min()??;
        if self.rules().arena == Arena::Room { self.games[0].ending() } else { Some(ending) }
    }

    /// Versus: the index of the game that outlasted the other.
    pub fn winner(&self) -> Option<usize> {
        self.games.iter().position(|game| self.rules().is_versus() && game.ending() == Some(Ending::Goal))
    }

    /// Versus: the level of the bot that has lost this round, unless it had a handicap.
    pub fn beaten_level(&self) -> Option<u8> {
        let Roster { opponent, handicap, .. } = self.roster;
        (self.winner() == Some(0) && opponent > 0 && handicap[1] == 0 && !self.rules().has_depth()).then_some(opponent)
    }

    /// The rounds that each side has won, with this one if it is over.
    pub fn wins(&self) -> [u8; 2] {
        std::array::from_fn(|side| self.roster.wins[side] + u8::from(self.winner() == Some(side)))
    }

    /// Neither side of a duel has won enough rounds yet.
    pub fn has_another_round(&self) -> bool {
        self.rules().is_versus() && self.wins().iter().all(|&wins| wins < self.roster.rounds)
    }

    /// Whether what happens in this game goes into `stats`. A rival's does not.
    pub fn counts_for_player(&self, game_index: usize) -> bool {
        game_index == 0 || self.rules().is_triad()
    }

    /// Those that count for the first player.
    pub fn own_games(&self) -> impl Iterator<Item = &Game> {
        self.games.iter().enumerate().filter(|&(index, _)| self.counts_for_player(index)).map(|(_, game)| game)
    }

    /// Triad's walls count together.
    pub fn stats(&self) -> Stats {
        self.own_games().skip(1).map(Game::stats).fold(*self.games[0].stats(), Stats::plus)
    }

    pub fn input(&mut self, Input { player, action, pressed }: Input) {
        let Some(&index) = self.focus.get(usize::from(player)).filter(|_| self.rules().knows(action)) else { return };
        let pieces = self.games[index].stats().pieces;
        match (action, pressed, action.wall()) {
            (Action::Undo, true, _) => self.undo(),
            (_, true, Some(wall)) => self.move_focus(player, wall),
            (_, true, None) => self.games[index].press(action),
            (_, false, _) => self.games[index].release(action),
        }
        self.take_stock();
        if action == Action::Drop
            && self.rules().arena == (Arena::Triad { pass_focus: true })
            && self.games[index].stats().pieces > pieces
            && let Some(wall) = self.most_urgent_wall(player, Some(index))
        {
            self.move_focus(player, wall);
        }
    }

    /// The player's walls that nobody else is on, their own included.
    pub fn open_walls(&self, player: u8) -> impl Iterator<Item = Wall> {
        let is_open =
            move |wall: &Wall| self.focus.iter().zip(0..).all(|(&taken, by)| taken != wall.index() || by == player);
        self.roster.walls_of(player).into_iter().filter(is_open)
    }

    /// Of those, leaving out any that is `done`, the one whose piece will lock first.
    pub fn most_urgent_wall(&self, player: u8, done: Option<usize>) -> Option<Wall> {
        self.open_walls(player)
            .filter(|wall| Some(wall.index()) != done)
            .filter_map(|wall| Some((self.games[wall.index()].ms_until_lock()?, wall)))
            .min()
            .map(|(_, wall)| wall)
    }

    fn move_focus(&mut self, player: u8, wall: Wall) {
        let from = self.focus[usize::from(player)];
        if from != wall.index() && self.ending().is_none() && self.open_walls(player).any(|open| open == wall) {
            self.games[from].release_all();
            self.focus[usize::from(player)] = wall.index();
            self.events.push((wall.index(), Event::Focused));
        }
    }

    /// The result is that of running a millisecond at a time, which is why the frame rate cannot matter.
    pub fn advance(&mut self, elapsed_ms: Millis) {
        let until_ms = self.now_ms.saturating_add(elapsed_ms);
        while self.now_ms < until_ms {
            self.stride(until_ms);
        }
    }

    /// Up to the next millisecond in which anything can happen.
    fn stride(&mut self, until_ms: Millis) {
        // A last millisecond is always ticked, so that tests can hold leaps against plain ticks.
        let quiet_ms = self.games.iter().map(Game::quiet_ms).fold(until_ms - self.now_ms - 1, Millis::min);
        if quiet_ms > 0 {
            for game in &mut self.games {
                game.leap(quiet_ms);
            }
        }
        self.now_ms += quiet_ms + 1;
        for game in &mut self.games {
            game.tick();
        }
        self.take_stock();
    }

    /// Plays a script on from step `next` for `elapsed_ms` or to its end, and returns the next step.
    pub fn follow(&mut self, script: &Script, mut next: usize, elapsed_ms: Millis) -> usize {
        let until_ms = self.now_ms.saturating_add(elapsed_ms).min(script.end_ms);
        while self.follow_once(&script.steps, &mut next, until_ms) {}
        next
    }

    /// Takes one step or one stride, so that each event can be seen as it happens. Returns false at the end.
    pub fn follow_once(&mut self, steps: &[Step], next: &mut usize, until_ms: Millis) -> bool {
        let step = steps.get(*next).filter(|step| step.at_ms <= until_ms);
        match step.map_or((until_ms, None), |step| (step.at_ms, Some(step.command))) {
            (at_ms, _) if at_ms > self.now_ms => self.stride(at_ms),
            (_, None) => return false,
            (_, Some(command)) => {
                self.perform(command);
                *next += 1;
            }
        }
        true
    }

    pub fn perform(&mut self, command: Command) {
        match command {
            Command::Input(input) => self.input(input),
            Command::Handling(handling) => self.set_handling(handling),
            Command::Order(player, order) => {
                if let Some(game) = self.games.get_mut(usize::from(player)) {
                    game.obey(order);
                }
                self.take_stock();
            }
        }
    }

    /// The game that the player is on.
    pub fn game_of(&self, player: u8) -> &Game {
        &self.games[self.focus[usize::from(player)]]
    }

    /// The wall that the player is on, where there are walls.
    pub fn wall_of(&self, player: u8) -> Option<Wall> {
        if self.rules().is_triad() { Some(Wall::ALL[self.focus[usize::from(player)]]) } else { None }
    }

    fn set_handling(&mut self, handling: Handling) {
        for game in &mut self.games {
            game.set_handling(handling);
        }
    }

    /// What has happened since the last call, each with the index of its game.
    pub fn drain_events(&mut self) -> impl Iterator<Item = (usize, Event)> {
        self.events.drain(..)
    }

    /// Collects the games' events, and passes on what one game's mean for the others.
    fn take_stock(&mut self) {
        let first_new = self.events.len();
        for (index, game) in self.games.iter_mut().enumerate() {
            self.events.extend(game.drain_events().map(|event| (index, event)));
        }
        for at in first_new..self.events.len() {
            match &mut self.events[at] {
                (index, Event::Scored(award)) if award.rows > 0 && self.games[0].rules().is_triad() => {
                    award.walls = self.chain.extend(*index, self.now_ms);
                    self.games[*index].stats_mut().score += u64::from(award.points) * u64::from(award.walls - 1);
                    award.points = award.points.saturating_mul(award.walls);
                    self.share_level();
                }
                &mut (index, Event::Attacked(rows)) if self.games[0].rules().is_versus() => {
                    self.games[1 - index].receive(rows)
                }
                (_, Event::Over(_)) if self.games[0].rules().arena == Arena::Room => {}
                (_, Event::Over(_)) if self.games[0].rules().is_versus() => self.halt_all(Ending::Goal),
                &mut (_, Event::Over(ending)) => self.halt_all(ending),
                _ => {}
            }
        }
        if self.rules().is_triad() {
            self.judge_walls(first_new);
        }
        self.remember();
    }

    /// The walls reach a goal together, and say so once.
    fn judge_walls(&mut self, first_new: usize) {
        let is_over = |(_, event): &(usize, Event)| matches!(event, Event::Over(Ending::Goal | Ending::OutOfTime));
        while let Some(at) = self.events[first_new..].iter().rposition(is_over)
            && self.events[first_new..first_new + at].iter().any(is_over)
        {
            self.events.remove(first_new + at);
        }
        let has_locked = self.events[first_new..].iter().any(|(_, event)| matches!(event, Event::Locked(_)));
        if has_locked && self.ending().is_none() && self.left_to_goal() == Some(0) {
            self.halt_all(Ending::Goal);
            self.events.push((self.focus[0], Event::Over(Ending::Goal)));
        }
    }

    fn halt_all(&mut self, ending: Ending) {
        for game in &mut self.games {
            game.halt(ending);
        }
    }

    fn share_level(&mut self) {
        let Levelling::SharedLines(lines) = self.rules().levelling else { return };
        let level = self.rules().level + self.stats().lines / lines;
        if level > self.stats().level {
            for game in &mut self.games {
                game.stats_mut().level = level;
            }
            self.events.push((0, Event::LevelUp(level)));
        }
    }

    fn is_remembered(&self) -> bool {
        self.history.back().is_some_and(|last| last.stats().pieces == self.game().stats().pieces)
    }

    fn remember(&mut self) {
        if !self.rules().undo || self.game().piece().is_none() || self.is_remembered() {
            return;
        }
        if self.history.len() > UNDO_DEPTH {
            self.history.pop_front();
        }
        self.history.push_back(Rc::new(self.game().clone()));
    }

    fn undo(&mut self) {
        if self.is_remembered() && self.history.len() > 1 {
            self.history.pop_back();
        }
        if let Some(earlier) = self.history.back() {
            self.games[0].rewind(earlier);
        }
    }
}
