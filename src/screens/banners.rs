//! Messages for the player, shown one at a time along the top of any screen.

use std::collections::VecDeque;

use macroquad::math::Rect;

use crate::arenas::HudLayout;
use crate::i18n::Text;
use crate::messages::InWords;
use crate::ui::{GAP, RectLayout, TOUCH_SIZE, Ui};

const NOTICE_SECONDS: f32 = 9.0;
const ANSWER_SECONDS: f32 = 6.0;
const BRIEF_SECONDS: f32 = 2.5;
/// In a menu it leaves the way back and the pager in view.
const UNDER_A_HEADING: f32 = TOUCH_SIZE + GAP;
const NARROWEST: f32 = 140.0;

struct Banner {
    message: String,
    seconds_left: f32,
    seconds_shown: f32,
}

pub struct Banners {
    /// The player's language.
    pub text: &'static Text,
    queue: VecDeque<Banner>,
    /// Where this frame's game has room for one.
    room: Option<Rect>,
    /// Since it was last shown.
    has_changed: bool,
}

impl Banners {
    pub fn new(text: &'static Text) -> Banners {
        Banners { text, queue: VecDeque::new(), room: None, has_changed: false }
    }

    pub fn count(&self) -> usize {
        self.queue.len()
    }

    /// News that the player did not ask for. It waits its turn.
    pub fn announce(&mut self, message: String) {
        self.has_changed = true;
        self.queue.push_back(Banner { message, seconds_left: NOTICE_SECONDS, seconds_shown: 0.0 });
    }

    /// An answer to something that the player just did.
    pub fn say(&mut self, message: String) {
        self.interrupt(message, ANSWER_SECONDS);
    }

    pub fn say_key(&mut self, key: &str) {
        self.say(self.text.get(key).into());
    }

    pub fn say_briefly(&mut self, key: &str) {
        self.interrupt(self.text.get(key).into(), BRIEF_SECONDS);
    }

    /// Says why a file or a link cannot be used.
    pub fn refuse(&mut self, cause: &dyn InWords) {
        self.say(self.text.fill("notice.refused", &[&cause.in_words(self.text)]));
    }

    pub fn unless_refused<T>(&mut self, result: Result<T, impl InWords>) -> Option<T> {
        result.inspect_err(|cause| self.refuse(cause)).ok()
    }

    /// It takes the place of earlier answers, and of news that has had time to be read.
    fn interrupt(&mut self, message: String, seconds_left: f32) {
        self.queue.retain(|banner| banner.seconds_left > ANSWER_SECONDS);
        self.has_changed = true;
        self.queue.push_front(Banner { message, seconds_left, seconds_shown: 0.0 });
    }

    /// Called once a game has been shown. A banner then goes beside the field, or else over the figures.
    pub fn keep_clear_of(&mut self, layout: &HudLayout, ui: &Ui) {
        let below_any_strip = ui.safe.bottom_part(ui.safe.bottom() - layout.pause.y);
        let beside = below_any_strip.left_part(layout.own.camera.covers.x - ui.safe.x - GAP);
        let before_the_pause = below_any_strip.left_part(layout.pause.x - ui.safe.x - GAP);
        self.room =
            Some([beside, before_the_pause].into_iter().find(|room| room.w > NARROWEST).unwrap_or(below_any_strip));
    }

    /// A press in a menu ends one that has been up long enough to be read.
    pub fn make_way(&mut self) {
        if let Some(banner) = self.queue.front_mut().filter(|banner| banner.seconds_shown >= BRIEF_SECONDS) {
            banner.seconds_left = 0.0;
        }
    }

    /// Until the one on screen goes.
    pub fn seconds_left(&self) -> f32 {
        self.queue.front().map_or(f32::INFINITY, |banner| banner.seconds_left)
    }

    pub fn advance(&mut self, seconds: f32) {
        let Some(banner) = self.queue.front_mut().filter(|_| !self.has_changed) else { return };
        banner.seconds_left -= seconds;
        banner.seconds_shown += seconds;
        if banner.seconds_left <= 0.0 {
            self.queue.pop_front();
            self.has_changed = true;
        }
    }

    /// Returns whether it differs from the last frame's.
    pub fn show(&mut self, ui: &mut Ui) -> bool {
        let room = self.room.take().unwrap_or(ui.safe.bottom_part(ui.safe.h - UNDER_A_HEADING));
        if let Some(banner) = self.queue.front() {
            ui.banner(room, &banner.message);
        }
        std::mem::take(&mut self.has_changed)
    }
}
