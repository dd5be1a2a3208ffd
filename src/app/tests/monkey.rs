//! Seeded nonsense, on every screen: nothing may panic, and the title is never out of reach.

use super::*;
use crate::drills::Drill;
use crate::rules::{Rng, Setup, Stream};
use crate::screens::GameSource;

#[test]
fn random_keys_touches_resizes_and_focus_changes_lead_to_no_panic_or_dead_end() {
    let names = [
        "Enter", "Enter", "Down", "Down", "Up", "Left", "Right", "Space", "Tab", "Escape", "C", "R", "U", "P", "Pad:A",
        "Pad:B", "PageDown",
    ];
    let routes = [
        Route::Editor(None),
        Route::Editor(Some(Box::new(Setup::new(Mode::Pit, 0)))),
        Route::Drills,
        Route::Drill(Drill::Turns),
        Route::Play(GameSource::Practice),
        Route::Play(GameSource::Mode(Mode::PitVersus)),
        Route::Daily,
        Route::Opened(crate::formats::open(&rivals::ghost_link()).unwrap()),
    ];
    let players = (0..12).map(|_| Player::new()).chain(routes.into_iter().map(Player::at));
    for (mut player, seed) in players.zip(0..) {
        let rng = Rng::new(seed, Stream::Tests, 0);
        for _ in 0..2500 {
            let at = player.frame.pixels * vec2(rng.below(100) as f32, rng.below(100) as f32) / 100.0;
            let phase = rng.pick(&[Phase::Down, Phase::Moved, Phase::Moved, Phase::Up, Phase::Cancelled]);
            let events = match rng.below(40) {
                0 => {
                    player.frame.pixels = vec2(
                        rng.pick(&[0.0, 1.0, 90.0, 320.0, 900.0, 4000.0]),
                        rng.pick(&[0.0, 1.0, 320.0, 700.0, 2000.0]),
                    );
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
            };
            player.frame(rng.pick(&[0, 16, 16, 250]), events).app.take_quit();
        }
        assert!(
            (0..12).any(|_| player.wait(1300).keys("Back").app.take_quit()),
            "seed {seed}:\n{}",
            player.app.readout()
        );
    }
}
