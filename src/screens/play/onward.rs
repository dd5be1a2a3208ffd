//! The ways on from a pause or a result.

use super::PlayScreen;
use super::request::Onward;
use crate::formats::setup_file::position_of;
use crate::i18n::Text;
use crate::platform::HostRequest;
use crate::rules::Mode;
use crate::save::{Leaderboard, Profile};
use crate::screens::parts::figures::daily_to_paste;
use crate::screens::{Clock, GameSource, HostLink, Navigation, Route};

/// From the gentlest on.
const MODES_TO_TRY: [Mode; 17] = [
    Mode::Classic,
    Mode::Unfold,
    Mode::Marathon,
    Mode::Sprint,
    Mode::Ultra,
    Mode::Pit,
    Mode::Dig,
    Mode::Versus,
    Mode::Triad,
    Mode::Zen,
    Mode::Daily,
    Mode::Big,
    Mode::Cascade,
    Mode::Rising,
    Mode::FourWide,
    Mode::Invisible,
    Mode::Master,
];

/// The next one that has no record yet, or else simply the next.
pub fn mode_to_try(played: Mode, profile: &Profile) -> Mode {
    let start = MODES_TO_TRY.iter().position(|&mode| mode == played).unwrap_or(0);
    let after = |steps: usize| MODES_TO_TRY[(start + steps) % MODES_TO_TRY.len()];
    let records = profile.records();
    let is_untried = |&mode: &Mode| match mode {
        Mode::Daily => records.boards.latest_daily().is_none(),
        _ => records.board(&Leaderboard::of(&profile.settings, mode).name).is_empty(),
    };
    (1..MODES_TO_TRY.len()).map(after).find(is_untried).unwrap_or(after(1))
}

impl PlayScreen {
    pub(super) fn pass_on(
        &self,
        onward: Onward,
        profile: &Profile,
        host: &mut HostLink,
        clock: &Clock,
        text: &Text,
    ) -> Option<Navigation> {
        let session = &self.field.session;
        let replay = || Box::new(session.replay());
        let position = || Box::new(position_of(session.setup(), session.play()));
        let route = match onward {
            Onward::Try(mode) => return Some(Navigation::Replace(Route::to_mode(mode))),
            Onward::Climb(level) => return Some(Navigation::Replace(Route::Play(GameSource::Ladder(level)))),
            Onward::Settings => Route::Settings,
            Onward::Share => Route::Share { replay: Some(replay()), position: position() },
            Onward::Watch => Route::Watch(replay()),
            Onward::Edit => Route::Editor(Some(position())),
            Onward::Mistakes => Route::Mistakes(self.mistakes.untried(&profile.records().training)),
            Onward::GhostMenu => Route::GhostMenu(replay()),
            Onward::CopyGhost => {
                host.requests.push(HostRequest::Copy(host.link(&replay().ghost_code())));
                return None;
            }
            Onward::CopyDailyResult => {
                let (day, stats) = (session.setup().seed, session.play().stats());
                let streak = profile.records().daily_streak(clock.utc_day());
                host.requests.push(HostRequest::Copy(daily_to_paste(day, &stats, streak, &host.site, text)));
                return None;
            }
        };
        Some(Navigation::Open(route))
    }
}
