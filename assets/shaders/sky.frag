#version 100
// A painted panorama, with what has to stay sharp drawn over it: stars, a disc and three ridges,
// which drift at different speeds.
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

varying vec2 place;
varying vec3 view;

uniform sampler2D panorama; // a: how well stars show
uniform sampler2D ridges;   // r: a height
uniform vec4 disc;          // its centre and radius, and how much of it is in shadow
uniform vec4 disc_colour;
uniform vec4 haze;          // a: the height of the farthest ridge
uniform vec4 land;

float hash(vec2 p) {
    vec2 q = fract(p * vec2(0.3183, 0.3679) + 0.137) * 23.0;
    return fract(q.x * q.y * (q.x + q.y));
}

vec3 ridge(vec3 behind, float scale, float speed, float base, float nearness) {
    float height = texture2D(ridges, vec2((place.x + view.x * speed) * scale + nearness, 0.5)).r;
    float below = haze.a * (base + 0.5 * height) - place.y;
    vec3 rock = mix(mix(haze.rgb, land.rgb, nearness), haze.rgb, (1.0 - nearness) * clamp(below * 2.2, 0.0, 0.6));
    return mix(behind, rock, clamp(below / view.y, 0.0, 1.0));
}

void main() {
    vec2 far = vec2(place.x + view.x, place.y);
    vec4 sky = texture2D(panorama, vec2(far.x * 0.25, far.y));

    vec2 cell = floor(far * 46.0);
    float chance = hash(cell);
    vec2 off = fract(far * 46.0) - 0.2 - 0.6 * fract(chance * vec2(31.0, 57.0));
    float star = max(1.0 - length(off) / max(0.1 * chance * chance, 46.0 * view.y), 0.0);
    vec3 colour = sky.rgb + star * sky.a * smoothstep(0.6, 1.0, chance);

    vec2 on_disc = (place - disc.xy) / disc.z;
    float radius = length(on_disc);
    float day = mix(1.0, smoothstep(-0.5, 1.1, dot(on_disc, vec2(-0.62, 0.62))), disc.w);
    float glow = 1.0 / (1.0 + radius * radius * radius * 0.5);
    colour += disc_colour.rgb * disc_colour.a * glow;
    vec3 lit = disc_colour.rgb * (1.0 + vec3(0.0, 0.13, 0.24) * (on_disc.y - 0.4) * (1.0 - disc.w));
    float bands = texture2D(ridges, vec2((on_disc.y + 0.3 * on_disc.x + 0.2 * radius * radius) * 0.4, 0.5)).r;
    vec3 surface = mix(land.rgb, lit * (1.0 - 0.4 * disc.w * bands), day);
    colour = mix(colour, surface, clamp((1.0 - radius) * disc.z / view.y, 0.0, 1.0));

    if (place.y < haze.a * 1.2) {
        colour = ridge(colour, 0.31, 1.5, 0.66, 0.3);
        colour = ridge(colour, 0.23, 2.6, 0.38, 0.62);
        colour = ridge(colour, 0.16, 4.2, 0.06, 0.95);
    }
    // Dimming takes out more green, or a yellow sun would turn olive.
    colour.g *= 0.72 + 0.28 * view.z;
    // A little noise hides the banding of a smooth gradient.
    gl_FragColor = vec4(colour * view.z + (hash(gl_FragCoord.xy) - 0.5) / 200.0, 1.0);
}
