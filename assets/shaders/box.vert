#version 100
// One bevelled box for each instance. Every cube, slab and pane in the game is one of these.
attribute vec3 corner;
attribute vec3 facing;
attribute vec4 centre; // w: the bevel's width
attribute vec4 extent; // w: the pattern, or the kind of glass
attribute vec4 turn;
attribute vec4 tint;   // a: a cube's glow, or glass's opacity
attribute float scale;

uniform mat4 camera;
uniform vec4 eye;

varying vec3 normal;
varying vec3 to_eye;
varying vec4 face;  // xy: the place on the face, in cells from its centre; zw: half of its size
varying vec4 colour;
varying vec4 side;  // xyz: the normal before turning; w: extent.w

vec3 turned(vec3 v) {
    return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
}

void main() {
    vec3 local = corner * (extent.xyz - centre.w) + facing * centre.w;
    vec3 world = centre.xyz + turned(local) * scale;
    gl_Position = camera * vec4(world, 1.0);
    normal = turned(facing);
    to_eye = normalize(eye.xyz - world);
    vec3 flat_size = extent.xyz - centre.w;
    face = abs(facing.z) > 0.5 ? vec4(local.xy, flat_size.xy)
         : abs(facing.x) > 0.5 ? vec4(local.zy, flat_size.zy)
         : vec4(local.xz, flat_size.xz);
    colour = tint;
    side = vec4(facing, extent.w);
}
