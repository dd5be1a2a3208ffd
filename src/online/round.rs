//! One round: its seats, whom each attack hits, and the places.

use std::cmp::Reverse;

use super::lane::Lane;
use super::protocol::{Badge, Batch, MemberKey, Refusal};
use super::{Lobby, limits};
use crate::formats::Replay;
use crate::rules::{Command, Match, Millis, Name, Order, Script, Setup, Step};

/// Before the countdown, so that every screen has the round by then.
const LEAD_MS: Millis = 800;
/// Bots that are this far behind have lost their node, and another may take them on.
const ORPHANED_MS: Millis = 2000;

pub struct Seat {
    /// `None` for a bot.
    pub key: Option<MemberKey>,
    pub name: Name,
    pub is_in: bool,
    /// The field's replay so far.
    pub script: Script,
    pub batches: u32,
    pub(super) lane: Lane,
    moves: u32,
    /// Where the search for its next target starts.
    aim: usize,
}

impl Seat {
    pub fn play(&self) -> &Match {
        &self.lane.play
    }

    /// By its own clock, so that a slow line changes nobody's place.
    fn lasted_ms(&self) -> Millis {
        self.play().stats().time_ms
    }

    fn stop(&mut self, has_won: bool) {
        self.script.steps.push(Step { at_ms: self.script.end_ms, command: Command::Order(0, Order::Stop { has_won }) });
    }
}

pub struct Round {
    pub number: u32,
    /// Of each seat's field.
    pub setup: Setup,
    pub seats: Vec<Seat>,
    /// By the room's clock: when the fields' clocks start, and when it was over.
    pub start_ms: Millis,
    pub end_ms: Option<Millis>,
    /// The node that plays the bots, and since when.
    pub(super) driver: Option<(Badge, Millis)>,
    entries: u32,
}

impl Round {
    pub(super) fn new(lobby: &Lobby, people: &[(MemberKey, Name)]) -> Round {
        let setup = lobby.rules.setup(lobby.seed.wrapping_add(lobby.rounds.into()));
        let count = if lobby.rules.bot_level > 0 { lobby.rules.seats.into() } else { people.len() };
        let mut seats: Vec<Seat> = Vec::new();
        for index in 0..count {
            let (key, name) = match people.get(index) {
                Some(&(key, name)) => (Some(key), name),
                None => (None, Name::of_bot(lobby.rules.bot_level, (index - people.len()) as u8)),
            };
            let (lane, script) = (Lane::new(&setup), Script::default());
            seats.push(Seat { key, name, is_in: true, script, batches: 0, lane, moves: 0, aim: index + 1 });
        }
        let start_ms = lobby.now_ms.saturating_add(LEAD_MS);
        Round { number: lobby.rounds, setup, seats, start_ms, end_ms: None, driver: None, entries: 0 }
    }

    pub fn is_over(&self) -> bool {
        self.end_ms.is_some()
    }

    pub fn seat_of(&self, key: MemberKey) -> Option<usize> {
        self.seats.iter().position(|seat| seat.key == Some(key))
    }

    /// Whom its next attack hits. A seat's attacks go to each of those who are still in, in turn.
    pub fn target_of(&self, seat: usize) -> Option<usize> {
        let mut others = (0..self.seats.len()).map(|step| (self.seats[seat].aim + step) % self.seats.len());
        others.find(|&other| other != seat && self.seats[other].is_in)
    }

    /// From 1. Of two that last as long, the one that sent more is ahead, and then the one that joined first.
    pub fn place_of(&self, seat: usize) -> usize {
        let merit = |index: usize| {
            let seat = &self.seats[index];
            let lasted_ms = if seat.is_in { Millis::MAX } else { seat.lasted_ms() };
            (lasted_ms, seat.play().game().feats().rows_sent, Reverse(index))
        };
        1 + (0..self.seats.len()).filter(|&other| merit(other) > merit(seat)).count()
    }

    pub fn winner(&self) -> Option<usize> {
        (0..self.seats.len()).find(|&seat| self.is_over() && self.place_of(seat) == 1)
    }

    /// It has ended with no person in it, and several bots that might yet have won.
    pub fn is_left_to_bots(&self) -> bool {
        let left = || self.seats.iter().filter(|seat| seat.is_in);
        self.is_over() && left().count() > 1 && left().all(|seat| seat.key.is_none())
    }

    fn clock_ms(&self, now_ms: Millis) -> Millis {
        now_ms.saturating_sub(self.start_ms)
    }

