//! What is wrong with a file or a link, in a player's words. The strings are in refusals.toml.

use std::fmt::{self, Display};

use super::InWords;
use crate::base::document::{Cause, Expected, Limit, ParseError};
use crate::base::named::Named;
use crate::formats::OpenError;
use crate::i18n::Text;
use crate::platform::FileFault;

impl InWords for OpenError {
    fn in_words(&self, text: &Text) -> String {
        match self {
            OpenError::Unrecognised => text.get("refusal.unrecognised").into(),
            OpenError::PastLimit(limit) => limit.in_words(text),
            OpenError::Damaged(kind) => text.fill("refusal.damaged", &[&text.of_name("kind", kind.name())]),
            OpenError::Newer { kind, format } => {
                text.fill("refusal.newer_format", &[&text.of_name("kind", kind.name()), format])
            }
            OpenError::NewerRules(version) => text.fill("refusal.newer_rules", &[version]),
            OpenError::NewerBackup => text.get("refusal.newer_backup").into(),
            OpenError::NoBeginning => text.get("refusal.no_beginning").into(),
            OpenError::WrongHash => text.get("refusal.wrong_hash").into(),
            OpenError::Setup(problem) => problem.in_words(text),
            OpenError::SetupOfReplay(problem) => text.fill("refusal.setup_of_replay", &[&problem.in_words(text)]),
            OpenError::CannotBeRaced => text.get("refusal.cannot_be_raced").into(),
            OpenError::DamagedFumen => text.fill("refusal.damaged", &[&text.get("kind.fumen")]),
            OpenError::OldFumen(version) => text.fill("refusal.old_fumen", &[version]),
            OpenError::Levels(cause) => cause.in_words(text),
        }
    }
}

impl InWords for FileFault {
    fn in_words(&self, text: &Text) -> String {
        match self {
            FileFault::Missing => text.get("fault.missing").into(),
            FileFault::Denied => text.get("fault.denied").into(),
            FileFault::DiskFull => text.get("fault.full").into(),
            FileFault::IsFolder => text.get("fault.folder").into(),
            FileFault::Other(detail) => text.fill("fault.other", &[detail]),
        }
    }
}

impl InWords for Limit {
    fn in_words(&self, text: &Text) -> String {
        text.fill(&format!("limit.{}", self.of.name()), &[&self.most])
    }
}

impl InWords for ParseError {
    fn in_words(&self, text: &Text) -> String {
        let cause = self.cause.in_words(text);
        match self.line {
            Some(line) => text.fill("problem.at_line", &[&line, &cause]),
            None => cause,
        }
    }
}

impl Display for ParseError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.in_english())
    }
}

impl InWords for Cause {
    fn in_words(&self, text: &Text) -> String {
        match self {
            Cause::Syntax(detail) => text.fill("problem.syntax", &[detail]),
            Cause::PastLimit(limit) => limit.in_words(text),
            Cause::MissingKey(key) => text.fill("problem.missing_key", &[key]),
            Cause::UnknownKey { key, known } => text.fill("problem.unknown_key", &[key, known]),
            Cause::RepeatedKey(key) => text.fill("problem.repeated_key", &[key]),
            Cause::WrongValue { key, expected, found } => {
                text.fill("problem.wrong_value", &[key, &expected.in_words(text), found])
            }
            Cause::OutsideSection(key) => text.fill("problem.outside_section", &[key]),
            Cause::UnknownSetting(key) => text.fill("problem.unknown_setting", &[key]),
            Cause::BoundTwice(key) => text.fill("problem.bound_twice", &[key]),
            Cause::OnlyForFlatModes(key) => text.fill("problem.only_flat", &[key]),
            Cause::OnlyForVersus(key) => text.fill("problem.only_versus", &[key]),
            Cause::OnlyForTriad(key) => text.fill("problem.only_triad", &[key]),
            Cause::OnlyForUnfold(key) => text.fill("problem.only_unfold", &[key]),
            Cause::ModeHasNoGoal => text.get("problem.no_goal").into(),
            Cause::OnlyForOneField(key) => text.fill("problem.only_one_field", &[key]),
            Cause::StageHasNoGoal => text.get("problem.stage_without_goal").into(),
            Cause::GoalHasNoMarks => text.get("problem.no_marks").into(),
            Cause::TwoWallsAreForOne => text.get("problem.two_walls").into(),
            Cause::ModeHasNoSpins => text.get("problem.no_spins").into(),
            Cause::ModeHasNoHold => text.get("problem.no_hold").into(),
            Cause::NoWallForPartner => text.get("problem.no_wall").into(),
            Cause::PieceDoesNotFit => text.get("problem.no_fit").into(),
            Cause::UnknownPiece { name, known } => text.fill("problem.unknown_piece", &[name, known]),
            Cause::UnknownCell { mark, known } => text.fill("problem.unknown_cell", &[mark, known]),
            Cause::UnknownInput { name, known } => text.fill("problem.unknown_input", &[name, known]),
            Cause::UnknownPlayer { input, players } => text.fill("problem.unknown_player", &[input, players]),
            Cause::TooManyRows { rows, most } => text.fill("problem.too_many_rows", &[rows, most]),
            Cause::TooManyLayers { layers, most } => text.fill("problem.too_many_layers", &[layers, most]),
            Cause::WrongDepth { line, rows, depth } => text.fill("problem.wrong_depth", &[line, rows, depth]),
            Cause::WrongWidth { row, cells, width } => text.fill("problem.wrong_width", &[row, cells, width]),
        }
    }
}

impl InWords for Expected {
    fn in_words(&self, text: &Text) -> String {
        match self {
            Expected::Text => text.get("expected.text").into(),
            Expected::Boolean => text.get("expected.boolean").into(),
            Expected::Table => text.get("expected.table").into(),
            Expected::List => text.get("expected.list").into(),
            Expected::WholeNumber { least, most } => text.fill("expected.whole_number", &[least, most]),
            Expected::OneOf(names) => text.fill("expected.one_of", &[&names.join(", ")]),
            Expected::NumberOrWord { least, most, words } => {
                text.fill("expected.number_or_word", &[least, most, &words.join("\", \"")])
            }
            Expected::KeyNames { most } => text.fill("expected.key_names", &[most]),
            Expected::Server => text.get("expected.server").into(),
            Expected::PadMap => text.get("expected.pad_map").into(),
            Expected::OnePiece => text.get("expected.one_piece").into(),
            Expected::TwoNumbers => text.get("expected.two_numbers").into(),
            Expected::FlatDepth => text.get("expected.flat_depth").into(),
            Expected::RisingCounts { most } => text.fill("expected.rising_counts", &[most]),
            Expected::Gravity { most_rows_a_second } => text.fill("expected.gravity", &[most_rows_a_second]),
            Expected::Count { units } => text.fill("expected.count", &[&units.join(", ")]),
            Expected::TwoPars => text.get("expected.two_pars").into(),
            Expected::Goal { most } => text.fill("expected.goal", &[most]),
        }
    }
}
