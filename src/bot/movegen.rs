//! The move generator: every place where a piece can come to rest, found for all cells at once.
//!
//! A set of bits stands for a set of places of the piece's low corner, in one pose. It first takes
//! all that a drop and a tuck can reach. The resting places that are left are "nooks", and only if
//! there are any does it try turns.

mod grounded;
mod quick_turn;
mod standard;

use standard::Standard;

use super::bits::Bits;
use super::grid::Grid;
use super::poses::{Pose, PoseTurn, Poses, TurnStyle};
use crate::rules::Cell;

/// A piece that starts this far above the stack can reach every pose and place just above it.
pub const CLEAR_SKY: i8 = 5;

/// Where the piece is when the search begins.
#[derive(Clone, Copy)]
pub struct Start {
    pub pose: usize,
    pub low: Cell,
}

/// What is known of one pose's places.
#[derive(Clone, Copy)]
pub struct Places<const WORDS: usize> {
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

/// Where a single cell can take each sideways step.
struct StepRoom<const WORDS: usize> {
    left: Bits<WORDS>,
    right: Bits<WORDS>,
    near: Bits<WORDS>,
    far: Bits<WORDS>,
}

impl<const WORDS: usize> StepRoom<WORDS> {
    /// Every place that is one step from these.
    #[inline(always)]
    fn sideways(&self, places: Bits<WORDS>, grid: &Grid<WORDS>) -> Bits<WORDS> {
        let mut next = (places & self.left) >> 1 | (places & self.right) << 1;
        if grid.has_depth() {
            next |= (places & self.near) >> grid.width | (places & self.far) << grid.width;
        }
        next
    }
}

/// One try of one turn: where it stays inside the field, and how far it moves the bits.
struct Kick<const WORDS: usize> {
    room: Bits<WORDS>,
    offset: i32,
}

impl<const WORDS: usize> Kick<WORDS> {
    fn new(grid: &Grid<WORDS>, turned: &Pose, by: Cell) -> Self {
        Kick { room: grid.room(turned.extent, by), offset: grid.offset(by) }
    }
}

/// A `PoseTurn`, in bits.
struct Turn<const WORDS: usize> {
    to: usize,
    twin: usize,
    /// The first is the turn in place.
    kicks: Vec<Kick<WORDS>>,
    vetoes: Vec<(i32, bool)>,
}

/// For one shape in one grid.
pub struct MoveGen<const WORDS: usize> {
    pub poses: Poses,
    /// By pose, as are the turns.
    pub places: Vec<Places<WORDS>>,
    turns: Vec<Vec<Turn<WORDS>>>,
    step_room: StepRoom<WORDS>,
    standard: Option<Standard<WORDS>>,
}

impl<const WORDS: usize> MoveGen<WORDS> {
    pub fn new(grid: &Grid<WORDS>, poses: Poses) -> Self {
        let turns_of = |pose: &Pose| pose.turns.iter().map(|turn| Turn::new(grid, &poses, turn)).collect();
        let room = |x: i8, z: i8| grid.room(Cell { x: 1, y: 1, z: 1 }, Cell { x, y: 0, z });
        MoveGen {
            standard: Standard::new(grid, &poses),
            places: poses.all.iter().map(|pose| Places::new(grid, pose)).collect(),
            turns: poses.all.iter().map(turns_of).collect(),
            step_room: StepRoom { left: room(-1, 0), right: room(1, 0), near: room(0, -1), far: room(0, 1) },
            poses,
        }
    }

    pub fn spawn(&self) -> Start {
        Start { pose: 0, low: self.poses.spawn }
    }

    /// Fills in `places`, and returns how many the piece lands in. It is exact if the grid has two layers above
    /// the stack (four if it is narrow or a pit), and also above the start where that is near the stack.
    #[inline(always)]
    pub fn generate(&mut self, grid: &Grid<WORDS>, board: Bits<WORDS>, height: i8, start: Start, spins: bool) -> u32 {
        match &self.standard {
            Some(standard) if Standard::<WORDS>::SUITS_THE_BITS && !spins && start.low.y >= height + CLEAR_SKY => {
                standard.generate(board, height, &mut self.places)
            }
            _ => {
                self.generate_in_any_field(grid, board, height, start, spins);
                self.places.iter().map(|places| places.landed.count() as u32).sum()
            }
        }
    }

