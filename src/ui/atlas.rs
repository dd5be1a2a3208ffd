//! Keeps the framework's glyph atlas from growing by accident.
//!
//! It doubles whenever a sprite would end on the last pixel of a row, however empty it is, and a few
//! such accidents take hundreds of megabytes. So this follows its cursor, and puts a spacer in first
//! where one is needed.

use macroquad::color::Color;
use macroquad::math::{RectOffset, Vec2};
use macroquad::texture::Image;
use macroquad::ui::{Skin, StyleBuilder, Ui, widgets};
use macroquad::window::{get_internal_gl, screen_height, screen_width};

const GAP: usize = 2;
const MOST_TRIES: usize = 12;

#[derive(Clone, Copy, Debug)]
pub struct Atlas {
    side: usize,
    cursor: usize,
}

impl Atlas {
    /// A UI whose atlas has grown to that side already, since growing garbles a frame. Growing also
    /// repacks it in a random order, with an accident about one time in four, so this tries again.
    pub fn with_ui(wanted: usize) -> (Ui, Atlas) {
        let mut tries = 0;
        loop {
            // SAFETY: this is the main thread, and nothing else holds the context.
            let mut ui = Ui::new(unsafe { get_internal_gl() }.quad_context, screen_width(), screen_height());
            blank(&ui, wanted / 2 + 1, 1).build();
            let side = measure_side(&mut ui).max(wanted);
            tries += 1;
            if side == wanted || tries == MOST_TRIES {
                // After a full row, the cursor is known.
                blank(&ui, side - GAP, 1).build();
                return (ui, Atlas { side, cursor: side });
            }
        }
    }

    /// To be called just before sprites of these widths go in.
    pub fn admit(&mut self, ui: &Ui, widths: &[usize]) {
        if let Some(width) = self.spacer_before(widths) {
            blank(ui, width, 1).build();
        }
    }

    fn spacer_before(&mut self, widths: &[usize]) -> Option<usize> {
        let tried = |spacer: Option<usize>| {
            Some((spacer, spacer.iter().chain(widths).try_fold(*self, |atlas, &width| atlas.after(width))?))
        };
        let (spacer, after) = std::iter::once(None).chain((1..self.side / 2).map(Some)).find_map(tried)?;
        *self = after;
        spacer
    }

    fn after(self, width: usize) -> Option<Atlas> {
        let cursor = if self.cursor + width < self.side { self.cursor + width + 2 * GAP } else { width + GAP };
        (self.cursor + width + 1 != self.side).then_some(Atlas { cursor, ..self })
    }
}

fn blank(ui: &Ui, width: usize, height: usize) -> StyleBuilder {
    ui.style_builder().background(Image::gen_image_color(width as u16, height as u16, Color::default()))
}

/// The atlas is private, but a one-pixel margin shows its size in the texture coordinates.
fn measure_side(ui: &mut Ui) -> usize {
    let button_style = blank(ui, 3, 3).background_margin(RectOffset::new(1.0, 1.0, 1.0, 1.0)).build();
    ui.push_skin(&Skin { button_style, ..ui.default_skin() });
    widgets::Button::new("").position(Vec2::ZERO).size(Vec2::splat(3.0)).ui(ui);
    ui.pop_skin();
    let mut lists = Vec::new();
    ui.render(&mut lists);
    ui.new_frame(0.0);
    let patch = lists.iter().find_map(|list| list.vertices.get(..6));
    patch.map_or(0, |patch| (1.0 / (patch[5].uv[0] - patch[0].uv[0])).round() as usize)
}

#[test]
fn a_spacer_goes_in_only_where_a_sprite_would_end_on_the_last_pixel() {
    let mut atlas = Atlas { side: 64, cursor: 64 };
    assert_eq!([&[20, 10][..], &[27], &[30]].map(|widths| atlas.spacer_before(widths)), [None, Some(1), None]);
    assert_eq!(atlas.spacer_before(&[3]), None);
}
