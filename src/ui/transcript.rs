//! A screen in words, for a screen reader. It is taken down as the screen is laid out.

use macroquad::math::Rect;

use super::{Style, TextColour, Ui};
use crate::i18n::{Text, icon};
use crate::platform::{SpokenItem, SpokenRole};

/// The string that names a button which has only a sign on it.
const SIGNS: [(&str, &str); 14] = [
    (".", "spoken.dot"),
    (":", "spoken.colon"),
    ("-", "spoken.dash"),
    ("/", "spoken.slash"),
    ("←", "spoken.back"),
    (icon::PAUSE, "control.pause"),
    (icon::PLAY, "spoken.play"),
    (icon::RESTART, "control.restart"),
    (icon::PREVIOUS, "spoken.previous"),
    (icon::NEXT, "spoken.next"),
    (icon::FULL_SCREEN, "setting.full_screen"),
    (icon::UNDO, "spoken.undo"),
    (icon::CAMERA, "control.camera"),
    (icon::EYE, "control.see_through"),
];
/// The font's own icons, which mean nothing to a reader.
const PRIVATE_LETTERS: std::ops::RangeInclusive<char> = '\u{e000}'..='\u{f8ff}';

/// How much of a screen is taken down.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Detail {
    #[default]
    Nothing,
    /// For a game in play, whose figures change with every frame.
    ControlsAndNews,
    Everything,
}

#[derive(Default)]
pub struct Transcript {
    detail: Detail,
    pub items: Vec<SpokenItem>,
    /// The control that takes its name from the labels on it: its index, its place, and their largest size.
    being_named: Option<(usize, Rect, f32)>,
    /// What the labels that follow are. `None` for those that have been put into other words.
    role_of_labels: Option<SpokenRole>,
}

impl Transcript {
    pub fn begin(&mut self, detail: Detail) {
        self.detail = detail;
        self.items.clear();
        self.being_named = None;
        self.role_of_labels = Some(SpokenRole::Text);
    }

    /// Returns the role to go back to.
    pub fn take_labels_as(&mut self, role: Option<SpokenRole>) -> Option<SpokenRole> {
        std::mem::replace(&mut self.role_of_labels, role)
    }
}

fn without_icons(words: &str) -> String {
    let mut plain = String::new();
    for letter in words.chars() {
        if icon::STAR.starts_with(letter) {
            plain.push('★');
        } else if !PRIVATE_LETTERS.contains(&letter) {
            plain.push(letter);
        }
    }
    plain.trim().into()
}

fn name_of_sign<'a>(sign: &str, text: &'a Text) -> Option<&'a str> {
    SIGNS.iter().find(|(known, _)| *known == sign).map(|(_, key)| text.get(key))
}

impl Ui {
    fn take_down(&mut self, role: SpokenRole, rect: Rect, name: String) -> Option<&mut SpokenItem> {
        let place = [rect.x, rect.y, rect.w, rect.h].map(|points| (points * self.scale) as i32);
        self.transcript.items.push(SpokenItem { role, place, name, ..SpokenItem::default() });
        self.transcript.items.last_mut()
    }

    /// The target that was added last is this control. It is named by `name`, or else by the labels on it.
    pub(super) fn speak_control(&mut self, role: SpokenRole, name: &str) -> Option<&mut SpokenItem> {
        if self.transcript.detail == Detail::Nothing {
            return None;
        }
        let (target, rect, has_focus) = self.focus.last_target()?;
        let name = name_of_sign(name, self.text).map_or_else(|| without_icons(name), str::to_owned);
        let largest = if name.is_empty() { 0.0 } else { f32::MAX };
        self.transcript.being_named = Some((self.transcript.items.len(), rect, largest));
        let item = self.take_down(role, rect, name)?;
        (item.target, item.has_focus) = (target, has_focus);
        Some(item)
    }

    /// Gives the last control a name that its labels do not.
    pub fn speak_name(&mut self, name: &str) {
        if let Some((index, _, largest)) = &mut self.transcript.being_named {
            self.transcript.items[*index].name = name.into();
            *largest = f32::MAX;
        }
    }

    /// Words with no label of their own. On a control, the largest lead its name.
    pub fn speak(&mut self, rect: Rect, words: &str, style: Style) {
        let Transcript { detail, items, being_named, role_of_labels } = &mut self.transcript;
        let Some(mut role) = role_of_labels.filter(|_| *detail == Detail::Everything) else { return };
        let words = without_icons(words);
        if words.is_empty() || style.colour == TextColour::Faint {
            return;
        }
        if let Some((index, _, largest)) = being_named.as_mut().filter(|(_, on, _)| on.contains(rect.center())) {
            let name = &mut items[*index].name;
            if name.is_empty() {
                (*name, *largest) = (words, style.size);
            } else if style.size > *largest {
                (*name, *largest) = (words + ", " + name, style.size);
            } else if *largest < f32::MAX {
                *name = std::mem::take(name) + ", " + &words;
            }
            return;
        }
        if style.size == Style::LARGE.size && items.iter().all(|item| item.role != SpokenRole::Heading) {
            role = SpokenRole::Heading;
        }
        // A mark on a chart or a key cap says nothing by itself.
        if words.chars().count() > 1 || words.starts_with(|letter: char| letter.is_ascii_digit()) {
            self.take_down(role, rect, words);
        }
    }

    pub(super) fn speak_figure(&mut self, rect: Rect, caption: &str, value: &str, style: Style) {
        if self.transcript.detail == Detail::Everything {
            self.speak(rect, &(caption.to_owned() + ": " + value), style);
        }
    }

    /// Draws what has been put into other words, or needs none.
    pub fn unspoken(&mut self, draw: impl FnOnce(&mut Ui)) {
        let before = self.transcript.take_labels_as(None);
        draw(self);
        self.transcript.take_labels_as(before);
    }

    /// It is read out when it first appears, wherever the focus is.
    pub fn announce(&mut self, words: &str) {
        if self.transcript.detail != Detail::Nothing {
            self.take_down(SpokenRole::News, Rect::default(), without_icons(words));
        }
    }

    /// The screen is a dialog, all of whose text is read out as it opens.
    pub fn speak_as_a_dialog(&mut self) {
        if self.transcript.detail != Detail::Nothing {
            self.take_down(SpokenRole::Dialog, Rect::default(), String::new());
        }
    }
}
