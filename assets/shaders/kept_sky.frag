#version 100
// The sky as it was drawn once, for a device that is too slow to draw it every frame.
precision mediump float;

varying vec2 place;
uniform sampler2D kept;

void main() {
    gl_FragColor = texture2D(kept, vec2(place.x + 0.5, place.y));
}
