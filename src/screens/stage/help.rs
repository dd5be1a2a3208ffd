//! The help that a stage gives: its guide through the first pieces, and after some failures its hint and solution.

use super::StageScreen;
use crate::bot::solver::{Brief, Solver};
use crate::i18n::Text;
use crate::input::Control;
use crate::rules::Script;
use crate::save::Profile;
use crate::screens::parts::coach::{Coach, Tact};
use crate::screens::parts::guide::Guide;
use crate::screens::parts::solution::Solution;
use crate::screens::route::StageSource;

pub const FAILURES_BEFORE_HELP: u32 = 3;
/// In placements: about a minute's frames.
const MOST_WORK: u64 = 15_000_000;

impl StageScreen {
    pub(super) fn call_guide(&mut self) {
        let guide = self.solution.replay().map(Guide::of).map(|guide| match self.struggle.helped {
            true => guide.half(),
            false => guide.first(if self.is_new { self.stage.guided_pieces } else { 0 }),
        });
        self.coach = guide.map(|guide| Coach::with_planner(Box::new(guide), Tact::Gentle));
    }

    pub(super) fn offers_help(&self) -> bool {
        self.struggle.failures >= FAILURES_BEFORE_HELP
    }

    /// A frame's worth, unless the file has one.
    pub(super) fn seek_a_solution(&mut self) {
        if matches!(self.solution, Solution::Unsought) && Solver::can_solve(&self.setup) {
            // A swipe has no half turn.
            let brief =
                Brief { pars: self.stage.pars.clone(), half_turns: false, most_work: MOST_WORK, ..Brief::default() };
            self.solution = Solution::sought(&self.setup, &Script::default(), brief);
        } else if self.solution.seek() {
            self.call_guide();
        }
    }

    /// The key of what to tell a player who has asked for help.
    fn news_of_the_solution(&self) -> &'static str {
        match self.solution {
            Solution::Unsought | Solution::Seeking(_) => "journey.seeking",
            Solution::Found(_) => "journey.follow",
            Solution::Impossible => "journey.impossible",
            Solution::GaveUp => "journey.gave_up",
        }
    }

    /// Its idea, or its hint once that is asked for.
    pub(super) fn line(&self, text: &Text) -> String {
        match (self.stage.hint.in_language_of(text), self.stage.about.in_language_of(text)) {
            ("", _) if self.struggle.helped => text.get(self.news_of_the_solution()).into(),
            (hint, _) if self.struggle.helped => text.fill("journey.hinted", &[&hint]),
            (_, "") if matches!(self.source, StageSource::Daily(_)) => text.get("daily.about").into(),
            (_, about) => about.into(),
        }
    }

    /// A guided piece that has landed does not lock while the player reads what to do with it.
    pub(super) fn waits_for_the_player(&self) -> bool {
        let game = self.field.play().game();
        let has_more_to_ask =
            self.coach.as_ref().and_then(Coach::next_control).is_some_and(|next| next != Control::Drop);
        has_more_to_ask && !game.is_sliding() && game.piece().is_some_and(|piece| game.field().supports(&piece))
    }

    /// It outlasts the screen until the first win, so that help once earned stays on offer.
    pub(super) fn save_struggle(&self, profile: &mut Profile) {
        if let Some(name) = self.source.struggle_name().filter(|_| self.is_new) {
            profile.save_struggle(&name, self.struggle);
        }
    }
}
