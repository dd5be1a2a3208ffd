//! Fingers during play: swipes, drags round the pit, and the on-screen buttons. A mouse is a finger too.

use std::f32::consts::FRAC_PI_2;

use macroquad::math::{Rect, Vec2};

use super::keys::{KeyGuide, symbol};
use crate::arenas::{HudLayout, Playfield, Touched};
use crate::base::named::Named;
use crate::input::{Control, ControlFrame, Drag, Feel, Phase, Pointer, PressSource, Swipe, TouchButtons};
use crate::render::Camera;
use crate::rules::{Action, Match};
use crate::screens::Devices;
use crate::settings::{Settings, TapTurns, TouchScheme};
use crate::ui::{RectLayout, Style, TextColour, Ui};

/// A button's symbol and its key's name, together.
const FACE_HEIGHT: f32 = 42.0;
const KEY_NAME_HEIGHT: f32 = 15.0;

enum Gesture {
    /// With the turn from the window to its field.
    Swipe(Swipe, Vec2),
    Drag(Drag),
    /// With where the finger last was.
    Orbit(Vec2),
    /// It has done what it could.
    Spent,
}

/// One piece of one of the match's games.
#[derive(Clone, Copy, PartialEq)]
struct PieceId {
    game_index: usize,
    pieces_locked: u32,
}

impl PieceId {
    fn of(play: &Match, player: u8) -> PieceId {
        let game_index = play.focus()[usize::from(player)];
        PieceId { game_index, pieces_locked: play.games()[game_index].stats().pieces }
    }
}

struct Finger {
    id: Option<u64>,
    gesture: Gesture,
    player: u8,
    /// A finger serves one piece only.
    piece: PieceId,
}

#[derive(Default)]
pub struct TouchControls {
    fingers: Vec<Finger>,
    buttons: TouchButtons,
    /// The last frame's.
    camera: Option<Camera>,
    now_seconds: f32,
}

impl TouchControls {
    pub fn advance(&mut self, seconds: f32) {
        self.now_seconds += seconds;
    }

    pub fn let_go(&mut self) {
        self.fingers.clear();
        self.buttons.let_go();
    }

    /// `urged` are the controls that the player is being asked to try.
    pub fn show(&mut self, ui: &mut Ui, layout: &HudLayout, field: &Playfield, guide: KeyGuide, urged: &[Control]) {
        self.camera = Some(layout.own.camera);
        self.place_buttons(layout, field, guide.settings.touch_scheme);
        for &(rect, control) in &self.buttons.buttons {
            let is_down = self.buttons.holds(control) || guide.keys(control).any(|key| guide.devices.held.has(key));
            let is_ringed = urged.contains(&control) || (control == Control::SeeThrough && field.boards[0].see_through);
            ui.key_cap(rect, "", Style::LARGE, is_down);
            if is_ringed {
                ui.ring(rect);
            }
            let colour = match (is_down, is_ringed) {
                (true, _) => TextColour::Dark,
                (false, true) => TextColour::Accent,
                (false, false) => TextColour::Bright,
            };
            let mut face = rect.pad(2.0, 0.0).at_most(rect.w, FACE_HEIGHT);
            if !guide.devices.by_touch() {
                ui.label(
                    face.cut_bottom(KEY_NAME_HEIGHT),
                    &guide.key_names(&[control], ui.text),
                    Style::SMALL.colour(colour),
                );
            }
            ui.label(face, symbol(control), Style::LARGE.colour(colour));
        }
    }

    fn place_buttons(&mut self, layout: &HudLayout, field: &Playfield, scheme: TouchScheme) {
        self.buttons.buttons.clear();
        if let Some(area) = layout.move_buttons {
            let info = field.info();
            self.buttons.add(
                area,
                if scheme == TouchScheme::Swipes { info.move_buttons_with_swipes } else { info.move_buttons },
            );
        }
        if let Some(area) = layout.turn_buttons {
            let rows = field.arena.turn_buttons(field.play().rules());
            self.buttons.add(area, &rows.iter().map(Vec::as_slice).collect::<Vec<&[Control]>>());
        }
        if let Some(area) = layout.camera_buttons {
            self.buttons.add(area, &[&[Control::Camera, Control::SeeThrough]]);
        }
    }

    /// Returns whether the pointer belongs to the game.
    pub fn point(
        &mut self,
        pointer: Pointer,
        field: &mut Playfield,
        ui: &Ui,
        settings: &Settings,
        devices: &mut Devices,
    ) -> bool {
        let Pointer { finger: id, phase, at } = pointer;
        if phase == Phase::Down && ui.focus.target_at(at).is_some() {
            return false;
        }
        let was_on_a_button = self.buttons.follows(id);
        match self.buttons.point(pointer) {
            Some(Some(control)) => {
                devices.learn(control);
                field.press(PressSource::Finger(id), 0, control);
            }
            Some(None) => field.session.release(PressSource::Finger(id)),
            None if was_on_a_button => {}
            None => {
                let known = self.fingers.extract_if(.., |finger| finger.id == id).next();
                let finger =
                    if phase == Phase::Down { self.begin(pointer, field, ui.safe, settings, devices) } else { known };
                let Some(mut finger) = finger else { return false };
                self.follow(&mut finger, pointer, field, devices);
                if matches!(phase, Phase::Down | Phase::Moved) {
                    self.fingers.push(finger);
                }
            }
        }
        true
    }

