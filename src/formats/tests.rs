//! Replays, set-ups and fumens: written, read back, damaged and mutated.

use super::code::{pack, unpack};
use super::setup_file::position_of;
use super::*;
use crate::base::named::Named;
use crate::messages::InWords;
use crate::platform::SITE;
use crate::rules::tests::{file, random_script};
use crate::rules::{Action, Command, Handling, Input, Match, Mode, Rng, Script, SoftDrop, Step, Stream};

const POSITION: &str = r#"
    mode = "zen"
    seed = 3
    queue = "TI"
    hold = "S"
    field = "L..#......\nLL.SS#ZZOO"
    piece = { state = "R", x = 6 }
    garbage = [2]
    rules = { gravity = 1.25, goal = "9 lines" }
    handling = { arr_ms = 0, soft_drop = 7 }"#;

pub(super) fn recorded(setup: Setup, script: Script) -> Replay {
    let unchecked = Replay { setup, script, fingerprint: 0 };
    Replay { fingerprint: unchecked.outcome().fingerprint(), ..unchecked }
}

fn samples() -> impl Iterator<Item = Replay> {
    let extras = [
        POSITION,
        "mode = 'pit'\nqueue = 'G3I1'\nfield = 'G../.../..#'\npiece = { z = 0 }\nrules = { width = 3, depth = 3 }",
        "mode = 'triad'\nrules = { players = 2, pass_focus = false }",
        "mode = 'unfold'\nqueue = 'YI2J'\nfield = 'Y..*/.J+.'\nrules = { width = 4, depth = 2, unfold_at = [0] }",
    ];
    let texts = Mode::NAMES.iter().map(|mode| format!("mode = '{mode}'")).chain(extras.map(String::from));
    texts.zip(0..).map(|(text, seed)| {
        let setup = Setup { countdown: text.contains("sprint"), ..file(&text).setup };
        let mut script = random_script(seed, 120, &setup.rules);
        script.steps[60].command =
            Command::Handling(Handling { das_ms: 40, soft_drop: SoftDrop::Instant, ..setup.handling });
        recorded(setup, script)
    })
}

pub(super) fn replay_in(text: &str) -> Result<Replay, OpenError> {
    match open(text)? {
        Payload::Replay(replay) => Ok(*replay),
        other => panic!("{other:?}"),
    }
}

pub(super) fn setup_in(text: &str) -> Result<Setup, OpenError> {
    match open(text)? {
        Payload::Setup(file) => Ok(file.setup),
        other => panic!("{other:?}"),
    }
}

fn sorted(mut setup: Setup) -> Setup {
    setup.cubes.sort();
    setup
}

#[test]
fn replays_and_positions_come_back_the_same_from_their_links() {
    for replay in samples() {
        assert_eq!(replay_in(&format!("https://example.org/a?b=c#{}", replay.code())).as_ref(), Ok(&replay));
        let position = position_of(&replay.setup, &replay.outcome());
        assert_eq!(written(&setup_in(&setup_code(&position)).unwrap()), written(&position));
    }
}

/// Every replay's code holds this text, so a change of form would change the codes.
#[test]
fn a_set_up_is_written_in_one_exact_form() {
    let expected = r#"mode = "zen"
seed = 3
queue = "TI"
hold = "S"
field = """
L..#......
LL.SS#ZZOO
"""
piece = { x = 6, state = "R" }
garbage = [2]

[rules]
gravity = 1.250
goal = "9 lines"

[handling]
arr_ms = 0
soft_drop = 7
"#;
    assert_eq!(written(&file(POSITION).setup), expected);
}

#[test]
fn a_link_survives_being_wrapped_or_bracketed() {
    let replay = samples().next().unwrap();
    let link = format!("http://localhost/#{}", replay.code());
    let wrapped = format!(" <{}\r\n  {}>.\n", &link[..70], &link[70..]);
    assert_eq!(replay_in(&wrapped), Ok(replay));
    assert!(setup_in("# see #replay=1.x and v115@vhAAgH\nmode = 'zen'").is_ok());
}

