//! How the music follows the game and the player.

use super::*;
use crate::audio::synth::BLOCK_FRAMES;

/// A note starts on a block's edge, and the limiter holds it back for one more.
const LATEST_START: usize = 3 * BLOCK_FRAMES;

/// The frame at which `change`, made in the middle of the second bar, is first heard in the music.
fn first_heard(world: WorldId, level: u32, change: impl Fn(&Sound)) -> Option<usize> {
    let bar = bar_frames(&tune_of(world)) as usize;
    let unchanged = listen(&playing(mood(world, level)), 3 * bar);
    let sound = playing(mood(world, level));
    sound.set_levels(100, 0, true);
    let mut heard = listen(&sound, bar * 3 / 2);
    change(&sound);
    heard.extend(listen(&sound, bar * 3 / 2));
    heard.iter().zip(&unchanged).position(|(heard, unchanged)| heard != unchanged)
}

#[track_caller]
fn assert_heard_on_the_bar_line(world: WorldId, level: u32, change: impl Fn(&Sound)) {
    let bar_line = (2.0 * bar_frames(&tune_of(world))) as usize;
    let frame = first_heard(world, level, change).expect("it is heard");
    assert!((bar_line..bar_line + LATEST_START).contains(&frame), "{}: {frame}, not {bar_line}", world.name());
}

#[test]
fn each_level_brings_in_a_layer_in_the_next_bar_and_not_before() {
    for world in WorldId::all() {
        let bar_line = (2.0 * bar_frames(&tune_of(world))) as usize;
        for level in 0..Mood::TOP_LEVEL {
            let frame = first_heard(world, level, |sound| sound.set_mood(mood(world, level + 1)));
            assert!(frame >= Some(bar_line), "{} level {level}: {frame:?}", world.name());
        }
    }
}

#[test]
fn a_combo_brings_in_a_layer_even_if_it_ends_before_the_bar_does() {
    let world = WorldId::default();
    let after = |passing: Mood| {
        let sound = playing(mood(world, 0));
        listen(&sound, SECOND / 2);
        sound.set_mood(passing);
        listen(&sound, SECOND / 2);
        sound.set_mood(mood(world, 0));
        listen(&sound, 2 * SECOND)
    };
    let after_combo = |combo: u32| after(Mood { combo, ..mood(world, 0) });
    assert!(after_combo(1) == after(mood(world, 0)));
    assert!(after_combo(2) != after_combo(1) && after_combo(2) == after(mood(world, 1)));
    assert!(after_combo(4) == after(mood(world, 2)));
}

#[test]
fn a_triumph_turns_a_corner_on_the_bar_line() {
    for world in WorldId::all() {
        assert_heard_on_the_bar_line(world, 0, |sound| sound.play(Cue::Triumph));
    }
}

#[test]
fn the_next_world_takes_over_on_the_bar_line_with_no_click_and_no_gap() {
    for world in WorldId::all() {
        let next = WorldId::at(world.index() + 1);
        assert_heard_on_the_bar_line(world, 0, |sound| sound.set_mood(mood(next, 0)));

        let sound = playing(mood(world, 0));
        let before = listen(&sound, SECOND);
        sound.set_mood(mood(next, 0));
        let crossing = listen(&sound, 6 * SECOND);
        let alone = listen(&playing(mood(next, 0)), 6 * SECOND);
        assert!(crossing.chunks(SECOND / 10).all(|tenth| peak(tenth) > 0.02), "{}", world.name());
        let bar_line = bar_frames(&tune_of(world)) as usize - SECOND;
        let at_the_bar_line = steepest(&crossing[bar_line - BLOCK_FRAMES..bar_line + LATEST_START]);
        assert!(at_the_bar_line <= steepest(&before).max(steepest(&alone)), "{}", world.name());
        // Once the old tune has died away, the new one is as it would have been alone.
        let ending = &crossing[crossing.len() - 100..];
        assert!(alone.windows(ending.len()).any(|window| window == ending), "{}", world.name());
    }
}

