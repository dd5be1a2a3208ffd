//! Draws a `Scene` straight to the screen, in GLSL 100, with one instanced call for each list.
//! The framework's own cubes are unlit, and its meshes are cut off at 138 of them.

use macroquad::math::{Vec2, Vec3};
use macroquad::miniquad::*;
use macroquad::window::get_internal_gl;

use super::textures::{self, Picture};
use super::{Block, Layer, Scene, Skin};

const MAX_BLOCKS_A_CALL: usize = 2048;
/// Heights of the window that the far sky turns in a second.
const SKY_DRIFT: f32 = 0.0025;

macro_rules! shader {
    ($($name:literal),+) => { concat!($(include_str!(concat!("../../assets/shaders/", $name))),+) };
}

const BOX: &str = shader!("block.glsl", "box.vert");
/// The first two triangles of the box are its front.
const FRONT_INDICES: i32 = 6;
/// One triangle covers it.
const WHOLE_WINDOW_INDICES: i32 = 3;

#[repr(C)]
struct BlockUniforms {
    camera: [f32; 16],
    eye: [f32; 4],
    finish: [f32; 4],
    ambient: [f32; 4],
}

pub struct Renderer {
    sky: Pipeline,
    sky_bindings: Bindings,
    painted_skin: Skin,
    /// At low quality, the sky is drawn once, for a size, a skin and a brightness, and then copied.
    kept_sky: Option<(RenderPass, (Vec2, Skin, f32))>,
    copy: Pipeline,
    /// For fronts, cubes, slabs and glass.
    materials: [Pipeline; 4],
    block_bindings: Bindings,
    block_indices: i32,
    /// In the frame so far.
    draw_calls: usize,
}

impl Renderer {
    pub fn new(skin: Skin) -> Renderer {
        // SAFETY: this is the main thread, and nothing else holds the context.
        let gl = unsafe { get_internal_gl() }.quad_context;
        let (vertices, indices) = bevelled_box();
        let instances = gl.new_buffer(
            BufferType::VertexBuffer,
            BufferUsage::Stream,
            BufferSource::empty::<Block>(MAX_BLOCKS_A_CALL),
        );
        let mut block_bindings = mesh(gl, &vertices, &indices, &[textures::detail()]);
        block_bindings.vertex_buffers.push(instances);
        let detail = block_bindings.images[0];
        gl.texture_set_wrap(detail, TextureWrap::Repeat, TextureWrap::Repeat);

        let whole_window = [[-1.0_f32, -1.0], [3.0, -1.0], [-1.0, 3.0]];
        let sky_bindings = mesh(gl, &whole_window, &[0, 1, 2], &[textures::panorama(skin), textures::ridges()]);
        let sky_uniforms =
            ["window", "disc", "disc_colour", "haze", "land"].map(|name| UniformDesc::new(name, UniformType::Float4));
        let sky_shader = program(gl, shader!("sky.vert"), shader!("sky.frag"), &sky_uniforms, &["panorama", "ridges"]);
        let copy_shader = program(gl, shader!("sky.vert"), shader!("kept_sky.frag"), &sky_uniforms[..1], &["kept"]);
        let corner = [VertexAttribute::new("corner", VertexFormat::Float2)];
        Renderer {
            sky: gl.new_pipeline(&[BufferLayout::default()], &corner, sky_shader, PipelineParams::default()),
            sky_bindings,
            painted_skin: skin,
            kept_sky: None,
            copy: gl.new_pipeline(&[BufferLayout::default()], &corner, copy_shader, PipelineParams::default()),
            materials: [
                material(
                    gl,
                    shader!("block.glsl", "front.vert"),
                    shader!("surface.glsl", "cube.glsl", "front.frag"),
                    false,
                ),
                material(gl, BOX, shader!("surface.glsl", "cube.glsl", "cube.frag"), false),
                material(gl, BOX, shader!("surface.glsl", "slab.frag"), false),
                material(gl, BOX, shader!("surface.glsl", "glass.frag"), true),
            ],
            block_bindings,
            block_indices: indices.len() as i32,
            draw_calls: 0,
        }
    }

