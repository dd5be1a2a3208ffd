//! Watching a replay: seeking, stepping, a free camera, and taking over.

mod panel;

use macroquad::math::{Rect, Vec2, vec2};

use super::parts::announcer::Announcer;
use super::parts::figures::state_line;
use super::parts::hud::show_hud;
use super::parts::keys::{KeyGuide, symbol};
use super::parts::page::LOW_WINDOW;
use super::parts::reactions::{lead_world, sound_events, stir_world};
use super::parts::tiles;
use super::{GameSource, Navigation, Response, Route, Screen, Services};
use crate::arenas::{HudLayout, Playfield};
use crate::bot::{Mistake, Review};
use crate::formats::setup_file::position_of;
use crate::formats::{Moment, Replay, Timeline};
use crate::input::{Control, InputEvent, Key, KeyDevice, Keymap, Phase, Pointer, PressSource};
use crate::messages::name_in_words;
use crate::rules::{Millis, Roster, Stats};
use crate::save::{Leaderboard, LoadedGame, Profile, Standing};
use crate::session::Session;
use crate::settings::Settings;
use crate::ui::{Canvas, GAP, RectLayout, SavedFocus, Style, Ui};

const SPEEDS: [(f64, &str); 6] = [(0.25, "0.25×"), (0.5, "0.5×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (8.0, "8×")];
const NORMAL_SPEED: usize = 2;
const FASTEST_WITH_SOUND: f64 = 2.0;
const LEAP_MS: Millis = 10_000;
const RADIANS_A_POINT: f32 = 0.008;
/// A key turns the camera as a drag of this length does.
const KEY_SWIVEL_POINTS: f32 = 40.0;
const MOST_SWIVEL: Vec2 = vec2(1.2, 0.9);
/// In a window that is narrower than this, the buttons take several rows.
const ONE_ROW_WINDOW: f32 = 620.0;
const PANEL_WIDEST: f32 = 760.0;
const SIDE_PANEL_WIDTH: f32 = 250.0;
const ADVICE_NOTE_SIZE: Vec2 = vec2(170.0, 28.0);
const ADVICE_NOTE_SHARE_DOWN: f32 = 0.3;

enum Choice {
    /// By pieces.
    Step(i32),
    Seek(Millis),
    PlayOrPause,
    NextSpeed,
    NextMistake,
    TakeOver,
    Continue,
    Share,
    Edit,
    Race,
    Leave,
}

pub struct ViewerScreen {
    timeline: Timeline,
    field: Playfield,
    standing: Standing,
    announcer: Announcer,
    /// The saved game that this is, if it can be continued.
    open_game: Option<u64>,
    is_playing: bool,
    /// An index into `SPEEDS`.
    speed: usize,
    swivel: Vec2,
    /// Where the pointer that turns the camera last was.
    dragging: Option<Vec2>,
    /// A pointer may have taken the focus since the last key.
    was_pointed_at: bool,
    review: Option<Review>,
    /// It belongs to the stage beneath it, and leads nowhere else.
    is_a_solution: bool,
}

fn moment_of(mistake: &Mistake) -> Moment {
    Moment { at_ms: mistake.at.0, next_step: mistake.at.1 }
}

impl ViewerScreen {
    pub fn new(replay: Replay, profile: &Profile) -> ViewerScreen {
        let session = Session::new(&replay.setup, replay.script.clone());
        let board = Leaderboard::of_game(&profile.settings, &replay.setup);
        ViewerScreen {
            standing: Standing::of_replay(profile.records(), &board, &session),
            review: Review::new(&replay.setup),
            timeline: Timeline::new(replay),
            field: Playfield::new(session),
            announcer: Announcer::default(),
            open_game: None,
            is_playing: true,
            speed: NORMAL_SPEED,
            swivel: Vec2::ZERO,
            dragging: None,
            was_pointed_at: false,
            is_a_solution: false,
        }
    }

    /// It has no review and no personal best, which would know nothing of the stage's goal.
    pub fn of_solution(replay: Replay, profile: &Profile) -> ViewerScreen {
        let mut viewer = ViewerScreen { review: None, is_a_solution: true, ..ViewerScreen::new(replay, profile) };
        viewer.standing.best = None;
        viewer
    }

    /// A record's replay ends on that record's `result`.
    pub fn of_saved_game(
        LoadedGame { game, replay, .. }: LoadedGame,
        result: Option<Stats>,
        profile: &Profile,
    ) -> ViewerScreen {
        let replay = match result {
            Some(result) => replay.until_result(&result),
            None => replay,
        };
        ViewerScreen { open_game: game.is_open().then_some(game.id), ..ViewerScreen::new(replay, profile) }
    }

    fn seek(&mut self, moment: Moment) {
        self.field.jump(moment, self.timeline.match_at(moment));
        self.announcer = Announcer::default();
    }

    fn seek_ms(&mut self, at_ms: Millis) {
        self.seek(self.timeline.moment_at(at_ms));
    }

    fn step(&mut self, step: i32) {
        let now = self.field.session.moment();
        let mut pieces = self.timeline.pieces.iter().copied();
        let moment = if step > 0 {
            pieces.find(|&piece| piece > now).unwrap_or(self.timeline.moment_at(Millis::MAX))
        } else {
            pieces.rfind(|&piece| piece < now).unwrap_or_default()
        };
        self.is_playing = false;
        self.seek(moment);
    }

    fn mistakes(&self) -> &[Mistake] {
        self.review.as_ref().map_or(&[], Review::worst)
    }

    /// Round to the first after the last.
    fn go_to_next_mistake(&mut self) {
        let now = self.field.session.moment();
        let next = self.mistakes().iter().find(|mistake| moment_of(mistake) > now).or(self.mistakes().first());
        if let Some(moment) = next.map(moment_of) {
            self.is_playing = false;
            self.seek(moment);
        }
    }

    fn swivel_by(&mut self, points: Vec2) {
        self.swivel = (self.swivel + points * RADIANS_A_POINT).clamp(-MOST_SWIVEL, MOST_SWIVEL);
    }

    fn choose(&mut self, choice: Choice) -> Option<Navigation> {
        let replay = || Box::new(self.timeline.replay.clone());
        let position = || Box::new(position_of(self.field.session.setup(), self.field.play()));
        match choice {
            Choice::Step(step) => self.step(step),
            Choice::Seek(at_ms) => self.seek_ms(at_ms),
            Choice::PlayOrPause => {
                self.is_playing = !self.is_playing;
                if !self.field.session.is_following_script() {
                    self.seek(Moment::default());
                }
            }
            Choice::NextSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Choice::NextMistake => self.go_to_next_mistake(),
            Choice::TakeOver => {
                // From the very end, it is the last piece that is played again.
                if self.field.play().ending().is_some() {
                    self.step(-1);
                }
                self.is_playing = false;
                return Some(Navigation::Open(Route::Play(GameSource::Replay(Box::new(self.field.session.replay())))));
            }
            Choice::Continue => return Some(Navigation::Replace(Route::Continue(self.open_game?))),
            Choice::Leave => return Some(Navigation::Back),
            Choice::Share => {
                return Some(Navigation::Open(Route::Share { replay: Some(replay()), position: position() }));
            }
            Choice::Edit => return Some(Navigation::Open(Route::Editor(Some(position())))),
            Choice::Race => return Some(Navigation::Open(Route::GhostMenu(replay()))),
        }
        None
    }

    fn drag(&mut self, Pointer { phase, at, .. }: Pointer, ui: &Ui) -> Response {
        if phase == Phase::Down && ui.focus.target_at(at).is_none() {
            self.dragging = Some(at);
            return Response::Taken;
        }
        let Some(last) = self.dragging else { return Response::Ignored };
        self.swivel_by(at - last);
        if let Some(orbit) = self.field.arena.orbit() {
            orbit.drag(at - last);
        }
        self.dragging = (phase == Phase::Moved).then_some(at);
        Response::Taken
    }

    fn press_key(&mut self, key: Key, pad: usize, settings: &Settings) -> Response {
        let now_ms = self.field.play().now_ms();
        match key.name() {
            "PageUp" | "LB" => self.seek_ms(now_ms.saturating_sub(LEAP_MS)),
            "PageDown" | "RB" => self.seek_ms(now_ms + LEAP_MS),
            "Home" => self.seek(Moment::default()),
            "End" => self.seek_ms(Millis::MAX),
            "Minus" | "LT" => self.speed = self.speed.saturating_sub(1),
            "Equal" | "RT" => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            // It moves the focus here, and not the camera.
            "Tab" => return Response::Ignored,
            _ => return self.press_camera_key(key, pad, settings),
        }
        Response::Taken
    }

    /// The pit's camera keys serve every arena.
    fn press_camera_key(&mut self, key: Key, pad: usize, settings: &Settings) -> Response {
        let keymap = if key.device == KeyDevice::Pad { Keymap::PitPad } else { Keymap::PitKeys };
        let Some(control) = settings.bindings(keymap).control(key) else { return Response::Ignored };
        match control {
            Control::OrbitLeft => self.swivel_by(Vec2::X * KEY_SWIVEL_POINTS),
            Control::OrbitRight => self.swivel_by(Vec2::NEG_X * KEY_SWIVEL_POINTS),
            Control::Camera | Control::SeeThrough => self.swivel = Vec2::ZERO,
            _ => return Response::Ignored,
        }
        self.field.press(PressSource::Key { key, pad }, 0, control);
        Response::Taken
    }

    fn show_over_the_field(&mut self, ui: &mut Ui, layout: &HudLayout) {
        if let Some(area) = layout.camera_buttons {
            for (place, control) in area.columns::<2>(4.0).into_iter().zip([Control::Camera, Control::SeeThrough]) {
                if ui.tool_button(place, symbol(control), false, true) {
                    self.field.press(PressSource::Finger(None), 0, control);
                }
            }
        }
        if self.field.boards[0].advice.is_some() {
            let field = layout.own.camera.covers;
            let (width, height) = ADVICE_NOTE_SIZE.into();
            let note =
                Rect::new(field.center().x - width / 2.0, field.y + field.h * ADVICE_NOTE_SHARE_DOWN, width, height);
            ui.key_cap(note, ui.text.get("coach.better"), Style::SMALL, false);
        }
    }
}

impl Screen for ViewerScreen {
    fn handle_input(&mut self, event: &InputEvent, ui: &mut Ui, Services { profile, .. }: &mut Services) -> Response {
        match *event {
            InputEvent::Pointer(pointer) => {
                self.was_pointed_at = true;
                self.drag(pointer, ui)
            }
            InputEvent::Key { key, pad, pressed: true } => {
                // The focus goes back to the timeline, where the arrows step and Space plays.
                if std::mem::take(&mut self.was_pointed_at) {
                    ui.focus.return_to(SavedFocus::default());
                }
                self.press_key(key, pad, &profile.settings)
            }
            _ => Response::Ignored,
        }
    }

    fn update(
        &mut self,
        seconds: f64,
        Canvas { ui, scene }: &mut Canvas,
        Services { profile, sound, world, .. }: &mut Services,
    ) -> Option<Navigation> {
        self.field.sync_camera_settings(&mut profile.settings, ui.is_wide());
        self.is_playing &= self.field.session.is_following_script();
        let (speed, _) = SPEEDS[self.speed];
        self.field.advance_apart(if self.is_playing { seconds * speed } else { 0.0 }, seconds as f32, &scene.look);
        let session = &self.field.session;
        if speed <= FASTEST_WITH_SOUND {
            sound_events(&self.field, sound);
        }
        if self.is_a_solution {
            stir_world(&self.field, world, &scene.look);
        } else {
            lead_world(&self.field, world, &scene.look);
        }
        self.announcer.follow(&self.field, ui.text);
        self.announcer.advance(seconds as f32);

        if let Some(review) = &mut self.review {
            review.advance(&self.timeline.replay.script);
        }
        let is_now = |mistake: &&Mistake| {
            mistake.piece_number == session.play().stats().pieces && session.moment() >= moment_of(mistake)
        };
        self.field.boards[0].advice = self.mistakes().iter().find(is_now).map(|mistake| mistake.better);
        None
    }

    fn show(&mut self, canvas: &mut Canvas, Services { profile, devices, .. }: &mut Services) -> Option<Navigation> {
        let mut area = canvas.ui.safe;
        let is_low = area.h < LOW_WINDOW;
        let is_stacked = is_low || area.w < ONE_ROW_WINDOW;
        let height = self.panel_height(is_stacked);
        let panel_place = if is_low { area.take_right(SIDE_PANEL_WIDTH, GAP) } else { area.cut_bottom(height) };

        canvas.scene.look.swivel = self.swivel;
        let Roster { seats, names, .. } = self.field.play().roster();
        if seats > 1 {
            let (own, others) = tiles::split(area);
            for (place, seat) in
                tiles::places(others, usize::from(seats) - 1, self.field.has_depth()).into_iter().zip(1..)
            {
                tiles::show_tile(canvas, place, &self.field, seat, &name_in_words(names[seat], canvas.ui.text), false);
            }
            area = own;
        }
        let layout = self.field.replay_layout(area, &canvas.scene.look);
        self.field.draw(&mut canvas.scene, layout.cameras());
        show_hud(canvas, &layout, &self.field, &self.standing, KeyGuide::new(&self.field, &profile.settings, devices));
        self.announcer.show(canvas, &layout, &self.field);
        self.show_over_the_field(&mut canvas.ui, &layout);
        let leaves = canvas.ui.tool_button(layout.pause, "←", false, true) | canvas.ui.focus.take_back();
        match self.panel(is_stacked, canvas.ui.text).at_most(PANEL_WIDEST, height).show(canvas, panel_place) {
            Some(choice) => self.choose(choice),
            None => leaves.then_some(Navigation::Back),
        }
    }

    fn is_being_watched(&self) -> bool {
        self.is_playing
    }

    fn suspend(&mut self, _: &mut Ui, _: &mut Services) {
        self.is_playing = false;
    }

    fn readout(&self) -> String {
        state_line(self.field.play())
    }
}
