//! One frame's 3D picture, as lists of boxes.

use macroquad::math::{Affine3A, Quat, Rect, Vec3};

use super::{Backdrop, Camera, Look, Skin};

const DRIFT_TURNS_AT_SECONDS: f64 = 3600.0;

/// A bevelled box, laid out as the vertex shader reads it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Block {
    pub centre: Vec3,
    pub bevel: f32,
    pub half: Vec3,
    pub pattern: f32,
    pub turn: [f32; 4],
    pub colour: Vec3,
    /// How much a cube glows, or how opaque glass is.
    pub strength: f32,
    /// Unlike its size, this scales the grids and seams that are drawn on it too.
    pub scale: f32,
    /// Shade from a neighbour, along each edge of its front: left, right, bottom and top. Negative
    /// values are for its top instead: left, right, far and near.
    pub contacts: [f32; 4],
}

impl Block {
    pub fn new(centre: Vec3, size: Vec3, colour: Vec3) -> Block {
        Block {
            centre,
            bevel: 0.0,
            half: size / 2.0,
            pattern: 0.0,
            turn: Quat::IDENTITY.to_array(),
            colour,
            strength: 0.0,
            scale: 1.0,
            contacts: [0.0; 4],
        }
    }

    pub fn between(low: Vec3, high: Vec3, colour: Vec3) -> Block {
        Block::new((low + high) / 2.0, high - low, colour)
    }

    pub fn scaled(self, by: f32) -> Block {
        Block { half: self.half * by, bevel: self.bevel * by, ..self }
    }

    pub fn bevelled(self, bevel: f32) -> Block {
        Block { bevel, ..self }
    }

    pub fn turned(self, turn: Quat) -> Block {
        Block { turn: turn.to_array(), ..self }
    }

    pub fn glowing(self, strength: f32) -> Block {
        Block { strength, ..self }
    }
}

/// The values are those that the glass shader tests for.
#[derive(Clone, Copy, Debug)]
pub enum Glass {
    Light = 0,
    Ghost = 1,
    /// Light that fades upwards.
    Trail = 2,
    Grid = 3,
    /// Flat, measured in points, with the rounded corners of a panel.
    Shade = 4,
    /// Bright edges round faces that hide little.
    Crystal = 5,
    Plain = 6,
    /// Bright edges round dark faces, which stand out on any colour.
    Smoke = 7,
    /// Light that fades towards every edge.
    Halo = 8,
    /// Shade that does.
    Shadow = 9,
}

/// Each tier has its own slice of the depth buffer, so it covers those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    Backdrop,
    Board,
    Inset,
}

/// Boxes under one camera. Each list costs one draw call, however long it is.
#[derive(Clone, Debug)]
pub struct Layer {
    pub camera: Camera,
    pub tier: Tier,
    pub brightness: f32,
    /// The scene's, as it was when the layer was added.
    pub skin: Skin,
    pub cubes: Vec<Block>,
    /// Cubes that are hemmed in, so that only their fronts need drawing.
    pub fronts: Vec<Block>,
    pub slabs: Vec<Block>,
    /// Glass that is flat and faces the player, in the order of drawing.
    pub panes: Vec<Block>,
    /// Drawn last and in order, so the farthest goes in first.
    pub glass: Vec<Block>,
}

impl Layer {
    fn lists_mut(&mut self) -> [&mut Vec<Block>; 5] {
        [&mut self.cubes, &mut self.fronts, &mut self.slabs, &mut self.panes, &mut self.glass]
    }

    pub fn add_pane(&mut self, kind: Glass, opacity: f32, block: Block) {
        self.panes.push(Block { pattern: kind as u8 as f32, strength: opacity, ..block });
    }

    pub fn add_glass(&mut self, kind: Glass, opacity: f32, block: Block) {
        self.glass.push(Block { pattern: kind as u8 as f32, strength: opacity, ..block });
    }

    /// For blocks that may lie behind one another.
    pub fn add_sorted_glass(&mut self, kind: Glass, opacity: f32, blocks: impl Iterator<Item = Block>) {
        let (first, eye) = (self.glass.len(), self.camera.eye);
        for block in blocks {
            self.add_glass(kind, opacity, block);
            let farther = self.glass[first..]
                .iter()
                .take_while(|other| other.centre.distance(eye) > block.centre.distance(eye))
                .count();
            self.glass[first + farther..].rotate_right(1);
        }
    }

