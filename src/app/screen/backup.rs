//! Taking the whole profile to another device.

use super::page::Page;
use super::share::file_name;
use super::{Go, Screen};
use crate::app::context::Context;
use crate::platform::Errand;
use crate::profile::Backup;

pub struct BackupMenu;

impl Screen for BackupMenu {
    fn show(&mut self, cx: &mut Context) -> Option<Go> {
        let text = cx.ui.text;
        let names = &["backup_file", "backup_open", "backup_copy", "backup_paste"]
            [if cx.surroundings.has_files { 0 } else { 2 }..];
        let page = Page::open_menu(cx, text.get("section.backup"), names.len());
        let entries: Vec<(&str, &str)> =
            names.iter().map(|name| (text.of_name("section", name), text.of_name("summary", name))).collect();
        let errand = page.menu(cx, page.body, &entries).map(|index| match names[index] {
            "backup_file" => {
                Errand::Save { text: cx.profile.backup().code() + "\n", name: file_name(cx, "backup", "cubefall") }
            }
            "backup_copy" => Errand::Copy(cx.profile.backup().code()),
            "backup_open" => Errand::ChooseFile,
            _ => Errand::Paste,
        });
        cx.errands.extend(errand);
        page.back
    }
}

/// Nothing changes until the player has chosen.
pub struct Import(pub Backup);

impl Screen for Import {
    fn show(&mut self, cx: &mut Context) -> Option<Go> {
        let text = cx.ui.text;
        let page = Page::open_menu(cx, text.get("backup.import"), 2);
        let games = text.fill("backup.games", &[&self.0.records.totals().games]);
        let entries =
            [(text.get("backup.everything"), text.get("backup.with_settings")), (text.get("backup.records"), &games)];
        let Some(choice) = page.menu(cx, page.body, &entries) else { return page.back };
        if choice == 0 {
            cx.profile.settings = self.0.settings;
        }
        cx.profile.import(self.0.clone());
        cx.messages.push(text.get("backup.done").into());
        Some(Go::Back)
    }
}
