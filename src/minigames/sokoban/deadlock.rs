//! Finds crates that can never reach a goal, for the player's warning and to prune the search.

use std::collections::VecDeque;

use super::{Sokoban, Tile, UNREACHABLE};
use crate::minigames::Direction;

/// Of crates that hold one another in place. A longer chain is rare, and each link can branch.
const LONGEST_CHAIN: usize = 6;

impl Sokoban {
    /// Pulls a crate away from every goal, to fill in `pushes_to_goal`.
    pub(super) fn count_pushes_to_goals(&self) -> Vec<u16> {
        let mut pushes = vec![UNREACHABLE; self.tiles.len()];
        let mut queue = VecDeque::new();
        for (cell, &tile) in self.tiles.iter().enumerate() {
            if tile == Tile::Goal {
                pushes[cell] = 0;
                queue.push_back(cell);
            }
        }
        while let Some(cell) = queue.pop_front() {
            for direction in Direction::ALL {
                let from = self.beside(cell, direction);
                let pusher = self.beside(from, direction);
                if self.is_floor(from) && self.is_floor(pusher) && pushes[from] == UNREACHABLE {
                    pushes[from] = pushes[cell] + 1;
                    queue.push_back(from);
                }
            }
        }
        pushes
    }

    /// The cells of the crates that can never reach a goal now. It errs only by missing some.
    pub fn stuck_crates(&self) -> Vec<usize> {
        let has_crate = self.crate_map();
        let is_stuck = |&cell: &usize| {
            self.tiles[cell] != Tile::Goal
                && (self.pushes_to_goal[cell] == UNREACHABLE || self.is_frozen(&has_crate, cell))
        };
        self.crates.iter().copied().filter(is_stuck).collect()
    }

    /// Whether the crate in `cell` can usefully move along neither axis.
    pub(super) fn is_frozen(&self, has_crate: &[bool], cell: usize) -> bool {
        self.is_frozen_in_chain(has_crate, cell, &mut Vec::new())
    }

    /// `chain` holds the crates that are being asked about, which count as walls.
    fn is_frozen_in_chain(&self, has_crate: &[bool], cell: usize, chain: &mut Vec<usize>) -> bool {
        if chain.len() == LONGEST_CHAIN {
            return false;
        }
        chain.push(cell);
        let is_frozen = [Direction::Left, Direction::Up].into_iter().all(|axis| {
            let sides = [self.beside(cell, axis), self.beside(cell, axis.opposite())];
            self.is_held_between(has_crate, sides, chain)
        });
        chain.pop();
        is_frozen
    }

    fn is_held_between(&self, has_crate: &[bool], sides: [usize; 2], chain: &mut Vec<usize>) -> bool {
        let touches_a_wall = sides.iter().any(|&side| !self.is_floor(side) || chain.contains(&side));
        touches_a_wall
            || sides.iter().all(|&side| self.pushes_to_goal[side] == UNREACHABLE)
            || sides.iter().any(|&side| has_crate[side] && self.is_frozen_in_chain(has_crate, side, chain))
    }
}
