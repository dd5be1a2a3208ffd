varying vec3 lit;
varying vec3 haze;
varying vec3 lamp;
varying vec3 cells;

uniform sampler2D picture; // 16x16 cubes. r: their relief; g: a chance for each; b: a window in each

void main() {
    vec3 cube = texture2D(picture, cells.xy).rgb;
    float window = cube.b * clamp((cells.z - cube.g) * 12.0, 0.0, 1.0);
    gl_FragColor = vec4(mix(lit * cube.r * 1.25 + haze, lamp * (1.0 - 0.35 * cube.g) + 0.3 * haze, window), 1.0);
}
