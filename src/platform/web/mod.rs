//! The browser. The other half of each import here is in web/platform.js.

mod files;
mod input;
mod reader;
mod storage;

use std::collections::VecDeque;

pub use input::{DeviceInput, claim_keys};
pub use reader::ScreenReader;
use sapp_jsutils::JsObject;
pub use storage::{note_launch_in_tab, open_storage, random_number};

use super::browser_pad::{self, BrowserPad};
use super::{Address, FullScreen, HostEvent, HostRequest, PadModel, PadState, SoundSource, SystemInfo};

/// The browser smooths edges by itself.
pub const SAMPLES_A_PIXEL: i32 = 1;
const PAD_SLOTS: usize = 4;

unsafe extern "C" {
    /// Fills in the density, four insets, the UTC offset and five flags.
    fn page_system_info(values: *mut [f32; 11]);
    /// Returns 1 for a pad with the standard mapping, 0 for any other, or -1 if there is none.
    fn page_pad(slot: u32, values: *mut browser_pad::Values) -> i32;
    safe fn page_pad_name(slot: u32) -> JsObject;
    /// When its buttons last changed, or 0 if that is not known.
    safe fn page_pad_milliseconds(slot: u32) -> f64;
    safe fn page_set_full_screen(on: bool);
    safe fn page_parameter(name: JsObject) -> JsObject;
    safe fn page_rest();
    safe fn page_was_reloaded() -> bool;
    safe fn page_wants_readout() -> bool;
    safe fn page_readout(text: JsObject);
}

fn text_of(object: JsObject) -> String {
    let mut text = String::new();
    object.to_string(&mut text);
    text
}

fn parameter(name: &str) -> String {
    text_of(page_parameter(JsObject::string(name)))
}

pub fn address() -> Address {
    Address {
        mode: parameter("mode"),
        seed: parameter("seed"),
        world: parameter("world"),
        is_reload: page_was_reloaded(),
    }
}

pub struct Host;

impl Host {
    pub fn new(_sound: SoundSource) -> Host {
        Host
    }

    pub fn system(&self) -> SystemInfo {
        let mut values = [0.0; 11];
        // SAFETY: the page writes exactly this many values.
        unsafe { page_system_info(&mut values) };
        let [density, left, top, right, bottom, utc_offset, flags @ ..] = values;
        let [prefers_chinese, prefers_reduced_motion, touch_first, available, is_full] = flags.map(|flag| flag != 0.0);
        SystemInfo {
            density,
            insets: [left, top, right, bottom],
            prefers_chinese,
            prefers_reduced_motion,
            touch_first,
            full_screen: FullScreen { available, observed: Some(is_full) },
            can_quit: false,
            has_files: true,
            storage_can_be_cleared: true,
            utc_offset_minutes: utc_offset as i32,
        }
    }

    pub fn set_full_screen(&self, on: bool) {
        page_set_full_screen(on);
    }

    pub fn leave(&self) -> bool {
        false
    }

    pub fn keep_screen_on(&self, _on: bool) {}

    pub fn is_going_to_sleep(&self) -> bool {
        false
    }

    pub fn site(&self) -> String {
        files::site()
    }

    pub fn run_requests(&self, requests: Vec<HostRequest>) -> Vec<HostEvent> {
        for request in requests {
            files::run(request);
        }
        files::next_event().into_iter().collect()
    }

    pub fn wants_readout(&self) -> bool {
        page_wants_readout()
    }

    pub fn publish_readout(&self, text: &str) {
        page_readout(JsObject::string(text));
    }

    /// A page cannot wait, but it can pass over frames.
    pub fn rest(&self, _has_input: impl FnMut() -> bool) {
        page_rest();
    }

    pub fn end_frame(&mut self) {}
}

pub struct Pads([Option<BrowserPad>; PAD_SLOTS]);

impl Pads {
    pub fn open() -> Pads {
        Pads([const { None }; PAD_SLOTS])
    }

    /// Reports each pad's state; `None` when it is unplugged.
    pub fn poll(&mut self, mut changed: impl FnMut(usize, Option<(PadModel, PadState)>, Option<f64>)) {
        for (slot, known) in self.0.iter_mut().enumerate() {
            let mut values: browser_pad::Values = [0.0; _];
            // SAFETY: the page writes no more than this many values.
            let mapping = unsafe { page_pad(slot as u32, &mut values) };
            if mapping < 0 {
                *known = None;
            } else {
                let open = || BrowserPad::new(&text_of(page_pad_name(slot as u32)), mapping == 1);
                known.get_or_insert_with(open).read(&values);
            }
            let at_ms = page_pad_milliseconds(slot as u32);
            changed(slot, known.as_ref().map(|pad| (pad.model, pad.state)), (at_ms > 0.0).then_some(at_ms / 1000.0));
        }
    }
}

/// Does each job at once: there are no threads here, and the browser's storage does not block.
pub struct Worker<Job, Reply> {
    work: Box<dyn FnMut(Job) -> Reply>,
    replies: VecDeque<Reply>,
}

impl<Job, Reply> Worker<Job, Reply> {
    pub fn start(work: impl FnMut(Job) -> Reply + 'static) -> Self {
        Worker { work: Box::new(work), replies: VecDeque::new() }
    }

    pub fn send(&mut self, job: Job) {
        self.replies.push_back((self.work)(job));
    }

    pub fn reply(&mut self) -> Option<Reply> {
        self.replies.pop_front()
    }

    pub fn wait(&mut self) -> Option<Reply> {
        self.reply()
    }
}
