//! One room's nodes and the lines to them, on a clock that the test moves.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use bytes::Bytes;

use crate::formats::{RoomCode, Server};
use crate::online::client::Link;
use crate::online::hub::{Arrival, Hub, Outbox};
use crate::online::protocol::{Refusal, Reply, Wish, decode, encode, read_hello};
use crate::online::{Dial, RoomRules};
use crate::platform::SocketEvent;
use crate::rules::{Rng, Stream};

pub const CODE: RoomCode = RoomCode(*b"BCDFGH");

#[derive(Default)]
pub struct Line {
    node: usize,
    is_greeted: bool,
    /// Nothing passes, and neither end is told.
    pub is_cut: bool,
    pub is_clogged: bool,
    /// Not yet under way. `None` hangs up.
    sent: Vec<Option<Vec<u8>>>,
    answered: Vec<SocketEvent>,
    /// Each with when it arrives.
    up: VecDeque<(i64, Option<Vec<u8>>)>,
    down: VecDeque<(i64, SocketEvent)>,
    arrived: VecDeque<SocketEvent>,
}

/// Either end of a line.
pub struct End(Rc<RefCell<Line>>);
struct ClientsEnd(End);

impl Link for ClientsEnd {
    fn send(&mut self, message: Vec<u8>) {
        self.0.0.borrow_mut().sent.push(Some(message));
    }

    fn poll(&mut self) -> Option<SocketEvent> {
        self.0.0.borrow_mut().arrived.pop_front()
    }
}

impl Drop for ClientsEnd {
    fn drop(&mut self) {
        self.0.0.borrow_mut().sent.push(None);
    }
}

impl Outbox for End {
    fn send(&mut self, message: Bytes) -> bool {
        let mut line = self.0.borrow_mut();
        line.answered.push(SocketEvent::Message(message.into()));
        !line.is_clogged
    }

    fn refuse(mut self, refusal: Refusal) {
        self.send(encode(&Reply::Refused(refusal)).into());
    }
}

pub struct Network {
    pub now_ms: i64,
    /// Each way.
    pub latency_ms: i64,
    pub jitter_ms: usize,
    pub lines: Rc<RefCell<Vec<Rc<RefCell<Line>>>>>,
    /// Each with how much of the log it has read. `None` once it is killed.
    pub nodes: Vec<Option<(Hub<End>, usize)>>,
    log: Vec<(u64, Vec<u8>)>,
    rng: Rng,
    seed: u64,
}

pub fn node(number: usize) -> Server {
    Server::parse(&format!("ws://node:{number}")).unwrap()
}

impl Network {
    pub fn new(nodes: usize, seed: u64) -> Network {
        Network {
            now_ms: 0,
            latency_ms: 0,
            jitter_ms: 0,
            lines: Rc::default(),
            nodes: (0..nodes).map(|number| Some((Hub::new(CODE, number as u64), 0))).collect(),
            log: Vec::new(),
            rng: Rng::new(seed, Stream::Tests, 0),
            seed,
        }
    }

    pub fn dial(&self) -> Dial {
        let lines = self.lines.clone();
        Rc::new(move |server| {
            let node = server.place().rsplit(':').next().unwrap().parse().unwrap();
            let line = Rc::new(RefCell::new(Line { node, answered: vec![SocketEvent::Opened], ..Line::default() }));
            lines.borrow_mut().push(line.clone());
            Box::new(ClientsEnd(End(line)))
        })
    }

    /// In the order that they were dialled.
    pub fn line(&self, number: usize) -> Rc<RefCell<Line>> {
        self.lines.borrow()[number].clone()
    }

    /// As if its client had sent it.
    pub fn inject(&self, number: usize, message: Vec<u8>) {
        self.line(number).borrow_mut().sent.push(Some(message));
    }

    pub fn advance(&mut self, elapsed_ms: i64) {
        self.now_ms += elapsed_ms;
        for (line, ticket) in self.lines.clone().borrow().iter().zip(0..) {
            for message in self.carry(line) {
                if let Err(refusal) = self.deliver(line, ticket, message) {
                    End(line.clone()).refuse(refusal);
                }
            }
        }
        for (hub, _) in self.nodes.iter_mut().flatten() {
            hub.tick(self.now_ms);
            self.log.extend(hub.take_records().into_iter().map(|record| (self.now_ms as u64, record)));
        }
        for (hub, read) in self.nodes.iter_mut().flatten() {
            for (logged_ms, record) in &self.log[std::mem::replace(read, self.log.len())..] {
                hub.read(record, *logged_ms, self.now_ms);
            }
            hub.flush();
        }
    }

    /// Returns what has reached the node. Jitter delays a message, and never lets it overtake.
    fn carry(&self, line: &RefCell<Line>) -> Vec<Option<Vec<u8>>> {
        let Line { node, is_cut, sent, answered, up, down, arrived, .. } = &mut *line.borrow_mut();
        if self.nodes.get(*node).is_none_or(Option::is_none) {
            *arrived = [SocketEvent::Closed].into();
            return Vec::new();
        }
        let due_ms = || self.now_ms + self.latency_ms + self.rng.below(self.jitter_ms + 1) as i64;
        up.extend(sent.drain(..).map(|message| (due_ms(), message)));
        down.extend(answered.drain(..).map(|event| (due_ms(), event)));
        let mut delivered = Vec::new();
        while !*is_cut && down.front().is_some_and(|&(due_ms, _)| due_ms <= self.now_ms) {
            arrived.push_back(down.pop_front().unwrap().1);
        }
        while !*is_cut && up.front().is_some_and(|&(due_ms, _)| due_ms <= self.now_ms) {
            delivered.push(up.pop_front().unwrap().1);
        }
        delivered
    }

    fn deliver(&mut self, line: &Rc<RefCell<Line>>, ticket: u64, message: Option<Vec<u8>>) -> Result<(), Refusal> {
        let (hub, _) = self.nodes[line.borrow().node].as_mut().unwrap();
        let Some(message) = message else {
            hub.part(ticket);
            return Ok(());
        };
        if std::mem::replace(&mut line.borrow_mut().is_greeted, true) {
            hub.ask(ticket, decode(&message)?);
            return Ok(());
        }
        let wish = read_hello(&message)?;
        let (token, entries_known, rules) = match wish {
            Wish::Join(code) if code != CODE => return Err(Refusal::UnknownRoom),
            Wish::Return { token, entries_known, .. } => (token, Some(entries_known), None),
            Wish::Create(rules) => ([ticket as u8; 16], None, Some(rules)),
            Wish::Quick { in_a_pit } => ([ticket as u8; 16], None, Some(RoomRules::usual(in_a_pit, 2))),
            Wish::Join(_) => ([ticket as u8; 16], None, None),
        };
        let seeks_a_rival = matches!(wish, Wish::Quick { .. });
        if let Some(rules) = rules.filter(|_| self.log.is_empty()) {
            self.log.push((self.now_ms as u64, Hub::<End>::opening_record(rules, seeks_a_rival, self.seed)));
        }
        let key = 1 + 101 * u64::from(token[0]);
        hub.admit(Arrival { outbox: End(line.clone()), ticket, token, key, entries_known, seeks_a_rival });
        Ok(())
    }
}
