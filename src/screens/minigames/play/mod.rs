//! The screen on which a small game is played: its input, its camera and its pause.

mod hud;

use hud::{Areas, Button};
use macroquad::math::{Quat, Rect, Vec2, vec2, vec3};

use super::LevelSet;
use super::board::in_scene;
use super::playthrough::Playthrough;
use crate::audio::{Cue, Sound};
use crate::base::named::Named;
use crate::input::{Control, HeldKeys, InputDevice, InputEvent, Key, KeyDevice, Keymap, MenuKeys, Phase, Pointer};
use crate::minigames::sokoban::BrokenLevel;
use crate::render::{Angle, Camera, Look, Scene, Tier, scatter};
use crate::rules::{Ending, Mode, Shape};
use crate::save::{Profile, PuzzleResult};
use crate::screens::parts::restart::RestartHold;
use crate::screens::{Awards, Devices, Navigation, Response, Route, Screen, Services};
use crate::settings::Settings;
use crate::ui::{Canvas, GAP, MenuAction, RectLayout, Ui};
use crate::view::{Celebration, ClearedCube, Travel, WorldView};

/// How long a finished board is left uncovered.
const ADMIRING_SECONDS: f64 = 1.0;
/// Half as fast as in a menu, because here one step too many can cost the level.
const KEY_REPEAT_SPEED: f32 = 0.5;
/// In cells: the height above the board at which a finger meets it, and the room round the board.
const POINTING_HEIGHT: f32 = 0.25;
const BOARD_MARGIN: f32 = 0.3;
/// A board has no dark pane to set it off.
const BACKDROP_BRIGHTNESS: f32 = 0.75;
const CUBES_FOR_A_WIN: u32 = 40;
/// In points.
const LARGEST_FLYING_CUBE: f32 = 30.0;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Playing,
    Paused,
    Over { result: PuzzleResult, seconds_since: f64 },
}

/// The circumstances in which a level is opened.
pub struct Start {
    /// Not used if an attempt is resumed.
    pub seed: u64,
    pub unix_ms: u64,
    pub device: InputDevice,
}

enum InputOutcome {
    Ignored,
    Taken,
    Leave,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Restart,
    NextLevel,
    PickLevel,
    Leave,
}

pub struct MinigameScreen {
    levels: LevelSet,
    level: usize,
    playthrough: Playthrough,
    state: State,
    best_before: Option<PuzzleResult>,
    keys: MenuKeys,
    restart: RestartHold,
    /// The `Pointer::finger` that is down on the board.
    finger: Option<Option<u64>>,
    shows_cursor: bool,
    /// The last frame's.
    camera: Option<Camera>,
}

fn bound_control(event: &InputEvent, settings: &Settings) -> Option<Control> {
    let InputEvent::Key { key, pressed: true, .. } = *event else { return None };
    let keymap = if key.device == KeyDevice::Pad { Keymap::Pad } else { Keymap::Keys };
    settings.bindings(keymap).control(key)
}

impl MinigameScreen {
    pub fn open(
        levels: LevelSet,
        level: usize,
        start: Start,
        ui: &Ui,
        profile: &mut Profile,
    ) -> Result<Self, BrokenLevel> {
        let playthrough = Playthrough::resume(&levels, level, start.seed, ui, profile)?;
        profile.visit_level(&levels.stored_name(level), start.unix_ms);
        Ok(MinigameScreen {
            levels,
            level,
            best_before: playthrough.best(profile),
            playthrough,
            state: State::Playing,
            keys: MenuKeys::default(),
            restart: RestartHold::default(),
            finger: None,
            shows_cursor: start.device != InputDevice::Touch,
            camera: None,
        })
    }

    fn restart(&mut self, seed: u64, device: InputDevice, ui: &mut Ui, profile: &mut Profile, sound: &Sound) {
        self.playthrough.restart(&self.levels, self.level, seed, ui);
        self.best_before = self.playthrough.best(profile);
        self.keys = MenuKeys::default();
        self.shows_cursor = device != InputDevice::Touch;
        self.enter(State::Playing, ui, profile, sound);
    }

    fn enter(&mut self, state: State, ui: &mut Ui, profile: &mut Profile, sound: &Sound) {
        self.playthrough.let_go(sound);
        self.state = state;
        self.finger = None;
        self.restart = RestartHold::default();
        ui.focus.leave();
        ui.focus.is_a_pause = state == State::Paused;
        self.playthrough.save(profile);
    }

    fn handle(
        &mut self,
        event: &InputEvent,
        held: &HeldKeys,
        ui: &mut Ui,
        profile: &mut Profile,
        sound: &Sound,
    ) -> InputOutcome {
        let is_bound = |key: Key| profile.settings.bindings(Keymap::Keys).control(key).is_some();
        if matches!(*event, InputEvent::Key { key, .. } if held.makes_a_shortcut(key, &is_bound)) {
            return InputOutcome::Taken;
        }
        let control = bound_control(event, &profile.settings);
        match self.state {
            State::Playing => return self.handle_in_play(event, control, held, ui, profile, sound),
            State::Paused if matches!(event, InputEvent::Back { pressed: true }) => return InputOutcome::Leave,
            State::Paused if control == Some(Control::Pause) => self.enter(State::Playing, ui, profile, sound),
            State::Over { seconds_since, .. } if seconds_since < ADMIRING_SECONDS => {}
            State::Paused | State::Over { .. } => return InputOutcome::Ignored,
        }
        InputOutcome::Taken
    }

