//! The pause menu, and the music's buttons.

use macroquad::math::Rect;

use super::Request;
use crate::audio::Transport;
use crate::base::named::Named;
use crate::i18n::icon;
use crate::rules::Mode;
use crate::screens::context::Context;
use crate::ui::{GAP, Ink, RectLayout, Style, TARGET};

pub fn show(cx: &mut Context, mode: Mode) -> Option<Request> {
    cx.scene.dim(0.45);
    let (text, ui) = (cx.ui.text, &mut cx.ui);
    let sheet = ui.safe.at_most(330.0, 304.0);
    ui.sheet(sheet);
    let mut area = sheet.inset(16.0);
    let music = area.cut_bottom(TARGET + 14.0).cut_bottom(TARGET);
    let [second, third] = area.cut_bottom(2.0 * (TARGET + GAP)).cut_bottom(2.0 * TARGET + GAP).rows::<2>(GAP);
    let resume = ui.main_button(area.cut_bottom(50.0), text.get("menu.resume")) | ui.focus.take_back();
    ui.figure(area.cut_top(50.0), text.of_name("mode", mode.name()), text.get("menu.paused"), Style::LARGE);

    let places = second.columns::<3>(GAP).into_iter().chain(third.columns::<3>(GAP));
    let choices = [
        ("menu.restart", Request::Restart),
        ("menu.settings", Request::Settings),
        ("menu.share", Request::Share),
        ("menu.end", Request::End),
        ("control.coach", Request::Coach),
        ("menu.leave", Request::Leave),
    ];
    let asked = places
        .zip(choices)
        .fold(None, |asked, (rect, (label, request))| ui.button(rect, text.get(label)).then_some(request).or(asked));
    let mut music = music;
    ui.label(
        music.cut_left(music.w - 3.0 * TARGET - 2.0 * GAP - 30.0),
        text.get("setting.music"),
        Style::BODY.left().ink(Ink::Dim),
    );
    music_buttons(cx, music, false);
    resume.then_some(Request::Resume).or(asked)
}

pub fn music_buttons(cx: &mut Context, mut area: Rect, in_play: bool) {
    cx.ui.label(area.cut_left(30.0), icon::MUSIC, Style::BODY.ink(Ink::Dim));
    let buttons =
        [(icon::PLAY, Transport::Playing), (icon::PAUSE, Transport::Paused), (icon::STOP, Transport::Stopped)];
    for (rect, (icon, transport)) in area.columns::<3>(GAP).into_iter().zip(buttons) {
        if cx.ui.tool_button(rect, icon, cx.sound.transport() == transport, in_play) {
            cx.set_music(transport);
        }
    }
}
