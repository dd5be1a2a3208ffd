//! Cubefall, a falling-block game of real 3D cubes. It is a program, and offers no library
//! interface beyond [`main`]. docs/architecture.md maps the modules.

mod app;
mod arenas;
mod audio;
mod base;
mod bot;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod cli;
mod drills;
mod formats;
mod i18n;
mod input;
mod journey;
mod launch;
mod medals;
mod messages;
mod minigames;
mod online;
mod platform;
mod render;
mod rules;
mod save;
mod screens;
#[cfg(feature = "server")]
mod server;
mod session;
mod settings;
mod ui;
mod view;
mod worlds;

use std::process::ExitCode;

/// Runs the game, or the command that the program's arguments name.
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub fn main() -> ExitCode {
    use std::io::Write;

    const BAD_USAGE_OR_FILE: u8 = 2;

    platform::join_console();
    match cli::interpret() {
        Ok(cli::Outcome::OpenWindow(launch)) => platform::with_window(|| app::open_window(*launch)),
        Ok(cli::Outcome::Bench(launch, seconds)) => platform::with_window(|| app::open_bench(*launch, seconds)),
        Ok(cli::Outcome::Done) => ExitCode::SUCCESS,
        Ok(cli::Outcome::Print(text)) => match writeln!(std::io::stdout(), "{text}") {
            Ok(()) => ExitCode::SUCCESS,
            // A closed pipe, as after `| head`, is not worth a panic.
            Err(_) => ExitCode::FAILURE,
        },
        Err(error) => {
            cli::complain(error);
            ExitCode::from(BAD_USAGE_OR_FILE)
        }
    }
}

/// Runs the game.
#[cfg(any(target_arch = "wasm32", target_os = "android"))]
pub fn main() -> ExitCode {
    app::open_window(launch::Launch::of_address(&platform::address()));
    ExitCode::SUCCESS
}

/// Where the Android activity starts the game.
#[cfg(target_os = "android")]
#[unsafe(no_mangle)]
extern "C" fn quad_main() {
    main();
}

/// Where the page starts a second instance of the module, to make the sound.
#[cfg(target_arch = "wasm32")]
#[unsafe(no_mangle)]
extern "C" fn cubefall_synth_start() {
    platform::serve_synth(Box::new(audio::Mixer::default()));
}
