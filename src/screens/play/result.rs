//! The end of a game: its result, its figures, and its pace against the personal best or the rival.

use std::cmp::Ordering;

use macroquad::math::{Rect, Vec2, vec2};

use super::PlayScreen;
use super::onward::mode_to_try;
use super::pace_chart::{PaceLine, pace_chart};
use super::race::SPLITS;
use super::request::{Onward, Request};
use crate::arenas::Figure;
use crate::base::named::Named;
use crate::i18n::{Text, clock, grouped, icon, rough_clock};
use crate::rules::{Ending, Mode, Stats, limits};
use crate::save::{Pace, Profile, Ranking, Standing};
use crate::screens::parts::dialog::{MAIN_BUTTON_HEIGHT, show_dialog};
use crate::screens::parts::figures::{caption_of, details, result_of, verdict};
use crate::screens::{Awards, GameSource};
use crate::ui::node::{Node, button, column, figure, label, main_button, paragraph, picture, quiet_button, row, space};
use crate::ui::{Canvas, GAP, RectLayout, Style, TOUCH_SIZE, TextColour, Ui};

const UPRIGHT_SIZE: Vec2 = vec2(420.0, 590.0);
/// In a window that is lower than this, the chart stands beside the figures.
const UPRIGHT_WINDOW: f32 = 520.0;
const SIDE_BY_SIDE_SIZE: Vec2 = vec2(660.0, 310.0);
const BACKDROP_BRIGHTNESS: f32 = 0.8;
const SUMMARY_HEIGHT: f32 = 172.0;
const DETAILS_HEIGHT: f32 = 96.0;
const SECTION_GAP: f32 = 12.0;

const BAR_THICKNESS: f32 = 6.0;
const SPLITS_WIDEST: f32 = 260.0;

impl PlayScreen {
    pub(super) fn show_result(
        &self,
        canvas: &mut Canvas,
        standing: &Standing,
        profile: &Profile,
        awards: &mut Awards,
    ) -> Option<Request> {
        let text = canvas.ui.text;
        let (details, chart) = self.details_and_chart(standing, text);
        let facts = column(0.0, [self.summary(standing, text).size(SUMMARY_HEIGHT), details.size(DETAILS_HEIGHT)]);
        let watch = button(text.get("menu.watch"), Request::PassOn(Onward::Watch));
        // These may have been opened from another game's result, or from the editor.
        let is_opened = matches!(self.source, GameSource::Ghost(..) | GameSource::Replay(_) | GameSource::File(_));
        let leave = button(text.get(if is_opened { "menu.exit" } else { "menu.leave" }), Request::Leave);
        let others = row(GAP, [watch, leave]);
        let again = match self.next_rung() {
            Some(level) => main_button(text.get("ladder.next"), Request::PassOn(Onward::Climb(level))),
            None => main_button(text.get("menu.again"), Request::Restart),
        };
        let buttons = row(0.0, [again.share(0.44).padded(GAP / 2.0, 0.0), others.padded(GAP / 2.0, 0.0)]);
        let mut rest = vec![awards.result_row(), chart, space(SECTION_GAP), buttons.size(MAIN_BUTTON_HEIGHT)];
        let ways_on = self.ways_on(profile, &canvas.ui);
        if !ways_on.is_empty() {
            rest.extend([space(GAP), row(GAP, ways_on).padded(GAP / 2.0, 0.0).size(TOUCH_SIZE)]);
        }
        let rest = column(0.0, rest);

        let (size, contents) = if canvas.ui.safe.h < UPRIGHT_WINDOW {
            (SIDE_BY_SIDE_SIZE, row(SECTION_GAP, [facts.padded(4.0, 0.0).share(0.48), rest]))
        } else {
            (UPRIGHT_SIZE, column(SECTION_GAP, [facts.size(SUMMARY_HEIGHT + DETAILS_HEIGHT), rest]))
        };
        let request = show_dialog(canvas, size, BACKDROP_BRIGHTNESS, contents);
        if canvas.ui.focus.take_back() { Some(Request::Leave) } else { request }
    }

    /// Then advice is of more use than figures.
    fn has_cleared_nothing(&self, standing: &Standing) -> bool {
        let has_no_score = standing.ranking == Ranking::Score && !standing.has_result(self.field.play());
        has_no_score && self.ghost.is_none() && self.tracker.is_a_real_game()
    }

