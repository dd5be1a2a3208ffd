//! Practice: one position after another, from a drill or from the player's own mistakes.
//!
//! A right answer leads straight on. After a miss the same position comes again, with the answer to
//! play through. The next position is made meanwhile, a few steps in each frame.

mod card;
mod chart;
mod course;
mod hud;
mod list;

use card::{Card, Request};
pub use course::Course;
use course::Item;
pub use list::DrillListScreen;

use super::parts::coach::{Coach, Tact};
use super::parts::figures::state_line;
use super::parts::guide::Guide;
use super::parts::keys::{KeyGuide, meaning, pass_key, pressed_control};
use super::parts::prompt::Prompter;
use super::parts::reactions::{sound_events, stir_world};
use super::parts::strip;
use super::parts::touch::TouchControls;
use super::{Clock, Devices, Navigation, Response, Route, Screen, Services};
use crate::arenas::Playfield;
use crate::audio::{Cue, Sound};
use crate::drills::{Exercise, Fault, Hand, Maker, Miss, Progress, Task, Verdict};
use crate::input::{Control, InputEvent, Phase, PressSource};
use crate::rules::{Event, Millis, Script, Setup};
use crate::save::Profile;
use crate::session::Session;
use crate::settings::{PitView, Settings, TapTurns, TouchScheme};
use crate::ui::{Canvas, Ui};

const MAKING_STEPS_A_FRAME: usize = 3;
/// How long a verdict is left to be seen.
const QUICK_SECONDS: f32 = 0.3;
const RIGHT_SECONDS: f32 = 0.8;
const READING_SECONDS: f32 = 1.6;
/// The second click of a double click would turn the first piece.
const SETTLING_SECONDS: f32 = 0.4;
/// A streak climbs so many notes.
const STREAK_NOTES: u32 = 3;

/// The position after this one.
struct Upcoming {
    item: Item,
    hand: Hand,
    maker: Maker,
    exercise: Option<Box<Exercise>>,
}

/// One go at a position.
struct Attempt {
    item: Item,
    exercise: Box<Exercise>,
    field: Playfield,
    /// After a miss: what it was, and the answer.
    correction: Option<(Miss, Coach)>,
    judged: Option<Judged>,
    /// A mouse drags as a finger does.
    is_by_pointer: bool,
}

#[derive(Clone, Copy)]
struct Judged {
    verdict: Verdict,
    time_ms: Millis,
    seconds_left: f32,
}

pub struct DrillScreen {
    course: Course,
    /// `None` until the first position is made, and after the last.
    attempt: Option<Attempt>,
    upcoming: Option<Upcoming>,
    card: Option<Card>,
    touch: TouchControls,
    seconds_shown: f32,
}

fn hand_of(settings: &Settings, devices: &Devices, is_by_pointer: bool) -> Hand {
    let drags = if devices.by_touch() { settings.touch_scheme == TouchScheme::Swipes } else { is_by_pointer };
    Hand { drags, turns_both_ways: !drags || settings.tap_turns == TapTurns::BySide }
}

impl DrillScreen {
    pub fn new(course: Course) -> DrillScreen {
        DrillScreen {
            course,
            attempt: None,
            upcoming: None,
            card: None,
            touch: TouchControls::default(),
            seconds_shown: 0.0,
        }
    }

    fn make_the_next(&mut self, profile: &mut Profile, devices: &Devices) {
        let hand = hand_of(&profile.settings, devices, false);
        for _ in 0..MAKING_STEPS_A_FRAME {
            let item = match self.upcoming.take_if(|upcoming| upcoming.hand != hand) {
                Some(for_another_device) => Some(for_another_device.item),
                None if self.upcoming.is_none() => self.course.deal(),
                None => None,
            };
            if let Some(item) = item {
                self.upcoming = Some(Upcoming { maker: item.maker(hand), item, hand, exercise: None });
            }
            let Some(upcoming) = self.upcoming.as_mut().filter(|upcoming| upcoming.exercise.is_none()) else { return };
            match upcoming.maker.step() {
                Progress::Working => {}
                Progress::Made(exercise) => upcoming.exercise = Some(exercise),
                Progress::Impossible => {
                    self.course.discard(&upcoming.item, profile.training_mut());
                    self.upcoming = None;
                }
            }
        }
    }

