//! A stage being played: one of Journey's, the daily puzzle, or a player's own.

mod card;
mod daily;
mod help;
mod hud;
mod saved_try;
mod teacher;

use card::{Card, Request, STAR_SECONDS};
use help::FAILURES_BEFORE_HELP;
use teacher::Teacher;

use super::parts::announcer::Announcer;
use super::parts::coach::Coach;
use super::parts::figures::state_line;
use super::parts::keys::{KeyGuide, pressed_control, steer};
use super::parts::prompt::Prompter;
use super::parts::reactions::{sound_events, stir_world};
use super::parts::restart::RestartHold;
use super::parts::solution::Solution;
use super::parts::strip;
use super::parts::touch::TouchControls;
use super::route::StageSource;
use super::{Clock, Devices, HostLink, Navigation, Response, Route, Screen, Services};
use crate::arenas::Playfield;
use crate::audio::Cue;
use crate::formats::setup_file::{SetupFile, Stage, position_of, written};
use crate::formats::text_code;
use crate::input::{Control, InputEvent, is_menu_key};
use crate::platform::HostRequest;
use crate::rules::{Event, Script, Setup};
use crate::save::{DailyResult, Profile, Progress, StageRecord, Struggle, Totals};
use crate::session::Session;
use crate::settings::{PitView, Settings};
use crate::ui::{Canvas, Ui};
use crate::view::Travel;

/// How long the end of a try is left to be seen: a loss, and a win.
const ENDING_SECONDS: [f32; 2] = [0.8, 1.4];

#[derive(Clone, Copy, PartialEq)]
enum State {
    Playing,
    Ending { seconds_left: f32 },
    Showing(Card),
}

pub struct StageScreen {
    source: StageSource,
    setup: Setup,
    stage: Stage,
    /// If not, it is played with the player's own.
    names_handling: bool,
    solution: Solution,
    state: State,
    field: Playfield,
    touch: TouchControls,
    announcer: Announcer,
    teacher: Teacher,
    coach: Option<Coach>,
    /// The player has never won it.
    is_new: bool,
    struggle: Struggle,
    restart: RestartHold,
}

impl StageScreen {
    pub fn new(source: StageSource, file: SetupFile, profile: &Profile, devices: &Devices) -> StageScreen {
        let SetupFile { setup, stage, names_handling, .. } = file;
        let stage = stage.unwrap_or_else(|| Stage { source: written(&setup), ..Stage::default() });
        let mut screen = StageScreen {
            source,
            solution: Solution::of_stage(&setup, &stage),
            field: Playfield::new(Session::new(&setup, Script::default())),
            setup,
            stage,
            names_handling,
            state: State::Showing(Card::Briefing),
            touch: TouchControls::default(),
            announcer: Announcer::default(),
            teacher: Teacher::default(),
            coach: None,
            is_new: false,
            struggle: Struggle::default(),
            restart: RestartHold::default(),
        };
        let progress = &profile.records().progress;
        screen.is_new = screen.best_stars(progress) == 0;
        if screen.is_new {
            let saved = screen.source.struggle_name().and_then(|name| progress.struggles.get(&name));
            screen.struggle = saved.copied().unwrap_or_default();
            screen.teacher = Teacher::new(&screen.stage.lessons);
        }
        // Beyond the first world, a player may have come without the earlier lessons.
        if !matches!(screen.source, StageSource::Journey(stage) if stage.world().index() == 0) {
            screen.teacher.add_basics(&screen.setup.rules, devices);
        }
        screen.begin_try(&profile.settings);
        screen.restore_try(profile);
        screen
    }

    /// It waits, paused, for `resume`.
    fn begin_try(&mut self, settings: &Settings) {
        let handling = if self.names_handling { self.setup.handling } else { settings.handling };
        self.field = Playfield::new(Session::new(&Setup { handling, ..self.setup.clone() }, Script::default()));
        self.field.reset_orbit(settings.pit_view == PitView::Overhead);
        self.field.session.pause();
        self.announcer = Announcer::for_a_stage();
        self.call_guide();
    }

