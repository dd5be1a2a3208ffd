//! After a game: the placements that gave away the most, and what was better.

use super::planner::survival;
use super::search::Effort;
use super::{SearchPlanner, Skill};
use crate::rules::{Event, Game, Match, Millis, Piece, Script, Setup, Spin};

const WORST: usize = 3;
/// Less than this is a matter of taste. A new hole costs several times as much.
const LEAST_LOSS: i32 = 300;
/// A roof built this few pieces before a T-spin was meant.
const SPIN_SET_UP_PIECES: u32 = 6;
/// Quiet stretches of a replay are cheap, but not free.
const STRIDES_A_SLICE: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The time and the script's next step as the piece arrived.
    pub at: (Millis, usize),
    /// How many had locked before it.
    pub piece_number: u32,
    pub better: Piece,
    loss: i32,
}

pub struct Review {
    play: Match,
    next_step: usize,
    thinker: SearchPlanner,
    /// The game as its active piece arrived, and when that was.
    arrival: Option<(Game, (Millis, usize))>,
    mistakes: Vec<Mistake>,
    is_done: bool,
}

impl Review {
    /// `None` unless the game is on one flat field, or is a duel.
    pub fn new(setup: &Setup) -> Option<Review> {
        let thinker = SearchPlanner::new(&setup.rules, Skill::STEADY);
        let review = Review {
            play: Match::new(setup),
            next_step: 0,
            thinker,
            arrival: None,
            mistakes: Vec::new(),
            is_done: false,
        };
        Some(review).filter(|_| !setup.rules.is_pit() && !setup.rules.is_triad())
    }

    /// The worst, in the order that they were made; none until the whole game has been seen.
    pub fn worst(&self) -> &[Mistake] {
        if self.is_done { &self.mistakes } else { &[] }
    }

    /// One slice.
    pub fn advance(&mut self, script: &Script) {
        for _ in 0..STRIDES_A_SLICE {
            if self.is_done {
                return;
            }
            let events: Vec<(usize, Event)> = self.play.drain_events().collect();
            events.into_iter().filter(|&(game, _)| game == 0).for_each(|(_, event)| self.note(event));
            if !self.play.follow_once(&script.steps, &mut self.next_step, script.end_ms) {
                let all = std::mem::take(&mut self.mistakes);
                let worse_than = |own: &Mistake| {
                    all.iter().filter(|other| (other.loss, other.at) > (own.loss, own.at)).take(WORST).count()
                };
                (self.mistakes, self.is_done) =
                    (all.iter().copied().filter(|own| worse_than(own) < WORST).take(WORST).collect(), true);
            }
        }
    }

    fn note(&mut self, event: Event) {
        let pieces = self.play.stats().pieces;
        match event {
            Event::Spawned | Event::Undone => {
                self.arrival = Some((self.play.game().clone(), (self.play.now_ms(), self.next_step)))
            }
            Event::Locked(played) => {
                let mistake = self.judge(played);
                self.mistakes.extend(mistake);
            }
            Event::Scored(award) if award.spin != Spin::None && award.rows > 0 => {
                self.mistakes.retain(|mistake| mistake.piece_number + SPIN_SET_UP_PIECES < pieces)
            }
            _ => {}
        }
    }

    fn judge(&mut self, played: Piece) -> Option<Mistake> {
        let (game, at) = self.arrival.take()?;
        self.thinker.search.begin(&game, Effort { style: survival(game.rules()), width: 1, depth: 1, holds: false });
        let moves = self.thinker.search.first_moves();
        let own = moves.iter().find(|choice| choice.target.piece.coincides(&played))?;
        let best = moves.iter().max_by_key(|choice| choice.worth)?;
        let mistake =
            Mistake { at, piece_number: game.stats().pieces, better: best.target.piece, loss: best.worth - own.worth };
        Some(mistake).filter(|mistake| mistake.loss >= LEAST_LOSS)
    }
}
