//! The sound as a listener would hear it.

use super::tune::Tune;
use super::*;
use crate::base::named::Named;
use crate::rules::{Award, Ending, Spin};

const SECOND: usize = 44_100;

fn playing() -> Sound {
    let sound = Sound::new();
    sound.set_levels(100, 100, true);
    sound.set_transport(Transport::Playing);
    sound
}

/// The left channel.
fn listen(sound: &Sound, frames: usize) -> Vec<f32> {
    let mut buffer = vec![0.0; frames * 2];
    sound.source()(&mut buffer);
    buffer.into_iter().step_by(2).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn steepest(samples: &[f32]) -> f32 {
    peak(&samples.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>())
}

#[test]
fn the_tune_lasts_three_minutes_with_no_gap_no_clipping_and_no_click_at_the_loop() {
    let tune = Tune::load();
    let length = tune.steps.len() * tune.step_frames as usize;
    assert!(length > 180 * SECOND);
    let heard = listen(&playing(), length + SECOND);
    assert!(heard.chunks(SECOND / 10).all(|tenth| (0.02..0.95).contains(&peak(tenth))));
    let bar = 16 * tune.step_frames as usize;
    let step_at = |frame: usize| steepest(&heard[frame - 32..frame + 32]);
    let usual = (1..8).map(|bars| step_at(bars * bar)).fold(0.0, f32::max);
    assert!(step_at(length) < usual * 1.5, "{} against {usual} at other bar lines", step_at(length));
}

#[test]
fn music_resumes_where_it_paused_or_lost_the_focus() {
    let unbroken = listen(&playing(), 3 * SECOND);
    let interruptions: [fn(&Sound, bool); 2] = [
        |sound, on| sound.set_transport(if on { Transport::Playing } else { Transport::Paused }),
        |sound, on| sound.set_levels(100, 100, on),
    ];
    for switch in interruptions {
        let sound = playing();
        listen(&sound, 128 * 400);
        switch(&sound, false);
        let fading = listen(&sound, 128 * 400);
        // The fade takes six blocks, and is heard.
        assert!(steepest(&fading) <= steepest(&unbroken) && peak(&fading[128 * 6..]) == 0.0);
        switch(&sound, true);
        assert_eq!(listen(&sound, SECOND)[700..], unbroken[128 * 406..][700..SECOND]);
    }
}

#[test]
fn stop_goes_back_to_the_start() {
    let sound = playing();
    let opening = listen(&sound, SECOND);
    sound.set_transport(Transport::Stopped);
    assert_eq!(peak(&listen(&sound, SECOND)[1000..]), 0.0);
    sound.set_transport(Transport::Playing);
    assert_eq!(listen(&sound, SECOND), opening);
}

#[test]
fn every_effect_is_audible_ends_and_differs_from_the_others() {
    let plain = Award { rows: 1, spin: Spin::None, back_to_back: false, combo: 0, perfect: false, walls: 1, points: 0 };
    let awards = [
        plain,
        Award { rows: 2, ..plain },
        Award { rows: 4, ..plain },
        Award { rows: 0, spin: Spin::Full, ..plain },
        Award { spin: Spin::Mini, ..plain },
        Award { spin: Spin::Full, ..plain },
        Award { back_to_back: true, ..plain },
        Award { combo: 1, ..plain },
        Award { combo: 99, rows: 4, ..plain },
        Award { perfect: true, ..plain },
    ];
    let simple = [
        Cue::Move,
        Cue::Turn,
        Cue::Kick,
        Cue::Hold,
        Cue::Drop,
        Cue::Lock,
        Cue::Level,
        Cue::Count,
        Cue::Go,
        Cue::Garbage,
        Cue::Undo,
        Cue::Wipe,
    ];
    let mut heard_so_far = Vec::new();
    let endings = Ending::ALL.iter().map(|&ending| Cue::Over(ending));
    for cue in simple.into_iter().chain(awards.map(Cue::Scored)).chain(endings) {
        let sound = Sound::new();
        sound.set_levels(0, 100, true);
        sound.play(cue);
        let heard = listen(&sound, 5 * SECOND);
        assert!((0.05..1.0).contains(&peak(&heard)) && peak(&heard[9 * SECOND / 2..]) == 0.0, "{cue:?}");
        assert!(!heard_so_far.contains(&heard), "{cue:?}");
        heard_so_far.push(heard);
    }
}
