//! A place in a field.

use std::ops::{Add, Sub};

/// x runs right, y up and z away from the player; (0, 0, 0) is the near bottom-left cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub x: i8,
    pub y: i8,
    pub z: i8,
}

impl Cell {
    pub const DOWN: Cell = Cell::flat(0, -1);

    pub const fn flat(x: i8, y: i8) -> Cell {
        Cell { x, y, z: 0 }
    }

    /// Combines two cells axis by axis.
    pub fn zip(self, other: Cell, combine: impl Fn(i8, i8) -> i8) -> Cell {
        Cell { x: combine(self.x, other.x), y: combine(self.y, other.y), z: combine(self.z, other.z) }
    }
}

impl Add for Cell {
    type Output = Cell;

    fn add(self, other: Cell) -> Cell {
        self.zip(other, i8::add)
    }
}

impl Sub for Cell {
    type Output = Cell;

    fn sub(self, other: Cell) -> Cell {
        self.zip(other, i8::sub)
    }
}
