//! A game in progress, with its pause and its result.

mod duel_log;
mod finder;
mod ghost;
mod hud;
mod mistakes;
mod onward;
mod pace_chart;
mod pause;
mod race;
mod request;
mod result;
mod rounds;
mod start;

use finder::Finder;
use ghost::Ghost;
use mistakes::Mistakes;
use request::Request;
pub use rounds::Rounds;

use super::parts::announcer::Announcer;
use super::parts::coach::Coach;
use super::parts::figures::state_line;
use super::parts::keys::{KeyGuide, pressed_control, steer};
use super::parts::music::set_music;
use super::parts::prompt::Prompter;
use super::parts::reactions::{lead_world, sound_events};
use super::parts::restart::RestartHold;
use super::parts::touch::TouchControls;
use super::parts::unfolding::needs_depth_explained;
use super::{Awards, Banners, Devices, GameSource, Navigation, Response, Route, Screen, Services};
use crate::arenas::Playfield;
use crate::audio::{Cue, Sound};
use crate::i18n::Text;
use crate::input::{Control, InputEvent, is_menu_key};
use crate::medals::GameJudge;
use crate::messages::InWords;
use crate::render::Look;
use crate::rules::{Action, Event};
use crate::save::{Profile, RecordTracker};
use crate::settings::{OPPONENT_NAMES, Settings};
use crate::ui::{Canvas, Ui};
use crate::view::{Celebration, WorldView};

/// Long enough to see what happened.
const ENDING_SECONDS: f64 = 1.2;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Playing,
    Paused,
    Ending { seconds_left: f64 },
    Result,
}

pub struct PlayScreen {
    source: GameSource,
    field: Playfield,
    tracker: RecordTracker,
    rounds: Rounds,
    ghost: Option<Ghost>,
    /// `None` against an outside opponent, which may be of any strength.
    judge: Option<GameJudge>,
    state: State,
    announcer: Announcer,
    touch: TouchControls,
    restart: RestartHold,
    coach: Option<Coach>,
    has_warned_of_coach: bool,
    finder: Option<Finder>,
    mistakes: Mistakes,
    /// The layout keeps room above the game for the coach, or below it for hints.
    has_strip: bool,
    has_plinth: bool,
    /// A new best, in play and on the result.
    has_cheered: [bool; 2],
}

impl PlayScreen {
    fn enter(&mut self, state: State, ui: &mut Ui) {
        self.state = state;
        self.touch.let_go();
        ui.focus.leave();
    }

    /// Between two rounds too, or the next would start with nobody there.
    fn can_pause(&self) -> bool {
        match self.state {
            State::Ending { .. } => self.field.play().has_another_round(),
            state => state == State::Playing,
        }
    }

    fn pause(&mut self, ui: &mut Ui, profile: &mut Profile) {
        if self.can_pause() {
            self.field.session.pause();
            self.enter(State::Paused, ui);
            ui.focus.is_a_pause = true;
            // It comes unasked to all but one of those who share a game.
            if self.field.play().roster().people > 1 {
                ui.focus.wait_for_a_deliberate_press();
            }
        }
        self.tracker.save(profile, &self.field.session);
    }

    fn resume(&mut self, settings: &Settings, devices: &Devices) {
        self.field.session.resume(|source| devices.held.is_pressing(source));
        let keeps_own_handling =
            matches!(&self.source, GameSource::File(file) if file.names_handling || !file.script.steps.is_empty());
        if !keeps_own_handling {
            self.field.session.set_handling(settings.handling);
        }
        self.state = State::Playing;
    }

    fn end(&mut self, ui: &mut Ui, profile: &mut Profile) {
        self.field.session.pause();
        self.tracker.close(profile, &self.field.session);
        self.enter(State::Result, ui);
    }

    /// Nothing that is played with help counts towards a record.
    fn begin_helping(&mut self, profile: &mut Profile, banners: &mut Banners) {
        if self.tracker.start_coaching(profile, &self.field.session) {
            banners.say_key("notice.coached");
        }
        for board in &mut self.field.boards {
            board.advice = None;
        }
    }

