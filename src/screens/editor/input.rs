//! Painting with a pointer or with keys, and the editor's shortcuts.

use super::draft::Brush;
use super::panel::Tab;
use super::{Choice, EditorScreen};
use crate::base::named::Named;
use crate::input::{InputEvent, Key, KeyDevice, Phase, Pointer, PressSource};
use crate::rules::{Cell, PieceSet};
use crate::screens::Devices;
use crate::ui::MenuAction;

/// One press, which paints every cell that it passes over.
#[derive(Clone, Copy)]
pub struct Stroke {
    source: PressSource,
    brush: Brush,
}

impl EditorScreen {
    /// One that begins on what its brush would paint rubs out instead.
    fn begin_stroke(&mut self, source: PressSource) {
        let is_painted = self.draft.brush_at(self.surface.cursor) == self.brush;
        let brush = if is_painted { Brush::Eraser } else { self.brush };
        self.stroke = Some(Stroke { source, brush });
        self.draft.begin_change();
        self.draft.paint(self.surface.cursor, brush);
    }

    /// Returns false if the cursor met the edge.
    fn stroke_by(&mut self, step: Cell) -> bool {
        let has_moved = self.surface.move_cursor(step);
        if let Some(stroke) = self.stroke {
            self.draft.paint(self.surface.cursor, stroke.brush);
        }
        has_moved
    }

    fn paint_once(&mut self, cell: Cell, brush: Brush) {
        self.surface.cursor = cell;
        self.draft.begin_change();
        self.draft.paint(cell, brush);
    }

    /// Returns whether the pointer belongs to the field.
    pub(super) fn point(&mut self, Pointer { finger, phase, at }: Pointer) -> bool {
        let source = PressSource::Finger(finger);
        let is_stroking = self.stroke.is_some_and(|stroke| stroke.source == source);
        match (phase, self.surface.cell_at(at)) {
            (Phase::Down, Some(cell)) => {
                self.surface.cursor = cell;
                self.begin_stroke(source);
                return true;
            }
            (Phase::Down, None) => {
                let Some(top) = self.surface.top_at(at) else { return false };
                let is_on_a_cube = matches!(self.brush, Brush::Eraser | Brush::Gem) && top.y > 0;
                self.paint_once(if is_on_a_cube { top + Cell::DOWN } else { top }, self.brush);
                return true;
            }
            // A quick stroke reports only some of the cells on its way.
            (Phase::Moved, Some(cell)) if is_stroking => {
                while self.surface.cursor != cell
                    && self.stroke_by((cell - self.surface.cursor).zip(cell, |way, _| way.signum()))
                {}
            }
            (Phase::Moved, Some(cell)) if self.stroke.is_none() => self.surface.cursor = cell,
            (Phase::Up | Phase::Cancelled, _) if is_stroking => self.stroke = None,
            _ => {}
        }
        is_stroking
    }

    pub(super) fn rub_out(&mut self) {
        self.paint_once(self.surface.cursor, Brush::Eraser);
    }

    /// The keys of a menu, while the field has the focus. Returns false for one that is to go on to the
    /// menu, as a step off the field's edge does.
    pub(super) fn steer(&mut self, event: &InputEvent, devices: &Devices) -> bool {
        let InputEvent::Key { key, pad, .. } = *event else { return false };
        match self.cursor_keys.action_of(event, &devices.held) {
            Some(MenuAction::Move(way)) => self.stroke_by(self.surface.step_for(way)) || self.stroke.is_some(),
            Some(MenuAction::Confirm) => {
                self.begin_stroke(PressSource::Key { key, pad });
                true
            }
            _ => false,
        }
    }

    /// A held direction moves on, and a key that has been let go ends its stroke.
    pub(super) fn follow_held_keys(&mut self, seconds: f32, devices: &Devices) {
        if let Some(MenuAction::Move(way)) = self.cursor_keys.repeat(seconds, &devices.held).filter(|_| self.has_focus)
        {
            self.stroke_by(self.surface.step_for(way));
        }
        self.stroke.take_if(|stroke| matches!(stroke.source, PressSource::Key { key, .. } if !devices.held.has(key)));
    }

    pub(super) fn shortcut(&self, key: Key, devices: &Devices) -> Option<Choice> {
        let rules = &self.draft.setup().rules;
        match key.name() {
            "Backspace" | "Delete" if self.tab == Tab::Pieces => return Some(Choice::RemovePiece),
            "Backspace" | "Delete" => return Some(Choice::RubOut),
            "PageUp" | "RB" if rules.has_depth() => return Some(Choice::StepLayer(1)),
            "PageDown" | "LB" if rules.has_depth() => return Some(Choice::StepLayer(-1)),
            "Start" => return Some(Choice::Play),
            "X" if key.device == KeyDevice::Pad => return Some(Choice::Undo),
            "Y" if key.device == KeyDevice::Pad => return Some(Choice::Redo),
            _ => {}
        }
        if let Some(tab) = (1..).zip(Tab::ALL).find(|(number, _)| key.name() == format!("Key{number}")) {
            return Some(Choice::Open(*tab.1));
        }
        let letter = ('A'..='Z').find(|&letter| devices.key_caps.key_printing(letter) == Some(key))?;
        let is_named = |name: &str| name.chars().eq([letter]);
        if self.tab == Tab::Pieces
            && let Some(shape) = rules.dealt_shapes().into_iter().find(|shape| is_named(shape.name()))
        {
            return Some(Choice::AddPiece(shape));
        }
        let colour = PieceSet::Standard.shapes().iter().find(|shape| is_named(shape.name()) && !rules.has_depth());
        Some(match letter {
            'U' => Choice::Undo,
            'R' => Choice::Redo,
            'P' => Choice::Play,
            'C' => Choice::Take(Brush::Cube(None)),
            'E' => Choice::Take(Brush::Eraser),
            _ => Choice::Take(Brush::Cube(Some(*colour?))),
        })
    }
}
