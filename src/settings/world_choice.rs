//! What the player wants behind the field.

use crate::worlds::WorldId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorldChoice {
    /// From one world to the next, as the level rises.
    Travel,
    Pinned(WorldId),
    Plain,
}

impl WorldChoice {
    pub const NAMES: [&str; WorldId::COUNT + 2] = {
        let mut names = ["plain"; WorldId::COUNT + 2];
        names[0] = "travel";
        let mut index = 0;
        while index < WorldId::COUNT {
            names[index + 1] = WorldId::NAMES[index];
            index += 1;
        }
        names
    };

    /// By its place in `NAMES`.
    pub fn at(index: usize) -> WorldChoice {
        match index {
            0 => WorldChoice::Travel,
            1..=WorldId::COUNT => WorldChoice::Pinned(WorldId::at(index - 1)),
            _ => WorldChoice::Plain,
        }
    }

    pub fn index(self) -> usize {
        match self {
            WorldChoice::Travel => 0,
            WorldChoice::Pinned(world) => world.index() + 1,
            WorldChoice::Plain => WorldId::COUNT + 1,
        }
    }
}
