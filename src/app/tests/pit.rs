use macroquad::math::Vec3;

use super::*;
use crate::i18n::icon;
use crate::render::{Layer, Tier};
use crate::settings::{PitView, TouchScheme};

const ONE_CUBE: &str = "mode = 'pit'\nqueue = 'I1 I1'";
/// Walls four cubes high all round the far left corner, where one cube is about to fall.
const SHAFT: &str = "mode = 'pit'\nqueue = 'I1 I1'\npiece = { x = 0, z = 4 }\nrules = { gravity = 'none' }\nfield = '''
.#.../##.../...../...../.....
.#.../##.../...../...../.....
.#.../##.../...../...../.....
.#.../##.../...../...../.....'''";
pub const LESSON_ANSWERS: [&str; 6] =
    ["Right Up Space", "W Space", "D Right Down Space", "Q Right Down Down Space", "Q Q W Down Space", "Z F"];

impl Player {
    pub(super) fn pit(&self) -> &Layer {
        &self.app.canvas.scene.layers()[0]
    }

    fn eye(&self) -> Vec3 {
        self.pit().camera.eye
    }

    /// The cubes of the stack that are drawn at less than half their size.
    fn shrunk_cubes(&self) -> usize {
        self.pit().cubes.iter().filter(|cube| cube.half.max_element() < 0.25).count()
    }

    /// The picture on a turn's button: its extent in cells, and its colour.
    fn turn_picture(&self, label: &str) -> ([f32; 3], Vec3) {
        let foot = self.find(label) / self.app.canvas.ui.scale;
        let is_over_it = |layer: &&Layer| layer.tier == Tier::Inset && layer.camera.covers.center().y < foot.y;
        let distance = |layer: &Layer| layer.camera.covers.center().distance(foot) as u32;
        let picture = self.app.canvas.scene.layers().iter().filter(is_over_it).min_by_key(|layer| distance(layer));
        let cubes = &picture.unwrap().cubes;
        let corner = |pick: fn(Vec3, Vec3) -> Vec3| cubes.iter().map(|cube| cube.centre).reduce(pick).unwrap();
        (
            (corner(Vec3::max) - corner(Vec3::min) + 1.0).to_array(),
            cubes.iter().map(|cube| cube.colour).fold(Vec3::ZERO, Vec3::max),
        )
    }
}

