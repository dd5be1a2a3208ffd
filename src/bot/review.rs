//! After a game: the placements that gave away the most, and what was better.

use super::appraisal::{Appraisal, LEAST_LOSS};
use super::search::{Search, search_for};
use crate::rules::{Cell, Event, Game, Match, Millis, Piece, Script, Setup, Spin, Stack};

const MISTAKES_SHOWN: usize = 3;
/// Twice what is a matter of taste.
const LEAST_CLEAR_LOSS: i32 = 2 * LEAST_LOSS;
/// A roof built this few pieces before a T-spin was meant.
const SPIN_SET_UP_PIECES: u32 = 6;
/// Quiet stretches of a replay are cheap, but not free.
const STRIDES_A_SLICE: usize = 400;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The time and the script's next step as the piece arrived.
    pub at: (Millis, usize),
    /// How many had locked before it.
    pub piece_number: u32,
    /// As the piece found it.
    pub stack: Stack,
    pub played: Piece,
    pub better: Piece,
    loss: i32,
}

impl Mistake {
    /// Nobody could take it for a matter of style.
    pub fn is_clear(&self) -> bool {
        self.loss >= LEAST_CLEAR_LOSS
    }

    fn is_a_roof_for(&self, piece: &Piece) -> bool {
        let is_tucked = |cell: Cell| self.stack.field().is_free(cell) && self.played.covers(cell - Cell::DOWN);
        piece.cells().all(|cell| !self.played.covers(cell)) && piece.cells().any(is_tucked)
    }

    /// Of two that lose as much, the later is the worse.
    fn is_worse_than(&self, other: &Mistake) -> bool {
        (self.loss, self.at) > (other.loss, other.at)
    }
}

/// The game as its active piece arrived, and when that was.
struct Arrival {
    game: Game,
    at: (Millis, usize),
}

pub struct Review {
    play: Match,
    next_step: usize,
    search: Box<dyn Search>,
    arrival: Option<Arrival>,
    mistakes: Vec<Mistake>,
    is_done: bool,
}

impl Review {
    /// `None` unless the first player keeps to one flat field.
    pub fn new(setup: &Setup) -> Option<Review> {
        if setup.rules.has_depth() || setup.rules.is_unfold() || setup.rules.is_triad() {
            return None;
        }
        Some(Review {
            play: Match::new(setup),
            next_step: 0,
            search: search_for(&setup.rules),
            arrival: None,
            mistakes: Vec::new(),
            is_done: false,
        })
    }

    /// The worst, in the order that they were made; none until the whole game has been seen.
    pub fn worst(&self) -> &[Mistake] {
        if self.is_done { &self.mistakes } else { &[] }
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// One slice.
    pub fn advance(&mut self, script: &Script) {
        for _ in 0..STRIDES_A_SLICE {
            if self.is_done {
                return;
            }
            let events: Vec<(usize, Event)> = self.play.drain_events().collect();
            for (game, event) in events {
                if game == 0 {
                    self.note(event);
                }
            }
            if !self.play.follow_once(&script.steps, &mut self.next_step, script.end_ms) {
                self.keep_the_worst(u32::MAX);
                self.is_done = true;
            }
        }
    }

    /// Of those before that piece. Any later may yet turn out to have been meant.
    fn keep_the_worst(&mut self, before_piece: u32) {
        loop {
            let settled = self.mistakes.iter().take_while(|mistake| mistake.piece_number < before_piece).count();
            if settled <= MISTAKES_SHOWN {
                return;
            }
            let is_milder = |one: usize, other: usize| self.mistakes[other].is_worse_than(&self.mistakes[one]);
            let mildest = (1..settled).fold(0, |mildest, at| if is_milder(at, mildest) { at } else { mildest });
            self.mistakes.remove(mildest);
        }
    }

    fn note(&mut self, event: Event) {
        match event {
            Event::Spawned | Event::Undone => {
                let at = (self.play.now_ms(), self.next_step);
                self.arrival = Some(Arrival { game: self.play.game().clone(), at });
            }
            Event::Locked(played) => {
                let pieces = self.play.stats().pieces;
                // A roof that the very next piece is tucked under was meant too.
                self.mistakes.pop_if(|last| last.piece_number + 2 == pieces && last.is_a_roof_for(&played));
                if let Some(mistake) = self.mistake_in(played) {
                    self.mistakes.push(mistake);
                }
                self.keep_the_worst(pieces.saturating_sub(SPIN_SET_UP_PIECES));
            }
            Event::Scored(award) if award.spin != Spin::None && award.rows > 0 => {
                let pieces = self.play.stats().pieces;
                self.mistakes.retain(|mistake| mistake.piece_number + SPIN_SET_UP_PIECES < pieces);
            }
            _ => {}
        }
    }

    fn mistake_in(&mut self, played: Piece) -> Option<Mistake> {
        let Arrival { game, at } = self.arrival.take()?;
        let appraisal = Appraisal::with(self.search.as_mut(), &game);
        let loss = appraisal.loss_of(&played).filter(|&loss| loss >= LEAST_LOSS)?;
        let better = *appraisal.good_places().first()?;
        Some(Mistake { at, piece_number: game.stats().pieces, stack: game.stack().clone(), played, better, loss })
    }
}
