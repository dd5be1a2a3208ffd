//! The pit's lesson and Triad's: a few small tasks, and then the game.

mod pause;
mod row_filler;
mod tasks;

use macroquad::math::Rect;
use pause::Request;
use row_filler::RowFiller;
use tasks::{Task, Test, tasks_of};

use super::parts::coach::{Coach, Tact};
use super::parts::figures::state_line;
use super::parts::gauge::show_gauge;
use super::parts::hud::name_fields;
use super::parts::keys::{KeyGuide, pressed_control, steer};
use super::parts::prompt::Prompter;
use super::parts::touch::TouchControls;
use super::{Devices, GameSource, Navigation, Response, Route, Screen, Services};
use crate::arenas::{HudLayout, Playfield};
use crate::audio::Cue;
use crate::base::named::Named;
use crate::input::{Control, InputDevice, InputEvent};
use crate::rules::{Action, Mode};
use crate::settings::Settings;
use crate::ui::node::{Node, column, label, paragraph};
use crate::ui::{Canvas, GAP, RectLayout, Style, TextColour, Ui};

/// How long the result of a try stays in view, and that of the last task, which leads into the game.
const VERDICT_SECONDS: f64 = 1.1;
const LAST_VERDICT_SECONDS: f64 = 3.0 * VERDICT_SECONDS;
/// By then each of Triad's walls has its first piece.
const LEAD_IN_SECONDS: f64 = 2.8;
const WIDE_SHEET_HEIGHT: f32 = 180.0;
/// What the words take from a tall window, beyond the figures' bar, where no strip of previews lies idle.
const TALL_SHEET_EXTRA: f32 = 56.0;
/// A sheet any lower than this has no heading.
const LOW_SHEET_HEIGHT: f32 = 90.0;
const HEADING_HEIGHT: f32 = 22.0;

#[derive(Clone, Copy)]
struct Verdict {
    has_passed: bool,
    seconds_ago: f64,
}

/// One try at a task.
struct Attempt {
    field: Playfield,
    touch: TouchControls,
    /// After a miss, it shows the place and rings the next button.
    coach: Option<Coach>,
    verdict: Option<Verdict>,
}

impl Attempt {
    fn new(task: &Task, is_coached: bool) -> Attempt {
        let mut field = Playfield::scripted(&task.setup());
        field.session.advance(LEAD_IN_SECONDS);
        let coach = is_coached.then(|| Coach::with_planner(Box::new(RowFiller), Tact::Gentle));
        let mut attempt = Attempt { field, touch: TouchControls::default(), coach, verdict: None };
        attempt.keep_to_its_wall(task);
        attempt
    }

    fn keep_to_its_wall(&mut self, task: &Task) {
        if let Test::ClearOn(wall) = task.test
            && self.field.play().wall_of(0) != Some(wall)
        {
            self.field.session.tap(0, Action::WALLS[wall.index()]);
        }
    }
}

pub struct LessonScreen {
    mode: Mode,
    tasks: Vec<&'static Task>,
    index: usize,
    attempt: Attempt,
    is_paused: bool,
}

impl LessonScreen {
    pub fn new(mode: Mode, device: InputDevice) -> LessonScreen {
        let tasks = tasks_of(mode, device);
        LessonScreen { mode, attempt: Attempt::new(tasks[0], false), tasks, index: 0, is_paused: false }
    }

    fn task(&self) -> &'static Task {
        self.tasks[self.index]
    }

    /// Until then it is offered again, however it was left.
    fn on_to_the_game(&self, settings: &mut Settings) -> Navigation {
        *(if self.mode == Mode::Pit { &mut settings.pit_lesson } else { &mut settings.triad_lesson }) = false;
        Navigation::Replace(Route::Play(GameSource::Mode(self.mode)))
    }

    fn pause(&mut self, ui: &mut Ui) {
        self.is_paused = true;
        self.attempt.field.session.pause();
        self.attempt.touch.let_go();
        ui.focus.leave();
        ui.focus.is_a_pause = true;
    }

    fn grant(
        &mut self,
        request: Request,
        ui: &mut Ui,
        settings: &mut Settings,
        devices: &Devices,
    ) -> Option<Navigation> {
        match request {
            Request::Resume => {
                self.is_paused = false;
                self.attempt.field.session.resume(|source| devices.held.is_pressing(source));
                ui.focus.leave();
                None
            }
            Request::Skip => Some(self.on_to_the_game(settings)),
            Request::Leave => Some(Navigation::Back),
        }
    }

    fn show_sheet(&self, canvas: &mut Canvas, place: Rect, guide: KeyGuide) {
        let text = canvas.ui.text;
        let words = match self.attempt.verdict {
            Some(Verdict { has_passed: true, .. }) => text.get("lesson.done").into(),
            Some(_) => text.get("lesson.again").into(),
            None => self.task().words(self.attempt.field.control_frame(0), guide, text),
        };
        let heading = text.fill("lesson.heading", &[&(self.index + 1), &self.tasks.len()]);
        let heading = label(heading, Style::SMALL.left().colour(TextColour::Accent)).size(HEADING_HEIGHT);
        let sheet: Node<()> =
            column(0.0, [heading.only_if(place.h > LOW_SHEET_HEIGHT), paragraph(words, Style::BODY.left())]);
        sheet.padded(10.0, 5.0).on_dialog_panel().show(canvas, place);
    }
}

