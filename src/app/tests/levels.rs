//! Sokoban files, opened as a player opens them.

use super::*;
use crate::i18n::Language;

const LONG_TITLES: &str = include_str!("../../../tests/levels/long-titles.sok");

#[test]
fn titles_fit_their_buttons_and_the_pause_in_any_window() {
    for pixels in [vec2(900.0, 620.0), vec2(320.0, 568.0), vec2(568.0, 320.0)] {
        let mut player = Player::new();
        player.frame.pixels = pixels;
        player.receives(&format!("; {}\n5#|#@$.#|5#\n\n{LONG_TITLES}", "W".repeat(60)));
        assert_eq!(player.app.canvas.ui.overflows, [""; 0]);
        assert!(player.sees("WW..."));
        assert!(player.keys("Enter").keys("P").wait(20).sees("Sokoban WWW"), "{}", player.app.readout());
        assert_eq!(player.app.canvas.ui.overflows, [""; 0]);
    }
}

#[test]
fn a_title_that_the_font_cannot_show_gives_way_to_its_number() {
    let mut player = Player::new();
    assert!(player.receives(LONG_TITLES).sees("True Love") && !player.sees("?"), "{}", player.app.readout());
    assert!(player.tap("5").keys("P").wait(20).sees("Sokoban 5"));
}

#[test]
fn a_pack_opens_and_is_played() {
    let mut player = Player::new();
    player.receives(include_str!("../../../tests/levels/pack.slc"));
    assert!(player.keys("Right").wait(1100).sees("Sokoban One step Solved!"));
}

#[test]
fn a_refusal_says_what_to_try_in_the_game_s_language() {
    for (language, words) in [(Language::English, "close it with #"), (Language::Chinese, "请用 #")] {
        let mut player = Player::new();
        player.settings().language = language;
        assert!(player.wait(20).receives("####\n#@$.\n####").sees(words), "{}", player.app.readout());
    }
}
