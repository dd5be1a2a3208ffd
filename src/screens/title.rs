//! The first screen: one key or tap from a game.

use macroquad::math::Rect;

use super::context::Context;
use super::credits::Credits;
use super::minigames::GameList;
use super::modes::Modes;
use super::page::cycled;
use super::play::{Play, Source};
use super::records::RecordsScreen;
use super::replays::Replays;
use super::settings_menu::SettingsMenu;
use super::stage::Stage;
use super::{Navigation, Screen, backup, saved_games};
use crate::base::named::Named;
use crate::i18n::{grouped, icon};
use crate::input::InputEvent;
use crate::render::Skin;
use crate::rules::{Mode, Setup};
use crate::ui::{GAP, Ink, RectLayout, Style, TARGET};
use crate::view::Art;

/// The bot plays each in turn. The first starts on a stack, so that the first picture is a full one.
const DEMOS: [&str; 3] = [
    include_str!("../../assets/setups/title.toml"),
    "mode = 'pit'\nrules = { width = 4, depth = 4, height = 8 }",
    "mode = 'triad'",
];
const DEMO_MS: u32 = 30_000;
const MENU_WIDTH: f32 = 320.0;
const MENU_HEIGHT: f32 = 52.0 + 3.0 * (TARGET + GAP);
const TAGLINE: f32 = 30.0;

pub struct Title {
    logo: Art,
    demo: Stage,
    demos_shown: usize,
    age: f32,
    leaving: bool,
}

fn demo(index: usize, seed: u64) -> Stage {
    let mut stage =
        Stage::demonstration(&Setup { seed, ..Stage::scripted(DEMOS[index % DEMOS.len()]).session.setup().clone() });
    stage.view.chamber.rolls = true;
    stage
}

impl Title {
    pub fn new() -> Title {
        Title { logo: Art::named("logo"), demo: demo(0, 1), demos_shown: 0, age: 0.0, leaving: false }
    }

    fn menu(&mut self, cx: &mut Context, mut area: Rect) -> Option<Navigation> {
        let (text, ui) = (cx.ui.text, &mut cx.ui);
        let records = cx.profile.records();
        let unfinished = records.latest_open_game().map(|game| (game.id, game.mode));
        // Enter continues only the game that the player was last in.
        let was_interrupted = records.interrupted_game().is_some();
        let mut top = area.cut_top(52.0);
        let mut resume = None;
        let play: bool;
        if let Some((id, mode)) = unfinished {
            let label = text.fill("menu.continue", &[&text.of_name("mode", mode.name())]);
            let (wide, narrow) = ((top.w - GAP) * 2.0 / 3.0, (top.w - GAP) / 3.0);
            if was_interrupted {
                resume = ui.main_button(top.cut_left(wide), &label).then_some(id);
                play = ui.button(top.cut_right(narrow), text.get("menu.play"));
            } else {
                play = ui.main_button(top.cut_left(narrow), text.get("menu.play"));
                resume = ui.button(top.cut_right(wide), &label).then_some(id);
            }
        } else {
            play = ui.main_button(top, text.get("menu.play"));
        }
        area.cut_top(GAP);
        let [first, second, mut last] = area.rows::<3>(GAP);
        let places = first.columns::<2>(GAP).into_iter().chain(second.columns::<3>(GAP));
        let labels = ["menu.modes", "menu.more", "menu.settings", "menu.records", "menu.replays"];
        let chosen = places
            .zip(labels)
            .fold(None, |chosen, (rect, label)| ui.button(rect, text.get(label)).then_some(label).or(chosen));
        let settings = &mut cx.profile.settings;
        let mut small = |wanted: bool, width: f32| wanted.then(|| last.cut_right(width + GAP).cut_right(width));
        let quit = small(cx.system.can_quit, 54.0);
        let full_screen = small(cx.system.full_screen.available, TARGET);
        let credits = small(true, 70.0);
        if ui.button(last, &text.fill("menu.skin", &[&text.of_name("value", settings.skin.name())])) {
            settings.skin = Skin::ALL[cycled(settings.skin.index(), 1, Skin::ALL.len())];
        }
        if credits.is_some_and(|rect| ui.button(rect, text.get("menu.credits"))) {
            return Navigation::to(Credits);
        }
        settings.full_screen ^= full_screen.is_some_and(|rect| ui.button(rect, icon::FULL_SCREEN));
        if quit.is_some_and(|rect| ui.button(rect, text.get("menu.quit"))) | std::mem::take(&mut self.leaving) {
            return Some(Navigation::Quit);
        }
        if let Some(id) = resume {
            return Some(Navigation::Open(saved_games::continued(cx, id)));
        }
        match chosen {
            _ if play => Navigation::to(Play::new(cx, Source::Mode(Mode::Classic))),
            Some("menu.modes") => Navigation::to(Modes::new()),
            Some("menu.records") => Navigation::to(RecordsScreen::default()),
            Some("menu.replays") => Navigation::to(Replays),
            Some("menu.settings") => Navigation::to(SettingsMenu),
            Some(_) => Navigation::to(GameList::new()),
            None => None,
        }
    }
}

