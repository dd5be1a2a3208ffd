//! What binds Triad's three games together: who may play which wall, and the cross-wall multiplier.

use super::{Company, Game, Millis};
use crate::named::{Named, named_enum};

named_enum! {
    /// In the order of the match's games.
    pub enum Wall { Left = "left", Floor = "floor", Right = "right" }
}

/// Clears on different walls this close together multiply.
const CHAIN_MS: Millis = 6000;

impl Wall {
    /// Staggered, so that the first three pieces do not land together.
    pub(super) fn first_piece_ms(self) -> Millis {
        [1400, 0, 2800][self.index()]
    }
}

impl Company {
    /// The walls that a player may take; they start on the first. Two people share the floor.
    pub fn walls_of(self, player: u8) -> Vec<Wall> {
        match (self.people, player) {
            (1, _) => vec![Wall::Floor, Wall::Left, Wall::Right],
            (2, 0) => vec![Wall::Left, Wall::Floor],
            (2, _) => vec![Wall::Right, Wall::Floor],
            _ => vec![Wall::ALL[usize::from(player)]],
        }
    }
}

/// Of some walls, the one whose piece will lock first.
pub fn most_urgent(games: &[Game], walls: impl Iterator<Item = Wall>) -> Option<Wall> {
    walls.filter_map(|wall| Some((games[wall.index()].ms_until_lock()?, wall))).min().map(|(_, wall)| wall)
}

/// When each wall last cleared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chain([Option<Millis>; 3]);

impl Chain {
    /// Notes a clear, and returns its multiplier.
    pub fn extend(&mut self, wall: usize, now_ms: Millis) -> u32 {
        self.0[wall] = Some(now_ms);
        self.0.iter().flatten().filter(|&&cleared_ms| now_ms - cleared_ms <= CHAIN_MS).count() as u32
    }
}
