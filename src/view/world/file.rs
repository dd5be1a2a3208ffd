//! Reads a world's file. docs/world-files.md describes the format.

use macroquad::math::{Vec2, Vec3, Vec4};

use super::values::{colour, colours, number, numbers, range};
use crate::base::document::{Expected, Item, ParseError, Table, parse_float};
use crate::base::named::{Named, named_enum};
use crate::render::{Atmosphere, LOOP_SECONDS, Palette, Theme};

const WORLD_KEYS: &[&str] = &[
    "title",
    "tune",
    "starts",
    "pace",
    "spin_axis",
    "palette",
    "early",
    "late",
    "materials",
    "models",
    "part",
    "monument",
];
const PART_KEYS: &[&str] = &[
    "shape", "places", "count", "across", "up", "away", "size", "mirrored", "stands", "flock", "spread", "appears",
    "travel", "sway", "bends", "spin", "orbit", "halo", "cells", "tops", "sides", "bumps", "valley",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    /// Its colour and its glow, as the world begins and as it ends.
    pub early: Vec4,
    pub late: Vec4,
    pub has_windows: bool,
}

/// In the model's own cubes, round its foot.
#[derive(Clone, Copy, Debug)]
pub struct ModelBox {
    pub low: Vec3,
    pub high: Vec3,
    pub material: Material,
}

named_enum! {
    pub enum Landform {
        Land = "land",
        Peak = "peak",
        Island = "island",
        Ball = "ball",
    }
}

pub struct Terrain {
    pub form: Landform,
    pub cells: Vec3,
    /// From the lowest to the highest.
    pub tops: Vec<Material>,
    pub sides: Option<Material>,
    /// How many cells wide its hills are.
    pub bumps: f32,
    /// Land is lower within this slope of straight ahead.
    pub valley: f32,
}

pub enum PartShape {
    Model(Vec<ModelBox>),
    Terrain(Terrain),
    /// Nothing but its halo.
    Spark(Material),
}

/// A slope sideways, a height, a distance, and the size of a cube there.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spot(pub Vec4);

impl Spot {
    pub fn position(self) -> Vec3 {
        Vec3::new(self.0.x * self.0.z, self.0.y, -self.0.z)
    }

    pub fn cube(self) -> f32 {
        self.0.w
    }
}

/// One kind of thing, and where its copies go.
pub struct Part {
    pub shape: PartShape,
    pub places: Vec<Spot>,
    /// So many more are scattered between these two.
    pub count: u32,
    pub bounds: [Spot; 2],
    /// Every other scattered one goes to the other side.
    pub is_mirrored: bool,
    /// Scattered ones stand on the terrain.
    pub stands: bool,
    /// Each is a group of this many, within `spread`.
    pub flock: u32,
    pub spread: Vec3,
    /// Each appears at some progress between these.
    pub appears: Vec2,
    /// Each is a vector, and times in a loop of the clock.
    pub travel: Vec4,
    pub sway: Vec4,
    pub bends: bool,
    pub spins: f32,
    /// The least and the most distance from the point that it spins about.
    pub orbit: Vec2,
    /// Its radius in cubes, and its strength.
    pub halo: Vec2,
}

pub struct Monument {
    pub place: Spot,
    pub sway: Vec4,
    /// Top row first.
    pub rows: Vec<Vec<Option<Material>>>,
}

pub struct World {
    pub palette: Palette,
    pub early: Atmosphere,
    pub late: Atmosphere,
    /// How fast its clock runs, early and late.
    pub pace: Vec2,
    pub spin_axis: Vec3,
    pub parts: Vec<Part>,
    pub monuments: Vec<Monument>,
}

impl World {
    /// Nothing but the skin's gradient.
    pub fn plain(theme: &Theme) -> World {
        let air = Atmosphere { sky: theme.sky, sun_direction: Vec2::new(0.0, -9.0), ..Atmosphere::default() };
        World {
            palette: theme.palette(),
            early: air,
            late: air,
            pace: Vec2::ONE,
            spin_axis: Vec3::Z,
            parts: Vec::new(),
            monuments: Vec::new(),
        }
    }

    pub fn read(file: Table) -> Result<World, ParseError> {
        let file = file.only(WORLD_KEYS)?;
        let library =
            Library { materials: file.require("materials")?.table()?, models: file.require("models")?.table()? };
        let (early, late) = (file.require("early")?.table()?, file.require("late")?.table()?);
        Ok(World {
            palette: palette(file.require("palette")?.table()?)?,
            early: atmosphere(early, early)?,
            late: atmosphere(late, early)?,
            pace: file.optional("pace", range)?.unwrap_or(Vec2::ONE),
            spin_axis: file.optional("spin_axis", numbers)?.map_or(Vec3::Z, Vec3::from).normalize(),
            parts: file.require("part")?.list(|item| library.part(item.table()?))?,
            monuments: file.require("monument")?.list(|item| library.monument(item.table()?))?,
        })
    }
}

fn palette(table: Table) -> Result<Palette, ParseError> {
    Ok(Palette {
        pieces: colours(table.require("pieces")?)?,
        stone: colour(table.require("stone")?)?,
        lamp: colour(table.require("lamp")?)?,
        rim: colour(table.require("rim")?)?,
    })
}

