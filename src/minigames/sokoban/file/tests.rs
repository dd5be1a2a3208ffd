use super::*;
use crate::minigames::sokoban::{Flaw, MAX_LEVELS};

const BOARD: &str = "#####\n#@$.#\n#####";
const WRITTEN: &str = "#####|#@$.#|#####";

macro_rules! sample {
    ($name:literal) => {
        include_str!(concat!("../../../../tests/levels/", $name))
    };
}

/// In `layout`, `%` stands for a board. Every level must open.
#[track_caller]
fn titles(layout: &str) -> Vec<String> {
    let text: String = layout.replace('%', BOARD);
    assert!(is_level_file(&text));
    let entries: Vec<Entry> = read_levels(&text).unwrap();
    assert!(entries.iter().all(|entry| entry.level.is_ok()), "{entries:?}");
    entries.into_iter().map(|entry| entry.title).collect()
}

#[track_caller]
fn only_level(text: &str) -> Result<Sokoban, LevelError> {
    assert!(is_level_file(text), "{text}");
    let mut entries: Vec<Entry> = read_levels(text).unwrap();
    assert_eq!(entries.len(), 1, "{text}");
    entries.remove(0).level
}

fn broken(line: usize, flaw: Flaw) -> Result<Sokoban, LevelError> {
    Err(LevelError::Broken { line, flaw })
}

fn pack(levels: &str) -> String {
    format!("<SokobanLevels><LevelCollection>\n{levels}</LevelCollection></SokobanLevels>")
}

#[test]
fn a_broken_level_costs_only_itself() {
    let entries: Vec<Entry> = read_levels(sample!("mixed.sok")).unwrap();
    let titles: Vec<&str> = entries.iter().map(|entry| entry.title.as_str()).collect();
    assert_eq!(titles, ["first", "Packed", "No goal", "4", "5", "Last"]);
    assert_eq!(entries[0].level.as_ref().unwrap().crates.len(), 1);
    assert_eq!(entries[1].level.as_ref().unwrap().written(), WRITTEN);
    assert_eq!(entries[2].level, broken(18, Flaw::Unmatched { crates: 1, goals: 0 }));
    assert_eq!(entries[3].level, broken(23, Flaw::GapInWalls));
    assert_eq!(entries[4].level, broken(27, Flaw::UnknownMark('x')));
    assert_eq!(only_level("#####\n# $.#\n#####"), broken(1, Flaw::Players(0)));
}

#[test]
fn a_title_property_goes_to_its_own_board() {
    assert_eq!(titles(sample!("titles-shift.sok")), ["One step", "Two steps", "3"]);
    assert_eq!(titles("%\n\n%\nTitle: B\n\n%"), ["1", "B", "3"]);
    assert_eq!(titles("Title: A\n%\n\n%\n\nTitle: C\nAuthor: Ann\n%"), ["A", "2", "C"]);
    assert_eq!(titles("Title: A\n%\nTitle: B\n%"), ["A", "B"]);
    assert_eq!(titles("%\nTitle: A\n%\nTitle: B\n%"), ["A", "B", "3"]);
    assert_eq!(titles("Title: Set\n\nTitle: A\n\n%\n\nTitle: B\n\n%"), ["A", "B"]);
    assert_eq!(titles("Title: Set\n\n%\n\nTITLE:A\n\n%\n\n; title : B"), ["A", "B"]);
    assert_eq!(titles("Title: Set\nAuthor: Ann\n\n%\n\n%"), ["1", "2"]);
    assert_eq!(titles(";Level 1\n%\nTitle: A\n\n;Level 2\n%"), ["A", "Level 2"]);
}

#[test]
fn a_heading_or_a_caption_is_a_title() {
    assert_eq!(titles(sample!("true-title.sok")), ["True North", "False Start"]);
    assert_eq!(titles(sample!("hash-heading.sok")), ["#1", "#2"]);
    assert_eq!(titles("#7\n%\n#8\n%"), ["#7", "#8"]);
    assert_eq!(titles("A\n%\nB\n%"), ["A", "B"]);
    assert_eq!(titles("; Set\n\n%\n; A\n\n%\n; B\n"), ["A", "B"]);
    assert_eq!(titles("; 44\n'Duh!'\n\n%\n\nLevel 45\nA hard one\n%"), ["Duh!", "Level 45"]);
    assert_eq!(titles("Level 1: Start\n\n%\n\nEnd\nAuthor: Ann\n\n%"), ["Level 1: Start", "End"]);
    assert_eq!(titles("## A\n\n%\n\n***\n\n**B**\n\n%\n\n### 9 ###\n\n%"), ["A", "B", "9"]);
    assert_eq!(titles("A\n-----\n%\n\n#########\n# Maze #\n#########\n\n%"), ["A", "Maze"]);
    assert_eq!(titles("Dull\n\n%\n\nLull\n\n%"), ["Dull", "Lull"]);
}

