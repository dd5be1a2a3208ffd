//! The list of settings pages.

use super::backup::BackupMenu;
use super::options::Options;
use super::page::Page;
use super::rebind::Rebind;
use super::{Go, Screen};
use crate::app::context::Context;
use crate::named::Named;
use crate::profile::Device;

const SECTIONS: [&str; 7] = ["display", "sound", "handling", "keys", "pad", "touch", "backup"];

pub struct SettingsMenu;

impl Screen for SettingsMenu {
    fn show(&mut self, cx: &mut Context) -> Option<Go> {
        let text = cx.ui.text;
        let page = Page::open_menu(cx, text.get("menu.settings"), SECTIONS.len());
        let entries = SECTIONS.map(|section| (text.of_name("section", section), text.of_name("summary", section)));
        match page.menu(cx, page.body, &entries).map(|index| (SECTIONS[index], Device::from_name(SECTIONS[index]))) {
            Some((_, Some(device))) => Go::to(Rebind::new(device)),
            Some(("backup", _)) => Go::to(BackupMenu),
            Some((section, None)) => Go::to(Options::new(section)),
            None => page.back,
        }
    }
}
