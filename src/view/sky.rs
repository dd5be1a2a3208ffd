//! The cubes that drift between the sky and the trough, and give the distance its scale.

use macroquad::math::{EulerRot, Quat, Rect, Vec2, Vec3, vec3};

use crate::render::{Angle, Block, Camera, Scene, Tier, scatter};

const DRIFTERS: u32 = 26;

pub fn draw_drifters(scene: &mut Scene, window: Vec2) {
    let (theme, time) = (scene.look.theme(), scene.time);
    let count = if scene.look.low_quality { 0 } else { DRIFTERS };
    let reach = vec3(10.0 * window.x / window.y, 10.0, 0.0);
    let angle = Angle { turn: Quat::IDENTITY, shift: Vec2::ZERO, perspective: reach.length() / 30.0 };
    let layer =
        scene.add_layer(Camera::framing(-reach, reach, angle, Rect::new(0.0, 0.0, window.x, window.y)), Tier::Backdrop);
    for index in 0..count {
        let [across, start, pace, spin] = [1, 2, 3, 4].map(|salt| scatter(index * 8 + salt));
        let distance = (index as f32 + 0.5) / DRIFTERS as f32;
        let spread = 1.0 + distance * 2.0;
        let fallen = (start + time * (0.003 + 0.004 * pace) / spread).fract();
        let centre =
            vec3((across * 2.0 - 1.0) * reach.x * spread, (1.12 - 2.24 * fallen) * reach.y * spread, -60.0 * distance);
        // Farther ones take on the colour of the sky behind them.
        let band = ((1.0 - fallen) * 4.0).clamp(0.0, 3.99);
        let behind = theme.sky[band as usize].lerp(theme.sky[band as usize + 1], band.fract());
        let colour = theme.stone.lerp(behind * 1.5, 0.3 + 0.5 * distance);
        let turn =
            Quat::from_euler(EulerRot::XYZ, spin * 9.0 + time * 0.07, pace * 9.0 + time * 0.11 * (spin - 0.5), across);
        // They shrink away above the mountains, which are only paint and could not hide them.
        let size = (0.6 + 0.9 * spin) * ((1.0 - fallen - theme.ridge_height * 1.15) * 6.0).clamp(0.0, 1.0);
        layer.cubes.push(Block { bevel: 0.1, ..Block::new(centre, Vec3::ONE, colour) }.scaled(size).turned(turn));
    }
}
