//! What a frame may cost.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use macroquad::math::Rect;

use super::*;
use crate::arenas::Playfield;
use crate::base::named::Named;
use crate::render::Scene;
use crate::rules::Mode;
use crate::settings::Quality;
use crate::view::WorldView;

struct Counting;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

// SAFETY: it only counts, and leaves the work to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static COUNTING: Counting = Counting;

#[test]
fn the_rules_and_the_scene_allocate_nothing_in_a_steady_frame() {
    let look = Settings::default().look(false);
    for mode in Mode::NAMES {
        let (mut field, mut scene) =
            (Playfield::scripted(&format!("mode = '{mode}'\ninputs = 'drop 700 cw +left drop 700'")), Scene::new(look));
        let mut world = WorldView::new();
        let mut allocations_in = |frames: usize| {
            let before = ALLOCATIONS.get();
            for _ in 0..frames {
                field.advance(0.016, &look);
                scene.clear();
                world.advance(0.016, &mut scene);
                field.draw_inset(&mut scene, Rect::new(0.0, 0.0, 900.0, 600.0));
                world.draw(&mut scene, vec2(900.0, 600.0));
            }
            ALLOCATIONS.get() - before
        };
        assert!(allocations_in(190) > 0);
        assert_eq!(allocations_in(80), 0, "{mode}");
    }
}

#[test]
fn a_press_shows_in_the_frame_that_reads_it() {
    let mut player = Player::with_setup("mode = 'zen'\nqueue = 'O'");
    let piece_x = |player: &Player| player.app.canvas.scene.layers()[0].cubes.last().unwrap().centre.x;
    let before = piece_x(player.wait(100));
    assert!(piece_x(player.frame(16, [key("Right", true)])) - before > 0.7);
}

#[test]
fn a_pause_comes_to_rest_and_the_time_at_rest_is_not_played() {
    let mut player = Player::with_setup("mode = 'classic'\nqueue = 'O'");
    let hash = player.hash();
    assert!(!player.wait(0).app.is_at_rest() && player.keys("P").wait(200).app.is_at_rest());
    assert_eq!(player.frame(2000, [key("P", true)]).hash(), hash);
    assert!(!player.app.is_at_rest());
}

#[test]
fn a_pause_rests_under_a_notice_until_it_is_time_for_that_to_go() {
    let mut player = Player::with_setup("mode = 'classic'");
    player.keys("P").wait(200).app.services.banners.say("Hello".into());
    assert!(!player.wait(0).app.is_at_rest() && player.wait(200).app.is_at_rest());
    assert!((player.app.services.banners.seconds_left() - 5.8).abs() < 0.01);
    assert!(player.frame(5700, []).sees("Hello") && player.app.is_at_rest());
    assert!(!player.frame(200, []).sees("Hello") && !player.app.is_at_rest());
}

#[test]
fn a_pause_is_drawn_again_at_a_new_size_before_it_rests() {
    let mut player = Player::with_setup("mode = 'classic'");
    assert!(player.keys("P").wait(200).app.is_at_rest());
    player.frame.pixels.x += 40.0;
    assert!(!player.wait(0).app.is_at_rest() && player.wait(200).app.is_at_rest());
}

#[test]
fn a_slow_device_gets_low_quality_unless_the_player_has_chosen() {
    for (chosen, frame_ms, expected) in
        [(Quality::Auto, 30, Quality::Auto), (Quality::Auto, 90, Quality::Low), (Quality::High, 90, Quality::High)]
    {
        let mut player = Player::new();
        player.settings().quality = chosen;
        for _ in 0..70 {
            player.frame(frame_ms, []);
        }
        assert_eq!(player.relaunched().settings().quality, expected);
    }
}
