//! The fold: what each entry of a room's log does.

use super::protocol::{Deed, Entry, Refusal, Request};
use super::{Lobby, Round, limits};

#[derive(Default)]
pub struct Room {
    pub lobby: Lobby,
    /// The latest. Once it is over, it has no part in the fold.
    pub round: Option<Round>,
}

impl Room {
    #[cfg(any(test, feature = "server"))]
    pub fn running_round(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| !round.is_over())
    }

    /// An entry that is refused still counts, and moves the clock. The refusal ends its sender's connection.
    pub fn fold(&mut self, entry: &Entry) -> Result<(), Refusal> {
        self.lobby.entries = self.lobby.entries.saturating_add(1);
        self.lobby.now_ms = self.lobby.now_ms.max(entry.at_ms);
        let outcome = self.perform(entry);
        self.lobby.tidy();
        if let Some(round) = self.round.as_mut().filter(|round| !round.is_over()) {
            if let Some(winner) = round.judge(self.lobby.now_ms).and_then(|seat| round.seats[seat].key) {
                for member in self.lobby.members.iter_mut().filter(|member| member.key == winner) {
                    member.wins = member.wins.saturating_add(1);
                }
            }
        } else if let Some(starters) = self.lobby.take_starters() {
            self.round = Some(Round::new(&self.lobby, &starters));
        }
        outcome
    }

    fn perform(&mut self, Entry { badge, deed, .. }: &Entry) -> Result<(), Refusal> {
        let (now_ms, lobby) = (self.lobby.now_ms, &mut self.lobby);
        let sender = lobby.members.iter().position(|member| member.badge == *badge);
        let round = self.round.as_mut().filter(|round| !round.is_over());
        match (deed, sender, round) {
            (&Deed::Open { rules, is_quick, seed }, ..) if lobby.entries == 1 && rules.is_valid() => {
                (lobby.rules, lobby.is_quick, lobby.seed) = (rules, is_quick, seed);
            }
            (&Deed::Arrive { key, seeks_a_rival, .. }, ..) => return lobby.arrive(key, seeks_a_rival),
            (Deed::Tick(badges), ..) => {
                for member in lobby.members.iter_mut().filter(|member| badges.contains(&member.badge)) {
                    (member.seen_ms, member.is_present) = (now_ms, true);
                }
            }
            (Deed::Gone, Some(sender), _) => lobby.members[sender].is_present = false,
            (Deed::Ask(request), Some(sender), _) => return self.grant(request, sender),
            (Deed::Drive { .. }, _, Some(round)) if round.needs_a_driver(now_ms) => {
                round.driver = Some((lobby.entries, now_ms));
            }
            (Deed::BotMoves { seat, batch }, _, Some(round)) => {
                let is_a_bot = round.seats.get(usize::from(*seat)).is_some_and(|seat| seat.key.is_none());
                if is_a_bot && round.driver.is_some_and(|(driver, _)| driver == *badge) {
                    return round.play((*seat).into(), batch, now_ms);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// What has merely come too late, or from someone who is host no longer, does nothing.
    fn grant(&mut self, request: &Request, sender: usize) -> Result<(), Refusal> {
        let lobby = &mut self.lobby;
        let (key, now_ms, has_a_free_seat) = (lobby.members[sender].key, lobby.now_ms, lobby.has_a_free_seat());
        let round = self.round.as_mut().filter(|round| !round.is_over());
        let is_between_rounds = round.is_none();
        let seat = round.and_then(|round| Some((round.seat_of(key)?, round)));
        let is_host = lobby.host() == Some(key);
        let member = &mut lobby.members[sender];
        match (request, seat) {
            (Request::Moves(batch), Some((seat, round))) => return round.play(seat, batch, now_ms),
            (Request::Choose(rules), _) if !rules.is_valid() => return Err(Refusal::BadMessage),
            (&Request::Choose(rules), _) if is_host && is_between_rounds => {
                lobby.rules = rules;
                lobby.unready();
            }
            (&Request::Ready(is_ready), None) => member.is_ready = is_ready && !member.watches,
            (&Request::Watch(watches), None) if watches || has_a_free_seat => {
                (member.watches, member.is_ready) = (watches, false);
            }
            (&Request::Emote(emote), _) if emote >= limits::EMOTES => return Err(Refusal::BadMessage),
            (&Request::Emote(emote), _) => {
                if member.emote.is_none_or(|(_, made_ms)| now_ms.saturating_sub(made_ms) >= limits::EMOTE_EVERY_MS) {
                    member.emote = Some((emote, now_ms));
                }
            }
            (Request::Leave, seat) => {
                lobby.members.remove(sender);
                if let Some((seat, round)) = seat {
                    round.put_out(seat);
                }
            }
            _ => {}
        }
        Ok(())
    }
}
