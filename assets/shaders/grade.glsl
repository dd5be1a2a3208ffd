// Darkens the corners, and in play the middle, where the field stands. Danger closes in from the edges.
vec3 grade(vec2 on_screen, float brightness, float danger) {
    float outward = min(0.5 * dot(on_screen, on_screen), 1.0);
    float central = zenith.w * (1.0 - smoothstep(0.1, 0.62, abs(on_screen.x)));
    vec3 calm = 1.0 - vec3(0.3, 0.32, 0.16) * central - 0.16 * outward * outward;
    vec3 alarm = mix(vec3(0.7, 0.5, 0.52), vec3(1.0, 0.3, 0.32), outward);
    return mix(vec3(1.0), alarm, danger) * calm * brightness;
}
