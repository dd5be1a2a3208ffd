//! Why an opponent gave up. It is for whoever is testing an outside bot, so like the command line
//! that named the bot, it is in English in every language.

use super::InWords;
use crate::i18n::Text;
use crate::session::Forfeit;

impl InWords for Forfeit {
    fn in_words(&self, _: &Text) -> String {
        match self {
            Forfeit::NotStarted(cause) => format!("it could not be started ({cause})"),
            Forfeit::Crashed => "it crashed or quit".into(),
            Forfeit::Silent { seconds } => format!("it did not answer for {seconds} seconds"),
            Forfeit::NotJson => "it sent something that is not JSON".into(),
            Forfeit::RefusedRules => "it refused the rules".into(),
            Forfeit::NoMoveLeft => "it has no move left".into(),
            Forfeit::ImpossibleMove => "it named an impossible move".into(),
        }
    }
}
