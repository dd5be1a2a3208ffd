//! A session with its picture and its controls.

use std::cell::Cell;

use macroquad::math::{Rect, Vec2, Vec3};

use super::aim::{Aim, taps_to_place};
use super::{ArenaInfo, ArenaView, HudLayout, HudRequest, view_of};
use crate::bot::Skill;
use crate::formats::Moment;
use crate::input::{Control, ControlFrame, InputDevice, PressSource};
use crate::render::{Camera, Look, Scene, Tier};
use crate::rules::{Match, Script, Setup};
use crate::session::Session;
use crate::settings::{OPPONENT_NAMES, PitView, Roll, Settings, TouchScheme};
use crate::view::{Art, BoardView, ClearedCube, Orbit, hidden_share_of_piece, hidden_share_of_surface, pointed_cell};

pub struct Playfield {
    pub session: Session,
    pub arena: Box<dyn ArenaView>,
    /// One for each of the match's games.
    pub boards: Vec<BoardView>,
    pub aim: Aim,
    /// Where the rival is a bot.
    pub rivals_face: Option<Art>,
    /// Those that it was last drawn with.
    cameras: Cell<Option<[Camera; 2]>>,
}

impl Playfield {
    pub fn new(session: Session) -> Playfield {
        let mut arena = view_of(session.play().rules());
        // The camera starts at rest.
        arena.advance(f32::INFINITY, session.play());
        let boards = session.play().games().iter().map(|_| BoardView::new(arena.info().field_style)).collect();
        let level = session.play().roster().opponent;
        let rivals_face = (level > 0).then(|| Art::named(OPPONENT_NAMES[usize::from(level)]));
        Playfield { session, arena, boards, rivals_face, aim: Aim::default(), cameras: Cell::new(None) }
    }

    /// Plays a set-up that is built into the game.
    pub fn scripted(setup_text: &str) -> Playfield {
        Playfield::new(Session::scripted(setup_text))
    }

    /// The bot plays for everyone.
    pub fn demonstration(setup: &Setup) -> Playfield {
        let mut field = Playfield::new(Session::new(&Setup { countdown: false, ..setup.clone() }, Script::default()));
        field.session.seat_the_bot(Skill::STEADY.at_pace(field.info().demo_pace_ms));
        field
    }

    pub fn play(&self) -> &Match {
        self.session.play()
    }

    /// By its arena, from the first. The rest are a room's other seats, which their screen shows.
    pub fn games_shown(&self) -> usize {
        self.boards.len() + 1 - usize::from(self.play().roster().seats)
    }

