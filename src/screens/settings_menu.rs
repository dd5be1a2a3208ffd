//! The list of settings pages.

use super::backup::BackupMenu;
use super::context::Context;
use super::options::Options;
use super::page::Page;
use super::rebind::Rebind;
use super::{Navigation, Screen};
use crate::base::named::Named;
use crate::input::KeyDevice;

const SECTIONS: [&str; 7] = ["display", "sound", "handling", "keys", "pad", "touch", "backup"];

pub struct SettingsMenu;

impl Screen for SettingsMenu {
    fn show(&mut self, cx: &mut Context) -> Option<Navigation> {
        let text = cx.ui.text;
        let page = Page::open_menu(cx, text.get("menu.settings"), SECTIONS.len());
        let entries = SECTIONS.map(|section| (text.of_name("section", section), text.of_name("summary", section)));
        match page.menu(cx, page.body, &entries).map(|index| (SECTIONS[index], KeyDevice::from_name(SECTIONS[index]))) {
            Some((_, Some(device))) => Navigation::to(Rebind::new(device)),
            Some(("backup", _)) => Navigation::to(BackupMenu),
            Some((section, None)) => Navigation::to(Options::new(section)),
            None => page.back,
        }
    }
}
