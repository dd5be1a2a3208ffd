use macroquad::math::{Quat, Rect, Vec2, Vec3, vec2, vec3};

use super::*;
use crate::base::named::Named;
use crate::render::{Block, CUBE_SIZE, Look, Scene, Tier};
use crate::rules::tests::{file, random_script};
use crate::rules::{Action, Cell, Match, Piece, Script, Size};
use crate::settings::Settings;

const FRAME: Rect = Rect { x: 20.0, y: 30.0, w: 300.0, h: 500.0 };

fn look() -> Look {
    Settings::default().look(false)
}

/// Calls `check` with the whole cubes of each frame.
fn watch(setup: &str, script: Option<Script>, frame_ms: u32, mut check: impl FnMut(&Match, &[Block])) {
    let file = file(setup);
    let script = script.unwrap_or(file.script);
    let (mut play, mut view, mut scene, mut next) =
        (Match::new(&file.setup), BoardView::new(&TroughStyle), Scene::new(look()), 0);
    while play.now_ms() < script.end_ms {
        next = play.follow(&script, next, frame_ms);
        let events: Vec<_> = play.drain_events().collect();
        for (_, event) in &events {
            view.on_event(event, &look());
        }
        view.advance(frame_ms as f32 / 1000.0, play.game(), &look());
        scene.clear();
        let layer =
            view.draw(&mut scene, trough_camera(file.setup.rules.size, &look(), FRAME), Tier::Board, play.game());
        check(
            &play,
            &layer
                .fronts
                .iter()
                .chain(&layer.cubes)
                .copied()
                .filter(|cube| cube.half == Vec3::splat(CUBE_SIZE / 2.0))
                .collect::<Vec<_>>(),
        );
    }
}

#[test]
fn no_cube_is_ever_drawn_inside_another() {
    for (seed, mode) in (0..24).zip(["classic", "sprint", "master", "zen"].into_iter().cycle()) {
        let setup = format!("mode = '{mode}'\nseed = {seed}\nrules = {{ width = 5 }}");
        watch(&setup, Some(random_script(seed, 200, &file(&setup).setup.rules)), 9, |_, cubes| {
            for (index, cube) in cubes.iter().enumerate() {
                let turn = Quat::from_array(cube.turn);
                let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0), (0.0, 0.0)]
                    .map(|(x, y)| cube.centre + turn * vec3(x, y, 0.0) * 0.46);
                let inside = |other: &Block| {
                    corners.iter().any(|&at| {
                        (Quat::from_array(other.turn).inverse() * (at - other.centre)).abs().max_element() < 0.46
                    })
                };
                assert!(!cubes[..index].iter().any(inside), "{setup}");
            }
        });
    }
}

#[test]
fn the_fall_is_continuous() {
    let mut heights = Vec::new();
    watch("mode = 'classic'\nqueue = 'O'\ninputs = '2000'", None, 10, |_, cubes| heights.push(cubes[0].centre.y));
    assert!(heights.windows(2).all(|pair| (pair[0] - pair[1] - 0.02).abs() < 0.001));
}

#[test]
fn a_turn_swings_and_is_over_within_80_ms() {
    let mut angles = Vec::new();
    watch("mode = 'zen'\nqueue = 'T'\ninputs = 'cw 80'", None, 10, |_, cubes| {
        angles.push(Quat::from_array(cubes[0].turn).to_axis_angle().1)
    });
    assert!(angles[0] > 0.5 && angles.is_sorted_by(|a, b| a >= b) && angles[7] == 0.0, "{angles:?}");
}

#[test]
fn classic_rows_go_one_at_a_time_and_the_cubes_above_ease_down() {
    let mut seen = Vec::new();
    let setup =
        "mode = 'classic'\nqueue = 'O'\nfield = '''\nT.........\n####..####\n####..####'''\ninputs = 'drop 399'";
    watch(setup, None, 1, |_, cubes| seen.push((cubes.len(), cubes[0].centre.y)));
    assert_eq!([seen[99], seen[199], seen[299]], [(11, 2.0), (1, 1.5), (1, 1.0)]);
    assert!(seen.windows(2).all(|pair| (0.0..0.01).contains(&(pair[0].1 - pair[1].1))));
}

