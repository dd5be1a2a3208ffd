use super::*;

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
