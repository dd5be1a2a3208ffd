//! The first screen: one key or tap from a game.

use super::modes::Group;
use super::parts::files::backup_file;
use super::parts::page::{LOW_WINDOW, cycled};
use super::parts::reactions::stir_world;
use super::route::StageSource;
use super::{GameSource, Navigation, Response, Route, Screen, Services};
use crate::arenas::Playfield;
use crate::base::named::Named;
use crate::i18n::{Text, grouped, icon};
use crate::input::InputEvent;
use crate::journey::StageId;
use crate::medals::next_skin;
use crate::platform::SystemInfo;
use crate::rules::{Millis, Mode, Setup};
use crate::save::{Profile, Records};
use crate::session::Session;
use crate::settings::{Settings, WorldChoice};
use crate::ui::node::{Node, button, column, large_button, main_button, picture, quiet_button, row, space};
use crate::ui::{Canvas, GAP, RectLayout, Style, TOUCH_SIZE, TextColour, Ui};
use crate::view::{Art, Travel};

/// The bot plays each in turn. The first starts on a stack, so that the first picture is a full one.
const DEMOS: [&str; 3] = [
    include_str!("../../assets/setups/title.toml"),
    "mode = 'pit'\nrules = { width = 4, depth = 4, height = 8 }",
    "mode = 'triad'",
];
const DEMO_MS: Millis = 30_000;

/// The world behind it goes one step on in this time.
const WORLD_STEP_SECONDS: f32 = 8.0;

const PLAY_HEIGHT: f32 = 52.0;
const ROOMY_PLAY_HEIGHT: f32 = 68.0;
const MENU_WIDTH: f32 = 360.0;
const MENU_ROW: f32 = TOUCH_SIZE + GAP;
const TAGLINE_HEIGHT: f32 = 30.0;
const TAGLINE_GAP: f32 = 14.0;
const LOGO_WIDEST: f32 = 560.0;
const LOGO_HIGHEST: f32 = 130.0;
/// In a window this large, what is seldom wanted lies along the bottom.
const ROOMY: [f32; 2] = [900.0, 520.0];
const FOOTER_WIDTH: f32 = 500.0;
const SHORT_FOOTER_WIDTH: f32 = 200.0;
const LOGO_ASPECT: f32 = 0.22;
const LOGO_SWAY_RADIANS: f32 = 0.05;
const LOGO_SWAY_RATE: f32 = 0.5;
const DEMO_SHARE: f32 = 0.44;
const DEMO_HIGHEST: f32 = 500.0;
/// A tall window gives this share of any height over the smallest phone's to each margin.
const SPARE_HEIGHT_SHARE: f32 = 0.08;
const SMALLEST_HEIGHT: f32 = 552.0;

enum Choice {
    Open(Route),
    NextSkin,
    NextWorld,
    FullScreen,
    BackUp,
    Quit,
}

pub struct TitleScreen {
    logo: Art,
    demo: Playfield,
    demos_shown: usize,
    seconds_shown: f32,
    has_warned_of_hosting: bool,
}

fn demo(index: usize, seed: u64) -> Playfield {
    let setup = Session::scripted(DEMOS[index % DEMOS.len()]).setup().clone();
    let mut field = Playfield::demonstration(&Setup { seed, ..setup });
    field.arena.set_rolling(true);
    field
}

impl TitleScreen {
    pub fn new() -> TitleScreen {
        TitleScreen {
            logo: Art::named("logo"),
            demo: demo(0, 1),
            demos_shown: 0,
            seconds_shown: 0.0,
            has_warned_of_hosting: false,
        }
    }

    fn heading(&self, records: &Records, text: &Text) -> Node<'_, Choice> {
        let logo = picture(|canvas, frame| {
            let sway = LOGO_SWAY_RADIANS * (canvas.scene.time * LOGO_SWAY_RATE).sin();
            let time = canvas.scene.time;
            self.logo.draw_shadow(&mut canvas.scene, frame);
            self.logo.draw(&mut canvas.scene, frame, sway, self.seconds_shown, time);
        });
        let (words, colour) = match records.board(Mode::Classic.name()).first() {
            Some(best) => (text.fill("menu.high_score", &[&grouped(best.stats.score)]), TextColour::Accent),
            None => (text.get("menu.tagline").into(), TextColour::Bright),
        };
        let tagline = picture(move |canvas, place| canvas.ui.shout(place, &words, Style::HEADING.colour(colour)));
        column(0.0, [logo.padded(16.0, 4.0), tagline.size(TAGLINE_HEIGHT)])
    }

    fn demo(&self, offers_backup: bool, text: &Text) -> Node<'_, Choice> {
        let demo = picture(|canvas, frame| self.demo.draw_inset(&mut canvas.scene, frame));
        let offer = button(text.get("backup.offer"), Choice::BackUp).at_most(MENU_WIDTH, TOUCH_SIZE);
        column(GAP, [demo.padded(8.0, 0.0), offer.size(TOUCH_SIZE).only_if(offers_backup)])
    }
}

