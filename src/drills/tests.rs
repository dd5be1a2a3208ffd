use super::*;
use crate::base::named::Named;
use crate::bot::Review;
use crate::formats::setup_file::rows;
use crate::rules::tests::file;
use crate::rules::{Ending, Facing, Script};

const SWIPES: Hand = Hand { drags: true, turns_both_ways: false };
/// At three steps a frame, five seconds.
const MOST_STEPS: usize = 900;

/// With the steps that it took.
fn finish(mut maker: Maker) -> (Option<Box<Exercise>>, usize) {
    for step in 1..=MOST_STEPS {
        match maker.step() {
            Progress::Working => {}
            Progress::Made(exercise) => return (Some(exercise), step),
            Progress::Impossible => return (None, step),
        }
    }
    (None, MOST_STEPS)
}

fn made(drill: Drill, seed: u64, hand: Hand) -> Box<Exercise> {
    finish(Maker::of_drill(drill, seed, hand)).0.unwrap_or_else(|| panic!("{drill:?} {seed} {hand:?}"))
}

fn script(inputs: &str) -> Script {
    file(&format!("mode = 'pit'\ninputs = '{inputs}'")).script
}

/// The first piece of `setup` is played by `inputs`.
fn verdict(task: Task, setup: &str, inputs: &str, hand: Hand) -> Option<Result<(), (Fault, [u32; 2])>> {
    let setup = file(&format!("mode = 'custom'\n{setup}")).setup;
    let exercise = Exercise { task, outline: Vec::new(), answer: Replay::of_script(setup.clone(), Script::default()) };
    let verdict = exercise.judge(&Replay::of_script(setup, script(inputs)), hand)?;
    Some(verdict.map_err(|miss| (miss.fault, miss.counts)))
}

#[test]
#[ignore = "it measures: cargo test --release drills::tests::steps -- --ignored --nocapture"]
fn steps_and_their_times() {
    let seeds: u64 = std::env::var("SEEDS").map_or(1000, |seeds| seeds.parse().unwrap());
    for &drill in Drill::ALL {
        let (mut counts, mut times) = (Vec::new(), Vec::new());
        for seed in 0..seeds {
            let mut maker =
                Maker::of_drill(drill, seed, if seed / ROUND_OF_SEEDS % 2 == 0 { Hand::KEYS } else { SWIPES });
            let steps = (1..20_000).find(|_| {
                let start = std::time::Instant::now();
                let progress = maker.step();
                times.push(start.elapsed());
                matches!(progress, Progress::Made(_))
            });
            counts.push(steps.unwrap_or_else(|| panic!("{drill:?} {seed}")));
        }
        counts.sort();
        times.sort();
        let (median, most, slow) = (counts[counts.len() / 2], counts[counts.len() - 1], times[times.len() * 99 / 100]);
        println!("{drill:?}: median {median} steps, at most {most}; 99 steps in 100 take under {slow:?}");
    }
}

/// By the rules' own counts, and not by `judge`.
#[test]
fn every_answer_does_in_the_real_match_what_its_drill_is_for() {
    for &drill in Drill::ALL {
        let mut starts: Vec<_> = Vec::new();
        for seed in 0..ROUND_OF_SEEDS {
            let exercise = made(drill, seed, if seed < 9 { Hand::KEYS } else { SWIPES });
            let (setup, play) = (exercise.setup(), exercise.answer.outcome());
            let (game, place) = (play.game(), format!("{drill:?} {seed}\n{}", rows(&setup.stack()).join("\n")));
            let (stats, feats) = (game.stats(), game.feats());
            let is_done = match drill {
                Drill::Finesse => game.stack().marked_gaps() == 0 && stats.faults == 0,
                Drill::Turns => {
                    let Task::Pose(pose, turns) = exercise.task else { panic!("{place}") };
                    pose.cells().all(|cell| !game.field().is_free(cell)) && stats.keys == turns + 1
                }
                Drill::Downstack => play.ending() == Some(Ending::Goal),
                Drill::Combo => feats.best_combo + 1 == stats.pieces && stats.pieces >= 4,
                Drill::PerfectClear => feats.perfect_clears == 1 && stats.lines == 4,
                Drill::SpinSingle | Drill::SpinMini => (feats.spins, stats.lines) == (1, 1),
                Drill::SpinDouble | Drill::Tki => (feats.spins, stats.lines) == (1, 2),
                Drill::SpinTriple => (feats.spins, stats.lines) == (1, 3),
                Drill::Twists => stats.lines > 0 && feats.spins == 0,
                Drill::Pco => stats.pieces == 7,
                Drill::Mko => stats.pieces == 6,
                Drill::DtCannon => stats.lines == [0, 2, 3][seed as usize % 3],
                Drill::Hachispin => (feats.spins, stats.lines) == (1, [1, 3][seed as usize % 2]),
            };
            assert!(is_done && setup.stack().field().full_layers() == 0, "{place}");
            let start =
                (setup.cubes.clone(), setup.queue.clone(), game.stack().cubes().collect::<Vec<_>>(), stats.keys);
            starts.extend(Some(start).filter(|start| !starts.contains(start)));
        }
        assert!(starts.len() >= 9, "{drill:?} has only {}", starts.len());
    }
}