    pub fn info(&self) -> &'static ArenaInfo {
        self.arena.info()
    }

    pub fn control_frame(&self, player: u8) -> ControlFrame {
        self.arena.control_frame(self.play(), player)
    }

    /// Puts a camera that the player can move in its starting place, without a glide.
    pub fn reset_orbit(&mut self, overhead: bool) {
        if let Some(orbit) = self.arena.orbit() {
            *orbit = Orbit::new(overhead);
        }
    }

    pub fn sync_rolling(&mut self, settings: &Settings, is_wide: bool) {
        let rolls = settings.roll == Roll::Always || (settings.roll == Roll::WhenTall && !is_wide);
        self.arena.set_rolling(rolls && self.session.play().roster().people == 1);
    }

    /// The camera that was last used in the pit is the one to start with next time.
    pub fn sync_camera_settings(&mut self, settings: &mut Settings, is_wide: bool) {
        self.sync_rolling(settings, is_wide);
        if let Some(orbit) = self.arena.orbit() {
            settings.pit_view = if orbit.overhead { PitView::Overhead } else { PitView::ThreeQuarter };
        }
    }

    /// Goes to a moment of its script, at which the match is `play`.
    pub fn jump(&mut self, moment: Moment, play: Match) {
        self.session.jump(moment, play);
        for board in &mut self.boards {
            board.reset();
        }
    }

    pub fn press(&mut self, source: PressSource, player: u8, control: Control) {
        self.session.release(source);
        if self.session.is_paused() {
            return;
        }
        if control == Control::SeeThrough {
            self.boards[0].see_through = !self.boards[0].see_through;
        } else if control == Control::Drop && (self.aim.target().is_some() || self.aim.is_resting()) {
            self.place_at_aim();
        } else if let Some(action) = self.arena.steer(self.session.play(), player, control) {
            self.aim.put_away();
            self.session.press(source, player, action);
        }
    }

    /// Its field is deep, so the player can point at places in it.
    pub fn has_depth(&self) -> bool {
        self.play().rules().has_depth()
    }

    /// The aim follows the mouse from now on, for each new piece too.
    pub fn aim_by_mouse(&mut self, at: Vec2, camera: &Camera) {
        let game = self.session.play().game();
        self.aim.mouse = Some(at);
        match pointed_cell(game.field(), camera, at) {
            Some(cell) => self.aim.point_at(cell, game),
            None => self.aim.clear(),
        }
    }

    /// Returns whether the piece has been placed.
    pub fn place_at_aim(&mut self) -> bool {
        let is_free = !self.aim.is_resting() && !self.session.is_paused() && !self.session.is_following_script();
        let target = self.aim.target().filter(|_| is_free);
        let Some(taps) = target.and_then(|target| taps_to_place(self.play(), target)) else { return false };
        for action in taps {
            self.session.tap(0, action);
        }
        self.aim.note_placement();
        true
    }

    /// The aim, the cubes that give way, and the camera's lean.
    fn follow_landing_place(&mut self, seconds: f32, look: &Look) {
        let Some([camera, _]) = self.cameras.get() else { return };
        if self.session.is_paused() {
            self.aim.put_away();
        }
        self.aim.advance(seconds, self.session.play().game());
        if let Some(at) = self.aim.mouse.filter(|_| self.aim.target().is_none()) {
            self.aim_by_mouse(at, &camera);
        }
        let (game, landing) = (self.session.play().game(), &mut self.boards[0].landing);
        landing.aim = self.aim.target();
        landing.advance(seconds, game, camera.eye);
        if let (Some(orbit), Some(place), false) = (self.arena.orbit(), landing.place(game), look.reduced_motion) {
            // If it followed the pointer's own ghost, the stack would slide about under the pointer.
            let hidden_from = |eye: Vec3| match self.aim.is_in_use() {
                true => hidden_share_of_surface(game.field(), eye),
                false => hidden_share_of_piece(game.field(), &place, eye),
            };
            orbit.keep_in_view(seconds, game.rules().size, look, &hidden_from);
        }
    }

    pub fn advance(&mut self, seconds: f64, look: &Look) {
        let seconds = if self.session.is_paused() { 0.0 } else { seconds };
        self.advance_apart(seconds, seconds as f32, look);
    }

    /// The game and its picture each at their own pace: a replay's camera moves while it stands still.
    pub fn advance_apart(&mut self, game_seconds: f64, view_seconds: f32, look: &Look) {
        self.session.advance(game_seconds);
        for (index, event) in self.session.events() {
            self.boards[*index].on_event(event, look);
        }
        let play = self.session.play();
        for (index, board) in self.boards.iter_mut().enumerate() {
            board.warning = self.arena.is_warning(play, index);
            board.advance(view_seconds, &play.games()[index], look);
        }
        self.arena.advance(if look.reduced_motion { f32::INFINITY } else { view_seconds }, play);
        if self.has_depth() {
            self.follow_landing_place(view_seconds, look);
        }
    }

    /// For a game that is being played with `device`.
    pub fn play_layout(&self, area: Rect, look: &Look, settings: &Settings, device: InputDevice) -> HudLayout {
        let wants_buttons = settings.touch_scheme == TouchScheme::Buttons || self.info().always_has_buttons;
        let has_touch_buttons = device == InputDevice::Touch && wants_buttons;
        let request = HudRequest { area, play: self.play(), look, is_steered: true, has_touch_buttons };
        let mut layout = self.arena.hud_layout(&request);
        if settings.left_handed && has_touch_buttons {
            layout.swap_thumbs();
        }
        layout
    }

    pub fn replay_layout(&self, area: Rect, look: &Look) -> HudLayout {
        let request = HudRequest { area, play: self.play(), look, is_steered: false, has_touch_buttons: false };
        HudLayout { turn_buttons: None, undo: None, restart: None, music: None, ..self.arena.hud_layout(&request) }
    }

    pub fn camera(&self, look: &Look, frame: Rect) -> Camera {
        self.arena.camera(self.play().rules().size, look, frame)
    }

    pub fn draw(&self, scene: &mut Scene, cameras: [Camera; 2]) {
        self.draw_on(Tier::Board, scene, cameras);
    }

    /// Draws it small, in front of whatever else is in the scene.
    pub fn draw_inset(&self, scene: &mut Scene, frame: Rect) {
        let cameras = self.arena.share_frame(frame).map(|frame| self.camera(&scene.look, frame));
        self.draw_on(Tier::Inset, scene, cameras);
    }

    fn draw_on(&self, tier: Tier, scene: &mut Scene, cameras: [Camera; 2]) {
        self.cameras.set(Some(cameras));
        self.arena.draw(scene, cameras, tier, self.play(), &self.boards[..self.games_shown()]);
        for (index, game) in self.play().games()[..self.games_shown()].iter().enumerate() {
            let locate = |point: Vec3| self.arena.locate(index, point, game.rules().size, &cameras);
            scene.piece_rects.extend(self.boards[index].piece_rect(game, &scene.look, locate));
        }
    }

    /// Where a point of one of its games was when it was last drawn.
    pub fn locate(&self, game_index: usize, point: Vec3) -> Option<Vec2> {
        Some(self.arena.locate(game_index, point, self.play().rules().size, &self.cameras.get()?))
    }

    /// Those that have burst in the latest frame.
    pub fn cleared_cubes(&self) -> impl Iterator<Item = ClearedCube> {
        self.boards[..self.games_shown()].iter().enumerate().flat_map(move |(index, board)| {
            board.cleared.iter().filter_map(move |&(centre, paint)| {
                let at = self.locate(index, centre)?;
                let is_left = centre.x < f32::from(self.play().rules().size.width) / 2.0;
                Some(ClearedCube {
                    at,
                    flies: !board.is_hurried(),
                    is_left,
                    size: at.distance(self.locate(index, centre + Vec3::X)?),
                    paint,
                })
            })
        })
    }

    /// The greatest in any of the player's games, from 0 to 1. It is over with the match.
    pub fn danger(&self) -> f32 {
        let play = self.play();
        let own = (0..self.boards.len()).filter(|&index| play.counts_for_player(index) && play.ending().is_none());
        own.map(|index| self.boards[index].danger()).fold(0.0, f32::max)
    }
}
