//! `cubefall bench`: what a frame costs, beside the framework's plain cubes, and how steady it stays.

mod play;
mod scenes;

use std::time::Instant;

use serde_json::json;

use super::Window;
use crate::base::named::Named;

/// Prints its figures as JSON. The bot plays for `seconds`, through every mode in turn.
pub async fn run(mut window: Window, seconds: u32) {
    window.app.services.seats.bot_plays_for_people = true;
    let play = play::endure(&mut window, seconds.into()).await;
    // After the play, whose memory the baseline's buffers would add to.
    let scenes = scenes::compare_all(&mut window).await;
    let moments = play::time_the_busiest_moments(&mut window, seconds.into()).await;
    window.app.save_everything();
    let quality = window.app.services.profile.settings.quality.name();
    println!("{:#}", json!({ "quality": quality, "scenes": scenes, "play": play, "moments": moments }));
}

fn percentile(times: &mut [f32], percent: usize) -> f32 {
    times.sort_unstable_by(f32::total_cmp);
    times.get(times.len() * percent / 100).copied().unwrap_or(0.0)
}

fn ms_since(moment: Instant) -> f32 {
    moment.elapsed().as_secs_f32() * 1000.0
}

fn rounded(value: f32) -> f64 {
    (f64::from(value) * 1000.0).round() / 1000.0
}
