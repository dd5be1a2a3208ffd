//! The built program, as a script or a person at a terminal uses it.

use std::process::{Command, Output};

use serde_json::{Value, json};

const SETUP: &str = r#"mode = "marathon"
seed = 7
queue = "TIOSZJL"
hold = "S"
field = """
...#......
###...####
####.####L
.###.#####
"""
piece = { state = "R", x = 4, y = 1 }
inputs = "cw drop 200 +soft 100 -soft"

[rules]
hold = true
"#;

fn cubefall(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_cubefall"))
        .args(arguments)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .unwrap()
}

fn run(setup: impl AsRef<[u8]>, flags: &[&str]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("position.toml");
    std::fs::write(&path, setup).unwrap();
    cubefall(&[&["run", path.to_str().unwrap()], flags].concat())
}

#[track_caller]
fn printed(output: Output) -> Value {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[track_caller]
fn answer(arguments: &[&str]) -> Value {
    printed(cubefall(arguments))
}

#[track_caller]
fn state(setup: impl AsRef<[u8]>, flags: &[&str]) -> Value {
    printed(run(setup, flags))
}

fn file_with(contents: &str) -> tempfile::TempPath {
    let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    std::fs::write(&path, contents).unwrap();
    path
}

#[track_caller]
fn assert_refused(output: Output, words: &[&str]) {
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), output.stdout.len(), message.lines().count()), (Some(2), 0, 1), "{message}");
    assert!(words.iter().all(|word| message.contains(word)), "{message} lacks one of {words:?}");
}

#[test]
fn run_prints_the_final_state() {
    let piece = json!({"name": "I", "state": "0", "cells": [[3, 16, 0], [4, 16, 0], [5, 16, 0], [6, 16, 0]]});
    let field = json!({
        "rows": ["...#......", ".###.#####"], "lines": 2, "level": 1, "hold": "S", "next": ["O", "S", "Z", "J", "L"],
        "piece": piece, "pieces": 1, "keys": 3, "finesse_faults": 0, "attack": 4,
    });
    let state = state(SETUP, &[]);
    assert_eq!(
        state,
        json!({"time_ms": 300, "score": 1203, "over": null, "hash": state["hash"].as_str().unwrap(), "fields": [field]})
    );
}

#[test]
fn the_frame_length_changes_nothing() {
    for frame_ms in ["1", "7", "33", "4000000000"] {
        assert_eq!(state(SETUP, &["--frame-ms", frame_ms]), state(SETUP, &[]));
    }
}

#[test]
fn a_set_up_reads_the_same_however_it_was_saved() {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{}", SETUP.replace('\n', "\r\n"));
    let variants = [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        SETUP.replace('\n', "\r").into_bytes(),
        SETUP.replace('\n', "  \n\t  ").into_bytes(),
        SETUP.to_uppercase().into_bytes(),
        SETUP.to_lowercase().into_bytes(),
        [b"# caf\xe9\n", SETUP.as_bytes()].concat(),
    ];
    for variant in variants {
        assert_eq!(state(&variant, &[]), state(SETUP, &[]), "{}", String::from_utf8_lossy(&variant));
    }
}

#[test]
fn a_bad_set_up_is_refused_with_its_file_line_and_cause() {
    let cases: &[(&str, &[&str])] = &[
        ("colour = 3", &["line 2", "unknown key", "colour"]),
        ("MODE = 'zen'", &["twice"]),
        ("[rules]\nwidht = 8", &["line 3", "widht"]),
        ("[rules]\nwidth = 21", &["line 3", "4 to 20"]),
        ("[rules]\ngravity = nan", &["line 3", "rows a second"]),
        ("[handling]\nsoft_drop = 0", &["line 3", "instant"]),
        ("inputs = '''\nleft\nleft jump\n'''", &["line 4", "jump"]),
        ("inputs = '21600000 1'", &["line 2", "21600000 ms"]),
        ("inputs = '99999999999999999999999'", &["limit"]),
        ("queue = 'TQ'", &["line 2", "\"Q\""]),
        ("hold = 'T'", &["no hold"]),
        ("field = '''\n..........\n.........\n'''", &["line 4", "9 cells", "10"]),
        ("field = '....?.....'", &["line 2", "'?'"]),
        ("piece = { x = 9 }", &["line 2", "does not fit"]),
        ("seed = -1", &["line 2", "seed"]),
        ("seed = ", &["line 2"]),
        ("inputs = \"\\u001b[2J\"", &["\\u{1b}"]),
    ];
    for (lines, words) in cases {
        assert_refused(run(format!("mode = 'classic'\n{lines}"), &[]), &[words, &["position.toml"][..]].concat());
    }
    assert_refused(
        run(format!("mode = 'classic'\nfield = '''{}'''", "#.........\n".repeat(15)), &[]),
        &["15 rows", "14"],
    );
    assert_refused(run("", &[]), &["mode", "missing"]);
    assert_refused(run("mode = 'chess'", &[]), &["line 1", "chess", "classic"]);
    assert_refused(run(vec![b'#'; (1 << 20) + 1], &[]), &["limit of 1048576 bytes"]);
    assert_refused(run(format!("mode = {}", "[".repeat(100_000)), &[]), &["line 1"]);
}

