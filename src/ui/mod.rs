//! Overlays and menus. Screens describe them here each frame, in points; `skin` then draws them with
//! the framework's built-in UI, which has no scale, keyboard focus or touch of its own.

mod atlas;
mod focus;
#[cfg(test)]
mod focus_tests;
mod font;
pub mod node;
mod rect_layout;
mod shader;
mod skin;
mod transcript;
mod widgets;

use std::f32::consts::TAU;

pub use focus::{Focus, MenuAction, SavedFocus};
pub use font::Metrics;
use macroquad::math::{Rect, Vec2};
pub use rect_layout::RectLayout;
pub use skin::UiRenderer;
pub use transcript::{Detail, Transcript};
pub use widgets::{Adjustment, ValueWidget};

use crate::i18n::{Language, Text};
use crate::platform::SystemInfo;
use crate::render::{Scene, Theme};

/// The least size of anything that can be pressed.
pub const TOUCH_SIZE: f32 = 44.0;
pub const GAP: f32 = 6.0;
/// A window counts as wide from this width over its height.
pub const WIDE_RATIO: f32 = 1.1;
/// A note, and then play, pause and stop.
pub const MUSIC_ICON_WIDTH: f32 = 30.0;
pub const MUSIC_BUTTONS_WIDTH: f32 = MUSIC_ICON_WIDTH + 3.0 * TOUCH_SIZE + 2.0 * GAP;
/// From one line to the next, as a share of the size.
pub const LINE_HEIGHT: f32 = 1.3;
/// The smallest window that is laid out at full size, and the largest before the layout grows.
const SMALLEST: Vec2 = Vec2::new(320.0, 568.0);
const ROOMY: Vec2 = Vec2::new(620.0, 900.0);
const SMALLEST_TEXT: f32 = 11.0;
/// As shares of the size.
const SHOUT_WEIGHT: f32 = 0.018;
const SHOUT_EDGE: f32 = 0.075;
const LEAST_EDGE: f32 = 1.6;
const OUTLINE_COPIES: u32 = 10;

