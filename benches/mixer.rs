//! The share of a core that each tune takes with every layer playing. benches/mixer.js does the same in wasm.

use std::process::Command;
use std::time::Instant;

const RUNS: usize = 3;
/// Longer than any tune, so that its busiest bars count.
const SECONDS: u32 = 210;

fn main() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let worlds = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/worlds"))?.count();
    for world in 1..=worlds {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cubefall"));
        command.args(["music", "--layer", "4", "--world", &world.to_string(), "--seconds", &SECONDS.to_string()]);
        command.arg("--record").arg(folder.path().join("tune.wav"));
        let mut best_seconds = f64::INFINITY;
        for _ in 0..RUNS {
            let began = Instant::now();
            assert!(command.output()?.status.success());
            best_seconds = best_seconds.min(began.elapsed().as_secs_f64());
        }
        println!(
            "world {world}: {:.2}% of a core, writing the file included",
            100.0 * best_seconds / f64::from(SECONDS)
        );
    }
    Ok(())
}
