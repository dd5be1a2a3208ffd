#version 100
attribute vec2 corner;

uniform vec4 window; // half of the width in heights, how far the sky has turned, a pixel's height, brightness

varying vec2 place; // x: heights from the middle; y: 0 at the bottom and 1 at the top
varying vec3 view;

void main() {
    gl_Position = vec4(corner, 0.999, 1.0);
    place = vec2(corner.x * window.x, corner.y * 0.5 + 0.5);
    view = window.yzw;
}
