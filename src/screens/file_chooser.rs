//! A list of files to open, where the system offers no chooser of its own.

use macroquad::math::vec2;

use super::parts::page::{ListCell, NARROW_PAGE, Page};
use super::{Navigation, Screen, Services};
use crate::platform::HostRequest;
use crate::ui::node::{column, label, paragraph};
use crate::ui::{Canvas, Style, TOUCH_SIZE};

const MOST_LETTERS: usize = 48;

pub struct FileChooserScreen {
    pub folder: String,
    pub paths: Vec<String>,
}

impl Screen for FileChooserScreen {
    fn show(&mut self, canvas: &mut Canvas, Services { host, .. }: &mut Services) -> Option<Navigation> {
        let text = canvas.ui.text;
        let page = Page::open(canvas, text.get("replays.open"), vec2(NARROW_PAGE, 640.0));
        let files = page.list(ListCell::full_width(TOUCH_SIZE), self.paths.len(), |index| {
            let path = &self.paths[index];
            let name: String = path.rsplit(['/', '\\']).next().unwrap_or_default().chars().take(MOST_LETTERS).collect();
            label(name, Style::BODY.left()).padded(12.0, 0.0).on_card(path)
        });
        let body = column(
            0.0,
            [
                if self.paths.is_empty() { label(text.get("replays.no_files"), Style::BODY) } else { files },
                paragraph(text.fill("replays.folder", &[&self.folder]), Style::SMALL.left()).size(56.0).first(),
            ],
        );
        let Some(path) = page.show(canvas, body) else { return page.back() };
        host.requests.push(HostRequest::ReadFile(path.clone()));
        Some(Navigation::Back)
    }
}