/// A hundred pieces at 144 frames a second, at over five presses each.
#[test]
fn a_sprint_s_link_fits_in_2000_characters() {
    let rng = Rng::new(1, Stream::Tests, 0);
    let mut script = Script::default();
    let mut frames = 0;
    let mut add = |wait: usize, inputs: &[Input]| {
        frames += 5 + rng.below(wait) as u32;
        script.end_ms = frames * 1000 / 144;
        script.steps.extend(inputs.iter().map(|&input| Step { at_ms: script.end_ms, command: Command::Input(input) }));
    };
    for _ in 0..105 {
        for _ in 0..rng.below(3) {
            add(90, &Input::tap(rng.pick(&[Action::Clockwise, Action::Anticlockwise, Action::Hold])));
        }
        let way = rng.pick(&[Action::Left, Action::Right]);
        for _ in 0..rng.below(7) {
            add(30, &[Input::press(way)]);
            add(14, &[Input::release(way)]);
        }
        add(60, &Input::tap(Action::Drop));
    }
    let presses =
        script.steps.iter().filter(|step| matches!(step.command, Command::Input(input) if input.pressed)).count();
    let link = format!("{SITE}#{}", recorded(Setup::new(Mode::Sprint, u64::MAX), script).code());
    assert!(presses > 500 && link.len() <= 2000, "{presses} presses in {} characters", link.len());
}

#[test]
fn a_link_cut_or_altered_anywhere_is_refused() {
    let replay = samples().nth(3).unwrap();
    let code = replay.code();
    // A last `A` is all zeros, which are assumed, so cutting it off loses nothing.
    for at in "replay=".len()..code.trim_end_matches('A').len() {
        assert!(replay_in(&code[..at]).is_err(), "{at}");
        // The last bits of a deflate stream are padding, and changing them changes nothing.
        let altered = format!("{}{}{}", &code[..at], if &code[at..=at] == "A" { "B" } else { "A" }, &code[at + 1..]);
        assert!(replay_in(&altered).ok().is_none_or(|read| read == replay), "{at}");
    }
    let mut forged = replay;
    forged.setup.seed += 1;
    assert_eq!(replay_in(&forged.code()), Err(OpenError::WrongHash));
}

