//! What comes from outside the window: files, links, and news of what the game asked for.

use super::state::App;
use crate::formats::{self, FILE_BYTES};
use crate::messages::InWords;
use crate::platform::HostEvent;
use crate::screens::Route;

impl App {
    pub fn handle_host_event(&mut self, event: HostEvent) {
        self.wake();
        let banners = &mut self.services.banners;
        let text = banners.text;
        match event {
            HostEvent::Copied => banners.say_briefly("notice.copied"),
            HostEvent::TooLongToCopy => banners.say_key("notice.too_long_to_copy"),
            HostEvent::Saved(path) => banners.say(text.fill("notice.saved", &[&path])),
            HostEvent::NotRead { path, fault } => {
                banners.say(text.fill("notice.not_read", &[&path, &fault.in_words(text)]))
            }
            HostEvent::NotSaved { folder, fault } => {
                banners.say(text.fill("notice.not_saved", &[&folder, &fault.in_words(text)]))
            }
            HostEvent::TooLarge => banners.refuse(&FILE_BYTES),
            HostEvent::Files(folder, paths) => {
                self.interrupt(Route::FileChooser { folder, paths });
            }
            HostEvent::Received(content) => {
                self.open_text(&content);
            }
            HostEvent::ReceivedGarbled(content) => {
                if self.open_text(&content) {
                    self.services.banners.say_key("notice.not_utf8");
                }
            }
        }
    }

    /// Returns whether it opened. If not, the player is told why.
    fn open_text(&mut self, content: &str) -> bool {
        if content.trim().is_empty() {
            self.services.banners.say_key("notice.nothing");
            return false;
        }
        if self.offer_text(content) {
            return true;
        }
        match self.services.banners.unless_refused(formats::open(content)) {
            Some(payload) => self.interrupt(Route::Opened(payload)),
            None => false,
        }
    }
}
