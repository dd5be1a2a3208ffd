//! What is painted on: a flat field itself, or a plan of one layer beside a field with depth.

use macroquad::math::{Rect, Vec2, Vec3};

use super::draft::{Brush, Draft};
use crate::arenas::Playfield;
use crate::render::{Camera, Look, rgb};
use crate::rules::{Cell, Script, Setup, Size};
use crate::session::Session;
use crate::ui::{Canvas, GAP, RectLayout, Rgba, Style, Ui};
use crate::view::{draw_shade, layer_paint, pointed_cell};

const GEM_COLOUR: Vec3 = rgb(0xffc93c);
const EMPTY_COLOUR: Rgba = [255, 255, 255, 22];
/// A cell that has a cube under it.
const SUPPORTED_COLOUR: Rgba = [255, 255, 255, 70];
const MARK_SHADE: Rgba = [0, 0, 0, 190];
const PLAN_GAP: f32 = 3.0;
const PLAN_LARGEST_CELL: f32 = 64.0;
const CAPTION_HEIGHT: f32 = 20.0;
/// Of a plan's cell.
const MARK_SHARE: f32 = 0.4;

pub struct Surface {
    /// It waits in its countdown for ever, and so has no piece in the way.
    pub field: Playfield,
    pub cursor: Cell,
    /// As they were last shown.
    camera: Option<Camera>,
    plan: Rect,
}

fn still_field(setup: &Setup) -> Playfield {
    Playfield::new(Session::new(&Setup { countdown: true, ..setup.clone() }, Script::default()))
}

pub fn rgba(colour: Vec3) -> Rgba {
    colour.extend(1.0).to_array().map(|part| (part * 255.0) as u8)
}

/// A brush's picture, in a square. A plain cube is `colour`.
pub fn draw_swatch(ui: &mut Ui, place: Rect, brush: Brush, colour: Vec3) {
    ui.bar(place, if matches!(brush, Brush::Cube(_) | Brush::Gem) { rgba(colour) } else { EMPTY_COLOUR });
    if brush == Brush::Gem {
        let mark = place.at_most(place.h * MARK_SHARE, place.h * MARK_SHARE);
        ui.bar(mark.inset(-1.5), MARK_SHADE);
        ui.bar(mark, rgba(GEM_COLOUR));
    } else if brush == Brush::Light {
        // Hollow, since it is a cell to fill.
        ui.bar(place, rgba(GEM_COLOUR));
        ui.bar(place.inset(2.0), MARK_SHADE);
    }
}

impl Surface {
    pub fn new(setup: &Setup) -> Surface {
        Surface { field: still_field(setup), cursor: Cell::default(), camera: None, plan: Rect::default() }
    }

    pub fn follow(&mut self, setup: &Setup) {
        self.field = still_field(setup);
        self.move_cursor(Cell::default());
    }

    fn size(&self) -> Size {
        self.field.play().rules().size
    }

    /// Returns false if it met the edge.
    pub fn move_cursor(&mut self, by: Cell) -> bool {
        let Size { width, depth, height } = self.size();
        let last = Cell { x: width as i8 - 1, y: height as i8 - 1, z: depth as i8 - 1 };
        let wanted = self.cursor + by;
        self.cursor = wanted.zip(last, i8::min).zip(Cell::default(), i8::max);
        self.cursor == wanted
    }

    /// For a direction on the screen, with y down.
    pub fn step_for(&self, way: Vec2) -> Cell {
        let (across, up) = (way.x as i8, -way.y as i8);
        if self.field.has_depth() { Cell { x: across, y: 0, z: up } } else { Cell::flat(across, up) }
    }

    fn place_in_plan(&self, cell: Cell) -> Rect {
        let Size { width, depth, .. } = self.size();
        let row = self.plan.row(usize::from(depth) - 1 - cell.z as usize, depth.into(), PLAN_GAP);
        row.column(cell.x as usize, width.into(), PLAN_GAP)
    }

    /// On the flat field, or on the plan.
    pub fn cell_at(&self, at: Vec2) -> Option<Cell> {
        let size = self.size();
        if self.field.has_depth() {
            return size.layer(self.cursor.y).find(|&cell| self.place_in_plan(cell).inset(-PLAN_GAP).contains(at));
        }
        let point = self.camera?.on_plane(at, 0.0);
        let is_inside = point.cmpge(Vec2::ZERO).all() && point.x < size.width.into() && point.y < size.height.into();
        is_inside.then(|| Cell::flat(point.x as i8, point.y as i8))
    }

    /// In the picture of a field with depth: the empty cell on top of what is pointed at.
    pub fn top_at(&self, at: Vec2) -> Option<Cell> {
        let camera = self.camera.filter(|camera| self.field.has_depth() && camera.covers.contains(at))?;
        pointed_cell(self.field.play().game().field(), &camera, at).filter(|cell| cell.y < self.size().height as i8)
    }

    pub fn show(&mut self, canvas: &mut Canvas, mut area: Rect, draft: &Draft, shows_cursor: bool) {
        if self.field.has_depth() {
            let mut side = if area.w > area.h * 0.8 {
                area.take_right(area.w * 0.48, GAP)
            } else {
                area.cut_bottom(area.h * 0.42)
            };
            let size = self.size();
            let cells = Vec2::new(size.width.into(), size.depth.into());
            let plan = cells * ((side.size() - Vec2::Y * CAPTION_HEIGHT) / cells).min_element().min(PLAN_LARGEST_CELL);
            side = side.at_most(side.w, plan.y + CAPTION_HEIGHT);
            draw_shade(&mut canvas.scene, side.at_most(plan.x, side.h).inset(-PLAN_GAP));
            let caption = canvas.ui.text.fill("editor.plan", &[&(self.cursor.y + 1)]);
            canvas.ui.label(side.cut_top(CAPTION_HEIGHT), &caption, Style::SMALL);
            self.plan = side.at_most(plan.x, plan.y);
            self.show_plan(&mut canvas.ui, &canvas.scene.look, draft, shows_cursor);
        }
        let camera = self.field.camera(&canvas.scene.look, area);
        self.camera = Some(camera);
        self.field.boards[0].cursor = (shows_cursor || self.field.has_depth()).then_some(self.cursor);
        self.field.draw(&mut canvas.scene, [camera; 2]);
    }

    fn show_plan(&self, ui: &mut Ui, look: &Look, draft: &Draft, shows_cursor: bool) {
        for cell in self.size().layer(self.cursor.y) {
            let (place, brush) = (self.place_in_plan(cell), draft.brush_at(cell));
            if self.field.play().game().stack().cube(cell + Cell::DOWN).is_some() {
                ui.bar(place, SUPPORTED_COLOUR);
            }
            draw_swatch(ui, place, brush, look.colour(layer_paint(cell.y)));
            if cell == self.cursor && shows_cursor {
                ui.ring(place.inset(-2.0));
            }
        }
    }
}
