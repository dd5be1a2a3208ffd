//! The presses that take a piece to a placement, found cell by cell under the game's own rules.

use super::poses::turn_actions;
use crate::rules::{Action, Cell, Game, Piece, Speed};

/// Where a piece is to lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub piece: Piece,
    /// Its last movement has to be a turn.
    pub spin: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Tap(Action),
    /// Held until the piece stops.
    Held(Action),
}

impl Press {
    pub fn action(self) -> Action {
        let (Press::Tap(action) | Press::Held(action)) = self;
        action
    }
}

#[derive(Clone, Copy)]
struct Visit {
    piece: Piece,
    from: usize,
    by: Press,
}

fn moves(game: &Game, slides: bool, single_rows: bool) -> Vec<Press> {
    let shifts = Action::SHIFTS.as_flattened().iter().copied().filter(|&action| game.rules().knows(action));
    let taps = turn_actions(game.rules()).iter().copied().chain(shifts.clone()).map(Press::Tap);
    let downwards = [Some(Press::Held(Action::Soft)), single_rows.then_some(Press::Tap(Action::Down))];
    taps.chain(shifts.filter(|_| slides).map(Press::Held)).chain(downwards.into_iter().flatten()).collect()
}

/// Breadth first, until `is_goal`. Returns all that it visited, the goal last, and whether it found one.
fn explore(game: &Game, start: Piece, moves: &[Press], is_goal: impl Fn(&Visit) -> bool) -> (Vec<Visit>, bool) {
    let (rules, field) = (game.rules(), game.field());
    let settled = |piece: Piece| if game.speed() == Speed::Instant { field.slide(piece, Cell::DOWN) } else { piece };
    let stepped = |piece: Piece, step: Cell| Some(piece.moved(step)).filter(|moved| field.fits(moved)).map(settled);
    let mut visits = vec![Visit { piece: settled(start), from: 0, by: Press::Tap(Action::Drop) }];
    // For each way that the piece lies and each column, a bit for each height.
    let (mut forms, mut seen): (Vec<Piece>, Vec<[u64; 64]>) = (Vec::new(), Vec::new());
    let mut is_new = |piece: Piece| {
        let (low, form) = (piece.low(), piece.moved(Cell::default() - piece.origin));
        let index = forms
            .iter()
            .position(|known| known.facing == form.facing && (!rules.is_pit() || known.coincides(&form)))
            .unwrap_or_else(|| {
                forms.push(form);
                seen.push([0; 64]);
                forms.len() - 1
            });
        let column = &mut seen[index][(low.z * rules.size.width as i8 + low.x) as usize];
        std::mem::replace(column, *column | 1 << low.y) >> low.y & 1 == 0
    };
    if is_new(visits[0].piece) && is_goal(&visits[0]) {
        return (visits, true);
    }
    let mut from = 0;
    while let Some(&Visit { piece, .. }) = visits.get(from) {
        for &by in moves {
            let step = by.action().step().unwrap_or(Cell::DOWN);
            let moved = match (by, by.action().turn()) {
                (_, Some((axis, turn))) => {
                    rules.turn(field, &piece, axis, turn).ok().map(|turned| settled(turned.piece))
                }
                (Press::Tap(_), _) => stepped(piece, step),
                (Press::Held(_), _) => {
                    std::iter::successors(stepped(piece, step), |&piece| stepped(piece, step)).last()
                }
            };
            let Some(visit) = moved.map(|piece| Visit { piece, from, by }) else { continue };
            if is_goal(&visit) {
                visits.push(visit);
                return (visits, true);
            }
            visits.extend(is_new(visit.piece).then_some(visit));
        }
        from += 1;
    }
    (visits, false)
}

/// Every place where the piece can rest, each once.
pub fn landings(game: &Game, start: Piece) -> Vec<Piece> {
    let mut found: Vec<Piece> = Vec::new();
    for Visit { piece, .. } in explore(game, start, &moves(game, false, true), |_| false).0 {
        if game.field().supports(&piece) && !found.iter().any(|known| known.coincides(&piece)) {
            found.push(piece);
        }
    }
    found
}

/// The fewest presses, ending with the drop, among those that `can_press` allows. With `slides`,
/// holding a direction counts as one. Stopping in mid-air is a last resort. The piece is the active one.
pub fn route(game: &Game, target: &Target, slides: bool, can_press: impl Fn(Action) -> bool) -> Option<Vec<Press>> {
    let start = game.piece().filter(|piece| piece.shape == target.piece.shape)?;
    let goal = target.piece.low();
    let is_goal = |&Visit { piece, by, .. }: &Visit| {
        let low = piece.low();
        let is_over_it = (low.x, low.z) == (goal.x, goal.z) && piece.with_low(goal).coincides(&target.piece);
        is_over_it
            && if target.spin {
                low == goal && by.action().turn().is_some()
            } else {
                game.field().slide(piece, Cell::DOWN).low() == goal
            }
    };
    let (visits, _) = [false, true]
        .into_iter()
        .map(|single_rows| {
            let mut moves = moves(game, slides, single_rows);
            moves.retain(|press| can_press(press.action()));
            explore(game, start, &moves, is_goal)
        })
        .find(|(_, found)| *found)?;
    let mut presses = vec![Press::Tap(Action::Drop)];
    let mut at = visits.len() - 1;
    while at > 0 {
        presses.insert(0, visits[at].by);
        at = visits[at].from;
    }
    Some(presses)
}
