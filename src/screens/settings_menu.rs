//! The list of settings pages.

use super::parts::page::{MenuEntry, Page};
use super::{Navigation, Route, Screen, Services};
use crate::input::KeyDevice;
use crate::ui::Canvas;

const SECTIONS: [&str; 7] = ["display", "sound", "handling", "keys", "pad", "touch", "backup"];

pub struct SettingsScreen;

impl Screen for SettingsScreen {
    fn show(&mut self, canvas: &mut Canvas, _: &mut Services) -> Option<Navigation> {
        let entries = SECTIONS.map(|section| MenuEntry::named(&canvas.ui, section, section));
        let (page, chosen) = Page::menu(canvas, canvas.ui.text.get("menu.settings"), &entries);
        let Some(section) = chosen else { return page.back() };
        Some(Navigation::Open(match section {
            "keys" => Route::Rebind(KeyDevice::Keyboard),
            "pad" => Route::Rebind(KeyDevice::Pad),
            "backup" => Route::Backup,
            _ => Route::SettingsSection(section),
        }))
    }
}
