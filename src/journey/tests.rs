//! What every stage on the road has to keep to.

use std::collections::BTreeSet;

use super::StageId;
use crate::base::named::Named;
use crate::formats::setup_file::{Lesson, MOST_STARS, Stage};
use crate::i18n::{Language, Text};
use crate::rules::{Action, Command, Ending, Event, Goal, Input, Match, Millis, Mode, Script, Setup};
use crate::ui::Metrics;
use crate::worlds::WorldId;

const STAGES_A_WORLD: usize = 10;
/// What fits a phone's screen.
const TITLE_LETTERS: usize = 20;
const ABOUT_LETTERS: usize = 72;
/// A person's pace: before a piece's first press, and between presses.
const LOOK_MS: Millis = 400;
const PRESS_MS: Millis = 120;
const LONGEST_MS: Millis = 240_000;

struct Entry {
    name: &'static str,
    setup: Setup,
    stage: Stage,
    solution: Script,
}

fn road() -> Vec<Entry> {
    let entry = |id: StageId| {
        let file = id.file().unwrap();
        assert!(file.names_seed, "{} names no seed", id.name());
        let stage = file.stage.unwrap_or_else(|| panic!("{} has no [stage]", id.name()));
        let solution = stage.solution.clone().unwrap_or_else(|| panic!("{} has no solution", id.name()));
        Entry { name: id.name(), setup: file.setup, stage, solution }
    };
    StageId::all().map(entry).collect()
}

fn presses(script: &Script) -> Vec<(Millis, Action)> {
    let mut presses = Vec::new();
    for step in &script.steps {
        if let Command::Input(Input { action, pressed: true, .. }) = step.command {
            presses.push((step.at_ms, action));
        }
    }
    presses
}

/// The finished match, and each event with its time.
fn solved(entry: &Entry) -> (Match, Vec<(Millis, Event)>) {
    let (mut play, mut next, mut events) = (Match::new(&entry.setup), 0, Vec::new());
    loop {
        let now_ms = play.now_ms();
        events.extend(play.drain_events().map(|(_, event)| (now_ms, event)));
        if !play.follow_once(&entry.solution.steps, &mut next, entry.solution.end_ms) {
            return (play, events);
        }
    }
}

fn lesson_of(action: Action, mode: Mode) -> Option<Lesson> {
    Some(match action {
        Action::Left | Action::Right => Lesson::Move,
        Action::Drop => Lesson::Drop,
        Action::Soft | Action::Down => Lesson::Lower,
        Action::Hold => Lesson::Hold,
        Action::Clockwise | Action::Anticlockwise if mode == Mode::Pit => Lesson::Roll,
        Action::Clockwise => Lesson::Turn,
        Action::Anticlockwise => Lesson::TurnBack,
        Action::Far | Action::Near => Lesson::Depth,
        Action::ClockwiseY | Action::AnticlockwiseY => Lesson::Spin,
        Action::ClockwiseX | Action::AnticlockwiseX => Lesson::Tilt,
        Action::WallLeft | Action::WallFloor | Action::WallRight => Lesson::Walls,
        // A swipe has none of these, so no stage teaches them.
        Action::Flip | Action::Sonic | Action::Undo => return None,
    })
}

#[test]
fn every_world_has_ten_stages_and_no_name_or_title_comes_twice() {
    for world in (0..WorldId::NAMES.len()).map(WorldId::at) {
        assert_eq!(StageId::of_world(world).count(), STAGES_A_WORLD, "{world:?}");
    }
    let road = road();
    assert_eq!(road.iter().map(|entry| entry.name).collect::<BTreeSet<&str>>().len(), road.len());
    for text in Language::WRITTEN.map(Text::of) {
        let titles: BTreeSet<&str> = road.iter().map(|entry| entry.stage.title.in_language_of(text)).collect();
        assert_eq!(titles.len(), road.len());
    }
}

#[test]
fn every_text_is_in_both_languages_and_can_be_drawn() {
    let font = Metrics::new();
    for Entry { name, stage, .. } in road() {
        for (wording, most) in [(stage.title, TITLE_LETTERS), (stage.about, ABOUT_LETTERS), (stage.hint, usize::MAX)] {
            let [english, chinese] = Language::WRITTEN.map(|written| wording.in_language_of(Text::of(written)));
            assert!((1..=most).contains(&english.len()) && english.is_ascii(), "{name}: {english:?}");
            assert!(!chinese.is_ascii(), "{name}: {english:?} has no Chinese");
            assert!(font.can_draw(chinese), "{name}: run assets/font/build.py for {chinese:?}");
        }
    }
}

