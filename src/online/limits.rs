//! The limits that are part of the protocol, since every side has to fold the log alike.

use std::ops::RangeInclusive;

use crate::rules::{Millis, Roster};

pub const SEATS: RangeInclusive<u8> = 2..=Roster::MOST_SEATS as u8;
/// Players and spectators together.
pub const MEMBERS: usize = 32;
/// 0 is none. The server plays them, and higher levels would cost it ten times as much.
pub const BOT_LEVEL: RangeInclusive<u8> = 0..=4;
pub const EMOTES: u8 = 4;
pub const EMOTE_EVERY_MS: Millis = 1000;

/// A member whom no node has vouched for is away after the first, and is removed after the second.
pub const AWAY_MS: Millis = 5000;
pub const FORGOTTEN_MS: Millis = 300_000;
/// Once enough are ready, the rest have this long.
pub const READY_WAIT_MS: Millis = 20_000;

pub const ROUND_MS: Millis = 600_000;
pub const ROUND_ENTRIES: u32 = 300_000;
#[cfg(any(test, feature = "server"))]
pub const ROOM_ENTRIES: u32 = 1_000_000;
/// How far a field's clock may be from the room's. One that is further behind is out.
pub const AHEAD_MS: Millis = 1000;
pub const BEHIND_MS: Millis = 12_000;
/// By its own clock, a field takes an attack no later than this after it was made.
pub const GARBAGE_GRACE_MS: Millis = 1500;

pub const MOVES_A_BATCH: usize = 64;
/// Over a whole round, with so many to spare.
pub const MOVES_A_SECOND: u32 = 120;
pub const SPARE_MOVES: u32 = 600;
