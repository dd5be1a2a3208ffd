//! The first screen: one key or tap from a game.

use super::parts::files::backup_file;
use super::parts::page::cycled;
use super::{GameSource, Navigation, Response, Route, Screen, Services};
use crate::arenas::Playfield;
use crate::base::named::Named;
use crate::i18n::{Text, grouped, icon};
use crate::input::InputEvent;
use crate::platform::SystemInfo;
use crate::render::Skin;
use crate::rules::{Millis, Mode, Setup};
use crate::save::Records;
use crate::session::Session;
use crate::ui::node::{Node, adaptive, button, column, label, main_button, picture, row};
use crate::ui::{Canvas, GAP, Style, TOUCH_SIZE, TextColour, Ui};
use crate::view::Art;

/// The bot plays each in turn. The first starts on a stack, so that the first picture is a full one.
const DEMOS: [&str; 3] = [
    include_str!("../../assets/setups/title.toml"),
    "mode = 'pit'\nrules = { width = 4, depth = 4, height = 8 }",
    "mode = 'triad'",
];
const DEMO_MS: Millis = 30_000;

const PLAY_HEIGHT: f32 = 52.0;
const MENU_WIDTH: f32 = 320.0;
const MENU_HEIGHT: f32 = PLAY_HEIGHT + 3.0 * (TOUCH_SIZE + GAP);
const TAGLINE_HEIGHT: f32 = 30.0;
const LOGO_WIDEST: f32 = 500.0;
const LOGO_HIGHEST: f32 = 120.0;
const LOGO_ASPECT: f32 = 0.22;
const LOGO_SWAY_RADIANS: f32 = 0.05;
const LOGO_SWAY_RATE: f32 = 0.5;
const DEMO_SHARE: f32 = 0.44;
const DEMO_HIGHEST: f32 = 540.0;
/// A tall window gives this share of any height over the smallest phone's to each margin.
const SPARE_HEIGHT_SHARE: f32 = 0.08;
const SMALLEST_HEIGHT: f32 = 552.0;

enum Choice {
    Open(Route),
    NextSkin,
    FullScreen,
    BackUp,
    Quit,
}

pub struct TitleScreen {
    logo: Art,
    demo: Playfield,
    demos_shown: usize,
    seconds_shown: f32,
}

fn demo(index: usize, seed: u64) -> Playfield {
    let setup = Session::scripted(DEMOS[index % DEMOS.len()]).setup().clone();
    let mut field = Playfield::demonstration(&Setup { seed, ..setup });
    field.arena.set_rolling(true);
    field
}

impl TitleScreen {
    pub fn new() -> TitleScreen {
        TitleScreen { logo: Art::named("logo"), demo: demo(0, 1), demos_shown: 0, seconds_shown: 0.0 }
    }

    fn heading(&self, records: &Records, text: &Text) -> Node<'_, Choice> {
        let logo = picture(|canvas, frame| {
            let sway = LOGO_SWAY_RADIANS * (canvas.scene.time * LOGO_SWAY_RATE).sin();
            self.logo.draw(&mut canvas.scene, frame, sway, self.seconds_shown);
        });
        let tagline = match records.board(Mode::Classic.name()).first() {
            Some(best) => label(
                text.fill("menu.high_score", &[&grouped(best.stats.score)]),
                Style::NOTE.colour(TextColour::Accent),
            ),
            None => label(text.get("menu.tagline"), Style::NOTE.colour(TextColour::Dim)),
        };
        column(0.0, [logo.padded(6.0, 4.0), tagline.size(TAGLINE_HEIGHT)])
    }

    fn demo(&self, offers_backup: bool, text: &Text) -> Node<'_, Choice> {
        let demo = picture(|canvas, frame| self.demo.draw_inset(&mut canvas.scene, frame));
        let offer = button(text.get("backup.offer"), Choice::BackUp).at_most(MENU_WIDTH, TOUCH_SIZE);
        column(GAP, [demo.padded(8.0, 0.0), offer.size(TOUCH_SIZE).only_if(offers_backup)])
    }
}

