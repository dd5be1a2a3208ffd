//! The small field beside a page of settings, which shows them at work. On the handling page the
//! player can step into it and try them.

use macroquad::math::Rect;

use super::context::Context;
use super::play::{keys, state_line};
use super::stage::Stage;
use crate::audio::Cue;
use crate::input::{Control, InputEvent, Phase, Pointer};
use crate::rules::{Gravity, Mode, Ruleset, Script, Setup, Size};
use crate::settings::PitView;
use crate::ui::{Ink, RectLayout, Style};

const DEMONSTRATION_MS: u32 = 90_000;
const DISPLAY: &str = include_str!("../../assets/setups/title.toml");
const HANDLING: &str = include_str!("../../assets/setups/handling.toml");

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Display,
    Handling,
    Trying,
    Mode(Mode),
}

pub struct Preview {
    kind: Kind,
    stage: Stage,
}

impl Preview {
    pub fn of_section(section: &str) -> Option<Preview> {
        match section {
            "display" => Some(Preview { kind: Kind::Display, stage: Stage::scripted(DISPLAY) }),
            "handling" => Some(Preview { kind: Kind::Handling, stage: Stage::scripted(HANDLING) }),
            _ => None,
        }
    }

    pub fn of_mode(mode: Mode) -> Preview {
        Preview { kind: Kind::Mode(mode), stage: Stage::new(&Setup::new(mode, 0), Script::default()) }
    }

    /// While the player is trying the field, their keys go to it.
    pub fn take(&mut self, cx: &mut Context, signal: &InputEvent) -> bool {
        if self.kind != Kind::Trying {
            return false;
        }
        let control = keys::pressed(cx, self.stage.session.play(), signal);
        let enter =
            matches!(signal, InputEvent::Key { key, pressed: true, .. } if key.name() == "Enter" && control.is_none());
        let leaves = matches!(
            signal,
            InputEvent::Escape { pressed: true }
                | InputEvent::Back { pressed: true }
                | InputEvent::Focus(false)
                | InputEvent::Pointer(Pointer { phase: Phase::Down, .. })
        );
        keys::give(cx, &mut self.stage, signal);
        if leaves || enter || control == Some(Control::Pause) {
            (self.kind, self.stage) = (Kind::Handling, Stage::scripted(HANDLING));
        } else if control == Some(Control::Restart) {
            self.start_trying(cx);
        }
        true
    }

    fn start_trying(&mut self, cx: &mut Context) {
        let seed = cx.next_seed(Mode::Zen);
        let zen = cx.profile.settings.setup(Mode::Zen, seed);
        let rules =
            Ruleset { size: Size::flat(10, 12), gravity: Gravity::Fixed(Gravity::Modern.speed(1)), ..zen.rules };
        (self.kind, self.stage) = (Kind::Trying, Stage::new(&Setup { rules, ..zen }, Script::default()));
    }

    pub fn advance(&mut self, cx: &mut Context, seconds: f64) {
        let (settings, ended) = (&cx.profile.settings, !self.stage.session.is_following_script());
        match self.kind {
            Kind::Display if ended => self.stage = Stage::scripted(DISPLAY),
            Kind::Handling if ended => self.stage = Stage::scripted(HANDLING),
            Kind::Mode(mode) => {
                let setup = Setup { countdown: false, ..settings.setup(mode, self.stage.session.setup().seed) };
                if self.stage.session.setup() != &setup
                    || self.stage.session.play().now_ms() == 0 && self.stage.session.setup().seed == 0
                    || self.stage.session.play().ending().is_some()
                    || self.stage.session.play().now_ms() > DEMONSTRATION_MS
                {
                    self.stage = Stage::demonstration(&Setup { seed: cx.unix_ms, ..setup });
                }
            }
            _ => {}
        }
        self.stage.view.orbit.overhead = settings.pit_view == PitView::Overhead;
        if matches!(self.kind, Kind::Handling | Kind::Trying) {
            self.stage.session.override_handling(settings.handling);
        }
        let events = self.stage.advance(seconds, &cx.scene.look);
        events
            .iter()
            .filter(|_| self.kind == Kind::Trying)
            .filter_map(|(_, event)| Cue::of(event))
            .for_each(|cue| cx.sound.play(cue));
    }

    /// Returns a line of help if it has the focus.
    pub fn show(&mut self, cx: &mut Context, mut frame: Rect) -> Option<&'static str> {
        let (text, mut help) = (cx.ui.text, None);
        if matches!(self.kind, Kind::Handling | Kind::Trying) {
            let (focused, chosen) = cx.ui.card(frame);
            if chosen {
                self.start_trying(cx);
            }
            let (caption, ink) =
                if self.kind == Kind::Trying { ("menu.trying", Ink::Accent) } else { ("menu.try", Ink::Dim) };
            frame = frame.inset(6.0);
            cx.ui.label(frame.cut_bottom(20.0), text.get(caption), Style::SMALL.ink(ink));
            help = focused.then(|| text.get("help.try"));
        }
        self.stage.draw_inset(&mut cx.scene, frame);
        help
    }

    pub fn readout(&self) -> String {
        state_line(self.stage.session.play())
    }
}
