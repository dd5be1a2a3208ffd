//! Earning medals through the screens, and wearing what they unlock.

use macroquad::math::Rect;

use super::*;
use crate::base::named::Named;
use crate::medals::Medal;
use crate::minigames::mole::{ROUND_MS, Round};
use crate::render::{Skin, Tier};
use crate::rules::{Mode, Stats};
use crate::save::{Leaderboard, Pace, Record};
use crate::screens::Route;
use crate::settings::TouchScheme;
use crate::ui::UiShape;

impl Player {
    fn medals(&self) -> Vec<&str> {
        self.records().progress.medals.keys().map(String::as_str).collect()
    }

    fn has_medals(&mut self, count: usize) -> &mut Player {
        for medal in &Medal::ALL[..count] {
            self.app.services.profile.save_medal(medal.name(), START_MS / 1000);
        }
        self
    }

    pub(super) fn opens_the_profile(&mut self) -> &mut Player {
        self.app.interrupt(Route::Profile);
        self.wait(20)
    }

    /// In a field four wide. The bot has found the keys, and a person presses them.
    fn makes_a_combo(&mut self) -> &mut Player {
        for key in keys_of_a_combo() {
            self.keys(key).wait(if key == "Space" { 300 } else { 0 });
        }
        self
    }
}

fn narrow() -> Settings {
    let mut settings = Settings::default();
    settings.custom.size.width = 4;
    settings
}

fn keys_of_a_combo() -> Vec<&'static str> {
    use crate::rules::{Action, Command, Script};
    use crate::session::{Playout, Session};

    let mut session = Session::new(&narrow().setup(Mode::Custom, 1), Script::default());
    session.seat_the_bot(crate::bot::Skill::STEADY.at_pace(300));
    while session.play().game().feats().best_combo < 4 {
        assert!(session.play().ending().is_none() && session.play().stats().pieces < 100);
        session.play_out(Playout { max_pieces: session.play().stats().pieces + 1, is_recorded: true }, |_, _, _| {});
    }
    let key_of = |command: Command| match command {
        Command::Input(input) if input.pressed => Some(match input.action {
            Action::Left => "Left",
            Action::Right => "Right",
            Action::Clockwise => "X",
            Action::Anticlockwise => "Z",
            Action::Flip => "A",
            Action::Hold => "C",
            Action::Sonic => "S",
            Action::Drop => "Space",
            other => panic!("{other:?}"),
        }),
        _ => None,
    };
    session.script().steps.iter().filter_map(|step| key_of(step.command)).collect()
}

fn in_narrow_custom() -> Player {
    let mut player = Player::new();
    *player.settings() = narrow();
    player.opens_mode(Mode::Custom).tap("Start");
    player
}

#[test]
fn a_medal_is_told_in_play_named_on_the_result_kept_and_given_once() {
    let mut player = in_narrow_custom();
    assert!(player.makes_a_combo().sees("New medal Chain"), "{}", player.app.readout());
    assert!(player.keys("P").tap("End game").wait(20).sees("Medal: Chain") && !player.sees("New medal"));
    assert!(!player.tap("Play again").makes_a_combo().sees("New medal"));
    assert!(!player.keys("P").tap("End game").sees("Chain"));
    assert_eq!(player.killed().medals(), ["combo"]);
}

#[test]
fn a_coached_game_its_replay_a_take_over_a_set_up_and_the_bot_earn_nothing() {
    let mut player = in_narrow_custom();
    player.keys("H H").makes_a_combo().keys("P").tap("End game").tap("Replay").wait(20_000);
    assert!(!player.game().ends_with("lines=0"));
    player.keys("Home").tap("Take over").keys("P").makes_a_combo();
    player.receives("mode = 'marathon'\nqueue = 'I'\nfield = '###....###'").wait(400).keys("Space");
    assert!(player.wait(100).sees("Perfect"));
    assert_eq!(player.medals(), [""; 0]);

    let mut player = Player::new();
    *player.settings() = narrow();
    player.app.services.seats.bot_plays_for_people = true;
    assert!(!player.opens_mode(Mode::Custom).tap("Start").wait(4000).game().ends_with("lines=0"));
    assert_eq!(player.keys("P").records().boards.iter().count(), 0);
}

#[test]
fn a_round_of_versus_stays_coached_when_it_is_continued() {
    let mut player = Player::new();
    player.opens_mode(Mode::Versus).tap("Start").wait(3100).keys("Space H H P");
    assert!(player.relaunched().records().latest_open_game().unwrap().coached);
}

#[test]
fn the_card_never_covers_a_field_or_its_previews() {
    for (width, height) in [(320.0, 568.0), (568.0, 320.0), (390.0, 844.0), (700.0, 620.0), (1280.0, 720.0)] {
        let mut player = Player::new();
        player.frame.pixels = vec2(width, height);
        for mode in ["classic", "marathon", "pit", "triad", "versus", "unfold"] {
            for scheme in [TouchScheme::Swipes, TouchScheme::Buttons] {
                player.app.services.awards = Default::default();
                player.app.services.profile = Profile::open(MemoryStorage::new(), 1);
                player.settings().touch_scheme = scheme;
                player.receives(&format!("mode = '{mode}'")).tap_at(vec2(width, height) / 2.0);
                let services = &mut player.app.services;
                services.awards.give(Medal::Unfold, 1, &mut services.profile);
                let place = format!("{mode} at {width}x{height} with {scheme:?}");
                assert!(player.wait(40).sees("Third Dimension"), "{place}");
                let canvas = &player.app.canvas;
                assert_eq!(canvas.ui.overflows, [""; 0], "{place}");
                let panel = |shape: &UiShape| if let UiShape::Panel { rect, .. } = shape { Some(*rect) } else { None };
                let card: Rect = canvas.ui.shapes.iter().rev().find_map(panel).unwrap();
                for layer in canvas.scene.layers().iter().filter(|layer| layer.tier != Tier::Backdrop) {
                    for block in [&layer.cubes, &layer.fronts, &layer.slabs].into_iter().flatten() {
                        assert!(!card.contains(layer.camera.project(block.centre)), "{place}");
                    }
                }
                assert!(!canvas.covers_a_piece(card), "{place}");
            }
        }
    }
}

