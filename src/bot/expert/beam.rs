//! The search itself: after each piece it keeps the best positions, each once.
//!
//! There is always a spare piece, and each turn plays either that or the next of the queue. While
//! hold is empty, the spare is the active piece.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::columns::{Columns, HEIGHT, WIDTH};
use super::features::{self, Prospects, Tally, excess};
use super::moves::{Move, Mover};
use super::weights::{ROW, Temper, WEIGHTS, Weights};
use crate::base::named::Named;
use crate::bot::Target;
use crate::bot::movegen::Start;
use crate::rules::{Lock, PieceSet, Ruleset, Shape, Spin, Spins, Streaks};

/// Far below any living position, and far from overflowing.
pub const DEAD: i32 = -10_000 * ROW;
/// What has been earned grows by one part in this many with each piece, so that sooner is better.
pub const INTEREST: i32 = 32;
/// A stack is at risk by the cube of its height above this.
const SAFE_HEIGHT: i32 = 7;
/// The longest waits, in pieces, for one that is at hand and one that is near.
const AT_HAND: u8 = 0;
const NEAR: u8 = 3;
const SEEN_BITS: u32 = 15;
/// Odd, with its bits well mixed.
const SCRAMBLER: u64 = 0x9e37_79b9_7f4a_7c15;
/// Listing a piece's places takes about as long as judging this many.
const COST_OF_LISTING: i32 = 12;

/// The game after some placements.
#[derive(Clone, Copy)]
pub struct Node {
    pub board: Columns,
    pub spare: Shape,
    pub streaks: Streaks,
    /// Rows of garbage that wait, and that have risen under the board. Nobody knows where their gaps will be.
    pub incoming: u8,
    pub risen: u8,
    /// Which of the first moves it comes from.
    pub first: u16,
    /// The rewards for the placements so far.
    pub earned: i32,
    /// Those, and what the position is worth.
    pub worth: i32,
}

/// The worst is the greatest, and so at the top of a heap.
impl Ord for Node {
    fn cmp(&self, other: &Node) -> Ordering {
        other.worth.cmp(&self.worth)
    }
}

impl PartialOrd for Node {
    fn partial_cmp(&self, other: &Node) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Node) -> bool {
        self.worth == other.worth
    }
}

impl Eq for Node {}

/// The pieces to come.
#[derive(Clone, Default)]
pub struct Queue {
    pub known: Vec<Shape>,
    /// What the bag holds after those, in no order.
    pub bag: Vec<Shape>,
}

impl Queue {
    /// How long the next two of a shape will be in coming once `played` pieces have gone, as `Prospects` counts it.
    fn waits(&self, shape: Shape, played: usize) -> [usize; 2] {
        let rest = &self.known[played..];
        let mut waits = [features::WAITS - 1; 2];
        let in_view = (0..rest.len()).filter(|&at| rest[at] == shape);
        let in_the_bag = self.bag.contains(&shape).then_some(rest.len() + self.bag.len() / 2);
        for (wait, pieces) in waits.iter_mut().zip(in_view.chain(in_the_bag)) {
            *wait = usize::from(pieces > AT_HAND.into()) + usize::from(pieces > NEAR.into());
        }
        waits
    }
}

struct Worth<'a> {
    weights: &'a Weights,
    total: i32,
}

impl Tally for Worth<'_> {
    #[inline(always)]
    fn add(&mut self, feature: usize, count: i32) {
        self.total += self.weights[feature] as i32 * count;
    }
}

pub struct Beam {
    rules: Ruleset,
    pub weights: Weights,
    pub temper: Temper,
    pub width: usize,
    /// By shape.
    pub movers: Vec<Mover>,
    moves: Vec<Move>,
    queue: Queue,
    pub first_moves: Vec<Target>,
    /// The positions after `depth` pieces, the best first, of which `expanded` have their children in `children`.
    pub nodes: Vec<Node>,
    pub depth: usize,
    expanded: usize,
    children: BinaryHeap<Node>,
    /// For the children: the waits for a T and an I from the queue.
    t_waits: [usize; 2],
    i_wait: usize,
    /// By a position's hash: the rest of that hash, and the most that was earned on the way there.
    seen: Vec<(u32, i32)>,
    /// Is mixed into that rest, so that `seen` never needs emptying.
    generation: u32,
}

