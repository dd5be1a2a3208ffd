// What the sky and the scenery share, so that fog has the colour of the sky behind it.
// A direction is a slope: x and y over the distance.
uniform vec4 zenith;   // w: how much the middle of the picture is calmed
uniform vec4 middle;
uniform vec4 horizon;  // w: the fog's density
uniform vec4 nadir;    // w: the height of the mist
uniform vec4 sun;      // its direction, its size and its glow
uniform vec4 sunlight; // w: how much it ripples
uniform vec4 state;    // the world's progress and presence; the picture's brightness; the danger

vec3 sky_colour(vec2 slope) {
    float up = clamp(slope.y * 3.4, 0.0, 2.0);
    vec3 colour = mix(horizon.rgb, middle.rgb, min(up * (1.7 - 0.7 * min(up, 1.0)), 1.0));
    colour = mix(colour, zenith.rgb, max(up - 1.0, 0.0));
    colour = mix(colour, nadir.rgb, smoothstep(0.0, 0.42, -slope.y));
    vec2 from_sun = slope - sun.xy;
    return colour + sunlight.rgb * sun.w / (1.0 + 26.0 * dot(from_sun, from_sun));
}
