varying vec3 light;
varying vec2 place;

void main() {
    float near = max(1.0 - length(place), 0.0);
    gl_FragColor = vec4(light * near * near, 0.0);
}
