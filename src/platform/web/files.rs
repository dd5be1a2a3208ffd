//! Links, files and the clipboard in a browser. The other half of each import is in web/files.js.

use sapp_jsutils::JsObject;

use super::text_of;
use crate::platform::{FileFault, HostEvent, HostRequest};

// The kinds of news, as the page numbers them.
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
    /// The kind of the oldest news, or 0 if there is none.
    safe fn page_news() -> u32;
    /// Takes the oldest news away, and returns its text as UTF-8.
    safe fn page_take_news() -> JsObject;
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

pub fn news() -> Option<HostEvent> {
    let take_text = || {
        let mut bytes: Vec<u8> = Vec::new();
        page_take_news().to_byte_buffer(&mut bytes);
        String::from_utf8_lossy(&bytes).into_owned()
    };
    let kind = page_news();
    let text = (kind != 0).then(take_text)?;
    match kind {
        COPIED => Some(HostEvent::Copied),
        RECEIVED => Some(HostEvent::Received(text)),
        RECEIVED_GARBLED => Some(HostEvent::ReceivedGarbled(text)),
        TOO_LARGE => Some(HostEvent::TooLarge),
        NOT_READ => Some(HostEvent::NotRead { path: text, fault: FileFault::Missing }),
        _ => None,
    }
}
