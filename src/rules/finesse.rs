//! Finesse: presses spent beyond the fewest that reach a placement.

use super::{Cell, Field, Piece, Rotation, Turn, limits};
use crate::base::named::Named;

const POSES: usize = 4 * *limits::WIDTH.end() as usize;

/// The faults of a piece that took `presses` shifts and turns from `spawned` to `locked`.
/// A tuck or a spin, which no straight drop reaches, has none.
pub fn faults(field: &Field, rotation: Rotation, spawned: &Piece, locked: &Piece, presses: u32) -> u32 {
    if presses == 0 {
        return 0;
    }
    let top = field.stack_height() as i8;
    let open_above = locked.cells().all(|cell| (cell.y..top).all(|y| field.is_free(Cell { y, ..cell })));
    let fewest = open_above.then(|| fewest_presses(&Field::new(field.size()), rotation, spawned, locked));
    fewest.flatten().map_or(0, |fewest| presses.saturating_sub(fewest))
}

/// Breadth first over taps, slides to a wall and quarter turns, in an empty field.
fn fewest_presses(empty: &Field, rotation: Rotation, spawned: &Piece, locked: &Piece) -> Option<u32> {
    let pose = |piece: &Piece| piece.facing.index() * (POSES / 4) + piece.low().x as usize;
    // In mid-air, where only the walls kick.
    let float = |piece: Piece| piece.with_low(Cell { y: 8, ..piece.low() });
    let target = float(*locked);

    let mut queue = [(float(*spawned), 0); POSES];
    let mut seen = [false; POSES];
    seen[pose(spawned)] = true;
    let (mut next, mut queued) = (0, 1);
    while next < queued {
        let (piece, presses) = queue[next];
        next += 1;
        if piece.coincides(&target) {
            return Some(presses);
        }
        let shifts = [-1, 1].map(|x| Cell::flat(x, 0)).map(|step| [piece.moved(step), empty.slide(piece, step)]);
        let turns = [Turn::Clockwise, Turn::Anticlockwise].map(|turn| rotation.turn(empty, &piece, turn));
        for moved in shifts.into_iter().flatten().chain(turns.into_iter().flatten().map(|turned| turned.piece)) {
            if empty.fits(&moved) && !std::mem::replace(&mut seen[pose(&moved)], true) {
                queue[queued] = (float(moved), presses + 1);
                queued += 1;
            }
        }
    }
    None
}
