//! Every screen, at every shape of window, in both languages.

use macroquad::math::Rect;

use super::*;
use crate::base::named::Named;
use crate::i18n::{Language, icon};
use crate::medals::Medal;
use crate::rules::{Mode, Stats};
use crate::save::tests::game;
use crate::save::{Pace, Record, SavedGame, Totals};
use crate::settings::{Roll, TouchScheme};
use crate::ui::{RectLayout, TOUCH_SIZE, UiShape};

/// Points, density, and what a notch covers.
const WINDOWS: [(f32, f32, f32, [f32; 4]); 9] = [
    (320.0, 568.0, 2.0, [0.0; 4]),
    (568.0, 320.0, 2.0, [0.0; 4]),
    (390.0, 844.0, 3.0, [0.0, 47.0, 0.0, 34.0]),
    (844.0, 390.0, 3.0, [47.0, 0.0, 47.0, 21.0]),
    (412.0, 732.0, 2.625, [0.0; 4]),
    (768.0, 1024.0, 2.0, [0.0; 4]),
    (700.0, 620.0, 1.0, [0.0; 4]),
    (1280.0, 720.0, 1.0, [0.0; 4]),
    (3840.0, 2160.0, 1.0, [0.0; 4]),
];

impl Player {
    /// Nothing is cut off, under a notch, on top of something else, or too small to press.
    #[track_caller]
    fn assert_tidy(&mut self) -> &mut Player {
        self.wait(20);
        let ui = &self.app.canvas.ui;
        let place = format!("at {} in\n{}", self.frame.pixels / self.frame.system.density, self.app.readout());
        assert_eq!(ui.overflows, [""; 0], "{place}");
        let within = |rect: Rect| {
            ui.safe.inset(-4.0).contains(rect.point()) && ui.safe.inset(-4.0).contains(rect.point() + rect.size())
        };
        let labels = ui
            .shapes
            .iter()
            .filter_map(|shape| if let UiShape::Label { rect, text, .. } = shape { Some((*rect, text)) } else { None });
        let labels: Vec<_> = labels.filter(|(_, text)| !text.is_empty()).collect();
        for (index, (rect, text)) in labels.iter().enumerate() {
            assert!(within(*rect), "{text} is off the screen {place}");
            let under = labels[..index].iter().find(|(other, _)| other.overlaps(&rect.inset(1.0)));
            assert!(under.is_none(), "{text} is on {under:?} {place}");
        }
        let targets: Vec<Rect> =
            ui.focus.targets.iter().filter(|target| target.shown).map(|target| target.rect).collect();
        for (index, rect) in targets.iter().enumerate() {
            let points = rect.size().min_element() * ui.scale / self.frame.system.density;
            assert!(within(*rect) && points > TOUCH_SIZE - 0.01, "the target {rect:?} {place}");
            let crosses = |other: &&Rect| other.overlaps(&rect.inset(0.5)) && !other.inset(-0.5).contains(rect.point());
            assert_eq!(targets[..index].iter().find(crosses), None, "the target {rect:?} {place}");
        }
        self.assert_spoken()
    }

    /// Finds a string by touch alone, turning pages if it has to.
    #[track_caller]
    fn choose(&mut self, key: &str) -> &mut Player {
        let text = self.app.canvas.ui.text.get(key);
        for _ in 0..8 {
            if self.app.canvas.ui.labels().all(|(_, label)| label != text) {
                let pager = self
                    .app
                    .canvas
                    .ui
                    .labels()
                    .filter(|(_, label)| *label == icon::NEXT)
                    .min_by_key(|(at, _)| at.y as i32)
                    .expect("another page")
                    .0;
                self.tap_at(pager * self.app.canvas.ui.scale);
            }
        }
        self.tap(text).assert_tidy()
    }

    fn back(&mut self) -> &mut Player {
        let arrow = self.app.canvas.ui.labels().find(|(_, label)| *label == "←").expect("a way back").0;
        self.tap_at(arrow * self.app.canvas.ui.scale)
    }

    /// Gives each thing on the screen the focus, which also shows its page and its help.
    fn walk(&mut self) -> &mut Player {
        for _ in 0..16 {
            self.keys("Tab").assert_tidy();
        }
        self
    }
}

