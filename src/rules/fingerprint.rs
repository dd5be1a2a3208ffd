//! A hash of where a match stands, the same on every platform and in every release.

use super::Match;
use crate::base::named::Named;

impl Match {
    /// FNV-1a of all that a player can see. Replays store it, so what goes into it never changes.
    pub fn fingerprint(&self) -> u64 {
        let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
        let mut add = |bytes: &[u8]| {
            for &byte in bytes.iter().chain(&[0xff]) {
                hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
            }
        };
        for game in self.games() {
            let stats = game.stats();
            add(&stats.score.to_le_bytes());
            for count in [stats.time_ms, stats.lines, stats.level, stats.pieces, game.waiting_garbage()] {
                add(&count.to_le_bytes());
            }
            add(game.ending().map_or("", Named::name).as_bytes());
            add(game.held_shape().map_or("", Named::name).as_bytes());
            for shape in game.previews() {
                add(shape.name().as_bytes());
            }
            let falling =
                game.piece().into_iter().flat_map(|piece| piece.cells().map(move |cell| (cell, Some(piece.shape))));
            for (cell, paint) in game.stack().cubes().chain(falling) {
                add(&[cell.x as u8, cell.y as u8, cell.z as u8]);
                add(paint.map_or("", Named::name).as_bytes());
            }
        }
        hash
    }
}
