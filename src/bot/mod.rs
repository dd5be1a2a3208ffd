//! One search for every falling-block mode, and a pilot that presses a player's inputs for it.
//!
//! Imports only `rules`. It has no threads or clock: it thinks in slices of a number of placements,
//! so it repeats exactly and never stalls a frame.

mod bits;
mod eval;
mod grid;
mod movegen;
mod path;
mod pilot;
mod poses;
mod review;
mod search;
#[cfg(test)]
mod tests;
mod thinker;

#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub mod perft;

pub use path::{Press, Target, route};
pub use pilot::{BotPlayer, Skill};
pub use review::{Mistake, Review};
pub use thinker::{Plan, Planner, SearchPlanner};
