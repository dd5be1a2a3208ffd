//! Ways to pass on a game, or the position that it has reached.

use super::context::Context;
use super::page::Page;
use super::{Navigation, Screen};
use crate::base::named::Named;
use crate::formats::setup_file::written;
use crate::formats::{Replay, fumen_of, setup_code};
use crate::i18n::date;
use crate::platform::HostRequest;
use crate::rules::Setup;

pub struct Share {
    /// Each with the name of its strings.
    requests: Vec<(&'static str, HostRequest)>,
}

/// A name for a file that the game writes for the player.
pub fn file_name(cx: &Context, subject: &str, extension: &str) -> String {
    format!("cubefall-{subject}-{}.{extension}", date(cx.unix_ms / 1000, cx.system.utc_offset_minutes))
}

impl Share {
    pub fn new(cx: &Context, replay: &Replay, position: &Setup) -> Share {
        let (link, mode) = (format!("{}#{}", cx.site, replay.code()), position.mode.name());
        let mut requests = vec![
            ("replay_link", HostRequest::Copy(link.clone())),
            ("replay_file", HostRequest::Save { name: file_name(cx, mode, "cubefall"), text: link + "\n" }),
            ("position_link", HostRequest::Copy(format!("{}#{}", cx.site, setup_code(position)))),
            ("position_file", HostRequest::Save { name: file_name(cx, mode, "toml"), text: written(position) }),
        ];
        requests.extend(fumen_of(position).map(|fumen| ("fumen", HostRequest::Copy(fumen))));
        requests.retain(|(_, request)| cx.system.has_files || matches!(request, HostRequest::Copy(_)));
        Share { requests }
    }
}

impl Screen for Share {
    fn show(&mut self, cx: &mut Context) -> Option<Navigation> {
        let text = cx.ui.text;
        let page = Page::open_menu(cx, text.get("menu.share"), self.requests.len());
        let entries: Vec<(&str, &str)> = self
            .requests
            .iter()
            .map(|(name, _)| (text.of_name("section", name), text.of_name("summary", name)))
            .collect();
        let chosen = page.menu(cx, page.body, &entries);
        cx.requests.extend(chosen.map(|index| self.requests[index].1.clone()));
        page.back
    }
}