fn with_full_records(player: &mut Player) {
    let stats =
        Stats { time_ms: 754_321, score: 1_234_567, lines: 150, level: 999, pieces: 1234, keys: 4321, faults: 123 };
    for (&mode, id) in Mode::ALL.iter().flat_map(|mode| (0..10).map(move |id| (mode, id))) {
        let (id, date, profile) = (id + 10 * mode as u64, 1_798_156_800, &mut player.app.services.profile);
        let (board, pace) =
            (crate::save::Leaderboard::of(&profile.settings, mode), Pace(vec![(1000, 10), (700_000, 1_234_567)]));
        profile.enter_record(&board, &Record { id, first_id: id, date, stats, pace });
        let game = SavedGame { mode, date, stats, board: Some(board), ..game(profile, id, 0) };
        profile.save_game(&game, &Totals::of(&stats));
    }
    for medal in Medal::ALL {
        player.app.services.profile.save_medal(medal.name(), 1_798_156_800);
    }
}

fn players() -> impl Iterator<Item = Player> {
    WINDOWS.into_iter().flat_map(|window| [(window, Language::English), (window, Language::Chinese)]).map(
        |((width, height, density, insets), language)| {
            let folder = tempfile::tempdir().unwrap();
            // A newer file keeps these many reports off the disk.
            std::fs::write(folder.path().join("records.toml"), "version = 99").unwrap();
            let mut player = Player::open(folder, Launch::default());
            player.frame.pixels = vec2(width, height) * density;
            player.frame.system = SystemInfo { density, insets, ..SystemInfo::default() };
            player.settings().language = language;
            player.app.has_a_reader = true;
            with_full_records(&mut player);
            for _ in 0..40 {
                player.frame(250, []);
            }
            player
        },
    )
}

#[test]
fn every_menu_fits_and_works_by_touch() {
    for mut player in players() {
        player.assert_tidy().choose("menu.credits").walk().back().choose("menu.records");
        for _ in 0..Mode::ALL.len() + 5 {
            player.choose("records.showing").keys("PageDown").assert_tidy();
        }
        player.back().choose("menu.replays").walk().back().choose("menu.settings").choose("section.backup").back();
        for section in ["display", "sound", "handling", "touch"] {
            player.choose(&format!("section.{section}")).walk().back();
        }
        for (section, keymaps) in [("keys", 8), ("pad", 3)] {
            player.choose(&format!("section.{section}"));
            for _ in 0..keymaps {
                player.choose("rebind.for").keys("PageDown").assert_tidy();
            }
            player.walk().choose("control.ccw").keys("C Pad:LB").assert_tidy().choose("menu.cancel").back();
        }
        player.back().choose("menu.modes").walk();
    }
}

#[test]
fn every_mode_fits_in_play_in_the_pause_and_on_its_result() {
    for mut player in players() {
        player.choose("menu.modes");
        for &mode in Mode::ALL {
            let has_options = !matches!(Route::to_mode(mode), Route::Play(_));
            let is_in_a_group = Group::of(mode) != Group::All;
            player.settings().touch_scheme = TouchScheme::Swipes;
            if is_in_a_group {
                player.choose(&format!("mode.{}", Group::of(mode).name()));
            }
            player.choose(&format!("mode.{}", mode.name()));
            if has_options {
                player.walk().choose(if mode == Mode::Daily { "menu.play" } else { "menu.start" });
            }
            if matches!(mode, Mode::Pit | Mode::Triad) {
                player.keys("F1").assert_tidy().choose("lesson.skip");
            }
            player.wait(2400).assert_tidy().keys("F1").assert_tidy();
            player.settings().touch_scheme = TouchScheme::Buttons;
            player
                .tap_at(player.frame.pixels / 2.0)
                .assert_tidy()
                .keys("Space")
                .wait(200)
                .keys("Escape")
                .assert_tidy()
                .choose("menu.share")
                .back()
                .choose("menu.end")
                .choose("menu.watch")
                .keys("End")
                .assert_tidy()
                .keys("Escape")
                .choose("menu.leave");
            for _ in 0..usize::from(has_options) + usize::from(is_in_a_group) {
                player.back();
            }
        }
    }
}

