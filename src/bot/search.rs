//! A beam search through the pieces that are known, and one step into those that are not.

use super::bits::Bits;
use super::eval::{Style, attack_reward, attack_worth, survival};
use super::grid::Grid;
use super::movegen::Reach;
use super::path::{Target, landings};
use super::poses::{Poses, turn_actions};
use crate::base::named::Named;
use crate::rules::{Cell, Game, Lock, Piece, Ruleset, Shape, Speed, Spin, Streaks, spin_after_turn};

/// Far below any living board, and far from overflowing.
const DEAD: i32 = -1_000_000;
/// With nothing more in view and the stack this near the top, the best few are tried against every piece.
const WORRYING_HEADROOM: i8 = 2;
const WORRIES: usize = 4;
const MOST_SHAPES_TO_WORRY_ABOUT: usize = 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    pub style: Style,
    /// Boards kept after each piece, and pieces looked at.
    pub width: usize,
    pub depth: usize,
    pub holds: bool,
}

/// A first move, and the worth of the best that it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub target: Target,
    pub worth: i32,
}

#[derive(Clone, Copy)]
struct Node<const WORDS: usize> {
    board: Bits<WORDS>,
    /// Which of the first moves it comes from.
    first: u16,
    /// The next of the queue to play.
    next: u8,
    hold: Option<Shape>,
    incoming: u8,
    streaks: Streaks,
    earned: i32,
    worth: i32,
}

/// A search of any size of board.
pub trait Searching {
    fn begin(&mut self, game: &Game, effort: Effort);
    /// Looks at about `budget` placements. Returns true when it has finished.
    fn think(&mut self, budget: i32) -> bool;
    /// Each first move, with its worth on its own.
    fn first_moves(&self) -> &[Choice];
    fn best(&self) -> Option<Target>;
}

pub fn searcher(rules: &Ruleset) -> Box<dyn Searching> {
    let layers = usize::from(rules.size.height) + 5;
    if layers * usize::from(rules.size.width * rules.size.depth) <= 4 * 64 {
        Box::new(Search::<4>::new(rules))
    } else {
        Box::new(Search::<20>::new(rules))
    }
}

struct Search<const WORDS: usize> {
    rules: Ruleset,
    grid: Grid<WORDS>,
    /// By shape, each made when it is first needed.
    reaches: Vec<Option<Box<Reach<WORDS>>>>,
    dealt: Vec<Shape>,
    /// The cells that any new piece needs, and those with the two layers under them.
    spawn: Bits<WORDS>,
    mouth: Bits<WORDS>,
    effort: Effort,
    queue: Vec<Shape>,
    first_moves: Vec<Choice>,
    /// The boards after `depth` pieces, the best first, of which `expanded` have their children in `children`.
    beam: Vec<Node<WORDS>>,
    expanded: usize,
    children: Vec<Node<WORDS>>,
    /// A child no better than this cannot make the beam.
    cutoff: i32,
    depth: usize,
}

impl<const WORDS: usize> Search<WORDS> {
    fn new(rules: &Ruleset) -> Self {
        let (grid, dealt, mut spawn) = (Grid::new(rules.size), rules.pieces.shapes_for(rules.size), Bits::NONE);
        dealt
            .iter()
            .flat_map(|&shape| rules.entered(shape).cells())
            .for_each(|cell| spawn.set(grid.offset(cell) as u32));
        let mouth = spawn | spawn >> grid.layer | spawn >> (2 * grid.layer);
        let effort = Effort { style: Style::Attack { spins: false }, width: 1, depth: 1, holds: false };
        let (queue, first_moves, beam, children) = Default::default();
        let reaches = Shape::ALL.iter().map(|_| None).collect();
        Search {
            rules: *rules,
            grid,
            reaches,
            dealt,
            spawn,
            mouth,
            effort,
            queue,
            first_moves,
            beam,
            expanded: 0,
            children,
            cutoff: i32::MIN,
            depth: 0,
        }
    }