    /// The level above, once one of the ladder has been beaten.
    fn next_rung(&self) -> Option<u8> {
        let play = self.field.play();
        let has_won = matches!(self.source, GameSource::Ladder(_)) && !play.has_another_round();
        play.beaten_level().map(|level| level + 1).filter(|level| has_won && limits::OPPONENT.contains(level))
    }

    /// Each is as wide as its words need.
    fn ways_on<'a>(&self, profile: &Profile, ui: &Ui) -> Vec<Node<'a, Request>> {
        let (text, setup) = (ui.text, self.field.session.setup());
        let can_be_raced = setup.can_be_raced() && self.field.play().stats().pieces > 0;
        if self.ghost.is_some() && can_be_raced {
            return vec![button(text.get("ghost.send"), Request::PassOn(Onward::CopyGhost))];
        }
        let mut ways: Vec<(String, Onward)> = Vec::new();
        let mistakes = self.mistakes.untried(&profile.records().training).len();
        if mistakes > 0 {
            ways.push((text.counted("drill.offer", mistakes as u64), Onward::Mistakes));
        }
        if can_be_raced && self.field.play().stats().lines > 0 {
            ways.push((text.get("ghost.offer").into(), Onward::GhostMenu));
        }
        if setup.mode == Mode::Daily && self.tracker.is_a_real_game() {
            ways.push((text.get("daily.copy").into(), Onward::CopyDailyResult));
        } else if matches!(self.source, GameSource::Mode(_)) {
            let mode = mode_to_try(setup.mode, profile);
            ways.push((text.fill("result.try", &[&text.of_name("mode", mode.name())]), Onward::Try(mode)));
        }
        let way = |(words, onward): (String, Onward)| {
            let width = ui.width_of(&words, Style::NOTE.size) + 2.0 * GAP;
            quiet_button(words, Request::PassOn(onward)).weight(width)
        };
        ways.into_iter().map(way).collect()
    }

    fn details_and_chart<'a>(
        &'a self,
        standing: &'a Standing,
        text: &'static Text,
    ) -> (Node<'a, Request>, Node<'a, Request>) {
        let (play, lines_caption) = (self.field.play(), self.field.info().lines_caption);
        if play.rules().has_winner() {
            return (self.rounds.log.table(play, text), self.rounds.log.chart(play, text));
        }
        if self.has_cleared_nothing(standing) {
            let (stats, key) = (play.stats(), if self.field.has_depth() { "result.no_layer" } else { "result.no_row" });
            let figures =
                [("figure.time", rough_clock(stats.time_ms.into())), ("figure.pieces", stats.pieces.to_string())];
            let figures = figures.map(|(caption, value)| figure(text.get(caption), value, Style::HEADING));
            return (row(0.0, figures).padded(0.0, 2.0 * GAP), paragraph(text.get(key), Style::BODY));
        }
        let line = |name: &'a str, pace: &'a Pace, stats: Stats| PaceLine {
            name,
            colour: TextColour::Dim,
            pace,
            length_ms: stats.time_ms,
        };
        let own = PaceLine {
            colour: TextColour::Accent,
            ..line(text.get("result.this_line"), &self.tracker.pace, play.stats())
        };
        let other = match &self.ghost {
            Some(ghost) => Some(line(ghost.name(text), &ghost.race.ghost, ghost.race.ghosts_stats)),
            None => standing.best.as_ref().map(|best| line(text.get("result.best_line"), &best.pace, best.stats)),
        };
        let details = match self.ghost.as_ref().filter(|ghost| !ghost.race.splits(play).is_empty()) {
            Some(ghost) => ghost.splits(play, SPLITS, text).at_most(SPLITS_WIDEST, f32::MAX),
            None => detail_grid(details(standing.ranking, &play.stats(), lines_caption), text),
        };
        let caption = if standing.ranking == Ranking::Time { lines_caption } else { caption_of(standing.ranking) };
        (details, pace_chart(text.get(caption), own, other, &[]))
    }

    /// Among the strings of the modes.
    pub(super) fn game_name(&self) -> &'static str {
        if matches!(self.source, GameSource::Practice) { "practice" } else { self.field.session.setup().mode.name() }
    }

    /// What has happened, and why.
    fn headline(&self, text: &Text) -> (String, String) {
        let (play, session) = (self.field.play(), &self.field.session);
        let mode_name: String = text.of_name("mode", self.game_name()).into();
        let key = match (&self.ghost, play.winner().or(session.forfeit().map(|_| 0)), play.ending()) {
            (Some(ghost), ..) => match ghost.race.verdict(play) {
                Ordering::Greater => "ghost.won",
                Ordering::Equal => "ghost.drawn",
                Ordering::Less => "ghost.lost",
            },
            // A forfeit ends the whole match.
            (None, Some(_), None) => "ending.won",
            (None, Some(winner), _) => return (verdict(text, play, winner), mode_name),
            (None, None, None) => "menu.game_over",
            (None, None, Some(Ending::Goal)) => "ending.goal",
            (None, None, Some(ending)) => {
                return (text.get("menu.game_over").into(), text.of_name("cause", ending.name()).into());
            }
        };
        (text.get(key).into(), mode_name)
    }

    fn summary<'a>(&self, standing: &Standing, text: &'static Text) -> Node<'a, Request> {
        let (play, (title, cause)) = (self.field.play(), self.headline(text));
        let giant = Style::GIANT.colour(TextColour::Accent);
        let (caption, result) = if play.rules().has_winner() {
            let [own, rival] = play.wins();
            ("figure.rounds", label(format!("{own} – {rival}"), giant))
        } else if standing.ranking == Ranking::Time && !standing.has_result(play) {
            ("figure.time", label(text.get("result.unfinished"), Style::LARGE))
        } else {
            (caption_of(standing.ranking), label(result_of(standing.ranking, &play.stats()), giant))
        };
        let comparison = match &self.ghost {
            Some(ghost) => format!("{}  {}", ghost.name(text), ghost.result(text)),
            None => against_the_best(standing, &play.stats(), text),
        };
        column(
            0.0,
            [
                label(title, Style::LARGE).size(30.0),
                label(cause, Style::SMALL).size(22.0),
                label(text.get(caption), Style::SMALL.colour(TextColour::Accent)).size(16.0),
                result.size(66.0),
                label(comparison, Style::NOTE).size(24.0),
                bar_against_the_best(standing, &play.stats()).only_if(standing.has_result(play)),
            ],
        )
    }
}

