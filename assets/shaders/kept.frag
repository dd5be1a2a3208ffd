// The world as it was drawn once, for a device that is too slow to draw it every frame.
varying vec4 place;

uniform vec4 state;
uniform sampler2D picture;

void main() {
    vec3 tint = mix(vec3(1.0), vec3(0.85, 0.42, 0.44), state.w) * state.z;
    gl_FragColor = vec4(texture2D(picture, place.zw * 0.5 + 0.5).rgb * tint, 1.0);
}
