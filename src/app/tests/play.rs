use super::*;
use crate::arenas::Playfield;
use crate::audio::Transport;
use crate::i18n::icon;
use crate::input::{Control, PressSource};
use crate::rules::{Action, Mode, Script};
use crate::session::Session;
use crate::settings::TouchScheme;

/// Classic on seed 1 opens with I, I and O.
const CLEAR_A_ROW: &str = "Left Left Left Space Right Right Right Space Space";

#[test]
fn one_key_starts_classic_and_the_hints_go_as_they_are_used() {
    let mut player = Player::new();
    assert!(player.keys("Enter").sees("High score") && player.sees("Move") && player.sees("Drop"));
    assert!(!player.keys("Left").sees("Move") && player.sees("Drop"));
}

#[test]
fn presses_inside_one_frame_all_act_in_order() {
    let mut player = Player::with_setup("mode = 'classic'\nqueue = 'TO'");
    assert_eq!(player.keys("Left Left Up").game(), "piece=T R 2 11 pieces=0 lines=0");
    assert_eq!(player.keys("Space Right").game(), "piece=O 0 5 12 pieces=1 lines=0");
}

#[test]
fn the_clock_is_the_same_at_any_frame_rate() {
    let look = Settings::default().look(false);
    for rate in [30, 60, 144, 1000] {
        let mut field = Playfield::new(Session::new(&file("mode = 'zen'").setup, Script::default()));
        for _ in 0..rate * 60 {
            field.advance(1.0 / f64::from(rate), &look);
        }
        assert_eq!(field.play().game().stats().time_ms, 60_000);
    }
}

#[test]
fn a_pause_at_any_millisecond_of_a_clear_and_a_spawn_changes_nothing() {
    let look = Settings::default().look(false);
    let played = |pause_at: Option<u32>| {
        let mut field = Playfield::new(Session::new(
            &file("mode = 'classic'\nqueue = 'IT'\nfield = '###....###'").setup,
            Script::default(),
        ));
        let [thumb, finger] = [0, 1].map(|id| PressSource::Finger(Some(id)));
        field.session.tap(0, Action::Drop);
        field.press(thumb, 0, Control::Left);
        for ms in 0..260 {
            if pause_at == Some(ms) {
                field.session.pause();
                for control in [Control::Drop, Control::Right, Control::Clockwise] {
                    field.press(finger, 0, control);
                    field.session.release(finger);
                }
                field.advance(0.2, &look);
                field.session.resume(|source| source == thumb);
            }
            field.advance(0.001, &look);
        }
        field.play().clone()
    };
    assert_eq!(played(None).game().at(), (1, 12));
    assert!((0..260).all(|ms| played(Some(ms)) == played(None)));
}

#[test]
fn losing_the_focus_pauses_lets_every_key_go_and_the_next_press_counts() {
    let mut player = Player::with_setup("mode = 'classic'\nqueue = 'O'");
    player.keys("+Down").frame(0, [InputEvent::Focus(false)]).wait(3000).frame(0, [InputEvent::Focus(true)]);
    assert!(player.sees("Paused"));
    assert_eq!(player.keys("Enter").wait(400).game(), "piece=O 0 4 11 pieces=0 lines=0");
    assert_eq!(player.keys("+Down").game(), "piece=O 0 4 10 pieces=0 lines=0");
}

#[test]
fn the_system_s_key_repeat_and_the_key_that_resumes_do_nothing() {
    let mut player = Player::with_setup("mode = 'zen'\nqueue = 'T'");
    assert_eq!(player.keys("+Up +Up +Up P").wait(600).keys("+Space +Space").game(), "piece=T R 4 18 pieces=0 lines=0");
    assert!(!player.sees("Paused"));
}

#[test]
fn two_keys_for_one_action_both_act_and_it_ends_with_the_last() {
    let mut player = Player::with_setup("mode = 'zen'\nqueue = 'T'");
    assert!(player.keys("+Up +X").game().starts_with("piece=T 2"));
    assert!(player.keys("+Left +Pad:Left -Left").wait(300).game().starts_with("piece=T 2 0"));
}

