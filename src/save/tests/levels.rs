//! The copy of the levels that were opened from files.

use super::*;

/// It takes up this many bytes, with its title.
fn level(title: &str, bytes: usize) -> StoredLevel {
    StoredLevel { title: title.into(), rows: title.repeat(bytes - 1) }
}

#[test]
fn earlier_levels_stay_as_far_as_half_a_megabyte_allows_and_the_latest_file_stays_whole() {
    for (latest_bytes, kept) in [(1000, "abc"), (300_000, "abc"), (300_001, "ab"), (600_000, "a")] {
        let mut levels = vec![level("a", latest_bytes)];
        level_file::join(&mut levels, vec![level("b", 100_000), level("c", 100_000)]);
        let titles: String = levels.iter().map(|level| level.title.as_str()).collect();
        assert_eq!(titles, kept, "after {latest_bytes} bytes");
    }
}

#[test]
fn a_newer_game_s_levels_are_not_mistaken_for_ours() {
    assert!(matches!(level_file::parse("version = 1"), Ok(levels) if levels.is_empty()));
    assert!(matches!(level_file::parse("version = 2"), Err(store::UnusableFile::Newer)));
}
