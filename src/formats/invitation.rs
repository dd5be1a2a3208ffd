//! Where a room is: its code, its server, and the link that holds both.

use std::fmt::{self, Display};

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

use super::wrapping::GAP;

/// With no vowels a code spells nothing, and with no digits nothing in it is mistaken.
pub const CODE_LETTERS: &str = "BCDFGHJKLMNPQRSTVWXZ";
pub const CODE_LENGTH: usize = 6;
pub const LONGEST_ADDRESS: usize = 100;
pub const USUAL_PORT: u16 = 7654;
const ROOM_KEY: &str = "room=";
const SERVER_KEY: &str = "&server=";
/// Each with whether it has TLS.
const SCHEMES: [(&str, bool); 4] = [("ws://", false), ("http://", false), ("wss://", true), ("https://", true)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RoomCode(pub [u8; CODE_LENGTH]);

impl RoomCode {
    /// In any letter case.
    pub fn parse(text: &str) -> Option<RoomCode> {
        Some(RoomCode(text.to_ascii_uppercase().as_bytes().try_into().ok()?)).filter(RoomCode::is_valid)
    }

    pub fn is_valid(&self) -> bool {
        self.0.iter().all(|letter| CODE_LETTERS.as_bytes().contains(letter))
    }
}

impl Display for RoomCode {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&String::from_utf8_lossy(&self.0))
    }
}

/// A server's address. It shows as the address of its socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Server {
    pub has_tls: bool,
    /// Its host, with any port and path.
    place: ArrayString<LONGEST_ADDRESS>,
}

fn is_in_an_address(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || ".-_~:/[]".contains(letter)
}

impl Server {
    /// As people type it or copy it from a browser. With no scheme, a bare name has TLS, and a machine's number has not.
    pub fn parse(text: &str) -> Option<Server> {
        let text = text.trim().split(['#', '?']).next()?;
        let scheme = SCHEMES.iter().find(|(scheme, _)| text.to_ascii_lowercase().starts_with(scheme));
        let rest = &text[scheme.map_or(0, |(scheme, _)| scheme.len())..];
        let rest = rest.trim_end_matches("index.html").trim_end_matches('/');
        let authority = rest.split('/').next()?;
        let port = authority.rsplit_once(':').map(|(_, port)| port).filter(|_| !authority.ends_with(']'));
        let has_a_host = !authority.is_empty() && !authority.starts_with(':');
        if !has_a_host || !rest.chars().all(is_in_an_address) || port.is_some_and(|port| port.parse::<u16>().is_err()) {
            return None;
        }
        let is_a_machine = rest == "localhost" || rest.chars().all(|letter| letter.is_ascii_digit() || letter == '.');
        let (has_tls, place) = match scheme {
            Some(&(_, has_tls)) => (has_tls, rest.to_owned()),
            None if is_a_machine => (false, format!("{rest}:{USUAL_PORT}")),
            None => (port.is_none(), rest.to_owned()),
        };
        Some(Server { has_tls, place: ArrayString::from(&place).ok()? })
    }

    pub fn place(&self) -> &str {
        &self.place
    }

    /// Where it serves the page.
    pub fn site(&self) -> String {
        format!("{}://{}/", if self.has_tls { "https" } else { "http" }, self.place)
    }
}

impl Display for Server {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}://{}/", if self.has_tls { "wss" } else { "ws" }, self.place)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub code: RoomCode,
    /// `None` for the one that the player knows already.
    pub server: Option<Server>,
}

impl Invitation {
    /// A page with TLS can reach only a server with TLS, so any other is linked to by its own page.
    pub fn link(code: RoomCode, server: Server, site: &str) -> String {
        if site.is_empty() || !server.has_tls || Server::parse(site) == Some(server) {
            format!("{}#{ROOM_KEY}{code}", server.site())
        } else {
            format!("{site}#{ROOM_KEY}{code}{SERVER_KEY}{server}")
        }
    }

    /// The first in a message that has been unwrapped.
    pub(super) fn find(text: &str) -> Option<Invitation> {
        text.match_indices(ROOM_KEY).find_map(|(at, _)| {
            let (before, rest) = (text[..at].rsplit(GAP).next()?, &text[at + ROOM_KEY.len()..]);
            let (code, after) =
                rest.split_at_checked(CODE_LENGTH).filter(|_| before.is_empty() || before.ends_with('#'))?;
            let address = match after.strip_prefix(SERVER_KEY) {
                Some(named) => named.split(|letter: char| !is_in_an_address(letter)).next(),
                None => before.rfind("http://").max(before.rfind("https://")).map(|start| &before[start..]),
            };
            let server = address.and_then(|address| Server::parse(address.trim_end_matches(['.', ':', ']'])));
            Some(Invitation { code: RoomCode::parse(code)?, server })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::{Payload, open};

    #[test]
    fn an_address_is_read_as_people_type_it() {
        for (typed, socket) in [
            (" 192.168.1.5\n", "ws://192.168.1.5:7654/"),
            ("localhost", "ws://localhost:7654/"),
            ("den:80", "ws://den:80/"),
            ("example.org", "wss://example.org/"),
            ("HTTP://example.org", "ws://example.org/"),
            ("https://example.org/Game/index.html?mode=pit#x", "wss://example.org/Game/"),
            ("ws://[::1]:9/", "ws://[::1]:9/"),
        ] {
            assert_eq!(Server::parse(typed).map(|server| server.to_string()).as_deref(), Some(socket));
        }
        for typed in ["", "ws://", ":80", "a b", "ftp://a", "a:99999", "me@example.org", "例子", &"a".repeat(101)] {
            assert_eq!(Server::parse(typed), None, "{typed}");
        }
    }

    #[test]
    fn a_room_s_link_is_found_in_a_sentence_with_its_server() {
        let code = RoomCode::parse("bcdfgh").unwrap();
        for (address, site) in
            [("10.0.0.2", "https://example.org/"), ("example.net", "https://example.org/"), ("example.net", "")]
        {
            let server = Server::parse(address).unwrap();
            let link = Invitation::link(code, server, site);
            for message in [link.clone(), format!("Come and play ({link})."), format!("[here]({link}), or <{link}>")] {
                let expected = Invitation { code, server: Some(server) };
                assert!(matches!(open(&message), Ok(Payload::Room(found)) if found == expected), "{message}");
            }
        }
        assert_eq!(Invitation::find("link#room=BCDFGH"), Some(Invitation { code, server: None }));
        assert_eq!(
            ["#room=BCDFG", "#room=AEIOUY", "ballroom=BCDFGH", "#room=BCDFG例"].map(Invitation::find),
            [None; 4]
        );
    }
}
