//! A hurried or clumsy press costs nothing.

use super::*;
use crate::i18n::icon;
use crate::screens::StageSource;

fn click(finger: Option<u64>, at: Vec2) -> [InputEvent; 2] {
    [Phase::Down, Phase::Up].map(|phase| InputEvent::Pointer(Pointer { finger, phase, at }))
}

/// The labels, without their places.
fn words(player: &Player) -> Vec<String> {
    player.app.canvas.ui.labels().map(|(_, label)| label.to_owned()).collect()
}

#[test]
fn a_double_click_does_what_one_click_does_on_any_button_that_leads_somewhere() {
    let daily = || Route::Stage(StageSource::Daily(20_814));
    let keys = || Route::Rebind(KeyDevice::Keyboard);
    for route in [|| Route::Settings, || Route::Modes(Group::All), || Route::Journey, || Route::Profile, daily, keys] {
        let open = || Player::at(route());
        let targets = open().app.canvas.ui.focus.targets.clone();
        for (index, target) in targets.iter().filter(|target| target.shown).enumerate() {
            let (finger, wobble) = if index % 2 == 0 { (None, 2.0) } else { (Some(7), 12.0) };
            let (mut once, mut twice, at) = (open(), open(), target.rect.center());
            let layout = once.app.canvas.ui.focus.layout();
            once.frame(0, click(finger, at)).frame(200, []).frame(0, []);
            twice.frame(0, click(finger, at)).frame(200, []).frame(0, click(finger, at + wobble));
            if once.app.canvas.ui.focus.layout() != layout {
                assert_eq!(words(&twice), words(&once));
            }
        }
    }
}

#[test]
fn so_does_a_double_tap_whose_second_half_is_reported_after_a_slow_frame() {
    let mut player = Player::new();
    let (at, start) = (player.find("Modes"), player.frame.steady_seconds);
    let list = words(player.frame(0, click(Some(0), at)).frame(900, []));
    let late = click(Some(1), at).map(|event| crate::input::TimedEvent { event, at_seconds: Some(start + 0.15) });
    player.app.advance(&player.frame, late.into_iter());
    assert_eq!(words(player.frame(0, [])), list);
    assert_ne!(words(player.frame(0, click(Some(2), at)).frame(0, [])), list, "there is something under the finger");
}

#[test]
fn a_second_click_counts_after_a_moment_and_at_once_on_the_same_stepper() {
    let mut player = Player::with_setup("mode = 'zen'\ninputs = '100 drop 9000'");
    player.wait(200).keys("Escape").tap("End game");
    let watch = player.find("Replay");
    player.frame(0, click(None, watch));
    let speed = player.find("1×");
    for _ in 0..3 {
        player.frame(60, click(None, speed));
    }
    assert!(player.sees("8×"));

    let mut player = Player::new();
    let back = player.tap("Settings").tap("Sound").find("←");
    player.frame(0, click(None, back)).frame(100, click(None, back));
    assert!(player.sees("Handling"));
    assert!(!player.wait(400).frame(0, click(None, back)).sees("Handling"));
}

/// Until the result has been up for three seconds. Then a press after a rest has to leave it.
#[track_caller]
fn outlasts_mashing(player: &mut Player, heading: &str, mash: impl Fn(&mut Player)) {
    let mut seen = 0;
    for _ in 0..400 {
        mash(player.frame(200, []));
        assert!(player.sees(heading) || seen == 0, "dismissed after {seen} presses");
        seen += u32::from(player.sees(heading));
        if seen == 15 {
            mash(player.wait(800));
            return assert!(!player.sees(heading));
        }
    }
    panic!("no {heading} in {}", player.app.readout());
}

#[test]
fn a_result_waits_for_a_deliberate_press_however_long_the_mashing_goes_on() {
    let ending = || Player::with_setup("mode = 'classic'\nrules = { time_limit = 1 }");
    let again = ending().wait(2400).find("Play again");
    for name in ["Space", "Pad:A", "Enter", "Backspace"] {
        outlasts_mashing(&mut ending(), "Play again", |player| _ = player.keys(name));
    }
    outlasts_mashing(&mut ending(), "Play again", |player| _ = player.frame(0, click(Some(0), again)));
    assert!(!ending().wait(2100).keys("Space").wait(200).keys("Enter").sees("Play again"));
}

#[test]
fn so_does_a_small_game_s_and_a_stage_s() {
    let mut player = Player::new();
    player.tap("More games").tap("Whack-a-mole");
    outlasts_mashing(&mut player, "Play again", |player| _ = player.keys("Space"));

    let mut player = Player::at_the_first_stage();
    player.keys("Enter");
    while !player.app.canvas.ui.focus.is_waiting {
        player.frame(200, []).keys("Space");
    }
    let layout = player.app.canvas.ui.focus.layout();
    for _ in 0..15 {
        assert_eq!(player.frame(200, []).keys("Space").app.canvas.ui.focus.layout(), layout);
    }
    assert_ne!(player.wait(800).keys("Space").app.canvas.ui.focus.layout(), layout);
}

/// Presses Restart for that long: by key, by pad, or on its icon.
fn hold_restart(player: &mut Player, way: &str, ms: u32) {
    if way == icon::RESTART {
        let at = player.find(way);
        player.frame(0, [finger(0, Phase::Down, at)]).wait(ms).frame(0, [finger(0, Phase::Up, at)]);
    } else {
        player.frame(0, [key(way, true)]).wait(ms).frame(0, [key(way, false)]);
    }
}

#[test]
fn a_restart_is_held_except_in_a_race() {
    for way in ["R", "Pad:Select", icon::RESTART] {
        let mut player = Player::with_setup("mode = 'marathon'");
        player.keys("Space");
        for _ in 0..3 {
            hold_restart(&mut player, way, 300);
        }
        assert!(player.game().contains("pieces=1") && player.sees("Hold to restart"), "{way}");
        hold_restart(&mut player, way, 700);
        assert!(player.game().contains("pieces=0") && !player.sees("Hold to restart"), "{way}");

        let mut player = Player::with_setup("mode = 'sprint'");
        hold_restart(player.keys("Space"), way, 0);
        assert!(player.game().contains("pieces=0"), "{way}");

        let mut player = Player::new();
        player.tap("More games").tap("Whack-a-mole").keys("Q W E");
        hold_restart(&mut player, way, 300);
        assert!(player.sees("-3") && player.sees("Hold to restart"), "{way}");
        hold_restart(&mut player, way, 700);
        assert!(!player.sees("-3"), "{way}");
    }
}

#[test]
fn a_mole_best_from_when_misses_were_free_is_kept_and_counts_for_what_it_would_score() {
    let mut player = Player::new();
    player.app.services.profile.save_puzzle_result("mole round", [-50, 8]);
    let mut player = player.relaunched();
    assert!(player.tap("More games").tap("Whack-a-mole").sees("Best 42"));
    for (result, best) in [([-41, 0], [-42, 8]), ([-43, 9], [-43, 9])] {
        player.app.services.profile.save_puzzle_result("mole points", result);
        assert_eq!(player.records().puzzles.best("mole points"), Some(best));
    }
    assert_eq!(player.relaunched().records().puzzles.best("mole round"), Some([-50, 8]));
}
