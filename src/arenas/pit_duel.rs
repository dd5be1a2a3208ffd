//! Pit versus: two pits, which one camera looks at from the same side.

use macroquad::math::{Rect, Vec2};

use super::pit::PitArena;
use super::{ArenaInfo, ArenaView, Figure, HudLayout, HudRequest, Touched, duel};
use crate::input::{Control, ControlFrame};
use crate::render::{Camera, Look};
use crate::rules::{Action, Match, Ruleset, Size};
use crate::view::Orbit;

pub struct PitDuelArena(PitArena);

impl PitDuelArena {
    pub fn new() -> PitDuelArena {
        PitDuelArena(PitArena::new())
    }
}

impl ArenaView for PitDuelArena {
    fn info(&self) -> &'static ArenaInfo {
        self.0.info()
    }

    /// Someone who is alone keeps all of the pit's buttons.
    fn hud_layout(&self, request: &HudRequest) -> HudLayout {
        if request.play.roster().people > 1 { duel::layout(self, request) } else { self.0.hud_layout(request) }
    }

    fn camera(&self, size: Size, look: &Look, frame: Rect) -> Camera {
        self.0.camera(size, look, frame)
    }

    fn share_frame(&self, frame: Rect) -> [Rect; 2] {
        duel::share_frame(frame)
    }

    fn figures(&self, play: &Match) -> Option<[Figure; 4]> {
        Some(duel::figures(play, self.info().lines_caption))
    }

    fn advance(&mut self, seconds: f32, play: &Match) {
        self.0.advance(seconds, play);
    }

    fn orbit(&mut self) -> Option<&mut Orbit> {
        self.0.orbit()
    }

    fn control_frame(&self, play: &Match, player: u8) -> ControlFrame {
        self.0.control_frame(play, player)
    }

    fn steer(&mut self, play: &Match, player: u8, control: Control) -> Option<Action> {
        self.0.steer(play, player, control)
    }

    fn turn_buttons(&self, rules: &Ruleset) -> Vec<Vec<Control>> {
        self.0.turn_buttons(rules)
    }

    /// Only the first player can point, so the second keeps to their buttons.
    fn touched(&self, play: &Match, at: Vec2, camera: &Camera, safe: Rect) -> Touched {
        if play.roster().people > 1 && at.x > safe.center().x {
            Touched::Nothing
        } else {
            self.0.touched(play, at, camera, safe)
        }
    }
}