#[test]
fn a_stall_does_not_run_the_game_on() {
    let mut player = Player::with_setup("mode = 'classic'\nqueue = 'O'");
    assert_eq!(player.frame(60_000, []).game(), "piece=O 0 4 12 pieces=0 lines=0");
}

#[test]
fn a_high_score_is_kept_even_if_the_game_is_never_finished() {
    let mut player = Player::new();
    player.keys("Enter").keys(CLEAR_A_ROW).wait(20);
    assert_eq!(player.app.services.profile.records().board("classic")[0].stats.score, 10);
    let player = player.relaunched();
    assert!(player.sees("High score 10"));
    assert_eq!(player.app.services.profile.records().totals().games, 1);
}

#[test]
fn a_game_ends_on_its_result_which_a_late_key_does_not_dismiss() {
    let mut player = Player::new();
    player.keys("Enter").keys(CLEAR_A_ROW).wait(200).keys(&"Space ".repeat(30)).wait(600).keys("Space").wait(700);
    assert!(player.sees("Game over") && player.sees("New personal best!") && player.sees("Keys/piece"));
    player.keys("Enter").keys(CLEAR_A_ROW).wait(200).keys(&"Space ".repeat(30)).wait(1300);
    assert!(player.sees("Your best is 10") && player.sees("— Best"));
    assert!(player.keys("Escape").tap("Records").sees("2026-12-25"));
}

#[test]
fn a_set_up_and_an_unfinished_race_set_no_record() {
    let mut practice = Player::with_setup("mode = 'classic'\nqueue = 'I'\nfield = '###....###'");
    assert!(practice.keys("Space").wait(20).sees("+10"));
    let mut race = Player::open(tempfile::tempdir().unwrap(), Launch { mode: Some(Mode::Sprint), ..Launch::default() });
    assert!(race.wait(1800).keys(&"Space ".repeat(30)).wait(1300).sees("Not finished"));
    for player in [practice.relaunched(), race.relaunched()] {
        assert!(["classic", "sprint"].iter().all(|name| player.app.services.profile.records().board(name).is_empty()));
    }
}

#[test]
fn a_held_restart_acts_in_play_in_the_pause_and_on_the_result() {
    for before in ["Space", "Space P", &"Space ".repeat(30)] {
        let mut player = Player::with_setup("mode = 'classic'\nqueue = 'O'");
        assert_eq!(player.keys(before).wait(40).restarts().keys("Left").game(), "piece=O 0 3 12 pieces=0 lines=0");
    }
}

#[test]
fn spins_streaks_and_top_outs_are_announced() {
    let mut player = Player::with_setup(
        "mode = 'marathon'\nqueue = 'IT'\nfield = '''\n#####.####\n#####.####\n#####.####\n#####.####\n.#########'''",
    );
    assert!(player.keys("Up Space").wait(200).sees("Quad"));
    player.keys("Left Left Left S Up Space").wait(20);
    assert!(player.sees("Back-to-back") && player.sees("Mini T-spin Single") && player.sees("Combo ×1"));
    assert!(
        Player::with_setup("mode = 'sprint'\nqueue = 'I'\nfield = '###....###'").keys("Space").sees("Perfect clear!")
    );
    assert!(Player::with_setup("mode = 'marathon'\ngarbage = [40]").wait(500).keys("Space").sees("Pushed out"));
}

#[test]
fn back_pauses_then_goes_up_a_screen_and_at_last_leaves() {
    let mut player = Player::new();
    assert!(player.keys("Enter Back").sees("Paused"));
    assert!(player.keys("Back").sees("Modes") && !player.app.take_quit());
    assert!(player.keys("Back").app.take_quit());
    assert!(player.keys("Enter Back Back Back").app.take_quit());
}

