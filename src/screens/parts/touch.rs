//! Fingers during play: swipes, drags and taps on the pit, and the on-screen buttons. A mouse is a finger too.

use std::f32::consts::FRAC_PI_2;

use macroquad::math::{Rect, Vec2};

use super::keys::{KeyGuide, press, symbol};
use super::pointing::{Pointing, place, show_pointing};
use super::turn_button::TurnButton;
use super::unfolding::{DepthButton, depth_controls};
use crate::arenas::{HudLayout, Playfield, Touched};
use crate::base::named::Named;
use crate::input::{
    Cluster, Control, ControlFrame, Drag, Feel, Phase, Pointer, PressSource, Swipe, Touch, TouchButtons,
};
use crate::render::Camera;
use crate::rules::{Action, Match};
use crate::screens::Devices;
use crate::settings::{Settings, TapTurns, TouchScheme};
use crate::ui::{Canvas, RectLayout, Style, TextColour, Ui};

/// A button's symbol and its key's name, together.
const FACE_HEIGHT: f32 = 42.0;
const KEY_NAME_HEIGHT: f32 = 15.0;
/// All of one player's buttons, for a wide place and for a tall one.
const ONE_HANDED: [Cluster; 2] = {
    use Control::*;
    [&[&[Hold, Soft, Drop], &[Left, Right, Clockwise]], &[&[Hold, Drop], &[Soft, Clockwise], &[Left, Right]]]
};
const ONE_HANDED_IN_A_PIT: Cluster = {
    use Control::*;
    &[&[TiltUp, SpinLeft, Clockwise], &[Hold, Up, Drop], &[Left, Down, Right]]
};

enum Gesture {
    /// With the turn from the window to its field.
    Swipe(Swipe, Vec2),
    Drag(Drag),
    /// A tap, unless it strays: then it orbits.
    Press(Touch),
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
    /// The second player's, where two share the screen.
    friends_buttons: TouchButtons,
    pointing: Pointing,
    /// The last frame's.
    camera: Option<Camera>,
    hold_box: Option<Rect>,
    now_seconds: f32,
}

impl TouchControls {
    pub fn advance(&mut self, seconds: f32) {
        self.now_seconds += seconds;
    }

    /// As it was last shown.
    pub fn has_button(&self, control: Control) -> bool {
        self.buttons.buttons.iter().any(|&(_, own)| own == control)
    }

    pub fn let_go(&mut self) {
        self.fingers.clear();
        self.buttons.let_go();
        self.friends_buttons.let_go();
    }

    /// `urged` are the controls that the player is being asked to try.
    pub fn show(
        &mut self,
        canvas: &mut Canvas,
        layout: &HudLayout,
        field: &Playfield,
        guide: KeyGuide,
        urged: &[Control],
    ) {
        (self.camera, self.hold_box) = (Some(layout.own.camera), layout.own.hold);
        self.place_buttons(layout, field, guide.settings.touch_scheme);
        let game = field.play().game();
        if let Some(area) = layout.depth_buttons {
            self.buttons.add(area, &[depth_controls(game, urged)]);
        }
        for &(rect, control) in &self.buttons.buttons {
            let is_down = self.buttons.holds(control) || guide.keys(control).any(|key| guide.devices.held.has(key));
            let is_in_force = match control {
                Control::SeeThrough => field.boards[0].see_through,
                Control::Drop => field.aim.target().is_some(),
                _ => false,
            };
            let is_ringed = urged.contains(&control) || is_in_force;
            let key_name = (!guide.devices.by_touch()).then(|| guide.cap_name(control, canvas.ui.text));
            if layout.depth_buttons.is_some() && DepthButton::is_for(control) {
                DepthButton { control, is_down, urged }.show(canvas, rect, game, &layout.own.camera, guide);
            } else if let Some(button) = TurnButton::of(control, field).filter(|_| layout.shared_buttons.is_none()) {
                let label = format!("{} {}", symbol(control), key_name.unwrap_or_default());
                button.show(canvas, rect, &layout.own.camera, label.trim_end(), is_down || is_ringed);
            } else {
                // The button that confirms an aim is lit all over.
                let is_lit = is_down || (is_in_force && control == Control::Drop);
                show_button(&mut canvas.ui, rect, symbol(control), key_name, is_lit, is_ringed);
            }
        }
        for &(rect, control) in &self.friends_buttons.buttons {
            show_button(&mut canvas.ui, rect, symbol(control), None, self.friends_buttons.holds(control), false);
        }
        show_pointing(&mut canvas.ui, layout, field, guide);
    }

