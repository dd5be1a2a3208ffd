//! How good a board is, and a placement. Each style is a weighted sum of things that can be counted.

pub mod attack;
pub mod survival;

use super::bits::Bits;
use super::grid::Grid;
use crate::rules::Axis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Survive(survival::Weights),
    /// Builds for quads and keeps back-to-back, and with `spins` for T-spins too. Flat fields only.
    Attack {
        spins: bool,
    },
}

/// What both styles start from.
struct Relief<const WORDS: usize> {
    height: i8,
    /// The cubes and all that is under them.
    shadow: Bits<WORDS>,
    holes: Bits<WORDS>,
}

impl<const WORDS: usize> Relief<WORDS> {
    fn of(grid: &Grid<WORDS>, board: Bits<WORDS>) -> Self {
        let height = grid.height(&board);
        let shadow = grid.shadow(board, height);
        Relief { height, shadow, holes: shadow & !board }
    }

    /// The cubes that lie over holes.
    fn burying(&self, grid: &Grid<WORDS>, board: Bits<WORDS>) -> Bits<WORDS> {
        // Each round doubles how far up the holes have been smeared.
        let mut over_holes = self.holes;
        let mut layers = 1;
        while layers < self.height as u32 {
            over_holes |= over_holes << (layers * grid.layer);
            layers *= 2;
        }
        over_holes & board
    }
}

/// The cells that have one of `cubes`, or a wall, before them on a level axis, and those that have one after them.
fn flanked<const WORDS: usize>(grid: &Grid<WORDS>, cubes: Bits<WORDS>, axis: Axis) -> [Bits<WORDS>; 2] {
    let step = if axis == Axis::X { 1 } else { grid.width };
    let length = if axis == Axis::X { grid.size.width } else { grid.size.depth };
    let at_first_wall = grid.before(axis, 1);
    let at_last_wall = !grid.before(axis, length as i8 - 1);
    [cubes << step | at_first_wall, cubes >> step | at_last_wall]
}

/// How often filled meets empty along an axis, walls counting as filled, beyond the two that an empty row has.
fn transitions<const WORDS: usize>(grid: &Grid<WORDS>, cubes: Bits<WORDS>, height: i8, axis: Axis) -> i32 {
    let [after_a_cube, _] = flanked(grid, cubes, axis);
    let runs_of_empty = (after_a_cube & !cubes & grid.before(Axis::Y, height)).count();
    let rows_a_layer = if axis == Axis::X { grid.size.depth } else { grid.size.width };
    2 * (runs_of_empty - i32::from(height) * i32::from(rows_a_layer))
}
