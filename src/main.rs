// A double click opens no console. A command finds the one that it was typed in.
#![cfg_attr(windows, windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    cubefall::main()
}
