//! A whole field as one set of bits, layer after layer, so that one shift moves every cell at once.

use std::ops::Range;

use super::bits::Bits;
use super::poses::Pose;
use crate::rules::{Axis, Cell, Field, Size};

/// How a field of one size lies in the bits. A "board" is such a set, with a bit for each cube.
pub struct Grid<const WORDS: usize> {
    pub size: Size,
    /// The bits of one row.
    pub width: u32,
    /// The bits of one layer.
    pub layer: u32,
    /// How many layers the bits have room for, and the field too.
    pub layers: i8,
    /// What `layer_of` gives for a layer with no gap.
    pub full_layer: u64,
    /// For each axis and each n, the cells whose coordinate is less than n.
    before: [Vec<Bits<WORDS>>; 3],
    /// The first and the last cell of each layer.
    layer_ends: [Bits<WORDS>; 2],
    /// By bit.
    cells: Vec<Cell>,
}

/// What a lock cleared.
#[derive(Clone, Copy)]
pub struct Clear {
    pub layers: u32,
    /// How many of the piece's cubes went with them.
    pub own_cubes: u32,
}

impl<const WORDS: usize> Grid<WORDS> {
    pub fn new(size: Size) -> Self {
        let layer = u32::from(size.width * size.depth);
        let layers = (WORDS as u32 * u64::BITS / layer).min(size.stored_layers().into()) as i8;
        let cells: Vec<Cell> = (0..layers).flat_map(|y| size.layer(y)).collect();
        let mut before = [size.width, layers as u8, size.depth].map(|length| vec![Bits::NONE; usize::from(length) + 1]);
        for (cell, bit) in cells.iter().zip(0..) {
            for (masks, place) in before.iter_mut().zip([cell.x, cell.y, cell.z]) {
                for mask in &mut masks[place as usize + 1..] {
                    mask.set(bit);
                }
            }
        }
        let full_layer = u64::MAX >> (u64::BITS - layer);
        let mut layer_ends = [Bits::NONE; 2];
        for y in 0..layers as u32 {
            layer_ends[0].set(y * layer);
            layer_ends[1].set((y + 1) * layer - 1);
        }
        Grid { size, width: size.width.into(), layer, layers, full_layer, before, layer_ends, cells }
    }

    pub fn board(&self, field: &Field) -> Bits<WORDS> {
        let mut board = Bits::NONE;
        for y in (0..field.stack_height().min(self.layers as u8)).rev() {
            board = board << self.layer | Bits::of_word(field.layer(y));
        }
        board
    }

    /// Whether there is a z axis to look along. Skipping it makes flat fields faster.
    #[inline]
    pub fn has_depth(&self) -> bool {
        self.size.depth > 1
    }

    /// A cell's bit, or how far a step moves the bits.
    #[inline]
    pub fn offset(&self, cell: Cell) -> i32 {
        i32::from(cell.y) * self.layer as i32 + i32::from(cell.z) * self.width as i32 + i32::from(cell.x)
    }

    #[inline]
    pub fn cell(&self, bit: u32) -> Cell {
        self.cells[bit as usize]
    }

    #[inline]
    pub fn layer_of(&self, board: &Bits<WORDS>, y: i8) -> u64 {
        board.word_at(y as u32 * self.layer) & self.full_layer
    }

    /// The cells whose coordinate on an axis is less than `limit`.
    #[inline]
    pub fn before(&self, axis: Axis, limit: i8) -> Bits<WORDS> {
        let masks = &self.before[axis as usize];
        masks[(limit.max(0) as usize).min(masks.len() - 1)]
    }

    pub fn all(&self) -> Bits<WORDS> {
        self.before(Axis::Y, self.layers)
    }

    /// Where a box's low corner can be for it to lie inside the field after moving `by`.
    pub fn room(&self, extent: Cell, by: Cell) -> Bits<WORDS> {
        let along = |axis: Axis, length: u8, extent: i8, by: i8| {
            !self.before(axis, -by) & self.before(axis, length as i8 - extent - by + 1)
        };
        along(Axis::X, self.size.width, extent.x, by.x)
            & along(Axis::Y, self.size.stored_layers(), extent.y, by.y)
            & along(Axis::Z, self.size.depth, extent.z, by.z)
    }

    pub fn height(&self, board: &Bits<WORDS>) -> i8 {
        board.highest().map_or(0, |bit| self.cell(bit).y + 1)
    }

    /// Every cell that is in `board` or under one that is, in a board no higher than `height`.
    #[inline]
    pub fn shadow(&self, mut board: Bits<WORDS>, height: i8) -> Bits<WORDS> {
        /// A small set can be shifted only by less than a word.
        const MOST_LAYERS_A_SMALL_SHIFT: u32 = 4;

        // Each round doubles how far down the cubes have been smeared.
        let mut layers = 1;
        while layers < height as u32 {
            let step = if Bits::<WORDS>::SHIFTS_FAR { layers } else { layers.min(MOST_LAYERS_A_SMALL_SHIFT) };
            board |= board >> (step * self.layer);
            layers += step;
        }
        board
    }

    /// Locks a piece with its low corner at `bit`.
    #[inline]
    pub fn lock(&self, board: &mut Bits<WORDS>, pose: &Pose, bit: u32) -> Clear {
        pose.place(board, bit);
        if self.has_a_full_layer(*board) {
            self.clear_after_lock(board, pose, bit)
        } else {
            Clear { layers: 0, own_cubes: 0 }
        }
    }

    /// Adding 1 to each layer carries as far as its last cell only where there is no gap before that.
    #[inline]
    fn has_a_full_layer(&self, board: Bits<WORDS>) -> bool {
        let [first, last] = self.layer_ends;
        ((board & !last).plus(first) & board & last).any()
    }

    fn clear_after_lock(&self, board: &mut Bits<WORDS>, pose: &Pose, bit: u32) -> Clear {
        let low = self.cell(bit).y;
        let cleared = self.clear(board, low..low + pose.extent.y);
        let is_cleared = |cell: &Cell| cleared >> (low + cell.y) & 1 == 1;
        Clear { layers: cleared.count_ones(), own_cubes: pose.piece.cells().filter(is_cleared).count() as u32 }
    }

    /// Takes out those of the layers that are full, and returns them as bits.
    #[inline]
    pub fn clear(&self, board: &mut Bits<WORDS>, layers: Range<i8>) -> u64 {
        let mut cleared = 0;
        for y in layers.rev() {
            if self.layer_of(board, y) == self.full_layer {
                self.remove_layer(board, y);
                cleared |= 1 << y;
            }
        }
        cleared
    }

    /// Those above it fall.
    #[inline]
    pub fn remove_layer(&self, board: &mut Bits<WORDS>, y: i8) {
        let below = self.before(Axis::Y, y);
        *board = *board & below | *board >> self.layer & !below;
    }
}
