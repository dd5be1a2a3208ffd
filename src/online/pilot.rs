//! Keeps a field that is played here in step with its seat in the log.
//!
//! The field runs at once, as it does offline. Only when an attack comes is it worked out again, from the
//! log's state and the moves that the log does not have yet.

use std::collections::VecDeque;

use super::protocol::{Batch, Move};
use super::{Round, limits};
use crate::formats::Moment;
use crate::rules::{Command, Millis, Script};
use crate::session::Session;

/// Between batches: at the least, and with no move to tell of.
const BUSY_EVERY_MS: Millis = 15;
const IDLE_EVERY_MS: Millis = 200;
/// Within these the field goes by the frames alone. Further behind it catches up, and further ahead it waits.
const MOST_BEHIND_MS: i64 = 400;
const MOST_AHEAD_MS: i64 = 300;

pub struct Pilot {
    pub round: u32,
    pub seat: usize,
    /// Of the field here, as it stood after the latest batch that the log has.
    pub hash: u64,
    steps_read: usize,
    batched_ms: Millis,
    /// Those that the log lacks, each with the field's hash after it. So many have been sent.
    unconfirmed: VecDeque<(Batch, u64)>,
    sent: usize,
    confirmed: u32,
    attacks_known: u32,
    has_resigned: bool,
}

impl Pilot {
    /// With the field as the log has it, and every key let go.
    pub fn take_seat(round: &Round, seat: usize) -> (Pilot, Session) {
        let play = round.seats[seat].play().clone();
        let pilot = Pilot {
            round: round.number,
            seat,
            hash: play.fingerprint(),
            steps_read: 0,
            batched_ms: play.now_ms(),
            unconfirmed: VecDeque::new(),
            sent: 0,
            confirmed: round.seats[seat].batches,
            attacks_known: 0,
            has_resigned: false,
        };
        let mut session = Session::new(&round.setup, Script::default());
        if play.now_ms() > 0 {
            session.jump(Moment { at_ms: play.now_ms(), next_step: 0 }, play);
            session.resume(|_| false);
        }
        (pilot, session)
    }

    /// How much of a frame's time the field is to play. `now_ms` is the room's clock.
    pub fn seconds_to_play(&self, session: &Session, round: &Round, now_ms: i64, frame_seconds: f64) -> f64 {
        let clock_ms = (now_ms - i64::from(round.start_ms)).min(limits::ROUND_MS.into());
        match clock_ms - i64::from(session.play().now_ms()) {
            _ if clock_ms <= 0 || !self.is_playing(round) => 0.0,
            behind_ms if behind_ms > MOST_BEHIND_MS => behind_ms as f64 / 1000.0,
            behind_ms if behind_ms < -MOST_AHEAD_MS => 0.0,
            _ => frame_seconds,
        }
    }

    pub fn is_playing(&self, round: &Round) -> bool {
        round.seats[self.seat].is_in && !round.is_over() && !self.has_resigned
    }

    /// How long its oldest move has gone without the log's answer.
    pub fn unconfirmed_ms(&self, session: &Session) -> Millis {
        self.unconfirmed.front().map_or(0, |(batch, _)| session.play().now_ms().saturating_sub(batch.until_ms))
    }

    /// Call it straight after the session has advanced, so that none of its events is lost.
    pub fn follow(&mut self, session: &mut Session, round: &Round) {
        let seat = &round.seats[self.seat];
        let has_news = self.confirmed < seat.batches;
        while self.confirmed < seat.batches {
            self.hash = self.unconfirmed.pop_front().map_or(0, |(_, hash)| hash);
            self.sent = self.sent.saturating_sub(1);
            self.confirmed += 1;
        }
        let is_astray = has_news && self.hash != seat.play().fingerprint();
        if !self.is_playing(round) || (!is_astray && self.attacks_known == seat.lane.attacks_received) {
            return;
        }
        self.cut_batches(session, None);
        self.attacks_known = seat.lane.attacks_received;
        let mut lane = seat.lane.clone();
        for (batch, hash) in &mut self.unconfirmed {
            lane.play(batch);
            *hash = lane.play.fingerprint();
        }
        if lane.has_attacks_on_their_way() {
            let moves = vec![(0, Move::TakeGarbage(self.attacks_known))];
            let batch = Batch { round: self.round, until_ms: self.batched_ms, moves };
            lane.play(&batch);
            self.unconfirmed.push_back((batch, lane.play.fingerprint()));
        }
        session.jump(session.moment(), lane.play);
    }

    pub fn resign(&mut self, session: &Session) {
        self.cut_batches(session, Some(Move::Resign));
        self.has_resigned = true;
    }

    /// After a new connection, what the log lacks goes again.
    pub fn start_over(&mut self) {
        self.sent = 0;
    }

    pub fn next_batch(&mut self, session: &Session) -> Option<Batch> {
        let waited_ms = session.play().now_ms().saturating_sub(self.batched_ms);
        let has_moves = self.steps_read < session.steps().len();
        let has_ended = session.play().ending().is_some() && (has_moves || waited_ms > 0);
        if has_ended || waited_ms >= if has_moves { BUSY_EVERY_MS } else { IDLE_EVERY_MS } {
            self.cut_batches(session, None);
        }
        let (batch, _) = self.unconfirmed.get(self.sent)?;
        self.sent += 1;
        Some(batch.clone())
    }

    /// Puts all that has been played into batches.
    fn cut_batches(&mut self, session: &Session, last: Option<Move>) {
        let now_ms = session.play().now_ms().max(self.batched_ms);
        let mut moves: Vec<(Millis, Move)> = Vec::new();
        for step in &session.steps()[self.steps_read..] {
            let made = match step.command {
                Command::Input(input) if input.pressed => Move::Press(input.action),
                Command::Input(input) => Move::Release(input.action),
                Command::Handling(handling) => Move::Handling(handling),
                Command::Order(..) => continue,
            };
            moves.push((step.at_ms.max(self.batched_ms), made));
        }
        moves.extend(last.map(|made| (now_ms, made)));
        let mut rest = &moves[..];
        loop {
            let (first, later) = rest.split_at(rest.len().min(limits::MOVES_A_BATCH));
            let until_ms = later.first().map_or(now_ms, |&(at_ms, _)| at_ms);
            let moves = first.iter().map(|&(at_ms, made)| (until_ms - at_ms, made)).collect();
            self.unconfirmed.push_back((Batch { round: self.round, until_ms, moves }, session.play().fingerprint()));
            rest = later;
            if rest.is_empty() {
                break;
            }
        }
        (self.steps_read, self.batched_ms) = (session.steps().len(), now_ms);
    }
}