#[test]
fn every_solution_earns_three_stars() {
    for entry in road() {
        let (play, _) = solved(&entry);
        assert_eq!(entry.stage.pars.len(), 2, "{}", entry.name);
        assert_eq!(entry.stage.stars(&play), MOST_STARS, "{} ends with {:?}", entry.name, play.ending());
        assert!(entry.stage.guided_pieces < play.stats().pieces, "{} leaves nothing to the player", entry.name);
        assert!(entry.solution.end_ms <= LONGEST_MS, "{}", entry.name);
    }
}

#[test]
fn every_solution_keeps_a_pace_that_a_person_can() {
    for entry in road() {
        let presses = presses(&entry.solution);
        for pair in presses.windows(2) {
            assert!(pair[1].0 - pair[0].0 >= PRESS_MS, "{}: {pair:?}", entry.name);
        }
        for (at_ms, event) in solved(&entry).1 {
            // On several walls, the next piece has been there all along.
            let is_new_piece = if entry.setup.rules.is_triad() { Event::Focused } else { Event::Spawned } == event;
            let hasty = presses.iter().find(|(press_ms, _)| (at_ms + 1..at_ms + LOOK_MS).contains(press_ms));
            assert!(!is_new_piece || hasty.is_none(), "{}: {hasty:?} follows a piece at {at_ms} ms", entry.name);
        }
    }
}

#[test]
fn neither_idling_nor_hammering_drop_wins() {
    for Entry { name, setup, .. } in road() {
        let mut idle = Match::new(&setup);
        idle.advance(LONGEST_MS * 4);
        assert_ne!(idle.ending(), Some(Ending::Goal), "{name} wins by itself");
        for every_ms in [PRESS_MS, 1000, 3000] {
            let mut play = Match::new(&setup);
            while play.ending().is_none() && play.now_ms() < LONGEST_MS * 4 {
                play.advance(every_ms);
                for input in Input::tap(Action::Drop) {
                    play.input(input);
                }
            }
            assert!(play.ending().is_some_and(|ending| ending != Ending::Goal), "{name}, every {every_ms} ms");
        }
    }
}

#[test]
fn neighbours_have_different_kinds_of_goal() {
    let kind = |goal: Goal| (std::mem::discriminant(&goal), goal.count().map(|(tally, _)| tally));
    for pair in road().windows(2) {
        assert_ne!(kind(pair[0].setup.rules.goal), kind(pair[1].setup.rules.goal), "{}", pair[1].name);
    }
}

#[test]
fn every_move_is_taught_once_and_by_the_first_stage_whose_solution_makes_it() {
    let mut taught: Vec<Lesson> = Vec::new();
    for Entry { name, setup, stage, solution } in road() {
        let used: Vec<Option<Lesson>> =
            presses(&solution).into_iter().map(|(_, action)| lesson_of(action, setup.mode)).collect();
        for lesson in stage.lessons {
            let is_no_input = matches!(lesson, Lesson::Orbit | Lesson::SeeThrough | Lesson::Point);
            assert!(is_no_input || used.contains(&Some(lesson)), "{name} does without {lesson:?}");
            assert!(!taught.contains(&lesson), "{name} teaches {lesson:?} again");
            taught.push(lesson);
        }
        for lesson in used {
            assert!(lesson.is_some_and(|lesson| taught.contains(&lesson)), "{name} needs {lesson:?}");
        }
    }
    assert_eq!(taught.len(), Lesson::ALL.len(), "{taught:?}");
}

/// A tap on a touch screen turns clockwise. Three of them do for the other way in the air, but not in a nook.
#[test]
fn no_solution_turns_back_once_it_has_lowered_a_piece() {
    for entry in road() {
        let mut is_lowered = false;
        for (at_ms, action) in presses(&entry.solution) {
            assert!(!is_lowered || action != Action::Anticlockwise, "{} at {at_ms} ms", entry.name);
            is_lowered = action == Action::Soft || (is_lowered && action != Action::Drop);
        }
    }
}
