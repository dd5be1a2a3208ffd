//! A room between rounds: who is there, how the last round went, and what it is waiting for.

use macroquad::math::vec2;

use super::room::Choice;
use crate::i18n::{Text, icon};
use crate::messages::name_in_words;
use crate::online::protocol::Request;
use crate::online::{Client, Member, Round, Status, limits};
use crate::rules::Name;
use crate::screens::parts::dialog::MAIN_BUTTON_HEIGHT;
use crate::screens::parts::page::{NARROW_PAGE, Page};
use crate::ui::node::{Node, adaptive, button, column, filler, label, main_button, picture, quiet_button, row};
use crate::ui::{Canvas, GAP, RectLayout, Style, TOUCH_SIZE, TextColour};

/// In an upright window, and in a wide one.
const PAGE_HEIGHTS: [f32; 2] = [700.0, 460.0];
const WIDE_WIDTH: f32 = 800.0;
/// A narrower one has room only for the code.
const LONG_TITLE_WINDOW: f32 = 360.0;
const NEWS_HEIGHT: f32 = 58.0;
const ROW_HIGHEST: f32 = 38.0;
const PLACE_WIDTH: f32 = 22.0;
const STATE_WIDTH: f32 = 84.0;
const WINS_WIDTH: f32 = 36.0;
const FOOTNOTE_HEIGHT: f32 = 18.0;
const EMOTE_MS: i64 = 4000;

/// A line of the list: a player, or a bot.
struct Line<'a> {
    name: Name,
    member: Option<&'a Member>,
    place: Option<usize>,
}

/// By their places, after a round.
fn lines(client: &Client) -> Vec<Line<'_>> {
    let (lobby, mut lines) = (client.lobby(), Vec::new());
    if let Some(round) = client.round() {
        for place in 1..=round.seats.len() {
            for (_, seat) in round.seats.iter().enumerate().filter(|&(index, _)| round.place_of(index) == place) {
                lines.push(Line {
                    name: seat.name,
                    member: seat.key.and_then(|key| lobby.member(key)),
                    place: Some(place),
                });
            }
        }
    }
    for member in
        lobby.players().filter(|member| client.round().is_none_or(|round| round.seat_of(member.key).is_none()))
    {
        lines.push(Line { name: member.name, member: Some(member), place: None });
    }
    if client.round().is_none() && lobby.rules.bot_level > 0 {
        for nth in 0..lobby.rules.seats.saturating_sub(lines.len() as u8) {
            lines.push(Line { name: Name::of_bot(lobby.rules.bot_level, nth), member: None, place: None });
        }
    }
    // Those who are to play next matter more than those who have left.
    while lines.len() > usize::from(*limits::SEATS.end()) {
        let spent = lines.iter().rposition(|line| line.member.is_none_or(|member| member.watches));
        lines.remove(spent.unwrap_or(0));
    }
    lines
}

fn state_of(line: &Line, client: &Client, text: &'static Text) -> (&'static str, TextColour) {
    let Some(member) = line.member else {
        return (text.get(if line.name.bot().is_some() { "online.bot" } else { "online.has_left" }), TextColour::Dim);
    };
    let key = match member.emote {
        Some((emote, made_ms)) if client.room_clock_ms() - i64::from(made_ms) < EMOTE_MS => {
            let colour = if member.is_ready { TextColour::Accent } else { TextColour::Bright };
            return (text.find(&format!("emote.{emote}")).unwrap_or_default(), colour);
        }
        _ if !member.is_present => "online.away",
        _ if member.is_ready => return (text.get("online.ready"), TextColour::Accent),
        _ if member.watches => "online.watching",
        _ if client.lobby().host() == Some(member.key) => "online.host",
        _ => return ("", TextColour::Dim),
    };
    (text.get(key), TextColour::Dim)
}

fn list<'a>(client: &'a Client, text: &'static Text) -> Node<'a, Choice> {
    adaptive(move |area| {
        let height = ((area.h - FOOTNOTE_HEIGHT) / f32::from(*limits::SEATS.end())).min(ROW_HIGHEST);
        let mut rows: Vec<Node<Choice>> = Vec::new();
        for line in lines(client) {
            let is_me = line.member.is_some_and(|member| client.me().is_some_and(|me| me.key == member.key));
            let name = name_in_words(line.name, text);
            let name = if is_me { text.fill("online.you", &[&name]) } else { name };
            let style = Style::NOTE.left().colour(if is_me { TextColour::Accent } else { TextColour::Bright });
            let name = picture(move |Canvas { ui, .. }, place| ui.label(place, &ui.shortened(&name, place.w), style));
            let wins =
                line.member.filter(|member| member.wins > 0).map(|member| format!("{} {}", icon::STAR, member.wins));
            let (state, colour) = state_of(&line, client, text);
            let place = line.place.map(|place| place.to_string()).unwrap_or_default();
            let cells = [
                label(place, Style::SMALL.left()).size(PLACE_WIDTH).only_if(client.round().is_some()),
                name,
                label(wins.clone().unwrap_or_default(), Style::SMALL).size(WINS_WIDTH).only_if(wins.is_some()),
                label(state, Style::SMALL.right().colour(colour)).size(STATE_WIDTH),
            ];
            rows.push(row(0.0, cells).padded(10.0, 0.0).size(height));
        }
        let watchers = client.lobby().members.iter().filter(|member| member.watches && member.is_present).count();
        let footnote = label(text.counted("online.watchers", watchers as u64), Style::SMALL);
        rows.extend([filler(), footnote.size(FOOTNOTE_HEIGHT).only_if(watchers > 0)]);
        column(0.0, rows).on_panel()
    })
}

