//! A ghost: someone's replay, played beside the same pieces and kept to the player's clock.

use std::cmp::Ordering;

use macroquad::math::{Rect, Vec2, vec2};

use super::race::{Race, SPLITS, Split};
use super::request::Request;
use crate::arenas::Playfield;
use crate::base::named::Named;
use crate::formats::{Moment, Payload, Replay};
use crate::i18n::{Text, grouped, ratio, rough_clock};
use crate::render::Look;
use crate::rules::{Match, Millis, Setup};
use crate::save::{Profile, Ranking};
use crate::screens::parts::dialog::{MAIN_BUTTON_HEIGHT, show_dialog};
use crate::screens::parts::figures::result_of;
use crate::screens::parts::page::LOW_WINDOW;
use crate::screens::{GameSource, GhostOwner};
use crate::session::Session;
use crate::ui::node::{Node, button, column, figure, filler, label, main_button, paragraph, picture, row};
use crate::ui::{Canvas, GAP, RectLayout, Style, TOUCH_SIZE, TextColour};
use crate::view::draw_shade;

/// A longer ghost is not kept for Continue. An hour's game takes about this much.
const MOST_KEPT_BYTES: usize = 100_000;
const BRIGHTNESS: f32 = 0.7;
/// In a window this wide, or a low one, it has a column of its own. Otherwise it has a band along the top.
const COLUMN_WINDOW: f32 = 720.0;
/// A narrower column has no room for splits.
const SPLITS_COLUMN: f32 = 140.0;
const COLUMN_SHARE: f32 = 0.21;
const COLUMN_WIDEST: f32 = 270.0;
const COLUMN_HIGHEST: f32 = 600.0;
const BAND_SHARE: f32 = 0.135;
const BAND_WIDEST: f32 = 560.0;
/// What a band needs besides its splits.
const BARE_BAND_HEIGHT: f32 = 42.0;
const LINE_HEIGHT: f32 = 20.0;
const LEAD_HEIGHT: f32 = 26.0;
const BAR_HEIGHT: f32 = 6.0;
/// The bar is full at a lead of this share of the two together, or of this much if that is more.
const FULL_LEAD_SHARE: f32 = 0.2;
const LEAST_FULL_LEAD: f32 = 6.0;
const BRIEFING_SIZE: Vec2 = vec2(380.0, 300.0);
const BRIEFING_BRIGHTNESS: f32 = 0.6;

pub struct Ghost {
    pub owner: GhostOwner,
    pub race: Race,
    field: Playfield,
    end_ms: Millis,
}

fn lead_colour(lead: i64) -> TextColour {
    match lead.cmp(&0) {
        Ordering::Greater => TextColour::Accent,
        Ordering::Equal => TextColour::Bright,
        Ordering::Less => TextColour::Warning,
    }
}

/// So that a game which is continued has its ghost back. It takes the place of the last.
pub fn keep(source: &GameSource, profile: &mut Profile) {
    for &owner in GhostOwner::ALL {
        let code = match source {
            GameSource::Ghost(replay, own) if *own == owner => Some(replay.ghost_code()),
            _ => None,
        };
        profile.keep_code(owner.name(), code.filter(|code| code.len() <= MOST_KEPT_BYTES));
    }
}

/// The kept ghost, if this is the game that it was raced in.
pub fn kept_for(setup: &Setup, profile: &Profile) -> Option<GameSource> {
    GhostOwner::ALL.iter().find_map(|&owner| {
        let Payload::Ghost(replay) = profile.kept_payload(owner.name())? else { return None };
        (Setup { handling: setup.handling, ..replay.setup.clone() } == *setup)
            .then_some(GameSource::Ghost(replay, owner))
    })
}

impl Ghost {
    /// `now_ms` is how far the player's match has come.
    pub fn new(replay: &Replay, owner: GhostOwner, now_ms: Millis) -> Ghost {
        let mut field = Playfield::new(Session::new(&replay.setup, replay.script.clone()));
        if now_ms > 0 {
            let mut play = Match::new(&replay.setup);
            let next_step = play.follow(&replay.script, 0, now_ms);
            drop(play.drain_events());
            field.jump(Moment { at_ms: play.now_ms(), next_step }, play);
        }
        Ghost { owner, race: Race::against(replay), field, end_ms: replay.script.end_ms }
    }

    pub fn keep_up_with(&mut self, play: &Match, view_seconds: f32, look: &Look) {
        let behind_ms = play.now_ms().min(self.end_ms).saturating_sub(self.field.play().now_ms());
        self.field.advance_apart(f64::from(behind_ms) / 1000.0, view_seconds, look);
    }

