//! Links, fumens and set-ups as they arrive: through chats, forums, mail and editors.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::setup_file::position_of;
use super::tests::{recorded, replay_in, setup_in};
use super::*;
use crate::base::named::Named;
use crate::rules::tests::{file, random_script};
use crate::rules::{Match, Mode, Rng, Shape, Stream};

fn escaped(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

fn broken(text: &str, width: usize, joint: &str) -> String {
    let lines: Vec<&str> = text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect();
    lines.join(joint)
}

fn wrappings(link: &str) -> Vec<String> {
    let mut texts = vec![
        format!("look at this {link} good luck"),
        format!("Look: {link}. It's a mode = hard one!\n\n***\nAnn"),
        format!("({link})"),
        format!("<{link}>,"),
        format!("\"{link}\"?"),
        format!("**{link}**"),
        format!("_{link}_"),
        format!("||{link}||"),
        format!("看这个：{link}。加油"),
        format!("[my game]({link})"),
        format!("[{}…]({link})", &link[..link.len() - 12]),
        format!("[url={link}]my game[/url]"),
        format!("<a href=\"{link}\">my game</a>"),
        format!("<{link}|my game>"),
        format!("```\n{link}\n```"),
        format!("`{link}`"),
        format!("[InternetShortcut]\r\nURL={link}\r\n"),
        format!("{link}&utm_source=chat"),
        format!("{link}\n{link}"),
        link.replace('_', "\\_").replace('-', "\\-"),
        link.replace('#', "%23").replace('=', "%3D").replace('@', "%40"),
        format!("https://example.org/out?to={}&from=chat", escaped(link)),
        format!("https://example.org/out?to={}", escaped(&escaped(link))),
        broken(link, 20, "\u{200b}"),
        broken(link, 20, "<wbr>"),
        broken(&link.replace('=', "=3D"), 60, "=\r\n"),
    ];
    for width in 15..45 {
        texts
            .push(format!("On Monday, ann100@example.org wrote:\n> > {}\n> > thanks", broken(link, width, "\r\n> > ")));
        texts.push(format!("{}\nhave fun", broken(link, width, "\n  ")));
    }
    texts
}

#[test]
fn a_link_opens_however_it_is_wrapped() {
    let setup = Setup::new(Mode::Sprint, 5);
    let replay = recorded(setup.clone(), random_script(5, 200, &setup.rules));
    for text in wrappings(&format!("https://example.org/?mode=zen#{}", replay.code())) {
        assert_eq!(replay_in(&text).as_ref(), Ok(&replay), "{text}");
    }
}

#[test]
fn a_fumen_opens_however_it_is_wrapped() {
    let fumen = fumen_of(&file("mode = 'zen'\nqueue = 'TIOSZJL'\nfield = 'L..#SZ..OO'").setup).unwrap();
    for fumen in [&fumen, "v115@vhERQJUmBKpBTtBvrB"] {
        for text in wrappings(&format!("https://example.org/?{fumen}")) {
            assert_eq!(setup_in(&text), Ok(setup_in(fumen).unwrap()), "{text}");
        }
    }
}

#[test]
fn a_set_up_opens_from_a_message_and_keeps_its_line_numbers() {
    let setup = "mode = \"zen\"\nqueue = \"T\"\nfield = \"\"\"\n####.#####\n\"\"\"\n[rules]\nhold = False";
    for text in [
        format!("Try this:\n\n```toml\n{setup}\n```\nGood luck!"),
        format!("```{setup}```"),
        format!("~~~\r\n{}\r\n~~~", setup.replace('\n', "\r\n")),
        format!("[code]\n{setup}\n[/code]"),
        format!("> {}", setup.replace('\n', "\n> ")),
        setup.replace("\"zen\"", "“zen”").replace(' ', "\u{a0}"),
    ] {
        assert_eq!(setup_in(&text), Ok(file(setup).setup), "{text}");
    }
    let mistaken = setup_in("Try:\n```\nmode = 'zen'\nseed = -1\n```");
    assert!(matches!(mistaken, Err(OpenError::Setup(ParseError { line: Some(4), .. }))), "{mistaken:?}");
}

#[test]
fn a_fumen_cut_between_two_pages_is_refused() {
    assert_eq!(open("v115@vhERQJUmB good luck").unwrap_err(), OpenError::DamagedFumen);
}

#[test]
fn a_copied_fumen_keeps_the_whole_queue() {
    for length in [20, 4000] {
        let setup = file(&format!("mode = 'zen'\nqueue = '{}'", "TIOSZ".repeat(length / 5))).setup;
        let copied = fumen_of(&position_of(&setup, &Match::new(&setup))).unwrap();
        assert_eq!(setup_in(&copied).unwrap().queue, setup.queue);
    }
}

#[test]
fn a_piece_that_a_fumen_moves_before_locking_it_is_dealt_once() {
    let mut pages = ::fumen::Fumen::default();
    for (kind, y, lock) in
        [(::fumen::PieceType::T, 9, false), (::fumen::PieceType::T, 0, true), (::fumen::PieceType::T, 5, true)]
    {
        let page = pages.add_page();
        page.piece = Some(::fumen::Piece { kind, rotation: ::fumen::RotationState::North, x: 4, y });
        page.lock = lock;
    }
    assert_eq!(setup_in(&pages.encode()).unwrap().queue, [Shape::T; 2]);
}

#[test]
fn every_replay_position_and_fumen_that_the_game_writes_it_reads() {
    for round in 0..2000 {
        let rng = Rng::new(round, Stream::Tests, 1);
        let setup = Setup::new(rng.pick(Mode::ALL), round.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let replay = recorded(setup.clone(), random_script(round, rng.below(120), &setup.rules));
        assert_eq!(replay_in(&format!("https://example.org/#{}\n", replay.code())).as_ref(), Ok(&replay), "{round}");

        let position = position_of(&setup, &replay.outcome());
        for text in [setup_code(&position), written(&position)] {
            assert_eq!(setup_in(&text).map(|read| written(&read)), Ok(written(&position)), "{round}");
        }
        if let Some(fumen) = fumen_of(&position) {
            let read = setup_in(&fumen).unwrap();
            assert_eq!((read.cubes.len(), read.queue), (position.cubes.len(), position.queue), "{round}");
        }
    }
}
