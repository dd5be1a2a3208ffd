//! What outlasts any one screen.

use super::{Awards, Banners};
use crate::audio::Sound;
use crate::base::named::Named;
use crate::formats::{RoomCode, Server, link};
use crate::i18n::date;
use crate::input::{Control, HeldKeys, InputDevice, KeyCaps, PadReader};
use crate::launch::{Hosting, Launch, Opponent};
use crate::online::protocol::Wish;
use crate::online::{Dial, Pass, dial_for_real};
use crate::platform::{HostRequest, SERVER, SystemInfo, is_served_by_a_server};
use crate::rules::Mode;
use crate::save::Profile;
use crate::settings::Settings;
use crate::view::WorldView;

const MS_A_DAY: u64 = 86_400_000;

/// Only the app and the router hold it whole. A screen names the parts that it uses.
pub struct Services {
    pub profile: Profile,
    pub sound: Sound,
    pub world: WorldView,
    pub devices: Devices,
    pub host: HostLink,
    pub clock: Clock,
    pub banners: Banners,
    pub awards: Awards,
    pub seats: Seats,
    pub network: Network,
}

/// What the player is playing with.
pub struct Devices {
    pub held: HeldKeys,
    pub key_caps: KeyCaps,
    /// Those that are plugged in, in the order that they were.
    pub pads: Vec<usize>,
    pub pad_reader: PadReader,
    /// It decides the hints and the on-screen buttons.
    pub last_used: InputDevice,
    /// Controls that need no hint any more.
    learnt: Vec<(InputDevice, Control)>,
    /// One of them is not saved yet.
    has_news: bool,
    /// Since `take_used`, each once.
    used: Vec<Control>,
}

impl Devices {
    pub fn new(last_used: InputDevice) -> Devices {
        Devices {
            held: HeldKeys::default(),
            pads: Vec::new(),
            pad_reader: PadReader::default(),
            last_used,
            learnt: Vec::new(),
            has_news: false,
            key_caps: KeyCaps::default(),
            used: Vec::new(),
        }
    }

    pub fn by_touch(&self) -> bool {
        self.last_used == InputDevice::Touch
    }

    pub fn has_learnt(&self, control: Control) -> bool {
        self.learnt.contains(&(self.last_used, control))
    }

    pub fn learn(&mut self, control: Control) {
        if !self.has_learnt(control) {
            self.learnt.push((self.last_used, control));
            self.has_news = true;
        }
        if !self.used.contains(&control) {
            self.used.push(control);
        }
    }

    /// Takes in what has been learnt in earlier launches and other windows, and saves what has been here.
    pub fn share_learning(&mut self, profile: &mut Profile) {
        if self.learnt.len() == profile.records().learnt.len() && !std::mem::take(&mut self.has_news) {
            return;
        }
        for (device, control) in &self.learnt {
            profile.save_learnt(format!("{} {}", device.name(), control.name()));
        }
        let read = |name: &String| {
            let (device, control) = name.split_once(' ')?;
            Some((InputDevice::from_name(device)?, Control::from_name(control)?))
        };
        self.learnt = profile.records().learnt.iter().filter_map(read).collect();
    }

    /// The controls that have been used since the last call.
    pub fn take_used(&mut self) -> Vec<Control> {
        std::mem::take(&mut self.used)
    }
}

/// The way to the window or the page.
pub struct HostLink {
    pub system: SystemInfo,
    /// What stands before the `#` of a link.
    pub site: String,
    /// They are carried out at the end of the frame.
    pub requests: Vec<HostRequest>,
}

impl HostLink {
    pub fn link(&self, code: &str) -> String {
        link(&self.site, code)
    }
}

/// The date and time, and the seeds that come from them.
pub struct Clock {
    pub unix_ms: u64,
    /// It never goes back, and never rests.
    pub steady_ms: i64,
    pub utc_offset_minutes: i32,
    fixed_seed: Option<u64>,
    seeds_drawn: u64,
}

impl Clock {
    pub fn new(fixed_seed: Option<u64>) -> Clock {
        Clock { unix_ms: 0, steady_ms: 0, utc_offset_minutes: 0, fixed_seed, seeds_drawn: 0 }
    }

    pub fn next_seed(&mut self, mode: Mode) -> u64 {
        if mode == Mode::Daily {
            return self.utc_day();
        }
        self.seeds_drawn += 1;
        // Games that start in one millisecond still differ.
        self.fixed_seed.unwrap_or(self.unix_ms * 1000 + self.seeds_drawn % 1000)
    }

    /// Days since 1970. It is the same all over the world, as Daily's pieces are.
    pub fn utc_day(&self) -> u64 {
        self.unix_ms / MS_A_DAY
    }

    /// The player's own date, as days since 1970.
    pub fn today(&self) -> u32 {
        (self.unix_ms.saturating_add_signed(i64::from(self.utc_offset_minutes) * 60_000) / MS_A_DAY) as u32
    }

    pub fn local_date(&self, unix_seconds: u64) -> String {
        date(unix_seconds, self.utc_offset_minutes)
    }

    /// A name for a file that the game writes for the player today.
    pub fn file_name(&self, subject: &str, extension: &str) -> String {
        format!("cubefall-{subject}-{}.{extension}", self.local_date(self.unix_ms / 1000))
    }
}

/// Who takes seats that the settings would give to someone else.
#[derive(Default)]
pub struct Seats {
    pub outside_opponent: Option<Opponent>,
    /// For the benchmark.
    pub bot_plays_for_people: bool,
}

/// The servers that the game knows of. Only a room connects to one.
pub struct Network {
    pub dial: Dial,
    /// The flag's, or the one that is hosted here.
    pub for_this_launch: Option<Server>,
    /// The page's own, if it came from one.
    pub origin: Option<Server>,
    pub hosting: Option<Hosting>,
    pub hosted: Option<Server>,
    /// That of the latest room, which a link may have named.
    pub visited: Option<Server>,
    /// Brings the player back to that room, under the same name.
    pub last_pass: Option<Pass>,
}

impl Network {
    pub fn new(launch: &Launch, site: &str) -> Network {
        let origin = Server::parse(site).filter(|_| is_served_by_a_server());
        Network {
            dial: dial_for_real(),
            for_this_launch: launch.server,
            origin,
            hosting: launch.hosting.clone(),
            hosted: None,
            visited: None,
            last_pass: None,
        }
    }

    pub fn server(&self, settings: &Settings) -> Option<Server> {
        self.for_this_launch.or(settings.server).or(self.origin).or(SERVER.and_then(Server::parse)).or(self.visited)
    }

    /// As the same member, if it is the room that the player was last in.
    pub fn wish_to_join(&self, server: Server, code: RoomCode) -> Wish {
        match self.last_pass.filter(|pass| pass.code == code && self.visited == Some(server)) {
            Some(Pass { token, .. }) => Wish::Return { code, token, entries_known: 0 },
            None => Wish::Join(code),
        }
    }

    /// It is started once, and then is the one in use.
    pub fn host(&mut self) -> Result<Server, String> {
        if let (None, Some(Hosting { listen, start })) = (self.hosted, &self.hosting) {
            self.hosted = Some(start(listen.as_deref())?);
        }
        self.for_this_launch = self.hosted;
        self.hosted.ok_or_else(String::new)
    }
}
