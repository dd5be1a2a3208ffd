//! Choosing a mode. The first page has the few that a newcomer wants, and a card for each group of the rest.

use super::ladder::rungs_climbed;
use super::parts::figures::result_of;
use super::parts::game_cards::GameCards;
use super::{Clock, GameSource, Navigation, Route, Screen, Services};
use crate::base::named::{Named, named_enum};
use crate::i18n::{Text, icon};
use crate::rules::{Mode, limits};
use crate::save::{Leaderboard, Profile};
use crate::ui::Canvas;

named_enum! {
    pub enum Group {
        All = "all",
        Races = "races",
        Rivals = "rivals",
        Variants = "variants",
        Training = "training",
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Card {
    Mode(Mode),
    Group(Group),
    Online,
    Ladder,
    Ghosts,
    Drills,
    Mistakes,
    Practice,
    Editor,
}

impl Group {
    fn cards(self) -> Vec<Card> {
        use Mode::*;
        let modes = |modes: &[Mode]| modes.iter().copied().map(Card::Mode).collect::<Vec<Card>>();
        match self {
            Group::All => {
                let mut cards = modes(&[Classic, Unfold, Pit, Triad, Marathon, Zen]);
                cards.extend(Group::ALL[1..].iter().copied().map(Card::Group));
                cards
            }
            Group::Races => modes(&[Sprint, Sprint20, Sprint100, Ultra, Dig, Daily]),
            Group::Rivals => vec![Card::Ladder, Card::Mode(Versus), Card::Mode(PitVersus), Card::Ghosts, Card::Online],
            Group::Variants => modes(&[Cascade, Big, Invisible, Rising, FourWide, Master, Custom]),
            Group::Training => vec![Card::Drills, Card::Mistakes, Card::Practice, Card::Editor],
        }
    }

    /// The page that has the mode's card.
    #[cfg(test)]
    pub fn of(mode: Mode) -> Group {
        *Group::ALL.iter().find(|group| group.cards().contains(&Card::Mode(mode))).expect("every mode has a card")
    }
}

impl Card {
    /// Of its picture and its strings.
    fn name(self) -> &'static str {
        match self {
            Card::Mode(mode) => mode.name(),
            Card::Group(group) => group.name(),
            Card::Online => "online",
            Card::Ladder => "ladder",
            Card::Ghosts => "ghosts",
            Card::Drills => "drills",
            Card::Mistakes => "mistakes",
            Card::Practice => "practice",
            Card::Editor => "editor",
        }
    }

    fn route(self) -> Route {
        match self {
            Card::Mode(mode) => Route::to_mode(mode),
            Card::Group(group) => Route::Modes(group),
            Card::Online => Route::Online,
            Card::Ladder => Route::Ladder,
            Card::Ghosts => Route::Ghosts,
            Card::Drills => Route::Drills,
            Card::Mistakes => Route::Mistakes(Vec::new()),
            Card::Practice => Route::Play(GameSource::Practice),
            Card::Editor => Route::Editor(None),
        }
    }

    /// The player's best, or what is waiting for them.
    fn note(self, profile: &Profile, clock: &Clock, text: &Text) -> Option<String> {
        let records = profile.records();
        let best = match self {
            Card::Mode(mode) => {
                let board = match mode {
                    Mode::Daily => Leaderboard::of_day(clock.utc_day()),
                    _ => Leaderboard::of(&profile.settings, mode),
                };
                result_of(board.ranking, &records.board(&board.name).first()?.stats)
            }
            Card::Ladder => format!("{}/{}", rungs_climbed(&records.progress), limits::OPPONENT.end()),
            Card::Mistakes | Card::Group(Group::Training) => {
                let due = records.training.mistakes_due(clock.today()).count();
                return (due > 0).then(|| text.counted("drill.due", due as u64));
            }
            _ => return None,
        };
        Some(format!("{} {best}", icon::STAR))
    }
}

pub struct ModesScreen {
    group: Group,
    cards: GameCards,
}

impl ModesScreen {
    pub fn new(group: Group) -> ModesScreen {
        ModesScreen { group, cards: GameCards::new(group.cards().into_iter().map(Card::name)) }
    }
}

impl Screen for ModesScreen {
    fn update(&mut self, seconds: f64, _: &mut Canvas, Services { world, .. }: &mut Services) -> Option<Navigation> {
        self.cards.update(seconds as f32, world);
        None
    }

    fn show(&mut self, canvas: &mut Canvas, Services { profile, clock, .. }: &mut Services) -> Option<Navigation> {
        let cards = self.group.cards();
        let notes: Vec<Option<String>> = cards.iter().map(|card| card.note(profile, clock, canvas.ui.text)).collect();
        let title = if self.group == Group::All { "menu.modes".into() } else { format!("mode.{}", self.group.name()) };
        let (page, chosen) = self.cards.show(canvas, &title, &notes);
        let Some(index) = chosen else { return page.back() };
        Some(Navigation::Open(cards[index].route()))
    }
}
