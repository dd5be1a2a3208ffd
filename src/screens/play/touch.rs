//! Fingers during play: swipes, drags round the pit, and the on-screen buttons. A mouse is a finger too.

use std::f32::consts::FRAC_PI_2;

use macroquad::math::Vec2;

use super::layout::Layout;
use super::{hints, keys};
use crate::base::named::Named;
use crate::i18n::icon;
use crate::input::Control::{self, *};
use crate::input::{Cluster, ControlFrame, Drag, Feel, InputDevice, Phase, Pointer, PressSource, Swipe, TouchButtons};
use crate::rules::{Action, Ruleset};
use crate::screens::context::Context;
use crate::screens::stage::Stage;
use crate::settings::{TapTurns, TouchScheme};
use crate::ui::{Ink, RectLayout, Style};

/// Laid out like their keys.
const PIT_TURNS: Cluster = &[&[TiltUp, SpinLeft, Anticlockwise], &[TiltDown, SpinRight, Clockwise]];

enum Gesture {
    /// With the turn from the window to its field.
    Swipe(Swipe, Vec2),
    Drag(Drag),
    Orbit(Vec2),
    /// Its piece has locked, and a finger serves one piece only.
    Spent,
}

struct Finger {
    id: Option<u64>,
    gesture: Gesture,
    player: u8,
    pieces: u32,
}

#[derive(Default)]
pub struct Touch {
    fingers: Vec<Finger>,
    buttons: TouchButtons,
    camera: Option<crate::render::Camera>,
    now: f32,
}

impl Touch {
    pub fn advance(&mut self, seconds: f32) {
        self.now += seconds;
    }

    /// `urged` are the controls that the player is being asked to try.
    pub fn show(&mut self, cx: &mut Context, layout: &Layout, stage: &Stage, urged: &[Control]) {
        self.camera = Some(layout.camera);
        self.lay_out(cx, layout, stage.session.play().rules());
        let keymap = keys::keymap(cx, stage.session.play());
        for &(rect, control) in &self.buttons.buttons {
            let is_down = self.buttons.holds(control)
                || cx.profile.settings.bindings(keymap).keys(control).any(|key| cx.held.has(key));
            let in_force = urged.contains(&control) || (control == SeeThrough && stage.view.boards[0].see_through);
            cx.ui.key_cap(rect, "", Style::LARGE, is_down);
            if in_force {
                cx.ui.ring(rect);
            }
            let ink = if is_down {
                Ink::Dark
            } else if in_force {
                Ink::Accent
            } else {
                Ink::Bright
            };
            let mut face = rect.at_most(rect.w - 4.0, 42.0);
            if cx.device != InputDevice::Touch {
                cx.ui.label(face.cut_bottom(15.0), &keys::names(cx, keymap, &[control]), Style::SMALL.ink(ink));
            }
            cx.ui.label(face, symbol(control), Style::LARGE.ink(ink));
        }
    }

    fn lay_out(&mut self, cx: &Context, layout: &Layout, rules: &Ruleset) {
        let settings = &cx.profile.settings;
        let extras = [
            (Hold, rules.hold),
            (Sonic, rules.soft_drop_locks && !rules.hold),
            (Flip, rules.rotation.has_half_turns()),
            (NextWall, rules.is_triad()),
        ];
        let extras: Vec<Control> = extras.into_iter().filter(|extra| extra.1).map(|extra| extra.0).collect();
        let flat_turns: Cluster = &[&extras, &[Anticlockwise, Clockwise]];
        let moving: Cluster = match (rules.is_pit(), settings.touch_scheme) {
            (true, TouchScheme::Swipes) => &[&[OrbitLeft, Hold, OrbitRight], &[Soft, Drop]],
            (true, TouchScheme::Buttons) => &[&[Hold, Up, Drop], &[Left, Down, Right]],
            _ if rules.is_triad() => &[&[Up, Drop], &[Left, Down, Right]],
            _ => &[&[Soft, Drop], &[Left, Right]],
        };
        self.buttons.buttons.clear();
        let turning = if rules.is_pit() { PIT_TURNS } else { flat_turns };
        for (area, cluster) in
            [(layout.moving, moving), (layout.turning, turning), (layout.looking, &[&[Camera, SeeThrough]])]
        {
            area.into_iter().for_each(|area| self.buttons.add(area, cluster));
        }
    }

    pub fn let_go(&mut self) {
        self.fingers.clear();
        self.buttons.let_go();
    }

    /// Returns whether the pointer belongs to the game.
    pub fn point(&mut self, cx: &mut Context, stage: &mut Stage, pointer: Pointer) -> bool {
        let Pointer { finger: id, phase, at } = pointer;
        if phase == Phase::Down && cx.ui.focus.target_at(at).is_some() {
            return false;
        }
        let on_a_button = self.buttons.follows(id);
        match self.buttons.point(pointer) {
            Some(Some(control)) => {
                hints::learn(cx, control);
                stage.press(PressSource::Finger(id), 0, control);
            }
            Some(None) => stage.session.release(PressSource::Finger(id)),
            None if on_a_button => {}
            None => {
                let known =
                    self.fingers.iter().position(|finger| finger.id == id).map(|index| self.fingers.remove(index));
                let finger = if phase == Phase::Down { self.begin(cx, stage, pointer) } else { known };
                let Some(mut finger) = finger else { return false };
                self.follow(cx, stage, &mut finger, pointer);
                self.fingers.extend(matches!(phase, Phase::Down | Phase::Moved).then_some(finger));
            }
        }
        true
    }

