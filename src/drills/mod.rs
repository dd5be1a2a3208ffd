//! Positions to practise: drills, which are made from a seed without end, and a player's own mistakes.
//!
//! Each kind has a file that makes a `Draft`, most of them backwards from the answer. The `Maker` plays
//! that answer in a real match, and keeps it only if `judge`, who also judges the player, finds it right.

mod judge;
mod maker;
mod mistakes;
mod openings;
mod poses;
mod sketch;
mod spins;
mod stacking;
#[cfg(test)]
mod tests;

pub use judge::{Fault, Miss, Verdict};
pub use maker::{Maker, Progress};
pub use mistakes::Blunder;
pub use openings::ROUND_OF_SEEDS;

use crate::base::named::named_enum;
use crate::bot::{Appraisal, Target};
use crate::formats::Replay;
use crate::rules::{Action, Cell, Gravity, Millis, Piece, Setup, Shape, Speed, Spin};

/// Long enough to think between the turns of a spin.
const LOCK_DELAY_MS: Millis = 5000;

named_enum! {
    pub enum Drill {
        Finesse = "finesse",
        Turns = "turns",
        Downstack = "downstack",
        Combo = "combo",
        PerfectClear = "perfect",
        SpinDouble = "tsd",
        SpinSingle = "tss",
        SpinTriple = "tst",
        SpinMini = "mini",
        Twists = "twists",
        Tki = "tki",
        Pco = "pco",
        Mko = "mko",
        DtCannon = "dt",
        Hachispin = "hachispin",
    }
}

/// What the device in hand can do in a flat field. No answer needs a half turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    /// One drag, however far, counts as one press.
    pub drags: bool,
    pub turns_both_ways: bool,
}

impl Hand {
    pub const KEYS: Hand = Hand { drags: false, turns_both_ways: true };

    fn can_press(self, action: Action) -> bool {
        action != Action::Flip && (self.turns_both_ways || action != Action::Anticlockwise)
    }
}

/// What a position asks for. All but the first two are to be done within its `piece_limit`.
pub enum Task {
    /// This place, in the fewest presses.
    Finesse(Piece),
    /// This pose, anywhere, in so many turns.
    Pose(Piece, u32),
    /// A T-spin that clears so many rows.
    Spin(Spin, u32),
    Twist(Shape, u32),
    /// Of so many rows.
    PerfectClear(u32),
    /// Every piece clears a row.
    Combo,
    Downstack,
    /// Fill the outline, and then clear so many rows with a T-spin, if any.
    Opening(u32),
    /// Find a good place for the piece that was once put at the first of these. The second is the best.
    Mistake(Piece, Piece, Appraisal),
}

pub struct Exercise {
    pub task: Task,
    /// An opening's cells, each with the piece that usually fills it.
    pub outline: Vec<(Cell, Shape)>,
    /// It has the set-up, and has been judged right.
    pub answer: Replay,
}

/// An exercise that has yet to be proved.
struct Draft {
    task: Task,
    outline: Vec<(Cell, Shape)>,
    setup: Setup,
    /// Each piece where it lies as it locks. With none, the solver is asked.
    plan: Vec<Target>,
}

impl Draft {
    /// There is no gravity, and the game ends with the plan's last piece.
    fn new(task: Task, mut setup: Setup, plan: Vec<Target>) -> Draft {
        let rules = &mut setup.rules;
        rules.gravity = Gravity::Fixed(Speed::STILL);
        rules.lock_delay_ms = LOCK_DELAY_MS;
        rules.slide_ms = 0;
        rules.piece_limit = rules.piece_limit.or(Some(plan.len() as u32));
        // With no queue of its own, the pieces come in the plan's order.
        if setup.queue.is_empty() {
            setup.queue = plan.iter().map(|target| target.piece.shape).collect();
            rules.hold = false;
            rules.previews = if plan.len() == 1 { 0 } else { rules.previews };
        }
        Draft { task, outline: Vec::new(), setup, plan }
    }
}

fn dropped(piece: Piece) -> Target {
    Target { piece, spin: false }
}

fn spun(piece: Piece) -> Target {
    Target { piece, spin: true }
}
