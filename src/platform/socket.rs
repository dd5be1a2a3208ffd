//! A WebSocket on the desktop and on Android. A thread opens it, and from then on each frame reads it without waiting.

use std::io::{self, ErrorKind};
use std::net::TcpStream;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::Duration;

use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Error, Message, WebSocket};

use super::SocketEvent;

/// Room for the whole log of the longest round.
const MOST_MESSAGE_BYTES: usize = 16 << 20;
const MOST_UNSENT_BYTES: usize = 256 << 10;
const READ_BYTES: usize = 4096;
const OPENING_PATIENCE: Duration = Duration::from_secs(5);

type Open = WebSocket<MaybeTlsStream<TcpStream>>;

enum State {
    Opening(Receiver<Box<Open>>),
    Open(Box<Open>),
    Closed,
}

pub struct Socket(State);

/// `tunnel` already leads to the server, and does any TLS itself.
fn connect(address: &str, tunnel: Option<TcpStream>) -> Option<Open> {
    let stream = match tunnel {
        Some(tunnel) => tunnel,
        None => {
            let (host, port) = host_and_port(address)?;
            let stream = TcpStream::connect((host.as_str(), port)).ok()?;
            stream.set_nodelay(true).ok()?;
            stream
        }
    };
    stream.set_read_timeout(Some(OPENING_PATIENCE)).ok()?;
    let handle = stream.try_clone().ok()?;
    let config = WebSocketConfig::default()
        .read_buffer_size(READ_BYTES)
        .write_buffer_size(0)
        .max_write_buffer_size(MOST_UNSENT_BYTES)
        .max_frame_size(Some(MOST_MESSAGE_BYTES))
        .max_message_size(Some(MOST_MESSAGE_BYTES));
    #[cfg(target_os = "android")]
    let opened = tungstenite::client::client_with_config(address, MaybeTlsStream::Plain(stream), Some(config));
    #[cfg(not(target_os = "android"))]
    let opened = tungstenite::client_tls_with_config(address, stream, Some(config), None);
    let (socket, _) = opened.ok()?;
    handle.set_nonblocking(true).ok()?;
    Some(socket)
}

pub(super) fn host_and_port(address: &str) -> Option<(String, u16)> {
    let request = address.into_client_request().ok()?;
    let usual_port = if address.starts_with("wss:") { 443 } else { 80 };
    Some((request.uri().host()?.trim_matches(['[', ']']).into(), request.uri().port_u16().unwrap_or(usual_port)))
}

fn would_block(error: &Error) -> bool {
    matches!(error, Error::Io(error) if io::Error::kind(error) == ErrorKind::WouldBlock)
}

impl Socket {
    pub fn open(address: &str) -> Socket {
        #[cfg(target_os = "android")]
        let Ok(tunnel) = super::host::tls_tunnel(address) else { return Socket(State::Closed) };
        #[cfg(not(target_os = "android"))]
        let tunnel = None;
        let (address, (opened, opening)) = (address.to_owned(), channel());
        // If there is no thread to be had, the channel closes as it does on any other failure.
        let _ = std::thread::Builder::new()
            .spawn(move || connect(&address, tunnel).map(|socket| opened.send(Box::new(socket)).is_ok()));
        Socket(State::Opening(opening))
    }

    /// What the system cannot take now goes with a later poll.
    pub fn send(&mut self, message: Vec<u8>) {
        if let State::Open(socket) = &mut self.0
            && socket.send(Message::binary(message)).is_err_and(|error| !would_block(&error))
        {
            self.0 = State::Closed;
        }
    }

    pub fn poll(&mut self) -> Option<SocketEvent> {
        match &mut self.0 {
            State::Opening(opening) => match opening.try_recv() {
                Ok(socket) => {
                    self.0 = State::Open(socket);
                    return Some(SocketEvent::Opened);
                }
                Err(TryRecvError::Empty) => return None,
                Err(TryRecvError::Disconnected) => {}
            },
            State::Open(socket) => match socket.read() {
                Ok(Message::Binary(bytes)) => return Some(SocketEvent::Message(bytes.into())),
                Ok(Message::Close(_)) => {}
                Ok(_) => return None,
                Err(error) if would_block(&error) && socket.flush().err().is_none_or(|error| would_block(&error)) => {
                    return None;
                }
                Err(_) => {}
            },
            State::Closed => {}
        }
        self.0 = State::Closed;
        Some(SocketEvent::Closed)
    }
}

/// Only a page can be reloaded.
pub fn keep_for_reload(_text: &str) {}

pub fn kept_for_reload() -> String {
    String::new()
}

pub fn is_served_by_a_server() -> bool {
    false
}
