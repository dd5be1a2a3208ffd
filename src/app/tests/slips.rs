//! A key that is hit by mistake or twice, and a finger that slides.

use super::*;
use crate::i18n::icon;
use crate::input::{Bindings, Control, Keymap};
use crate::rules::Mode;

const UNPLUGGED: InputEvent = InputEvent::Plugged { pad: 0, connected: false };
/// Its puzzle is in a pit, which the first piece spans from side to side.
const PIT_DAY: u32 = 20_817;
/// One drop wins it.
const STAGE: &str = "mode = 'custom'\nqueue = 'OO'\nfield = '##..##'\n\
    rules = { width = 6, height = 8, gravity = 0, goal = '1 lines' }\nstage.title = 'Gap'";

fn small_game(name: &str) -> Player {
    let mut player = Player::new();
    player.tap("More games").tap(name);
    player
}

fn marathon() -> Player {
    Player::with_setup("mode = 'marathon'")
}

fn stage() -> Player {
    let mut player = Player::with_setup(STAGE);
    player.keys("Enter");
    player
}

fn lesson() -> Player {
    Player::at(Route::Lesson(Mode::Pit))
}

/// One of each screen that can be paused.
const GAMES: [fn() -> Player; 4] = [marathon, stage, lesson, || small_game("Klotski")];

#[test]
fn hands_that_play_on_into_a_pause_choose_nothing_in_it() {
    for open in GAMES {
        for [pause, down, choose] in [["P", "Down", "Space"], ["Pad:Start", "Pad:Down", "Pad:A"]] {
            let mut player = open();
            assert!(player.keys(pause).frame(150, []).keys(down).frame(150, []).keys(choose).sees("Resume"));
            assert!(!player.frame(250, []).keys(choose).sees("Resume"));
        }
        assert!(!open().keys("Escape Enter").sees("Resume"));
    }
}

#[test]
fn every_game_pauses_when_the_focus_or_a_pad_goes() {
    for open in GAMES {
        for event in [InputEvent::Focus(false), UNPLUGGED] {
            assert!(open().frame(0, [event]).sees("Resume"), "{event:?}");
        }
    }
}

#[test]
fn a_friend_who_plays_on_does_not_end_a_paused_match() {
    let mut player = Player::with_setup("mode = 'versus'");
    player.keys("Enter Escape");
    for _ in 0..6 {
        assert!(player.frame(200, []).keys("Down Enter").sees("Paused"));
    }
    assert!(!player.wait(800).keys("Enter").sees("Paused") && player.game().contains("pieces=0"));
}

#[test]
fn a_pause_between_two_rounds_holds_the_next_one_back() {
    for event in [key("Escape", true), InputEvent::Focus(false)] {
        let mut player = Player::with_setup("mode = 'versus'\nrules.opponent = 1");
        assert!(player.keys(&"Space ".repeat(30)).sees("Round lost"));
        let lost = player.hash();
        assert!(player.frame(200, [event]).wait(2000).sees("Paused") && player.hash() == lost);
        assert!(player.keys("Enter").wait(1400).game().contains("pieces=0"));
    }
}

#[test]
fn a_double_press_that_starts_or_resumes_a_game_drops_no_piece() {
    for name in ["Space", "Pad:A"] {
        let mut player = Player::with_setup("mode = 'pit'");
        player.keys("Escape").wait(600).keys(name).frame(150, []).keys(name);
        assert!(player.wait(400).game().contains("pieces=0"), "{name}");
        assert!(player.keys(name).wait(400).game().contains("pieces=1"), "{name}");
    }
    assert!(Player::new().keys("Space").frame(150, []).keys("Space").game().contains("pieces=0"));
    assert!(Player::with_setup(STAGE).keys("Space").frame(150, []).keys("Space").game().contains("pieces=0"));
}

#[test]
fn a_double_press_neither_binds_a_key_nor_resets_them_nor_replaces_the_settings() {
    let mut player = Player::at(Route::Rebind(KeyDevice::Keyboard));
    let own_keys = |player: &mut Player| *player.settings().bindings(Keymap::Keys);
    assert!(player.keys("Enter").frame(150, []).keys("Enter").sees("Press a key"));
    let rebound = own_keys(player.frame(200, []).keys("Enter"));
    assert_ne!(rebound, Bindings::standard(Keymap::Keys));
    assert!(!player.tap("Reset all").keys("Enter").sees("Cancel"));
    assert_eq!(own_keys(&mut player), rebound);

    let backup = Player::at(Route::Backup).tap("Copy a backup").exported();
    assert!(player.receives(&backup).keys("Enter").sees("merged"));
    assert_eq!(own_keys(&mut player), rebound);
}

#[test]
fn a_tap_that_rolls_off_a_button_s_edge_counts_and_one_that_slides_away_does_not() {
    for (by, counts) in [(8.0, true), (40.0, false)] {
        let mut player = marathon();
        let ui = &player.app.canvas.ui;
        let pause = ui.focus.target_at(player.find(icon::PAUSE) / ui.scale).unwrap().rect;
        let (edge, by) = (vec2(pause.center().x, pause.bottom() - 1.0) * ui.scale, by * ui.scale);
        assert_eq!(player.drag(edge, vec2(0.0, by)).sees("Paused"), counts);
    }
}

#[test]
fn a_slow_swipe_that_begins_on_the_restart_icon_restarts_nothing() {
    let mut player = marathon();
    let at = player.keys("Space").find(icon::RESTART);
    player.frame(0, [finger(0, Phase::Down, at)]).frame(100, [finger(0, Phase::Moved, at + vec2(-90.0, 90.0))]);
    assert!(player.wait(1000).game().contains("pieces=1"));
}