    pub fn name(&self, text: &'static Text) -> &'static str {
        text.get(if self.owner == GhostOwner::Player { "ghost.own" } else { "ghost.friends" })
    }

    /// Its time, its score or its level.
    pub fn result(&self, text: &Text) -> String {
        let Race { ranking, ghosts_stats, has_ghost_finished, .. } = self.race;
        if ranking == Ranking::Time && !has_ghost_finished {
            return text.counted("amount.lines", ghosts_stats.lines.into());
        }
        result_of(ranking, &ghosts_stats)
    }

    fn amount(&self, amount: u64, text: &Text) -> String {
        let key = match self.race.ranking {
            Ranking::Score => "amount.points",
            Ranking::Time if self.field.has_depth() => "amount.layers",
            Ranking::Time => "amount.lines",
            Ranking::LevelThenTime => "ghost.levels",
        };
        text.counted(key, amount)
    }

    /// Its place, its lead in words, and the colour of that.
    fn split_words(&self, split: Split, text: &Text) -> (String, String, TextColour) {
        let (place, amount, lead) = match split {
            Split::Time { rows, lead_ms } => {
                (self.amount(rows, text), text.fill("unit.seconds", &[&ratio(lead_ms.unsigned_abs(), 1000)]), lead_ms)
            }
            Split::Progress { at_ms, lead } => (rough_clock(at_ms.into()), grouped(lead.unsigned_abs()), lead),
        };
        (place, lead_words(lead, &amount, text), lead_colour(lead))
    }

    /// A line each, and room for `most`.
    pub fn splits<'a, T: 'a>(&self, play: &Match, most: u32, text: &Text) -> Node<'a, T> {
        let splits = self.race.splits(play);
        let mut lines: Vec<Node<T>> = Vec::new();
        for &split in &splits[splits.len().saturating_sub(most as usize)..] {
            let (place, lead, colour) = self.split_words(split, text);
            let lead = label(lead, Style::NOTE.right().colour(colour)).weight(1.8);
            lines.push(row(0.0, [label(place, Style::SMALL.left()), lead]));
        }
        lines.resize_with(most as usize, filler);
        column(0.0, lines)
    }

    /// The ghost's place, and what that leaves for the game.
    pub fn split_window(mut area: Rect) -> (Rect, Rect) {
        let place = if area.w > area.h && (area.w > COLUMN_WINDOW || area.h < LOW_WINDOW) {
            area.take_right((area.w * COLUMN_SHARE).min(COLUMN_WIDEST), GAP).at_most(f32::MAX, COLUMN_HIGHEST)
        } else {
            let height = area.h * BAND_SHARE;
            area.take_top(height, GAP).at_most(BAND_WIDEST, height)
        };
        (place, area)
    }

    pub fn show(&self, canvas: &mut Canvas, place: Rect, play: &Match) {
        let (text, [own, ghosts]) = (canvas.ui.text, self.race.standings(play));
        let lead = own - ghosts;
        let is_out = self.field.play().ending().is_some() && !self.race.has_ghost_finished;
        let words = match lead {
            0 if is_out => text.get("ghost.is_out").into(),
            _ => lead_words(lead, &self.amount(lead.unsigned_abs(), text), text),
        };
        let words = paragraph(words, Style::HEADING.colour(lead_colour(lead)));
        let words = words.size(if place.w > SPLITS_COLUMN { LEAD_HEIGHT } else { 2.0 * LEAD_HEIGHT });
        let share = (lead as f32 / ((own + ghosts) as f32 * FULL_LEAD_SHARE).max(LEAST_FULL_LEAD)).clamp(-1.0, 1.0);
        let bar = picture(move |Canvas { ui, .. }, bar| {
            let reach = bar.w / 2.0 * share;
            ui.bar(bar, [255, 255, 255, 36]);
            ui.bar(Rect { x: bar.center().x + reach.min(0.0), w: reach.abs(), ..bar }, ui.colour(lead_colour(lead)));
            ui.bar(bar.at_most(2.0, bar.h).pad(0.0, -2.0), ui.colour(TextColour::Bright));
        });
        let field = picture(|Canvas { scene, .. }, frame| {
            self.field.draw_inset(scene, frame);
            scene.dim_last_layer(BRIGHTNESS);
        });
        let contents: Node<()> = if place.h > place.w {
            let name = paragraph(format!("{} · {}", self.name(text), self.result(text)), Style::SMALL);
            let name = name.size(2.0 * LINE_HEIGHT);
            let splits =
                self.splits(play, SPLITS, text).size(SPLITS as f32 * LINE_HEIGHT).only_if(place.w > SPLITS_COLUMN);
            column(GAP, [name, words, bar.size(BAR_HEIGHT), field, splits]).padded(10.0, GAP)
        } else {
            let lines = ((place.h - BARE_BAND_HEIGHT) / LINE_HEIGHT) as u32;
            let splits = self.splits(play, lines.max(1), text).only_if(lines > 0);
            let words = column(2.0, [words, bar.size(BAR_HEIGHT), splits]);
            row(10.0, [words, field.size(place.h * 0.7)]).padded(10.0, 2.0)
        };
        draw_shade(&mut canvas.scene, place);
        canvas.ui.outline(place);
        contents.show(canvas, place);
    }

    /// In place of the pause, before the race has begun.
    pub fn show_briefing(&self, canvas: &mut Canvas) -> Option<Request> {
        let text = canvas.ui.text;
        let mode = text.of_name("mode", self.field.session.setup().mode.name());
        let to_beat =
            figure(format!("{mode} · {}", self.name(text)), self.result(text), Style::HUGE.colour(TextColour::Accent));
        let contents = column(
            GAP,
            [
                label(text.get("mode.ghosts"), Style::LARGE).size(30.0),
                to_beat.size(68.0),
                paragraph(text.get("ghost.briefing"), Style::NOTE),
                main_button(text.get("menu.start"), Request::Resume).size(MAIN_BUTTON_HEIGHT),
                button(text.get("menu.exit"), Request::Leave).size(TOUCH_SIZE),
            ],
        );
        let request = show_dialog(canvas, BRIEFING_SIZE, BRIEFING_BRIGHTNESS, contents);
        if canvas.ui.focus.take_back() { Some(Request::Leave) } else { request }
    }
}

fn lead_words(lead: i64, amount: &str, text: &Text) -> String {
    match lead.cmp(&0) {
        Ordering::Greater => text.fill("ghost.ahead", &[&amount]),
        Ordering::Equal => text.get("ghost.level").into(),
        Ordering::Less => text.fill("ghost.behind", &[&amount]),
    }
}
