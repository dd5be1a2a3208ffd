//! How each kind of arena is framed, drawn and steered. The kind is chosen once, when a `Playfield`
//! is made, and no screen asks again.

mod aim;
mod chamber;
mod duel;
mod flat_layout;
mod hint;
mod hud_layout;
mod pit;
mod pit_duel;
mod playfield;
mod trough;
mod unfold;

pub use duel::side_names;
pub use hint::{ARROWS, Hint};
pub use hud_layout::{CAPTION_HEIGHT, HudLayout, HudRequest, Seating};
use macroquad::math::{Rect, Vec2, Vec3};
pub use playfield::Playfield;

use crate::input::{Cluster, Control, ControlFrame, KeyDevice, Keymap};
use crate::render::{Camera, Look, Scene, Tier};
use crate::rules::{Action, ArenaKind, Match, Millis, Ruleset, Size};
use crate::view::{BoardView, FieldStyle, Orbit, trough_camera};

fn view_of(rules: &Ruleset) -> Box<dyn ArenaView> {
    match rules.arena_kind() {
        ArenaKind::Trough => Box::new(trough::TroughArena),
        ArenaKind::Unfold => Box::new(unfold::UnfoldArena::new()),
        ArenaKind::Pit => Box::new(pit::PitArena::new()),
        ArenaKind::Chamber => Box::new(chamber::ChamberArena::default()),
        ArenaKind::Duel => Box::new(duel::DuelArena),
        ArenaKind::PitDuel => Box::new(pit_duel::PitDuelArena::new()),
    }
}

pub fn info_of(rules: &Ruleset) -> &'static ArenaInfo {
    view_of(rules).info()
}

/// What is plain data about a kind of arena.
pub struct ArenaInfo {
    pub field_style: &'static dyn FieldStyle,
    /// For someone who has the device to themselves.
    pub keyboard: Keymap,
    pub pad: Keymap,
    pub hints: &'static [Hint],
    /// The on-screen buttons for the other thumb than the turning one, with swipes on and with them off.
    pub move_buttons_with_swipes: Cluster<'static>,
    pub move_buttons: Cluster<'static>,
    /// Swipes cannot do everything, so a finger always gets buttons too.
    pub always_has_buttons: bool,
    /// The keys that light up under a replay.
    pub replay_keys: &'static [Control],
    /// The key of the word for what it clears.
    pub lines_caption: &'static str,
    /// How long the bot takes over a piece, where it only shows the game.
    pub demo_pace_ms: Millis,
    pub overlays: Overlays,
}

impl ArenaInfo {
    pub fn keymap(&self, device: KeyDevice) -> Keymap {
        if device == KeyDevice::Pad { self.pad } else { self.keyboard }
    }
}

/// Where words go when there is no room beside the field, as shares of its height from the top.
pub struct Overlays {
    pub announcements: f32,
    /// From the field's middle.
    pub player_names: f32,
}

/// What a finger has come down on.
pub enum Touched {
    /// A player's field, and where it is in the window.
    Field {
        player: u8,
        rect: Rect,
    },
    /// A field that nobody is on, and the action that goes there.
    OtherField(Action),
    Nothing,
}

/// A caption's key, and its value.
pub type Figure = (&'static str, String);

/// The defaults are those of one flat field.
pub trait ArenaView {
    fn info(&self) -> &'static ArenaInfo;

    fn hud_layout(&self, request: &HudRequest) -> HudLayout;

    fn camera(&self, size: Size, look: &Look, frame: Rect) -> Camera {
        trough_camera(size, look, frame)
    }

    /// How a small picture's frame is shared between the first camera and the second.
    fn share_frame(&self, frame: Rect) -> [Rect; 2] {
        [frame; 2]
    }

    /// Where one of the match's games is in the window.
    fn field_rect(&self, game_index: usize, _: Size, layout: &HudLayout) -> Rect {
        layout.cameras()[game_index].covers
    }

    /// The keys of their names, by game, where their places do not tell them apart.
    fn field_names(&self) -> &'static [&'static str] {
        &[]
    }

    /// Where a point of one of the match's games is in the window.
    fn locate(&self, game_index: usize, point: Vec3, _: Size, cameras: &[Camera; 2]) -> Vec2 {
        cameras[game_index].project(point)
    }

    /// Figures that take the place of the score's.
    fn figures(&self, _: &Match) -> Option<[Figure; 4]> {
        None
    }

    /// Moves the camera.
    fn advance(&mut self, _seconds: f32, _: &Match) {}

    /// Whether that game needs the player's eye.
    fn is_warning(&self, _: &Match, _game_index: usize) -> bool {
        false
    }

    fn draw(&self, scene: &mut Scene, cameras: [Camera; 2], tier: Tier, play: &Match, boards: &[BoardView]) {
        for (index, board) in boards.iter().enumerate() {
            board.draw(scene, cameras[index], tier, &play.games()[index]);
        }
    }

    /// The camera that the player can move, if there is one.
    fn orbit(&mut self) -> Option<&mut Orbit> {
        None
    }

    /// Whether the camera rolls the focused field to the bottom, where there are several round a hub.
    fn set_rolling(&mut self, _rolls: bool) {}

    fn control_frame(&self, _: &Match, _player: u8) -> ControlFrame {
        ControlFrame::UPRIGHT
    }

    /// What a control does in the game. One that moves the camera does so here, and returns nothing.
    fn steer(&mut self, play: &Match, player: u8, control: Control) -> Option<Action> {
        self.control_frame(play, player).action(control).filter(|&action| play.rules().knows(action))
    }

    /// The rows of on-screen buttons that turn the piece.
    fn turn_buttons(&self, rules: &Ruleset) -> Vec<Vec<Control>> {
        trough::turn_buttons(rules)
    }

    /// `safe` is the part of the window that the layout was made for.
    fn touched(&self, _: &Match, _at: Vec2, camera: &Camera, _safe: Rect) -> Touched {
        Touched::Field { player: 0, rect: camera.covers }
    }
}
