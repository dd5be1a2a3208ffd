//! A puzzle as its start and its moves.

use super::{Move, Puzzle};

/// Days of play. It bounds what a saved game can cost to open.
const MAX_MOVES: usize = 100_000;

pub struct History<P> {
    start: P,
    pub now: P,
    moves: Vec<Move>,
}

/// A `History` of any kind of puzzle.
pub trait AnyHistory {
    /// Returns whether the move was made.
    fn play(&mut self, made: Move) -> bool;
    /// Returns false if there was nothing to take back.
    fn undo(&mut self) -> bool;
    fn moves(&self) -> &[Move];
}

impl<P: Puzzle> History<P> {
    pub fn new(start: P) -> Self {
        History { now: start.clone(), start, moves: Vec::new() }
    }
}

impl<P: Puzzle> AnyHistory for History<P> {
    fn play(&mut self, made: Move) -> bool {
        let was_made = self.moves.len() < MAX_MOVES && !self.now.is_solved() && self.now.play(made);
        if was_made {
            self.moves.push(made);
        }
        was_made
    }

    fn undo(&mut self) -> bool {
        let Some(last) = self.moves.pop() else { return false };
        while self.moves.pop_if(|earlier| P::joins(*earlier, last)).is_some() {}
        self.now = self.start.clone();
        for &made in &self.moves {
            self.now.play(made);
        }
        true
    }

    fn moves(&self) -> &[Move] {
        &self.moves
    }
}
