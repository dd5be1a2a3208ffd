//! One field in play: its state, and what the match can ask of it.
//!
//! A piece's life is in the child modules: `spawn`, then `falling`, then `lock`, and perhaps a `cascade`. `clock` moves it on.

mod cascade;
mod clock;
mod falling;
mod lock;
mod spawn;
mod unfold;

use falling::Falling;
use unfold::Deepening;

use super::dealer::Dealer;
use super::garbage::Garbage;
use super::handling::Keys;
use super::ruleset::TopOut;
use super::{
    Action, Cell, Ending, Event, Feats, Field, Goal, Handling, Millis, Order, Piece, Placement, Ruleset, Setup, Shape,
    SpawnKeys, Speed, Stack, Streaks,
};

const COUNT_MS: Millis = 600;
const COUNTS: Millis = 3;
/// In a room. Far fewer would bury any field.
const MOST_WAITING_ROWS: u32 = 500;
const RESIDUE: [Cell; 3] = [Cell::flat(0, 0), Cell::flat(1, 0), Cell::flat(0, 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// Keys charge, but the clock has not started.
    Countdown {
        left_ms: Millis,
    },
    Entry {
        left_ms: Millis,
    },
    Falling(Falling),
    Clearing(Clearing),
    /// Until what is loose falls one more row.
    Cascading {
        left_ms: Millis,
    },
    /// As in the countdown, keys charge and the clock stands still.
    Deepening(Deepening),
    Over(Ending),
}

/// The wait after a clear. The rows are gone already; this tells the view how to show them go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clearing {
    /// Bit `y` is set where row `y` was full.
    pub rows: u64,
    pub one_at_a_time: bool,
    pub elapsed_ms: Millis,
    pub total_ms: Millis,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub time_ms: Millis,
    pub score: u64,
    pub lines: u32,
    pub level: u32,
    pub pieces: u32,
    pub keys: u32,
    pub faults: u32,
}

