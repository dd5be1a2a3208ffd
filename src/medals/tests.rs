use super::*;
use crate::bot::Skill;
use crate::i18n::Language;
use crate::journey::StageId;
use crate::minigames::sokoban::{OWN_LEVELS, read_levels};
use crate::render::Skin;
use crate::rules::tests::file;
use crate::rules::{Event, Match, Mode, Script, Stats};
use crate::save::tests::MemoryStorage;
use crate::save::{DailyResult, Leaderboard, Pace, Profile, Record, StageRecord};
use crate::session::{Playout, Session};
use crate::settings::Settings;
use crate::worlds::WorldId;

const NOW: u64 = 9000;
/// Four Os fill two rows but for the middle, with the fewest presses.
const OS_ON_BOTH_SIDES: &str =
    "+left 500 -left drop 300 +right 500 -right drop 300 left left drop 300 right right drop 300";

fn profile() -> Profile {
    Profile::open(MemoryStorage::new(), 1)
}

fn due(profile: &Profile) -> Vec<Medal> {
    due_on_record(profile.records(), NOW).into_iter().map(|(medal, _)| medal).collect()
}

/// `field` has its rows split by spaces, top row first.
fn by_playing(setup: &str, field: &str, inputs: &str) -> Vec<Medal> {
    let field = field.split_whitespace().collect::<Vec<_>>().join("\\n");
    let file = file(&format!("field = \"{field}\"\ninputs = '{inputs}'\n{setup}"));
    let (mut play, mut judge, mut earned, mut step) = (Match::new(&file.setup), GameJudge::default(), Vec::new(), 0);
    while play.follow_once(&file.script.steps, &mut step, file.script.end_ms) {
        let events: Vec<(usize, Event)> = play.drain_events().collect();
        earned.extend(judge.follow(file.setup.mode, &play, &events));
    }
    earned
}

fn by_record(settings: &Settings, mode: Mode, stats: Stats) -> Vec<Medal> {
    let (mut profile, record) = (profile(), Record { id: 1, first_id: 1, date: 5, stats, pace: Pace::default() });
    profile.enter_record(&Leaderboard::of(settings, mode), &record);
    due(&profile)
}

fn by_stages(stages: &[(String, u8)]) -> Vec<Medal> {
    let mut profile = profile();
    for (name, stars) in stages {
        profile.save_stage(name, &StageRecord::of_win(*stars, 1000, 5));
    }
    due(&profile)
}

fn with_dailies(days: impl Iterator<Item = u32>, helped_on: u32) -> Profile {
    let mut profile = profile();
    for day in days {
        let date = u64::from(day) * 10;
        profile.save_daily(day, DailyResult { date, tries: 1, time_ms: 1000, stars: 1, helped: day == helped_on });
    }
    profile
}

fn by_puzzles(levels: &[String], result: i32) -> Vec<Medal> {
    let mut profile = profile();
    for level in levels {
        profile.save_puzzle_result(level, [result, 0]);
    }
    due(&profile)
}

fn blind() -> Settings {
    let mut settings = Settings::default();
    (settings.custom.previews, settings.custom.hold) = (0, false);
    settings
}