#[test]
fn bad_usage_is_refused() {
    assert_refused(cubefall(&["--colour"]), &["--colour"]);
    assert_refused(cubefall(&["--mode", "chess"]), &["chess", "classic"]);
    assert_refused(cubefall(&["--seed", "x"]), &["--seed"]);
    assert_refused(cubefall(&["--seed"]), &["--seed"]);
    assert_refused(cubefall(&["perft", "I", "--seed", "1"]), &["goes with `cubefall` or `cubefall run` or"]);
    assert_refused(cubefall(&["run"]), &["needs a set-up"]);
    assert_refused(cubefall(&["rnu", "a.toml"]), &["unknown command", "rnu"]);
    assert_refused(cubefall(&["run", "absent.toml"]), &["absent.toml", "cannot read"]);
    assert_refused(cubefall(&["absent.toml"]), &["absent.toml", "cannot read"]);
    assert_refused(run(SETUP, &["--frame-ms", "0"]), &["--frame-ms"]);
}

#[test]
fn help_and_version_need_no_display() {
    assert!(String::from_utf8(cubefall(&["--help"]).stdout).unwrap().contains("cubefall run FILE"));
    assert_eq!(cubefall(&["--version"]).stdout, format!("cubefall {}\n", env!("CARGO_PKG_VERSION")).as_bytes());
}

#[test]
fn a_recorded_replay_verifies_from_its_file_and_as_a_link_and_overwrites_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.cubefall");
    let recorded = state(SETUP, &["--record", path.to_str().unwrap()]);
    let link = std::fs::read_to_string(&path).unwrap();
    assert_eq!(state(&link, &["--frame-ms", "7"]), recorded);
    assert_eq!(answer(&["run", link.trim()]), recorded);
    assert_refused(run(&link[..link.len() - 5], &[]), &["position.toml", "cut off"]);
    assert_refused(run(&link, &["--seed", "2"]), &["--seed"]);
    std::fs::write(&path, "my notes").unwrap();
    assert_refused(run(SETUP, &["--record", path.to_str().unwrap()]), &["game.cubefall", "left alone"]);
}

/// These are in the first released format. Every later build must play each to the same end.
#[test]
fn the_kept_replay_of_every_mode_still_verifies() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1");
    let scores = std::fs::read_to_string(folder.join("scores.txt")).unwrap();
    for (name, score) in scores.lines().map(|line| line.split_once(' ').unwrap()) {
        assert_eq!(
            answer(&["run", folder.join(format!("replays/{name}.cubefall")).to_str().unwrap()])["score"].to_string(),
            score,
            "{name}"
        );
    }
    assert_eq!(scores.lines().count(), 13);
}

/// One set-up, recorded under each version of the rules: `inputs = "drop 210 drop 300"` in a pit.
#[test]
fn the_drop_guard_covers_the_pit_s_slide_except_in_a_version_1_replay() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/rules");
    let [old, new] =
        ["pit-1.cubefall", "pit-2.cubefall"].map(|name| answer(&["run", folder.join(name).to_str().unwrap()]));
    assert_eq!([&old["fields"][0]["pieces"], &new["fields"][0]["pieces"]], [2, 1]);
    assert_eq!(state("mode = 'pit'\ninputs = 'drop 210 drop 300'", &[]), new);
    assert_eq!(state("mode = 'pit'\ninputs = 'drop 300 drop 300'", &[])["fields"][0]["pieces"], 2);
}

