//! Draws a `Backdrop` in four calls: its scenery, its monuments, the sky behind them, and its halos.
//! At low quality they are drawn once into a texture, which is then copied.

use macroquad::math::{Vec2, Vec4, vec4};
use macroquad::miniquad::*;

use super::backdrop::{Atmosphere, Backdrop, MAX_QUADS, Mesh, Viewpoint, Wave};
use super::gpu::{Gpu, see_through, shader, solid};
use super::textures;

const INDICES_A_QUAD: usize = 6;
const WHOLE_WINDOW: [[f32; 2]; 3] = [[-1.0, -1.0], [3.0, -1.0], [-1.0, 3.0]];
const SCREEN: &str = shader!("vertex.glsl", "screen.vert");
const SCREEN_ATTRIBUTES: [VertexAttribute; 1] = [VertexAttribute::new("corner", VertexFormat::Float2)];
/// Times that the veil goes round in a loop of the clock.
const VEIL_TURNS: f32 = 2.0;
const EDGE_SOFTNESS_PIXELS: f32 = 1.4;
const STRIPS: u32 = 16;
const CLEAR_DEPTH: PassAction = PassAction::Clear { color: None, depth: Some(1.0), stencil: None };

const UNIFORM_NAMES: [&str; 15] = [
    "zenith",
    "middle",
    "horizon",
    "nadir",
    "sun",
    "sunlight",
    "ambient",
    "veil_low",
    "veil_high",
    "veils",
    "lens",
    "eye",
    "axis",
    "wave",
    "state",
];
type Uniforms = [Vec4; UNIFORM_NAMES.len()];

/// In the order of `UNIFORM_NAMES`.
fn uniforms(backdrop: &Backdrop, brightness: f32, danger: f32) -> Uniforms {
    let (air, Viewpoint { eye, middle, reach }) = (&backdrop.atmosphere, backdrop.viewpoint);
    let Wave { radius, height, light } = backdrop.wave;
    let pixel = 2.0 * reach.y / window::screen_size().1.max(1.0);
    [
        air.sky[3].extend(backdrop.calm),
        air.sky[2].extend(0.0),
        air.sky[1].extend(air.fog_density),
        air.sky[0].extend(air.mist_height),
        air.sun_direction.extend(air.sun_size).extend(air.sun_glow),
        air.sunlight.extend(air.ripple),
        air.ambient.extend(air.lit_windows),
        air.veil_colours[0].extend(pixel * EDGE_SOFTNESS_PIXELS),
        air.veil_colours[1].extend((backdrop.clock * VEIL_TURNS).fract()),
        air.veils.extend(0.0),
        vec4(reach.x, reach.y, middle.x, middle.y),
        eye.extend(backdrop.clock),
        backdrop.spin_axis.extend(0.0),
        vec4(radius, height, light, 0.0),
        vec4(backdrop.progress, backdrop.presence, brightness, danger),
    ]
}

/// The GPU's copy of a `Mesh`.
#[derive(Default)]
struct Uploaded {
    buffer: Option<BufferId>,
    quads: usize,
    revision: u32,
}

impl Uploaded {
    /// Returns whether it had changed.
    fn follow(&mut self, gpu: &mut Gpu, mesh: &Mesh) -> bool {
        if self.revision == mesh.revision() {
            return false;
        }
        if let Some(stale) = self.buffer {
            gpu.gl.delete_buffer(stale);
        }
        let buffer = (!mesh.quads().is_empty()).then(|| gpu.vertex_buffer(mesh.quads()));
        *self = Uploaded { buffer, quads: mesh.quads().len(), revision: mesh.revision() };
        true
    }
}

#[derive(Clone, Copy)]
struct KeptPicture {
    pass: RenderPass,
    pixels: Vec2,
    /// What it was drawn from.
    subject: Option<(Atmosphere, Viewpoint, f32)>,
    /// Those that have been added since are drawn over it.
    monument_quads: usize,
    /// From the bottom. They still show an earlier subject.
    stale_strips: u32,
}

impl KeptPicture {
    fn new(gpu: &mut Gpu, pixels: Vec2) -> KeptPicture {
        KeptPicture { pass: new_pass(gpu, pixels), pixels, subject: None, monument_quads: 0, stale_strips: 0 }
    }
}