fn with_old_records(player: &mut Player) {
    let stats = Stats { time_ms: 50_000, score: 20_000, lines: 150, level: 300, pieces: 400, ..Stats::default() };
    for (mode, id) in [Mode::Classic, Mode::Marathon, Mode::Ultra, Mode::Dig, Mode::Master].into_iter().zip(1..) {
        let record = Record { id, first_id: id, date: 1_700_000_000 + id, stats, pace: Pace::default() };
        player.app.services.profile.enter_record(&Leaderboard::of(&Settings::default(), mode), &record);
    }
}

#[test]
fn a_profile_or_a_backup_from_before_medals_gets_what_it_has_earned_in_one_summary() {
    let storage = MemoryStorage::new();
    let mut old = Player::on(&storage);
    with_old_records(&mut old);
    let backup = old.app.services.profile.backup().unwrap().code();
    old.app.services.profile.flush();

    let mut importing = Player::new();
    assert!(importing.receives(&backup).tap("Records only").wait(100).sees("merged") && !importing.sees("new medals"));
    importing.wait(6000);
    for mut player in [Player::on(&storage), importing] {
        assert!(player.wait(100).sees("5 new medals") && player.wait(3000).sees("2 new skins"));
        assert!(!player.wait(3000).sees(" new "));
        assert_eq!(Medal::Marathon.date(&player.records().progress), Some(1_700_000_002));
        let mut player = player.relaunched();
        assert!(!player.wait(100).sees(" new ") && player.medals().len() == 5);
    }
}

#[test]
fn an_import_says_what_progress_it_brings() {
    let backup = include_str!("../../../tests/fixtures/v2/progress/backup.cubefall");
    assert!(Player::new().receives(backup).sees("0 games, 4 stars, 2 medals"));
}

#[test]
fn a_small_game_names_its_medal_on_its_result() {
    let mut player = Player::new();
    player.tap("More games").tap("Whack-a-mole");
    let mut round = Round::new(1);
    for now_ms in (250..=ROUND_MS).step_by(250) {
        round.run_until(now_ms);
        player.frame(250, []);
        for (hole, key) in "Q W E A S D Z X C".split(' ').enumerate() {
            if round.holes[hole].is_some_and(|mole| !mole.is_hit) && round.whack(hole) {
                player.keys(key);
            }
        }
    }
    assert!(player.wait(1200).sees("Medal: Quick Hands"), "{}", player.app.readout());
    assert!(player.relaunched().tap("More games").tap("Whack-a-mole").sees(&format!("Best {}", round.score())));
}

#[test]
fn the_small_games_keep_their_results_under_the_names_that_medals_look_for() {
    let mut player = Player::new();
    player.tap("More games");
    let mut solve = |game: &str, level: Option<&str>, result: i32| {
        player.tap(player.app.canvas.ui.text.of_name("mode", game));
        if let Some(level) = level {
            player.keys("P").tap("Levels").tap(level);
        }
        let name = player.records().puzzles.last_level(game).unwrap().to_owned();
        player.app.services.profile.save_puzzle_result(&name, [result, 0]);
        player.keys("Back Back");
    };
    solve("klotski", None, 22);
    solve("pairs", Some("4×6"), 24);
    solve("jigsaw", Some("Fish 5×5"), 100_000);
    for _ in 0..12 {
        solve("sokoban", None, 50);
    }
    assert_eq!(player.medals(), ["jigsaw", "klotski", "pairs", "sokoban"]);
}

#[test]
fn a_locked_skin_is_shown_with_its_price_and_cannot_be_worn() {
    let shows = |player: &Player, skin: Skin| {
        player.app.canvas.scene.layers().iter().any(|layer| layer.skin == skin && !layer.slabs.is_empty())
    };
    let mut player = Player::new();
    player.has_medals(4).opens_the_profile().tap("Skins").tap("Timber").wait(20);
    assert!(player.sees("Earn 5 medals to unlock it. You have 4.") && shows(&player, Skin::Timber));
    assert_eq!(player.settings().skin, Skin::Dusk);
    assert!(player.keys("Left Enter").sees("Candy In use"));
    let mut player = player.relaunched();
    assert!(shows(&player, Skin::Candy));
    player.tap("Settings").tap("Display").keys("Right");
    assert_eq!([player.settings().skin, player.keys("Left").settings().skin], [Skin::Dusk, Skin::Candy]);
    player.settings().skin = Skin::Gilded;
    assert!(shows(player.wait(20), Skin::Dusk));
}

#[test]
fn the_profile_dates_what_is_earned_and_says_how_to_earn_the_rest() {
    let mut player = Player::new();
    assert!(player.opens_the_profile().sees("0/32") && player.sees("will pile up here"));
    assert!(player.has_medals(1).wait(20).sees("1/32") && !player.sees("will pile up here"));
    assert!(player.keys("Right Enter").sees("Trailhead Earned 2026-12-25"));
    assert!(player.tap("Twist").sees("Twist Still to earn Turn a T"), "{}", player.app.readout());
}