#[test]
fn a_seed_gives_the_same_position_again() {
    for &drill in Drill::ALL {
        assert_eq!(made(drill, 77, Hand::KEYS).answer, made(drill, 77, Hand::KEYS).answer);
    }
}

#[test]
fn an_opening_is_dealt_as_one_bag_and_each_step_starts_where_the_last_ended() {
    for (drill, steps) in [(Drill::DtCannon, 3), (Drill::Hachispin, 2)] {
        for seed in (0..2 * steps).filter(|seed| seed % steps > 0) {
            let (before, after) = (made(drill, seed - 1, Hand::KEYS), made(drill, seed, Hand::KEYS));
            assert_eq!(rows(before.answer.outcome().game().stack()), rows(&after.setup().stack()));
            let mut bag: Vec<usize> = before.setup().queue.iter().map(|shape| shape.index()).collect();
            bag.sort();
            assert_eq!(bag, [0, 1, 2, 3, 4, 5, 6]);
        }
    }
}

#[test]
fn finesse_counts_a_held_key_or_a_drag_as_one_press() {
    let setup = "queue = 'O'\nrules = { piece_limit = 1 }";
    let judged =
        |inputs: &str, hand: Hand| verdict(Task::Finesse(sketch::lying(Shape::O, Facing::Spawn)), setup, inputs, hand);
    assert_eq!(judged("+left 400 -left", Hand::KEYS), None);
    assert_eq!(judged("+left 400 -left drop", Hand::KEYS), Some(Ok(())));
    assert_eq!(judged("left left left left drop", Hand::KEYS), Some(Err((Fault::Presses, [4, 1]))));
    assert_eq!(judged("left left left left drop", SWIPES), Some(Ok(())));
    assert_eq!(judged("cw left left left left drop", SWIPES), Some(Err((Fault::Presses, [2, 1]))));
    assert_eq!(judged("left drop", Hand::KEYS), Some(Err((Fault::Misplaced, [0, 0]))));
}

#[test]
fn a_pose_counts_anywhere_but_not_after_a_detour() {
    let exercise = made(Drill::Turns, 1, Hand::KEYS);
    let fault_after = |first: &str| {
        let mut attempt = script(first);
        attempt.steps.extend(exercise.answer.script.steps.iter().cloned());
        attempt.end_ms = exercise.answer.script.end_ms;
        exercise.judge(&Replay::of_script(exercise.setup().clone(), attempt), Hand::KEYS).unwrap().err()
    };
    assert_eq!(fault_after("right far"), None);
    assert_eq!(fault_after("cw ccw"), Some(Fault::Turns.with([4, 2])));
    let dropped_as_it_came = Replay::of_script(exercise.setup().clone(), script("drop"));
    assert_eq!(exercise.judge(&dropped_as_it_came, Hand::KEYS), Some(Err(Fault::WrongPose.with([0, 0]))));
}

