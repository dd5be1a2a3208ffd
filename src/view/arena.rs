//! A whole match, drawn: a trough, a pit or the chamber, and the camera that suits it.

use macroquad::math::Rect;

use super::BoardView;
use super::chamber::{Chamber, is_warning};
use super::orbit::Orbit;
use crate::input::ControlFrame;
use crate::render::{Camera, Look, Scene, Tier};
use crate::rules::{Event, Match};

#[derive(Clone, Debug)]
pub struct MatchView {
    pub boards: Vec<BoardView>,
    pub orbit: Orbit,
    pub chamber: Chamber,
}

impl MatchView {
    pub fn new(play: &Match) -> MatchView {
        let mut view = MatchView {
            boards: vec![BoardView::default(); play.games().len()],
            orbit: Orbit::new(false),
            chamber: Chamber::default(),
        };
        if play.rules().is_triad() {
            view.chamber.advance(f32::INFINITY, play);
        }
        view
    }

    pub fn advance(&mut self, seconds: f32, events: &[(usize, Event)], play: &Match, look: &Look) {
        events.iter().for_each(|(index, event)| self.boards[*index].note(event, &play.games()[*index], look));
        for (index, (board, game)) in self.boards.iter_mut().zip(play.games()).enumerate() {
            board.warning = play.rules().is_triad() && is_warning(play, index);
            board.advance(seconds, game, look);
        }
        let seconds = if look.reduced_motion { f32::INFINITY } else { seconds };
        self.orbit.advance(seconds);
        if play.rules().is_triad() {
            self.chamber.advance(seconds, play);
        }
    }

    pub fn control_frame(&self, play: &Match, player: u8) -> ControlFrame {
        match play.rules() {
            rules if rules.is_pit() => self.orbit.control_frame(),
            rules if rules.is_triad() => self.chamber.control_frame(play.focus()[usize::from(player)]),
            _ => ControlFrame::Flat { quarters: 0 },
        }
    }

    pub fn camera(&self, play: &Match, look: &Look, frame: Rect) -> Camera {
        match play.rules() {
            rules if rules.is_pit() => self.orbit.camera(rules.size, look, frame),
            rules if rules.is_triad() => self.chamber.camera(rules.size, look, frame),
            rules => BoardView::camera(rules.size, look, frame),
        }
    }

    /// The second camera is for the other side of a duel.
    pub fn draw(&self, scene: &mut Scene, cameras: [Camera; 2], tier: Tier, play: &Match) {
        if play.rules().is_triad() {
            self.chamber.draw(scene, cameras[0], tier, play, &self.boards);
        } else {
            for ((board, game), camera) in self.boards.iter().zip(play.games()).zip(cameras) {
                board.draw(scene, camera, tier, game);
            }
        }
    }
}