/// What is earned by just enough for this medal, or by one less.
fn attempt(medal: Medal, short_by: u32) -> Vec<Medal> {
    let (short, none) = (short_by as usize, Stats::default());
    let record = |mode: Mode, stats: Stats| by_record(&Settings::default(), mode, stats);
    let lines = |mode: Mode, lines: u32| record(mode, Stats { lines: lines - short_by, ..none });
    let points = |mode: Mode, points: u32| record(mode, Stats { score: (points - short_by).into(), ..none });
    let under = |mode: Mode, ms: u32| record(mode, Stats { time_ms: ms - 1 + short_by, ..none });
    let won = |stages: Vec<StageId>, stars: u8| Vec::from_iter(stages.iter().map(|stage| (stage.name().into(), stars)));
    let first_world: Vec<StageId> = StageId::of_world(WorldId::at(0)).collect();
    let duel = |level: u32| {
        by_playing(&format!("mode = 'versus'\nrules = {{ opponent = {level} }}"), "#.........", &"p2:drop ".repeat(30))
    };
    match medal {
        Medal::FirstWorld => by_stages(&won(first_world[..first_world.len() - short].to_vec(), 1)),
        Medal::FullWorld => {
            let mut stages: Vec<(String, u8)> = won(first_world, 3);
            stages[0].1 -= short as u8;
            by_stages(&stages)
        }
        Medal::HundredStars => by_stages(&Vec::from_iter((short..100).map(|stage| (stage.to_string(), 1)))),
        Medal::LastStage => by_stages(&won(StageId::all().take(StageId::COUNT - short).collect(), 1)),
        Medal::ThreeDays => due(&with_dailies([10, 11, 12 + short_by].into_iter(), 0)),
        Medal::SevenDays => due(&with_dailies(10..17, 13 * short_by)),
        Medal::Quad => by_playing("mode = 'marathon'\nqueue = 'I'", &"#####.#### ".repeat(4 - short), "cw drop"),
        Medal::Spin => by_playing(
            "mode = 'marathon'\nqueue = 'T'\npiece = { state = 'R', x = 4, y = 1 }",
            ["...#...... ###...#### ####.##### ####.#####", "...#...... ###...###. ####.##### ####.#####"][short],
            "cw drop",
        ),
        Medal::Combo => {
            by_playing("mode = 'zen'\nqueue = 'OOOOO'", &"####..#### ".repeat(10), &"drop 300 ".repeat(5 - short))
        }
        Medal::Perfect => by_playing(
            &format!("mode = 'custom'\nqueue = 'I'\nrules = {{ width = {} }}", 10 - short),
            ["###....###", "##....###"][short],
            "drop",
        ),
        // The first O leaves the stack three rows from the rim, or four.
        Medal::Rescue => by_playing(
            "mode = 'zen'\nqueue = 'OOOOOOOOO'",
            &format!("{} {}", "####..#### ".repeat(16), "#.#####.## ".repeat(3 - short)),
            &"drop 300 ".repeat(8),
        ),
        Medal::Classic => lines(Mode::Classic, 40),
        Medal::Marathon => lines(Mode::Marathon, 150),
        Medal::Sprint => under(Mode::Sprint, 120_000),
        Medal::Finesse => {
            // Each wasted press is a fault.
            let inputs = ["cw ".repeat(5 + short), format!("drop 300 {OS_ON_BOTH_SIDES} ").repeat(20)].concat();
            by_playing(&format!("mode = 'sprint'\nqueue = '{}'", "O".repeat(100)), "..........", &inputs)
        }
        Medal::Ultra => points(Mode::Ultra, 15_000),
        Medal::Daily => points(Mode::Daily, 8000),
        Medal::Dig => under(Mode::Dig, 60_000),
        Medal::Zen => {
            let inputs = format!("drop 300 {OS_ON_BOTH_SIDES} {}", ["drop", "left left drop"][short]);
            by_playing("mode = 'zen'\nqueue = 'IOOOOO'", "###....###", &inputs)
        }
        Medal::Master => record(Mode::Master, Stats { level: 300 - short_by, ..none }),
        Medal::Custom => by_record(&blind(), Mode::Custom, Stats { lines: 20 - short_by, ..none }),
        Medal::Duel => duel(2 - short_by),
        Medal::Champion => duel(5 - short_by),
        Medal::Pit => lines(Mode::Pit, 5),
        Medal::PitDouble => by_playing(
            "mode = 'pit'\nqueue = 'I3'\nrules = { width = 3, depth = 3 }",
            &"###/#.#/### ".repeat(2 - short),
            "cw drop 200",
        ),
        Medal::Triad => by_playing(
            "mode = 'triad'\nqueue = 'OOOO'\nrules = { gravity = 'none' }",
            "###..###",
            &format!("3000 drop {} wall-left drop wall-right drop", 6000 + short),
        ),
        Medal::Unfold => lines(Mode::Unfold, Mode::Unfold.ruleset().unfoldings_ahead().last().unwrap()),
        Medal::Sokoban => {
            let own = read_levels(OWN_LEVELS).unwrap().into_iter().skip(short).take(12 - short);
            let mut levels = Vec::from_iter(own.map(|entry| format!("sokoban {}", entry.level.unwrap().written())));
            levels.push("sokoban #####|#@$.#|#####".into());
            by_puzzles(&levels, 99)
        }
        Medal::Klotski => by_puzzles(&["klotski sword".into()], 81 + short as i32),
        Medal::Pairs => by_puzzles(&["pairs 24".into()], 24 + short as i32),
        Medal::Jigsaw => by_puzzles(&["jigsaw fish 5".into()], 119_999 + short as i32),
        Medal::Mole => by_puzzles(&["mole round".into()], short as i32 - 60),
    }
}

#[test]
fn each_medal_is_earned_by_just_enough_and_not_by_one_less() {
    let is_wrong = |&&medal: &&Medal| !attempt(medal, 0).contains(&medal) || attempt(medal, 1).contains(&medal);
    assert_eq!(Medal::ALL.iter().filter(is_wrong).collect::<Vec<_>>(), [&Medal::Quad; 0]);
}

