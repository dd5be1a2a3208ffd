use super::*;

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
fn a_damaged_file_is_set_aside_each_time_under_a_new_name() {
    for file in ["records.toml", "settings.toml"] {
        let folder = tempfile::tempdir().unwrap();
        for round in 1..=2 {
            fs::write(folder.path().join(file), [0xff, 0, 1, round]).unwrap();
            let mut profile = open(folder.path());
            assert_eq!(
                score(&mut profile, 1, 10),
                [SaveNotice::SetAside { file, kept_as: format!("{file}.damaged-{round}") }]
            );
        }
        assert_eq!(fs::read(folder.path().join(format!("{file}.damaged-1"))).unwrap(), [0xff, 0, 1, 1]);
        assert_eq!(scores(&open(folder.path())), [10]);
    }
}

#[test]
fn a_newer_file_is_left_alone_while_the_game_goes_on() {
    for file in ["records.toml", "settings.toml"] {
        let newer = "version = 99\n<something else entirely>\n";
        let folder = folder_with(file, newer);
        let mut profile = open(folder.path());
        assert_eq!(score(&mut profile, 1, 10), [SaveNotice::Newer { file }]);
        assert_eq!(change(&mut profile, |settings| settings.skin = Skin::Aurora), []);
        assert_eq!((scores(&profile), profile.settings.skin), (vec![10], Skin::Aurora));
        assert_eq!(fs::read_to_string(folder.path().join(file)).unwrap(), newer);
    }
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
fn an_unwritable_folder_is_reported_once_and_the_scores_are_saved_as_soon_as_it_mends() {
    let parent = folder_with("data", "a file where the folder should be");
    let folder = parent.path().join("data");
    let mut profile = open(&folder);
    assert!(matches!(notices(&mut profile)[..], [SaveNotice::CannotSave(_)]));
    assert_eq!((score(&mut profile, 1, 10), scores(&profile)), (vec![], vec![10]));
    fs::remove_file(&folder).unwrap();
    assert_eq!(notices(&mut profile), [SaveNotice::SavedAfterAll]);
    assert_eq!(scores(&open(&folder)), [10]);
}

#[test]
fn a_lock_that_is_held_too_long_gives_a_message_and_costs_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let lock = open_storage(Some(folder.path().into())).lock().unwrap();
    let mut profile = open(folder.path());
    let told = score(&mut profile, 1, 10);
    assert!(matches!(&told[..], [SaveNotice::CannotSave(error)] if error.fault == StorageFault::Busy), "{told:?}");
    drop(lock);
    profile.flush();
    assert_eq!(scores(&open(folder.path())), [10]);
}

#[test]
#[cfg(unix)]
fn a_symlinked_file_stays_a_symlink() {
    let (folder, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    for file in ["records.toml", "settings.toml"] {
        std::os::unix::fs::symlink(elsewhere.path().join(file), folder.path().join(file)).unwrap();
    }
    let mut profile = open(folder.path());
    score(&mut profile, 1, 10);
    change(&mut profile, |settings| settings.skin = Skin::Aurora);
    assert!(folder.path().join("records.toml").is_symlink() && folder.path().join("settings.toml").is_symlink());
    let moved = open(elsewhere.path());
    assert_eq!((scores(&moved), moved.settings.skin), (vec![10], Skin::Aurora));
}

#[test]
fn orphan_pages_are_swept_unless_a_damaged_records_file_may_list_them() {
    for (records_are_damaged, left) in [(false, 2), (true, 4)] {
        let folder = tempfile::tempdir().unwrap();
        score(&mut open(folder.path()), 1, 10);
        for name in ["7.0", "1.0.new", "notes.txt"] {
            fs::write(folder.path().join("replays").join(name), "x").unwrap();
        }
        if records_are_damaged {
            fs::write(folder.path().join("records.toml"), "[tot").unwrap();
        }
        open(folder.path()).flush();
        open(folder.path()).flush();
        assert_eq!(fs::read_dir(folder.path().join("replays")).unwrap().count(), left);
    }
}
