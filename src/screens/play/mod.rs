//! A game in progress, with its pause and its result.

mod announcer;
mod coach;
mod duel;
mod gauge;
mod hints;
mod hud;
pub mod keys;
mod layout;
mod lesson;
mod pause;
mod result;
mod touch;
mod viewer;

use announcer::Announcer;
use coach::Coach;
use layout::Layout;
pub use lesson::Lesson;
use touch::Touch;
pub use viewer::Viewer;

use super::context::Context;
use super::share::Share;
use super::stage::Stage;
use super::{Navigation, Screen};
use crate::audio::Cue;
use crate::base::named::Named;
use crate::bot::Skill;
use crate::formats::setup_file::{SetupFile, position_of};
use crate::formats::{Moment, Replay};
use crate::input::{Control, InputEvent, PressSource};
use crate::render::Tier;
use crate::rules::{Action, Event, Match, Mode, Script, Setup, Wall};
use crate::save::{Leaderboard, LoadedGame, RecordTracker};
use crate::settings::{PitView, Roll};
use crate::view::Orbit;

/// Long enough to see what happened, and for a last hurried key not to dismiss the result.
const ENDING_SECONDS: f64 = 1.2;

#[derive(Clone)]
pub enum Source {
    Mode(Mode),
    File(Box<SetupFile>),
    /// Carries on from its end.
    Replay(Box<Replay>),
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Playing,
    Paused,
    Ending { seconds_left: f64 },
    Result,
}

/// What the player can ask of the screen, by key or by button.
#[derive(Clone, Copy, PartialEq)]
enum Request {
    Pause,
    Resume,
    Restart,
    Undo,
    Settings,
    Share,
    Watch,
    Coach,
    End,
    Leave,
}

pub struct Play {
    source: Source,
    mode: Mode,
    stage: Stage,
    tracker: RecordTracker,
    state: State,
    announcer: Announcer,
    touch: Touch,
    events: Vec<(usize, Event)>,
    asked: Option<Request>,
    coach: Option<Coach>,
}

impl Play {
    pub fn new(cx: &mut Context, source: Source) -> Play {
        let settings = cx.profile.settings;
        let (mut setup, script, board) = match &source {
            Source::Mode(mode) => (
                settings.setup(*mode, cx.next_seed(*mode)),
                Script::default(),
                Some(crate::save::Leaderboard::of(&settings, *mode)).filter(|_| *mode != Mode::Versus),
            ),
            Source::Replay(replay) => (replay.setup.clone(), replay.script.clone(), None),
            // Inputs only mean what they meant under the seed and handling that `run` gives them.
            Source::File(file) if !file.script.steps.is_empty() => (file.setup.clone(), file.script.clone(), None),
            Source::File(file) => {
                let seed = if file.names_seed { file.setup.seed } else { cx.next_seed(file.setup.mode) };
                let handling = if file.names_handling { file.setup.handling } else { settings.handling };
                (Setup { seed, handling, ..file.setup.clone() }, Script::default(), None)
            }
        };
        if matches!(source, Source::Mode(_)) {
            duel::make_room(cx, &mut setup);
        }
        let mut play = Play::of_setup(cx, source.clone(), &setup, script, board);
        if let Source::Replay(replay) = &source {
            play.catch_up(replay);
        }
        play
    }

    fn of_setup(cx: &mut Context, source: Source, setup: &Setup, script: Script, board: Option<Leaderboard>) -> Play {
        let script_end = Moment { at_ms: script.end_ms, next_step: script.steps.len() };
        let practice_from = (!matches!(source, Source::Mode(_))).then_some(script_end);
        let mut stage = Stage::new(setup, script);
        if matches!(source, Source::Mode(_)) {
            duel::seat_opponent(cx, &mut stage);
        }
        let tracker = RecordTracker::new(&stage.session, board, practice_from, cx.unix_ms);
        Play::of(cx, source, stage, tracker)
    }

