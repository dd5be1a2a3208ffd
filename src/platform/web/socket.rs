//! The browser's WebSocket. web/socket.js is the other half.

use sapp_jsutils::JsObject;

use super::SocketEvent;

// The kinds of event, as the page numbers them.
const OPENED: i32 = 1;
const MESSAGE: i32 = 2;
const CLOSED: i32 = 3;

unsafe extern "C" {
    /// The number by which the other calls know the socket.
    safe fn page_socket_open(address: JsObject) -> i32;
    safe fn page_socket_send(number: i32, message: JsObject);
    /// Moves on to the next event, and returns its kind, or 0.
    safe fn page_socket_next(number: i32) -> i32;
    safe fn page_socket_message(number: i32) -> JsObject;
    safe fn page_socket_close(number: i32);
    safe fn page_keep_for_reload(text: JsObject);
    safe fn page_kept_for_reload() -> JsObject;
    safe fn page_has_a_server() -> bool;
}

pub struct Socket(i32);

impl Socket {
    pub fn open(address: &str) -> Socket {
        Socket(page_socket_open(JsObject::string(address)))
    }

    pub fn send(&mut self, message: Vec<u8>) {
        page_socket_send(self.0, JsObject::buffer(&message));
    }

    pub fn poll(&mut self) -> Option<SocketEvent> {
        match page_socket_next(self.0) {
            OPENED => Some(SocketEvent::Opened),
            MESSAGE => {
                let mut bytes = Vec::new();
                page_socket_message(self.0).to_byte_buffer(&mut bytes);
                Some(SocketEvent::Message(bytes))
            }
            CLOSED => Some(SocketEvent::Closed),
            _ => None,
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        page_socket_close(self.0);
    }
}

/// For this tab alone.
pub fn keep_for_reload(text: &str) {
    page_keep_for_reload(JsObject::string(text));
}

pub fn kept_for_reload() -> String {
    let mut text = String::new();
    page_kept_for_reload().to_string(&mut text);
    text
}

/// The page came from a Cubefall server, and not from a static host.
pub fn is_served_by_a_server() -> bool {
    page_has_a_server()
}
