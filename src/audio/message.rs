//! All that the game tells the mixer, as bytes: in a browser the two share no memory.
//!
//! A message is a byte for its kind, and then either a tune's text or little-endian 16-bit numbers.

use super::Transport;
use super::effects::EffectNote;
use crate::base::named::Named;

const CONTROLS: u8 = 0;
const NOTE: u8 = 1;
const CORNER: u8 = 2;
const TUNE: u8 = 3;
const MOST_NUMBERS: usize = 7;

/// The state that the game keeps, and the mixer follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Controls {
    pub transport: Transport,
    pub in_focus: bool,
    pub music_percent: u8,
    pub effects_percent: u8,
    pub layer: u8,
    pub danger_percent: u8,
}

impl Controls {
    pub const SILENT: Controls = Controls {
        transport: Transport::Stopped,
        in_focus: true,
        music_percent: 0,
        effects_percent: 0,
        layer: 0,
        danger_percent: 0,
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message<'a> {
    Controls(Controls),
    Note(EffectNote),
    TurnCorner,
    /// The bytes of the next tune's file.
    Tune(&'a [u8]),
}

impl Message<'_> {
    /// Replaces what is in `bytes`.
    pub fn write(self, bytes: &mut Vec<u8>) {
        bytes.clear();
        match self {
            Message::Controls(controls) => {
                let numbers = [
                    controls.transport.index() as i16,
                    controls.in_focus.into(),
                    controls.music_percent.into(),
                    controls.effects_percent.into(),
                    controls.layer.into(),
                    controls.danger_percent.into(),
                ];
                write_numbers(bytes, CONTROLS, &numbers);
            }
            Message::Note(note) => {
                let numbers = [
                    note.instrument.index() as i16,
                    note.scale.index() as i16,
                    note.step,
                    note.wait_ms,
                    note.held_ms,
                    note.loudness_percent,
                    note.pan_percent,
                ];
                write_numbers(bytes, NOTE, &numbers);
            }
            Message::TurnCorner => bytes.push(CORNER),
            Message::Tune(file) => {
                bytes.push(TUNE);
                bytes.extend_from_slice(file);
            }
        }
    }

    pub fn read(bytes: &[u8]) -> Option<Message<'_>> {
        let (&kind, rest) = bytes.split_first()?;
        match kind {
            CONTROLS => {
                let [transport, in_focus, music, effects, layer, danger, _] = read_numbers(rest);
                Some(Message::Controls(Controls {
                    transport: nth(transport)?,
                    in_focus: in_focus != 0,
                    music_percent: music as u8,
                    effects_percent: effects as u8,
                    layer: layer as u8,
                    danger_percent: danger as u8,
                }))
            }
            NOTE => {
                let [instrument, scale, step, wait_ms, held_ms, loudness_percent, pan_percent] = read_numbers(rest);
                let (instrument, scale) = (nth(instrument)?, nth(scale)?);
                let note = EffectNote { instrument, scale, step, wait_ms, held_ms, loudness_percent, pan_percent };
                Some(Message::Note(note))
            }
            CORNER => Some(Message::TurnCorner),
            TUNE => Some(Message::Tune(rest)),
            _ => None,
        }
    }
}

fn write_numbers(bytes: &mut Vec<u8>, kind: u8, numbers: &[i16]) {
    bytes.push(kind);
    for number in numbers {
        bytes.extend_from_slice(&number.to_le_bytes());
    }
}

fn read_numbers(bytes: &[u8]) -> [i16; MOST_NUMBERS] {
    let mut numbers = [0; MOST_NUMBERS];
    for (number, &pair) in numbers.iter_mut().zip(bytes.as_chunks().0) {
        *number = i16::from_le_bytes(pair);
    }
    numbers
}

fn nth<T: Named>(index: i16) -> Option<T> {
    T::ALL.get(index as usize).copied()
}