/// Where the figures, the previews or the hints would be.
fn sheet_place(layout: &HudLayout, ui: &Ui) -> Rect {
    let figures = layout.figures;
    match (layout.camera_buttons, ui.is_wide()) {
        (Some(buttons), false) => Rect { w: buttons.x - GAP - figures.x, h: buttons.bottom() - figures.y, ..figures },
        (Some(_), true) => figures.top_part(WIDE_SHEET_HEIGHT),
        (None, false) => Rect { y: ui.safe.y, h: figures.bottom() - ui.safe.y, ..figures },
        (None, true) => {
            let corner = layout.hints.filter(|corner| corner.h > LOW_SHEET_HEIGHT);
            let mut place = corner.unwrap_or(Rect { x: ui.safe.x, w: figures.right() - ui.safe.x, ..figures });
            for buttons in [layout.move_buttons, layout.turn_buttons].into_iter().flatten() {
                place.h = place.h.min(buttons.y - GAP - place.y);
            }
            place.top_part(place.h.min(WIDE_SHEET_HEIGHT))
        }
    }
}

impl Screen for LessonScreen {
    fn handle_input(
        &mut self,
        event: &InputEvent,
        ui: &mut Ui,
        Services { profile, devices, .. }: &mut Services,
    ) -> Response {
        let is_pause_key =
            pressed_control(event, &self.attempt.field, &profile.settings, devices) == Some(Control::Pause);
        if self.is_paused {
            let request = match event {
                InputEvent::Back { pressed: true } => Request::Leave,
                _ if is_pause_key => Request::Resume,
                _ => return Response::Ignored,
            };
            return self.grant(request, ui, &mut profile.settings, devices).map_or(Response::Taken, Response::Navigate);
        }
        if is_pause_key || event.interrupts_play() {
            self.pause(ui);
            return Response::Taken;
        }
        let (settings, task) = (&profile.settings, self.task());
        let Attempt { field, touch, .. } = &mut self.attempt;
        let response = steer(event, field, touch, ui, settings, devices);
        self.attempt.keep_to_its_wall(task);
        response
    }

    fn update(
        &mut self,
        seconds: f64,
        canvas: &mut Canvas,
        Services { profile, sound, devices, .. }: &mut Services,
    ) -> Option<Navigation> {
        if self.is_paused {
            return None;
        }
        // A pad may have been picked up since the lesson began.
        if !self.task().suits(devices.last_used) && self.attempt.verdict.is_none() {
            self.tasks.remove(self.index);
            self.attempt = Attempt::new(self.task(), false);
        }
        let task = self.task();
        let Attempt { field, touch, coach, verdict } = &mut self.attempt;
        touch.advance(seconds as f32);
        field.advance(seconds, &canvas.scene.look);
        for cue in field.session.events().iter().filter_map(|(_, event)| Cue::of(event)) {
            sound.play(cue);
        }
        let Some(Verdict { has_passed, seconds_ago }) = verdict else {
            if let Some(coach) = coach {
                let guide = KeyGuide::new(field, &profile.settings, devices);
                coach.advance(field, Prompter::new(guide, touch, field, canvas.ui.text));
            }
            *verdict = task.judge(field).map(|has_passed| Verdict { has_passed, seconds_ago: 0.0 });
            return None;
        };
        *seconds_ago += seconds;
        if *has_passed && self.index + 1 == self.tasks.len() {
            return (*seconds_ago > LAST_VERDICT_SECONDS).then(|| self.on_to_the_game(&mut profile.settings));
        }
        if *seconds_ago > VERDICT_SECONDS {
            let is_coached = !*has_passed && !matches!(task.test, Test::LookInside | Test::GoTo(_));
            self.index += usize::from(*has_passed);
            self.attempt = Attempt::new(self.task(), is_coached);
        }
        None
    }

    fn show(&mut self, canvas: &mut Canvas, Services { profile, devices, .. }: &mut Services) -> Option<Navigation> {
        let task = self.task();
        let Attempt { field, touch, coach, .. } = &mut self.attempt;
        field.sync_rolling(&profile.settings, canvas.ui.is_wide());
        let guide = KeyGuide::new(field, &profile.settings, devices);
        let mut area = canvas.ui.safe;
        if !field.has_depth() && !canvas.ui.is_wide() {
            area.cut_top(TALL_SHEET_EXTRA);
        }
        let layout = field.play_layout(area, &canvas.scene.look, &profile.settings, devices.last_used);
        field.draw(&mut canvas.scene, layout.cameras());
        if self.is_paused {
            let request = pause::show(canvas, self.mode)?;
            return self.grant(request, &mut canvas.ui, &mut profile.settings, devices);
        }
        let urged = match coach.as_ref().and_then(Coach::next_control) {
            Some(control) => vec![control],
            None => task.controls(field.control_frame(0), guide),
        };
        touch.show(canvas, &layout, field, guide, &urged);
        name_fields(&mut canvas.ui, &layout, field, true);
        if let Some(area) = layout.gauge {
            show_gauge(canvas, area, field);
        }
        self.show_sheet(canvas, sheet_place(&layout, &canvas.ui), guide);
        let skip = Rect { y: canvas.ui.safe.y, ..layout.pause };
        canvas
            .ui
            .tool_button(skip, canvas.ui.text.get("lesson.skip"), false, true)
            .then(|| self.on_to_the_game(&mut profile.settings))
    }

    fn suspend(&mut self, ui: &mut Ui, _: &mut Services) {
        self.pause(ui);
    }

    fn is_live(&self) -> bool {
        !self.is_paused
    }

    fn is_still(&self) -> bool {
        self.is_paused
    }

    fn readout(&self) -> String {
        state_line(self.attempt.field.play())
    }
}
