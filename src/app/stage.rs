//! A match with its view and its clock: what turns frames into the rules' whole milliseconds.

use macroquad::math::Rect;

use super::view::{BoardView, Look, Scene, Tier};
use crate::named::Named;
use crate::rules::{Action, Event, Game, Input, Match, Millis, Script, Setup};
use crate::setup_file::SetupFile;

pub struct Stage {
    pub play: Match,
    pub view: BoardView,
    /// Plays first, and then hands over.
    script: Script,
    next_step: usize,
    carried_ms: f64,
    paused: bool,
    events: Vec<Event>,
}

impl Stage {
    pub fn new(setup: &Setup, script: Script) -> Stage {
        let (play, view) = (Match::new(setup), BoardView::default());
        Stage { play, view, script, next_step: 0, carried_ms: 0.0, paused: false, events: Vec::new() }
    }

    /// Plays a set-up that is built into the game.
    pub fn scripted(asset: &str) -> Stage {
        let file = SetupFile::parse(asset).expect("the built-in set-ups are tested");
        Stage::new(&file.setup, file.script)
    }

    pub fn game(&self) -> &Game {
        self.play.game()
    }

    pub fn is_following_script(&self) -> bool {
        self.next_step < self.script.steps.len() || self.play.now_ms() < self.script.end_ms
    }

    pub fn input(&mut self, input: Input) {
        if self.paused || self.is_following_script() {
            return;
        }
        // A second key for an action that is already held still counts as a press.
        if input.pressed {
            self.play.input(Input { pressed: false, ..input });
        }
        self.play.input(input);
    }

    pub fn pause(&mut self) {
        self.paused = true;
    }

    /// Keys held right through the pause keep their charge. The others are let go, and those
    /// pressed during it do nothing.
    pub fn resume(&mut self, is_still_held: impl Fn(Action) -> bool) {
        self.paused = false;
        Action::ALL
            .iter()
            .filter(|&&action| !is_still_held(action))
            .for_each(|&action| self.input(Input::release(action)));
    }

    /// Returns all that has happened since the last call.
    pub fn advance(&mut self, seconds: f64, look: &Look) -> &[Event] {
        let seconds = if self.paused { 0.0 } else { seconds };
        // Without the nudge, rounding could leave an exact millisecond a hair short.
        self.carried_ms += seconds * 1000.0 + 1e-9;
        let elapsed_ms = self.carried_ms as Millis;
        self.carried_ms -= f64::from(elapsed_ms);
        if self.is_following_script() {
            self.next_step = self.play.follow(&self.script, self.next_step, elapsed_ms);
            self.let_go_if_script_ended();
        } else {
            self.play.advance(elapsed_ms);
        }
        self.events.clear();
        self.events.extend(self.play.drain_events().map(|(_, event)| event));
        self.events.iter().for_each(|event| self.view.note(event, look));
        self.view.advance(seconds as f32, self.play.game(), look);
        &self.events
    }

    fn let_go_if_script_ended(&mut self) {
        if !self.is_following_script() {
            Action::ALL.iter().for_each(|&action| self.play.input(Input::release(action)));
        }
    }

    /// Draws it small, in front of whatever else is in the scene.
    pub fn draw_inset(&self, scene: &mut Scene, frame: Rect) {
        let camera = BoardView::camera(self.game().rules().size, &scene.look, frame);
        self.view.draw(scene, camera, Tier::Inset, self.game());
    }
}