    /// `miss` is what the answer is shown for.
    fn begin(
        &mut self,
        item: Item,
        exercise: Box<Exercise>,
        miss: Option<Miss>,
        settings: &Settings,
        devices: &Devices,
    ) {
        let setup = Setup { handling: settings.handling, ..exercise.setup().clone() };
        let mut field = Playfield::new(Session::new(&setup, Script::default()));
        field.reset_orbit(settings.pit_view == PitView::Overhead);
        field.boards[0].hides_the_ending = true;
        field.aim.is_off = true;
        // The answer's white cubes would be inside it.
        if let (Task::Pose(pose, _), None) = (&exercise.task, miss) {
            field.boards[0].model = Some(*pose);
        }
        // A direction that is down charges for the first piece, as it would in a game.
        for (key, pad) in devices.held.keys().filter(|_| !setup.rules.has_depth()) {
            if let Some((_, control @ (Control::Left | Control::Right))) = meaning(key, pad, &field, settings, devices)
            {
                field.press(PressSource::Key { key, pad }, 0, control);
            }
        }
        let correction =
            miss.map(|miss| (miss, Coach::with_planner(Box::new(Guide::of(&exercise.answer)), Tact::QuarterTurns)));
        self.touch.let_go();
        self.attempt = Some(Attempt { item, exercise, field, correction, judged: None, is_by_pointer: false });
    }

    /// Once a verdict has been seen: the answer after a miss, and otherwise the next position as soon as it is made.
    fn go_on(&mut self, ui: &mut Ui, settings: &Settings, devices: &Devices) {
        let verdict = match &self.attempt {
            None => Ok(()),
            Some(Attempt { judged: Some(judged), .. }) if judged.seconds_left <= 0.0 => judged.verdict,
            Some(_) => return,
        };
        let is_ready = self.upcoming.as_ref().is_some_and(|upcoming| upcoming.exercise.is_some());
        let is_finished = self.course.is_all_dealt() && self.upcoming.is_none();
        if verdict.is_ok() && is_finished {
            self.open(Card::Summary, ui);
            return ui.focus.wait_for_a_deliberate_press();
        } else if verdict.is_ok() && !is_ready {
            return;
        }
        let mut camera = None;
        if let Some(Attempt { item, exercise, field, .. }) = self.attempt.take() {
            camera = Some(field.arena);
            if let Err(miss) = verdict {
                self.begin(item, exercise, Some(miss), settings, devices);
            }
        }
        if let Some(Upcoming { item, exercise: Some(exercise), .. }) = self.upcoming.take_if(|_| verdict.is_ok()) {
            self.begin(item, exercise, None, settings, devices);
        }
        if let (Some(attempt), Some(camera)) = (&mut self.attempt, camera) {
            attempt.field.arena = camera;
        }
    }

    fn pronounce(&mut self, verdict: Verdict, profile: &mut Profile, clock: &Clock, sound: &Sound) {
        let Some(attempt) = self.attempt.as_mut().filter(|attempt| attempt.judged.is_none()) else { return };
        let time_ms = attempt.field.play().stats().time_ms;
        if attempt.correction.is_none() {
            self.course.note(&attempt.item, verdict.is_ok(), time_ms, profile.training_mut(), clock.today());
        }
        let seconds_left = match (verdict, &attempt.exercise.task) {
            (Err(miss), _) if miss.fault == Fault::GaveUp => 0.0,
            (Err(_), _) | (_, Task::Mistake(..)) => READING_SECONDS,
            (_, Task::Finesse(_) | Task::Pose(..)) => QUICK_SECONDS,
            _ => RIGHT_SECONDS,
        };
        let note = self.course.streak.saturating_sub(1) % STREAK_NOTES;
        sound.play(if verdict.is_ok() { Cue::Star(note as u8) } else { Cue::Refusal });
        attempt.judged = Some(Judged { verdict, time_ms, seconds_left });
    }

    fn open(&mut self, card: Card, ui: &mut Ui) {
        if self.card.is_none() {
            self.card = Some(card);
            self.touch.let_go();
            ui.focus.leave();
        }
        if let Some(attempt) = &mut self.attempt {
            attempt.field.session.pause();
        }
    }

    fn grant(
        &mut self,
        request: Request,
        ui: &mut Ui,
        profile: &mut Profile,
        devices: &Devices,
        clock: &Clock,
        sound: &Sound,
    ) -> Option<Navigation> {
        match request {
            Request::Pause => self.open(Card::Pause, ui),
            Request::Settings => return Some(Navigation::Open(Route::Settings)),
            Request::Leave => return Some(Navigation::Back),
            Request::More => return Some(Navigation::Replace(Route::Mistakes(Vec::new()))),
            Request::Resume | Request::Answer | Request::Skip => {
                if self.card.take().is_some() {
                    ui.focus.leave();
                }
                let attempt = self.attempt.as_mut()?;
                attempt.field.session.resume(|source| devices.held.is_pressing(source));
                attempt.field.session.set_handling(profile.settings.handling);
                if request == Request::Skip {
                    attempt.judged = Some(Judged { verdict: Ok(()), time_ms: 0, seconds_left: 0.0 });
                } else if request == Request::Answer {
                    self.pronounce(Err(Fault::GaveUp.with([0; 2])), profile, clock, sound);
                }
            }
        }
        None
    }

    /// The way out for someone who is stuck: to the answer, and from there to the next position.
    fn help(&self) -> Request {
        if self.attempt.as_ref().is_some_and(|attempt| attempt.correction.is_some()) {
            Request::Skip
        } else {
            Request::Answer
        }
    }

