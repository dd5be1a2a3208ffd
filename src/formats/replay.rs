//! A game as its set-up and its timed inputs. `page` turns it into bytes.

use super::code::{self, Kind};
use super::{OpenError, Page};
use crate::rules::{Event, Match, Millis, Script, Setup};

/// Twelve hours.
pub const MAX_MS: Millis = 43_200_000;
pub const MAX_STEPS: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub setup: Setup,
    pub script: Script,
    /// Of the match at the script's end.
    pub fingerprint: u64,
}

impl Replay {
    pub fn of_script(setup: Setup, script: Script) -> Replay {
        let mut replay = Replay { setup, script, fingerprint: 0 };
        replay.fingerprint = replay.outcome().fingerprint();
        replay
    }

    /// Plays it all. `see` is given the match as it stands, the index of the next step, and each
    /// event with the index of its game.
    pub fn play(&self, mut see: impl FnMut(&Match, usize, (usize, Event))) -> Match {
        let mut play = Match::new(&self.setup);
        let mut next_step = 0;
        let mut events = Vec::new();
        loop {
            events.extend(play.drain_events());
            for event in events.drain(..) {
                see(&play, next_step, event);
            }
            if !play.follow_once(&self.script.steps, &mut next_step, self.script.end_ms) {
                return play;
            }
        }
    }

    /// The match as it stands at the script's end.
    pub fn outcome(&self) -> Match {
        self.play(|_, _, _| {})
    }

    pub fn code(&self) -> String {
        Page { earlier_steps: 0, replay: self.clone() }.code()
    }

    pub fn can_be_raced(&self) -> bool {
        self.setup.can_be_raced() && !self.script.steps.is_empty()
    }

    /// It opens as a race, where `code` opens in the viewer.
    pub fn ghost_code(&self) -> String {
        let (commands, numbers) = Page { earlier_steps: 0, replay: self.clone() }.parts();
        code::pack(Kind::Ghost, &[&commands, &numbers])
    }

    /// Joins the pages up to the first gap, and checks that the game comes out as it was recorded.
    pub fn of_pages(pages: Vec<Page>) -> Result<Replay, OpenError> {
        let mut pages = pages.into_iter();
        let mut whole = match pages.next() {
            Some(Page { earlier_steps: 0, replay }) => replay,
            _ => return Err(OpenError::NoBeginning),
        };
        for page in pages {
            if !page.follows(&whole.script) {
                break;
            }
            whole.append(page.replay);
        }
        if whole.outcome().fingerprint() != whole.fingerprint {
            return Err(OpenError::WrongHash);
        }
        Ok(whole)
    }

    fn append(&mut self, later: Replay) {
        self.setup = later.setup;
        self.script.steps.extend(later.script.steps);
        self.script.end_ms = later.script.end_ms;
        self.fingerprint = later.fingerprint;
    }
}
