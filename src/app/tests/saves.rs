//! Nothing that was earned is lost: to another tab, to a reload, or to a fault that passes.

use std::path::Path;

use super::*;
use crate::render::Skin;
use crate::rules::Mode;
use crate::save::tests::Faults;

const TWO_LEVELS: &str = "######\n#@$ .#\n######\nTitle: One\n\n#######\n#@$  .#\n#######\nTitle: Two";
const LAST_OF_THE_ROW: &str = "Right Right Right Right Space";

fn two_tabs() -> (Arc<MemoryStorage>, Player, Player) {
    let storage = MemoryStorage::new();
    (storage.clone(), Player::on(&storage), Player::on(&storage))
}

impl Player {
    /// From the title.
    pub(super) fn starts_marathon(&mut self) -> &mut Player {
        self.opens_mode(Mode::Marathon).tap("Start")
    }

    /// With the first four pieces of seed 1, without which a score is no record.
    pub(super) fn clears_a_row(&mut self) -> &mut Player {
        for keys in ["Right Space", "Left Left S Right Space", "Left Left Left Left Space", LAST_OF_THE_ROW] {
            self.keys(keys).wait(400);
        }
        assert!(self.game().ends_with("lines=1"), "{}", self.game());
        self
    }

    /// Drops some pieces, and pauses.
    pub(super) fn drops(&mut self, pieces: usize) -> &mut Player {
        for piece in 0..pieces {
            self.keys(["Left Left Left Space", "Space", "Right Right Right Space"][piece % 3]).wait(400);
        }
        self.keys("P").synced()
    }

    pub(super) fn backs_up(&mut self) -> String {
        let backup = self.tap("Settings").tap("Backup").tap("Save a backup").exported();
        self.keys("Escape Escape");
        backup
    }

    pub(super) fn scores(&self, board: &str) -> Vec<u64> {
        self.records().board(board).iter().map(|record| record.stats.score).collect()
    }

    /// The score that the best game's replay ends on, as Records plays it.
    fn replayed_best(&mut self, board: &str) -> u64 {
        let record = self.records().board(board)[0].clone();
        let replay = self.app.services.profile.load_game(record.id).unwrap().replay;
        replay.until_result(&record.stats).play(|_, _, _| {}).stats().score
    }
}

#[test]
fn a_game_continued_in_a_second_tab_is_not_set_back_by_the_first() {
    for (first_tab_does, has_noticed) in
        ["Enter Space P", "+R", "Escape P"].into_iter().flat_map(|keys| [(keys, false), (keys, true)])
    {
        let (storage, mut first, mut second) = two_tabs();
        first.starts_marathon().clears_a_row().drops(1);
        let further = second.synced().keys("Enter Enter").drops(6).hash();
        let best = second.scores("marathon")[0];
        if has_noticed {
            first.synced();
        }
        first.keys(first_tab_does).wait(620).app.save_everything();
        let mut third = Player::on(&storage);
        assert_eq!((third.scores("marathon")[0], third.replayed_best("marathon")), (best, best));
        let id = third.records().board("marathon")[0].id;
        let loaded = third.app.services.profile.load_game(id).unwrap();
        assert!(loaded.game.is_open() && format!("{:016x}", loaded.replay.fingerprint) == further);
    }
}

#[test]
fn a_level_solved_in_one_tab_stays_solved_when_an_older_tab_moves() {
    let (storage, mut first, mut second) = two_tabs();
    first.receives(TWO_LEVELS).tap("One").synced();
    second.receives(TWO_LEVELS).tap("One").keys("Right Right").wait(1100).tap("Next level").keys("Right P").synced();
    first.keys("Right P").synced();
    let mut third = Player::on(&storage);
    assert!(third.receives(TWO_LEVELS).sees("2 / 2") && third.tap("Two").sees("Moves 1"));
}