    #[inline(never)]
    fn generate_in_any_field(&mut self, grid: &Grid<WORDS>, board: Bits<WORDS>, height: i8, start: Start, spins: bool) {
        let from_the_sky = start.low.y >= height + CLEAR_SKY;
        let shadow = grid.shadow(board, height);
        let poses_with_nooks = self.drop_and_tuck(grid, board, shadow, from_the_sky);
        // Most boards have no place that a drop and a tuck miss, and need no more.
        if poses_with_nooks == 0 && (!spins || shadow == board) {
            return;
        }
        self.turn_into_nooks(grid, board, (!from_the_sky).then_some(start), spins, poses_with_nooks);
    }

    /// Also finds the spins that have no roof, against a wall or the floor.
    pub fn generate_every_spin(&mut self, grid: &Grid<WORDS>, board: Bits<WORDS>, height: i8, start: Start) {
        let from_the_sky = start.low.y >= height + CLEAR_SKY;
        let poses_with_nooks = self.drop_and_tuck(grid, board, grid.shadow(board, height), from_the_sky);
        self.turn_into_nooks(grid, board, (!from_the_sky).then_some(start), true, poses_with_nooks);
    }

    /// `start` is given where the piece does not come from the sky.
    #[inline]
    fn turn_into_nooks(
        &mut self,
        grid: &Grid<WORDS>,
        board: Bits<WORDS>,
        start: Option<Start>,
        spins: bool,
        mut poses_with_nooks: u32,
    ) {
        self.copy_to_twins();
        if let Some(start) = start.filter(|start| start.low.y < grid.layers) {
            poses_with_nooks -= self.enter(grid, start);
        }
        self.try_turns(grid, board, spins, poses_with_nooks);
        for places in &mut self.places[..self.poses.distinct] {
            places.landed &= !places.nooks;
        }
    }

    /// Begins each pose afresh, and returns how many of them have nooks.
    #[inline(always)]
    fn drop_and_tuck(
        &mut self,
        grid: &Grid<WORDS>,
        board: Bits<WORDS>,
        shadow: Bits<WORDS>,
        from_the_sky: bool,
    ) -> u32 {
        let mut poses_with_nooks = 0;
        for (index, (pose, places)) in self.poses.all[..self.poses.distinct].iter().zip(&mut self.places).enumerate() {
            if pose.twin < index {
                continue;
            }
            let (blocked, covered) = (pose.touching(board), pose.touching(shadow));
            let free = places.inside & !blocked;
            let missing = if from_the_sky { free & covered } else { free };
            places.landed = free & !(free << grid.layer);
            places.turned_into = Bits::NONE;
            places.blocked = blocked;
            places.missing = missing;
            places.unturned = free & !missing;
            if from_the_sky && missing.any() {
                places.spread(places.unturned, grid, &self.step_room);
            }
            places.nooks = places.missing & places.landed;
            poses_with_nooks += u32::from(places.nooks.any());
        }
        poses_with_nooks
    }

    /// Twins cover the same cells, but turn differently.
    #[inline(always)]
    fn copy_to_twins(&mut self) {
        for (index, pose) in self.poses.all.iter().enumerate() {
            if pose.twin < index {
                self.places[index] = Places { landed: Bits::NONE, ..self.places[pose.twin] };
            }
        }
    }

    /// Sets out from one place. Returns 1 if that leaves its pose with no nooks.
    fn enter(&mut self, grid: &Grid<WORDS>, start: Start) -> u32 {
        let mut place = Bits::NONE;
        place.set(grid.offset(start.low) as u32);
        self.places[start.pose].arrive(place, grid, &self.step_room);
        let missing = self.places[start.pose].missing;
        self.places[self.poses.all[start.pose].twin].strike_off(missing)
    }

