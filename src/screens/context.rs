//! What every screen works with.

use crate::audio::{Sound, Transport};
use crate::input::{Control, HeldKeys, InputDevice};
use crate::launch::Opponent;
use crate::messages::InWords;
use crate::platform::{HostRequest, SystemInfo};
use crate::render::Scene;
use crate::rules::Mode;
use crate::save::Profile;
use crate::ui::Ui;

const MS_A_DAY: u64 = 86_400_000;

pub struct Context {
    pub ui: Ui,
    pub scene: Scene,
    pub profile: Profile,
    pub sound: Sound,
    pub system: SystemInfo,
    pub held: HeldKeys,
    /// Those that are plugged in, in the order that they were.
    pub pads: Vec<usize>,
    /// What the player used last, which decides the hints and the on-screen buttons.
    pub device: InputDevice,
    /// Controls that need no hint any more.
    pub learnt: Vec<(InputDevice, Control)>,
    pub fixed_seed: Option<u64>,
    pub unix_ms: u64,
    /// What stands before the `#` of a link.
    pub site: String,
    pub opponent: Option<Opponent>,
    /// For the benchmark.
    pub bot_plays: bool,
    pub requests: Vec<HostRequest>,
    /// For the player, in a banner.
    pub messages: Vec<String>,
    pub games_started: u64,
}

impl Context {
    /// A number that no other game, here or in another instance, is likely to have.
    pub fn fresh_id(&mut self) -> u64 {
        self.games_started += 1;
        self.unix_ms * 1000 + self.games_started % 1000
    }

    pub fn next_seed(&mut self, mode: Mode) -> u64 {
        if mode == Mode::Daily {
            return self.unix_ms / MS_A_DAY;
        }
        self.fixed_seed.unwrap_or_else(|| self.fresh_id())
    }

    pub fn refuse(&mut self, cause: &impl InWords) {
        let cause = cause.in_words(self.ui.text);
        self.messages.push(self.ui.text.fill("notice.refused", &[&cause]));
    }

    pub fn warn_of_garbling(&mut self) {
        self.messages.push(self.ui.text.get("notice.not_utf8").into());
    }

    /// Music that was paused or stopped stays off at the next launch.
    pub fn set_music(&mut self, transport: Transport) {
        self.sound.set_transport(transport);
        self.profile.settings.music_on = transport == Transport::Playing;
    }
}
