//! A whole field as one set of bits, layer after layer, so that one shift moves every cell at once.

use std::ops::Range;

use super::bits::Bits;
use super::poses::Pose;
use crate::rules::{Cell, Field, Size};

pub struct Grid<const WORDS: usize> {
    pub size: Size,
    pub width: u32,
    /// The bits of one layer.
    pub layer: u32,
    /// How many layers the bits have room for, and the field too.
    pub layers: i8,
    /// For each axis and each n, the cells whose coordinate is less than n.
    before: [Vec<Bits<WORDS>>; 3],
    cells: Vec<Cell>,
}

impl<const WORDS: usize> Grid<WORDS> {
    pub fn new(size: Size) -> Self {
        let (width, layer) = (u32::from(size.width), u32::from(size.width * size.depth));
        let layers = (WORDS as u32 * 64 / layer).min(size.stored_layers().into()) as i8;
        let cells: Vec<Cell> = (0..layers).flat_map(|y| size.layer(y)).collect();
        let mut before = [size.width, layers as u8, size.depth].map(|length| vec![Bits::NONE; usize::from(length) + 1]);
        for (cell, bit) in cells.iter().zip(0..) {
            for (masks, place) in before.iter_mut().zip([cell.x, cell.y, cell.z]) {
                masks[place as usize + 1..].iter_mut().for_each(|mask| mask.set(bit));
            }
        }
        Grid { size, width, layer, layers, before, cells }
    }

    pub fn board(&self, field: &Field) -> Bits<WORDS> {
        (0..field.stack_height().min(self.layers as u8))
            .rev()
            .fold(Bits::NONE, |board, y| board << self.layer | Bits::of_word(field.layer(y)))
    }

    #[inline]
    pub fn offset(&self, cell: Cell) -> i32 {
        i32::from(cell.y) * self.layer as i32 + i32::from(cell.z) * self.width as i32 + i32::from(cell.x)
    }

    #[inline]
    pub fn cell(&self, bit: u32) -> Cell {
        self.cells[bit as usize]
    }

    /// The cells whose coordinate on an axis (x, y, z) is less than `limit`.
    #[inline]
    pub fn before(&self, axis: usize, limit: i8) -> Bits<WORDS> {
        let masks = &self.before[axis];
        masks[(limit.max(0) as usize).min(masks.len() - 1)]
    }

    pub fn all(&self) -> Bits<WORDS> {
        self.before(1, self.layers)
    }

    /// Where a box's low corner can be for it to lie inside the field after moving `by`.
    pub fn room(&self, extent: Cell, by: Cell) -> Bits<WORDS> {
        let lengths = [self.size.width, self.size.stored_layers(), self.size.depth];
        let spans = [(extent.x, by.x), (extent.y, by.y), (extent.z, by.z)].into_iter().zip(lengths).enumerate();
        spans.fold(self.all(), |room, (axis, ((extent, by), length))| {
            room & !self.before(axis, -by) & self.before(axis, length as i8 - extent - by + 1)
        })
    }

    pub fn height(&self, board: &Bits<WORDS>) -> i8 {
        board.length().checked_sub(1).map_or(0, |bit| self.cell(bit).y + 1)
    }

    /// Every cell that is in `board` or under one that is, in a board no higher than `height`.
    #[inline]
    pub fn shadow(&self, mut board: Bits<WORDS>, height: i8) -> Bits<WORDS> {
        let mut layers = 1;
        while layers < height as u32 {
            let step = if WORDS > 2 { layers } else { layers.min(4) };
            board = board | board >> (step * self.layer);
            layers += step;
        }
        board
    }

    /// Locks a piece with its low corner at `bit`. Returns the layers cleared, and how many of its own cubes went.
    #[inline]
    pub fn lock(&self, board: &mut Bits<WORDS>, pose: &Pose, bit: u32) -> (u32, u32) {
        pose.offsets().iter().for_each(|offset| board.set(bit + offset));
        let low = self.cell(bit).y;
        match self.clear(board, low..low + pose.extent.y) {
            0 => (0, 0),
            layers => (
                layers.count_ones(),
                pose.piece.cells().filter(|cell| layers >> (low + cell.y) & 1 == 1).count() as u32,
            ),
        }
    }

    /// Takes out those of the layers that are full, and returns them as bits.
    #[inline]
    pub fn clear(&self, board: &mut Bits<WORDS>, layers: Range<i8>) -> u64 {
        let (full, mut cleared) = (u64::MAX >> (64 - self.layer), 0);
        for y in layers.rev() {
            if board.word_at(y as u32 * self.layer) & full == full {
                let below = self.before(1, y);
                *board = *board & below | *board >> self.layer & !below;
                cleared |= 1 << y;
            }
        }
        cleared
    }
}
