//! Every entry of the modern score and garbage tables, each through play.

use super::*;

const WAITING_ROWS: u32 = 100;

/// Points and attack for the lock of one piece that starts on the ground, so that no drop scores.
fn lock(level: u32, shape: &str, piece: &str, rows: &str, turn: &str) -> (u64, u32) {
    let game = play(&format!(
        "mode = 'marathon'\nqueue = '{shape}'\npiece = {{ {piece} }}\ngarbage = [50, 50]\ninputs = '{turn} drop'\n{}rules = {{ level = {level} }}",
        field(rows)
    ));
    (game.score_so_far(), WAITING_ROWS - game.waiting_garbage())
}

#[test]
fn plain_clears() {
    for (count, points, attack) in [(0, 0, 0), (1, 100, 0), (2, 300, 1), (3, 500, 2), (4, 800, 4)] {
        let rows = format!("......#... {}{}", ".#######.# ".repeat(4 - count), ".######### ".repeat(count));
        assert_eq!(lock(1, "I", "state = 'R', x = 0, y = 0", &rows, ""), (points, attack));
        assert_eq!(lock(7, "I", "state = 'R', x = 0, y = 0", &rows, ""), (points * 7, attack));
    }
}

#[test]
fn t_spins() {
    let in_a_slot = |rows| lock(1, "T", "state = 'R', x = 4, y = 0", rows, "cw");
    assert_eq!(in_a_slot("...#...... .##...#### .###.#####"), (400, 0));
    assert_eq!(in_a_slot("...#...... .##...#### ####.#####"), (800, 2));
    assert_eq!(in_a_slot("...#...... ###...#### ####.#####"), (1200, 4));
    let triple = "##........ #......... #.######## #..####### #.########";
    assert_eq!(lock(1, "T", "state = '0', x = 1, y = 3", triple, "cw"), (1600, 6));
}

#[test]
fn mini_t_spins() {
    let at_the_wall = |rows| lock(1, "T", "state = '0', x = 0, y = 1", rows, "cw");
    assert_eq!(at_the_wall(".########."), (100, 0));
    assert_eq!(at_the_wall(".#########"), (200, 0));
    let double = ".#........ .......... #......... #..####### #.########";
    assert_eq!(lock(1, "T", "state = '2', x = 0, y = 2", double, "ccw"), (400, 1));
}

#[test]
fn a_deep_hole_does_not_make_a_t_spin_mini() {
    assert_eq!(lock(1, "T", "state = 'R', x = 4, y = 1", "...#...... ###...#### ####.####. ####.#####", "cw").0, 800);
}

#[test]
fn the_last_kick_makes_a_mini_full() {
    let rows = "##........ #......... #.######## #..####### #..#######";
    assert_eq!(lock(1, "T", "state = '0', x = 1, y = 3", rows, "cw").0, 1200);
}

#[test]
fn a_t_that_moved_after_its_turn_did_not_spin() {
    assert_eq!(lock(1, "T", "state = 'R', x = 0, y = 0", ".#########", "").0, 100);
    assert_eq!(lock(1, "T", "state = '0', x = 0, y = 2", ".#########", "cw left").0, 100 + 2);
}

#[test]
fn perfect_clears() {
    assert_eq!(lock(1, "I", "x = 0, y = 0", "....######", ""), (100 + 800, 10));
    assert_eq!(lock(1, "O", "x = 0, y = 0", &"..######## ".repeat(2), ""), (300 + 1200, 10));
    assert_eq!(lock(1, "J", "state = 'R', x = 0, y = 0", "..######## .######### .#########", ""), (500 + 1800, 10));
    assert_eq!(lock(2, "I", "state = 'R', x = 0, y = 0", &".######### ".repeat(4), ""), (2 * (800 + 2000), 10));
}

/// What each lock earned, when pieces are dropped on `rows` in turn.
fn awards(queue: &str, rows: &str, rules: &str, inputs: &str) -> Vec<(u32, u32)> {
    let mut play = play_file(&file(&format!(
        "mode = 'marathon'\nqueue = '{queue}'\ninputs = '{inputs}'\n{}rules = {{ {rules} }}",
        field(rows)
    )));
    let scored =
        |(_, event)| if let Event::Scored(award) = event { Some((award.points, award.attack())) } else { None };
    play.drain_events().filter_map(scored).collect()
}

#[test]
fn back_to_back_survives_a_lock_that_clears_nothing_but_not_a_plain_clear() {
    let well = "#####.#### ".repeat(8);
    let quad = "cw drop 200";
    let aside = "+left 300 -left drop";
    assert_eq!(awards("IOI", &well, "", &format!("{quad} {aside} {quad}")), [(800, 4), (1200, 5)]);
    // Four wide: a lying I clears one row on top of the well, and leaves the well as it was.
    let broken = awards("III", &"##.# ".repeat(9), "width = 4", &format!("{quad} drop 200 {quad}"));
    assert_eq!(broken, [(800, 4), (100 + 50, 0), (800 + 100, 4 + 1)]);
}

#[test]
fn a_back_to_back_perfect_clear_of_four_adds_3200() {
    assert_eq!(awards("II", &"#####.#### ".repeat(8), "", "cw drop 200 cw drop"), [(800, 4), (1200 + 50 + 3200, 10)]);
}

#[test]
fn a_combo_adds_50_a_step_and_its_own_garbage() {
    let earned = awards(&"I".repeat(13), "#...", "width = 4", &"drop 200 ".repeat(13));
    let level = |lines_before: u32| 1 + lines_before / 10;
    assert_eq!(
        earned.iter().map(|award| award.0).collect::<Vec<_>>(),
        (0..13).map(|n| (100 + 50 * n) * level(n)).collect::<Vec<_>>()
    );
    assert_eq!(earned.iter().map(|award| award.1).collect::<Vec<_>>(), [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5]);
}

#[test]
fn drops_score_1_and_2_a_row_at_any_level() {
    assert_eq!(
        after("mode = 'marathon'\nqueue = 'O'\nrules = { level = 5 }", "soft soft soft drop").score_so_far(),
        3 + 2 * 16
    );
}

#[test]
fn a_t_spin_clear_continues_back_to_back() {
    let rows = format!("{} .#########", "#####.#### ".repeat(4));
    let earned = awards("IT", &rows, "", "cw drop 200 left left left sonic cw drop");
    assert_eq!(earned, [(800, 4), (300 + 50, 1)]);
}
