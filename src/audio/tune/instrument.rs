//! Reads one of a score's `[parts]`: how it sounds, and when it is heard.

use std::ops::RangeInclusive;

use super::{Entry, Key, OCTAVE, Part, ScoreError, TOP_LAYER};
use crate::audio::synth::{Patch, Wave};
use crate::base::document::{Item, Table};

const PART_KEYS: &[&str] = &["layer", "last_layer", "gain", "octave", "pan", "spread", "hit", "plays", "sound"];
const OCTAVES: RangeInclusive<i32> = -3..=3;
const SHARE: RangeInclusive<f32> = 0.0..=1.0;
pub const SECONDS: RangeInclusive<f32> = 0.001..=10.0;

pub fn read_part(item: Item, key: &Key) -> Result<Part, ScoreError> {
    let part = item.table()?.only(PART_KEYS)?;
    let number_or_0 = |name: &str, range| part.get(name).map_or(Ok(0.0), |item| number(item, range));
    Ok(Part {
        name: item.key.into(),
        patch: Patch { gain: number(part.require("gain")?, SHARE)?, ..read_patch(part.require("sound")?.table()?)? },
        entry: read_entry(part)?,
        transposition: part.optional("octave", |item| item.integer(OCTAVES))?.unwrap_or(0) * OCTAVE,
        pan: number_or_0("pan", -1.0..=1.0)?,
        spread: number_or_0("spread", SHARE)?,
        hit_pitch: part.optional("hit", Item::string)?.map_or(Ok(key.tonic), |name| key.pitch(name))?,
    })
}

fn read_entry(part: Table) -> Result<Entry, ScoreError> {
    let layer = part.require("layer")?;
    if layer.is_word("danger") {
        return Ok(Entry::Danger);
    }
    let first = layer.integer(0..=TOP_LAYER)?;
    let last = part.optional("last_layer", |item| item.integer(first..=TOP_LAYER))?;
    Ok(Entry::Layers { first, last: last.unwrap_or(TOP_LAYER) })
}

fn read_patch(sound: Table) -> Result<Patch, ScoreError> {
    let wave = sound.optional("wave", Item::named)?.unwrap_or(Wave::Sine);
    let brightness = if wave == Wave::Sine { SHARE } else { 0.0..=40.0 };
    let mut patch = Patch { wave, ..Patch::PLAIN };
    for item in sound.items() {
        let (setting, range) = match item.key {
            "wave" => continue,
            "attack" => (&mut patch.attack, SECONDS),
            "decay" => (&mut patch.decay, SECONDS),
            "sustain" => (&mut patch.sustain, SHARE),
            "release" => (&mut patch.release, SECONDS),
            "brightness" => (&mut patch.brightness, brightness.clone()),
            "bite" => (&mut patch.bite, brightness.clone()),
            "bite_decay" => (&mut patch.bite_decay, SECONDS),
            "ratio" => (&mut patch.ratio, 0.0..=16.0),
            "sweep" => (&mut patch.sweep, -0.75..=4.0),
            "sweep_decay" => (&mut patch.sweep_decay, SECONDS),
            "vibrato" => (&mut patch.vibrato, 0.0..=0.1),
            "detune" => (&mut patch.detune, 0.0..=0.1),
            "noise" => (&mut patch.noise, SHARE),
            "noise_hz" => (&mut patch.noise_hz, 40.0..=14_000.0),
            "echo" => (&mut patch.echo, SHARE),
            "reverb" => (&mut patch.reverb, SHARE),
            unknown => return Err(ScoreError::UnknownName(unknown.into())),
        };
        *setting = number(item, range)?;
    }
    Ok(patch)
}

pub fn number(item: Item, range: RangeInclusive<f32>) -> Result<f32, ScoreError> {
    match item.as_number() {
        Some(number) if range.contains(&(number as f32)) => Ok(number as f32),
        _ => Err(ScoreError::NumberOutOfRange(item.key.into())),
    }
}
