//! Whole frames of the real game, with its saves, as the bot plays it.

use std::time::Instant;

use macroquad::window::next_frame;
use serde_json::{Value, json};

use super::{ms_since, percentile, rounded};
use crate::app::Window;
use crate::base::named::Named;
use crate::input::InputEvent;
use crate::online::RoomRules;
use crate::online::protocol::Wish;
use crate::platform::{HostEvent, steady_seconds};
use crate::rules::Mode;
use crate::screens::{GameSource, Route};
use crate::ui::MenuAction;
use crate::worlds::WorldId;

const SECONDS_A_MODE: f64 = 12.0;
/// Each of the busiest moments lasts this share of the run, or this long.
const MOMENT_SHARE: f64 = 0.2;
const LONGEST_MOMENT_SECONDS: f64 = 15.0;
const SECONDS_A_WORLD: f64 = 5.0;
/// For a room to open, and for its round to count down.
const ROOM_WAIT_SECONDS: [f64; 2] = [1.0, 3.0];

/// In milliseconds: each whole frame, and the game's own work in it.
#[derive(Default)]
struct Times {
    frames: Vec<f32>,
    work: Vec<f32>,
}

impl Times {
    async fn play(&mut self, window: &mut Window, seconds: f64) {
        let began = Instant::now();
        while began.elapsed().as_secs_f64() < seconds {
            let frame_began = Instant::now();
            window.frame(steady_seconds(), std::iter::empty());
            self.work.push(ms_since(frame_began));
            window.host.end_frame();
            next_frame().await;
            self.frames.push(ms_since(frame_began));
        }
    }

    fn of_a_moment(mut self, name: &str) -> Value {
        let ratio = percentile(&mut self.frames, 99) / percentile(&mut self.frames, 50);
        json!({
            "moment": name, "frames": self.frames.len(), "frame_ms": spread(&mut self.frames),
            "work_ms": spread(&mut self.work), "p99_over_median": rounded(ratio),
        })
    }
}

fn spread(times: &mut [f32]) -> Value {
    json!({ "median": rounded(percentile(times, 50)), "p99": rounded(percentile(times, 99)) })
}

/// Linux only.
fn resident_mb() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(status.split_once("VmRSS:")?.1.split_whitespace().next()?.parse::<u64>().ok()? / 1024)
}

/// Back pauses it, and then leaves it.
fn leave_the_game(window: &mut Window) {
    let backs = [true, false, true, false].map(|pressed| InputEvent::Back { pressed });
    window.frame(steady_seconds(), backs.into_iter().map(Into::into));
}

fn begin(window: &mut Window, setup: String) {
    window.app.handle_host_event(HostEvent::Received(setup));
}

/// Every mode in turn, each in another world.
pub async fn endure(window: &mut Window, seconds: f64) -> Value {
    let (began, mut memory, mut games) = (Instant::now(), Vec::new(), 0);
    let (mut times, mut spikes) = (Times::default(), Vec::new());
    while began.elapsed().as_secs_f64() < seconds {
        let (rounds, first) = (games / Mode::ALL.len(), times.frames.len());
        window.app.pin_world(WorldId::at(games % Mode::ALL.len() + rounds));
        begin(window, format!("mode = '{}'", Mode::ALL[games % Mode::ALL.len()].name()));
        times.play(window, SECONDS_A_MODE.min(seconds / Mode::ALL.len() as f64)).await;
        leave_the_game(window);
        // Modes differ in what they draw, so each frame is compared with those of its own game.
        let median = percentile(&mut times.frames[first..], 50);
        spikes.extend(times.frames[first..].iter().map(|ms| ms / median));
        games += 1;
        memory.extend(resident_mb().filter(|_| games % Mode::ALL.len() == 0));
    }
    json!({
        "games": games, "frames": times.frames.len(), "frame_ms": spread(&mut times.frames),
        "work_ms": spread(&mut times.work), "p99_over_median": rounded(percentile(&mut spikes, 99)),
        "resident_mb_after_each_round": memory,
    })
}

/// The last needs a build that has the server.
pub async fn time_the_busiest_moments(window: &mut Window, run_seconds: f64) -> Vec<Value> {
    let seconds = (run_seconds * MOMENT_SHARE).min(LONGEST_MOMENT_SECONDS);
    let [mut clears, mut worlds, mut solver, mut room]: [Times; 4] = Default::default();

    begin(window, format!("mode = 'marathon'\nqueue = '{}'", "O".repeat(1000)));
    clears.play(window, seconds).await;
    leave_the_game(window);

    begin(window, "mode = 'marathon'".into());
    for world in 0..(seconds / SECONDS_A_WORLD).ceil() as usize {
        window.app.pin_world(WorldId::at(world + 1));
        worlds.play(window, SECONDS_A_WORLD.min(seconds)).await;
    }
    leave_the_game(window);

    window.app.interrupt(Route::Play(GameSource::Practice));
    solver.play(window, seconds).await;
    leave_the_game(window);

    let mut moments = vec![
        clears.of_a_moment("perfect clears"),
        worlds.of_a_moment("changes of world"),
        solver.of_a_moment("the solver"),
    ];
    if let Ok(server) = window.app.services.network.host() {
        let rules = RoomRules { bot_level: 2, ..RoomRules::usual(false, 8) };
        window.app.interrupt(Route::Room(server, Wish::Create(rules)));
        Times::default().play(window, ROOM_WAIT_SECONDS[0]).await;
        window.app.act_in_menu(MenuAction::Confirm);
        Times::default().play(window, ROOM_WAIT_SECONDS[1]).await;
        let is_in_a_round = window.app.readout().contains("game:");
        room.play(window, seconds).await;
        moments.extend(is_in_a_round.then(|| room.of_a_moment("eight online fields")));
    }
    moments
}
