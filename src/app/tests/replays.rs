use super::*;
use crate::base::named::Named;
use crate::i18n::icon;
use crate::render::Skin;
use crate::rules::Mode;

const CLEAR_A_ROW: &str = "Enter Left Left Left Space Right Right Right Space Space";

fn playing(mode: Mode) -> Player {
    let mut player = Player::open(tempfile::tempdir().unwrap(), Launch { mode: Some(mode), ..Launch::default() });
    player.wait(1900).keys("X Left Space").wait(800).keys("+Right").wait(200);
    player
}

fn finished_classic() -> Player {
    let mut player = Player::new();
    player.keys(CLEAR_A_ROW).wait(700).keys(&"Space ".repeat(12)).wait(1300);
    player
}

#[test]
fn every_mode_is_offered_again_paused_after_closing_and_after_a_kill() {
    for &mode in Mode::ALL {
        let player = playing(mode);
        let closed_on = player.hash();
        let mut player = player.relaunched();
        assert!(player.sees("Continue") && player.keys("Enter").wait(500).sees("Paused"));
        assert_eq!(player.hash(), closed_on, "{mode:?}");
        let saved_on = player.keys("Enter Left").wait(3000).hash();
        assert_eq!(player.wait(100).keys("Left").app.services.profile.records().games().count(), 1);
        assert_eq!(player.killed().keys("Enter").hash(), saved_on, "{mode:?}");
    }
}

#[test]
fn a_continued_game_is_one_record_and_counts_once_under_the_handling_of_each_part() {
    let mut player = Player::new();
    player.keys(CLEAR_A_ROW).wait(700);
    let mut player = player.relaunched();
    player.settings().handling.das_ms = 20;
    let ended_on = player.keys("Enter Enter +Left").wait(100).keys(&"Space ".repeat(12)).wait(1300).hash();
    let mut player = player.relaunched();
    let records = player.app.services.profile.records();
    assert_eq!((records.board("classic").len(), records.totals().games, records.totals().lines), (1, 1, 1));
    assert!(!player.sees("Continue"));
    assert_eq!(player.tap("Records").keys("Down Enter End").hash(), ended_on);
}

#[test]
fn a_long_game_rewrites_only_its_last_page_and_a_cut_off_page_costs_only_itself() {
    let mut player = Player::new();
    player.opens_mode(Mode::Zen).clears_a_row();
    let a_page_on =
        |player: &mut Player| player.keys(&"Left Space Right Right Space X ".repeat(90)).keys("P").synced().hash();
    let first_ends_on = a_page_on(&mut player);
    let id = player.records().latest_open_game().unwrap().id;
    let first = player.storage.read(&format!("replays/{id}.0")).unwrap().unwrap();
    player.keys("P").wait(300);
    a_page_on(&mut player);
    assert_eq!(player.storage.read(&format!("replays/{id}.0")).unwrap().unwrap(), first);
    player.storage.write(&format!("replays/{id}.1"), str::from_utf8(&first[..100]).unwrap()).unwrap();
    let mut player = player.killed();
    assert_eq!(player.keys("Enter").hash(), first_ends_on);
    assert!(player.sees("is damaged") && !player.records().board("zen").is_empty());
}

#[test]
fn a_replay_watched_twice_at_any_speed_is_the_same_game() {
    let mut player = finished_classic();
    let ended_on = player.hash();
    assert_ne!(player.tap("Replay").hash(), ended_on);
    assert_eq!(player.wait(1000).hash(), ended_on);
    assert_ne!(player.keys("Minus Minus Space").wait(1000).hash(), ended_on);
    assert_eq!(player.keys(&"Equal ".repeat(9)).wait(100).hash(), ended_on);
    assert!(player.sees("8×"));
}

#[test]
fn the_viewer_steps_by_piece_seeks_and_hands_over_a_game_that_sets_no_record() {
    let mut player = finished_classic();
    assert_eq!(player.tap("Replay").keys("Home Right Right").game(), "piece=O 0 4 12 pieces=2 lines=0");
    assert!(player.tap(icon::PREVIOUS).game().ends_with("pieces=1 lines=0"));
    let time = player.find("0:00 / 0:00");
    assert!(player.tap_at(time + vec2(-200.0, 40.0)).game().ends_with("pieces=3 lines=1"));
    assert!(player.keys("Home Right").tap("Take over").sees("Paused"));
    assert!(player.keys("Enter Right Right Right Space Space").game().ends_with("lines=1"));
    assert!(player.wait(300).restarts().game().ends_with("pieces=1 lines=0"));
    assert_eq!(player.relaunched().app.services.profile.records().board("classic").len(), 1);
}

#[test]
fn a_link_a_file_and_a_fumen_give_another_player_the_same_game() {
    let mut player = playing(Mode::Marathon);
    let (hash, game) = (player.keys("P").hash(), player.game());
    player.tap("Share");
    for label in ["Copy a link to the replay", "Save the replay"] {
        assert_eq!(Player::new().receives(&player.tap(label).exported()).keys("End").hash(), hash);
    }
    for label in ["Copy a link to this position", "Save this position", "Copy as a fumen"] {
        assert_eq!(Player::new().receives(&player.tap(label).exported()).game()[..7], game[..7]);
    }
}

#[test]
fn something_unusable_is_refused_in_words_and_changes_nothing() {
    let mut player = playing(Mode::Zen);
    let before = player.hash();
    assert!(player.receives("x#replay=1.abc").sees("cut off or altered"));
    assert!(player.receives("mode = '{0}\u{202e}'").sees("{0}") && !player.sees("Paused"));
    assert_eq!(player.hash(), before);
}

#[test]
fn the_daily_challenge_follows_the_utc_date_alone() {
    let opening = |hours: u64, utc_offset_minutes| {
        let mut player = Player::new();
        player.frame.unix_ms += hours * 3_600_000;
        player.frame.system.utc_offset_minutes = utc_offset_minutes;
        player.opens_mode(Mode::Daily).tap("Play").hash()
    };
    assert_eq!(opening(0, 0), opening(23, 600));
    assert_ne!(opening(0, 0), opening(24, 0));
}

#[test]
fn a_backup_carries_settings_records_and_replays_to_another_device() {
    let mut player = finished_classic();
    let ended_on = player.hash();
    player.settings().skin = Skin::Nebula;
    let backup = player.keys("Escape").tap("Settings").tap("Backup").tap("Save a backup").exported();
    let mut other = Player::new();
    other.frame.unix_ms += 5000;
    assert!(other.keys("Enter Space Escape").receives(&backup[..backup.len() - 9]).sees("cut off"));
    assert_eq!(other.receives(&backup).tap("Records only").settings().skin, Skin::Dusk);
    other.receives(&backup).tap("Records and settings");
    let mut other = other.relaunched();
    assert_eq!((other.settings().skin, other.app.services.profile.records().totals().games), (Skin::Nebula, 2));
    assert_eq!(other.tap("Replays").tap("Classic").keys("End").hash(), ended_on);
}
