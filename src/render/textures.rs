//! Textures, painted at start-up so that none has to be shipped.

use macroquad::math::{Vec2, Vec3, vec2};

use super::{Skin, Theme, ease, scatter};

/// RGBA, bottom row first. Each tiles sideways, and its sides are powers of two for WebGL 1.
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub bytes: Vec<u8>,
}

fn paint(width: u32, height: u32, pixel: impl Fn(Vec2) -> [f32; 4]) -> Picture {
    let places = (0..width * height)
        .map(|at| vec2(((at % width) as f32 + 0.5) / width as f32, ((at / width) as f32 + 0.5) / height as f32));
    Picture { width, height, bytes: places.flat_map(|at| pixel(at).map(|value| (value * 255.0 + 0.5) as u8)).collect() }
}

/// Smooth noise from 0 to 1, on a lattice of `cells` that wraps around the unit square.
fn noise(at: Vec2, cells: [u32; 2], seed: u32) -> f32 {
    let scaled = (at + 8.0) * vec2(cells[0] as f32, cells[1] as f32);
    let (x, y) = (scaled.x as u32, scaled.y as u32);
    let value = |dx: u32, dy: u32| scatter((x + dx) % cells[0] + ((y + dy) % cells[1]) * 1021 + seed * 1_048_583);
    let across = ease(scaled.x - x as f32);
    let row = |dy: u32| value(0, dy) + (value(1, dy) - value(0, dy)) * across;
    let near = row(0);
    near + (row(1) - near) * ease(scaled.y - y as f32)
}

/// Four octaves of it.
fn cloud(at: Vec2, cells: [u32; 2], seed: u32) -> f32 {
    (0..4)
        .map(|octave| noise(at, cells.map(|count| count << octave), seed + octave) / (2 << octave) as f32)
        .sum::<f32>()
        / 0.9375
}

fn ramp(from: f32, to: f32, value: f32) -> f32 {
    ease((value - from) / (to - from))
}

/// Red holds a 4x4 sheet of the colour-blind patterns, the first one blank, and green a grain.
pub fn detail() -> Picture {
    paint(256, 256, |at| {
        let tile = (at * 4.0).floor();
        let depth = pattern_depth(tile.y as u32 * 4 + tile.x as u32, (at * 4.0 - tile) * 2.0 - 1.0);
        [(depth * 20.0 + 0.5).clamp(0.0, 1.0), cloud(at, [16, 16], 1), 0.0, 1.0]
    })
}

/// How far inside pattern `index` a point of the square from -1 to 1 is.
fn pattern_depth(index: u32, at: Vec2) -> f32 {
    let bar = |along: f32, across: f32| (0.66 - along.abs()).min(0.15 - across.abs());
    let (rising, falling) = ((at.x - at.y) * 0.707, (at.x + at.y) * 0.707);
    match index {
        1 => bar(at.x, at.y.abs() - 0.3),
        2 => 0.14 - (at.length() - 0.48).abs(),
        3 => (0.5 - at.y).min((at.y + 0.62) * 0.5 - at.x.abs() * 0.87),
        4 => bar(rising, falling),
        5 => bar(rising, falling).max(bar(falling, rising)),
        6 => 0.4 - at.length(),
        7 => 0.12 - (at.abs().max_element() - 0.46).abs(),
        8 => 0.45 - rising.abs().max(falling.abs()),
        9 => bar(at.y, at.x),
        10 => 0.2 - (at.abs() - 0.38).length(),
        11 => bar(at.x, at.y).max(bar(at.y, at.x)),
        _ => -1.0,
    }
}

/// A mountain range's height, in red.
pub fn ridges() -> Picture {
    paint(512, 1, |at| {
        let crease = |octave: u32| {
            (1.0 - (noise(at, [7 << octave, 1], 40 + octave) * 2.0 - 1.0).abs()) / 2.1_f32.powi(octave as i32)
        };
        [((0..5).map(crease).sum::<f32>() - 0.55) / 1.3, 0.0, 0.0, 1.0]
    })
}

/// The far sky, all the way round. Alpha says how well stars show.
pub fn panorama(skin: Skin) -> Picture {
    let theme = Theme::of(skin);
    paint(512, 256, |at| {
        let band = at.y * 4.0;
        let gradient = theme.sky[band as usize].lerp(theme.sky[band as usize + 1], band.fract());
        let (colour, stars) = match skin {
            Skin::Dusk => evening_clouds(at, gradient, theme),
            Skin::Aurora => curtains(at, gradient, theme),
            Skin::Nebula => gas(at, gradient, theme),
        };
        [colour.x, colour.y, colour.z, stars]
    })
}

fn evening_clouds(at: Vec2, sky: Vec3, theme: &Theme) -> (Vec3, f32) {
    let cover = ramp(0.48, 0.78, cloud(at, [7, 13], 10)) * ramp(0.95, 0.5, at.y);
    let lit = theme.clouds[0].lerp(theme.clouds[1], ramp(0.3, 0.7, at.y));
    (sky.lerp(lit, cover * 0.6), ramp(0.5, 0.95, at.y) * (1.0 - cover))
}

fn curtains(at: Vec2, sky: Vec3, theme: &Theme) -> (Vec3, f32) {
    let curtain = |seed: u32, height: f32| {
        let along = vec2(at.x, 0.0);
        let above = at.y - height - 0.36 * noise(along, [7, 1], seed) - 0.07 * noise(along, [23, 1], seed + 1);
        let rays = 0.45 + 0.75 * cloud(vec2(at.x + above * 0.02, 0.0), [40, 1], seed + 2);
        let glow = ramp(-0.035, 0.025, above) * (-above.max(0.0) * 6.5 / rays).exp() * rays;
        theme.clouds[0].lerp(theme.clouds[1], ramp(0.02, 0.3, above))
            * glow
            * ramp(0.1, 0.7, noise(along, [9, 1], seed + 7))
    };
    (sky + curtain(20, 0.3) * 0.5 + curtain(30, 0.48) * 0.3, ramp(0.3, 0.8, at.y))
}

fn gas(at: Vec2, sky: Vec3, theme: &Theme) -> (Vec3, f32) {
    let swirled = at + vec2(0.03, 0.14) * (cloud(at, [12, 3], 50) - 0.5) * 2.0;
    let [warm, cool] = [60, 70].map(|seed| ramp(0.36, 0.95, cloud(swirled, [10, 3], seed)));
    (sky + theme.clouds[0] * warm * 0.55 + theme.clouds[1] * cool * 0.55, 1.0)
}
