uniform vec4 ambient; // w: the share of windows that are lit

varying vec3 lit;
varying vec3 haze;
varying vec3 lamp;
varying vec3 cells; // xy: in the picture of cubes; z: the share of windows that are lit

const vec3 LAMP = vec3(1.0, 0.76, 0.38);
const float MIST_DEPTH = 14.0;

void main() {
    float turns = eye.w * facing.w;
    vec2 turn = normalize(vec2(swing(turns + 0.25), swing(turns)));
    vec3 at = moved_pivot() + spun(offset.xyz, turn) * size();
    float lift = crest(at);
    vec3 seen = from_eye(at, lift);
    gl_Position = projected(seen);

    vec3 normal = spun(facing.xyz, turn);
    float ripple = swing(at.x * 0.033 + eye.w * 70.0) * swing(at.z * 0.041 - eye.w * 53.0);
    float direct = max(dot(normal, normalize(vec3(sun.x, 0.8, 0.3))), 0.0) * (1.0 + sunlight.w * ripple);
    vec3 light = (ambient.rgb * (0.86 + 0.14 * normal.y + 0.1 * normal.z) + sunlight.rgb * direct * 0.72) * surface.w;
    vec4 colour = mix(early, late, state.x);
    light = mix(light, vec3(0.98 + 0.1 * normal.y + 0.16 * ripple), colour.w) + wave.z * lift;

    float clearness = exp(-horizon.w * length(seen) * (1.0 - 0.7 * colour.w));
    clearness *= smoothstep(nadir.w - MIST_DEPTH, nadir.w, at.y) * smoothstep(0.0, 0.5, state.y);
    float away = max(-seen.z, NEAR);
    vec3 graded = grade((seen.xy / away - lens.zw) / lens.xy, state.z, state.w);
    lit = colour.rgb * light * clearness * graded;
    haze = sky_colour(seen.xy / away) * (1.0 - clearness) * graded;
    lamp = LAMP * sqrt(clearness) * graded;
    cells = vec3(surface.xy / 16.0, surface.z * ambient.w);
}
