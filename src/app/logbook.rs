//! Follows one game for the records: its pace, its place, and when to report it.

use super::context::Context;
use crate::profile::{Board, Pace, Ranking, Record, Report, Totals};
use crate::rules::{Ending, Event, Goal, Match};

pub struct Logbook {
    /// `None` for a game that sets no record.
    board: Option<Board>,
    pub ranking: Ranking,
    pub pace: Pace,
    /// The personal best as this game began.
    pub best: Option<Record>,
    id: u64,
    date: u64,
    rows_to_dig: u8,
    reported: Totals,
}

impl Logbook {
    pub fn new(cx: &mut Context, board: Option<Board>, ranking: Ranking, play: &Match) -> Logbook {
        Logbook {
            best: board.as_ref().and_then(|board| cx.profile.records().board(&board.name).first().cloned()),
            board,
            ranking,
            pace: Pace::default(),
            id: cx.fresh_id(),
            date: cx.unix_ms / 1000,
            rows_to_dig: play.game().rows_to_dig(),
            reported: Totals::default(),
        }
    }

    pub fn note(&mut self, cx: &mut Context, play: &Match, event: &Event) {
        let stats = play.stats();
        let progress = match (self.ranking, play.rules().goal) {
            (Ranking::Score, _) => stats.score,
            (Ranking::LevelThenTime, _) => stats.level.into(),
            (Ranking::Time, Goal::DigOut) => self.rows_to_dig.saturating_sub(play.game().rows_to_dig()).into(),
            (Ranking::Time, _) => stats.lines.into(),
        };
        match event {
            Event::Locked(_) | Event::Undone => self.pace.note(stats.time_ms, progress),
            // A new best is saved as it grows, so that not even a killed game loses it.
            Event::Scored(_) if self.beats_best(play) => self.report(cx, play),
            Event::Over(_) => self.report(cx, play),
            _ => {}
        }
    }

    pub fn has_result(&self, play: &Match) -> bool {
        match self.ranking {
            Ranking::Score => play.stats().score > 0,
            Ranking::Time => play.ending() == Some(Ending::Goal),
            Ranking::LevelThenTime => play.stats().level > 0,
        }
    }

    pub fn beats_best(&self, play: &Match) -> bool {
        let merit = self.ranking.merit(&play.stats());
        self.board.is_some()
            && self.has_result(play)
            && self.best.as_ref().is_none_or(|best| merit > self.ranking.merit(&best.stats))
    }

    /// Its place on the board, from 1.
    pub fn place(&self, cx: &Context) -> Option<usize> {
        Some(cx.profile.records().board(&self.board.as_ref()?.name).iter().position(|record| record.id == self.id)? + 1)
    }

    pub fn report(&mut self, cx: &mut Context, play: &Match) {
        let Some(board) = self.board.clone().filter(|_| play.stats().pieces > 0) else { return };
        // Undo can lower a count, and totals never go back.
        let totals = Totals::of(&play.stats()).zip(&self.reported, u64::max);
        let added = totals.zip(&std::mem::replace(&mut self.reported, totals), u64::saturating_sub);
        let record = self.has_result(play).then(|| Record {
            id: self.id,
            date: self.date,
            stats: play.stats(),
            pace: self.pace.clone(),
        });
        cx.profile.report(Report { board, record, added });
    }
}