#[test]
fn setting_up_a_pad_fits_at_every_step() {
    for mut player in players() {
        player.plug_in(true).waits_seconds(4).choose("menu.settings");
        // The second time, there is a set-up to forget, and A is skipped.
        for first in ["axis0-", "button0"] {
            player.choose("section.pad_setup").pad(first);
            for number in 1..24 {
                let number = if first == "button0" && number == 4 { 0 } else { number };
                player.assert_tidy().pad(&format!("button{number}"));
            }
            let keep = player.app.canvas.ui.text.get("pad_setup.keep");
            player.assert_tidy().tap(keep).waits_seconds(10).assert_tidy();
        }
    }
}

#[test]
fn the_arrow_keys_reach_everything_that_tab_does() {
    let routes = [
        "",
        "Down Enter",
        "Down Down Enter",
        "Down Down Enter Down Down Enter",
        "Down Down Enter Down Down Down Enter",
        "Enter P",
    ];
    for mut player in players().step_by(2).take(2).chain([Player::new()]) {
        for route in routes {
            player.keys("Back Back Back Back").app.canvas.ui.focus.leave();
            player.wait(20).keys(route);
            let focus_after = |player: &mut Player, from, key: &str| {
                player.app.canvas.ui.focus.return_to(from);
                player.wait(0).keys(key).app.canvas.ui.focus.leave()
            };
            let mut reached = vec![player.app.canvas.ui.focus.leave()];
            let mut next = 0;
            while let Some(&from) = reached.get(next) {
                let settings = *player.settings();
                for key in ["Up", "Down", "Left", "Right"] {
                    let to = focus_after(&mut player, from, key);
                    reached.extend(Some(to).filter(|to| reached.iter().all(|seen| seen.slot != to.slot)));
                    *player.settings() = settings;
                }
                next += 1;
            }
            for &from in &reached {
                let to = focus_after(&mut player, from, "Tab");
                assert!(
                    reached.iter().any(|seen| seen.slot == to.slot),
                    "{to:?} after {route:?} at {}",
                    player.frame.pixels
                );
            }
        }
    }
}

#[test]
fn every_small_game_fits_in_play_in_the_pause_and_on_its_page_of_levels() {
    for mut player in players() {
        player.choose("menu.more");
        for game in ["sokoban", "klotski", "pairs", "jigsaw"] {
            player
                .choose(&format!("mode.{game}"))
                .keys("Down")
                .assert_tidy()
                .keys("Escape")
                .assert_tidy()
                .choose("minigame.levels")
                .walk()
                .back();
        }
        player.choose("mode.mole");
        for _ in 0..190 {
            player.frame(250, []);
        }
        player.assert_tidy();
    }
}

#[test]
fn a_clear_is_not_announced_on_top_of_the_hints_or_the_coach() {
    for mut player in players() {
        for (mode, keys) in [("classic", "Space"), ("marathon", "Space"), ("marathon", "H Space")] {
            player.receives(&format!(
                "mode = '{mode}'\nqueue = 'OT'\nfield = '''\n#.........\n####..####\n####..####'''"
            ));
            let double = player.app.canvas.ui.text.get("call.rows_2");
            assert!(player.wait(100).keys(keys).wait(900).assert_tidy().sees(double));
            player.keys("Escape").choose("menu.save_and_leave");
        }
    }
}

#[test]
fn the_journey_fits_on_its_map_and_in_each_worlds_first_stage() {
    for mut player in players() {
        player.choose("menu.journey").walk();
        for _ in 0..6 {
            player.keys("PageDown").assert_tidy().choose("menu.play").choose("menu.start").keys("F1").assert_tidy();
            for _ in 0..3 {
                player.keys("Space").wait(300).restarts();
            }
            player.assert_tidy().choose("journey.hint").choose("menu.start").keys("Escape").assert_tidy();
            player.choose("journey.map");
        }
    }
}

#[test]
fn every_stage_fits_the_smallest_windows() {
    for mut player in players().take(4) {
        for stage in crate::journey::StageId::all() {
            player.receives(&stage.text().unwrap()).assert_tidy().choose("menu.start").keys("F1").assert_tidy();
            player.keys("Escape").choose("menu.exit");
        }
    }
}

