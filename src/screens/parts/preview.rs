//! The small field beside a page of settings, which shows them at work. On the handling page the
//! player can step into it and try them.

use macroquad::math::Rect;

use super::figures::state_line;
use super::keys::{pass_key, pressed_control};
use crate::arenas::Playfield;
use crate::audio::{Cue, Sound};
use crate::input::{Control, InputEvent, Phase, Pointer};
use crate::render::Look;
use crate::rules::{Gravity, Millis, Mode, Ruleset, Script, Setup, Size};
use crate::screens::{Clock, Devices};
use crate::session::Session;
use crate::settings::{PitView, Settings};
use crate::ui::{Canvas, GAP, RectLayout, Style, TextColour};

const DEMONSTRATION_MS: Millis = 90_000;
const DISPLAY: &str = include_str!("../../../assets/setups/title.toml");
const HANDLING: &str = include_str!("../../../assets/setups/handling.toml");
const TRYING_SIZE: Size = Size::flat(10, 12);
const CAPTION_HEIGHT: f32 = 20.0;

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Display,
    Handling,
    /// The player's own keys play it.
    Trying,
    /// The bot plays it, from the first update on.
    Mode {
        mode: Mode,
        has_begun: bool,
    },
}

#[derive(Default)]
pub struct PreviewResponse {
    pub has_focus: bool,
    pub is_chosen: bool,
}

pub struct Preview {
    subject: Subject,
    field: Playfield,
}

impl Preview {
    pub fn of_section(section: &str) -> Option<Preview> {
        match section {
            "display" => Some(Preview { subject: Subject::Display, field: Playfield::scripted(DISPLAY) }),
            "handling" => Some(Preview::of_handling()),
            _ => None,
        }
    }

    fn of_handling() -> Preview {
        Preview { subject: Subject::Handling, field: Playfield::scripted(HANDLING) }
    }

    pub fn of_mode(mode: Mode) -> Preview {
        let field = Playfield::new(Session::new(&Setup::new(mode, 0), Script::default()));
        Preview { subject: Subject::Mode { mode, has_begun: false }, field }
    }

    pub fn start_trying(&mut self, settings: &Settings, clock: &mut Clock) {
        let zen = settings.setup(Mode::Zen, clock.next_seed(Mode::Zen));
        let rules = Ruleset { size: TRYING_SIZE, gravity: Gravity::Fixed(Gravity::Modern.speed(1)), ..zen.rules };
        self.subject = Subject::Trying;
        self.field = Playfield::new(Session::new(&Setup { rules, ..zen }, Script::default()));
    }

    /// While the player is trying the field, it takes every event.
    pub fn handle_input(
        &mut self,
        event: &InputEvent,
        settings: &Settings,
        devices: &mut Devices,
        clock: &mut Clock,
    ) -> bool {
        if self.subject != Subject::Trying {
            return false;
        }
        let control = pressed_control(event, &self.field, settings, devices);
        let leaves = match event {
            InputEvent::Key { key, pressed: true, .. } if control.is_none() => key.name() == "Enter",
            InputEvent::Escape { pressed } | InputEvent::Back { pressed } => *pressed,
            InputEvent::Focus(false) | InputEvent::Pointer(Pointer { phase: Phase::Down, .. }) => true,
            _ => control == Some(Control::Pause),
        };
        pass_key(event, &mut self.field, settings, devices);
        if leaves {
            *self = Preview::of_handling();
        } else if control == Some(Control::Restart) {
            self.start_trying(settings, clock);
        }
        true
    }

    pub fn update(&mut self, seconds: f64, look: &Look, settings: &Settings, sound: &Sound, unix_ms: u64) {
        self.start_again_if_over(settings, unix_ms);
        if let Some(orbit) = self.field.arena.orbit() {
            orbit.overhead = settings.pit_view == PitView::Overhead;
        }
        if self.shows_handling() {
            self.field.session.override_handling(settings.handling);
        }
        self.field.advance(seconds, look);
        if self.subject == Subject::Trying {
            for cue in self.field.session.events().iter().filter_map(|(_, event)| Cue::of(event)) {
                sound.play(cue);
            }
        }
    }

    fn shows_handling(&self) -> bool {
        matches!(self.subject, Subject::Handling | Subject::Trying)
    }

    fn start_again_if_over(&mut self, settings: &Settings, unix_ms: u64) {
        let session = &self.field.session;
        match self.subject {
            Subject::Display if !session.is_following_script() => self.field = Playfield::scripted(DISPLAY),
            Subject::Handling if !session.is_following_script() => self.field = Playfield::scripted(HANDLING),
            Subject::Mode { mode, has_begun } => {
                let setup = Setup { countdown: false, ..settings.setup(mode, session.setup().seed) };
                let is_over = session.play().ending().is_some() || session.play().now_ms() > DEMONSTRATION_MS;
                if !has_begun || is_over || *session.setup() != setup {
                    self.subject = Subject::Mode { mode, has_begun: true };
                    self.field = Playfield::demonstration(&Setup { seed: unix_ms, ..setup });
                }
            }
            _ => {}
        }
    }

    pub fn show(&self, Canvas { ui, scene }: &mut Canvas, mut frame: Rect) -> PreviewResponse {
        let mut response = PreviewResponse::default();
        if self.shows_handling() {
            (response.has_focus, response.is_chosen) = ui.card(frame);
            let (key, colour) = if self.subject == Subject::Trying {
                ("menu.trying", TextColour::Accent)
            } else {
                ("menu.try", TextColour::Dim)
            };
            frame = frame.inset(GAP);
            ui.label(frame.cut_bottom(CAPTION_HEIGHT), ui.text.get(key), Style::SMALL.colour(colour));
        }
        self.field.draw_inset(scene, frame);
        response
    }

    pub fn readout(&self) -> String {
        state_line(self.field.play())
    }
}