#[test]
fn each_tab_follows_the_store_for_backups_totals_and_bests() {
    let (storage, mut first, mut second) = two_tabs();
    second.starts_marathon();
    first.starts_marathon().clears_a_row().drops(5).tap("End game").synced();
    assert!(first.sees("New personal best"));
    assert!(
        second.clears_a_row().drops(2).tap("End game").synced().sees("Number 2") && !second.sees("New personal best")
    );
    let totals = Player::on(&storage).records().totals();
    assert_eq!((totals.games, totals.pieces), (2, 15));

    let backup = first.tap("Menu").keys("Escape Escape").backs_up();
    let mut elsewhere = Player::new();
    assert_eq!(elsewhere.receives(&backup).tap("Records only").records().totals(), totals);
}

#[test]
fn the_score_before_the_coach_stays_and_what_follows_does_not_count() {
    let mut player = Player::new();
    let earned = player.starts_marathon().clears_a_row().drops(3).scores("marathon");
    assert!(player.keys("Enter H").sees("so far stays"));
    player.drops(2);
    let mut player = player.relaunched();
    player.keys("Enter Enter").drops(1).tap("End game");
    assert_eq!((player.scores("marathon"), player.replayed_best("marathon")), (earned.clone(), earned[0]));
}

#[test]
fn a_damaged_page_costs_the_play_after_it_and_never_the_record() {
    for page in 1..4 {
        let storage = MemoryStorage::copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/four-page-profile"));
        storage.write(&format!("replays/1798218751060001.{page}"), "replay=1.cut").unwrap();
        let mut player = Player::on(&storage);
        assert!(player.keys("Enter").sees("is damaged"));
        player.keys("Enter Left P");
        assert_eq!(player.relaunched().scores("zen"), [128]);
    }
}

#[test]
fn an_unfinished_game_and_the_history_outlast_any_amount_of_practice() {
    let mut player = Player::new();
    player.keys("Enter Space P").tap("End game").tap("Menu");
    let left_on = player.starts_marathon().drops(2).hash();
    player.receives("mode = 'zen'\nqueue = 'T'");
    for _ in 0..25 {
        player.keys("Space").wait(1000).restarts();
    }
    player.keys("P").tap("Save & leave");
    let mut player = player.relaunched();
    assert!(player.records().games().any(|game| game.mode == Mode::Classic));
    assert_eq!(player.keys("Enter").hash(), left_on);
}

#[test]
fn a_versus_match_goes_on_after_a_reload_between_rounds_or_a_visit_to_the_menu() {
    let lost_a_round = || {
        let mut player = Player::on(&MemoryStorage::new());
        player.opens_mode(Mode::Versus).tap("Start").wait(1900);
        while player.app.services.profile.records().latest_open_game().is_none_or(|game| game.stats.pieces < 5) {
            player.keys("Space").wait(300);
        }
        player.keys(&"Space ".repeat(30)).wait(100);
        player
    };
    let wins = |player: &mut Player| {
        let id = player.records().latest_open_game().unwrap().id;
        player.app.services.profile.load_game(id).unwrap().replay.setup.roster.wins
    };
    let mut player = lost_a_round().killed();
    assert_eq!(wins(player.keys("Enter Enter").wait(1500)), [0, 1]);

    let mut player = lost_a_round();
    player.wait(1500).keys("P").tap("Save & leave");
    let mut player = player.relaunched();
    assert!(player.sees("Continue Versus") && wins(&mut player) == [0, 1]);
    assert_eq!(player.records().games().filter(|game| game.is_open()).count(), 1);
}

#[test]
fn records_lists_the_leaderboards_of_earlier_custom_rules() {
    let mut player = Player::new();
    player.settings().custom.previews = 2;
    let score =
        player.opens_mode(Mode::Custom).tap("Start").clears_a_row().drops(2).records().boards.iter().next().unwrap().1
            [0]
        .stats
        .score;
    player.settings().custom.previews = 4;
    let mut player = player.relaunched();
    player.tap("Records");
    assert!((0..30).any(|_| player.keys("Right").sees("2 next")));
    assert!(player.sees("Custom 10×20") && player.sees(&format!(" {score} ")));
}