pub struct BackdropRenderer {
    sky_pipeline: Pipeline,
    scenery_pipeline: Pipeline,
    halo_pipeline: Pipeline,
    /// Only low quality needs it.
    copy_pipeline: Option<Pipeline>,
    whole_window: BufferId,
    quad_indices: BufferId,
    veils: TextureId,
    cubes: TextureId,
    scenery: Uploaded,
    halos: Uploaded,
    monuments: Uploaded,
    kept: Option<KeptPicture>,
}

fn pipeline(gpu: &mut Gpu, shaders: [&str; 2], attributes: &[VertexAttribute], params: PipelineParams) -> Pipeline {
    let uniforms = UNIFORM_NAMES.map(|name| UniformDesc::new(name, UniformType::Float4));
    let program = gpu.program(shaders[0], shaders[1], uniforms.into(), &["picture"]);
    gpu.gl.new_pipeline(&[BufferLayout::default()], attributes, program, params)
}

impl BackdropRenderer {
    pub fn new(gpu: &mut Gpu) -> BackdropRenderer {
        let sky = [SCREEN, shader!("fragment.glsl", "air.glsl", "grade.glsl", "sky.frag")];
        let scenery = [
            shader!("vertex.glsl", "air.glsl", "grade.glsl", "prop.glsl", "scenery.vert"),
            shader!("fragment.glsl", "scenery.frag"),
        ];
        let halo = [
            shader!("vertex.glsl", "air.glsl", "grade.glsl", "prop.glsl", "halo.vert"),
            shader!("fragment.glsl", "halo.frag"),
        ];
        let vertex = ["offset", "pivot", "facing", "travel", "sway", "surface", "early", "late"]
            .map(|name| VertexAttribute::new(name, VertexFormat::Float4));

        let mut indices: Vec<u16> = Vec::new();
        for quad in 0..MAX_QUADS as u16 {
            indices.extend([0, 1, 2, 0, 2, 3].map(|corner| quad * 4 + corner));
        }
        let cubes = gpu.texture(&textures::scenery_cubes(), TextureWrap::Repeat);
        gpu.gl.texture_generate_mipmaps(cubes);
        gpu.gl.texture_set_min_filter(cubes, FilterMode::Linear, MipmapFilterMode::Nearest);
        BackdropRenderer {
            sky_pipeline: pipeline(gpu, sky, &SCREEN_ATTRIBUTES, solid()),
            scenery_pipeline: pipeline(gpu, scenery, &vertex, solid()),
            halo_pipeline: pipeline(gpu, halo, &vertex, see_through()),
            copy_pipeline: None,
            whole_window: gpu.vertex_buffer(&WHOLE_WINDOW),
            quad_indices: gpu.index_buffer(&indices),
            veils: gpu.texture(&textures::veils(), TextureWrap::Clamp),
            cubes,
            scenery: Uploaded::default(),
            halos: Uploaded::default(),
            monuments: Uploaded::default(),
            kept: None,
        }
    }

    /// Begins the window's render pass, and leaves it open.
    pub fn draw(&mut self, gpu: &mut Gpu, backdrop: &mut Backdrop, low_quality: bool) {
        self.monuments.follow(gpu, &backdrop.monuments);
        let has_changed = self.scenery.follow(gpu, &backdrop.scenery) | self.halos.follow(gpu, &backdrop.halos);
        backdrop.scenery.release();
        if let Some(kept) = &mut self.kept
            && (has_changed || self.monuments.quads < kept.monument_quads || !low_quality)
        {
            kept.subject = None;
        }
        let kept = low_quality.then(|| self.keep(gpu, backdrop));
        let uniforms = uniforms(backdrop, backdrop.brightness, backdrop.danger);
        gpu.gl.begin_default_pass(CLEAR_DEPTH);
        match kept {
            Some(kept) => {
                let picture = gpu.gl.render_pass_texture(kept.pass);
                let copy = *self.copy_pipeline.get_or_insert_with(|| {
                    let shaders = [SCREEN, shader!("fragment.glsl", "kept.frag")];
                    pipeline(gpu, shaders, &SCREEN_ATTRIBUTES, PipelineParams::default())
                });
                self.cover_window(gpu, &copy, picture, &uniforms);
                self.draw_mesh(gpu, &self.monuments, kept.monument_quads, &uniforms);
            }
            None => self.draw_world(gpu, &uniforms),
        }
    }