    /// Paused where it was left.
    pub fn continued(cx: &Context, loaded: LoadedGame) -> Play {
        let (game, replay) = (&loaded.game, &loaded.replay);
        let source = match game.practice_from {
            None => Source::Mode(game.mode),
            Some(start) if start > Moment::default() => Source::Replay(Box::new(replay.until(start))),
            Some(_) => Source::File(Box::new(SetupFile {
                setup: replay.setup.clone(),
                script: Script::default(),
                names_seed: true,
                names_handling: false,
            })),
        };
        let stage = Stage::new(&replay.setup, replay.script.clone());
        let tracker = RecordTracker::new(&stage.session, game.board.clone(), game.practice_from, cx.unix_ms);
        let mut play = Play::of(cx, source, stage, tracker);
        play.catch_up(replay);
        play.tracker.continue_from(loaded, &play.stage.session);
        play
    }

    fn of(cx: &Context, source: Source, mut stage: Stage, tracker: RecordTracker) -> Play {
        stage.view.orbit = Orbit::new(cx.profile.settings.pit_view == PitView::Overhead);
        if cx.bot_plays {
            stage.session.seat_the_bot(Skill::LEVELS[4]);
        }
        let (announcer, touch, events) = Default::default();
        Play {
            source,
            mode: stage.session.setup().mode,
            stage,
            tracker,
            state: State::Playing,
            announcer,
            touch,
            events,
            asked: None,
            coach: None,
        }
    }

    fn catch_up(&mut self, replay: &Replay) {
        let play = replay.play(|play, _, (_, event)| self.tracker.note(play, &event));
        self.stage.jump(Moment { at_ms: replay.script.end_ms, next_step: replay.script.steps.len() }, play);
        self.stage.session.pause();
        self.state = State::Paused;
    }

    fn enter(&mut self, cx: &mut Context, state: State) {
        self.state = state;
        self.touch.let_go();
        cx.ui.focus.leave();
    }

    fn grant(&mut self, cx: &mut Context, request: Request) -> Option<Navigation> {
        match request {
            Request::Pause if self.state == State::Playing => {
                self.stage.session.pause();
                self.tracker.save(&mut cx.profile, &self.stage.session);
                self.enter(cx, State::Paused);
            }
            Request::Pause => {}
            Request::Resume => {
                self.stage.session.resume(|source| cx.held.is_pressing(source));
                if !matches!(&self.source, Source::File(file) if file.names_handling || !file.script.steps.is_empty()) {
                    self.stage.session.set_handling(cx.profile.settings.handling);
                }
                self.enter(cx, State::Playing);
            }
            Request::Restart => {
                self.tracker.close(&mut cx.profile, &self.stage.session);
                *self = Play::new(cx, self.source.clone());
                self.grant(cx, Request::Resume);
                // A direction that is down starts charging for the first piece.
                let counts_down = self.stage.session.play().game().countdown().is_some();
                for (key, pad) in cx.held.keys().filter(|_| counts_down) {
                    if let Some((player, control @ (Control::Left | Control::Right))) =
                        keys::meaning(cx, self.stage.session.play(), key, pad)
                    {
                        self.stage.press(PressSource::Key { key, pad }, player, control);
                    }
                }
            }
            Request::Undo => self.stage.session.tap(0, Action::Undo),
            Request::Settings => return Navigation::to(super::settings_menu::SettingsMenu),
            Request::Share => {
                return Navigation::to(Share::new(
                    cx,
                    &self.stage.session.replay(),
                    &position_of(self.stage.session.setup(), self.stage.session.play()),
                ));
            }
            Request::Coach => {
                if self.tracker.start_coaching(&mut cx.profile, &self.stage.session) {
                    cx.messages.push(cx.ui.text.get("notice.coached").into());
                }
                self.stage.view.boards.iter_mut().for_each(|board| board.advice = None);
                self.coach = self.coach.is_none().then(|| Coach::new(self.stage.session.play().rules()));
                if self.state == State::Paused {
                    return self.grant(cx, Request::Resume);
                }
            }
            Request::Watch => return Navigation::to(Viewer::new(cx, self.stage.session.replay(), None)),
            Request::End => {
                self.stage.session.pause();
                self.tracker.close(&mut cx.profile, &self.stage.session);
                self.enter(cx, State::Result);
            }
            Request::Leave => {
                // A match is worth keeping even before a round's first piece.
                if self.stage.session.play().stats().pieces == 0 && !self.stage.session.play().rules().is_versus() {
                    self.tracker.close(&mut cx.profile, &self.stage.session);
                } else {
                    self.tracker.save(&mut cx.profile, &self.stage.session);
                }
                return Some(Navigation::Back);
            }
        }
        None
    }
}

