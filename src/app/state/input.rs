//! Where each press goes: to the screen on top, or else to its menu.

use super::{App, top};
use crate::audio::Cue;
use crate::input::{InputEvent, Modifier, PadReading, Reach};
use crate::platform::{HostRequest, KeyClaim, Modifiers};
use crate::screens::{Response, Route, Services};
use crate::ui::MenuAction;

impl App {
    /// Makes a key of a pad's own input. Any other event stays as it is.
    pub(super) fn read_pads(&mut self, event: InputEvent) -> Option<InputEvent> {
        let being_set_up = top(&mut self.stack).screen.pad_being_set_up();
        let Services { profile, devices, .. } = &mut self.services;
        match devices.pad_reader.read(event, &profile.settings.pad_setups, being_set_up) {
            PadReading::Event(event) => return Some(event),
            PadReading::Offer { pad, name } if self.in_focus && being_set_up.is_none() => {
                self.interrupt(Route::PadSetup { pad, name });
            }
            PadReading::Offer { .. } | PadReading::Nothing => {}
        }
        None
    }

    pub(super) fn handle_input(&mut self, event: InputEvent, at_seconds: Option<f64>) {
        let Services { profile, devices, host, banners, .. } = &mut self.services;
        devices.held.note(&event);
        devices.last_used = event.device().unwrap_or(devices.last_used);
        let (now_seconds, focus) = (self.clock.now_seconds(), &self.canvas.ui.focus);
        // A press may be reported only after the slow first frame of a new screen.
        let made_seconds = at_seconds.map_or(now_seconds, |at_seconds| at_seconds.min(now_seconds));
        let screen = &mut top(&mut self.stack).screen;
        let reach = self.haste.reach(&event, made_seconds, focus, screen.is_live());
        if reach == Reach::Nothing {
            return;
        }
        match event {
            InputEvent::Focus(in_focus) => self.in_focus = in_focus,
            // In play, Control and V may both be the game's.
            InputEvent::Key { key, pressed: true, .. }
                if devices.held.has_paste_modifier()
                    && devices.key_caps.key_printing('V') == Some(key)
                    && !screen.is_live() =>
            {
                return host.requests.push(HostRequest::PasteKey);
            }
            InputEvent::Key { key, pressed: true, .. }
                if devices
                    .held
                    .makes_a_shortcut(key, &|held| profile.settings.bound_keys().any(|bound| bound == held)) =>
            {
                return;
            }
            InputEvent::KeyCap { key, letter } => return self.learn_key_cap(key, letter),
            InputEvent::Plugged { pad, connected } => {
                devices.pads.retain(|&other| other != pad);
                if connected {
                    devices.pads.push(pad);
                }
                banners.say_briefly(if connected { "notice.pad_on" } else { "notice.pad_off" });
            }
            _ => {}
        }
        match screen.handle_input(&event, &mut self.canvas.ui, &mut self.services) {
            Response::Ignored if reach == Reach::NoMenu => {}
            Response::Ignored => {
                self.canvas.ui.focus.is_waiting &= !event.is_press();
                if let Some(action) = self.menu_keys.action_of(&event, &self.services.devices.held) {
                    self.act_in_menu(action);
                }
            }
            Response::Taken => self.menu_keys.stop_repeating(),
            Response::Navigate(navigation) => {
                self.menu_keys.stop_repeating();
                self.navigate(navigation);
                // A finger that comes down later in this frame has to find the new screen laid out.
                self.show();
            }
        }
    }

    /// Lays the screen out for each action, so that several in one frame each meet the right one.
    pub fn act_in_menu(&mut self, action: MenuAction) {
        if matches!(action, MenuAction::Press(_)) {
            self.services.banners.make_way();
        }
        if !matches!(action, MenuAction::Hover(_)) {
            self.show();
        }
        if let Some(feedback) = self.canvas.ui.focus.feed(action) {
            self.services.sound.play(if feedback.chose { Cue::Choose } else { Cue::Browse });
            self.show();
        }
    }

    /// Tab leaves the page from either end of a menu, and never from a game.
    pub fn key_claim(&self) -> KeyClaim {
        let is_live = self.stack.last().is_some_and(|top| top.screen.is_live());
        let [tab, shift_tab] = [1, -1].map(|step| is_live || !self.canvas.ui.focus.is_at_the_end(step));
        let settings = &self.services.profile.settings;
        let [control, alt, command] =
            Modifier::ALL.map(|modifier| is_live && settings.bound_keys().any(|key| key.modifier() == Some(modifier)));
        KeyClaim { tab, shift_tab, is_in_play: is_live, chords: Modifiers { control, alt, command } }
    }
}
