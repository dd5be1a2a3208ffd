use super::*;
use crate::base::named::Named;
use crate::formats::setup_file::SetupFile;
use crate::i18n::icon;
use crate::journey::StageId;
use crate::screens::StageSource;

/// Two pieces win it, one to each side.
const STAGE: &str = r#"
    mode = "custom"
    queue = "OO"
    rules = { width = 6, height = 8, gravity = 0, goal = "perfect clear", piece_limit = 2 }
    field = "..##..\n..##.."
    [stage]
    title = "Two {0} gaps"
    about = "Fill both gaps."
    hint = "One goes left."
    stars = ["30 seconds", "6 presses"]
"#;
const SOLUTION: &str = "solution = '500 left left drop 500 right right drop'";
const WIN: &str = "Left Left Space Right Right Space";

impl Player {
    fn loses_a_try(&mut self) -> &mut Player {
        while !self.sees("Not this time") {
            self.keys("Space").wait(2000);
        }
        self
    }

    /// Does what the strip asks, by keys. Returns false if it asks for nothing.
    fn obeys_by_keys(&mut self) -> bool {
        let asked = self.app.canvas.ui.labels().find_map(|(_, label)| label.strip_prefix("Press ")?.split(' ').next());
        let Some(name) = asked.map(str::to_owned) else { return false };
        let arrows = [("←", "Left"), ("→", "Right"), ("↑", "Up"), ("↓", "Down")];
        self.keys(arrows.iter().find(|(arrow, _)| *arrow == name).map_or(&name, |(_, key)| key)).wait(300);
        true
    }

    fn obeys_by_touch(&mut self) -> bool {
        let middle = self.frame.pixels / 2.0;
        if self.sees("Drag left") || self.sees("Drag right") {
            let (way, before) = (if self.sees("Drag left") { -1.0 } else { 1.0 }, self.game());
            self.frame(0, [finger(0, Phase::Down, middle)]);
            let mut at = middle;
            while self.game() == before && (at - middle).length() < 200.0 {
                at.x += way * 4.0;
                self.frame(10, [finger(0, Phase::Moved, at)]);
            }
            self.frame(0, [finger(0, Phase::Up, at)]);
        } else if self.sees("Flick down") {
            self.drag(middle, vec2(0.0, 220.0));
        } else if self.sees("Tap the left half") {
            self.tap_at(middle - vec2(40.0, 0.0));
        } else if self.sees("Tap the") {
            self.tap_at(middle + vec2(40.0, 0.0));
        } else {
            return false;
        }
        self.wait(300);
        true
    }

    fn stars(&self, stage: usize) -> Option<u8> {
        Some(self.records().progress.stages.get(StageId::all().nth(stage)?.name())?.stars())
    }

    /// Plays the stage's own solution by the default keys of a flat field.
    fn plays(&mut self, file: &SetupFile) -> &mut Player {
        use crate::rules::Command;
        let script = file.stage.clone().unwrap().solution.unwrap();
        let keys = [("left", "Left"), ("right", "Right"), ("drop", "Space"), ("cw", "X"), ("ccw", "Z"), ("hold", "C")];
        let mut now_ms = 0;
        for step in script.steps {
            let Command::Input(input) = step.command else { continue };
            let name = keys.iter().find(|(action, _)| *action == input.action.name()).map_or("Down", |(_, key)| key);
            self.wait(step.at_ms - now_ms).frame(0, [key(name, input.pressed)]);
            now_ms = step.at_ms;
        }
        self.wait(script.end_ms - now_ms).wait(2600)
    }
}

#[test]
fn classic_is_one_key_from_the_title_and_journey_is_beside_it() {
    assert!(Player::new().keys("Enter").sees("High score"));
    assert!(Player::new().keys("Right Enter").sees("Dawn Meadow"));
}

#[test]
fn a_newcomer_who_does_only_what_the_first_stage_asks_clears_a_row_by_keys_or_by_touch() {
    for by_touch in [false, true] {
        let mut player = Player::new();
        match by_touch {
            true => player.tap("Journey").wait(600).tap("Play").wait(600).tap("Start").wait(20),
            false => player.keys("Right Enter Enter Enter").wait(20),
        };
        let obey = if by_touch { Player::obeys_by_touch } else { Player::obeys_by_keys };
        assert!((0..60).any(|_| !obey(&mut player)), "it never stops asking");
        assert!(!player.game().ends_with("lines=0"), "{}", player.app.readout());
    }
}