#[test]
fn the_medals_of_each_mode_can_be_played_for_at_a_person_s_pace() {
    let [_, simple, for_quads, ..] = Skill::LEVELS;
    let usual = Settings::default();
    for (medal, settings, mode, skill, pieces) in [
        (Medal::Classic, usual, Mode::Classic, simple, 130),
        (Medal::Marathon, usual, Mode::Marathon, for_quads, 420),
        (Medal::Sprint, usual, Mode::Sprint, simple, 130),
        (Medal::Ultra, usual, Mode::Ultra, for_quads, 200),
        (Medal::Daily, usual, Mode::Daily, simple, 200),
        (Medal::Dig, usual, Mode::Dig, Skill::STEADY, 90),
        (Medal::Master, usual, Mode::Master, simple, 230),
        (Medal::Custom, blind(), Mode::Custom, simple, 70),
        (Medal::Pit, usual, Mode::Pit, simple, 60),
        (Medal::Unfold, usual, Mode::Unfold, simple, 90),
    ] {
        let (mut session, mut judge) =
            (Session::new(&settings.setup(mode, 1), Script::default()), GameJudge::default());
        session.seat_the_bot(skill.at_pace(800));
        let mut is_earned = false;
        session.play_out(Playout { max_pieces: pieces, is_recorded: false }, |play, index, &event| {
            is_earned |= judge.follow(mode, play, &[(index, event)]).contains(&medal);
        });
        assert!(is_earned, "{medal:?}: {:?}", session.play().stats());
    }
}

#[test]
fn the_bot_s_wall_a_lost_duel_a_wipe_and_an_unfinished_race_earn_nothing() {
    let (triad, well) = ("mode = 'triad'\nqueue = 'I'\nrules = { partner = 'floor' }", "####.### ".repeat(4));
    assert_eq!(by_playing(triad, &well, "3000 cw drop"), [Medal::Quad]);
    assert_eq!(by_playing(triad, &well, "3000 p2:cw p2:drop"), []);
    assert_eq!(by_playing("mode = 'versus'\nrules = { opponent = 5 }", "#.........", &"drop ".repeat(30)), []);
    let after_a_wipe = format!("{} +left 500 -left drop +right 500 -right drop drop", "drop ".repeat(11));
    let earned = by_playing(&format!("mode = 'zen'\nqueue = '{}'", "O".repeat(20)), "#.........", &after_a_wipe);
    assert_eq!(earned, []);
    assert_eq!(by_playing("mode = 'sprint'", "#.........", &"drop ".repeat(30)), []);
    assert_eq!(by_record(&Settings::default(), Mode::Custom, Stats { lines: 99, ..Stats::default() }), []);
}

#[test]
fn a_medal_that_is_read_off_the_records_has_the_date_on_which_it_was_earned() {
    let mut profile = with_dailies([3, 5, 6, 7, 8].into_iter(), 0);
    for stage in (0..120).rev() {
        profile.save_stage(&format!("stage {}", stage * 7 % 120), &StageRecord::of_win(1, 1000, 1000 + stage));
    }
    profile.save_puzzle_result("mole round", [-60, 0]);
    let dated = [(Medal::HundredStars, 1099), (Medal::ThreeDays, 70), (Medal::Mole, NOW)];
    assert_eq!(due_on_record(profile.records(), NOW), dated);
    profile.save_medal("mole", 1);
    assert_eq!(due_on_record(profile.records(), NOW), dated[..2]);
}

#[test]
fn each_medal_has_its_own_flat_picture_and_its_own_words_in_both_languages() {
    for (index, medal) in Medal::ALL.iter().enumerate() {
        let art = medal.art();
        assert!(art.cubes().len() > 10 && art.cubes().iter().all(|(cell, _)| cell.z == 0), "{medal:?}");
        assert!(Medal::ALL[..index].iter().all(|other| other.art().cubes() != art.cubes()), "{medal:?}");
        for text in Language::WRITTEN.map(Text::of) {
            let differs = |other: &Medal| {
                other.title(text) != medal.title(text) && other.how_to_earn(text) != medal.how_to_earn(text)
            };
            assert!(Medal::ALL[..index].iter().all(differs), "{medal:?}");
        }
    }
}

#[test]
fn skins_unlock_in_order_and_only_the_unlocked_are_worn_or_stepped_through() {
    let needs: Vec<usize> = Skin::ALL.iter().map(|&skin| medals_to_unlock(skin)).collect();
    assert!(needs.is_sorted() && needs[..3] == [0; 3] && needs[needs.len() - 1] < Medal::ALL.len());
    let mut profile = profile();
    profile.settings.skin = Skin::Candy;
    for name in ["quad", "of a later release"] {
        profile.save_medal(name, 1);
    }
    assert_eq!([worn_skin(&profile), next_skin(&profile, -1)], [Skin::Dusk, Skin::Nebula]);
    profile.save_medal("spin", 1);
    assert_eq!([worn_skin(&profile), next_skin(&profile, 1)], [Skin::Candy, Skin::Dusk]);
}