    /// Adds a child for each placement of `shape`, from `start` or else its spawn. Returns how many there were.
    fn expand(&mut self, parent: &Node<WORDS>, shape: Shape, start: Option<Piece>, only: Option<&[Piece]>) -> i32 {
        let made = || Box::new(Reach::new(&self.grid, Poses::new(&self.rules, shape, turn_actions(&self.rules))));
        let mut reach = self.reaches[shape.index()].take().unwrap_or_else(made);
        let from = start.map_or((0, reach.poses.spawn), |piece| (reach.poses.index_of(&piece), piece.low()));
        let spins = shape == Shape::T && self.effort.style == Style::Attack { spins: true };
        reach.generate(&self.grid, parent.board, self.grid.height(&parent.board), from, spins);
        let mut count = 0;
        for (pose, sheet) in reach.poses.all.iter().zip(&reach.sheets) {
            for bit in (sheet.landed & self.grid.before(1, self.grid.layers - pose.extent.y + 1)).each() {
                let (low, mut child) = (self.grid.cell(bit), *parent);
                let piece = pose.piece.moved(low);
                if only.is_some_and(|only| !only.iter().any(|landing| landing.coincides(&piece))) {
                    continue;
                }
                let is_free = |cell: Cell| {
                    cell.x >= 0
                        && cell.x < self.grid.width as i8
                        && cell.y >= 0
                        && !parent.board.has(self.grid.offset(cell) as u32)
                };
                let spin = if spins && sheet.turned_into.has(bit) {
                    spin_after_turn(is_free, &piece, false)
                } else {
                    Spin::None
                };
                let (rows, eroded) = self.grid.lock(&mut child.board, pose, bit);
                let (low, high) = (low.y, low.y + pose.extent.y - 1);
                self.judge(&mut child, shape, Landing { rows, eroded, spin, doubled_height: (low + high).into() });
                if self.rules.locks_out(low - rows as i8, high - rows as i8) || (child.board & self.spawn).any() {
                    (child.earned, child.worth) = (child.earned + DEAD, child.worth + DEAD);
                }
                if self.depth == 0 {
                    child.first = self.first_moves.len() as u16;
                    self.first_moves
                        .push(Choice { target: Target { piece, spin: spin != Spin::None }, worth: child.worth });
                }
                if child.worth > self.cutoff {
                    self.children.push(child);
                }
                count += 1;
            }
        }
        self.reaches[shape.index()] = Some(reach);
        count
    }

    fn judge(&self, node: &mut Node<WORDS>, shape: Shape, Landing { rows, eroded, spin, doubled_height }: Landing) {
        match self.effort.style {
            Style::Survive(weights) => {
                node.earned += weights[0] * doubled_height + weights[1] * (rows * eroded) as i32;
                node.worth = node.earned + survival(&self.grid, node.board, self.mouth, &weights);
            }
            Style::Attack { spins } => {
                let lock = Lock { rows, spin, emptied: !node.board.any(), level: 1, cubes: 0, rows_dropped: 0 };
                let award = node.streaks.award(&self.rules, lock);
                node.earned += attack_reward(&award, spins && shape == Shape::T && spin == Spin::None);
                node.incoming = node.incoming.saturating_sub(award.attack() as u8);
                // Garbage rises on a lock that clears nothing.
                if self.depth == 0
                    && rows == 0
                    && self.grid.height(&node.board) + node.incoming as i8 > self.rules.size.height as i8 - 1
                {
                    node.earned += DEAD / 100;
                }
                let t_pieces = if spins { 1 + u8::from(node.hold == Some(Shape::T)) } else { 0 };
                node.worth = node.earned
                    + attack_worth(
                        &self.grid,
                        node.board,
                        node.incoming.into(),
                        node.streaks.last_clear_was_hard,
                        t_pieces,
                    );
            }
        }
    }

    /// The piece that comes next, and with hold the one that could take its place.
    fn options(&self, node: &Node<WORDS>, may_hold: bool) -> impl Iterator<Item = (Shape, Node<WORDS>)> + use<WORDS> {
        let [next, after] = [0, 1].map(|ahead| self.queue.get(usize::from(node.next) + ahead).copied());
        let swapped = match node.hold {
            Some(held) => Some((held, Node { next: node.next + 1, hold: next, ..*node })),
            None => after.map(|after| (after, Node { next: node.next + 2, hold: next, ..*node })),
        };
        let played = next.map(|next| (next, Node { next: node.next + 1, ..*node }));
        played.into_iter().chain(swapped.filter(|(shape, _)| may_hold && next.is_some_and(|next| next != *shape)))
    }

