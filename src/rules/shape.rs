//! The pieces' shapes, built at compile time from text matrices (top row first, rows split by `/`).

use super::{Cell, Facing};
use crate::named::{Named, named_enum};

named_enum! {
    pub enum Shape {
        I = "I", O = "O", T = "T", S = "S", Z = "Z", J = "J", L = "L",
        Corner = "V", Bar = "B", Cup = "U", Cross = "X",
    }
}

named_enum! {
    pub enum PieceSet { Standard = "standard", Extra = "extra" }
}

impl PieceSet {
    pub fn shapes(self) -> &'static [Shape] {
        match self {
            PieceSet::Standard => &Shape::ALL[..7],
            PieceSet::Extra => Shape::ALL,
        }
    }
}

/// One orientation of a shape: its cubes, as offsets from the bottom-left of its square box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    cubes: [Cell; 5],
    count: u8,
    side: i8,
}

impl Form {
    const fn parse(matrix: &str) -> Form {
        let bytes = matrix.as_bytes();
        // n rows of n cells and n - 1 slashes.
        let side = (bytes.len() + 1).isqrt();
        let mut form = Form { cubes: [Cell::flat(0, 0); 5], count: 0, side: side as i8 };
        let mut at = 0;
        while at < bytes.len() {
            if bytes[at] == b'#' {
                let (column, row) = (at % (side + 1), at / (side + 1));
                form.cubes[form.count as usize] = Cell::flat(column as i8, (side - 1 - row) as i8);
                form.count += 1;
            }
            at += 1;
        }
        form
    }

    const fn clockwise(mut self) -> Form {
        let mut at = 0;
        while at < self.count as usize {
            let cube = self.cubes[at];
            self.cubes[at] = Cell::flat(cube.y, self.side - 1 - cube.x);
            at += 1;
        }
        self
    }

    pub fn cubes(self) -> impl Iterator<Item = Cell> + Clone {
        self.cubes.into_iter().take(self.count.into())
    }

    #[cfg(test)]
    pub fn side(self) -> i8 {
        self.side
    }
}

const fn turning(matrix: &str) -> [Form; 4] {
    let spawn = Form::parse(matrix);
    let right = spawn.clockwise();
    [spawn, right, right.clockwise(), right.clockwise().clockwise()]
}

const fn listed(spawn: &str, right: &str, half: &str, left: &str) -> [Form; 4] {
    [Form::parse(spawn), Form::parse(right), Form::parse(half), Form::parse(left)]
}

const fn two_way(lying: &str, standing: &str) -> [Form; 4] {
    listed(lying, standing, lying, standing)
}

impl Shape {
    /// The matrix turned about its centre, as in Classic and SRS.
    pub(super) fn matrix_form(self, facing: Facing) -> Form {
        let forms: &[Form; 4] = match self {
            Shape::I => &const { turning("..../####/..../....") },
            Shape::O => &const { turning("##/##") },
            Shape::T => &const { turning(".#./###/...") },
            Shape::S => &const { turning(".##/##./...") },
            Shape::Z => &const { turning("##./.##/...") },
            Shape::J => &const { turning("#../###/...") },
            Shape::L => &const { turning("..#/###/...") },
            Shape::Corner => &const { turning("#./##") },
            Shape::Bar => &const { turning(".../###/...") },
            Shape::Cup => &const { turning("#.#/###/...") },
            Shape::Cross => &const { turning(".#./###/.#.") },
        };
        forms[facing.index()]
    }

    /// ARS keeps a piece on the bottom of its box. Shapes that it does not know turn as matrices.
    pub(super) fn ars_form(self, facing: Facing) -> Form {
        let forms: &[Form; 4] = match self {
            Shape::I => &const { two_way("..../####/..../....", "..#./..#./..#./..#.") },
            Shape::T => &const { listed(".../###/.#.", ".#./##./.#.", ".../.#./###", ".#./.##/.#.") },
            Shape::J => &const { listed(".../###/..#", ".#./.#./##.", ".../#../###", ".##/.#./.#.") },
            Shape::L => &const { listed(".../###/#..", "##./.#./.#.", ".../..#/###", ".#./.#./.##") },
            Shape::S => &const { two_way(".../.##/##.", "#../##./.#.") },
            Shape::Z => &const { two_way(".../##./.##", "..#/.##/.#.") },
            _ => return self.matrix_form(facing),
        };
        forms[facing.index()]
    }
}
