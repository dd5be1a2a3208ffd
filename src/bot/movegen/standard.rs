//! The move generator's commonest case: four cubes that fall from the sky into a field ten wide, with no
//! spin asked for. With those sizes known to the compiler, it is much faster.

use std::array::from_fn;

use super::Places;
use super::quick_turn::{MOST_KICKS, QuickTurn};
use crate::bot::bits::Bits;
use crate::bot::grid::Grid;
use crate::bot::poses::{Pose, PoseTurn, Poses, TurnStyle};
use crate::rules::Cell;

const WIDTH: u32 = 10;
const POSES: usize = 4;

pub struct Standard<const WORDS: usize> {
    /// The poses after these are their twins, in the same order.
    distinct: usize,
    /// Of each pose's cubes, rising.
    offsets: [[u32; 4]; POSES],
    inside: [Bits<WORDS>; POSES],
    /// Those that end in each pose, from the three poses after it.
    turns: [[Option<QuickTurn<WORDS>>; POSES - 1]; POSES],
    /// A bit for each pose that one turn can make of this one.
    leads_to: [u32; POSES],
    /// Only for a shape that can be one cell wide. Any other leaves the last column out of its places, and
    /// so cannot step from the end of one row into the next.
    steps: Option<Steps<WORDS>>,
}

impl<const WORDS: usize> Standard<WORDS> {
    /// Larger sets are for pits and wide fields, so no code is made for them.
    pub const SUITS_THE_BITS: bool = WORDS <= 4;

    /// `None` where the field or the shape is of another kind.
    pub fn new(grid: &Grid<WORDS>, poses: &Poses) -> Option<Self> {
        let is_plain = |turn: &PoseTurn| turn.vetoes.is_empty() && turn.tries.len() <= 1 + MOST_KICKS;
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
        let turn_into = |to: usize, from: usize| {
            let turn = poses.all[from % POSES].turns.iter().find(|turn| turn.to == to)?;
            Some(QuickTurn::new(grid, &poses.all[to], &turn.tries))
        };
        let room = |x: i8| grid.room(Cell { x: 1, y: 1, z: 1 }, Cell::flat(x, 0));
        Some(Standard {
            distinct: poses.distinct,
            offsets: from_fn(|pose| rising_offsets(&poses.all[pose])),
            inside: from_fn(|pose| grid.room(poses.all[pose].extent, Cell::default())),
            turns: from_fn(|to| from_fn(|later| turn_into(to, to + 1 + later))),
            leads_to: from_fn(|pose| poses.all[pose].turns.iter().fold(0, |bits, turn| bits | 1 << turn.to)),
            steps: poses.all.iter().any(|pose| pose.extent.x == 1).then(|| Steps { left: room(-1), right: room(1) }),
        })
    }

    /// Fills in where each pose has landed, and nothing else. Returns how many places that makes.
    #[inline(always)]
    pub fn generate(&self, board: Bits<WORDS>, height: i8, places: &mut [Places<WORDS>]) -> u32 {
        match (self.distinct, self.steps) {
            (1, _) => self.land::<1>(board, height, Steps::ANYWHERE, places),
            (2, None) => self.land::<2>(board, height, Steps::ANYWHERE, places),
            (2, Some(steps)) => self.land::<2>(board, height, steps, places),
            _ => self.land::<POSES>(board, height, Steps::ANYWHERE, places),
        }
    }

    #[inline(always)]
    fn land<const DISTINCT: usize>(
        &self,
        board: Bits<WORDS>,
        height: i8,
        steps: Steps<WORDS>,
        places: &mut [Places<WORDS>],
    ) -> u32 {
        let [mut free, mut missing, mut landed, mut nooks] = [[Bits::NONE; DISTINCT]; 4];
        for pose in 0..DISTINCT {
            let [a, b, c, d] = self.offsets[pose].map(|offset| offset % u64::BITS);
            let blocked = if DISTINCT < POSES {
                // A shape that a half turn leaves the same is one pair of cubes, twice.
                let pair = board | board >> (b - a);
                pair >> a | pair >> c
            } else {
                board >> a | board >> b | board >> c | board >> d
            };
            let covered = shadow(blocked, height);
            free[pose] = self.inside[pose] & !blocked;
            landed[pose] = free[pose] & !(free[pose] << WIDTH);
            missing[pose] = steps.still_missing(free[pose] & covered, steps.sideways(free[pose] & !covered));
            nooks[pose] = landed[pose] & missing[pose];
        }
        if DISTINCT > 1 && union(&nooks).any() {
            self.turn_into_nooks(steps, &free, &missing, &mut nooks);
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
        steps: Steps<WORDS>,
        free: &[Bits<WORDS>; DISTINCT],
        missing: &[Bits<WORDS>; DISTINCT],
        nooks: &mut [Bits<WORDS>; DISTINCT],
    ) {
        // Twins cover the same cells, but turn differently.
        let mut reached: [Bits<WORDS>; POSES] = from_fn(|pose| free[pose % DISTINCT] & !missing[pose % DISTINCT]);
        // A bit for each pose.
        let mut unfinished: u32 = 0;
        for pose in 0..POSES {
            unfinished |= u32::from(missing[pose % DISTINCT].any()) << pose;
        }
        let mut waiting = unfinished;
        while waiting != 0 {
            let pose = waiting.trailing_zeros() as usize % POSES;
            waiting &= waiting - 1;
            let room = free[pose % DISTINCT];
            let goals = room & !reached[pose];
            let mut arrived = Bits::NONE;
            // Written out, so that the processor predicts each turn's branches apart.
            let [next, opposite, last] = &self.turns[pose];
            if let Some(turn) = next {
                arrived |= turn.apply(reached[(pose + 1) % POSES], room, goals);
            }
            if let Some(turn) = last {
                arrived |= turn.apply(reached[(pose + 3) % POSES], room, goals);
            }
            if let Some(turn) = opposite {
                arrived |= turn.apply(reached[(pose + 2) % POSES], room, goals);
            }
            if (arrived & goals).any() {
                let missing = steps.still_missing(goals, arrived);
                // Not by an index: the nooks would then live in memory, where reading them back stalls.
                for (twin, nooks) in nooks.iter_mut().enumerate() {
                    *nooks &= missing | Bits([if twin == pose % DISTINCT { 0 } else { u64::MAX }; WORDS]);
                }
                if !union(nooks).any() {
                    return;
                }
                reached[pose] = room & !missing;
                waiting |= self.leads_to[pose] & unfinished;
            }
        }
    }
}

/// Where there is room for a step each way.
#[derive(Clone, Copy)]
struct Steps<const WORDS: usize> {
    left: Bits<WORDS>,
    right: Bits<WORDS>,
}

impl<const WORDS: usize> Steps<WORDS> {
    /// As a constant, it costs nothing.
    const ANYWHERE: Self = Steps { left: Bits([u64::MAX; WORDS]), right: Bits([u64::MAX; WORDS]) };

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

fn rising_offsets(pose: &Pose) -> [u32; 4] {
    let mut cubes = Bits::<1>::NONE;
    pose.place(&mut cubes, 0);
    let mut offsets = cubes.ones();
    from_fn(|_| offsets.next().unwrap_or(0))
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
