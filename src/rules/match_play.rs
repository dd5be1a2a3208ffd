//! The games that are played together: one clock, the routing of input, and undo.

use std::collections::VecDeque;

use super::{Action, Event, Game, Handling, Input, Millis, Script, Setup};

/// How many pieces can be taken back.
const UNDO_DEPTH: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    games: Vec<Game>,
    /// Unlike a game's clock, this also runs through the countdown and past the end.
    now_ms: Millis,
    /// Where the mode has undo: the first game as each of its latest pieces spawned.
    history: VecDeque<Game>,
}

impl Match {
    pub fn new(setup: &Setup) -> Match {
        let mut play = Match { games: vec![Game::new(setup)], now_ms: 0, history: VecDeque::new() };
        play.remember();
        play
    }

    pub fn games(&self) -> &[Game] {
        &self.games
    }

    pub fn game(&self) -> &Game {
        &self.games()[0]
    }

    pub fn now_ms(&self) -> Millis {
        self.now_ms
    }

    pub fn input(&mut self, input: Input) {
        let Some(game) = self.games.get_mut(usize::from(input.player)) else { return };
        match input {
            Input { action: Action::Undo, pressed: true, .. } => self.undo(),
            Input { action, pressed: true, .. } => game.press(action),
            Input { action, pressed: false, .. } => game.release(action),
        }
        self.remember();
    }

    /// Runs a millisecond at a time, which is why the frame rate cannot matter.
    pub fn advance(&mut self, elapsed_ms: Millis) {
        for _ in 0..elapsed_ms {
            self.now_ms += 1;
            self.games.iter_mut().for_each(Game::tick);
            self.remember();
        }
    }

    /// Plays a script on from step `next` for `elapsed_ms` or to its end, and returns the next step.
    pub fn follow(&mut self, script: &Script, mut next: usize, elapsed_ms: Millis) -> usize {
        let until_ms = self.now_ms.saturating_add(elapsed_ms).min(script.end_ms);
        while let Some(step) = script.steps.get(next).filter(|step| step.at_ms <= until_ms) {
            self.advance(step.at_ms - self.now_ms);
            self.input(step.input);
            next += 1;
        }
        self.advance(until_ms - self.now_ms);
        next
    }

    pub fn set_handling(&mut self, handling: Handling) {
        self.games.iter_mut().for_each(|game| game.set_handling(handling));
    }

    /// What has happened since the last call, each with the index of its game.
    pub fn drain_events(&mut self) -> impl Iterator<Item = (usize, Event)> {
        self.games.iter_mut().enumerate().flat_map(|(index, game)| game.drain_events().map(move |event| (index, event)))
    }

    fn is_remembered(&self) -> bool {
        self.history.back().is_some_and(|last| last.stats().pieces == self.game().stats().pieces)
    }

    fn remember(&mut self) {
        if !self.game().rules().undo || self.game().piece().is_none() || self.is_remembered() {
            return;
        }
        if self.history.len() > UNDO_DEPTH {
            self.history.pop_front();
        }
        let mut snapshot = self.game().clone();
        snapshot.drain_events().for_each(drop);
        self.history.push_back(snapshot);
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
