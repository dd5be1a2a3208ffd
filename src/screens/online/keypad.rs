//! Typing a room's code or a server's address: on the screen's own keys, on a keyboard, or by pasting.

use macroquad::math::vec2;

use crate::formats::{CODE_LENGTH, CODE_LETTERS, LONGEST_ADDRESS, RoomCode, Server};
use crate::i18n::icon;
use crate::input::{InputEvent, Key, KeyDevice};
use crate::platform::HostRequest;
use crate::screens::parts::page::{NARROW_PAGE, Page};
use crate::screens::{Devices, Navigation, Response, Route, Screen, Services};
use crate::ui::node::{Node, adaptive, button, column, filler, main_button, picture, row};
use crate::ui::{Canvas, GAP, RectLayout, Style, TOUCH_SIZE, TextColour, Ui};

const ADDRESS_LETTERS: &str = "1234567890.:abcdefghijklmnopqrstuvwxyz-/";
const KEY_GAP: f32 = 2.0;
const LEAST_KEY_WIDTH: f32 = TOUCH_SIZE + KEY_GAP;
/// For a code, and for an address.
const MOST_KEYS_ACROSS: [usize; 2] = [10, 12];
const KEY_HIGHEST: f32 = 58.0;
const WIDE_WIDTH: f32 = 680.0;
const PAGE_HEIGHTS: [f32; 2] = [560.0, 420.0];
const PUNCTUATION: [(&str, char); 4] = [("Period", '.'), ("Semicolon", ':'), ("Minus", '-'), ("Slash", '/')];

#[derive(Clone, Copy, PartialEq)]
pub enum Typed {
    Code,
    Address,
}

#[derive(Clone, Copy)]
enum Choice {
    Letter(char),
    RubOut,
    Paste,
    Done,
}

pub struct KeypadScreen {
    typed: Typed,
    text: String,
}

/// The platform tells of keys and not of text, so this knows only those that an address needs.
fn letter_of(key: Key, devices: &Devices) -> Option<char> {
    let name = key.name().trim_start_matches("Key").trim_start_matches("Kp");
    let by_its_place = PUNCTUATION.iter().find(|(own, _)| *own == name).map(|&(_, letter)| letter);
    let printed =
        devices.key_caps.letter(key).filter(char::is_ascii).map(|letter| if letter == ';' { ':' } else { letter });
    printed.or(by_its_place).or(name.chars().next().filter(|_| name.len() == 1))
}

impl KeypadScreen {
    pub fn new(typed: Typed, server: Option<Server>) -> KeypadScreen {
        let text = server.filter(|_| typed == Typed::Address).map(|server| server.site()).unwrap_or_default();
        KeypadScreen { typed, text: text.trim_end_matches('/').into() }
    }

    fn letters(&self) -> (&'static str, usize) {
        if self.typed == Typed::Code { (CODE_LETTERS, CODE_LENGTH) } else { (ADDRESS_LETTERS, LONGEST_ADDRESS) }
    }

    fn add(&mut self, letter: char) {
        let (letters, longest) = self.letters();
        let known = letters.chars().find(|own| own.eq_ignore_ascii_case(&letter));
        self.text.extend(known.filter(|_| self.text.len() < longest));
    }

    fn keys<'a>(&self) -> Node<'a, Choice> {
        let (letters, most_across) = (self.letters().0, MOST_KEYS_ACROSS[usize::from(self.typed == Typed::Address)]);
        adaptive(move |area| {
            let mut across = (((area.w + KEY_GAP) / LEAST_KEY_WIDTH) as usize).clamp(1, most_across);
            if letters.len() % across != 0 && letters == CODE_LETTERS {
                across = across.min(most_across / 2);
            }
            let mut rows: Vec<Node<Choice>> = Vec::new();
            for line in letters.as_bytes().chunks(across) {
                let mut keys: Vec<Node<Choice>> =
                    line.iter().map(|&letter| button(char::from(letter), Choice::Letter(letter.into()))).collect();
                keys.resize_with(across, filler);
                rows.push(row(KEY_GAP, keys));
            }
            let height = rows.len() as f32 * KEY_HIGHEST;
            column(KEY_GAP, rows).at_most(area.w, height)
        })
    }

