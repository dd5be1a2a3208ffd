// A bevelled box. Every slab and pane in the game is one of these, and so is every cube in the open.
void main() {
    place_vertex(corner, facing, centre.w);
}
