//! Seeded nonsense, on every screen: nothing may panic, and the title is never out of reach.

use super::online::Gathering;
use super::*;
use crate::drills::Drill;
use crate::journey::StageId;
use crate::online::RoomRules;
use crate::online::protocol::Wish;
use crate::online::tests::{CODE, node};
use crate::rules::{Rng, Setup, Stream};
use crate::screens::{GameSource, StageSource};

fn nonsense(rng: &Rng, player: &mut Player) -> Vec<InputEvent> {
    let names = [
        "Enter", "Enter", "Down", "Down", "Up", "Left", "Right", "Space", "Tab", "Escape", "C", "R", "U", "P", "Pad:A",
        "Pad:B", "PageDown",
    ];
    let at = player.frame.pixels * vec2(rng.below(100) as f32, rng.below(100) as f32) / 100.0;
    let phase = rng.pick(&[Phase::Down, Phase::Moved, Phase::Moved, Phase::Up, Phase::Cancelled]);
    match rng.below(40) {
        0 => {
            player.frame.pixels =
                vec2(rng.pick(&[0.0, 1.0, 90.0, 320.0, 900.0, 4000.0]), rng.pick(&[0.0, 1.0, 320.0, 700.0, 2000.0]));
            vec![]
        }
        1 => vec![InputEvent::Focus(rng.below(2) == 0)],
        2 => vec![
            InputEvent::Wheel(1.0),
            InputEvent::RightClick,
            InputEvent::Plugged { pad: 0, connected: rng.below(2) == 0 },
        ],
        3..9 => vec![finger(rng.below(2) as u64, phase, at)],
        9..15 => vec![finger(0, Phase::Down, at), finger(0, Phase::Up, at)],
        15..20 => vec![key(rng.pick(&names), rng.below(2) == 0)],
        _ => Some(rng.pick(&names)).into_iter().flat_map(|name| [key(name, true), key(name, false)]).collect(),
    }
}

#[test]
fn random_keys_touches_resizes_and_focus_changes_lead_to_no_panic_or_dead_end() {
    let stage = |index: usize| Route::Stage(StageSource::Journey(StageId::all().nth(index).unwrap()));
    let routes = [
        Route::Editor(None),
        Route::Editor(Some(Box::new(Setup::new(Mode::Pit, 0)))),
        Route::Drills,
        Route::Drill(Drill::Turns),
        Route::Play(GameSource::Practice),
        Route::Play(GameSource::Mode(Mode::PitVersus)),
        Route::Daily,
        Route::Journey,
        stage(0),
        stage(50),
        Route::Stage(StageSource::Daily(20_000)),
        Route::Play(GameSource::Mode(Mode::Unfold)),
        Route::Lesson(Mode::Triad),
        Route::Ladder,
        Route::Ghosts,
        Route::Profile,
        Route::Online,
        Route::Opened(crate::formats::open(&rivals::ghost_link()).unwrap()),
    ];
    let players = (0..12).map(|_| Player::new()).chain(routes.into_iter().map(Player::at));
    for (mut player, seed) in players.zip(0..) {
        let rng = Rng::new(seed, Stream::Tests, 0);
        for _ in 0..2500 {
            let events = nonsense(&rng, &mut player);
            player.frame(rng.pick(&[0, 16, 16, 250]), events).app.take_quit();
        }
        assert!(
            (0..12).any(|_| player.wait(1300).keys("Back").app.take_quit()),
            "seed {seed}:\n{}",
            player.app.readout()
        );
    }
}

#[test]
fn the_same_in_a_room_with_a_guest_and_bots() {
    let mut rounds_seen = 0;
    for seed in 0..4 {
        let (mut gathering, rng) = (Gathering::of(Player::new()), Rng::new(seed, Stream::Tests, 1));
        gathering.add(Wish::Create(RoomRules { bot_level: 1, ..RoomRules::usual(seed % 2 == 1, 4) }));
        for turn in 0..1200 {
            // It soon finds the way out.
            if turn % 200 == 0 {
                gathering.player.app.interrupt(Route::Room(node(0), Wish::Join(CODE)));
                gathering.wait(100).keys("Enter");
                gathering.others_get_ready();
                rounds_seen += usize::from(gathering.wait(100).app.readout().contains("game:"));
            }
            let events = nonsense(&rng, &mut gathering.player);
            gathering.wait(FRAME_MS).frame(0, events).app.take_quit();
        }
        let player = &mut gathering.player;
        player.frame.pixels = vec2(900.0, 700.0);
        let is_out = (0..60).any(|_| {
            let is_asked = player.wait(1300).sees("Leave the room");
            if is_asked { player.tap("Leave the room") } else { player.keys("Back") }.app.take_quit()
        });
        assert!(is_out, "seed {seed}:\n{}", player.app.readout());
    }
    assert!(rounds_seen > 0);
}
