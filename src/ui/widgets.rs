//! The controls that screens are made of.

use macroquad::math::Rect;

use super::focus::{Response, Role};
use super::{RectLayout, Rgba, Style, TOUCH_SIZE, TextColour, Ui, UiShape};
use crate::i18n::icon;
use crate::platform::SpokenRole;

const RADIUS: f32 = 10.0;
const LIP: f32 = 4.0;
const FACE_LIGHT: u8 = 22;
const TALL_BUTTON: f32 = 56.0;
const NOTE_HEIGHT: f32 = 15.0;
const CLEAR: Rgba = [0; 4];
const FAINT: Rgba = [255, 255, 255, 16];
const EDGE: Rgba = [255, 255, 255, 46];

/// How a row shows its value.
#[derive(Clone, Copy, Debug)]
pub enum ValueWidget {
    Switch(bool),
    Choice,
    /// A choice that is someone else's to make.
    Fixed,
    /// From 0 to 1.
    Slider(f32),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Adjustment {
    pub focused: bool,
    pub step: i32,
    pub dragged_to: Option<f32>,
}

impl Ui {
    fn rounded(&mut self, rect: Rect, fill: Rgba, border: Rgba) {
        self.shapes.push(UiShape::Panel { rect, radius: RADIUS.min(rect.w.min(rect.h) / 2.0), fill, border });
    }

    fn shaded(&self, opacity: u8) -> Rgba {
        [self.shade[0], self.shade[1], self.shade[2], opacity]
    }

    /// The ground of a dialog.
    pub fn dialog_panel(&mut self, rect: Rect) {
        self.rounded(rect, self.shaded(246), EDGE);
    }

    /// A quieter ground, for figures over the sky.
    pub fn panel(&mut self, rect: Rect) {
        self.rounded(rect, self.shaded(222), [255, 255, 255, 28]);
    }

    /// An edge round cubes, which the UI is drawn over and must not hide.
    pub fn outline(&mut self, rect: Rect) {
        self.rounded(rect, CLEAR, [255, 255, 255, 28]);
    }

    /// Draws the eye to something.
    pub fn ring(&mut self, rect: Rect) {
        self.rounded(rect, CLEAR, self.accent);
    }

    pub fn key_cap(&mut self, rect: Rect, label: &str, style: Style, lit: bool) {
        let (fill, colour) = if lit { (self.accent, TextColour::Dark) } else { (self.shaded(222), TextColour::Bright) };
        self.rounded(rect, fill, EDGE);
        self.label(rect.pad(4.0, 0.0), label, style.colour(colour));
    }

    fn is_lit(&self, response: Response) -> bool {
        response.pressed || (response.focused && self.shows_focus)
    }

    /// A key that stands on a darker edge, and sinks onto it when it is pressed.
    fn raised(&mut self, rect: Rect, label: &str, style: Style, is_lit: bool, is_pressed: bool) {
        let [red, green, blue, _] = if is_lit { self.accent } else { self.shade };
        self.rounded(rect, [red / 2, green / 2, blue / 2, 235], CLEAR);
        let face = Rect { y: rect.y + if is_pressed { LIP } else { 0.0 }, h: rect.h - LIP, ..rect };
        let lighter = [red, green, blue].map(|part| part.saturating_add(FACE_LIGHT));
        let fill = if is_lit { self.accent } else { [lighter[0], lighter[1], lighter[2], 235] };
        self.rounded(face, fill, if is_lit { [255, 255, 255, 110] } else { [255, 255, 255, 28] });
        self.label(face.pad(4.0, 0.0), label, style.colour(if is_lit { TextColour::Dark } else { TextColour::Bright }));
    }

    /// With no `name`, a screen reader calls it by the labels that follow on it.
    fn add_button(&mut self, rect: Rect, role: Role, name: &str) -> Response {
        let response = self.focus.add(rect, role);
        self.speak_control(SpokenRole::Button, name);
        response
    }

    pub fn button(&mut self, rect: Rect, label: &str) -> bool {
        let response = self.add_button(rect, Role::Button, label);
        self.raised(rect, label, Style::BODY, self.is_lit(response), response.pressed);
        response.chosen
    }

    /// For what is seldom wanted.
    pub fn quiet_button(&mut self, rect: Rect, label: &str) -> bool {
        let response = self.add_button(rect, Role::Button, label);
        let is_lit = self.is_lit(response);
        self.rounded(rect.pad(0.0, 4.0), if is_lit { self.accent } else { self.shaded(240) }, CLEAR);
        self.label(
            rect.pad(4.0, 0.0),
            label,
            Style::NOTE.colour(if is_lit { TextColour::Dark } else { TextColour::Bright }),
        );
        response.chosen
    }

