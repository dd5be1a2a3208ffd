//! Draws a `Scene` straight to the screen, with one instanced call for each list of blocks.
//! The framework's own cubes are unlit, and its meshes are cut off at 138 of them.

use macroquad::math::Vec2;
use macroquad::miniquad::*;

use super::backdrop_renderer::BackdropRenderer;
use super::box_mesh::{FRONT_INDICES, PLAIN_INDICES, bevelled_box};
use super::gpu::{Gpu, see_through, shader, solid};
use super::instances::InstanceBuffers;
use super::{Layer, Scene, Skin, Theme, rgb, textures};
use crate::base::named::Named;

#[repr(C)]
struct BlockUniforms {
    camera: [f32; 16],
    eye: [f32; 4],
    finish: [f32; 4],
    ambient: [f32; 4],
    trim: [f32; 4],
}

/// What each block of a list is drawn as.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Front,
    Bevelled,
    /// Three faces, for low quality. A cube's bevels are painted on, and others have none.
    Plain,
}

#[derive(Clone, Copy, PartialEq)]
enum Material {
    Cube,
    Stone,
    Glass,
}

pub struct Renderer {
    backdrop: BackdropRenderer,
    /// Each from when it is first drawn, since to compile one is slow.
    pipelines: [[Option<Pipeline>; 3]; 3],
    vertices: BufferId,
    indices: BufferId,
    index_count: usize,
    instances: InstanceBuffers,
    /// Each skin's texture, from when it is first drawn.
    details: [Option<TextureId>; Skin::ALL.len()],
}

impl Renderer {
    pub fn new() -> Renderer {
        let gpu = &mut Gpu::borrow();
        let (vertices, indices) = bevelled_box();
        Renderer {
            pipelines: Default::default(),
            vertices: gpu.vertex_buffer(&vertices),
            indices: gpu.index_buffer(&indices),
            index_count: indices.len(),
            instances: InstanceBuffers::default(),
            details: [None; Skin::ALL.len()],
            backdrop: BackdropRenderer::new(gpu),
        }
    }

    /// `window` is its size in the points that the scene's cameras use. Returns its count of draw calls.
    pub fn draw(&mut self, scene: &mut Scene, window: Vec2) -> usize {
        let gpu = &mut Gpu::borrow();
        self.instances.begin_frame();
        self.backdrop.draw(gpu, &mut scene.backdrop, scene.look.low_quality);
        for layer in scene.layers() {
            self.draw_layer(gpu, scene, layer, window);
        }
        gpu.gl.end_render_pass();
        gpu.draw_calls
    }

    /// The picture is not finished, even if the scene stays as it is.
    pub fn is_catching_up(&self) -> bool {
        self.backdrop.is_catching_up()
    }

    fn draw_layer(&mut self, gpu: &mut Gpu, scene: &Scene, layer: &Layer, window: Vec2) {
        let (look, theme) = (&scene.look, Theme::of(layer.skin));
        let detail = &mut self.details[layer.skin.index()];
        let detail = *detail.get_or_insert_with(|| gpu.texture(&textures::detail(layer.skin), TextureWrap::Repeat));
        let camera = layer.camera.nudged(Vec2::X * scene.slide / layer.camera.cell);
        let uniforms = BlockUniforms {
            camera: camera.clip_matrix(window, layer.tier).to_cols_array(),
            eye: layer.camera.eye.extend(1.0).to_array(),
            finish: theme.finish,
            ambient: look.palette.rim.extend(layer.brightness).to_array(),
            trim: rgb(theme.trim).extend(1.0).to_array(),
        };
        let (whole, whole_indices) =
            if look.low_quality { (Form::Plain, PLAIN_INDICES) } else { (Form::Bevelled, self.index_count) };
        for (form, material, indices, blocks) in [
            (Form::Front, Material::Cube, FRONT_INDICES, &layer.fronts),
            (whole, Material::Cube, whole_indices, &layer.cubes),
            (whole, Material::Stone, whole_indices, &layer.slabs),
            (whole, Material::Glass, FRONT_INDICES, &layer.panes),
            (whole, Material::Glass, whole_indices, &layer.glass),
        ] {
            if blocks.is_empty() {
                continue;
            }
            let pipeline = &mut self.pipelines[form as usize][material as usize];
            let pipeline = *pipeline.get_or_insert_with(|| block_pipeline(gpu, form, material));
            let instances = self.instances.upload(gpu, blocks);
            gpu.gl.apply_pipeline(&pipeline);
            gpu.gl.apply_bindings_from_slice(&[self.vertices, instances], self.indices, &[detail]);
            gpu.gl.apply_uniforms(UniformsSource::table(&uniforms));
            if material == Material::Glass {
                gpu.draw_see_through(indices, blocks.len());
            } else {
                gpu.draw(indices, blocks.len());
            }
        }
    }
}

fn block_pipeline(gpu: &mut Gpu, form: Form, material: Material) -> Pipeline {
    let vertex = match (form, material) {
        (Form::Front, _) => shader!("block.glsl", "front.vert"),
        (Form::Bevelled, _) => shader!("block.glsl", "box.glsl", "box.vert"),
        (Form::Plain, Material::Cube) => shader!("block.glsl", "box.glsl", "plain_box.glsl", "plain_cube.vert"),
        (Form::Plain, _) => shader!("block.glsl", "box.glsl", "plain_box.glsl", "plain_box.vert"),
    };
    let fragment = match (form, material) {
        (Form::Front, _) => shader!("fragment.glsl", "surface.glsl", "cube.glsl", "front.frag"),
        (Form::Plain, Material::Cube) => shader!("fragment.glsl", "surface.glsl", "cube.glsl", "plain_cube.frag"),
        (Form::Bevelled, Material::Cube) => shader!("fragment.glsl", "surface.glsl", "cube.glsl", "cube.frag"),
        (_, Material::Stone) => shader!("fragment.glsl", "surface.glsl", "slab.frag"),
        (_, Material::Glass) => shader!("fragment.glsl", "surface.glsl", "glass.frag"),
    };
    let params = if material == Material::Glass { see_through() } else { solid() };
    let mut uniforms = vec![UniformDesc::new("camera", UniformType::Mat4)];
    uniforms.extend(["eye", "finish", "ambient", "trim"].map(|name| UniformDesc::new(name, UniformType::Float4)));
    let program = gpu.program(vertex, fragment, uniforms, &["detail"]);
    let attributes = [
        VertexAttribute::with_buffer("corner", VertexFormat::Float3, 0),
        VertexAttribute::with_buffer("facing", VertexFormat::Float3, 0),
        VertexAttribute::with_buffer("centre", VertexFormat::Float4, 1),
        VertexAttribute::with_buffer("extent", VertexFormat::Float4, 1),
        VertexAttribute::with_buffer("turn", VertexFormat::Float4, 1),
        VertexAttribute::with_buffer("tint", VertexFormat::Float4, 1),
        VertexAttribute::with_buffer("scale", VertexFormat::Float1, 1),
        VertexAttribute::with_buffer("contacts", VertexFormat::Float4, 1),
    ];
    let of_block = BufferLayout { step_func: VertexStep::PerInstance, ..BufferLayout::default() };
    gpu.gl.new_pipeline(&[BufferLayout::default(), of_block], &attributes, program, params)
}
