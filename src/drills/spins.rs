//! Spins: a slot in a stack, from which up to two pieces are then taken for the player to put back.

use super::sketch::{self, WIDTH};
use super::{Draft, Task, dropped, spun};
use crate::base::named::Named;
use crate::rules::{Cell, Facing, Piece, Rng, Shape, Spin, Stack};

/// The slots, with the T where it ends up. It clears the lowest rows.
pub const SINGLES: &[&str] = &["##.. #TTT ##T#", "...T## ...TT# ###T##"];
pub const DOUBLES: &[&str] = &["##.. #TTT ##T#", "##.. ##.. #TTT ##T#"];
pub const TRIPLES: &[&str] = &["##... #.... #T### #TT## #T###"];
pub const MINIS: &[&str] = &["#T.. #TT. #T##", "##T. #TTT"];
const TWISTING_SHAPES: [Shape; 9] =
    [Shape::S, Shape::Z, Shape::J, Shape::L, Shape::S, Shape::Z, Shape::J, Shape::L, Shape::I];

const MOST_GARBAGE_ROWS: usize = 2;
/// How far the stack may rise over the rows that clear.
const MOST_RELIEF: i8 = 2;
/// One column in so many over a twist's slot has a roof.
const ROOF_ODDS: usize = 2;

/// The pieces to put back come from the seed alone, so that every number of them is as likely.
pub fn t_spin(slots: &[&str], spin: Spin, rows: u32, seed: u64, rng: &Rng) -> Option<Draft> {
    let slot = rng.pick(slots);
    let width = slot.split(' ').next()?.len() as i8;
    let floor = rng.below(MOST_GARBAGE_ROWS + 1) as i8;
    let (left, is_mirrored) = (rng.below((WIDTH - width + 1) as usize) as i8, rng.below(2) == 0);
    let mut stack = sketch::garbage(floor as usize, rng);
    let letters = sketch::read(slot, Cell::flat(left, floor), is_mirrored);
    for (x, relief) in (0..WIDTH).zip(sketch::skyline(MOST_RELIEF, rng)) {
        if !letters.iter().any(|(cell, _)| cell.x == x) {
            sketch::fill_column(&mut stack, x, floor, floor + rows as i8 + relief);
        }
    }
    for &(cell, _) in letters.iter().filter(|&&(_, letter)| letter == b'#') {
        stack.fill(cell, None);
    }
    let is_needed = |cell: Cell| cell.y < floor + rows as i8 || letters.contains(&(cell, b'#'));
    let piece = sketch::piece_drawn(&letters, b'T', Shape::T)?;
    unbuilt(Task::Spin(spin, rows), stack, piece, seed % 3, &is_needed, rng)
}

/// The rows of a piece are filled round it, and the stack above them is left to chance. Most such slots
/// cannot be entered, which the proof finds out.
pub fn twist(seed: u64, rng: &Rng) -> Option<Draft> {
    let shape = TWISTING_SHAPES[(seed % TWISTING_SHAPES.len() as u64) as usize];
    let floor = rng.below(MOST_GARBAGE_ROWS + 1) as i8;
    let piece = sketch::lying(shape, rng.pick(Facing::ALL));
    let piece = piece.moved(Cell::flat(rng.below((WIDTH - piece.high().x) as usize) as i8, floor));
    let rim = piece.high().y + 1;
    let mut stack = sketch::garbage(floor as usize, rng);
    for (x, relief) in (0..WIDTH).zip(sketch::skyline(MOST_RELIEF, rng)) {
        let is_open = piece.covers(Cell::flat(x, rim - 1)) && rng.below(ROOF_ODDS) != 0;
        sketch::fill_column(&mut stack, x, floor, if is_open { rim } else { rim + relief });
    }
    let stack = sketch::without(&stack, &piece);
    if stack.field().fits(&piece.moved(Cell::flat(0, 1))) {
        return None;
    }
    unbuilt(Task::Twist(shape, (rim - floor) as u32), stack, piece, seed % 2, &|cell| cell.y < rim, rng)
}

/// Takes `count` pieces off the stack, each with a cube that the spin needs.
fn unbuilt(
    task: Task,
    mut stack: Stack,
    spinner: Piece,
    count: u64,
    is_needed: &dyn Fn(Cell) -> bool,
    rng: &Rng,
) -> Option<Draft> {
    let mut plan = vec![spun(spinner)];
    for shape in sketch::shuffled_bag(rng) {
        let mut cuts = sketch::liftable(stack.field(), shape);
        cuts.retain(|cut| cut.low().y >= spinner.low().y && cut.cells().any(is_needed));
        if plan.len() as u64 <= count && shape != spinner.shape && !cuts.is_empty() {
            let cut = rng.pick(&cuts);
            stack = sketch::without(&stack, &cut);
            plan.insert(0, dropped(cut));
        }
    }
    let is_sound =
        plan.len() as u64 > count && stack.field().full_layers() == 0 && !sketch::has_a_floating_cube(&stack);
    let mut setup = sketch::setup_of(&stack);
    setup.rules.previews = 2;
    is_sound.then(|| Draft::new(task, setup, plan))
}
