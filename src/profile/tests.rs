use std::fs;
use std::path::Path;

use super::*;
use crate::named::Named;
use crate::rules::{Mode, SoftDrop, Stats};

fn open(folder: &Path) -> Profile {
    Profile::open(Storage::new(Some(folder.to_owned())))
}

fn report(mode: Mode, id: u64, score: u64, time_ms: u32) -> Report {
    let stats = Stats { score, time_ms, pieces: 10, lines: 2, ..Stats::default() };
    let record = Record { id, date: 1_800_000_000, stats, pace: Pace(vec![(time_ms, score)]) };
    let game = Kept {
        record: Record { pace: Pace::default(), ..record },
        mode,
        board: Some(Settings::default().board(mode)),
        bytes: 1000,
        open: false,
    };
    Report { game, record: Some(record), added: Totals::of(&stats) }
}

fn score(profile: &mut Profile, id: u64, score: u64) -> Vec<Notice> {
    profile.report(report(Mode::Classic, id, score, 1000));
    profile.flush();
    profile.sync()
}

fn scores(profile: &Profile) -> Vec<u64> {
    profile.records().board("classic").iter().map(|record| record.stats.score).collect()
}

fn change(profile: &mut Profile, edit: impl FnOnce(&mut Settings)) -> Vec<Notice> {
    edit(&mut profile.settings);
    profile.flush();
    profile.sync()
}

fn folder_with(file: &str, contents: impl AsRef<[u8]>) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file), contents).unwrap();
    folder
}

#[test]
fn every_value_of_every_setting_survives_the_file() {
    for setting in setting::ALL {
        let values = match setting.values {
            setting::Values::Toggle => vec![0, 1],
            setting::Values::Choice(names) => (0..names.len() as u32).collect(),
            setting::Values::Number(scale) => vec![scale.min, scale.min + 1, scale.max],
        };
        for value in values {
            let mut settings = Settings::default();
            (setting.set)(&mut settings, value);
            assert_eq!((setting.get)(&settings), value);
            assert_eq!(settings_file::parse(&settings_file::whole(&settings)), Ok((settings, vec![])));
            let patched = settings_file::patched("", &Settings::default(), &settings).unwrap();
            assert_eq!(settings_file::parse(&patched), Ok((settings, vec![])));
        }
    }
}

#[test]
fn rebound_keys_are_kept_across_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut profile = open(folder.path());
    let [space, j] = ["Space", "J"].map(|name| Device::Keyboard.key(name).unwrap());
    change(&mut profile, |settings| {
        settings.bindings_mut(Keymap::Keys).bind(Control::Hold, space);
        settings.bindings_mut(Keymap::Keys).bind(Control::Left, j);
    });
    let mut reopened = open(folder.path());
    let keys = *reopened.settings.bindings(Keymap::Keys);
    assert_eq!(
        (keys.control(space), keys.control(j), keys.keys(Control::Drop).count()),
        (Some(Control::Hold), Some(Control::Left), 0)
    );
    assert_eq!((reopened.settings, reopened.sync()), (profile.settings, vec![]));
}

#[test]
fn a_wrong_value_costs_only_itself_and_stays_in_the_file() {
    let mistakes = [
        "das_ms = 5000",
        "das_ms = 'fast'",
        "das_ms = fast",
        "das_ms = ",
        "das_ms = \"90",
        "das_ms 90",
        "dsa_ms = 90",
        "das_ms = 9,5",
        "das_ms = 90 ms",
        "das_ms = [90",
        "das_ms = '''",
    ];
    for mistake in mistakes {
        let text = format!("version = 1\n[handling]\n{mistake}\narr_ms = 0 # mine\n[sound]\nmusic_volume = 15\n");
        let folder = folder_with("settings.toml", &text);
        let mut profile = open(folder.path());
        let Settings { handling, music_volume, .. } = profile.settings;
        assert_eq!((handling.das_ms, handling.arr_ms, music_volume), (167, 0, 15), "{mistake}");
        let notices = profile.sync();
        assert!(
            matches!(&notices[..], [Notice::BadValue { problem, .. }] if problem.line == Some(3)),
            "{mistake}: {notices:?}"
        );

        assert_eq!(change(&mut profile, |settings| settings.handling.arr_ms = 12), []);
        assert_eq!(fs::read_to_string(folder.path().join("settings.toml")).unwrap(), text.replace("= 0 #", "= 12 #"));
        assert_eq!(change(&mut profile, |settings| settings.handling.das_ms = 80), [], "{mistake}");
        assert_eq!(open(folder.path()).settings, profile.settings, "{mistake}");
    }
}

