//! Online play in a player's words.

use super::InWords;
use crate::base::named::Named;
use crate::i18n::Text;
use crate::online::Failure;
use crate::rules::Name;

impl InWords for Failure {
    fn in_words(&self, text: &Text) -> String {
        let name = match self {
            Failure::Unreachable => "unreachable",
            Failure::Lost => "lost",
            Failure::Refused(refusal) => refusal.name(),
        };
        text.of_name("failure", name).into()
    }
}

pub fn name_in_words(name: Name, text: &Text) -> String {
    if let Some((level, nth)) = name.bot() {
        let bot = text.find(&format!("mode.bot-{level}")).unwrap_or_default();
        return if nth == 0 { bot.into() } else { format!("{bot} {}", nth + 1) };
    }
    let word = |key: &str, index: usize| text.get(key).split(' ').nth(index).unwrap_or_default();
    let [adjective, noun] = name.words();
    text.fill("name.form", &[&word("name.adjectives", adjective), &word("name.nouns", noun)])
}

#[test]
fn every_person_s_name_is_different_in_each_language() {
    for text in crate::i18n::Language::WRITTEN.map(Text::of) {
        let count = u64::from(Name::WORDS * Name::WORDS);
        let names: std::collections::BTreeSet<_> =
            (0..count).map(|number| name_in_words(Name::of_person(number), text)).collect();
        assert_eq!(names.len() as u64, count);
        assert!(
            ["name.adjectives", "name.nouns"]
                .iter()
                .all(|key| text.get(key).split(' ').count() == usize::from(Name::WORDS))
        );
    }
}
