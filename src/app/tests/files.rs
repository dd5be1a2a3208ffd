//! Files and links in the window, as people really send them.

use super::*;
use crate::i18n::Language;
use crate::platform::FileFault;
use crate::rules::{Rng, Stream};
use crate::save::Backup;
use crate::settings::table::{self, Values};

impl Player {
    fn opens(&mut self, name: &str) -> &mut Player {
        let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inputs").join(name);
        self.app.handle_host_event(HostEvent::of_file(&std::fs::read(path).unwrap()));
        self.wait(0)
    }
}

#[test]
fn set_ups_and_fumens_open_on_their_piece() {
    for (name, piece) in [
        ("link-with-true.cubefall", "piece=T"),
        ("setup-fenced.toml", "piece=T"),
        ("fumen-unlocked-piece.txt", "piece=I"),
    ] {
        assert!(Player::new().opens(name).wait(2000).game().contains(piece), "{name}");
    }
}

#[test]
fn a_link_or_a_fumen_in_a_sentence_opens() {
    assert!(Player::new().opens("link-text-after.txt").sees("Take over"));
    assert!(Player::new().opens("fumen-text-before.txt").game().contains("pieces=0"));
}

#[test]
fn a_file_that_is_not_utf_8_opens_and_the_player_is_told() {
    let mut player = Player::new();
    assert!(player.opens("sok-latin1.sok").sees("not UTF-8") && !player.sees("Records"));
    assert!(!Player::new().opens("setup-fenced.toml").sees("UTF-8"));
}

#[test]
fn what_is_past_a_limit_is_refused_by_that_limit() {
    for (name, limit) in [
        ("backup-long-moves.cubefall", "4194304 bytes"),
        ("backup-syntax-errors.cubefall", "4194304 bytes"),
        ("backup-many-pages.cubefall", "33554432 bytes"),
        ("zen-long-queue.cubefall", "4000 pieces"),
    ] {
        assert!(Player::new().opens(name).sees(limit), "{name}");
    }
}

#[test]
fn a_refusal_says_what_to_try_in_the_game_s_language() {
    let mut player = Player::new();
    assert!(player.receives("see you at eight").sees("copy the whole link"));
    player.settings().language = Language::Chinese;
    assert!(player.wait(20).receives("#replay=1.abc").sees("复制") && !player.sees("cut off"));
    assert!(player.receives("mode = 'zen'\nseed = 'x'").sees("第 2 行") && !player.sees("whole number"));
    player.app.handle_host_event(HostEvent::NotSaved { folder: "Downloads".into(), fault: FileFault::DiskFull });
    assert!(player.wait(0).sees("无法保存到 Downloads"));
}

#[test]
fn every_backup_that_the_game_writes_it_reads() {
    let mut player = Player::new();
    let rng = Rng::new(1, Stream::Tests, 0);
    for mode in ["zen", "sprint", "pit", "marathon"] {
        player.receives(&format!("mode = '{mode}'")).wait(2000).keys("Left Space X Space").wait(500).keys("Escape");
        let mut backup = player.app.services.profile.backup().unwrap();
        for _ in 0..500 {
            // Each change moves every later letter of the code.
            let setting = &table::ALL[rng.below(table::ALL.len())];
            let value = match setting.values {
                Values::Toggle => rng.below(2) as u32,
                Values::Choice(names) => rng.below(names.len()) as u32,
                Values::Number(scale) => scale.min + rng.below((scale.max - scale.min + 1) as usize) as u32,
            };
            (setting.set)(&mut backup.settings, value);
            let code = backup.code();
            let Ok(Payload::Backup(parts)) = crate::formats::open(&code) else { panic!("{code}") };
            assert_eq!(Backup::of_parts(&parts).map(|read| read.code()), Ok(code));
        }
    }
}
