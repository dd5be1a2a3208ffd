//! Triad's three walls round a hub.

use macroquad::math::{Rect, Vec2, Vec3, vec2};

use super::flat_layout::flat_layout;
use super::hint::{Hint, Shown};
use super::hud_layout::{BAR_HEIGHT, THREE_BUTTONS, TWO_BUTTONS};
use super::{ArenaInfo, ArenaView, HudLayout, HudRequest, Overlays, Seating, Touched, trough};
use crate::base::named::Named;
use crate::input::Control::{self, *};
use crate::input::{Cluster, ControlFrame, Keymap};
use crate::render::{self, Look, Scene, Tier};
use crate::rules::{Action, Match, Millis, Ruleset, Size, Wall};
use crate::ui::{GAP, RectLayout};
use crate::view::{BoardView, Chamber};

const MOVE_BUTTONS: Cluster = &[&[Up, Drop], &[Left, Down, Right]];

const INFO: ArenaInfo = ArenaInfo {
    keyboard: Keymap::TriadKeys,
    pad: Keymap::TriadPad,
    hints: &[
        Hint::new("left", &[Left, Right], Shown::ForTouch),
        Hint { shown: Shown::ForKeys, ..Hint::STEER },
        Hint::new("drop", &[Drop], Shown::Always),
        Hint::new("cw", &[Clockwise], Shown::Always),
        Hint::new("hold", &[Hold], Shown::AsExtra),
        Hint::new("ccw", &[Anticlockwise], Shown::AsExtra),
        Hint::SONIC,
        Hint::UNDO,
        Hint::new("next_wall", &[NextWall], Shown::Always),
        Hint::new("wall", &[WallLeft, WallFloor, WallRight], Shown::AsExtra),
        Hint::COACH,
    ],
    move_buttons_with_swipes: MOVE_BUTTONS,
    move_buttons: MOVE_BUTTONS,
    overlays: Overlays { announcements: 0.6, player_names: 0.0, ..trough::INFO.overlays },
    ..trough::INFO
};

/// A wall that nobody is on warns this long before its piece locks.
const WARNING_MS: Millis = 3500;
const FIGURES_WIDEST: f32 = 440.0;
const CORNER_WIDEST: f32 = 220.0;
const CLUSTER_WIDEST: f32 = 190.0;
const THUMBS_HIGHEST: f32 = 150.0;

#[derive(Default)]
pub struct ChamberArena {
    chamber: Chamber,
}

impl ChamberArena {
    /// The three walls make a T, which leaves both bottom corners free.
    fn t_layout(&self, request: &HudRequest) -> HudLayout {
        let mut area = request.area;
        let mut bar = area.cut_top(BAR_HEIGHT);
        let pause = bar.cut_right(BAR_HEIGHT);
        let centred_bar = bar.pad(BAR_HEIGHT, 0.0).offset(vec2(BAR_HEIGHT / 2.0, 0.0));
        let camera = request.camera(self, area.pad(0.0, GAP));
        let mut layout = HudLayout::new(Seating::bare(camera), centred_bar.at_most(FIGURES_WIDEST, BAR_HEIGHT), pause);

        let with_margin =
            |wall: Wall| self.chamber.covers(wall.index(), request.rules().size, &camera).inset(-camera.cell);
        let floor = with_margin(Wall::Floor);
        area.cut_top(with_margin(Wall::Left).bottom() - area.y);
        let corner = (floor.x - area.x).min(CORNER_WIDEST);
        layout.hints = Some(Rect { x: floor.right(), w: corner, ..area });
        if request.has_touch_buttons {
            let band = area.bottom_part(area.h.clamp(TWO_BUTTONS, THUMBS_HIGHEST));
            layout.place_thumbs(band, corner.clamp(THREE_BUTTONS, CLUSTER_WIDEST));
        } else {
            layout.announcements = Some(Rect { x: floor.x - corner, w: corner, ..area });
        }
        layout
    }
}

/// The first wall that is open to the player, going round by `step` at a time.
fn change_of_wall(play: &Match, player: u8, step: usize) -> Option<Action> {
    let from = play.focus()[usize::from(player)];
    for steps in 1..Wall::ALL.len() {
        let wall = Wall::ALL[(from + steps * step) % Wall::ALL.len()];
        if play.open_walls(player).any(|open| open == wall) {
            return Some(Action::WALLS[wall.index()]);
        }
    }
    None
}

impl ArenaView for ChamberArena {
    fn info(&self) -> &'static ArenaInfo {
        &INFO
    }

    fn hud_layout(&self, request: &HudRequest) -> HudLayout {
        if request.is_wide() && !self.chamber.rolls {
            self.t_layout(request)
        } else {
            flat_layout(self, request, THREE_BUTTONS)
        }
    }

    fn camera(&self, size: Size, look: &Look, frame: Rect) -> render::Camera {
        self.chamber.camera(size, look, frame)
    }

    fn field_rect(&self, game_index: usize, size: Size, layout: &HudLayout) -> Rect {
        self.chamber.covers(game_index, size, &layout.own.camera)
    }

    fn locate(&self, game_index: usize, point: Vec3, size: Size, cameras: &[render::Camera; 2]) -> Vec2 {
        self.chamber.locate(game_index, point, size, &cameras[0])
    }

    fn advance(&mut self, seconds: f32, play: &Match) {
        self.chamber.advance(seconds, play);
    }

    fn is_warning(&self, play: &Match, game_index: usize) -> bool {
        let is_about_to_lock = play.games()[game_index].ms_until_lock().is_some_and(|left_ms| left_ms < WARNING_MS);
        is_about_to_lock && !play.focus().contains(&game_index)
    }

    fn draw(&self, scene: &mut Scene, cameras: [render::Camera; 2], tier: Tier, play: &Match, boards: &[BoardView]) {
        self.chamber.draw(scene, cameras[0], tier, play, boards);
    }

    fn set_rolling(&mut self, rolls: bool) {
        self.chamber.rolls = rolls;
    }

    fn control_frame(&self, play: &Match, player: u8) -> ControlFrame {
        self.chamber.control_frame(play.focus()[usize::from(player)])
    }

    fn steer(&mut self, play: &Match, player: u8, control: Control) -> Option<Action> {
        match control {
            // A shared keyboard has no key for it but Hold's.
            NextWall | Hold => change_of_wall(play, player, 1),
            PreviousWall => change_of_wall(play, player, Wall::ALL.len() - 1),
            _ => self.control_frame(play, player).action(control),
        }
    }

    fn turn_buttons(&self, rules: &Ruleset) -> Vec<Vec<Control>> {
        let mut rows = trough::turn_buttons(rules);
        rows[0].push(NextWall);
        rows
    }

    fn touched(&self, play: &Match, at: Vec2, camera: &render::Camera, _safe: Rect) -> Touched {
        let size = play.rules().size;
        let Some(wall) = self.chamber.wall_at(at, size, camera) else {
            return Touched::Field { player: 0, rect: camera.covers };
        };
        match play.focus().iter().position(|&taken| taken == wall.index()) {
            Some(player) => {
                Touched::Field { player: player as u8, rect: self.chamber.covers(wall.index(), size, camera) }
            }
            None => Touched::OtherField(Action::WALLS[wall.index()]),
        }
    }
}