    fn toggle_help(&mut self, request: Request, profile: &mut Profile, banners: &mut Banners) {
        self.begin_helping(profile, banners);
        match (request, &mut self.finder) {
            (Request::Finder, Some(_)) => self.finder = None,
            (Request::Finder, None) => (self.coach, self.finder) = (None, Some(Finder::default())),
            (_, Some(finder)) if self.state == State::Playing => finder.is_showing = !finder.is_showing,
            _ if self.coach.is_some() => self.coach = None,
            _ => (self.coach, self.finder) = (Some(Coach::new(self.field.play().rules())), None),
        }
    }

    /// The key of what the pause calls the finder. It is for practice, and for Zen.
    fn finder_key(&self) -> Option<&'static str> {
        let rules = self.field.play().rules();
        let is_practice = (!self.tracker.is_a_real_game() || rules.undo) && self.ghost.is_none();
        (is_practice && Finder::can_search(rules)).then_some(if self.finder.is_some() {
            "finder.off"
        } else {
            "finder.on"
        })
    }

    fn grant(
        &mut self,
        request: Request,
        ui: &mut Ui,
        profile: &mut Profile,
        sound: &Sound,
        devices: &Devices,
        banners: &mut Banners,
    ) -> Option<Navigation> {
        let session = &self.field.session;
        match request {
            Request::Pause => self.pause(ui, profile),
            Request::Resume => {
                self.resume(&profile.settings, devices);
                self.enter(State::Playing, ui);
            }
            Request::Undo => self.field.session.tap(0, Action::Undo),
            // From a menu it may be chosen out of curiosity, and it cannot be taken back.
            Request::Coach
                if self.state == State::Paused && self.tracker.is_a_real_game() && !self.has_warned_of_coach =>
            {
                self.has_warned_of_coach = true;
                banners.say_key("notice.coach_costs");
            }
            Request::Coach | Request::Finder => {
                self.toggle_help(request, profile, banners);
                if self.state == State::Paused {
                    return self.grant(Request::Resume, ui, profile, sound, devices, banners);
                }
            }
            Request::Music(transport) => set_music(transport, sound, &mut profile.settings),
            Request::End => self.end(ui, profile),
            Request::Restart => {
                self.tracker.close(profile, session);
                return Some(Navigation::Replace(Route::Restart(self.source.clone())));
            }
            // Only a button asks for one, so `show` has seen to it.
            Request::PassOn(_) => {}
            Request::Leave => {
                // A match is worth keeping even before a round's first piece.
                if session.play().stats().pieces > 0 || session.setup().mode.is_played_in_rounds() {
                    self.tracker.save(profile, session);
                } else {
                    self.tracker.close(profile, session);
                }
                return Some(Navigation::Back);
            }
        }
        None
    }

    /// A race is retried at a touch, and so is a game with nothing to lose, not even the sight of its result.
    fn restarts_at_once(&self) -> bool {
        let (play, mode) = (self.field.play(), self.field.session.setup().mode);
        let is_untouched = play.stats().pieces == 0 && play.wins() == [0; 2];
        mode.is_a_race() || is_untouched || self.state == State::Result
    }

    fn request_of(&self, event: &InputEvent, control: Option<Control>) -> Option<Request> {
        match (self.state, control) {
            (State::Playing, Some(Control::Restart)) => Some(Request::Restart),
            (State::Playing, Some(Control::Coach)) => Some(Request::Coach),
            _ if self.can_pause() && (event.interrupts_play() || control == Some(Control::Pause)) => {
                Some(Request::Pause)
            }
            // In a menu, a key that is bound to Restart may also be one that moves or confirms.
            (_, Some(Control::Restart)) if !is_menu_key(event) => Some(Request::Restart),
            (State::Paused, Some(Control::Pause)) => Some(Request::Resume),
            (State::Paused, _) if *event == (InputEvent::Back { pressed: true }) => Some(Request::Leave),
            _ => None,
        }
    }

    /// Runs the game, and passes on what happened in it.
    fn advance_game(&mut self, seconds: f64, look: &Look, text: &Text, sound: &Sound) {
        let count_warnings = |field: &Playfield| field.boards.iter().filter(|board| board.warning).count();
        let warnings_before = count_warnings(&self.field);
        self.field.advance(seconds, look);
        if count_warnings(&self.field) > warnings_before {
            sound.play(Cue::Warning);
        }
        sound_events(&self.field, sound);
        self.announcer.follow(&self.field, text);
        let play = self.field.play();
        for &(game_index, event) in self.field.session.events() {
            self.rounds.log.note(play, (game_index, event));
            if play.counts_for_player(game_index) {
                self.tracker.note(play, &event);
            }
            if let Some(ghost) = &mut self.ghost {
                ghost.race.note(play, &event);
            }
        }
        if let Some(ghost) = &mut self.ghost {
            ghost.keep_up_with(play, if self.state == State::Paused { 0.0 } else { seconds as f32 }, look);
        }
    }

    fn advance_help(&mut self, settings: &Settings, devices: &Devices, text: &'static Text) {
        let prompter = Prompter::new(KeyGuide::new(&self.field, settings, devices), &self.touch, &self.field, text);
        if let Some(coach) = &mut self.coach {
            coach.advance(&mut self.field, prompter);
        } else if let Some(finder) = &mut self.finder {
            finder.advance(&mut self.field, prompter);
        }
    }

    /// Once as an earlier best is passed, and once more on the result.
    fn celebrate_a_best(&mut self, profile: &Profile, world: &mut WorldView, look: &Look, text: &Text, sound: &Sound) {
        let is_result = self.state == State::Result;
        let has_locked = self.field.session.events().iter().any(|(_, event)| matches!(event, Event::Locked(_)));
        if self.has_cheered[usize::from(is_result)] || !(has_locked || is_result) {
            return;
        }
        let standing = self.tracker.standing(profile.records(), self.field.play());
        let is_over = self.field.play().ending().is_some();
        // A first game beats nothing.
        if standing.is_new_best && standing.best.is_some() && (is_result || !is_over) {
            self.has_cheered[usize::from(is_result)] = true;
            self.announcer.announce_new_best(text);
            world.celebrate(Celebration::NewBest, look);
            sound.play(Cue::NewBest);
        }
    }

    fn give_medals(&mut self, awards: &mut Awards, profile: &mut Profile, unix_ms: u64) {
        let Some(judge) = self.judge.as_mut().filter(|_| self.tracker.is_a_real_game()) else { return };
        let session = &self.field.session;
        for medal in judge.follow(session.setup().mode, session.play(), session.events()) {
            awards.give(medal, unix_ms / 1000, profile);
        }
        let has_just_ended = session.events().iter().any(|(_, event)| matches!(event, Event::Over(_)));
        if let Some(level) = session.play().beaten_level()
            && has_just_ended
            && !session.play().has_another_round()
            && !self.rounds.was_coached
        {
            profile.save_beaten_rival(OPPONENT_NAMES[usize::from(level)], unix_ms / 1000);
        }
    }

    fn autosave(&mut self, profile: &mut Profile, unix_ms: u64) {
        let session = &self.field.session;
        self.tracker.keep_up(profile, session, unix_ms);
        match session.play().ending() {
            // It stays open until the next round is.
            Some(_) if session.play().has_another_round() => self.tracker.save(profile, session),
            Some(_) => self.tracker.close(profile, session),
            None => {}
        }
    }
}

