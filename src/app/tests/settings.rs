use super::*;
use crate::input::{Control, Keymap};
use crate::render::Skin;
use crate::rules::Size;

#[test]
fn a_key_is_added_a_clash_is_warned_of_and_both_outlast_a_restart() {
    let mut player = Player::new();
    player.tap("Settings").tap("Keys").keys("Enter J").tap("Hold").keys("Space");
    assert!(player.sees("Space is already used for “Hard drop”"));
    assert!(!player.keys("Escape").sees("Not set"));
    assert!(player.keys("Enter Space Enter").sees("Not set"));
    let mut player = player.relaunched();
    let before = player.keys("Enter").game();
    assert_ne!(player.keys("J").game(), before);
    assert!(player.keys("Space").game().contains("pieces=0"));
    player.keys("Escape").tap("Settings").tap("Keys").tap("Reset all").keys("Left Enter");
    assert_eq!(player.settings().bindings(Keymap::Keys), Settings::default().bindings(Keymap::Keys));
}

#[test]
fn a_key_is_removed_by_pressing_it_again_and_four_is_the_most() {
    let mut player = Player::new();
    player.tap("Settings").tap("Keys").keys("Enter J Enter K Enter L Enter M");
    assert!(player.sees("4 at most"));
    player.keys("Enter Enter Left");
    let keys: Vec<_> = player.settings().bindings(Keymap::Keys).keys(Control::Left).map(|key| key.name()).collect();
    assert_eq!(keys, ["J", "K", "L"]);
}

#[test]
fn a_pad_alone_can_rebind_and_can_get_out_of_the_keyboard_s_dialog() {
    let mut player = Player::new();
    player.keys("Pad:Down Pad:Down Pad:A Pad:Down Pad:Down Pad:Down Pad:A Pad:A");
    assert!(player.sees("Press a key") && !player.keys("Pad:B").sees("Press a key"));
    player.keys("Pad:B Pad:Down Pad:A Pad:A Pad:LS");
    assert_eq!(player.settings().bindings(Keymap::Pad).control(KeyDevice::Pad.key("LS").unwrap()), Some(Control::Left));
}

#[test]
fn the_test_field_follows_the_sliders_at_once() {
    let mut player = Player::new();
    player.tap("Settings").tap("Handling");
    let arr = player.find("Repeat (ARR)");
    player
        .frame(0, [finger(0, Phase::Down, arr), finger(0, Phase::Moved, vec2(0.0, arr.y)), finger(0, Phase::Up, arr)]);
    player.keys("Up +Left").wait(1000).keys("-Left");
    let handling = player.settings().handling;
    assert_eq!((handling.arr_ms, handling.das_ms), (0, 155));
    player.tap("Select to try it yourself").keys("+Left").wait(154);
    assert!(!player.game().contains(" 0 0 "));
    assert!(player.wait(1).game().contains(" 0 0 "));
    assert!(player.keys("-Left Escape").sees("Select to try it yourself"));
}

#[test]
fn the_custom_editor_s_rules_are_those_played() {
    let mut player = Player::new();
    player.opens_mode(Mode::Custom).tap("10 × 20").tap("12 × 24").tap("15 × 20").keys("Down Left");
    assert_eq!(player.settings().custom.size, Size::flat(19, 30));
    assert!(player.tap("Start").game().contains(" 29 pieces=0"));
}

#[test]
fn the_skin_is_chosen_on_the_title_screen_and_kept() {
    let mut player = Player::new();
    player.frame.pixels = vec2(1120.0, 700.0);
    player.wait(0).tap("Skin: Dusk").tap("Skin: Aurora");
    assert_eq!(player.relaunched().app.canvas.scene.look.skin, Skin::Nebula);
}

#[test]
fn language_and_motion_follow_the_system_until_they_are_chosen() {
    let mut player = Player::new();
    player.frame.system = SystemInfo { prefers_chinese: true, prefers_reduced_motion: true, ..SystemInfo::default() };
    assert!(player.wait(20).sees("开始游戏") && player.app.canvas.scene.look.reduced_motion);
    player.tap("设置").tap("显示").tap("语言").tap("Motion");
    assert!(player.sees("English") && !player.app.canvas.scene.look.reduced_motion);
}

#[test]
fn the_player_is_told_of_a_wrong_line_and_of_a_damaged_file() {
    for (file, contents, message) in [
        ("settings.toml", "[sound]\nmusic_volume = 400", "settings.toml, line 2"),
        ("records.toml", "???", "records.toml.damaged-1"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(file), contents).unwrap();
        let mut player = Player::open(folder, Launch::default());
        assert!(player.sees(message) && !player.wait(10_000).sees(message));
    }
}