#[test]
fn two_instances_keep_each_other_s_scores_totals_and_settings() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for instance in 0..2 {
            let mut profile = open(folder.path());
            scope.spawn(move || {
                (0..5).for_each(|game| {
                    assert_eq!(score(&mut profile, game * 2 + instance, game * 20 + instance * 10), [])
                });
                change(&mut profile, |settings| match instance {
                    0 => settings.skin = Skin::Nebula,
                    _ => settings.handling.soft_drop = SoftDrop::Instant,
                });
            });
        }
    });
    let profile = open(folder.path());
    assert_eq!(scores(&profile), [90, 80, 70, 60, 50, 40, 30, 20, 10, 0]);
    assert_eq!((profile.records().totals().games, profile.records().totals().lines), (10, 20));
    assert_eq!((profile.settings.skin, profile.settings.handling.soft_drop), (Skin::Nebula, SoftDrop::Instant));
}

#[test]
fn a_board_keeps_ten_and_a_running_game_holds_one_place() {
    let mut records = Records::default();
    (0..12).for_each(|id| records.apply(&report(Mode::Sprint, id, 0, 60_000 - id as u32)));
    let board = records.board("sprint");
    assert_eq!(board.iter().map(|record| record.id).collect::<Vec<_>>(), [11, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
    assert_eq!(board.iter().filter(|record| !record.pace.0.is_empty()).count(), 2);
    [10, 30, 60].iter().for_each(|&score| records.apply(&report(Mode::Classic, 1, score, 0)));
    assert_eq!(records.board("classic").len(), 1);
}

#[test]
fn a_records_file_cut_off_anywhere_counts_as_damaged() {
    let mut records = Records::default();
    (0..2).for_each(|id| records.apply(&report(Mode::Classic, id, 120, 1000)));
    let text = records_file::whole(&records);
    assert_eq!(records_file::parse(&text), Ok(records));
    for length in 0..text.trim_end().len() {
        assert_eq!(records_file::parse(&text[..length]), Err(keeper::Unusable::Damaged), "{length}");
    }
}

#[test]
fn a_damaged_file_is_set_aside_each_time_under_a_new_name() {
    for file in ["records.toml", "settings.toml"] {
        let folder = tempfile::tempdir().unwrap();
        for round in 1..=2 {
            fs::write(folder.path().join(file), [0xff, 0, 1, round]).unwrap();
            let mut profile = open(folder.path());
            assert_eq!(
                score(&mut profile, 1, 10),
                [Notice::SetAside { file: file.into(), kept_as: format!("{file}.damaged-{round}") }]
            );
        }
        assert_eq!(fs::read(folder.path().join(format!("{file}.damaged-1"))).unwrap(), [0xff, 0, 1, 1]);
        assert_eq!(scores(&open(folder.path())), [10]);
    }
}

#[test]
fn a_newer_file_is_left_alone_while_the_game_goes_on() {
    for file in ["records.toml", "settings.toml"] {
        let newer = "version = 2\n<something else entirely>\n";
        let folder = folder_with(file, newer);
        let mut profile = open(folder.path());
        assert_eq!(score(&mut profile, 1, 10), [Notice::Newer { file }]);
        assert_eq!(change(&mut profile, |settings| settings.skin = Skin::Aurora), []);
        assert_eq!((scores(&profile), profile.settings.skin), (vec![10], Skin::Aurora));
        assert_eq!(fs::read_to_string(folder.path().join(file)).unwrap(), newer);
    }
}

#[test]
fn an_unwritable_folder_is_reported_once_and_the_scores_are_saved_when_it_mends() {
    let parent = folder_with("data", "a file where the folder should be");
    let folder = parent.path().join("data");
    let mut profile = open(&folder);
    assert!(matches!(profile.sync()[..], [Notice::CannotSave { .. }, ..]));
    assert_eq!((score(&mut profile, 1, 10), scores(&profile)), (vec![], vec![10]));
    fs::remove_file(&folder).unwrap();
    score(&mut profile, 2, 30);
    assert_eq!(scores(&open(&folder)), [30, 10]);
}

#[test]
fn what_a_killed_write_left_behind_does_no_harm() {
    let folder = tempfile::tempdir().unwrap();
    score(&mut open(folder.path()), 1, 10);
    fs::write(folder.path().join("records.toml.new"), "version = 1\n[tot").unwrap();
    let mut profile = open(folder.path());
    assert_eq!((score(&mut profile, 2, 30), scores(&open(folder.path()))), (vec![], vec![30, 10]));
}

#[test]
fn a_long_game_s_pace_keeps_its_shape_in_a_bounded_size() {
    let mut pace = Pace::default();
    (1..=5000).for_each(|second| pace.note(second * 1000, u64::from(second * second)));
    assert_eq!((pace.0.len(), pace.at(5e6)), (120, 25e6));
    assert!((pace.at(2e6) / 4e6 - 1.0).abs() < 0.01);
}

/// These files are in the first released format. Every later build must read all of them.
#[test]
fn version_1_files_open_whole() {
    let folder = folder_with("settings.toml", include_str!("../../tests/fixtures/v1/settings.toml"));
    fs::write(folder.path().join("records.toml"), include_str!("../../tests/fixtures/v1/records.toml")).unwrap();
    let mut profile = open(folder.path());
    assert_eq!(profile.sync(), []);
    let settings = profile.settings;
    assert_eq!(
        (settings.skin, settings.handling.das_ms, settings.handling.soft_drop),
        (Skin::Aurora, 90, SoftDrop::Instant)
    );
    assert_eq!(settings.bindings(Keymap::Keys).control(Device::Keyboard.key("J").unwrap()), Some(Control::Left));
    assert_eq!(scores(&profile), [130, 10]);
    assert_eq!(profile.records().board(&settings.board(Mode::Custom).name)[0].stats.time_ms, 61_234);
    assert_eq!(profile.records().totals().pieces, 171);
}

fn kept_ids(records: &Records) -> Vec<u64> {
    records.games.iter().map(|game| game.record.id).collect()
}

#[test]
fn the_records_and_the_last_twenty_games_keep_their_replays_and_the_rest_are_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let mut profile = open(folder.path());
    for id in 0..40 {
        profile.save_page(id, 0, "page".into());
        score(&mut profile, id, 1000 - id);
    }
    assert_eq!(kept_ids(open(folder.path()).records()), (0..11).chain(20..40).rev().collect::<Vec<_>>());
    assert_eq!(fs::read_dir(folder.path().join("replays")).unwrap().count(), 31);
}

#[test]
fn the_budget_takes_the_oldest_replays_but_never_a_personal_best() {
    let mut records = Records::default();
    for (id, bytes) in (0..6).zip([1_100_000, 400_000, 400_000, 400_000, 400_000, 5_000_000]) {
        let mut report = report(Mode::Classic, id, 1000 - id, 1000);
        report.game.bytes = bytes;
        records.apply(&report);
        assert_eq!(kept_ids(&records), [&[0][..], &[1, 0], &[2, 1, 0], &[3, 2, 0], &[4, 3, 0], &[5, 0]][id as usize]);
    }
    assert_eq!(records.board("classic").len(), 6);
}

#[test]
fn merging_both_ways_and_twice_counts_each_game_once() {
    let played = |ids: [u64; 2]| {
        let mut records = Records::default();
        ids.iter().for_each(|&id| records.apply(&report(Mode::Classic, id, id * 10, 1000)));
        records
    };
    let (mut phone, mut desk) = (played([1, 3]), played([2, 4]));
    phone.merge(&desk);
    phone.apply(&report(Mode::Classic, 5, 50, 1000));
    desk.merge(&phone);
    desk.merge(&phone);
    assert_eq!(desk.board("classic").iter().map(|record| record.id).collect::<Vec<_>>(), [5, 4, 3, 2, 1]);
    assert_eq!((desk.totals().games, desk.games.len()), (5, 5));
}

#[test]
fn the_rules_under_any_settings_survive_being_written_down() {
    let chance = crate::rules::Chance::new(0, crate::rules::Stream::Tests, 0);
    for &mode in Mode::ALL.iter().cycle().take(900) {
        let mut settings = Settings::default();
        for setting in setting::ALL {
            let (least, most) = match setting.values {
                setting::Values::Toggle => (0, 1),
                setting::Values::Choice(names) => (0, names.len() as u32 - 1),
                setting::Values::Number(scale) => (scale.min, scale.max),
            };
            (setting.set)(&mut settings, least + chance.below((most - least + 1) as usize) as u32);
        }
        let setup = crate::rules::Setup { countdown: false, ..settings.setup(mode, 7) };
        assert_eq!(crate::rules::tests::file(&crate::setup_file::written(&setup)).setup, setup);
    }
}

#[test]
fn mutated_settings_records_and_backups_are_refused_or_used() {
    let mut records = Records::default();
    (1..3).for_each(|id| records.apply(&report(Mode::Sprint, id, 120, 1000)));
    let parts =
        [&settings_file::whole(&Settings::default())[..900], &records_file::whole(&records), "1 replay=1.eA.eA\n"]
            .map(|text| text.as_bytes().to_vec());
    let (mut used, mut changed) = (0, Settings::default());
    changed.skin = Skin::Aurora;
    for bytes in crate::share::tests::mutations(&parts) {
        let _ = settings_file::patched(&String::from_utf8_lossy(&bytes), &Settings::default(), &changed);
        for parts in [[vec![], bytes.clone(), vec![]], [vec![], parts[1].clone(), bytes]] {
            let Ok(backup) = Backup::of_parts(&parts) else { continue };
            let mut merged = records.clone();
            merged.merge(&backup.records);
            assert!(records_file::parse(&records_file::whole(&merged)).is_ok());
            used += 1;
        }
    }
    assert!(used > 20);
}

#[test]
fn a_version_1_profile_opens_whole_from_its_folder_and_from_its_backup() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1");
    let (copied, imported) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    for part in ["", "replays"] {
        fs::create_dir_all(copied.path().join(part)).unwrap();
        for file in
            fs::read_dir(fixtures.join("profile").join(part)).unwrap().flatten().filter(|file| file.path().is_file())
        {
            fs::copy(file.path(), copied.path().join(part).join(file.file_name())).unwrap();
        }
    }
    let Ok(crate::share::Parcel::Backup(parts)) =
        crate::share::open(&fs::read_to_string(fixtures.join("backup.cubefall")).unwrap())
    else {
        panic!()
    };
    let (backup, mut importing) = (Backup::of_parts(&parts).unwrap(), open(imported.path()));
    importing.settings = backup.settings;
    importing.import(backup);
    importing.flush();
    for mut profile in [open(copied.path()), open(imported.path())] {
        let games = profile.records().games.clone();
        assert_eq!(
            games.iter().map(|game| (game.mode, game.open)).collect::<Vec<_>>(),
            [(Mode::Pit, true), (Mode::Classic, false)]
        );
        for game in games {
            assert_eq!(profile.replay(game.record.id).unwrap().0.play(|_, _, _| {}).stats(), game.record.stats);
        }
        let puzzles: Vec<_> = profile
            .records()
            .puzzles
            .iter()
            .map(|record| (record.best, record.attempt.as_ref().map(|attempt| attempt.moves.clone())))
            .collect();
        assert_eq!(puzzles, [(None, Some(vec![0])), (Some([5, 3]), None)]);
        assert_eq!((scores(&profile), profile.settings.skin, profile.sync()), (vec![10], Skin::Aurora, vec![]));
    }
}