/// What `table` leaves out is as in `early`.
fn atmosphere(table: Table, early: Table) -> Result<Atmosphere, ParseError> {
    let item = |key: &str| table.get(key).map_or_else(|| early.require(key), Ok);
    let [across, up, sun_size, sun_glow] = numbers(item("sun")?)?;
    Ok(Atmosphere {
        sky: colours(item("sky")?)?,
        sun_direction: Vec2::new(across, up),
        sun_size,
        sun_glow,
        sunlight: colour(item("sunlight")?)?,
        ripple: number(item("ripple")?)?,
        ambient: colour(item("ambient")?)?,
        fog_density: 1.0 / number(item("visibility")?)?,
        mist_height: number(item("mist")?)?,
        lit_windows: number(item("windows")?)?,
        veil_colours: colours(item("veil")?)?,
        veils: numbers(item("veils")?)?.into(),
    })
}

/// A vector and its period in seconds, as the vector and times in a loop of the clock.
fn motion(item: Item) -> Result<Vec4, ParseError> {
    let [x, y, z, seconds] = numbers(item)?;
    Ok(Vec4::new(x, y, z, (LOOP_SECONDS / seconds).round()))
}

/// What a file's parts refer to by name.
#[derive(Clone, Copy)]
struct Library<'a> {
    materials: Table<'a>,
    models: Table<'a>,
}

impl Library<'_> {
    fn material(self, name: &str) -> Result<Material, ParseError> {
        let item = self.materials.require(name)?;
        if item.as_str().is_some() {
            let plain = colour(item)?.extend(0.0);
            return Ok(Material { early: plain, late: plain, has_windows: false });
        }
        let table = item.table()?.only(&["colour", "late", "glow", "windows"])?;
        let early = colour(table.require("colour")?)?;
        let glow = table.optional("glow", range)?.unwrap_or_default();
        Ok(Material {
            early: early.extend(glow.x),
            late: table.optional("late", colour)?.unwrap_or(early).extend(glow.y),
            has_windows: table.optional("windows", Item::boolean)?.unwrap_or(false),
        })
    }

    fn material_in(self, item: Item) -> Result<Material, ParseError> {
        self.material(item.string()?)
    }

    /// Each line is a box: the middle of its foot, its size, and its material.
    fn model(self, item: Item) -> Result<Vec<ModelBox>, ParseError> {
        let mut boxes: Vec<ModelBox> = Vec::new();
        for line in item.string()?.lines() {
            let mut words: Vec<&str> = line.split_whitespace().collect();
            let material = self.material(words.pop().unwrap_or_default())?;
            let values: Vec<f32> = words.iter().filter_map(|word| Some(parse_float(word)? as f32)).collect();
            let [x, y, z, width, height, depth] = values[..] else { return Err(item.expected(Expected::List)) };
            let low = Vec3::new(x - width / 2.0, y, z - depth / 2.0);
            boxes.push(ModelBox { low, high: low + Vec3::new(width, height, depth), material });
        }
        Ok(boxes)
    }

    fn shape(self, part: Table) -> Result<PartShape, ParseError> {
        let name = part.require("shape")?.string()?;
        if let Some(form) = Landform::from_name(name) {
            return Ok(PartShape::Terrain(Terrain {
                form,
                cells: numbers(part.require("cells")?)?.into(),
                tops: part.require("tops")?.list(|item| self.material_in(item))?,
                sides: part.optional("sides", |item| self.material_in(item))?,
                bumps: part.optional("bumps", number)?.unwrap_or(4.0),
                valley: part.optional("valley", number)?.unwrap_or_default(),
            }));
        }
        match self.models.get(name) {
            Some(model) => self.model(model).map(PartShape::Model),
            None => self.material(name).map(PartShape::Spark),
        }
    }

    fn part(self, part: Table) -> Result<Part, ParseError> {
        let part = part.only(PART_KEYS)?;
        let flag = |key: &str| part.optional(key, Item::boolean).map(Option::unwrap_or_default);
        let pair = |key: &str| part.optional(key, range).map(Option::unwrap_or_default);
        let [across, up, away, size] = [pair("across")?, pair("up")?, pair("away")?, pair("size")?];
        Ok(Part {
            shape: self.shape(part)?,
            places: part.optional("places", |places| places.list(spot))?.unwrap_or_default(),
            count: part.optional("count", |item| item.integer(1..=1000))?.unwrap_or(0),
            bounds: [0, 1].map(|end| Spot(Vec4::new(across[end], up[end], away[end], size[end]))),
            is_mirrored: flag("mirrored")?,
            stands: flag("stands")?,
            flock: part.optional("flock", |item| item.integer(1..=100))?.unwrap_or(1),
            spread: part.optional("spread", numbers)?.map(Vec3::from).unwrap_or_default(),
            appears: pair("appears")?,
            travel: part.optional("travel", motion)?.unwrap_or_default(),
            sway: part.optional("sway", motion)?.unwrap_or_default(),
            bends: flag("bends")?,
            spins: part.optional("spin", number)?.map_or(0.0, |seconds| (LOOP_SECONDS / seconds).round()),
            orbit: pair("orbit")?,
            halo: pair("halo")?,
        })
    }

    /// `legend` gives the material of each letter of the drawing.
    fn monument(self, table: Table) -> Result<Monument, ParseError> {
        let legend = table.require("legend")?.table()?;
        let mut rows: Vec<Vec<Option<Material>>> = Vec::new();
        for line in table.require("drawing")?.string()?.lines() {
            let mut row: Vec<Option<Material>> = Vec::new();
            for letter in line.split_inclusive(|_| true) {
                row.push(if letter == "." { None } else { Some(self.material_in(legend.require(letter)?)?) });
            }
            rows.push(row);
        }
        let sway = table.optional("sway", motion)?.unwrap_or_default();
        Ok(Monument { place: spot(table.require("place")?)?, sway, rows })
    }
}

fn spot(item: Item) -> Result<Spot, ParseError> {
    Ok(Spot(numbers(item)?.into()))
}
