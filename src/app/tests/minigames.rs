//! The small games, played through their screens.

use super::*;
use crate::i18n::icon;
use crate::minigames::jigsaw::{Jigsaw, PIECE_SIDE};
use crate::minigames::pairs::Pairs;

fn playing(game: &str) -> Player {
    let mut player = Player::new();
    player.tap("More games").tap(game);
    player
}

impl Player {
    /// Where a point of a board this size is in the window, which is exact without perspective.
    fn on_board(&mut self, at: Vec2, size: Vec2) -> Vec2 {
        self.settings().camera_depth = 0;
        let readout = self.wait(0).app.readout();
        let corners: Vec<f32> =
            readout.split_once("board: ").unwrap().1.split_whitespace().map(|number| number.parse().unwrap()).collect();
        let low = vec2(corners[0], corners[1]);
        let high = vec2(corners[2], corners[3]);
        low + (high - low) * at / size
    }

    fn tap_cell(&mut self, x: f32, y: f32, size: Vec2) -> &mut Player {
        let at = self.on_board(vec2(x, y) + 0.5, size);
        self.tap_at(at)
    }
}

#[test]
fn sokoban_is_played_by_key_swipe_and_tap_and_resumed_and_its_best_is_kept() {
    let mut player = playing("Sokoban");
    let size = Vec2::splat(9.0);
    assert!(player.keys("Left Right Pad:Right").sees("Moves 3 Pushes 2"));
    assert!(player.keys("Right Right").wait(20).sees("stuck for good") && !player.keys("U").wait(20).sees("stuck"));
    let mut player = player.relaunched();
    assert!(player.tap("More games").tap("Sokoban").sees("Moves 3 Pushes 2"));
    player.tap_cell(4.0, 5.0, size).wait(200).tap_cell(4.0, 4.0, size);
    player.drag(vec2(450.0, 300.0), vec2(0.0, -70.0));
    assert!(player.wait(1100).sees("Solved! Moves / pushes 7 / 3"));
    assert!(player.tap("Levels").sees("7 / 3") && player.tap("2").sees("Moves 0"));
}

#[test]
fn hints_alone_solve_a_puzzle_and_set_no_best() {
    for (game, hints) in [("Sokoban", 3), ("Klotski", 22)] {
        let mut player = playing(game);
        player.keys("H").wait(2000);
        for _ in 1..hints {
            player.tap("Hint").wait(500);
        }
        assert!(player.wait(1000).sees("Solved!") && player.sees("sets no best"), "{}", player.app.readout());
        assert!(!player.relaunched().records().wants_a_backup());
    }
}

#[test]
fn a_level_file_opens_names_its_broken_level_and_is_resumed() {
    let mut player = Player::new();
    assert!(
        player
            .receives("#####\n#@$ #\n#####\nTitle: Bad\n\n######\n#@$ .#\n######\nTitle: Good")
            .sees("level \"Bad\", line 1: it has 1 crate and 0 goals")
    );
    player.tap("Good").keys("Right");
    assert!(
        player
            .relaunched()
            .tap("More games")
            .tap("Sokoban")
            .keys("Right")
            .wait(1100)
            .sees("Solved! Moves / pushes 2 / 2")
    );
}

#[test]
fn a_klotski_block_is_dragged_round_a_corner_or_steered_as_one_move() {
    let mut player = playing("Klotski");
    player.keys("P").tap("Levels").tap("Sword and Horse");
    let [from, to] = [vec2(1.5, 3.5), vec2(2.5, 4.5)].map(|at| player.on_board(at, vec2(4.0, 5.4)));
    assert!(player.drag(from, to - from).sees("Moves 1 Fewest 81"));
    assert!(player.keys("Right Enter Up").sees("Moves 1") && player.tap(icon::UNDO).sees("Moves 0"));
    assert!(player.keys("Left Left Enter Up Enter Down Left").sees("Moves 1"));
}

#[test]
fn a_miss_turns_back_by_itself_and_pairs_ends_with_its_turns_and_time() {
    let mut player = playing("Pairs");
    let faces = Pairs::new(12, 1).faces;
    let turn =
        |player: &mut Player, card: usize| _ = player.tap_cell((card % 4) as f32, (card / 4) as f32, vec2(4.0, 3.0));
    let miss = faces.iter().position(|&face| face != faces[0]).unwrap();
    player.keys("Enter");
    turn(&mut player, miss);
    player.wait(2000).frame(0, [InputEvent::Focus(false)]).wait(5000).keys("Enter");
    for face in 0..6 {
        for card in (0..12).filter(|&card| faces[card] == face) {
            turn(&mut player, card);
        }
    }
    assert!(player.wait(1100).sees("Solved! Turns / time 7 / 0:02"), "{}", player.app.readout());
}

#[test]
fn a_jigsaw_is_finished_by_dragging_and_a_piece_can_be_steered_home() {
    let mut player = playing("Jigsaw");
    let jigsaw = Jigsaw::new(3, 1);
    let size = Vec2::splat(jigsaw.table_side() as f32);
    assert!(player.keys("Enter").keys(&"Left Up ".repeat(6)).keys("Right Down Enter").wait(20).sees("To go 8"));
    for piece in jigsaw.loose() {
        let [from, to] = [piece.at, jigsaw.home(piece.index)]
            .map(|(x, y)| player.on_board(vec2(x as f32, y as f32) + PIECE_SIDE as f32 / 2.0, size));
        player.drag(from, to - from + 9.0);
    }
    assert!(player.wait(1100).sees("Solved!"));
}

#[test]
fn a_round_of_moles_is_scored_pauses_without_the_focus_and_is_no_best_without_points() {
    let mut player = playing("Whack-a-mole");
    assert!(player.wait(1300).keys("Q W E A S D Z X C").sees("Score -7"));
    assert!(player.frame(0, [InputEvent::Focus(false)]).wait(60_000).keys("Enter").sees("0:44"));
    assert!(player.wait(29_000).sees("Faster now") && player.wait(16_000).sees("Play again"));
    assert!(!player.sees("personal best"));
    assert!(player.relaunched().tap("More games").tap("Whack-a-mole").sees("Best –"));
}

#[test]
fn a_level_solved_with_hints_looks_solved_and_is_not_offered_again() {
    let mut player = Player::new();
    player.tap("More games").wait(600).tap("Sokoban").wait(600);
    assert!((0..200).any(|_| player.sees("Solved!") || player.tap("Hint").wait(400).sees("Solved!")));
    let mut player = player.relaunched();
    player.tap("More games").wait(600).tap("Sokoban").wait(600);
    assert!(player.keys("Escape").sees("Sokoban 2") && player.tap("Levels").sees("1 Solved with hints"));
}
