#![allow(dead_code)]
mod cli;
mod document;
mod launch;
mod named;
mod rules;
mod setup_file;
use std::process::ExitCode;
pub fn main() -> ExitCode {
    match cli::interpret() {
        Ok(cli::Outcome::Print(text)) => println!("{text}"),
        Ok(_) => {}
        Err(message) => {
            eprintln!("cubefall: {message}");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}
