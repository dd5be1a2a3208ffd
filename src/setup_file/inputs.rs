//! The `inputs` of a set-up: taps, presses, releases and waits.

use crate::document::{Item, Problem, quoted};
use crate::named::Named;
use crate::rules::{Action, Input, Millis, Script, Step};

/// Six hours.
const MAX_TOTAL_WAIT_MS: Millis = 21_600_000;

pub fn read(item: Item) -> Result<Script, Problem> {
    let mut script = Script::default();
    for token in item.string()?.split_whitespace() {
        add(&mut script, token).map_err(|cause| item.problem_in(token, cause))?;
    }
    Ok(script)
}

fn add(script: &mut Script, token: &str) -> Result<(), String> {
    if token.bytes().all(|byte| byte.is_ascii_digit()) {
        let end_ms = token.parse().ok().and_then(|wait| script.end_ms.checked_add(wait));
        script.end_ms = end_ms.filter(|&end_ms| end_ms <= MAX_TOTAL_WAIT_MS).ok_or_else(|| {
            format!("the wait {} passes the limit of {MAX_TOTAL_WAIT_MS} ms (six hours) in all", quoted(token))
        })?;
        return Ok(());
    }
    let (sign, name) = token.split_at(usize::from(token.starts_with(['+', '-'])));
    let action = Action::from_name(name).ok_or_else(|| {
        format!("unknown input {}; use a wait in ms, or one of {}", quoted(token), Action::NAMES.join(", "))
    })?;
    let inputs: &[Input] = match (sign, action) {
        ("+", _) => &[Input::press(action)],
        ("-", _) => &[Input::release(action)],
        // A tap of soft drop is one row, even where holding it is instant.
        (_, Action::Soft) => &Input::tap(Action::Down),
        _ => &Input::tap(action),
    };
    script.steps.extend(inputs.iter().map(|&input| Step { at_ms: script.end_ms, input }));
    Ok(())
}
