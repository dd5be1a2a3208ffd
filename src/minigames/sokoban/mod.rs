//! Sokoban: push every crate onto a goal. A move is a `Direction`.

mod deadlock;
mod error;
mod file;
mod solver;

use std::collections::VecDeque;
use std::sync::Arc;

pub use error::{BrokenLevel, Flaw, LevelError, MAX_LEVELS, MAX_NESTING, MAX_SIDE};
pub use file::{Entry, is_level_file, read_levels};
pub use solver::{HINT_POSITIONS, Search};

use super::{Direction, Move, Puzzle};

pub const OWN_LEVELS: &str = include_str!("../../../assets/sokoban.xsb");
/// In place of a count of pushes.
const UNREACHABLE: u16 = u16::MAX;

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
    pushes_to_goal: Vec<u16>,
    /// What `written` gives, for a level whose key leaves out some of its decoration.
    written_as: Option<Arc<str>>,
}

impl Sokoban {
    fn new(width: usize, tiles: Vec<Tile>, crates: Vec<usize>, player: usize) -> Sokoban {
        let mut level =
            Sokoban { width, tiles, crates, player, moves: 0, pushes: 0, pushes_to_goal: Vec::new(), written_as: None };
        level.pushes_to_goal = level.count_pushes_to_goals();
        level
    }

    pub fn beside(&self, cell: usize, direction: Direction) -> usize {
        let (x, y) = direction.offset();
        cell.wrapping_add_signed(isize::from(y) * self.width as isize + isize::from(x))
    }

    fn is_floor(&self, cell: usize) -> bool {
        matches!(self.tiles.get(cell), Some(Tile::Floor | Tile::Goal))
    }

    fn is_free(&self, cell: usize) -> bool {
        self.is_floor(cell) && !self.crates.contains(&cell)
    }

    /// For each cell, whether it has a crate.
    fn crate_map(&self) -> Vec<bool> {
        let mut has_crate = vec![false; self.tiles.len()];
        for &cell in &self.crates {
            has_crate[cell] = true;
        }
        has_crate
    }

    /// The shortest way there that pushes nothing.
    pub fn walk_to(&self, target: usize) -> Option<Vec<Move>> {
        let last_steps = self.last_steps_of_walks();
        let mut walk = Vec::new();
        let mut cell = target;
        while cell != self.player {
            let direction = last_steps.get(cell).copied().flatten()?;
            walk.push(direction.into());
            cell = self.beside(cell, direction.opposite());
        }
        walk.reverse();
        Some(walk)
    }

    /// For each cell that the player can walk to, the direction in which a shortest walk enters it.
    fn last_steps_of_walks(&self) -> Vec<Option<Direction>> {
        let mut last_steps = vec![None; self.tiles.len()];
        let mut queue = VecDeque::from([self.player]);
        while let Some(cell) = queue.pop_front() {
            for direction in Direction::ALL {
                let onto = self.beside(cell, direction);
                if last_steps[onto].is_none() && onto != self.player && self.is_free(onto) {
                    last_steps[onto] = Some(direction);
                    queue.push_back(onto);
                }
            }
        }
        last_steps
    }

    /// In XSB, with `|` between its rows. Saved progress is keyed on this, so it never changes for a given file.
    pub fn written(&self) -> String {
        if let Some(written) = &self.written_as {
            return written.to_string();
        }
        let has_crate = self.crate_map();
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
    fn play(&mut self, made: Move) -> bool {
        let Some(&direction) = Direction::ALL.get(made as usize) else { return false };
        let onto = self.beside(self.player, direction);
        if !self.is_floor(onto) {
            return false;
        }
        if let Some(pushed) = self.crates.iter().position(|&cell| cell == onto) {
            let beyond = self.beside(onto, direction);
            if !self.is_free(beyond) {
                return false;
            }
            self.crates[pushed] = beyond;
            self.pushes += 1;
        }
        self.player = onto;
        self.moves += 1;
        true
    }

    fn is_solved(&self) -> bool {
        self.crates.iter().all(|&cell| self.tiles[cell] == Tile::Goal)
    }
}
