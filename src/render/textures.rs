//! Textures, painted at start-up so that none has to be shipped.

use macroquad::math::{Vec2, vec2};

use super::materials::{Surface, surface};
use super::{Skin, ease, noise, scatter};

/// The share of a material that is left under a colour-blind pattern, which has to be read first.
const MATERIAL_UNDER_A_PATTERN: f32 = 0.2;
/// Heights in the sky's picture.
const HORIZON: f32 = 0.5;
const SHAFTS_FOOT: f32 = 0.36;

/// RGBA, bottom row first. Each tiles sideways, and its sides are powers of two for WebGL 1.
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub bytes: Vec<u8>,
}

/// WebKit swaps in compiled code in the middle of a long loop. With this one inlined into the whole
/// frame's function, that crashed a few starts in a hundred.
#[inline(never)]
fn paint(width: u32, height: u32, pixel: &dyn Fn(Vec2) -> [f32; 4]) -> Picture {
    let mut bytes: Vec<u8> = vec![0; (width * height * 4) as usize];
    for (index, rgba) in bytes.chunks_exact_mut(4).enumerate() {
        let (x, y) = (index as u32 % width, index as u32 / width);
        let colour = pixel(vec2((x as f32 + 0.5) / width as f32, (y as f32 + 0.5) / height as f32));
        for channel in 0..4 {
            rgba[channel] = (colour[channel] * 255.0 + 0.5) as u8;
        }
    }
    Picture { width, height, bytes }
}

/// Four octaves of it.
fn cloud(at: Vec2, cells: [u32; 2], seed: u32) -> f32 {
    let mut sum = 0.0;
    for octave in 0..4 {
        sum += noise(at, [cells[0] << octave, cells[1] << octave], seed + octave) / (2 << octave) as f32;
    }
    sum / 0.9375
}

pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    ease((value - from) / (to - from))
}

/// Red holds a 4x4 sheet of the colour-blind patterns, the first one blank, and green a grain.
/// Blue and alpha hold the light and the trim of the skin's material, in every tile of the sheet.
pub fn detail(skin: Skin) -> Picture {
    paint(256, 256, &|at| {
        let tile = (at * 4.0).floor();
        let (index, in_tile) = (tile.y as u32 * 4 + tile.x as u32, (at * 4.0 - tile) * 2.0 - 1.0);
        let pattern = (pattern_depth(index, in_tile) * 20.0 + 0.5).clamp(0.0, 1.0);
        let Surface { light, trim } = surface(skin, in_tile * vec2(1.0, -1.0));
        let kept =
            if index == 0 { 1.0 } else { ramp(0.66, 0.8, in_tile.abs().max_element()).max(MATERIAL_UNDER_A_PATTERN) };
        [pattern, cloud(at, [16, 16], 1), (1.0 + (light - 1.0) * kept) / 2.0, trim * kept]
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

/// Sixteen cubes each way. Red is their relief, green a chance for each, and blue a window in each.
pub fn scenery_cubes() -> Picture {
    const CUBES: f32 = 16.0;
    paint(256, 256, &|at| {
        let cube = (at * CUBES).floor();
        let within = at * CUBES - cube - 0.5;
        let key = (cube.y * CUBES + cube.x) as u32;
        let on_edge = ramp(0.38, 0.48, within.abs().max_element());
        let edge_light = if within.y > within.x { 0.05 } else { -0.09 };
        let relief = 0.76 + 0.09 * scatter(key + 300) + on_edge * edge_light;
        let window = ramp(0.3, 0.2, within.x.abs()) * ramp(0.34, 0.24, within.y.abs());
        [relief, scatter(key + 700), window, 1.0]
    })
}

/// The whole sky, with the horizon halfway up: clouds in red, curtains in green, shafts of light
/// in blue, and grain in alpha.
pub fn veils() -> Picture {
    paint(256, 256, &|at| {
        let grain = scatter((at.x * 256.0) as u32 + (at.y * 256.0) as u32 * 256);
        [ramp(0.42, 0.85, cloud(at, [6, 16], 10)), curtain(at), shafts(at), grain]
    })
}

fn curtain(at: Vec2) -> f32 {
    if at.y < HORIZON {
        return 0.0;
    }
    let along = vec2(at.x, 0.0);
    let hem = 0.555 + 0.1 * noise(along, [7, 1], 20) + 0.025 * noise(along, [21, 1], 21);
    let above = at.y - hem;
    let rays = 0.45 + 0.55 * noise(vec2(at.x + above * 0.06, 0.0), [70, 1], 22);
    let glow = ramp(-0.014, 0.008, above) * (-above.max(0.0) * 15.0 / rays).exp() * rays;
    glow * ramp(0.05, 0.6, noise(along, [9, 1], 27))
}

fn shafts(at: Vec2) -> f32 {
    if at.y < SHAFTS_FOOT {
        return 0.0;
    }
    let slanted = vec2(at.x - at.y * 0.26, 0.0);
    ramp(0.4, 1.0, noise(slanted, [34, 1], 30)) * noise(slanted, [9, 1], 31) * ramp(SHAFTS_FOOT, 0.8, at.y)
}
