use super::*;

/// On each wall, a dropped O clears one row and leaves a gap for the next.
const ONE_ROW_EACH: &str = "mode = 'triad'\nqueue = 'OOOO'\nfield = '###..###'\n";

fn triad(setup: &str, inputs: &str) -> Match {
    play_file(&file(&format!("inputs = '{inputs}'\n{setup}")))
}

fn heights(play: &Match) -> Vec<Option<i8>> {
    play.games().iter().map(|game| game.piece().map(|piece| piece.low().y)).collect()
}

#[test]
fn all_three_fall_at_once_staggered_and_from_their_own_bags() {
    let setup = "mode = 'triad'\nqueue = 'O'";
    assert_eq!(heights(&triad(setup, "")), [None, Some(10), None]);
    assert_eq!(heights(&triad(setup, "3000")), [Some(10), Some(9), Some(10)]);
    assert_eq!(heights(&triad(setup, "4100")), [Some(9), Some(8), Some(10)]);
    let dealt = |wall: usize| -> Vec<_> {
        (0..8).map(|seed| triad(&format!("mode = 'triad'\nseed = {seed}"), "3000").games()[wall].active()).collect()
    };
    assert!(dealt(0) != dealt(1) && dealt(1) != dealt(2) && dealt(0) != dealt(2));
}

#[test]
fn input_goes_to_the_focused_wall_and_a_key_is_let_go_when_the_focus_leaves() {
    let play = triad("mode = 'triad'\nqueue = 'O'", "3000 +left wall-right right 500 wall-left left left");
    assert_eq!(play.games().iter().map(|game| game.at().0).collect::<Vec<_>>(), [1, 2, 4]);
}

#[test]
fn after_a_drop_the_focus_passes_to_the_most_urgent_wall_unless_that_is_off() {
    let focus = |rules: &str, inputs| triad(&format!("mode = 'triad'\nqueue = 'OO'\n{rules}"), inputs).focus()[0];
    assert_eq!([focus("", "drop"), focus("", "9000 drop"), focus("", "9000 drop drop")], [1, 0, 2]);
    assert_eq!(focus("rules = { pass_focus = false }", "9000 drop"), 1);
}

#[test]
fn clears_on_different_walls_within_six_seconds_multiply() {
    let setup = format!("{ONE_ROW_EACH}rules = {{ gravity = 'none' }}");
    let points = |inputs: &str| triad(&setup, &format!("3000 drop {inputs}")).stats().score - 120;
    assert_eq!(points("wall-left drop"), 220);
    assert_eq!(points("6000 wall-left drop wall-right drop"), 220 + 320);
    assert_eq!(points("6001 wall-left drop wall-right drop"), 120 + 220);
}

#[test]
fn the_walls_share_one_level() {
    let setup = format!("mode = 'triad'\nqueue = 'I'\n{}", field(&"####.### ".repeat(4)));
    let play = triad(&setup, "3000 cw drop wall-left cw drop");
    assert_eq!(play.stats().lines, 8);
    assert!(play.games().iter().all(|game| game.stats().level == 2));
}

#[test]
fn any_top_out_ends_all_three() {
    let play = triad(
        "mode = 'triad'\nrules = { pass_focus = false }",
        &format!("3000 wall-right {} 9000", "drop ".repeat(12)),
    );
    assert!(play.games().iter().all(|game| game.ending().is_some() && game.stats().time_ms == 3000));
}

#[test]
fn three_people_keep_a_wall_each_and_two_share_the_floor() {
    let setup = |players| format!("mode = 'triad'\nqueue = 'OO'\nrules = {{ players = {players} }}");
    let play = triad(&setup(3), "3000 left p2:drop p3:+right p3:-right wall-floor");
    assert_eq!((play.focus(), play.games().iter().map(|game| game.at().0).collect()), (&[0, 1, 2][..], vec![2, 3, 4]));
    assert_eq!(triad(&setup(2), "wall-floor p2:wall-floor p2:wall-left").focus(), [1, 2]);
}