    /// The button that has the focus at first, and that stands out under a finger too.
    pub fn main_button(&mut self, rect: Rect, label: &str) -> bool {
        self.focus.start_here();
        let response = self.add_button(rect, Role::Button, label);
        let style = if rect.h > TALL_BUTTON { Style::LARGE } else { Style::HEADING };
        self.raised(rect, label, style, response.focused || !self.shows_focus, response.pressed);
        response.chosen
    }

    /// It stands out even without the focus.
    pub fn large_button(&mut self, rect: Rect, label: &str, note: &str) -> bool {
        let response = self.add_button(rect, Role::Button, "");
        let is_lit = response.focused || !self.shows_focus;
        self.raised(rect, "", Style::BODY, is_lit, response.pressed);
        let mut face = Rect { y: rect.y + if response.pressed { LIP } else { 0.0 }, h: rect.h - LIP, ..rect };
        if !is_lit {
            self.ring(face);
        }
        let colour = if is_lit { TextColour::Dark } else { TextColour::Accent };
        face = face.pad(4.0, face.h * 0.08);
        self.label(face.cut_bottom(NOTE_HEIGHT), note, Style::SMALL.colour(colour));
        self.label(face, label, Style::LARGE.colour(colour));
        response.chosen
    }

    /// A button that may be the one in force. In play it is `aside`: the keys belong to the game.
    pub fn tool_button(&mut self, rect: Rect, label: &str, in_force: bool, aside: bool) -> bool {
        let response = self.focus.add(rect, if aside { Role::Aside } else { Role::Button });
        let role = if in_force || !aside { SpokenRole::Toggle } else { SpokenRole::Button };
        if let Some(item) = self.speak_control(role, label) {
            item.level = in_force.into();
        }
        let lit = self.is_lit(response) || (aside && response.hovered);
        if in_force && !lit {
            self.rounded(rect, self.shaded(222), self.accent);
            self.label(rect, label, Style::BODY.colour(TextColour::Accent));
        } else {
            self.key_cap(rect, label, Style::BODY, lit);
        }
        response.chosen
    }

    /// Looks like the main button, but only a pointer reaches it.
    pub fn pointer_button(&mut self, rect: Rect, label: &str) -> bool {
        let response = self.add_button(rect, Role::Aside, label);
        self.raised(rect, label, Style::HEADING, true, response.pressed);
        response.chosen
    }

    /// For something that draws itself. Returns whether it has the focus, and was chosen.
    pub fn bare_target(&mut self, rect: Rect) -> (bool, bool) {
        let response = self.add_button(rect, Role::Button, "");
        (response.focused, response.chosen)
    }

    /// For something that draws itself and takes its own input. Returns whether it has the focus.
    pub fn named_target(&mut self, rect: Rect, name: &str) -> bool {
        self.add_button(rect, Role::Button, name).focused
    }

    /// An empty row for the caller to fill. Returns whether it has the focus, and was chosen.
    pub fn card(&mut self, rect: Rect) -> (bool, bool) {
        let response = self.add_button(rect, Role::Button, "");
        self.row_ground(rect, response);
        (response.focused, response.chosen)
    }

    fn row_ground(&mut self, rect: Rect, response: Response) {
        let (fill, border) = if self.is_lit(response) { ([255, 255, 255, 30], self.accent) } else { (FAINT, CLEAR) };
        self.rounded(rect, fill, border);
    }

    /// A labelled value that Left and Right, its arrows, or a drag can change.
    pub fn adjuster(&mut self, rect: Rect, label: &str, value: &str, widget: ValueWidget) -> Adjustment {
        let row = self.focus.add(rect, Role::Adjuster);
        self.speak_value(label, value, widget);
        self.row_ground(rect, row);
        let mut result = Adjustment { focused: row.focused, step: row.step, dragged_to: None };
        let mut inner = Rect { x: rect.x + 12.0, w: rect.w - 12.0, ..rect };
        if let ValueWidget::Switch(on) = widget {
            self.switch(inner.cut_right(64.0).at_most(40.0, 20.0), on);
            self.label(inner, label, Style::BODY.left());
            result.step += i32::from(row.chosen);
            return result;
        }
        let arrows: &[&str] = match widget {
            ValueWidget::Choice => &[icon::NEXT, icon::PREVIOUS],
            ValueWidget::Fixed => &[],
            _ => &["+", "−"],
        };
        for (arrow, step) in arrows.iter().zip([1, -1]) {
            let place = inner.cut_right(TOUCH_SIZE);
            let response = self.focus.add(place, Role::Aside);
            self.label(
                place,
                arrow,
                Style::HEADING.colour(if response.hovered || response.pressed {
                    TextColour::Accent
                } else {
                    TextColour::Bright
                }),
            );
            result.step += step * i32::from(response.chosen);
        }
        let [mut upper, lower] = inner.pad(0.0, 5.0).rows::<2>(0.0);
        if let ValueWidget::Slider(share) = widget {
            result.dragged_to = self.focus.add(inner, Role::Track).dragged_to;
            self.label(
                upper.cut_right(self.width_of(value, 15.0) + 6.0),
                value,
                Style::NOTE.right().colour(TextColour::Accent),
            );
            self.label(upper, label, Style::NOTE.left());
            self.track(lower, share);
        } else {
            self.label(upper, label, Style::SMALL.left());
            self.label(lower, value, Style::BODY.left());
            result.step += i32::from(row.chosen);
        }
        result
    }

