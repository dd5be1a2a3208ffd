//! How fast an hour's replay verifies, beside the same game run a millisecond at a time.

use std::process::Command;
use std::time::Instant;

use serde_json::Value;

const RUNS: usize = 7;
/// At the bot's usual pace.
const PIECES_AN_HOUR: &str = "6800";

fn cubefall(arguments: &[&str]) -> Value {
    let output = Command::new(env!("CARGO_BIN_EXE_cubefall")).args(arguments).output().expect("the program runs");
    serde_json::from_slice(&output.stdout).expect("it prints JSON")
}

fn median_ms(arguments: &[&str]) -> f64 {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let began = Instant::now();
        cubefall(arguments);
        times.push(began.elapsed());
    }
    times.sort();
    times[RUNS / 2].as_secs_f64() * 1000.0
}

fn main() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let setup = folder.path().join("zen.toml").display().to_string();
    let replay = folder.path().join("zen.cubefall").display().to_string();
    std::fs::write(&setup, "mode = 'zen'")?;

    let played = cubefall(&["bot", &setup, "--pieces", PIECES_AN_HOUR, "--record", &replay]);
    let game_ms = played["mean_time_ms"].as_f64().unwrap_or_default();
    let bytes = std::fs::metadata(&replay)?.len();
    println!("{:.1} minutes, {} pieces, {bytes} bytes", game_ms / 60_000.0, played["mean_pieces"]);

    for (name, frame_ms) in [("cubefall run", "16"), ("baseline, --frame-ms 1", "1")] {
        let run_ms = median_ms(&["run", &replay, "--frame-ms", frame_ms]);
        println!("{name}: {run_ms:.0} ms, {:.0} times real time", game_ms / run_ms);
    }
    Ok(())
}
