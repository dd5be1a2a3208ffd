//! Telling spins from other locks.

use serde::{Deserialize, Serialize};

use super::{Cell, Field, Piece, Shape};
use crate::base::named::named_enum;

named_enum! {
    /// Which locks are spins.
    #[derive(Serialize, Deserialize)]
    pub enum Spins {
        T = "t",
        /// Also any piece that locks unable to move.
        All = "all",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spin {
    None,
    Mini,
    Full,
}

const SIDES: [Cell; 4] = [Cell::flat(0, 1), Cell::flat(1, 0), Cell::flat(0, -1), Cell::flat(-1, 0)];

/// Judges a piece whose last movement was a turn. It reads the T's centre and point from its
/// cells, so it holds under every rotation system.
pub fn spin_after_turn(is_free: impl Fn(Cell) -> bool, piece: &Piece, by_last_kick: bool) -> Spin {
    let arms = |cell: Cell| SIDES.iter().filter(|&&side| piece.covers(cell + side)).count();
    let centre = piece.cells().find(|&cell| piece.shape == Shape::T && arms(cell) == 3);
    let point = centre.and_then(|centre| SIDES.into_iter().find(|&side| !piece.covers(centre - side)));
    let (Some(centre), Some(point)) = (centre, point) else { return Spin::None };

    let across = Cell::flat(point.y, point.x);
    let corners = |beside: Cell| [beside + across, beside - across].iter().filter(|&&cell| !is_free(cell)).count();
    let (front, back) = (corners(centre + point), corners(centre - point));
    if front + back < 3 {
        Spin::None
    } else if front == 2 || by_last_kick {
        Spin::Full
    } else {
        Spin::Mini
    }
}

/// No step can move it, not even one upwards.
pub fn is_stuck(field: &Field, piece: &Piece) -> bool {
    let in_depth = [-1, 1].map(|z| Cell { x: 0, y: 0, z });
    SIDES.into_iter().chain(in_depth).all(|step| !field.fits(&piece.moved(step)))
}