    /// Unlike `brightness`, it belongs to the blocks, and so lasts when layers are joined.
    pub fn tint(&mut self, light: f32) {
        for block in self.lists_mut().into_iter().flatten() {
            block.colour *= light;
        }
    }

    /// Moves, turns and scales all that is in it so far.
    pub fn place(&mut self, placing: Affine3A) {
        let (scale, turn, _) = placing.to_scale_rotation_translation();
        for block in self.lists_mut().into_iter().flatten() {
            let centre = placing.transform_point3(block.centre);
            *block =
                Block { centre, scale: block.scale * scale.x, ..block.turned(turn * Quat::from_array(block.turn)) };
        }
    }
}

/// Its lists keep their room from frame to frame.
pub struct Scene {
    pub look: Look,
    /// Seconds of drift, for whatever idles. They run up for an hour and then down again, so that
    /// they never outgrow a float and never jump.
    pub time: f32,
    drifted_seconds: f64,
    /// How far to the right its layers are drawn, in points, as a screen slides in.
    pub slide: f32,
    pub backdrop: Backdrop,
    /// What `dim` has asked of the backdrop, which takes a moment to follow.
    pub backdrop_brightness: f32,
    /// Where the falling pieces are in the window. No effect may cover them.
    pub piece_rects: Vec<Rect>,
    layers: Vec<Layer>,
    used: usize,
}

impl Scene {
    pub fn new(look: Look) -> Scene {
        Scene {
            look,
            time: 0.0,
            drifted_seconds: 0.0,
            slide: 0.0,
            backdrop: Backdrop::default(),
            backdrop_brightness: 1.0,
            piece_rects: Vec::new(),
            layers: Vec::new(),
            used: 0,
        }
    }

    pub fn drift(&mut self, seconds: f64) {
        self.drifted_seconds = (self.drifted_seconds + seconds) % (2.0 * DRIFT_TURNS_AT_SECONDS);
        self.time = (DRIFT_TURNS_AT_SECONDS - (self.drifted_seconds - DRIFT_TURNS_AT_SECONDS).abs()) as f32;
    }

    pub fn clear(&mut self) {
        self.used = 0;
        self.backdrop_brightness = 1.0;
        self.piece_rects.clear();
    }

    pub fn add_layer(&mut self, camera: Camera, tier: Tier) -> &mut Layer {
        if self.used == self.layers.len() {
            self.layers.push(Layer {
                camera,
                tier,
                brightness: 1.0,
                skin: self.look.skin,
                cubes: Vec::new(),
                fronts: Vec::new(),
                slabs: Vec::new(),
                panes: Vec::new(),
                glass: Vec::new(),
            });
        }
        self.used += 1;
        let layer = &mut self.layers[self.used - 1];
        layer.camera = camera;
        layer.tier = tier;
        layer.brightness = 1.0;
        layer.skin = self.look.skin;
        for list in layer.lists_mut() {
            list.clear();
        }
        layer
    }

    /// Saves the last layer's draw calls, if the one before it is seen in just the same way.
    pub fn join_last_layers(&mut self) {
        let [.., earlier, last] = &mut self.layers[..self.used] else { return };
        let view = |layer: &Layer| (layer.camera, layer.tier, layer.brightness, layer.skin);
        if view(earlier) == view(last) {
            for (joined, list) in earlier.lists_mut().into_iter().zip(last.lists_mut()) {
                joined.append(list);
            }
            self.used -= 1;
        }
    }

    /// Darkens all that is in the scene so far, to set off a menu.
    pub fn dim(&mut self, brightness: f32) {
        self.backdrop_brightness *= brightness;
        for layer in &mut self.layers[..self.used] {
            layer.brightness *= brightness;
        }
    }

    pub fn dim_last_layer(&mut self, brightness: f32) {
        if let Some(layer) = self.layers[..self.used].last_mut() {
            layer.brightness *= brightness;
        }
    }

    pub fn layers(&self) -> &[Layer] {
        &self.layers[..self.used]
    }
}
