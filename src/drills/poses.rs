//! One piece, and the fewest presses: finesse in a flat field, and turns in a pit.

use super::sketch::{self, SIZE, WIDTH};
use super::{Draft, Task, dropped};
use crate::rules::{Action, Cell, Field, Mode, Piece, PieceSet, Rng, Setup, Size, Stack};

/// Of the ground that a piece is to be put on.
const MOST_RELIEF: i8 = 2;
const PIT: Size = Size { width: 4, depth: 4, height: 6 };
/// The seed chooses among these. No pose takes more than three.
const TURNS: [u32; 5] = [1, 2, 2, 3, 2];

/// The ground is shaped to fit the piece.
pub fn finesse(rng: &Rng) -> Option<Draft> {
    let piece = rng.pick(&sketch::on_the_floor(rng.pick(PieceSet::Standard.shapes())));
    let mut stack = Stack::new(SIZE);
    for (x, relief) in (0..WIDTH).zip(sketch::skyline(MOST_RELIEF, rng)) {
        let underside = piece.cells().filter(|cell| cell.x == x).map(|cell| cell.y).min();
        sketch::fill_column(&mut stack, x, 0, underside.unwrap_or(relief));
    }
    let mut setup = sketch::setup_of(&stack);
    setup.rules.previews = 0;
    setup.marks = piece.cells().collect();
    let needs_no_press = sketch::landing(stack.field(), setup.rules.entered(piece.shape)).coincides(&piece);
    (!needs_no_press).then(|| Draft::new(Task::Finesse(piece), setup, vec![dropped(piece)]))
}

/// The place is straight under where the turns leave the piece, so it need not be moved.
pub fn turns(seed: u64, rng: &Rng) -> Option<Draft> {
    let mut setup = Setup::new(Mode::Pit, 0);
    setup.rules.size = PIT;
    setup.rules.pieces = PieceSet::Basic;
    setup.rules.previews = 0;
    let (field, turns) = (Field::new(PIT), TURNS[(seed % TURNS.len() as u64) as usize]);

    // Breadth first, so that each pose is found by its fewest turns.
    let mut poses: Vec<(Piece, u32)> = vec![(setup.rules.entered(rng.pick(PieceSet::Basic.shapes())), 0)];
    let mut next = 0;
    while let Some(&(piece, count)) = poses.get(next) {
        for (axis, turn) in Action::PIT_TURNS.into_iter().filter_map(Action::turn) {
            let turned = setup.rules.turn(&field, &piece, axis, turn).ok()?.piece;
            if !poses.iter().any(|(known, _)| lies_alike(known, &turned)) {
                poses.push((turned, count + 1));
            }
        }
        next += 1;
    }
    poses.retain(|&(_, count)| count == turns);
    let piece = field.slide(poses.get(rng.below(poses.len().max(1)))?.0, Cell::DOWN);
    Some(Draft::new(Task::Pose(piece, turns), setup, vec![dropped(piece)]))
}

pub fn lies_alike(one: &Piece, other: &Piece) -> bool {
    one.with_low(other.low()).coincides(other)
}
