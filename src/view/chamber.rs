//! Triad's chamber: three troughs round a hub, flat on the screen or rolled to the focused one.

use std::f32::consts::FRAC_PI_2;

use macroquad::math::{Affine3A, EulerRot, FloatExt, Quat, Rect, Vec2, Vec3, vec3};

use super::BoardView;
use super::trough::{BACK, FRONT, GROUND, SLAB_BEVEL, WALL, centre_of};
use crate::base::named::Named;
use crate::input::ControlFrame;
use crate::render::{Angle, Block, Camera, Glass, Layer, Look, Scene, Tier, approach, rgb};
use crate::rules::{Facing, Game, Match, Size, Wall};

/// How far each wall is turned clockwise, in quarters.
const QUARTERS: [f32; 3] = [1.0, 0.0, -1.0];
/// The size of the walls that wait, while the camera rolls.
const WAITING_SCALE: f32 = 0.36;
const WAITING_BRIGHTNESS: f32 = 0.72;
const FOCUSED_BRIGHTNESS: f32 = 1.05;
/// A wall with a warning pulses up to this share of the focused one's light.
const ALARM_LIGHT: f32 = 0.7;
/// The chamber is so wide that it gets a little less perspective than a trough.
const DEPTH_SHARE: f32 = 0.8;
/// A wall's next piece floats this far above its rim, and this far back.
const PREVIEW_PLACE: Vec3 = vec3(0.0, 1.3, -0.7);
const PREVIEW_SCALE: f32 = 0.55;

#[derive(Clone, Copy, Debug, Default)]
pub struct Chamber {
    pub rolls: bool,
    roll: f32,
    /// From 0 to 1 as each wall takes the focus.
    lit: [f32; 3],
}

impl Chamber {
    pub fn advance(&mut self, seconds: f32, play: &Match) {
        self.roll = self.roll.lerp(if self.rolls { QUARTERS[play.focus()[0]] } else { 0.0 }, approach(seconds));
        for (wall, lit) in self.lit.iter_mut().enumerate() {
            *lit = lit.lerp(f32::from(play.focus().contains(&wall)), approach(seconds));
        }
    }

    pub fn control_frame(&self, wall: usize) -> ControlFrame {
        ControlFrame::Flat { quarters: if self.rolls { 0 } else { (QUARTERS[wall] + 4.0) as usize % 4 } }
    }

    fn half_hub(&self, size: Size) -> f32 {
        let half_width = f32::from(size.width) / 2.0 + WALL;
        if self.rolls { half_width * WAITING_SCALE + 0.25 } else { half_width }
    }

    /// From a wall's own cells to the world.
    fn placing(&self, wall: usize, size: Size) -> Affine3A {
        let scale = if self.rolls { WAITING_SCALE.lerp(1.0, self.lit[wall]) } else { 1.0 };
        Affine3A::from_rotation_z((self.roll - QUARTERS[wall]) * FRAC_PI_2)
            * Affine3A::from_translation(Vec3::NEG_Y * self.half_hub(size))
            * Affine3A::from_scale(Vec3::splat(scale))
            * Affine3A::from_translation(-vec3(f32::from(size.width) / 2.0, size.height.into(), 0.0))
    }

    pub fn camera(&self, size: Size, look: &Look, frame: Rect) -> Camera {
        let (hub, arm) = (self.half_hub(size), f32::from(size.height) + GROUND);
        let aside = hub + arm * if self.rolls { WAITING_SCALE } else { 1.0 };
        let aside = aside.max(f32::from(size.width) / 2.0 + 1.0);
        let (low, high) =
            (vec3(-aside, -hub - arm, -1.3), vec3(aside, if self.rolls { aside } else { hub + 0.2 }, 0.3));
        Camera::framing(low, high, Angle::facing(look.depth * DEPTH_SHARE).swivelled(look.swivel), frame)
    }

    /// Where a point of a wall's field is in the window.
    pub fn locate(&self, wall: usize, point: Vec3, size: Size, camera: &Camera) -> Vec2 {
        camera.project(self.placing(wall, size).transform_point3(point))
    }

    /// Where a wall is in the window.
    pub fn covers(&self, wall: usize, size: Size, camera: &Camera) -> Rect {
        let corners = [Vec3::ZERO, vec3(size.width.into(), size.height.into(), 0.0)];
        let [a, b]: [Vec2; 2] = corners.map(|corner| self.locate(wall, corner, size, camera));
        Rect::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs(), (a.y - b.y).abs())
    }

    pub fn wall_at(&self, at: Vec2, size: Size, camera: &Camera) -> Option<Wall> {
        Wall::ALL.iter().copied().find(|wall| self.covers(wall.index(), size, camera).contains(at))
    }

    pub fn draw(&self, scene: &mut Scene, camera: Camera, tier: Tier, play: &Match, boards: &[BoardView]) {
        let (look, rules) = (scene.look, play.rules());
        self.draw_hub(scene, camera, tier, rules.size);
        for (wall, (board, game)) in boards.iter().zip(play.games()).enumerate() {
            let layer = board.draw(scene, camera, tier, game);
            if !self.rolls {
                draw_next_piece(layer, &look, game);
            }
            layer.place(self.placing(wall, rules.size));
            layer.brightness =
                WAITING_BRIGHTNESS.lerp(FOCUSED_BRIGHTNESS, self.lit[wall].max(board.alarm() * ALARM_LIGHT));
        }
    }

    fn draw_hub(&self, scene: &mut Scene, camera: Camera, tier: Tier, size: Size) {
        let (theme, time, half) = (scene.look.theme(), scene.time, self.half_hub(size));
        let palette = scene.look.palette;
        let layer = scene.add_layer(camera, tier);
        let core = Block { bevel: 0.12, ..Block::new(Vec3::Z * -0.3, Vec3::ONE, palette.lamp) };
        let spin = Quat::from_euler(EulerRot::XYZ, 0.6 + time * 0.3, 0.7 + time * 0.5, 0.0);
        layer.cubes.push(core.scaled(half * 0.3).turned(spin).glowing(0.25));
        let pane = Block::new(Vec3::Z * -1.1, vec3(2.0 * half, 2.0 * half, 0.0), rgb(theme.panel));
        layer.add_pane(Glass::Plain, 0.8, pane);
        if !self.rolls {
            let colour = palette.stone * WAITING_BRIGHTNESS;
            let lid = Block::between(vec3(-half, half - WALL, BACK), vec3(half, half, FRONT), colour);
            layer.slabs.push(lid.bevelled(SLAB_BEVEL));
        }
        layer.place(Affine3A::from_rotation_z(self.roll * FRAC_PI_2));
    }
}

fn draw_next_piece(layer: &mut Layer, look: &Look, game: &Game) {
    let Some(shape) = game.previews().next() else { return };
    let size = game.rules().size;
    let piece = game.rules().rotation.piece(shape, Facing::Spawn);
    let middle = (centre_of(piece.low()) + centre_of(piece.high())) / 2.0;
    let place = vec3(f32::from(size.width) / 2.0, size.height.into(), 0.0) + PREVIEW_PLACE;
    for cell in piece.cells() {
        let centre = place + (centre_of(cell) - middle) * PREVIEW_SCALE;
        layer.cubes.push(look.cube(centre, Some(shape)).scaled(PREVIEW_SCALE));
    }
}
