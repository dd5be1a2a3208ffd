//! The move generator's commonest case: four cubes that fall from the sky into a field ten wide, with no
//! spin asked for. With those sizes known to the compiler, it is much faster.

use std::array::from_fn;

use arrayvec::ArrayVec;

use super::{Kick, Places};
use crate::bot::bits::Bits;
use crate::bot::grid::Grid;
use crate::bot::poses::{Pose, PoseTurn, Poses, TurnStyle};
use crate::rules::Cell;

const WIDTH: u32 = 10;
const POSES: usize = 4;
const MOST_TURNS: usize = 3;
const MOST_KICKS: usize = 6;

struct Turn<const WORDS: usize> {
    to: usize,
    /// Where there are fewer, they repeat.
    kicks: [Kick<WORDS>; MOST_KICKS],
}

pub struct Standard<const WORDS: usize> {
    /// The poses after these are their twins, in the same order.
    distinct: usize,
    offsets: [[u32; 4]; POSES],
    inside: [Bits<WORDS>; POSES],
    turns: [ArrayVec<Turn<WORDS>, MOST_TURNS>; POSES],
    /// Where there is room for a step that way.
    left: Bits<WORDS>,
    right: Bits<WORDS>,
}

impl<const WORDS: usize> Standard<WORDS> {
    /// Larger sets are for pits and wide fields, so no code is made for them.
    pub const SUITS_THE_BITS: bool = WORDS <= 4;

    /// `None` where the field or the shape is of another kind.
    pub fn new(grid: &Grid<WORDS>, poses: &Poses) -> Option<Self> {
        let is_plain = |turn: &PoseTurn| turn.vetoes.is_empty() && turn.tries.len() <= MOST_KICKS;
        let fits = |(index, pose): (usize, &Pose)| {
            pose.offsets().len() == 4 && pose.twin == index % poses.distinct && pose.turns.iter().all(is_plain)
        };
        if !Self::SUITS_THE_BITS
            || grid.layer != WIDTH
            || poses.style != TurnStyle::Kick
            || !poses.all.iter().enumerate().all(fits)
        {
            return None;
        }
        let turn = |turn: &PoseTurn| Turn {
            to: turn.to,
            kicks: from_fn(|at| Kick::new(grid, &poses.all[turn.to], turn.tries[at % turn.tries.len()])),
        };
        let room = |x: i8| grid.room(Cell { x: 1, y: 1, z: 1 }, Cell::flat(x, 0));
        Some(Standard {
            distinct: poses.distinct,
            offsets: from_fn(|pose| from_fn(|cube| poses.all[pose].offsets()[cube])),
            inside: from_fn(|pose| grid.room(poses.all[pose].extent, Cell::default())),
            turns: from_fn(|pose| poses.all[pose].turns.iter().map(turn).collect()),
            left: room(-1),
            right: room(1),
        })
    }

    /// Fills in where each pose has landed, and nothing else. Returns how many places that makes.
    #[inline(always)]
    pub fn generate(&self, board: Bits<WORDS>, height: i8, places: &mut [Places<WORDS>]) -> u32 {
        match self.distinct {
            1 => self.land::<1>(board, height, places),
            2 => self.land::<2>(board, height, places),
            _ => self.land::<POSES>(board, height, places),
        }
    }

    #[inline(always)]
    fn land<const DISTINCT: usize>(&self, board: Bits<WORDS>, height: i8, places: &mut [Places<WORDS>]) -> u32 {
        let [mut free, mut missing, mut landed, mut nooks] = [[Bits::NONE; DISTINCT]; 4];
        for pose in 0..DISTINCT {
            let [a, b, c, d] = self.offsets[pose].map(|offset| offset % u64::BITS);
            let blocked = board >> a | board >> b | board >> c | board >> d;
            let covered = shadow(blocked, height);
            free[pose] = self.inside[pose] & !blocked;
            landed[pose] = free[pose] & !(free[pose] << WIDTH);
            missing[pose] = self.still_missing(free[pose] & covered, self.sideways(free[pose] & !covered));
            nooks[pose] = landed[pose] & missing[pose];
        }
        if DISTINCT > 1 && union(&nooks).any() {
            self.turn_into_nooks(&free, &missing, &mut nooks);
        }
        let mut count = 0;
        for (pose, places) in places[..DISTINCT].iter_mut().enumerate() {
            places.landed = landed[pose] & !nooks[pose];
            count += places.landed.count() as u32;
        }
        count
    }

