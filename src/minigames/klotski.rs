//! Klotski: slide the blocks until the big one reaches the bottom centre. A move is four times a
//! block's index, plus an index of `WAYS`.

use std::collections::HashSet;

use super::{Move, Puzzle, Solver, Verdict, WAYS};

pub const WIDTH: i32 = 4;
pub const HEIGHT: i32 = 5;
const EXIT: (i32, i32) = (1, 3);
const POSITIONS_A_SLICE: usize = 500;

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Block {
    pub x: i8,
    pub y: i8,
    pub width: i8,
    pub height: i8,
}

impl Block {
    fn cells(self) -> u32 {
        let row = ((1 << self.width) - 1) << (self.y * 4 + self.x);
        if self.height == 2 { row | row << 4 } else { row }
    }

    fn moved(self, way: Move, others: u32) -> Option<Block> {
        let (x, y) = WAYS[way as usize % 4];
        let moved = Block { x: self.x + x as i8, y: self.y + y as i8, ..self };
        let is_inside = moved.x >= 0
            && moved.y >= 0
            && moved.x + moved.width <= WIDTH as i8
            && moved.y + moved.height <= HEIGHT as i8;
        Some(moved).filter(|moved| is_inside && moved.cells() & others == 0)
    }

    fn is_out(&self) -> bool {
        self.width + self.height == 4 && (self.x.into(), self.y.into()) == EXIT
    }

    /// Blocks of one shape are alike, so a position is the sum of these.
    fn key(self) -> u64 {
        ((self.width * 2 + self.height - 2) as u64) << (3 * (self.y * 4 + self.x))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Klotski {
    pub blocks: Vec<Block>,
    /// One block sliding any distance, round corners too, is one move.
    pub moves: u32,
    last_moved: Option<usize>,
}

impl Klotski {
    pub fn parse(layout: &str) -> Result<Klotski, LayoutError> {
        let rows: Vec<Vec<char>> =
            layout.trim().split('/').map(|row| row.trim().to_ascii_lowercase().chars().collect()).collect();
        if rows.len() != HEIGHT as usize || rows.iter().any(|row| row.len() != WIDTH as usize) {
            return Err(LayoutError::WrongSize);
        }
        let (marks, mut blocks, mut taken) = (rows.concat(), Vec::new(), 0);
        for (cell, &mark) in marks.iter().enumerate() {
            let (width, height) = match mark {
                _ if mark == '.' || taken >> cell & 1 == 1 => continue,
                'c' => (2, 2),
                'v' => (1, 2),
                'h' => (2, 1),
                's' => (1, 1),
                _ => return Err(LayoutError::UnknownMark(mark)),
            };
            let block = Block { x: cell as i8 % 4, y: cell as i8 / 4, width, height };
            let is_whole = (0..24).filter(|at| block.cells() >> at & 1 == 1).all(|at| marks.get(at) == Some(&mark));
            if !is_whole || block.x + width > 4 || block.cells() & taken != 0 {
                return Err(LayoutError::BrokenBlock { row: block.y + 1, column: block.x + 1 });
            }
            taken |= block.cells();
            blocks.push(block);
        }
        match blocks.iter().filter(|block| block.width + block.height == 4).count() {
            1 => Ok(Klotski { blocks, moves: 0, last_moved: None }),
            count => Err(LayoutError::BigBlocks(count)),
        }
    }

    pub fn block_at(&self, x: i32, y: i32) -> Option<usize> {
        let is_inside = (0..WIDTH).contains(&x) && (0..HEIGHT).contains(&y);
        self.blocks.iter().position(|block| is_inside && block.cells() >> (y * 4 + x) & 1 == 1)
    }
}

/// Every place that one block can slide to, the nearest first, each with the place before it and the way from there.
fn slides(blocks: &[Block], index: usize, found: &mut Vec<(Block, usize, Move)>) {
    let others = blocks.iter().fold(0, |cells, block| cells | block.cells()) & !blocks[index].cells();
    found.clear();
    found.push((blocks[index], 0, 0));
    let mut next = 0;
    while let Some(&(block, ..)) = found.get(next) {
        for way in 0..4 {
            let moved = block.moved(way, others).filter(|moved| found.iter().all(|(known, ..)| known != moved));
            found.extend(moved.map(|moved| (moved, next, way)));
        }
        next += 1;
    }
}

impl Puzzle for Klotski {
    fn play(&mut self, made: Move) -> bool {
        let index = made as usize / 4;
        let all = self.blocks.iter().fold(0, |cells, block| cells | block.cells());
        let Some(moved) = self.blocks.get(index).and_then(|block| block.moved(made, all & !block.cells())) else {
            return false;
        };
        self.blocks[index] = moved;
        self.moves += u32::from(self.last_moved.replace(index) != Some(index));
        true
    }

    fn is_solved(&self) -> bool {
        self.blocks.iter().any(Block::is_out)
    }

    fn joins(earlier: Move, later: Move) -> bool {
        earlier / 4 == later / 4
    }
}

/// Breadth first, so its solution is a shortest one.
pub struct Search {
    count: usize,
    /// Every position found, one after another, and for each the one that it came from.
    blocks: Vec<Block>,
    parents: Vec<usize>,
    seen: HashSet<u64>,
    next: usize,
}

impl Search {
    pub fn new(start: &Klotski) -> Search {
        let seen = HashSet::from([start.blocks.iter().map(|block| block.key()).sum()]);
        Search { count: start.blocks.len(), blocks: start.blocks.clone(), parents: vec![0], seen, next: 0 }
    }

    fn position(&self, index: usize) -> &[Block] {
        &self.blocks[index * self.count..][..self.count]
    }

    fn solution(&self, mut at: usize) -> Vec<Vec<Move>> {
        let (mut groups, mut found) = (Vec::new(), Vec::new());
        while at > 0 {
            let (before, after) = (self.position(self.parents[at]), self.position(at));
            let index = before.iter().zip(after).take_while(|(before, after)| before == after).count();
            slides(before, index, &mut found);
            let (mut place, mut group) = (found.iter().take_while(|slide| slide.0 != after[index]).count(), Vec::new());
            while place > 0 {
                group.insert(0, index as Move * 4 + found[place].2);
                place = found[place].1;
            }
            groups.insert(0, group);
            at = self.parents[at];
        }
        groups
    }
}

impl Solver for Search {
    fn think(&mut self) -> Option<Verdict> {
        let (mut blocks, mut found) = (Vec::new(), Vec::new());
        for _ in 0..POSITIONS_A_SLICE {
            if self.next == self.parents.len() {
                return Some(Verdict::Impossible);
            } else if self.position(self.next).iter().any(Block::is_out) {
                return Some(Verdict::Solved(self.solution(self.next)));
            }
            self.position(self.next).clone_into(&mut blocks);
            let key: u64 = blocks.iter().map(|block| block.key()).sum();
            for index in 0..self.count {
                slides(&blocks, index, &mut found);
                for &(moved, ..) in &found[1..] {
                    if self.seen.insert(key - blocks[index].key() + moved.key()) {
                        self.blocks.extend(
                            blocks.iter().enumerate().map(|(own, &block)| if own == index { moved } else { block }),
                        );
                        self.parents.push(self.next);
                    }
                }
            }
            self.next += 1;
        }
        None
    }
}
