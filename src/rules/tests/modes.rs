use super::*;

#[test]
fn modern_pieces_spawn_above_the_field_and_drop_a_row() {
    let at = |queue| after(&format!("mode = 'marathon'\nqueue = '{queue}'"), "").at();
    assert_eq!(["I", "O", "T"].map(at), [(3, 19), (4, 19), (3, 19)]);
    assert_eq!(after("mode = 'marathon'", "").previews().count(), 5);
}

#[test]
fn modern_gravity_follows_its_formula_and_is_instant_from_19() {
    let fallen = |level: i32, ms: u32| {
        19 - after(&format!("mode = 'marathon'\nqueue = 'I'\nrules = {{ level = {level} }}"), &ms.to_string()).at().1
    };
    for level in 1..=18 {
        let ten_rows_ms = ((0.8 - 0.007 * f64::from(level - 1)).powi(level - 1) * 10_000.0).ceil() as u32;
        assert_eq!([fallen(level, ten_rows_ms - 1), fallen(level, ten_rows_ms)], [9, 10], "level {level}");
    }
    assert_eq!(fallen(19, 0), 19);
}

/// Clears a line with every piece, on a field four wide.
fn lines(mode: &str, count: usize) -> Game {
    after(
        &format!("mode = '{mode}'\nqueue = '{}'\nrules = {{ width = 4 }}", "I".repeat(count + 1)),
        &"drop 200 ".repeat(count),
    )
}

#[test]
fn marathon_gains_a_level_every_ten_lines_and_ends_at_150() {
    assert_eq!([9, 10, 149].map(|count| lines("marathon", count).stats().level), [1, 2, 15]);
    assert_eq!([149, 150].map(|count| lines("marathon", count).ending()), [None, Some(Ending::Goal)]);
}

#[test]
fn sprint_stays_at_level_1_has_no_clear_delay_and_stops_its_clock_at_40() {
    let done = lines("sprint", 40);
    assert_eq!((done.ending(), done.stats().level, done.stats().time_ms), (Some(Ending::Goal), 1, 39 * 200));
    assert!(play("mode = 'sprint'\nqueue = 'I'\nfield = '###....###'\ninputs = 'drop'").piece().is_some());
}

#[test]
fn ultra_ends_after_two_minutes() {
    let ultra = |ms| after("mode = 'ultra'\nrules = { gravity = 'none' }", ms);
    assert_eq!(ultra("119999").ending(), None);
    assert_eq!((ultra("130000").ending(), ultra("130000").stats().time_ms), (Some(Ending::Goal), 120_000));
}