impl Screen for PlayScreen {
    fn handle_input(
        &mut self,
        event: &InputEvent,
        ui: &mut Ui,
        Services { profile, sound, devices, banners, .. }: &mut Services,
    ) -> Response {
        let control = pressed_control(event, &self.field, &profile.settings, devices);
        if let Some(request) = self.request_of(event, control) {
            if request == Request::Restart && !self.restarts_at_once() {
                self.restart.begin(event);
                return Response::Taken;
            }
            return self
                .grant(request, ui, profile, sound, devices, banners)
                .map_or(Response::Taken, Response::Navigate);
        }
        match (self.state, event) {
            (State::Paused | State::Result, _) => Response::Ignored,
            (State::Ending { .. }, InputEvent::Pointer(_)) => Response::Taken,
            _ => steer(event, &mut self.field, &mut self.touch, ui, &profile.settings, devices),
        }
    }

    fn update(
        &mut self,
        seconds: f64,
        Canvas { ui, scene }: &mut Canvas,
        Services { profile, sound, world, devices, clock, banners, awards, .. }: &mut Services,
    ) -> Option<Navigation> {
        self.field.sync_camera_settings(&mut profile.settings, ui.is_wide());
        let was_deepening = self.field.play().game().deepening().is_some();
        self.advance_game(seconds, &scene.look, ui.text, sound);
        if was_deepening && needs_depth_explained(self.field.play().game(), devices) {
            banners.say_key("journey.deepened");
        }
        lead_world(&self.field, world, &scene.look);
        self.announcer.follow_world(world.place().0, ui.text);
        self.celebrate_a_best(profile, world, &scene.look, ui.text, sound);
        self.advance_help(&profile.settings, devices, ui.text);
        self.give_medals(awards, profile, clock.unix_ms);
        self.autosave(profile, clock.unix_ms);
        self.touch.advance(seconds as f32);
        self.announcer.advance(if self.state == State::Paused { 0.0 } else { seconds as f32 });
        if self.restart.advance(seconds, &devices.held, ui) {
            return self.grant(Request::Restart, ui, profile, sound, devices, banners);
        }

        let session = &self.field.session;
        let is_over = matches!(self.state, State::Ending { .. } | State::Result) && !session.play().has_another_round();
        if is_over && self.tracker.is_played_from_its_start() {
            self.mistakes.seek(session, profile, clock.unix_ms);
        }
        match self.state {
            State::Playing => {
                if let Some(cause) = session.forfeit() {
                    banners.say(ui.text.fill("notice.forfeit", &[&cause.in_words(ui.text)]));
                    self.end(ui, profile);
                    ui.focus.wait_for_a_deliberate_press();
                } else if session.play().ending().is_some() {
                    self.enter(State::Ending { seconds_left: ENDING_SECONDS }, ui);
                } else if session.is_at_the_limit() {
                    self.end(ui, profile);
                    ui.focus.wait_for_a_deliberate_press();
                }
            }
            State::Ending { seconds_left } if seconds_left > seconds => {
                self.state = State::Ending { seconds_left: seconds_left - seconds };
            }
            State::Ending { .. } => match start::next_round(session, clock) {
                Some(setup) => {
                    self.tracker.close(profile, session);
                    let mut rounds = Box::new(std::mem::take(&mut self.rounds));
                    rounds.log.end_round(session.play());
                    rounds.was_coached |= !self.tracker.is_a_real_game();
                    rounds.has_coach = self.coach.is_some();
                    return Some(Navigation::Replace(Route::NextRound(self.source.clone(), Box::new(setup), rounds)));
                }
                None => {
                    self.enter(State::Result, ui);
                    ui.focus.wait_for_a_deliberate_press();
                }
            },
            State::Paused | State::Result => {}
        }
        None
    }

