//! Time passing in a game: a millisecond at a time, or in one leap while nothing can happen.

use super::falling::Falling;
use super::{COUNT_MS, Game, Phase};
use crate::rules::{Cell, Ending, Event, Goal, Millis, Speed};

impl Game {
    /// One millisecond.
    pub(in crate::rules) fn tick(&mut self) {
        if self.ending().is_some() {
            return;
        }
        self.keys.advance(1);
        let clock_runs = self.clock_runs();
        self.stats.time_ms += Millis::from(clock_runs);
        match &mut self.phase {
            Phase::Countdown { left_ms } => {
                *left_ms -= 1;
                if *left_ms % COUNT_MS == 0 {
                    self.events.push(Event::Count((*left_ms / COUNT_MS) as u8));
                }
                if *left_ms == 0 {
                    self.spawn_next();
                }
            }
            Phase::Entry { left_ms } => {
                *left_ms -= 1;
                if *left_ms == 0 {
                    self.spawn_next();
                }
            }
            Phase::Clearing(clearing) => {
                clearing.elapsed_ms += 1;
                if clearing.elapsed_ms == clearing.total_ms {
                    self.end_clear();
                }
            }
            Phase::Cascading { left_ms } => {
                *left_ms -= 1;
                if *left_ms == 0 {
                    self.cascade();
                }
            }
            Phase::Deepening(deepening) => {
                deepening.elapsed_ms += 1;
                if deepening.elapsed_ms == deepening.total_ms {
                    self.spawn_next();
                }
            }
            Phase::Falling(_) => self.with_piece(Game::tick_falling),
            Phase::Over(_) => {}
        }
        if self.ending().is_none() && clock_runs {
            self.keep_appointments();
        }
    }

    pub(super) fn clock_runs(&self) -> bool {
        !matches!(self.phase, Phase::Countdown { .. } | Phase::Deepening(_))
    }

    /// What the rules have set for a time on the clock.
    fn keep_appointments(&mut self) {
        let now_ms = self.stats.time_ms;
        if self.rules.goal == Goal::Time(now_ms) {
            self.end(Ending::Goal);
        } else if self.rules.time_limit_ms == Some(now_ms) {
            self.end(Ending::OutOfTime);
        } else if self.rules.garbage_every_ms.is_some_and(|every_ms| now_ms.is_multiple_of(every_ms))
            // More could change nothing, and would pile up in a game that is left alone.
            && self.waiting_garbage() < self.rules.size.stored_layers().into()
        {
            self.receive(1);
        }
    }

    fn ms_until_appointment(&self) -> Millis {
        let now_ms = self.stats.time_ms;
        let goal_ms = if let Goal::Time(total_ms) = self.rules.goal { Some(total_ms) } else { None };
        let garbage_ms = self.rules.garbage_every_ms.map(|every_ms| (now_ms / every_ms + 1).saturating_mul(every_ms));
        [goal_ms, self.rules.time_limit_ms, garbage_ms]
            .into_iter()
            .flatten()
            .min()
            .map_or(Millis::MAX, |at_ms| at_ms - now_ms)
    }

    /// How many ticks from now would change nothing but the timers.
    pub(in crate::rules) fn quiet_ms(&self) -> Millis {
        let next_ms = match &self.phase {
            Phase::Countdown { left_ms } => (left_ms - 1) % COUNT_MS + 1,
            Phase::Entry { left_ms } | Phase::Cascading { left_ms } => *left_ms,
            Phase::Clearing(clearing) => clearing.total_ms - clearing.elapsed_ms,
            Phase::Deepening(deepening) => deepening.total_ms - deepening.elapsed_ms,
            Phase::Falling(falling) => self.ms_until_piece_stirs(falling),
            Phase::Over(_) => return Millis::MAX,
        };
        next_ms.min(self.ms_until_appointment()).saturating_sub(1)
    }

    fn ms_until_piece_stirs(&self, falling: &Falling) -> Millis {
        let fall_ms = match self.pull() {
            _ if self.field().supports(&falling.piece) => self.rules.lock_delay_ms.saturating_sub(falling.grounded_ms),
            Speed::Instant => 0,
            Speed::Finite { rows: 0, .. } => Millis::MAX,
            Speed::Finite { rows, per_ms } => {
                u64::from(per_ms).saturating_sub(falling.fall).div_ceil(rows.into()) as Millis
            }
        };
        let repeats = self.keys.repeats(&self.handling).into_iter().flatten();
        let free = repeats.filter(|&(step, _)| self.field().fits(&falling.piece.moved(step)));
        free.map(|(_, wait_ms)| wait_ms).chain(falling.slide_left_ms).fold(fall_ms, Millis::min)
    }

    /// The same as that many ticks, if they are quiet ones.
    pub(in crate::rules) fn leap(&mut self, elapsed_ms: Millis) {
        if self.ending().is_some() {
            return;
        }
        self.keys.advance(elapsed_ms);
        self.stats.time_ms += if self.clock_runs() { elapsed_ms } else { 0 };
        let pull = self.pull();
        match &mut self.phase {
            Phase::Countdown { left_ms } | Phase::Entry { left_ms } | Phase::Cascading { left_ms } => {
                *left_ms -= elapsed_ms
            }
            Phase::Clearing(clearing) => clearing.elapsed_ms += elapsed_ms,
            Phase::Deepening(deepening) => deepening.elapsed_ms += elapsed_ms,
            Phase::Falling(falling) => {
                falling.slide_left_ms = falling.slide_left_ms.map(|left_ms| left_ms - elapsed_ms);
                if self.stack.field().supports(&falling.piece) {
                    falling.grounded_ms += elapsed_ms;
                } else if let Speed::Finite { rows, .. } = pull {
                    falling.fall += u64::from(rows) * u64::from(elapsed_ms);
                }
            }
            Phase::Over(_) => {}
        }
    }

    /// How long the piece has, left alone, before it locks. `None` without a piece.
    pub fn ms_until_lock(&self) -> Option<Millis> {
        let falling = self.falling()?;
        let rows_down = falling.piece.origin.y - self.field().slide(falling.piece, Cell::DOWN).origin.y;
        let fall_ms = match self.speed() {
            Speed::Finite { rows, per_ms } if rows_down > 0 => {
                let way = (rows_down as u64 * u64::from(per_ms)).saturating_sub(falling.fall);
                // With no gravity, it is still the piece nearest its stack that comes first.
                way.checked_div(rows.into()).unwrap_or(way * 1000) as Millis
            }
            _ => 0,
        };
        Some(fall_ms.saturating_add(self.rules.lock_delay_ms.saturating_sub(falling.grounded_ms)))
    }
}
