//! The asset loader, for the files that assets/on-demand.txt lists. Here they are built into the
//! program; web/asset.rs fetches them instead.

use std::borrow::Cow;

/// Each one's path under assets/, and its bytes.
const FILES: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub struct Asset(Option<&'static [u8]>);

impl Asset {
    pub fn at(path: &str) -> Asset {
        Asset(FILES.iter().find(|(known, _)| *known == path).map(|&(_, bytes)| bytes))
    }

    /// Says that it is needed. Only a browser has anything to do.
    pub fn fetch(&self) {}

    /// `None` until it is here, and for ever if there is no such file.
    pub fn bytes(&self) -> Option<Cow<'static, [u8]>> {
        self.0.map(Cow::Borrowed)
    }
}
