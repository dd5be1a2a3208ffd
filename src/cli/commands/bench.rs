//! `cubefall bench`: times the renderer, and then lets the bot play in the window.

use crate::cli::{Arguments, CliError, Outcome};
use crate::launch::Launch;

pub const FLAGS: &[&str] = &["seconds", "data-dir"];

const DEFAULT_SECONDS: u32 = 60;
const MAX_SECONDS: u32 = 24 * 60 * 60;
const SEED: u64 = 1;

pub fn run(arguments: &Arguments) -> Result<Outcome, CliError> {
    // Its games must not push the player's own out of their list.
    let data_dir = arguments.path("data-dir").unwrap_or_else(|| std::env::temp_dir().join("cubefall-bench"));
    let seconds = arguments.number("seconds", 1..=MAX_SECONDS)?.unwrap_or(DEFAULT_SECONDS);
    let launch = Launch { data_dir: Some(data_dir), seed: Some(SEED), ..Launch::default() };
    #[cfg(feature = "server")]
    let launch = {
        let (listen, start) = (Some("127.0.0.1:0".into()), crate::server::host_in_the_background);
        Launch { hosting: Some(crate::launch::Hosting { listen, start }), ..launch }
    };
    Ok(Outcome::Bench(Box::new(launch), seconds))
}
