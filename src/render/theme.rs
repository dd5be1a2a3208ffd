//! The colours and finishes of the three skins, and of the colour-blind palette.

use macroquad::math::{Vec2, Vec3, vec3};

use super::Block;
use crate::base::named::{Named, named_enum};
use crate::rules::Paint;

named_enum! {
    pub enum Skin { Dusk = "dusk", Aurora = "aurora", Nebula = "nebula" }
}

named_enum! {
    /// How much a game celebrates. Calm has no shake, flashes or fireworks.
    pub enum EffectLevel {
        Off = "off",
        Calm = "calm",
        Full = "full",
    }
}

/// The share of its cell that a cube fills.
pub const CUBE_SIZE: f32 = 0.94;

pub const fn rgb(hex: u32) -> Vec3 {
    vec3((hex >> 16) as f32 / 255.0, (hex >> 8 & 255) as f32 / 255.0, (hex & 255) as f32 / 255.0)
}

pub struct Theme {
    /// In the order of `Shape`.
    pieces: [u32; 11],
    pub bevel: f32,
    /// Gloss, facet, glowing edge and frost.
    pub finish: [f32; 4],
    pub accent: u32,
    pub panel: u32,
    /// These are for the plain backdrop. A world has its own.
    stone: Vec3,
    rim: Vec3,
    pub sky: [Vec3; 4],
}

/// The colours that a world lends to what is played in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    /// The seven usual ones, in the order of `Shape`.
    pub pieces: [Vec3; 7],
    pub stone: Vec3,
    /// The lights on the trough.
    pub lamp: Vec3,
    /// The light on the edges of cubes.
    pub rim: Vec3,
}

impl Palette {
    pub fn lerp(&self, other: &Palette, share: f32) -> Palette {
        Palette {
            pieces: std::array::from_fn(|index| self.pieces[index].lerp(other.pieces[index], share)),
            stone: self.stone.lerp(other.stone, share),
            lamp: self.lamp.lerp(other.lamp, share),
            rim: self.rim.lerp(other.rim, share),
        }
    }
}

const DUSK: Theme = Theme {
    pieces: [
        0x19d3f0, 0xffcc1f, 0xb44df5, 0x45dd4f, 0xff3d55, 0x3470ff, 0xff8420, 0xff70bd, 0x14c9a4, 0xc5e636, 0xf2ecff,
    ],
    bevel: 0.1,
    finish: [0.75, 1.0, 0.0, 0.0],
    stone: rgb(0x6a5688),
    accent: 0xffc266,
    panel: 0x17132a,
    rim: rgb(0xf08a6a),
    sky: [rgb(0x2a1838), rgb(0x4a2850), rgb(0x2b1d55), rgb(0x14123a)],
};

const AURORA: Theme = Theme {
    pieces: [
        0x2fe0ea, 0xf7dc3c, 0xa866ff, 0x35e07e, 0xfa4a70, 0x3585ff, 0xff9440, 0xff7fd0, 0x12b5a5, 0xb7ea45, 0xeaf6ff,
    ],
    bevel: 0.06,
    finish: [0.9, 0.0, 0.0, 1.0],
    stone: rgb(0x4f7794),
    accent: 0x7df0c8,
    panel: 0x081a28,
    rim: rgb(0x25e896),
    sky: [rgb(0x0a2030), rgb(0x14465a), rgb(0x0a2843), rgb(0x06162f)],
};

const NEBULA: Theme = Theme {
    pieces: [
        0x10e8ff, 0xffe81a, 0xd040ff, 0x30ff60, 0xff2850, 0x3868ff, 0xff8a10, 0xff60c0, 0x00e0b0, 0xc0ff20, 0xf0f0ff,
    ],
    bevel: 0.07,
    finish: [0.3, 0.0, 1.0, 0.0],
    stone: rgb(0x3c4070),
    accent: 0xff8ae0,
    panel: 0x0e0b24,
    rim: rgb(0xb8309c),
    sky: [rgb(0x070618), rgb(0x1e1444), rgb(0x110c30), rgb(0x070618)],
};

/// Okabe and Ito's eight colours, and three more that differ in lightness. Patterns do the rest.
const COLOUR_BLIND: [u32; 11] =
    [0x56b4e9, 0xf0e442, 0xcc79a7, 0x009e73, 0xd55e00, 0x0072b2, 0xe69f00, 0xffd6ec, 0x7a4bd0, 0xa8f0dc, 0xffffff];
/// The pit's pieces, which take a layer's colour only when they lock.
const PEARL: Vec3 = rgb(0xf4f0ff);
const GARBAGE: Vec3 = rgb(0x83879a);

/// A piece's colour is this much the world's, and otherwise the skin's.
const WORLD_SHARE: f32 = 0.7;

impl Theme {
    pub fn palette(&self) -> Palette {
        let pieces = std::array::from_fn(|index| rgb(self.pieces[index]));
        Palette { pieces, stone: self.stone, lamp: rgb(self.accent), rim: self.rim }
    }

    pub fn of(skin: Skin) -> &'static Theme {
        match skin {
            Skin::Dusk => &DUSK,
            Skin::Aurora => &AURORA,
            Skin::Nebula => &NEBULA,
        }
    }
}

/// The settings that decide how things are drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub skin: Skin,
    pub palette: Palette,
    pub effects: EffectLevel,
    pub colour_blind: bool,
    pub reduced_motion: bool,
    pub smooth_fall: bool,
    pub low_quality: bool,
    /// 0 is orthographic, and 1 the deepest perspective.
    pub depth: f32,
    /// How far a replay's free camera has turned a flat field: its yaw and pitch, in radians.
    pub swivel: Vec2,
}

impl Look {
    pub fn theme(&self) -> &'static Theme {
        Theme::of(self.skin)
    }

    pub fn colour(&self, paint: Paint) -> Vec3 {
        let Some(index) = paint.map(|shape| shape.index()) else { return GARBAGE };
        let own = if self.colour_blind { &COLOUR_BLIND } else { &self.theme().pieces };
        let own = own.get(index).map_or(PEARL, |&hex| rgb(hex));
        match self.palette.pieces.get(index) {
            Some(&of_world) if !self.colour_blind => own.lerp(of_world, WORLD_SHARE),
            _ => own,
        }
    }

    /// Things fly about.
    pub fn has_debris(&self) -> bool {
        self.effects != EffectLevel::Off && !self.reduced_motion
    }

    /// Things also flash and shake.
    pub fn has_full_effects(&self) -> bool {
        self.effects == EffectLevel::Full
    }

    pub fn cube(&self, centre: Vec3, paint: Paint) -> Block {
        let pattern = paint
            .filter(|shape| self.colour_blind && shape.index() < COLOUR_BLIND.len())
            .map_or(0, |shape| shape.index() + 1);
        let block = Block::new(centre, Vec3::splat(CUBE_SIZE), self.colour(paint));
        Block { bevel: self.theme().bevel, pattern: pattern as f32, ..block }
    }
}
