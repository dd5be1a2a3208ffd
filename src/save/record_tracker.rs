//! Follows one game for the records: its pace, its place, and when to save it.

use super::autosave::Autosave;
use super::{Leaderboard, LoadedGame, Pace, Profile, Ranking, Record, Records};
use crate::formats::Moment;
use crate::rules::{Ending, Event, Match, Millis};
use crate::session::Session;

const SAVE_EVERY_MS: Millis = 3000;

/// How a game is ranked, and how it stands against the player's best.
#[derive(Clone)]
pub struct Standing {
    pub ranking: Ranking,
    /// The best of the player's other games.
    pub best: Option<Record>,
    pub is_new_best: bool,
    /// On its leaderboard, from 1.
    pub place: Option<usize>,
}

impl Standing {
    /// A game that is only watched, beside the player's best on this leaderboard.
    pub fn of_replay(records: &Records, board: &Leaderboard, session: &Session) -> Standing {
        let ranking = Ranking::of(session.setup().mode, session.setup().rules.goal);
        Standing { ranking, best: records.board(&board.name).first().cloned(), is_new_best: false, place: None }
    }

    pub fn has_result(&self, play: &Match) -> bool {
        has_result(self.ranking, play)
    }
}

/// Drops alone earn points and levels, but are no result.
fn has_result(ranking: Ranking, play: &Match) -> bool {
    match ranking {
        Ranking::Score | Ranking::LevelThenTime => play.stats().lines > 0,
        Ranking::Time => play.ending() == Some(Ending::Goal),
    }
}

pub struct RecordTracker {
    autosave: Autosave,
    ranking: Ranking,
    pub pace: Pace,
    coached: bool,
    /// The player has ended it, or the rules have.
    closed: bool,
    /// When this sitting began, in seconds since 1970, and the time now.
    began: u64,
    now: u64,
}

impl RecordTracker {
    pub fn new(
        session: &Session,
        board: Option<Leaderboard>,
        practice_from: Option<Moment>,
        unix_ms: u64,
    ) -> RecordTracker {
        RecordTracker {
            autosave: Autosave::new(session, board, practice_from),
            ranking: Ranking::of(session.setup().mode, session.setup().rules.goal),
            pace: Pace::default(),
            coached: false,
            closed: false,
            began: unix_ms / 1000,
            now: unix_ms / 1000,
        }
    }

    /// `session` stands at the end of the loaded replay, whose events have been noted.
    pub fn continue_from(&mut self, loaded: LoadedGame, session: &Session) {
        self.coached = loaded.game.coached;
        self.autosave = Autosave::continuing(loaded, session);
    }

    pub fn note(&mut self, play: &Match, event: &Event) {
        if matches!(event, Event::Locked(_) | Event::Undone) {
            self.pace.note(play.stats().time_ms, self.ranking.progress(play));
        }
    }

    /// `None` for a game that sets no record, or no further one.
    fn board(&self) -> Option<&Leaderboard> {
        self.autosave.game().board.as_ref().filter(|_| !self.coached)
    }

    /// Against the records as they are now, whichever window set them.
    pub fn standing(&self, records: &Records, play: &Match) -> Standing {
        let game = self.autosave.game();
        let places: &[Record] = game.board.as_ref().map_or(&[], |board| records.board(&board.name));
        let merit = self.ranking.merit(&play.stats());
        let is_beaten = |record: &Record| match self.ranking.merit(&record.stats) {
            theirs if record.first_id == game.first_id => merit >= theirs,
            theirs => merit > theirs,
        };
        let is_this_result =
            |record: &Record| record.first_id == game.first_id && self.ranking.merit(&record.stats) == merit;
        Standing {
            ranking: self.ranking,
            best: places.iter().find(|record| record.first_id != game.first_id || !is_beaten(record)).cloned(),
            is_new_best: self.board().is_some() && has_result(self.ranking, play) && places.iter().all(is_beaten),
            place: places.iter().position(is_this_result).map(|index| index + 1),
        }
    }

    /// Called every frame. Saves every few seconds, and at once at the first piece and the first line.
    pub fn keep_up(&mut self, profile: &mut Profile, session: &Session, unix_ms: u64) {
        self.now = unix_ms / 1000;
        let (stats, saved) = (session.play().stats(), self.autosave.game().stats);
        let saved_at = self.autosave.saved_at();
        let is_due = session.play().now_ms() >= saved_at.unwrap_or_default().at_ms + SAVE_EVERY_MS;
        let has_first_piece = stats.pieces > 0 && (saved.pieces == 0 || saved_at.is_none());
        let has_first_line = stats.lines > 0 && saved.lines == 0;
        if !self.closed && (is_due || has_first_piece || has_first_line) {
            self.autosave.save(profile, session, self.coached, self.now);
            // A score that can still be undone counts only where the player stops.
            if !session.play().rules().undo {
                self.rank(profile, session.play());
            }
        }
    }

    /// The player has stopped, for now.
    pub fn save(&mut self, profile: &mut Profile, session: &Session) {
        if !self.closed {
            self.autosave.save(profile, session, self.coached, self.now);
            self.rank(profile, session.play());
        }
    }

    /// Saves it for the last time: it cannot be continued.
    pub fn close(&mut self, profile: &mut Profile, session: &Session) {
        if !self.closed && (self.autosave.saved_at().is_some() || session.play().stats().pieces > 0) {
            self.save(profile, session);
            self.autosave.close(profile);
        }
        self.closed = true;
    }

    pub fn is_played_from_its_start(&self) -> bool {
        !self.autosave.game().is_practice()
    }

    /// A mode from its start, with no coach.
    pub fn is_a_real_game(&self) -> bool {
        !self.coached && self.is_played_from_its_start()
    }

    /// The result so far stands, and nothing after it counts. Returns whether it was played for a record.
    pub fn start_coaching(&mut self, profile: &mut Profile, session: &Session) -> bool {
        let had_a_board = self.board().is_some();
        if self.is_a_real_game() {
            self.save(profile, session);
            self.coached = true;
            self.save(profile, session);
        }
        had_a_board
    }

    fn rank(&self, profile: &mut Profile, play: &Match) {
        let Some(board) = self.board() else { return };
        let stats = play.stats();
        if stats.pieces == 0 || !has_result(self.ranking, play) || !self.autosave.is_the_latest(profile) {
            return;
        }
        let game = self.autosave.game();
        // A continued game keeps its date, and with it its place among equal results.
        let earlier = profile.records().board(&board.name).iter().find(|record| record.first_id == game.first_id);
        let date = earlier.map_or(self.began, |record| record.date);
        profile.enter_record(
            board,
            &Record { id: game.id, first_id: game.first_id, date, stats, pace: self.pace.clone() },
        );
    }
}
