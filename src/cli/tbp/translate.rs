//! Between our games and the protocol's positions and moves.

use super::protocol::{COLUMNS, GARBAGE, Letter, Move, Position, ROWS, Randomizer, Spin};
use crate::base::named::Named;
use crate::bot::{Target, route};
use crate::rules::{Cell, Dealing, Game, PieceSet, Rotation, Shape};

/// The active piece, and then the previews.
pub fn queue_of(game: &Game) -> Vec<Shape> {
    let active = game.piece().map(|piece| piece.shape);
    active.into_iter().chain(game.previews()).collect()
}

pub fn position_of(game: &Game) -> Position {
    let queue = queue_of(game);
    Position {
        board: (0..ROWS).map(|y| row(game, y)).collect(),
        hold: game.held_shape().map(Named::name),
        randomizer: randomizer(game, &queue),
        queue: queue.into_iter().map(Named::name).collect(),
        combo: game.streaks().clears_in_a_row,
        back_to_back: game.streaks().last_clear_was_hard,
    }
}

fn row(game: &Game, y: i8) -> Vec<Option<Letter>> {
    let mark = |x: i8| {
        let paint = game.stack().cube(Cell::flat(x, y))?;
        Some(paint.map_or(GARBAGE, Named::name))
    };
    (0..COLUMNS).map(mark).collect()
}

/// What is left in the bag is known only if all that it has dealt is still in the queue.
fn randomizer(game: &Game, queue: &[Shape]) -> Randomizer {
    let bag = PieceSet::Standard.shapes();
    let dealt = game.stats().pieces as usize + usize::from(game.held_shape().is_some()) + queue.len();
    let dealt_from_this_bag = dealt % bag.len();
    if game.rules().dealing != Dealing::Bag || dealt_from_this_bag > queue.len() {
        return Randomizer::Unknown;
    }
    let gone = &queue[queue.len() - dealt_from_this_bag..];
    let left = bag.iter().filter(|shape| !gone.contains(shape));
    Randomizer::SevenBag { bag_state: left.map(|shape| shape.name()).collect() }
}

/// `None` unless some presses really get there.
pub fn target_of(Move { location, spin }: &Move, game: &Game) -> Option<Target> {
    let shape = Shape::from_name(&location.piece)?;
    // Any larger, and the piece's cells could overflow.
    let is_in_range = (0..ROWS).contains(&location.x) && (0..ROWS).contains(&location.y);
    if !PieceSet::Standard.shapes().contains(&shape) || !is_in_range {
        return None;
    }
    let piece = Rotation::about_centre(shape, location.orientation.facing(), Cell::flat(location.x, location.y));
    if !game.field().supports(&piece) {
        return None;
    }
    let with_that_piece = if game.piece()?.shape == shape { game.clone() } else { game.after_hold() };
    let as_asked = Target { piece, spin: shape == Shape::T && *spin != Spin::None };
    let without_spin = Target { piece, spin: false };
    [as_asked, without_spin].into_iter().find(|target| route(&with_that_piece, target, false, |_| true).is_some())
}
