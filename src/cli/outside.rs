//! An opponent in another program, which speaks the Tetris Bot Protocol on its stdin and stdout.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel, sync_channel};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::base::named::Named;
use crate::bot::{Plan, Planner, Target, route};
use crate::rules::{Cell, Dealing, Facing, Field, Game, PieceSet, Rotation, Setup, Shape, Size, Stack};

/// To start, and to answer.
const PATIENCE: Duration = Duration::from_secs(5);
/// A bot that has no move yet says nothing, or lists none, and is asked again.
const ASK_AGAIN: Duration = Duration::from_millis(100);
const MOST_EMPTY_ANSWERS: u32 = 5;
const MAX_LINE_BYTES: u64 = 1 << 20;
const BAG: usize = 7;

/// What the bot believes once its last move has been played.
struct Belief {
    field: Field,
    hold: Option<Shape>,
    queue: Vec<Shape>,
}

pub struct Outside {
    /// Or why it could not be started.
    child: Result<Child, String>,
    outbox: Sender<Value>,
    inbox: Receiver<String>,
    is_ready: bool,
    belief: Option<Belief>,
    think_time: Duration,
    /// It thinks from its last move, or from being given a position.
    thinking_since: Instant,
    waiting_since: Instant,
    asked: Option<Instant>,
    empty_answers: u32,
}

impl Outside {
    /// `command` is a program, or a program and its arguments with spaces between. No shell sees it.
    pub fn start(command: &str, think_ms: u32) -> Outside {
        let words: Vec<&str> =
            if Path::new(command).is_file() { vec![command] } else { command.split_whitespace().collect() };
        let (program, arguments) = words.split_first().unwrap_or((&"", &[]));
        let spawned = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut child = spawned.map_err(|error| format!("it could not be started ({})", error.kind()));
        let ((outbox, unsent), (heard, inbox)) = (channel::<Value>(), sync_channel(16));
        // Each pipe has a thread, so that a bot which stops reading or writing cannot hold up a frame.
        if let Ok(Child { stdin, stdout, .. }) = &mut child
            && let (Some(mut stdin), Some(stdout)) = (stdin.take(), stdout.take())
        {
            std::thread::spawn(move || {
                unsent.into_iter().try_for_each(|message| stdin.write_all(format!("{message}\n").as_bytes()))
            });
            std::thread::spawn(move || {
                let (mut reader, mut line) = (BufReader::new(stdout), Vec::new());
                while reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).is_ok_and(|length| length > 0)
                    && heard.send(String::from_utf8_lossy(&line).into_owned()).is_ok()
                {
                    line.clear();
                }
            });
        }
        let (now, think_time) = (Instant::now(), Duration::from_millis(think_ms.into()));
        Outside {
            child,
            outbox,
            inbox,
            is_ready: false,
            belief: None,
            think_time,
            thinking_since: now,
            waiting_since: now,
            asked: None,
            empty_answers: 0,
        }
    }

    pub fn suits(setup: &Setup) -> Result<(), String> {
        let rules = &setup.rules;
        let is_usual = rules.size == Size::flat(10, 20)
            && rules.pieces == PieceSet::Standard
            && rules.rotation.has_half_turns()
            && rules.hold;
        if rules.is_versus() && is_usual {
            Ok(())
        } else {
            Err("--opponent needs Versus on 10x20, with the seven pieces, SRS and hold".into())
        }
    }

    fn send(&self, message: Value) {
        let _ = self.outbox.send(message);
    }

    /// Tells it only the new pieces if it is right about the rest, and so lets it keep its thinking.
    fn tell(&mut self, game: &Game) {
        let queue = queue_of(game);
        let belief = self.belief.take();
        if let Some(known) = belief.as_ref().filter(|known| {
            known.field == *game.field() && known.hold == game.held_shape() && queue.starts_with(&known.queue)
        }) {
            return queue[known.queue.len()..]
                .iter()
                .for_each(|shape| self.send(json!({ "type": "new_piece", "piece": shape.name() })));
        }
        let mark = |x: i8, y: i8| game.stack().cube(Cell::flat(x, y)).map(|paint| paint.map_or("G", Named::name));
        let board: Vec<Vec<Option<&str>>> = (0..40).map(|y| (0..10).map(|x| mark(x, y)).collect()).collect();
        let dealt = game.stats().pieces as usize + usize::from(game.held_shape().is_some()) + queue.len();
        let in_this_bag = &queue[queue.len().saturating_sub(dealt % BAG)..];
        let bag: Vec<&str> = PieceSet::Standard
            .shapes()
            .iter()
            .filter(|shape| !in_this_bag.contains(shape))
            .map(|shape| shape.name())
            .collect();
        let randomizer = if game.rules().dealing == Dealing::Bag && dealt % BAG <= queue.len() {
            json!({ "type": "seven_bag", "bag_state": bag })
        } else {
            json!({ "type": "unknown" })
        };
        belief.iter().for_each(|_| self.send(json!({ "type": "stop" })));
        self.send(json!({
            "type": "start", "board": board, "hold": game.held_shape().map(Named::name), "randomizer": randomizer,
            "queue": queue.iter().map(|shape| shape.name()).collect::<Value>(),
            "combo": game.streaks().clears_in_a_row, "back_to_back": game.streaks().last_clear_was_hard,
        }));
        self.thinking_since = Instant::now();
    }

    fn hear(&mut self, line: &str, game: &Game) -> Result<Option<Target>, String> {
        let message: Value = serde_json::from_str(line).map_err(|_| "it sent something that is not JSON")?;
        match message["type"].as_str() {
            Some("info") => self.send(json!({ "type": "rules", "randomizer": "seven_bag" })),
            Some("error") => return Err("it refused the rules".into()),
            Some("ready") if !self.is_ready => {
                self.is_ready = true;
                self.begin(game);
            }
            Some("suggestion") if self.asked.is_some() => {
                return self.choose(message["moves"].as_array().map_or(&[], Vec::as_slice), game);
            }
            _ => {}
        }
        Ok(None)
    }

    fn choose(&mut self, moves: &[Value], game: &Game) -> Result<Option<Target>, String> {
        if moves.is_empty() {
            self.empty_answers += 1;
            return if self.empty_answers < MOST_EMPTY_ANSWERS { Ok(None) } else { Err("it has no move left".into()) };
        }
        let (chosen, target) = moves
            .iter()
            .find_map(|named| Some((named, target_of(named, game)?)))
            .ok_or("it named an impossible move")?;
        self.send(json!({ "type": "play", "move": chosen }));
        let (mut stack, mut queue, mut hold): (Stack, _, _) = (game.stack().clone(), queue_of(game), game.held_shape());
        target.piece.cells().for_each(|cell| stack.fill(cell, None));
        stack.remove_layers(stack.field().full_layers());
        let active = queue.remove(0);
        if active != target.piece.shape && hold.replace(active).is_none() && !queue.is_empty() {
            queue.remove(0);
        }
        (self.belief, self.thinking_since, self.asked) =
            (Some(Belief { field: *stack.field(), hold, queue }), Instant::now(), None);
        Ok(Some(target))
    }
}

