//! A mistake from a player's own game, as a position to try again.

use super::{Draft, Task, dropped};
use crate::bot::{Appraisal, Mistake};
use crate::formats::setup_file::{SetupFile, written_without_seed};
use crate::rules::{Cell, Facing, Match, Mode, Placement, Setup, Spins, Stack};

/// One piece, the stack that it met, and where it was put.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Blunder {
    /// A set-up whose first piece starts where it was locked.
    pub position: String,
}

/// With nothing of `source` but its field's size and how its pieces turn and score.
fn bare_setup(source: &Setup, stack: &Stack) -> Setup {
    let mut setup = Setup::new(if source.mode == Mode::Classic { Mode::Classic } else { Mode::Custom }, 0);
    let rules = &mut setup.rules;
    (rules.size, rules.rotation, rules.pieces) = (source.rules.size, source.rules.rotation, source.rules.pieces);
    setup.cubes = stack.cubes().collect();
    setup
}

impl Blunder {
    /// One person plays it, in a plain flat field.
    pub fn can_come_from(game: &Setup) -> bool {
        let rules = &game.rules;
        // The judge knows nothing of cascades, of combos in a narrow well, or of what the player could not see.
        let is_plain = !rules.cascades && !rules.has_residue && !rules.is_invisible && rules.spins == Spins::T;
        game.roster.people == 1 && is_plain && !rules.is_a_puzzle()
    }

    /// `None` if it would make no fair puzzle.
    pub fn of(game: &Setup, mistake: &Mistake) -> Option<Blunder> {
        let (played, low) = (mistake.played, mistake.played.low());
        let mut setup = bare_setup(game, &mistake.stack);
        setup.queue = vec![played.shape];
        setup.piece = Some(Placement { facing: Some(played.facing), x: Some(low.x), y: Some(low.y), z: None });
        let blunder = Blunder { position: written_without_seed(&setup) };
        (mistake.is_clear() && blunder.draft(0).is_some()).then_some(blunder)
    }

    /// With the good place of this rank as its answer. The text is from a stored file, and may be anything.
    pub(super) fn draft(&self, rank: usize) -> Option<Draft> {
        let stored = SetupFile::parse(&self.position).ok()?.setup;
        let (&shape, Placement { facing, x, y, .. }) = (stored.queue.first()?, stored.piece?);
        if stored.rules.has_depth() || shape.is_solid() {
            return None;
        }
        let played = stored.rules.rotation.piece(shape, facing.unwrap_or(Facing::Spawn)).with_low(Cell::flat(x?, y?));
        let mut setup = bare_setup(&stored, &stored.stack());
        setup.rules.previews = 0;
        let play = Match::new(&Setup { queue: vec![shape], ..setup.clone() });
        play.game().piece()?;
        let appraisal = Appraisal::of(play.game());
        if appraisal.loss_of(&played).is_none() || appraisal.is_good(&played) {
            return None;
        }
        let best = *appraisal.good_places().get(rank)?;
        Some(Draft::new(Task::Mistake(played, best, appraisal), setup, vec![dropped(best)]))
    }
}
