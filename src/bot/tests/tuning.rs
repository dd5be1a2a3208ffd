//! The search for the survival weights: the cross-entropy method, on small fields where games are short.

use super::*;
use crate::bot::eval::Style;
use crate::bot::eval::survival::{FLAT, NARROW_PIT, WIDE_PIT, Weights};

/// Far from the seeds that the manual's figures come from.
const FIRST_SEED: u64 = 1_000_000;
const POPULATION: usize = 40;
const ELITE: usize = 8;
const GENERATIONS: u64 = 20;
const MAX_PIECES: u32 = 3000;
/// Each weight is first tried this far from where it starts, plus a share of its size.
const FIRST_SPREAD: f64 = 25.0;
const FIRST_SPREAD_SHARE: f64 = 0.35;
/// Keeps the search from settling too soon.
const EXTRA_SPREAD: f64 = 5.0;
const GAMES_TO_CONFIRM: u64 = 300;

fn mean_pieces(setup: &Setup, weights: Weights, seeds: std::ops::Range<u64>) -> f64 {
    let mut pieces = 0;
    for seed in seeds.clone() {
        let mut planner = SearchPlanner::new(&setup.rules, Skill::STEADY);
        planner.effort.style = Style::Survive(weights);
        planner.effort.depth = 1;
        let bot = BotPlayer::with_planner(Box::new(planner), 0, 0);
        pieces += play_out(&Setup { seed, ..setup.clone() }, vec![bot], MAX_PIECES).play.stats().pieces;
    }
    f64::from(pieces) / seeds.count() as f64
}

/// The sum of twelve even draws is close to a standard normal one.
fn normal(rng: &Rng) -> f64 {
    (0..12).map(|_| rng.below(1000) as f64 / 1000.0).sum::<f64>() - 6.0
}

fn tune(setup: &str, start: Weights, games: u64) {
    let setup = file(setup).setup;
    let mut mean = start.map(f64::from);
    let mut spread = start.map(|weight| FIRST_SPREAD + f64::from(weight.abs()) * FIRST_SPREAD_SHARE);
    let mut found = start;
    for generation in 0..GENERATIONS {
        let rng = Rng::new(generation, Stream::Tests, 0);
        let first_seed = FIRST_SEED + generation * games;
        let mut tried: Vec<(f64, Weights)> = Vec::new();
        for _ in 0..POPULATION {
            let weights = std::array::from_fn(|at| (mean[at] + spread[at] * normal(&rng)) as i32);
            tried.push((mean_pieces(&setup, weights, first_seed..first_seed + games), weights));
        }
        tried.sort_by(|a, b| b.0.total_cmp(&a.0));
        for at in 0..mean.len() {
            let elite = || tried[..ELITE].iter().map(|(_, weights)| f64::from(weights[at]));
            mean[at] = elite().sum::<f64>() / ELITE as f64;
            let variance = elite().map(|weight| (weight - mean[at]).powi(2)).sum::<f64>() / ELITE as f64;
            spread[at] = variance.sqrt() + EXTRA_SPREAD;
        }
        found = mean.map(|weight| weight.round() as i32);
        println!("{generation}: median {:.0} pieces, {found:?}", tried[POPULATION / 2].0);
    }
    let fresh_seeds = 2 * FIRST_SEED..2 * FIRST_SEED + GAMES_TO_CONFIRM;
    let before = mean_pieces(&setup, start, fresh_seeds.clone());
    let after = mean_pieces(&setup, found, fresh_seeds);
    println!("on fresh seeds, from {before:.0} to {after:.0} pieces");
    assert!(after > 0.8 * before, "the search went backwards");
}

#[test]
#[ignore = "takes minutes"]
fn tune_flat() {
    tune("mode = 'classic'\nrules = { height = 9, previews = 0, gravity = 'none' }", FLAT, 20);
}

#[test]
#[ignore = "takes minutes"]
fn tune_narrow_pit() {
    tune(
        "mode = 'pit'\nrules = { width = 3, depth = 3, height = 6, pieces = 'basic', previews = 0, hold = false, gravity = 'none' }",
        NARROW_PIT,
        16,
    );
}

#[test]
#[ignore = "takes minutes"]
fn tune_wide_pit() {
    tune(
        "mode = 'pit'\nrules = { width = 5, depth = 4, height = 6, pieces = 'extended', previews = 0, hold = false, gravity = 'none' }",
        WIDE_PIT,
        4,
    );
}
