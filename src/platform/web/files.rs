//! Links, files and the clipboard in a browser. The other half of each import is in web/files.js.

use sapp_jsutils::JsObject;

use super::text_of;
use crate::platform::{FileFault, HostEvent, HostRequest};

// The kinds of event, as the page numbers them.
const NO_EVENT: u32 = 0;
const COPIED: u32 = 1;
const RECEIVED: u32 = 2;
const RECEIVED_GARBLED: u32 = 3;
const TOO_LARGE: u32 = 4;
const NOT_READ: u32 = 5;

unsafe extern "C" {
    safe fn page_site() -> JsObject;
    safe fn page_copy(text: JsObject);
    safe fn page_save(name: JsObject, text: JsObject);
    safe fn page_paste();
    safe fn page_choose_file();
    /// The kind of the oldest event.
    safe fn page_event_kind() -> u32;
    /// Takes the oldest event away, and returns its text as UTF-8.
    safe fn page_take_event() -> JsObject;
}

pub fn site() -> String {
    text_of(page_site())
}

pub fn run(request: HostRequest) {
    match request {
        HostRequest::Copy(text) => page_copy(JsObject::string(&text)),
        HostRequest::Save { name, text } => page_save(JsObject::string(&name), JsObject::string(&text)),
        HostRequest::Paste => page_paste(),
        HostRequest::ChooseFile => page_choose_file(),
        HostRequest::PasteKey | HostRequest::ReadFile(_) => {}
    }
}

pub fn next_event() -> Option<HostEvent> {
    let kind = page_event_kind();
    if kind == NO_EVENT {
        return None;
    }
    let mut bytes: Vec<u8> = Vec::new();
    page_take_event().to_byte_buffer(&mut bytes);
    let text = String::from_utf8_lossy(&bytes).into_owned();
    match kind {
        COPIED => Some(HostEvent::Copied),
        RECEIVED => Some(HostEvent::Received(text)),
        RECEIVED_GARBLED => Some(HostEvent::ReceivedGarbled(text)),
        TOO_LARGE => Some(HostEvent::TooLarge),
        NOT_READ => Some(HostEvent::NotRead { path: text, fault: FileFault::Missing }),
        _ => None,
    }
}
