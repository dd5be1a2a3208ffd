//! The viewer's controls: the keys that were down, the timeline and the buttons.

use macroquad::math::Rect;

use super::{Choice, SPEEDS, ViewerScreen};
use crate::i18n::{Text, icon, rough_clock};
use crate::input::ControlFrame;
use crate::rules::{Action, Arena, Command, Input, Millis};
use crate::screens::parts::keys::symbol;
use crate::ui::node::{Node, button, column, custom, label, picture, row, space};
use crate::ui::{Canvas, GAP, RectLayout, Style, TOUCH_SIZE, TextColour, Ui};

const ROW_GAP: f32 = 4.0;
const KEYS_HEIGHT: f32 = 26.0;
const KEY_WIDTH: f32 = 36.0;
/// A tap has no length, so its key stays lit for this long.
const KEY_GLOW_MS: Millis = 130;
const MOST_GLOWING_STEPS: usize = 64;
const TRANSPORT_WIDTH: f32 = 4.0 * (TOUCH_SIZE + ROW_GAP);
const CLEAR_MARK_WIDTH: f32 = 1.5;
/// A long game has more clears than the bar has room for.
const CLEAR_MARK_PITCH: f32 = 2.0;
/// The shares of the full height that a mark starts with, and gains for each of up to four rows.
const CLEAR_MARK_BASE: f32 = 0.25;
const CLEAR_MARK_A_ROW: f32 = 0.1875;
const MISTAKE_MARK_WIDTH: f32 = 16.0;

impl ViewerScreen {
    pub(super) fn panel_height(&self, is_stacked: bool) -> f32 {
        let sets_of_buttons = if self.is_a_solution { 2.0 } else { 3.0 };
        let rows = 1.0 + if is_stacked { sets_of_buttons } else { 1.0 };
        KEYS_HEIGHT + rows * (TOUCH_SIZE + ROW_GAP) + 2.0 * GAP
    }

