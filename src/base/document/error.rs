//! What can be wrong with a typed file. `messages` puts it into words.

use crate::base::named::named_enum;

/// Why a file, or one value in it, cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    pub line: Option<usize>,
    pub cause: Cause,
}

impl ParseError {
    pub fn new(cause: Cause) -> ParseError {
        ParseError { line: None, cause }
    }

    pub(super) fn at(text: &str, offset: usize, cause: Cause) -> ParseError {
        let line = text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
        ParseError { line: Some(line), cause }
    }
}

/// Any text in it that came from the file has been through `quoted`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// In the parser's own words.
    Syntax(String),
    PastLimit(Limit),
    MissingKey(String),
    UnknownKey {
        key: String,
        known: String,
    },
    RepeatedKey(String),
    WrongValue {
        key: String,
        expected: Expected,
        found: String,
    },

    OutsideSection(String),
    UnknownSetting(String),
    BoundTwice(&'static str),

    OnlyForFlatModes(String),
    OnlyForVersus(String),
    OnlyForTriad(String),
    OnlyForUnfold(String),
    OnlyForOneField(String),
    ModeHasNoGoal,
    StageHasNoGoal,
    GoalHasNoMarks,
    TwoWallsAreForOne,
    ModeHasNoHold,
    ModeHasNoSpins,
    NoWallForPartner,
    PieceDoesNotFit,
    UnknownPiece {
        name: String,
        known: String,
    },
    UnknownCell {
        mark: String,
        known: String,
    },
    UnknownInput {
        name: String,
        known: String,
    },
    UnknownPlayer {
        input: String,
        players: u8,
    },
    TooManyRows {
        rows: usize,
        most: usize,
    },
    TooManyLayers {
        layers: usize,
        most: usize,
    },
    WrongDepth {
        line: String,
        rows: usize,
        depth: u8,
    },
    WrongWidth {
        row: String,
        cells: usize,
        width: u8,
    },
}

/// What a key's value should have been.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    Text,
    Boolean,
    Table,
    List,
    WholeNumber {
        least: String,
        most: String,
    },
    OneOf(&'static [&'static str]),
    /// A number in a range, or a word that stands for one.
    NumberOrWord {
        least: u32,
        most: u32,
        words: Vec<&'static str>,
    },
    KeyNames {
        most: usize,
    },
    PadMap,
    Server,
    OnePiece,
    TwoNumbers,
    FlatDepth,
    /// A list of no more than so many numbers, the smallest first.
    RisingCounts {
        most: u8,
    },
    Gravity {
        most_rows_a_second: u32,
    },
    Goal {
        most: u32,
    },
    /// A number and then a unit.
    Count {
        units: &'static [&'static str],
    },
    TwoPars,
}

/// The most that the game takes of something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    pub of: Measure,
    pub most: usize,
}

named_enum! {
    pub enum Measure {
        FileBytes = "file_bytes",
        UnpackedBytes = "unpacked_bytes",
        SetupBytes = "setup_bytes",
        SettingsBytes = "settings_bytes",
        BackupLevelBytes = "backup_level_bytes",
        PadSetups = "pad_setups",
        RecordsBytes = "records_bytes",
        Nesting = "nesting",
        QueuePieces = "queue_pieces",
        Attacks = "attacks",
        StageTitle = "stage_title",
        StageLine = "stage_line",
        WaitMs = "wait_ms",
        ReplayMs = "replay_ms",
        ReplayInputs = "replay_inputs",
        FumenCharacters = "fumen_characters",
        BackupPages = "backup_pages",
        BackupReplayBytes = "backup_replay_bytes",
    }
}

impl Limit {
    pub fn check(self, amount: usize) -> Result<(), Limit> {
        if amount <= self.most { Ok(()) } else { Err(self) }
    }
}

impl From<Limit> for ParseError {
    fn from(limit: Limit) -> ParseError {
        ParseError::new(Cause::PastLimit(limit))
    }
}