#[test]
fn each_kind_of_miss_is_named_as_soon_as_it_is_certain() {
    let miss = |fault: Fault, counts: [u32; 2]| Some(Err((fault, counts)));
    let slot = "queue = 'T'\nrules = { piece_limit = 1 }\nfield = '''\n####......\n###...####\n####.#####'''";
    let spin = |spin: Spin, rows: u32, inputs: &str| verdict(Task::Spin(spin, rows), slot, inputs, Hand::KEYS);
    assert_eq!(spin(Spin::Full, 2, "cw sonic cw drop"), Some(Ok(())));
    assert_eq!(spin(Spin::Full, 2, "cw drop"), miss(Fault::NoSpin, [0, 0]));
    assert_eq!(spin(Spin::Full, 3, "cw sonic cw drop"), miss(Fault::Rows, [2, 3]));
    assert_eq!(spin(Spin::Mini, 1, "cw sonic cw drop"), miss(Fault::NotAMini, [0, 0]));
    assert_eq!(verdict(Task::Twist(Shape::T, 1), slot, "cw drop", Hand::KEYS), miss(Fault::NoSpin, [0, 0]));

    let well = "queue = 'OO'\nrules = { piece_limit = 2 }\nfield = '''\n####....##\n####....##'''";
    let played = |task: Task, inputs: &str| verdict(task, well, inputs, Hand::KEYS);
    assert_eq!(played(Task::PerfectClear(2), "drop"), None);
    assert_eq!(played(Task::PerfectClear(2), "drop right right drop"), Some(Ok(())));
    assert_eq!(played(Task::PerfectClear(2), "left drop"), miss(Fault::TooHigh, [2, 0]));
    assert_eq!(played(Task::PerfectClear(4), "drop drop"), miss(Fault::CubesLeft, [20, 0]));
    assert_eq!(played(Task::Combo, "drop"), miss(Fault::ComboBroken, [0, 0]));
    assert_eq!(played(Task::Downstack, "drop drop"), miss(Fault::RowsLeft, [2, 0]));
    assert_eq!(played(Task::Opening(0), "drop"), miss(Fault::Outside, [0, 0]));
}

fn blunders_in(game: &str) -> Vec<Blunder> {
    let game = file(game);
    let mut review = Review::new(&game.setup).unwrap();
    while !review.is_done() {
        review.advance(&game.script);
    }
    review.worst().iter().filter_map(|mistake| Blunder::of(&game.setup, mistake)).collect()
}

#[test]
fn a_mistake_is_mended_by_any_good_place_and_by_no_other() {
    for mode in ["classic", "marathon"] {
        let blunders = blunders_in(&format!("mode = '{mode}'\nqueue = 'O'\nfield = '..###.##..'\ninputs = 'drop'"));
        let exercise = finish(Maker::of_blunder(blunders[0].clone(), Hand::KEYS)).0.unwrap();
        assert_eq!(exercise.old_flaw(), Some(Fault::Gaps.with([1, 0])));
        let fault_of = |inputs: &str| {
            let attempt = Replay::of_script(exercise.setup().clone(), script(inputs));
            exercise.judge(&attempt, Hand::KEYS).unwrap().err().map(|miss| miss.fault)
        };
        let tries = ["+left 500 -left drop", "+right 500 -right drop", "drop", "right drop"];
        assert_eq!(tries.map(fault_of), [None, None, Some(Fault::AsBefore), Some(Fault::Gaps)], "{mode}");
    }
}

#[test]
fn a_clean_place_is_not_said_to_cover_the_gaps_that_a_better_one_fills() {
    let roof = "field = '''\n....###...\n......#...\n......#...'''";
    let blunders = blunders_in(&format!("mode = 'classic'\nqueue = 'O'\n{roof}\ninputs = 'left drop'"));
    let exercise = finish(Maker::of_blunder(blunders[0].clone(), Hand::KEYS)).0.unwrap();
    let in_the_corner = Replay::of_script(exercise.setup().clone(), script("+right 500 -right drop"));
    assert_eq!(exercise.judge(&in_the_corner, Hand::KEYS), Some(Err(Fault::Unfilled.with([4, 0]))));
}

#[test]
fn a_well_that_is_kept_open_and_a_roof_that_is_tucked_under_are_no_mistakes() {
    let well = format!("mode = 'marathon'\nqueue = 'L'\nfield = '''\n...######.\n{}'''", "#########.\n".repeat(2));
    assert_eq!(blunders_in(&format!("{well}\ninputs = '+left 500 -left drop'")), []);
    let roof = "mode = 'marathon'\nqueue = 'OI'\nfield = '#####.....'\ninputs = 'drop ";
    assert_eq!(blunders_in(&format!("{roof}'")).len(), 1);
    assert_eq!(blunders_in(&format!("{roof} 100 right right right sonic left drop'")), []);
}

#[test]
fn a_stored_mistake_that_is_damaged_makes_no_puzzle() {
    let positions = [
        "",
        "mode = 'custom'",
        "mode = 'pit'\nqueue = 'T'\npiece = { x = 0, y = 0 }",
        "mode = 'custom'\nqueue = 'T'\npiece = { x = 0, y = 9 }",
        "mode = 'custom'\nqueue = 'O'\npiece = { x = 0, y = 0 }",
    ];
    for position in positions {
        let (exercise, steps) = finish(Maker::of_blunder(Blunder { position: position.into() }, Hand::KEYS));
        assert!(exercise.is_none() && steps == 1, "{position}");
    }
}
