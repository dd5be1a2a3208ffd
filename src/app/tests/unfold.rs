use super::*;
use crate::rules::Mode;
use crate::settings::TouchScheme;

/// A drop clears the bottom row, and the trough unfolds.
pub const ONE_TO_GO: &str = r#"
    mode = "unfold"
    queue = "IJOT"
    field = """
    L.........
    ###....###
    """
    rules = { unfold_at = [1, 9], gravity = "none" }
"#;

fn unfolded() -> Player {
    let mut player = Player::with_setup(ONE_TO_GO);
    assert!(player.sees("Unfolds in") && !player.sees("Farther"));
    assert!(player.keys("Space").frame(200, []).frame(200, []).sees("UNFOLD"));
    for _ in 0..14 {
        player.frame(200, []);
    }
    assert!(player.sees("Farther") && !player.sees("UNFOLD"));
    player
}

#[test]
fn the_rule_of_depth_stays_in_view_after_the_title_until_the_player_has_stepped_in_depth() {
    let mut player = unfolded();
    assert!(player.sees("from front to back") && player.sees("Deeper in"));
    player.keys("E").wait(7000).receives(ONE_TO_GO).keys("Space").wait(3500);
    assert!(player.sees("Farther") && !player.sees("from front to back"));
}

#[test]
fn the_flat_keys_keep_their_meaning_and_new_ones_reach_the_depth() {
    let mut player = unfolded();
    assert!(player.game().starts_with("piece=J 0 3 15 0"));
    assert!(player.keys("Up Down Left").game().starts_with("piece=J R 3 13 0"));
    assert!(player.keys("E").game().starts_with("piece=J R 3 13 1"));
    assert!(player.keys("Pad:LookDown").game().starts_with("piece=J R 3 13 0"));
    assert!(player.keys("Pad:LookUp D Space E W").game().starts_with("piece=O 0 4 15 0 pieces=2"));
}

#[test]
fn a_finger_keeps_its_swipes_and_gains_buttons_with_either_scheme() {
    for scheme in [TouchScheme::Swipes, TouchScheme::Buttons] {
        let mut player = unfolded();
        player.settings().touch_scheme = scheme;
        let facing = if scheme == TouchScheme::Swipes { "R 4 14" } else { "0 3 15" };
        player.tap_at(vec2(450.0, 300.0));
        assert!(player.tap("Farther").game().starts_with(&format!("piece=J {facing} 1")), "{}", player.game());
        assert!(player.tap("Nearer").game().starts_with(&format!("piece=J {facing} 0")));
        assert!(player.sees("Spin") && !player.sees("Tilt"));
    }
    assert!(Player::with_setup("mode = 'unfold'\nrules = { depth = 3 }").sees("Tilt"));
}

#[test]
fn a_replay_can_be_wound_back_to_before_an_unfolding() {
    let mut player = Player::with_setup(ONE_TO_GO);
    let flat = player.hash();
    player.keys("Space");
    for _ in 0..17 {
        player.frame(200, []);
    }
    let deep = player.keys("E Space Escape").hash();
    player.tap("End game").tap("Replay");
    assert_eq!(player.keys("End").hash(), deep);
    assert_eq!(player.keys("Home").hash(), flat);
}

#[test]
fn a_game_that_is_closed_while_it_unfolds_goes_on_from_there() {
    let mut player = Player::open(
        tempfile::tempdir().unwrap(),
        Launch { mode: Some(Mode::Unfold), seed: Some(1), ..Launch::default() },
    );
    player.keys("H");
    // The coach's advice is followed, one key at a time.
    while !player.sees("UNFOLD") {
        let labels: Vec<&str> = player.app.canvas.ui.labels().map(|(_, label)| label).collect();
        let advice = labels.iter().skip_while(|&&label| label != "Coach").nth(1).copied().unwrap_or_default();
        let name = advice.trim_start_matches("hold ").split(' ').next().unwrap_or_default();
        let key = [("←", "Left"), ("→", "Right"), ("↑", "Up"), ("↓", "Down")].iter().find(|(arrow, _)| *arrow == name);
        let key = key.map_or(name, |&(_, key)| key).to_owned();
        player.keys(if KeyDevice::Keyboard.key(&key).is_some() { &key } else { "" }).frame(40, []);
        assert!(!player.game().contains("pieces=40"));
    }
    let closed_on = player.frame(200, []).hash();
    let mut player = player.relaunched();
    assert_eq!(player.keys("Enter").hash(), closed_on);
    assert!(player.keys("Enter").sees("UNFOLD"));
}

#[test]
fn bindings_from_before_there_was_depth_keep_their_keys_and_gain_spare_ones() {
    let storage = Arc::new(MemoryStorage::default());
    storage.write("settings.toml", "[keys]\nleft = 'A'\nright = 'D'\ncw = 'W'\ntilt_up = []").unwrap();
    let payload = Some(Payload::Setup(Box::new(file("mode = 'unfold'\nqueue = 'T'\nrules = { depth = 3 }"))));
    let mut player = Player::with_storage(storage, Launch { payload, ..Launch::default() }, START_MS);
    assert!(player.keys("D W").game().starts_with("piece=T R 5 14 1"));
    assert!(player.keys("F Q").game().starts_with("piece=T R 5 14 0"));
    assert_ne!(player.hash(), player.keys("G").hash());
}

#[test]
fn a_stage_teaches_depth_once_there_is_some() {
    let stage = "[stage]\ntitle = 'Deep'\nabout = 'Go on.'\nteaches = ['depth']";
    let mut player = Player::with_setup(&format!(
        "{}{stage}",
        ONE_TO_GO.replace("gravity", "goal = '5 lines', hold = false, gravity")
    ));
    assert!(!player.keys("Enter").wait(2000).keys("E").sees("away or nearer"));
    // Moving and turning are asked for first.
    player.keys("Left Right").wait(1500).keys("Up Z").wait(1500).keys("Space");
    for _ in 0..17 {
        player.frame(200, []);
    }
    assert!(player.sees("E or D") && player.sees("away or nearer"));
    assert!(!player.keys("E").wait(20).sees("away or nearer"));
}
