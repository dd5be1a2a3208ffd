varying vec4 turning;

void main() {
    // Each face has half of the bevel along each of its edges.
    vec2 down = 0.5 * clamp((abs(face.xy) - face.zw) / normal.x, 0.0, 1.0);
    vec2 lean = down * sign(face.xy);
    vec3 across = abs(side.z) > 0.5 ? vec3(lean, 0.0) : abs(side.x) > 0.5 ? vec3(0.0, lean.yx) : vec3(lean.x, 0.0, lean.y);
    vec3 facing = side.xyz * (1.0 - max(down.x, down.y)) + across;
    vec3 n = facing + 2.0 * cross(turning.xyz, cross(turning.xyz, facing) + turning.w * facing);
    gl_FragColor = vec4(cube_colour(normalize(n), facing), 1.0);
}