    /// `window` is its size in the points that the scene's cameras use. Returns its count of draw calls.
    pub fn draw(&mut self, scene: &Scene, window: Vec2) -> usize {
        // SAFETY: as in `new`.
        let gl = unsafe { get_internal_gl() }.quad_context;
        self.draw_calls = 0;
        let kept_sky = scene.look.low_quality.then(|| self.keep_sky(gl, scene, window));
        gl.begin_default_pass(PassAction::Clear { color: None, depth: Some(1.0), stencil: None });
        match kept_sky {
            Some(texture) => {
                gl.apply_pipeline(&self.copy);
                gl.apply_bindings_from_slice(
                    &self.sky_bindings.vertex_buffers,
                    self.sky_bindings.index_buffer,
                    &[texture],
                );
                gl.apply_uniforms(UniformsSource::table(&[0.5_f32, 0.0, 0.0, 0.0]));
                draw(gl, WHOLE_WINDOW_INDICES, 1, &mut self.draw_calls);
            }
            None => self.draw_sky(gl, scene, window),
        }
        for layer in scene.layers() {
            self.draw_layer(gl, scene, layer, window);
        }
        gl.end_render_pass();
        self.draw_calls
    }

    fn keep_sky(&mut self, gl: &mut dyn RenderingBackend, scene: &Scene, window: Vec2) -> TextureId {
        let wanted = (Vec2::from(window::screen_size()).max(Vec2::ONE), scene.look.skin, scene.sky_brightness);
        if let Some((stale, _)) = self.kept_sky.take_if(|(_, kept)| *kept != wanted) {
            gl.delete_render_pass(stale);
        }
        let pass = self.kept_sky.map(|(pass, _)| pass).unwrap_or_else(|| {
            let (width, height, filter) = (wanted.0.x as u32, wanted.0.y as u32, FilterMode::Nearest);
            let texture = gl.new_render_texture(TextureParams {
                width,
                height,
                min_filter: filter,
                mag_filter: filter,
                ..TextureParams::default()
            });
            let pass = gl.new_render_pass(texture, None);
            gl.begin_pass(Some(pass), PassAction::Nothing);
            self.draw_sky(gl, scene, window);
            gl.end_render_pass();
            pass
        });
        self.kept_sky = Some((pass, wanted));
        gl.render_pass_texture(pass)
    }

    fn draw_sky(&mut self, gl: &mut dyn RenderingBackend, scene: &Scene, window: Vec2) {
        if std::mem::replace(&mut self.painted_skin, scene.look.skin) != scene.look.skin {
            gl.texture_update(self.sky_bindings.images[0], &textures::panorama(scene.look.skin).bytes);
        }
        let theme = scene.look.theme();
        let half_width = window.x / window.y / 2.0;
        let [across, up, radius, shadow] = theme.disc;
        gl.apply_pipeline(&self.sky);
        gl.apply_bindings(&self.sky_bindings);
        gl.apply_uniforms(UniformsSource::table(&[
            [half_width, scene.time * SKY_DRIFT, 1.4 / window::screen_size().1.max(1.0), scene.sky_brightness],
            [across * half_width, up, radius, shadow],
            theme.disc_colour.extend(theme.disc_glow).to_array(),
            theme.haze.extend(theme.ridge_height).to_array(),
            theme.land.extend(1.0).to_array(),
        ]));
        draw(gl, WHOLE_WINDOW_INDICES, 1, &mut self.draw_calls);
    }

    fn draw_layer(&mut self, gl: &mut dyn RenderingBackend, scene: &Scene, layer: &Layer, window: Vec2) {
        let theme = scene.look.theme();
        let uniforms = BlockUniforms {
            camera: layer.camera.clip_matrix(window, layer.tier).to_cols_array(),
            eye: layer.camera.eye.extend(1.0).to_array(),
            finish: theme.finish,
            ambient: theme.clouds[0].extend(layer.brightness).to_array(),
        };
        let ([front, cube, slab, glass], all) = (&self.materials, self.block_indices);
        for (material, blocks, indices) in [
            (front, &layer.fronts, FRONT_INDICES),
            (cube, &layer.cubes, all),
            (slab, &layer.slabs, all),
            (glass, &layer.glass, all),
        ] {
            for batch in blocks.chunks(MAX_BLOCKS_A_CALL) {
                gl.buffer_update(self.block_bindings.vertex_buffers[1], BufferSource::slice(batch));
                gl.apply_pipeline(material);
                gl.apply_bindings(&self.block_bindings);
                gl.apply_uniforms(UniformsSource::table(&uniforms));
                draw(gl, indices, batch.len(), &mut self.draw_calls);
            }
        }
    }
}

/// Every draw call goes through here.
fn draw(gl: &mut dyn RenderingBackend, indices: i32, instances: usize, draw_calls: &mut usize) {
    gl.draw(0, indices, instances as i32);
    *draw_calls += 1;
}

