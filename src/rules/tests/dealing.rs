use std::collections::HashMap;

use super::*;
use crate::rules::dealer::Dealer;

fn dealt(dealing: Dealing, set: PieceSet, seed: u64, count: usize) -> Vec<Shape> {
    let mut dealer = Dealer::new(dealing, set.shapes().to_vec(), seed, &[]);
    (0..count).map(|_| dealer.deal()).collect()
}

/// Checks that there are `kinds` different samples, and that chi-squared is within five standard
/// deviations of what a fair draw gives.
fn assert_even<T: std::hash::Hash + Eq>(samples: impl Iterator<Item = T>, kinds: usize) {
    let mut counts = HashMap::new();
    for sample in samples {
        *counts.entry(sample).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), kinds);
    let expected = counts.values().sum::<f64>() / kinds as f64;
    let chi_squared: f64 = counts.values().map(|count| (count - expected).powi(2) / expected).sum();
    let freedom = kinds as f64 - 1.0;
    assert!((chi_squared - freedom).abs() < 5.0 * (2.0 * freedom).sqrt(), "chi-squared is {chi_squared}");
}

fn order(shapes: &[Shape]) -> Vec<u8> {
    shapes.iter().map(|&shape| crate::base::named::Named::index(shape) as u8).collect()
}

#[test]
fn the_bag_yields_all_5040_orders_evenly() {
    assert_even(dealt(Dealing::Bag, PieceSet::Standard, 1, 7 * 5040 * 40).chunks(7).map(order), 5040);
}

#[test]
fn so_does_the_first_bag_of_neighbouring_seeds() {
    assert_even((0..5040 * 30).map(|seed| order(&dealt(Dealing::Bag, PieceSet::Standard, seed, 7))), 5040);
}

#[test]
fn the_uniform_dealer_has_no_memory() {
    assert_even(dealt(Dealing::Uniform, PieceSet::Standard, 2, 100_000).chunks(2).map(order), 49);
}

#[test]
fn a_bag_with_the_extra_pieces_holds_each_of_eleven_once() {
    for bag in dealt(Dealing::Bag, PieceSet::Extra, 3, 110).chunks_mut(11) {
        bag.sort();
        assert_eq!(bag, PieceSet::Extra.shapes());
    }
}

#[test]
fn the_history_dealer_opens_with_i_j_l_or_t() {
    let mut openers: Vec<_> = (0..200).flat_map(|seed| dealt(Dealing::History, PieceSet::Standard, seed, 1)).collect();
    openers.sort();
    openers.dedup();
    assert_eq!(openers, [Shape::I, Shape::T, Shape::J, Shape::L]);
}

#[test]
fn the_history_dealer_repeats_only_when_four_draws_in_a_row_do() {
    let shapes = dealt(Dealing::History, PieceSet::Standard, 4, 200_000);
    let distinct = |run: &&[Shape]| (1..4).all(|at| !run[..at].contains(&run[at]));
    let repeats: Vec<bool> = shapes.windows(5).filter(distinct).map(|run| run[..4].contains(&run[4])).collect();
    let rate = repeats.iter().filter(|&&repeat| repeat).count() as f64 / repeats.len() as f64;
    assert!((rate - (4.0_f64 / 7.0).powi(4)).abs() < 0.005, "{rate}");
}

#[test]
fn the_queue_is_dealt_first_and_then_a_whole_bag() {
    let mut dealer = Dealer::new(Dealing::Bag, PieceSet::Standard.shapes().to_vec(), 5, &[Shape::T, Shape::T]);
    let shapes: Vec<_> = (0..9).map(|_| dealer.deal()).collect();
    assert_eq!(shapes[..2], [Shape::T, Shape::T]);
    assert_eq!(shapes[2..], dealt(Dealing::Bag, PieceSet::Standard, 5, 7));
}

/// Seeds are shared and stored, so what they deal is a promise.
#[test]
fn a_seed_always_deals_the_same_pieces() {
    let letters = |dealing| {
        dealt(dealing, PieceSet::Standard, 7, 14).into_iter().map(crate::base::named::Named::name).collect::<String>()
    };
    assert_eq!(
        [Dealing::Uniform, Dealing::Bag, Dealing::History].map(letters),
        ["TTOILIZZZJSSJZ", "SJLZIOTSOJZLIT", "ITOLSIZTJZSOLJ"]
    );
}
