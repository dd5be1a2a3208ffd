//! The text that fills a link's fragment: `kind=version.part.part`, each part being zlib in base64url.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{MAX_BYTES, OpenError};
use crate::base::document::{Limit, Measure};
use crate::base::named::{Named, named_enum};

const COMPRESSION_LEVEL: u8 = 6;
const PART_BYTES: Limit = Limit { of: Measure::UnpackedBytes, most: MAX_BYTES };
/// Base64 writes three bytes as this many characters.
const GROUP: usize = 4;

named_enum! {
    pub enum Kind {
        Replay = "replay",
        Setup = "setup",
        Backup = "backup",
        /// A replay that is to be raced.
        Ghost = "ghost",
    }
}

impl Kind {
    /// How many parts it has in each version, from version 1 to the one that is written.
    fn parts_by_version(self) -> &'static [usize] {
        match self {
            Kind::Replay | Kind::Ghost => &[2],
            Kind::Setup => &[1],
            Kind::Backup => &[3, 4],
        }
    }
}

pub fn pack(kind: Kind, parts: &[&[u8]]) -> String {
    let mut code = format!("{}={}", kind.name(), kind.parts_by_version().len());
    for part in parts {
        code.push('.');
        URL_SAFE_NO_PAD.encode_string(compress_to_vec_zlib(part, COMPRESSION_LEVEL), &mut code);
    }
    code
}

/// Each code in `text`: its kind, and all of the text after its `=`.
pub fn find_all(text: &str) -> impl Iterator<Item = (Kind, &str)> {
    text.match_indices('=').filter_map(|(at, _)| {
        let before = &text.as_bytes()[..at];
        let rest = &text[at + 1..];
        let kind = Kind::ALL.iter().copied().find(|kind| ends_with_word(before, kind.name()))?;
        let has_version = rest.bytes().next().is_none_or(|first| first.is_ascii_digit());
        has_version.then_some((kind, rest))
    })
}

/// Ignores letter case.
fn ends_with_word(text: &[u8], word: &str) -> bool {
    text[text.len().saturating_sub(word.len())..].eq_ignore_ascii_case(word.as_bytes())
}

/// The parts of a code. zlib knows its own end, so whatever follows the last one does no harm.
pub fn unpack(kind: Kind, rest: &str) -> Result<Vec<Vec<u8>>, OpenError> {
    let length = rest.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(byte)).count();
    let mut fields = rest[..length].split('.');
    let version: Option<u32> = fields.next().and_then(|version| version.parse().ok());
    let format = version.filter(|&version| version > 0).ok_or(OpenError::Damaged(kind))?;
    let count = *kind.parts_by_version().get(format as usize - 1).ok_or(OpenError::Newer { kind, format })?;
    let mut parts: Vec<Vec<u8>> = Vec::new();
    for _ in 0..count {
        let field = fields.next().ok_or(OpenError::Damaged(kind))?;
        parts.push(unpack_part(kind, field)?);
    }
    Ok(parts)
}

fn unpack_part(kind: Kind, field: &str) -> Result<Vec<u8>, OpenError> {
    // Words may have run on from its end, and left it any length.
    let padding = "A".repeat(field.len().next_multiple_of(GROUP) - field.len());
    let bytes = URL_SAFE_NO_PAD.decode([field, &padding].concat()).map_err(|_| OpenError::Damaged(kind))?;
    match decompress_to_vec_zlib_with_limit(&bytes, PART_BYTES.most) {
        Ok(part) => Ok(part),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(PART_BYTES.into()),
        Err(_) => Err(OpenError::Damaged(kind)),
    }
}