impl Beam {
    pub fn new(rules: &Ruleset, width: usize, temper: Temper) -> Beam {
        let mut movers = Vec::new();
        for &shape in PieceSet::Standard.shapes() {
            movers.push(Mover::new(rules, shape));
        }
        Beam {
            rules: *rules,
            weights: WEIGHTS,
            temper,
            width,
            movers,
            moves: Vec::new(),
            queue: Queue::default(),
            first_moves: Vec::new(),
            nodes: Vec::new(),
            depth: 0,
            expanded: 0,
            children: BinaryHeap::new(),
            t_waits: [0; 2],
            i_wait: 0,
            seen: vec![(0, 0); 1 << SEEN_BITS],
            generation: 0,
        }
    }

    /// Tries the first piece. `active` is the one that is already in play, if any, and where it is.
    pub fn begin(&mut self, root: &Node, queue: Queue, active: Option<(Shape, Start)>, can_hold: bool) {
        self.queue = queue;
        self.first_moves.clear();
        self.nodes.clear();
        self.children.clear();
        self.enter_depth(0);
        for (shape, spare) in self.choices(root) {
            match active {
                Some((active, start)) if active == shape => self.expand(root, shape, spare, start),
                _ if can_hold => self.expand(root, shape, spare, self.entry(root, shape)),
                _ => 0,
            };
        }
        self.descend();
    }

    /// Looks at about `budget` placements. Returns true when it has finished.
    pub fn think(&mut self, mut budget: i32) -> bool {
        while self.depth < self.queue.known.len() {
            if budget <= 0 {
                return false;
            }
            if let Some(&node) = self.nodes.get(self.expanded) {
                for (shape, spare) in self.choices(&node) {
                    budget -= self.expand(&node, shape, spare, self.entry(&node, shape));
                }
                self.expanded += 1;
            } else if self.children.is_empty() {
                break;
            } else {
                self.descend();
            }
        }
        true
    }

    /// Each piece that can be played, with the one that it leaves spare.
    fn choices(&self, node: &Node) -> impl Iterator<Item = (Shape, Shape)> + use<> {
        let next = self.queue.known[self.depth];
        [(next, node.spare), (node.spare, next)].into_iter().take(if next == node.spare { 1 } else { 2 })
    }

    fn enter_depth(&mut self, depth: usize) {
        self.depth = depth;
        self.expanded = 0;
        self.generation = self.generation.wrapping_add(1);
        self.look_past(self.queue.known.len().min(depth + 1));
    }

    /// Positions are to be judged with this many pieces played.
    pub fn look_past(&mut self, played: usize) {
        self.t_waits = self.queue.waits(Shape::T, played);
        self.i_wait = self.queue.waits(Shape::I, played)[0];
    }

    fn descend(&mut self) {
        self.nodes.clear();
        while let Some(worst) = self.children.pop() {
            self.nodes.push(worst);
        }
        self.nodes.reverse();
        self.enter_depth(self.depth + 1);
    }

    /// Where a new piece starts, measured from the top of the risen garbage.
    fn entry(&self, node: &Node, shape: Shape) -> Start {
        let mut low = self.movers[shape.index()].poses.spawn;
        low.y = (low.y - node.risen as i8).max(0);
        // It cannot drop into the field.
        if node.board.middle_height() > low.y.into() {
            low.y += 1;
        }
        Start { pose: 0, low }
    }

