//! The move generator: every place where a piece can come to rest, found for all cells at once.
//!
//! A set of bits stands for a set of places of the piece's low corner, in one pose.

use super::bits::Bits;
use super::grid::Grid;
use super::poses::{Pose, Poses, Turning};
use crate::rules::Cell;

/// A piece that starts this far above the stack can reach every pose and place just above it.
const CLEAR_SKY: i8 = 5;
const STEPS: [Cell; 4] = [Cell::flat(-1, 0), Cell::flat(1, 0), Cell { x: 0, y: 0, z: -1 }, Cell { x: 0, y: 0, z: 1 }];

/// One pose's part of the work.
#[derive(Clone, Copy)]
pub struct Sheet<const WORDS: usize> {
    /// Where the pose rests. Twins are counted in the first of them.
    pub landed: Bits<WORDS>,
    /// Where it can arrive by a turn. Only complete when spins are asked for.
    pub turned_into: Bits<WORDS>,
    inside: Bits<WORDS>,
    blocked: Bits<WORDS>,
    /// Where it fits, but has not been found to get to.
    missing: Bits<WORDS>,
    /// Where it would rest, but neither it nor a twin has got to yet.
    nooks: Bits<WORDS>,
    /// Where it has got to, and is yet to be turned from.
    unturned: Bits<WORDS>,
}

/// One try of one turn: where it stays inside the field, and how far it moves the bits.
struct Way<const WORDS: usize> {
    room: Bits<WORDS>,
    offset: i32,
}

/// A `Turning`, in bits.
struct Turn<const WORDS: usize> {
    to: usize,
    twin: usize,
    ways: Vec<Way<WORDS>>,
    vetoes: Vec<(i32, bool)>,
}

pub struct Reach<const WORDS: usize> {
    pub poses: Poses,
    pub sheets: Vec<Sheet<WORDS>>,
    /// By pose.
    turns: Vec<Vec<Turn<WORDS>>>,
    /// Where a single cell can take each of `STEPS`.
    step_rooms: [Bits<WORDS>; 4],
}

impl<const WORDS: usize> Reach<WORDS> {
    pub fn new(grid: &Grid<WORDS>, poses: Poses) -> Self {
        let none = Bits::NONE;
        let sheet = |pose: &Pose| Sheet {
            inside: grid.room(pose.extent, Cell::default()),
            landed: none,
            turned_into: none,
            blocked: none,
            missing: none,
            nooks: none,
            unturned: none,
        };
        let turn = |&Turning { to, ref ways, ref vetoes }: &Turning| Turn {
            to,
            twin: poses.all[to].twin,
            ways: ways
                .iter()
                .map(|&way| Way { room: grid.room(poses.all[to].extent, way), offset: grid.offset(way) })
                .collect(),
            vetoes: vetoes.iter().map(|&(cell, vetoes)| (grid.offset(cell), vetoes)).collect(),
        };
        Reach {
            sheets: poses.all.iter().map(sheet).collect(),
            turns: poses.all.iter().map(|pose| pose.turns.iter().map(turn).collect()).collect(),
            poses,
            step_rooms: STEPS.map(|step| grid.room(Cell { x: 1, y: 1, z: 1 }, step)),
        }
    }

    /// Fills in the sheets. It is exact if the grid has two layers above the stack (four if it is
    /// narrow or a pit), and also above the start where that is near the stack.
    #[inline]
    pub fn generate(
        &mut self,
        grid: &Grid<WORDS>,
        board: Bits<WORDS>,
        height: i8,
        (pose, low): (usize, Cell),
        spins: bool,
    ) {
        let from_the_sky = low.y >= height + CLEAR_SKY;
        let shadow = grid.shadow(board, height);
        let mut sheets_with_nooks = 0;
        for (index, (pose, sheet)) in self.poses.all[..self.poses.distinct].iter().zip(&mut self.sheets).enumerate() {
            if pose.twin < index {
                continue;
            }
            let (mut blocked, mut covered) = (Bits::NONE, Bits::NONE);
            for &offset in pose.offsets() {
                (blocked, covered) = (blocked | board >> offset, covered | shadow >> offset);
            }
            let free = sheet.inside & !blocked;
            let missing = if from_the_sky { free & covered } else { free };
            *sheet = Sheet {
                landed: free & !(free << grid.layer),
                turned_into: Bits::NONE,
                blocked,
                missing,
                unturned: free & !missing,
                ..*sheet
            };
            if from_the_sky && missing.any() {
                sheet.shift(sheet.unturned, grid, &self.step_rooms);
            }
            sheet.nooks = sheet.missing & sheet.landed;
            sheets_with_nooks += u32::from(sheet.nooks.any());
        }
        // Most boards have no place that a drop and a tuck miss, and need no more.
        if sheets_with_nooks == 0 && (!spins || shadow == board) {
            return;
        }
        for (index, pose) in self.poses.all.iter().enumerate().filter(|(index, pose)| pose.twin < *index) {
            self.sheets[index] = Sheet { landed: Bits::NONE, ..self.sheets[pose.twin] };
        }
        if !from_the_sky && low.y < grid.layers {
            let mut start = Bits::NONE;
            start.set(grid.offset(low) as u32);
            self.sheets[pose].arrive(start, grid, &self.step_rooms);
            let (missing, first) = (self.sheets[pose].missing, &mut self.sheets[self.poses.all[pose].twin]);
            sheets_with_nooks -= first.strike_off(missing);
        }
        self.turn_all(grid, board, spins, sheets_with_nooks);
        self.sheets[..self.poses.distinct].iter_mut().for_each(|sheet| sheet.landed = sheet.landed & !sheet.nooks);
    }

