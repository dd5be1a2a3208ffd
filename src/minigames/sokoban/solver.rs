//! A best-first search over pushes. Its solutions are short, but not always the shortest.

use std::collections::HashSet;

use super::{FAR, Sokoban, Tile};
use crate::minigames::{Move, Puzzle, Solver, Verdict};

pub const HINT_POSITIONS: usize = 100_000;
/// A position costs as much as its level is large, so a level over this size gets fewer of them.
const USUAL_CELLS: usize = 250;
const CELLS_A_SLICE: usize = 40_000;
/// A push still to make counts this many times a push made.
const GREED: usize = 2;

#[derive(Clone, Copy)]
struct Push {
    /// Of the position that it is made in.
    parent: u32,
    from: u16,
    way: u8,
    pushes: u16,
}

pub struct Search {
    level: Sokoban,
    /// Each position that has been looked at: the push that made it, and its crates.
    reached_by: Vec<Option<Push>>,
    crates: Vec<u16>,
    seen: HashSet<u64>,
    /// Pushes that wait, by their estimate.
    waiting: Vec<Vec<Push>>,
    most_positions: usize,
    has_crate: Vec<bool>,
}

fn mixed(value: usize) -> u64 {
    let value = (value as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (value ^ value >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) ^ value >> 32
}

impl Search {
    pub fn new(level: &Sokoban, positions: usize) -> Search {
        let most_positions = positions * USUAL_CELLS / level.tiles.len().max(USUAL_CELLS);
        let (reached_by, crates, seen, waiting) = Default::default();
        Search {
            level: level.clone(),
            reached_by,
            crates,
            seen,
            waiting,
            most_positions,
            has_crate: vec![false; level.tiles.len()],
        }
    }

    /// Returns true if it is the solution.
    fn visit(&mut self, push: Option<Push>) -> bool {
        let (level, count) = (&self.level, self.level.crates.len());
        let (crates, player): (Vec<usize>, usize) = match push {
            None => (level.crates.clone(), level.player),
            Some(Push { parent, from, way, .. }) => {
                let before = self.crates[parent as usize * count..][..count].iter();
                (
                    before
                        .map(|&cell| if cell == from { level.beside(cell.into(), way.into()) } else { cell.into() })
                        .collect(),
                    from.into(),
                )
            }
        };
        self.has_crate.fill(false);
        crates.iter().for_each(|&cell| self.has_crate[cell] = true);
        let (mut can_reach, mut stack, mut first_cell) = (vec![false; level.tiles.len()], vec![player], player);
        while let Some(cell) = stack.pop() {
            if level.is_floor(cell) && !self.has_crate[cell] && !std::mem::replace(&mut can_reach[cell], true) {
                first_cell = first_cell.min(cell);
                stack.extend([cell - 1, cell + 1, cell - level.width, cell + level.width]);
            }
        }
        if !self.seen.insert(crates.iter().fold(mixed(first_cell + 10_000), |hash, &cell| hash ^ mixed(cell))) {
            return false;
        }
        let (parent, pushes) = (self.reached_by.len() as u32, push.map_or(1, |push| push.pushes.saturating_add(1)));
        self.reached_by.push(push);
        self.crates.extend(crates.iter().map(|&cell| cell as u16));
        if crates.iter().any(|&cell| level.to_goal[cell] == FAR) {
            return false;
        }
        let to_go: usize = crates.iter().map(|&cell| usize::from(level.to_goal[cell])).sum();
        for (from, way) in crates.iter().flat_map(|&from| (0..4).map(move |way| (from, way))) {
            let onto = level.beside(from, way);
            if !can_reach[level.beside(from, way + 2)] || level.to_goal[onto] == FAR || self.has_crate[onto] {
                continue;
            }
            self.has_crate.swap(from, onto);
            let mut near = (0..4).map(|way| level.beside(onto, way)).chain([onto]);
            if !near.any(|cell| {
                self.has_crate[cell]
                    && level.tiles[cell] != Tile::Goal
                    && level.is_frozen(&self.has_crate, cell, &mut Vec::new())
            }) {
                let estimate = usize::from(pushes)
                    + GREED * (to_go + usize::from(level.to_goal[onto]) - usize::from(level.to_goal[from]));
                self.waiting.resize(self.waiting.len().max(estimate + 1), Vec::new());
                self.waiting[estimate].push(Push { parent, from: from as u16, way: way as u8, pushes });
            }
            self.has_crate.swap(from, onto);
        }
        to_go == 0
    }

    /// Each push, with the walk to it.
    fn solution(&self) -> Vec<Vec<Move>> {
        let pushes: Vec<Push> = std::iter::successors(self.reached_by.last().copied().flatten(), |push| {
            self.reached_by[push.parent as usize]
        })
        .collect();
        let mut level = self.level.clone();
        let group = |push: &Push| {
            let mut moves = level.walk_to(level.beside(push.from.into(), Move::from(push.way) + 2)).unwrap_or_default();
            moves.push(push.way.into());
            moves.iter().for_each(|&way| _ = level.play(way));
            moves
        };
        pushes.iter().rev().map(group).collect()
    }
}

impl Solver for Search {
    fn think(&mut self) -> Option<Verdict> {
        for _ in 0..=CELLS_A_SLICE / self.level.tiles.len() {
            let push = self.waiting.iter_mut().find_map(Vec::pop);
            if push.is_none() && !self.reached_by.is_empty() {
                return Some(Verdict::Impossible);
            } else if self.visit(push) {
                return Some(Verdict::Solved(self.solution()));
            } else if self.reached_by.len() >= self.most_positions {
                return Some(Verdict::GaveUp);
            }
        }
        None
    }
}
