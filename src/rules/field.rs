//! The settled cubes. A flat field is a pit one cube deep, so a row is a layer.

use serde::{Deserialize, Serialize};

use super::{Cell, Piece, Shape, limits};

/// Layers stored above the visible ones, for spawning, kicks and rising garbage.
const HIDDEN_LAYERS: u8 = 20;
const MAX_LAYERS: usize = (*limits::HEIGHT.end() + HIDDEN_LAYERS) as usize;

/// The visible size. A layer is one `u64`, so `width * depth` is at most 64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub width: u8,
    pub depth: u8,
    pub height: u8,
}

impl Size {
    pub const fn flat(width: u8, height: u8) -> Size {
        Size { width, depth: 1, height }
    }

    pub fn stored_layers(self) -> u8 {
        self.height + HIDDEN_LAYERS
    }

    /// The cells of layer `y`, near row first.
    pub fn layer(self, y: i8) -> impl Iterator<Item = Cell> + Clone {
        (0..self.depth as i8).flat_map(move |z| (0..self.width as i8).map(move |x| Cell { x, y, z }))
    }

    fn contains(self, cell: Cell) -> bool {
        // A negative coordinate wraps to a large one, so one comparison an axis is enough.
        (cell.x as u8) < self.width && (cell.z as u8) < self.depth && (cell.y as u8) < self.stored_layers()
    }

    fn bit(self, cell: Cell) -> usize {
        cell.z as usize * usize::from(self.width) + cell.x as usize
    }
}

/// Occupancy alone: all that collisions and clears need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    size: Size,
    layers: [u64; MAX_LAYERS],
}

impl Field {
    pub fn new(size: Size) -> Field {
        Field { size, layers: [0; MAX_LAYERS] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Walls, the floor and the top of the stored layers are not free.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.layers[cell.y as usize] >> self.size.bit(cell) & 1 == 0
    }

    pub fn fits(&self, piece: &Piece) -> bool {
        piece.cells().all(|cell| self.is_free(cell))
    }

    pub fn supports(&self, piece: &Piece) -> bool {
        !self.fits(&piece.moved(Cell::DOWN))
    }

    /// Where the piece stops if it keeps taking `step`.
    pub fn slide(&self, mut piece: Piece, step: Cell) -> Piece {
        while self.fits(&piece.moved(step)) {
            piece = piece.moved(step);
        }
        piece
    }

    /// The rows or layers that would clear if it locked there.
    pub fn rows_filled_by(&self, piece: &Piece) -> usize {
        let is_full = |&y: &i8| self.size().layer(y).all(|cell| !self.is_free(cell) || piece.covers(cell));
        (piece.low().y..=piece.high().y).filter(is_full).count()
    }

    /// The number of layers up to and including the highest cube.
    pub fn stack_height(&self) -> u8 {
        self.layers.iter().rposition(|&layer| layer != 0).map_or(0, |y| y as u8 + 1)
    }

    /// Bit `z * width + x` is set where a cube is.
    pub fn layer(&self, y: u8) -> u64 {
        self.layers[usize::from(y)]
    }

    /// Bit `y` is set where layer `y` is full.
    pub fn full_layers(&self) -> u64 {
        let full = u64::MAX >> (64 - self.size.width * self.size.depth);
        self.layers.iter().enumerate().map(|(y, &layer)| u64::from(layer == full) << y).sum()
    }
}

/// The piece that a cube came from; `None` is garbage.
pub type Paint = Option<Shape>;

/// A field with its colours and its marks beside it. Only a cascade reads the colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stack {
    field: Field,
    paints: [[Paint; 64]; MAX_LAYERS],
    /// As the field's layers: cubes that are to be cleared, and gaps that are to be filled.
    marks: [u64; MAX_LAYERS],
}

