//! Draws a frame's shapes as widgets of the framework's built-in UI, each under a `Skin` of ours.
//!
//! That UI rasterises text at its logical size, which blurs it on a dense screen. So the widgets are
//! laid out in physical pixels, and a model matrix takes the density back out.

use std::collections::HashMap;

use macroquad::color::Color;
use macroquad::math::{Mat4, Rect, RectOffset, Vec2, Vec4, vec2, vec3};
use macroquad::miniquad::window::dpi_scale;
use macroquad::prelude::GlPipeline;
use macroquad::text::{get_default_font, load_ttf_font_from_bytes, set_default_font};
use macroquad::texture::Image;
use macroquad::ui::{self, Skin, root_ui, widgets};
use macroquad::window::get_internal_gl;

use super::atlas::{Atlas, SpriteSize};
use super::font::{BASIC_FONT, CAP_HEIGHT};
use super::{Rgba, Ui, UiShape, shader};

const STROKE_POINTS: f32 = 1.3;
/// The sides of the atlas. All of it is sent to the GPU whenever a glyph is added, so it starts small where
/// it can, and is larger than the usual only if one frame needs that.
const SMALL_ATLAS: usize = 1024;
const USUAL_ATLAS: usize = 2048;
const LARGEST_ATLAS: usize = 8192;

/// Sizes are in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum SkinKey {
    Panel { radius: u16, stroke: u16, fill: Rgba, border: Rgba },
    Label { pixels: u16, colour: Rgba },
}

pub struct UiRenderer {
    has_full_font: bool,
    /// Each with the glyphs that it has drawn, and their sizes.
    skins: HashMap<SkinKey, (Skin, Vec<(char, u16)>)>,
    atlas: Atlas,
    has_painted: bool,
    /// Where the framework keeps its shader, until ours has taken its place.
    shader_slot: Option<GlPipeline>,
}

impl UiRenderer {
    pub fn new(density: f32) -> UiRenderer {
        let (ui, atlas) = Atlas::with_ui(if density < 2.0 { SMALL_ATLAS } else { USUAL_ATLAS });
        *root_ui() = ui;
        use_font(BASIC_FONT);
        UiRenderer {
            has_full_font: false,
            skins: HashMap::new(),
            has_painted: false,
            shader_slot: Some(shader::next_free_slot()),
            atlas,
        }
    }

    /// Draws with the font that the text was measured with.
    fn follow_font(&mut self, source: &Ui) {
        if !self.has_full_font
            && let Some(bytes) = source.metrics.full_font()
        {
            use_font(bytes);
            self.has_full_font = true;
            self.skins.retain(|key, _| matches!(key, SkinKey::Panel { .. }));
        }
    }

    pub fn paint(&mut self, source: &Ui) {
        self.follow_font(source);
        if !std::mem::replace(&mut self.has_painted, true) {
            return;
        }
        if let Some(slot) = self.shader_slot.take() {
            shader::take_over(slot);
        }
        let density = dpi_scale();
        let to_points = Mat4::from_scale(vec3(1.0 / density, 1.0 / density, 1.0))
            * Mat4::from_translation(vec3((source.slide * source.scale).round(), 0.0, 0.0));
        // SAFETY: this is the main thread, and nothing else holds the context. The framework draws
        // its UI at the end of the frame, and drops this matrix at the start of the next.
        unsafe { get_internal_gl() }.quad_gl.push_model_matrix(to_points);
        let mut is_fresh = self.skins.is_empty();
        while self.paint_shapes(source).is_none() && self.atlas.side < LARGEST_ATLAS {
            let must_grow = is_fresh || self.atlas.side < USUAL_ATLAS;
            self.start_afresh(if must_grow { self.atlas.side * 2 } else { self.atlas.side });
            is_fresh = true;
        }
    }

    /// The framework never forgets a glyph, so a full atlas is replaced, with the UI that owns it.
    fn start_afresh(&mut self, side: usize) {
        let (ui, atlas) = Atlas::with_ui(side);
        *root_ui() = ui;
        self.atlas = atlas;
        self.skins.clear();
    }

    /// `None` if the atlas is full, here and below.
    fn paint_shapes(&mut self, source: &Ui) -> Option<()> {
        let ui = &mut *root_ui();
        for shape in &source.shapes {
            match *shape {
                UiShape::Bar { rect, colour } => {
                    ui.canvas().rect(in_pixels(rect, source.scale), None, Color::from(colour))
                }
                UiShape::Panel { rect, radius, fill, border } => {
                    let rect = in_pixels(rect, source.scale);
                    let radius = (radius * source.scale).min(rect.w.min(rect.h) / 2.0) as u16;
                    let stroke = (source.scale * STROKE_POINTS).round().max(1.0) as u16;
                    self.push_skin(ui, SkinKey::Panel { radius, stroke, fill, border })?;
                    widgets::Button::new("").position(rect.point()).size(rect.size()).ui(ui);
                }
                UiShape::Label { rect, ref text, pixels, colour }
                | UiShape::Outline { rect, ref text, pixels, colour } => {
                    self.paint_label(ui, source, rect, text, pixels, colour)?;
                }
            }
            ui.pop_skin();
        }
        Some(())
    }

