//! The bot against published counts, a plain search, and whole games.

mod tuning;

use super::bits::Bits;
use super::grid::Grid;
use super::movegen::{MoveGen, Start};
use super::path::landings;
use super::perft::perft;
use super::poses::{Poses, turn_actions};
use super::*;
use crate::base::named::Named;
use crate::formats::setup_file::rows;
use crate::rules::tests::file;
use crate::rules::{
    Action, Cell, Ending, Event, Facing, Field, Game, Input, Match, Mode, Piece, Rng, Rotation, Ruleset, Script, Setup,
    Shape, Spin, Stream,
};
use crate::session::{Playout, Session};

fn tap(play: &mut Match, action: Action) {
    for input in Input::tap(action) {
        play.input(input);
    }
}

struct Played {
    play: Match,
    events: Vec<Event>,
}

/// Until the end, or until the first player has locked that many.
fn play_out(setup: &Setup, bots: Vec<BotPlayer>, max_pieces: u32) -> Played {
    let mut session = Session::new(setup, Script::default());
    for bot in bots {
        session.seat(Box::new(bot));
    }
    let mut events = Vec::new();
    session.play_out(Playout { max_pieces, is_recorded: false }, |_, _, event| events.push(*event));
    Played { play: session.play().clone(), events }
}

fn solo(setup: &str, skill: Skill, max_pieces: u32) -> Played {
    let setup = file(setup).setup;
    play_out(&setup, vec![BotPlayer::new(&setup.rules, 0, skill)], max_pieces)
}

#[test]
fn bots_of_one_level_build_different_stacks_in_different_seats() {
    for level in [1, 3, 5] {
        let mut stacks = std::collections::HashSet::new();
        for seat in 0..8 {
            let played = solo("mode = 'marathon'\nseed = 3", Skill::LEVELS[level].in_seat(seat), 5);
            stacks.insert(rows(played.play.game().stack()));
        }
        assert!(stacks.len() >= 6, "level {level}: {stacks:#?}");
    }
}

#[test]
fn perft_gives_the_published_counts() {
    let empty = Field::new(Mode::Sprint.ruleset().size);
    let queue = [Shape::I, Shape::O, Shape::L, Shape::J, Shape::S];
    let counts = [1, 2, 3, 4, 5].map(|pieces| perft(&empty, &queue[..pieces]));
    assert_eq!(counts, [17, 153, 5266, 188_374, 3_497_187]);
}

/// Set-ups under every kind of rules, each with the number of stacks to try it on.
fn kinds_of_rules() -> Vec<(String, u64)> {
    let fields = [("custom", 10, 20), ("classic", 10, 14), ("custom", 4, 16), ("master", 5, 12), ("custom", 20, 30)];
    let mut kinds = Vec::new();
    for rotation in ["none", "srs", "srs+", "ars"] {
        for (mode, width, height) in fields {
            let size = format!("width = {width}, height = {height}");
            let rules = format!("rotation = '{rotation}', {size}, pieces = 'extra', gravity = 'none'");
            kinds.push((format!("mode = '{mode}'\nrules = {{ {rules} }}"), 40));
        }
    }
    for (width, depth, height) in [(3, 3, 6), (3, 4, 12), (5, 5, 8), (7, 3, 10), (6, 7, 6)] {
        let rules = format!("width = {width}, depth = {depth}, height = {height}, pieces = 'extended'");
        kinds.push((format!("mode = 'pit'\nrules = {{ {rules} }}"), 8));
    }
    for (width, depth) in [(10, 2), (10, 3), (4, 2), (5, 3)] {
        kinds.push((format!("mode = 'unfold'\nrules = {{ width = {width}, depth = {depth}, height = 10 }}"), 16));
    }
    kinds
}

/// Ragged stacks of every height, full of caves, under every kind of rules.
fn positions() -> Vec<Match> {
    let mut positions = Vec::new();
    for ((text, stacks), kind) in kinds_of_rules().into_iter().zip(0..) {
        for seed in 0..stacks {
            let mut setup = Setup { seed, ..file(&text).setup };
            let size = setup.rules.size;
            let rng = Rng::new(seed, Stream::Tests, kind);
            let percent_filled = 15 + rng.below(40);
            let layers = rng.below(size.height.into()) as i8;
            for cell in (0..layers).flat_map(|y| size.layer(y)) {
                let keeps_the_layer_open = cell.x == cell.y % size.width as i8;
                if !keeps_the_layer_open && rng.below(100) < percent_filled {
                    setup.cubes.push((cell, None));
                }
            }
            positions.push(Match::new(&setup));
        }
    }
    positions.retain(|play| play.ending().is_none());
    positions
}

