//! Draws a `Scene` straight to the screen, with one instanced call for each list of blocks.
//! The framework's own cubes are unlit, and its meshes are cut off at 138 of them.

use macroquad::math::Vec2;
use macroquad::miniquad::*;

use super::backdrop_renderer::BackdropRenderer;
use super::box_mesh::{FRONT_INDICES, bevelled_box};
use super::gpu::{Gpu, see_through, shader, solid};
use super::instances::InstanceBuffers;
use super::{Layer, Scene, Skin, Theme, rgb, textures};
use crate::base::named::Named;

const BOX: &str = shader!("block.glsl", "box.vert");

#[repr(C)]
struct BlockUniforms {
    camera: [f32; 16],
    eye: [f32; 4],
    finish: [f32; 4],
    ambient: [f32; 4],
    trim: [f32; 4],
}

/// How one of a layer's lists is drawn.
#[derive(Clone, Copy)]
struct Material {
    pipeline: Pipeline,
    indices: usize,
    is_see_through: bool,
}

pub struct Renderer {
    backdrop: BackdropRenderer,
    fronts: Material,
    cubes: Material,
    slabs: Material,
    glass: Material,
    vertices: BufferId,
    indices: BufferId,
    instances: InstanceBuffers,
    /// Each skin's texture, from when it is first drawn.
    details: [Option<TextureId>; Skin::ALL.len()],
}

impl Renderer {
    pub fn new() -> Renderer {
        let gpu = &mut Gpu::borrow();
        let (vertices, indices) = bevelled_box();
        let mut material = |vertex: &str, fragment: &str, params: PipelineParams| Material {
            pipeline: block_pipeline(gpu, vertex, fragment, params),
            indices: indices.len(),
            is_see_through: params.color_blend.is_some(),
        };
        let fronts = material(
            shader!("block.glsl", "front.vert"),
            shader!("fragment.glsl", "surface.glsl", "cube.glsl", "front.frag"),
            solid(),
        );
        Renderer {
            fronts: Material { indices: FRONT_INDICES, ..fronts },
            cubes: material(BOX, shader!("fragment.glsl", "surface.glsl", "cube.glsl", "cube.frag"), solid()),
            slabs: material(BOX, shader!("fragment.glsl", "surface.glsl", "slab.frag"), solid()),
            glass: material(BOX, shader!("fragment.glsl", "surface.glsl", "glass.frag"), see_through()),
            vertices: gpu.vertex_buffer(&vertices),
            indices: gpu.index_buffer(&indices),
            instances: InstanceBuffers::default(),
            details: [None; Skin::ALL.len()],
            backdrop: BackdropRenderer::new(gpu),
        }
    }

    /// `window` is its size in the points that the scene's cameras use. Returns its count of draw calls.
    pub fn draw(&mut self, scene: &Scene, window: Vec2) -> usize {
        let gpu = &mut Gpu::borrow();
        self.instances.begin_frame();
        self.backdrop.draw(gpu, &scene.backdrop, scene.look.low_quality);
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
        for (material, blocks) in [
            (self.fronts, &layer.fronts),
            (self.cubes, &layer.cubes),
            (self.slabs, &layer.slabs),
            (Material { indices: FRONT_INDICES, ..self.glass }, &layer.panes),
            (self.glass, &layer.glass),
        ] {
            if blocks.is_empty() {
                continue;
            }
            let instances = self.instances.upload(gpu, blocks);
            gpu.gl.apply_pipeline(&material.pipeline);
            gpu.gl.apply_bindings_from_slice(&[self.vertices, instances], self.indices, &[detail]);
            gpu.gl.apply_uniforms(UniformsSource::table(&uniforms));
            if material.is_see_through {
                gpu.draw_see_through(material.indices, blocks.len());
            } else {
                gpu.draw(material.indices, blocks.len());
            }
        }
    }
}

fn block_pipeline(gpu: &mut Gpu, vertex: &str, fragment: &str, params: PipelineParams) -> Pipeline {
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
