//! Ways to pass on a game, or the position that it has reached.

use super::parts::page::{MenuEntry, Page};
use super::{Clock, HostLink, Navigation, Screen, Services};
use crate::base::named::Named;
use crate::formats::setup_file::written;
use crate::formats::{Replay, fumen_of, setup_code};
use crate::platform::HostRequest;
use crate::rules::Setup;
use crate::ui::Canvas;

pub struct ShareScreen {
    /// Each with the name of its strings.
    ways: Vec<(&'static str, HostRequest)>,
}

impl ShareScreen {
    pub fn new(replay: Option<&Replay>, position: &Setup, host: &HostLink, clock: &Clock) -> ShareScreen {
        let file = |extension: &str, text: String| HostRequest::Save {
            name: clock.file_name(position.mode.name(), extension),
            text,
        };
        let [replay_name, position_name] =
            if host.site.is_empty() { ["replay_code", "position_code"] } else { ["replay_link", "position_link"] };
        let mut ways: Vec<(&'static str, HostRequest)> = Vec::new();
        if let Some(replay) = replay {
            let link = host.link(&replay.code());
            ways.extend([
                (replay_name, HostRequest::Copy(link.clone())),
                ("replay_file", file("cubefall", link + "\n")),
            ]);
        }
        ways.push((position_name, HostRequest::Copy(host.link(&setup_code(position)))));
        ways.push(("position_file", file("toml", written(position))));
        if let Some(fumen) = fumen_of(position) {
            ways.push(("fumen", HostRequest::Copy(fumen)));
        }
        if let Some(replay) = replay.filter(|replay| replay.can_be_raced()) {
            ways.push(("ghost_link", HostRequest::Copy(host.link(&replay.ghost_code()))));
        }
        ways.retain(|(_, request)| host.system.has_files || matches!(request, HostRequest::Copy(_)));
        ShareScreen { ways }
    }
}

impl Screen for ShareScreen {
    fn show(&mut self, canvas: &mut Canvas, Services { host, .. }: &mut Services) -> Option<Navigation> {
        let entries: Vec<MenuEntry<&HostRequest>> =
            self.ways.iter().map(|(name, request)| MenuEntry::named(&canvas.ui, name, request)).collect();
        let (page, chosen) = Page::menu(canvas, canvas.ui.text.get("menu.share"), &entries);
        if let Some(request) = chosen {
            host.requests.push(request.clone());
        }
        page.back()
    }
}
