//! Klotski: slide the blocks until the big one reaches the bottom centre. A move is one `step` of one block.

mod layout;
mod solver;

pub use layout::{LayoutError, OPENINGS, Opening};
pub use solver::Search;

use super::{Direction, Move, Puzzle};

pub const WIDTH: i8 = 4;
pub const HEIGHT: i8 = 5;
/// Where the big block's top left cell has to be.
const EXIT: (i8, i8) = (1, 3);

/// The move that takes the block with this index one cell.
pub fn step(block: usize, direction: Direction) -> Move {
    block as Move * 4 + Move::from(direction)
}

fn block_of_move(made: Move) -> usize {
    made as usize / 4
}

/// A set of cells is a number with a bit for each, row by row from the top left.
fn bit_of(x: i8, y: i8) -> i8 {
    y * WIDTH + x
}

fn cells_of_others(blocks: &[Block], block: Block) -> u32 {
    let mut cells = 0;
    for other in blocks {
        cells |= other.cells();
    }
    cells & !block.cells()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Small,
    Tall,
    Wide,
    Big,
}

/// It lies at its top left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    pub x: i8,
    pub y: i8,
    pub width: i8,
    pub height: i8,
}

// The search spends its time in the inlined methods, which a build for size would otherwise call.
impl Block {
    pub fn form(self) -> Form {
        match (self.width, self.height) {
            (1, 1) => Form::Small,
            (1, _) => Form::Tall,
            (_, 1) => Form::Wide,
            _ => Form::Big,
        }
    }

    #[inline(always)]
    fn cells(self) -> u32 {
        let top_row = ((1 << self.width) - 1) << bit_of(self.x, self.y);
        if self.height == 2 { top_row | top_row << WIDTH } else { top_row }
    }

    fn covers(self, x: i32, y: i32) -> bool {
        let columns = i32::from(self.x)..i32::from(self.x + self.width);
        let rows = i32::from(self.y)..i32::from(self.y + self.height);
        columns.contains(&x) && rows.contains(&y)
    }

    #[inline(always)]
    fn is_inside(self) -> bool {
        self.x >= 0 && self.y >= 0 && self.x + self.width <= WIDTH && self.y + self.height <= HEIGHT
    }

    #[inline(always)]
    fn moved(self, direction: Direction, taken_cells: u32) -> Option<Block> {
        let (x, y) = direction.offset();
        let moved = Block { x: self.x + x, y: self.y + y, ..self };
        (moved.is_inside() && moved.cells() & taken_cells == 0).then_some(moved)
    }

    fn is_out(&self) -> bool {
        (self.x, self.y) == EXIT && self.form() == Form::Big
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Klotski {
    pub blocks: Vec<Block>,
    /// One block sliding any distance, round corners too, counts as one.
    pub moves: u32,
    last_moved: Option<usize>,
}

impl Klotski {
    pub fn block_at(&self, x: i32, y: i32) -> Option<usize> {
        self.blocks.iter().position(|block| block.covers(x, y))
    }
}

impl Puzzle for Klotski {
    fn play(&mut self, made: Move) -> bool {
        let index = block_of_move(made);
        let Some(&block) = self.blocks.get(index) else { return false };
        let taken_cells = cells_of_others(&self.blocks, block);
        let Some(moved) = block.moved(Direction::of_move(made), taken_cells) else { return false };
        self.blocks[index] = moved;
        if self.last_moved != Some(index) {
            self.last_moved = Some(index);
            self.moves += 1;
        }
        true
    }

    fn is_solved(&self) -> bool {
        self.blocks.iter().any(Block::is_out)
    }

    fn joins(earlier: Move, later: Move) -> bool {
        block_of_move(earlier) == block_of_move(later)
    }
}