    pub(super) fn needs_a_driver(&self, now_ms: Millis) -> bool {
        let is_orphaned = |seat: &Seat| match self.driver {
            Some((_, since_ms)) => {
                let behind_ms = self.clock_ms(now_ms).saturating_sub(seat.play().now_ms());
                behind_ms.min(now_ms.saturating_sub(since_ms)) > ORPHANED_MS
            }
            None => true,
        };
        self.seats.iter().any(|seat| seat.key.is_none() && seat.is_in && is_orphaned(seat))
    }

    pub(super) fn play(&mut self, index: usize, batch: &Batch, now_ms: Millis) -> Result<(), Refusal> {
        let clock_ms = self.clock_ms(now_ms).min(limits::ROUND_MS);
        let seat = &mut self.seats[index];
        if batch.round != self.number || !seat.is_in {
            return Ok(());
        }
        if batch.moves.len() > limits::MOVES_A_BATCH || !seat.lane.can_play(batch) {
            return Err(Refusal::BadMessage);
        }
        if batch.until_ms > clock_ms + limits::AHEAD_MS {
            return Err(Refusal::AheadOfTheClock);
        }
        if seat.moves + batch.moves.len() as u32 > limits::SPARE_MOVES + clock_ms * limits::MOVES_A_SECOND / 1000 {
            return Err(Refusal::TooFast);
        }
        let outcome = seat.lane.play(batch);
        seat.batches += 1;
        seat.moves += batch.moves.len() as u32;
        seat.script.steps.extend(outcome.steps);
        seat.script.end_ms = seat.lane.play.now_ms();
        for rows in outcome.attacks {
            if let Some(target) = self.target_of(index) {
                self.seats[target].lane.receive(rows, clock_ms + limits::GARBAGE_GRACE_MS);
                self.seats[index].aim = target + 1;
            }
        }
        if self.seats[index].lane.has_ended() {
            self.put_out(index);
        }
        Ok(())
    }

    pub(super) fn put_out(&mut self, index: usize) {
        let seat = &mut self.seats[index];
        if std::mem::take(&mut seat.is_in) {
            seat.stop(false);
        }
    }

    /// After each entry. Returns the winner as the round ends.
    pub(super) fn judge(&mut self, now_ms: Millis) -> Option<usize> {
        let clock_ms = self.clock_ms(now_ms);
        self.entries += 1;
        for index in 0..self.seats.len() {
            if clock_ms.saturating_sub(self.seats[index].play().now_ms()) > limits::BEHIND_MS {
                self.put_out(index);
            }
        }
        let left = || self.seats.iter().filter(|seat| seat.is_in);
        let last_out_ms = self.seats.iter().filter(|seat| !seat.is_in).map(Seat::lasted_ms).max();
        // Nobody would wait for bots to finish among themselves.
        let is_decided = left().count() <= 1 || left().all(|seat| seat.key.is_none());
        // A field that is behind may yet turn out to have gone first.
        let is_certain = left().all(|seat| Some(seat.lasted_ms()) > last_out_ms);
        if !(is_decided && is_certain) && clock_ms < limits::ROUND_MS && self.entries < limits::ROUND_ENTRIES {
            return None;
        }
        self.end_ms = Some(now_ms);
        let winner = self.winner();
        for (index, seat) in self.seats.iter_mut().enumerate().filter(|(_, seat)| seat.is_in) {
            seat.stop(Some(index) == winner);
        }
        winner
    }

    /// Of all the fields, with this seat's first.
    pub fn replay(&self, first: usize) -> Replay {
        let (mut setup, mut script) = (self.setup.clone(), Script::default());
        let mut rests: Vec<&[Step]> = Vec::new();
        for (player, seat) in self.seats[first..].iter().chain(&self.seats[..first]).enumerate() {
            setup.roster.names[player] = seat.name;
            script.end_ms = script.end_ms.max(seat.script.end_ms);
            rests.push(&seat.script.steps);
        }
        setup.roster.seats = rests.len() as u8;
        while let Some((_, player)) =
            (0..rests.len()).filter_map(|player| Some((rests[player].first()?.at_ms, player))).min()
        {
            let Step { at_ms, command } = rests[player][0];
            script.steps.push(Step { at_ms, command: command.by(player as u8) });
            rests[player] = &rests[player][1..];
        }
        Replay::of_script(setup, script)
    }
}
