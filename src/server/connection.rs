//! One client's socket: its hello, and then its requests in and its room's news out.

use std::net::IpAddr;
use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use bytes::Bytes;
use sha2::{Digest, Sha256};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{sleep, timeout};

use super::gate::{Allowance, Kind, Permit};
use super::metrics::Counted;
use super::rooms::{Door, Errand};
use super::{Node, random, random_number};
use crate::base::named::Named;
use crate::online::protocol::{MemberKey, Refusal, Reply, Token, Wish, decode, encode, read_hello};
use crate::online::{Arrival, Outbox, RoomRules};

const MESSAGES_A_SECOND: u32 = 100;
/// A line that has stalled delivers several seconds' at once.
const MESSAGES_AT_ONCE: u32 = 600;
const MOST_UNSENT_MESSAGES: usize = 512;
const HELLO_PATIENCE: Duration = Duration::from_secs(5);
const SILENCE_PATIENCE: Duration = Duration::from_secs(10);
const SEND_PATIENCE: Duration = Duration::from_secs(10);
const FAREWELL_PATIENCE: Duration = Duration::from_secs(1);

pub struct Line {
    news: mpsc::Sender<Bytes>,
    farewell: oneshot::Sender<Refusal>,
}

impl Outbox for Line {
    fn send(&mut self, message: Bytes) -> bool {
        self.news.try_send(message).is_ok()
    }

    fn refuse(self, refusal: Refusal) {
        let _ = self.farewell.send(refusal);
    }
}

/// `None` if the client has gone, or has asked to.
type Parting = Option<Refusal>;

pub async fn serve(mut socket: WebSocket, address: IpAddr, node: &Node) {
    let _counted = Counted::by(&node.metrics.connections);
    let Err(Some(refusal)) = converse(&mut socket, address, node).await else { return };
    node.metrics.refusals.get_or_create(&[("reason", refusal.name())]).inc();
    tracing::info!(%address, reason = refusal.name(), "refused");
    let farewell = async {
        socket.send(Message::binary(encode(&Reply::Refused(refusal)))).await?;
        socket
            .send(Message::Close(Some(CloseFrame { code: close_code::POLICY, reason: refusal.name().into() })))
            .await?;
        // To close with messages unread would reset the connection, and might lose the reason.
        while socket.recv().await.transpose()?.is_some() {}
        Ok::<(), axum::Error>(())
    };
    let _ = timeout(FAREWELL_PATIENCE, farewell).await;
}

async fn converse(socket: &mut WebSocket, address: IpAddr, node: &Node) -> Result<(), Parting> {
    let permit = node.gate.enter(address, Kind::Socket)?;
    let hello = timeout(HELLO_PATIENCE, socket.recv()).await.or(Err(Refusal::TooSlow))?;
    let wish = read_hello(&bytes_of(hello, node)?)?;
    let door = find_room(wish, &permit, node).await?;

    let (token, entries_known) = match wish {
        Wish::Return { token, entries_known, .. } => (token, Some(entries_known)),
        _ => (random(), None),
    };
    let ((news, from_the_room), (farewell, parting)) = (mpsc::channel(MOST_UNSENT_MESSAGES), oneshot::channel());
    let (ticket, seeks_a_rival) = (random_number(), matches!(wish, Wish::Quick { .. }));
    let arrival =
        Arrival { outbox: Line { news, farewell }, ticket, token, key: key_of(&token), entries_known, seeks_a_rival };
    door.send(Errand::Admit(arrival)).await.or(Err(Refusal::TryAgain))?;
    let ended = tokio::select! {
        ended = relay(socket, ticket, &door, from_the_room, node) => ended,
        refusal = parting => Err(refusal.ok()),
        () = node.until_stopping() => Err(Some(Refusal::Stopping)),
    };
    let _ = door.send(Errand::Part(ticket)).await;
    ended
}

/// The log has only this, so nothing in it or sent from it can take a seat.
fn key_of(token: &Token) -> MemberKey {
    let hash = Sha256::digest(token);
    MemberKey::from_le_bytes(std::array::from_fn(|at| hash[at]))
}

async fn find_room(wish: Wish, permit: &Permit, node: &Node) -> Result<Door, Refusal> {
    let (rules, is_quick) = match wish {
        Wish::Join(code) | Wish::Return { code, .. } => {
            permit.may_try_a_code()?;
            return match node.rooms.find(code, &node.store).await? {
                Some(door) => Ok(door),
                None => permit.note_a_wrong_code().and(Err(Refusal::UnknownRoom)),
            };
        }
        Wish::Quick { in_a_pit } => {
            if let Some(code) = node.store.take_offer(in_a_pit).await.or(Err(Refusal::Stopping))? {
                return node.rooms.find(code, &node.store).await?.ok_or(Refusal::TryAgain);
            }
            (RoomRules::usual(in_a_pit, 2), true)
        }
        Wish::Create(rules) => (rules, false),
    };
    permit.note_a_new_room()?;
    node.rooms.create(rules, is_quick, &node.store).await
}

/// A ping has no bytes, and the socket answers it by itself.
fn bytes_of(message: Option<Result<Message, axum::Error>>, node: &Node) -> Result<Bytes, Parting> {
    match message {
        Some(Ok(Message::Binary(bytes))) if !bytes.is_empty() => {
            node.metrics.received_bytes.inc_by(bytes.len() as u64);
            Ok(bytes)
        }
        Some(Ok(Message::Ping(_) | Message::Pong(_))) => Ok(Bytes::new()),
        None | Some(Ok(Message::Close(_))) => Err(None),
        Some(Err(error)) if is_a_lost_line(&error) => Err(None),
        Some(_) => Err(Some(Refusal::BadMessage)),
    }
}

fn is_a_lost_line(error: &axum::Error) -> bool {
    use tungstenite::error::{Error, ProtocolError};
    let cause = std::error::Error::source(error).and_then(|cause| cause.downcast_ref::<Error>());
    matches!(cause, Some(Error::Io(_) | Error::Protocol(ProtocolError::ResetWithoutClosingHandshake)))
}

async fn relay(
    socket: &mut WebSocket,
    ticket: u64,
    door: &Door,
    mut news: mpsc::Receiver<Bytes>,
    node: &Node,
) -> Result<(), Parting> {
    let mut allowance = Allowance::new(MESSAGES_A_SECOND, Duration::from_secs(1), MESSAGES_AT_ONCE);
    let mut silence = std::pin::pin!(sleep(SILENCE_PATIENCE));
    loop {
        tokio::select! {
            message = socket.recv() => {
                let (bytes, now) = (bytes_of(message, node)?, Instant::now());
                if !allowance.spend(now) {
                    return Err(Some(Refusal::TooFast));
                }
                silence.as_mut().reset((now + SILENCE_PATIENCE).into());
                if !bytes.is_empty() {
                    door.send(Errand::Ask(ticket, decode(&bytes)?)).await.or(Err(Refusal::Stopping))?;
                }
            }
            Some(message) = news.recv() => {
                node.metrics.sent_bytes.inc_by(message.len() as u64);
                timeout(SEND_PATIENCE, socket.send(Message::Binary(message))).await.or(Err(Refusal::TooSlow))?.or(Err(None))?;
            }
            () = &mut silence => return Err(Some(Refusal::TooSlow)),
        }
    }
}