fn generated(game: &Game) -> Vec<Piece> {
    generated_in::<20>(game)
}

fn generated_in<const WORDS: usize>(game: &Game) -> Vec<Piece> {
    let grid = Grid::<WORDS>::new(game.rules().size);
    let piece = game.piece().unwrap();
    let mut movegen = MoveGen::new(&grid, Poses::new(game.rules(), piece.shape, turn_actions(game.rules())));
    let start = Start { pose: movegen.poses.index_of(&piece), low: piece.low() };
    movegen.generate(&grid, grid.board(game.field()), game.field().stack_height() as i8, start, false);
    let mut placements = Vec::new();
    for (pose, places) in movegen.poses.all.iter().zip(&movegen.places) {
        placements.extend(places.landed.ones().map(|bit| pose.piece.moved(grid.cell(bit))));
    }
    placements
}

#[test]
fn the_fast_generator_finds_what_a_plain_search_finds() {
    for play in positions() {
        let game = play.game();
        let fast = generated(game);
        let plain = landings(game, game.piece().unwrap());
        let missed = plain.iter().find(|piece| !fast.iter().any(|other| other.coincides(piece)));
        assert_eq!((missed, fast.len()), (None, plain.len()), "{:?}\n{:#?}", game.rules(), rows(game.stack()));
    }
}

#[test]
fn the_standard_field_has_the_same_placements_in_a_small_set_of_bits() {
    let mut compared = 0;
    for play in positions() {
        let (game, size) = (play.game(), play.rules().size);
        if size.width * size.depth == 10 && size.height <= 20 {
            assert_eq!(generated_in::<4>(game), generated(game), "{:?}\n{:#?}", game.rules(), rows(game.stack()));
            compared += 1;
        }
    }
    assert!(compared > 100, "{compared}");
}

#[test]
fn the_standard_generator_agrees_with_the_general_one_on_stacks_full_of_caves() {
    fn landed<const WORDS: usize>(rules: &Ruleset, shape: Shape, cubes: &[Cell]) -> Vec<Vec<u32>> {
        let (grid, mut board) = (Grid::<WORDS>::new(rules.size), Bits::NONE);
        for &cube in cubes {
            board.set(grid.offset(cube) as u32);
        }
        let mut movegen = MoveGen::new(&grid, Poses::new(rules, shape, turn_actions(rules)));
        movegen.generate(&grid, board, grid.height(&board), movegen.spawn(), false);
        movegen.places.iter().map(|places| places.landed.ones().collect()).collect()
    }
    for seed in 0..1200 {
        let rng = Rng::new(seed, Stream::Pieces, 0);
        let rules = Ruleset { rotation: rng.pick(Rotation::ALL), ..Mode::Sprint.ruleset() };
        let (shape, height, rarity) = (rng.pick(&Shape::ALL[..7]), 1 + rng.below(14) as i8, 3 + rng.below(4));
        let cubes: Vec<Cell> =
            (0..height).flat_map(|y| rules.size.layer(y)).filter(|_| rng.below(rarity) == 0).collect();
        let general = landed::<7>(&rules, shape, &cubes);
        assert_eq!(landed::<4>(&rules, shape, &cubes), general, "seed {seed}");
        assert!(height > 10 || landed::<2>(&rules, shape, &cubes) == general, "seed {seed}");
        assert!(height > 4 || landed::<1>(&rules, shape, &cubes) == general, "seed {seed}");
    }
}

/// The piece as it locks after those presses.
fn locked_by(presses: &[Press], mut play: Match) -> Option<Piece> {
    let size = play.rules().size;
    for &press in presses {
        match press {
            Press::Tap(action) => tap(&mut play, action),
            Press::Held(Action::Soft) => tap(&mut play, Action::Sonic),
            Press::Held(action) => {
                for _ in 0..size.width.max(size.depth) {
                    tap(&mut play, action);
                }
            }
        }
    }
    play.advance(play.rules().slide_ms);
    play.drain_events().find_map(|(_, event)| if let Event::Locked(piece) = event { Some(piece) } else { None })
}

#[test]
fn every_route_really_reaches_its_placement() {
    let mut tucks = 0;
    for (index, play) in positions().into_iter().enumerate() {
        let all = generated(play.game());
        let slides = index % 2 == 0;
        for &piece in all.iter().skip(index % 3).step_by(all.len() / 4 + 1) {
            let presses = route(play.game(), &Target { piece, spin: false }, slides, |_| true).unwrap();
            tucks += usize::from(presses.contains(&Press::Held(Action::Soft)));
            let locked = locked_by(&presses, play.clone());
            assert!(locked.is_some_and(|locked| locked.coincides(&piece)), "{piece:?} {locked:?} {:?}", play.rules());
        }
    }
    assert!(tucks > 100, "{tucks}");
}