/// What is wrong with the connection, if anything.
pub fn trouble(client: &Client, is_poor: bool) -> Option<&'static str> {
    match client.status {
        Status::Joined => is_poor.then_some("online.poor_line"),
        _ => Some("online.rejoining"),
    }
}

fn news(client: &Client, text: &Text) -> String {
    let (lobby, me) = (client.lobby(), client.me());
    let is_alone = lobby.players().count() < 2 && lobby.rules.bot_level == 0;
    let key = match (trouble(client, client.has_a_poor_line(None)), lobby.deadline_ms) {
        (Some(trouble), _) => trouble,
        (_, Some(deadline_ms)) => {
            return text.counted(
                "online.starting",
                (i64::from(deadline_ms) - client.room_clock_ms()).max(0) as u64 / 1000 + 1,
            );
        }
        _ if lobby.is_quick && lobby.rounds == 0 => "online.seeking",
        _ if lobby.is_quick && is_alone => "online.rival_left",
        _ if me.is_some_and(|me| me.watches) && !lobby.has_a_free_seat() => "online.no_seat",
        _ if me.is_some_and(|me| me.watches) => "online.you_watch",
        _ if is_alone => "online.alone",
        _ if me.is_some_and(|me| me.is_ready) => "online.waiting",
        _ if client.round().is_some_and(Round::is_left_to_bots) => "online.bots_won",
        _ => match client.round().and_then(|round| Some(round.seats[round.winner()?].name)) {
            Some(winner) => return text.fill("online.won", &[&name_in_words(winner, text)]),
            None => "online.get_ready",
        },
    };
    text.get(key).into()
}

fn buttons<'a>(client: &Client, text: &Text) -> Node<'a, Choice> {
    let lobby = client.lobby();
    let (watches, is_ready) = client.me().map_or((true, false), |me| (me.watches, me.is_ready));
    let is_alone = lobby.players().count() < 2 && lobby.rules.bot_level == 0;
    let (key, choice) = match (watches, is_ready) {
        _ if lobby.is_quick && is_alone => {
            (if lobby.rounds == 0 { "menu.cancel" } else { "online.leave" }, Choice::Leave)
        }
        (true, _) => ("online.take_a_seat", Choice::Ask(Request::Watch(false))),
        (false, true) => ("online.not_ready", Choice::Ask(Request::Ready(false))),
        _ if is_alone => ("online.copy_link", Choice::CopyLink),
        _ if client.round().is_some() => ("online.rematch", Choice::Ask(Request::Ready(true))),
        _ => ("online.ready", Choice::Ask(Request::Ready(true))),
    };
    let others = [
        button(text.get("online.link"), Choice::CopyLink).only_if(!matches!(choice, Choice::CopyLink)),
        button(text.get("online.rules"), Choice::OpenCard),
        button(text.get("online.watch"), Choice::Ask(Request::Watch(true))).only_if(!watches),
    ];
    let emote = |emote: u8| quiet_button(text.get(&format!("emote.{emote}")), Choice::Ask(Request::Emote(emote)));
    let rows = [
        row(2.0, Vec::from_iter((0..limits::EMOTES).map(emote))).size(TOUCH_SIZE),
        if lobby.is_quick { filler() } else { row(GAP, others) }.size(TOUCH_SIZE),
        main_button(text.get(key), choice).size(MAIN_BUTTON_HEIGHT).first(),
    ];
    column(GAP, rows).size(2.0 * (TOUCH_SIZE + GAP) + MAIN_BUTTON_HEIGHT)
}

pub fn show(canvas: &mut Canvas, client: &Client) -> Option<Choice> {
    let (text, is_wide) = (canvas.ui.text, canvas.ui.is_wide());
    let title = match client.pass.filter(|_| !client.lobby().is_quick) {
        Some(pass) if canvas.ui.safe.w < LONG_TITLE_WINDOW => pass.code.to_string(),
        Some(pass) => text.fill("online.room", &[&pass.code]),
        None => text.get("online.quick").into(),
    };
    let page = Page::open(
        canvas,
        &title,
        vec2(if is_wide { WIDE_WIDTH } else { NARROW_PAGE }, PAGE_HEIGHTS[usize::from(is_wide)]),
    );
    let news = news(client, text);
    let news = picture(|Canvas { ui, .. }, place| {
        ui.announce(&news);
        ui.paragraph(place.pad(GAP, 0.0), &news, Style::BODY);
    });
    let summary = label(super::rules_page::summary(&client.lobby().rules, text), Style::SMALL).size(FOOTNOTE_HEIGHT);
    let contents = if is_wide {
        row(2.0 * GAP, [list(client, text), column(GAP, [summary, news, buttons(client, text)])])
    } else {
        column(GAP, [summary, list(client, text), news.size(NEWS_HEIGHT), buttons(client, text)])
    };
    page.show(canvas, contents).or(page.back().map(|_| Choice::AskToLeave))
}
