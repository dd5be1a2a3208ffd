//! Cleared cubes fly out of the field and build the world's monuments, from the bottom row up.
//! When those are finished, they are strewn on the ground.

use std::ops::Range;

use macroquad::math::{FloatExt, Quat, Rect, Vec2, Vec3, Vec4, vec2, vec3};

use super::faces::{FOOT_SHADE, Face, Placement, SIDES};
use super::file::{Material, Monument};
use crate::render::{Backdrop, Layer, Look, Mesh, Viewpoint, ease, ease_out, scatter};
use crate::rules::Paint;
use crate::view::effects::clearance;

const MOST_STREWN: usize = 160;
/// They are strewn no farther than this, where they can still be made out.
const STREWN_FARTHEST: f32 = 90.0;
const STREWN_SIZE: f32 = 0.7;
const OUTLINE_STRENGTH: f32 = 0.16;
const MOST_SWELL: i32 = 2;
const SWELL: f32 = 0.6;
const MOST_IN_FLIGHT: usize = 200;
const FLIGHT_SECONDS: f32 = 1.1;
/// Some take this much longer, which draws a row out into a stream.
const STRAGGLE_SECONDS: f32 = 0.5;
/// How far flights fan out, as a share of the window's height.
const ARC: f32 = 0.3;
const BEYOND_THE_EDGE: f32 = 0.3;
/// A cube keeps this much of its piece's colour.
const PIECE_SHARE: f32 = 0.14;
const LEAST_GLOW: f32 = 0.55;
const FLYING_GLOW: f32 = 0.25;
const FLYING_SCALE: f32 = 0.72;

/// A cube as it leaves the field, in the window's points.
#[derive(Clone, Copy, Debug)]
pub struct ClearedCube {
    pub at: Vec2,
    pub size: f32,
    pub paint: Paint,
    /// It was in the left half of its field, and so would rather go left.
    pub is_left: bool,
    /// If not, it simply appears in its place.
    pub flies: bool,
}

struct Slot {
    placement: Placement,
    material: Material,
    /// In cubes, each way from its middle.
    half_depth: f32,
    /// For each of `SIDES`, whether the finished monument covers it.
    covered: [bool; 6],
}

struct Site {
    slots: Range<usize>,
    taken: usize,
    /// `None` for the ground.
    is_left: Option<bool>,
}

struct Flight {
    cube: ClearedCube,
    /// Which of all the cubes that were sent this is.
    number: usize,
    /// The slot that it is to fill. Once all are full, it only vanishes into one.
    slot: Option<usize>,
    age: f32,
}

impl Flight {
    fn chance(&self, salt: u32) -> f32 {
        scatter(self.number as u32 * 4 + salt)
    }

    fn progress(&self) -> f32 {
        self.age / (FLIGHT_SECONDS + STRAGGLE_SECONDS * self.chance(0))
    }
}

#[derive(Default)]
pub struct Monuments {
    slots: Vec<Slot>,
    /// The slots of each monument, and then those of the ground.
    sites: Vec<Site>,
    sent: usize,
    /// The scenery's halos, which come before the outlines.
    scenery_halos: usize,
    flights: Vec<Flight>,
}

impl Monuments {
    pub fn new(monuments: &[Monument], ground: &[Placement], backdrop: &mut Backdrop) -> Monuments {
        backdrop.monuments.clear();
        let mut slots: Vec<Slot> = Vec::new();
        let mut sites: Vec<Site> = Vec::new();
        for monument in monuments {
            let first = slots.len();
            add_slots(monument, &mut slots);
            sites.push(Site { slots: first..slots.len(), taken: 0, is_left: Some(monument.place.position().x < 0.0) });
        }
        let first = slots.len();
        let near: Vec<&Placement> = ground.iter().filter(|place| -place.pivot.z < STREWN_FARTHEST).collect();
        for index in 0..MOST_STREWN.min(near.len()).min(slots.len()) {
            let place = *near[index * near.len() / MOST_STREWN.min(near.len())];
            let placement = Placement { pivot: place.pivot + Vec3::Y * STREWN_SIZE / 2.0, cube: STREWN_SIZE, ..place };
            let material = slots[(scatter(index as u32) * slots.len() as f32) as usize].material;
            slots.push(Slot { placement, material, half_depth: 0.5, covered: [false; 6] });
        }
        sites.push(Site { slots: first..slots.len(), taken: 0, is_left: None });
        Monuments {
            slots,
            sites,
            sent: 0,
            scenery_halos: backdrop.halos.quads().len(),
            flights: Vec::with_capacity(MOST_IN_FLIGHT),
        }
    }

