//! Triad's walls round a hub.

use macroquad::math::{Rect, Vec2, Vec3};

use super::flat_layout::{flat_layout, tall_layout};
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
    overlays: Overlays { announcements: 0.6, player_names: 0.0 },
    ..trough::INFO
};

/// A wall that nobody is on warns this long before its piece locks.
const WARNING_MS: Millis = 3500;
const FIGURES_WIDEST: f32 = 440.0;
const CORNER_WIDEST: f32 = 240.0;
/// The figures as a square, in a corner.
const FIGURES_HEIGHT: f32 = 90.0;
const CLUSTER_WIDEST: f32 = 190.0;
const THUMBS_HIGHEST: f32 = 150.0;

#[derive(Default)]
pub struct ChamberArena {
    chamber: Chamber,
}

impl ChamberArena {
    /// The walls make a T, which leaves both bottom corners free. It has the window's whole height
    /// if the figures fit in a corner and the pause button beside it. Otherwise they are a bar above it.
    fn t_layout(&self, request: &HudRequest) -> HudLayout {
        let mut area = request.area;
        let pause = area.top_part(BAR_HEIGHT).right_part(BAR_HEIGHT);
        let whole = request.camera(self, area);
        let [mut left, _] = self.corners(request, &whole);
        let buttons_height = if request.has_touch_buttons { TWO_BUTTONS + GAP } else { 0.0 };
        let mut layout = if whole.covers.right() < pause.x && left.h > FIGURES_HEIGHT + buttons_height {
            HudLayout::new(Seating::bare(whole), left.top_part(FIGURES_HEIGHT), pause)
        } else {
            let bar = area.cut_top(BAR_HEIGHT).pad(BAR_HEIGHT + GAP, 0.0).at_most(FIGURES_WIDEST, BAR_HEIGHT);
            HudLayout::new(Seating::bare(request.camera(self, area.pad(0.0, 2.0))), bar, pause)
        };

        let mut right;
        [left, right] = self.corners(request, &layout.own.camera);
        left.cut_top((layout.figures.bottom() + GAP - left.y).max(0.0));
        if request.has_touch_buttons {
            let band = area.bottom_part(left.h.clamp(TWO_BUTTONS, THUMBS_HIGHEST));
            layout.place_thumbs(band, left.w.min(right.w).clamp(THREE_BUTTONS, CLUSTER_WIDEST));
            right.cut_bottom(band.h + GAP);
        } else {
            layout.announcements = Some(left);
        }
        layout.hints = Some(right);
        layout
    }

    /// The room under the side walls, to the left of the floor and to its right.
    fn corners(&self, request: &HudRequest, camera: &render::Camera) -> [Rect; 2] {
        let with_margin =
            |wall: Wall| self.chamber.covers(wall.index(), request.rules().size, camera).inset(-camera.cell);
        let (mut area, floor) = (request.area, with_margin(Wall::Floor));
        area.cut_top(with_margin(Wall::Left).bottom() - area.y);
        let [left, right] = [floor.x - area.x, area.right() - floor.right()].map(|room| room.min(CORNER_WIDEST));
        [Rect { x: floor.x - left, w: left, ..area }, Rect { x: floor.right(), w: right, ..area }]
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
        match (request.is_wide(), self.chamber.rolls) {
            (true, false) => self.t_layout(request),
            (true, true) => flat_layout(self, request, THREE_BUTTONS),
            // The next pieces are in the hub.
            (false, _) => tall_layout(request, &|area| Seating::bare(request.camera(self, area))),
        }
    }

    fn camera(&self, size: Size, look: &Look, frame: Rect) -> render::Camera {
        self.chamber.camera(size, look, frame)
    }

    fn field_rect(&self, game_index: usize, size: Size, layout: &HudLayout) -> Rect {
        self.chamber.covers(game_index, size, &layout.own.camera)
    }

    fn field_names(&self) -> &'static [&'static str] {
        if self.chamber.rolls { &["control.wall-left", "control.wall-floor", "control.wall-right"] } else { &[] }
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
