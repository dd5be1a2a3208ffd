//! The editor, the finder, drills, and mistakes.

use super::*;
use crate::drills::{Drill, Hand, Maker, Progress};

/// From the lowest corner: six cubes of a row, and then an I to finish it with.
const A_ROW_AND_AN_I: &str = "+Space Right Right Right Right Right -Space Key2 I";

fn answer_from(mut maker: Maker) -> Script {
    loop {
        if let Progress::Made(exercise) = maker.step() {
            return exercise.answer.script;
        }
    }
}

impl Player {
    /// The editor's rows, the highest first.
    fn draft(&self) -> String {
        self.app.readout().lines().find_map(|line| line.strip_prefix("draft: ")).expect("the editor").to_owned()
    }

    /// Presses the keys of a flat drill's own answer.
    fn answers(&mut self, drill: Drill, seed: u64) -> &mut Player {
        self.presses(&answer_from(Maker::of_drill(drill, seed, Hand::KEYS)))
    }
}

#[test]
fn a_puzzle_is_painted_by_keys_judged_played_and_still_there_after_a_launch() {
    let mut player = Player::new();
    player.tap("Modes").tap("Training").tap("Editor").keys(A_ROW_AND_AN_I).waits_for("It can be solved.");
    assert_eq!(player.draft(), "######....");
    player.keys("Backspace O").waits_for("It cannot be solved.").keys("U U").waits_for("It can be solved.");
    assert!(
        player.keys("P").wait(400).keys("Enter").wait(400).keys("Right Right Right Space").game().ends_with("lines=1")
    );
    let mut player = player.relaunched();
    assert_eq!(player.tap("Modes").tap("Training").tap("Editor").draft(), "######....");
}

#[test]
fn a_stroke_of_a_finger_is_one_step_to_undo_and_a_second_rubs_out() {
    let mut player = Player::at(Route::Editor(None));
    let (from, by) = (vec2(200.0, 400.0), vec2(120.0, 0.0));
    let painted = player.drag(from, by).draft();
    assert!(painted.contains("###"), "{painted}");
    assert_eq!(player.tap("Undo").draft(), "");
    assert_eq!(player.tap("Redo").draft(), painted);
    assert_eq!(player.drag(from, by).draft(), "");
}

#[test]
fn a_shared_puzzle_is_the_same_as_a_link_a_file_and_a_fumen() {
    let mut player = Player::at(Route::Editor(None));
    assert_eq!(player.wait(1000).keys(A_ROW_AND_AN_I).draft(), "######....");
    player.tap("Share");
    for label in ["Copy a link to this position", "Save this position", "Copy as a fumen"] {
        let mut friend = Player::new();
        friend.receives(&player.tap(label).exported()).wait(400).keys("Enter").wait(400);
        assert!(friend.keys("Right Right Right Space").game().ends_with("pieces=1 lines=1"), "{label}");
    }
}

#[test]
fn a_pause_and_a_moment_of_a_replay_open_in_the_editor_and_undo_brings_back_its_own_work() {
    let mut player = Player::at(Route::Editor(None));
    player.wait(1000).keys(A_ROW_AND_AN_I).receives("mode = 'marathon'\nqueue = 'OI'").keys("Space Space P");
    assert_eq!(player.tap("Open in the editor").draft(), "...IIII... ....OO.... ....OO....");
    assert_eq!(player.keys("U").draft(), "######....");
    player.keys("Escape").tap("End game").tap("Replay").keys("Home Right").tap("Editor");
    assert_eq!(player.draft(), "....OO.... ....OO....");

    let mut player = Player::with_setup("mode = 'pit'\nqueue = 'I3'\nrules = { width = 3, depth = 3 }");
    player.keys("Space").wait(400).keys("P").tap("Open in the editor");
    assert_eq!(player.keys("Space PageUp Right Space").draft(), ".../.../.#. .../III/#..");
}

