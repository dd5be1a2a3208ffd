//! What the screen says agrees with the game, and with the device in hand.

use macroquad::math::Rect;

use super::*;
use crate::i18n::icon;
use crate::rules::Mode;
use crate::settings::TouchScheme;
use crate::ui::UiShape;

const PHONE: Vec2 = vec2(390.0, 844.0);

fn sized(mut player: Player, pixels: Vec2) -> Player {
    player.frame.pixels = pixels;
    player.wait(20);
    player
}

fn in_mode(mode: Mode) -> Player {
    Player::open(tempfile::tempdir().unwrap(), Launch { mode: Some(mode), seed: Some(1), ..Launch::default() })
}

impl Player {
    /// A touch beside everything, which makes fingers the device in hand.
    fn by_touch(&mut self) -> &mut Player {
        self.frame(0, [finger(0, Phase::Down, Vec2::ONE), finger(0, Phase::Cancelled, Vec2::ONE)]).wait(20)
    }

    /// The panels that lie on the cells of a flat field.
    fn panels_on_the_field(&self, width: f32, height: f32) -> Vec<Rect> {
        let layer = self.app.canvas.scene.layers().iter().find(|layer| !layer.slabs.is_empty()).unwrap();
        let [low, high] = [vec2(0.0, height), vec2(width, 0.0)].map(|corner| layer.camera.project(corner.extend(0.0)));
        let cells = Rect::new(low.x, low.y, high.x - low.x, high.y - low.y);
        let shapes = self.app.canvas.ui.shapes.iter();
        let panels =
            shapes.filter_map(|shape| if let UiShape::Panel { rect, .. } = shape { Some(*rect) } else { None });
        panels.filter(|panel| panel.overlaps(&cells)).collect()
    }
}

#[test]
fn neither_a_hint_nor_the_coach_lies_on_the_field() {
    for pixels in [vec2(320.0, 568.0), vec2(568.0, 320.0), PHONE, vec2(844.0, 390.0), vec2(1280.0, 720.0)] {
        let mut player = sized(in_mode(Mode::Dig), pixels);
        for coach_key in ["F1", "H"] {
            assert_eq!(player.wait(2400).keys(coach_key).wait(100).panels_on_the_field(10.0, 20.0), [], "{pixels}");
            assert_eq!(player.by_touch().wait(6100).panels_on_the_field(10.0, 20.0), [], "{pixels} by touch");
        }
    }
}

#[test]
fn the_coach_asks_a_finger_only_for_gestures_that_there_are() {
    let setup = "mode = 'zen'\nqueue = 'J'\nrules.hold = false\nfield = '''\n#.########\n#.########\n..########'''";
    let mut player = sized(Player::with_setup(setup), vec2(1280.0, 720.0));
    player.settings().tap_turns = crate::settings::TapTurns::Clockwise;
    player.keys("H").wait(100).by_touch();
    assert!(player.sees("Tap the field") && player.sees("Flick down"), "{}", player.app.readout());
    assert!(![icon::ANTICLOCKWISE, "180", "hold "].iter().any(|name| player.sees(name)));
}

#[test]
fn a_pads_sticks_are_named_in_words() {
    let mut player = sized(Player::with_setup("mode = 'pit'"), vec2(1280.0, 720.0));
    assert!(player.keys("Pad:Left Pad:Up").wait(20).sees("Right stick ← → Orbit"), "{}", player.app.readout());
    assert!(player.sees("Right stick click Coach"));
}

#[test]
fn a_hint_that_was_used_stays_gone_after_a_reload() {
    let mut player = Player::new();
    assert!(player.keys("Enter").sees("Move"));
    player.keys("Left").wait(20);
    let mut player = player.killed();
    assert!(player.keys("Enter R").wait(20).sees("Drop") && !player.sees("Move"));
}

#[test]
fn the_coach_stays_on_into_a_second_round_and_the_result_covers_the_match() {
    let mut player = sized(Player::with_setup("mode = 'versus'\nrules.opponent = 1"), vec2(1280.0, 720.0));
    player.keys("H");
    for verdict in ["Round lost", "You lose"] {
        assert!(player.wait(1900).sees("Coach"));
        player.keys(&"Space ".repeat(30));
        assert!(player.find(verdict).x < player.frame.pixels.x / 2.0);
        player.wait(1400);
    }
    // Twelve pieces in each round, over the five seconds that are the least for a rate.
    assert!(player.sees("Rounds 0 – 2") && player.sees("You 0 288 0 0"), "{}", player.app.readout());
}

#[test]
fn a_friend_in_versus_has_touch_buttons_too() {
    for pixels in [PHONE, vec2(844.0, 390.0)] {
        let mut player = sized(Player::with_setup("mode = 'versus'"), pixels);
        player.settings().touch_scheme = TouchScheme::Buttons;
        let friends_drop = player.by_touch().find(icon::DROP);
        assert!(friends_drop.x > pixels.x / 2.0);
        for _ in 0..20 {
            player.tap_at(friends_drop).wait(20);
        }
        assert!(player.sees("Player 1 wins!") && player.game().contains("pieces=0"));
    }
}

#[test]
fn a_game_without_a_row_is_no_personal_best_and_its_result_has_a_label() {
    for (mode, caption) in [(Mode::Marathon, "Score"), (Mode::Master, "Level")] {
        let mut player = in_mode(mode);
        for _ in 0..3 {
            player.wait(2400).keys("Space");
        }
        let readout = player.keys("Escape").tap("End game").app.readout();
        assert!(!player.sees("best") && player.records().boards.iter().next().is_none(), "{readout}");
        assert!(readout.lines().nth(2).unwrap().ends_with(caption), "{readout}");
    }
}
