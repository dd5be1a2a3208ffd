use super::*;

/// These files are in the first released format. Every later build must read all of them.
#[test]
fn version_1_files_open_whole() {
    let folder = folder_with("settings.toml", include_str!("../../../tests/fixtures/v1/settings.toml"));
    fs::write(folder.path().join("records.toml"), include_str!("../../../tests/fixtures/v1/records.toml")).unwrap();
    let mut profile = open(folder.path());
    assert_eq!(notices(&mut profile), []);
    let settings = profile.settings;
    assert_eq!(
        (settings.skin, settings.handling.das_ms, settings.handling.soft_drop),
        (Skin::Aurora, 90, SoftDrop::Instant)
    );
    assert_eq!(settings.bindings(Keymap::Keys).control(KeyDevice::Keyboard.key("J").unwrap()), Some(Control::Left));
    assert_eq!(scores(&profile), [130, 10]);
    assert_eq!(
        profile.records().board(&crate::save::Leaderboard::of(&settings, Mode::Custom).name)[0].stats.time_ms,
        61_234
    );
    assert_eq!(profile.records().totals().pieces, 171);
}

#[test]
fn mutated_settings_records_and_backups_are_refused_or_used() {
    let records = progress::with_progress().records;
    let parts =
        [&settings_file::whole(&Settings::default())[..900], &records_file::whole(&records), "1 replay=1.eA.eA\n"]
            .map(|text| text.as_bytes().to_vec());
    let (mut used, mut changed) = (0, Settings::default());
    changed.skin = Skin::Aurora;
    for bytes in crate::formats::tests::mutations(&parts) {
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
fn a_records_file_cut_off_anywhere_counts_as_damaged() {
    let records = progress::with_progress().records;
    let text = records_file::whole(&records);
    assert_eq!(records_file::parse(&text), Ok(records));
    for length in 0..text.trim_end().len() {
        assert_eq!(records_file::parse(&text[..length]), Err(store::UnusableFile::Damaged), "{length}");
    }
}

/// The fixture's folder as it opens, and its backup as it imports.
fn fixture(version: &str) -> [Profile; 2] {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(version);
    let copied = Profile::open(MemoryStorage::copy_of(&fixtures.join("profile")), 1);
    let (backup, storage) =
        (read_backup(&fs::read_to_string(fixtures.join("backup.cubefall")).unwrap()), MemoryStorage::new());
    let mut importing = Profile::open(storage.clone(), 2);
    importing.settings = backup.settings;
    assert_eq!(importing.import(&backup), Ok(()));
    [copied, Profile::open(storage, 3)]
}

/// Each with its status, once its replay has been checked against it.
fn games(profile: &mut Profile) -> Vec<(Mode, Status)> {
    let games: Vec<SavedGame> = profile.records().games().cloned().collect();
    for game in &games {
        assert_eq!(profile.load_game(game.id).unwrap().replay.play(|_, _, _| {}).stats(), game.stats);
    }
    games.iter().map(|game| (game.mode, game.status)).collect()
}

#[test]
fn a_version_1_profile_opens_whole_from_its_folder_and_from_its_backup() {
    for mut profile in fixture("v1") {
        assert_eq!(games(&mut profile), [(Mode::Pit, Status::Open), (Mode::Classic, Status::Ended)]);
        let puzzles = &profile.records().puzzles;
        assert_eq!(puzzles.attempts.values().map(|attempt| &attempt.moves[..]).collect::<Vec<_>>(), [[0]]);
        assert_eq!(puzzles.bests.values().collect::<Vec<_>>(), [&[5, 3]]);
        assert_eq!((scores(&profile), profile.settings.skin, notices(&mut profile)), (vec![10], Skin::Aurora, vec![]));
        assert_eq!(profile.records().progress, Progress::default());
    }
}

#[test]
fn a_version_1_backup_adds_nothing_to_the_profile_that_it_came_from() {
    let [mut copied, mut imported] = fixture("v1");
    let before = copied.records().clone();
    assert_eq!(copied.import(&imported.backup().unwrap()), Ok(()));
    let after = copied.records();
    assert_eq!((after.totals(), &after.games, &after.puzzles), (before.totals(), &before.games, &before.puzzles));
}

#[test]
fn a_version_2_profile_opens_whole_from_its_folder_and_from_its_backup() {
    for mut profile in fixture("v2") {
        assert_eq!(profile.stored_levels().iter().map(|level| &level.title).collect::<Vec<_>>(), ["One", "Two"]);
        assert_eq!(games(&mut profile), [(Mode::Marathon, Status::Open), (Mode::Classic, Status::Ended)]);
        assert_eq!(profile.records().puzzles.attempts.len(), 1);
        assert_eq!((scores(&profile), notices(&mut profile)), (vec![10], vec![]));
    }
}

#[test]
fn stages_dailies_and_medals_open_whole_from_their_folder_and_from_their_backup() {
    for mut profile in fixture("v2/progress") {
        let Progress { stages, dailies, medals, .. } = profile.records().progress.clone();
        assert_eq!(stages.values().map(StageRecord::stars).collect::<Vec<_>>(), [3, 1, 0]);
        let first = stages.get("first-row").unwrap();
        assert_eq!((first.star_dates[2], first.time_ms), (1_798_243_200, Some(21_400)));
        let days = [(20_812, progress::daily(1_798_160_000, 1)), (20_813, progress::daily(1_798_246_400, 5))];
        assert_eq!(dailies, days.into_iter().collect());
        assert_eq!(medals, [("quad".into(), 1_798_158_000), ("spin".into(), 1_798_244_000)].into_iter().collect());
        assert_eq!((profile.settings.skin, notices(&mut profile)), (Skin::Candy, vec![]));
    }
}

#[test]
fn training_rivals_and_a_date_s_board_open_whole_from_their_folder_and_from_their_backup() {
    for mut profile in fixture("v2/training") {
        let Records { training, progress, .. } = profile.records();
        let finesse = training.of(crate::drills::Drill::Finesse);
        assert_eq!(finesse.sittings, [(500, Sitting { tries: 4, right: 3, time_ms: 6000 })]);
        assert_eq!((finesse.missed_seeds().collect::<Vec<_>>(), training.unsolved_mistakes()), (vec![77], 1));
        assert_eq!(progress.rivals.get("bot-1"), Some(&400));
        assert_eq!(profile.records().of_day(20_812)[0].stats.score, 4200);
        assert!(matches!(profile.kept_payload("editor"), Some(Payload::Setup(file)) if file.setup.cubes.len() == 6));
        assert!(matches!(profile.kept_payload("ghost friend"), Some(Payload::Ghost(_))));
        assert_eq!(notices(&mut profile), []);
    }
}