    fn enter(&mut self, state: State, ui: &mut Ui) {
        self.state = state;
        self.touch.let_go();
        ui.focus.leave();
    }

    fn resume(&mut self, ui: &mut Ui, settings: &Settings, devices: &mut Devices) {
        self.field.session.resume(|source| devices.held.is_pressing(source));
        if !self.names_handling {
            self.field.session.set_handling(settings.handling);
        }
        devices.take_used();
        self.enter(State::Playing, ui);
    }

    fn pause(&mut self, ui: &mut Ui) {
        if self.state == State::Playing {
            self.field.session.pause();
            self.enter(State::Showing(Card::Pause), ui);
            ui.focus.is_a_pause = true;
        }
    }

    fn is_under_way(&self) -> bool {
        let play = self.field.play();
        play.ending().is_none() && play.stats().pieces > 0
    }

    fn stars(&self) -> u8 {
        self.stage.stars(self.field.play())
    }

    fn best_stars(&self, progress: &Progress) -> u8 {
        match &self.source {
            StageSource::Journey(stage) => progress.stages.get(stage.name()).map_or(0, StageRecord::stars),
            StageSource::Daily(day) => progress.dailies.get(day).map_or(0, |result| result.stars),
            StageSource::File(_) => 0,
        }
    }

    fn travel(&self) -> Travel {
        match self.source {
            StageSource::Journey(stage) => Travel::within(stage.world(), stage.share_of_world()),
            _ => Travel::within(self.stage.world.unwrap_or_default(), 0.5),
        }
    }

    /// For a try that is over, however it ended.
    fn count_try(&mut self, profile: &mut Profile) {
        if !matches!(self.source, StageSource::File(_)) {
            profile.add_totals(&Totals::of(&self.field.play().stats()));
            saved_try::forget(profile);
        }
        if self.stars() == 0 {
            self.struggle.failures = self.struggle.failures.saturating_add(1);
            self.save_struggle(profile);
        }
    }

    /// Returns whether there was a try to give up.
    fn give_up(&mut self, profile: &mut Profile) -> bool {
        let is_under_way = self.is_under_way();
        if is_under_way {
            self.count_try(profile);
        }
        is_under_way
    }

    /// It is saved as the game ends, before any card is shown.
    fn finish(&mut self, ui: &mut Ui, profile: &mut Profile, clock: &Clock) {
        let (stars, time_ms, date) = (self.stars(), self.field.play().stats().time_ms, clock.unix_ms / 1000);
        self.count_try(profile);
        match self.source {
            _ if stars == 0 => {}
            StageSource::Journey(stage) => profile.save_stage(stage.name(), &StageRecord::of_win(stars, time_ms, date)),
            StageSource::Daily(day) => {
                let Struggle { failures, helped } = self.struggle;
                profile
                    .save_daily(day, DailyResult { date, tries: failures.saturating_add(1), time_ms, stars, helped });
            }
            StageSource::File(_) => {}
        }
        self.is_new &= stars == 0;
        self.enter(State::Ending { seconds_left: ENDING_SECONDS[usize::from(stars > 0)] }, ui);
    }

    /// A try that is given up is a failure too. The one that earns the offer of help stops to make it.
    fn retry(&mut self, ui: &mut Ui, profile: &mut Profile, devices: &mut Devices) {
        let is_given_up = self.give_up(profile);
        self.begin_try(&profile.settings);
        if is_given_up && self.struggle == (Struggle { failures: FAILURES_BEFORE_HELP, helped: false }) {
            self.enter(State::Showing(Card::Briefing), ui);
            ui.focus.wait_for_a_deliberate_press();
        } else {
            self.resume(ui, &profile.settings, devices);
        }
    }