impl Screen for Play {
    fn take(&mut self, cx: &mut Context, signal: &InputEvent) -> bool {
        let control = keys::pressed(cx, self.stage.session.play(), signal);
        // In a menu, a key that is bound to Pause or Restart may also be one that moves or confirms.
        let is_menu_key =
            self.state != State::Playing && crate::input::is_menu_key(signal) && control != Some(Control::Pause);
        let request = match (self.state, signal, control) {
            (_, _, Some(Control::Restart)) if !is_menu_key => Request::Restart,
            (
                State::Playing,
                InputEvent::Escape { pressed: true } | InputEvent::Back { pressed: true } | InputEvent::Focus(false),
                _,
            )
            | (State::Playing, InputEvent::Plugged { connected: false, .. }, _)
            | (State::Playing, _, Some(Control::Pause)) => Request::Pause,
            (State::Playing, _, Some(Control::Coach)) => Request::Coach,
            (State::Paused, _, Some(Control::Pause)) => Request::Resume,
            (State::Paused, InputEvent::Back { pressed: true }, _) => {
                self.asked = Some(Request::Leave);
                return true;
            }
            (State::Playing, InputEvent::Pointer(pointer), _) => {
                return self.touch.point(cx, &mut self.stage, *pointer);
            }
            (State::Playing | State::Ending { .. }, ..) => {
                keys::give(cx, &mut self.stage, signal);
                return true;
            }
            (State::Paused | State::Result, ..) => return false,
        };
        self.grant(cx, request);
        true
    }

    fn advance(&mut self, cx: &mut Context, seconds: f64) {
        follow_settings(cx, &mut self.stage);
        let warnings = |stage: &Stage| stage.view.boards.iter().filter(|board| board.warning).count();
        let warned = warnings(&self.stage);
        self.events.clear();
        self.events.extend(self.stage.advance(seconds, &cx.scene.look));
        if warnings(&self.stage) > warned {
            cx.sound.play(Cue::Warning);
        }
        let play = self.stage.session.play();
        // The other side of a duel is seen, and not heard.
        for (_, event) in self
            .events
            .iter()
            .filter(|(game, event)| *game == 0 || play.roster().opponent == 0 || matches!(event, Event::Over(_)))
        {
            Cue::of(&duel::as_heard(play, event)).into_iter().for_each(|cue| cx.sound.play(cue));
        }
        for (_, event) in self.events.iter().filter(|(game, _)| *game == 0 || !play.rules().is_versus()) {
            self.announcer.note(event, self.mode, cx.ui.text);
            self.tracker.note(play, event);
        }
        let has_ended = play.ending().is_some();
        self.coach.iter_mut().for_each(|coach| coach.advance(cx, &mut self.stage));
        self.tracker.keep_up(&mut cx.profile, &self.stage.session, cx.unix_ms);
        if has_ended && duel::has_another_round(self.stage.session.play()) {
            self.tracker.save(&mut cx.profile, &self.stage.session);
        } else if has_ended {
            self.tracker.close(&mut cx.profile, &self.stage.session);
        }
        self.touch.advance(seconds as f32);
        self.announcer.advance(if self.state == State::Paused { 0.0 } else { seconds as f32 });
        match self.state {
            State::Playing if self.stage.session.forfeit().is_some() => {
                cx.messages.extend(self.stage.session.forfeit().map(|cause| {
                    cx.ui.text.fill("notice.forfeit", &[&crate::messages::InWords::in_words(cause, cx.ui.text)])
                }));
                self.grant(cx, Request::End);
            }
            State::Playing if has_ended => self.enter(cx, State::Ending { seconds_left: ENDING_SECONDS }),
            State::Playing if self.stage.session.is_at_the_limit() => _ = self.grant(cx, Request::End),
            State::Ending { seconds_left } if seconds_left > seconds => {
                self.state = State::Ending { seconds_left: seconds_left - seconds }
            }
            State::Ending { .. } => match duel::next_round(cx, &self.stage) {
                Some(setup) => {
                    self.tracker.close(&mut cx.profile, &self.stage.session);
                    *self = Play::of_setup(cx, self.source.clone(), &setup, Script::default(), None);
                    self.tracker.save(&mut cx.profile, &self.stage.session);
                }
                None => self.enter(cx, State::Result),
            },
            _ => {}
        }
    }

