//! Who is in a room. Between rounds this is all of the room's state, so a newcomer starts from a copy of it.

use serde::{Deserialize, Serialize};

use super::protocol::{Badge, MemberKey, Refusal};
use super::{RoomRules, limits};
use crate::rules::{Millis, Name};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub key: MemberKey,
    pub name: Name,
    pub badge: Badge,
    pub seen_ms: Millis,
    pub is_present: bool,
    pub watches: bool,
    pub is_ready: bool,
    pub wins: u32,
    /// The latest, and when it was made.
    pub emote: Option<(u8, Millis)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    /// How many have been folded, and the time of the last.
    pub entries: u32,
    pub now_ms: Millis,
    pub rules: RoomRules,
    /// It is for two strangers, and nobody is its host.
    pub is_quick: bool,
    pub seed: u64,
    /// In the order that they came.
    pub members: Vec<Member>,
    pub rounds: u32,
    /// When the next round starts without those who are not ready.
    pub deadline_ms: Option<Millis>,
}

impl Default for Lobby {
    fn default() -> Lobby {
        Lobby {
            entries: 0,
            now_ms: 0,
            rules: RoomRules::usual(false, *limits::SEATS.start()),
            is_quick: false,
            seed: 0,
            members: Vec::new(),
            rounds: 0,
            deadline_ms: None,
        }
    }
}

impl Lobby {
    pub fn member(&self, key: MemberKey) -> Option<&Member> {
        self.members.iter().find(|member| member.key == key)
    }

    /// Whoever has been here longest, of those who are present.
    pub fn host(&self) -> Option<MemberKey> {
        self.members.iter().find(|member| member.is_present && !self.is_quick).map(|member| member.key)
    }

    pub fn players(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.watches)
    }

    pub fn has_a_free_seat(&self) -> bool {
        self.players().filter(|member| member.is_present).count() < self.rules.seats.into()
    }

    /// One stranger is waiting in it for another.
    pub fn seeks_a_rival(&self) -> bool {
        self.is_quick && self.rounds == 0 && matches!(&self.members[..], [only] if only.is_present)
    }

    /// The entry's own number is the new badge.
    pub(super) fn arrive(&mut self, key: MemberKey, seeks_a_rival: bool) -> Result<(), Refusal> {
        if seeks_a_rival && self.entries > 2 && !self.seeks_a_rival() {
            return Err(Refusal::TryAgain);
        }
        if self.member(key).is_none() {
            self.add(key)?;
        }
        for member in self.members.iter_mut().filter(|member| member.key == key) {
            (member.badge, member.seen_ms, member.is_present) = (self.entries, self.now_ms, true);
            member.is_ready |= seeks_a_rival;
        }
        Ok(())
    }

    fn add(&mut self, key: MemberKey) -> Result<(), Refusal> {
        if self.members.len() >= limits::MEMBERS {
            let away = self.members.iter().position(|member| member.watches && !member.is_present);
            self.members.remove(away.ok_or(Refusal::RoomFull)?);
        }
        let mut name = Name::of_person(key);
        while self.members.iter().any(|member| member.name == name) {
            name = Name::of_person(u64::from(name.0) + 1);
        }
        let (watches, seen_ms) = (!self.has_a_free_seat(), self.now_ms);
        let (is_present, is_ready) = (true, false);
        self.members.push(Member { key, name, badge: 0, seen_ms, is_present, watches, is_ready, wins: 0, emote: None });
        Ok(())
    }

    /// Notes who is away, and turns any players too many into spectators: first those who are away, and then the latest.
    pub(super) fn tidy(&mut self) {
        let now_ms = self.now_ms;
        self.members.retain(|member| now_ms.saturating_sub(member.seen_ms) < limits::FORGOTTEN_MS);
        for member in &mut self.members {
            member.is_present &= now_ms.saturating_sub(member.seen_ms) < limits::AWAY_MS;
        }
        while self.players().count() > self.rules.seats.into() {
            let players = self.members.iter_mut().rev().filter(|member| !member.watches);
            if let Some(member) = players.min_by_key(|member| member.is_present) {
                (member.watches, member.is_ready) = (true, false);
            }
        }
    }

    /// Those who are to play a round that starts now, if one does.
    pub(super) fn take_starters(&mut self) -> Option<Vec<(MemberKey, Name)>> {
        let present = || self.players().filter(|member| member.is_present);
        let ready: Vec<(MemberKey, Name)> =
            present().filter(|member| member.is_ready).map(|member| (member.key, member.name)).collect();
        let are_all_ready = ready.len() == present().count();
        if ready.len() < if self.rules.bot_level > 0 { 1 } else { 2 } {
            self.deadline_ms = None;
            return None;
        }
        let deadline_ms = *self.deadline_ms.get_or_insert(self.now_ms.saturating_add(limits::READY_WAIT_MS));
        if !are_all_ready && self.now_ms < deadline_ms {
            return None;
        }
        (self.deadline_ms, self.rounds) = (None, self.rounds.wrapping_add(1));
        self.unready();
        Some(ready)
    }

    pub(super) fn unready(&mut self) {
        for member in &mut self.members {
            member.is_ready = false;
        }
    }
}
