//! Every entry of every kick table, each through play, against the tables as docs/rules.md gives them.

use super::*;
use crate::base::named::Named;

const MANUAL: &str = include_str!("../../../docs/rules.md");

/// The offsets in one column of the manual's table row for a turn such as `0>R`.
fn documented_kicks(from: Facing, to: Facing, column: usize) -> Vec<Cell> {
    let label = format!("| {}>{} |", from.name(), to.name());
    let row = MANUAL.lines().find(|line| line.starts_with(&label)).unwrap();
    let offsets = row.split('|').nth(column + 2).unwrap().split_whitespace();
    let offset = |text: &str| {
        let (x, y) = text.trim_matches(['(', ')']).split_once(',').unwrap();
        Cell::flat(x.parse().unwrap(), y.parse().unwrap())
    };
    std::iter::once(Cell::default()).chain(offsets.map(offset)).collect()
}

/// Turns `piece` in a field that is solid but for its own cells and those of `room`.
fn turn_in_a_cave(rotation: Rotation, piece: Piece, key: Action, room: &[Piece]) -> Piece {
    let open = |cell| piece.covers(cell) || room.iter().any(|spot| spot.covers(cell));
    let row = |y| (0..10).map(|x| if open(Cell::flat(x, y)) || x == 9 { '.' } else { '#' }).collect::<String>();
    let game = play(&format!(
        "mode = 'zen'\nqueue = '{}'\npiece = {{ state = '{}', x = {}, y = {} }}\ninputs = '{}'\n{}rules = {{ rotation = '{}' }}",
        piece.shape.name(),
        piece.facing.name(),
        piece.low().x,
        piece.low().y,
        key.name(),
        field(&(0..12).rev().map(row).collect::<Vec<_>>().join(" ")),
        rotation.name(),
    ));
    game.piece().unwrap()
}

#[test]
fn each_kick_is_taken_when_it_is_the_first_that_fits() {
    let mut entries_taken = std::collections::BTreeSet::new();
    let mut entries = std::collections::BTreeSet::new();
    for rotation in [Rotation::Srs, Rotation::SrsPlus] {
        for shape in [Shape::I, Shape::J, Shape::L, Shape::S, Shape::T, Shape::Z] {
            for (&from, key) in Facing::ALL
                .iter()
                .flat_map(|from| [Action::Clockwise, Action::Anticlockwise, Action::Flip].map(|key| (from, key)))
            {
                let to = from.after(key.turn().unwrap().1);
                let column = if shape != Shape::I { 0 } else { 1 + usize::from(rotation == Rotation::SrsPlus) };
                let piece = rotation.piece(shape, from).moved(Cell::flat(3, 4));
                let turned = rotation.piece(shape, to).moved(piece.origin);
                let spots: Vec<Piece> =
                    documented_kicks(from, to, column).into_iter().map(|kick| turned.moved(kick)).collect();
                for first in 0..spots.len() {
                    // Room for this kick alone, then with each later one too, which checks the order.
                    for other in first..spots.len() {
                        let room = [spots[first], spots[other]];
                        let fits = |spot: &&Piece| {
                            spot.cells().all(|cell| piece.covers(cell) || room.iter().any(|open| open.covers(cell)))
                        };
                        let expected = *spots.iter().find(fits).unwrap();
                        assert_eq!(
                            turn_in_a_cave(rotation, piece, key, &room),
                            expected,
                            "{rotation:?} {shape:?} {from:?}>{to:?}"
                        );
                        entries.insert((column, from, to, first));
                        if expected == spots[first] {
                            entries_taken.insert((column, from, to, first));
                        }
                    }
                }
                if !spots.iter().any(|spot| spot.cells().all(|cell| piece.covers(cell))) {
                    assert_eq!(turn_in_a_cave(rotation, piece, key, &[]), piece);
                }
            }
        }
    }
    assert_eq!(entries.len(), 3 * 8 * 5 + 4 * 6 + 2 * 4 * 2);
    assert_eq!(entries_taken, entries);
}

#[test]
fn every_state_looks_as_the_manual_draws_it() {
    let drawn = |piece: Piece| {
        let side = piece.box_side();
        let row = |y| (0..side).map(|x| if piece.covers(Cell::flat(x, y)) { '#' } else { '.' }).collect::<String>();
        format!("`{}`", (0..side).rev().map(row).collect::<Vec<_>>().join("/"))
    };
    for (rotation, part) in [Rotation::Srs, Rotation::Ars].into_iter().zip(MANUAL.splitn(2, "## Master")) {
        for shape in [Shape::I, Shape::J, Shape::L, Shape::S, Shape::T, Shape::Z] {
            let states: Vec<_> = Facing::ALL.iter().map(|&facing| drawn(rotation.piece(shape, facing))).collect();
            let row = format!("| {} | {} |", shape.name(), states.join(" | "));
            assert!(part.contains(&row), "{rotation:?}: {row}");
        }
    }
}

#[test]
fn o_neither_moves_nor_kicks() {
    for mode in ["classic", "marathon", "master"] {
        let setup = format!("mode = '{mode}'\nqueue = 'O'");
        assert_eq!(after(&setup, "sonic cw flip ccw ccw").cells(), after(&setup, "sonic").cells());
    }
}