fn queue_of(game: &Game) -> Vec<Shape> {
    game.piece().map(|piece| piece.shape).into_iter().chain(game.previews()).collect()
}

/// `None` unless some presses really get there.
fn target_of(named: &Value, game: &Game) -> Option<Target> {
    let place = &named["location"];
    let shape =
        Shape::from_name(place["type"].as_str()?).filter(|shape| PieceSet::Standard.shapes().contains(shape))?;
    let facing = Facing::ALL[["north", "east", "south", "west"].iter().position(|&way| place["orientation"] == way)?];
    let [x, y] =
        ["x", "y"].map(|axis| place[axis].as_i64().filter(|value| (0..40).contains(value)).map(|value| value as i8));
    let piece = Rotation::about_centre(shape, facing, Cell::flat(x?, y?));
    let ready = if game.piece()?.shape == shape { game.clone() } else { game.after_hold() };
    let spins = [shape == Shape::T && named["spin"] != "none", false];
    spins
        .into_iter()
        .map(|spin| Target { piece, spin })
        .find(|target| game.field().supports(&piece) && route(&ready, target, false, |_| true).is_some())
}

impl Planner for Outside {
    fn begin(&mut self, game: &Game) {
        (self.waiting_since, self.asked, self.empty_answers) = (Instant::now(), None, 0);
        if self.is_ready {
            self.tell(game);
        }
    }

    fn think(&mut self, game: &Game) -> Plan {
        let heard = match (&self.child, self.inbox.try_recv()) {
            (Err(cause), _) => Err(cause.clone()),
            (_, Err(TryRecvError::Disconnected)) => Err("it crashed or quit".into()),
            _ if self.waiting_since.elapsed() > PATIENCE + self.think_time => {
                Err(format!("it did not answer for {} seconds", PATIENCE.as_secs()))
            }
            (_, Ok(line)) => self.hear(&line, game),
            (_, Err(TryRecvError::Empty)) => Ok(None),
        };
        let has_thought = self.is_ready && self.thinking_since.elapsed() >= self.think_time;
        if heard == Ok(None) && has_thought && self.asked.is_none_or(|asked| asked.elapsed() > ASK_AGAIN) {
            self.send(json!({ "type": "suggest" }));
            self.asked = Some(Instant::now());
        }
        heard.map_or_else(Plan::Forfeit, |target| target.map_or(Plan::Waiting, Plan::Place))
    }
}

impl Drop for Outside {
    fn drop(&mut self) {
        self.send(json!({ "type": "quit" }));
        if let Ok(child) = &mut self.child {
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}