    /// If it `is_stacked`, the sets of buttons have a row each.
    pub(super) fn panel(&self, is_stacked: bool, text: &Text) -> Node<'_, Choice> {
        let (now_ms, end_ms) = (self.field.play().now_ms(), self.timeline.replay.script.end_ms);
        let time = format!("{} / {}", rough_clock(now_ms.into()), rough_clock(end_ms.into()));
        let keys = row(
            0.0,
            [
                picture(|canvas, area| self.show_keys(&mut canvas.ui, area)),
                label(time, Style::SMALL.right().colour(TextColour::Bright)).size(76.0).first(),
            ],
        );
        let timeline = custom(|Canvas { ui, .. }, area| self.show_timeline(ui, area)).focused_at_first();
        let transport = row(
            ROW_GAP,
            [
                button(icon::PREVIOUS, Choice::Step(-1)),
                button(if self.is_playing { icon::PAUSE } else { icon::PLAY }, Choice::PlayOrPause),
                button(icon::NEXT, Choice::Step(1)),
                button(SPEEDS[self.speed].1, Choice::NextSpeed),
            ],
        );
        let actions = if self.is_a_solution {
            row(
                ROW_GAP,
                [
                    label(text.get("journey.solution"), Style::BODY),
                    button(text.get("journey.your_turn"), Choice::Leave),
                ],
            )
        } else {
            row(
                ROW_GAP,
                [
                    button(text.get("replays.take_over"), Choice::TakeOver)
                        .only_if(self.field.play().rules().arena != Arena::Room),
                    button(text.get("menu.resume"), Choice::Continue).only_if(self.open_game.is_some()),
                    button(text.get("menu.share"), Choice::Share),
                ],
            )
        };
        let race = button(text.get("ghost.offer"), Choice::Race).only_if(self.timeline.replay.can_be_raced());
        let mistake = button(text.get("replays.mistake"), Choice::NextMistake).only_if(!self.mistakes().is_empty());
        let study = row(ROW_GAP, [mistake, button(text.get("mode.editor"), Choice::Edit), race.weight(1.3)])
            .only_if(!self.is_a_solution);
        let buttons = if is_stacked {
            column(ROW_GAP, [transport, actions, study])
        } else {
            row(ROW_GAP, [transport.size(TRANSPORT_WIDTH), space(GAP), actions, study])
        };
        column(ROW_GAP, [keys.size(KEYS_HEIGHT), timeline.size(TOUCH_SIZE), buttons]).padded(GAP, GAP).on_panel()
    }

    fn was_pressed_lately(&self, action: Action) -> bool {
        let now = self.field.session.moment();
        let lights_the_same_key = |other: Action| match action {
            Action::Soft => matches!(other, Action::Soft | Action::Down | Action::Sonic),
            Action::Clockwise | Action::Anticlockwise => other == action || other == Action::Flip,
            _ => other == action,
        };
        for step in self.timeline.replay.script.steps[..now.next_step].iter().rev().take(MOST_GLOWING_STEPS) {
            if now.at_ms - step.at_ms >= KEY_GLOW_MS {
                break;
            }
            if let Command::Input(Input { player: 0, action: pressed, pressed: true }) = step.command
                && lights_the_same_key(pressed)
            {
                return true;
            }
        }
        false
    }

    fn show_keys(&self, ui: &mut Ui, mut area: Rect) {
        let controls = self.field.info().replay_keys;
        // A flat field's keys are named as if it stood upright, whichever way it lies.
        let frame = match self.field.control_frame(0) {
            ControlFrame::Flat { .. } => ControlFrame::UPRIGHT,
            in_depth => in_depth,
        };
        let is_down = |action: Action| self.field.play().game().is_held(action) || self.was_pressed_lately(action);
        area.w = area.w.min(controls.len() as f32 * KEY_WIDTH);
        for (index, &control) in controls.iter().enumerate() {
            let cap = area.column(index, controls.len(), 2.0);
            let is_lit = frame.action(control).is_some_and(is_down);
            ui.key_cap(cap, "", Style::SMALL, is_lit);
            ui.label(
                cap,
                symbol(control),
                Style::SMALL.colour(if is_lit { TextColour::Dark } else { TextColour::Bright }),
            );
        }
    }

    fn show_timeline(&self, ui: &mut Ui, area: Rect) -> Option<Choice> {
        let end_ms = self.timeline.replay.script.end_ms.max(1) as f32;
        let (change, is_chosen, marks) = ui.timeline(area, self.field.play().now_ms() as f32 / end_ms);
        let x_at = |at_ms: Millis| marks.x + marks.w * at_ms as f32 / end_ms;
        let mut last_x = f32::MIN;
        for &(at_ms, rows) in &self.timeline.clears {
            let x = x_at(at_ms);
            if x - last_x >= CLEAR_MARK_PITCH {
                let height = marks.h * (CLEAR_MARK_BASE + CLEAR_MARK_A_ROW * rows.min(4) as f32);
                let mark = Rect { x: x - CLEAR_MARK_WIDTH / 2.0, w: CLEAR_MARK_WIDTH, ..marks }.bottom_part(height);
                ui.bar(mark, ui.colour(if rows >= 4 { TextColour::Accent } else { TextColour::Dim }));
                last_x = x;
            }
        }
        for mistake in self.mistakes() {
            let place = Rect { x: x_at(mistake.at.0) - MISTAKE_MARK_WIDTH / 2.0, w: MISTAKE_MARK_WIDTH, ..marks };
            ui.label(place, "!", Style::BODY.colour(TextColour::Warning));
        }
        match change.dragged_to {
            Some(share) => Some(Choice::Seek((share * end_ms).ceil() as Millis)),
            None if is_chosen => Some(Choice::PlayOrPause),
            None => (change.step != 0).then_some(Choice::Step(change.step)),
        }
    }
}
