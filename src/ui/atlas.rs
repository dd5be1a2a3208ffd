//! Keeps the framework's glyph atlas from growing by accident.
//!
//! It doubles whenever a sprite would end on the last pixel of a row, however empty it is, and a few
//! such accidents take hundreds of megabytes. So this follows its cursor, puts a spacer in first
//! where one is needed, and says when it is really full.

use macroquad::color::Color;
use macroquad::math::{RectOffset, Vec2};
use macroquad::texture::Image;
use macroquad::ui::{Skin, StyleBuilder, Ui, widgets};
use macroquad::window::{get_internal_gl, screen_height, screen_width};

const GAP: usize = 2;
const MOST_TRIES: usize = 12;
/// The framework's own glyphs take no more than this, from the top.
const RESERVED_HEIGHT: usize = 100;

/// A sprite's width and height.
pub type SpriteSize = [usize; 2];

#[derive(Clone, Copy, Debug)]
pub struct Atlas {
    pub side: usize,
    cursor: usize,
    /// Of the row that the cursor is in.
    top: usize,
    row_height: usize,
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
                return (ui, Atlas::empty(side));
            }
        }
    }

    fn empty(side: usize) -> Atlas {
        Atlas { side, cursor: side, top: RESERVED_HEIGHT, row_height: 0 }
    }

    /// To be called just before these sprites go in. Returns whether there is room for them.
    pub fn admit(&mut self, ui: &Ui, sprites: &[SpriteSize]) -> bool {
        let spacer = self.spacer_before(sprites);
        if let Some(width) = spacer.filter(|_| self.has_room()) {
            blank(ui, width, 1).build();
        }
        self.has_room()
    }

    fn has_room(self) -> bool {
        self.top + self.row_height <= self.side
    }

    fn spacer_before(&mut self, sprites: &[SpriteSize]) -> Option<usize> {
        let tried = |spacer: Option<usize>| {
            let mut in_order = spacer.map(|width| [width, 1]).into_iter().chain(sprites.iter().copied());
            Some((spacer, in_order.try_fold(*self, Atlas::after)?))
        };
        let (spacer, after) = std::iter::once(None).chain((1..self.side / 2).map(Some)).find_map(tried)?;
        *self = after;
        spacer
    }

    fn after(self, [width, height]: SpriteSize) -> Option<Atlas> {
        let after = if self.cursor + width < self.side {
            Atlas { cursor: self.cursor + width + 2 * GAP, row_height: self.row_height.max(height), ..self }
        } else {
            Atlas { cursor: width + GAP, top: self.top + self.row_height + 2 * GAP, row_height: height, ..self }
        };
        (self.cursor + width + 1 != self.side).then_some(after)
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
    let mut atlas = Atlas::empty(64);
    let spacers = [&[[20, 1], [10, 1]][..], &[[27, 1]], &[[30, 1]]].map(|sprites| atlas.spacer_before(sprites));
    assert_eq!(spacers, [None, Some(1), None]);
    assert_eq!(atlas.spacer_before(&[[3, 1]]), None);
}

#[test]
fn it_is_full_once_a_row_would_pass_the_bottom() {
    let mut atlas = Atlas::empty(256);
    atlas.spacer_before(&[[100, 70], [100, 20], [100, 78]]);
    assert!(atlas.has_room());
    atlas.spacer_before(&[[100, 79]]);
    assert!(!atlas.has_room());
}
