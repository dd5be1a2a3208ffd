//! Ways to pass on a game, or the position that it has reached.

use super::page::Page;
use super::{Go, Screen};
use crate::app::context::Context;
use crate::i18n::date;
use crate::named::Named;
use crate::platform::Errand;
use crate::rules::Setup;
use crate::setup_file::written;
use crate::share::{Replay, fumen_of, setup_code};

pub struct Share {
    /// Each with the name of its strings.
    errands: Vec<(&'static str, Errand)>,
}

/// A name for a file that the game writes for the player.
pub fn file_name(cx: &Context, subject: &str, extension: &str) -> String {
    format!("cubefall-{subject}-{}.{extension}", date(cx.unix_ms / 1000, cx.surroundings.utc_offset_minutes))
}

impl Share {
    pub fn new(cx: &Context, replay: &Replay, position: &Setup) -> Share {
        let (link, mode) = (format!("{}#{}", cx.site, replay.code()), position.mode.name());
        let mut errands = vec![
            ("replay_link", Errand::Copy(link.clone())),
            ("replay_file", Errand::Save { name: file_name(cx, mode, "cubefall"), text: link + "\n" }),
            ("position_link", Errand::Copy(format!("{}#{}", cx.site, setup_code(position)))),
            ("position_file", Errand::Save { name: file_name(cx, mode, "toml"), text: written(position) }),
        ];
        errands.extend(fumen_of(position).map(|fumen| ("fumen", Errand::Copy(fumen))));
        errands.retain(|(_, errand)| cx.surroundings.has_files || matches!(errand, Errand::Copy(_)));
        Share { errands }
    }
}

impl Screen for Share {
    fn show(&mut self, cx: &mut Context) -> Option<Go> {
        let text = cx.ui.text;
        let page = Page::open_menu(cx, text.get("menu.share"), self.errands.len());
        let entries: Vec<(&str, &str)> = self
            .errands
            .iter()
            .map(|(name, _)| (text.of_name("section", name), text.of_name("summary", name)))
            .collect();
        let chosen = page.menu(cx, page.body, &entries);
        cx.errands.extend(chosen.map(|index| self.errands[index].1.clone()));
        page.back
    }
}