#[test]
fn no_tune_has_a_gap_or_a_step_at_any_bar_line_as_layers_come_and_go_and_it_loops() {
    for world in WorldId::all() {
        let tune = tune_of(world);
        let passages = tune.form.iter().chain([&tune.opening]);
        let bars: usize = passages.map(|passage| tune.sections[passage.section].bars.len()).sum();
        // Drums are steps by nature, and would hide one. These levels have none on the bar line.
        let sound = playing(mood(world, 0));
        let mut heard = Vec::new();
        for bar in 0..=bars {
            let end = ((bar as f64 + 0.5) * bar_frames(&tune)) as usize;
            heard.extend(listen(&sound, end - heard.len()));
            sound.set_mood(mood(world, bar as u32 / 3 % 2));
        }
        assert!(heard[SECOND / 10..].chunks_exact(SECOND / 10).all(|tenth| peak(tenth) > 0.01), "{}", world.name());
        for bar in 1..=bars {
            let line = (bar as f64 * bar_frames(&tune)) as usize;
            let around =
                steepest(&heard[line - SECOND / 10..line]).max(steepest(&heard[line + LATEST_START..][..SECOND / 10]));
            let step = steepest(&heard[line - 1..=line + LATEST_START]);
            assert!(step <= around * 1.5, "{} bar {bar}: {step} against {around}", world.name());
        }
    }
}

#[test]
fn danger_hurries_the_music_and_the_escape_lets_it_relax() {
    let world = WorldId::default();
    let mut music = crate::audio::music::Music::default();
    music.queue(tune_of(world));
    let mut frames_in_next_bar = |danger: f32| {
        let mut frames = 0;
        while frames == 0 || !music.playing().unwrap().is_at_bar_line() {
            music.render(0, danger);
            frames += BLOCK_FRAMES;
        }
        frames as f64 / bar_frames(&tune_of(world))
    };
    let [calm, _, tight, easing, _, calm_again] = [0.0, 1.0, 1.0, 0.0, 0.0, 0.0].map(&mut frames_in_next_bar);
    assert!((calm - 1.0).abs() < 0.01 && (calm_again - 1.0).abs() < 0.01, "{calm} {calm_again}");
    assert!(tight < 0.92 && tight < easing && easing < 0.99, "{tight} {easing}");

    let in_danger = first_heard(world, 0, |sound| sound.set_mood(Mood { danger: 0.5, ..mood(world, 0) }));
    assert!(in_danger.unwrap() < (1.6 * bar_frames(&tune_of(world))) as usize);
}

#[test]
fn music_resumes_where_it_paused_or_lost_the_focus() {
    const BEFORE: usize = 800 * BLOCK_FRAMES;
    const FADE: usize = 11 * BLOCK_FRAMES;
    let unbroken = listen(&playing(Mood::default()), 3 * SECOND);
    let interruptions: [fn(&Sound, bool); 2] = [
        |sound, on| sound.set_transport(if on { Transport::Playing } else { Transport::Paused }),
        |sound, on| sound.set_levels(100, 100, on),
    ];
    for switch in interruptions {
        let sound = playing(Mood::default());
        listen(&sound, BEFORE);
        switch(&sound, false);
        let fading = listen(&sound, BEFORE);
        assert!(steepest(&fading) <= steepest(&unbroken) && peak(&fading[FADE + BLOCK_FRAMES..]) == 0.0);
        switch(&sound, true);
        let settled = FADE + BLOCK_FRAMES;
        assert_eq!(listen(&sound, SECOND)[settled..], unbroken[BEFORE + FADE..][settled..SECOND]);
    }
}

#[test]
fn stop_goes_back_to_the_start() {
    const LENGTH: usize = 700 * BLOCK_FRAMES;
    let sound = playing(Mood::default());
    let opening = listen(&sound, LENGTH);
    sound.set_transport(Transport::Stopped);
    assert_eq!(peak(&listen(&sound, LENGTH)[1000..]), 0.0);
    sound.set_transport(Transport::Playing);
    assert_eq!(listen(&sound, LENGTH), opening);
}

#[test]
fn a_world_that_is_entered_in_silence_starts_its_own_tune_when_the_music_comes_back() {
    let sound = playing(Mood::default());
    listen(&sound, 700 * BLOCK_FRAMES);
    sound.set_transport(Transport::Paused);
    sound.set_mood(mood(WorldId::at(1), 0));
    listen(&sound, 700 * BLOCK_FRAMES);
    sound.set_transport(Transport::Playing);
    assert_eq!(listen(&sound, SECOND), listen(&playing(mood(WorldId::at(1), 0)), SECOND));
}

#[test]
fn a_tune_that_cannot_be_read_leaves_the_last_one_playing() {
    let spoil = |sound: &Sound| sound.0.borrow_mut().send(Message::Tune(b"<!DOCTYPE html>\xff"));
    assert_eq!(first_heard(WorldId::default(), 0, spoil), None);
}
