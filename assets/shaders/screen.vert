// One triangle that covers the window, behind everything else.
attribute vec2 corner;
uniform vec4 lens; // the slopes from the middle of the window to its edges, and the middle's own

varying vec4 place; // xy: the direction; zw: from -1 to 1 across the window

void main() {
    gl_Position = vec4(corner, 0.9999, 1.0);
    place = vec4(corner * lens.xy + lens.zw, corner);
}
