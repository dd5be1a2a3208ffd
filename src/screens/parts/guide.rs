//! A solution as advice: where it puts each piece, for as long as the player keeps to it.

use crate::bot::{Plan, Planner, Target};
use crate::formats::Replay;
use crate::rules::{Event, Field, Game, Spin};

#[derive(Clone)]
struct Step {
    /// The field that it was played in.
    field: Field,
    pieces_before: u32,
    target: Target,
}

#[derive(Clone)]
pub struct Guide {
    steps: Vec<Step>,
}

impl Guide {
    pub fn of(solution: &Replay) -> Guide {
        let mut steps: Vec<Step> = Vec::new();
        // Each game's field, and its count of pieces, as its piece came.
        let mut starts: Vec<Option<(Field, u32)>> = Vec::new();
        solution.play(|play, _, (index, event)| {
            let game = &play.games()[index];
            starts.resize(play.games().len(), None);
            match (event, starts[index], steps.last_mut()) {
                (Event::Spawned, ..) => starts[index] = Some((*game.field(), game.stats().pieces)),
                (Event::Locked(piece), Some((field, pieces_before)), _) => {
                    steps.push(Step { field, pieces_before, target: Target { piece, spin: false } });
                }
                (Event::Scored(award), _, Some(step)) => step.target.spin = award.spin != Spin::None,
                _ => {}
            }
        });
        Guide { steps }
    }

    pub fn first(mut self, pieces: u32) -> Guide {
        self.steps.truncate(pieces as usize);
        self
    }

    /// For a game in which this many pieces locked before the solution began.
    pub fn after(mut self, pieces: u32) -> Guide {
        for step in &mut self.steps {
            step.pieces_before += pieces;
        }
        self
    }

    /// Where the next piece goes, and how many are left with it. `None` once the game has left the solution.
    pub fn next_in(&self, game: &Game) -> Option<(Target, usize)> {
        let is_now = |step: &Step| step.pieces_before == game.stats().pieces && step.field == *game.field();
        let at = self.steps.iter().position(is_now)?;
        Some((self.steps[at].target, self.steps.len() - at))
    }

    pub fn half(self) -> Guide {
        let pieces = self.steps.len().div_ceil(2);
        self.first(pieces as u32)
    }
}

impl Planner for Guide {
    fn begin(&mut self, _: &Game) {}

    fn think(&mut self, game: &Game) -> Plan {
        self.next_in(game).map_or(Plan::Pending, |(target, _)| Plan::Place(target))
    }
}