impl Stack {
    pub fn new(size: Size) -> Stack {
        Stack { field: Field::new(size), paints: [[None; 64]; MAX_LAYERS], marks: [0; MAX_LAYERS] }
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The cell must be inside the stored layers.
    pub fn fill(&mut self, cell: Cell, paint: Paint) {
        let bit = self.field.size.bit(cell);
        self.field.layers[cell.y as usize] |= 1 << bit;
        self.paints[cell.y as usize][bit] = paint;
        self.marks[cell.y as usize] &= !(1 << bit);
    }

    /// Moves a cube, with its colour and its mark, into the empty cell under it.
    pub fn lower(&mut self, cell: Cell) {
        let (y, bit, was_marked) = (cell.y as usize, self.field.size.bit(cell), self.is_marked(cell));
        self.field.layers[y] &= !(1 << bit);
        self.marks[y] &= !(1 << bit);
        let paint = self.paints[y][bit].take();
        self.fill(cell + Cell::DOWN, paint);
        if was_marked {
            self.mark(cell + Cell::DOWN);
        }
    }

    /// The cell must be inside the stored layers.
    pub fn mark(&mut self, cell: Cell) {
        self.marks[cell.y as usize] |= 1 << self.field.size.bit(cell);
    }

    pub fn is_marked(&self, cell: Cell) -> bool {
        let size = self.field.size;
        size.contains(cell) && self.marks[cell.y as usize] >> size.bit(cell) & 1 == 1
    }

    /// Cubes and gaps alike, bottom layer first.
    pub fn marks(&self) -> impl Iterator<Item = Cell> + Clone {
        let layers = (0..MAX_LAYERS as i8).filter(|&y| self.marks[y as usize] != 0);
        layers.flat_map(|y| self.field.size.layer(y)).filter(|&cell| self.is_marked(cell))
    }

    pub fn marked_cubes(&self) -> u32 {
        self.marks.iter().zip(self.field.layers).map(|(marks, cubes)| (marks & cubes).count_ones()).sum()
    }

    pub fn marked_gaps(&self) -> u32 {
        self.marks.iter().zip(self.field.layers).map(|(marks, cubes)| (marks & !cubes).count_ones()).sum()
    }

    pub fn cube(&self, cell: Cell) -> Option<Paint> {
        let size = self.field.size;
        (size.contains(cell) && !self.field.is_free(cell)).then(|| self.paints[cell.y as usize][size.bit(cell)])
    }

    /// Every cube, bottom layer first.
    pub fn cubes(&self) -> impl Iterator<Item = (Cell, Paint)> {
        (0..self.field.stack_height() as i8)
            .flat_map(|y| self.field.size.layer(y))
            .filter_map(|cell| Some((cell, self.cube(cell)?)))
    }

    /// Takes out each layer whose bit is set, and lowers those above it.
    pub fn remove_layers(&mut self, layers: u64) {
        for y in (0..MAX_LAYERS).rev().filter(|y| layers >> y & 1 == 1) {
            self.field.layers[y] = 0;
            self.field.layers[y..].rotate_left(1);
            self.paints[y] = [None; 64];
            self.paints[y..].rotate_left(1);
            self.marks[y] = 0;
            self.marks[y..].rotate_left(1);
        }
    }

    /// Makes the field one cube deeper, with a copy of its farthest slice: cubes, colours and marks.
    pub fn extrude(&mut self) {
        let Size { width, depth, .. } = self.field.size;
        let (width, cells) = (usize::from(width), usize::from(width * depth));
        for layer in self.field.layers.iter_mut().chain(&mut self.marks) {
            *layer |= *layer >> (cells - width) << cells;
        }
        for paints in &mut self.paints {
            paints.copy_within(cells - width..cells, cells);
        }
        self.field.size.depth += 1;
    }

    /// Pushes a garbage layer in from below, open at column `hole`. Returns false, and changes
    /// nothing, if that would push a cube or a mark past the stored layers.
    pub fn raise(&mut self, hole: i8) -> bool {
        self.raise_round(&|cell| cell.x == hole)
    }

    /// As `raise`, with the layer open wherever `is_hole`.
    pub fn raise_round(&mut self, is_hole: &dyn Fn(Cell) -> bool) -> bool {
        let size = self.field.size;
        if self.field.stack_height() == size.stored_layers() || self.marks[usize::from(size.stored_layers()) - 1] != 0 {
            return false;
        }
        self.field.layers.rotate_right(1);
        self.paints.rotate_right(1);
        self.marks.rotate_right(1);
        for cell in size.layer(0).filter(|&cell| !is_hole(cell)) {
            self.fill(cell, None);
        }
        true
    }
}
