use super::*;

fn master(level: u32, queue: &str, rows: &str, inputs: &str) -> Game {
    after(&format!("mode = 'master'\nqueue = '{queue}'\n{}rules = {{ level = {level} }}", field(rows)), inputs)
}

fn turned(shape: &str, piece: &str, rows: &str, key: &str) -> (Facing, i8) {
    let game = after(&format!("mode = 'master'\nqueue = '{shape}'\npiece = {{ {piece} }}\n{}", field(rows)), key);
    (game.active().1, game.at().0)
}

#[test]
fn pieces_spawn_point_down_with_their_top_at_19() {
    assert_eq!(master(0, "T", "", "").cells(), [(3, 19), (4, 18), (4, 19), (5, 19)]);
    assert_eq!(master(0, "I", "", "").at(), (3, 19));
}

#[test]
fn a_turn_kicks_right_and_then_left_either_way_round() {
    for key in ["cw", "ccw"] {
        assert_eq!(turned("T", "state = 'L', x = 0, y = 5", "", key).1, 0);
        assert_eq!(turned("T", "state = 'R', x = 8, y = 5", "", key).1, 7);
    }
    // Both kicks would fit here.
    assert_eq!(turned("Z", "state = '0', x = 3, y = 0", ".....#.... .......... ..........", "cw"), (Facing::Right, 5));
    assert_eq!(turned("S", "state = '0', x = 3, y = 0", "...#...... .......... ..........", "cw"), (Facing::Right, 4));
}

#[test]
fn i_never_kicks_and_nothing_half_turns() {
    assert_eq!(turned("I", "state = 'R', x = 9, y = 5", "", "cw"), (Facing::Right, 9));
    assert_eq!(turned("T", "y = 5", "", "flip").0, Facing::Spawn);
}

#[test]
fn a_first_block_in_the_centre_column_forbids_the_kick() {
    let above_centre = "....#..... .......... ..........";
    for shape in ["J", "L", "T"] {
        for key in ["cw", "ccw"] {
            assert_eq!(turned(shape, "x = 3, y = 0", above_centre, key), (Facing::Spawn, 3), "{shape} {key}");
        }
    }
}

#[test]
fn a_block_that_reads_before_the_centre_column_allows_it() {
    assert_eq!(turned("L", "x = 3, y = 0", "...#...... .......... ....#.....", "cw"), (Facing::Right, 4));
}

#[test]
fn soft_drop_locks_on_contact_and_sonic_drop_does_not() {
    assert_eq!(master(0, "O", "", "sonic 499").stats().pieces, 0);
    assert_eq!(master(0, "O", "", "sonic 250 left 250").stats().pieces, 1);
    assert_eq!(master(0, "O", "", "sonic soft").stats().pieces, 1);
    assert_eq!(master(0, "O", "", "+soft 910").stats().pieces, 1);
}

#[test]
fn entry_takes_500_ms_and_a_clear_683_more() {
    assert_eq!([499, 500].map(|ms| master(0, "I", "", &format!("drop {ms}")).piece().is_some()), [false, true]);
    assert_eq!(
        [1182, 1183].map(|ms| master(0, "I", "###....###", &format!("drop {ms}")).piece().is_some()),
        [false, true]
    );
}

#[test]
fn a_held_turn_key_turns_each_piece_as_it_spawns() {
    assert_eq!(master(0, "OT", "", "+ccw drop 500").active(), (Shape::T, Facing::Left));
}

#[test]
fn pieces_and_lines_add_levels_but_only_a_line_passes_x99() {
    assert_eq!(master(0, "OOO", "", "drop 500 drop 500").stats().level, 2);
    assert_eq!(master(98, "OOO", "", "drop 500 drop 500").stats().level, 99);
    assert_eq!(master(99, "I", "###....###", "drop").stats().level, 100);
    assert_eq!(master(997, "OOO", "", "drop 500 drop 500").stats().level, 998);
    let finished = master(998, "O", "####..#### ####..####", "drop");
    assert_eq!((finished.stats().level, finished.ending()), (999, Some(Ending::Goal)));
}

#[test]
fn the_score_is_the_plain_row_unmultiplied() {
    for (count, points) in [(1, 100), (2, 300), (3, 500), (4, 800)] {
        assert_eq!(master(40, "I", &"#####.#### ".repeat(count), "cw drop").score_so_far(), points);
    }
}

#[test]
fn gravity_follows_the_table_in_the_manual() {
    let table = include_str!("../../../docs/rules.md").lines().find(|line| line.trim().starts_with("0:4 ")).unwrap();
    let steps = table.split_whitespace().map(|step| step.split_once(':').unwrap());
    for (level, pull) in steps.map(|(level, pull)| (level.parse().unwrap(), pull.parse::<u32>().unwrap())) {
        let ms = (10 * 256_000_u32).div_ceil(pull * 60);
        let rows_fallen = |ms: u32| 19 - master(level, "I", "", &ms.to_string()).at().1;
        if level == 500 {
            assert_eq!(rows_fallen(0), 19);
        } else {
            assert_eq!([rows_fallen(ms - 1), rows_fallen(ms)], [9, 10], "level {level}");
        }
    }
}
