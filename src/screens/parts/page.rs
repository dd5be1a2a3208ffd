//! What the menu pages share: a heading with a way back, and lists that turn pages.

use macroquad::math::{Rect, Vec2, vec2};

use crate::i18n::icon;
use crate::screens::Navigation;
use crate::ui::node::{Node, column, custom, label, row};
use crate::ui::{Canvas, GAP, RectLayout, Style, TOUCH_SIZE, Ui};
use crate::view::draw_shade;

pub const ROW_HEIGHT: f32 = 50.0;
/// Between rows of a list that are no higher than that.
pub const ROW_GAP: f32 = 3.0;
pub const NARROW_PAGE: f32 = 520.0;
pub const WIDE_PAGE: f32 = 900.0;
/// A window any lower than this is a phone on its side.
pub const LOW_WINDOW: f32 = 460.0;
/// The heading, with the space under it.
pub const HEADING_HEIGHT: f32 = 60.0;

const BACKDROP_BRIGHTNESS: f32 = 0.7;
const BARE_BACKDROP_BRIGHTNESS: f32 = 0.5;
const SHEET_MARGIN: f32 = 12.0;
const ROOMY_WINDOW: f32 = 610.0;
const PAGER_WIDTH: f32 = 2.0 * TOUCH_SIZE + 34.0;
const HEADING_GAP: f32 = 14.0;
/// A body lower than this cannot spare that gap.
const ROOMY_BODY: f32 = 400.0;
const MENU_CELL: ListCell = ListCell { width: CellWidth::AtLeast(270.0), height: 62.0 };
const LOW_MENU_WIDTH: f32 = 700.0;
const LEAST_MENU_ENTRIES: usize = 3;

#[derive(Clone, Copy)]
pub enum CellWidth {
    Full,
    /// In as many columns as fit.
    AtLeast(f32),
    /// In two columns if they fit, and otherwise one.
    HalfIfAtLeast(f32),
}

#[derive(Clone, Copy)]
pub struct ListCell {
    pub width: CellWidth,
    pub height: f32,
}

impl ListCell {
    pub const fn full_width(height: f32) -> ListCell {
        ListCell { width: CellWidth::Full, height }
    }

    fn gap(self) -> f32 {
        if self.height > ROW_HEIGHT { GAP } else { ROW_GAP }
    }

    /// The columns and the rows that fit.
    fn fitting(self, area: Rect) -> (usize, usize) {
        let least_width = match self.width {
            CellWidth::Full => area.w,
            CellWidth::AtLeast(width) => width,
            CellWidth::HalfIfAtLeast(width) => width.max((area.w - GAP) / 2.0 - 1.0),
        };
        let pitch = vec2(least_width, self.height) + self.gap();
        let fitting = ((area.size() + self.gap()) / pitch).floor().max(Vec2::ONE);
        (fitting.x as usize, fitting.y as usize)
    }
}

/// A thing to do, and a line about it.
pub struct MenuEntry<'a, T> {
    pub name: &'a str,
    pub summary: &'a str,
    pub choice: T,
}

impl<'a, T> MenuEntry<'a, T> {
    /// With the strings `section.NAME` and `summary.NAME`.
    pub fn named(ui: &Ui, name: &str, choice: T) -> MenuEntry<'a, T> {
        MenuEntry { name: ui.text.of_name("section", name), summary: ui.text.of_name("summary", name), choice }
    }
}

pub struct Page {
    pub body: Rect,
    pager: Rect,
    wants_to_leave: bool,
}

impl Page {
    /// Shows the heading, on a dark sheet. The page is no larger than `size`.
    pub fn open(canvas: &mut Canvas, title: &str, size: Vec2) -> Page {
        canvas.scene.dim(BACKDROP_BRIGHTNESS);
        let page = Page::with_heading(canvas, title, size);
        draw_shade(&mut canvas.scene, place(&canvas.ui, size).inset(-SHEET_MARGIN));
        page
    }

    /// Without the sheet.
    pub fn bare(canvas: &mut Canvas, title: &str, size: Vec2) -> Page {
        canvas.scene.dim(BARE_BACKDROP_BRIGHTNESS);
        Page::with_heading(canvas, title, size)
    }

