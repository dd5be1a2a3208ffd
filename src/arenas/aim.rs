//! Point to place: the ways in which the piece can lie on a cell that the player points at, and the
//! ordinary inputs that put it there.

use macroquad::math::Vec2;

use crate::bot::{Press, Target, landings, route};
use crate::rules::{Action, Cell, Event, Field, Game, Input, Match, Piece};

/// A place must have been in view for this long before a click takes it, and Drop rests for as long
/// after a placement. So the second half of a double click never costs a piece.
const SETTLING_SECONDS: f32 = 0.35;
/// From this many layers above the stack a piece can reach all that it can from any higher.
const CLEAR_SKY: i8 = 5;
const WHEEL_REST_SECONDS: f32 = 0.09;

/// What makes a good fit. Each outweighs those after it, or nearly.
const FOR_A_MARKED_GAP: i32 = 2000;
const FOR_A_COVERED_HOLE: i32 = -400;
const FOR_A_FULL_LAYER: i32 = 150;
const FOR_A_LAYER_HIGHER: i32 = -20;
const FOR_A_TOUCHING_SIDE: i32 = 4;
const FOR_A_STEP_AWAY: i32 = -3;
const SIDES: [Cell; 4] = [Cell::flat(-1, 0), Cell::flat(1, 0), Cell { x: 0, y: 0, z: -1 }, Cell { x: 0, y: 0, z: 1 }];

#[derive(Default)]
pub struct Aim {
    cell: Option<Cell>,
    /// The best fit first.
    ways: Vec<Piece>,
    chosen: usize,
    /// The player has stepped to the chosen way, so a pointer that moves on keeps to it if it can.
    is_picked: bool,
    /// All the places that a piece can reach from where it is in a field.
    reach: Option<(Piece, Field, Vec<Piece>)>,
    seconds_shown: f32,
    rest_seconds: f32,
    /// Pointing is the last thing that the player has steered by.
    is_in_use: bool,
    /// Where in the window the mouse is, while it aims.
    pub mouse: Option<Vec2>,
    /// A touchpad sends a flood of small wheel events.
    wheel_rest_seconds: f32,
    pub pieces_placed: u32,
    /// The player is to make the turns.
    pub is_off: bool,
}

impl Aim {
    pub fn target(&self) -> Option<Piece> {
        self.ways.get(self.chosen).copied()
    }

    /// Which way is shown, from 1, and of how many.
    pub fn count(&self) -> (usize, usize) {
        (self.chosen + 1, self.ways.len())
    }

    pub fn is_in_use(&self) -> bool {
        self.is_in_use
    }

    pub fn has_settled(&self) -> bool {
        self.target().is_some() && self.seconds_shown >= SETTLING_SECONDS
    }

    pub(super) fn is_resting(&self) -> bool {
        self.rest_seconds > 0.0
    }

    pub fn point_at(&mut self, cell: Cell, game: &Game) {
        if self.is_off {
            return;
        }
        self.is_in_use = true;
        if self.cell != Some(cell) {
            self.cell = Some(cell);
            self.find_ways(game);
        }
    }

    /// Round the ways, forwards or back.
    pub fn step(&mut self, by: i32) {
        if !self.ways.is_empty() {
            self.chosen = (self.chosen as i32 + by).rem_euclid(self.ways.len() as i32) as usize;
            self.is_picked = true;
        }
    }

    pub fn turn_wheel(&mut self, turn: f32) {
        if turn != 0.0 && self.wheel_rest_seconds <= 0.0 {
            self.wheel_rest_seconds = WHEEL_REST_SECONDS;
            self.step(turn.signum() as i32);
        }
    }

    /// The pointer is on nothing.
    pub fn clear(&mut self) {
        self.cell = None;
        self.ways.clear();
        self.is_picked = false;
        self.seconds_shown = 0.0;
    }

    /// The player steers by other means.
    pub fn put_away(&mut self) {
        self.clear();
        self.is_in_use = false;
        self.mouse = None;
    }

    pub(super) fn note_placement(&mut self) {
        self.clear();
        self.rest_seconds = SETTLING_SECONDS;
        self.pieces_placed += 1;
    }

