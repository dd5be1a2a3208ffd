//! Buttons that bring a file or a link in, and making a backup.

use super::page::NARROW_PAGE;
use crate::i18n::Text;
use crate::messages::saves;
use crate::platform::HostRequest;
use crate::save::Profile;
use crate::screens::{Banners, Clock};
use crate::ui::TOUCH_SIZE;
use crate::ui::node::{Node, button, row};

/// `ask` wraps what the screen has to ask of the host.
pub fn open_and_paste<'a, T: 'a>(text: &Text, has_files: bool, ask: fn(HostRequest) -> T) -> Node<'a, T> {
    let open = button(text.get("replays.open"), ask(HostRequest::ChooseFile)).only_if(has_files);
    let paste = button(text.get("replays.paste"), ask(HostRequest::Paste));
    row(0.0, [open.padded(2.0, 0.0), paste.padded(2.0, 0.0)]).at_most(NARROW_PAGE, TOUCH_SIZE).size(TOUCH_SIZE)
}

/// If there can be none, the player is told why.
pub fn backup_code(profile: &mut Profile, banners: &mut Banners) -> Option<String> {
    match profile.backup() {
        Ok(backup) => Some(backup.code()),
        Err(error) => {
            banners.say(banners.text.fill("backup.failed", &[&saves::cause(&error, banners.text)]));
            None
        }
    }
}

pub fn backup_file(profile: &mut Profile, clock: &Clock, banners: &mut Banners) -> Option<HostRequest> {
    let code = backup_code(profile, banners)?;
    Some(HostRequest::Save { text: code + "\n", name: clock.file_name("backup", "cubefall") })
}
