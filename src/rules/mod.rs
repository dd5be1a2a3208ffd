//! The one engine behind every falling-block mode.
//!
//! It holds no floats, clock, I/O or global state, and imports only `named`: the same set-up and
//! the same timed inputs give the same game everywhere.

mod cell;
mod dealer;
mod event;
mod field;
mod finesse;
mod fingerprint;
mod form;
mod game;
mod garbage;
mod gravity;
mod handling;
mod input;
mod match_play;
mod mode;
mod name;
mod objective;
mod piece;
mod rng;
mod rotation;
mod ruleset;
mod scoring;
mod setup;
mod shape;
mod solid;
mod spin;
#[cfg(test)]
pub mod tests;
mod triad;
mod unfolding;

pub use cell::Cell;
pub use dealer::Dealing;
pub use event::{Ending, Event};
pub use field::{Field, Paint, Size, Stack};
pub use game::{Clearing, Game, Stats};
pub use garbage::GarbageRules;
pub use gravity::{Gravity, Speed};
pub use handling::{Handling, SoftDrop, SpawnKeys};
pub use input::{Action, Command, Input, Order, Script, Step};
pub use match_play::Match;
pub use mode::Mode;
pub use name::Name;
pub use objective::{Feats, Goal, Par, Tally};
pub use piece::{Axis, Facing, Piece, Turn};
pub use rng::{Rng, Stream};
pub use rotation::Rotation;
pub use ruleset::{Arena, ArenaKind, Levelling, Ruleset, Spawn, limits};
pub use scoring::{Award, Lock, Streaks};
pub use setup::{Placement, Roster, Setup};
pub use shape::{PieceSet, Shape};
pub use spin::{Spin, Spins, spin_after_turn};
pub use triad::Wall;
pub use unfolding::Unfolding;

/// All game time is whole milliseconds.
pub type Millis = u32;

/// Replays carry this. A change that would alter any game needs a new one, and has to keep the old
/// rules for the old replays; tests/fixtures notices if it does not.
pub const RULES_VERSION: u64 = 3;
