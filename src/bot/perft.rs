//! Counts sequences of placements, by the convention in docs/bot.md, to check and time the move generator.

use super::bits::Bits;
use super::grid::Grid;
use super::movegen::MoveGen;
use super::poses::Poses;
use crate::rules::{Action, Field, Mode, Shape};

/// Words enough for every stored row.
const TALL: usize = 7;
/// The rows that the generator needs above the stack, and those that a locked piece may add to it.
const ROWS_TO_GENERATE: i8 = 2;
const ROWS_TO_LOCK: i8 = 4;

/// The field, in each size of board. Low stacks fit in fewer words, which is faster.
struct Grids {
    low: Grid<1>,
    middling: Grid<2>,
    high: Grid<4>,
    tall: Grid<TALL>,
}

/// One piece of the queue, in each of those.
struct Ply {
    low: MoveGen<1>,
    middling: MoveGen<2>,
    high: MoveGen<4>,
    tall: MoveGen<TALL>,
}

pub fn perft(field: &Field, queue: &[Shape]) -> u64 {
    let rules = Mode::Sprint.ruleset();
    let size = rules.size;
    let grids = Grids { low: Grid::new(size), middling: Grid::new(size), high: Grid::new(size), tall: Grid::new(size) };
    let poses = |shape: Shape| Poses::new(&rules, shape, &[Action::Clockwise, Action::Anticlockwise]);
    let ply = |&shape: &Shape| Ply {
        low: MoveGen::new(&grids.low, poses(shape)),
        middling: MoveGen::new(&grids.middling, poses(shape)),
        high: MoveGen::new(&grids.high, poses(shape)),
        tall: MoveGen::new(&grids.tall, poses(shape)),
    };
    let mut plies: Vec<Ply> = queue.iter().map(ply).collect();
    count(&grids, &mut plies, grids.tall.board(field), field.stack_height() as i8)
}

/// Goes on in the smallest board that will do.
#[inline(always)]
fn count<const WORDS: usize>(grids: &Grids, plies: &mut [Ply], board: Bits<WORDS>, height: i8) -> u64 {
    let Some((ply, later)) = plies.split_first_mut() else { return 1 };
    // The last piece is counted, but never locked.
    let rows_needed = height + if later.is_empty() { ROWS_TO_GENERATE } else { ROWS_TO_LOCK };
    if rows_needed <= grids.low.layers {
        branch(grids, &grids.low, &mut ply.low, later, board.resized(), height)
    } else if rows_needed <= grids.middling.layers {
        branch(grids, &grids.middling, &mut ply.middling, later, board.resized(), height)
    } else if rows_needed <= grids.high.layers {
        branch(grids, &grids.high, &mut ply.high, later, board.resized(), height)
    } else {
        branch(grids, &grids.tall, &mut ply.tall, later, board.resized(), height)
    }
}

#[inline(always)]
fn branch<const WORDS: usize>(
    grids: &Grids,
    grid: &Grid<WORDS>,
    movegen: &mut MoveGen<WORDS>,
    later: &mut [Ply],
    board: Bits<WORDS>,
    height: i8,
) -> u64 {
    let placements = movegen.generate(grid, board, height, movegen.spawn(), false);
    if later.is_empty() {
        return placements.into();
    }
    lock_each(grids, grid, movegen, later, board, height)
}

/// The recursion passes through here, so that counting the last piece takes no call.
#[inline(never)]
fn lock_each<const WORDS: usize>(
    grids: &Grids,
    grid: &Grid<WORDS>,
    movegen: &MoveGen<WORDS>,
    later: &mut [Ply],
    board: Bits<WORDS>,
    height: i8,
) -> u64 {
    let mut total = 0;
    for (pose, places) in movegen.poses.all.iter().zip(&movegen.places) {
        for bit in places.landed.ones() {
            let mut after = board;
            let clear = grid.lock(&mut after, pose, bit);
            let height_after = height.max(grid.cell(bit).y + pose.extent.y) - clear.layers as i8;
            total += count(grids, later, after, height_after);
        }
    }
    total
}
