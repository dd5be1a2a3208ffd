// A soft light that always faces the eye. `facing` holds its corner, and `offset` is its middle.
varying vec3 light;
varying vec2 place;

void main() {
    vec3 at = moved_pivot() + (offset.xyz + facing.xyz) * size();
    float lift = crest(at);
    vec3 seen = from_eye(at, lift);
    gl_Position = projected(seen);
    vec4 colour = mix(early, late, state.x);
    float twinkle = 0.86 + 0.14 * swing(cycle(130.0));
    float strength = surface.w * colour.w * (twinkle + wave.z * lift) * smoothstep(0.3, 1.0, state.y);
    light = colour.rgb * strength * grade((seen.xy / max(-seen.z, NEAR) - lens.zw) / lens.xy, state.z, state.w);
    place = surface.xy;
}