    /// The kept picture needs more frames to be up to date.
    pub fn is_catching_up(&self) -> bool {
        self.kept.is_some_and(|kept| kept.subject.is_some() && kept.stale_strips > 0)
    }

    /// Draws a new picture whole, and of one that is out of date only a strip, so that no frame is slow.
    fn keep(&mut self, gpu: &mut Gpu, backdrop: &Backdrop) -> KeptPicture {
        let pixels = Vec2::from(window::screen_size()).max(Vec2::ONE);
        let subject = Some((backdrop.atmosphere, backdrop.viewpoint, backdrop.calm));
        if let Some(stale) = self.kept.take_if(|kept| kept.pixels != pixels) {
            gpu.gl.delete_render_pass(stale.pass);
        }
        let strips = if self.kept.is_some() { 1 } else { STRIPS };
        let mut kept = self.kept.unwrap_or_else(|| KeptPicture::new(gpu, pixels));
        if kept.subject != subject {
            (kept.subject, kept.stale_strips, kept.monument_quads) = (subject, STRIPS, self.monuments.quads);
        }
        if kept.stale_strips > 0 {
            kept.stale_strips -= strips;
            let strip_height = (pixels.y as u32).div_ceil(STRIPS);
            let (bottom, height) = (kept.stale_strips * strip_height, strips * strip_height);
            // If this overlapped other drawing, Mesa's software renderer would take the picture to be
            // in use for good, and wait for it in every frame.
            gpu.finish();
            gpu.gl.begin_pass(Some(kept.pass), CLEAR_DEPTH);
            gpu.gl.apply_scissor_rect(0, bottom as i32, pixels.x as i32, height as i32);
            self.draw_world(gpu, &uniforms(backdrop, 1.0, 0.0));
            gpu.gl.end_render_pass();
            gpu.finish();
        }
        *self.kept.insert(kept)
    }

    /// The sky comes after the scenery, which spares it the pixels that are covered.
    fn draw_world(&self, gpu: &mut Gpu, uniforms: &Uniforms) {
        self.draw_mesh(gpu, &self.monuments, 0, uniforms);
        self.draw_mesh(gpu, &self.scenery, 0, uniforms);
        self.cover_window(gpu, &self.sky_pipeline, self.veils, uniforms);
        if let Some(buffer) = self.halos.buffer {
            self.bind(gpu, &self.halo_pipeline, buffer, self.cubes, uniforms);
            gpu.draw_see_through(self.halos.quads * INDICES_A_QUAD, 1);
        }
    }

    fn draw_mesh(&self, gpu: &mut Gpu, mesh: &Uploaded, first_quad: usize, uniforms: &Uniforms) {
        if let Some(buffer) = mesh.buffer.filter(|_| mesh.quads > first_quad) {
            self.bind(gpu, &self.scenery_pipeline, buffer, self.cubes, uniforms);
            gpu.draw_from(first_quad * INDICES_A_QUAD, (mesh.quads - first_quad) * INDICES_A_QUAD, 1);
        }
    }

    fn cover_window(&self, gpu: &mut Gpu, pipeline: &Pipeline, picture: TextureId, uniforms: &Uniforms) {
        self.bind(gpu, pipeline, self.whole_window, picture, uniforms);
        gpu.draw(WHOLE_WINDOW.len(), 1);
    }

    fn bind(&self, gpu: &mut Gpu, pipeline: &Pipeline, vertices: BufferId, picture: TextureId, uniforms: &Uniforms) {
        gpu.gl.apply_pipeline(pipeline);
        gpu.gl.apply_bindings_from_slice(&[vertices], self.quad_indices, &[picture]);
        gpu.gl.apply_uniforms(UniformsSource::table(uniforms));
    }
}

fn new_pass(gpu: &mut Gpu, pixels: Vec2) -> RenderPass {
    let params = TextureParams {
        width: pixels.x as u32,
        height: pixels.y as u32,
        min_filter: FilterMode::Nearest,
        mag_filter: FilterMode::Nearest,
        ..TextureParams::default()
    };
    let colour = gpu.gl.new_render_texture(params);
    let depth = gpu.gl.new_render_texture(TextureParams { format: TextureFormat::Depth, ..params });
    gpu.gl.new_render_pass(colour, Some(depth))
}
