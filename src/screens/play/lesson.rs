//! The pit's lesson: five small tasks, and then the game.

use macroquad::math::Rect;

use super::layout::Layout;
use super::touch::{Touch, symbol};
use super::{Play, Source, gauge, hints, keys, state_line};
use crate::audio::Cue;
use crate::input::Control::{self, *};
use crate::input::{InputDevice, InputEvent};
use crate::render::Tier;
use crate::rules::Mode;
use crate::screens::context::Context;
use crate::screens::stage::Stage;
use crate::screens::{Navigation, Screen};
use crate::settings::TouchScheme;
use crate::ui::{GAP, Ink, RectLayout, Style};
use crate::view::Orbit;

/// How long the result of a try stays in view.
const VERDICT_SECONDS: f64 = 1.1;

struct Task {
    name: &'static str,
    piece: &'static str,
    /// Top layer first. A task is done when none of them is left; the last, by using its controls.
    layers: &'static str,
    /// What fills the blanks in its text.
    controls: &'static [&'static [Control]],
}

const TASKS: [Task; 5] = [
    Task { name: "move", piece: "O", layers: "##../##../####/####", controls: &[hints::ARROWS, &[Drop]] },
    Task { name: "roll", piece: "I3", layers: "####/#.##/#.##/#.##", controls: &[&[Anticlockwise, Clockwise]] },
    Task {
        name: "spin",
        piece: "I2",
        layers: "####/####/#.##/#### ####/####/#.##/####",
        controls: &[&[SpinLeft, SpinRight]],
    },
    Task { name: "tilt", piece: "T", layers: "####/#.../####/#### ####/##.#/####/####", controls: &[&[TiltUp]] },
    Task {
        name: "look",
        piece: "L",
        layers: "##../###./####/.### ####/#.##/####/###. ####/####/##.#/####",
        controls: &[&[Camera], &[OrbitLeft, OrbitRight], &[SeeThrough]],
    },
];

pub struct Lesson {
    task: usize,
    stage: Stage,
    touch: Touch,
    /// Whether the try succeeded, and how long ago.
    verdict: Option<(bool, f64)>,
    skipped: bool,
}

impl Lesson {
    pub fn new(task: usize) -> Lesson {
        let Task { piece, layers, .. } = TASKS[task];
        let rules = "width = 4, depth = 4, height = 6, gravity = 'none', hold = false, previews = 0";
        let field = layers.replace(' ', "\\n");
        let mut stage =
            Stage::scripted(&format!("mode = 'pit'\nqueue = '{piece}'\nfield = \"{field}\"\nrules = {{ {rules} }}"));
        stage.view.orbit = Orbit::new(true);
        Lesson { task, stage, touch: Touch::default(), verdict: None, skipped: false }
    }

    fn judge(&self) -> Option<bool> {
        let (game, view) = (self.stage.session.play().game(), &self.stage.view);
        if self.task + 1 == TASKS.len() && !view.orbit.overhead && view.boards[0].see_through {
            return Some(true);
        }
        (game.stats().pieces > 0).then(|| game.field().stack_height() == 0)
    }

    fn words(&self, cx: &Context) -> String {
        let (text, task) = (cx.ui.text, &TASKS[self.task]);
        let by_touch = cx.device == InputDevice::Touch;
        let name = |controls: &&[Control]| match by_touch {
            true => controls.iter().map(|&control| symbol(control)).collect::<Vec<&str>>().join(" "),
            false => keys::names(cx, keys::keymap(cx, self.stage.session.play()), controls),
        };
        let mut names = task.controls.iter().map(name);
        let [first, second, third] = std::array::from_fn(|_| names.next().unwrap_or_default());
        let drags = by_touch && cx.profile.settings.touch_scheme == TouchScheme::Swipes;
        let key = match (self.verdict, task.name) {
            (Some((true, _)), _) => "done",
            (Some((false, _)), _) => "again",
            (None, "move") if drags => "drag",
            (None, "look") if by_touch && !drags => "look_by_buttons",
            (None, name) => name,
        };
        text.fill(&format!("lesson.{key}"), &[&first, &second, &third])
    }
}

impl Screen for Lesson {
    fn take(&mut self, cx: &mut Context, signal: &InputEvent) -> bool {
        match signal {
            InputEvent::Pointer(pointer) => return self.touch.point(cx, &mut self.stage, *pointer),
            InputEvent::Escape { pressed: true } | InputEvent::Back { pressed: true } => self.skipped = true,
            InputEvent::Focus(false) => self.stage.session.resume(|_| false),
            _ if keys::pressed(cx, self.stage.session.play(), signal) == Some(Pause) => self.skipped = true,
            _ => keys::give(cx, &mut self.stage, signal),
        }
        true
    }

    fn advance(&mut self, cx: &mut Context, seconds: f64) {
        self.touch.advance(seconds as f32);
        self.stage
            .advance(seconds, &cx.scene.look)
            .iter()
            .filter_map(|(_, event)| Cue::of(event))
            .for_each(|cue| cx.sound.play(cue));
        self.verdict =
            self.verdict.map(|(passed, age)| (passed, age + seconds)).or(self.judge().map(|passed| (passed, 0.0)));
        match self.verdict {
            Some((true, age)) if self.task + 1 == TASKS.len() => self.skipped |= age > 3.0 * VERDICT_SECONDS,
            Some((passed, age)) if age > VERDICT_SECONDS => *self = Lesson::new(self.task + usize::from(passed)),
            _ => {}
        }
    }

    fn show(&mut self, cx: &mut Context) -> Option<Navigation> {
        let (text, layout) = (cx.ui.text, Layout::new(cx, &self.stage, cx.ui.safe, true));
        self.stage.view.draw(&mut cx.scene, layout.cameras(), Tier::Board, self.stage.session.play());
        self.touch.show(cx, &layout, &self.stage, &TASKS[self.task].controls.concat());
        layout.gauge.into_iter().for_each(|area| gauge::show(cx, area, self.stage.session.play().game()));
        let sheet = match layout.looking.filter(|_| !cx.ui.is_wide()) {
            Some(tools) => {
                Rect { w: tools.x - GAP - layout.figures.x, h: tools.bottom() - layout.figures.y, ..layout.figures }
            }
            None => Rect { h: 200.0, ..layout.figures },
        };
        cx.ui.sheet(sheet);
        let mut words = sheet.pad(10.0, 5.0);
        let heading = text.fill("lesson.heading", &[&(self.task + 1), &TASKS.len()]);
        cx.ui.label(words.cut_top(22.0), &heading, Style::SMALL.left().ink(Ink::Accent));
        cx.ui.paragraph(words, &self.words(cx), Style::BODY.left());
        let skipped = cx.ui.tool_button(layout.pause, text.get("lesson.skip"), false, true) || self.skipped;
        skipped.then(|| Navigation::on_to(Play::new(cx, Source::Mode(Mode::Pit))))?
    }

    fn readout(&self) -> String {
        state_line(self.stage.session.play())
    }
}
