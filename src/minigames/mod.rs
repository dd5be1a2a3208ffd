//! The rules of the small games, with no drawing, and the undo history that they share.
//! Imports only `rules`, for its seeded chance.

mod direction;
mod history;
pub mod jigsaw;
pub mod klotski;
pub mod mole;
pub mod pairs;
pub mod sokoban;
#[cfg(test)]
mod tests;

pub use direction::Direction;
pub use history::{AnyHistory, History};

/// Each game packs its moves into a number, so that undo and saving are written once. Saved games
/// hold them, so their meanings never change.
pub type Move = u32;

/// A game that is played in moves, and waits between them.
pub trait Puzzle: Clone {
    /// Returns false, and changes nothing, if the move cannot be made.
    fn play(&mut self, made: Move) -> bool;
    fn is_solved(&self) -> bool;
    /// Whether undo takes two moves back together.
    fn joins(_earlier: Move, _later: Move) -> bool {
        false
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// In groups, each being what a player would call one move.
    Solved(Vec<Vec<Move>>),
    Impossible,
    GaveUp,
}

/// It thinks in slices, so that a hint never stalls a frame.
pub trait Solver {
    /// `None` if it needs another slice.
    fn think(&mut self) -> Option<Verdict>;
}
