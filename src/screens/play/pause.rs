//! The pause menu.

use macroquad::math::{Vec2, vec2};

use super::request::Request;
use crate::audio::Transport;
use crate::base::named::Named;
use crate::rules::Mode;
use crate::screens::parts::dialog::{MAIN_BUTTON_HEIGHT, show_dialog};
use crate::screens::parts::music::music_buttons;
use crate::ui::node::{button, column, figure, label, main_button, row, space};
use crate::ui::{Canvas, GAP, Style, TOUCH_SIZE, TextColour};

const SIZE: Vec2 = vec2(330.0, 304.0);
const BACKDROP_BRIGHTNESS: f32 = 0.45;
const HEADING_HEIGHT: f32 = 50.0;
const SECTION_GAP: f32 = 14.0;

pub fn show(canvas: &mut Canvas, mode: Mode, music: Transport) -> Option<Request> {
    let text = canvas.ui.text;
    let choice = |key: &str, request: Request| button(text.get(key), request);
    let heading = figure(text.of_name("mode", mode.name()), text.get("menu.paused"), Style::LARGE);
    let music_label = label(text.get("setting.music"), Style::BODY.left().colour(TextColour::Dim));
    let contents = column(
        0.0,
        [
            heading.size(HEADING_HEIGHT),
            space(SECTION_GAP),
            main_button(text.get("menu.resume"), Request::Resume).size(MAIN_BUTTON_HEIGHT).first(),
            space(GAP),
            column(
                GAP,
                [
                    row(
                        GAP,
                        [
                            choice("menu.restart", Request::Restart),
                            choice("menu.settings", Request::Settings),
                            choice("menu.share", Request::Share),
                        ],
                    ),
                    row(
                        GAP,
                        [
                            choice("menu.end", Request::End),
                            choice("control.coach", Request::Coach),
                            choice("menu.leave", Request::Leave),
                        ],
                    ),
                ],
            ),
            space(SECTION_GAP),
            row(0.0, [music_label, music_buttons(music, false, Request::Music)]).size(TOUCH_SIZE),
        ],
    );
    let request = show_dialog(canvas, SIZE, BACKDROP_BRIGHTNESS, contents);
    if canvas.ui.focus.take_back() { Some(Request::Resume) } else { request }
}