/// Enter continues only the game that the player was last in. Otherwise it starts Classic.
fn play_buttons<'a>(records: &Records, text: &Text) -> Node<'a, Choice> {
    let (play, classic) = (text.get("menu.play"), Choice::Open(Route::Play(GameSource::Mode(Mode::Classic))));
    let Some(game) = records.latest_open_game() else { return main_button(play, classic) };
    let resume = text.fill("menu.continue", &[&text.of_name("mode", game.mode.name())]);
    let unfinished = Choice::Open(Route::Continue(game.id));
    if records.interrupted_game(&[]).is_some() {
        row(GAP, [main_button(resume, unfinished).weight(2.0), button(play, classic)])
    } else {
        row(GAP, [main_button(play, classic), button(resume, unfinished).weight(2.0)])
    }
}

fn menu<'a>(records: &Records, skin: Skin, system: &SystemInfo, text: &Text) -> Node<'a, Choice> {
    let link = |key: &str, route: Route| button(text.get(key), Choice::Open(route));
    let rows = [
        play_buttons(records, text).size(PLAY_HEIGHT),
        row(GAP, [link("menu.modes", Route::Modes), link("menu.more", Route::Minigames)]),
        row(
            GAP,
            [
                link("menu.settings", Route::Settings),
                link("menu.records", Route::Records),
                link("menu.replays", Route::Replays),
            ],
        ),
        row(
            GAP,
            [
                button(text.fill("menu.skin", &[&text.of_name("value", skin.name())]), Choice::NextSkin),
                link("menu.credits", Route::Credits).size(70.0),
                button(icon::FULL_SCREEN, Choice::FullScreen).size(TOUCH_SIZE).only_if(system.full_screen.available),
                button(text.get("menu.quit"), Choice::Quit).size(54.0).only_if(system.can_quit),
            ],
        ),
    ];
    column(GAP, rows).at_most(MENU_WIDTH, MENU_HEIGHT).size(MENU_HEIGHT)
}

impl Screen for TitleScreen {
    fn handle_input(&mut self, event: &InputEvent, _: &mut Ui, _: &mut Services) -> Response {
        match event {
            InputEvent::Back { pressed: true } => Response::Navigate(Navigation::Quit),
            _ => Response::Ignored,
        }
    }

    fn update(
        &mut self,
        seconds: f64,
        canvas: &mut Canvas,
        Services { clock, .. }: &mut Services,
    ) -> Option<Navigation> {
        self.seconds_shown += seconds as f32;
        if self.demo.play().now_ms() > DEMO_MS || self.demo.play().ending().is_some() {
            self.demos_shown += 1;
            self.demo = demo(self.demos_shown, clock.unix_ms);
        }
        let look = &canvas.scene.look;
        self.demo.advance(if look.reduced_motion { 0.0 } else { seconds }, look);
        None
    }

    fn show(
        &mut self,
        canvas: &mut Canvas,
        Services { profile, host, clock, banners, .. }: &mut Services,
    ) -> Option<Navigation> {
        let (text, records, is_wide) = (canvas.ui.text, profile.records(), canvas.ui.is_wide());
        let heading = self.heading(records, text);
        let demo = self.demo(host.system.storage_can_be_cleared && records.wants_a_backup(), text);
        let menu = menu(records, profile.settings.skin, &host.system, text);
        let contents = adaptive(|area| {
            if is_wide {
                let left =
                    column(0.0, [heading, menu]).at_most(LOGO_WIDEST, LOGO_HIGHEST + TAGLINE_HEIGHT + MENU_HEIGHT);
                let demo_width = (area.w - MENU_WIDTH).min(area.w * DEMO_SHARE);
                row(0.0, [left, demo.at_most(f32::MAX, DEMO_HIGHEST).size(demo_width)])
            } else {
                let heading = heading.size(area.w.min(LOGO_WIDEST) * LOGO_ASPECT + TAGLINE_HEIGHT);
                let margin = (area.h - SMALLEST_HEIGHT).max(0.0) * SPARE_HEIGHT_SHARE;
                column(0.0, [heading, demo.padded(0.0, 8.0).last(), menu]).padded(0.0, margin)
            }
        });
        let choice = contents.at_most(1000.0, 860.0).show(canvas, canvas.ui.safe)?;
        let settings = &mut profile.settings;
        match choice {
            Choice::Open(route) => return Some(Navigation::Open(route)),
            Choice::Quit => return Some(Navigation::Quit),
            Choice::NextSkin => settings.skin = Skin::ALL[cycled(settings.skin.index(), 1, Skin::ALL.len())],
            Choice::FullScreen => settings.full_screen = !settings.full_screen,
            Choice::BackUp => host.requests.push(backup_file(profile, clock, banners)?),
        }
        None
    }
}
