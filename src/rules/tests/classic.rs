use super::*;

fn classic(queue: &str, rows: &str, inputs: &str) -> Game {
    after(&format!("mode = 'classic'\nqueue = '{queue}'\n{}", field(rows)), inputs)
}

#[test]
fn pieces_spawn_centred_with_their_top_in_the_top_row() {
    assert_eq!(classic("I", "", "").cells(), [(3, 13), (4, 13), (5, 13), (6, 13)]);
    assert_eq!(classic("O", "", "").cells(), [(4, 12), (4, 13), (5, 12), (5, 13)]);
    assert_eq!(classic("T", "", "").cells(), [(3, 12), (4, 12), (4, 13), (5, 12)]);
}

#[test]
fn there_is_one_preview_and_no_hold_or_half_turn() {
    let game = classic("TIO", "", "hold flip");
    assert_eq!(game.active(), (Shape::T, Facing::Spawn));
    assert_eq!(game.previews().collect::<Vec<_>>(), [Shape::I]);
}

#[test]
fn a_piece_falls_two_rows_a_second_and_smoothly() {
    assert_eq!(classic("O", "", "499").at(), (4, 12));
    assert_eq!(classic("O", "", "500").at(), (4, 11));
    assert_eq!(classic("O", "", "3000").at(), (4, 6));
    assert_eq!(classic("O", "", "625").fall_permille(), 250);
}

#[test]
fn soft_drop_takes_a_row_at_once_and_is_then_ten_times_as_fast() {
    assert_eq!(classic("O", "", "soft").at(), (4, 11));
    assert_eq!(classic("O", "", "+soft 249").at(), (4, 7));
    assert_eq!(classic("O", "", "+soft 250").at(), (4, 6));
}

#[test]
fn every_five_rows_add_half_a_row_a_second() {
    let game =
        classic("IIO", &"#########. ".repeat(5), "cw +right 400 -right drop 800 cw +right 400 -right drop 200 400");
    assert_eq!((game.stats().lines, game.stats().level), (5, 2));
    assert_eq!((game.at(), game.fall_permille()), ((4, 11), 0));
}

#[test]
fn a_turn_into_a_wall_is_refused() {
    assert_eq!(classic("I", "", "cw left left left left left ccw").active(), (Shape::I, Facing::Right));
    assert_eq!(classic("T", "", "sonic cw").active(), (Shape::T, Facing::Spawn));
}

#[test]
fn a_grounded_piece_locks_after_300_ms_however_it_moves() {
    assert_eq!(classic("O", "", "sonic 100 left 100 right 99").stats().pieces, 0);
    assert_eq!(classic("O", "", "sonic 100 left 100 right 100").stats().pieces, 1);
}

#[test]
fn falling_restarts_the_lock_delay() {
    let off_a_ledge = |wait: u32| classic("O", "....#.....", &format!("sonic 290 right 500 {wait}")).stats().pieces;
    assert_eq!((off_a_ledge(299), off_a_ledge(300)), (0, 1));
}

#[test]
fn one_to_four_rows_score_10_30_60_100_and_take_200_ms_each() {
    for (count, points) in [(1, 10), (2, 30), (3, 60), (4, 100)] {
        let waited = |ms: usize| classic("I", &"#####.#### ".repeat(count), &format!("cw +soft 60 -soft drop {ms}"));
        assert_eq!(waited(0).score_so_far(), points);
        assert_eq!(waited(0).rows(), vec![".....I...."; 4 - count]);
        assert_eq!(waited(200 * count - 1).piece(), None);
        assert!(waited(200 * count).piece().is_some());
    }
}

#[test]
fn rows_that_are_apart_clear_together() {
    let game = classic("I", "#####.#### ##.##.#### #####.#### S.###.####", "cw drop");
    assert_eq!(game.rows(), ["##.##I####", "S.###I####"]);
}

#[test]
fn a_blocked_spawn_ends_the_game_and_stops_the_clock() {
    let game = classic("OOOOOOOO", "", "drop drop drop 20 drop drop drop drop 1000");
    assert_eq!((game.ending(), game.stats().time_ms), (Some(Ending::BlockOut), 20));
}

#[test]
fn a_cube_left_above_the_trough_ends_the_game_unless_a_clear_lowers_it() {
    let tower = "#......... ".repeat(10);
    let inputs = "cw left left left left left drop";
    assert_eq!(classic("I", &format!("#......... {tower}"), inputs).ending(), Some(Ending::LockOut));
    let cleared = play(&format!(
        "mode = 'classic'\nqueue = 'I'\npiece = {{ state = 'R', x = 0, y = 11 }}\ninputs = 'drop'\n{}",
        field(&format!(".######### #......... {tower}"))
    ));
    assert_eq!((cleared.ending(), cleared.field().stack_height()), (None, 14));
}

#[test]
fn presses_inside_one_millisecond_all_act_in_order() {
    assert_eq!(classic("T", "", "left left cw drop").rows(), ["..T.......", "..TT......", "..T......."]);
}
