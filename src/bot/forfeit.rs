//! Why an opponent can give up.

use std::io::ErrorKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "only a desktop has outside programs")]
pub enum Forfeit {
    NotStarted(ErrorKind),
    Crashed,
    Silent { seconds: u64 },
    NotJson,
    RefusedRules,
    NoMoveLeft,
    ImpossibleMove,
}