    fn request_of(&self, event: &InputEvent, control: Option<Control>) -> Option<Request> {
        match (self.card, control) {
            (None, _) if event.interrupts_play() || control == Some(Control::Pause) => Some(Request::Pause),
            (None, Some(Control::Restart | Control::Coach)) => Some(self.help()),
            (Some(Card::Pause), Some(Control::Pause)) => Some(Request::Resume),
            (Some(Card::Pause), _) if *event == (InputEvent::Back { pressed: true }) => Some(Request::Leave),
            _ => None,
        }
    }
}

impl Screen for DrillScreen {
    fn handle_input(
        &mut self,
        event: &InputEvent,
        ui: &mut Ui,
        Services { profile, devices, clock, sound, .. }: &mut Services,
    ) -> Response {
        let settings = &profile.settings;
        let control =
            self.attempt.as_ref().and_then(|attempt| pressed_control(event, &attempt.field, settings, devices));
        if let Some(request) = self.request_of(event, control) {
            return self.grant(request, ui, profile, devices, clock, sound).map_or(Response::Taken, Response::Navigate);
        }
        let Some(attempt) = self.attempt.as_mut().filter(|_| self.card.is_none()) else { return Response::Ignored };
        match *event {
            // The pause button still works while a verdict is shown.
            InputEvent::Pointer(pointer)
                if (attempt.judged.is_some() || self.seconds_shown < SETTLING_SECONDS)
                    && pointer.phase == Phase::Down =>
            {
                Response::Ignored
            }
            InputEvent::Pointer(pointer) => {
                let is_taken = self.touch.point(pointer, &mut attempt.field, ui, settings, devices);
                attempt.is_by_pointer |= is_taken;
                Response::taken_if(is_taken)
            }
            _ if attempt.judged.is_some() && event.is_press() => Response::Taken,
            _ => {
                pass_key(event, &mut attempt.field, settings, devices);
                Response::Taken
            }
        }
    }

    fn update(
        &mut self,
        seconds: f64,
        Canvas { ui, scene }: &mut Canvas,
        Services { profile, sound, world, devices, clock, .. }: &mut Services,
    ) -> Option<Navigation> {
        self.make_the_next(profile, devices);
        self.touch.advance(seconds as f32);
        self.seconds_shown += seconds as f32;
        if let Some(attempt) = &mut self.attempt {
            let field = &mut attempt.field;
            field.sync_camera_settings(&mut profile.settings, ui.is_wide());
            field.advance(seconds, &scene.look);
            sound_events(field, sound);
            world.feel(field.boards[0].combo, 0.0);
            stir_world(field, world, &scene.look);
            if let Some((_, coach)) = &mut attempt.correction {
                let prompter =
                    Prompter::new(KeyGuide::new(field, &profile.settings, devices), &self.touch, field, ui.text);
                coach.advance(field, prompter);
            }
            if let (Some(judged), None) = (&mut attempt.judged, self.card) {
                judged.seconds_left -= seconds as f32;
            }
            let hand = hand_of(&profile.settings, devices, attempt.is_by_pointer);
            if field.session.events().iter().any(|(_, event)| matches!(event, Event::Locked(_)))
                && let Some(verdict) = attempt.exercise.judge(&field.session.replay(), hand)
            {
                self.pronounce(verdict, profile, clock, sound);
            }
        }
        if self.card.is_none() {
            self.go_on(ui, &profile.settings, devices);
        }
        None
    }

    fn show(
        &mut self,
        canvas: &mut Canvas,
        Services { profile, devices, clock, sound, awards, banners, .. }: &mut Services,
    ) -> Option<Navigation> {
        let (help, mut request) = (self.help(), None);
        if let Some(attempt) = &mut self.attempt {
            let (_, area) = strip::split(canvas.ui.safe);
            let layout = attempt.field.play_layout(area, &canvas.scene.look, &profile.settings, devices.last_used);
            attempt.draw(&mut canvas.scene, &layout);
            if self.card.is_none() {
                let guide = KeyGuide::new(&attempt.field, &profile.settings, devices);
                request = attempt.show_hud(canvas, &layout, &self.course, &mut self.touch, guide, help);
                awards.keep_clear_of(&layout, &canvas.ui);
                banners.keep_clear_of(&layout, &canvas.ui);
            }
        }
        if let Some(card) = self.card {
            request = card.show(canvas, &self.course, &profile.records().training, clock.today(), help);
        }
        self.grant(request?, &mut canvas.ui, profile, devices, clock, sound)
    }

    fn suspend(&mut self, ui: &mut Ui, _: &mut Services) {
        self.open(Card::Pause, ui);
    }

    fn is_live(&self) -> bool {
        self.card.is_none()
    }

    fn is_still(&self) -> bool {
        self.card == Some(Card::Pause)
    }

    fn readout(&self) -> String {
        self.attempt.as_ref().map(|attempt| state_line(attempt.field.play())).unwrap_or_default()
    }
}
