//! The pause menu.

use macroquad::math::{Vec2, vec2};

use super::request::{Onward, Request};
use crate::audio::Transport;
use crate::screens::parts::dialog::{MAIN_BUTTON_HEIGHT, show_dialog};
use crate::screens::parts::music::music_buttons;
use crate::screens::parts::page::LOW_WINDOW;
use crate::ui::node::{button, column, figure, label, main_button, quiet_button, row, space};
use crate::ui::{Canvas, GAP, Style, TOUCH_SIZE, TextColour};

const SIZE: Vec2 = vec2(330.0, 304.0);
/// What is for study takes a row under the other buttons, or in a low window a column beside them.
const STUDY_SIZE: Vec2 = vec2(130.0, TOUCH_SIZE);
const LAST_COLUMN_WEIGHT: f32 = 1.2;
const BACKDROP_BRIGHTNESS: f32 = 0.45;
const HEADING_HEIGHT: f32 = 50.0;
const SECTION_GAP: f32 = 14.0;

/// `finder_key` is what to call the finder's button, if there is one.
pub fn show(canvas: &mut Canvas, game_name: &str, music: Transport, finder_key: Option<&str>) -> Option<Request> {
    let text = canvas.ui.text;
    let choice = |key: &str, request: Request| button(text.get(key), request);
    let heading = figure(text.of_name("mode", game_name), text.get("menu.paused"), Style::LARGE);
    let music_label = label(text.get("setting.music"), Style::BODY.left().colour(TextColour::Dim));
    let first = [
        choice("menu.restart", Request::Restart),
        choice("menu.settings", Request::PassOn(Onward::Settings)),
        choice("menu.share", Request::PassOn(Onward::Share)).weight(LAST_COLUMN_WEIGHT),
    ];
    let second = [
        choice("menu.end", Request::End),
        choice("control.coach", Request::Coach),
        choice("menu.save_and_leave", Request::Leave).weight(LAST_COLUMN_WEIGHT),
    ];
    let usual = column(GAP, [row(GAP, first), row(GAP, second)]);
    let mut study = vec![quiet_button(text.get("editor.open"), Request::PassOn(Onward::Edit))];
    study.extend(finder_key.map(|key| quiet_button(text.get(key), Request::Finder)));
    let (buttons, size) = if canvas.ui.safe.h < LOW_WINDOW {
        (row(GAP, [usual, column(GAP, study).size(STUDY_SIZE.x)]), SIZE + Vec2::X * (STUDY_SIZE.x + GAP))
    } else {
        (column(GAP, [usual, row(GAP, study).size(STUDY_SIZE.y)]), SIZE + Vec2::Y * (STUDY_SIZE.y + GAP))
    };
    let contents = column(
        0.0,
        [
            heading.size(HEADING_HEIGHT),
            space(SECTION_GAP),
            main_button(text.get("menu.resume"), Request::Resume).size(MAIN_BUTTON_HEIGHT).first(),
            space(GAP),
            buttons,
            space(SECTION_GAP),
            row(0.0, [music_label, music_buttons(music, false, Request::Music)]).size(TOUCH_SIZE),
        ],
    );
    let request = show_dialog(canvas, size, BACKDROP_BRIGHTNESS, contents);
    if canvas.ui.focus.take_back() { Some(Request::Resume) } else { request }
}
