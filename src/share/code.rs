//! The text that fills a link's fragment: `kind=version.part.part`, each part being zlib in base64url.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{MAX_BYTES, Refusal};
use crate::document::{Limit, Measure};
use crate::named::{Named, named_enum};

const VERSION: u32 = 1;

named_enum! { pub enum Kind { Replay = "replay", Setup = "setup", Backup = "backup" } }

impl Kind {
    fn parts(self) -> usize {
        [2, 1, 3][self.index()]
    }
}

pub fn pack(kind: Kind, parts: &[&[u8]]) -> String {
    let packed = parts.iter().map(|part| format!(".{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(part, 6))));
    format!("{}={VERSION}{}", kind.name(), packed.collect::<String>())
}

/// The kind of a code or a link, and all after its `=`.
pub fn find(text: &str) -> Option<(Kind, &str)> {
    let text = text.trim_start();
    let first_word = text.split_whitespace().next()?;
    let (name, rest) = text[first_word.find('#').map_or(0, |at| at + 1)..].split_once('=')?;
    Some((Kind::from_name(name)?, rest)).filter(|_| first_word.len() > name.len())
}

/// Mail and chat break long lines and put marks round links, and those do no harm.
pub fn unpack(kind: Kind, rest: &str) -> Result<Vec<Vec<u8>>, Refusal> {
    let joined: String = rest.split_whitespace().collect();
    let mut parts = joined.trim_end_matches(['.', ',', '>', ')', '"', '\'']).split('.');
    let damaged = || Refusal::Damaged(kind);
    match parts.next().and_then(|version| version.parse().ok()) {
        Some(VERSION) => {}
        Some(version) if version > VERSION => {
            return Err(Refusal::Newer { kind, format: version });
        }
        _ => return Err(damaged()),
    }
    if parts.clone().count() != kind.parts() {
        return Err(damaged());
    }
    let unpacked = parts.map(|part| {
        let bytes = URL_SAFE_NO_PAD.decode(part).map_err(|_| damaged())?;
        decompress_to_vec_zlib_with_limit(&bytes, MAX_BYTES).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => Refusal::PastLimit(Limit { of: Measure::UnpackedBytes, most: MAX_BYTES }),
            _ => damaged(),
        })
    });
    unpacked.collect()
}
