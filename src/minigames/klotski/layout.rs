//! Starting positions as text: five rows split by `/`, with a letter in each cell of a block and `.` in an empty one.

use super::{Block, Form, HEIGHT, Klotski, WIDTH, bit_of};

/// A traditional starting position.
#[derive(Clone, Copy)]
pub struct Opening {
    pub name: &'static str,
    pub layout: &'static str,
    pub fewest_moves: u32,
}

/// Why a layout cannot be read. Rows and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutError {
    WrongSize,
    UnknownMark(char),
    BrokenBlock {
        row: i8,
        column: i8,
    },
    /// How many it has, which is not one.
    BigBlocks(usize),
}

/// Easiest first.
pub const OPENINGS: [Opening; 10] = [
    Opening { name: "escort", layout: "ssCC/hhCC/hhhh/hhhh/..ss", fewest_moves: 22 },
    Opening { name: "swift", layout: "sCCs/sCCs/.hh./vvvv/vvvv", fewest_moves: 32 },
    Opening { name: "passes", layout: "sCCs/sCCs/hhhh/hhhh/.hh.", fewest_moves: 34 },
    Opening { name: "wind", layout: "vCCs/vCCs/vhhv/vsvv/.sv.", fewest_moves: 39 },
    Opening { name: "abreast", layout: "vCCv/vCCv/ssss/vhhv/v..v", fewest_moves: 60 },
    Opening { name: "command", layout: "vCCv/vCCv/shhs/vssv/v..v", fewest_moves: 70 },
    Opening { name: "three_ways", layout: "sCCs/vCCv/vhhv/vssv/v..v", fewest_moves: 72 },
    Opening { name: "watertight", layout: "vCCs/vCCs/hhhh/hhhh/s..s", fewest_moves: 79 },
    Opening { name: "sword", layout: "vCCv/vCCv/vhhv/vssv/s..s", fewest_moves: 81 },
    Opening { name: "defences", layout: "vCCv/vCCv/shhs/shhs/.hh.", fewest_moves: 102 },
];

impl Klotski {
    pub fn parse(layout: &str) -> Result<Klotski, LayoutError> {
        let rows: Vec<Vec<char>> =
            layout.trim().split('/').map(|row| row.trim().to_ascii_lowercase().chars().collect()).collect();
        if rows.len() != HEIGHT as usize || rows.iter().any(|row| row.len() != WIDTH as usize) {
            return Err(LayoutError::WrongSize);
        }
        let mut blocks = Vec::new();
        let mut taken: u32 = 0;
        for (y, row) in (0..).zip(&rows) {
            for (x, &mark) in (0..).zip(row) {
                if mark == '.' || taken >> bit_of(x, y) & 1 == 1 {
                    continue;
                }
                let block = marked_block(mark, x, y)?;
                if !block.is_inside() || !is_marked(&rows, block, mark) || block.cells() & taken != 0 {
                    return Err(LayoutError::BrokenBlock { row: y + 1, column: x + 1 });
                }
                taken |= block.cells();
                blocks.push(block);
            }
        }
        match blocks.iter().filter(|block| block.form() == Form::Big).count() {
            1 => Ok(Klotski { blocks, moves: 0, last_moved: None }),
            count => Err(LayoutError::BigBlocks(count)),
        }
    }
}

fn marked_block(mark: char, x: i8, y: i8) -> Result<Block, LayoutError> {
    let (width, height) = match mark {
        'c' => (2, 2),
        'v' => (1, 2),
        'h' => (2, 1),
        's' => (1, 1),
        _ => return Err(LayoutError::UnknownMark(mark)),
    };
    Ok(Block { x, y, width, height })
}

/// Whether every cell of the block has the mark.
fn is_marked(rows: &[Vec<char>], block: Block, mark: char) -> bool {
    let columns = block.x as usize..(block.x + block.width) as usize;
    let rows = &rows[block.y as usize..(block.y + block.height) as usize];
    rows.iter().flat_map(|row| &row[columns.clone()]).all(|&cell| cell == mark)
}