    fn place_buttons(&mut self, layout: &HudLayout, field: &Playfield, scheme: TouchScheme) {
        self.buttons.buttons.clear();
        self.friends_buttons.buttons.clear();
        if let Some(areas) = layout.shared_buttons {
            for (buttons, area) in [&mut self.buttons, &mut self.friends_buttons].into_iter().zip(areas) {
                buttons.add(
                    area,
                    if field.has_depth() { ONE_HANDED_IN_A_PIT } else { ONE_HANDED[usize::from(area.h > area.w)] },
                );
            }
        }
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
            let (across, down): (Cluster, Cluster) =
                (&[&[Control::Camera, Control::SeeThrough]], &[&[Control::Camera], &[Control::SeeThrough]]);
            self.buttons.add(area, if area.w > area.h { across } else { down });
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
        for (buttons, player) in [(&mut self.buttons, 0), (&mut self.friends_buttons, 1)] {
            let was_on_a_button = buttons.follows(id);
            match buttons.point(pointer) {
                Some(Some(control)) => press(field, devices, PressSource::Finger(id), player, control),
                Some(None) => field.session.release(PressSource::Finger(id)),
                None if was_on_a_button => {}
                None => continue,
            }
            return true;
        }
        let known = self.fingers.extract_if(.., |finger| finger.id == id).next();
        let finger = if phase == Phase::Down { self.begin(pointer, field, ui.safe, settings, devices) } else { known };
        let Some(mut finger) = finger else {
            if let (None, Phase::Moved, Some(camera), true) = (id, phase, self.camera, field.has_depth()) {
                self.pointing.hover(at, &camera, field);
            }
            return false;
        };
        if phase == Phase::Up && self.has_tapped_the_hold_box(&finger) {
            press(field, devices, PressSource::Finger(id), 0, Control::Hold);
            field.session.release(PressSource::Finger(id));
            return true;
        }
        self.follow(&mut finger, pointer, field, devices);
        if matches!(phase, Phase::Down | Phase::Moved) {
            self.fingers.push(finger);
        }
        true
    }