    /// A faint picture of each monument, once building has begun. Its cubes hide it.
    fn add_outlines(&self, halos: &mut Mesh) {
        for site in self.sites.iter().filter(|site| site.is_left.is_some()) {
            for Slot { placement, material, .. } in &self.slots[site.slots.clone()] {
                let lit = material.late.lerp(Vec4::ONE, 0.15).with_w(1.0);
                placement.add_light_square(
                    halos,
                    OUTLINE_STRENGTH,
                    Material { early: lit, late: lit, has_windows: false },
                );
            }
        }
    }

    /// Starts again, with so many cubes already in their places.
    pub fn reset(&mut self, cubes: usize, backdrop: &mut Backdrop) {
        backdrop.monuments.clear();
        backdrop.halos.truncate(self.scenery_halos);
        if cubes > 0 {
            self.add_outlines(&mut backdrop.halos);
        }
        self.flights.clear();
        for site in &mut self.sites {
            site.taken = 0;
        }
        for cube in 0..cubes {
            let Some(slot) = self.take_slot(cube % 2 == 0) else { break };
            self.slots[slot].fill(self.slots[slot].material.late.truncate(), &mut backdrop.monuments);
        }
    }

    /// On its own side if there is room, and on the ground only when every monument is finished.
    fn take_slot(&mut self, is_left: bool) -> Option<usize> {
        let unfinished = self.sites.iter_mut().filter(|site| site.taken < site.slots.len());
        let site = unfinished.min_by_key(|site| site.is_left != Some(is_left))?;
        site.taken += 1;
        Some(site.slots.start + site.taken - 1)
    }

    pub fn send(&mut self, cube: ClearedCube, is_building: bool, look: &Look, backdrop: &mut Backdrop) {
        if is_building && backdrop.halos.quads().len() == self.scenery_halos {
            self.add_outlines(&mut backdrop.halos);
        }
        let slot = if is_building { self.take_slot(cube.is_left) } else { None };
        if cube.flies && look.has_debris() && self.flights.len() < MOST_IN_FLIGHT && !self.slots.is_empty() {
            self.flights.push(Flight { cube, number: self.sent, slot, age: 0.0 });
        } else if let Some(slot) = slot {
            self.slots[slot].fill(look.colour(cube.paint), &mut backdrop.monuments);
        }
        self.sent += 1;
    }

    pub fn advance(&mut self, seconds: f32, look: &Look, mesh: &mut Mesh) {
        for flight in &mut self.flights {
            flight.age += seconds;
        }
        for landed in self.flights.extract_if(.., |flight| flight.progress() >= 1.0) {
            if let Some(slot) = landed.slot {
                self.slots[slot].fill(look.colour(landed.cube.paint), mesh);
            }
        }
    }

    pub fn has_flights(&self) -> bool {
        !self.flights.is_empty()
    }