    fn turn_all(&mut self, grid: &Grid<WORDS>, board: Bits<WORDS>, spins: bool, mut sheets_with_nooks: u32) {
        let is_pit = grid.size.depth > 1;
        let mut waiting_poses: u32 = (1 << self.sheets.len()) - 1;
        while waiting_poses != 0 {
            let index = waiting_poses.trailing_zeros() as usize;
            waiting_poses &= waiting_poses - 1;
            let fresh = std::mem::replace(&mut self.sheets[index].unturned, Bits::NONE);
            for turn in self.turns[index].iter().take_while(|_| fresh.any()) {
                let ways = &turn.ways;
                let target = &mut self.sheets[turn.to];
                if !spins && !target.missing.any() {
                    continue;
                }
                // Working back from the few missing places rules out most turns at half the cost of trying them.
                let useful = |way: &Way<WORDS>| target.missing.shifted(-way.offset);
                let mut waiting =
                    if spins { fresh } else { fresh & ways.iter().fold(Bits::NONE, |all, way| all | useful(way)) };
                if !waiting.any() {
                    continue;
                }
                let mut arrived = Bits::NONE;
                for (attempt, way) in ways.iter().enumerate() {
                    let moved = (waiting & way.room).shifted(way.offset);
                    arrived = arrived | moved & !target.blocked;
                    // In a pit, the first push that clears the walls is the only one tried.
                    waiting = waiting & !way.room;
                    if !is_pit {
                        waiting = waiting | (moved & target.blocked).shifted(-way.offset);
                    }
                    if attempt == 0 && !turn.vetoes.is_empty() {
                        waiting = waiting & !vetoed(board, &turn.vetoes);
                    }
                    if !waiting.any() {
                        break;
                    }
                }
                target.turned_into = target.turned_into | arrived;
                if !target.arrive(arrived, grid, &self.step_rooms) {
                    continue;
                }
                waiting_poses |= 1 << turn.to;
                let missing = target.missing;
                sheets_with_nooks -= self.sheets[turn.twin].strike_off(missing);
                if sheets_with_nooks == 0 && !spins {
                    return;
                }
            }
        }
    }
}

impl<const WORDS: usize> Sheet<WORDS> {
    /// Keeps only the nooks that are still missing. Returns 1 if that took the last.
    #[inline]
    fn strike_off(&mut self, missing: Bits<WORDS>) -> u32 {
        let had_nooks = self.nooks.any();
        self.nooks = self.nooks & missing;
        u32::from(had_nooks && !self.nooks.any())
    }

    /// Returns whether any of the places is new.
    #[inline(always)]
    fn arrive(&mut self, places: Bits<WORDS>, grid: &Grid<WORDS>, step_rooms: &[Bits<WORDS>; 4]) -> bool {
        let fresh = places & self.missing;
        if fresh.any() {
            (self.missing, self.unturned) = (self.missing & !fresh, self.unturned | fresh);
            self.shift(fresh, grid, step_rooms);
        }
        fresh.any()
    }

    /// Follows every run of steps sideways and down.
    #[inline(always)]
    fn shift(&mut self, mut fresh: Bits<WORDS>, grid: &Grid<WORDS>, rooms: &[Bits<WORDS>; 4]) {
        while fresh.any() {
            let mut next = fresh >> grid.layer | (fresh & rooms[0]) >> 1 | (fresh & rooms[1]) << 1;
            if grid.size.depth > 1 {
                next = next | (fresh & rooms[2]) >> grid.width | (fresh & rooms[3]) << grid.width;
            }
            fresh = next & self.missing;
            (self.missing, self.unturned) = (self.missing & !fresh, self.unturned | fresh);
        }
    }
}

/// Where the first of these cells that holds a cube is one that forbids a kick.
fn vetoed<const WORDS: usize>(board: Bits<WORDS>, vetoes: &[(i32, bool)]) -> Bits<WORDS> {
    vetoes.iter().rev().fold(Bits::NONE, |vetoed, &(offset, vetoes)| {
        let blocked = board.shifted(-offset);
        if vetoes { vetoed | blocked } else { vetoed & !blocked }
    })
}
