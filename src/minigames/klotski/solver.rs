//! A breadth-first search, so its solution is a shortest one.

use std::collections::HashSet;

use super::{Block, Klotski, bit_of, cells_of_others, step};
use crate::minigames::{Direction, Move, Solver, Verdict};

const POSITIONS_A_SLICE: usize = 500;
/// Enough for 0, which is no block, and for the forms, which are 1 to 4.
const KEY_BITS_A_CELL: i8 = 3;

/// Blocks of one form are alike, so a position's key is the sum of these.
fn block_key(block: Block) -> u64 {
    let form = block.width * 2 + block.height - 2;
    (form as u64) << (KEY_BITS_A_CELL * bit_of(block.x, block.y))
}

fn position_key(blocks: &[Block]) -> u64 {
    blocks.iter().copied().map(block_key).sum()
}

/// A place that a block can slide to.
#[derive(Clone, Copy)]
struct Slide {
    block: Block,
    /// The index of the slide that is one cell shorter, and the direction from there. The start has none.
    reached_by: Option<(u8, Direction)>,
}

/// Fills `slides` with where the block is, and then every place that it can reach, the nearest first.
fn find_slides(blocks: &[Block], index: usize, slides: &mut Vec<Slide>) {
    let others = cells_of_others(blocks, blocks[index]);
    slides.clear();
    slides.push(Slide { block: blocks[index], reached_by: None });
    let mut next = 0;
    while let Some(&Slide { block, .. }) = slides.get(next) {
        for &direction in &Direction::ALL {
            if let Some(moved) = block.moved(direction, others)
                && slides.iter().all(|known| known.block != moved)
            {
                slides.push(Slide { block: moved, reached_by: Some((next as u8, direction)) });
            }
        }
        next += 1;
    }
}

/// The two positions differ by one slide.
fn steps_between(before: &[Block], after: &[Block]) -> Vec<Move> {
    let index = before.iter().zip(after).take_while(|(before, after)| before == after).count();
    let mut slides = Vec::new();
    find_slides(before, index, &mut slides);
    let mut slide = slides.iter().take_while(|slide| slide.block != after[index]).count();
    let mut steps = Vec::new();
    while let Some((shorter, direction)) = slides[slide].reached_by {
        steps.push(step(index, direction));
        slide = shorter.into();
    }
    steps.reverse();
    steps
}

pub struct Search {
    block_count: usize,
    /// Every position found, one after another, and for each the one that it came from.
    positions: Vec<Block>,
    parents: Vec<usize>,
    seen: HashSet<u64>,
    /// The first position whose moves have not been tried.
    next: usize,
}

impl Search {
    pub fn new(start: &Klotski) -> Search {
        Search {
            block_count: start.blocks.len(),
            positions: start.blocks.clone(),
            parents: vec![0],
            seen: HashSet::from([position_key(&start.blocks)]),
            next: 0,
        }
    }

    fn position(&self, index: usize) -> &[Block] {
        &self.positions[index * self.block_count..][..self.block_count]
    }

    /// Adds the new positions that are one move from `parent`. `slides` is only room to work in.
    fn expand(&mut self, parent: usize, slides: &mut Vec<Slide>) {
        let key = position_key(self.position(parent));
        let parent_start = parent * self.block_count;
        for index in 0..self.block_count {
            find_slides(self.position(parent), index, slides);
            let key_without = key - block_key(slides[0].block);
            for slide in &slides[1..] {
                if self.seen.insert(key_without + block_key(slide.block)) {
                    let start = self.positions.len();
                    self.positions.extend_from_within(parent_start..parent_start + self.block_count);
                    self.positions[start + index] = slide.block;
                    self.parents.push(parent);
                }
            }
        }
    }

    fn solution(&self, mut position: usize) -> Vec<Vec<Move>> {
        let mut groups = Vec::new();
        while position > 0 {
            let parent = self.parents[position];
            groups.push(steps_between(self.position(parent), self.position(position)));
            position = parent;
        }
        groups.reverse();
        groups
    }
}

impl Solver for Search {
    fn think(&mut self) -> Option<Verdict> {
        let mut slides = Vec::new();
        for _ in 0..POSITIONS_A_SLICE {
            if self.next == self.parents.len() {
                return Some(Verdict::Impossible);
            }
            if self.position(self.next).iter().any(Block::is_out) {
                return Some(Verdict::Solved(self.solution(self.next)));
            }
            self.expand(self.next, &mut slides);
            self.next += 1;
        }
        None
    }
}
