//! The asset loader in a browser. web/assets.js fetches each file, and tries again until it comes.

use std::borrow::Cow;

use sapp_jsutils::JsObject;

unsafe extern "C" {
    /// The number by which the other calls know the file.
    safe fn page_asset_at(path: JsObject) -> i32;
    safe fn page_asset_fetch(number: i32);
    safe fn page_asset_is_here(number: i32) -> bool;
    safe fn page_asset_bytes(number: i32) -> JsObject;
}

pub struct Asset(i32);

impl Asset {
    pub fn at(path: &str) -> Asset {
        Asset(page_asset_at(JsObject::string(path)))
    }

    /// Says that it is needed. Saying so again costs nothing.
    pub fn fetch(&self) {
        page_asset_fetch(self.0);
    }

    /// `None` until it is here, and for ever if there is no such file.
    pub fn bytes(&self) -> Option<Cow<'static, [u8]>> {
        if !page_asset_is_here(self.0) {
            return None;
        }
        let mut bytes = Vec::new();
        page_asset_bytes(self.0).to_byte_buffer(&mut bytes);
        Some(Cow::Owned(bytes))
    }
}
