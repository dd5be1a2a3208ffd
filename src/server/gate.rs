//! The limits on each address: its connections, its wrong codes, and its new rooms.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::http::HeaderMap;

use crate::online::protocol::Refusal;

const WRONG_CODES_A_MINUTE: u32 = 10;
const MINUTE: Duration = Duration::from_secs(60);
/// That a node remembers at once. Those that it has nothing against are forgotten first.
const MOST_ADDRESSES: usize = 50_000;

/// So many uses, which come back one by one.
pub struct Allowance {
    each: Duration,
    burst: u32,
    /// When all that have been used will be back.
    whole_at: Instant,
}

impl Allowance {
    pub fn new(count: u32, every: Duration, burst: u32) -> Allowance {
        Allowance { each: every / count, burst, whole_at: Instant::now() }
    }

    fn has_any(&self, now: Instant) -> bool {
        self.whole_at.saturating_duration_since(now) <= self.each * (self.burst - 1)
    }

    pub fn spend(&mut self, now: Instant) -> bool {
        let has_any = self.has_any(now);
        if has_any {
            self.whole_at = self.whole_at.max(now) + self.each;
        }
        has_any
    }
}

#[derive(Clone, Copy)]
pub enum Kind {
    /// Of any sort, from when it is accepted.
    Connection,
    Socket,
}

struct Visitor {
    /// By `Kind`.
    open: [u32; 2],
    wrong_codes: Allowance,
    new_rooms: Allowance,
}

type Visitors = Arc<Mutex<HashMap<IpAddr, Visitor>>>;

pub struct Gate {
    per_address: u32,
    is_behind_a_proxy: bool,
    visitors: Visitors,
}

/// Counts against its address until it is dropped.
pub struct Permit {
    visitors: Visitors,
    address: IpAddr,
    kind: Kind,
}

/// Someone with IPv6 has a whole /64 to choose from.
fn household_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

impl Gate {
    pub fn new(per_address: u32, is_behind_a_proxy: bool) -> Gate {
        Gate { per_address, is_behind_a_proxy, visitors: Visitors::default() }
    }

    /// A client can write the header too, so only the proxy's own last word in it counts.
    pub fn address_of(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let header = headers.get_all("x-forwarded-for").iter().next_back().filter(|_| self.is_behind_a_proxy);
        header.and_then(|header| header.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()).unwrap_or(peer)
    }

    pub fn enter(&self, address: IpAddr, kind: Kind) -> Result<Permit, Refusal> {
        let (address, now) = (household_of(address), Instant::now());
        let mut visitors = self.visitors.lock().unwrap_or_else(PoisonError::into_inner);
        if visitors.len() >= MOST_ADDRESSES && !visitors.contains_key(&address) {
            visitors.retain(|_, known| {
                known.open != [0; 2] || known.wrong_codes.whole_at.max(known.new_rooms.whole_at) > now
            });
            if visitors.len() >= MOST_ADDRESSES {
                return Err(Refusal::ServerFull);
            }
        }
        let visitor = visitors.entry(address).or_insert_with(|| Visitor {
            open: [0; 2],
            wrong_codes: Allowance::new(WRONG_CODES_A_MINUTE, MINUTE, WRONG_CODES_A_MINUTE),
            new_rooms: Allowance::new(self.per_address.div_ceil(5), MINUTE, self.per_address),
        });
        let most = match kind {
            Kind::Connection if self.is_behind_a_proxy => u32::MAX,
            // A page comes by several, and a socket too many has to get far enough to be told so.
            Kind::Connection => 2 * self.per_address + 16,
            Kind::Socket => self.per_address,
        };
        if visitor.open[kind as usize] >= most {
            return Err(Refusal::TooManyConnections);
        }
        visitor.open[kind as usize] += 1;
        Ok(Permit { visitors: self.visitors.clone(), address, kind })
    }
}

impl Permit {
    fn with_visitor(&self, check: impl FnOnce(&mut Visitor, Instant) -> bool) -> Result<(), Refusal> {
        let mut visitors = self.visitors.lock().unwrap_or_else(PoisonError::into_inner);
        let is_allowed = visitors.get_mut(&self.address).is_some_and(|visitor| check(visitor, Instant::now()));
        if is_allowed { Ok(()) } else { Err(Refusal::TooManyTries) }
    }

    /// Once an address has guessed too often, even a right code is refused, or the guessing could go on.
    pub fn may_try_a_code(&self) -> Result<(), Refusal> {
        self.with_visitor(|visitor, now| visitor.wrong_codes.has_any(now))
    }

    pub fn note_a_wrong_code(&self) -> Result<(), Refusal> {
        self.with_visitor(|visitor, now| visitor.wrong_codes.spend(now))
    }

    pub fn note_a_new_room(&self) -> Result<(), Refusal> {
        self.with_visitor(|visitor, now| visitor.new_rooms.spend(now))
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        if let Some(visitor) = self.visitors.lock().unwrap_or_else(PoisonError::into_inner).get_mut(&self.address) {
            visitor.open[self.kind as usize] -= 1;
        }
    }
}
