//! The shape of the source, as docs/architecture.md describes it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// A module may import only from the layers before its own.
const LAYERS: &[&[&str]] = &[
    &["base"],
    &["worlds"],
    &["rules", "platform"],
    &["i18n"],
    &["minigames", "bot", "render", "audio"],
    &["formats", "ui"],
    &["input", "launch", "journey", "drills"],
    &["session", "settings"],
    &["save", "view", "online"],
    &["messages", "arenas", "medals", "server"],
    &["screens", "cli"],
    &["app"],
    &["lib", "main"],
];
const LARGEST_SHARE: f64 = 0.3;

struct Source {
    /// Under src/, with `/` between its parts.
    path: String,
    text: String,
}

impl Source {
    fn module(&self) -> &str {
        self.path.split(['/', '.']).next().unwrap()
    }

    fn is_test(&self) -> bool {
        self.path.contains("tests")
    }

    /// The first part of each path that starts at the crate's root.
    fn imports(&self) -> Vec<&str> {
        let to_the_root = "super::".repeat(self.path.trim_end_matches("/mod.rs").split('/').count());
        let paths = self.text.split("crate::").skip(1).chain(self.text.split(&to_the_root).skip(1));
        paths
            .map(|path| path.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap())
            .collect()
    }
}

fn read_folder(folder: &Path, prefix: &str, sources: &mut Vec<Source>) {
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let path = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            read_folder(&entry.path(), &format!("{path}/"), sources);
        } else if path.ends_with(".rs") {
            sources.push(Source { path, text: fs::read_to_string(entry.path()).unwrap() });
        }
    }
}

fn sources() -> Vec<Source> {
    let mut sources = Vec::new();
    read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut sources);
    sources
}

fn layer_of(module: &str) -> usize {
    LAYERS.iter().position(|layer| layer.contains(&module)).unwrap_or_else(|| panic!("`{module}` is in no layer"))
}

fn wrong_imports(source: &Source) -> Vec<String> {
    let is_wrong = |import: &&str| *import != source.module() && layer_of(import) >= layer_of(source.module());
    source.imports().into_iter().filter(is_wrong).map(|import| format!("{} imports {import}", source.path)).collect()
}

#[test]
fn imports_go_one_way() {
    let wrong: Vec<String> = sources().iter().filter(|source| !source.is_test()).flat_map(wrong_imports).collect();
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn an_import_that_goes_up_or_sideways_is_noticed() {
    let text = "use crate::base::named;\nuse crate::screens::Route;\nuse super::super::platform::Host;".into();
    assert_eq!(
        wrong_imports(&Source { path: "rules/game.rs".into(), text }),
        ["rules/game.rs imports screens", "rules/game.rs imports platform"]
    );
}

#[test]
fn no_module_is_over_three_tenths_of_the_source() {
    let sources = sources();
    let mut lines: BTreeMap<&str, usize> = BTreeMap::new();
    for source in &sources {
        *lines.entry(source.module()).or_default() += source.text.lines().count();
    }
    let total: usize = lines.values().sum();
    lines.retain(|_, count| *count as f64 > total as f64 * LARGEST_SHARE);
    assert_eq!(lines, BTreeMap::new());
}

#[test]
fn few_places_outside_the_rules_ask_which_kind_of_arena_this_is() {
    let questions = [".is_unfold()", ".is_triad()", ".is_versus()", ".arena_kind()"];
    let mut places = Vec::new();
    for source in sources().iter().filter(|source| source.module() != "rules" && !source.is_test()) {
        for line in source.text.lines().filter(|line| questions.iter().any(|question| line.contains(question))) {
            places.push(format!("{}: {}", source.path, line.trim()));
        }
    }
    assert!((1..=15).contains(&places.len()), "{places:#?}");
}

#[test]
fn only_the_router_takes_the_services_whole() {
    let takes_them_whole = |source: &&Source| source.text.contains("services: &");
    let sources = sources();
    let screens = sources.iter().filter(|source| source.module() == "screens");
    assert_eq!(screens.filter(takes_them_whole).map(|source| &source.path).collect::<Vec<_>>(), ["screens/router.rs"]);
}
