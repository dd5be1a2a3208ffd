//! The world behind the field, as the renderer wants it: an atmosphere, a view, and meshes that
//! the vertex shader brings to life.

use macroquad::math::{FloatExt, Vec2, Vec3, Vec4, vec2};

/// The scenery's clock loops in this time, so every motion repeats a whole number of times in it.
pub const LOOP_SECONDS: f32 = 600.0;
/// Four vertices each, under 16-bit indices.
pub const MAX_QUADS: usize = 12_000;

/// A direction is a slope: x and y over the distance.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Atmosphere {
    /// Below the horizon, on it, halfway up and overhead.
    pub sky: [Vec3; 4],
    pub sun_direction: Vec2,
    pub sun_size: f32,
    pub sun_glow: f32,
    pub sunlight: Vec3,
    /// How much the sunlight varies, as under clouds or waves.
    pub ripple: f32,
    pub ambient: Vec3,
    pub fog_density: f32,
    /// Below this, things fade into the sky.
    pub mist_height: f32,
    pub lit_windows: f32,
    /// Low in the sky, and high.
    pub veil_colours: [Vec3; 2],
    /// The strength of clouds, of curtains and of shafts.
    pub veils: Vec3,
}

impl Atmosphere {
    pub fn lerp(&self, other: &Atmosphere, share: f32) -> Atmosphere {
        Atmosphere {
            sky: std::array::from_fn(|band| self.sky[band].lerp(other.sky[band], share)),
            sun_direction: self.sun_direction.lerp(other.sun_direction, share),
            sun_size: self.sun_size.lerp(other.sun_size, share),
            sun_glow: self.sun_glow.lerp(other.sun_glow, share),
            sunlight: self.sunlight.lerp(other.sunlight, share),
            ripple: self.ripple.lerp(other.ripple, share),
            ambient: self.ambient.lerp(other.ambient, share),
            fog_density: self.fog_density.lerp(other.fog_density, share),
            mist_height: self.mist_height.lerp(other.mist_height, share),
            lit_windows: self.lit_windows.lerp(other.lit_windows, share),
            veil_colours: std::array::from_fn(|band| self.veil_colours[band].lerp(other.veil_colours[band], share)),
            veils: self.veils.lerp(other.veils, share),
        }
    }
}

/// The eye looks along -z.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewpoint {
    pub eye: Vec3,
    /// The direction of the window's middle, and from there to its top right corner.
    pub middle: Vec2,
    pub reach: Vec2,
}

impl Viewpoint {
    /// Where a point is in a window of this size, and how large a unit is there.
    pub fn project(&self, point: Vec3, window: Vec2) -> (Vec2, f32) {
        let seen = point - self.eye;
        let on_screen = (seen.truncate() / -seen.z - self.middle) / self.reach;
        ((on_screen * vec2(0.5, -0.5) + 0.5) * window, window.y / 2.0 / self.reach.y / -seen.z)
    }
}

/// assets/shaders/prop.glsl says what each part means.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct SceneryVertex {
    pub offset: Vec4,
    pub pivot: Vec4,
    pub facing: Vec4,
    pub travel: Vec4,
    pub sway: Vec4,
    pub surface: Vec4,
    pub early: Vec4,
    pub late: Vec4,
}

/// One draw call, however many quads it has.
#[derive(Debug, Default)]
pub struct Mesh {
    quads: Vec<[SceneryVertex; 4]>,
    revision: u32,
}

impl Mesh {
    pub fn clear(&mut self) {
        self.truncate(0);
    }

    pub fn truncate(&mut self, quads: usize) {
        self.quads.truncate(quads);
        self.revision = self.revision.wrapping_add(1);
    }

    /// Anticlockwise, seen from outside.
    pub fn push(&mut self, quad: [SceneryVertex; 4]) {
        assert!(self.quads.len() < MAX_QUADS, "a world has at most {MAX_QUADS} faces");
        self.quads.push(quad);
        self.revision = self.revision.wrapping_add(1);
    }

    /// Once the GPU has its copy, where no more will be added. A world's quads take megabytes.
    pub fn release(&mut self) {
        self.quads = Vec::new();
    }

    pub fn quads(&self) -> &[[SceneryVertex; 4]] {
        &self.quads
    }

    /// Differs after any change.
    pub fn revision(&self) -> u32 {
        self.revision
    }
}

/// A ring that runs outwards through the scenery, lifting and lighting it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wave {
    pub radius: f32,
    /// As a slope.
    pub height: f32,
    pub light: f32,
}

/// Unlike the rest of a scene, its meshes are kept from frame to frame.
#[derive(Debug, Default)]
pub struct Backdrop {
    pub atmosphere: Atmosphere,
    pub viewpoint: Viewpoint,
    pub scenery: Mesh,
    pub halos: Mesh,
    /// What the player's cleared cubes have built.
    pub monuments: Mesh,
    /// What everything that spins turns about.
    pub spin_axis: Vec3,
    /// Each of these runs from 0 to 1.
    pub clock: f32,
    pub progress: f32,
    pub presence: f32,
    pub brightness: f32,
    /// Darkens the middle, for a game in play.
    pub calm: f32,
    pub danger: f32,
    pub wave: Wave,
}
