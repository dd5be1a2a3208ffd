//! The rooms that this node serves. Each is a task, so a panic in one ends no other.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use redis::RedisResult;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

use super::connection::Line;
use super::metrics::Counted;
use super::store::{Log, Store};
use super::{Node, random_number};
use crate::formats::{CODE_LETTERS, RoomCode};
use crate::online::protocol::{Refusal, Request};
use crate::online::{Arrival, Hub, RoomRules, limits};

const MOST_ROOMS: usize = 4000;
const MOST_WAITING_ERRANDS: usize = 256;
const TICK: Duration = Duration::from_millis(500);
const BOTS_TICK: Duration = Duration::from_millis(50);
/// For its first guest to arrive, or a member to return by this node.
const SHORTEST_EMPTY_LIFE: Duration = Duration::from_secs(5);

pub enum Errand {
    Admit(Arrival<Line>),
    /// Each with its connection's ticket.
    Ask(u64, Request),
    Part(u64),
}

pub type Door = mpsc::Sender<Errand>;

/// A room that is to get its task.
pub struct Opening {
    code: RoomCode,
    log: Log,
    errands: mpsc::Receiver<Errand>,
}

pub struct Rooms {
    doors: Mutex<HashMap<RoomCode, Door>>,
    openings: mpsc::UnboundedSender<Opening>,
}

fn random_code() -> RoomCode {
    RoomCode(std::array::from_fn(|_| CODE_LETTERS.as_bytes()[(random_number() % CODE_LETTERS.len() as u64) as usize]))
}

fn without_a_store(error: redis::RedisError) -> Refusal {
    tracing::error!(%error, "Valkey failed");
    Refusal::Stopping
}

impl Rooms {
    pub fn new() -> (Rooms, mpsc::UnboundedReceiver<Opening>) {
        let (openings, to_run) = mpsc::unbounded_channel();
        (Rooms { doors: Mutex::default(), openings }, to_run)
    }

    fn door_of(&self, code: RoomCode) -> Option<Door> {
        self.doors.lock().unwrap_or_else(PoisonError::into_inner).get(&code).filter(|door| !door.is_closed()).cloned()
    }

    pub async fn find(&self, code: RoomCode, store: &Store) -> Result<Option<Door>, Refusal> {
        if let Some(door) = self.door_of(code) {
            return Ok(Some(door));
        }
        store.find(code).await.map_err(without_a_store)?.map(|log| self.open(code, log)).transpose()
    }

    pub async fn create(&self, rules: RoomRules, is_quick: bool, store: &Store) -> Result<Door, Refusal> {
        loop {
            let (code, record) = (random_code(), Hub::<Line>::opening_record(rules, is_quick, random_number()));
            if self.door_of(code).is_none()
                && let Some(log) = store.create(code, record).await.map_err(without_a_store)?
            {
                return self.open(code, log);
            }
        }
    }

    fn open(&self, code: RoomCode, log: Log) -> Result<Door, Refusal> {
        // Another connection may have opened it while this one asked the store.
        if let Some(door) = self.door_of(code) {
            return Ok(door);
        }
        let mut doors = self.doors.lock().unwrap_or_else(PoisonError::into_inner);
        doors.retain(|_, door| !door.is_closed());
        if doors.len() >= MOST_ROOMS {
            return Err(Refusal::ServerFull);
        }
        let (door, errands) = mpsc::channel(MOST_WAITING_ERRANDS);
        doors.insert(code, door.clone());
        self.openings.send(Opening { code, log, errands }).or(Err(Refusal::Stopping))?;
        Ok(door)
    }
}

/// A game cannot move between threads, so its task is started here.
pub async fn run_each(node: Arc<Node>, mut openings: mpsc::UnboundedReceiver<Opening>) {
    while let Some(opening) = openings.recv().await {
        let node = node.clone();
        tokio::task::spawn_local(async move {
            let _counted = Counted::by(&node.metrics.rooms);
            // A room's code lets anyone in, so the logs name it by a number of its own.
            let (room, mut hub) = (random_number() as u32, Hub::new(opening.code, random_number()));
            tracing::info!(room, "room opened");
            if let Err(error) = run(opening, &mut hub, &node).await {
                hub.refuse_all(without_a_store(error));
            }
            tracing::info!(room, rounds = hub.lobby().rounds, entries = hub.lobby().entries, "room closed");
        });
    }
}

async fn run(Opening { code, mut log, mut errands }: Opening, hub: &mut Hub<Line>, node: &Node) -> RedisResult<()> {
    let opened = Instant::now();
    let now_ms = || opened.elapsed().as_millis() as i64;
    let (mut next_tick, mut visited) = (opened, opened);
    let mut batch: Vec<Errand> = Vec::new();
    loop {
        tokio::select! {
            biased;
            records = log.read() => {
                let members_before = hub.lobby().members.len();
                for (logged_ms, record) in records? {
                    node.metrics.entries.inc();
                    hub.read(&record, logged_ms, now_ms());
                }
                hub.flush();
                if hub.lobby().members.len() != members_before {
                    next_tick = Instant::now();
                }
            }
            () = sleep_until(next_tick) => {
                next_tick = Instant::now() + if hub.has_bots() { BOTS_TICK } else { TICK };
                hub.tick(now_ms());
                if hub.has_guests() {
                    visited = Instant::now();
                    offer_a_quick_match(code, hub, &node.store).await?;
                }
                let is_awaited = log.is_the_only_copy() && !hub.lobby().members.is_empty();
                if visited.elapsed() > if is_awaited { Duration::from_millis(limits::FORGOTTEN_MS.into()) } else { SHORTEST_EMPTY_LIFE } {
                    return Ok(());
                }
            }
            _ = errands.recv_many(&mut batch, MOST_WAITING_ERRANDS) => {
                for errand in batch.drain(..) {
                    match errand {
                        Errand::Admit(arrival) => hub.admit(arrival),
                        Errand::Ask(ticket, request) => hub.ask(ticket, request),
                        Errand::Part(ticket) => hub.part(ticket),
                    }
                }
            }
        }
        log.append(hub.take_records()).await?;
    }
}

/// If two are waiting in two rooms, the one whose offer came second is sent to look again.
async fn offer_a_quick_match(code: RoomCode, hub: &mut Hub<Line>, store: &Store) -> RedisResult<()> {
    if hub.lobby().seeks_a_rival() && store.offer(hub.lobby().rules.is_in_a_pit(), code).await? != code {
        hub.refuse_all(Refusal::TryAgain);
    }
    Ok(())
}
