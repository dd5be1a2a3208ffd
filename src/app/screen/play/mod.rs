//! A game in progress, with its pause and its result.

mod announcer;
mod hints;
mod hud;
mod layout;
mod pause;
mod result;
mod touch;

use announcer::Announcer;
use layout::Layout;
use touch::Touch;

use super::{Go, Screen};
use crate::app::context::Context;
use crate::app::input::{Phase, Pointer, Signal};
use crate::app::logbook::Logbook;
use crate::app::sound::Cue;
use crate::app::stage::Stage;
use crate::app::view::Tier;
use crate::named::Named;
use crate::profile::{Control, Ranking};
use crate::rules::{Action, Event, Game, Input, Mode, Script, Setup};
use crate::setup_file::SetupFile;

/// Long enough to see what happened, and for a last hurried key not to dismiss the result.
const ENDING_SECONDS: f64 = 1.2;

#[derive(Clone)]
pub enum Source {
    Mode(Mode),
    File(Box<SetupFile>),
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
    End,
    Leave,
}

pub struct Play {
    source: Source,
    mode: Mode,
    stage: Stage,
    logbook: Logbook,
    state: State,
    announcer: Announcer,
    touch: Touch,
    events: Vec<Event>,
    asked: Option<Request>,
}

impl Play {
    pub fn new(cx: &mut Context, source: Source) -> Play {
        let (seed, settings) = (cx.next_seed(), cx.profile.settings);
        let (setup, script, board) = match &source {
            Source::Mode(mode) => (settings.setup(*mode, seed), Script::default(), Some(settings.board(*mode))),
            // Inputs only mean what they meant under the seed and handling that `run` gives them.
            Source::File(file) if !file.script.steps.is_empty() => (file.setup.clone(), file.script.clone(), None),
            Source::File(file) => {
                let seed = if file.names_seed { file.setup.seed } else { seed };
                let handling = if file.names_handling { file.setup.handling } else { settings.handling };
                (Setup { seed, handling, ..file.setup.clone() }, Script::default(), None)
            }
        };
        let stage = Stage::new(&setup, script);
        let logbook = Logbook::new(cx, board, Ranking::of(setup.mode, setup.rules.goal), stage.game());
        let (announcer, touch) = (Announcer::default(), Touch::default());
        Play {
            source,
            mode: setup.mode,
            stage,
            logbook,
            state: State::Playing,
            announcer,
            touch,
            events: Vec::new(),
            asked: None,
        }
    }

    fn enter(&mut self, cx: &mut Context, state: State) {
        self.state = state;
        self.touch.let_go();
        cx.ui.focus.leave();
    }

    fn grant(&mut self, cx: &mut Context, request: Request) -> Option<Go> {
        match request {
            Request::Pause if self.state == State::Playing => {
                self.stage.pause();
                self.logbook.report(cx, self.stage.game());
                self.enter(cx, State::Paused);
            }
            Request::Pause => {}
            Request::Resume => {
                if matches!(self.source, Source::Mode(_)) {
                    self.stage.play.set_handling(cx.profile.settings.handling);
                }
                self.stage.resume(|action| is_held(cx, action));
                self.enter(cx, State::Playing);
            }
            Request::Restart => {
                self.logbook.report(cx, self.stage.game());
                *self = Play::new(cx, self.source.clone());
                self.enter(cx, State::Playing);
                // A direction that is down starts charging for the first piece.
                let held = [Action::Left, Action::Right].into_iter().filter(|&action| is_held(cx, action));
                held.filter(|_| self.stage.game().countdown().is_some())
                    .collect::<Vec<Action>>()
                    .into_iter()
                    .for_each(|action| self.stage.input(Input::press(action)));
            }
            Request::Undo => Input::tap(Action::Undo).into_iter().for_each(|input| self.stage.input(input)),
            Request::Settings => return Go::to(super::menu::SettingsMenu),
            Request::End => self.enter(cx, State::Result),
            Request::Leave => return Some(Go::Back),
        }
        None
    }

    fn give(&mut self, cx: &mut Context, input: Input) {
        if input.pressed && self.state == State::Playing {
            hints::learn(cx, input.action);
        }
        self.stage.input(input);
    }

    fn point(&mut self, cx: &mut Context, pointer: Pointer) -> bool {
        let hovering = pointer.finger.is_none() && pointer.phase == Phase::Moved;
        let on_a_button = pointer.phase == Phase::Down && cx.ui.focus.target_at(pointer.at).is_some();
        if on_a_button || (pointer.phase != Phase::Down && !self.touch.follows(pointer.finger)) {
            return false;
        }
        let pieces = self.stage.game().stats().pieces;
        for input in self.touch.point(pointer, pieces, &cx.profile.settings) {
            // One swipe can lock the piece half way through its inputs.
            if self.stage.game().stats().pieces == pieces || !input.pressed {
                self.give(cx, input);
            }
        }
        !hovering
    }
}

