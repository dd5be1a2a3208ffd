//! Everything that decides a game besides its inputs.

use super::{Cell, Facing, Handling, Mode, Paint, Ruleset, Shape};

/// Where the first piece starts. What is left out is as at its spawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placement {
    pub facing: Option<Facing>,
    /// The leftmost x of its cells.
    pub x: Option<i8>,
    /// The lowest y of its cells.
    pub y: Option<i8>,
    /// The nearest z of its cells.
    pub z: Option<i8>,
}

/// Who plays a mode that has more than one field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Company {
    pub people: u8,
}

impl Default for Company {
    fn default() -> Company {
        Company { people: 1 }
    }
}

/// With several fields, each starts from the same position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    pub rules: Ruleset,
    pub handling: Handling,
    pub seed: u64,
    pub countdown: bool,
    pub company: Company,
    /// Dealt first, starting with the active piece.
    pub queue: Vec<Shape>,
    pub hold: Option<Shape>,
    /// Each must be inside the stored layers.
    pub cubes: Vec<(Cell, Paint)>,
    pub piece: Option<Placement>,
    /// The rows of each attack that is waiting at the start.
    pub garbage: Vec<u8>,
}

impl Setup {
    /// People and bots.
    pub fn players(&self) -> u8 {
        self.company.people
    }

    pub fn new(mode: Mode, seed: u64) -> Setup {
        Setup {
            mode,
            rules: mode.ruleset(),
            handling: Handling::default(),
            seed,
            countdown: false,
            company: Company::default(),
            queue: Vec::new(),
            hold: None,
            cubes: Vec::new(),
            piece: None,
            garbage: Vec::new(),
        }
    }
}