    fn paint_label(
        &mut self,
        ui: &mut ui::Ui,
        source: &Ui,
        rect: Rect,
        text: &str,
        pixels: u16,
        colour: Rgba,
    ) -> Option<()> {
        let density = dpi_scale();
        // The widget measures the text at one size, and then draws it at the other.
        let measured_at = (f32::from(pixels) * density).ceil();
        let drawn = self.push_skin(ui, SkinKey::Label { pixels, colour })?;
        let mut new_sprites: Vec<SpriteSize> = Vec::new();
        for size in [measured_at as u16, pixels] {
            for letter in text.chars() {
                if !drawn.contains(&(letter, size)) {
                    drawn.push((letter, size));
                    new_sprites.push(source.metrics.raster_size(letter, size));
                }
            }
        }
        self.atlas.admit(ui, &new_sprites).then_some(())?;

        // The widget centres the text's ink on its position. Going by the same measures as it does
        // keeps every string on one baseline, whatever its letters.
        let baseline = (rect.center().y * source.scale + f32::from(pixels) * CAP_HEIGHT / 2.0).round();
        let width = source.metrics.width(text, measured_at as u16) / density;
        let middle = source.metrics.ink_middle(text, measured_at) / density;
        let position = vec2((rect.x * source.scale).round() + width / 2.0, baseline - middle) + 0.5;
        widgets::Label::new(text).position(position).size(Vec2::ZERO).ui(ui);
        Some(())
    }

    fn push_skin(&mut self, ui: &mut ui::Ui, key: SkinKey) -> Option<&mut Vec<(char, u16)>> {
        if let SkinKey::Panel { radius, .. } = key
            && !self.skins.contains_key(&key)
        {
            self.atlas.admit(ui, &[[rounded_side(radius).into(); 2]]).then_some(())?;
        }
        let (skin, drawn) = self.skins.entry(key).or_insert_with(|| {
            let builder = ui.style_builder().with_font(&get_default_font()).expect("this cannot fail");
            let style = match key {
                SkinKey::Label { pixels, colour } => builder.font_size(pixels).text_color(colour.into()),
                SkinKey::Panel { radius, stroke, fill, border } => {
                    let (margin, image) = (f32::from(radius), rounded(radius, stroke, fill, border));
                    builder.background(image).background_margin(RectOffset::new(margin, margin, margin, margin))
                }
            };
            let style = style.build();
            (Skin { label_style: style.clone(), button_style: style, ..ui.default_skin() }, Vec::new())
        });
        ui.push_skin(skin);
        Some(drawn)
    }
}

/// In place of the framework's own, since each font that is kept holds an atlas of 2 MB.
fn use_font(bytes: &[u8]) {
    set_default_font(load_ttf_font_from_bytes(bytes).expect("the text has been measured with it"));
}

fn in_pixels(rect: Rect, scale: f32) -> Rect {
    let low = (rect.point() * scale).round();
    let high = ((rect.point() + rect.size()) * scale).round();
    Rect::new(low.x, low.y, high.x - low.x, high.y - low.y)
}

fn rounded_side(radius: u16) -> u16 {
    radius * 2 + 2
}

/// Four rounded corners round a middle that the UI stretches.
fn rounded(radius: u16, stroke: u16, fill: Rgba, border: Rgba) -> Image {
    let side = rounded_side(radius);
    let premultiplied = |colour: Rgba| {
        let colour = Color::from(colour).to_vec();
        (colour.truncate() * colour.w).extend(colour.w)
    };
    let pixel = |at: u32| {
        let from_middle =
            (vec2((at % u32::from(side)) as f32, (at / u32::from(side)) as f32) + 0.5 - f32::from(side) / 2.0).abs();
        let inside = f32::from(radius) - (from_middle - 1.0).max(Vec2::ZERO).length();
        let edge = premultiplied(border) * (f32::from(stroke) - inside + 0.5).clamp(0.0, 1.0);
        let mixed: Vec4 = edge + premultiplied(fill) * (1.0 - edge.w);
        (mixed.truncate() / mixed.w.max(0.001))
            .extend(mixed.w * (inside + 0.5).clamp(0.0, 1.0))
            .to_array()
            .map(|value| (value * 255.0).round() as u8)
    };
    Image { width: side, height: side, bytes: (0..u32::from(side).pow(2)).flat_map(pixel).collect() }
}
