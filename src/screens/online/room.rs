//! Being in a room: connecting, its lobby, and its rounds.

use macroquad::math::{Vec2, vec2};

use super::round::RoundView;
use super::{lobby, rules_page};
use crate::audio::Cue;
use crate::formats::{self, Invitation, Payload, RoomCode, Server};
use crate::input::{Control, InputEvent};
use crate::messages::InWords;
use crate::online::protocol::{Refusal, Request, Wish};
use crate::online::{Client, Failure, Pass, Status};
use crate::platform::{HostRequest, keep_for_reload, kept_for_reload};
use crate::screens::parts::dialog::{MAIN_BUTTON_HEIGHT, show_dialog};
use crate::screens::{Clock, Navigation, Network, Response, Route, Screen, Services};
use crate::ui::node::{Node, button, column, label, main_button, paragraph, row};
use crate::ui::{Canvas, GAP, Style, TOUCH_SIZE, Ui};

const DIALOG_SIZE: Vec2 = vec2(380.0, 250.0);
const BACKDROP_BRIGHTNESS: f32 = 0.6;
const TITLE_HEIGHT: f32 = 30.0;

/// What the player can ask for, anywhere in a room.
#[derive(Clone)]
pub enum Choice {
    Ask(Request),
    CopyLink,
    OpenCard,
    CloseCard,
    Resign,
    TryAgain,
    AskToLeave,
    Leave,
}

/// What lies over the lobby or the round.
#[derive(Clone, Copy)]
enum Card {
    /// The rules between rounds, or the menu in one.
    Options,
    Leaving,
}

pub struct RoomScreen {
    client: Client,
    /// Of the room that it is in, or on its way to.
    code: Option<RoomCode>,
    round: Option<RoundView>,
    card: Option<Card>,
    kept_pass: Option<Pass>,
    members_heard: usize,
}

/// Back to the room that this tab was in.
pub fn route_after_a_reload() -> Option<Route> {
    let kept = kept_for_reload();
    let mut words = kept.split(' ');
    let (server, code) = (Server::parse(words.next()?)?, RoomCode::parse(words.next()?)?);
    let token = words.next()?.parse::<i128>().ok()?.to_le_bytes();
    Some(Route::Room(server, Wish::Return { code, token, entries_known: 0 }))
}

/// With a line of words, a main button, and others under it.
fn dialog(
    canvas: &mut Canvas,
    title: &str,
    words: &str,
    main: (&str, Choice),
    others: &[(&str, Choice)],
) -> Option<Choice> {
    let text = canvas.ui.text;
    let others: Vec<Node<Choice>> = others.iter().map(|(key, choice)| button(text.get(key), choice.clone())).collect();
    let has_others = !others.is_empty();
    let contents = [
        label(title, Style::LARGE).size(TITLE_HEIGHT),
        paragraph(words, Style::BODY),
        main_button(text.get(main.0), main.1).size(MAIN_BUTTON_HEIGHT),
        row(GAP, others).size(TOUCH_SIZE).only_if(has_others),
    ];
    show_dialog(canvas, DIALOG_SIZE, BACKDROP_BRIGHTNESS, column(GAP, contents))
}

impl RoomScreen {
    pub fn new(server: Server, wish: Wish, network: &Network, clock: &Clock) -> RoomScreen {
        RoomScreen {
            client: Client::new(network.dial.clone(), vec![server], wish, clock.steady_ms),
            code: if let Wish::Join(code) | Wish::Return { code, .. } = wish { Some(code) } else { None },
            round: None,
            card: None,
            kept_pass: None,
            members_heard: 0,
        }
    }