#[test]
fn a_room_s_replay_plays_every_seat_to_its_hash() {
    let round = answer(&["run", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/rules/room-3.cubefall")]);
    assert_eq!(round["hash"], "15ccb83fda92412d");
    assert_eq!([&round["fields"][0]["pieces"], &round["fields"][1]["pieces"]], [46, 18]);
}

#[test]
fn a_wrong_flag_of_online_play_is_refused_before_anything_connects() {
    let setup = file_with("mode = 'versus'");
    let bot = |flags: &[&str]| cubefall(&[&["bot", setup.to_str().unwrap()], flags].concat());
    assert_refused(bot(&["--server", "a b"]), &["--server", "ws://HOST:PORT"]);
    assert_refused(bot(&["--server", "ws://127.0.0.1:1", "--players", "9"]), &["--players", "2 to 8"]);
    assert_refused(bot(&["--players", "3"]), &["--players", "only with --server"]);
    let cause = if cfg!(feature = "server") { "has no index.html" } else { "--features server" };
    assert_refused(cubefall(&["serve", "--site", setup.to_str().unwrap()]), &[cause]);
}

#[test]
fn a_number_or_a_boolean_in_quotes_is_read_as_one() {
    let plain = "mode = 'zen'\nseed = 7\ninputs = '900 hold'\nrules = { width = 6, gravity = 2.5, hold = false }";
    let quoted =
        "mode = 'zen'\nseed = '7'\ninputs = '900 hold'\nrules = { width = ' 6', gravity = '2.5', hold = 'False' }";
    assert_eq!(state(quoted, &[]), state(plain, &[]));
    assert_refused(run("mode = 'zen'\nrules = { gravity = 'nan' }", &[]), &["gravity"]);
}

#[test]
fn run_plays_the_pit_triad_and_versus() {
    let pit = state("mode = 'pit'\nqueue = 'V'\ninputs = 'far cw-y drop 200'\nrules = { width = 3, depth = 3 }", &[]);
    assert_eq!(pit["fields"][0]["rows"], json!(["VV./V../..."]));
    let triad = state("mode = 'triad'\nqueue = 'O'\ninputs = '3000 wall-right left drop'", &[]);
    assert_eq!((&triad["fields"][2]["rows"][0], &triad["focus"]), (&json!("..OO...."), &json!(["floor"])));
    let versus = state(format!("mode = 'versus'\ninputs = '{}'", "p2:drop ".repeat(30)), &[]);
    assert_eq!((&versus["winner"], versus["over"].as_str().unwrap().ends_with("out")), (&json!(1), true));
    assert_refused(run("mode = 'classic'\ninputs = 'far'", &[]), &["line 2", "\"far\""]);
    assert_refused(run("mode = 'classic'\ninputs = 'p2:drop'", &[]), &["line 2", "no player"]);
    assert_refused(run("mode = 'pit'\nfield = '...../.....'", &[]), &["line 2", "2 rows", "depth is 5"]);
}

#[test]
fn perft_counts_on_a_given_field() {
    assert_eq!(answer(&["perft", "iol"]), 5266);
    assert_eq!(answer(&["perft", "O", "--field", "##......../........../.........."]), 11);
    assert_refused(cubefall(&["perft", "IQ"]), &["unknown piece"]);
    assert_refused(cubefall(&["perft", "I", "--games", "2"]), &["--games goes with `cubefall bot`"]);
}

#[test]
fn the_bot_reports_its_means_and_records_a_game_that_verifies() {
    let setup = file_with("mode = 'marathon'");
    let replay = file_with("");
    let summary = answer(&[
        "bot",
        setup.to_str().unwrap(),
        "--games",
        "3",
        "--pieces",
        "50",
        "--record",
        replay.to_str().unwrap(),
    ]);
    assert_eq!(
        [&summary["games"], &summary["topped_out"], &summary["mean_cubes"]],
        [&json!(3), &json!(0), &json!(200.0)]
    );
    assert_eq!(answer(&["run", replay.to_str().unwrap()])["fields"][0]["pieces"], 50);
}

#[test]
fn the_bot_counts_every_wall_of_triad_but_only_its_own_side_of_versus() {
    for mode in ["triad", "versus"] {
        let setup = file_with(&format!("mode = '{mode}'"));
        let summary = answer(&["bot", setup.to_str().unwrap(), "--pieces", "20", "--level", "3"]);
        assert_eq!(summary["mean_cubes"], 80.0, "{mode}");
        assert_eq!(summary.get("wins").is_some(), mode == "versus");
    }
}

#[test]
fn an_opponent_that_cannot_start_forfeits_and_one_cannot_play_alone() {
    let against_nothing = |setup: &str| cubefall(&["bot", file_with(setup).to_str().unwrap(), "--opponent", ""]);
    let summary = printed(against_nothing("mode = 'versus'"));
    assert!(summary["forfeits"][0].as_str().unwrap().contains("could not be started"), "{summary}");
    assert_refused(against_nothing("mode = 'zen'"), &["--opponent needs Versus"]);
}

#[cfg(unix)]
#[test]
fn an_outside_bot_plays_its_moves_and_forfeits_when_it_fails() {
    let setup = file_with("mode = 'versus'\nqueue = 'OOOOOOOOOOOO'");
    let suggesting = |y: u8| {
        format!(
            r#"echo '{{"type":"suggestion","moves":[{{"location":{{"type":"O","orientation":"north","x":0,"y":{y}}},"spin":"none"}}]}}'"#
        )
    };
    for (answer_to_suggest, cause, pieces) in [
        (suggesting(0), "impossible move", 1.0),
        (suggesting(5), "impossible move", 0.0),
        ("exit".into(), "crashed", 0.0),
        ("echo oops".into(), "not JSON", 0.0),
        (":".into(), "did not answer", 0.0),
    ] {
        let script = file_with(&format!(
            r#"echo '{{"type":"info"}}'; while read -r line; do case $line in *rules*) echo '{{"type":"ready"}}';; *suggest*) {answer_to_suggest};; esac; done"#
        ));
        let summary = answer(&[
            "bot",
            setup.to_str().unwrap(),
            "--think-ms",
            "0",
            "--opponent",
            &format!("sh {}", script.display()),
        ]);
        assert!(summary["forfeits"][0].as_str().unwrap().contains(cause) && summary["wins"] == 1, "{summary}");
        assert_eq!(summary["mean_time_ms"].as_f64().unwrap() >= 450.0, pieces > 0.0, "{summary}");
    }
}

#[test]
fn solve_answers_each_level_and_names_a_broken_one() {
    let levels = file_with("; one\r\n######\r\n#@ $.#\r\n######\r\n\r\n; two\r\n####\r\n#@$#\r\n####\r\n");
    let solved = answer(&["solve", levels.to_str().unwrap()]);
    assert_eq!(solved[0], json!({"title": "one", "moves": 2, "solution": "rR"}));
    assert!(solved[1]["moves"].is_null() && solved[1]["error"].as_str().unwrap().contains("0 goals"));
    assert_refused(cubefall(&["solve", levels.to_str().unwrap(), "--level", "2"]), &["two", "line 7"]);
    assert_refused(cubefall(&["solve", levels.to_str().unwrap(), "--level", "3"]), &["from 1 to 2"]);
    assert_eq!(answer(&["solve", "--klotski", "vCCv/vCCv/vhhv/vssv/s..s"])[0]["moves"], 81);
}

fn input(name: &str) -> String {
    format!("{}/tests/inputs/{name}", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn links_fumens_and_set_ups_run_as_people_send_them() {
    let field = |name: &str| answer(&["run", &input(name)])["fields"][0].clone();
    assert_eq!(field("link-with-true.cubefall")["piece"]["name"], "T");
    assert_eq!(field("link-text-after.txt")["pieces"], 1);
    assert_eq!(field("setup-fenced.toml")["piece"]["name"], "T");
    assert_eq!(field("fumen-unlocked-piece.txt")["piece"]["name"], "I");
    assert_eq!(field("fumen-text-before.txt")["rows"], json!(["####.#####"]));
    assert_eq!(field("fumen-tall.txt")["rows"].as_array().unwrap().len(), 21);
    assert_eq!(answer(&["run", "try (v115%40bhD8AeE8JeAgH)!"])["fields"][0]["rows"], json!(["####.#####"]));
    assert_refused(cubefall(&["run", "v110@7eAA4G"]), &["v110", "v115"]);
}

#[test]
fn a_file_that_is_not_utf_8_is_used_with_a_warning() {
    let output = cubefall(&["solve", &input("sok-latin1.sok")]);
    assert!(output.status.success() && String::from_utf8_lossy(&output.stderr).contains("not UTF-8"));
    let unmarked: Vec<u8> = SETUP.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_refused(run(unmarked, &[]), &["save the file as UTF-8"]);
}

#[test]
fn what_is_past_a_limit_is_refused_by_that_limit() {
    assert_refused(cubefall(&["run", &input("backup-long-moves.cubefall")]), &["records", "limit of 4194304"]);
    assert_refused(cubefall(&["run", &input("backup-syntax-errors.cubefall")]), &["records", "limit of 4194304"]);
    assert_refused(cubefall(&["run", &input("backup-many-pages.cubefall")]), &["replays", "limit of 33554432"]);
    assert_refused(cubefall(&["run", &input("zen-long-queue.cubefall")]), &["queue", "limit of 4000"]);
    assert_refused(run(format!("mode = 'zen'\ngarbage = [{}]", "1,".repeat(501)), &[]), &["limit of 500"]);
    assert_refused(run(format!("mode = 'zen'\nx = [{}]", "{},".repeat(200_000)), &[]), &["limit of 200000"]);
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let name = "a\u{1b}[2J\u{9b}\n.toml";
    let flag = format!("--{name}");
    for arguments in [&["run", name][..], &["solve", name], &[name], &[&flag]] {
        let output = cubefall(arguments);
        assert!(!String::from_utf8_lossy(&output.stderr).trim_end().contains(char::is_control), "{arguments:?}");
        assert_refused(output, &["\\u{1b}[2J"]);
    }
}

#[cfg(unix)]
#[test]
fn a_recording_follows_a_symlink_and_spoils_nothing_when_it_fails() {
    let folder = tempfile::tempdir().unwrap();
    let setup = file_with(SETUP);
    let link = folder.path().join("latest");
    let target = folder.path().join("game.cubefall");
    std::os::unix::fs::symlink("game.cubefall", &link).unwrap();
    let arguments = ["run", setup.to_str().unwrap(), "--record", link.to_str().unwrap()];
    for _ in 0..2 {
        assert_eq!(answer(&arguments), answer(&["run", target.to_str().unwrap()]));
        assert!(link.is_symlink());
    }

    let earlier = std::fs::read(&target).unwrap();
    let without_room = ["-c", "trap '' XFSZ; ulimit -f 0; exec \"$@\"", "sh", env!("CARGO_BIN_EXE_cubefall")];
    assert_refused(Command::new("sh").args(without_room).args(arguments).output().unwrap(), &["cannot write"]);
    assert_eq!(std::fs::read(&target).unwrap(), earlier);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn music_is_rendered_as_16_bit_stereo_over_nothing_but_another_wav() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tune.wav");
    let name = path.to_str().unwrap();
    let render = |flags: &[&str]| -> Vec<i16> {
        answer(&[&["music", "--seconds", "6", "--record", name], flags].concat());
        let wav = hound::WavReader::open(&path).unwrap();
        assert_eq!((wav.spec().channels, wav.spec().bits_per_sample, wav.duration()), (2, 16, 6 * 44_100));
        wav.into_samples().map(Result::unwrap).collect()
    };
    let climbing = render(&["--world", "5"]);
    assert!(climbing.iter().any(|sample| sample.abs() > 3000) && climbing.ends_with(&[0, 0]));
    assert!(climbing == render(&["--world", "forge"]) && climbing != render(&["--world", "2"]));
    let level = render(&["--world", "5", "--layer", "0"]);
    assert!(climbing[..44_100] == level[..44_100] && climbing != level);

    std::fs::write(&path, "my notes").unwrap();
    let missing = folder.path().join("no/tune.wav");
    let mistakes: [(&[&str], &str); 7] = [
        (&["--record", name], "is not a WAV file"),
        (&["--record", missing.to_str().unwrap()], "cannot write it"),
        (&["--record", folder.path().to_str().unwrap()], "cannot write it"),
        (&["--record", name, "--seconds", "3601"], "--seconds must be a whole number from 1 to 3600"),
        (&["--record", name, "--world", "moon"], "--world must be"),
        (&["--record", name, "reef"], "unexpected argument"),
        (&[], "needs --record"),
    ];
    for (flags, cause) in mistakes {
        let output = cubefall(&[&["music"], flags].concat());
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.contains(cause), "{flags:?}: {said}");
    }
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "my notes");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}
