use super::*;
use crate::settings::Roll;
use crate::ui::Canvas;

/// With the walls upright.
pub const LESSON_ANSWERS: [&str; 5] =
    ["Right Right Right Space", "Tab", "Left Left Space", "X Right Space", "Right Space Right Space"];

fn triad(players: u8) -> Player {
    let mut player = Player::with_setup(&format!("mode = 'triad'\nqueue = 'TT'\nrules = {{ players = {players} }}"));
    player.wait(2900);
    player
}

#[test]
fn on_a_side_wall_the_arrows_follow_the_screen() {
    let mut player = triad(1);
    assert_eq!(player.keys("Key1 Down Left Left").game(), "piece=T 0 3 8 pieces=0 lines=0 wall=left");
    assert_eq!(player.keys("Key3 Down Right Left").game(), "piece=T R 2 8 pieces=0 lines=0 wall=right");
    assert!(player.keys("Tab").game().ends_with("left") && player.keys("Pad:LB").game().ends_with("right"));
}

#[test]
fn on_a_tall_screen_the_camera_rolls_so_that_left_is_left_on_every_wall() {
    let mut player = triad(1);
    player.frame.pixels = vec2(390.0, 800.0);
    assert_eq!(player.wait(20).keys("Key1 Left Down").game(), "piece=T 0 1 9 pieces=0 lines=0 wall=left");
}

#[test]
fn a_tap_chooses_a_wall_and_a_flick_towards_it_drops() {
    let mut player = triad(1);
    let on_the_left_wall = vec2(200.0, 180.0);
    assert_eq!(player.tap_at(on_the_left_wall).game(), "piece=T 0 2 10 pieces=0 lines=0 wall=left");
    assert!(player.drag(on_the_left_wall, vec2(0.0, 55.0)).game().starts_with("piece=T 0 4"));
    assert!(player.drag(on_the_left_wall, vec2(-100.0, 0.0)).game().ends_with("pieces=1 lines=0 wall=floor"));
}

#[test]
fn three_people_share_the_keyboard_or_take_a_pad_each() {
    let mut player = triad(3);
    assert!(player.sees("Player 3") && player.keys("S H Enter R").game().starts_with("piece=T 0 3 10 pieces=2"));
    let down = KeyDevice::Pad.key("Down").unwrap();
    player.frame(0, [5, 2].map(|pad| InputEvent::Plugged { pad, connected: true }));
    player.frame(0, [2, 5].map(|pad| InputEvent::Key { key: down, pad, pressed: true }));
    assert!(player.game().starts_with("piece=T 0 4 10"));
}

fn by_touch(player: &mut Player) -> &mut Player {
    player.frame(0, [finger(9, Phase::Cancelled, Vec2::ZERO)])
}

#[test]
fn the_swipe_hints_turn_with_the_wall() {
    let mut player = triad(1);
    assert!(by_touch(&mut player).sees("Drag sideways to move Flick down to drop"));
    assert!(by_touch(player.keys("Key1")).sees("Drag up or down to move Flick left to drop"));
    assert!(by_touch(player.keys("Key3")).sees("Drag up or down to move Flick right to drop"));
}

#[test]
fn the_chamber_fills_a_wide_window_and_a_tall_one() {
    for (window, least) in [(vec2(1280.0, 720.0), vec2(0.84, 0.96)), (vec2(390.0, 844.0), vec2(0.94, 0.8))] {
        let mut player = triad(1);
        player.frame.pixels = window;
        let Canvas { ui, scene } = &player.wait(20).app.canvas;
        let share = scene.layers()[0].camera.covers.size() / ui.size;
        assert!(share.cmpge(least).all(), "{share} of {window}");
    }
}

#[test]
fn with_two_walls_nothing_leads_to_a_third_and_both_count_for_the_goal() {
    let setup = "mode = 'triad'\nqueue = 'O'\nfield = '###..###'\nrules = { walls = 2, goal = '2 lines' }";
    let mut player = Player::with_setup(setup);
    assert!(player.wait(1500).sees("1 2 Wall"));
    assert!(player.keys("Key3").tap_at(vec2(850.0, 180.0)).game().ends_with("wall=floor"));
    assert!(player.keys("Space").wait(100).keys("Space").wait(1500).sees("Replay"));
}

fn lesson() -> Player {
    let mut player = Player::new();
    player.opens_mode(Mode::Triad).tap("Start");
    player
}

#[test]
fn the_lesson_is_offered_once_and_neither_passes_by_itself_nor_sticks() {
    let mut player = lesson();
    player.settings().roll = Roll::Always;
    for (keys, number) in LESSON_ANSWERS.into_iter().zip(1..) {
        let heading = format!("Lesson {number} of 5");
        for _ in 0..if number == 5 { 120 } else { 20 } {
            assert!(!player.frame(250, []).sees("Well done") && player.sees(&heading));
        }
        // On the wrong wall, and in the wrong place.
        assert!((0..20).any(|_| player.keys("Key1 Space").frame(250, []).sees("Try again")));
        assert!((0..20).any(|_| !player.frame(250, []).sees("Try again")) && player.sees(&heading));
        assert!(player.keys(keys).wait(300).sees("Well done"), "{keys}");
        player.wait(1200);
    }
    assert!(player.wait(2200).sees("Score"));
    assert!(player.relaunched().opens_mode(Mode::Triad).tap("Start").sees("Score"));
}

#[test]
fn the_lesson_asks_for_what_works_on_a_turned_wall() {
    let mut player = lesson();
    player.keys(LESSON_ANSWERS[0]).wait(1500);
    let on_the_right_wall = vec2(720.0, 190.0);
    assert!(by_touch(&mut player).sees("Tap a wall") && player.tap_at(on_the_right_wall).wait(100).sees("Well done"));
    assert!(player.wait(1200).keys("F1").sees("Move with ↑ ↓."));
    assert!(by_touch(&mut player).sees("Drag up or down to move. Flick right to drop."));
    player.drag(on_the_right_wall, vec2(0.0, 52.0)).drag(on_the_right_wall, vec2(100.0, 0.0));
    assert!(player.wait(100).sees("Well done"));
}

#[test]
fn upright_walls_are_named_while_they_wait() {
    let mut player = triad(1);
    assert!(!player.sees("Left wall"));
    player.settings().roll = crate::settings::Roll::Always;
    assert!(player.wait(500).sees("Left wall Right wall") && !player.sees("Floor"));
    assert!(player.keys("Key1").wait(500).sees("Floor Right wall") && !player.sees("Left wall"));
}
