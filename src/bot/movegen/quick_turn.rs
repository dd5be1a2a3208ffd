//! One turn of the standard generator, tried only from the places whence it might reach a goal.

use std::array::from_fn;

use crate::bot::bits::{Bits, Rotation};
use crate::bot::grid::Grid;
use crate::bot::poses::Pose;
use crate::rules::Cell;

/// After the turn in place.
pub const MOST_KICKS: usize = 5;

struct Try<const WORDS: usize> {
    /// From where the try before it would have put the piece.
    onwards: Rotation,
    /// The places that it can end in without having crossed an edge of the field.
    room: Bits<WORDS>,
}

impl<const WORDS: usize> Try<WORDS> {
    /// The places are rotated, so that those which one try puts under the floor are still there for the next.
    #[inline(always)]
    fn take_fitting(&self, untried: &mut Bits<WORDS>, free: Bits<WORDS>) -> Bits<WORDS> {
        *untried = untried.rotated(self.onwards);
        let fitting = *untried & free & self.room;
        *untried ^= fitting;
        fitting
    }
}

pub struct QuickTurn<const WORDS: usize> {
    in_place: Try<WORDS>,
    /// Where there are fewer, the last repeats: a loop of a fixed length is faster.
    kicks: [Try<WORDS>; MOST_KICKS],
    /// How far each kick is from the turn in place, round a word.
    offsets: [u8; MOST_KICKS],
}

impl<const WORDS: usize> QuickTurn<WORDS> {
    pub fn new(grid: &Grid<WORDS>, turned: &Pose, tries: &[Cell]) -> Self {
        let nth = |index: usize| tries[index.min(tries.len() - 1)];
        let after = |last: Cell, by: Cell| Try {
            onwards: Rotation::by(grid.offset(by - last)),
            room: grid.room(turned.extent, by).shifted(grid.offset(by)),
        };
        QuickTurn {
            in_place: after(Cell::default(), nth(0)),
            kicks: from_fn(|kick| after(nth(kick), nth(kick + 1))),
            offsets: from_fn(|kick| grid.offset(nth(kick + 1) - nth(0)) as u8),
        }
    }

    /// Where it takes the `untried` places: to all the `goals` that it can, and to some other places.
    #[inline(always)]
    pub fn apply(&self, mut untried: Bits<WORDS>, free: Bits<WORDS>, goals: Bits<WORDS>) -> Bits<WORDS> {
        let mut arrived = self.in_place.take_fitting(&mut untried, free);
        // Working back from the goals in one folded word lets a few places too many through, but costs little.
        let mut sources: u64 = 0;
        for offset in self.offsets {
            sources |= goals.folded().rotate_right(offset.into());
        }
        untried &= Bits([sources; WORDS]);
        for kick in &self.kicks {
            if !untried.any() {
                break;
            }
            arrived |= kick.take_fitting(&mut untried, free);
        }
        arrived
    }
}