    /// `layer` is in the window's points.
    pub fn draw(&self, layer: &mut Layer, look: &Look, viewpoint: &Viewpoint, window: Vec2, pieces: &[Rect]) {
        for flight in &self.flights {
            let Slot { placement, material, .. } =
                &self.slots[flight.slot.unwrap_or(flight.number * 7 % self.slots.len())];
            let (mut end, unit) = viewpoint.project(placement.pivot, window);
            if sees_only_the_left(viewpoint) {
                // The monument is behind the field, so they go round by the window's nearer edge.
                let across = if flight.cube.at.x < window.x / 2.0 { -BEYOND_THE_EDGE } else { 1.0 + BEYOND_THE_EDGE };
                end = vec2(across * window.x, flight.cube.at.y);
            }
            let (start, along) = (flight.cube.at, ease(flight.progress()).lerp(ease_out(flight.progress()), 0.3));
            // Sideways first, so as to be out of the field soon.
            let swing = window.y * ARC * (flight.chance(1) - 0.35);
            let bend = vec2(start.x.lerp(end.x, 0.8 + 0.6 * flight.chance(2)), start.y + swing);
            let at = start.lerp(bend, along).lerp(bend.lerp(end, along), along);
            let size = (flight.cube.size * FLYING_SCALE).lerp(unit * placement.cube, along);

            let mut cube = look.cube(vec3(at.x, -at.y, 0.0), flight.cube.paint);
            cube.colour = cube.colour.lerp(material.late.truncate(), along * along);
            let axis = vec3(flight.chance(3) - 0.5, flight.chance(1) - 0.5, 0.3).normalize();
            let tumble = Quat::from_axis_angle(axis, std::f32::consts::TAU * along);
            let size = size * clearance(at, size, pieces);
            layer.cubes.push(cube.scaled(size).turned(tumble).glowing(FLYING_GLOW * (1.0 - along)));
        }
    }
}

/// As in a tall window.
pub fn sees_only_the_left(viewpoint: &Viewpoint) -> bool {
    viewpoint.middle.x + viewpoint.reach.x < 0.0
}

fn add_slots(monument: &Monument, slots: &mut Vec<Slot>) {
    let (rows, place) = (&monument.rows, monument.place);
    let is_filled = |x: i32, y: i32| {
        let row = usize::try_from(y).ok().and_then(|y| rows.iter().rev().nth(y));
        row.and_then(|row| row.get(usize::try_from(x).ok()?)).is_some_and(Option::is_some)
    };
    // The drawing swells towards its middle, like a cushion.
    let half_depth = |x: i32, y: i32| {
        let is_filled_round = |reach: i32| {
            [(reach, 0), (-reach, 0), (0, reach), (0, -reach)].iter().all(|(dx, dy)| is_filled(x + dx, y + dy))
        };
        (0..=MOST_SWELL).take_while(|&reach| is_filled_round(reach)).count() as f32
    };
    for (row, y) in rows.iter().rev().zip(0..) {
        for (material, x) in row.iter().zip(0..) {
            let Some(material) = *material else { continue };
            let offset = vec3(x as f32 - row.len() as f32 / 2.0, y as f32, 0.0) + 0.5;
            let pivot = place.position() + offset * place.cube();
            let placement = Placement { pivot, cube: place.cube(), sway: monument.sway, ..Placement::default() };
            let own = half_depth(x, y);
            // A top is never covered, since it shows while the rows above are still to come.
            let covered = SIDES
                .map(|side| side.z == 0.0 && side.y <= 0.0 && half_depth(x + side.x as i32, y + side.y as i32) >= own);
            slots.push(Slot { placement, material, half_depth: own * SWELL, covered });
        }
    }
}

impl Slot {
    fn fill(&self, colour: Vec3, mesh: &mut Mesh) {
        let tinted = |own: Vec4| own.truncate().lerp(colour, PIECE_SHARE).extend(own.w.max(LEAST_GLOW));
        let material =
            Material { early: tinted(self.material.early), late: tinted(self.material.late), has_windows: false };
        let half = vec3(0.5, 0.5, self.half_depth);
        for (normal, is_covered) in SIDES.into_iter().zip(self.covered) {
            let shade = if normal.z == 0.0 && normal.y <= 0.0 { FOOT_SHADE } else { 1.0 };
            if !is_covered {
                self.placement.add_face(mesh, &Face { low: -half, high: half, normal, material, shades: [shade; 4] });
            }
        }
    }
}