impl Screen for Title {
    fn take(&mut self, _: &mut Context, signal: &InputEvent) -> bool {
        self.leaving |= *signal == InputEvent::Back { pressed: true };
        false
    }

    fn advance(&mut self, cx: &mut Context, seconds: f64) {
        self.age += seconds as f32;
        if self.demo.session.play().now_ms() > DEMO_MS || self.demo.session.play().ending().is_some() {
            self.demos_shown += 1;
            self.demo = demo(self.demos_shown, cx.unix_ms);
        }
        self.demo.advance(if cx.scene.look.reduced_motion { 0.0 } else { seconds }, &cx.scene.look);
    }

    fn show(&mut self, cx: &mut Context) -> Option<Navigation> {
        let mut area = cx.ui.safe.at_most(1000.0, 860.0);
        let (mut heading, mut demo, menu);
        if cx.ui.is_wide() {
            demo = area.cut_right((area.w - MENU_WIDTH).min(area.w * 0.44)).at_most(f32::MAX, 540.0);
            heading = area.at_most(500.0, MENU_HEIGHT + TAGLINE + 120.0);
            menu = heading.cut_bottom(MENU_HEIGHT);
        } else {
            area = area.pad(0.0, (area.h - 552.0).max(0.0) * 0.08);
            heading = area.cut_top(area.w.min(500.0) * 0.22 + TAGLINE);
            menu = area.cut_bottom(MENU_HEIGHT);
            demo = area.pad(0.0, 8.0);
        }
        let offers_backup = cx.system.storage_can_be_cleared && cx.profile.records().wants_a_backup();
        let offer = offers_backup.then(|| demo.cut_bottom(TARGET + GAP).cut_bottom(TARGET));
        let best = cx.profile.records().board(Mode::Classic.name()).first().map(|record| grouped(record.stats.score));
        let (line, ink) = match best {
            Some(score) => (cx.ui.text.fill("menu.high_score", &[&score]), Ink::Accent),
            None => (cx.ui.text.get("menu.tagline").to_owned(), Ink::Dim),
        };
        cx.ui.label(heading.cut_bottom(TAGLINE).pad(0.0, 2.0), &line, Style { size: 15.0, ..Style::BODY }.ink(ink));
        self.demo.draw_inset(&mut cx.scene, demo.pad(8.0, 0.0));
        let sway = 0.05 * (cx.scene.time * 0.5).sin();
        self.logo.draw(&mut cx.scene, heading.pad(6.0, 4.0), sway, self.age);
        let go = self.menu(cx, menu.at_most(MENU_WIDTH, MENU_HEIGHT));
        if offer.is_some_and(|rect| cx.ui.button(rect.at_most(MENU_WIDTH, TARGET), cx.ui.text.get("backup.offer"))) {
            backup::save_backup(cx);
        }
        go
    }
}