#[test]
fn the_camera_frames_every_size_at_every_depth() {
    for size in [Size::flat(4, 8), Size::flat(4, 30), Size::flat(20, 8), Size::flat(20, 30)] {
        for depth in [0.0, 0.5, 1.0] {
            let camera = trough_camera(size, &Look { depth, ..look() }, FRAME);
            let cells = [0, size.height as i8].into_iter().flat_map(|y| size.layer(y));
            assert!(cells.map(trough::centre_of).all(|centre| FRAME.contains(camera.project(centre))));
            assert!((camera.covers.size() / FRAME.size()).max_element() > 0.99);
        }
    }
}

#[test]
fn depth_0_is_truly_flat_and_the_default_shows_a_top_without_hiding_a_cell() {
    let behind = |depth: f32, at: Vec3| {
        let camera = trough_camera(Size::flat(10, 14), &Look { depth, ..look() }, FRAME);
        (camera.project(at - Vec3::Z) - camera.project(at)) / camera.cell
    };
    for at in [vec3(0.0, 0.0, 0.0), vec3(10.0, 0.0, 0.0), vec3(0.0, 14.0, 0.0), vec3(10.0, 14.0, 0.0)] {
        assert!(behind(0.0, at).length() < 1e-4);
        assert!(behind(0.5, at).y < -0.1 && behind(0.5, at).abs().max_element() < 0.6, "{at}: {}", behind(0.5, at));
    }
}

/// Every camera that the player can come to rest at: each side, leaning either way, and from above.
fn orbits() -> impl Iterator<Item = Orbit> {
    let each_side = (-4..4).flat_map(|side| [None, Some(-30.0), Some(125.0)].map(|lean| (side, lean)));
    each_side.map(|(side, lean)| {
        let mut orbit = Orbit::new(true);
        orbit.step(side as f32);
        if let Some(points) = lean {
            orbit.drag(vec2(points, 0.0));
        }
        orbit.let_go();
        orbit.advance(10.0);
        orbit
    })
}

#[test]
fn from_every_side_of_the_pit_each_key_keeps_its_way_on_the_screen() {
    use crate::input::Control::*;
    use crate::rules::tests::pit::{identity, solids};
    for orbit in orbits() {
        let camera = orbit.camera(Size { width: 7, depth: 7, height: 8 }, &look(), FRAME);
        let middle = vec3(3.5, 4.0, -3.5);
        let in_world = |by: Cell| trough::centre_of(by) - trough::centre_of(Cell::default());
        let on_screen = |way: Vec3| (camera.project(middle + way * 0.1) - camera.project(middle)) * vec2(1.0, -1.0);
        let action = |control| orbit.control_frame().action(control).unwrap();
        for (control, way) in [(Right, Vec2::X), (Left, Vec2::NEG_X), (Up, Vec2::Y), (Down, Vec2::NEG_Y)] {
            let along = |step: Cell| on_screen(in_world(step)).dot(way);
            let best =
                Action::ALL.iter().filter_map(|action| action.step()).max_by(|a, b| along(*a).total_cmp(&along(*b)));
            assert_eq!(action(control).step(), best, "{control:?} {orbit:?}");
        }
        // The pit's axes that lie nearest to the screen's.
        let nearest = |score: &dyn Fn(Vec3) -> f32| {
            Vec3::AXES
                .into_iter()
                .flat_map(|axis| [axis, -axis])
                .max_by(|a, b| score(*a).total_cmp(&score(*b)))
                .unwrap()
        };
        let (right, up) = (nearest(&|axis| on_screen(axis).x), nearest(&|axis| on_screen(axis).y));
        let out = right.cross(up);
        for (control, axis) in [
            (TiltUp, right),
            (TiltDown, -right),
            (SpinLeft, up),
            (SpinRight, -up),
            (Clockwise, out),
            (Anticlockwise, -out),
        ] {
            let (about, turn) = action(control).turn().unwrap();
            for piece in solids().flat_map(Piece::orientations) {
                let turned = piece.tumbled(about, turn);
                let arms = |piece: Piece| piece.cells().zip(piece.cells().skip(1)).map(|(a, b)| in_world(b - a));
                let clockwise = Quat::from_axis_angle(axis, -std::f32::consts::FRAC_PI_2);
                assert!(
                    arms(piece).zip(arms(turned)).all(|(from, to)| (clockwise * from).abs_diff_eq(to, 0.01)),
                    "{control:?} {orbit:?}"
                );
            }
        }
    }
    let screw = solids().find(|piece| piece.shape.name() == "G").unwrap();
    assert!(screw.orientations().iter().all(|turned| identity(turned.cells()) == identity(screw.cells())));
}