#[test]
fn a_slip_onto_restart_does_not_skip_a_result() {
    let mut player = Player::with_setup("mode = 'classic'");
    assert!(player.keys(&"Space ".repeat(30)).wait(100).keys("R").wait(1400).sees("Play again"));
    assert!(stage().keys("Space").wait(400).keys("R").wait(1400).sees("Won in"));
}

#[test]
fn the_offer_of_a_hint_is_not_taken_by_keys_that_were_meant_for_the_retry() {
    let mut player = stage();
    player.keys("Left Space R Left Space R Left Space R");
    let offer = player.app.canvas.ui.focus.layout();
    assert!(player.sees("Hint"));
    assert_eq!(player.frame(200, []).keys("Down").frame(200, []).keys("Space").app.canvas.ui.focus.layout(), offer);
}

#[test]
fn a_stick_that_clicks_as_it_is_pushed_does_not_call_the_coach() {
    let mut player = Player::open(tempfile::tempdir().unwrap(), Launch { mode: Some(Mode::Pit), ..Launch::default() });
    assert_eq!(player.settings().bindings(Keymap::PitPad).keys(Control::Coach).next().unwrap().name(), "RS");
    assert!(!player.keys("+Pad:LookLeft Pad:RS -Pad:LookLeft").sees("no record"));
    assert!(player.keys("Pad:RS").sees("no record"));
}

#[test]
fn a_lesson_s_pause_resumes_skips_or_leaves_it_for_another_time() {
    let mut player = Player::new();
    let moved = player.opens_mode(Mode::Pit).tap("Start").keys("Right").game();
    assert_eq!(player.keys("Pad:Start Pad:Left Pad:Start").game(), moved);
    assert!(player.keys("Back Back").tap("Start").sees("Lesson 1"));
    let mut player = player.relaunched();
    assert!(player.opens_mode(Mode::Pit).tap("Start").sees("Lesson 1"));
    assert!(player.keys("Escape").tap("Skip").sees("Layers"));
    assert!(player.relaunched().opens_mode(Mode::Pit).tap("Start").sees("Layers"));
}

#[test]
fn a_pad_that_is_picked_up_in_a_lesson_is_not_asked_to_point() {
    let mut player = lesson();
    for keys in &pit::LESSON_ANSWERS[..4] {
        player.keys(keys).wait(1500);
    }
    assert!(player.sees("Point at the stack"));
    assert!(player.keys("Pad:Left").sees("Lesson 5 of 5") && player.sees("Right stick"));
}

#[test]
fn a_small_game_tells_a_pad_of_its_own_buttons() {
    for name in ["Sokoban", "Klotski", "Pairs", "Jigsaw", "Whack-a-mole"] {
        let mut player = small_game(name);
        player.keys("Pad:Left");
        assert!(!["Arrows", "Click", "Drag", "Tap"].iter().any(|word| player.sees(word)), "{name}");
        assert!(player.sees(" A") || player.sees(" B "), "{name}");
    }
}

#[test]
fn play_in_place_of_continue_says_where_the_unfinished_game_is() {
    const NOTICE: &str = "Your unfinished game is kept under Replays.";
    let mut player = Player::new();
    assert!(!player.keys("Enter").wait(400).sees(NOTICE));
    player.keys("Space P");
    let mut player = player.relaunched();
    assert!(player.tap("Play").wait(100).sees(NOTICE));
    assert!(player.records().games().any(|game| game.is_open() && game.stats.pieces == 1));
}

#[test]
fn an_action_s_only_key_is_removed_only_after_a_question() {
    let mut player = Player::at(Route::Rebind(crate::input::KeyDevice::Keyboard));
    let drop_keys = |player: &mut Player| player.settings().bindings(Keymap::Keys).keys(Control::Drop).count();
    assert!(player.tap("Hard drop").keys("Space").sees("Remove it"));
    assert_eq!(drop_keys(player.keys("Space")), 1);
    assert_eq!(drop_keys(player.tap("Hard drop").keys("Space").tap("Remove it")), 0);
}

#[test]
fn where_restart_s_key_lies_beside_the_turns_a_stage_needs_it_held() {
    let mut player = Player::at(Route::Stage(crate::screens::StageSource::Daily(PIT_DAY)));
    let placed = player.keys("Enter").wait(400).keys("Space").wait(600).game();
    assert!(placed.contains("pieces=1"), "{placed}");
    assert!(player.keys("R").sees("Hold to restart"));
    assert_eq!(player.wait(1000).game(), placed);
    assert!(player.restarts().game().contains("pieces=0"));
}

#[test]
fn a_stage_does_not_ask_for_a_move_that_there_is_no_room_for() {
    let mut player = Player::at(Route::Stage(crate::screens::StageSource::Daily(PIT_DAY)));
    let screen = player.keys("Enter").wait(400).app.readout();
    assert!(screen.contains("Press ↑ or ↓") && !screen.contains("Press ← or →"), "{screen}");
}

#[test]
fn a_try_at_a_stage_outlasts_a_kill_until_it_is_given_up() {
    let mut player = Player::at_the_first_stage();
    player.keys("Enter").wait(400).keys("Left Space").wait(400).keys("Right Space");
    let game = player.game();
    assert!(game.contains("pieces=2"), "{game}");
    player.synced();
    let mut player = player.killed();
    assert!(player.tap("Daily puzzle").sees("Start"), "it is no other stage's");
    assert!(player.keys("Back").tap("Journey").tap("Play").sees("Resume"));
    assert_eq!(player.game(), game);
    assert!(player.tap("Resume").wait(400).keys("Space").game().contains("pieces=3"));
    player.keys("Escape").tap("Map");
    assert!(player.relaunched().tap("Journey").tap("Play").sees("Start"));
}
