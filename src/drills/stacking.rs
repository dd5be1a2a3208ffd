//! Positions of several pieces, with hold: perfect clears, combos and downstacking.

use super::sketch::{self, SIZE, WIDTH};
use super::{Draft, Task, dropped};
use crate::bot::Target;
use crate::rules::{Cell, Goal, Rng, Setup, Shape, Stack};

const CLEAR_ROWS: i8 = 4;
/// The seed chooses among these, so that a run of them grows longer and begins again.
const CLEAR_PIECES: [usize; 4] = [3, 4, 4, 5];
const COMBO_PIECES: [usize; 4] = [4, 5, 6, 6];
/// Rows of garbage, and the pieces that are allowed for them.
const DIGS: [(usize, u32); 3] = [(3, 5), (4, 7), (5, 9)];
/// Carving takes the deepest of so many random cuts, so that it gets to the floor.
const CUTS_TO_COMPARE: usize = 3;

const WELL_WIDTH: i8 = 4;
/// The three cubes that a combo carries from clear to clear.
const RESIDUES: [&str; 4] = ["###.", "#... ##..", "##.. #...", "#... #..#"];

fn by_seed<T: Copy>(choices: &[T], seed: u64) -> T {
    choices[(seed % choices.len() as u64) as usize]
}

/// The plan's pieces and a spare one, out of order.
fn with_hold(stack: &Stack, plan: &[Target], spare: Shape, rng: &Rng) -> Setup {
    let order: Vec<Shape> = plan.iter().map(|target| target.piece.shape).chain([spare]).collect();
    let mut setup = sketch::setup_of(stack);
    setup.rules.previews = 6;
    setup.queue = sketch::dealt_for_hold(&order, rng);
    setup
}

/// Pieces are carved out of a block.
pub fn perfect_clear(seed: u64, rng: &Rng) -> Option<Draft> {
    let mut stack = Stack::new(SIZE);
    for x in 0..WIDTH {
        sketch::fill_column(&mut stack, x, 0, CLEAR_ROWS);
    }
    let mut bag = sketch::shuffled_bag(rng);
    let mut plan: Vec<Target> = Vec::new();
    for _ in 0..by_seed(&CLEAR_PIECES, seed) {
        let cuts = sketch::liftable(stack.field(), bag.pop()?);
        let cut = (0..CUTS_TO_COMPARE.min(cuts.len())).map(|_| rng.pick(&cuts)).min_by_key(|cut| cut.low().y)?;
        stack = sketch::without(&stack, &cut);
        plan.insert(0, dropped(cut));
    }
    if stack.field().full_layers() != 0 {
        return None;
    }
    // With no overhangs, rows clear from the bottom up.
    let (mut played, mut cleared) = (stack.clone(), 0);
    for Target { piece, .. } in &mut plan {
        *piece = piece.moved(Cell::flat(0, -cleared));
        cleared += sketch::lock(&mut played, piece) as i8;
    }
    Some(Draft::new(Task::PerfectClear(CLEAR_ROWS as u32), with_hold(&stack, &plan, bag.pop()?, rng), plan))
}

/// A four-wide well is played forwards, each time with a piece from the bag that clears one row.
pub fn combo(seed: u64, rng: &Rng) -> Option<Draft> {
    let pieces = by_seed(&COMBO_PIECES, seed);
    let (left, is_mirrored) = (rng.pick(&[0, (WIDTH - WELL_WIDTH) / 2]), rng.below(2) == 0);
    let mut stack = Stack::new(SIZE);
    for x in (0..WIDTH).filter(|x| !(left..left + WELL_WIDTH).contains(x)) {
        sketch::fill_column(&mut stack, if is_mirrored { WIDTH - 1 - x } else { x }, 0, pieces as i8 + 2);
    }
    for (cell, _) in sketch::read(rng.pick(&RESIDUES), Cell::flat(left, 0), is_mirrored) {
        stack.fill(cell, None);
    }
    let (mut played, mut bag) = (stack.clone(), sketch::shuffled_bag(rng));
    let mut plan: Vec<Target> = Vec::new();
    for _ in 0..pieces {
        let (at, piece) = bag.iter().enumerate().find_map(|(at, &shape)| {
            let mut ways = sketch::on_the_floor(shape);
            rng.shuffle(&mut ways);
            let mut landings = ways.into_iter().map(|way| sketch::landing(played.field(), way));
            Some((at, landings.find(|piece| piece.low().y < 2 && sketch::lock(&mut played.clone(), piece) == 1)?))
        })?;
        bag.remove(at);
        sketch::lock(&mut played, &piece);
        plan.push(dropped(piece));
    }
    Some(Draft::new(Task::Combo, with_hold(&stack, &plan, bag.pop()?, rng), plan))
}

/// Garbage and pieces by chance, for the solver.
pub fn downstack(seed: u64, rng: &Rng) -> Draft {
    let (rows, pieces) = by_seed(&DIGS, seed);
    let mut setup = sketch::setup_of(&sketch::garbage(rows, rng));
    setup.queue = [sketch::shuffled_bag(rng), sketch::shuffled_bag(rng)].concat();
    setup.rules.goal = Goal::DigOut;
    setup.rules.piece_limit = Some(pieces);
    Draft::new(Task::Downstack, setup, Vec::new())
}