    fn with_heading(canvas: &mut Canvas, title: &str, size: Vec2) -> Page {
        let ui = &mut canvas.ui;
        let mut body = place(ui, size);
        let mut heading = body.cut_top(TOUCH_SIZE);
        body.cut_top(if body.h > ROOMY_BODY { HEADING_GAP } else { GAP });
        let wants_to_leave = ui.button(heading.cut_left(TOUCH_SIZE), "←") | ui.focus.take_back();
        let pager = heading.cut_right(PAGER_WIDTH);
        ui.label(heading.pad(10.0, 0.0), title, Style::LARGE.left());
        Page { body, pager, wants_to_leave }
    }

    /// A page that is nothing but a list of things to do, and the one that was chosen.
    pub fn menu<T: Copy>(canvas: &mut Canvas, title: &str, entries: &[MenuEntry<T>]) -> (Page, Option<T>) {
        let width = if canvas.ui.safe.h < LOW_WINDOW { LOW_MENU_WIDTH } else { NARROW_PAGE };
        let height = HEADING_HEIGHT + (MENU_CELL.height + GAP) * entries.len().max(LEAST_MENU_ENTRIES) as f32;
        let page = Page::open(canvas, title, vec2(width, height));
        let list = page.list(MENU_CELL, entries.len(), |index| {
            let MenuEntry { name, summary, choice } = entries[index];
            let words = column(0.0, [label(name, Style::BODY.left()), label(summary, Style::SMALL.left())]);
            let arrow = label(icon::NEXT, Style::SMALL).size(16.0).first();
            row(0.0, [words, arrow]).padded(14.0, 10.0).on_card(choice)
        });
        let chosen = page.show(canvas, list);
        (page, chosen)
    }

    pub fn show<T>(&self, canvas: &mut Canvas, body: Node<T>) -> Option<T> {
        body.show(canvas, self.body)
    }

    /// Set if the player asked to leave.
    pub fn back(&self) -> Option<Navigation> {
        self.wants_to_leave.then_some(Navigation::Back)
    }

    /// On as many pages as it takes. Each item must have exactly one thing that can take the focus.
    pub fn list<'a, T: 'a>(
        &self,
        cell: ListCell,
        count: usize,
        item: impl Fn(usize) -> Node<'a, T> + 'a,
    ) -> Node<'a, T> {
        let pager = self.pager;
        custom(move |canvas, area| {
            let (columns, rows) = cell.fitting(area);
            let a_page = columns * rows;
            let shown_page = show_pager(&mut canvas.ui, pager, count, a_page);
            let mut chosen = None;
            for index in 0..count {
                let (page, place) = (index / a_page, index % a_page);
                let top = area.y + (place / columns) as f32 * (cell.height + cell.gap());
                let rect = Rect { y: top, h: cell.height, ..area }.column(place % columns, columns, cell.gap());
                canvas.ui.focus.lay_page(page);
                if page == shown_page {
                    chosen = chosen.or(item(index).show(canvas, rect));
                } else {
                    canvas.ui.focus.add_hidden(rect);
                }
            }
            chosen
        })
    }
}

fn place(ui: &Ui, size: Vec2) -> Rect {
    let has_room_to_spare = ui.is_wide() && ui.safe.h > ROOMY_WINDOW;
    ui.safe.pad(0.0, if has_room_to_spare { SHEET_MARGIN + GAP } else { 0.0 }).at_most(size.x, size.y)
}

/// Returns the page to show.
fn show_pager(ui: &mut Ui, pager: Rect, count: usize, a_page: usize) -> usize {
    let pages = count.div_ceil(a_page);
    let mut turn = 0;
    if pages > 1 {
        turn += i32::from(ui.tool_button(pager.right_part(TOUCH_SIZE), icon::NEXT, false, true));
        turn -= i32::from(ui.tool_button(pager.left_part(TOUCH_SIZE), icon::PREVIOUS, false, true));
    }
    ui.focus.start_here();
    let shown = ui.focus.open_list(count, a_page, turn);
    if pages > 1 {
        ui.label(pager, &format!("{}/{pages}", shown + 1), Style::SMALL);
    }
    shown
}

/// Steps through `count` things, round the ends.
pub fn cycled(index: usize, step: i32, count: usize) -> usize {
    (index as i32 + step).rem_euclid(count as i32) as usize
}
