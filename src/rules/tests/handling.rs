use super::*;

fn marathon(queue: &str, handling: &str, inputs: &str) -> Game {
    after(&format!("mode = 'marathon'\nqueue = '{queue}'\nhandling = {{ {handling} }}"), inputs)
}

#[test]
fn a_held_key_repeats_after_167_ms_and_then_every_33() {
    let x = |ms: u32| marathon("O", "", &format!("+left {ms}")).at().0;
    assert_eq!([0, 166, 167, 199, 200, 232, 233].map(x), [3, 3, 2, 2, 1, 1, 0]);
}

#[test]
fn the_later_direction_wins_and_the_earlier_keeps_its_charge() {
    assert_eq!(marathon("O", "arr_ms = 0", "+right 167").at().0, 8);
    assert_eq!(marathon("O", "arr_ms = 0", "+right 167 +left 50").at().0, 7);
    assert_eq!(marathon("O", "arr_ms = 0", "+right 167 +left 50 -left").at().0, 8);
    assert_eq!(marathon("O", "arr_ms = 0", "+right 167 +left 167").at().0, 0);
}

#[test]
fn a_key_charges_through_the_countdown() {
    let mut setup = file("mode = 'sprint'\nqueue = 'O'\nhandling = { arr_ms = 0 }").setup;
    setup.countdown = true;
    let mut play = Match::new(&setup);
    play.input(Input::press(Action::Left));
    play.advance(1799);
    assert_eq!((play.game().piece(), play.game().countdown()), (None, Some(1)));
    play.advance(1);
    assert_eq!((play.game().at(), play.game().stats().time_ms), ((0, 19), 0));
    let counts: Vec<_> =
        play.drain_events().filter_map(|(_, event)| if let Event::Count(n) = event { Some(n) } else { None }).collect();
    assert_eq!(counts, [3, 2, 1, 0]);
}

#[test]
fn das_cut_rests_the_repeat_after_a_spawn_and_a_turn() {
    let x = |inputs| marathon("OI", "arr_ms = 0, das_cut_ms = 40", inputs).at().0;
    assert_eq!([x("+left 200 drop 39"), x("+left 200 drop 40")], [3, 0]);
    assert_eq!([x("+left 200 drop 40 cw 39"), x("+left 200 drop 40 cw 40")], [2, 0]);
}

#[test]
fn soft_drop_multiplies_gravity_up_to_instant() {
    assert_eq!(marathon("O", "", "+soft 500").at().1, 19 - 1 - 10);
    assert_eq!(marathon("O", "soft_drop = 6", "+soft 500").at().1, 19 - 1 - 3);
    let instant = marathon("O", "soft_drop = 'instant'", "+soft");
    assert_eq!((instant.at().1, instant.score_so_far(), instant.stats().pieces), (0, 19, 0));
    assert_eq!(marathon("O", "soft_drop = 'instant'", "soft").at().1, 18);
}

#[test]
fn a_drop_just_after_a_timed_lock_spares_the_next_piece() {
    assert_eq!(marathon("OT", "", "sonic 500 30 +drop 400").stats().pieces, 1);
    assert_eq!(marathon("OT", "", "sonic 500 30 +drop 400 -drop +drop").stats().pieces, 2);
    assert_eq!(marathon("OT", "drop_guard_ms = 0", "sonic 500 drop").stats().pieces, 2);
    assert_eq!(marathon("OT", "", "drop drop").stats().pieces, 2);
}

#[test]
fn hold_and_a_turn_in_one_millisecond_turn_the_piece_that_came_out() {
    let game = play("mode = 'marathon'\nqueue = 'S'\nhold = 'T'\ninputs = 'hold cw'");
    assert_eq!((game.active(), game.held_shape()), ((Shape::T, Facing::Right), Some(Shape::S)));
}

#[test]
fn hold_works_once_a_piece_and_returns_it_at_the_spawn() {
    assert_eq!(marathon("TIO", "", "hold hold").active().0, Shape::I);
    let game = marathon("TIO", "", "cw left soft hold drop hold");
    assert_eq!((game.active(), game.at()), ((Shape::T, Facing::Spawn), (3, 19)));
}

