//! Links, files and the clipboard in a browser. The other half of each import is in web/files.js.

use sapp_jsutils::JsObject;

use super::text_of;
use crate::platform::{Errand, FileFault, News};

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

pub fn run(errand: Errand) {
    match errand {
        Errand::Copy(text) => page_copy(JsObject::string(&text)),
        Errand::Save { name, text } => page_save(JsObject::string(&name), JsObject::string(&text)),
        Errand::Paste => page_paste(),
        Errand::ChooseFile => page_choose_file(),
        Errand::PasteKey | Errand::ReadFile(_) => {}
    }
}

pub fn news() -> Option<News> {
    let take_text = || {
        let mut bytes: Vec<u8> = Vec::new();
        page_take_news().to_byte_buffer(&mut bytes);
        String::from_utf8_lossy(&bytes).into_owned()
    };
    let kind = page_news();
    let text = (kind != 0).then(take_text)?;
    match kind {
        COPIED => Some(News::Copied),
        RECEIVED => Some(News::Received(text)),
        RECEIVED_GARBLED => Some(News::ReceivedGarbled(text)),
        TOO_LARGE => Some(News::TooLarge),
        NOT_READ => Some(News::NotRead { path: text, fault: FileFault::Missing }),
        _ => None,
    }
}