    fn keep_the_pass(&mut self, network: &mut Network) {
        let pass = self.client.pass.filter(|_| !matches!(self.client.status, Status::Failed(Failure::Refused(_))));
        if self.client.status == Status::Failed(Failure::Refused(Refusal::UnknownRoom)) {
            network.last_pass.take_if(|last| Some(last.code) == self.code);
        }
        if std::mem::replace(&mut self.kept_pass, pass) != pass {
            self.code = pass.map(|pass| pass.code);
            network.visited = Some(self.client.server());
            network.last_pass = pass.filter(|_| !self.client.lobby().is_quick);
            let words =
                |Pass { code, token }: Pass| format!("{} {code} {}", self.client.server(), i128::from_le_bytes(token));
            keep_for_reload(&pass.map(words).unwrap_or_default());
        }
    }

    fn set_card(&mut self, card: Option<Card>, ui: &mut Ui) {
        self.card = card;
        ui.focus.leave();
        if let Some(round) = &mut self.round {
            round.let_go();
        }
    }

    /// Before it is in, and once it cannot be.
    fn show_status(&self, canvas: &mut Canvas) -> Option<Choice> {
        let (text, server) = (canvas.ui.text, self.client.server());
        let choice = match self.client.status {
            Status::Failed(failure) => {
                let words = text.fill("online.failed", &[&failure.in_words(text), &server.place()]);
                let is_final = matches!(
                    failure,
                    Failure::Refused(Refusal::UnknownRoom | Refusal::OtherVersion | Refusal::RoomClosed)
                );
                let title = match self.code {
                    Some(code) => text.fill("online.not_in_room", &[&code]),
                    None => text.get("online.not_connected").into(),
                };
                let again = [("online.try_again", Choice::TryAgain)];
                dialog(canvas, &title, &words, ("menu.leave", Choice::Leave), if is_final { &[] } else { &again })
            }
            _ => dialog(canvas, text.get("online.connecting"), server.place(), ("menu.cancel", Choice::Leave), &[]),
        };
        if canvas.ui.focus.take_back() { Some(Choice::Leave) } else { choice }
    }

    fn show_round_menu(&self, canvas: &mut Canvas, is_playing: bool) -> Option<Choice> {
        let others = [("online.give_up", Choice::Resign), ("online.leave", Choice::Leave)];
        let words = canvas.ui.text.get("online.no_pause");
        let choice = dialog(
            canvas,
            canvas.ui.text.get("mode.online"),
            words,
            ("menu.resume", Choice::CloseCard),
            &others[usize::from(!is_playing)..],
        );
        if canvas.ui.focus.take_back() { Some(Choice::CloseCard) } else { choice }
    }

    fn ask_whether_to_leave(canvas: &mut Canvas) -> Option<Choice> {
        let (words, leave) = (canvas.ui.text.get("online.leaving"), [("online.leave", Choice::Leave)]);
        let choice =
            dialog(canvas, canvas.ui.text.get("mode.online"), words, ("online.stay", Choice::CloseCard), &leave);
        if canvas.ui.focus.take_back() { Some(Choice::CloseCard) } else { choice }
    }

    fn is_in(&self) -> bool {
        self.client.pass.is_some() && !matches!(self.client.status, Status::Failed(_))
    }
}

impl Screen for RoomScreen {
    fn handle_input(
        &mut self,
        event: &InputEvent,
        ui: &mut Ui,
        Services { profile, devices, .. }: &mut Services,
    ) -> Response {
        let is_steering = self.is_live();
        let Some(round) = self.round.as_mut().filter(|_| is_steering) else { return Response::Ignored };
        let is_a_pause = round.control_of(event, &profile.settings, devices) == Some(Control::Pause);
        match event {
            InputEvent::Escape { pressed: true } | InputEvent::Back { pressed: true } => {
                self.set_card(Some(Card::Options), ui)
            }
            _ if is_a_pause => self.set_card(Some(Card::Options), ui),
            // There is no pause to go to, and a key that is let go elsewhere would stay down.
            _ if event.interrupts_play() => round.let_go(),
            _ => return round.steer(event, ui, &profile.settings, devices),
        }
        Response::Taken
    }

    /// Its own link, opened again, does not make a second member.
    fn take_text(&mut self, text: &str) -> bool {
        matches!(formats::open(text), Ok(Payload::Room(invitation)) if Some(invitation.code) == self.code)
    }

