// Where a vertex of the scenery is. All of a world's life is worked out here, from one clock.
attribute vec4 offset;  // from the pivot; w: the progress at which it appears
attribute vec4 pivot;   // w: its phase
attribute vec4 facing;  // w: turns about `axis` in a loop of the clock
attribute vec4 travel;  // a path that it goes along again and again; w: times in a loop
attribute vec4 sway;    // w: times in a loop
attribute vec4 surface; // xy: in cubes; z: whether it has windows; w: its shade
attribute vec4 early;   // its colour at the start of the world; w: its glow
attribute vec4 late;

uniform vec4 lens;
uniform vec4 eye;  // w: the clock, which loops from 0 to 1 and so never outgrows a float
uniform vec4 axis;
uniform vec4 wave; // its radius, its height and its light

const float NEAR = 4.0;
const float WAVE_WIDTH = 16.0;
const float GROWING = 0.1;
const float SINKING = 0.9;

float cycle(float times) {
    return fract(pivot.w + eye.w * times);
}

// Much like a sine of this many cycles, at a fraction of the cost.
float swing(float cycles) {
    float x = 1.0 - 2.0 * fract(cycles);
    return 4.0 * x * (1.0 - abs(x));
}

vec3 spun(vec3 v, vec2 turn) {
    return v * turn.x + cross(axis.xyz, v) * turn.y + axis.xyz * dot(axis.xyz, v) * (1.0 - turn.x);
}

// A traveller shrinks away at each end of its path.
float size() {
    float ends = travel.w > 0.0 ? min(12.0 * (0.5 - abs(cycle(travel.w) - 0.5)), 1.0) : 1.0;
    return ends * smoothstep(offset.w - GROWING, offset.w, state.x);
}

vec3 moved_pivot() {
    return pivot.xyz + travel.xyz * (cycle(travel.w) - 0.5) + sway.xyz * swing(cycle(sway.w));
}

float crest(vec3 at) {
    return 1.0 - smoothstep(0.0, 1.0, abs(length(at.xz) - wave.x) / (WAVE_WIDTH + 0.12 * wave.x));
}

// Between worlds, the scenery sinks out of sight.
vec3 from_eye(vec3 at, float lift) {
    float absence = 1.0 - state.y;
    at.y += at.z * (SINKING * absence * absence * absence - wave.y * lift);
    return at - eye.xyz;
}

// The scenery has the far end of the depth buffer.
vec4 projected(vec3 seen) {
    float away = -seen.z;
    return vec4((seen.xy - lens.zw * away) / lens.xy, 0.999 * away - 0.54 * NEAR, away);
}
