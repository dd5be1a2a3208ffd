use super::*;
use crate::drills::{Blunder, Drill};

pub fn daily(date: u64, tries: u32) -> DailyResult {
    DailyResult { date, tries, time_ms: 45_000, stars: 2, helped: tries > 3 }
}

/// Some of each kind of progress, beside two games.
pub fn with_progress() -> Profile {
    let mut profile = with_games(1..3);
    profile.save_stage("won", &StageRecord::of_win(2, 30_000, 100));
    profile.save_stage("passed by", &StageRecord::default());
    profile.save_daily(20_000, daily(300, 4));
    profile.save_medal("quad", 200);
    profile.save_struggle("passed by", Struggle { failures: 3, helped: true });
    profile.save_beaten_rival("bot-1", 400);
    let training = profile.training_mut();
    training.note_sitting(Drill::Finesse, 500, Sitting { tries: 4, right: 3, time_ms: 6000 });
    training.note_miss(Drill::Finesse, 77, false);
    training.note_mistake(mistake(600), MistakeState::default());
    profile
}

fn mistake(date: u64) -> MistakeKey {
    (date, Blunder { position: "mode = 'custom'\nqueue = 'O'\npiece = { x = 0, y = 1 }\nfield = '#.........'".into() })
}

#[test]
fn training_merges_in_any_order_and_an_old_backup_brings_back_nothing_that_was_put_right() {
    let mut profile = with_progress();
    let old = profile.backup().unwrap();
    let training = profile.training_mut();
    training.note_sitting(Drill::Finesse, 500, Sitting { tries: 5, right: 4, time_ms: 7000 });
    training.note_miss(Drill::Finesse, 77, true);
    training.note_mistake(mistake(600), MistakeState { is_solved: true, tried_on_day: 9 });
    for date in 0..200 {
        training.note_mistake(mistake(date), MistakeState::default());
    }
    let (new, expected) = (profile.backup().unwrap(), profile.records().training.clone());
    for backups in [[&old, &new, &old], [&new, &old, &new]] {
        let storage = MemoryStorage::new();
        let mut other = Profile::open(storage.clone(), 5);
        for backup in backups {
            assert_eq!(other.import(backup), Ok(()));
        }
        assert_eq!(Profile::open(storage, 6).records().training, expected);
    }
    assert_eq!((expected.of(Drill::Finesse).missed_seeds().count(), expected.unsolved_mistakes()), (0, 99));
}

#[test]
fn two_windows_keep_every_star_the_quickest_win_and_the_first_of_each_date() {
    let storage = MemoryStorage::new();
    let [mut first, mut second] = [1, 2].map(|writer| Profile::open(storage.clone(), writer));
    first.save_stage("a", &StageRecord::of_win(1, 20_000, 100));
    second.save_stage("a", &StageRecord::of_win(3, 50_000, 200));
    first.save_daily(7, daily(400, 1));
    second.save_daily(7, daily(300, 5));
    first.save_medal("quad", 500);
    second.save_medal("quad", 600);
    second.save_medal("spin", 700);
    first.save_struggle("b", Struggle { failures: 4, helped: false });
    second.save_struggle("b", Struggle { failures: 3, helped: true });
    first.save_beaten_rival("bot-2", 900);
    second.save_beaten_rival("bot-2", 800);
    first.flush();
    second.flush();
    let expected = Progress {
        stages: [("a".into(), StageRecord { star_dates: vec![100, 200, 200], time_ms: Some(20_000) })]
            .into_iter()
            .collect(),
        dailies: [(7, daily(300, 5))].into_iter().collect(),
        struggles: [("b".into(), Struggle { failures: 4, helped: true })].into_iter().collect(),
        medals: [("quad".into(), 500), ("spin".into(), 700)].into_iter().collect(),
        rivals: [("bot-2".into(), 800)].into_iter().collect(),
    };
    assert_eq!(Profile::open(storage, 3).records().progress, expected);
}

#[test]
fn a_backup_carries_progress_and_an_old_one_takes_none_away() {
    let mut profile = with_progress();
    let old = read_backup(&profile.backup().unwrap().code());
    assert_eq!(old.records.progress, profile.records().progress);
    profile.save_stage("won", &StageRecord::of_win(3, 10_000, 900));
    profile.save_medal("spin", 900);
    let latest = profile.records().progress.clone();
    assert_eq!(profile.import(&old), Ok(()));
    assert_eq!(profile.records().progress, latest);
}

#[test]
fn a_streak_lasts_through_today_and_ends_with_a_day_that_was_missed() {
    let mut profile = with_games(0..0);
    for day in [6, 8, 9, 10] {
        profile.save_daily(day, daily(0, 1));
    }
    assert_eq!([10, 11, 12].map(|today| profile.records().progress.streak(today)), [3, 3, 0]);
}
