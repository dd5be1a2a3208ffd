// One vertex of a box: the one at the corner `at`, on the face that looks `outwards`.
void place_vertex(vec3 at, vec3 outwards, float bevel) {
    vec3 local = at * (extent.xyz - bevel) + outwards * bevel;
    vec3 world = centre.xyz + turned(local) * scale;
    gl_Position = camera * vec4(world, 1.0);
    normal = turned(outwards);
    to_eye = normalize(eye.xyz - world);
    vec3 flat_size = max(extent.xyz - bevel, LEAST_SIZE);
    face = abs(outwards.z) > 0.5 ? vec4(local.xy, flat_size.xy)
         : abs(outwards.x) > 0.5 ? vec4(local.zy, flat_size.zy)
         : vec4(local.xz, flat_size.xz);
    shade = max(contacts * max(outwards.z, 0.0) - contacts * max(outwards.y, 0.0), 0.0);
    colour = tint;
    side = vec4(outwards, extent.w);
}
