//! A session with its view.

use macroquad::math::Rect;

use crate::base::named::Named;
use crate::bot::Skill;
use crate::formats::Moment;
use crate::input::{Control, PressSource};
use crate::render::{Look, Scene, Tier};
use crate::rules::{Action, Event, Match, Script, Setup, Wall};
use crate::session::Session;
use crate::ui::RectLayout;
use crate::view::MatchView;

pub struct Stage {
    pub session: Session,
    pub view: MatchView,
}

impl Stage {
    fn of(session: Session) -> Stage {
        Stage { view: MatchView::new(session.play()), session }
    }

    pub fn new(setup: &Setup, script: Script) -> Stage {
        Stage::of(Session::new(setup, script))
    }

    /// The bot plays for everyone.
    pub fn demonstration(setup: &Setup) -> Stage {
        let mut stage = Stage::new(&Setup { countdown: false, ..setup.clone() }, Script::default());
        stage.session.seat_the_bot(Skill::STEADY.at_pace(if setup.rules.is_pit() { 1300 } else { 950 }));
        stage
    }

    pub fn scripted(setup_text: &str) -> Stage {
        Stage::of(Session::scripted(setup_text))
    }

    pub fn jump(&mut self, moment: Moment, play: Match) {
        self.session.jump(moment, play);
        self.view.boards.iter_mut().for_each(|board| board.forget());
    }

    pub fn press(&mut self, source: PressSource, player: u8, control: Control) {
        self.session.release(source);
        match control {
            _ if self.session.is_paused() => {}
            Control::Camera => self.view.orbit.overhead ^= true,
            Control::OrbitLeft => self.view.orbit.step(1.0),
            Control::OrbitRight => self.view.orbit.step(-1.0),
            Control::SeeThrough => self.view.boards[0].see_through ^= true,
            Control::NextWall | Control::Hold if self.session.play().rules().is_triad() => self.change_wall(player, 1),
            Control::PreviousWall => self.change_wall(player, 2),
            _ => {
                if let Some(action) = self.view.control_frame(self.session.play(), player).action(control) {
                    self.session.press(source, player, action);
                }
            }
        }
    }

    fn change_wall(&mut self, player: u8, step: usize) {
        let play = self.session.play();
        let from = play.focus()[usize::from(player)];
        let mut ahead = [1, 2].map(|steps| Wall::ALL[(from + steps * step) % 3]).into_iter();
        if let Some(wall) = ahead.find(|&wall| play.open_walls(player).any(|open| open == wall)) {
            self.session.tap(player, Action::WALLS[wall.index()]);
        }
    }

    pub fn advance(&mut self, seconds: f64, look: &Look) -> &[(usize, Event)] {
        let seconds = if self.session.is_paused() { 0.0 } else { seconds };
        self.watch(seconds, seconds, look)
    }

    pub fn watch(&mut self, seconds: f64, view_seconds: f64, look: &Look) -> &[(usize, Event)] {
        self.session.advance(seconds);
        self.view.advance(view_seconds as f32, self.session.events(), self.session.play(), look);
        self.session.events()
    }

    pub fn draw_inset(&self, scene: &mut Scene, frame: Rect) {
        let play = self.session.play();
        let frames = if play.rules().is_versus() { frame.columns::<2>(8.0) } else { [frame; 2] };
        let cameras = frames.map(|frame| self.view.camera(play, &scene.look, frame));
        self.view.draw(scene, cameras, Tier::Inset, play);
    }
}
