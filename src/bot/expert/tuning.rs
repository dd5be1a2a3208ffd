//! Learns the weights in self-play: `cargo test --release learn_by_self_play -- --ignored --nocapture`.
//!
//! The bot plays itself. At each turn a few positions that its search had to choose between are each
//! searched on, with the same pieces and garbage. The weights are then fitted, by least squares, to
//! foretell how those searches differ, and the next generation plays with them.

use super::beam::{Beam, DEAD, INTEREST, Node, Queue};
use super::columns::WIDTH;
use super::features::{self, FEATURES, TABLES, Tally};
use super::weights::{Temper, WEIGHTS, Weights};
use super::*;
use crate::bot::BotPlayer;
use crate::rules::{Input, Match, Mode, Rng, Setup, Shape, Stream};

/// Far from the seeds that the manual's figures come from.
const FIRST_SEED: u64 = 1_000_000;
const PACE_MS: u32 = 330;
const MOST_PIECES: u32 = 300;
/// The positions are drawn from a beam this wide, the best most often, after up to this many pieces.
const CHOICE_WIDTH: usize = 48;
const CHOICE_DEPTH: usize = 4;
const POSITIONS_A_TURN: usize = 4;
const PIECES_IN_VIEW: usize = 6;
/// The rows that rise before a position is searched on, each as likely as the others.
const GARBAGE: [u8; 10] = [0, 0, 0, 0, 1, 1, 2, 4, 4, 5];
/// Holds a weight that few positions speak of near where it was.
const RIDGE: f64 = 30.0;
/// How far a generation goes towards its fit.
const STEP: f64 = 0.6;

struct Counts([f64; FEATURES]);

impl Tally for Counts {
    fn add(&mut self, feature: usize, count: i32) {
        self.0[feature] += f64::from(count);
    }
}

/// The normal equations: each row ends with its right-hand side.
struct Fit(Vec<[f64; FEATURES + 1]>);

impl Fit {
    /// Each position's counts, and by how much the weights fell short of its search. Only their differences matter.
    fn add(&mut self, positions: &[(Counts, f64)]) {
        let row_of = |(counts, error): &(Counts, f64)| [&counts.0[..], &[*error]].concat();
        let rows: Vec<Vec<f64>> = positions.iter().map(row_of).collect();
        let mean: Vec<f64> =
            (0..=FEATURES).map(|at| rows.iter().map(|row| row[at]).sum::<f64>() / rows.len() as f64).collect();
        for row in rows {
            let row: Vec<f64> = row.iter().zip(&mean).map(|(value, mean)| value - mean).collect();
            for (equation, &factor) in self.0.iter_mut().zip(&row).filter(|(_, factor)| **factor != 0.0) {
                for (sum, value) in equation.iter_mut().zip(&row) {
                    *sum += factor * value;
                }
            }
        }
    }

    /// The change to each weight, by Gauss-Jordan elimination.
    fn solve(Fit(mut equations): Fit) -> Vec<f64> {
        for (at, equation) in equations.iter_mut().enumerate() {
            equation[at] += RIDGE;
        }
        for at in 0..FEATURES {
            let pivot = equations[at].map(|value| value / equations[at][at]);
            for equation in &mut equations {
                let factor = equation[at];
                for (value, pivot) in equation.iter_mut().zip(pivot) {
                    *value -= factor * pivot;
                }
            }
            equations[at] = pivot;
        }
        equations.iter().map(|equation| equation[FEATURES]).collect()
    }
}

pub struct Lesson {
    pub weights: Weights,
    pub temper: Temper,
    /// Of the players' beams, and of the searches that are to be foretold.
    pub width: usize,
    pub turns: usize,
}

impl Lesson {
    fn planner(&self, rules: &Ruleset, width: usize) -> ExpertPlanner {
        let mut planner = ExpertPlanner::new(rules, width, self.temper).unwrap();
        planner.beam.weights = self.weights;
        planner
    }

    /// The next generation's weights.
    pub fn learn(&self, generation: u64) -> Weights {
        let rules = Mode::Versus.ruleset();
        let (mut chooser, mut searcher) = (self.planner(&rules, CHOICE_WIDTH), self.planner(&rules, self.width).beam);
        let mut fit = Fit(vec![[0.0; FEATURES + 1]; FEATURES]);
        let (mut turns, mut rounds, mut attack) = (0, 0, 0);
        while turns < self.turns {
            let seed = FIRST_SEED + generation * 1000 + rounds;
            let games = self.play_a_round(seed);
            for (game, count) in games.iter().zip(0..) {
                fit.add(&compare(game, &mut chooser, &mut searcher, &Rng::new(seed, Stream::Tests, count)));
            }
            attack += games.iter().rev().take(2).map(|game| game.feats().attack).sum::<u32>();
            turns += games.len();
            rounds += 1;
        }
        println!("{generation}: {rounds} rounds, {:.3} rows a piece", f64::from(attack) / turns as f64);
        let changes = Fit::solve(fit);
        std::array::from_fn(|at| (f64::from(self.weights[at]) + STEP * changes[at]).round() as i16)
    }