    /// Offers a child for each placement of `shape`. Returns what that cost, in placements.
    fn expand(&mut self, parent: &Node, shape: Shape, spare: Shape, start: Start) -> i32 {
        let mut moves = std::mem::take(&mut self.moves);
        self.movers[shape.index()].generate(&parent.board, start, self.rules.spins == Spins::All, &mut moves);
        for &made in &moves {
            let mut child = Node { spare, ..*parent };
            self.movers[shape.index()].place(&mut child.board, made);
            self.settle(&mut child, made);
            if self.depth == 0 {
                child.first = self.first_moves.len() as u16;
                let piece = self.movers[shape.index()].piece(made);
                self.first_moves.push(Target { piece, spin: made.spin != Spin::None });
            }
            if self.is_new(&child) {
                let mut worth = Worth { weights: &self.weights, total: child.earned };
                features::count(child.board, &self.prospects(&child), &mut worth);
                child.worth = worth.total;
                self.offer(child);
            }
        }
        self.moves = moves;
        COST_OF_LISTING + self.moves.len() as i32
    }

    /// Brings the rest of a node up to date with the piece that has just locked on its board.
    #[inline(always)]
    fn settle(&self, node: &mut Node, made: Move) {
        node.earned += node.earned / INTEREST;
        let rows = node.board.clear();
        let top = node.board.height();
        let mut is_locked_out = false;
        if rows == 0 {
            is_locked_out = (made.y + node.risen) as i32 >= HEIGHT;
            node.streaks.clears_in_a_row = 0;
            node.risen += node.incoming;
            node.incoming = 0;
        } else {
            let emptied = top == 0 && node.risen == 0;
            let lock = Lock { rows, spin: made.spin, emptied, level: 1, cubes: 0, rows_dropped: 0 };
            let award = node.streaks.award(&self.rules, lock);
            let attack = award.attack();
            node.earned += self.temper.reward(attack, award.combo);
            node.incoming = node.incoming.saturating_sub(attack as u8);
        }
        let middle = node.board.middle_height() + node.risen as i32;
        if is_locked_out || middle > HEIGHT {
            node.earned += DEAD;
        }
        let peril = excess((middle + top + node.risen as i32) / 2 + node.incoming as i32, SAFE_HEIGHT);
        node.earned -= self.temper.caution * peril * peril * peril / 4;
    }

    #[inline(always)]
    pub fn prospects(&self, node: &Node) -> Prospects {
        Prospects {
            garbage: (node.incoming + node.risen) as i32,
            streaks: node.streaks,
            held: node.spare,
            t_waits: if node.spare == Shape::T { [0, self.t_waits[0]] } else { self.t_waits },
            i_wait: if node.spare == Shape::I { 0 } else { self.i_wait },
        }
    }

    /// The same pieces in another order often make the same position. It is new if it has earned more.
    #[inline(always)]
    fn is_new(&mut self, node: &Node) -> bool {
        let streaks = 2 * node.streaks.clears_in_a_row + node.streaks.last_clear_was_hard as u32;
        let mut hash = u32::from_le_bytes([node.spare.index() as u8, streaks as u8, node.incoming, node.risen]) as u64;
        for x in 0..WIDTH / 2 {
            let two_columns = (node.board.0[2 * x] as u64) << 32 | node.board.0[2 * x + 1] as u64;
            hash = (hash.wrapping_mul(SCRAMBLER).rotate_left(29)) ^ two_columns;
        }
        hash = (hash ^ hash >> 31).wrapping_mul(SCRAMBLER);
        let rest = ((hash >> SEEN_BITS) as u32).wrapping_add(self.generation);
        let seen = &mut self.seen[(hash >> (u64::BITS - SEEN_BITS)) as usize];
        let is_new = seen.0 != rest || node.earned > seen.1;
        if is_new {
            *seen = (rest, node.earned);
        }
        is_new
    }

    #[inline(always)]
    fn offer(&mut self, child: Node) {
        if self.children.len() == self.width {
            if self.children.peek().is_some_and(|worst| worst.worth >= child.worth) {
                return;
            }
            self.children.pop();
        }
        self.children.push(child);
    }
}