#[test]
fn an_undone_score_is_no_record_and_a_record_s_replay_reaches_its_score() {
    let launch = Launch { mode: Some(Mode::Zen), seed: Some(1), ..Launch::default() };
    let mut player = Player::with_storage(MemoryStorage::new(), launch, START_MS);
    assert_eq!(player.clears_a_row().wait(4000).keys("U P").scores("zen"), [0; 0]);
    let earned = player.keys("Enter").keys(LAST_OF_THE_ROW).wait(400).drops(2).scores("zen");
    player.keys("Enter U U P").tap("End game");
    assert_eq!((player.scores("zen"), player.replayed_best("zen")), (earned.clone(), earned[0]));
}

#[test]
fn a_take_over_still_restarts_from_its_starting_point_after_a_reload() {
    let mut player = Player::new();
    player.starts_marathon().drops(4).tap("End game").tap("Replay").keys("Home Right Right").tap("Take over");
    let start = player.game();
    player.keys("Enter").drops(2);
    assert_eq!(player.relaunched().keys("Enter").restarts().game(), start);
}

#[test]
fn a_level_file_is_still_open_after_a_reload_beside_the_built_in_levels() {
    let mut player = Player::new();
    player.receives(TWO_LEVELS).tap("Two").keys("Right");
    let mut player = player.relaunched();
    assert!(player.tap("More games").tap("Sokoban").sees("Moves 1"));
    assert!(player.keys("P").tap("Levels").sees("One"));
    assert!(!player.tap("Built-in levels").sees("One") && player.tap("Your levels").sees("One"));
}

#[test]
fn a_reload_of_an_address_with_a_mode_returns_to_the_game() {
    let launch = |is_reload| Launch { mode: Some(Mode::Marathon), is_reload, ..Launch::default() };
    let mut player = Player::with_storage(MemoryStorage::new(), launch(false), START_MS);
    let left_on = player.drops(2).hash();
    let player = player.reopened(launch(true));
    assert_eq!(player.hash(), left_on);
    assert!(player.reopened(launch(false)).game().contains("pieces=0"));
}

#[test]
fn a_reload_returns_to_this_tab_s_game_though_another_tab_has_played_since() {
    let storage = MemoryStorage::new();
    let launch = Launch { mode: Some(Mode::Marathon), ..Launch::default() };
    let mut first = Player::with_storage(storage.clone(), launch.clone(), START_MS);
    let left_on = first.drops(2).hash();
    Player::with_storage(storage, launch.clone(), START_MS + 60_000).drops(3);
    let earlier_writers = vec![first.app.services.profile.writer()];
    assert_eq!(first.reopened(Launch { is_reload: true, earlier_writers, ..launch }).hash(), left_on);
}

#[test]
fn a_score_that_could_be_undone_outlasts_a_kill() {
    let launch = Launch { mode: Some(Mode::Zen), seed: Some(1), ..Launch::default() };
    let mut player = Player::with_storage(MemoryStorage::new(), launch, START_MS);
    player.clears_a_row().keys("Space").wait(4000).synced();
    let score = player.records().latest_open_game().unwrap().stats.score;
    let mut player = player.killed();
    assert!(score > 0);
    assert_eq!((player.scores("zen"), player.replayed_best("zen")), (vec![score], score));
}

#[test]
fn levels_from_every_file_and_tab_stay_and_go_into_a_backup() {
    let (storage, mut first, mut second) = two_tabs();
    first.receives(TWO_LEVELS).synced();
    second.receives("########\n#@$   .#\n########\nTitle: Three").synced();
    first.receives(TWO_LEVELS).synced();
    let mut phone = Player::new();
    phone.receives(&Player::on(&storage).backs_up()).tap("Records only");
    for mut player in [second, phone.relaunched()] {
        let levels = player.app.services.profile.stored_levels();
        assert_eq!(levels.iter().map(|level| &level.title).collect::<Vec<_>>(), ["One", "Two", "Three"]);
    }
}

#[test]
fn two_devices_that_go_on_from_one_backup_both_count_and_a_discarded_attempt_stays_gone() {
    let (mut desk, mut phone) = (Player::new(), Player::new());
    desk.starts_marathon().drops(1);
    desk.receives(TWO_LEVELS).tap("Two").keys("Right");
    let mut desk = desk.relaunched();
    let old = desk.backs_up();
    phone.receives(&old).tap("Records only").tap("Continue Marathon").tap("Resume").drops(2).tap("Save & leave");
    desk.tap("Continue Marathon").tap("Resume").drops(4).tap("Save & leave");
    desk.receives(TWO_LEVELS).tap("Two").restarts();
    let mut desk = desk.relaunched();
    for backup in [phone.backs_up(), old] {
        desk.receives(&backup).tap("Records only");
    }
    assert_eq!(desk.records().totals().pieces, 7);
    assert!(desk.receives(TWO_LEVELS).tap("Two").sees("Moves 0"));
}