#[test]
fn a_route_is_the_fewest_presses_that_the_player_has_keys_for() {
    let play = Match::new(&file("mode = 'zen'\nqueue = 'T'").setup);
    let piece = Mode::Zen.ruleset().rotation.piece(Shape::T, Facing::Half).with_low(Cell::flat(0, 0));
    let presses = |can_flip: bool| {
        route(play.game(), &Target { piece, spin: false }, true, |action| can_flip || action != Action::Flip).unwrap()
    };
    assert_eq!(presses(true), [Press::Tap(Action::Flip), Press::Held(Action::Left), Press::Tap(Action::Drop)]);
    assert_eq!(presses(false).len(), 4);
}

#[test]
fn it_lasts_in_every_mode_and_repeats_exactly() {
    let mut setups: Vec<String> = Mode::NAMES.iter().map(|mode| format!("mode = '{mode}'")).collect();
    setups.push("mode = 'master'\nrules = { level = 600 }".into());
    for setup in setups {
        // In Versus it has to be done before the idle player tops out.
        let pace_ms = if setup.contains("versus") { 1 } else { 200 };
        let play = solo(&setup, Skill::STEADY.at_pace(pace_ms), 120).play;
        assert!(play.stats().lines >= 10, "{setup}: {:?}", play.stats());
        assert!(play.ending().is_none_or(|ending| ending == Ending::Goal), "{setup}: {:?}", play.ending());

        let short_game = || solo(&setup, Skill::STEADY.at_pace(200), 20).play;
        assert_eq!(short_game(), short_game());
    }
}

#[test]
fn even_the_weakest_level_plays_on_through_both_unfoldings() {
    let play = solo("mode = 'unfold'", Skill::LEVELS[0], 90).play;
    assert_eq!((play.rules().size.depth, play.ending()), (3, None));
    assert!(play.stats().lines > 12);
}

#[test]
fn level_5_holds_spins_and_keeps_back_to_back() {
    let events = solo("mode = 'marathon'", Skill::LEVELS[4], 70).events;
    let is_back_to_back_spin = |event: &&Event| match event {
        Event::Scored(award) => award.spin == Spin::Full && award.rows > 1 && award.back_to_back,
        _ => false,
    };
    assert!(events.iter().filter(is_back_to_back_spin).count() >= 2);
    assert!(events.contains(&Event::Held));
}

#[test]
fn higher_levels_beat_lower_ones() {
    // One round cannot tell the top two apart.
    for (higher, lower) in [(2, 1), (3, 2), (4, 3), (5, 4), (6, 5), (7, 5)] {
        let setup = Setup::new(Mode::Versus, lower as u64);
        let stronger = BotPlayer::new(&setup.rules, 0, Skill::LEVELS[higher - 1]);
        let weaker = BotPlayer::new(&setup.rules, 1, Skill::LEVELS[lower - 1]);
        assert_eq!(play_out(&setup, vec![stronger, weaker], 3000).play.winner(), Some(0), "level {higher}");
    }
}

#[test]
fn a_newcomer_at_a_piece_in_two_seconds_lasts_two_minutes_in_triad() {
    let games_of_twenty_that_last = |skill: Skill| {
        let lasts = |seed: &u64| {
            let play = solo(&format!("mode = 'triad'\nseed = {seed}"), skill.at_pace(2000), 100).play;
            play.stats().time_ms > 120_000
        };
        (0..20).filter(lasts).count()
    };
    let at_level_1 = games_of_twenty_that_last(Skill::LEVELS[0]);
    let at_level_2 = games_of_twenty_that_last(Skill::LEVELS[1]);
    assert!(at_level_1 > 10 && at_level_2 >= 19, "{at_level_1} and {at_level_2} of 20");
}

#[test]
fn a_review_finds_the_worst_three_placements() {
    let game = file(
        "mode = 'zen'\nqueue = 'OIOIOIOI'\ninputs = 'drop drop +left 400 -left drop drop +right 400 -right drop left drop +right 400 -right drop right right drop'",
    );
    let mut review = Review::new(&game.setup).unwrap();
    for _ in 0..10 {
        review.advance(&game.script);
    }
    assert_eq!(review.worst().len(), 3);
    assert!(review.worst().iter().all(|mistake| mistake.better.shape == Shape::I && mistake.piece_number % 2 == 1));
}
