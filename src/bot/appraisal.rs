//! How each place for one piece compares with the best.
//!
//! A place is given the benefit of the doubt. It is looked at as a survivor would and, where attacks
//! count, as an attacker would, who leaves wells and roofs on purpose. The kinder of the two stands.

use super::eval::{Style, survival};
use super::search::{Effort, Search, search_for};
use crate::rules::{Game, Piece};

/// A loss of less than this is a matter of taste. A new hole costs about three times as much.
pub const LEAST_LOSS: i32 = 300;
/// Brings the attacker's weights to about the survivor's size.
const ATTACK_SCALE: i32 = 3;

struct Place {
    piece: Piece,
    /// By the kinder view, and by both together.
    loss: i32,
    total_loss: i32,
}

pub struct Appraisal {
    places: Vec<Place>,
}

impl Appraisal {
    /// For the active piece, in a flat field.
    pub fn of(game: &Game) -> Appraisal {
        Appraisal::with(search_for(game.rules()).as_mut(), game)
    }

    pub(super) fn with(search: &mut dyn Search, game: &Game) -> Appraisal {
        let mut appraisal = Appraisal { places: Vec::new() };
        appraisal.add_view(search, game, Style::Survive(survival::weights_for(game.rules().size)), 1);
        if game.rules().has_spins() {
            appraisal.add_view(search, game, Style::Attack { spins: true }, ATTACK_SCALE);
        }
        appraisal
    }

    fn add_view(&mut self, search: &mut dyn Search, game: &Game, style: Style, scale: i32) {
        search.begin(game, Effort::least(style));
        let choices = search.first_moves();
        let best = choices.iter().map(|choice| choice.worth).max().unwrap_or(0);
        for choice in choices {
            let (piece, loss) = (choice.target.piece, (best - choice.worth) * scale);
            match self.places.iter_mut().find(|place| place.piece.coincides(&piece)) {
                Some(place) => {
                    *place = Place { piece, loss: place.loss.min(loss), total_loss: place.total_loss + loss }
                }
                None => self.places.push(Place { piece, loss, total_loss: loss }),
            }
        }
    }

    /// `None` for a place that the search does not reach.
    pub fn loss_of(&self, piece: &Piece) -> Option<i32> {
        self.places.iter().find(|place| place.piece.coincides(piece)).map(|place| place.loss)
    }

    pub fn is_good(&self, piece: &Piece) -> bool {
        self.loss_of(piece).is_some_and(|loss| loss < LEAST_LOSS)
    }

    /// The good places, with the one that both views like best first.
    pub fn good_places(&self) -> Vec<Piece> {
        let good = || self.places.iter().filter(|place| place.loss < LEAST_LOSS);
        let mut pieces: Vec<Piece> = Vec::new();
        pieces.extend(good().min_by_key(|place| place.total_loss).map(|place| place.piece));
        for place in good() {
            if !pieces.contains(&place.piece) {
                pieces.push(place.piece);
            }
        }
        pieces
    }
}
