fn main() -> std::process::ExitCode {
    cubefall::main()
}
