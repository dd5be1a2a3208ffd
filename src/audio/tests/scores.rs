//! The tunes as they are written.

use std::collections::BTreeSet;

use super::*;
use crate::audio::tune::{Entry, ScoreError};

const SCORE: &str = r#"
    key = "D"
    mode = "dorian"
    passing = "C#"
    tempo = 120
    beats = [2, 2]
    echo_steps = 3
    reverb_seconds = 1
    chime = "lead"
    opening = "theme lead"
    corner = "theme lead"
    form = ["theme lead"]
    chords = { Dm = "D2 A2 F3 A3 D4 F4", G = "G2 D3 G3 B3 D4 G4" }
    sections.theme = { chords = "Dm | Dm G", melody = "D5 . B4 - | - C#5" }
    parts.lead = { layer = 0, gain = 0.2, sound = {} }
    parts.bass = { layer = 1, gain = 0.2, plays = "r f2", sound = { decay = 0.5 } }
"#;

#[test]
fn a_line_shares_out_its_bars_ties_over_them_and_repeats_on_the_chords() {
    let tune = Tune::read(SCORE).unwrap();
    let notes_of = |bar: usize| -> Vec<_> {
        tune.sections[0].bars[bar].notes.iter().map(|note| (note.step, note.held_steps, note.pitch)).collect()
    };
    assert_eq!(notes_of(0), [(0, 2, 74), (4, 8, 71), (0, 4, 38), (4, 4, 45), (4, 4, 57)]);
    assert_eq!(notes_of(1), [(4, 4, 73), (0, 4, 38), (4, 4, 50), (4, 4, 59)]);
}

#[test]
fn a_mistake_in_a_score_is_named() {
    let mistakes = [
        ("B4", "Bb4", ScoreError::OutOfKey("Bb4".into())),
        ("passing = \"C#\"", "", ScoreError::OutOfKey("C#5".into())),
        ("G3 B3", "G3 Bb3", ScoreError::OutOfKey("Bb3".into())),
        ("D5 .", "D ♪", ScoreError::UnknownNote("D".into())),
        ("D5 .", "D5", ScoreError::UnevenBar("D5 B4 -".into())),
        (" | - C#5", "", ScoreError::LineDoesNotFit("D5 . B4 -".into())),
        ("Dm G\"", "Dm A\"", ScoreError::UnknownName("A".into())),
        ("Dm G\"", "Dm .\"", ScoreError::Empty("chords")),
        ("[\"theme lead\"]", "[]", ScoreError::Empty("form")),
        ("melody =", "base = 'r', melody =", ScoreError::UnknownName("base".into())),
        ("decay = 0.5", "decay = 0", ScoreError::NumberOutOfRange("decay".into())),
        ("D2 A2 ", "", ScoreError::ChordNeedsSixNotes("F3 A3 D4 F4".into())),
    ];
    for (right, wrong, error) in mistakes {
        assert_eq!(Tune::read(&SCORE.replace(right, wrong)).err(), Some(error));
    }
}

/// Reading a tune also checks that each of its notes is in its scale, or is named as a passing note.
#[test]
fn every_tune_has_three_minutes_of_theme_contrast_and_return_and_a_part_for_each_layer() {
    for world in WorldId::all() {
        let tune = tune_of(world);
        let sections: Vec<_> = tune.form.iter().map(|passage| &tune.sections[passage.section]).collect();
        let bars: usize = sections.iter().map(|section| section.bars.len()).sum();
        assert!(bars as f64 * bar_frames(&tune) >= (180 * SECOND) as f64, "{}", world.name());

        let names: Vec<&str> = sections.iter().map(|section| section.name.as_str()).collect();
        let contrast = names.iter().position(|&name| name == "contrast").unwrap();
        assert!(names[..contrast].contains(&"theme") && names[contrast..].contains(&"theme"), "{names:?}");

        for layer in 0..=TOP_LAYER {
            let enters = |entry| matches!(entry, Entry::Layers { first, .. } if first == layer);
            assert!(tune.parts.iter().any(|part| enters(part.entry)), "{} layer {layer}", world.name());
        }
    }
}

#[test]
fn no_two_tunes_share_a_key_or_a_tempo() {
    let tunes: Vec<Tune> = WorldId::all().map(tune_of).collect();
    let distinct = |trait_of: fn(&Tune) -> String| tunes.iter().map(trait_of).collect::<BTreeSet<_>>().len();
    assert_eq!(distinct(|tune| format!("{} {:?}", tune.key.tonic, tune.key.mode)), tunes.len());
    assert_eq!(distinct(|tune| tune.step_seconds.to_string()), tunes.len());
}
