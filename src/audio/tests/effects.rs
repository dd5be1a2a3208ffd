//! The effects, alone.

use std::f32::consts::TAU;

use super::*;
use crate::audio::effects::pitch_of;
use crate::audio::sequencer::Sequencer;

fn without_music(world: WorldId) -> Sound {
    let sound = playing(mood(world, 0));
    sound.set_levels(0, 100, true);
    listen(&sound, SECOND / 10);
    sound
}

/// How much of one pitch there is in the sound: one bin of a Fourier transform.
fn strength(samples: &[f32], pitch: i32) -> f32 {
    let radians_a_frame = TAU * 440.0 * ((pitch - 69) as f32 / 12.0).exp2() / SECOND as f32;
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (frame, sample) in samples.iter().enumerate() {
        let (sine, cosine) = (frame as f32 * radians_a_frame).sin_cos();
        real += sample * cosine;
        imaginary += sample * sine;
    }
    f32::hypot(real, imaginary)
}

#[test]
fn every_effect_is_audible_ends_and_differs_from_the_others() {
    let mut heard_so_far = Vec::new();
    for cue in every_cue() {
        let sound = without_music(WorldId::default());
        sound.play(cue);
        let heard = listen(&sound, 6 * SECOND);
        assert!((0.05..1.0).contains(&peak(&heard)) && peak(&heard[11 * SECOND / 2..]) == 0.0, "{cue:?}");
        assert!(!heard_so_far.contains(&heard), "{cue:?}");
        heard_so_far.push(heard);
    }
}

#[test]
fn every_note_of_every_effect_is_in_the_key_of_the_tune() {
    const NAMES: [&str; 12] = ["C4", "C#4", "D4", "D#4", "E4", "F4", "F#4", "G4", "G#4", "A4", "A#4", "B4"];
    for world in WorldId::all() {
        let music = Sequencer::new(tune_of(world));
        for cue in every_cue() {
            for pan in [-1.0, -0.4, 0.0, 0.4, 1.0] {
                cue.for_each_note(pan, &mut |note| {
                    let name = NAMES[pitch_of(note, Some(&music)) as usize % NAMES.len()];
                    assert!(music.tune.key.pitch(name).is_ok(), "{cue:?} plays {name} in {}", world.name());
                });
            }
        }
    }
}

#[test]
fn a_move_in_the_middle_sounds_the_tonic_of_each_world() {
    // G5, F5, C5, Bb5, D5 and E5.
    for (world, tonic) in WorldId::all().zip([79, 77, 72, 82, 74, 76]) {
        let sound = without_music(world);
        sound.play(Cue::Move);
        let heard = listen(&sound, SECOND / 10);
        let strongest = (60..96).max_by(|&one, &other| strength(&heard, one).total_cmp(&strength(&heard, other)));
        assert_eq!(strongest, Some(tonic), "{}", world.name());
    }
}

#[test]
fn an_effect_comes_from_its_side() {
    let right_over_left = |pan: f32| {
        let sound = without_music(WorldId::default());
        sound.play_at(Cue::Lock, pan);
        let heard = listen_in_stereo(&sound, SECOND / 4);
        let side = |first: usize| power(&heard[first..].iter().step_by(2).copied().collect::<Vec<f32>>());
        side(1) / side(0)
    };
    assert!(right_over_left(-1.0) < 0.1 && right_over_left(1.0) > 10.0);
    assert!((right_over_left(0.0) - 1.0).abs() < 0.01 && (right_over_left(f32::NAN) - 1.0).abs() < 0.01);
}
