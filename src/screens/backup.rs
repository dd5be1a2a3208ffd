//! Taking the whole profile to another device.

use super::parts::files::{backup_code, backup_file};
use super::parts::page::{MenuEntry, Page};
use super::{Navigation, Screen, Services};
use crate::platform::HostRequest;
use crate::ui::Canvas;

#[derive(Clone, Copy)]
enum Choice {
    Save,
    Open,
    Copy,
    Paste,
}

pub struct BackupScreen;

impl Screen for BackupScreen {
    fn show(
        &mut self,
        canvas: &mut Canvas,
        Services { profile, host, clock, banners, .. }: &mut Services,
    ) -> Option<Navigation> {
        let entry = |name: &str, choice: Choice| MenuEntry::named(&canvas.ui, name, choice);
        let mut entries: Vec<MenuEntry<Choice>> = Vec::new();
        if host.system.has_files {
            entries.extend([entry("backup_file", Choice::Save), entry("backup_open", Choice::Open)]);
        }
        entries.extend([entry("backup_copy", Choice::Copy), entry("backup_paste", Choice::Paste)]);
        let (page, chosen) = Page::menu(canvas, canvas.ui.text.get("section.backup"), &entries);
        let Some(choice) = chosen else { return page.back() };
        host.requests.push(match choice {
            Choice::Save => backup_file(profile, clock, banners)?,
            Choice::Open => HostRequest::ChooseFile,
            Choice::Copy => HostRequest::Copy(backup_code(profile, banners)?),
            Choice::Paste => HostRequest::Paste,
        });
        None
    }
}