fn mesh<V>(gl: &mut dyn RenderingBackend, vertices: &[V], indices: &[u16], pictures: &[Picture]) -> Bindings {
    let mut upload = |Picture { width, height, bytes }: &Picture| {
        let texture = gl.new_texture_from_rgba8(*width as u16, *height as u16, bytes);
        gl.texture_set_wrap(texture, TextureWrap::Repeat, TextureWrap::Clamp);
        texture
    };
    Bindings {
        images: pictures.iter().map(&mut upload).collect(),
        vertex_buffers: vec![gl.new_buffer(
            BufferType::VertexBuffer,
            BufferUsage::Immutable,
            BufferSource::slice(vertices),
        )],
        index_buffer: gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, BufferSource::slice(indices)),
    }
}

fn program(
    gl: &mut dyn RenderingBackend,
    vertex: &str,
    fragment: &str,
    uniforms: &[UniformDesc],
    images: &[&str],
) -> ShaderId {
    let meta = ShaderMeta {
        uniforms: UniformBlockLayout { uniforms: uniforms.to_vec() },
        images: images.iter().map(|&name| name.into()).collect(),
    };
    gl.new_shader(ShaderSource::Glsl { vertex, fragment }, meta).expect("the shaders are plain GLSL 100")
}

fn material(gl: &mut dyn RenderingBackend, vertex: &str, fragment: &str, see_through: bool) -> Pipeline {
    let [eye, finish, ambient] = ["eye", "finish", "ambient"].map(|name| UniformDesc::new(name, UniformType::Float4));
    let uniforms = [UniformDesc::new("camera", UniformType::Mat4), eye, finish, ambient];
    let shader = program(gl, vertex, fragment, &uniforms, &["detail"]);
    let of_vertex = ["corner", "facing"].map(|name| VertexAttribute::with_buffer(name, VertexFormat::Float3, 0));
    let of_block =
        ["centre", "extent", "turn", "tint"].map(|name| VertexAttribute::with_buffer(name, VertexFormat::Float4, 1));
    let scale = [VertexAttribute::with_buffer("scale", VertexFormat::Float1, 1)];
    let over = BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
    // Turning depth writes off would turn the test off too, so even glass writes depth.
    let params = PipelineParams {
        cull_face: CullFace::Back,
        depth_test: Comparison::LessOrEqual,
        depth_write: true,
        color_blend: see_through.then_some(over),
        ..PipelineParams::default()
    };
    let layouts =
        [BufferLayout::default(), BufferLayout { step_func: VertexStep::PerInstance, ..BufferLayout::default() }];
    gl.new_pipeline(&layouts, &[&of_vertex[..], &of_block, &scale].concat(), shader, params)
}

/// Three vertices at each corner, one for each face that meets there, as (corner, face's normal).
/// The bevels join them, and shade round because their normals are the faces'.
fn bevelled_box() -> (Vec<[Vec3; 2]>, Vec<u16>) {
    let corner = |bits: u16| Vec3::from([1, 2, 4].map(|bit| if bits & bit == 0 { -1.0 } else { 1.0 }));
    let vertices: Vec<[Vec3; 2]> =
        (0..24).map(|at| [corner(at / 3), corner(at / 3) * Vec3::AXES[usize::from(at % 3)]]).collect();
    let vertex = |bits: u16, axis: u16| bits * 3 + axis % 3;
    let mut triangles: Vec<[u16; 3]> = (0..8).map(|bits| [0, 1, 2].map(|axis| vertex(bits, axis))).collect();
    let mut quad = |[a, b, c, d]: [u16; 4]| triangles.extend([[a, b, c], [a, c, d]]);
    for axis in 0..3 {
        let [own, next, last] = [0, 1, 2].map(|step| 1 << ((axis + step) % 3));
        for side in [0, own] {
            quad([0, next, next | last, last].map(|bits| vertex(side | bits, axis)));
        }
        for edge in [0, next, last, next | last] {
            quad([(0, 1), (own, 1), (own, 2), (0, 2)].map(|(end, face)| vertex(edge | end, axis + face)));
        }
    }
    for triangle in &mut triangles {
        let [a, b, c] = triangle.map(|index| vertices[usize::from(index)].iter().sum::<Vec3>());
        if (b - a).cross(c - a).dot(a) < 0.0 {
            triangle.swap(0, 1);
        }
    }
    let (front, rest): (Vec<[u16; 3]>, Vec<[u16; 3]>) =
        triangles.iter().partition(|triangle| triangle.iter().all(|&index| vertices[usize::from(index)][1].z > 0.0));
    (vertices, [front, rest].concat().concat())
}