/// This game's share of the best. Once it is the best, the old one's share of it is a notch.
fn bar_against_the_best<'a>(standing: &Standing, stats: &Stats) -> Node<'a, Request> {
    let Some(best) = &standing.best else { return space(0.0) };
    let share = match standing.ranking {
        Ranking::Score => stats.score as f32 / best.stats.score.max(1) as f32,
        Ranking::Time => best.stats.time_ms as f32 / stats.time_ms.max(1) as f32,
        Ranking::LevelThenTime => stats.level as f32 / best.stats.level.max(1) as f32,
    };
    picture(move |Canvas { ui, .. }, place| {
        let bar = place.at_most(place.w * 0.7, BAR_THICKNESS);
        ui.bar(bar, [255, 255, 255, 36]);
        ui.bar(bar.left_part(bar.w * share.min(1.0)), ui.colour(TextColour::Accent));
        let notch = Rect { x: bar.x + bar.w / share.max(1.0) - 1.0, w: 2.0, ..bar.pad(0.0, -3.0) };
        ui.bar(notch, ui.colour(TextColour::Bright));
    })
}

fn against_the_best(standing: &Standing, stats: &Stats, text: &Text) -> String {
    if standing.is_new_best {
        let margin = standing.best.as_ref().map(|old| match standing.ranking {
            Ranking::Score => format!("  +{}", grouped(stats.score.saturating_sub(old.stats.score))),
            Ranking::Time => format!("  −{}", clock(old.stats.time_ms.saturating_sub(stats.time_ms))),
            Ranking::LevelThenTime => String::new(),
        });
        return format!("{} {}{}", icon::STAR, text.get("result.new_best"), margin.unwrap_or_default());
    }
    let Some(best) = &standing.best else { return String::new() };
    let best = result_of(standing.ranking, &best.stats);
    match standing.place {
        Some(place) => text.fill("result.place", &[&place, &best]),
        None => text.fill("result.best", &[&best]),
    }
}

fn detail_grid<'a>(figures: [Figure; 6], text: &Text) -> Node<'a, Request> {
    let [a, b, c, d, e, f] = figures.map(|(caption, value)| figure(text.get(caption), value, Style::BODY));
    column(0.0, [row(0.0, [a, b, c]), row(0.0, [d, e, f])])
}
