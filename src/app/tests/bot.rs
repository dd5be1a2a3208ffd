use super::*;
use crate::arenas::Playfield;
use crate::bot::{Plan, Planner};
use crate::input::{Control, Keymap};
use crate::launch::Opponent;
use crate::rules::{Game, Mode, Setup};

#[test]
fn the_coach_names_the_player_s_own_keys_and_they_clear_the_row() {
    let mut player =
        Player::with_setup("mode = 'classic'\nqueue = 'I'\nfield = '''\n.#########\n.#########\n.#########'''");
    player.settings().bindings_mut(Keymap::Keys).set(Control::Left, KeyDevice::Keyboard.key("J"));
    assert!(player.keys("H").wait(100).sees("↑ hold J Space"), "{}", player.app.readout());
    assert!(player.keys("Up").wait(20).sees("Coach hold J Space"));
    assert!(player.keys("+J").wait(400).keys("Space").game().ends_with("lines=3"));
}

#[test]
fn in_the_pit_the_coach_s_turn_follows_the_camera() {
    let mut player = Player::with_setup(
        "mode = 'pit'\nqueue = 'I3'\nfield = '''\n###/#.#/###\n###/#.#/###\n###/#.#/###'''\nrules = { width = 3, depth = 3, hold = false }",
    );
    assert!(player.keys("H").wait(100).sees("Coach D Space"));
    assert!(player.keys("Z").wait(20).sees("Coach Q Space"));
    assert!(player.keys("Q Space").wait(200).game().ends_with("lines=3"));
}

#[test]
fn the_pause_says_what_the_coach_costs_before_calling_it_and_the_score_so_far_stays() {
    let mut player = Player::new();
    player.keys("Enter Left Left Left Space Right Right Right Space Space").wait(300);
    assert!(player.keys("P").tap("Coach").wait(20).sees("Choose Coach again") && player.sees("Paused"));
    assert!(!player.synced().records().latest_open_game().unwrap().coached);
    assert!(player.tap("Coach").wait(20).sees("With help, this game sets no record") && !player.sees("Paused"));
    assert_eq!(player.relaunched().scores("classic"), [10]);
}

#[test]
fn the_viewer_goes_to_a_bad_placement_and_shows_a_better_one() {
    let mut player = Player::new();
    player.keys("Enter").keys(&"Space ".repeat(12)).wait(1300).tap("Replay").wait(100);
    assert_eq!(player.app.canvas.ui.labels().filter(|(_, label)| *label == "!").count(), 3);
    assert!(player.tap("Mistake").wait(20).sees("was better"));
}

#[test]
fn versus_goes_round_by_round_to_its_winner_and_garbage_crosses_over() {
    let mut player = Player::with_setup("mode = 'versus'\nqueue = 'I'\nfield = '###....###'");
    assert!(player.keys("Space").wait(600).sees("Garbage sent 10"));
    assert!(player.keys("Slash Enter").keys(&"Enter ".repeat(7)).wait(20).sees("Player 1 wins!"));
    assert!(player.wait(3100).sees("Player 1 1/2 Player 2 0/2"));
    assert!(player.keys("Slash").keys(&"Enter ".repeat(30)).wait(1300).sees("2 – 0"));
}

#[test]
fn the_bot_plays_the_same_game_at_any_frame_rate() {
    let played = |frame_ms: u32| {
        let setup = Setup::new(Mode::Versus, 3);
        let mut field = Playfield::demonstration(&Setup { roster: setup.roster.against(4), ..setup });
        for _ in 0..12_000 / frame_ms {
            field.advance(f64::from(frame_ms) / 1000.0, &Settings::default().look(false));
        }
        field.session.replay()
    };
    assert!(played(5) == played(40) && played(40).script.steps.len() > 100);
}

#[test]
fn the_bot_keeps_a_wall_of_triad_as_a_partner() {
    let mut player = Player::with_setup("mode = 'triad'\nrules = { partner = 'floor' }");
    let game = player.wait(19_000).keys("Key2").game();
    assert!(game.contains("pieces=7") && game.ends_with("wall=left"), "{game}");
}

#[test]
fn an_outside_program_that_fails_forfeits_with_a_message() {
    struct Broken;
    impl Planner for Broken {
        fn begin(&mut self, _: &Game) {}

        fn think(&mut self, _: &Game) -> Plan {
            Plan::Forfeit(crate::bot::Forfeit::Crashed)
        }
    }
    let opponent = Some(Opponent { command: String::new(), think_ms: 0, start: |_| Box::new(Broken) });
    let mut player =
        Player::open(tempfile::tempdir().unwrap(), Launch { mode: Some(Mode::Versus), opponent, ..Launch::default() });
    for _ in 0..12 {
        player.frame(200, []).keys("Space");
    }
    assert!(player.sees("forfeits: it crashed") && player.sees("You win!"), "mashing does not dismiss it");
}
