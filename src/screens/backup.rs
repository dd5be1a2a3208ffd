//! Taking the whole profile to another device.

use super::context::Context;
use super::page::Page;
use super::share::file_name;
use super::{Navigation, Screen};
use crate::messages::saves;
use crate::platform::HostRequest;
use crate::save::Backup;

/// If there can be none, the player is told why.
fn backup_code(cx: &mut Context) -> Option<String> {
    match cx.profile.backup() {
        Ok(backup) => Some(backup.code()),
        Err(error) => {
            cx.messages.push(cx.ui.text.fill("backup.failed", &[&saves::cause(&error, cx.ui.text)]));
            None
        }
    }
}

pub fn save_backup(cx: &mut Context) {
    if let Some(code) = backup_code(cx) {
        cx.requests.push(HostRequest::Save { text: code + "\n", name: file_name(cx, "backup", "cubefall") });
    }
}

pub struct BackupMenu;

impl Screen for BackupMenu {
    fn show(&mut self, cx: &mut Context) -> Option<Navigation> {
        let text = cx.ui.text;
        let names =
            &["backup_file", "backup_open", "backup_copy", "backup_paste"][if cx.system.has_files { 0 } else { 2 }..];
        let page = Page::open_menu(cx, text.get("section.backup"), names.len());
        let entries: Vec<(&str, &str)> =
            names.iter().map(|name| (text.of_name("section", name), text.of_name("summary", name))).collect();
        match page.menu(cx, page.body, &entries).map(|index| names[index]) {
            Some("backup_file") => save_backup(cx),
            Some("backup_copy") => {
                let request = backup_code(cx).map(HostRequest::Copy);
                cx.requests.extend(request);
            }
            Some("backup_open") => cx.requests.push(HostRequest::ChooseFile),
            Some(_) => cx.requests.push(HostRequest::Paste),
            None => {}
        }
        page.back
    }
}

/// Nothing changes until the player has chosen.
pub struct Import(pub Backup);

impl Screen for Import {
    fn show(&mut self, cx: &mut Context) -> Option<Navigation> {
        let text = cx.ui.text;
        let page = Page::open_menu(cx, text.get("backup.import"), 2);
        let games = text.fill("backup.games", &[&self.0.records.totals().games]);
        let entries =
            [(text.get("backup.everything"), text.get("backup.with_settings")), (text.get("backup.records"), &games)];
        let Some(choice) = page.menu(cx, page.body, &entries) else { return page.back };
        if choice == 0 {
            cx.profile.settings = self.0.settings;
        }
        let outcome = cx.profile.import(&self.0);
        cx.messages.push(saves::describe_import(&outcome, text));
        Some(Navigation::Back)
    }
}
