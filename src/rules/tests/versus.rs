//! The options of Versus, Pit versus, and the variants.

use super::*;
use crate::base::document::Cause;
use crate::formats::setup_file::written;

/// An S that a turn takes under the roof, where it cannot move, and clears two rows.
const S_SLOT: &str =
    "queue = 'S'\npiece = { state = 'R', x = 4, y = 0 }\nfield = '''\n#.........\n#####..###\n####..####'''";
/// An upright I that clears four rows, and leaves a cube.
const QUAD: &str =
    "piece = { state = 'R', x = 0 }\nfield = '''\n.#........\n.#########\n.#########\n.#########\n.#########'''";

fn holes(game: &Game) -> Vec<usize> {
    game.rows().iter().filter(|row| row.matches('#').count() == 9).map(|row| row.find('.').unwrap()).collect()
}

#[test]
fn with_all_spins_a_piece_that_cannot_move_scores_and_attacks_as_a_t_spin_does() {
    let locked = |spins: &str, position: &str, inputs: &str| {
        let game = after(&format!("mode = 'marathon'\nrules = {{ spins = '{spins}' }}\n{position}"), inputs);
        (game.stats().lines, game.score_so_far(), game.feats().attack)
    };
    let stuck = S_SLOT.replace("state = 'R', ", "");
    assert_eq!([locked("t", &stuck, "drop"), locked("all", &stuck, "drop")], [(2, 300, 1), (2, 1200, 4)]);
    // It could have moved up.
    let open = "queue = 'O'\npiece = { x = 4, y = 0 }\nfield = '''\n#.........\n####..####\n####..####'''";
    assert_eq!(locked("all", open, "drop"), (2, 300, 1));
    // A T that can still move is judged by its corners, as ever.
    let mini = "queue = 'T'\npiece = { x = 0, y = 1 }\nfield = '.#########'";
    assert_eq!(locked("all", mini, "cw drop"), locked("t", mini, "cw drop"));
}

#[test]
fn attack_counts_what_cancels_garbage_too() {
    let game = after(&format!("mode = 'marathon'\nqueue = 'I'\ngarbage = [3]\n{QUAD}"), "drop");
    assert_eq!((game.feats().attack, game.feats().rows_sent, game.waiting_garbage()), (4, 1, 0));
}

#[test]
fn garbage_keeps_to_its_delay_its_cap_and_its_messiness() {
    let risen = |rules: &str, inputs: &str| {
        after(&format!("mode = 'marathon'\nqueue = 'OOO'\ngarbage = [8]\nrules = {{ {rules} }}"), inputs)
    };
    let delayed = ["1999 drop", "2000 drop"].map(|inputs| holes(&risen("garbage_delay_ms = 2000", inputs)).len());
    assert_eq!(delayed, [0, 8]);
    assert_eq!(holes(&risen("garbage_delay_ms = 0", "drop")).len(), 8);

    let capped = ["500 drop", "500 drop drop", "500 drop drop drop"].map(|inputs| risen("garbage_cap = 3", inputs));
    assert_eq!(capped.each_ref().map(Game::waiting_garbage), [5, 2, 0]);
    assert_eq!(holes(&capped[2]), holes(&risen("", "500 drop")), "a cap does not move the hole");

    let changes = |messiness: u8| {
        let mut changes = 0;
        for seed in 0..50 {
            let rules = format!("rules = {{ garbage_messiness = {messiness} }}");
            let game = after(&format!("mode = 'marathon'\nseed = {seed}\ngarbage = [9]\n{rules}"), "500 drop");
            changes += holes(&game).windows(2).filter(|pair| pair[0] != pair[1]).count();
        }
        changes
    };
    assert_eq!([changes(0), changes(100)], [0, 400]);
    assert!((90..150).contains(&changes(30)), "{}", changes(30));
}

#[test]
fn a_handicap_keeps_back_its_share_of_one_side_s_attacks() {
    let waiting = |handicap: &str| {
        let rules = format!("rules = {{ handicap = {handicap} }}");
        let attacks = |inputs: &str| {
            play_file(&file(&format!("mode = 'versus'\nqueue = 'I'\ninputs = '{inputs}'\n{rules}\n{QUAD}")))
        };
        [attacks("drop").games()[1].waiting_garbage(), attacks("p2:drop").games()[0].waiting_garbage()]
    };
    assert_eq!(["[0, 0]", "[50, 0]", "[0, 75]", "[100, 30]"].map(waiting), [[4, 4], [2, 4], [4, 1], [0, 2]]);
}