    pub(super) fn advance(&mut self, seconds: f32, game: &Game) {
        self.rest_seconds -= seconds;
        self.wheel_rest_seconds -= seconds;
        let (Some(_), Some((piece, field, _))) = (self.cell, &self.reach) else { return };
        self.seconds_shown += seconds;
        match starting_place(game) {
            Some(now) if now.shape != piece.shape || field != game.field() => self.clear(),
            // As it falls, some places pass out of its reach.
            Some(now) if now != *piece => {
                let before = self.target();
                self.find_ways(game);
                if self.target().zip(before).is_none_or(|(now, before)| !now.coincides(&before)) {
                    self.seconds_shown = 0.0;
                }
            }
            Some(_) => {}
            None => self.clear(),
        }
    }

    fn find_ways(&mut self, game: &Game) {
        let (Some(cell), Some(piece)) = (self.cell, starting_place(game)) else { return self.clear() };
        let picked = self.target().filter(|_| self.is_picked);
        self.reach.take_if(|(from, field, _)| *from != piece || field != game.field());
        let (.., places) = self.reach.get_or_insert_with(|| (piece, *game.field(), landings(game, piece)));
        self.ways = ways_at(cell, places, game);

        let mut kept = None;
        if let Some(picked) = picked {
            let lies_alike = |way: &Piece| way.with_low(picked.low()).coincides(&picked);
            kept = self.ways.iter().position(|way| way.coincides(&picked)).or(self.ways.iter().position(lies_alike));
        }
        self.chosen = kept.unwrap_or(0);
        self.is_picked = kept.is_some();
    }
}

/// The piece, lowered through the empty sky. That shortens the search, and spares a new one for each layer that it falls.
fn starting_place(game: &Game) -> Option<Piece> {
    let piece = game.piece()?;
    let low = piece.low();
    Some(piece.with_low(Cell { y: low.y.min(game.field().stack_height() as i8 + CLEAR_SKY), ..low }))
}

/// Those that fill the cell, or if it is too tight for any, those that lie over it.
fn ways_at(cell: Cell, places: &[Piece], game: &Game) -> Vec<Piece> {
    let can_be_filled = places.iter().any(|place| place.covers(cell));
    let counts = |own: Cell| own.x == cell.x && own.z == cell.z && (own.y == cell.y || !can_be_filled);
    let mut ways: Vec<Piece> = Vec::new();
    let mut fits: Vec<i32> = Vec::new();
    for place in places.iter().filter(|place| place.cells().any(counts)) {
        let fit = fit_of(place, cell, game);
        let rank = fits.partition_point(|&other| other >= fit);
        fits.insert(rank, fit);
        ways.insert(rank, *place);
    }
    ways
}

fn fit_of(piece: &Piece, pointed: Cell, game: &Game) -> i32 {
    let field = game.field();
    let is_left_empty = |cell: Cell| field.is_free(cell) && !piece.covers(cell);
    let mut fit = 0;
    for cell in piece.cells() {
        let away = cell - pointed;
        fit += FOR_A_MARKED_GAP * i32::from(game.stack().is_marked(cell));
        fit += FOR_A_COVERED_HOLE * i32::from(is_left_empty(cell + Cell::DOWN));
        fit += FOR_A_LAYER_HIGHER * i32::from(cell.y);
        fit += FOR_A_TOUCHING_SIDE * SIDES.iter().filter(|&&side| !field.is_free(cell + side)).count() as i32;
        fit += FOR_A_STEP_AWAY * i32::from(away.x.abs() + away.z.abs());
    }
    fit + FOR_A_FULL_LAYER * field.rows_filled_by(piece) as i32
}

/// The taps that lock the first player's piece at `target`. They are rehearsed on a copy of the match,
/// and there are none if it would lock anywhere else, or not at all.
pub(super) fn taps_to_place(play: &Match, target: Piece) -> Option<Vec<Action>> {
    let presses = route(play.game(), &Target { piece: target, spin: false }, false, |_| true)?;
    let mut rehearsal = play.clone();
    rehearsal.drain_events().for_each(drop);
    let mut taps: Vec<Action> = Vec::new();
    // A piece that has been dropped in a pit can still slide, until a second drop.
    for press in presses.into_iter().chain([Press::Tap(Action::Drop)]) {
        let (action, times) = match press {
            Press::Tap(action) => (action, 1),
            Press::Held(_) => {
                let piece = rehearsal.game().piece()?;
                (Action::Down, piece.low().y - play.game().field().slide(piece, Cell::DOWN).low().y)
            }
        };
        for _ in 0..times {
            taps.push(action);
            for input in [Input::release(action), Input::press(action), Input::release(action)] {
                rehearsal.input(input);
            }
            for (_, event) in rehearsal.drain_events() {
                if let Event::Locked(piece) = event {
                    return piece.coincides(&target).then_some(taps);
                }
            }
        }
    }
    None
}
