//! How fast pieces fall, as exact fractions.

use super::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Finite { rows: u32, per_ms: Millis },
    Instant,
}

impl Speed {
    pub const STILL: Speed = Speed::Finite { rows: 0, per_ms: 1000 };

    pub const fn millirows_a_second(rows: u32) -> Speed {
        Speed::Finite { rows, per_ms: 1_000_000 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gravity {
    Classic,
    Modern,
    Master,
    Pit,
    Triad,
    Fixed(Speed),
}

const CLASSIC_START_MILLIROWS: u32 = 2000;
const CLASSIC_STEP_MILLIROWS: u32 = 500;

/// (0.8 - 0.007(L - 1))^(L - 1) seconds, for levels 1 to 18.
const MODERN_MICROS_A_ROW: [u32; 18] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976, 28_218, 18_153,
    11_439, 7_059, 4_264, 2_520, 1_457,
];

/// From each level on, 256ths of a row in a sixtieth of a second.
#[rustfmt::skip]
const MASTER_STEPS: [(u32, u32); 29] = [
    (0, 4), (30, 6), (35, 8), (40, 10), (50, 12), (60, 16), (70, 32), (80, 48), (90, 64), (100, 80),
    (120, 96), (140, 112), (160, 128), (170, 144), (200, 4), (220, 32), (230, 64), (233, 96),
    (236, 128), (239, 160), (243, 192), (247, 224), (251, 256), (300, 512), (330, 768), (360, 1024),
    (400, 1280), (420, 1024), (450, 768),
];
/// Here gravity reaches 20 rows in a sixtieth of a second: the whole field, before any input.
const MASTER_INSTANT_LEVEL: u32 = 500;

/// 5.51 x 0.64^L seconds, for levels 0 to 10.
const PIT_MICROS_A_LAYER: [u32; 11] =
    [5_510_000, 3_526_400, 2_256_896, 1_444_413, 924_425, 591_632, 378_644, 242_332, 155_093, 99_259, 63_526];
const TRIAD_START_MILLIROWS: u32 = 500;
const TRIAD_STEP_MILLIROWS: u32 = 100;

impl Gravity {
    pub fn speed(self, level: u32) -> Speed {
        let levels_gained = level.saturating_sub(1);
        match self {
            Gravity::Fixed(speed) => speed,
            Gravity::Classic => {
                Speed::millirows_a_second(CLASSIC_START_MILLIROWS + CLASSIC_STEP_MILLIROWS * levels_gained)
            }
            Gravity::Modern => MODERN_MICROS_A_ROW
                .get(levels_gained as usize)
                .map_or(Speed::Instant, |&micros| Speed::Finite { rows: 1000, per_ms: micros }),
            Gravity::Pit => Speed::Finite { rows: 1000, per_ms: PIT_MICROS_A_LAYER[level.min(10) as usize] },
            Gravity::Triad => Speed::millirows_a_second(TRIAD_START_MILLIROWS + TRIAD_STEP_MILLIROWS * levels_gained),
            Gravity::Master if level >= MASTER_INSTANT_LEVEL => Speed::Instant,
            Gravity::Master => {
                let step = MASTER_STEPS.partition_point(|&(from, _)| from <= level) - 1;
                Speed::Finite { rows: MASTER_STEPS[step].1 * 60, per_ms: 256 * 1000 }
            }
        }
    }
}
