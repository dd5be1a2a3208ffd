// Its bevels are painted on. Here `normal.x` is their width.
varying vec4 turning;

void main() {
    place_plain_vertex();
    face.zw = max(face.zw - centre.w, LEAST_SIZE);
    normal.x = max(centre.w, LEAST_SIZE);
    turning = turn;
}