    fn begin(
        &mut self,
        pointer: Pointer,
        field: &mut Playfield,
        safe: Rect,
        settings: &Settings,
        devices: &mut Devices,
    ) -> Option<Finger> {
        let camera = self.camera?;
        let (player, gesture) = match field.arena.touched(field.play(), pointer.at, &camera, safe) {
            Touched::OtherField(action) => {
                devices.learn(Control::NextWall);
                field.session.tap(0, action);
                (0, Gesture::Spent)
            }
            Touched::Field { player, .. } if player >= field.play().roster().people => (player, Gesture::Spent),
            Touched::Field { player, rect } => {
                (player, self.gesture_for(pointer, field.control_frame(player), rect, camera.cell, settings))
            }
        };
        Some(Finger { id: pointer.finger, gesture, player, piece: PieceId::of(field.play(), player) })
    }

    fn gesture_for(
        &mut self,
        pointer: Pointer,
        frame: ControlFrame,
        field: Rect,
        cell: f32,
        settings: &Settings,
    ) -> Gesture {
        let is_mouse = pointer.finger.is_none();
        let swipes = settings.touch_scheme == TouchScheme::Swipes || is_mouse;
        let mut feel = Feel { cell, sensitivity: settings.sensitivity as f32 / 100.0, anticlockwise_until_x: f32::MIN };
        match frame {
            ControlFrame::Pit { .. } if swipes && !is_mouse && self.fingers.is_empty() => {
                Gesture::Drag(Drag::begin(pointer.at, self.now_seconds, feel))
            }
            ControlFrame::Pit { .. } => {
                for finger in &mut self.fingers {
                    finger.gesture = Gesture::Spent;
                }
                Gesture::Orbit(pointer.at)
            }
            ControlFrame::Flat { quarters } if swipes => {
                let turn = Vec2::from_angle(-(quarters as f32) * FRAC_PI_2);
                if settings.tap_turns == TapTurns::BySide {
                    feel.anticlockwise_until_x = turn.rotate(field.center()).x;
                }
                Gesture::Swipe(Swipe::begin(turn.rotate(pointer.at), self.now_seconds, feel), turn)
            }
            ControlFrame::Flat { .. } => Gesture::Spent,
        }
    }

    fn follow(
        &self,
        finger: &mut Finger,
        Pointer { phase, at, .. }: Pointer,
        field: &mut Playfield,
        devices: &mut Devices,
    ) {
        // A swipe gives actions, as its field is turned already. A drag gives controls, as the player sees them.
        let mut actions: Vec<Action> = Vec::new();
        let mut controls: Vec<Control> = Vec::new();
        match (&mut finger.gesture, phase, field.arena.orbit()) {
            (Gesture::Orbit(last), Phase::Moved, Some(orbit)) => {
                devices.learn(Control::OrbitLeft);
                orbit.drag(at - *last);
                *last = at;
            }
            (Gesture::Orbit(_), Phase::Up | Phase::Cancelled, Some(orbit)) => orbit.let_go(),
            (Gesture::Swipe(swipe, turn), Phase::Moved, _) => {
                swipe.moved(turn.rotate(at), self.now_seconds, &mut actions)
            }
            (Gesture::Swipe(swipe, turn), Phase::Up, _) => {
                swipe.lifted(turn.rotate(at), self.now_seconds, &mut actions)
            }
            (Gesture::Drag(drag), Phase::Moved | Phase::Up, _) => {
                drag.moved(at, &mut controls);
                if phase == Phase::Up && drag.is_a_tap(self.now_seconds) {
                    controls.push(Control::Clockwise);
                }
            }
            _ => {}
        }
        let frame = field.control_frame(finger.player);
        let steered = controls.into_iter().filter_map(|control| Some((control, frame.action(control)?)));
        let swiped = actions.into_iter().map(|action| (control_for_swipe(action), action));
        for (control, action) in steered.chain(swiped) {
            // One swipe can lock the piece half way through its inputs.
            if PieceId::of(field.play(), finger.player) == finger.piece {
                devices.learn(control);
                field.session.tap(finger.player, action);
            }
        }
    }
}

/// The one whose hint the swipe makes needless.
fn control_for_swipe(action: Action) -> Control {
    match Control::from_name(action.name()) {
        None | Some(Control::Down) => Control::Soft,
        Some(control) => control,
    }
}
