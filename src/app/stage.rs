//! A match with its view and its clock: what turns frames into the rules' whole milliseconds.

use macroquad::math::Rect;

use super::input::Grip;
use super::view::{Look, MatchView, Scene, Tier};
use crate::named::Named;
use crate::profile::Control;
use crate::rules::{Action, Event, Game, Input, Match, Millis, Script, Setup, Wall};
use crate::setup_file::SetupFile;

pub struct Stage {
    pub play: Match,
    pub view: MatchView,
    /// Plays first, and then hands over.
    script: Script,
    next_step: usize,
    carried_ms: f64,
    paused: bool,
    /// What each key or finger pressed. The camera may have turned by the time that it lets go.
    grips: Vec<(Grip, Input)>,
    events: Vec<(usize, Event)>,
}

impl Stage {
    pub fn new(setup: &Setup, script: Script) -> Stage {
        let play = Match::new(setup);
        let view = MatchView::new(&play);
        Stage {
            play,
            view,
            script,
            next_step: 0,
            carried_ms: 0.0,
            paused: false,
            grips: Vec::new(),
            events: Vec::new(),
        }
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

    /// An action stays held until the last of its keys lets go.
    pub fn press(&mut self, grip: Grip, player: u8, control: Control) {
        self.release(grip);
        match control {
            _ if self.paused => {}
            Control::Camera => self.view.orbit.overhead ^= true,
            Control::OrbitLeft => self.view.orbit.step(1.0),
            Control::OrbitRight => self.view.orbit.step(-1.0),
            Control::SeeThrough => self.view.boards[0].see_through ^= true,
            Control::NextWall | Control::Hold if self.play.rules().is_triad() => self.change_wall(player, 1),
            Control::PreviousWall => self.change_wall(player, 2),
            _ => {
                let Some(action) = self.view.bearing(&self.play, player).action(control) else { return };
                let input = Input::press(action).by(player);
                if self.grips.iter().any(|&(_, held)| held == input) {
                    self.input(Input { pressed: false, ..input });
                }
                self.grips.push((grip, input));
                self.input(input);
            }
        }
    }

    pub fn release(&mut self, grip: Grip) {
        let Some(at) = self.grips.iter().position(|&(own, _)| own == grip).filter(|_| !self.paused) else { return };
        let (_, input) = self.grips.remove(at);
        if self.grips.iter().all(|&(_, held)| held != input) {
            self.input(Input { pressed: false, ..input });
        }
    }

    pub fn tap(&mut self, player: u8, action: Action) {
        Input::tap(action).into_iter().for_each(|input| self.input(input.by(player)));
    }

    fn change_wall(&mut self, player: u8, step: usize) {
        let from = self.play.focus()[usize::from(player)];
        let mut ahead = [1, 2].map(|steps| Wall::ALL[(from + steps * step) % 3]).into_iter();
        if let Some(wall) = ahead.find(|&wall| self.play.open_walls(player).any(|open| open == wall)) {
            self.tap(player, Action::WALLS[wall.index()]);
        }
    }

    fn input(&mut self, input: Input) {
        if !self.paused && !self.is_following_script() {
            self.play.input(input);
        }
    }

    pub fn pause(&mut self) {
        self.paused = true;
    }

    /// Keys held right through the pause keep their charge. The others are let go, and those
    /// pressed during it do nothing.
    pub fn resume(&mut self, is_still_held: impl Fn(Grip) -> bool) {
        self.paused = false;
        self.grips
            .clone()
            .into_iter()
            .filter(|&(grip, _)| !is_still_held(grip))
            .for_each(|(grip, _)| self.release(grip));
    }

    /// Returns all that has happened since the last call, each with the index of its game.
    pub fn advance(&mut self, seconds: f64, look: &Look) -> &[(usize, Event)] {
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
        self.events.extend(self.play.drain_events());
        self.view.advance(seconds as f32, &self.events, &self.play, look);
        &self.events
    }

    fn let_go_if_script_ended(&mut self) {
        if !self.is_following_script() {
            for player in 0..self.play.focus().len() as u8 {
                Action::ALL.iter().for_each(|&action| self.input(Input::release(action).by(player)));
            }
        }
    }

    /// Draws it small, in front of whatever else is in the scene.
    pub fn draw_inset(&self, scene: &mut Scene, frame: Rect) {
        self.view.draw(scene, self.view.camera(&self.play, &scene.look, frame), Tier::Inset, &self.play);
    }
}