    /// Leaves only the nooks that no run of turns and steps gets to.
    #[inline(always)]
    fn turn_into_nooks<const DISTINCT: usize>(
        &self,
        free: &[Bits<WORDS>; DISTINCT],
        missing: &[Bits<WORDS>; DISTINCT],
        nooks: &mut [Bits<WORDS>; DISTINCT],
    ) {
        // Twins cover the same cells, but turn differently.
        let mut missing: [Bits<WORDS>; POSES] = from_fn(|pose| missing[pose % DISTINCT]);
        let mut unturned: [Bits<WORDS>; POSES] = from_fn(|pose| free[pose % DISTINCT] & !missing[pose]);
        let mut waiting_poses: u32 = (1 << POSES) - 1;
        while waiting_poses != 0 {
            let pose = waiting_poses.trailing_zeros() as usize % POSES;
            waiting_poses &= waiting_poses - 1;
            let from = std::mem::replace(&mut unturned[pose], Bits::NONE);
            for turn in &self.turns[pose] {
                let to = turn.to % POSES;
                let arrived = turn.arrivals(from, free[to % DISTINCT], missing[to]);
                if !arrived.any() {
                    continue;
                }
                let still_missing = self.still_missing(missing[to], arrived);
                nooks[to % DISTINCT] &= still_missing;
                if !union(nooks).any() {
                    return;
                }
                unturned[to] |= missing[to] & !still_missing;
                missing[to] = still_missing;
                waiting_poses |= 1 << to;
            }
        }
    }

    #[inline(always)]
    fn sideways(&self, places: Bits<WORDS>) -> Bits<WORDS> {
        (places & self.left) >> 1 | (places & self.right) << 1
    }

    /// After every run of steps sideways and down from `arrived`.
    #[inline(always)]
    fn still_missing(&self, mut missing: Bits<WORDS>, arrived: Bits<WORDS>) -> Bits<WORDS> {
        let mut fresh = arrived & missing;
        while fresh.any() {
            missing &= !fresh;
            fresh = (fresh >> WIDTH | self.sideways(fresh)) & missing;
        }
        missing
    }
}

impl<const WORDS: usize> Turn<WORDS> {
    /// Those of `goals` to which it takes one of the places in `from`.
    #[inline(always)]
    fn arrivals(&self, from: Bits<WORDS>, free: Bits<WORDS>, goals: Bits<WORDS>) -> Bits<WORDS> {
        if !goals.any() {
            return Bits::NONE;
        }
        // Working back from the goals in one folded word lets a few places too many through, but costs little.
        let mut sources: u64 = 0;
        for kick in &self.kicks {
            sources |= goals.folded().rotate_right(kick.offset as u32);
        }
        let (mut untried, mut arrived) = (from & Bits([sources; WORDS]), Bits::NONE);
        for kick in &self.kicks {
            if !untried.any() {
                break;
            }
            let fits = untried & kick.room & free.nudged(-kick.offset);
            arrived |= fits.nudged(kick.offset);
            untried &= !fits;
        }
        arrived & goals
    }
}

#[inline(always)]
fn union<const WORDS: usize>(sets: &[Bits<WORDS>]) -> Bits<WORDS> {
    sets.iter().fold(Bits::NONE, |all, &set| all | set)
}

/// As `Grid::shadow`, but with no branch for a low stack.
#[inline(always)]
fn shadow<const WORDS: usize>(mut cells: Bits<WORDS>, height: i8) -> Bits<WORDS> {
    for rows in [1, 2, 4] {
        cells |= cells >> (rows * WIDTH);
    }
    let mut rows_done = 8;
    while rows_done < height {
        cells |= cells >> (4 * WIDTH);
        rows_done += 4;
    }
    cells
}