    /// A set piece leads back to the map, which shows the new world.
    fn go_on(&self, profile: &mut Profile) -> Option<Navigation> {
        let StageSource::Journey(stage) = self.source else { return None };
        profile.save_stage(stage.name(), &StageRecord::default());
        Some(match stage.next().filter(|_| !stage.is_set_piece()) {
            Some(next) => Navigation::Replace(Route::Stage(StageSource::Journey(next))),
            None => Navigation::Back,
        })
    }

    fn grant(
        &mut self,
        request: Request,
        ui: &mut Ui,
        profile: &mut Profile,
        devices: &mut Devices,
        host: &mut HostLink,
        clock: &Clock,
    ) -> Option<Navigation> {
        match request {
            Request::Play => self.resume(ui, &profile.settings, devices),
            Request::Pause => self.pause(ui),
            Request::Retry => self.retry(ui, profile, devices),
            Request::Hint => {
                self.give_up(profile);
                self.struggle.helped = true;
                self.save_struggle(profile);
                self.begin_try(&profile.settings);
                self.enter(State::Showing(Card::Briefing), ui);
            }
            Request::Solution => {
                let replay = Box::new(self.solution.replay()?.clone());
                self.give_up(profile);
                self.begin_try(&profile.settings);
                self.enter(State::Showing(Card::Briefing), ui);
                return Some(Navigation::Open(Route::WatchSolution(replay)));
            }
            Request::Next => return self.go_on(profile),
            Request::Share => host.requests.push(HostRequest::Copy(host.link(&text_code(&self.stage.source)))),
            Request::CopyResult => {
                let (StageSource::Daily(day), progress) = (&self.source, &profile.records().progress) else {
                    return None;
                };
                let (result, streak) = (progress.dailies.get(day)?, progress.streak(clock.today()));
                host.requests
                    .push(HostRequest::Copy(daily::result_to_paste(*day, result, streak, &host.site, ui.text)));
            }
            Request::Edit => {
                let position = position_of(&self.setup, self.field.play());
                return Some(Navigation::Open(Route::Editor(Some(Box::new(position)))));
            }
            Request::Settings => return Some(Navigation::Open(Route::Settings)),
            Request::Leave => {
                self.give_up(profile);
                return Some(Navigation::Back);
            }
        }
        None
    }

    fn request_of(&self, event: &InputEvent, control: Option<Control>) -> Option<Request> {
        match (self.state, control) {
            (State::Playing, _) if event.interrupts_play() || control == Some(Control::Pause) => Some(Request::Pause),
            (State::Playing, Some(Control::Restart)) => Some(Request::Retry),
            // A win is seen before it can be thrown away.
            (State::Ending { .. }, _) if self.stars() > 0 => None,
            (_, Some(Control::Restart)) if !is_menu_key(event) => Some(Request::Retry),
            (State::Showing(Card::Pause), Some(Control::Pause)) => Some(Request::Play),
            (State::Showing(Card::Pause), _) if *event == (InputEvent::Back { pressed: true }) => Some(Request::Leave),
            _ => None,
        }
    }
}

impl Screen for StageScreen {
    fn handle_input(
        &mut self,
        event: &InputEvent,
        ui: &mut Ui,
        Services { profile, devices, host, clock, .. }: &mut Services,
    ) -> Response {
        let control = pressed_control(event, &self.field, &profile.settings, devices);
        if let Some(request) = self.request_of(event, control) {
            // With depth, the keys that turn the piece lie beside Restart's.
            if request == Request::Retry && self.is_under_way() && self.field.has_depth() {
                self.restart.begin(event);
                return Response::Taken;
            }
            return self.grant(request, ui, profile, devices, host, clock).map_or(Response::Taken, Response::Navigate);
        }
        match (self.state, event) {
            (State::Showing(_), _) => Response::Ignored,
            (State::Ending { .. }, InputEvent::Pointer(_)) => Response::Taken,
            _ => steer(event, &mut self.field, &mut self.touch, ui, &profile.settings, devices),
        }
    }

