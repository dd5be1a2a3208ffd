//! One member's connection to a room: it folds the log, keeps the room's clock, and reconnects by itself.

use std::rc::Rc;

use super::protocol::{Deed, Hello, MemberKey, Refusal, Reply, Request, Token, VERSION, Wish, encode, take};
use super::room::Room;
use super::{Lobby, Member, Pilot, Round, limits};
use crate::formats::{RoomCode, Server};
use crate::platform::{Socket, SocketEvent};
use crate::session::Session;

const BEAT_MS: i64 = 1000;
/// The server speaks every second. After the first silence the line is poor, and after the second it is given up.
const POOR_MS: i64 = 1800;
const SILENT_MS: i64 = 3000;
const CONNECTING_MS: i64 = 5000;
const RETRY_MS: i64 = 400;
const GIVE_UP_MS: i64 = 60_000;
const SLOW_ANSWER_MS: u32 = 700;

/// A socket, or in a test its stand-in.
pub trait Link {
    fn send(&mut self, message: Vec<u8>);

    fn poll(&mut self) -> Option<SocketEvent>;
}

impl Link for Socket {
    fn send(&mut self, message: Vec<u8>) {
        Socket::send(self, message);
    }

    fn poll(&mut self) -> Option<SocketEvent> {
        Socket::poll(self)
    }
}

pub type Dial = Rc<dyn Fn(&Server) -> Box<dyn Link>>;

pub fn dial_for_real() -> Dial {
    Rc::new(|server| Box::new(Socket::open(&server.to_string())))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    Unreachable,
    /// It had been in the room.
    Lost,
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Connecting,
    Joined,
    Rejoining,
    Failed(Failure),
}

/// What gets a member back into their room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pass {
    pub code: RoomCode,
    pub token: Token,
}

pub struct Client {
    pub status: Status,
    pub pass: Option<Pass>,
    /// The server's hashes for a round, by its number.
    pub verdict: Option<(u32, Vec<u64>)>,
    /// In both directions, without the socket's own framing.
    pub bytes: u64,
    dial: Dial,
    /// Nodes that serve the same rooms. Each try is at the next.
    servers: Vec<Server>,
    tries: usize,
    wish: Wish,
    link: Option<Box<dyn Link>>,
    room: Room,
    key: MemberKey,
    /// A pilot has yet to hear of the latest welcome.
    is_newly_welcome: bool,
    /// All by this device's clock.
    now_ms: i64,
    heard_ms: i64,
    spoke_ms: i64,
    parted_ms: i64,
    /// The room's clock less this device's, as the quickest entry has shown it.
    clock_offset_ms: Option<i64>,
}

impl Client {
    pub fn new(dial: Dial, servers: Vec<Server>, wish: Wish, now_ms: i64) -> Client {
        Client {
            status: Status::Connecting,
            pass: None,
            verdict: None,
            bytes: 0,
            link: Some(dial(&servers[0])),
            dial,
            servers,
            tries: 0,
            wish,
            room: Room::default(),
            key: 0,
            is_newly_welcome: false,
            now_ms,
            heard_ms: now_ms,
            spoke_ms: now_ms,
            parted_ms: now_ms,
            clock_offset_ms: None,
        }
    }

    pub fn server(&self) -> Server {
        self.servers[self.tries % self.servers.len()]
    }

    pub fn lobby(&self) -> &Lobby {
        &self.room.lobby
    }

    /// The latest, which may be over. While a backlog is coming there is none to trust.
    pub fn round(&self) -> Option<&Round> {
        self.room.round.as_ref().filter(|_| self.pass.is_some())
    }

    pub fn me(&self) -> Option<&Member> {
        self.room.lobby.member(self.key)
    }

    pub fn own_seat(&self) -> Option<usize> {
        self.round()?.seat_of(self.key)
    }

    pub fn room_clock_ms(&self) -> i64 {
        self.now_ms + self.clock_offset_ms.unwrap_or(0)
    }

    pub fn has_a_poor_line(&self, flying: Option<(&Pilot, &Session)>) -> bool {
        self.now_ms - self.heard_ms > POOR_MS
            || flying.is_some_and(|(pilot, session)| pilot.unconfirmed_ms(session) > SLOW_ANSWER_MS)
    }

    /// It is dropped while there is no connection.
    pub fn ask(&mut self, request: &Request) {
        if self.status == Status::Joined {
            self.send(encode(request));
        }
    }

    /// Call it straight after the session has advanced.
    pub fn fly(&mut self, pilot: &mut Pilot, session: &mut Session) {
        let Some(round) = self.room.round.as_ref().filter(|round| round.number == pilot.round) else { return };
        pilot.follow(session, round);
        if self.status == Status::Joined && round.seats[pilot.seat].is_in && !round.is_over() {
            if std::mem::take(&mut self.is_newly_welcome) {
                pilot.start_over();
            }
            while let Some(batch) = pilot.next_batch(session) {
                self.ask(&Request::Moves(batch));
            }
        }
    }