#[test]
fn every_task_of_the_lessons_fits_by_keys_and_by_touch() {
    for mut player in players() {
        player.choose("menu.modes");
        for (mode, answers) in [("mode.pit", &pit::LESSON_ANSWERS[..]), ("mode.triad", &triad::LESSON_ANSWERS)] {
            player.choose(mode).choose("menu.start");
            for keys in answers {
                for (roll, scheme) in [(Roll::Never, TouchScheme::Buttons), (Roll::Always, TouchScheme::Swipes)] {
                    (player.settings().roll, player.settings().touch_scheme) = (roll, scheme);
                    player.frame(0, [finger(9, Phase::Cancelled, Vec2::ZERO)]).assert_tidy().keys("F1").assert_tidy();
                }
                let done = player.app.canvas.ui.text.get("lesson.done");
                assert!(player.keys(keys).frame(250, []).sees(done), "{keys}");
                for _ in 0..5 {
                    player.frame(250, []);
                }
            }
            player
                .keys("Escape")
                .assert_tidy()
                .choose("lesson.skip")
                .keys("Escape")
                .choose("menu.save_and_leave")
                .back();
        }
    }
}

#[test]
fn the_profile_fits_full_and_empty_and_so_do_medals_on_a_result() {
    for mut player in players() {
        player.opens_the_profile().assert_tidy().choose("profile.skins").walk().choose("profile.medals").walk().walk();
        player.app.services.profile = Profile::open(MemoryStorage::new(), 1);
        player.settings().language = player.app.canvas.ui.text.language;
        player.choose("profile.skins").walk().choose("profile.overview");
        if player.sees(player.app.canvas.ui.text.get("profile.history")) {
            player.choose("profile.history");
        }
        player.receives("mode = 'sprint'").keys("Escape").choose("menu.end");
        for medal in [Medal::Unfold, Medal::Klotski, Medal::Pairs, Medal::Quad] {
            let services = &mut player.app.services;
            services.awards.give(medal, 1, &mut services.profile);
            player.wait(20).assert_tidy();
        }
    }
}

#[test]
fn an_unfolding_and_a_deep_trough_fit() {
    for mut player in players() {
        player.receives(&super::unfold::ONE_TO_GO.replace("[1, 9]", "[1, 1]")).assert_tidy().keys("Space");
        for _ in 0..32 {
            player.frame(200, []).assert_tidy();
        }
        assert!(player.sees(player.app.canvas.ui.text.get("unfold.tilt_up")));
        for scheme in [TouchScheme::Swipes, TouchScheme::Buttons] {
            player.settings().touch_scheme = scheme;
            player.tap_at(player.frame.pixels / 2.0).assert_tidy();
        }
    }
}

#[test]
fn a_pad_s_names_fit_on_buttons_in_hints_and_in_the_list_of_bindings() {
    use crate::input::{Control, Keymap};
    let longest = ["RS", "LS", "LookLeft", "LookRight"].map(|name| KeyDevice::Pad.key(name).unwrap());
    for mut player in players().take(8).chain(players().skip(14).take(1)) {
        let deep = super::unfold::ONE_TO_GO.replace("[1, 9]", "[1, 1]");
        for setup in ["mode = 'marathon'", "mode = 'pit'", "mode = 'triad'", &deep] {
            player.receives(setup).keys("Pad:Up");
            for _ in 0..if setup == deep { 28 } else { 8 } {
                player.frame(250, []).assert_tidy();
            }
            player.keys("Pad:RS").wait(100).assert_tidy().keys("Escape").choose("menu.save_and_leave");
        }
        player.app.interrupt(Route::Lesson(Mode::Pit));
        for keys in &pit::LESSON_ANSWERS[..4] {
            player.keys("Pad:Select").assert_tidy().keys(keys).wait(1500);
        }
        player.keys("Pad:Select").assert_tidy().keys("Back Back").choose("menu.more");
        for game in ["sokoban", "klotski", "pairs", "jigsaw", "mole"] {
            player.choose(&format!("mode.{game}")).keys("Pad:Left").assert_tidy().keys("Back Back");
        }
        player.settings().bindings_mut(Keymap::Pad).set(Control::Left, longest);
        player
            .back()
            .choose("menu.settings")
            .choose("section.pad")
            .choose("control.right")
            .keys("Pad:RS")
            .assert_tidy();
    }
}

