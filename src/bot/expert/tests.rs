use super::moves::Mover;
use super::*;
use crate::bot::path::landings;
use crate::formats::setup_file::rows;
use crate::rules::tests::file;
use crate::rules::{Cell, Match, Rng, Setup, Shape, Spin, Stream};

const STEPS: [Cell; 3] = [Cell::flat(-1, 0), Cell::flat(1, 0), Cell::flat(0, 1)];

/// Ragged stacks, full of caves.
fn positions(rules: &str) -> Vec<Match> {
    let mut positions = Vec::new();
    for seed in 0..250 {
        let mut setup = Setup { seed, ..file(&format!("mode = 'versus'\nrules = {{ {rules} }}")).setup };
        let (size, rng) = (setup.rules.size, Rng::new(seed, Stream::Tests, 0));
        let percent_filled = 20 + rng.below(50);
        for cell in (0..rng.below(20) as i8).flat_map(|y| size.layer(y)) {
            if cell.x != cell.y % 10 && rng.below(100) < percent_filled {
                setup.cubes.push((cell, None));
            }
        }
        positions.push(Match::new(&setup));
    }
    positions
}

#[test]
fn it_finds_the_places_that_a_plain_search_finds_and_knows_which_are_stuck() {
    let mut stuck = 0;
    for play in ["rotation = 'srs'", "rotation = 'srs+'"].into_iter().flat_map(positions) {
        let (game, mut moves) = (play.game(), Vec::new());
        let piece = game.piece().unwrap();
        let mover = Mover::new(game.rules(), piece.shape);
        let start = Start { pose: mover.poses.index_of(&piece), low: piece.low() };
        mover.generate(&Columns::of(game.field()), start, true, &mut moves);
        let plain = landings(game, piece);
        let missed = plain.iter().find(|piece| !moves.iter().any(|&made| mover.piece(made).coincides(piece)));
        assert_eq!((missed, moves.len()), (None, plain.len()), "{:#?}", rows(game.stack()));
        for made in moves.into_iter().filter(|_| piece.shape != Shape::T) {
            assert_eq!(
                made.spin == Spin::Full,
                STEPS.iter().all(|&step| !game.field().fits(&mover.piece(made).moved(step)))
            );
            stuck += usize::from(made.spin == Spin::Full);
        }
    }
    assert!(stuck > 100, "{stuck}");
}
