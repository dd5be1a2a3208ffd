//! The move generator: every place where a piece can come to rest, found for all cells at once.
//!
//! A set of bits stands for a set of places of the piece's low corner, in one pose.

use super::bits::Bits;
use super::grid::Grid;
use super::poses::Poses;
use crate::rules::Cell;

/// A piece that starts this far above the stack can reach every pose and place just above it.
const CLEAR_SKY: i8 = 5;
const STEPS: [Cell; 4] = [Cell::flat(-1, 0), Cell::flat(1, 0), Cell { x: 0, y: 0, z: -1 }, Cell { x: 0, y: 0, z: 1 }];

/// One pose's masks, and its part of the work in progress.
#[derive(Clone)]
pub struct Sheet<const WORDS: usize> {
    /// Where the pose rests. Twins are counted in the first of them.
    pub landed: Bits<WORDS>,
    /// Where it can arrive by a turn. Only filled in when spins are asked for.
    pub turned_into: Bits<WORDS>,
    inside: Bits<WORDS>,
    blocked: Bits<WORDS>,
    reached: Bits<WORDS>,
    explored: Bits<WORDS>,
    /// For each way of each turn, where it stays inside the field.
    rooms: Vec<Vec<Bits<WORDS>>>,
}

pub struct Reach<const WORDS: usize> {
    pub poses: Poses,
    pub sheets: Vec<Sheet<WORDS>>,
    /// Where a single cell can take each of `STEPS`.
    step_rooms: [Bits<WORDS>; 4],
}

impl<const WORDS: usize> Reach<WORDS> {
    pub fn new(grid: &Grid<WORDS>, poses: Poses) -> Self {
        let sheets = poses.all.iter().map(|pose| {
            let rooms = pose
                .turns
                .iter()
                .map(|turn| turn.ways.iter().map(|&way| grid.room(poses.all[turn.to].extent, way)).collect());
            let (inside, none) = (grid.room(pose.extent, Cell::default()), Bits::NONE);
            Sheet {
                inside,
                rooms: rooms.collect(),
                landed: none,
                turned_into: none,
                blocked: none,
                reached: none,
                explored: none,
            }
        });
        Reach {
            sheets: sheets.collect(),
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
        let shadow = if from_the_sky { grid.shadow(board, height) } else { grid.all() };
        let mut has_nooks = !from_the_sky;
        for (index, pose) in self.poses.all.iter().enumerate() {
            let (blocked, reached) = if pose.twin < index {
                (self.sheets[pose.twin].blocked, self.sheets[pose.twin].reached)
            } else {
                let meets =
                    |cubes: Bits<WORDS>| pose.offsets().iter().fold(Bits::NONE, |met, &offset| met | cubes >> offset);
                let blocked = meets(board);
                (blocked, self.sheets[index].inside & !if shadow == board { blocked } else { meets(shadow) })
            };
            let sheet = &mut self.sheets[index];
            let free = sheet.inside & !blocked;
            let resting = free & !(free << grid.layer);
            has_nooks |= (resting & !reached).any();
            (sheet.blocked, sheet.reached, sheet.explored, sheet.turned_into) =
                (blocked, reached, Bits::NONE, Bits::NONE);
            sheet.landed = if pose.twin < index { Bits::NONE } else { resting };
        }
        // Most boards have no resting place that a straight drop misses, and need no more.
        if has_nooks {
            if !from_the_sky && low.y < grid.layers && !self.sheets[pose].blocked.has(grid.offset(low) as u32) {
                self.sheets[pose].reached.set(grid.offset(low) as u32);
            }
            self.flood(grid, board, spins);
        }
    }

    fn flood(&mut self, grid: &Grid<WORDS>, board: Bits<WORDS>, spins: bool) {
        let is_pit = grid.size.depth > 1;
        while let Some(index) = self.sheets.iter().position(|sheet| sheet.reached != sheet.explored) {
            let sheet = &mut self.sheets[index];
            let free = sheet.inside & !sheet.blocked;
            let mut fresh = sheet.reached & !sheet.explored;
            while fresh.any() {
                let mut next =
                    fresh >> grid.layer | (fresh & self.step_rooms[0]) >> 1 | (fresh & self.step_rooms[1]) << 1;
                if is_pit {
                    next =
                        next | (fresh & self.step_rooms[2]) >> grid.width | (fresh & self.step_rooms[3]) << grid.width;
                }
                fresh = next & free & !sheet.reached;
                sheet.reached = sheet.reached | fresh;
            }
            let fresh = sheet.reached & !std::mem::replace(&mut sheet.explored, sheet.reached);
            for (number, turn) in self.poses.all[index].turns.iter().enumerate() {
                let target = &self.sheets[turn.to];
                if !spins && target.reached == target.inside & !target.blocked {
                    continue;
                }
                let (mut waiting, mut arrived) = (fresh, Bits::NONE);
                for (attempt, (&way, &room)) in turn.ways.iter().zip(&self.sheets[index].rooms[number]).enumerate() {
                    let fitting = waiting & room & !target.blocked.shifted(-grid.offset(way));
                    arrived = arrived | fitting.shifted(grid.offset(way));
                    // In a pit, the first push that clears the walls is the only one tried.
                    waiting = waiting & !if is_pit { room } else { fitting };
                    if attempt == 0 && !turn.vetoes.is_empty() {
                        waiting = waiting & !vetoed(grid, board, &turn.vetoes);
                    }
                    if !waiting.any() {
                        break;
                    }
                }
                let target = &mut self.sheets[turn.to];
                (target.reached, target.turned_into) =
                    (target.reached | arrived & target.inside, target.turned_into | arrived);
            }
        }
        for index in (0..self.sheets.len()).rev() {
            let (twin, reached) = (self.poses.all[index].twin, self.sheets[index].reached);
            self.sheets[twin].reached = self.sheets[twin].reached | reached;
            self.sheets[index].landed = self.sheets[index].landed & self.sheets[index].reached;
        }
    }
}

/// Where the first of these cells that holds a cube is one that forbids a kick.
fn vetoed<const WORDS: usize>(grid: &Grid<WORDS>, board: Bits<WORDS>, vetoes: &[(Cell, bool)]) -> Bits<WORDS> {
    vetoes.iter().rev().fold(Bits::NONE, |vetoed, &(cell, vetoes)| {
        let blocked = board.shifted(-grid.offset(cell));
        if vetoes { vetoed | blocked } else { vetoed & !blocked }
    })
}