    fn update(
        &mut self,
        seconds: f64,
        canvas: &mut Canvas,
        Services { profile, sound, world, clock, network, banners, .. }: &mut Services,
    ) -> Option<Navigation> {
        let (was_in, rules) = (self.is_in(), self.client.lobby().rules);
        let was_ready = self.client.me().is_some_and(|me| me.is_ready && self.client.lobby().host() != Some(me.key));
        self.client.poll(clock.steady_ms);
        if was_ready && self.client.lobby().rules != rules {
            banners.say_key("online.new_rules");
        }
        if self.is_in() != was_in {
            self.set_card(None, &mut canvas.ui);
        }
        self.keep_the_pass(network);
        let members = self.client.lobby().members.len();
        if std::mem::replace(&mut self.members_heard, members) < members && self.round.is_none() {
            sound.play(Cue::Focus);
        }
        let latest = self.client.round().filter(|_| self.is_in());
        if self
            .round
            .take_if(|view| latest.is_none_or(|round| round.number != view.number || view.has_been_seen()))
            .is_some()
        {
            self.set_card(None, &mut canvas.ui);
            canvas.ui.focus.wait_for_a_deliberate_press();
        }
        if let Some(round) =
            self.client.round().filter(|round| !round.is_over() && self.round.is_none() && self.is_in())
        {
            self.round = Some(RoundView::new(round, self.client.own_seat(), &profile.settings));
            self.set_card(None, &mut canvas.ui);
            world.restart_monuments(0);
        }
        if let Some(round) = &mut self.round {
            round.advance(seconds, &mut self.client, canvas, profile, world, sound);
            round.keep_the_replay(&self.client, profile, clock.unix_ms);
        }
        None
    }

    fn show(
        &mut self,
        canvas: &mut Canvas,
        Services { profile, devices, host, banners, .. }: &mut Services,
    ) -> Option<Navigation> {
        let is_in = self.is_in();
        let choice = match &mut self.round {
            _ if !is_in => self.show_status(canvas),
            Some(round) => {
                let choice = round.show(canvas, &self.client, &profile.settings, devices, banners, self.card.is_none());
                let is_playing = round.is_playing;
                if self.card.is_some() { self.show_round_menu(canvas, is_playing) } else { choice }
            }
            None => match self.card {
                Some(Card::Leaving) => RoomScreen::ask_whether_to_leave(canvas),
                Some(Card::Options) => rules_page::show(canvas, &self.client),
                None => lobby::show(canvas, &self.client),
            },
        };
        match choice? {
            Choice::Ask(request) => self.client.ask(&request),
            Choice::CopyLink => {
                host.requests.push(HostRequest::Copy(Invitation::link(self.code?, self.client.server(), &host.site)));
            }
            Choice::OpenCard => self.set_card(Some(Card::Options), &mut canvas.ui),
            Choice::CloseCard => self.set_card(None, &mut canvas.ui),
            Choice::Resign => {
                self.round.as_mut()?.resign();
                self.set_card(None, &mut canvas.ui);
            }
            Choice::TryAgain => self.client.try_again(),
            Choice::AskToLeave if self.client.lobby().members.len() > 1 => {
                self.set_card(Some(Card::Leaving), &mut canvas.ui);
            }
            Choice::AskToLeave | Choice::Leave => {
                self.client.ask(&Request::Leave);
                keep_for_reload("");
                return Some(Navigation::Back);
            }
        }
        None
    }

    fn suspend(&mut self, _: &mut Ui, _: &mut Services) {
        if let Some(round) = &mut self.round {
            round.let_go();
        }
    }

    fn is_live(&self) -> bool {
        self.round.is_some() && self.card.is_none() && self.is_in()
    }

    fn is_being_watched(&self) -> bool {
        self.is_in()
    }

    fn readout(&self) -> String {
        self.round.as_ref().map(RoundView::readout).unwrap_or_default()
    }
}