    fn begin(
        &mut self,
        cx: &mut Context,
        stage: &mut Stage,
        Pointer { finger: id, at, .. }: Pointer,
    ) -> Option<Finger> {
        let (camera, settings, rules) = (self.camera?, cx.profile.settings, *stage.session.play().rules());
        let swipes = settings.touch_scheme == TouchScheme::Swipes || id.is_none();
        let wall = stage.view.chamber.wall_at(at, rules.size, &camera).filter(|_| rules.is_triad());
        let holder = wall.and_then(|wall| stage.session.play().focus().iter().position(|&taken| taken == wall.index()));
        let is_on_the_right =
            rules.is_versus() && stage.session.play().roster().people > 1 && at.x > cx.ui.safe.center().x;
        let player = holder.map_or(u8::from(is_on_the_right), |player| player as u8);
        let mut feel = Feel {
            cell: camera.cell,
            sensitivity: settings.sensitivity as f32 / 100.0,
            anticlockwise_until_x: f32::MIN,
        };
        let gesture = match (stage.view.control_frame(stage.session.play(), player), wall) {
            (_, Some(wall)) if holder.is_none() => {
                hints::learn(cx, NextWall);
                stage.session.tap(0, Action::WALLS[wall.index()]);
                Gesture::Spent
            }
            (ControlFrame::Pit { .. }, _) if swipes && id.is_some() && self.fingers.is_empty() => {
                Gesture::Drag(Drag::begin(at, self.now, feel))
            }
            (ControlFrame::Pit { .. }, _) => {
                self.fingers.iter_mut().for_each(|finger| finger.gesture = Gesture::Spent);
                Gesture::Orbit(at)
            }
            (ControlFrame::Flat { quarters }, _) if swipes && player < stage.session.play().roster().people => {
                let turn = Vec2::from_angle(-(quarters as f32) * FRAC_PI_2);
                if settings.tap_turns == TapTurns::BySide {
                    let field =
                        wall.map_or(camera.covers, |wall| stage.view.chamber.covers(wall.index(), rules.size, &camera));
                    feel.anticlockwise_until_x = turn.rotate(field.center()).x;
                }
                Gesture::Swipe(Swipe::begin(turn.rotate(at), self.now, feel), turn)
            }
            _ => Gesture::Spent,
        };
        Some(Finger { id, gesture, player, pieces: pieces_of(stage, player) })
    }

    fn follow(&self, cx: &mut Context, stage: &mut Stage, finger: &mut Finger, Pointer { phase, at, .. }: Pointer) {
        let (mut actions, mut controls) = (Vec::new(), Vec::new());
        match (&mut finger.gesture, phase) {
            (Gesture::Orbit(last), Phase::Moved) => {
                hints::learn(cx, OrbitLeft);
                stage.view.orbit.drag(at - std::mem::replace(last, at));
            }
            (Gesture::Orbit(_), Phase::Up | Phase::Cancelled) => stage.view.orbit.let_go(),
            (Gesture::Swipe(swipe, turn), Phase::Moved) => swipe.moved(turn.rotate(at), self.now, &mut actions),
            (Gesture::Swipe(swipe, turn), Phase::Up) => swipe.lifted(turn.rotate(at), self.now, &mut actions),
            (Gesture::Drag(drag), Phase::Moved | Phase::Up) => {
                drag.moved(at, &mut controls);
                controls.extend((phase == Phase::Up && drag.is_a_tap(self.now)).then_some(Clockwise));
            }
            _ => {}
        }
        let control_frame = stage.view.control_frame(stage.session.play(), finger.player);
        let steered = controls.into_iter().filter_map(|control| Some((control, control_frame.action(control)?)));
        let swiped = actions.into_iter().map(|action| {
            (Control::from_name(action.name()).filter(|&control| control != Down).unwrap_or(Soft), action)
        });
        for (control, action) in steered.chain(swiped) {
            // One swipe can lock the piece half way through its inputs.
            if pieces_of(stage, finger.player) == finger.pieces {
                hints::learn(cx, control);
                stage.session.tap(finger.player, action);
            }
        }
    }
}

/// Changes whenever the player gets another piece, on this wall or another.
fn pieces_of(stage: &Stage, player: u8) -> u32 {
    let index = stage.session.play().focus()[usize::from(player)];
    stage.session.play().games()[index].stats().pieces * 3 + index as u32
}

pub fn symbol(control: Control) -> &'static str {
    match control {
        Left => "←",
        Right => "→",
        Up => "↑",
        Down => "↓",
        Soft => icon::SOFT,
        Sonic => icon::SONIC,
        Drop => icon::DROP,
        Hold => icon::HOLD,
        Flip => "180",
        Clockwise => icon::CLOCKWISE,
        Anticlockwise => icon::ANTICLOCKWISE,
        TiltUp => icon::TILT_UP,
        TiltDown => icon::TILT_DOWN,
        SpinLeft => icon::SPIN_LEFT,
        SpinRight => icon::SPIN_RIGHT,
        Camera => icon::CAMERA,
        SeeThrough => icon::EYE,
        OrbitLeft => icon::ORBIT_LEFT,
        OrbitRight => icon::ORBIT_RIGHT,
        _ => icon::NEXT,
    }
}