#[test]
fn what_is_newer_or_past_a_limit_is_refused_by_name() {
    let replay = samples().next().unwrap();
    let with = |script| Replay { script, ..replay.clone() }.code();
    let (commands, mut numbers) = Page { earlier_steps: 0, replay: replay.clone() }.parts();
    numbers[0] = 4;
    let step = Step { at_ms: 0, command: Command::Input(Input::press(Action::Left)) };
    for (text, cause) in [
        (replay.code().replace("replay=1", "replay=2"), "format 2, from a newer"),
        (pack(Kind::Replay, &[&commands, &numbers]), "rules 4, from a newer"),
        (with(Script { steps: vec![], end_ms: MAX_MS + 1 }), "twelve hours"),
        (with(Script { steps: vec![step; MAX_STEPS + 1], end_ms: 0 }), "1000000 inputs"),
        (pack(Kind::Setup, &[&vec![b' '; MAX_BYTES + 1]]), "unpacks to more"),
        (" ".repeat(MAX_BYTES + 1), "larger than the limit"),
        (format!("v115@{}", "A".repeat(9000)), "8000 characters"),
        ("v110@7eAA4G".into(), "only fumen v115"),
    ] {
        let refusal = open(&text).unwrap_err().in_english();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn seeking_gives_the_match_that_playing_through_does() {
    for replay in samples() {
        let timeline = Timeline::new(replay.clone());
        for at_ms in (0..replay.script.end_ms + 900).step_by(701) {
            let mut play = Match::new(&replay.setup);
            play.follow(&replay.script, 0, at_ms);
            for _ in play.drain_events() {}
            assert!(timeline.match_at(timeline.moment_at(at_ms)) == play);
        }
    }
    let instant = file("mode = 'sprint'\ninputs = 'drop drop drop'");
    let timeline = Timeline::new(recorded(instant.setup, instant.script));
    assert_eq!(
        timeline.pieces.iter().map(|&moment| timeline.match_at(moment).stats().pieces).collect::<Vec<_>>(),
        [0, 1, 2, 3]
    );
}

#[test]
fn a_fumen_keeps_the_field_the_hold_and_the_queue_in_any_form_of_url() {
    let position = sorted(file(POSITION).setup);
    let fumen = fumen_of(&position).unwrap();
    let escaped = fumen.replace('@', "%40").replace('+', "%2B").replace('/', "%2F");
    for text in [
        fumen.clone(),
        format!("https://example.org/?{}", fumen.replacen('v', "m", 1)),
        format!("https://example.org/#?d={escaped}&lng=en"),
    ] {
        let read = sorted(setup_in(&text).unwrap());
        assert_eq!((&read.cubes, read.hold, &read.queue), (&position.cubes, position.hold, &position.queue));
    }
    assert_eq!(fumen_of(&Setup::new(Mode::Pit, 0)), None);
}

#[test]
fn a_fumen_with_a_piece_outside_its_field_is_refused() {
    for text in ["v115@vhBBAAAgH", "v115@", "v115@é", "v115@vh"] {
        assert_eq!(setup_in(text), Err(OpenError::DamagedFumen), "{text}");
    }
}

/// Seeded mutations of good input. The long run is `CUBEFALL_FUZZ_ROUNDS=300000 cargo test mutated`.
pub fn mutations(samples: &[Vec<u8>]) -> impl Iterator<Item = Vec<u8>> {
    let rounds = std::env::var("CUBEFALL_FUZZ_ROUNDS").map_or(1500, |rounds| rounds.parse().unwrap());
    (0..rounds).map(|round| {
        let rng = Rng::new(round, Stream::Tests, 0);
        let [mut bytes, donor] = [(); 2].map(|()| samples[rng.below(samples.len())].clone());
        for _ in 0..=rng.below(3) {
            let at = rng.below(bytes.len() + 1);
            let from = rng.below(donor.len());
            let end = (at + rng.pick(&[0, 1, 1, 1, 5, 40])).min(bytes.len());
            let odd: [&[u8]; 7] =
                [b"", b"0", b"-1", b"99", b"18446744073709551615", b"\xff\xff\xff\xff\x0f", "é".as_bytes()];
            let any = [rng.below(256) as u8];
            let spliced = &donor[from..donor.len().min(from + rng.below(30))];
            let replacement = rng.pick(&[&any[..], &donor[from..=from], spliced, rng.pick(&odd)]);
            bytes.splice(at..end, replacement.iter().copied());
        }
        bytes
    })
}

#[test]
fn mutated_set_ups_links_and_fumens_are_refused_or_played() {
    let mut texts: Vec<Vec<u8>> = samples()
        .map(|replay| (format!("inputs = 'cw drop 250 +left 300 hold drop 300'\n{}", written(&replay.setup))).into())
        .collect();
    texts.extend(
        [fumen_of(&file(POSITION).setup).unwrap(), "v115@vhERQJUmBKpBTtBvrB".into(), setup_code(&file(POSITION).setup)]
            .into_iter()
            .cycle()
            .take(12)
            .map(String::into_bytes),
    );
    let mut played = 0;
    for bytes in mutations(&texts) {
        let Ok(Payload::Setup(file)) = open(&String::from_utf8_lossy(&bytes)) else { continue };
        let replay = recorded(file.setup, file.script);
        assert!(replay_in(&replay.code()).is_ok(), "{}", String::from_utf8_lossy(&bytes));
        played += 1;
    }
    assert!(played > 10);
}

#[test]
fn mutated_replays_are_refused_or_played() {
    // Both parts in one string, so that mutations reach past the checksums.
    let joined = |replay: Replay| unpack(Kind::Replay, &replay.code()["replay=".len()..]).unwrap().join(&0xfe);
    let samples: Vec<Vec<u8>> = samples().map(joined).collect();
    let read = mutations(&samples).filter_map(|bytes| {
        let parts: Vec<Vec<u8>> = bytes.splitn(2, |&byte| byte == 0xfe).map(<[u8]>::to_vec).collect();
        Some(Timeline::new(Page::of_parts(&parts).ok()?.replay))
    });
    assert!(read.count() > 30);
}