impl Screen for Play {
    fn take(&mut self, cx: &mut Context, signal: &Signal) -> bool {
        let (control, input) = key_input(cx, signal);
        // In a menu, a key that is bound to Pause or Restart may also be one that moves or confirms.
        let is_menu_key =
            self.state != State::Playing && crate::app::input::is_menu_key(signal) && control != Some(Control::Pause);
        let request = match (self.state, signal, control) {
            (_, _, Some(Control::Restart)) if !is_menu_key => Request::Restart,
            (
                State::Playing,
                Signal::Escape { pressed: true } | Signal::Back { pressed: true } | Signal::Focus(false),
                _,
            )
            | (State::Playing, Signal::Plugged { connected: false, .. }, _)
            | (State::Playing, _, Some(Control::Pause)) => Request::Pause,
            (State::Paused, _, Some(Control::Pause)) => Request::Resume,
            (State::Paused, Signal::Back { pressed: true }, _) => {
                self.asked = Some(Request::Leave);
                return true;
            }
            (State::Playing, Signal::Pointer(pointer), _) => return self.point(cx, *pointer),
            (State::Playing | State::Ending { .. }, ..) => {
                input.into_iter().for_each(|input| self.give(cx, input));
                return true;
            }
            (State::Paused | State::Result, ..) => return false,
        };
        self.grant(cx, request);
        true
    }

    fn advance(&mut self, cx: &mut Context, seconds: f64) {
        self.events.clear();
        self.events.extend(self.stage.advance(seconds, &cx.scene.look));
        let game = self.stage.game();
        for event in &self.events {
            Cue::of(event).into_iter().for_each(|cue| cx.sound.play(cue));
            self.announcer.note(event, self.mode, cx.ui.text);
            self.logbook.note(cx, game, event);
        }
        self.touch.advance(seconds as f32);
        self.announcer.advance(if self.state == State::Paused { 0.0 } else { seconds as f32 });
        match self.state {
            State::Playing if game.ending().is_some() => self.enter(cx, State::Ending { seconds_left: ENDING_SECONDS }),
            State::Ending { seconds_left } if seconds_left > seconds => {
                self.state = State::Ending { seconds_left: seconds_left - seconds }
            }
            State::Ending { .. } => self.enter(cx, State::Result),
            _ => {}
        }
    }

    fn show(&mut self, cx: &mut Context) -> Option<Go> {
        let game = self.stage.game();
        let layout = Layout::new(cx, game.rules());
        self.stage.view.draw(&mut cx.scene, layout.camera, Tier::Board, game);
        let request = match self.state {
            State::Paused => pause::show(cx, self.mode),
            State::Result => result::show(cx, self.mode, game, &self.logbook),
            State::Playing | State::Ending { .. } => {
                self.touch.show(cx, &layout, game.rules());
                let request = hud::show(cx, &layout, self.mode, game, &self.logbook);
                if self.state == State::Playing {
                    hints::show(cx, &layout, game);
                }
                self.announcer.show(cx, &layout, game);
                request
            }
        };
        let request = self.asked.take().or(request)?;
        self.grant(cx, request)
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.grant(cx, Request::Pause);
    }

    fn readout(&self) -> String {
        state_line(self.stage.game())
    }
}

fn is_held(cx: &Context, action: Action) -> bool {
    Control::from_name(action.name()).is_some_and(|control| cx.held.has_control(control, &cx.profile.settings))
}

/// The control that a signal presses, and the input that it makes. An action is released only when
/// the last of its keys is.
pub fn key_input(cx: &Context, signal: &Signal) -> (Option<Control>, Option<Input>) {
    let &Signal::Key { key, pressed, .. } = signal else { return (None, None) };
    let control = cx.profile.settings.bindings(key.device).control(key);
    let action = control.and_then(Control::action).filter(|&action| pressed || !is_held(cx, action));
    (control.filter(|_| pressed), action.map(|action| Input { player: 0, action, pressed }))
}

/// The piece's name, state, leftmost x and lowest y, and the game's counts.
pub fn state_line(game: &Game) -> String {
    let piece = game
        .piece()
        .map(|piece| format!("{} {} {} {}", piece.shape.name(), piece.facing.name(), piece.low().x, piece.low().y));
    format!("game: piece={} pieces={} lines={}\n", piece.unwrap_or_default(), game.stats().pieces, game.stats().lines)
}