#[test]
fn keys_pressed_during_a_clear_act_at_the_spawn() {
    let spawned = |keys: &str, inputs: &str| {
        after(
            &format!("mode = 'marathon'\nqueue = 'ITL'\nfield = '###....###'\nhandling = {{ spawn_keys = '{keys}' }}"),
            inputs,
        )
        .active()
    };
    assert_eq!(spawned("early", "drop +cw 200"), (Shape::T, Facing::Right));
    assert_eq!(spawned("early", "drop +hold +ccw 200"), (Shape::L, Facing::Left));
    assert_eq!(spawned("early", "drop +cw 200 drop"), (Shape::L, Facing::Spawn));
    assert_eq!(spawned("always", "drop +cw 200 drop"), (Shape::L, Facing::Right));
    assert_eq!(spawned("off", "drop +hold +cw 200"), (Shape::T, Facing::Spawn));
}

#[test]
fn a_move_restarts_the_500_ms_lock_delay() {
    assert_eq!(marathon("O", "", "sonic 499 left 499 cw 499").stats().pieces, 0);
    assert_eq!(marathon("O", "", "sonic 499 left 499 cw 500").stats().pieces, 1);
}

#[test]
fn a_blocked_move_does_not() {
    assert_eq!(marathon("O", "", "left left left left sonic 499 left 1").stats().pieces, 1);
}

#[test]
fn shifting_off_a_ledge_and_back_locks_at_the_first_contact_after_15_shifts() {
    let ledge = "mode = 'marathon'\nqueue = 'O'\nfield = '#####.....'";
    let fifteen = format!("sonic {} 160 right", "160 right 160 left ".repeat(7));
    assert_eq!(after(ledge, &format!("{fifteen} 160")).stats().pieces, 0);
    assert_eq!(after(ledge, &format!("{fifteen} 160 left")).rows(), ["....OO....", "....OO....", "#####....."]);
    // A new lowest row refills the fifteen.
    assert_eq!(after(ledge, &format!("{fifteen} soft {}", "right left ".repeat(7))).stats().pieces, 0);
}

#[test]
fn moves_in_the_air_spend_no_resets() {
    let game = after(
        &format!("mode = 'zen'\nqueue = 'O'\n{}", field(&"#......... ".repeat(19))),
        &format!("{} +left 400", "left right ".repeat(10)),
    );
    assert_eq!((game.at(), game.stats().pieces), ((0, 19), 0));
}

#[test]
fn the_fall_timer_is_zeroed_on_the_ground() {
    let hanging = |ms: u32| marathon("T", "", &format!("990 {} cw ccw {ms}", "soft ".repeat(19))).cells();
    assert_eq!(hanging(999), [(2, 1), (3, 1), (3, 2), (4, 1)]);
    assert_eq!(hanging(1000), [(2, 0), (3, 0), (3, 1), (4, 0)]);
}

#[test]
fn a_turn_in_the_first_millisecond_may_stand_above_the_field() {
    let game = marathon("I", "", "cw");
    assert_eq!((game.cells(), game.ending()), (vec![(5, 17), (5, 18), (5, 19), (5, 20)], None));
}

#[test]
fn finesse_counts_presses_beyond_the_fewest() {
    let faults = |queue, inputs| marathon(queue, "", inputs).stats().faults;
    assert_eq!(faults("O", "+left 400 -left drop"), 0);
    assert_eq!(faults("O", "left left left left drop"), 3);
    assert_eq!(faults("O", "left left left drop"), 1);
    assert_eq!(faults("T", "cw cw cw drop"), 2);
    assert_eq!(faults("S", "ccw right drop"), 1);
    assert_eq!(faults("T", "flip drop"), 0);
}

#[test]
fn a_tuck_is_no_finesse_fault() {
    let game = after(
        &format!("mode = 'zen'\nqueue = 'O'\n{}", field("...#...... .......... ..........")),
        "right sonic left left drop",
    );
    assert_eq!((game.stats().faults, game.stats().keys, game.stats().pieces), (0, 5, 1));
}
