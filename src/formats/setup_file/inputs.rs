//! The `inputs` of a set-up: taps, presses, releases and waits.

use crate::base::document::{Cause, Item, Limit, Measure, ParseError, quoted};
use crate::base::named::Named;
use crate::rules::{Action, Command, Input, Millis, Script, Setup, Step};

/// Six hours.
const MAX_TOTAL_WAIT_MS: Millis = 21_600_000;

pub fn read(item: Item, setup: &Setup) -> Result<Script, ParseError> {
    let mut script = Script::default();
    for token in item.string()?.split_whitespace() {
        add(&mut script, token, setup).map_err(|cause| item.problem_in(token, cause))?;
    }
    Ok(script)
}

fn add(script: &mut Script, token: &str, setup: &Setup) -> Result<(), Cause> {
    if token.bytes().all(|byte| byte.is_ascii_digit()) {
        let end_ms = token.parse().ok().and_then(|wait| script.end_ms.checked_add(wait));
        script.end_ms = end_ms
            .filter(|&end_ms| end_ms <= MAX_TOTAL_WAIT_MS)
            .ok_or(Cause::PastLimit(Limit { of: Measure::WaitMs, most: MAX_TOTAL_WAIT_MS as usize }))?;
        return Ok(());
    }
    // The sign may stand on either side of the player.
    let (before, name) = token.split_once(':').unwrap_or(("p1", token));
    let (sign, name, player) = match (split_sign(before), split_sign(name)) {
        (("", player), (sign, name)) | ((sign, player), ("", name)) => (sign, name, player),
        _ => ("", token, "p1"),
    };
    let players = setup.roster.players();
    let player = ["p1", "p2", "p3"][..players.into()].iter().position(|known| known.eq_ignore_ascii_case(player));
    let player = player.ok_or_else(|| Cause::UnknownPlayer { input: quoted(token), players })?;
    let action = Action::from_name(name).filter(|&action| setup.rules.knows(action)).ok_or_else(|| {
        let names: Vec<&str> =
            Action::ALL.iter().filter(|&&action| setup.rules.knows(action)).map(|action| action.name()).collect();
        Cause::UnknownInput { name: quoted(token), known: names.join(", ") }
    })?;
    let inputs: &[Input] = match (sign, action) {
        ("+", _) => &[Input::press(action)],
        ("-", _) => &[Input::release(action)],
        // A tap of soft drop is one row, even where holding it is instant.
        (_, Action::Soft) => &Input::tap(Action::Down),
        _ => &Input::tap(action),
    };
    script.steps.extend(
        inputs.iter().map(|&input| Step { at_ms: script.end_ms, command: Command::Input(input.by(player as u8)) }),
    );
    Ok(())
}

fn split_sign(text: &str) -> (&str, &str) {
    text.split_at(usize::from(text.starts_with(['+', '-'])))
}
