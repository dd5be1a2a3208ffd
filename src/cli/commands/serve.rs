//! `cubefall serve`: the server of online play, in a build that has it.

use crate::cli::{Arguments, CliError, Outcome};

pub const FLAGS: &[&str] = &["listen", "valkey", "site", "per-address", "behind-proxy"];

#[cfg(feature = "server")]
pub fn run(arguments: &Arguments) -> Result<Outcome, CliError> {
    use crate::formats::USUAL_PORT;
    use crate::server::{self, Options};

    arguments.no_words()?;
    let site = arguments.path("site");
    if let Some(folder) = site.as_ref().filter(|folder| !folder.join("index.html").is_file()) {
        return Err(CliError::Online(format!("--site: {} has no index.html", folder.display())));
    }
    let options = Options {
        listen: arguments.text("listen").unwrap_or(format!("127.0.0.1:{USUAL_PORT}")),
        valkey: arguments.text("valkey"),
        site,
        per_address: arguments.number("per-address", 1..=10_000)?.unwrap_or(server::USUAL_PER_ADDRESS),
        is_behind_a_proxy: arguments.has("behind-proxy"),
    };
    server::serve(options).map_err(CliError::Online)?;
    Ok(Outcome::Done)
}

#[cfg(not(feature = "server"))]
pub fn run(_: &Arguments) -> Result<Outcome, CliError> {
    Err(CliError::Online("this build has no server; use `cargo run --release --features server -- serve`".into()))
}
