//! What the rounds of a match hand on, so that its result covers them all.

use super::duel_log::DuelLog;
use crate::save::{Profile, SavedGame};

#[derive(Clone, Default)]
pub struct Rounds {
    pub(super) log: DuelLog,
    /// The coach was on as the last of them ended.
    pub has_coach: bool,
    /// It was on in any of them.
    pub was_coached: bool,
}

impl Rounds {
    /// Of a match that is taken up after `count` rounds. Each round is a saved game.
    pub fn before(round: &SavedGame, count: u8, profile: &mut Profile) -> Rounds {
        let is_a_round = |game: &&SavedGame| game.mode == round.mode && !game.is_open();
        let older = profile.records().games().skip_while(|game| game.id != round.id).filter(is_a_round);
        let ids: Vec<u64> = older.take(count.into()).map(|game| game.id).collect();
        let mut rounds = Rounds::default();
        for id in ids.into_iter().rev() {
            let Ok(loaded) = profile.load_game(id) else { continue };
            let play = loaded.replay.play(|play, _, event| rounds.log.note(play, event));
            rounds.log.end_round(&play);
            rounds.was_coached |= loaded.game.coached;
        }
        rounds
    }
}
