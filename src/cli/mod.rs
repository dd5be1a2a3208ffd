//! The command line of the desktop build. It needs no display, and imports all but `app`.

mod arguments;
mod bot;
mod files;
mod outside;
mod run;
mod solve;

use arguments::Arguments;
use bot::{DEFAULT_THINK_MS, Trial};
use files::Opened;
use outside::Outside;

use crate::base::document::with_plain_spacing;
use crate::base::named::Named;
use crate::formats::Payload;
use crate::launch::{Launch, Opponent};
use crate::messages::InWords;
use crate::minigames::klotski::Klotski;
use crate::minigames::sokoban::read_levels;
use crate::rules::{Millis, Mode};

const DEFAULT_FRAME_MS: Millis = 16;
const DEFAULT_PIECES: u32 = 1000;
const DEFAULT_BENCH_SECONDS: u32 = 60;

pub enum Outcome {
    Print(String),
    OpenWindow(Box<Launch>),
    /// With the seconds for which the bot plays.
    Bench(Box<Launch>, u32),
}

/// Does what the arguments ask, short of opening the window. An error is the whole message.
pub fn interpret() -> Result<Outcome, String> {
    let arguments = Arguments::parse().map_err(|error| format!("{error} (see cubefall --help)"))?;
    let record = arguments.path("record");
    Ok(Outcome::Print(match arguments.command {
        _ if arguments.wants_help => include_str!("help.txt").trim_end().replace("MODES", &Mode::NAMES.join(" ")),
        _ if arguments.wants_version => format!("cubefall {}", env!("CARGO_PKG_VERSION")),
        "run" => {
            let frame_ms = arguments.number("frame-ms", 1..=Millis::MAX)?.unwrap_or(DEFAULT_FRAME_MS);
            run::run(seeded(&arguments, "a set-up or a replay")?.payload, frame_ms, record.as_deref())?
        }
        "bot" => {
            let Payload::Setup(file) = seeded(&arguments, "a set-up file")?.payload else {
                return Err("`cubefall bot` needs a set-up file".into());
            };
            Trial {
                file: *file,
                games: arguments.number("games", 1..=1_000_000)?.unwrap_or(1),
                pieces: arguments.number("pieces", 1..=1_000_000)?.unwrap_or(DEFAULT_PIECES),
                level: arguments.number("level", 1..=5)?,
                pace_ms: arguments.number("pace-ms", 0..=10_000)?,
                opponent: arguments.text("opponent").as_deref(),
                think_ms: think_ms(&arguments)?,
                record_to: record.as_deref(),
            }
            .run()?
        }
        "solve" => match arguments.text("klotski") {
            Some(layout) if arguments.words.is_empty() => {
                solve::klotski(&layout, Klotski::parse(&layout).map_err(|cause| format!("--klotski: {cause}"))?)
            }
            Some(_) => return Err("--klotski cannot go with a file".into()),
            None => {
                let path = arguments.word("a level file, or --klotski LAYOUT")?;
                let named = |cause: String| format!("{}: {cause}", path.display());
                let (text, is_garbled) = files::read(path)?;
                let entries = read_levels(&with_plain_spacing(&text)).map_err(|error| named(error.in_english()))?;
                let solved = solve::levels(&entries, arguments.number("level", 1..=entries.len())?)
                    .map_err(|broken| named(broken.in_english()))?;
                if is_garbled {
                    files::warn_of_garbling(path);
                }
                solved
            }
        },
        "bench" => {
            // Its games must not push the player's own out of their list.
            let data_dir =
                Some(arguments.path("data-dir").unwrap_or_else(|| std::env::temp_dir().join("cubefall-bench")));
            let seconds = arguments.number("seconds", 1..=86_400)?.unwrap_or(DEFAULT_BENCH_SECONDS);
            return Ok(Outcome::Bench(Box::new(Launch { data_dir, seed: Some(1), ..Launch::default() }), seconds));
        }
        "perft" => bot::perft(
            &arguments.word("a queue, such as IOL")?.to_string_lossy(),
            &arguments.text("field").unwrap_or_default(),
        )?,
        _ => return launch(&arguments).map(|launch| Outcome::OpenWindow(Box::new(launch))),
    }))
}

fn think_ms(arguments: &Arguments) -> Result<u32, String> {
    Ok(arguments.number("think-ms", 0..=10_000)?.unwrap_or(DEFAULT_THINK_MS))
}

fn launch(arguments: &Arguments) -> Result<Launch, String> {
    let mode = arguments.value("mode", &format!("one of {}", Mode::NAMES.join(", ")), Mode::from_name)?;
    if mode.is_some() && arguments.words.len() == 1 {
        return Err("--mode cannot go with a file, which names its own mode".into());
    }
    let opened = (!arguments.words.is_empty()).then(|| seeded(arguments, "a file")).transpose()?;
    let think_ms = think_ms(arguments)?;
    let opponent = arguments.text("opponent").map(|command| Opponent {
        command,
        think_ms,
        start: |own| Box::new(Outside::start(&own.command, own.think_ms)),
    });
    Ok(Launch {
        is_reload: false,
        mode,
        seed: arguments.number("seed", 0..=u64::MAX)?,
        data_dir: arguments.path("data-dir"),
        is_garbled: opened.as_ref().is_some_and(|opened| opened.is_garbled),
        payload: opened.map(|opened| opened.payload),
        opponent,
    })
}

/// The command's file, under `--seed` if that is given.
fn seeded(arguments: &Arguments, what: &str) -> Result<Opened, String> {
    let (seed, mut opened) = (arguments.number("seed", 0..=u64::MAX)?, files::open(arguments.word(what)?)?);
    match (&mut opened.payload, seed) {
        (Payload::Setup(file), Some(seed)) => (file.setup.seed, file.names_seed) = (seed, true),
        (_, Some(_)) => return Err("--seed goes only with a mode or a set-up".into()),
        (_, None) => {}
    }
    Ok(opened)
}
