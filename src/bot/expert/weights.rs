//! What the top levels value, in thousandths of a row of garbage.

use super::features::FEATURES;

pub const ROW: i32 = 1000;

/// What a bot plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Temper {
    /// For any clear, since the next piece has to wait for it.
    pub clear: i32,
    /// For an attack of any size, since each has a gap of its own to be dug to.
    pub attack: i32,
    /// For each clear of a combo after its first.
    pub combo: i32,
    /// How much it minds a high stack.
    pub caution: i32,
}

impl Temper {
    pub const BALANCED: Temper = Temper { clear: -400, attack: 200, combo: 0, caution: 10 };
    pub const COMBOS: Temper = Temper { combo: 700, ..Temper::BALANCED };

    #[inline(always)]
    pub fn reward(&self, attack: u32, combo: u32) -> i32 {
        self.clear + ROW * attack as i32 + self.attack * (attack > 0) as i32 + self.combo * (combo > 0) as i32
    }
}

pub type Weights = [i16; FEATURES];

/// Table by table, as `features` lists them. `tuning` learns them.
#[rustfmt::skip]
pub const WEIGHTS: Weights = [
    // Top
    192, -112, -256, -533, -418,
    // Middle
    -13, -92, -151, -118, -234,
    // Mean
    74, -13, -154, -381, -673,
    // Steps
    -1798, -951, -899, -636, -626, -569, -567, -466, -308, -177, -502, -397, -341, -176, -397,
    -648, -616, -356, -387, -540, -563, -391, -430, -402, -381, -649, -900, -1248,
    // Wall step
    123, 126, 84, 60, -327, -586, -1521,
    // Cliff and parity
    -178, 4,
    // Well's place
    -90, 175, 161, 246, 257,
    // Well's sides
    0, 1485, 1168, 1551, 450, -41, 1715, 592, -450, -1589, 1423, 872, -217, -1440, -1918,
    1660, 810, -178, -1422, -1489, -2985,
    // Ready rows
    -827, -58, 681, 1470, 1450, 2225, 1948, 2619, 1294,
    // Ready quad
    2611, 404, -1977,
    // Roofed slot
    1755, 1393, 138, 2543, 1829, 327, 2139, 610, -4514,
    // Twisted slot
    26, 0, 0, 873, 410, 200, 2190, 1223, -1825, 4182, 1865, 116,
    // Tuck, niche and cave
    852, 128, 59,
    // Roof, and over the first and last hole
    -1757, 97, -365,
    // Holed and riddled row
    -765, -196,
    // Lid
    1447, 1147, 772, 742, 155,
    // Back-to-back
    633,
    // Combo
    917, 1272, 1588, 2508, 2143, 2032,
    // Held
    781, -435, 759, -263, -260, 382, 340,
];
