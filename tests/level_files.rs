//! `cubefall solve` on the sample collections in tests/levels.

use std::path::Path;
use std::process::Command;

use serde_json::Value;

/// Each level's title and solution.
fn solved(name: &str) -> Vec<String> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/levels").join(name);
    let output = Command::new(env!("CARGO_BIN_EXE_cubefall")).arg("solve").arg(path).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let levels: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap();
    let mut answers: Vec<String> = Vec::new();
    for level in levels {
        answers.push(format!("{}: {}", level["title"].as_str().unwrap(), level["solution"].as_str().unwrap()));
    }
    answers
}

#[test]
fn each_level_is_solved_under_its_own_title() {
    assert_eq!(solved("titles-shift.sok"), ["One step: R", "Two steps: rR", "3: R"]);
    assert_eq!(solved("solution-as-title.sok"), ["1: R", "2: rR"]);
    assert_eq!(solved("hash-heading.sok"), ["#1: R", "#2: rR"]);
    assert_eq!(solved("empty-row.sok"), ["1: R"]);
    assert_eq!(solved("pack.slc"), ["One step: R"]);
    assert_eq!(solved("true-title.sok"), ["True North: R", "False Start: rR"]);
}

#[test]
fn a_file_that_is_not_utf8_costs_only_a_letter_of_its_title() {
    assert_eq!(solved("latin1.sok"), ["Entr\u{fffd}e: R"]);
}