#[test]
fn a_win_is_saved_at_once_and_opens_the_next_two_stages() {
    let mut player = Player::new();
    assert!(player.keys("Right Enter Right").sees("to open it"));
    assert!(player.keys("Enter").sees("to open it"));
    assert!(player.keys("Left Enter Enter").plays(&StageId::default().file().unwrap()).sees("Won in"));
    assert!(player.keys("Enter").sees("Stage 2"));

    let mut player = player.killed();
    assert_eq!([0, 1].map(|stage| player.stars(stage)), [Some(3), None]);
    assert!(player.sees(&format!("{} 3", icon::STAR)));
    assert!(player.keys("Right Enter Right Enter").sees("Stage 3"));
    assert!(player.keys("Escape Right").sees("to open it"));
}

#[test]
fn any_world_can_be_begun_at_once() {
    assert!(Player::new().keys("Right Enter PageUp Enter").sees("Stage 51"));
}

#[test]
fn three_failures_bring_the_hint_then_the_solution_and_a_way_past() {
    let mut player = Player::new();
    player.keys("Right Enter Enter Enter");
    for _ in 0..2 {
        assert!(!player.loses_a_try().sees("Hint"));
        assert!(player.keys("Enter").game().contains("pieces=0"));
    }
    assert!(player.loses_a_try().sees("Hint") && !player.sees("Solution"));
    assert!(player.tap("Hint").wait(600).tap("Solution").wait(600).keys("End").sees("Finished"));
    assert_eq!(player.stars(0), None);
    assert!(player.keys("Escape").tap("Skip").sees("Stage 2"));
    assert_eq!(player.stars(0), Some(0));
}

#[test]
fn a_retry_is_instant_and_the_third_that_is_given_up_offers_the_hint() {
    let mut player = Player::with_setup(&format!("{STAGE}{SOLUTION}"));
    assert!(player.sees("Two {0} gaps Fill both gaps."));
    assert!(player.keys("Enter R R R R Space R Space R Left").game().starts_with("piece=O 0 1"));
    assert!(player.keys("Space R").tap("Hint").sees("One goes left."));
    assert!(player.keys("Enter").wait(20).sees("Press ← to move left"));
}

#[test]
fn stars_follow_the_pars_and_a_stage_from_a_file_saves_nothing() {
    for (wait_ms, counts) in [(0, "1/30"), (31_000, "32/30")] {
        let mut player = Player::with_setup(STAGE);
        player.keys("Enter").wait(wait_ms);
        for name in WIN.split(' ') {
            player.keys(name).wait(100);
        }
        assert!(player.wait(2600).sees(counts), "{}", player.app.readout());
        assert_eq!(player.records().progress.stages.len(), 0);
    }
}

#[test]
fn a_players_stage_is_shared_whole_as_a_link() {
    let mut player = Player::with_setup(STAGE);
    let link = player.tap("Share").exported();
    assert!(Player::new().receives(&format!("Try this: {link}, it is fun")).sees("At most 6 presses"));
}

#[test]
fn previews_stop_at_the_last_piece_that_can_be_played() {
    let previews = |inputs: &str| {
        let setup = format!("mode = 'zen'\nrules.piece_limit = 3\ninputs = '{inputs}'");
        crate::rules::tests::play(&setup).playable_previews().count()
    };
    assert_eq!(["", "hold", "drop drop", "hold drop drop"].map(previews), [3, 2, 1, 0]);
}

#[test]
fn the_win_that_earns_a_medal_names_it_and_the_next_result_does_not() {
    let mut player = Player::new();
    for stage in 0..98 {
        player.app.services.profile.save_stage(&stage.to_string(), &crate::save::StageRecord::of_win(1, 1000, 1));
    }
    assert!(player.keys("Right Enter Enter Enter").plays(&StageId::default().file().unwrap()).sees("Medal: Stargazer"));
    assert!(
        player.keys("Enter Enter").plays(&StageId::all().nth(1).unwrap().file().unwrap()).sees("Won in")
            && !player.sees("Stargazer")
    );
}

#[test]
fn a_stage_without_a_solution_gets_one_from_the_solver_or_says_that_there_is_none() {
    let helped = |stage: &str| {
        let mut player = Player::with_setup(&stage.replace("hint = ", "# "));
        player.keys("Enter Space R Space R Space R").wait(1000).tap("Hint").wait(600);
        player
    };
    assert!(helped(STAGE).tap("Solution").wait(600).keys("End").sees("Finished"));
    let impossible = helped(&STAGE.replace("\"OO\"", "\"OTT\""));
    assert!(impossible.sees("cannot be won") && !impossible.sees("Solution"));
}