    fn handle_in_play(
        &mut self,
        event: &InputEvent,
        control: Option<Control>,
        held: &HeldKeys,
        ui: &mut Ui,
        profile: &mut Profile,
        sound: &Sound,
    ) -> InputOutcome {
        match (event, control) {
            (InputEvent::Pointer(pointer), _) => return self.point(*pointer, ui, sound),
            _ if event.interrupts_play() => self.enter(State::Paused, ui, profile, sound),
            (InputEvent::Key { key, pressed: true, .. }, _)
                if key.device == KeyDevice::Keyboard && self.playthrough.game.press_key(key.name(), sound) => {}
            (_, Some(Control::Restart)) => self.restart.begin(event),
            (_, Some(Control::Undo)) => self.playthrough.undo(sound),
            (_, Some(Control::Coach)) => self.playthrough.ask_for_hint(),
            (_, Some(Control::Pause)) => self.enter(State::Paused, ui, profile, sound),
            _ => {
                if let Some(action) = self.keys.action_of(event, held) {
                    self.act(action, sound);
                }
            }
        }
        InputOutcome::Taken
    }

    fn act(&mut self, action: MenuAction, sound: &Sound) {
        match action {
            MenuAction::Move(towards) => self.playthrough.steer(towards, sound),
            MenuAction::Confirm => self.playthrough.choose(sound),
            MenuAction::Back => return self.playthrough.undo(sound),
            _ => return,
        }
        self.shows_cursor = true;
    }

    fn point(&mut self, Pointer { finger, phase, at }: Pointer, ui: &Ui, sound: &Sound) -> InputOutcome {
        let Some(camera) = self.camera else { return InputOutcome::Ignored };
        let is_on_board = match phase {
            Phase::Down => ui.focus.target_at(at).is_none(),
            _ => self.finger == Some(finger),
        };
        if !is_on_board {
            return InputOutcome::Ignored;
        }
        self.finger = matches!(phase, Phase::Down | Phase::Moved).then_some(finger);
        self.shows_cursor = false;
        self.playthrough.point(phase, camera.on_plane(at, POINTING_HEIGHT) * vec2(1.0, -1.0), sound);
        InputOutcome::Taken
    }

    fn pass_time(&mut self, seconds: f64, scene: &Scene, ui: &mut Ui, sound: &Sound) {
        match &mut self.state {
            State::Paused => return,
            State::Over { seconds_since, .. } => {
                let was_admiring = *seconds_since < ADMIRING_SECONDS;
                *seconds_since += seconds;
                if was_admiring && *seconds_since >= ADMIRING_SECONDS {
                    ui.focus.leave();
                    ui.focus.wait_for_a_deliberate_press();
                }
            }
            State::Playing => self.playthrough.run_clock(seconds),
        }
        self.playthrough.animate(seconds as f32, &scene.look, ui, sound);
    }

