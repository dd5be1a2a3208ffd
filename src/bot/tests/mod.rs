mod tuning;

use super::grid::Grid;
use super::movegen::Reach;
use super::path::landings;
use super::perft::perft;
use super::poses::{Poses, turn_actions};
use super::*;
use crate::base::named::Named;
use crate::rules::tests::file;
use crate::rules::{Action, Event, Field, Input, Match, Mode, Piece, Rng, Setup, Shape, Spin, Stream};

fn tap(play: &mut Match, player: u8, action: Action) {
    Input::tap(action).into_iter().for_each(|input| play.input(input.by(player)));
}

/// Until the end, or until the first player has locked that many.
fn flown(setup: &Setup, mut pilots: Vec<BotPlayer>, pieces: u32) -> Match {
    let mut play = Match::new(setup);
    while play.ending().is_none() && play.stats().pieces < pieces {
        let pilot = pilots.iter_mut().min_by_key(|pilot| pilot.due_ms).unwrap();
        play.advance(pilot.due_ms - play.now_ms());
        pilot.act(&play).into_iter().for_each(|action| tap(&mut play, pilot.player, action));
    }
    play
}

fn solo(setup: &str, skill: Skill, pieces: u32) -> Match {
    let setup = file(setup).setup;
    flown(&setup, vec![BotPlayer::new(&setup.rules, 0, skill)], pieces)
}

#[test]
fn perft_gives_the_published_counts() {
    let count = |queue: &str| {
        perft(
            &Field::new(Mode::Sprint.ruleset().size),
            &queue.matches(|_| true).filter_map(Shape::from_name).collect::<Vec<_>>(),
        )
    };
    assert_eq!(["I", "IO", "IOL", "IOLJ", "IOLJS"].map(count), [17, 153, 5266, 188_374, 3_497_187]);
}

/// Ragged stacks of every height, full of caves, under every kind of rules.
fn positions() -> impl Iterator<Item = Match> {
    let flat = ["none", "srs", "srs+", "ars"].into_iter().flat_map(|rotation| {
        [("custom", 10, 20), ("classic", 10, 14), ("custom", 4, 16), ("master", 5, 12), ("custom", 20, 30)].map(|(mode, width, height)| {
            format!("mode = '{mode}'\nrules = {{ rotation = '{rotation}', width = {width}, height = {height}, pieces = 'extra', gravity = 'none' }}")
        })
    });
    let pits = [(3, 3, 6), (3, 4, 12), (5, 5, 8), (7, 3, 10), (6, 7, 6)].map(|(width, depth, height)| {
        format!("mode = 'pit'\nrules = {{ width = {width}, depth = {depth}, height = {height}, pieces = 'extended' }}")
    });
    flat.chain(pits).zip(0..).flat_map(|(text, kind)| {
        (0..if text.contains("pit") { 8 } else { 40 }).filter_map(move |seed| {
            let (mut setup, rng) = (Setup { seed, ..file(&text).setup }, Rng::new(seed, Stream::Tests, kind));
            let (size, density) = (setup.rules.size, 15 + rng.below(40));
            let cells = (0..rng.below(size.height.into()) as i8).flat_map(|y| size.layer(y));
            setup.cubes = cells
                .filter(|cell| cell.x != cell.y % size.width as i8 && rng.below(100) < density)
                .map(|cell| (cell, None))
                .collect();
            Some(Match::new(&setup)).filter(|play| play.ending().is_none())
        })
    })
}

fn generated(play: &Match) -> Vec<Piece> {
    let (game, grid) = (play.game(), Grid::<20>::new(play.rules().size));
    let piece = game.piece().unwrap();
    let mut reach = Reach::new(&grid, Poses::new(game.rules(), piece.shape, turn_actions(game.rules())));
    reach.generate(
        &grid,
        grid.board(game.field()),
        game.field().stack_height() as i8,
        (reach.poses.index_of(&piece), piece.low()),
        false,
    );
    reach
        .poses
        .all
        .iter()
        .zip(&reach.sheets)
        .flat_map(|(pose, sheet)| sheet.landed.each().map(|bit| pose.piece.moved(grid.cell(bit))))
        .collect()
}

#[test]
fn the_fast_generator_finds_what_a_plain_search_finds() {
    for play in positions() {
        let (fast, plain) = (generated(&play), landings(play.game(), play.game().piece().unwrap()));
        let missed = plain.iter().find(|piece| !fast.iter().any(|other| other.coincides(piece)));
        assert_eq!(
            (missed, fast.len()),
            (None, plain.len()),
            "{:?}\n{:#?}",
            play.rules(),
            crate::formats::setup_file::rows(play.game().stack())
        );
    }
}

