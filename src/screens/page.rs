//! What the menu pages share: a heading with a way back, and lists that turn pages.

use macroquad::math::{Rect, Vec2, vec2};

use super::Navigation;
use super::context::Context;
use crate::i18n::icon;
use crate::ui::{GAP, RectLayout, Style, TARGET};

pub const ROW: f32 = 50.0;
pub const NARROW: f32 = 520.0;
pub const WIDE: f32 = 900.0;
const PAGER: f32 = TARGET * 2.0 + 34.0;

pub struct Page {
    pub body: Rect,
    /// Set if the player asked to leave.
    pub back: Option<Navigation>,
    pager: Rect,
}

impl Page {
    pub fn open(cx: &mut Context, title: &str, most: Vec2) -> Page {
        cx.scene.dim(0.42);
        let ui = &mut cx.ui;
        let mut body = ui.safe.at_most(most.x, most.y);
        let mut heading = body.cut_top(TARGET);
        body.cut_top(if body.h > 400.0 { 14.0 } else { GAP });
        let back = ui.button(heading.cut_left(TARGET), "←") | ui.focus.take_back();
        let pager = heading.cut_right(PAGER);
        ui.label(heading.pad(10.0, 0.0), title, Style::LARGE.left());
        Page { body, back: back.then_some(Navigation::Back), pager }
    }

    /// A list of things to do, each a name and a line about it. Returns the one chosen.
    pub fn menu(&self, cx: &mut Context, area: Rect, entries: &[(&str, &str)]) -> Option<usize> {
        let mut chosen = None;
        self.list(cx, area, entries.len(), vec2(270.0, 62.0), |cx, index, rect| {
            chosen = chosen.or(cx.ui.card(rect).1.then_some(index));
            let mut words = rect.pad(14.0, 10.0);
            cx.ui.label(words.cut_right(16.0), icon::NEXT, Style::SMALL);
            let [name, summary] = words.rows::<2>(0.0);
            cx.ui.label(name, entries[index].0, Style::BODY.left());
            cx.ui.label(summary, entries[index].1, Style::SMALL.left());
        });
        chosen
    }

    /// Sized for a `menu` of this many entries.
    pub fn open_menu(cx: &mut Context, title: &str, entries: usize) -> Page {
        let short = cx.ui.safe.h < 460.0;
        Page::open(cx, title, vec2(if short { 700.0 } else { NARROW }, 60.0 + 68.0 * entries.max(3) as f32))
    }

    /// As many columns as fit cells of `cell`, and as many pages as that takes. `item` must add
    /// exactly one target that can have the focus.
    pub fn list(
        &self,
        cx: &mut Context,
        area: Rect,
        count: usize,
        cell: Vec2,
        mut item: impl FnMut(&mut Context, usize, Rect),
    ) {
        let gap = if cell.y > ROW { GAP } else { 3.0 };
        let fitting = ((area.size() + gap) / (cell + gap)).floor().max(Vec2::ONE);
        let (columns, a_page) = (fitting.x as usize, (fitting.x * fitting.y) as usize);
        let pages = count.div_ceil(a_page);
        let [previous, next] = [{ self.pager }.cut_left(TARGET), { self.pager }.cut_right(TARGET)];
        let turn = if pages > 1 {
            i32::from(cx.ui.tool_button(next, icon::NEXT, false, true))
                - i32::from(cx.ui.tool_button(previous, icon::PREVIOUS, false, true))
        } else {
            0
        };
        cx.ui.focus.start_here();
        let shown = cx.ui.focus.open_list(count, a_page, turn);
        if pages > 1 {
            cx.ui.label(self.pager, &format!("{}/{pages}", shown + 1), Style::SMALL);
        }
        for index in 0..count {
            let (page, place) = (index / a_page, index % a_page);
            let row = Rect { y: area.y + (place / columns) as f32 * (cell.y + gap), h: cell.y, ..area };
            let rect = row.column(place % columns, columns, gap);
            cx.ui.focus.lay_page(page);
            if page == shown { item(cx, index, rect) } else { cx.ui.focus.add_hidden(rect) }
        }
    }
}

/// Steps through `count` things, round the ends.
pub fn cycled(index: usize, step: i32, count: usize) -> usize {
    (index as i32 + step).rem_euclid(count as i32) as usize
}