    /// Returns the key of a message for the player.
    fn play_on(
        &mut self,
        seconds: f32,
        held: &HeldKeys,
        ui: &mut Ui,
        profile: &mut Profile,
        sound: &Sound,
    ) -> Option<&'static str> {
        if self.state != State::Playing {
            return None;
        }
        if let Some(action) = self.keys.repeat(seconds * KEY_REPEAT_SPEED, held) {
            self.act(action, sound);
        }
        self.playthrough.take_due_step(seconds, sound);
        let message = self.playthrough.seek_hint();
        if let Some(result) = self.playthrough.result() {
            // Another window may have set a best since this one began.
            self.best_before = self.playthrough.best(profile);
            sound.play(Cue::Over(Ending::Goal));
            self.enter(State::Over { result, seconds_since: 0.0 }, ui, profile, sound);
        } else {
            self.playthrough.save_if_due(profile);
        }
        message
    }

    /// A finished board sends a shower of cubes out to the world.
    fn celebrate(&self, world: &mut WorldView, look: &Look) {
        world.celebrate(Celebration::Win, look);
        let Some(camera) = self.camera else { return };
        for index in 0..CUBES_FOR_A_WIN {
            let at = camera.covers.point() + camera.covers.size() * vec2(scatter(2 * index), scatter(2 * index + 1));
            let paint = Some(Shape::ALL[index as usize % look.palette.pieces.len()]);
            world.receive(ClearedCube {
                at,
                flies: true,
                is_left: at.x < camera.covers.center().x,
                size: camera.cell.min(LARGEST_FLYING_CUBE),
                paint,
            });
        }
    }

    fn draw(
        &mut self,
        canvas: &mut Canvas,
        devices: &Devices,
        profile: &mut Profile,
        sound: &Sound,
        awards: &mut Awards,
    ) -> Option<Choice> {
        let areas = Areas::new(canvas.ui.safe, self.levels.game.footer_height);
        canvas.scene.dim(BACKDROP_BRIGHTNESS);
        self.draw_board(areas.board, &mut canvas.scene);
        let button = match self.state {
            State::Paused => self.show_sheet(None, canvas, awards),
            State::Over { result, seconds_since } if seconds_since >= ADMIRING_SECONDS => {
                self.show_sheet(Some(result), canvas, awards)
            }
            State::Over { .. } => {
                self.show_bars(&areas, devices, &mut canvas.ui, &mut canvas.scene);
                None
            }
            State::Playing => self.show_bars(&areas, devices, &mut canvas.ui, &mut canvas.scene),
        };
        let ui = &mut canvas.ui;
        match button? {
            Button::Pause => self.enter(State::Paused, ui, profile, sound),
            Button::Resume => self.enter(State::Playing, ui, profile, sound),
            Button::Undo => self.playthrough.undo(sound),
            Button::Hint => self.playthrough.ask_for_hint(),
            Button::Choose(choice) => return Some(choice),
        }
        None
    }

    fn draw_board(&mut self, area: Rect, scene: &mut Scene) {
        let look = scene.look;
        let size = self.playthrough.game.size();
        let tilt = (self.levels.game.tilt)(look.depth);
        let angle = Angle { turn: Quat::from_rotation_x(-tilt), shift: Vec2::ZERO, perspective: 0.4 * look.depth };
        let low = vec3(-BOARD_MARGIN, -size.y - BOARD_MARGIN, -0.4);
        let high = vec3(size.x + BOARD_MARGIN, BOARD_MARGIN, 0.7);
        let camera = Camera::framing(low, high, angle, area.pad(0.0, GAP));
        self.camera = Some(camera);
        self.playthrough.game.draw(scene.add_layer(camera, Tier::Board), &look, self.shows_cursor);
    }
}

impl Screen for MinigameScreen {
    fn handle_input(
        &mut self,
        event: &InputEvent,
        ui: &mut Ui,
        Services { profile, sound, devices, .. }: &mut Services,
    ) -> Response {
        match self.handle(event, &devices.held, ui, profile, sound) {
            InputOutcome::Ignored => Response::Ignored,
            InputOutcome::Taken => Response::Taken,
            InputOutcome::Leave => Response::Navigate(Navigation::Back),
        }
    }

    fn update(
        &mut self,
        seconds: f64,
        Canvas { ui, scene }: &mut Canvas,
        Services { profile, sound, world, devices, clock, banners, awards, .. }: &mut Services,
    ) -> Option<Navigation> {
        if self.restart.advance(seconds, &devices.held, ui) {
            self.restart(clock.next_seed(Mode::Classic), devices.last_used, ui, profile, sound);
        }
        let was_playing = self.state == State::Playing;
        if was_playing {
            awards.begin_game();
        }
        self.pass_time(seconds, scene, ui, sound);
        if let Some(key) = self.play_on(seconds as f32, &devices.held, ui, profile, sound) {
            banners.say_key(key);
        }
        world.go(Travel { steps: self.level as u32, ..Travel::start_of(self.levels.game.name) });
        world.feel(0, 0.0);
        if was_playing && matches!(self.state, State::Over { result, .. } if (self.levels.game.counts)(result)) {
            self.celebrate(world, &scene.look);
        }
        None
    }

    fn show(
        &mut self,
        canvas: &mut Canvas,
        Services { profile, sound, devices, clock, awards, .. }: &mut Services,
    ) -> Option<Navigation> {
        match self.draw(canvas, devices, profile, sound, awards)? {
            Choice::Restart => {
                self.restart(clock.next_seed(Mode::Classic), devices.last_used, &mut canvas.ui, profile, sound);
                None
            }
            Choice::NextLevel => Some(Navigation::Replace(Route::Minigame(self.levels.clone(), self.level + 1))),
            Choice::PickLevel => Some(Navigation::Replace(Route::LevelPicker(self.levels.clone(), self.level))),
            Choice::Leave => Some(Navigation::Back),
        }
    }

    fn is_being_watched(&self) -> bool {
        self.state == State::Playing
    }

    fn is_still(&self) -> bool {
        self.state == State::Paused
    }

    fn suspend(&mut self, ui: &mut Ui, Services { profile, sound, .. }: &mut Services) {
        if self.state == State::Playing {
            self.enter(State::Paused, ui, profile, sound);
        }
    }

    /// Where the board's cells are, as a test has to know to point at them.
    fn readout(&self) -> String {
        let on_screen = |at| self.camera.map_or(Vec2::ZERO, |camera| camera.project(in_scene(at, POINTING_HEIGHT)));
        let top_left = on_screen(Vec2::ZERO).as_ivec2();
        let bottom_right = on_screen(self.playthrough.game.size()).as_ivec2();
        format!("board: {} {} {} {}\n", top_left.x, top_left.y, bottom_right.x, bottom_right.y)
    }
}
