//! Online play: the ways into a room, and the room itself.

mod keypad;
mod lobby;
mod room;
mod round;
mod rules_page;

pub use keypad::{KeypadScreen, Typed};
pub use room::{RoomScreen, route_after_a_reload};

use super::parts::page::{MenuEntry, Page};
use super::{Navigation, Route, Screen, Services};
use crate::formats::Server;
use crate::online::protocol::Wish;
use crate::online::{RoomRules, limits};
use crate::ui::Canvas;

const ADDRESS_WIDTH: f32 = 220.0;

#[derive(Clone, Copy)]
enum Choice {
    Enter(Server, Wish),
    Type(Typed),
    Host,
}

pub struct OnlineScreen;

impl Screen for OnlineScreen {
    fn show(
        &mut self,
        canvas: &mut Canvas,
        Services { profile, network, banners, .. }: &mut Services,
    ) -> Option<Navigation> {
        let (ui, server) = (&canvas.ui, network.server(&profile.settings));
        let mut entries: Vec<MenuEntry<Choice>> = Vec::new();
        let way_back = network.visited.zip(network.last_pass).map(|(server, pass)| (server, pass.code));
        let last_code = way_back.map(|(_, code)| code.to_string()).unwrap_or_default();
        if let Some((server, code)) = way_back {
            let choice = Choice::Enter(server, network.wish_to_join(server, code));
            entries.push(MenuEntry { name: ui.text.get("online.go_back"), summary: &last_code, choice });
        }
        let join = MenuEntry::named(ui, "join_room", Choice::Type(Typed::Code));
        match server {
            Some(server) => entries.extend([
                MenuEntry::named(
                    ui,
                    "make_room",
                    Choice::Enter(server, Wish::Create(RoomRules::usual(false, *limits::SEATS.end()))),
                ),
                join,
                MenuEntry::named(ui, "quick_flat", Choice::Enter(server, Wish::Quick { in_a_pit: false })),
                MenuEntry::named(ui, "quick_pit", Choice::Enter(server, Wish::Quick { in_a_pit: true })),
            ]),
            None => entries.push(join),
        }
        let address = server.map(|server| ui.shortened(server.place(), ADDRESS_WIDTH));
        let mut choose = MenuEntry::named(ui, "server", Choice::Type(Typed::Address));
        choose.summary = address.as_deref().unwrap_or(choose.summary);
        entries.push(choose);
        if network.hosting.is_some() {
            let mut host = MenuEntry::named(ui, "host", Choice::Host);
            if network.hosted.is_some() {
                host.summary = ui.text.get("online.is_hosting");
            }
            entries.push(host);
        }
        let (page, chosen) = Page::menu(canvas, canvas.ui.text.get("mode.online"), &entries);
        match chosen {
            Some(Choice::Enter(server, wish)) => return Some(Navigation::Open(Route::Room(server, wish))),
            Some(Choice::Type(typed)) => return Some(Navigation::Open(Route::Keypad(typed))),
            Some(Choice::Host) => match network.host() {
                Ok(server) => banners.say(banners.text.fill("online.hosting", &[&server.site()])),
                Err(cause) => banners.say(banners.text.fill("online.cannot_host", &[&cause])),
            },
            None => {}
        }
        page.back()
    }
}
