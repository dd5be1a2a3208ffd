//! Counts sequences of placements, by the convention in docs/bot.md, to check and time the move generator.

use super::bits::Bits;
use super::grid::Grid;
use super::movegen::Reach;
use super::poses::Poses;
use crate::rules::{Action, Cell, Field, Mode, Shape};

/// Room for every stored row.
const TALL: usize = 7;

/// One piece of the queue, in each size of board. Low stacks fit in fewer words, which is faster.
struct Ply {
    low: Reach<1>,
    middling: Reach<2>,
    tall: Reach<TALL>,
}

struct Grids(Grid<1>, Grid<2>, Grid<TALL>);

pub fn perft(field: &Field, queue: &[Shape]) -> u64 {
    let rules = Mode::Sprint.ruleset();
    let grids = Grids(Grid::new(rules.size), Grid::new(rules.size), Grid::new(rules.size));
    let poses = |shape: Shape| Poses::new(&rules, shape, &[Action::Clockwise, Action::Anticlockwise]);
    let ply = |&shape: &Shape| Ply {
        low: Reach::new(&grids.0, poses(shape)),
        middling: Reach::new(&grids.1, poses(shape)),
        tall: Reach::new(&grids.2, poses(shape)),
    };
    count(&grids, &mut queue.iter().map(ply).collect::<Vec<Ply>>(), grids.2.board(field), field.stack_height() as i8)
}

#[inline]
fn count<const WORDS: usize>(grids: &Grids, plies: &mut [Ply], board: Bits<WORDS>, height: i8) -> u64 {
    let Some((ply, later)) = plies.split_first_mut() else { return 1 };
    // Unless it is the last, the piece itself has to fit in the bits too.
    let needed = height + if later.is_empty() { 2 } else { 4 };
    match needed {
        _ if needed <= grids.0.layers => branch(grids, &grids.0, &mut ply.low, later, board.resized(), height),
        _ if needed <= grids.1.layers => branch(grids, &grids.1, &mut ply.middling, later, board.resized(), height),
        _ => branch(grids, &grids.2, &mut ply.tall, later, board.resized(), height),
    }
}

fn branch<const WORDS: usize>(
    grids: &Grids,
    grid: &Grid<WORDS>,
    reach: &mut Reach<WORDS>,
    later: &mut [Ply],
    board: Bits<WORDS>,
    height: i8,
) -> u64 {
    let start: Cell = reach.poses.spawn;
    reach.generate(grid, board, height, (0, start), false);
    if later.is_empty() {
        return reach.sheets[..reach.poses.distinct].iter().map(|sheet| sheet.landed.count() as u64).sum();
    }
    let mut total = 0;
    for (pose, sheet) in reach.poses.all.iter().zip(&reach.sheets) {
        for bit in sheet.landed.each() {
            let mut after = board;
            let (cleared, _) = grid.lock(&mut after, pose, bit);
            total += count(grids, later, after, height.max(grid.cell(bit).y + pose.extent.y) - cleared as i8);
        }
    }
    total
}