#[test]
fn remarks_solutions_and_saved_games_are_not_titles() {
    assert_eq!(titles(sample!("solution-as-title.sok")), ["1", "2"]);
    assert_eq!(titles("These levels are free\nto copy.\n\n%\n\nAuthor: Ann\n\n%"), ["1", "2"]);
    assert_eq!(titles("%\n\nMy best\n\n3r2(dL)*u\nrrU\n\n%\nSolution 1/1\nR\nTime: 0:01\n\nC\n\n%"), ["1", "2", "C"]);
    assert_eq!(titles("%\n\nSaved game\nr\nTitle: Monday\n\n%"), ["1", "2"]);
    assert_eq!(titles("%\nComment: see\n\nTitle: No\n%\nComment-End:\n\n%"), ["1", "2"]);
    assert_eq!(titles("%\nComment:\n\n%\nComment:\nred\nComment_End:\n"), ["1", "2"]);
}

#[test]
fn a_board_is_the_same_level_however_it_is_written_or_wrapped() {
    for text in [
        "5#|#@$.#|5#",
        "5#|#pb.#|\n5#",
        "\t#####\n\t#@$.#\n\t#####  ",
        "#####\r#@$.#\r#####\r\u{1a}",
        "\u{feff}#####\r\n#@$.#\r\n#####\r\n",
        "\u{a0}#####\n\u{a0}#@$.#\n #####",
        "On 3 May, Ann wrote:\n> > #####\n> > #@$.#\n> > #####\n\n-- \nBob",
        "```text\n#####\n#@$.#\n#####\n```",
        "```#####\n#@$.#\n#####```",
        "[code]#####\n#@$.#\n#####[/code]",
        "<pre><code>#####\n#@$.#\n#####</code></pre>",
        sample!("pack.slc"),
    ] {
        assert_eq!(only_level(text).unwrap().written(), WRITTEN, "{text}");
    }
    assert_eq!(titles("```text\n%\n```\n\nB\n```\n%\n```"), ["1", "B"]);
}

#[test]
fn a_row_of_floor_joins_decoration_to_a_level_but_divides_two_levels() {
    assert_eq!(only_level(sample!("empty-row.sok")).unwrap().tiles.len(), 5 * 5);
    assert_eq!(only_level(&format!(" # #\n . $\n5-\n{BOARD}")).unwrap().tiles.len(), 5 * 6);
    assert_eq!(titles("%\n-----\n%"), ["1", "2"]);
}

#[test]
fn levels_keep_the_keys_that_version_1_saved_their_progress_under() {
    assert_eq!(only_level(sample!("empty-row.sok")).unwrap().written(), WRITTEN);
    let numbered: Sokoban = only_level(&format!("#1\n{BOARD}")).unwrap();
    assert_eq!((numbered.tiles.len(), numbered.written()), (5 * 3, format!("#----|{WRITTEN}")));
    assert_eq!(only_level(&format!("###\n# 1\n{BOARD}")).unwrap().written(), format!("###--|#----|{WRITTEN}"));
}

#[test]
fn other_text_is_not_taken_for_levels() {
    for text in
        ["mode = 'zen'\n#####\n#@$.#\n", "Look!\n***\nhttps://example.org/\n", "# b #\n", "###...####\n####.#####"]
    {
        assert!(!is_level_file(text), "{text}");
    }
    assert_eq!(read_levels("Hello").unwrap_err(), LevelError::NoLevels);
    assert_eq!(read_levels(&pack("")).unwrap_err(), LevelError::NoLevels);
}

#[test]
fn a_pack_gives_its_titles_and_keeps_the_levels_before_a_cut() {
    assert_eq!(titles(sample!("pack.slc")), ["One step"]);
    let rows = "<L>#####</L><L><![CDATA[#@$.#]]></L><!-- x --><L>&#35;####</L><L/>";
    let text: String = pack(&format!("<Level Id='A &amp; B & C'>{rows}</Level>\n<Level>{rows}</Level>"));
    assert_eq!(titles(&format!("Here:\n<!DOCTYPE SokobanLevels SYSTEM 'x.dtd'>{text}\nBye <3")), ["A & B & C", "2"]);
    let entries: Vec<Entry> = read_levels(&text[..text.rfind("<L>").unwrap()]).unwrap();
    assert_eq!(entries[0].level.as_ref().unwrap().written(), WRITTEN);
    assert_eq!(entries[1].level, broken(3, Flaw::DamagedXml));
}

#[test]
fn each_limit_is_reached_and_holds() {
    assert_eq!(only_level("64#|#@$.59-#|61(#62-#|)64#").unwrap().tiles.len(), 64 * 64);
    assert_eq!(only_level("65#|#@$.#|5#"), broken(1, Flaw::TooLarge));
    assert_eq!(only_level("999(999(999#))|#@$.#"), broken(1, Flaw::TooLarge));
    assert_eq!(only_level("((((5#))))|#@$.#|5#").unwrap().written(), WRITTEN);
    assert_eq!(only_level("(((((5#)))))|#@$.#|5#"), broken(1, Flaw::NestedTooDeep));
    let wide: String = pack(&format!("<Level><L>{}</L></Level>", "#".repeat(100_000)));
    assert_eq!(only_level(&wide), broken(2, Flaw::TooLarge));
    let as_text = |count: usize| format!("{WRITTEN}\n\n").repeat(count);
    let as_pack = |count: usize| pack(&format!("<Level><L>{WRITTEN}</L></Level>").repeat(count));
    for file in [as_text, as_pack] {
        assert_eq!(read_levels(&file(MAX_LEVELS)).unwrap().len(), MAX_LEVELS);
        assert_eq!(read_levels(&file(MAX_LEVELS + 1)).unwrap_err(), LevelError::TooManyLevels);
    }
}