#[test]
fn the_finder_says_whether_there_is_a_perfect_clear_and_leads_to_it() {
    let mut player = Player::with_setup("mode = 'zen'\nqueue = 'OO'\nfield = '''\n######....\n######....'''");
    player.keys("P").tap("Find a perfect clear").waits_for("A perfect clear is 2 pieces away");
    assert!(player.keys("H").wait(100).sees("Space"), "{}", player.app.readout());
    player.wait(400).keys("+Right").wait(500).keys("-Right Space").waits_for("A perfect clear is 1 piece away");
    player.keys("Space").waits_for("is 10 pieces away").keys("U").waits_for("A perfect clear is 1 piece away");
    player.receives("mode = 'zen'\nfield = '#.........'").keys("P").tap("Find a perfect clear");
    player.waits_for("No perfect clear within 10 pieces.");
    assert!(!Player::new().keys("Enter P").sees("Find a perfect clear"), "a game for a record has none");
}

#[test]
fn a_drill_keeps_accuracy_and_speed_and_brings_back_what_was_missed() {
    let drill = Drill::SpinDouble;
    let mut player = Player::at(Route::Drill(drill));
    player.waits_for("0/0").answers(drill, 0).waits_for("Right, in").waits_for("T-spin.");
    let missed = player.hash();
    while !player.wait(20).keys("Space").sees("Not quite") {}
    player.waits_for("Follow the white cubes").answers(drill, 1).waits_for("That is the way");
    let mut player = player.relaunched();
    let record = player.records().training.of(drill).clone();
    let (_, sitting) = record.sittings[0];
    assert_eq!((sitting.tries, sitting.percent_right(), sitting.mean_ms().is_some()), (2, 50, true));
    assert_eq!(record.missed_seeds().collect::<Vec<_>>(), [1]);

    player.tap("Modes").tap("Training").tap("Drills").tap("T-spin doubles").waits_for("0/0").answers(drill, 0);
    assert_eq!(player.waits_for("Once more").hash(), missed);
    assert_eq!(player.answers(drill, 1).waits_for("Right, in").records().training.of(drill).missed_seeds().count(), 0);
}

#[test]
fn a_game_s_mistakes_return_on_later_days_until_they_are_solved() {
    let mut player = Player::new();
    player.keys("Enter").keys(&"Space ".repeat(12)).wait(1300).waits_for("mistake");
    let count = player.records().training.unsolved_mistakes();
    player.tap(&format!("{count} mistakes")).waits_for("Find a better place");
    for _ in 0..count {
        player.waits_for("Find a better place").keys("H").wait(100).keys("H").wait(100);
    }
    player.waits_for(&format!("{count} will return tomorrow"));

    let mut player = player.relaunched();
    assert!(!player.tap("Modes").sees("to try"));
    player.frame.unix_ms += DAY_MS;
    player.wait(0).waits_for(&format!("{count} to try")).tap("Training").tap("Mistakes");
    let (_, first) = player.records().training.mistakes_due(1).next().unwrap().clone();
    player
        .waits_for("Find a better place")
        .presses(&answer_from(Maker::of_blunder(first, Hand::KEYS)))
        .waits_for("Right!");
    assert_eq!(player.relaunched().records().training.unsolved_mistakes(), count - 1);
}

#[test]
fn a_puzzle_with_no_words_of_its_own_shows_its_goal_in_play_and_no_empty_queue() {
    let mut player = Player::with_setup(
        "mode = 'custom'\nqueue = 'I'\nfield = '###....###'\nrules = { goal = 'perfect clear', piece_limit = 1, hold = false }",
    );
    player.tap("Start").keys("Left Right Up Z Z Up").wait(100);
    assert!(!player.sees("Next"), "{}", player.app.readout());
    player.keys("Escape").tap("Retry").keys("Space").wait(100);
    assert!(player.sees("Leave no cube behind"), "{}", player.app.readout());
}
