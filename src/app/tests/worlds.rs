//! The world and the celebrations, as a player meets them.

use macroquad::math::Rect;

use super::*;
use crate::base::named::Named;
use crate::render::{EffectLevel, Glass};
use crate::rules::Mode;
use crate::settings::{Motion, WorldChoice};
use crate::ui::UiShape;
use crate::worlds::WorldId;

/// Each O clears two rows and empties the field, with no delay: nothing in play is wilder.
fn perfect_clears() -> Player {
    let queue = "O".repeat(200);
    let mut player =
        Player::with_setup(&format!("mode = 'sprint'\nqueue = '{queue}'\nrules = {{ width = 4, goal = 'none' }}"));
    player.wait(3100);
    player
}

const PAIR: &str = "Left Space Right Space";

impl Player {
    fn world(&self) -> WorldId {
        self.app.services.world.mood().world
    }

    fn glass(&self, kind: Glass) -> impl Iterator<Item = f32> {
        let all = self.app.canvas.scene.layers().iter().flat_map(|layer| &layer.glass);
        all.filter(move |block| block.pattern == f32::from(kind as u8)).map(|block| block.strength)
    }
}

#[test]
fn rows_flash_at_most_three_times_a_second_however_fast_they_go() {
    let mut player = perfect_clears();
    let (mut flashes, mut before) = (0, 0.0);
    for frame in 0..250 {
        player.keys(if frame % 5 == 0 { PAIR } else { "" }).frame(20, []);
        let light: f32 = player.glass(Glass::Light).sum();
        flashes += u32::from(light > before);
        before = light;
    }
    assert!(player.game().contains("lines=100"), "{}", player.game());
    assert!((5..=15).contains(&flashes), "{flashes} in five seconds");
}

#[test]
fn no_level_of_effects_changes_the_game_and_only_full_flashes() {
    let mut hashes = Vec::new();
    for (effects, motion, flashes) in [
        (EffectLevel::Full, Motion::Full, true),
        (EffectLevel::Calm, Motion::Full, false),
        (EffectLevel::Off, Motion::Full, false),
        (EffectLevel::Full, Motion::Reduced, false),
    ] {
        let mut player = perfect_clears();
        (player.settings().effects, player.settings().motion) = (effects, motion);
        player.wait(20).keys(PAIR).wait(60);
        assert_eq!(player.glass(Glass::Light).next().is_some(), flashes, "{effects:?} {motion:?}");
        assert!(player.sees("Perfect clear!"));
        hashes.push(player.keys(PAIR).wait(2000).hash());
    }
    assert!(hashes.iter().all(|hash| *hash == hashes[0]));
}

#[test]
fn no_words_cover_the_falling_piece() {
    let mut player = perfect_clears();
    player.frame.pixels = vec2(390.0, 844.0);
    player.keys(PAIR).keys("+Down");
    for _ in 0..60 {
        let canvas = &player.frame(20, []).app.canvas;
        let piece: Rect = canvas.scene.piece_rects[0];
        for shape in &canvas.ui.shapes {
            assert!(!matches!(shape, UiShape::Label { rect, .. } if rect.overlaps(&piece)), "{shape:?}");
        }
    }
}

#[test]
fn a_launch_s_world_holds_until_the_player_chooses_another() {
    let forge = WorldId::find("forge");
    let launch = Launch { world: forge, mode: Some(Mode::Classic), ..Launch::default() };
    let mut player = Player::open(tempfile::tempdir().unwrap(), launch);
    assert_eq!((Some(player.world()), player.settings().world), (forge, WorldChoice::Travel));
    player.keys("P").tap("Settings").tap("Display").tap("World").wait(20);
    assert_eq!(player.world(), WorldId::at(0));
    assert_eq!(player.relaunched().settings().world, WorldChoice::Pinned(WorldId::at(0)));
}

#[test]
fn the_plain_backdrop_has_no_scenery() {
    let mut player = Player::new();
    assert!(!player.app.canvas.scene.backdrop.scenery.quads().is_empty());
    player.settings().world = WorldChoice::Plain;
    assert!(player.wait(1000).app.canvas.scene.backdrop.scenery.quads().is_empty());
}

#[test]
fn every_mode_starts_in_the_world_that_names_it() {
    for world in WorldId::all() {
        let names = world.read(|file| file.require("starts")?.list(|name| name.string().map(String::from)));
        // Versus begins against a bot, which has a world of its own.
        let mode_of = |name: &String| match name.as_str() {
            "bot-1" => Some(Mode::Versus),
            "versus" => None,
            name => Mode::from_name(name),
        };
        for mode in names.iter().filter_map(mode_of) {
            let launch = Launch { mode: Some(mode), ..Launch::default() };
            assert_eq!(Player::with_storage(MemoryStorage::new(), launch, START_MS).world(), world, "{mode:?}");
        }
    }
}

#[test]
fn danger_comes_near_the_top_and_goes_with_the_escape() {
    let field = "####..####\n".repeat(17);
    let mut player = Player::with_setup(&format!("mode = 'zen'\nqueue = 'OO'\nfield = '''\n{field}'''"));
    let danger =
        |player: &mut Player| (player.app.services.world.mood().danger, player.app.canvas.scene.backdrop.danger);
    assert!(matches!(danger(player.wait(2000)), (0.9.., 0.9..)));
    assert!(matches!(danger(player.keys("Space").wait(2000)), (..0.1, ..0.1)));
}

#[test]
fn passing_the_best_is_announced_and_the_result_says_by_how_much_and_what_to_try() {
    let mut player = Player::new();
    player.starts_marathon().clears_a_row().drops(1).tap("End game");
    let first = player.scores("marathon")[0];
    player.tap("Play again").clears_a_row().drops(3).keys("Enter");
    assert!(player.sees("New best!"));
    player.keys("P").tap("End game");
    assert!(player.sees(&format!("+{}", player.scores("marathon")[0] - first)));
    assert!(player.tap("Try Sprint").sees("To go"));
}

#[test]
fn the_next_world_is_named_as_the_game_travels_to_it() {
    let field = "####..####\n".repeat(10);
    let mut player = Player::with_setup(&format!(
        "mode = 'zen'\nqueue = 'OOOOO'\nrules = {{ level = 4 }}\nfield = '''\n#.........\n{field}'''"
    ));
    let first = player.world();
    for _ in 0..5 {
        player.keys("Space").wait(400);
    }
    let next = WorldId::at(first.index() + 1);
    assert!(player.world() == next && player.sees(&next.title("en")), "{}", player.app.readout());
}