    /// Turns from every place that has been reached, until no new one is, or no nook is left.
    fn try_turns(&mut self, grid: &Grid<WORDS>, board: Bits<WORDS>, spins: bool, mut poses_with_nooks: u32) {
        // A bit for each pose that has places to turn from.
        let mut waiting_poses: u32 = (1 << self.places.len()) - 1;
        while waiting_poses != 0 {
            let index = waiting_poses.trailing_zeros() as usize;
            waiting_poses &= waiting_poses - 1;
            let fresh = std::mem::replace(&mut self.places[index].unturned, Bits::NONE);
            if !fresh.any() {
                continue;
            }
            for turn in &self.turns[index] {
                let target = &mut self.places[turn.to];
                if !spins && !target.missing.any() {
                    continue;
                }
                // Working back from the few missing places rules out most turns at half the cost of trying them.
                let from = if spins { fresh } else { fresh & turn.could_reach(target.missing) };
                if !from.any() {
                    continue;
                }
                let arrived = turn.apply(from, target.blocked, board, self.poses.style);
                target.turned_into |= arrived;
                if !target.arrive(arrived, grid, &self.step_room) {
                    continue;
                }
                waiting_poses |= 1 << turn.to;
                let missing = target.missing;
                poses_with_nooks -= self.places[turn.twin].strike_off(missing);
                if poses_with_nooks == 0 && !spins {
                    return;
                }
            }
        }
    }
}

impl<const WORDS: usize> Turn<WORDS> {
    fn new(grid: &Grid<WORDS>, poses: &Poses, turn: &PoseTurn) -> Self {
        let turned = &poses.all[turn.to];
        Turn {
            to: turn.to,
            twin: turned.twin,
            kicks: turn.tries.iter().map(|&by| Kick::new(grid, turned, by)).collect(),
            vetoes: turn.vetoes.iter().map(|&(cell, forbids)| (grid.offset(cell), forbids)).collect(),
        }
    }

    /// The places from which some kick would end in one of `goals`, if it were tried.
    #[inline(always)]
    fn could_reach(&self, goals: Bits<WORDS>) -> Bits<WORDS> {
        let mut starts = Bits::NONE;
        for kick in &self.kicks {
            starts |= goals.shifted(-kick.offset);
        }
        starts
    }

    /// Where the turn takes each of the `untried` places. `blocked` is where the turned pose does not fit.
    #[inline(always)]
    fn apply(
        &self,
        mut untried: Bits<WORDS>,
        blocked: Bits<WORDS>,
        board: Bits<WORDS>,
        style: TurnStyle,
    ) -> Bits<WORDS> {
        let mut arrived = Bits::NONE;
        for (attempt, kick) in self.kicks.iter().enumerate() {
            let moved = (untried & kick.room).shifted(kick.offset);
            arrived |= moved & !blocked;
            untried &= !kick.room;
            // For a tumble, the first push that clears the walls is the only one tried.
            if style != TurnStyle::Tumble {
                untried |= (moved & blocked).shifted(-kick.offset);
            }
            if attempt == 0 && !self.vetoes.is_empty() {
                untried &= !self.vetoed(board);
            }
            if !untried.any() {
                break;
            }
        }
        arrived
    }

    /// Where the first of the vetoes' cells that holds a cube is one that forbids a kick.
    fn vetoed(&self, board: Bits<WORDS>) -> Bits<WORDS> {
        let mut vetoed = Bits::NONE;
        for &(offset, forbids) in self.vetoes.iter().rev() {
            let has_a_cube = board.shifted(-offset);
            if forbids {
                vetoed |= has_a_cube;
            } else {
                vetoed &= !has_a_cube;
            }
        }
        vetoed
    }
}

impl<const WORDS: usize> Places<WORDS> {
    const NOWHERE: Self = Places {
        inside: Bits::NONE,
        landed: Bits::NONE,
        turned_into: Bits::NONE,
        blocked: Bits::NONE,
        missing: Bits::NONE,
        nooks: Bits::NONE,
        unturned: Bits::NONE,
    };

    fn new(grid: &Grid<WORDS>, pose: &Pose) -> Self {
        Places { inside: grid.room(pose.extent, Cell::default()), ..Places::NOWHERE }
    }

    /// Keeps only the nooks that are still missing. Returns 1 if that took the last.
    #[inline]
    fn strike_off(&mut self, missing: Bits<WORDS>) -> u32 {
        let had_nooks = self.nooks.any();
        self.nooks &= missing;
        u32::from(had_nooks && !self.nooks.any())
    }

    /// Returns whether any of the places is new.
    #[inline(always)]
    fn arrive(&mut self, places: Bits<WORDS>, grid: &Grid<WORDS>, room: &StepRoom<WORDS>) -> bool {
        let fresh = places & self.missing;
        if fresh.any() {
            self.mark_reached(fresh);
            self.spread(fresh, grid, room);
        }
        fresh.any()
    }

    /// Follows every run of steps sideways and down.
    #[inline(always)]
    fn spread(&mut self, mut fresh: Bits<WORDS>, grid: &Grid<WORDS>, room: &StepRoom<WORDS>) {
        while fresh.any() {
            fresh = (fresh >> grid.layer | room.sideways(fresh, grid)) & self.missing;
            self.mark_reached(fresh);
        }
    }

    #[inline(always)]
    fn mark_reached(&mut self, fresh: Bits<WORDS>) {
        self.missing &= !fresh;
        self.unturned |= fresh;
    }
}
