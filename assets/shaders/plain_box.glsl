// A box with no bevels, of which only the three faces that the eye can see are drawn.
void place_plain_vertex() {
    vec3 from_centre = eye.xyz - centre.xyz;
    vec3 local_eye = from_centre + 2.0 * cross(turn.xyz, cross(turn.xyz, from_centre) - turn.w * from_centre);
    // A face gets to the far side by a half turn, since a mirror would turn it inside out.
    vec3 flip = 1.0 - 2.0 * (facing + facing.yzx) * step(dot(local_eye, facing), 0.0);
    place_vertex(corner * flip, facing * flip, 0.0);
}