#[test]
fn the_music_s_buttons_work_by_key_and_by_finger_and_silence_is_remembered() {
    let mut player = Player::new();
    assert_eq!(player.keys("Enter").tap(icon::STOP).app.services.sound.transport(), Transport::Stopped);
    assert_eq!(player.keys("P Up Enter").app.services.sound.transport(), Transport::Playing);
    assert_eq!(player.keys("Right Enter").app.services.sound.transport(), Transport::Paused);
    assert_ne!(player.relaunched().app.services.sound.transport(), Transport::Playing);
}

#[test]
fn a_pad_plays_and_unplugging_it_pauses() {
    let mut player = Player::with_setup("mode = 'zen'\nqueue = 'TO'");
    assert_eq!(player.keys("Pad:StickLeft Pad:A Pad:Up Pad:Right").game(), "piece=O 0 5 19 pieces=1 lines=0");
    assert!(player.frame(0, [InputEvent::Plugged { pad: 0, connected: false }]).sees("Paused"));
    assert!(!player.keys("Pad:Start").sees("Paused"));
}

#[test]
fn a_finger_that_outlasts_its_piece_does_nothing_to_the_next() {
    let mut player = Player::with_setup("mode = 'classic'\nqueue = 'OT'");
    let start = vec2(450.0, 60.0);
    player.frame(0, [finger(3, Phase::Down, start)]);
    for step in 1..=20 {
        player.frame(10, [finger(3, Phase::Moved, start + vec2(4.0, 27.0) * step as f32)]);
    }
    assert_eq!(player.game(), "piece=O 0 4 0 pieces=0 lines=0");
    player
        .wait(300)
        .frame(10, [finger(3, Phase::Moved, vec2(100.0, 400.0))])
        .frame(10, [finger(3, Phase::Up, vec2(100.0, 610.0))]);
    assert_eq!(player.game(), "piece=T 0 3 12 pieces=1 lines=0");
}

#[test]
fn on_screen_buttons_take_two_thumbs_at_once_and_swap_sides() {
    let mut player = Player::with_setup("mode = 'zen'\nqueue = 'T'");
    player.settings().touch_scheme = TouchScheme::Buttons;
    player.tap_at(vec2(450.0, 300.0));
    let (left, turn) = (player.find("←"), player.find(icon::CLOCKWISE));
    player.frame(0, [finger(1, Phase::Down, left)]).wait(100).tap_at(turn).wait(300);
    assert!(player.game().starts_with("piece=T R 0") && left.x < turn.x);
    player.settings().left_handed = true;
    assert!(player.wait(20).find("←").x > player.find(icon::CLOCKWISE).x);
}

#[test]
fn the_display_s_demo_ends_where_it_began() {
    let demo = include_str!("../../../assets/setups/title.toml");
    let end = crate::rules::tests::play(demo);
    assert!(end.stats().lines > 0 && end.stack() == Playfield::scripted(demo).session.play().game().stack());
}

#[test]
fn a_game_that_cleared_nothing_ends_with_advice_and_no_ghost() {
    let mut player = Player::new();
    player.keys("Enter").wait(400).keys(&"Space ".repeat(30)).waits_for("Play again");
    assert!(player.sees("Fill a row from wall to wall") && !player.sees("Ghost duel") && !player.sees("Extra keys"));
}

#[test]
fn a_tap_on_the_hold_box_holds_and_a_swipe_from_it_moves() {
    for (mode, first, second) in [("zen", "T", "O"), ("pit", "I3", "I2")] {
        let mut player = Player::with_setup(&format!("mode = '{mode}'\nqueue = '{first} {second}'"));
        player.frame(0, [finger(9, Phase::Cancelled, Vec2::ZERO)]).wait(100);
        let (hold_box, before) = (player.find("Hold"), player.game());
        let after = player.drag(hold_box, vec2(90.0, 0.0)).game();
        assert!(after != before && after.starts_with(&format!("piece={first} ")), "{after}");
        assert!(player.tap_at(hold_box).game().starts_with(&format!("piece={second} ")), "{}", player.game());
    }
}
