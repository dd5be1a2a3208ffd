//! Loudness, peaks and width, as EBU R 128 measures them.

use ebur128::{EbuR128, Mode};

use super::*;

fn meter(mode: Mode) -> EbuR128 {
    EbuR128::new(2, SAMPLE_RATE, mode).unwrap()
}

/// In LUFS, with each of the levels for an equal share of the time.
fn loudness(world: WorldId, levels: &[u32], seconds: usize) -> f64 {
    let sound = playing(mood(world, levels[0]));
    let mut meter = meter(Mode::I);
    for &level in levels {
        sound.set_mood(mood(world, level));
        meter.add_frames_f32(&listen_in_stereo(&sound, seconds * SECOND / levels.len())).unwrap();
    }
    meter.loudness_global().unwrap()
}

#[test]
fn the_tunes_are_within_2_lu_of_each_other_in_the_menus_and_on_short_and_long_climbs() {
    const CLIMB: &[u32] = &[0, 1, 2, 3, 4];
    for (levels, seconds) in [(&[0][..], 20), (CLIMB, 10), (CLIMB, 90)] {
        let all: Vec<f64> = WorldId::all().map(|world| loudness(world, levels, seconds)).collect();
        let quietest = all.iter().copied().fold(f64::INFINITY, f64::min);
        assert!(quietest > -24.0 && all.iter().all(|lufs| lufs - quietest <= 2.0), "{seconds} s: {all:.1?}");
    }
}

#[test]
fn the_true_peak_is_under_minus_1_db_with_every_effect_at_once_on_top_of_every_layer() {
    for world in WorldId::all() {
        let sound = playing(Mood { danger: 1.0, ..mood(world, Mood::TOP_LEVEL) });
        let mut meter = meter(Mode::TRUE_PEAK);
        for pan in [0.0, -1.0, 1.0, 0.0] {
            meter.add_frames_f32(&listen_in_stereo(&sound, SECOND)).unwrap();
            for cue in every_cue() {
                sound.play_at(cue, pan);
                meter.add_frames_f32(&listen_in_stereo(&sound, 100)).unwrap();
            }
        }
        let true_peak_db = 20.0 * meter.true_peak(0).unwrap().max(meter.true_peak(1).unwrap()).log10();
        // Any lower, and the limiter would not have been put to the test.
        assert!((-2.5..-1.0).contains(&true_peak_db), "{}: {true_peak_db} dB", world.name());
    }
}

#[test]
fn every_tune_is_wide_and_survives_a_single_loudspeaker() {
    for world in WorldId::all() {
        let heard = listen_in_stereo(&playing(mood(world, 0)), 10 * SECOND);
        let mixed = |sign: f32| power(&heard.chunks(2).map(|frame| frame[0] + sign * frame[1]).collect::<Vec<f32>>());
        let side_over_middle = mixed(-1.0) / mixed(1.0);
        assert!((0.03..0.5).contains(&side_over_middle), "{}: {side_over_middle}", world.name());
    }
}

#[test]
fn the_sound_is_the_same_whatever_the_size_of_the_device_s_buffer() {
    let sound = playing(Mood::default());
    let in_pieces: Vec<f32> = [1, 127, 441, 768].into_iter().flat_map(|frames| listen(&sound, frames)).collect();
    assert_eq!(in_pieces, listen(&playing(Mood::default()), in_pieces.len()));
}
