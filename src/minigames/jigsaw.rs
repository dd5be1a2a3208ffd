//! Jigsaw: put each square piece in its place in the frame. A move is a piece and where it is put down.

use super::{Move, Puzzle};
use crate::rules::{Rng, Stream};

/// How many pieces a picture can have along its side.
pub const CUTS: [i32; 3] = [3, 4, 5];
/// Lengths are in units, of which a piece's side has this many.
pub const PIECE_SIDE: i32 = 16;
/// The table round the frame.
pub const MARGIN: i32 = 22;
/// A piece that is put down this near its home goes there, and stays.
const SNAP_DISTANCE: i32 = 5;
/// How far a piece may start from its spot at the table's edge.
const SCATTER: i32 = 4;

/// A piece's top left corner, from that of the table.
pub type Place = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Of its home, row by row from the top left.
    pub index: usize,
    pub at: Place,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Jigsaw {
    pub cut: i32,
    /// The one on top is last.
    pub pile: Vec<Piece>,
}

/// The point that is `distance` clockwise from the top left corner of a square.
fn round_a_square(side: i32, distance: i32) -> Place {
    let along = distance % side;
    match distance / side {
        0 => (along, 0),
        1 => (side, along),
        2 => (side - along, side),
        _ => (0, side - along),
    }
}

impl Jigsaw {
    /// The pieces lie round the frame, in random order.
    pub fn new(cut: i32, seed: u64) -> Jigsaw {
        let rng = Rng::new(seed, Stream::Puzzles, 0);
        let count = cut * cut;
        let mut order: Vec<usize> = (0..count as usize).collect();
        rng.shuffle(&mut order);

        let mut jigsaw = Jigsaw { cut, pile: Vec::new() };
        let side = jigsaw.table_side() - PIECE_SIDE - SCATTER;
        let scatter = || rng.below(SCATTER as usize + 1) as i32;
        for (spot, index) in (0..).zip(order) {
            let (x, y) = round_a_square(side, spot * 4 * side / count);
            jigsaw.pile.push(Piece { index, at: (x + scatter(), y + scatter()) });
        }
        jigsaw
    }

    pub fn table_side(&self) -> i32 {
        self.cut * PIECE_SIDE + 2 * MARGIN
    }

    pub fn home(&self, index: usize) -> Place {
        let index = index as i32;
        (MARGIN + index % self.cut * PIECE_SIDE, MARGIN + index / self.cut * PIECE_SIDE)
    }

    /// The pieces that are not home, the topmost first.
    pub fn loose(&self) -> impl Iterator<Item = Piece> {
        self.pile.iter().rev().copied().filter(|piece| piece.at != self.home(piece.index))
    }

    /// The move that puts a piece down at the nearest place on the table: its index, then a byte each for y and x.
    pub fn putting(&self, index: usize, (x, y): Place) -> Move {
        let on_table = |length: i32| length.clamp(0, self.table_side() - PIECE_SIDE) as Move;
        (index as Move) << 16 | on_table(y) << 8 | on_table(x)
    }
}

impl Puzzle for Jigsaw {
    fn play(&mut self, made: Move) -> bool {
        let [x, y, ..] = made.to_le_bytes().map(i32::from);
        let index = made as usize >> 16;
        let is_on_table = made == self.putting(index, (x, y));
        let moves_a_loose_piece = self.loose().any(|piece| piece.index == index && piece.at != (x, y));
        if !is_on_table || !moves_a_loose_piece {
            return false;
        }
        self.pile.retain(|piece| piece.index != index);
        let home = self.home(index);
        if (home.0 - x).abs().max((home.1 - y).abs()) <= SNAP_DISTANCE {
            self.pile.insert(0, Piece { index, at: home });
        } else {
            self.pile.push(Piece { index, at: (x, y) });
        }
        true
    }

    fn is_solved(&self) -> bool {
        self.loose().next().is_none()
    }
}
