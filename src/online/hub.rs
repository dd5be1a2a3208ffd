//! A room as one node serves it. What its guests ask becomes records for the log, and what the log
//! gives back is folded and passed on to them. Other nodes may be doing the same with the same log.

use bytes::Bytes;

use super::bots::Bots;
use super::protocol::{Badge, Deed, Entry, MemberKey, Refusal, Reply, Request, Token, decode, encode};
use super::room::Room;
use super::{Lobby, RoomRules, limits};
use crate::formats::RoomCode;
use crate::rules::Millis;

const TICK_MS: i64 = 1000;
/// For so long, someone who returns is still sent the round that has ended.
const RESULT_KEPT_MS: Millis = 30_000;

/// The way to one connection. Dropping it ends that without a reason.
pub trait Outbox {
    /// Returns false if too much is waiting to be read.
    fn send(&mut self, message: Bytes) -> bool;

    fn refuse(self, refusal: Refusal);
}

pub struct Arrival<O> {
    pub outbox: O,
    /// Random. It names the connection.
    pub ticket: u64,
    pub token: Token,
    pub key: MemberKey,
    pub entries_known: Option<u32>,
    pub seeks_a_rival: bool,
}

struct Guest<O> {
    arrival: Arrival<O>,
    /// `None` until the log has let them in.
    badge: Option<Badge>,
}

/// What a newcomer needs: a lobby, and the entries since.
#[derive(Default)]
struct Backlog {
    lobby: Lobby,
    replies: Vec<u8>,
    /// Where each entry begins.
    starts: Vec<u32>,
}

pub struct Hub<O> {
    code: RoomCode,
    /// Random. It names this node's offers to play the bots.
    ticket: u64,
    room: Room,
    backlog: Backlog,
    guests: Vec<Guest<O>>,
    bots: Option<Bots>,
    /// What the guests have yet to be sent, and what the log has.
    news: Vec<u8>,
    records: Vec<Vec<u8>>,
    /// By the log's clock.
    opened_ms: Option<u64>,
    /// By this node's clock: when it read the latest entry, when it last ticked, and when it last offered to play the bots.
    read_ms: i64,
    ticked_ms: i64,
    offered_ms: Option<i64>,
}

impl<O: Outbox> Hub<O> {
    pub fn new(code: RoomCode, ticket: u64) -> Hub<O> {
        Hub {
            code,
            ticket,
            room: Room::default(),
            backlog: Backlog::default(),
            guests: Vec::new(),
            bots: None,
            news: Vec::new(),
            records: Vec::new(),
            opened_ms: None,
            read_ms: 0,
            ticked_ms: 0,
            offered_ms: None,
        }
    }

    /// The first of a new room's log.
    pub fn opening_record(rules: RoomRules, is_quick: bool, seed: u64) -> Vec<u8> {
        encode(&(0 as Badge, Deed::Open { rules, is_quick, seed }))
    }

    #[cfg(feature = "server")]
    pub fn lobby(&self) -> &Lobby {
        &self.room.lobby
    }

    pub fn has_guests(&self) -> bool {
        !self.guests.is_empty()
    }

    /// It then needs its `tick` many times a second.
    #[cfg(feature = "server")]
    pub fn has_bots(&self) -> bool {
        self.room.running_round().is_some() && self.room.lobby.rules.bot_level > 0
    }