#[test]
fn dig_starts_on_ten_rows_whose_holes_never_line_up() {
    for seed in 0..50 {
        let rows = play(&format!("mode = 'dig'\nseed = {seed}")).rows();
        assert_eq!(rows.len(), 10);
        assert!(rows.iter().all(|row| row.matches('.').count() == 1));
        assert!(rows.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn dig_ends_when_the_last_garbage_row_goes() {
    let setup = format!("mode = 'dig'\nqueue = 'II'\n{}", field("#####.#### ####.#####"));
    assert_eq!((after(&setup, "cw drop").rows_to_dig(), after(&setup, "cw drop").ending()), (1, None));
    assert_eq!(after(&setup, "cw drop 200 ccw drop").ending(), Some(Ending::Goal));
}

#[test]
fn zen_has_no_gravity_but_soft_drops() {
    assert_eq!(after("mode = 'zen'\nqueue = 'O'", "60000").at(), (4, 19));
    assert_eq!(after("mode = 'zen'\nqueue = 'O'", "+soft 100").at(), (4, 16));
}

#[test]
fn zen_empties_a_full_field_and_goes_on() {
    let game = after("mode = 'zen'\nqueue = 'OOOOOOOOOOOO'", &"drop ".repeat(11));
    assert_eq!((game.ending(), game.rows().len(), game.at()), (None, 0, (4, 19)));
}

#[test]
fn undo_takes_back_a_piece_with_its_clear_score_and_hold() {
    let setup = "mode = 'zen'\nqueue = 'OTIL'\nfield = '.......###'";
    let visible = |game: Game| {
        (game.rows(), game.score_so_far(), game.held_shape(), game.piece(), game.previews().collect::<Vec<_>>())
    };
    let first = "hold left left left drop";
    assert_eq!(visible(after(setup, &format!("{first} drop 50 undo"))), visible(after(setup, first)));
    assert_eq!(visible(after(setup, &format!("{first} drop 300 left undo"))), visible(after(setup, first)));
    assert_eq!(visible(after(setup, &format!("{first} drop 300 undo undo undo"))), visible(after(setup, "")));
    assert_eq!(after("mode = 'marathon'", "drop undo").stats().pieces, 1);
}

#[test]
fn a_piece_that_spawns_in_the_stack_is_a_block_out() {
    assert_eq!(
        play(&format!("mode = 'marathon'\n{}", field(&"....#..... ".repeat(21)))).ending(),
        Some(Ending::BlockOut)
    );
}

#[test]
fn a_piece_wholly_above_the_field_is_a_lock_out_unless_it_clears() {
    let dropped = |rows: &str| after(&format!("mode = 'marathon'\nqueue = 'I'\n{}", field(rows)), "drop").ending();
    let tower = "...#...... ".repeat(20);
    assert_eq!(dropped(&tower), Some(Ending::LockOut));
    assert_eq!(dropped(&format!("###....### {tower}")), None);
    assert_eq!(dropped(&"...#...... ".repeat(19)), None);
}

#[test]
fn garbage_waits_500_ms_and_rises_on_a_lock_with_one_hole_an_attack() {
    let setup = "mode = 'marathon'\nqueue = 'II'\ngarbage = [3]";
    assert_eq!(after(setup, "499 drop").rows(), ["...IIII..."]);
    let rows = after(setup, "500 drop").rows();
    assert_eq!((rows.len(), rows[1].matches('#').count()), (4, 9));
    assert!(rows[1] == rows[2] && rows[2] == rows[3]);
}

#[test]
fn garbage_that_pushes_a_cube_past_the_stored_rows_is_a_push_out() {
    let buried = |rows: u8| after(&format!("mode = 'marathon'\nqueue = 'I'\ngarbage = [{rows}]"), "500 drop").ending();
    assert_eq!([buried(39), buried(40)], [Some(Ending::BlockOut), Some(Ending::PushOut)]);
}

#[test]
fn custom_takes_any_size_and_the_extra_pieces() {
    let cells = |queue, size| {
        after(&format!("mode = 'custom'\nqueue = '{queue}'\nrules = {{ pieces = 'extra', {size} }}"), "drop").rows()
    };
    assert_eq!(cells("V", "width = 4, height = 8"), [".V..", ".VV."]);
    assert_eq!(cells("B", "width = 4"), ["BBB."]);
    assert_eq!(cells("U", "width = 5"), [".U.U.", ".UUU."]);
    assert_eq!(cells("X", "width = 20, height = 30")[1], "........XXX.........");
}

#[test]
fn random_orientation_reaches_all_four_states_but_not_a_piece_out_of_hold() {
    let spawned = |seed, inputs| {
        after(&format!("mode = 'custom'\nseed = {seed}\nhold = 'T'\nrules = {{ random_orientation = true }}"), inputs)
            .active()
            .1
    };
    assert_eq!((0..40).map(|seed| spawned(seed, "")).collect::<std::collections::BTreeSet<_>>().len(), 4);
    assert!((0..40).all(|seed| spawned(seed, "hold") == Facing::Spawn));
}

#[test]
fn gravity_and_the_goal_can_be_overridden() {
    assert_eq!(after("mode = 'custom'\nqueue = 'O'\nrules = { gravity = 0.5 }", "4000").at(), (4, 17));
    assert_eq!(after("mode = 'custom'\nrules = { goal = '3 seconds' }", "5000").stats().time_ms, 3000);
}

#[test]
fn gravity_is_read_in_any_form_of_number() {
    let rows = |number: &str| {
        SetupFile::parse(&format!("mode = 'zen'\nrules = {{ gravity = {number} }}"))
            .ok()
            .map(|file| file.setup.rules.gravity.speed(1))
    };
    let expected = [2000, 1250, 500, 1_000_000, 25, 333].map(|millirows| Some(Speed::millirows_a_second(millirows)));
    assert_eq!(["2", "+1.25", "0.5", "1_0e2", "2.5E-2", "0.33333"].map(rows), expected);
    assert_eq!(["-1.0", "nan", "inf", "1e99", "10001"].map(rows), [None; 5]);
}
