//! The music's play, pause and stop buttons.

use crate::audio::{Sound, Transport};
use crate::i18n::icon;
use crate::settings::Settings;
use crate::ui::node::{Node, custom, label, row};
use crate::ui::{GAP, MUSIC_BUTTONS_WIDTH, MUSIC_ICON_WIDTH, Style, TextColour};

const BUTTONS: [(&str, Transport); 3] =
    [(icon::PLAY, Transport::Playing), (icon::PAUSE, Transport::Paused), (icon::STOP, Transport::Stopped)];

/// `in_play`, the keys belong to the game, and only a pointer reaches them.
pub fn music_buttons<'a, T: 'a>(now: Transport, in_play: bool, choice: fn(Transport) -> T) -> Node<'a, T> {
    let buttons = BUTTONS.map(|(icon, transport)| {
        custom(move |canvas, place| {
            canvas.ui.tool_button(place, icon, now == transport, in_play).then(|| choice(transport))
        })
    });
    let note = label(icon::MUSIC, Style::BODY.colour(TextColour::Dim)).size(MUSIC_ICON_WIDTH);
    row(0.0, [note, row(GAP, buttons)]).size(MUSIC_BUTTONS_WIDTH)
}

/// Music that was paused or stopped stays off at the next launch.
pub fn set_music(transport: Transport, sound: &Sound, settings: &mut Settings) {
    sound.set_transport(transport);
    settings.music_on = transport == Transport::Playing;
}
