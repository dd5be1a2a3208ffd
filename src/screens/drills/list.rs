//! Choosing a drill. Each has a card with its picture, and what it is for or how it has gone.

use macroquad::math::vec2;

use super::chart::{chart, legend};
use crate::base::named::Named;
use crate::drills::Drill;
use crate::i18n::icon;
use crate::save::Training;
use crate::screens::parts::page::{CellWidth, HEADING_HEIGHT, ListCell, Page};
use crate::screens::{Navigation, Route, Screen, Services};
use crate::ui::node::{Node, column, custom, label, paragraph, picture, row};
use crate::ui::{Canvas, GAP, Style};
use crate::view::{Art, draw_shade};

const PICTURES: &str = include_str!("../../../assets/drills.toml");
const PAGE_WIDTH: f32 = 980.0;
const CARD_WIDTH: f32 = 268.0;
/// In a low window, and in any other.
const CARD_HEIGHTS: [f32; 2] = [78.0, 94.0];
const LOW_BODY: f32 = 400.0;
const ROWS: f32 = 5.0;
const ART_SHARE: f32 = 0.25;
const NAME_HEIGHT: f32 = 24.0;
const LEGEND_HEIGHT: f32 = 17.0;
const MISSES_WIDTH: f32 = 40.0;
/// Without the focus, and with it.
const SWAY_RADIANS: [f32; 2] = [0.1, 0.4];
const SWAY_RATE: f32 = 1.4;

pub struct DrillListScreen {
    /// As `Drill::ALL`.
    pictures: Vec<Art>,
    seconds_shown: f32,
}

impl DrillListScreen {
    pub fn new() -> DrillListScreen {
        let pictures = Drill::NAMES.iter().map(|name| Art::of_file(PICTURES, name)).collect();
        DrillListScreen { pictures, seconds_shown: 0.0 }
    }

    fn card<'a>(&'a self, drill: Drill, training: &'a Training) -> Node<'a, Drill> {
        custom(move |canvas, place| {
            let (text, record) = (canvas.ui.text, training.of(drill));
            let (has_focus, is_chosen) = canvas.ui.card(place);
            draw_shade(&mut canvas.scene, place);
            let art = picture(|Canvas { scene, .. }, frame| {
                let (art, time) = (&self.pictures[drill.index()], scene.time + drill.index() as f32);
                let sway = SWAY_RADIANS[usize::from(has_focus)] * (time * SWAY_RATE).sin();
                art.draw_glow(scene, frame, has_focus);
                art.draw(scene, frame, sway, self.seconds_shown, time);
            });
            let misses = record.missed_seeds().count();
            let returning = label(format!("{} {misses}", icon::RESTART), Style::SMALL.right());
            let name = label(text.of_name("drill_name", drill.name()), Style::BODY.left());
            let heading = row(0.0, [name, returning.size(MISSES_WIDTH).only_if(misses > 0)]).size(NAME_HEIGHT);
            let body = match record.sittings.last() {
                Some(&(_, latest)) => {
                    column(2.0, [legend(latest, Style::SMALL, text).size(LEGEND_HEIGHT), chart(&record.sittings)])
                }
                None => paragraph(text.of_name("drill_about", drill.name()), Style::SMALL.left()),
            };
            let contents = row(2.0 * GAP, [art.share(ART_SHARE), column(0.0, [heading, body])]);
            contents.padded(10.0, 8.0).show(canvas, place).or(is_chosen.then_some(drill))
        })
    }
}

impl Screen for DrillListScreen {
    fn update(&mut self, seconds: f64, _: &mut Canvas, _: &mut Services) -> Option<Navigation> {
        self.seconds_shown += seconds as f32;
        None
    }

    fn show(&mut self, canvas: &mut Canvas, Services { profile, .. }: &mut Services) -> Option<Navigation> {
        // An upright window has room for more rows.
        let rows = if canvas.ui.is_wide() { ROWS } else { Drill::ALL.len() as f32 };
        let size = vec2(PAGE_WIDTH, HEADING_HEIGHT + rows * (CARD_HEIGHTS[1] + GAP));
        let page = Page::bare(canvas, canvas.ui.text.get("mode.drills"), size);
        let height = CARD_HEIGHTS[usize::from(page.body.h > LOW_BODY)];
        let cell = ListCell { width: CellWidth::AtLeast(CARD_WIDTH), height };
        let list = page.list(cell, Drill::ALL.len(), |index| self.card(Drill::ALL[index], &profile.records().training));
        let Some(drill) = page.show(canvas, list) else { return page.back() };
        Some(Navigation::Open(Route::Drill(drill)))
    }
}
