//! A panel in the middle of the window.

use macroquad::math::{Rect, Vec2};

use crate::ui::Canvas;
use crate::ui::node::Node;

const PADDING: f32 = 16.0;
pub const MAIN_BUTTON_HEIGHT: f32 = 50.0;

/// What is behind it is darkened to `brightness`.
pub fn show_dialog<T>(canvas: &mut Canvas, size: Vec2, brightness: f32, contents: Node<T>) -> Option<T> {
    show_dialog_in(canvas.ui.safe, canvas, size, brightness, contents)
}

pub fn show_dialog_in<T>(area: Rect, canvas: &mut Canvas, size: Vec2, brightness: f32, contents: Node<T>) -> Option<T> {
    canvas.scene.dim(brightness);
    canvas.ui.speak_as_a_dialog();
    contents.padded(PADDING, PADDING).on_dialog_panel().at_most(size.x, size.y).show(canvas, area)
}
