//! Follows one game for the records: its pace, its place, and when to save and report it.

use super::context::Context;
use super::journal::Journal;
use super::stage::Stage;
use crate::profile::{Board, Kept, Pace, Ranking, Record, Report, Totals};
use crate::rules::{Ending, Event, Goal, Match, Millis};

const SAVE_EVERY_MS: Millis = 3000;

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
    journal: Journal,
    /// When its replay was last saved, and its score when it was last reported.
    saved_ms: Millis,
    reported_score: Option<u64>,
    /// The player has ended it, or the rules have.
    closed: bool,
}

impl Logbook {
    pub fn new(cx: &mut Context, board: Option<Board>, stage: &Stage) -> Logbook {
        let id = cx.fresh_id();
        Logbook::of(cx, id, board, stage)
    }

    /// Compares the game with the player's best in its mode.
    pub fn for_watching(cx: &Context, stage: &Stage) -> Logbook {
        Logbook { board: None, ..Logbook::of(cx, 0, Some(cx.profile.settings.board(stage.setup.mode)), stage) }
    }

    fn of(cx: &Context, id: u64, board: Option<Board>, stage: &Stage) -> Logbook {
        let others = board.iter().flat_map(|board| cx.profile.records().board(&board.name));
        Logbook {
            best: others.into_iter().find(|record| record.id != id).cloned(),
            board,
            ranking: Ranking::of(stage.setup.mode, stage.setup.rules.goal),
            pace: Pace::default(),
            id,
            date: cx.unix_ms / 1000,
            rows_to_dig: stage.game().rows_to_dig(),
            reported: Totals::default(),
            journal: Journal::default(),
            saved_ms: 0,
            reported_score: None,
            closed: false,
        }
    }

    /// `stage` is still at the game's start, and its events have yet to be noted again.
    pub fn reopened(cx: &Context, kept: &Kept, journal: Journal, stage: &Stage) -> Logbook {
        Logbook {
            journal,
            reported: Totals::of(&kept.record.stats),
            ..Logbook::of(cx, kept.record.id, kept.board.clone(), stage)
        }
    }

    pub fn note(&mut self, play: &Match, event: &Event) {
        let stats = play.stats();
        let progress = match (self.ranking, play.rules().goal) {
            (Ranking::Score, _) => stats.score,
            (Ranking::LevelThenTime, _) => stats.level.into(),
            (Ranking::Time, Goal::DigOut) => self.rows_to_dig.saturating_sub(play.game().rows_to_dig()).into(),
            (Ranking::Time, _) => stats.lines.into(),
        };
        if matches!(event, Event::Locked(_) | Event::Undone) {
            self.pace.note(stats.time_ms, progress);
        }
    }

    /// Saves every few seconds. A new best is reported as it grows, so that not even a killed game loses it.
    pub fn keep_up(&mut self, cx: &mut Context, stage: &Stage) {
        let (play, is_due) = (&stage.play, stage.play.now_ms() >= self.saved_ms + SAVE_EVERY_MS);
        let is_new_best = self.beats_best(play) && self.reported_score != Some(play.stats().score);
        let is_first_news = self.reported_score.is_none() && (is_due || play.stats().pieces > 0);
        let has_just_become_best = is_new_best && play.stats().lines > 0 && self.reported.lines == 0;
        if play.ending().is_some() {
            self.close(cx, stage);
        } else if is_first_news || has_just_become_best || (is_due && is_new_best) {
            self.report(cx, stage);
        } else if is_due {
            self.save(cx, stage);
        }
    }

    fn save(&mut self, cx: &mut Context, stage: &Stage) {
        self.saved_ms = stage.play.now_ms();
        self.journal.save(&mut cx.profile, self.id, stage);
    }

    /// Reports it for the last time: it cannot be continued.
    pub fn close(&mut self, cx: &mut Context, stage: &Stage) {
        let was_closed = std::mem::replace(&mut self.closed, true);
        if !was_closed && (self.reported_score.is_some() || stage.play.stats().pieces > 0) {
            self.send(cx, stage);
        }
    }

    /// A coached game sets no record, and loses any that it had set so far.
    pub fn give_up_record(&mut self, cx: &mut Context, stage: &Stage) {
        if self.board.take().is_some() {
            self.report(cx, stage);
            cx.messages.push(cx.ui.text.get("notice.coached").into());
        }
    }

    pub fn report(&mut self, cx: &mut Context, stage: &Stage) {
        if !self.closed {
            self.send(cx, stage);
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

    fn send(&mut self, cx: &mut Context, stage: &Stage) {
        self.save(cx, stage);
        let (stats, board) = (stage.play.stats(), self.board.clone());
        self.reported_score = Some(stats.score);
        // Undo can lower a count, and totals never go back.
        let totals = if board.is_some() && stats.pieces > 0 {
            Totals::of(&stats).zip(&self.reported, u64::max)
        } else {
            self.reported
        };
        let added = totals.zip(&std::mem::replace(&mut self.reported, totals), u64::saturating_sub);
        let record = Record { id: self.id, date: cx.unix_ms / 1000, stats, pace: Pace::default() };
        let ranked = (stats.pieces > 0 && self.has_result(&stage.play)).then(|| Record {
            date: self.date,
            pace: self.pace.clone(),
            ..record
        });
        let game = Kept { record, mode: stage.setup.mode, board, bytes: self.journal.bytes(), open: !self.closed };
        cx.profile.report(Report { game, record: ranked, added });
    }
}
