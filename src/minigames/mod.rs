//! The rules of the five small games, with no drawing, and the undo history that they share.
//! Imports only `document`, and `rules` for its seeded chance.

mod history;
pub mod jigsaw;
pub mod klotski;
pub mod mole;
pub mod pairs;
pub mod sokoban;
#[cfg(test)]
mod tests;

pub use history::{AnyHistory, History};

/// Each game packs its moves into a number, so that undo and saving are written once. Saved games
/// hold them, so their meanings never change.
pub type Move = u32;

/// Left, up, right and down, with y down.
pub const WAYS: [(i32, i32); 4] = [(-1, 0), (0, -1), (1, 0), (0, 1)];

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
    fn think(&mut self) -> Option<Verdict>;
}
