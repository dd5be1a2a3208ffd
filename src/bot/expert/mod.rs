//! The planner of the top levels of Versus. It knows only the usual field and pieces, which lets it
//! look at many more positions than `search`, and judges them by weights that it learnt in self-play.

mod beam;
mod columns;
mod features;
mod moves;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tuning;
mod weights;

use beam::{Beam, Node, Queue};
use columns::{Columns, HEIGHT, WIDTH};
pub use weights::Temper;

use super::movegen::Start;
use super::{Plan, Planner, SearchPlanner, Skill};
use crate::base::named::Named;
use crate::rules::{Dealing, Game, PieceSet, Rotation, Ruleset, Size, Spawn, Speed};

const PLACEMENTS_A_SLICE: i32 = 3000;
/// A piece that falls any faster would be past its place before the thinking was done.
const LEAST_MS_A_ROW: u32 = 250;
/// More waiting garbage than this is no worse.
const MOST_INCOMING_ROWS: u32 = HEIGHT as u32;
/// A set-up can begin with a higher stack, which the columns have no room to build on.
const HIGHEST_STACK: u8 = 24;

pub struct ExpertPlanner {
    beam: Beam,
    /// Plays the pieces that the beam cannot.
    stand_in: SearchPlanner,
    is_standing_in: bool,
}

impl ExpertPlanner {
    /// `None` under rules that it does not know.
    pub fn new(rules: &Ruleset, width: usize, temper: Temper) -> Option<ExpertPlanner> {
        let knows_them = rules.size == Size::flat(WIDTH as u8, HEIGHT as u8)
            && matches!(rules.rotation, Rotation::Srs | Rotation::SrsPlus)
            && rules.spawn == Spawn::Above
            && rules.has_spins()
            && rules.hold
            && rules.previews > 0
            && !rules.cascades
            && rules.keeps_its_size();
        knows_them.then(|| ExpertPlanner {
            beam: Beam::new(rules, width, temper),
            stand_in: SearchPlanner::new(rules, Skill::USUAL),
            is_standing_in: false,
        })
    }

    /// Returns false if the position is not one for the beam.
    fn begin_beam(&mut self, game: &Game) -> bool {
        let Some(piece) = game.piece() else { return false };
        let mut queue = Queue { known: vec![piece.shape], bag: Vec::new() };
        queue.known.extend(game.previews());
        let is_slow = matches!(game.speed(), Speed::Finite { rows, per_ms } if rows <= per_ms / LEAST_MS_A_ROW);
        let is_usual = |shape| PieceSet::Standard.shapes().contains(&shape);
        let are_usual = queue.known.iter().copied().chain(game.held_shape()).all(is_usual);
        if !is_slow || !are_usual || game.field().stack_height() > HIGHEST_STACK {
            return false;
        }
        // A player who counts the bag knows as much.
        let rules = game.rules();
        let is_past_a_set_queue = game.known_queue().count() == usize::from(rules.previews);
        if rules.dealing == Dealing::Bag && rules.pieces == PieceSet::Standard && is_past_a_set_queue {
            queue.bag.extend(game.left_in_bag());
        }
        if queue.bag.len() == 1 {
            queue.known.append(&mut queue.bag);
        }
        let root = Node {
            board: Columns::of(game.field()),
            spare: game.held_shape().unwrap_or_else(|| queue.known.remove(0)),
            streaks: game.streaks(),
            incoming: game.waiting_garbage().min(MOST_INCOMING_ROWS) as u8,
            risen: 0,
            first: 0,
            earned: 0,
            worth: 0,
        };
        let start = Start { pose: self.beam.movers[piece.shape.index()].poses.index_of(&piece), low: piece.low() };
        self.beam.begin(&root, queue, Some((piece.shape, start)), !game.hold_spent());
        !self.beam.nodes.is_empty()
    }
}

impl Planner for ExpertPlanner {
    fn begin(&mut self, game: &Game) {
        self.is_standing_in = !self.begin_beam(game);
        if self.is_standing_in {
            self.stand_in.begin(game);
        }
    }

    fn think(&mut self, game: &Game) -> Plan {
        if self.is_standing_in {
            return self.stand_in.think(game);
        }
        if !self.beam.think(PLACEMENTS_A_SLICE) {
            return Plan::Pending;
        }
        Plan::Place(self.beam.first_moves[usize::from(self.beam.nodes[0].first)])
    }
}