    /// As much of its end as fits.
    fn entry(&self) -> Node<'_, Choice> {
        picture(|Canvas { ui, .. }, place| {
            let (room, mut shown) = (place.pad(GAP, 0.0), self.text.as_str());
            if shown.is_empty() {
                let example = ui.text.get(if self.typed == Typed::Code {
                    "online.code_example"
                } else {
                    "online.address_example"
                });
                return ui.label(room, example, Style::SMALL);
            }
            let style = if self.typed == Typed::Code { Style::LARGE } else { Style::BODY };
            while ui.width_of(shown, style.size) > room.w && !shown.is_empty() {
                shown = &shown[1..];
            }
            ui.label(room, shown, style.colour(TextColour::Accent));
        })
        .on_panel()
    }
}

impl Screen for KeypadScreen {
    fn handle_input(&mut self, event: &InputEvent, ui: &mut Ui, Services { devices, .. }: &mut Services) -> Response {
        let InputEvent::Key { key, pressed: true, .. } = *event else { return Response::Ignored };
        match (key.name(), letter_of(key, devices).filter(|_| key.device == KeyDevice::Keyboard)) {
            ("Backspace", _) => _ = self.text.pop(),
            (_, Some(letter)) => self.add(letter),
            _ => return Response::Ignored,
        }
        // Enter is then on the main button.
        ui.focus.leave();
        Response::Taken
    }

    fn take_text(&mut self, pasted: &str) -> bool {
        let taken = match self.typed {
            Typed::Code => RoomCode::parse(pasted.trim()).map(|code| code.to_string()),
            Typed::Address => Server::parse(pasted).filter(|_| !pasted.contains('#')).map(|server| server.site()),
        };
        taken.map(|text| self.text = text).is_some()
    }

    fn show(
        &mut self,
        canvas: &mut Canvas,
        Services { profile, network, host, banners, .. }: &mut Services,
    ) -> Option<Navigation> {
        let (text, is_wide) = (canvas.ui.text, canvas.ui.is_wide());
        let (title, done) =
            if self.typed == Typed::Code { ("online.code", "online.join") } else { ("section.server", "online.use") };
        let size = vec2(if is_wide { WIDE_WIDTH } else { NARROW_PAGE }, PAGE_HEIGHTS[usize::from(is_wide)]);
        let page = Page::open(canvas, text.get(title), size);
        let entry = [self.entry(), button(icon::PREVIOUS, Choice::RubOut).size(TOUCH_SIZE)];
        let actions = [button(text.get("replays.paste"), Choice::Paste), main_button(text.get(done), Choice::Done)];
        let contents = if is_wide {
            column(GAP, [row(GAP, [row(GAP, entry).weight(1.6), row(GAP, actions)]).size(TOUCH_SIZE), self.keys()])
        } else {
            column(GAP, [row(GAP, entry).size(TOUCH_SIZE), self.keys(), row(GAP, actions).size(TOUCH_SIZE)])
        };
        match (page.show(canvas, contents), self.typed) {
            (Some(Choice::Letter(letter)), _) => self.add(letter),
            (Some(Choice::RubOut), _) => _ = self.text.pop(),
            (Some(Choice::Paste), _) => host.requests.push(HostRequest::Paste),
            (Some(Choice::Done), Typed::Code) => match (RoomCode::parse(&self.text), network.server(&profile.settings))
            {
                (Some(code), Some(server)) => {
                    return Some(Navigation::Replace(Route::Room(server, network.wish_to_join(server, code))));
                }
                (Some(_), None) => banners.say_key("online.code_needs_a_server"),
                (None, _) => banners.say_briefly("online.short_code"),
            },
            (Some(Choice::Done), Typed::Address) => match Server::parse(&self.text) {
                None if !self.text.is_empty() => banners.say_key("online.bad_address"),
                server => {
                    (profile.settings.server, network.for_this_launch) = (server, None);
                    return Some(Navigation::Back);
                }
            },
            (None, _) => {}
        }
        page.back()
    }
}