#[test]
fn keys_and_the_stick_follow_the_camera_round() {
    let mut player = Player::with_setup(ONE_CUBE);
    assert!(player.keys("Right Up").game().starts_with("piece=I1 0 3 11 3"));
    assert!(player.keys("Z Right Right").game().starts_with("piece=I1 0 3 11 1"));
    assert_eq!(player.settings().pit_view, PitView::ThreeQuarter);
    assert!(player.keys("Pad:LookUp Pad:LookLeft Pad:StickRight").game().starts_with("piece=I1 0 2 11 1"));
    assert_eq!(player.relaunched().settings().pit_view, PitView::Overhead);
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
fn the_camera_rises_for_a_hidden_ghost_and_what_still_hides_it_gives_way() {
    let mut player = Player::with_setup(SHAFT);
    let at_first = player.eye();
    assert!(player.wait(200).shrunk_cubes() > 0);
    assert!(player.keys("Space").wait(600).shrunk_cubes() == 0, "the next ghost is in the open");
    assert!(player.eye().distance(at_first) < 0.01, "a ghost that is hidden for a moment does not move the camera");

    // Behind a wall, over which a steep view shows the top of the ghost.
    let mut player = Player::with_setup(&SHAFT.replace(".#.../##.../.....", "...../...../#####").replacen(
        "...../...../#####/...../.....\n",
        "",
        1,
    ));
    assert!(player.wait(200).shrunk_cubes() > 0);
    assert!(player.wait(2000).eye().y > at_first.y + 3.0, "{} from {at_first}", player.eye());
    assert_eq!(player.shrunk_cubes(), 0);
    assert!(player.keys("Right Down Down").game().starts_with("piece=I1 0 1 11 2"), "the keys mean the same");
    assert!(player.wait(5000).eye().distance(at_first) < 0.1, "it goes back");
}

#[test]
fn the_camera_stays_where_the_player_has_just_put_it_and_with_reduced_motion() {
    let shallow = SHAFT.replacen(".#.../##.../...../...../.....\n", "", 2);
    let mut player = Player::with_setup(&shallow);
    let at_first = player.eye();
    assert!(player.keys("Z X").wait(3000).eye().distance(at_first) < 0.01);

    let mut player = Player::with_setup(&shallow);
    player.frame.system.prefers_reduced_motion = true;
    assert!(player.wait(2000).eye().distance(at_first) < 0.01 && player.shrunk_cubes() > 0);
}

#[test]
fn each_turn_s_button_shows_its_result_from_the_present_camera() {
    let [tilt, spin, roll] = [(icon::TILT_UP, "Q"), (icon::SPIN_LEFT, "W"), (icon::CLOCKWISE, "D")]
        .map(|(arrow, key)| format!("{arrow} {key}"));
    let mut player = Player::with_setup("mode = 'pit'\nqueue = 'I3'");
    let ((idle, grey), (turned, white)) = (player.turn_picture(&tilt), player.turn_picture(&spin));
    assert_eq!([idle, turned, player.turn_picture(&roll).0], [[3.0, 1.0, 1.0], [1.0, 1.0, 3.0], [1.0, 3.0, 1.0]]);
    assert!(grey.max_element() < white.min_element() / 2.0);
    assert_eq!(player.keys("Z").turn_picture(&tilt), ([1.0, 3.0, 1.0], white));
    assert_eq!(player.turn_picture(&roll), (idle, grey));

    let in_a_slot = "mode = 'pit'\nqueue = 'I3'\npiece = { y = 0 }\nfield = '...../#####/...../#####/.....'";
    let (_, red) = Player::with_setup(in_a_slot).turn_picture(&spin);
    assert!(red.x > 2.0 * red.y);
}

#[test]
fn a_tap_with_a_rolling_finger_neither_orbits_nor_steers() {
    for scheme in [TouchScheme::Swipes, TouchScheme::Buttons] {
        let mut player = Player::with_setup(ONE_CUBE);
        (player.settings().touch_scheme, player.settings().sensitivity) = (scheme, 200);
        let at_first = player.frame(0, [finger(9, Phase::Cancelled, Vec2::ZERO)]).eye();
        let floor = player.top_of(1, -1, 1);
        assert!(player.drag(floor, vec2(12.0, 6.0)).wait(300).sees("Place"));
        assert!(player.eye() == at_first && player.game().starts_with("piece=I1 0 2 11 2 pieces=0"));
    }
}

fn lesson() -> Player {
    let mut player = Player::new();
    player.opens_mode(Mode::Pit).tap("Start");
    player
}

#[test]
fn the_lesson_is_offered_once_retries_a_miss_and_leads_into_the_game() {
    let mut player = lesson();
    assert!(player.keys("Space").wait(300).sees("Try again") && player.wait(1200).sees("Lesson 1 of 6"));
    for keys in LESSON_ANSWERS {
        for _ in 0..20 {
            assert!(!player.frame(250, []).sees("Well done"), "doing nothing passes the task before {keys}");
        }
        assert!(player.keys(keys).wait(300).sees("Well done"), "{keys}");
        player.wait(1200);
    }
    assert!(player.wait(2000).sees("Layers"));
    assert!(player.relaunched().opens_mode(Mode::Pit).tap("Start").sees("Layers"));
}

#[test]
fn the_lesson_names_the_keys_that_do_the_turn_from_wherever_the_camera_is() {
    let mut player = lesson();
    assert!(player.keys(LESSON_ANSWERS[0]).wait(1500).sees("Turn with W S."));
    assert!(player.keys("V").sees("Turn with E D.") && player.keys("E Space").wait(300).sees("Well done"));
}

#[test]
fn the_lesson_teaches_a_finger_to_point_and_does_not_ask_a_pad_to() {
    let mut player = lesson();
    for keys in &LESSON_ANSWERS[..4] {
        player.keys(keys).wait(1500);
    }
    assert!(player.sees("Point at the stack"));
    player.frame(0, [finger(9, Phase::Cancelled, Vec2::ZERO)]);
    assert!(player.sees("Tap the stack to aim"));
    assert!(player.tap_at(player.top_of(2, 0, 0)).tap(icon::DROP).wait(300).sees("Well done"));

    let mut player = Player::new();
    assert!(player.opens_mode(Mode::Pit).keys("Pad:A").sees("Lesson 1 of 5"));
}