#[test]
fn the_workshop_fits() {
    for mut player in players() {
        player.choose("menu.modes").choose("mode.training").choose("mode.editor");
        for _ in 0..9 {
            for tab in ["cubes", "pieces", "goal", "field"] {
                player.choose(&format!("editor_tab.{tab}"));
            }
            player.choose("setting.size");
        }
        player.choose("editor_tab.pieces").choose("editor.any").wait(400).assert_tidy().choose("editor_tab.goal");
        for _ in 0..9 {
            player.choose("setting.goal");
        }
        player.back().choose("mode.practice").wait(400).assert_tidy().keys("H").wait(100).assert_tidy();
        player.keys("Escape").assert_tidy().choose("menu.save_and_leave").choose("mode.mistakes").choose("drill.done");
        player.choose("mode.drills").walk();
        for drill in ["finesse", "turns", "tst", "dt"] {
            player.choose(&format!("drill_name.{drill}")).wait(400).assert_tidy().keys("H").wait(100).assert_tidy();
            player.keys("Escape").assert_tidy().choose("menu.exit");
        }
    }
}

#[test]
fn the_rivals_fit() {
    for mut player in players() {
        player.choose("menu.modes").choose("mode.rivals").choose("mode.ladder").walk().back();
        player.choose("mode.ghosts").walk().receives(&rivals::ghost_link()).assert_tidy().choose("menu.start");
        for _ in 0..4 {
            player.keys("Space").wait(800).assert_tidy();
        }
        player.wait(1300).assert_tidy().choose("menu.exit");
        for mode in ["versus", "pit-versus"] {
            for scheme in [TouchScheme::Swipes, TouchScheme::Buttons] {
                player.settings().touch_scheme = scheme;
                player.receives(&format!("mode = '{mode}'"));
                player.tap_at(player.frame.pixels / 2.0).assert_tidy();
                player.keys("Escape").choose("menu.save_and_leave");
            }
        }
    }
}

#[test]
fn online_play_fits_with_two_and_with_eight_flat_and_in_a_pit() {
    use crate::online::protocol::Wish;
    for player in players().enumerate().filter(|(index, _)| *index < 8 || index % 2 == 0).map(|(_, player)| player) {
        let mut room = online::Gathering::of(player);
        room.player.assert_tidy().choose("mode.online").choose("section.server").back();
        room.player.choose("section.join_room").keys("W W W W W W").assert_tidy().choose("online.join");
        room.wait(100).assert_tidy().choose("menu.leave").choose("section.make_room");
        for (people, in_a_pit) in [(2, false), (8, false), (8, true)] {
            room.wait(100).choose("online.rules");
            if in_a_pit {
                room.player.choose("editor_tab.field");
            }
            room.wait(100).back();
            while room.others.len() + 1 < people {
                room.add(Wish::Join(crate::online::tests::CODE));
            }
            room.others_get_ready();
            room.wait(100).assert_tidy().choose(if people == 2 { "online.ready" } else { "online.rematch" });
            for scheme in [TouchScheme::Swipes, TouchScheme::Buttons] {
                room.player.settings().touch_scheme = scheme;
                room.wait(1800).assert_tidy();
            }
            room.player.keys("Escape").assert_tidy().choose("online.give_up");
            room.wait(100).assert_tidy();
            for (pilot, session) in room.others.iter_mut().filter_map(|other| other.flying.as_mut()).skip(1) {
                pilot.resign(session);
            }
            room.wait(500).assert_tidy();
            room.wait(2500).assert_tidy();
        }
        room.player.keys("Escape").assert_tidy().choose("online.leave").assert_tidy();
        room.player.back().receives(include_str!("../../../tests/fixtures/rules/room-3.cubefall"));
        room.player.assert_tidy().keys("End").assert_tidy();
    }
}
