//! Choosing the keys, or the pad buttons, for each control.

use macroquad::math::{Rect, vec2};

use super::context::Context;
use super::page::{Page, ROW, WIDE, cycled};
use super::{Navigation, Screen};
use crate::base::named::Named;
use crate::input::{Control, InputEvent, Key, KeyDevice, Keymap, MAX_KEYS};
use crate::messages::key_name;
use crate::ui::{Dial, GAP, Ink, RectLayout, SavedFocus, Style, TARGET};

/// A player with only a pad has no key left to cancel with.
const LISTEN_SECONDS: f64 = 6.0;

#[derive(Clone, Copy)]
enum Dialog {
    Listening { control: Control, seconds_left: f64 },
    Clash { control: Control, key: Key, owner: Control },
    Full,
    Reset,
}

pub struct Rebind {
    device: KeyDevice,
    keymap: Keymap,
    dialog: Option<(Dialog, SavedFocus)>,
}

impl Rebind {
    pub fn new(device: KeyDevice) -> Rebind {
        Rebind { device, keymap: if device == KeyDevice::Pad { Keymap::Pad } else { Keymap::Keys }, dialog: None }
    }

    fn switch(&mut self, cx: &mut Context, dialog: Option<Dialog>) {
        let here = cx.ui.focus.leave();
        let bookmark = self.dialog.map_or(here, |(_, bookmark)| bookmark);
        self.dialog = dialog.map(|dialog| (dialog, bookmark));
        if dialog.is_none() {
            cx.ui.focus.return_to(bookmark);
        }
    }

    fn show_list(&mut self, cx: &mut Context) -> Option<Navigation> {
        let text = cx.ui.text;
        let page = Page::open(
            cx,
            text.of_name("section", self.device.name()),
            vec2(WIDE, if cx.ui.is_wide() { 640.0 } else { 900.0 }),
        );
        let (mut area, mut opened) = (page.body, None);
        cx.ui.paragraph(area.cut_bottom(36.0), text.get("rebind.help"), Style::SMALL.left());
        let keymaps: Vec<Keymap> =
            Keymap::ALL.iter().copied().filter(|keymap| keymap.device() == self.device).collect();
        let shown = text.of_name("keymap", self.keymap.name());
        let step =
            cx.ui.adjuster(area.cut_top(ROW + GAP).cut_top(ROW), text.get("rebind.for"), shown, Dial::Choice).step;
        self.keymap = keymaps[cycled(keymaps.partition_point(|&keymap| keymap < self.keymap), step, keymaps.len())];
        let (controls, cell) = (self.keymap.controls(), vec2(300.0_f32.max(area.w / 2.0 - 4.0), TARGET + 2.0));
        page.list(cx, area, controls.len() + 1, cell, |cx, index, rect| match controls.get(index) {
            Some(&control) if self.control_row(cx, rect, control) => {
                opened = Some(Dialog::Listening { control, seconds_left: LISTEN_SECONDS })
            }
            None if cx.ui.button(rect, text.get("rebind.reset")) => opened = Some(Dialog::Reset),
            _ => {}
        });
        if opened.is_some() {
            self.switch(cx, opened);
        }
        page.back
    }

    fn control_row(&self, cx: &mut Context, rect: Rect, control: Control) -> bool {
        let text = cx.ui.text;
        let (_, chosen) = cx.ui.card(rect);
        let mut words = rect.pad(12.0, 3.0);
        cx.ui.label(words.cut_left(words.w * 0.46), text.of_name("control", control.name()), Style::BODY.left());
        let keys: Vec<String> =
            cx.profile.settings.bindings(self.keymap).keys(control).map(|key| key_name(key, text)).collect();
        let (keys, ink) = if keys.is_empty() {
            (text.get("rebind.unbound").into(), Ink::Warning)
        } else {
            (keys.join("  ·  "), Ink::Accent)
        };
        cx.ui.paragraph(words, &keys, Style { size: 15.0, ..Style::BODY }.right().ink(ink));
        chosen
    }

    fn show_dialog(&mut self, cx: &mut Context, dialog: Dialog) {
        cx.scene.dim(0.3);
        let (text, ui) = (cx.ui.text, &mut cx.ui);
        let name = |control: Control| text.of_name("control", control.name());
        let (message, confirm) = match dialog {
            Dialog::Listening { control, .. } => {
                (text.fill(&format!("rebind.listen_{}", self.device.name()), &[&name(control)]), None)
            }
            Dialog::Clash { control, key, owner } => {
                (text.fill("rebind.clash", &[&key_name(key, text), &name(owner), &name(control)]), Some("rebind.move"))
            }
            Dialog::Full => (text.fill("rebind.full", &[&MAX_KEYS]), None),
            Dialog::Reset => (text.get("rebind.reset_question").into(), Some("rebind.reset")),
        };
        let sheet = ui.safe.at_most(400.0, 190.0);
        ui.sheet(sheet);
        let mut area = sheet.inset(16.0);
        let buttons = area.cut_bottom(TARGET);
        ui.paragraph(area, &message, Style::BODY);
        let [first, second] = if confirm.is_some() { buttons.columns::<2>(GAP) } else { [buttons; 2] };
        let confirmed = confirm.is_some_and(|label| ui.main_button(first, text.get(label)));
        let cancelled = ui.button(second, text.get("menu.cancel")) | ui.focus.take_back();
        match dialog {
            Dialog::Clash { control, key, .. } if confirmed => {
                let settings = &mut cx.profile.settings;
                settings
                    .owner(self.keymap, key)
                    .into_iter()
                    .for_each(|(keymap, _)| settings.bindings_mut(keymap).unbind(key));
                settings.bindings_mut(self.keymap).bind(control, key);
            }
            Dialog::Reset if confirmed => cx.profile.settings.reset_bindings(self.keymap),
            _ => {}
        }
        if confirmed || cancelled {
            self.switch(cx, None);
        }
    }
}

impl Screen for Rebind {
    fn take(&mut self, cx: &mut Context, signal: &InputEvent) -> bool {
        let (Some((Dialog::Listening { control, .. }, _)), &InputEvent::Key { key, pressed: true, .. }) =
            (self.dialog, signal)
        else {
            return false;
        };
        if key.device != self.device {
            return false;
        }
        let owner = cx.profile.settings.owner(self.keymap, key);
        let bindings = cx.profile.settings.bindings_mut(self.keymap);
        let next = match owner {
            Some(owner) if owner == (self.keymap, control) => {
                bindings.unbind(key);
                None
            }
            _ if bindings.keys(control).count() == MAX_KEYS => Some(Dialog::Full),
            Some((_, owner)) => Some(Dialog::Clash { control, key, owner }),
            None => {
                bindings.bind(control, key);
                None
            }
        };
        self.switch(cx, next);
        true
    }

    fn advance(&mut self, cx: &mut Context, seconds: f64) {
        if let Some((Dialog::Listening { seconds_left, .. }, _)) = &mut self.dialog {
            *seconds_left -= seconds;
            if *seconds_left <= 0.0 {
                self.switch(cx, None);
            }
        }
    }

    fn show(&mut self, cx: &mut Context) -> Option<Navigation> {
        let Some((dialog, _)) = self.dialog else { return self.show_list(cx) };
        self.show_dialog(cx, dialog);
        None
    }
}
