void main() {
    place_plain_vertex();
}
