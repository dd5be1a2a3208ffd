//! The coach: the bot's choice as a second ghost, and the player's own keys that reach it.

use macroquad::math::Rect;

use super::keys;
use super::layout::Layout;
use super::touch::symbol;
use crate::bot::{Plan, Planner, Press, SearchPlanner, Skill, Target, route};
use crate::input::{Control, ControlFrame, InputDevice};
use crate::rules::{Action, Piece, Ruleset};
use crate::screens::context::Context;
use crate::screens::stage::Stage;
use crate::settings::TouchScheme;
use crate::ui::{Ink, RectLayout, Style};

const SLICES_A_FRAME: usize = 2;
const CAP: f32 = 32.0;

pub struct Coach {
    thinker: SearchPlanner,
    /// The game, and its count of pieces and use of hold, that the target is for.
    thinking_of: Option<(usize, u32, bool)>,
    target: Option<Target>,
    routed_for: Option<(Piece, ControlFrame, InputDevice)>,
    /// Each control, how many times, and whether it is held.
    presses: Vec<(Control, usize, bool)>,
}

impl Coach {
    pub fn new(rules: &Ruleset) -> Coach {
        Coach {
            thinker: SearchPlanner::new(rules, Skill::coaching(rules)),
            thinking_of: None,
            target: None,
            routed_for: None,
            presses: Vec::new(),
        }
    }

    pub fn advance(&mut self, cx: &Context, stage: &mut Stage) {
        let (index, game) = (stage.session.play().focus()[0], stage.session.play().game());
        let subject = game.piece().map(|_| (index, game.stats().pieces, game.hold_spent()));
        if std::mem::replace(&mut self.thinking_of, subject) != subject {
            (self.target, self.routed_for) = (None, None);
            self.presses.clear();
            subject.into_iter().for_each(|_| self.thinker.begin(game));
        }
        for _ in (0..SLICES_A_FRAME).filter(|_| subject.is_some()) {
            if self.target.is_none()
                && let Plan::Place(target) = self.thinker.think(game)
            {
                self.target = Some(target);
            }
        }
        let view = game.piece().map(|piece| (piece, stage.view.control_frame(stage.session.play(), 0), cx.device));
        if self.target.is_some()
            && std::mem::replace(&mut self.routed_for, view) != view
            && self.find_presses(cx, stage).is_none()
        {
            self.thinking_of = None;
        }
        stage
            .view
            .boards
            .iter_mut()
            .enumerate()
            .for_each(|(own, board)| board.advice = self.target.filter(|_| own == index).map(|target| target.piece));
    }

    fn find_presses(&mut self, cx: &Context, stage: &Stage) -> Option<()> {
        let (target, (piece, control_frame, device)) = (self.target?, self.routed_for?);
        let (settings, keymap) = (&cx.profile.settings, keys::keymap(cx, stage.session.play()));
        let swipes = device == InputDevice::Touch && settings.touch_scheme == TouchScheme::Swipes;
        let mut controls = keymap.controls();
        controls.retain(|&control| {
            if device == InputDevice::Touch {
                !(swipes && control == Control::Flip)
            } else {
                settings.bindings(keymap).keys(control).next().is_some()
            }
        });
        let control_for = |action: Action| {
            controls.iter().copied().find(|&control| {
                control_frame.action(control) == Some(if action == Action::Down { Action::Soft } else { action })
            })
        };
        let holds = piece.shape != target.piece.shape;
        let game = if holds { &stage.session.play().game().after_hold() } else { stage.session.play().game() };
        let mut presses = route(game, &target, !swipes, |action| control_for(action).is_some())
            .or_else(|| route(game, &target, false, |_| true))?;
        presses.splice(..0, holds.then_some(Press::Tap(Action::Hold)));
        let runs = presses.chunk_by(PartialEq::eq);
        self.presses = runs
            .filter_map(|run| Some((control_for(run[0].action())?, run.len(), matches!(run[0], Press::Held(_)))))
            .collect();
        Some(())
    }

    pub fn next_control(&self) -> Option<Control> {
        self.presses.first().map(|press| press.0)
    }

    /// Returns the part of the field that its keys cover.
    pub fn show(&self, cx: &mut Context, layout: &Layout, stage: &Stage) -> Option<Rect> {
        let (text, keymap, board) = (cx.ui.text, keys::keymap(cx, stage.session.play()), layout.camera.covers);
        let label = |&(control, times, held): &(Control, usize, bool)| {
            let name = if cx.device == InputDevice::Touch {
                symbol(control).into()
            } else {
                keys::names(cx, keymap, &[control])
            };
            match times {
                _ if held => text.fill("coach.held", &[&name]),
                1 => name,
                _ => format!("{name} ×{times}"),
            }
        };
        let labels: Vec<String> = self.presses.iter().map(label).collect();
        let over_the_field = Rect {
            y: board.y + board.h * if stage.session.play().rules().is_pit() { 0.86 } else { 0.22 },
            ..board.pad(layout.camera.cell, 0.0)
        };
        let mut area = layout.hints.unwrap_or(over_the_field);
        if layout.hints.is_some() {
            cx.ui.label(area.cut_top(20.0), text.get("control.coach"), Style::SMALL.left().ink(Ink::Accent));
        }
        let mut row = area.cut_top(CAP);
        for (index, label) in labels.iter().enumerate() {
            let width = (cx.ui.width_of(label, 17.0) + 16.0).max(CAP);
            if width > row.w && row.w < area.w {
                row = area.cut_top(CAP + 3.0).cut_bottom(CAP);
            }
            cx.ui.key_cap(row.cut_left(width + 3.0).cut_left(width), label, Style::BODY, index == 0);
        }
        layout.hints.is_none().then_some(Rect { h: row.bottom() - over_the_field.y, ..over_the_field })
    }
}