    fn update(
        &mut self,
        seconds: f64,
        Canvas { ui, scene }: &mut Canvas,
        Services { profile, sound, world, devices, clock, awards, .. }: &mut Services,
    ) -> Option<Navigation> {
        self.field.sync_camera_settings(&mut profile.settings, ui.is_wide());
        if self.state == State::Playing && self.waits_for_the_player() {
            self.field.advance_apart(0.0, seconds as f32, &scene.look);
        } else {
            self.field.advance(seconds, &scene.look);
        }
        sound_events(&self.field, sound);
        world.go(self.travel());
        world.feel(self.field.boards[0].combo, self.field.danger());
        stir_world(&self.field, world, &scene.look);
        self.announcer.follow(&self.field, ui.text);
        self.announcer.advance(seconds as f32);
        self.touch.advance(seconds as f32);
        if self.offers_help() {
            self.seek_a_solution();
        }
        if let Some(coach) = &mut self.coach {
            let guide = KeyGuide::new(&self.field, &profile.settings, devices);
            let prompter = Prompter::new(guide, &self.touch, &self.field, ui.text);
            coach.advance(&mut self.field, prompter);
        }
        let has_locked = self.field.session.events().iter().any(|(_, event)| matches!(event, Event::Locked(_)));
        if has_locked {
            self.save_try(profile);
        }
        if self.state == State::Playing && self.teacher.follow(devices, &self.field, has_locked) {
            sound.play(Cue::Choose);
        }

        if self.state == State::Playing {
            awards.begin_game();
        }
        if self.restart.advance(seconds, &devices.held, ui) && self.is_under_way() {
            self.retry(ui, profile, devices);
        }

        let seconds = seconds as f32;
        match self.state {
            State::Playing if self.field.play().ending().is_some() => self.finish(ui, profile, clock),
            State::Playing if self.field.session.is_at_the_limit() => self.retry(ui, profile, devices),
            State::Ending { seconds_left } if seconds_left > seconds => {
                self.state = State::Ending { seconds_left: seconds_left - seconds };
            }
            State::Ending { .. } => {
                self.enter(State::Showing(Card::Result(0.0)), ui);
                ui.focus.wait_for_a_deliberate_press();
            }
            State::Showing(Card::Result(shown)) => {
                let lit = |seconds: f32| ((seconds / STAR_SECONDS) as u32).min(self.stars().into());
                if lit(shown + seconds) > lit(shown) {
                    sound.play(Cue::Star(lit(shown) as u8));
                }
                self.state = State::Showing(Card::Result(shown + seconds));
            }
            State::Playing | State::Showing(_) => {}
        }
        None
    }

    fn show(
        &mut self,
        canvas: &mut Canvas,
        Services { profile, devices, host, clock, awards, banners, .. }: &mut Services,
    ) -> Option<Navigation> {
        let (_, area) = strip::split(canvas.ui.safe);
        let layout = self.field.play_layout(area, &canvas.scene.look, &profile.settings, devices.last_used);
        self.field.draw(&mut canvas.scene, layout.cameras());
        let request = match self.state {
            State::Showing(card) => self.show_card(canvas, card, &profile.records().progress, clock.today(), awards),
            _ => {
                let guide = KeyGuide::new(&self.field, &profile.settings, devices);
                let request = self.show_in_play(canvas, &layout, guide);
                awards.keep_clear_of(&layout, &canvas.ui);
                banners.keep_clear_of(&layout, &canvas.ui);
                request
            }
        };
        self.restart.show_note(&mut canvas.ui);
        self.grant(request?, &mut canvas.ui, profile, devices, host, clock)
    }

    fn suspend(&mut self, ui: &mut Ui, _: &mut Services) {
        self.pause(ui);
    }

    fn is_live(&self) -> bool {
        self.state == State::Playing
    }

    fn is_still(&self) -> bool {
        self.state == State::Showing(Card::Pause) && !self.restart.is_in_view()
    }

    fn readout(&self) -> String {
        state_line(self.field.play())
    }
}