#[test]
fn the_daily_puzzle_keeps_a_streak_by_the_players_own_date_and_gives_a_result_to_paste() {
    let mut player = Player::new();
    // Two days in a row with flat puzzles, begun an hour before the player's midnight.
    player.frame.unix_ms = (20_814 * 24 + 15) * 3_600_000;
    player.frame.system.utc_offset_minutes = 8 * 60;
    for (day, streak) in [(20_814, "2026-12-27 · 1 day in a row"), (20_815, "2026-12-28 · 2 days in a row")] {
        player.wait(600).tap("Daily puzzle").keys("Enter Space R").plays(&crate::journey::daily::puzzle(day));
        let result = player.keys("Enter").exported();
        assert!(result.starts_with(&format!("Cubefall daily puzzle {streak}\n★★★ 0:")), "{result}");
        assert!(result.ends_with("2 tries\nhttps://example.org/"), "{result}");
        player.keys("Escape").frame.unix_ms += 2 * 3_600_000;
    }
    assert_eq!([20_816, 20_817].map(|today| player.records().progress.streak(today)), [2, 0]);
}

#[test]
fn the_stage_in_the_manual_can_be_won_with_every_star() {
    let manual = include_str!("../../../docs/stage-files.md");
    let stage = manual.split("```toml").nth(1).unwrap().split("```").next().unwrap();
    assert!(Player::with_setup(stage).keys("Enter Space").wait(2600).sees("1/2"));
}

#[test]
fn help_that_has_been_earned_outlasts_the_map_and_a_relaunch_and_each_try_is_in_the_totals() {
    let mut player = Player::new();
    player.keys("Right Enter Enter Enter").wait(500).keys("Space R Space R Space Escape").tap("Map");
    let mut player = player.relaunched();
    assert_eq!((player.records().totals().games, player.records().totals().pieces), (3, 3));
    assert!(player.keys("Right Enter Enter").sees("Skip") && player.tap("Hint").sees("Hint: "));
    let mut player = player.relaunched();
    assert!(player.keys("Right Enter Enter").sees("Hint: ") && player.sees("Solution"));
}

#[test]
fn a_solution_is_not_reviewed_and_leads_back_to_its_stage() {
    let stage = StageId::all().nth(2).unwrap();
    let mut player = Player::at(Route::Stage(StageSource::Journey(stage)));
    player.keys("Enter").wait(500).keys("Space R Space R Space R").wait(1000).tap("Hint").wait(600);
    player.tap("Solution").wait(5000);
    assert!(player.app.canvas.ui.labels().all(|(_, label)| label != "Mistake" && label != "Take over"));
    assert!(player.tap("Your turn").sees("Stage 3"));
}

#[test]
fn a_guided_piece_waits_on_the_ground_for_its_spin() {
    let stage = StageId::all().find(|stage| stage.name().contains("hermit")).unwrap();
    let mut player = Player::at(Route::Stage(StageSource::Journey(stage)));
    player.keys("Enter").wait(500).keys("Up Right").frame(0, [key("Down", true)]).wait(5000);
    assert!(player.frame(0, [key("Down", false)]).wait(5000).sees("Press ↑ to turn"));
    assert!(player.keys("Up Space").wait(100).sees("T-spins 1/5"));
}

#[test]
fn the_guide_teaches_one_turn_first_and_lowers_no_piece_to_save_a_press() {
    for by_touch in [false, true] {
        let mut player = Player::at(Route::Stage(StageSource::Journey(StageId::all().nth(1).unwrap())));
        if by_touch { player.tap("Start") } else { player.keys("Enter") }.wait(500);
        let obey = if by_touch { Player::obeys_by_touch } else { Player::obeys_by_keys };
        for _ in 0..40 {
            assert!(!["lower", "turn back", "turn over"].iter().any(|words| player.sees(words)));
            if !obey(&mut player) {
                player.wait(300);
            }
        }
        assert!(player.game().contains("pieces=3"), "{}", player.app.readout());
    }
}

#[test]
fn a_flick_is_one_press_however_many_rows_it_passes() {
    let mut player = Player::with_setup(STAGE);
    let middle = player.tap("Start").wait(600).frame.pixels / 2.0;
    assert!(player.drag(middle, vec2(0.0, 300.0)).game().contains("pieces=1"));
    assert!(player.sees(&format!("Presses {}1/6", icon::STAR)), "{}", player.app.readout());
}

#[test]
fn a_click_on_the_restart_icon_does_not_wipe_a_try() {
    let mut player = Player::with_setup(STAGE);
    assert!(player.keys("Enter").wait(500).keys("Left Left Space").tap(icon::RESTART).game().contains("pieces=1"));
    let at = player.find(icon::RESTART);
    assert!(player.frame(0, [finger(0, Phase::Down, at)]).wait(800).game().contains("pieces=0"));
}

#[test]
fn the_stage_about_pointing_asks_for_that_first() {
    let stage = StageId::all().find(|stage| stage.name().contains("street-plan")).unwrap();
    assert!(Player::at(Route::Stage(StageSource::Journey(stage))).keys("Enter").wait(500).sees("Point at the stack"));
}