/// Enter continues only the game that the player was last in. Otherwise it starts Classic.
fn continue_button<'a>(records: &Records, text: &Text) -> Node<'a, Choice> {
    let Some(game) = records.latest_open_game() else { return space(0.0).only_if(false) };
    let words = text.fill("menu.continue", &[&text.of_name("mode", game.mode.name())]);
    let choice = Choice::Open(Route::Continue(game.id));
    let is_main = records.interrupted_game(&[]).is_some();
    (if is_main { main_button(words, choice) } else { button(words, choice) }).size(TOUCH_SIZE)
}

/// Classic and Journey, as equals, and Online where there is a server.
fn play_buttons<'a>(records: &Records, has_a_server: bool, text: &'a Text) -> Node<'a, Choice> {
    let is_main = records.interrupted_game(&[]).is_none();
    let classic = Choice::Open(Route::Play(GameSource::Mode(Mode::Classic)));
    let journey_note = match records.progress.stars() {
        0 => text.fill("menu.stages", &[&StageId::COUNT]),
        stars => format!("{} {stars}", icon::STAR),
    };
    let classic = large_button(text.get("menu.play"), text.get("mode.classic"), classic);
    let journey = large_button(text.get("menu.journey"), journey_note, Choice::Open(Route::Journey));
    let online = large_button(text.get("mode.online"), text.get("online.title_note"), Choice::Open(Route::Online));
    row(GAP, [if is_main { classic.focused_at_first() } else { classic }, journey, online.only_if(has_a_server)])
}

fn footer<'a>(settings: &Settings, system: &SystemInfo, is_roomy: bool, text: &Text) -> Node<'a, Choice> {
    let world = text.fill("menu.world", &[&text.of_name("value", WorldChoice::NAMES[settings.world.index()])]);
    let skin = text.fill("menu.skin", &[&text.of_name("value", settings.skin.name())]);
    let buttons = [
        quiet_button(world, Choice::NextWorld).weight(1.6).only_if(is_roomy),
        quiet_button(skin, Choice::NextSkin).only_if(is_roomy),
        quiet_button(text.get("menu.credits"), Choice::Open(Route::Credits)).weight(0.6),
        quiet_button(icon::FULL_SCREEN, Choice::FullScreen).size(TOUCH_SIZE).only_if(system.full_screen.available),
        quiet_button(text.get("menu.quit"), Choice::Quit).size(56.0).only_if(system.can_quit),
    ];
    row(GAP, buttons)
}

fn menu<'a>(today: u32, play_buttons: Node<'a, Choice>, text: &'a Text) -> [Node<'a, Choice>; 3] {
    let link = |key: &str, route: Route| button(text.get(key), Choice::Open(route));
    let games = [
        link("menu.modes", Route::Modes(Group::All)).weight(0.8),
        link("daily.title", Route::Stage(StageSource::Daily(today))),
        link("menu.more", Route::Minigames),
    ];
    let others = [
        link("menu.settings", Route::Settings),
        link("profile.title", Route::Profile),
        link("menu.records", Route::Records),
        link("menu.replays", Route::Replays),
    ];
    [play_buttons, row(GAP, games), row(GAP, others)]
}