pub type Rgba = [u8; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextColour {
    Bright,
    Dim,
    /// For what is not yet earned.
    Faint,
    Accent,
    /// For text on the accent.
    Dark,
    Warning,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub size: f32,
    pub colour: TextColour,
    /// 0 is left, 0.5 centred and 1 right.
    pub align: f32,
}

impl Style {
    pub const SMALL: Style = Style { size: 13.0, colour: TextColour::Dim, align: 0.5 };
    pub const BODY: Style = Style { size: 17.0, colour: TextColour::Bright, align: 0.5 };
    pub const NOTE: Style = Style { size: 15.0, ..Style::BODY };
    pub const HEADING: Style = Style { size: 20.0, ..Style::BODY };
    pub const LARGE: Style = Style { size: 24.0, ..Style::BODY };
    pub const HUGE: Style = Style { size: 42.0, ..Style::BODY };
    pub const GIANT: Style = Style { size: 64.0, ..Style::BODY };

    pub const fn left(self) -> Style {
        Style { align: 0.0, ..self }
    }

    pub const fn right(self) -> Style {
        Style { align: 1.0, ..self }
    }

    pub const fn colour(self, colour: TextColour) -> Style {
        Style { colour, ..self }
    }
}

/// One thing to draw, in points.
#[derive(Clone, Debug, PartialEq)]
pub enum UiShape {
    Panel {
        rect: Rect,
        radius: f32,
        fill: Rgba,
        border: Rgba,
    },
    Bar {
        rect: Rect,
        colour: Rgba,
    },
    /// `rect` is as wide as the text, and as high as its size.
    Label {
        rect: Rect,
        text: String,
        pixels: u16,
        colour: Rgba,
    },
    /// A copy of a label, a little out of place, which makes that heavier or sets it off.
    Outline {
        rect: Rect,
        text: String,
        pixels: u16,
        colour: Rgba,
    },
}

/// All that a screen draws on.
pub struct Canvas {
    pub ui: Ui,
    pub scene: Scene,
}

impl Canvas {
    /// Words over the field give way while a falling piece passes behind them.
    pub fn covers_a_piece(&self, rect: Rect) -> bool {
        self.scene.piece_rects.iter().any(|piece| piece.overlaps(&rect))
    }
}

pub struct Ui {
    /// The window, and the part of it that nothing covers.
    pub size: Vec2,
    pub safe: Rect,
    /// Physical pixels to a point.
    pub scale: f32,
    /// How far to the right everything is drawn, as a screen slides in. Pointers take no notice.
    pub slide: f32,
    pub text: &'static Text,
    pub focus: Focus,
    pub shapes: Vec<UiShape>,
    pub transcript: Transcript,
    /// Text that did not fit its place even at the smallest size. Tests keep this empty.
    pub overflows: Vec<String>,
    pub metrics: Metrics,
    accent: Rgba,
    shade: Rgba,
    shows_focus: bool,
}

impl Ui {
    pub fn new() -> Ui {
        Ui {
            size: SMALLEST,
            safe: Rect::default(),
            scale: 1.0,
            slide: 0.0,
            text: Text::of(Language::English),
            focus: Focus::default(),
            shapes: Vec::new(),
            transcript: Transcript::default(),
            overflows: Vec::new(),
            metrics: Metrics::new(),
            accent: Rgba::default(),
            shade: Rgba::default(),
            shows_focus: true,
        }
    }

    pub fn fit(&mut self, pixels: Vec2, system: &SystemInfo) {
        let [left, top, right, bottom] = system.insets.map(|inset| inset * system.density);
        let free = (pixels - Vec2::new(left + right, top + bottom)).max(Vec2::ONE);
        let sides = Vec2::new(free.min_element(), free.max_element()) / system.density;
        let zoom = (sides / SMALLEST).min_element().min((sides / ROOMY).min_element().max(1.0));
        // In steps, because the framework never forgets a glyph at any size that it has drawn.
        self.scale = system.density * ((zoom * 8.0 + 0.01).floor() / 8.0).max(0.125);
        self.size = (pixels / self.scale).max(Vec2::ONE);
        let free = (free / self.scale).max(Vec2::splat(SMALLEST.x));
        self.safe = Rect::new(left / self.scale, top / self.scale, free.x, free.y).inset(8.0);
    }

    pub fn set_theme(&mut self, theme: &Theme, text: &'static Text, shows_focus: bool) {
        let opaque = |hex: u32| (hex << 8 | 0xff).to_be_bytes();
        self.accent = opaque(theme.accent);
        self.shade = opaque(theme.panel);
        self.text = text;
        self.shows_focus = shows_focus;
    }

    pub fn begin(&mut self, detail: Detail) {
        self.transcript.begin(detail);
        self.shapes.clear();
        self.overflows.clear();
        self.focus.begin();
    }

    /// Under a finger it does not.
    pub fn shows_focus(&self) -> bool {
        self.shows_focus
    }

    pub fn is_wide(&self) -> bool {
        self.safe.w > self.safe.h * WIDE_RATIO
    }

    pub fn colour(&self, colour: TextColour) -> Rgba {
        match colour {
            TextColour::Bright => [250, 248, 255, 255],
            TextColour::Dim => [232, 226, 250, 190],
            TextColour::Faint => [104, 98, 128, 255],
            TextColour::Accent => self.accent,
            TextColour::Dark => self.shade,
            TextColour::Warning => [255, 128, 128, 255],
        }
    }

    pub fn bar(&mut self, rect: Rect, colour: Rgba) {
        self.shapes.push(UiShape::Bar { rect, colour });
    }

    pub fn width_of(&self, text: &str, size: f32) -> f32 {
        self.metrics.width(text, self.pixels_for(size)) / self.scale
    }

    fn pixels_for(&self, size: f32) -> u16 {
        (size * self.scale).round().max(1.0) as u16
    }

    /// One line, centred in the rectangle's height, and made smaller if it is too wide.
    pub fn label(&mut self, within: Rect, text: &str, style: Style) {
        self.speak(within, text, style);
        let text = self.metrics.drawable(text);
        let sizes = [style.size, 42.0, 32.0, 24.0, 20.0, 17.0, 15.0, 13.0, SMALLEST_TEXT];
        let fitting =
            sizes.into_iter().find(|&size| size <= style.size && self.width_of(&text, size) <= within.w + 0.5);
        if fitting.is_none() {
            self.overflows.push(text.clone());
        }
        let size = fitting.unwrap_or(SMALLEST_TEXT);
        let width = self.width_of(&text, size);
        let rect = Rect::new(within.x + (within.w - width) * style.align, within.center().y - size / 2.0, width, size);
        self.shapes.push(UiShape::Label {
            rect,
            text,
            pixels: self.pixels_for(size),
            colour: self.colour(style.colour),
        });
    }

    /// A heavy label with a dark edge, which can be read on anything.
    pub fn shout(&mut self, within: Rect, text: &str, style: Style) {
        self.label(within, text, style);
        let Some(UiShape::Label { rect, text, pixels, colour }) = self.shapes.pop() else { return };
        let [weight, edge] = [rect.h * SHOUT_WEIGHT, (rect.h * SHOUT_EDGE).max(LEAST_EDGE)];
        for (reach, sink, colour) in [(edge, edge / 2.0, self.shade), (weight, 0.0, colour)] {
            for step in 0..OUTLINE_COPIES {
                let shift = Vec2::from_angle(TAU * step as f32 / OUTLINE_COPIES as f32) * reach + Vec2::Y * sink;
                self.shapes.push(UiShape::Outline { rect: rect.offset(shift), text: text.clone(), pixels, colour });
            }
            // Any heavier, and the strokes would run together.
            if rect.h < Style::LARGE.size || text.chars().any(font::is_ideograph) {
                break;
            }
        }
        self.shapes.push(UiShape::Label { rect, text, pixels, colour });
    }

    /// Outside text, cut short with dots if a label of this width could not hold it even at the smallest size.
    pub fn shortened(&self, text: &str, width: f32) -> String {
        let mut kept: String = text.into();
        let mut shown: String = text.into();
        while self.width_of(&shown, SMALLEST_TEXT) > width && kept.pop().is_some() {
            shown = format!("{}...", kept.trim_end());
        }
        shown
    }

    pub fn height_of(&self, text: &str, width: f32, style: Style) -> f32 {
        font::wrap(text, width, |line| self.width_of(line, style.size)).len() as f32 * style.size * LINE_HEIGHT
    }

    /// Wrapped lines, centred in the rectangle's height.
    pub fn paragraph(&mut self, within: Rect, text: &str, style: Style) {
        let lines = font::wrap(text, within.w, |line| self.width_of(line, style.size));
        let height = lines.len() as f32 * style.size * LINE_HEIGHT;
        if height > within.h + 2.0 && style.size > SMALLEST_TEXT {
            return self.paragraph(within, text, Style { size: (style.size - 2.0).max(SMALLEST_TEXT), ..style });
        } else if height > within.h + 2.0 {
            self.overflows.push(text.into());
        }
        let mut rest = Rect { y: within.center().y - height / 2.0, h: height, ..within };
        self.speak(within, text, style);
        self.unspoken(|ui| {
            for line in lines {
                ui.label(rest.cut_top(style.size * LINE_HEIGHT), line, style);
            }
        });
    }

    /// The middle of each label, and its text.
    pub fn labels(&self) -> impl Iterator<Item = (Vec2, &str)> {
        self.shapes.iter().filter_map(|shape| {
            if let UiShape::Label { rect, text, .. } = shape { Some((rect.center(), text.as_str())) } else { None }
        })
    }
}
