//! Full fields, each timed beside the same cubes as the framework draws them.

use std::time::Instant;

use macroquad::camera::{Camera3D, set_camera, set_default_camera};
use macroquad::color::{BLACK, Color};
use macroquad::math::{Rect, Vec2, Vec3, vec3};
use macroquad::miniquad::{gl, window};
use macroquad::models::{draw_cube, draw_cube_wires};
use macroquad::window::{get_internal_gl, next_frame};
use serde_json::{Value, json};

use super::{ms_since, percentile, rounded};
use crate::app::Window;
use crate::arenas::Playfield;
use crate::base::named::Named;
use crate::formats::setup_file::SetupFile;
use crate::rules::{Cell, Game, Script, Shape};
use crate::session::Session;
use crate::ui::RectLayout;
use crate::view::WorldView;

const FRAMES: usize = 60;
/// At low quality the first few also draw the picture that is kept.
const WARM_UP_FRAMES: usize = 20;
/// The layers that are left free in the scene whose draw calls are compared.
const FREE_LAYERS_WITH_FEWER_CUBES: u8 = 7;

struct Subject {
    name: &'static str,
    mode: &'static str,
    size: &'static str,
    /// For a piece.
    free_layers: u8,
    /// They stand side by side.
    copies: usize,
}

const SUBJECTS: [Subject; 6] = [
    Subject { name: "20x30", mode: "custom", size: "width = 20\nheight = 30", free_layers: 2, copies: 1 },
    Subject { name: "7x7x18", mode: "pit", size: "width = 7\ndepth = 7\nheight = 18", free_layers: 2, copies: 1 },
    Subject { name: "triad", mode: "triad", size: "", free_layers: 4, copies: 1 },
    Subject { name: "unfold", mode: "unfold", size: "depth = 3", free_layers: 4, copies: 1 },
    Subject { name: "pit-versus", mode: "pit-versus", size: "", free_layers: 3, copies: 1 },
    Subject { name: "eight fields", mode: "marathon", size: "", free_layers: 2, copies: 8 },
];

pub async fn compare_all(window: &mut Window) -> Vec<Value> {
    let mut results: Vec<Value> = Vec::new();
    for subject in &SUBJECTS {
        results.push(compare(window, subject).await);
    }
    results
}

/// In milliseconds, with the driver's earlier work out of the way.
fn timed(work: impl FnOnce()) -> f32 {
    // SAFETY: this is the main thread, where the context is current.
    unsafe { gl::glFinish() };
    let began = Instant::now();
    work();
    ms_since(began)
}

/// As full as it can be: all but one cell of each layer, up to where a piece spawns.
fn filled(subject: &Subject, free_layers: u8) -> Vec<Playfield> {
    let text = format!("mode = '{}'\n[rules]\ngravity = 'none'\n{}", subject.mode, subject.size);
    let mut setup = SetupFile::parse(&text).expect("the built-in set-ups are valid").setup;
    let size = setup.rules.size;
    let cells = (0..size.height.saturating_sub(free_layers) as i8).flat_map(|y| size.layer(y).skip(1));
    setup.cubes = cells.zip(Shape::ALL[..7].iter().cycle()).map(|(cell, &shape)| (cell, Some(shape))).collect();
    (0..subject.copies).map(|_| Playfield::new(Session::new(&setup, Script::default()))).collect()
}

fn games_of(fields: &[Playfield]) -> Vec<&Game> {
    fields.iter().flat_map(|field| field.play().games()).collect()
}

async fn compare(window: &mut Window, subject: &Subject) -> Value {
    let look = window.app.services.profile.settings.look(false);
    let size = Vec2::from(window::screen_size());
    // The renderer keeps its copy of the world in step with one scene.
    let (scene, world) = (&mut window.app.canvas.scene, &mut window.app.services.world);
    scene.look = look;
    *world = WorldView::new();
    let mut draw = |fields: &mut [Playfield]| {
        scene.clear();
        world.advance(1.0 / 60.0, scene);
        for (index, field) in fields.iter_mut().enumerate() {
            field.advance(1.0 / 60.0, &look);
            field.draw_inset(scene, Rect::new(0.0, 0.0, size.x, size.y).column(index, subject.copies, 0.0));
        }
        world.draw(scene, size);
        window.renderer.draw(scene, size)
    };
    let (mut fields, mut ours, mut plain) = (filled(subject, subject.free_layers), Vec::new(), Vec::new());
    for _ in 0..WARM_UP_FRAMES {
        draw(&mut fields);
    }
    let (calls_lower, mut calls) = (draw(&mut filled(subject, FREE_LAYERS_WITH_FEWER_CUBES)), 0);
    for _ in 0..FRAMES {
        next_frame().await;
        ours.push(timed(|| calls = draw(&mut fields)));
        next_frame().await;
        let games = games_of(&fields);
        plain.push(timed(|| draw_plainly(&games)));
    }
    let (ours, plain) = (percentile(&mut ours, 50), percentile(&mut plain, 50));
    json!({
        "scene": subject.name, "cubes": games_of(&fields).iter().map(|game| game.stack().cubes().count()).sum::<usize>(),
        "ms": rounded(ours), "baseline_ms": rounded(plain), "ratio": rounded(ours / plain),
        "draw_calls": calls, "draw_calls_with_fewer_cubes": calls_lower,
    })
}

/// The baseline: the same cubes, with nothing round them.
fn draw_plainly(games: &[&Game]) {
    let size = games[0].rules().size;
    let middle = vec3(f32::from(size.width) * games.len() as f32, size.height.into(), 0.0) / 2.0;
    set_camera(&Camera3D {
        position: middle + vec3(0.0, 4.0, middle.max_element() * 2.8),
        target: middle,
        up: Vec3::Y,
        ..Camera3D::default()
    });
    let cubes = || {
        games.iter().zip(0..).flat_map(|(game, index)| {
            game.stack().cubes().map(move |(Cell { x, y, z }, _)| {
                vec3(f32::from(x) + f32::from(size.width * index), y.into(), -f32::from(z))
            })
        })
    };
    for centre in cubes() {
        draw_cube(centre, Vec3::splat(0.94), None, Color::new(0.2, 0.5, 1.0, 1.0));
    }
    for centre in cubes() {
        draw_cube_wires(centre, Vec3::splat(0.94), BLACK);
    }
    // SAFETY: this is the main thread, and nothing else holds the context.
    unsafe { get_internal_gl() }.flush();
    set_default_camera();
}
