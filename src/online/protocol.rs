//! The messages, in postcard's encoding. The order of every field and variant is part of the protocol.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Lobby, RoomRules};
use crate::base::named::named_enum;
use crate::formats::RoomCode;
use crate::rules::{Action, Handling, Millis};

/// It goes up with any change to a message, to the fold, or to the rules that a room plays by.
pub const VERSION: u16 = 1;

/// A member's secret, which brings them back to their seat.
pub type Token = [u8; 16];
/// The start of the token's hash, by which everyone knows the member.
pub type MemberKey = u64;
/// Names one connection in the log. A member who returns gets a new one, and the old one counts no more.
pub type Badge = u32;

/// A client's first message. In every version it begins with the version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub version: u16,
    pub wish: Wish,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Wish {
    Create(RoomRules),
    Quick { in_a_pit: bool },
    Join(RoomCode),
    Return { code: RoomCode, token: Token, entries_known: u32 },
}

/// Every later message of a client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Only keeps the connection open.
    Beat,
    Moves(Batch),
    Choose(RoomRules),
    Ready(bool),
    Watch(bool),
    Emote(u8),
    Leave,
}

/// What a player has done since their last batch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    pub round: u32,
    /// By the field's own clock.
    pub until_ms: Millis,
    /// Each with how long before `until_ms` it was made.
    pub moves: Vec<(Millis, Move)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Move {
    Press(Action),
    Release(Action),
    /// Lets in the attacks on this field, up to so many since the round began.
    TakeGarbage(u32),
    Handling(Handling),
    Resign,
}

/// A server's message holds one or more of these.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// The last. In every version this is the first variant.
    Refused(Refusal),
    Entry(Entry),
    /// The state to fold the next entries onto.
    Lobby(Lobby),
    /// The entries so far have all been sent.
    Welcome {
        code: RoomCode,
        token: Token,
        key: MemberKey,
    },
    /// The hash of each seat's field, as the server has replayed it, once a round is over.
    Verdict {
        round: u32,
        hashes: Vec<u64>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Since the room was opened.
    pub at_ms: Millis,
    /// The server fills it in, so no seat can act for another. It is 0 for the server's own.
    pub badge: Badge,
    pub deed: Deed,
}

/// A ticket is a random number by which a node knows its own entry when it reads it back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deed {
    Ask(Request),
    /// A node's clock tick, with the connections that it holds.
    Tick(Vec<Badge>),
    Open {
        rules: RoomRules,
        is_quick: bool,
        seed: u64,
    },
    Arrive {
        key: MemberKey,
        ticket: u64,
        seeks_a_rival: bool,
    },
    Gone,
    /// A node offers to play the round's bots.
    Drive {
        ticket: u64,
    },
    BotMoves {
        seat: u8,
        batch: Batch,
    },
}

named_enum! {
    /// Why a connection is ended. In every version the first is the same.
    #[derive(Serialize, Deserialize)]
    pub enum Refusal {
        OtherVersion = "other_version",
        UnknownRoom = "unknown_room",
        RoomFull = "room_full",
        ServerFull = "server_full",
        TooManyConnections = "too_many_connections",
        TooManyTries = "too_many_tries",
        BadMessage = "bad_message",
        TooFast = "too_fast",
        AheadOfTheClock = "ahead_of_the_clock",
        /// The member has returned by another connection.
        Elsewhere = "elsewhere",
        RoomClosed = "room_closed",
        /// After any of these three, a client connects again.
        TooSlow = "too_slow",
        Stopping = "stopping",
        TryAgain = "try_again",
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(message, Vec::new()).expect("every message has a known length")
}

/// Takes one from the front of `bytes`.
pub fn take<T: DeserializeOwned>(bytes: &mut &[u8]) -> Result<T, Refusal> {
    let (message, rest) = postcard::take_from_bytes(bytes).or(Err(Refusal::BadMessage))?;
    *bytes = rest;
    Ok(message)
}

/// A message that is nothing but this.
#[cfg(any(test, feature = "server"))]
pub fn decode<T: DeserializeOwned>(mut bytes: &[u8]) -> Result<T, Refusal> {
    take(&mut bytes).ok().filter(|_| bytes.is_empty()).ok_or(Refusal::BadMessage)
}

#[cfg(any(test, feature = "server"))]
pub fn read_hello(bytes: &[u8]) -> Result<Wish, Refusal> {
    if take::<u16>(&mut { bytes })? != VERSION {
        return Err(Refusal::OtherVersion);
    }
    match decode::<Hello>(bytes)?.wish {
        Wish::Create(rules) if !rules.is_valid() => Err(Refusal::BadMessage),
        Wish::Join(code) | Wish::Return { code, .. } if !code.is_valid() => Err(Refusal::BadMessage),
        wish => Ok(wish),
    }
}