    fn show(
        &mut self,
        canvas: &mut Canvas,
        Services { profile, sound, devices, host, clock, banners, awards, .. }: &mut Services,
    ) -> Option<Navigation> {
        let layout = self.layout(canvas, &profile.settings, devices);
        self.field.draw(&mut canvas.scene, layout.cameras());
        let standing = self.tracker.standing(profile.records(), self.field.play());
        let request = match self.state {
            State::Paused => match self.ghost.as_ref().filter(|_| self.field.play().now_ms() == 0) {
                Some(ghost) => ghost.show_briefing(canvas),
                None => pause::show(canvas, self.game_name(), sound.transport(), self.finder_key()),
            },
            State::Result => self.show_result(canvas, &standing, profile, awards),
            State::Playing | State::Ending { .. } => {
                let guide = KeyGuide::new(&self.field, &profile.settings, devices);
                let request = self.show_in_play(canvas, &layout, &standing, guide, sound.transport());
                awards.keep_clear_of(&layout, &canvas.ui);
                banners.keep_clear_of(&layout, &canvas.ui);
                request
            }
        };
        self.restart.show_note(&mut canvas.ui);
        match request? {
            Request::PassOn(onward) => self.pass_on(onward, profile, host, clock, canvas.ui.text),
            request => self.grant(request, &mut canvas.ui, profile, sound, devices, banners),
        }
    }

    fn suspend(&mut self, ui: &mut Ui, Services { profile, .. }: &mut Services) {
        self.pause(ui, profile);
    }

    fn is_live(&self) -> bool {
        self.state == State::Playing
    }

    fn is_still(&self) -> bool {
        self.state == State::Paused && !self.restart.is_in_view()
    }

    fn readout(&self) -> String {
        state_line(self.field.play())
    }
}
