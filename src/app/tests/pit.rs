use super::*;
use crate::i18n::icon;
use crate::settings::PitView;

const ONE_CUBE: &str = "mode = 'pit'\nqueue = 'I1 I1'";

#[test]
fn keys_and_the_stick_follow_the_camera_round() {
    let mut player = Player::with_setup(ONE_CUBE);
    assert!(player.keys("Right Up").game().starts_with("piece=I1 0 3 11 3"));
    assert!(player.keys("Z Right Right").game().starts_with("piece=I1 0 3 11 1"));
    assert!(player.keys("Pad:LookUp Pad:LookLeft Pad:StickRight").game().starts_with("piece=I1 0 2 11 1"));
    assert_eq!(player.relaunched().settings().pit_view, PitView::ThreeQuarter);
}

#[test]
fn a_key_held_while_the_camera_turns_is_still_let_go() {
    let mut player = Player::with_setup(ONE_CUBE);
    assert!(player.keys("+Right Z -Right").wait(600).game().starts_with("piece=I1 0 3 11 2"));
}

#[test]
fn one_finger_steers_and_two_orbit() {
    let mut player = Player::with_setup(ONE_CUBE);
    let middle = vec2(450.0, 300.0);
    assert!(player.drag(middle, vec2(-150.0, 150.0)).game().starts_with("piece=I1 0 0 11 0"));
    player
        .frame(0, [finger(1, Phase::Down, middle)])
        .drag(middle, vec2(340.0, 0.0))
        .frame(0, [finger(1, Phase::Up, middle)]);
    assert!(player.wait(500).drag(middle, vec2(-400.0, 0.0)).game().starts_with("piece=I1 0 4 11 0"));
    assert!(player.tap(icon::DROP).wait(200).game().contains("pieces=1"));
}

#[test]
fn the_lesson_is_offered_once_retries_a_miss_and_leads_into_the_game() {
    let mut player = Player::new();
    assert!(player.tap("Modes").tap("Pit").tap("Start").sees("Lesson 1 of 5"));
    assert!(player.keys("Space").wait(300).sees("Try again") && player.wait(1200).sees("Lesson 1 of 5"));
    for keys in ["Right Up Space", "D Space", "W Left Space", "Q Right Space", "V Z F"] {
        assert!(player.keys(keys).wait(300).sees("Well done"), "{keys}");
        player.wait(1200);
    }
    assert!(player.wait(2000).sees("Layers"));
    assert!(player.relaunched().tap("Modes").tap("Pit").tap("Start").sees("Layers"));
}