#[test]
fn every_route_really_reaches_its_placement() {
    let mut tucks = 0;
    for (play, index) in positions().zip(0..) {
        let all = generated(&play);
        for &piece in all.iter().skip(index % 3).step_by(all.len() / 4 + 1) {
            let presses = route(play.game(), &Target { piece, spin: false }, index % 2 == 0, |_| true).unwrap();
            tucks += usize::from(presses.contains(&Press::Held(Action::Soft)));
            let mut play = play.clone();
            for press in presses {
                match press {
                    Press::Held(Action::Soft) => tap(&mut play, 0, Action::Sonic),
                    Press::Held(action) => (0..20).for_each(|_| tap(&mut play, 0, action)),
                    Press::Tap(action) => tap(&mut play, 0, action),
                }
            }
            play.advance(play.rules().slide_ms);
            let locked = play
                .drain_events()
                .find_map(|(_, event)| if let Event::Locked(piece) = event { Some(piece) } else { None });
            assert!(locked.is_some_and(|locked| locked.coincides(&piece)), "{piece:?} {locked:?} {:?}", play.rules());
        }
    }
    assert!(tucks > 100, "{tucks}");
}

#[test]
fn a_route_is_the_fewest_presses_that_the_player_has_keys_for() {
    let play = Match::new(&file("mode = 'zen'\nqueue = 'T'").setup);
    let piece = Mode::Zen
        .ruleset()
        .rotation
        .piece(Shape::T, crate::rules::Facing::Half)
        .with_low(crate::rules::Cell::flat(0, 0));
    let presses = |can_flip: bool| {
        route(play.game(), &Target { piece, spin: false }, true, |action| can_flip || action != Action::Flip).unwrap()
    };
    assert_eq!(presses(true), [Press::Tap(Action::Flip), Press::Held(Action::Left), Press::Tap(Action::Drop)]);
    assert_eq!(presses(false).len(), 4);
}

#[test]
fn it_lasts_in_every_mode_and_repeats_exactly() {
    for mode in Mode::NAMES
        .iter()
        .map(|mode| format!("mode = '{mode}'"))
        .chain(["mode = 'master'\nrules = { level = 600 }".into()])
    {
        let play = solo(&mode, Skill::STEADY.at_pace(if mode.contains("versus") { 1 } else { 200 }), 120);
        assert!(
            play.stats().lines >= 10 && play.ending().is_none_or(|ending| ending == crate::rules::Ending::Goal),
            "{mode}: {:?}",
            play.stats()
        );
        assert_eq!(solo(&mode, Skill::STEADY.at_pace(200), 20), solo(&mode, Skill::STEADY.at_pace(200), 20));
    }
}

#[test]
fn the_top_level_holds_spins_and_keeps_back_to_back() {
    let events: Vec<_> =
        solo("mode = 'marathon'", Skill::LEVELS[4], 70).drain_events().map(|(_, event)| event).collect();
    let spins = events.iter().filter(|event| matches!(event, Event::Scored(award) if award.spin == Spin::Full && award.rows > 1 && award.back_to_back));
    assert!(spins.count() >= 2 && events.contains(&Event::Held));
}

#[test]
fn each_level_beats_the_one_below() {
    for level in 1..5 {
        let setup = Setup::new(Mode::Versus, level as u64);
        let pilots = [level, level - 1]
            .into_iter()
            .zip(0..)
            .map(|(level, player)| BotPlayer::new(&setup.rules, player, Skill::LEVELS[level]));
        assert_eq!(flown(&setup, pilots.collect(), 3000).winner(), Some(0), "level {}", level + 1);
    }
}

#[test]
fn a_newcomer_at_a_piece_in_two_seconds_lasts_two_minutes_in_triad() {
    let lasting = |level: usize| {
        let lasts = |seed: &u64| {
            solo(&format!("mode = 'triad'\nseed = {seed}"), Skill::LEVELS[level].at_pace(2000), 100).stats().time_ms
                > 120_000
        };
        (0..20).filter(lasts).count()
    };
    assert!(lasting(0) > 10 && lasting(1) >= 19, "{} and {} of 20", lasting(0), lasting(1));
}

#[test]
fn a_review_finds_the_worst_three_placements() {
    let game = file(
        "mode = 'zen'\nqueue = 'OIOIOIOI'\ninputs = 'drop drop +left 400 -left drop drop +right 400 -right drop left drop +right 400 -right drop right right drop'",
    );
    let mut review = Review::new(&game.setup).unwrap();
    (0..10).for_each(|_| review.advance(&game.script));
    assert_eq!(review.worst().len(), 3);
    assert!(review.worst().iter().all(|mistake| mistake.better.shape == Shape::I && mistake.piece_number % 2 == 1));
}
