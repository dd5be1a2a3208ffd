void main() {
    gl_FragColor = vec4(cube_colour(normalize(normal), side.xyz), 1.0);
}