    /// A swipe may begin there, as it may anywhere.
    fn has_tapped_the_hold_box(&self, finger: &Finger) -> bool {
        let (Gesture::Swipe(Swipe { touch, .. }, _) | Gesture::Drag(Drag { touch, .. }) | Gesture::Press(touch)) =
            &finger.gesture
        else {
            return false;
        };
        finger.player == 0 && !touch.has_strayed && self.hold_box.is_some_and(|place| place.contains(touch.at))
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
            Touched::Nothing => (0, Gesture::Spent),
            Touched::Field { player, .. } if player >= field.play().roster().people => (player, Gesture::Spent),
            Touched::Field { player, rect } => {
                (player, self.gesture_for(pointer, player, field.control_frame(player), rect, camera.cell, settings))
            }
        };
        Some(Finger { id: pointer.finger, gesture, player, piece: PieceId::of(field.play(), player) })
    }

    fn gesture_for(
        &mut self,
        pointer: Pointer,
        player: u8,
        frame: ControlFrame,
        field: Rect,
        cell: f32,
        settings: &Settings,
    ) -> Gesture {
        let is_mouse = pointer.finger.is_none();
        let has_no_buttons = player > 0 && self.friends_buttons.buttons.is_empty();
        let swipes = settings.touch_scheme == TouchScheme::Swipes || is_mouse || has_no_buttons;
        let mut feel = Feel { cell, sensitivity: settings.sensitivity as f32 / 100.0, anticlockwise_until_x: f32::MIN };
        match frame {
            ControlFrame::Pit { .. } if self.fingers.is_empty() => {
                if swipes && !is_mouse {
                    Gesture::Drag(Drag::begin(pointer.at, self.now_seconds, feel))
                } else {
                    Gesture::Press(Touch::on_a_pit(pointer.at, self.now_seconds, is_mouse))
                }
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
            ControlFrame::Flat { .. } => Gesture::Press(Touch::on_a_pit(pointer.at, self.now_seconds, is_mouse)),
        }
    }

    fn follow(
        &mut self,
        finger: &mut Finger,
        Pointer { phase, at, .. }: Pointer,
        field: &mut Playfield,
        devices: &mut Devices,
    ) {
        // A swipe gives actions, as its field is turned already. A drag gives controls, as the player sees them.
        let mut actions: Vec<Action> = Vec::new();
        let mut controls: Vec<Control> = Vec::new();
        let mut tapped_at: Option<Vec2> = None;
        if let Gesture::Press(touch) = &mut finger.gesture {
            touch.moved(at);
            if touch.has_strayed {
                finger.gesture = Gesture::Orbit(touch.at);
            }
        }
        let (has_depth, is_aiming) = (field.has_depth(), field.aim.target().is_some());
        match (&mut finger.gesture, phase, field.arena.orbit()) {
            (Gesture::Press(touch), Phase::Up, _) if touch.is_a_tap(self.now_seconds) => tapped_at = Some(touch.at),
            (Gesture::Orbit(last), Phase::Moved, Some(orbit)) => {
                devices.learn(Control::OrbitLeft);
                orbit.drag(at - *last);
                *last = at;
            }
            (Gesture::Orbit(_), Phase::Up | Phase::Cancelled, Some(orbit)) => orbit.let_go(),
            (Gesture::Swipe(swipe, turn), Phase::Moved, _) => {
                swipe.moved(turn.rotate(at), self.now_seconds, &mut actions)
            }
            // Where swipes steer a deep field a tap turns, so it takes a finger that rests to begin aiming.
            (Gesture::Swipe(Swipe { touch, .. }, _), Phase::Up, _)
                if has_depth && !touch.has_strayed && touch.is_a_tap(self.now_seconds) == is_aiming =>
            {
                tapped_at = Some(touch.at)
            }
            (Gesture::Swipe(swipe, turn), Phase::Up, _) => {
                swipe.lifted(turn.rotate(at), self.now_seconds, &mut actions)
            }
            (Gesture::Drag(drag), Phase::Moved | Phase::Up, _) => {
                drag.moved(at, &mut controls);
                if phase == Phase::Up && drag.touch.is_a_tap(self.now_seconds) {
                    tapped_at = Some(drag.touch.at);
                }
            }
            _ => {}
        }
        if let (Some(at), Some(camera), true) = (tapped_at, self.camera, has_depth)
            && PieceId::of(field.play(), finger.player) == finger.piece
        {
            if finger.id.is_none() {
                self.pointing.click(at, &camera, field, devices);
            } else if !self.pointing.tap(at, &camera, field) && matches!(finger.gesture, Gesture::Drag(_)) {
                controls.push(Control::Clockwise);
            }
        }
        // A flick down places the piece where it is aimed, and its first stretch must not lower it instead.
        if is_aiming {
            if actions.contains(&Action::Drop) && PieceId::of(field.play(), finger.player) == finger.piece {
                place(field, devices);
            }
            actions.retain(|action| !matches!(action, Action::Down | Action::Drop));
        }
        let frame = field.control_frame(finger.player);
        let steered = controls.into_iter().filter_map(|control| Some((control, frame.action(control)?)));
        let swiped = actions.into_iter().map(|action| (control_for_swipe(action), action));
        for (control, action) in steered.chain(swiped) {
            // One swipe can lock the piece half way through its inputs.
            if PieceId::of(field.play(), finger.player) == finger.piece {
                devices.learn(control);
                field.aim.put_away();
                field.session.tap(finger.player, action);
            }
        }
    }
}

fn show_button(ui: &mut Ui, rect: Rect, symbol: &str, key_name: Option<String>, is_lit: bool, is_ringed: bool) {
    ui.key_cap(rect, "", Style::LARGE, is_lit);
    if is_ringed {
        ui.ring(rect);
    }
    let colour = match (is_lit, is_ringed) {
        (true, _) => TextColour::Dark,
        (false, true) => TextColour::Accent,
        (false, false) => TextColour::Bright,
    };
    let mut face = rect.at_most(rect.w, FACE_HEIGHT);
    if let Some(name) = key_name {
        ui.label(face.cut_bottom(KEY_NAME_HEIGHT), &name, Style::SMALL.colour(colour));
    }
    ui.label(face, symbol, Style::LARGE.colour(colour));
}

/// The one whose hint the swipe makes needless.
fn control_for_swipe(action: Action) -> Control {
    match Control::from_name(action.name()) {
        None | Some(Control::Down) => Control::Soft,
        Some(control) => control,
    }
}