    /// To be appended to the log, in order.
    pub fn take_records(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.records)
    }

    fn record(&mut self, badge: Badge, deed: Deed) {
        self.records.push(encode(&(badge, deed)));
    }

    pub fn admit(&mut self, arrival: Arrival<O>) {
        let Arrival { key, ticket, seeks_a_rival, .. } = arrival;
        self.record(0, Deed::Arrive { key, ticket, seeks_a_rival });
        self.guests.push(Guest { arrival, badge: None });
    }

    pub fn ask(&mut self, ticket: u64, request: Request) {
        let Some(guest) = self.guests.iter().position(|guest| guest.arrival.ticket == ticket) else { return };
        let Some(badge) = self.guests[guest].badge else { return self.refuse(guest, Refusal::BadMessage) };
        let (key, round) = (self.guests[guest].arrival.key, self.room.running_round());
        let is_in = |number: u32| {
            round.is_some_and(|round| {
                round.number == number && round.seat_of(key).is_some_and(|seat| round.seats[seat].is_in)
            })
        };
        match &request {
            Request::Beat => return,
            // They would do nothing but fill the log.
            Request::Moves(batch) if !is_in(batch.round) => return,
            Request::Leave => drop(self.guests.remove(guest)),
            _ => {}
        }
        self.record(badge, Deed::Ask(request));
    }

    /// The connection has ended.
    pub fn part(&mut self, ticket: u64) {
        if let Some(guest) = self.guests.iter().position(|guest| guest.arrival.ticket == ticket) {
            self.remove(guest);
        }
    }

    fn remove(&mut self, guest: usize) -> O {
        let Guest { arrival, badge } = self.guests.remove(guest);
        if let Some(badge) = badge {
            self.record(badge, Deed::Gone);
        }
        arrival.outbox
    }

    fn refuse(&mut self, guest: usize, refusal: Refusal) {
        self.remove(guest).refuse(refusal);
    }

    pub fn refuse_all(&mut self, refusal: Refusal) {
        while self.has_guests() {
            self.refuse(0, refusal);
        }
    }

    /// Takes the log's next record, with the log's time for it. `now_ms` is by this node's clock.
    pub fn read(&mut self, record: &[u8], logged_ms: u64, now_ms: i64) {
        let Ok((badge, deed)) = decode(record) else { return self.refuse_all(Refusal::OtherVersion) };
        let at_ms =
            logged_ms.saturating_sub(*self.opened_ms.get_or_insert(logged_ms)).try_into().unwrap_or(Millis::MAX);
        let entry = Entry { at_ms, badge, deed };
        self.read_ms = now_ms;

        let between_rounds = self.room.running_round().is_none().then(|| self.room.lobby.clone());
        let outcome = self.room.fold(&entry);
        let end_ms = self.room.round.as_ref().and_then(|round| round.end_ms);
        let has_just_ended = between_rounds.is_none() && end_ms.is_some();
        if let Some(lobby) = between_rounds
            && end_ms.is_none_or(|end_ms| at_ms.saturating_sub(end_ms) > RESULT_KEPT_MS)
        {
            self.backlog = Backlog { lobby, ..Backlog::default() };
            self.room.round.take_if(|round| round.is_over());
        }
        for seat in self.room.round.iter_mut().flat_map(|round| &mut round.seats) {
            // Only a client has a use for them.
            seat.script.steps.clear();
        }
        let reply = encode(&Reply::Entry(entry.clone()));
        self.backlog.starts.push(self.backlog.replies.len() as u32);
        self.backlog.replies.extend(&reply);
        self.news.extend(reply);
        if has_just_ended {
            self.news.extend(self.verdict());
        }
        self.answer(&entry, outcome);
    }

    /// Does what an entry means for this node's own guests and bots.
    fn answer(&mut self, entry: &Entry, outcome: Result<(), Refusal>) {
        let entries = self.room.lobby.entries;
        let is_sender = |guest: &Guest<O>| match entry.deed {
            Deed::Arrive { ticket, .. } => guest.arrival.ticket == ticket,
            _ => guest.badge == Some(entry.badge),
        };
        match (self.guests.iter().position(is_sender), outcome) {
            (Some(guest), Err(refusal)) => self.refuse(guest, refusal),
            (Some(guest), Ok(())) if self.guests[guest].badge.is_none() => self.welcome(guest),
            _ => {}
        }
        let lobby = &self.room.lobby;
        let is_replaced = |guest: &Guest<O>| {
            guest.badge.is_some_and(|badge| lobby.member(guest.arrival.key).is_none_or(|member| member.badge != badge))
        };
        if let Some(guest) = self.guests.iter().position(is_replaced) {
            self.refuse(guest, Refusal::Elsewhere);
        }
        let round = self.room.running_round();
        let driver = round.and_then(|round| round.driver).map(|(badge, _)| badge);
        self.bots.take_if(|bots| Some(bots.badge) != driver);
        if let Some(round) =
            round.filter(|_| driver == Some(entries) && entry.deed == (Deed::Drive { ticket: self.ticket }))
        {
            self.bots = Some(Bots::take_over(round, entries, entry.at_ms.into()));
        }
        if entries >= limits::ROOM_ENTRIES {
            self.refuse_all(Refusal::RoomClosed);
        }
    }

    /// Empty unless a round is over.
    fn verdict(&self) -> Vec<u8> {
        let Some(round) = self.room.round.as_ref().filter(|round| round.is_over()) else { return Vec::new() };
        let hashes = round.seats.iter().map(|seat| seat.play().fingerprint()).collect();
        encode(&Reply::Verdict { round: round.number, hashes })
    }

    fn welcome(&mut self, guest: usize) {
        let Arrival { ticket, token, key, entries_known, .. } = self.guests[guest].arrival;
        let Backlog { lobby, replies, starts } = &self.backlog;
        let known = entries_known.and_then(|known| starts.get(known.checked_sub(lobby.entries)? as usize));
        let mut message = match known {
            Some(&start) => replies[start as usize..].to_vec(),
            None => [&encode(&Reply::Lobby(lobby.clone()))[..], replies].concat(),
        };
        message.extend(self.verdict());
        message.extend(encode(&Reply::Welcome { code: self.code, token, key }));
        // The others' news is all in this message.
        self.flush();
        if let Some(guest) = self.guests.iter_mut().find(|guest| guest.arrival.ticket == ticket) {
            guest.badge = Some(self.room.lobby.entries);
            guest.arrival.outbox.send(message.into());
        }
    }

    /// Sends on what has been read.
    pub fn flush(&mut self) {
        if self.news.is_empty() {
            return;
        }
        let news = Bytes::from(std::mem::take(&mut self.news));
        for index in (0..self.guests.len()).rev() {
            let guest = &mut self.guests[index];
            if guest.badge.is_some() && !guest.arrival.outbox.send(news.clone()) {
                self.refuse(index, Refusal::TooSlow);
            }
        }
    }

    /// Moves the room's clock on, and plays any bots.
    pub fn tick(&mut self, now_ms: i64) {
        let badges: Vec<Badge> = self.guests.iter().filter_map(|guest| guest.badge).collect();
        if badges.is_empty() {
            return;
        }
        if now_ms - self.ticked_ms >= TICK_MS {
            self.ticked_ms = now_ms;
            self.record(0, Deed::Tick(badges));
        }
        let Some(round) = self.room.running_round() else { return };
        let lobby_ms = self.room.lobby.now_ms;
        if let Some(bots) = &mut self.bots {
            let badge = bots.badge;
            for deed in bots.play(round, i64::from(lobby_ms) + now_ms - self.read_ms) {
                self.record(badge, deed);
            }
        } else if round.needs_a_driver(lobby_ms)
            && self.offered_ms.is_none_or(|offered_ms| now_ms - offered_ms >= TICK_MS)
        {
            self.offered_ms = Some(now_ms);
            self.record(0, Deed::Drive { ticket: self.ticket });
        }
    }
}
