//! `cubefall music`: renders a world's tune to a WAV file, climbing through its layers.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek};
use std::path::Path;

use hound::{SampleFormat, WavSpec, WavWriter};
use serde_json::json;

use crate::audio::{Mood, Sound, Transport};
use crate::cli::error::FileError;
use crate::cli::{Arguments, CliError, Outcome};
use crate::platform::{SAMPLE_RATE, replace_file_with};
use crate::worlds::WorldId;

pub const FLAGS: &[&str] = &["world", "seconds", "layer", "record"];

const DEFAULT_SECONDS: u32 = 60;
/// An hour is 635 MB.
const MAX_SECONDS: u32 = 60 * 60;
const CHANNELS: usize = 2;
const CHUNKS_A_SECOND: u32 = 100;
const CHUNK_FRAMES: usize = (SAMPLE_RATE / CHUNKS_A_SECOND) as usize;
/// So that the file does not end on a click.
const FADE_FRAMES: usize = SAMPLE_RATE as usize / 4;
const FORMAT: WavSpec = WavSpec {
    channels: CHANNELS as u16,
    sample_rate: SAMPLE_RATE,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};

struct Recording {
    world: WorldId,
    seconds: u32,
    /// Without one, each layer in turn gets an equal share of the time.
    layer: Option<u32>,
}

pub fn run(arguments: &Arguments) -> Result<Outcome, CliError> {
    arguments.no_words()?;
    let recording = Recording {
        world: arguments.world()?.unwrap_or_default(),
        seconds: arguments.number("seconds", 1..=MAX_SECONDS)?.unwrap_or(DEFAULT_SECONDS),
        layer: arguments.number("layer", 0..=Mood::TOP_LEVEL)?,
    };
    let path = arguments.path("record").filter(|path| !path.as_os_str().is_empty());
    let path = path.ok_or(CliError::MissingWord { command: "music", what: "--record OUT.wav" })?;
    if path.is_file() && !is_wav_or_empty(&path).map_err(|error| FileError::Unreadable(error.into()).at(&path))? {
        return Err(FileError::NotAWav.at(path));
    }
    replace_file_with(&path, |file| recording.write(file))
        .map_err(|error| FileError::Unwritable(error.into()).at(&path))?;
    let summary =
        json!({ "world": recording.world.name(), "seconds": recording.seconds, "file": path.to_string_lossy() });
    Ok(Outcome::Print(summary.to_string()))
}

fn is_wav_or_empty(path: &Path) -> io::Result<bool> {
    let mut start = Vec::new();
    File::open(path)?.take("RIFF....WAVE".len() as u64).read_to_end(&mut start)?;
    Ok(matches!(start[..], [] | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E']))
}

impl Recording {
    fn write(&self, file: &mut File) -> io::Result<()> {
        // The header is finished last, so a pipe is refused before anything has gone into it.
        file.rewind()?;
        self.write_wav(file).map_err(|error| match error {
            hound::Error::IoError(error) => error,
            other => io::Error::other(other),
        })
    }

    fn write_wav(&self, file: &mut File) -> Result<(), hound::Error> {
        let sound = Sound::new();
        sound.set_levels(100, 0, true);
        sound.set_transport(Transport::Playing);
        let source = sound.source();

        let mut wav = WavWriter::new(BufWriter::new(file), FORMAT)?;
        let chunks = self.seconds * CHUNKS_A_SECOND;
        let mut frames_left = chunks as usize * CHUNK_FRAMES;
        let mut samples = [0.0; CHUNK_FRAMES * CHANNELS];
        for chunk in 0..chunks {
            let level = self.layer.unwrap_or(chunk * (Mood::TOP_LEVEL + 1) / chunks);
            sound.set_mood(Mood { world: self.world, level, ..Mood::default() });
            source.fill(&mut samples);
            for frame in samples.chunks(CHANNELS) {
                frames_left -= 1;
                let fade = (frames_left as f32 / FADE_FRAMES as f32).min(1.0);
                for sample in frame {
                    wav.write_sample((sample * fade * f32::from(i16::MAX)).round() as i16)?;
                }
            }
        }
        wav.finalize()
    }
}