    fn show(&mut self, cx: &mut Context) -> Option<Navigation> {
        let (play, layout) = (self.stage.session.play(), Layout::new(cx, &self.stage, cx.ui.safe, true));
        self.stage.view.draw(&mut cx.scene, layout.cameras(), Tier::Board, play);
        let standing = self.tracker.standing(cx.profile.records(), play);
        let request = match self.state {
            State::Paused => pause::show(cx, self.mode),
            State::Result => result::show(cx, &self.stage, &standing, &self.tracker.pace),
            State::Playing | State::Ending { .. } => {
                self.touch.show(cx, &layout, &self.stage, self.coach.as_ref().and_then(Coach::next_control).as_slice());
                hud::show(cx, &layout, &self.stage, &standing);
                let request = hud::buttons(cx, &layout);
                let wants_hints = self.coach.is_none() && self.state == State::Playing && play.roster().people == 1;
                if wants_hints && !self.announcer.displaces_hints(&layout) {
                    hints::show(cx, &layout, play);
                }
                let taken = self.coach.as_ref().and_then(|coach| coach.show(cx, &layout, &self.stage));
                self.announcer.show(cx, &layout, play, taken);
                request
            }
        };
        let request = self.asked.take().or(request)?;
        self.grant(cx, request)
    }

    fn is_live(&self) -> bool {
        self.state == State::Playing
    }

    fn is_still(&self) -> bool {
        self.state == State::Paused
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.grant(cx, Request::Pause);
        self.tracker.save(&mut cx.profile, &self.stage.session);
    }

    fn readout(&self) -> String {
        state_line(self.stage.session.play())
    }
}

/// The camera that was last used in the pit is the one to start with next time.
fn follow_settings(cx: &mut Context, stage: &mut Stage) {
    let settings = &mut cx.profile.settings;
    let rolls = settings.roll == Roll::Always || (settings.roll == Roll::WhenTall && !cx.ui.is_wide());
    stage.view.chamber.rolls = rolls && stage.session.play().roster().people == 1;
    if stage.session.play().rules().is_pit() {
        settings.pit_view = if stage.view.orbit.overhead { PitView::Overhead } else { PitView::ThreeQuarter };
    }
}

/// The first player's piece (its name, its state, and its lowest x, y and in a pit z), and the counts.
pub fn state_line(play: &Match) -> String {
    let (stats, rules) = (play.stats(), play.rules());
    let piece = play.game().piece().map_or(String::new(), |piece| {
        let z = if rules.is_pit() { format!(" {}", piece.low().z) } else { String::new() };
        format!("{} {} {} {}{z}", piece.shape.name(), piece.facing.name(), piece.low().x, piece.low().y)
    });
    let wall = if rules.is_triad() { format!(" wall={}", Wall::NAMES[play.focus()[0]]) } else { String::new() };
    format!(
        "game: piece={piece} pieces={} lines={}{wall}\nhash: {:016x}\n",
        stats.pieces,
        stats.lines,
        play.fingerprint()
    )
}
