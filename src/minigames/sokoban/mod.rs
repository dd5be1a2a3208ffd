//! Sokoban: push every crate onto a goal. A move is an index of `WAYS`.

mod error;
mod file;
mod solver;

use std::sync::Arc;

pub use error::{BrokenLevel, Flaw, LevelError, MAX_LEVELS, MAX_NESTING, MAX_SIDE};
pub use file::{Entry, is_level_file, read_levels};
pub use solver::{HINT_POSITIONS, Search};

use super::{Move, Puzzle, WAYS};

pub const OWN_LEVELS: &str = include_str!("../../../assets/sokoban.xsb");
const FAR: u16 = u16::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Outside,
    Wall,
    Floor,
    Goal,
}

/// Cells are numbered row by row from the top left. No floor is on the edge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sokoban {
    pub width: usize,
    pub tiles: Vec<Tile>,
    pub crates: Vec<usize>,
    pub player: usize,
    pub moves: u32,
    pub pushes: u32,
    /// The fewest pushes from each cell to any goal, were there no other crates.
    to_goal: Vec<u16>,
    /// What `written` gives, for a level whose key leaves out some of its decoration.
    written_as: Option<Arc<str>>,
}

impl Sokoban {
    fn new(width: usize, tiles: Vec<Tile>, crates: Vec<usize>, player: usize) -> Sokoban {
        let to_goal: Vec<u16> = vec![FAR; tiles.len()];
        let mut level = Sokoban { width, tiles, crates, player, moves: 0, pushes: 0, to_goal, written_as: None };
        let mut queue: Vec<usize> = (0..level.tiles.len()).filter(|&cell| level.tiles[cell] == Tile::Goal).collect();
        queue.iter().for_each(|&goal| level.to_goal[goal] = 0);
        let mut next = 0;
        while let Some(&cell) = queue.get(next) {
            for way in 0..4 {
                let from = level.beside(cell, way);
                if level.is_floor(from) && level.is_floor(level.beside(from, way)) && level.to_goal[from] == FAR {
                    level.to_goal[from] = level.to_goal[cell] + 1;
                    queue.push(from);
                }
            }
            next += 1;
        }
        level
    }

    pub fn beside(&self, cell: usize, way: Move) -> usize {
        let (x, y) = WAYS[way as usize % 4];
        cell.wrapping_add_signed(y as isize * self.width as isize + x as isize)
    }

    fn is_floor(&self, cell: usize) -> bool {
        matches!(self.tiles.get(cell), Some(Tile::Floor | Tile::Goal))
    }

    /// The shortest way there that pushes nothing.
    pub fn walk_to(&self, target: usize) -> Option<Vec<Move>> {
        let (mut came_by, mut queue, mut next) = (vec![None; self.tiles.len()], vec![self.player], 0);
        while let Some(&cell) = queue.get(next) {
            for (way, onto) in (0..4).map(|way| (way, self.beside(cell, way))) {
                if self.is_floor(onto) && came_by[onto].is_none() && onto != self.player && !self.crates.contains(&onto)
                {
                    came_by[onto] = Some(way);
                    queue.push(onto);
                }
            }
            next += 1;
        }
        let (mut path, mut cell) = (Vec::new(), target);
        while cell != self.player {
            path.insert(0, (*came_by.get(cell)?)?);
            cell = self.beside(cell, path[0] + 2);
        }
        Some(path)
    }

    /// The crates that can never reach a goal now. It errs only by missing some.
    pub fn stuck_crates(&self) -> Vec<usize> {
        let mut crates = vec![false; self.tiles.len()];
        self.crates.iter().for_each(|&cell| crates[cell] = true);
        self.crates
            .iter()
            .copied()
            .filter(|&cell| {
                self.tiles[cell] != Tile::Goal
                    && (self.to_goal[cell] == FAR || self.is_frozen(&crates, cell, &mut Vec::new()))
            })
            .collect()
    }

    /// It can move along neither axis. `pinned` are the crates being asked about, which count as walls.
    fn is_frozen(&self, crates: &[bool], cell: usize, pinned: &mut Vec<usize>) -> bool {
        /// A longer chain is rare, and each link can branch.
        const LONGEST_CHAIN: usize = 6;
        pinned.push(cell);
        let is_frozen = pinned.len() <= LONGEST_CHAIN
            && [0, 1].into_iter().all(|axis| {
                let sides = [axis, axis + 2].map(|way| self.beside(cell, way));
                sides.iter().any(|&side| !self.is_floor(side) || pinned.contains(&side))
                    || sides.iter().all(|&side| self.to_goal[side] == FAR)
                    || sides.iter().any(|&side| crates[side] && self.is_frozen(crates, side, pinned))
            });
        pinned.pop();
        is_frozen
    }

    /// In XSB, with `|` between its rows. Saved progress is keyed on this, so it never changes for a given file.
    pub fn written(&self) -> String {
        if let Some(written) = &self.written_as {
            return written.to_string();
        }
        let mut has_crate: Vec<bool> = vec![false; self.tiles.len()];
        for &cell in &self.crates {
            has_crate[cell] = true;
        }
        let mut text = String::new();
        for (cell, &tile) in self.tiles.iter().enumerate() {
            if cell > 0 && cell % self.width == 0 {
                text.push('|');
            }
            text.push(match tile {
                Tile::Wall => '#',
                Tile::Goal if cell == self.player => '+',
                Tile::Goal if has_crate[cell] => '*',
                Tile::Goal => '.',
                _ if cell == self.player => '@',
                _ if has_crate[cell] => '$',
                _ => '-',
            });
        }
        text
    }
}

impl Puzzle for Sokoban {
    fn play(&mut self, way: Move) -> bool {
        let onto = self.beside(self.player, way);
        let (beyond, pushed) = (self.beside(onto, way), self.crates.iter().position(|&cell| cell == onto));
        if way > 3
            || !self.is_floor(onto)
            || (pushed.is_some() && (!self.is_floor(beyond) || self.crates.contains(&beyond)))
        {
            return false;
        }
        pushed.into_iter().for_each(|index| self.crates[index] = beyond);
        (self.player, self.moves, self.pushes) = (onto, self.moves + 1, self.pushes + u32::from(pushed.is_some()));
        true
    }

    fn is_solved(&self) -> bool {
        self.crates.iter().all(|&cell| self.tiles[cell] == Tile::Goal)
    }
}
