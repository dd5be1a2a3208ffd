//! Keeps the picture and the sound in step with the settings, and the settings with the system.

use macroquad::math::Vec2;

use super::{App, Frame};
use crate::app::frame_clock::LONGEST_STEP_SECONDS;
use crate::audio::Transport;
use crate::medals::worn_skin;
use crate::save::Profile;
use crate::screens::Services;
use crate::settings::{Quality, WorldChoice};
use crate::ui::Canvas;

const SLOW_FRAME_SECONDS: f64 = 0.06;
const SLOW_FRAMES_TO_ACT: u32 = 60;

impl App {
    pub(super) fn lower_quality_if_slow(&mut self, seconds: f64) {
        let Services { profile, banners, seats, .. } = &mut self.services;
        // A stall says nothing of the device, and a benchmark keeps the quality that it began with.
        let is_a_stall = seconds >= LONGEST_STEP_SECONDS - 0.001;
        let is_slow = seconds >= SLOW_FRAME_SECONDS && !is_a_stall && !seats.bot_plays_for_people;
        self.slow_frames = if is_slow { self.slow_frames + 1 } else { self.slow_frames.saturating_sub(1) };
        if self.slow_frames >= SLOW_FRAMES_TO_ACT && profile.settings.quality == Quality::Auto {
            profile.settings.quality = Quality::Low;
            banners.say_key("notice.slow");
        }
    }

    pub(super) fn follow_system(&mut self, frame: &Frame) {
        let Services { profile, host, clock, .. } = &mut self.services;
        // A browser leaves full screen by itself, and never starts in it.
        if let Some(actual) = frame.system.full_screen.observed
            && (host.system.full_screen.observed != Some(actual) || self.launch.is_some())
        {
            profile.settings.full_screen = actual;
            self.full_screen_asked = actual;
        }
        host.system = frame.system;
        clock.unix_ms = frame.unix_ms;
        clock.steady_ms = (frame.steady_seconds * 1000.0) as i64;
        clock.utc_offset_minutes = frame.system.utc_offset_minutes;
    }

    pub(super) fn follow_settings(&mut self, pixels: Vec2) {
        let Canvas { ui, scene } = &mut self.canvas;
        let skin = worn_skin(&self.services.profile);
        let Services { profile: Profile { settings, .. }, sound, world, devices, host, banners, .. } =
            &mut self.services;
        scene.look = settings.look(host.system.prefers_reduced_motion);
        scene.look.skin = skin;
        scene.look.palette = world.palette();
        self.launch_world.take_if(|&mut (_, setting)| setting != settings.world);
        world.choice = self.launch_world.map_or(settings.world, |(world, _)| WorldChoice::Pinned(world));
        banners.text = ui.metrics.drawable_language(settings.language.resolved(host.system.prefers_chinese));
        ui.fit(pixels, &host.system);
        ui.set_theme(scene.look.theme(), banners.text, !devices.by_touch());
        sound.set_levels(settings.music_volume, settings.effects_volume, self.in_focus);
        if settings.music_on != (sound.transport() == Transport::Playing) {
            sound.set_transport(if settings.music_on { Transport::Playing } else { Transport::Paused });
        }
    }

    pub fn take_full_screen_change(&mut self) -> Option<bool> {
        let wanted = self.services.profile.settings.full_screen;
        (std::mem::replace(&mut self.full_screen_asked, wanted) != wanted).then_some(wanted)
    }
}