#[test]
fn in_pit_versus_a_layer_sends_a_layer_with_a_hole_of_one_cell() {
    let position =
        "mode = 'pit-versus'\nqueue = 'I3I3'\nfield = '#../.../...\n###/.../###'\nrules = { width = 3, depth = 3 }";
    let position = position.replace("field = '", "field = '''").replace("###'", "###'''");
    let play = play_file(&file(&format!("inputs = 'drop 800 p2:cw-y p2:drop 300'\n{position}")));
    let [own, rival] = play.games() else { panic!("two pits") };
    assert_eq!((own.stats().lines, own.feats().attack), (1, 1));
    let lowest = rival.rows().pop().unwrap();
    assert_eq!((lowest.matches('#').count(), rival.rows().len(), rival.waiting_garbage()), (8, 3, 0), "{lowest}");
    let buried = play_file(&file(&format!("inputs = '{}'\n{position}", "p2:cw p2:drop 300 ".repeat(9))));
    assert_eq!(buried.winner(), Some(0));
}

#[test]
fn in_a_cascade_loose_lumps_fall_whole_and_may_clear_again_as_a_combo() {
    let position = format!("queue = 'I'\n{}", field("S.......LL ###....### .#######.#"));
    let played = |mode: &str| after(&format!("mode = '{mode}'\n{position}"), "drop 1000");
    assert_eq!(played("marathon").rows(), ["S.......LL", ".#######.#"]);
    // The L pair rests on its right end.
    assert_eq!(played("cascade").rows(), ["........LL", "S#######.#"]);

    let chain = format!("mode = 'cascade'\nqueue = 'I'\n{}", field("SZ........ ###....### .#########"));
    let game = after(&chain, "drop 1000");
    assert_eq!((game.rows(), game.stats().lines, game.feats().best_combo), (vec![".Z........".to_owned()], 2, 1));
    assert!(game.piece().is_some());
}

#[test]
fn each_variant_is_its_own_game() {
    let cleared = |mode: &str| {
        let setup = format!("mode = '{mode}'\nqueue = '{}'\nrules = {{ width = 4 }}", "I".repeat(120));
        after(&setup, &"drop ".repeat(120)).stats().lines
    };
    assert_eq!(["sprint-20", "sprint", "sprint-100"].map(cleared), [20, 40, 100]);
    assert_eq!(after("mode = 'big'\nqueue = 'I'", "drop").rows(), ["IIII."]);
    assert_eq!(after("mode = 'four-wide'", "").rows(), ["#...", "##.."]);
    let rising = |inputs: &str| holes(&after("mode = 'rising'\nqueue = 'O'", inputs)).len();
    assert_eq!(["3900 drop", "4600 drop", "8600 drop"].map(rising), [0, 1, 2]);
    let (unseen, seen) = (after("mode = 'invisible'", "drop cw drop"), after("mode = 'marathon'", "drop cw drop"));
    assert!(unseen.rules().is_invisible && unseen.rows() == seen.rows());
}

#[test]
fn the_options_are_written_back_and_refused_where_they_mean_nothing() {
    let rules = "handicap = [10, 0], spins = 'all', garbage_messiness = 5, garbage_delay_ms = 0, garbage_cap = 4";
    let setup = file(&format!("mode = 'versus'\nrules = {{ {rules}, invisible = true, cascade = true }}")).setup;
    assert_eq!(file(&written(&setup)).setup, setup);
    let cause = |mode: &str, rule: &str| {
        SetupFile::parse(&format!("mode = '{mode}'\nrules = {{ {rule} }}")).err().map(|problem| problem.cause)
    };
    assert_eq!(cause("classic", "spins = 'all'"), Some(Cause::ModeHasNoSpins));
    assert_eq!(cause("classic", "spins = 't'"), None);
    assert_eq!(cause("zen", "handicap = [1, 1]"), Some(Cause::OnlyForVersus("handicap".into())));
    assert_eq!(cause("pit", "cascade = true"), Some(Cause::OnlyForFlatModes("cascade".into())));
    assert!(cause("versus", "opponent = 8").is_some() && cause("versus", "opponent = 7").is_none());
}
