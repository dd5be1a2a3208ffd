//! One search for every falling-block mode, and a player that presses the inputs for it.
//!
//! A `BotPlayer` asks its `Planner` where each piece goes, and `path` for the presses that get it
//! there. Our own planner is `search`: `movegen` lists the placements, and `eval` says how good
//! each is. They work on a field that is packed into `bits` by `grid`.
//!
//! Imports only `rules`. It has no threads or clock: it thinks in slices of a number of placements,
//! so it repeats exactly and never stalls a frame.

mod appraisal;
mod bits;
mod eval;
mod expert;
mod forfeit;
mod grid;
mod movegen;
mod path;
mod planner;
mod player;
mod poses;
mod review;
mod search;
mod skill;
pub mod solver;
#[cfg(test)]
mod tests;

#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub mod perft;

pub use appraisal::Appraisal;
pub use forfeit::Forfeit;
pub use path::{Press, Target, landings, route};
pub use planner::{Plan, Planner, SearchPlanner};
pub use player::BotPlayer;
pub use review::{Mistake, Review};
pub use skill::Skill;