impl Stats {
    /// The time and the level stay as they are.
    pub fn plus(self, more: &Stats) -> Stats {
        Stats {
            score: self.score.saturating_add(more.score),
            lines: self.lines.saturating_add(more.lines),
            pieces: self.pieces.saturating_add(more.pieces),
            keys: self.keys.saturating_add(more.keys),
            faults: self.faults.saturating_add(more.faults),
            ..self
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Ruleset,
    handling: Handling,
    seed: u64,
    stack: Stack,
    dealer: Dealer,
    garbage: Garbage,
    phase: Phase,
    keys: Keys,
    hold: Option<Shape>,
    hold_spent: bool,
    first_placement: Option<Placement>,
    streaks: Streaks,
    /// How many of the bottom rows the game began with.
    rows_to_dig: u8,
    drop_guard_until_ms: Millis,
    cubes_played: u32,
    /// The percentage of its attacks that is not sent, and the hundredths of a row that are still owed.
    handicap: u8,
    owed_percent: u32,
    /// The cubes of each lump that a cascade is letting fall.
    lumps: Vec<Vec<Cell>>,
    stats: Stats,
    feats: Feats,
    events: Vec<Event>,
}

impl Game {
    /// Its first piece comes after `wait_ms`, or after the countdown.
    pub(super) fn new(setup: &Setup, wait_ms: Millis) -> Game {
        let rules = setup.rules;
        let mut stack = setup.stack();
        let mut garbage = Garbage::new(setup.seed);
        if rules.goal == Goal::DigOut && setup.cubes.is_empty() {
            garbage.pile_up(&mut stack);
        }
        for &rows in &setup.garbage {
            garbage.receive(rows, rules.garbage.delay_ms);
        }
        let rows_to_dig = stack.field().stack_height();
        if rules.has_residue && setup.cubes.is_empty() {
            for cell in RESIDUE {
                stack.fill(cell, None);
            }
        }
        let mut game = Game {
            rules,
            handling: setup.handling,
            seed: setup.seed,
            rows_to_dig,
            stack,
            dealer: Dealer::new(rules.dealing, rules.dealt_shapes(), setup.seed, &setup.queue),
            garbage,
            phase: Phase::Countdown { left_ms: COUNTS * COUNT_MS },
            keys: Keys::default(),
            hold: setup.hold,
            hold_spent: false,
            first_placement: setup.piece,
            streaks: Streaks::default(),
            drop_guard_until_ms: 0,
            cubes_played: 0,
            handicap: 0,
            owed_percent: 0,
            lumps: Vec::new(),
            stats: Stats { level: rules.level, ..Stats::default() },
            feats: Feats::default(),
            events: Vec::new(),
        };
        if setup.countdown {
            game.events.push(Event::Count(COUNTS as u8));
        } else if wait_ms > 0 {
            game.phase = Phase::Entry { left_ms: wait_ms };
        } else {
            game.spawn_next();
        }
        game
    }

    pub(super) fn with_handicap(self, handicap: u8) -> Game {
        Game { handicap, ..self }
    }

    pub(super) fn press(&mut self, action: Action) {
        let live = matches!(self.phase, Phase::Falling(_));
        if self.ending().is_some() || !self.keys.press(action, !live) {
            return;
        }
        if self.clock_runs() {
            self.stats.keys += 1;
            self.feats.rows_dragged += u32::from(action == Action::Down);
        }
        self.with_piece(|game, falling| game.act(falling, action));
    }

    pub(super) fn release(&mut self, action: Action) {
        self.keys.release(action);
        // A charged key that the released one was overriding takes over at once.
        self.with_piece(Game::auto_shift);
    }

    fn enter(&mut self) {
        match self.rules.entry_delay_ms {
            0 => self.spawn_next(),
            left_ms => self.phase = Phase::Entry { left_ms },
        }
    }

    /// Ends the game and returns true, unless the mode never ends: then the field is emptied.
    fn top_out(&mut self, ending: Ending) -> bool {
        if self.rules.top_out != TopOut::Never {
            self.end(ending);
            return true;
        }
        self.remove_rows(u64::MAX);
        self.events.push(Event::Wiped);
        false
    }

    fn end(&mut self, ending: Ending) {
        self.phase = Phase::Over(ending);
        self.events.push(Event::Over(ending));
    }

    /// Goes back to an earlier state. The clock, the keys and the handling are not undone.
    pub(super) fn rewind(&mut self, earlier: &Game) {
        let stats = Stats { time_ms: self.stats.time_ms, ..earlier.stats };
        let events = std::mem::take(&mut self.events);
        *self = Game { stats, events, keys: self.keys, handling: self.handling, ..earlier.clone() };
        self.events.push(Event::Undone);
    }

    /// Stops it without a word, because another game of the match has ended.
    pub(super) fn halt(&mut self, ending: Ending) {
        self.phase = Phase::Over(self.ending().unwrap_or(ending));
    }

    pub(super) fn receive(&mut self, rows: u8) {
        self.garbage.receive(rows, self.stats.time_ms + self.rules.garbage.delay_ms);
    }

    pub(super) fn obey(&mut self, order: Order) {
        match order {
            _ if self.ending().is_some() => {}
            Order::Garbage(rows) if rows > 0 && self.waiting_garbage() < MOST_WAITING_ROWS => self.receive(rows),
            Order::Garbage(_) => {}
            Order::Handling(handling) => self.set_handling(handling),
            Order::Stop { has_won } => self.end(if has_won { Ending::Goal } else { Ending::BlockOut }),
        }
    }

    pub(super) fn release_all(&mut self) {
        self.keys.release_all();
    }

    /// For what the match works out from all its games.
    pub(super) fn stats_mut(&mut self) -> &mut Stats {
        &mut self.stats
    }

    pub(super) fn set_handling(&mut self, handling: Handling) {
        self.handling = handling;
    }

    pub(super) fn drain_events(&mut self) -> impl Iterator<Item = Event> {
        self.events.drain(..)
    }

    pub fn rules(&self) -> &Ruleset {
        &self.rules
    }

    /// What a tap of hold would make of it.
    pub fn after_hold(&self) -> Game {
        let mut game = self.clone();
        game.release(Action::Hold);
        game.press(Action::Hold);
        game
    }

    pub fn handling(&self) -> Handling {
        self.handling
    }

    pub fn is_held(&self, action: Action) -> bool {
        self.keys.is_held(action)
    }

    /// Whether it could matter how long the action stays held, if it were pressed now.
    pub fn heeds_holding(&self, action: Action) -> bool {
        let at_spawn =
            self.piece().is_none() || self.rules.turns_at_spawn || self.handling.spawn_keys == SpawnKeys::Always;
        action.step().is_some()
            || action == Action::Soft
            || (at_spawn && (action.turn().is_some() || action == Action::Hold))
    }

    pub fn stack(&self) -> &Stack {
        &self.stack
    }

    pub fn field(&self) -> &Field {
        self.stack.field()
    }

    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// Its piece has been dropped in a pit, and can be moved for a moment more.
    pub fn is_sliding(&self) -> bool {
        matches!(self.phase, Phase::Falling(falling) if falling.slide_left_ms.is_some())
    }

    pub fn feats(&self) -> &Feats {
        &self.feats
    }

    pub fn speed(&self) -> Speed {
        self.rules.speed(self.stats.level)
    }

    pub fn piece(&self) -> Option<Piece> {
        self.falling().map(|falling| falling.piece)
    }

    pub fn previews(&self) -> impl Iterator<Item = Shape> {
        self.dealer.upcoming().take(self.rules.previews.into())
    }

    /// The previews, and beyond them the rest of the set-up's own queue.
    pub fn known_queue(&self) -> impl Iterator<Item = Shape> {
        self.dealer.upcoming().take(self.dealer.opening_left().max(self.rules.previews.into()))
    }

    /// After the previews, where pieces are dealt from a bag.
    pub fn left_in_bag(&self) -> impl Iterator<Item = Shape> {
        self.dealer.left_in_bag(self.rules.previews.into())
    }

    /// Every piece to come, which only a solver may know.
    pub fn future(&self) -> impl Iterator<Item = Shape> + use<> {
        let mut dealer = self.dealer.clone();
        std::iter::repeat_with(move || dealer.deal())
    }

    pub fn held_shape(&self) -> Option<Shape> {
        self.hold
    }

    pub fn hold_spent(&self) -> bool {
        self.hold_spent
    }

    pub fn rows_to_dig(&self) -> u8 {
        self.rows_to_dig
    }

    pub fn streaks(&self) -> Streaks {
        self.streaks
    }

    pub fn waiting_garbage(&self) -> u32 {
        self.garbage.waiting_rows()
    }

    /// The number that the countdown is on.
    pub fn countdown(&self) -> Option<u32> {
        match self.phase {
            Phase::Countdown { left_ms } => Some(left_ms.div_ceil(COUNT_MS)),
            _ => None,
        }
    }

    pub fn clearing(&self) -> Option<Clearing> {
        match self.phase {
            Phase::Clearing(clearing) => Some(clearing),
            _ => None,
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.phase {
            Phase::Over(ending) => Some(ending),
            _ => None,
        }
    }

    fn falling(&self) -> Option<&Falling> {
        match &self.phase {
            Phase::Falling(falling) => Some(falling),
            _ => None,
        }
    }
}
