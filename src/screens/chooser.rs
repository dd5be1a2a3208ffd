//! A list of files to open, where the system offers no chooser of its own.

use macroquad::math::vec2;

use super::context::Context;
use super::page::{NARROW, Page};
use super::{Navigation, Screen};
use crate::platform::HostRequest;
use crate::ui::{RectLayout, Style, TARGET};

const MOST_LETTERS: usize = 48;

pub struct Chooser {
    pub folder: String,
    pub paths: Vec<String>,
}

impl Screen for Chooser {
    fn show(&mut self, cx: &mut Context) -> Option<Navigation> {
        let text = cx.ui.text;
        let page = Page::open(cx, text.get("replays.open"), vec2(NARROW, 640.0));
        let (mut area, mut chosen) = (page.body, None);
        cx.ui.paragraph(area.cut_bottom(56.0), &text.fill("replays.folder", &[&self.folder]), Style::SMALL.left());
        if self.paths.is_empty() {
            cx.ui.label(area, text.get("replays.no_files"), Style::BODY);
        }
        page.list(cx, area, self.paths.len(), vec2(area.w, TARGET), |cx, index, rect| {
            chosen = chosen.or(cx.ui.card(rect).1.then_some(index));
            let name = self.paths[index].rsplit(['/', '\\']).next().unwrap_or_default();
            cx.ui.label(rect.pad(12.0, 0.0), &name.chars().take(MOST_LETTERS).collect::<String>(), Style::BODY.left());
        });
        cx.requests.extend(chosen.map(|index| HostRequest::ReadFile(self.paths[index].clone())));
        chosen.map(|_| Navigation::Back).or(page.back)
    }
}