impl TitleScreen {
    fn contents<'a>(
        &'a self,
        profile: &Profile,
        system: &SystemInfo,
        today: u32,
        has_a_server: bool,
        ui: &Ui,
    ) -> Node<'a, Choice> {
        let (text, records, area) = (ui.text, profile.records(), ui.safe.at_most(1100.0, 860.0));
        let is_roomy = ui.is_wide() && area.w > ROOMY[0] && area.h > ROOMY[1];
        let heading = self.heading(records, text);
        let resume = continue_button(records, text);
        let has_resume = records.latest_open_game().is_some();
        let mut demo = self.demo(system.storage_can_be_cleared && records.wants_a_backup(), text);
        let footer = footer(&profile.settings, system, is_roomy, text);
        let play_height = if area.h > SMALLEST_HEIGHT { ROOMY_PLAY_HEIGHT } else { PLAY_HEIGHT };
        let mut menu_height = play_height + 2.0 * MENU_ROW;
        let mut rows = Vec::from(menu(today, play_buttons(records, has_a_server, text).size(play_height), text));
        if area.h < LOW_WINDOW {
            demo = column(GAP, [demo, resume.padded(GAP, 0.0)]);
        } else if has_resume {
            rows.insert(0, resume);
            menu_height += MENU_ROW;
        }
        let menu = column(GAP, rows).at_most(MENU_WIDTH, menu_height).size(menu_height);
        let demo_width = (area.w - MENU_WIDTH).min(area.w * DEMO_SHARE);
        let left_height = LOGO_HIGHEST + TAGLINE_HEIGHT + menu_height;

        let contents = if is_roomy {
            let left = column(TAGLINE_GAP, [heading, menu]).at_most(LOGO_WIDEST, left_height + TAGLINE_GAP);
            let left = column(0.0, [left, footer.at_most(FOOTER_WIDTH, TOUCH_SIZE).size(TOUCH_SIZE)]);
            row(0.0, [left, demo.at_most(f32::MAX, DEMO_HIGHEST).size(demo_width)])
        } else {
            let footer = footer.at_most(SHORT_FOOTER_WIDTH, TOUCH_SIZE).size(TOUCH_SIZE);
            if ui.is_wide() {
                let left =
                    column(0.0, [heading, menu, space(GAP), footer]).at_most(LOGO_WIDEST, left_height + MENU_ROW);
                row(0.0, [left, demo.at_most(f32::MAX, DEMO_HIGHEST).size(demo_width)])
            } else {
                let heading = heading.size(area.w.min(LOGO_WIDEST) * LOGO_ASPECT + TAGLINE_HEIGHT);
                let margin = (area.h - SMALLEST_HEIGHT).max(0.0) * SPARE_HEIGHT_SHARE;
                column(0.0, [heading, demo.padded(0.0, 8.0 + margin).last(), menu, space(GAP), footer])
                    .padded(0.0, margin)
            }
        };
        contents.at_most(area.w, area.h)
    }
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
        Services { clock, world, .. }: &mut Services,
    ) -> Option<Navigation> {
        let steps_before = (self.seconds_shown / WORLD_STEP_SECONDS) as u32;
        if self.seconds_shown == 0.0 {
            world.go(Travel { steps: 1, ..Travel::default() });
        }
        self.seconds_shown += seconds as f32;
        if (self.seconds_shown / WORLD_STEP_SECONDS) as u32 > steps_before && !canvas.scene.look.reduced_motion {
            world.step_on();
        }
        if self.demo.play().now_ms() > DEMO_MS || self.demo.play().ending().is_some() {
            self.demos_shown += 1;
            self.demo = demo(self.demos_shown, clock.unix_ms);
        }
        let look = &canvas.scene.look;
        self.demo.advance(if look.reduced_motion { 0.0 } else { seconds }, look);
        stir_world(&self.demo, world, look);
        None
    }

    fn show(
        &mut self,
        canvas: &mut Canvas,
        Services { profile, host, clock, banners, network, .. }: &mut Services,
    ) -> Option<Navigation> {
        let skin = next_skin(profile, 1);
        let has_a_server = network.server(&profile.settings).is_some();
        let choice = self
            .contents(profile, &host.system, clock.today(), has_a_server, &canvas.ui)
            .show(canvas, canvas.ui.safe)?;
        let settings = &mut profile.settings;
        match choice {
            Choice::Open(route) => return Some(Navigation::Open(route)),
            Choice::Quit if network.hosted.is_some() && !self.has_warned_of_hosting => {
                self.has_warned_of_hosting = true;
                banners.say_key("online.quit_ends_rooms");
            }
            Choice::Quit => return Some(Navigation::Quit),
            Choice::NextSkin => settings.skin = skin,
            Choice::NextWorld => {
                settings.world = WorldChoice::at(cycled(settings.world.index(), 1, WorldChoice::NAMES.len()))
            }
            Choice::FullScreen => settings.full_screen = !settings.full_screen,
            Choice::BackUp => host.requests.push(backup_file(profile, clock, banners)?),
        }
        None
    }
}
