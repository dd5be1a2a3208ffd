//! How fast an hour's replay verifies, beside the same game run a millisecond at a time.

use std::process::Command;
use std::time::Instant;

use serde_json::Value;

const RUNS: usize = 7;

fn cubefall(arguments: &[&str]) -> Value {
    let output = Command::new(env!("CARGO_BIN_EXE_cubefall")).args(arguments).output().expect("the program runs");
    serde_json::from_slice(&output.stdout).expect("it prints JSON")
}

fn main() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let [setup, replay] = ["zen.toml", "zen.cubefall"].map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&setup, "mode = 'zen'")?;
    let played = cubefall(&["bot", &setup, "--pieces", "6800", "--record", &replay]);
    let game_ms = played["mean_time_ms"].as_f64().unwrap_or_default();
    println!(
        "{:.1} minutes, {} pieces, {} bytes",
        game_ms / 60_000.0,
        played["mean_pieces"],
        std::fs::metadata(&replay)?.len()
    );
    for (name, frame_ms) in [("cubefall run", "16"), ("baseline, --frame-ms 1", "1")] {
        let mut times = [0.0; RUNS].map(|_: f64| {
            let began = Instant::now();
            cubefall(&["run", &replay, "--frame-ms", frame_ms]);
            began.elapsed().as_secs_f64() * 1000.0
        });
        times.sort_by(f64::total_cmp);
        println!("{name}: {:.0} ms, {:.0} times real time", times[RUNS / 2], game_ms / times[RUNS / 2]);
    }
    Ok(())
}