    /// Keeps the best children, each once.
    fn thin(&mut self, width: usize) {
        self.children.sort_unstable_by_key(|node| (-node.worth, node.board.0[0], node.first));
        self.children.dedup_by(|a, b| a.board == b.board && a.hold == b.hold && a.next == b.next);
        self.children.truncate(width);
        self.cutoff = self.children.get(width - 1).map_or(i32::MIN, |last| last.worth);
    }

    fn descend(&mut self) {
        self.thin(self.effort.width.max(WORRIES));
        std::mem::swap(&mut self.beam, &mut self.children);
        self.children.clear();
        (self.depth, self.expanded, self.cutoff) = (self.depth + 1, 0, i32::MIN);
    }

    /// Makes a node worth the mean of its best answers to every piece.
    fn worry(&mut self, index: usize) -> i32 {
        let (node, mut total, mut count) = (self.beam[index], 0, 0);
        for at in 0..self.dealt.len() {
            count += self.expand(&node, self.dealt[at], None, None);
            total += self.children.drain(..).map(|child| child.worth).max().unwrap_or(node.worth + DEAD);
        }
        self.beam[index].worth = total / self.dealt.len() as i32;
        count
    }

    fn is_worried(&self) -> bool {
        let headroom = |node: &Node<WORDS>| self.rules.size.height as i8 - self.grid.height(&node.board);
        self.queue.len() == 1
            && self.effort.depth > 1
            && self.dealt.len() <= MOST_SHAPES_TO_WORRY_ABOUT
            && self.beam.first().is_some_and(|best| headroom(best) <= WORRYING_HEADROOM)
    }
}

struct Landing {
    rows: u32,
    eroded: u32,
    spin: Spin,
    doubled_height: i32,
}

impl<const WORDS: usize> Searching for Search<WORDS> {
    fn begin(&mut self, game: &Game, effort: Effort) {
        (self.effort, self.depth, self.cutoff) =
            (Effort { holds: effort.holds && self.rules.hold, ..effort }, 0, i32::MIN);
        self.queue.clear();
        self.queue.extend(game.piece().map(|piece| piece.shape).into_iter().chain(game.previews()));
        self.first_moves.clear();
        self.children.clear();
        let (board, incoming) = (self.grid.board(game.field()), game.waiting_garbage().min(40) as u8);
        let root = Node {
            board,
            first: 0,
            next: 0,
            hold: game.held_shape(),
            incoming,
            streaks: game.streaks(),
            earned: 0,
            worth: 0,
        };
        for (index, (shape, node)) in self.options(&root, self.effort.holds && !game.hold_spent()).enumerate() {
            let start = game.piece().filter(|_| index == 0).unwrap_or(self.rules.entered(shape));
            // Under instant gravity the piece cannot cross the field in the air.
            let only = (game.speed() == Speed::Instant).then(|| landings(game, start));
            self.expand(&node, shape, Some(start), only.as_deref());
        }
        self.descend();
    }

    fn think(&mut self, mut budget: i32) -> bool {
        while budget > 0 {
            let is_worried = self.queue.len() == 1 && (self.expanded > 0 || self.is_worried());
            if !is_worried && self.depth >= self.effort.depth.min(self.queue.len()) {
                return true;
            }
            match self.beam.get(self.expanded).copied() {
                Some(_) if is_worried && self.expanded < WORRIES => budget -= self.worry(self.expanded),
                Some(node) if !is_worried => {
                    for (shape, node) in self.options(&node, self.effort.holds) {
                        budget -= self.expand(&node, shape, None, None);
                    }
                    if self.children.len() > 2 * self.effort.width + WORRIES {
                        self.thin(self.effort.width.max(WORRIES));
                    }
                }
                _ if is_worried || self.children.is_empty() => {
                    self.beam.truncate(self.expanded);
                    return true;
                }
                _ => {
                    self.descend();
                    continue;
                }
            }
            self.expanded += 1;
        }
        false
    }

    fn first_moves(&self) -> &[Choice] {
        &self.first_moves
    }

    fn best(&self) -> Option<Target> {
        self.beam.iter().min_by_key(|node| -node.worth).map(|node| self.first_moves[usize::from(node.first)].target)
    }
}
