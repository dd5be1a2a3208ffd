//! Saves a game as it is played. Only its last page is ever rewritten, so saving costs no more in
//! the second hour than in the first minute.
//!
//! A saved game is added to only by the window that began it. Play that goes on from a loaded game,
//! or from one that another window has taken on, is saved as a new sitting with a new id.

use super::{Leaderboard, LoadedGame, Profile, SavedGame, Stamp, Status, Totals};
use crate::formats::Moment;
use crate::session::Session;

/// A page is closed by the first save that finds it this long.
const PAGE_STEPS: usize = 1024;

pub struct Autosave {
    /// As it was last saved or loaded.
    game: SavedGame,
    /// Where the match then stood. `None` until the first save.
    saved_at: Option<Moment>,
    /// It was loaded, so it is not ours to add to.
    is_loaded: bool,
    /// It was loaded only up to a damaged page.
    is_cut_short: bool,
    pages: Vec<String>,
    /// The pages that will not change again, and the steps in them.
    closed_pages: usize,
    closed_steps: usize,
    /// What the lifetime totals already have of it.
    counted: Totals,
}

impl Autosave {
    pub fn new(session: &Session, board: Option<Leaderboard>, practice_from: Option<Moment>) -> Autosave {
        let game = SavedGame {
            id: 0,
            first_id: 0,
            stamp: Stamp::default(),
            status: Status::Open,
            date: 0,
            mode: session.setup().mode,
            stats: session.play().stats(),
            board,
            coached: false,
            practice_from,
            earlier_pages: Vec::new(),
            bytes: 0,
        };
        Autosave {
            game,
            saved_at: None,
            is_loaded: false,
            is_cut_short: false,
            pages: Vec::new(),
            closed_pages: 0,
            closed_steps: 0,
            counted: Totals::default(),
        }
    }

    /// `session` stands at the end of the loaded replay.
    pub fn continuing(loaded: LoadedGame, session: &Session) -> Autosave {
        Autosave {
            game: loaded.game,
            saved_at: Some(session.moment()),
            is_loaded: true,
            is_cut_short: !loaded.is_whole,
            closed_pages: loaded.pages.len(),
            closed_steps: session.moment().next_step,
            pages: loaded.pages,
            counted: Totals::of(&session.play().stats()),
        }
    }

    pub fn game(&self) -> &SavedGame {
        &self.game
    }

    pub fn saved_at(&self) -> Option<Moment> {
        self.saved_at
    }

    /// The stored game is this very state, and no window has taken it on or ended it.
    pub fn is_the_latest(&self, profile: &Profile) -> bool {
        let stored = profile.records().game(self.game.id);
        !self.is_cut_short && stored.is_some_and(|stored| stored.is_open() && stored.stamp == self.game.stamp)
    }

    /// Does nothing if nothing has changed, so that a window left paused never writes over another.
    pub fn save(&mut self, profile: &mut Profile, session: &Session, coached: bool, unix_seconds: u64) {
        if self.saved_at == Some(session.moment()) && self.game.coached == coached {
            return;
        }
        let stamp = profile.next_stamp();
        if self.is_loaded || !self.is_the_latest(profile) {
            self.begin_sitting(profile, stamp.writer + stamp.revision);
        }
        self.save_page(profile, session);
        self.saved_at = Some(session.moment());

        let stats = session.play().stats();
        let mut added = Totals::default();
        if self.game.board.is_some() && !self.game.coached {
            // Undo can lower a count, and totals never go back.
            added = Totals::of(&stats).zip(&self.counted, u64::saturating_sub);
            self.counted = self.counted.zip(&added, u64::saturating_add);
        }
        self.game.stamp = stamp;
        self.game.date = unix_seconds;
        self.game.stats = stats;
        self.game.coached = coached;
        self.game.bytes = self.pages.iter().map(|code| code.len() as u64).sum();
        profile.save_game(&self.game, &added);
    }

    /// It can no longer be continued.
    pub fn close(&self, profile: &mut Profile) {
        profile.close_game(&self.game, Status::Ended);
    }

    fn begin_sitting(&mut self, profile: &mut Profile, id: u64) {
        if self.is_the_latest(profile) {
            profile.close_game(&self.game, Status::Continued);
        } else {
            // Play from an older state is a game of its own, beside what became of the first.
            self.game.first_id = id;
            self.counted.games = 0;
        }
        self.game.earlier_pages.resize(self.pages.len(), self.game.id);
        self.game.id = id;
        self.game.status = Status::Open;
        self.is_loaded = false;
        self.is_cut_short = false;
        self.closed_pages = self.pages.len();
        self.closed_steps = self.saved_at.unwrap_or_default().next_step;
        // The sitting that wrote them may have given way meanwhile.
        for (index, code) in self.pages.iter().enumerate() {
            profile.save_page(&self.game, index, code.clone());
        }
    }

    fn save_page(&mut self, profile: &mut Profile, session: &Session) {
        let page = session.page(self.closed_steps);
        let code = page.code();
        profile.save_page(&self.game, self.closed_pages, code.clone());
        self.pages.truncate(self.closed_pages);
        self.pages.push(code);
        let steps = page.replay.script.steps.len();
        if steps >= PAGE_STEPS {
            self.closed_pages += 1;
            self.closed_steps += steps;
        }
    }
}
