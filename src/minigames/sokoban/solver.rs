//! A best-first search over pushes. Its solutions are short, but not always the shortest.

use std::collections::HashSet;

use super::{Sokoban, Tile, UNREACHABLE};
use crate::minigames::{Direction, Move, Puzzle, Solver, Verdict};

pub const HINT_POSITIONS: usize = 100_000;
/// A position costs as much as its level is large, so a level over this size gets fewer of them.
const USUAL_CELLS: usize = 250;
const CELLS_A_SLICE: usize = 40_000;
/// A push still to make counts this many times a push made.
const GREED: usize = 2;
/// Past every cell's number, so that a player in a cell does not hash as a crate there does.
const PLAYER_SALT: usize = 10_000;

/// Its fields are small because millions can be waiting.
#[derive(Clone, Copy)]
struct Push {
    /// The index of the position that it is made in.
    parent: u32,
    /// The crate's cell.
    from: u16,
    direction: Direction,
    /// How many positions lie on the way to it.
    depth: u16,
}

pub struct Search {
    level: Sokoban,
    /// For each position that has been visited: the push that made it, and its crates.
    reached_by: Vec<Option<Push>>,
    crates: Vec<u16>,
    seen: HashSet<u64>,
    /// Pushes that are still to try, by the estimate of their solution's length.
    waiting: Vec<Vec<Push>>,
    most_positions: usize,
    /// For each cell of the position being visited.
    has_crate: Vec<bool>,
    can_reach: Vec<bool>,
}

/// Spreads a small number over all 64 bits, much as SplitMix64 does.
fn hashed(value: usize) -> u64 {
    let value = (value as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (value ^ value >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) ^ value >> 32
}

/// Crates are alike, and so are the cells that the player can walk between.
fn position_key(crates: &[usize], first_reachable: usize) -> u64 {
    let mut key = hashed(first_reachable + PLAYER_SALT);
    for &cell in crates {
        key ^= hashed(cell);
    }
    key
}

impl Search {
    /// It gives up after this many `positions`.
    pub fn new(level: &Sokoban, positions: usize) -> Search {
        let cells = level.tiles.len();
        Search {
            level: level.clone(),
            reached_by: Vec::new(),
            crates: Vec::new(),
            seen: HashSet::new(),
            waiting: Vec::new(),
            most_positions: positions * USUAL_CELLS / cells.max(USUAL_CELLS),
            has_crate: vec![false; cells],
            can_reach: vec![false; cells],
        }
    }

    /// Looks at the position after `push`, or without one at the start. Returns true if it is the solution.
    fn visit(&mut self, push: Option<Push>) -> bool {
        let crates = push.map_or_else(|| self.level.crates.clone(), |push| self.crates_after(push));
        let player = push.map_or(self.level.player, |push| push.from.into());
        self.has_crate.fill(false);
        for &cell in &crates {
            self.has_crate[cell] = true;
        }
        let first_reachable = self.mark_reachable(player);
        if !self.seen.insert(position_key(&crates, first_reachable)) {
            return false;
        }

        let position = self.reached_by.len() as u32;
        self.reached_by.push(push);
        self.crates.extend(crates.iter().map(|&cell| cell as u16));
        if crates.iter().any(|&cell| self.level.pushes_to_goal[cell] == UNREACHABLE) {
            return false;
        }
        let pushes_left: usize = crates.iter().map(|&cell| self.pushes_to_goal(cell)).sum();
        let depth = push.map_or(1, |push| push.depth.saturating_add(1));
        for &from in &crates {
            for direction in Direction::ALL {
                self.consider(Push { parent: position, from: from as u16, direction, depth }, pushes_left);
            }
        }
        pushes_left == 0
    }

    fn pushes_to_goal(&self, cell: usize) -> usize {
        self.level.pushes_to_goal[cell].into()
    }

    fn crates_after(&self, push: Push) -> Vec<usize> {
        let count = self.level.crates.len();
        let before = &self.crates[push.parent as usize * count..][..count];
        let onto = self.level.beside(push.from.into(), push.direction);
        before.iter().map(|&cell| if cell == push.from { onto } else { cell.into() }).collect()
    }

    /// Fills in `can_reach`, and returns the first of its cells.
    fn mark_reachable(&mut self, player: usize) -> usize {
        let width = self.level.width;
        self.can_reach.fill(false);
        let mut first = player;
        let mut to_visit = vec![player];
        while let Some(cell) = to_visit.pop() {
            if self.level.is_floor(cell) && !self.has_crate[cell] && !self.can_reach[cell] {
                self.can_reach[cell] = true;
                first = first.min(cell);
                to_visit.extend([cell - 1, cell + 1, cell - width, cell + width]);
            }
        }
        first
    }

    /// Lets the push wait its turn, if it can be made and does not plainly lose the level.
    fn consider(&mut self, push: Push, pushes_left: usize) {
        let from = usize::from(push.from);
        let onto = self.level.beside(from, push.direction);
        let behind = self.level.beside(from, push.direction.opposite());
        if !self.can_reach[behind] || self.level.pushes_to_goal[onto] == UNREACHABLE || self.has_crate[onto] {
            return;
        }
        self.has_crate.swap(from, onto);
        let freezes_a_crate = self.has_frozen_crate_near(onto);
        self.has_crate.swap(from, onto);
        if freezes_a_crate {
            return;
        }
        let pushes_left = pushes_left + self.pushes_to_goal(onto) - self.pushes_to_goal(from);
        let estimate = usize::from(push.depth) + GREED * pushes_left;
        if self.waiting.len() <= estimate {
            self.waiting.resize(estimate + 1, Vec::new());
        }
        self.waiting[estimate].push(push);
    }

    fn has_frozen_crate_near(&self, centre: usize) -> bool {
        let is_frozen_off_goal = |cell: usize| {
            self.has_crate[cell] && self.level.tiles[cell] != Tile::Goal && self.level.is_frozen(&self.has_crate, cell)
        };
        Direction::ALL.iter().any(|&direction| is_frozen_off_goal(self.level.beside(centre, direction)))
            || is_frozen_off_goal(centre)
    }

    /// Each push on the way to the last position visited, with the walk to it.
    fn solution(&self) -> Vec<Vec<Move>> {
        let mut pushes = Vec::new();
        let mut position = self.reached_by.len() - 1;
        while let Some(push) = self.reached_by[position] {
            pushes.push(push);
            position = push.parent as usize;
        }

        let mut level = self.level.clone();
        let mut groups = Vec::new();
        for push in pushes.iter().rev() {
            let behind = level.beside(push.from.into(), push.direction.opposite());
            let mut moves = level.walk_to(behind).unwrap_or_default();
            moves.push(push.direction.into());
            for &made in &moves {
                level.play(made);
            }
            groups.push(moves);
        }
        groups
    }
}

impl Solver for Search {
    fn think(&mut self) -> Option<Verdict> {
        for _ in 0..=CELLS_A_SLICE / self.level.tiles.len() {
            let most_promising = self.waiting.iter_mut().find_map(Vec::pop);
            let has_started = !self.reached_by.is_empty();
            if has_started && most_promising.is_none() {
                return Some(Verdict::Impossible);
            }
            if self.visit(most_promising) {
                return Some(Verdict::Solved(self.solution()));
            }
            if self.reached_by.len() >= self.most_positions {
                return Some(Verdict::GaveUp);
            }
        }
        None
    }
}
