//! Points and attack for a lock.

use super::{PieceSet, Ruleset, Spin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// The nth row of a lock scores 10 x n.
    Classic,
    /// T-spins, back-to-back, combos, perfect clears and drops, times the level and the depth.
    Modern,
    /// The modern table's plain row and nothing else.
    Plain,
    /// Every piece scores, and layers by their square.
    Pit,
}

// Each table is indexed by the rows cleared.
const PLAIN_POINTS: &[u32] = &[0, 100, 300, 500, 800];
const MINI_POINTS: &[u32] = &[100, 200, 400];
const SPIN_POINTS: &[u32] = &[400, 800, 1200, 1600];
const PERFECT_POINTS: &[u32] = &[0, 800, 1200, 1800, 2000];
const PERFECT_BACK_TO_BACK_POINTS: u32 = 3200;
const COMBO_POINTS: u32 = 50;
pub const SOFT_DROP_POINTS: u32 = 1;
pub const HARD_DROP_POINTS: u32 = 2;

const PIT_LAYER_POINTS: u32 = 100;
const PIT_EMPTY_POINTS: u32 = 500;

const PLAIN_ATTACK: &[u32] = &[0, 0, 1, 2, 4];
const MINI_ATTACK: &[u32] = &[0, 0, 1];
const SPIN_ATTACK: &[u32] = &[0, 2, 4, 6];
const PERFECT_ATTACK: u32 = 10;
/// Indexed by the combo.
const COMBO_ATTACK: &[u32] = &[0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];

/// A layer takes several times the pieces of a row, so even one is an attack.
const LAYER_ATTACK: &[u32] = &[0, 1, 3, 5];
const EMPTY_PIT_ATTACK: u32 = 1;

/// Past its end, a table repeats its last entry.
fn look_up(table: &[u32], index: u32) -> u32 {
    table[(index as usize).min(table.len() - 1)]
}

/// What one lock earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    pub rows: u32,
    pub spin: Spin,
    pub back_to_back: bool,
    /// 0 on the first clear of a run.
    pub combo: u32,
    pub perfect: bool,
    /// Triad: how many walls have cleared lately. The points are already multiplied by it.
    pub walls: u32,
    pub points: u32,
}

/// What is known of a lock when it is scored.
#[derive(Clone, Copy, Debug)]
pub struct Lock {
    pub rows: u32,
    pub spin: Spin,
    /// No cube is left.
    pub emptied: bool,
    /// The one before the clear.
    pub level: u32,
    pub cubes: u32,
    pub rows_dropped: u32,
}

impl Award {
    /// The rows of garbage that it is worth.
    pub fn attack(&self) -> u32 {
        let table = match self.spin {
            Spin::None => PLAIN_ATTACK,
            Spin::Mini => MINI_ATTACK,
            Spin::Full => SPIN_ATTACK,
        };
        if self.perfect {
            return PERFECT_ATTACK;
        }
        look_up(table, self.rows) + u32::from(self.back_to_back) + look_up(COMBO_ATTACK, self.combo)
    }

    /// As `attack`, but in Pit versus it is in layers.
    pub fn attack_under(&self, rules: &Ruleset) -> u32 {
        if rules.is_pit_versus() {
            look_up(LAYER_ATTACK, self.rows) + EMPTY_PIT_ATTACK * u32::from(self.perfect)
        } else {
            self.attack()
        }
    }

    fn modern_points(&self) -> u32 {
        let table = match self.spin {
            Spin::None => PLAIN_POINTS,
            Spin::Mini => MINI_POINTS,
            Spin::Full => SPIN_POINTS,
        };
        let base = look_up(table, self.rows);
        let perfect = match self {
            Award { perfect: false, .. } => 0,
            Award { back_to_back: true, rows: 4.., .. } => PERFECT_BACK_TO_BACK_POINTS,
            _ => look_up(PERFECT_POINTS, self.rows),
        };
        base + if self.back_to_back { base / 2 } else { 0 } + perfect + COMBO_POINTS * self.combo
    }
}

/// What one lock hands on to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    pub clears_in_a_row: u32,
    pub last_clear_was_hard: bool,
}

impl Streaks {
    pub fn award(&mut self, rules: &Ruleset, lock: Lock) -> Award {
        let Lock { rows, spin, emptied, level, .. } = lock;
        let mut award =
            Award { rows, spin: Spin::None, back_to_back: false, combo: 0, perfect: false, walls: 1, points: 0 };
        award.points = match rules.scoring {
            Scoring::Pit => {
                award.perfect = emptied;
                let set = PieceSet::OF_THE_PIT.iter().take_while(|&&set| set != rules.pieces).count() as u32 + 1;
                let clear = PIT_LAYER_POINTS * rows * rows + PIT_EMPTY_POINTS * u32::from(emptied);
                (lock.cubes + lock.rows_dropped + clear) * (level + 1) * set
            }
            Scoring::Classic => (1..=rows).map(|nth| 10 * nth).sum(),
            Scoring::Plain => look_up(PLAIN_POINTS, rows),
            Scoring::Modern => {
                // The table has no mini triple.
                award.spin = if spin == Spin::Mini && rows > 2 { Spin::Full } else { spin };
                if rows == 0 {
                    self.clears_in_a_row = 0;
                } else {
                    let hard = rows >= 4 || spin != Spin::None;
                    award.back_to_back = hard && self.last_clear_was_hard;
                    award.combo = self.clears_in_a_row;
                    award.perfect = emptied;
                    self.last_clear_was_hard = hard;
                    self.clears_in_a_row += 1;
                }
                award.modern_points().saturating_mul(level).saturating_mul(rules.size.depth.into())
            }
        };
        award
    }
}