    pub fn try_again(&mut self) {
        self.status = if self.pass.is_some() { Status::Rejoining } else { Status::Connecting };
        self.parted_ms = self.now_ms;
    }

    /// `now_ms` is by any clock that never goes back.
    pub fn poll(&mut self, now_ms: i64) {
        self.now_ms = now_ms;
        while let Some(event) = self.link.as_mut().and_then(|link| link.poll()) {
            self.heard_ms = now_ms;
            match event {
                SocketEvent::Opened => self.greet(),
                SocketEvent::Message(bytes) => {
                    if let Err(refusal) = self.read(&bytes) {
                        self.hang_up(Some(refusal));
                    }
                }
                SocketEvent::Closed => self.hang_up(None),
            }
        }
        let silence_ms = now_ms - self.heard_ms;
        match (self.status, &self.link) {
            (Status::Joined, _) if silence_ms > SILENT_MS => self.hang_up(None),
            (Status::Joined, _) if now_ms - self.spoke_ms >= BEAT_MS => self.ask(&Request::Beat),
            (Status::Connecting | Status::Rejoining, Some(_)) if silence_ms > CONNECTING_MS => self.hang_up(None),
            (Status::Connecting | Status::Rejoining, None) if silence_ms >= RETRY_MS => {
                self.tries += 1;
                self.link = Some((self.dial)(&self.server()));
                self.heard_ms = now_ms;
            }
            _ => {}
        }
    }

    fn send(&mut self, message: Vec<u8>) {
        self.spoke_ms = self.now_ms;
        self.bytes += message.len() as u64;
        if let Some(link) = &mut self.link {
            link.send(message);
        }
    }

    fn greet(&mut self) {
        let wish = match self.pass {
            Some(Pass { code, token }) => Wish::Return { code, token, entries_known: self.room.lobby.entries },
            None => self.wish,
        };
        if self.pass.is_none() {
            (self.room, self.clock_offset_ms) = (Room::default(), None);
        }
        self.send(encode(&Hello { version: VERSION, wish }));
    }

    fn hang_up(&mut self, refusal: Option<Refusal>) {
        self.link = None;
        if self.status == Status::Joined {
            self.parted_ms = self.now_ms;
        }
        // A stranger who has met nobody yet looks afresh.
        if self.room.lobby.is_quick && self.room.lobby.rounds == 0 && matches!(self.wish, Wish::Quick { .. }) {
            self.pass = None;
        }
        let has_been_in = self.pass.is_some() || self.status != Status::Connecting;
        let is_patient = self.now_ms - self.parted_ms < GIVE_UP_MS;
        self.status = match refusal {
            Some(Refusal::TryAgain) if is_patient => Status::Connecting,
            None | Some(Refusal::TooSlow | Refusal::Stopping) if has_been_in && is_patient => Status::Rejoining,
            None if has_been_in => Status::Failed(Failure::Lost),
            None if self.tries + 1 < self.servers.len() => Status::Connecting,
            None => Status::Failed(Failure::Unreachable),
            Some(refusal) => Status::Failed(Failure::Refused(refusal)),
        };
    }

    fn read(&mut self, mut bytes: &[u8]) -> Result<(), Refusal> {
        self.bytes += bytes.len() as u64;
        while !bytes.is_empty() {
            match take(&mut bytes)? {
                Reply::Refused(refusal) => return Err(refusal),
                Reply::Entry(entry) => {
                    // A millisecond a tick is more than any two clocks drift apart.
                    let drift_ms = i64::from(matches!(entry.deed, Deed::Tick(_)));
                    let known = self.clock_offset_ms.map(|offset_ms| offset_ms - drift_ms);
                    self.clock_offset_ms = known.max(Some(i64::from(entry.at_ms) - self.now_ms));
                    // Only its sender is told of a refusal, and by the server.
                    let _ = self.room.fold(&entry);
                }
                Reply::Lobby(lobby) if lobby.rules.is_valid() && lobby.members.len() <= limits::MEMBERS => {
                    self.room = Room { lobby, round: None };
                }
                Reply::Lobby(_) => return Err(Refusal::BadMessage),
                Reply::Welcome { code, token, key } => {
                    (self.status, self.pass, self.key) = (Status::Joined, Some(Pass { code, token }), key);
                    self.is_newly_welcome = true;
                }
                Reply::Verdict { round, hashes } => self.verdict = Some((round, hashes)),
            }
        }
        Ok(())
    }
}