#[test]
fn an_import_into_a_full_storage_says_what_was_not_kept() {
    let mut desk = Player::new();
    let backup = desk.starts_marathon().drops(3).tap("Save & leave").keys("Escape Escape").backs_up();
    let roomy = MemoryStorage::new();
    assert!(Player::on(&roomy).receives(&backup).tap("Records only").sees("has been merged"));
    for (short_by, words) in [(10, "not all the replays (1 missing)"), (700, "Nothing from the backup has been saved")]
    {
        let (storage, mut player, _) = two_tabs();
        storage.set_faults(Faults { capacity_bytes: Some(roomy.bytes_used() - short_by), ..Faults::default() });
        assert!(player.receives(&backup).tap("Records only").sees(words) && player.sees("is full"), "{words}");
    }
}

#[test]
fn storage_that_vanishes_is_written_again_from_memory() {
    let (storage, mut first, _) = two_tabs();
    first.settings().skin = Skin::Aurora;
    first.starts_marathon().drops(3).receives(TWO_LEVELS);
    let mut player = first.relaunched();
    let before = std::mem::take(&mut *storage.files.lock().unwrap());
    assert!(before.len() >= 4);
    player.synced();
    assert_eq!(*storage.files.lock().unwrap(), before);
}

#[test]
fn a_failed_save_is_tried_again_without_any_word_from_the_player() {
    let (storage, mut player, _) = two_tabs();
    storage.set_faults(Faults { unwritable: Some(""), ..Faults::default() });
    assert!(player.starts_marathon().drops(3).sees("cannot save"));
    storage.set_faults(Faults::default());
    let is_saved = || storage.files.lock().unwrap().contains_key("records.toml");
    for _ in 0..5000 {
        if !is_saved() {
            player.frame(100, []);
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
    }
    assert!(is_saved());
}

#[test]
fn a_read_only_storage_can_continue_and_an_error_leaves_the_game_for_another_try() {
    let (storage, mut first, _) = two_tabs();
    let left_on = first.starts_marathon().drops(3).hash();
    storage.set_faults(Faults { unwritable: Some(""), locked: true, ..Faults::default() });
    assert_eq!(Player::on(&storage).keys("Enter").hash(), left_on);

    storage.set_faults(Faults { unreadable: Some("replays/"), ..Faults::default() });
    let mut player = Player::on(&storage);
    assert!(player.keys("Enter").sees("cannot be read"));
    storage.set_faults(Faults::default());
    assert_eq!(player.tap("Try again").hash(), left_on);
}

#[test]
fn a_browser_offers_a_backup_once_there_is_something_to_lose_and_until_it_is_made() {
    const OFFER: &str = "Back up your records";
    let mut player = Player::new();
    player.frame.system.storage_can_be_cleared = true;
    assert!(!player.wait(0).sees(OFFER));
    let backup = player.keys("Enter Space P").tap("Save & leave").tap(OFFER).exported();
    assert!(backup.starts_with("backup=") && !player.wait(0).sees(OFFER));
}

#[test]
fn a_pit_saved_under_version_1_of_the_rules_goes_on_under_them() {
    let mut player = Player::new();
    player.receives(include_str!("../../../tests/fixtures/rules/pit-1.cubefall")).keys("End").tap("Take over");
    player.keys("Enter").wait(200).keys("Space").wait(210).keys("Space").wait(300);
    let hash = player.hash();
    assert!(player.game().contains("pieces=4"), "{}", player.game());
    let mut player = player.relaunched();
    assert_eq!(player.tap("Continue Pit").hash(), hash);
    assert!(player.keys("Enter").wait(200).keys("Space").wait(210).keys("Space").wait(300).game().contains("pieces=6"));
}