    fn speak_value(&mut self, name: &str, value: &str, widget: ValueWidget) {
        let (role, level) = match widget {
            ValueWidget::Switch(on) => (SpokenRole::Switch, on.into()),
            // It goes round, and so is never at either end.
            ValueWidget::Choice | ValueWidget::Fixed => (SpokenRole::Slider, 50),
            ValueWidget::Slider(share) => (SpokenRole::Slider, (share.min(1.0) * 100.0).round() as u8),
        };
        if let Some(item) = self.speak_control(role, name) {
            (item.value, item.level) = (value.into(), level);
        }
    }

    /// A bar to seek along. Also returns whether a key chose it, and the room above it for marks.
    pub fn timeline(&mut self, rect: Rect, share: f32) -> (Adjustment, bool, Rect) {
        let row = self.focus.add(rect, Role::Adjuster);
        self.speak_value(self.text.get("spoken.timeline"), "", ValueWidget::Slider(share));
        self.row_ground(rect, row);
        let track = rect.pad(10.0, 0.0);
        let dragged_to = self.focus.add(track, Role::Track).dragged_to;
        self.track(track.pad(0.0, 8.0).cut_bottom(12.0), share);
        (Adjustment { focused: row.focused, step: row.step, dragged_to }, row.chosen, track.pad(6.0, 7.0).cut_top(15.0))
    }

    fn switch(&mut self, rect: Rect, on: bool) {
        self.rounded(rect, if on { self.accent } else { EDGE }, CLEAR);
        let knob = Rect { x: if on { rect.right() - rect.h } else { rect.x }, w: rect.h, ..rect };
        self.rounded(knob.inset(3.0), self.colour(if on { TextColour::Dark } else { TextColour::Bright }), CLEAR);
    }

    fn track(&mut self, rect: Rect, share: f32) {
        let line = rect.at_most(rect.w, 3.0);
        let share = share.clamp(0.0, 1.0);
        self.bar(line, EDGE);
        self.bar(Rect { w: line.w * share, ..line }, self.accent);
        self.rounded(
            Rect::new(line.x + (line.w - 12.0) * share, line.center().y - 6.0, 12.0, 12.0),
            self.colour(TextColour::Bright),
            CLEAR,
        );
    }

    /// A caption with a figure under it.
    pub fn figure(&mut self, mut rect: Rect, caption: &str, value: &str, style: Style) {
        rect = rect.at_most(rect.w, style.size * 1.15 + 17.0);
        self.speak_figure(rect, caption, value, style);
        self.unspoken(|ui| {
            ui.label(rect.cut_top(17.0), caption, Style { align: style.align, ..Style::SMALL });
            ui.label(rect, value, style);
        });
    }

    /// The ground of a piece of news. It hides what is under it.
    pub fn news_panel(&mut self, rect: Rect) {
        self.shapes.retain(|shape| !matches!(shape, UiShape::Label { rect: label, .. } if label.overlaps(&rect)));
        self.rounded(rect, self.shade, self.accent);
    }

    /// A message along the top of `room`, over everything else.
    pub fn banner(&mut self, room: Rect, message: &str) {
        let style = Style::NOTE;
        let width = (self.width_of(message, style.size) + 30.0).min(room.w).min(560.0);
        let height = self.height_of(message, width - 28.0, style) + 20.0;
        let rect = room.at_most(width, room.h).cut_top(height);
        self.rounded(rect, self.shade, self.accent);
        self.announce(message);
        self.unspoken(|ui| ui.paragraph(rect.pad(14.0, 10.0), message, style));
    }
}
