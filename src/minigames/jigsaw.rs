//! Jigsaw: put each square piece in its place. A move is a piece and where it is put down.

use super::{Move, Puzzle};
use crate::rules::{Rng, Stream};

pub const CUTS: [i32; 3] = [3, 4, 5];
/// Places are in these parts of a piece's side.
pub const UNITS: i32 = 16;
/// The table round the frame.
pub const MARGIN: i32 = 22;
const SNAP: i32 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Jigsaw {
    pub cut: i32,
    /// Each piece and its top left corner, the one on top last.
    pub pile: Vec<(usize, (i32, i32))>,
}

impl Jigsaw {
    /// They lie round the frame, in random order.
    pub fn new(cut: i32, seed: u64) -> Jigsaw {
        let (rng, count) = (Rng::new(seed, Stream::Puzzles, 0), (cut * cut) as usize);
        let mut pieces: Vec<usize> = (0..count).collect();
        rng.shuffle(&mut pieces);
        let side = cut * UNITS + 2 * MARGIN - UNITS - 4;
        let place = |slot: usize| {
            let round = slot as i32 * 4 * side / count as i32;
            let along = round % side;
            let (x, y) = [(along, 0), (side, along), (side - along, side), (0, side - along)][(round / side) as usize];
            (x + rng.below(5) as i32, y + rng.below(5) as i32)
        };
        Jigsaw { cut, pile: pieces.into_iter().enumerate().map(|(slot, piece)| (piece, place(slot))).collect() }
    }

    pub fn table_side(&self) -> i32 {
        self.cut * UNITS + 2 * MARGIN
    }

    pub fn home(&self, piece: usize) -> (i32, i32) {
        (MARGIN + piece as i32 % self.cut * UNITS, MARGIN + piece as i32 / self.cut * UNITS)
    }

    /// The topmost first.
    pub fn loose(&self) -> impl Iterator<Item = (usize, (i32, i32))> {
        self.pile.iter().rev().copied().filter(|&(piece, at)| at != self.home(piece))
    }

    pub fn putting(&self, piece: usize, (x, y): (i32, i32)) -> Move {
        let [x, y] = [x, y].map(|place| place.clamp(0, self.table_side() - UNITS) as Move);
        (piece as Move) << 16 | y << 8 | x
    }
}

impl Puzzle for Jigsaw {
    fn play(&mut self, made: Move) -> bool {
        let (piece, at) = (made as usize >> 16, (made as i32 & 255, made as i32 >> 8 & 255));
        if self.loose().all(|(loose, lies_at)| loose != piece || lies_at == at) || made != self.putting(piece, at) {
            return false;
        }
        self.pile.retain(|&(other, _)| other != piece);
        match self.home(piece) {
            (x, y) if (x - at.0).abs().max((y - at.1).abs()) <= SNAP => self.pile.insert(0, (piece, (x, y))),
            _ => self.pile.push((piece, at)),
        }
        true
    }

    fn is_solved(&self) -> bool {
        self.loose().next().is_none()
    }
}
