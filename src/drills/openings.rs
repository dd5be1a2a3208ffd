//! The common openings, a bag at a time, on either side and from any order that can build them.

use super::sketch::{self, SIZE};
use super::{Draft, Hand, Task, dropped, spun};
use crate::base::named::Named;
use crate::bot::Target;
use crate::rules::{Cell, Piece, PieceSet, Rng, Shape, Stack};

/// From a multiple of this, seeds in a row go through any opening's steps in order.
pub const ROUND_OF_SEEDS: u64 = 12;

pub struct Opening {
    /// Capitals are to be placed, small letters are there already, and `*` is the T-spin that ends the step.
    steps: &'static [&'static str],
    /// As it is drawn, its spins need anticlockwise turns.
    spins_back: bool,
}

pub const TKI: Opening = Opening { steps: &[".......J.. L..ZZ.SJJJ L***ZZSSOO LL*IIIISOO"], spins_back: true };
pub const PCO: Opening = Opening { steps: &["LLLI....SS LOOI...SST JOOI..ZZTT JJJI...ZZT"], spins_back: false };
pub const MKO: Opening = Opening { steps: &["S.....Z..I SS...ZZ..I JS...ZLOOI JJJ.LLLOOI"], spins_back: false };
pub const DT_CANNON: Opening = Opening {
    steps: &[
        "....T..... ...TTTI... ....SSIZZ. OO.SSLIJZZ OO.LLLIJJJ",
        "..LL....SS ...LZZ.SSI JJ.LtZZOOI J..tttiOOI J***ssizzI oo*sslijzz oo.lllijjj",
        "..ll....ss ...lzz.ssi jj*ltzzooi j**tttiooi oo*lllijjj",
    ],
    spins_back: true,
};
pub const HACHISPIN: Opening = Opening {
    steps: &[
        "......Z... I....ZZ... I.JJJZ***. ILLLJOO*SS IL...OOSS.",
        "JJ.....I.. J....SSIOO J*ZZSSzIOO i**ZZzzILL i*jjjztttL il...oossL",
    ],
    spins_back: false,
};

impl Opening {
    pub fn draft(&self, seed: u64, hand: Hand, rng: &Rng) -> Option<Draft> {
        let steps = self.steps.len() as u64;
        let is_mirrored = if hand.turns_both_ways { seed / steps % 2 == 1 } else { self.spins_back };
        let letters = sketch::read(self.steps[(seed % steps) as usize], Cell::default(), is_mirrored);
        let (mut stack, mut outline) = (Stack::new(SIZE), Vec::new());
        let mut pieces: Vec<Piece> = Vec::new();
        for &shape in PieceSet::Standard.shapes() {
            let capital = shape.name().as_bytes()[0];
            pieces.extend(sketch::piece_drawn(&letters, capital, shape));
            for &(cell, letter) in &letters {
                if letter == capital {
                    outline.push((cell, shape));
                } else if letter == capital.to_ascii_lowercase() {
                    stack.fill(cell, Some(shape));
                }
            }
        }
        let mut setup = sketch::setup_of(&stack);
        let mut plan = in_any_order(pieces, &mut stack, rng)?;
        let spinner = sketch::piece_drawn(&letters, b'*', Shape::T);
        let rows = spinner.map_or(0, |piece| sketch::lock(&mut stack, &piece));
        plan.extend(spinner.map(spun));
        // A step of one spin is played without a bag.
        if !outline.is_empty() {
            let mut order: Vec<Shape> = plan.iter().map(|target| target.piece.shape).collect();
            let kept = PieceSet::Standard.shapes().iter().find(|shape| !order.contains(shape));
            order.extend(kept);
            setup.queue = sketch::dealt_for_hold(&order, rng);
        }
        Some(Draft { outline, ..Draft::new(Task::Opening(rows), setup, plan) })
    }
}

/// Locks them one by one, each dropped straight down before anything that goes over it.
fn in_any_order(mut pieces: Vec<Piece>, stack: &mut Stack, rng: &Rng) -> Option<Vec<Target>> {
    let mut plan: Vec<Target> = Vec::new();
    while !pieces.is_empty() {
        rng.shuffle(&mut pieces);
        let is_over = |piece: &Piece, other: &Piece| {
            piece != other && piece.cells().any(|cell| other.cells().any(|low| low.x == cell.x && low.y < cell.y))
        };
        let is_ready =
            |piece: &Piece| stack.field().supports(piece) && !pieces.iter().any(|other| is_over(piece, other));
        let piece = pieces.remove(pieces.iter().position(is_ready)?);
        sketch::lock(stack, &piece);
        plan.push(dropped(piece));
    }
    Some(plan)
}
