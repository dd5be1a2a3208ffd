//! Puts a world's parts in their places. The same file always gives the same scenery.

use std::f32::consts::TAU;

use macroquad::math::{FloatExt, Quat, Vec3, Vec4};

use super::faces::Placement;
use super::file::{ModelBox, Part, PartShape, Spot, World};
use super::terrain::Columns;
use crate::render::{Backdrop, scatter};

/// Each part has chances of its own, so that changing one moves no other.
const KEYS_A_PART: u32 = 100_000;
/// The members of a flock are out of step by up to this share of a cycle.
const FLOCK_LAG: f32 = 0.015;
/// The top of a thing that bends lags its foot by this share of a cycle.
const BEND_LAG: f32 = 0.4;

struct Chances(u32);

impl Chances {
    /// From 0 to 1.
    fn next(&mut self) -> f32 {
        self.0 += 1;
        scatter(self.0)
    }

    /// Each part is from -1 to 1.
    fn vector(&mut self) -> Vec3 {
        Vec3::new(self.next(), self.next(), self.next()) * 2.0 - 1.0
    }
}

/// Fills the backdrop's scenery and halos. Returns the places on the ground that are still free.
pub fn build(world: &World, backdrop: &mut Backdrop) -> Vec<Placement> {
    backdrop.scenery.clear();
    backdrop.halos.clear();
    backdrop.spin_axis = world.spin_axis;
    let mut ground: Vec<Placement> = Vec::new();
    for (part, index) in world.parts.iter().zip(1..) {
        let mut chances = Chances(index * KEYS_A_PART);
        for copy in 0..part.places.len() + part.count as usize {
            let Some(placement) = place(part, copy, &mut chances, &mut ground) else { continue };
            for _ in 0..part.flock {
                let pivot = placement.pivot + part.spread * chances.vector();
                let lag = if part.flock > 1 { FLOCK_LAG * chances.next() } else { 0.0 };
                let member = Placement { pivot, phase: placement.phase + lag, ..placement };
                add_one(part, member, &mut chances, backdrop, &mut ground);
            }
        }
    }
    ground
}

/// `None` if it should stand on the ground, and there is none left within its bounds.
fn place(part: &Part, copy: usize, chances: &mut Chances, ground: &mut Vec<Placement>) -> Option<Placement> {
    let [least, most] = part.bounds.map(|spot| spot.0);
    let side = if part.is_mirrored && copy % 2 == 1 { -1.0 } else { 1.0 };
    let scattered = least + (most - least) * Vec4::from(std::array::from_fn(|_| chances.next()));
    let spot = part.places.get(copy).copied().unwrap_or(Spot(scattered.with_x(scattered.x * side)));
    let placement = Placement {
        pivot: spot.position(),
        cube: spot.cube(),
        phase: chances.next(),
        appears: part.appears.x.lerp(part.appears.y, chances.next()),
        spins: part.spins,
        travel: part.travel,
        sway: part.sway,
    };
    if !part.stands {
        return Some(placement);
    }
    let is_within = |index: &usize| {
        let (away, x) = (-ground[*index].pivot.z, ground[*index].pivot.x);
        (least.z..most.z).contains(&away) && (least.x..most.x).contains(&(side * x / away))
    };
    let choices: Vec<usize> = (0..ground.len()).filter(is_within).collect();
    let foot = ground.swap_remove(*choices.get((chances.next() * choices.len() as f32) as usize)?);
    let standing = Placement { pivot: foot.pivot, ..placement };
    // It rides with ground that moves.
    Some(if foot.sway == Vec4::ZERO { standing } else { Placement { sway: foot.sway, phase: foot.phase, ..standing } })
}

fn add_one(
    part: &Part,
    placement: Placement,
    chances: &mut Chances,
    backdrop: &mut Backdrop,
    ground: &mut Vec<Placement>,
) {
    match &part.shape {
        PartShape::Terrain(terrain) => {
            let seed = (chances.next() * 1000.0) as u32;
            Columns { terrain, placement, seed }.build(&mut backdrop.scenery, ground);
        }
        PartShape::Spark(material) => placement.add_halo(&mut backdrop.halos, Vec3::ZERO, part.halo, *material),
        PartShape::Model(boxes) => {
            let axis = backdrop.spin_axis;
            let outwards = Quat::from_axis_angle(axis, TAU * chances.next()) * axis.any_orthonormal_vector();
            let shift = outwards * part.orbit.x.lerp(part.orbit.y, chances.next()) / placement.cube;
            add_model(part, boxes, placement, shift, backdrop);
        }
    }
}

/// A halo goes round the model's first box.
fn add_model(part: &Part, boxes: &[ModelBox], placement: Placement, shift: Vec3, backdrop: &mut Backdrop) {
    let height = boxes.iter().map(|each| each.high.y).fold(0.0, f32::max);
    for own in boxes {
        let mut placement = placement;
        if part.bends {
            let share = (own.low.y + own.high.y) / 2.0 / height;
            placement.sway = (placement.sway.truncate() * share).extend(placement.sway.w);
            placement.phase += 1.0 - BEND_LAG * share;
        }
        placement.add_box(&mut backdrop.scenery, own, boxes, shift);
    }
    if let Some(first) = boxes.first().filter(|_| part.halo.x > 0.0) {
        placement.add_halo(&mut backdrop.halos, (first.low + first.high) / 2.0, part.halo, first.material);
    }
}
