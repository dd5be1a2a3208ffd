//! The latest try at a stage is saved at each piece, so that a reload or a kill does not cost it.

use super::{Card, StageScreen, StageSource, State};
use crate::formats::{Moment, Payload};
use crate::rules::Setup;
use crate::save::Profile;
use crate::session::Session;

/// Every stage shares it. The replay's set-up tells whose try it is.
const ATTEMPT_NAME: &str = "stage";

pub fn forget(profile: &mut Profile) {
    profile.keep_code(ATTEMPT_NAME, None);
}

impl StageScreen {
    pub(super) fn save_try(&self, profile: &mut Profile) {
        if self.is_under_way() && !matches!(self.source, StageSource::File(_)) {
            profile.keep_code(ATTEMPT_NAME, Some(self.field.session.replay().code()));
        }
    }

    /// It comes back paused.
    pub(super) fn restore_try(&mut self, profile: &Profile) {
        if matches!(self.source, StageSource::File(_)) {
            return;
        }
        let Some(Payload::Replay(replay)) = profile.kept_payload(ATTEMPT_NAME) else { return };
        let is_this_stage = Setup { handling: self.setup.handling, ..replay.setup.clone() } == self.setup;
        if !is_this_stage {
            return;
        }
        self.field.session = Session::new(&replay.setup, replay.script.clone());
        self.field.jump(Moment::end_of(&replay.script), replay.outcome());
        self.field.session.pause();
        self.state = State::Showing(Card::Pause);
    }
}
