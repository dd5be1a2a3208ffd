//! Playing other people. docs/server.md has the protocol.
//!
//! A room is a log, and its state is a fold of that log, which the server and every client work out alike.
//! A client only adds its own timed presses. The server puts them in order, and that order decides all.
//! Nothing here does I/O or reads a clock.

#[cfg(any(test, feature = "server"))]
mod bots;
mod client;
#[cfg(any(test, feature = "server"))]
mod hub;
mod lane;
pub mod limits;
mod lobby;
mod pilot;
pub mod protocol;
mod room;
mod room_rules;
mod round;
#[cfg(test)]
pub mod tests;

pub use client::{Client, Dial, Failure, Pass, Status, dial_for_real};
#[cfg(feature = "server")]
pub use hub::{Arrival, Hub, Outbox};
pub use lobby::{Lobby, Member};
pub use pilot::Pilot;
pub use room_rules::RoomRules;
pub use round::{Round, Seat};