    /// Each side's game as each of its pieces came. Both get the same pieces, so one beam is wider.
    fn play_a_round(&self, seed: u64) -> Vec<Game> {
        let mut play = Match::new(&Setup::new(Mode::Versus, seed));
        let mut bots = [0, 1].map(|player| {
            let planner = self.planner(play.rules(), self.width + usize::from(player) * self.width / 2);
            BotPlayer::with_planner(Box::new(planner), player, PACE_MS + u32::from(player))
        });
        let (mut games, mut seen) = (Vec::new(), [0; 2]);
        while play.ending().is_none() && play.stats().pieces < MOST_PIECES {
            let bot = bots.iter_mut().min_by_key(|bot| bot.due_ms()).unwrap();
            play.advance(bot.due_ms().saturating_sub(play.now_ms()));
            let (game, seen) = (play.game_of(bot.player()), &mut seen[usize::from(bot.player())]);
            if game.piece().is_some() && game.held_shape().is_some() && game.stats().pieces > *seen {
                *seen = game.stats().pieces;
                games.push(game.clone());
            }
            for input in bot.act(&play).into_iter().flat_map(Input::tap) {
                play.input(input.by(bot.player()));
            }
        }
        games
    }
}

/// For `Fit::add`. Positions that lose at once are left out.
fn compare(game: &Game, chooser: &mut ExpertPlanner, searcher: &mut Beam, rng: &Rng) -> Vec<(Counts, f64)> {
    let depth = 1 + rng.below(CHOICE_DEPTH);
    if !chooser.begin_beam(game) {
        return Vec::new();
    }
    let beam = &mut chooser.beam;
    while beam.depth < depth && !beam.think(1) {}
    beam.look_past(beam.depth);

    let mut future = game.piece().map(|piece| piece.shape).into_iter().chain(game.future()).skip(beam.depth);
    let known: Vec<Shape> = future.by_ref().take(PIECES_IN_VIEW).collect();
    let queue = Queue { known, bag: future.take(1 + rng.below(6)).collect() };
    let (more_rows, gaps) = (rng.pick(&GARBAGE), [rng.below(WIDTH), rng.below(WIDTH)]);

    let mut positions = Vec::new();
    let mut rank = 0;
    while let Some(&node) = beam.nodes.get(rank).filter(|_| positions.len() < POSITIONS_A_TURN) {
        rank = 2 * rank + 1 + rng.below(2 * rank + 3);
        let mut counts = Counts([0.0; FEATURES]);
        features::count(node.board, &beam.prospects(&node), &mut counts);
        let mut root = Node { earned: 0, risen: 0, ..node };
        raise(&mut root, node.risen, gaps[0]);
        // A combo holds garbage off.
        if node.streaks.clears_in_a_row == 0 {
            raise(&mut root, more_rows, gaps[1]);
        } else {
            root.incoming += more_rows;
        }
        if root.board.height() > HIGHEST_STACK.into() {
            break;
        }
        searcher.begin(&root, queue.clone(), None, true);
        searcher.think(i32::MAX);
        let Some(best) = searcher.nodes.first().filter(|best| best.worth > DEAD / 2) else { break };
        let found = f64::from(best.worth) / (1.0 + 1.0 / f64::from(INTEREST)).powi(PIECES_IN_VIEW as i32);
        positions.push((counts, found - f64::from(node.worth - node.earned)));
    }
    positions
}

fn raise(node: &mut Node, rows: u8, gap: usize) {
    for (x, column) in node.board.0.iter_mut().enumerate() {
        *column = *column << rows | if x == gap { 0 } else { (1 << rows) - 1 };
    }
}

/// As they stand in weights.rs.
pub fn print(weights: &Weights) {
    for (index, (name, start)) in TABLES.into_iter().enumerate() {
        println!("    // {name}");
        for line in weights[start..TABLES.get(index + 1).map_or(FEATURES, |next| next.1)].chunks(15) {
            println!("    {},", line.iter().map(i16::to_string).collect::<Vec<_>>().join(", "));
        }
    }
}

#[test]
#[ignore = "takes minutes"]
fn learn_by_self_play() {
    let mut lesson = Lesson { weights: WEIGHTS, temper: Temper::BALANCED, width: 12, turns: 10_000 };
    for generation in 0..10 {
        lesson.weights = lesson.learn(generation);
    }
    print(&lesson.weights);
}
