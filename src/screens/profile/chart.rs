//! All that the player had earned by each date, as a stack of cubes that only ever grows.

use macroquad::math::{Rect, Vec3, vec3};

use super::Choice;
use crate::base::named::Named;
use crate::medals::Medal;
use crate::render::{Angle, Block, CUBE_SIZE, Camera, Glass, Scene, Tier, ease_out};
use crate::rules::Shape;
use crate::save::{Record, Records};
use crate::screens::Clock;
use crate::screens::parts::medal_card::opaque;
use crate::ui::node::{Node, picture};
use crate::ui::{Canvas, GAP, RectLayout, Style};

/// About; the chart takes as many cubes each way as fit.
const CUBE_POINTS: f32 = 22.0;
const SECONDS_A_DAY: u64 = 86_400;
const LEGEND_LINE: f32 = 20.0;
const AXIS_HEIGHT: f32 = 20.0;
const KEY_SIDE: f32 = 10.0;
const CAMERA_DEPTH: f32 = 0.2;
/// The columns grow in, from left to right.
const GROWTH_SECONDS: f32 = 0.3;
const COLUMN_LAG_SECONDS: f32 = 0.02;
/// An empty chart shows the ghost of a rising one.
const GHOST_OPACITY: f32 = 0.14;
const GHOST_HEIGHT_SHARE: f32 = 0.55;

/// One kind of thing, and when each was earned, in seconds since 1970.
struct Series {
    key: &'static str,
    /// It lends its colour.
    shape: Shape,
    dates: Vec<u64>,
}

impl Series {
    fn count_by(&self, date: u64) -> usize {
        self.dates.iter().filter(|&&own| own <= date).count()
    }
}

fn all_series(records: &Records) -> [Series; 4] {
    let progress = &records.progress;
    let stars = progress.stages.values().flat_map(|record| &record.star_dates).copied().collect();
    let medals = Medal::ALL.iter().filter_map(|medal| medal.date(progress)).collect();
    let dailies = progress.dailies.values().map(|result| result.date).collect();
    [
        Series { key: "profile.stars", shape: Shape::O, dates: stars },
        Series { key: "profile.medals", shape: Shape::T, dates: medals },
        Series { key: "profile.dailies", shape: Shape::Z, dates: dailies },
        Series { key: "profile.bests", shape: Shape::I, dates: dates_of_bests(records) },
    ]
}

/// Of the records that were the best on their leaderboard when they were set.
fn dates_of_bests(records: &Records) -> Vec<u64> {
    let mut dates: Vec<u64> = Vec::new();
    // Any first game of a day is its best.
    for (_, places) in records.boards.iter().filter(|(board, _)| board.date().is_none()) {
        let mut earliest = u64::MAX;
        for &Record { date, .. } in places {
            if date < earliest {
                earliest = date;
                dates.push(date);
            }
        }
    }
    dates
}

/// `age` is the seconds for which it has been shown.
pub fn growth_chart<'a>(records: &'a Records, clock: &'a Clock, age: f32) -> Node<'a, Choice> {
    picture(move |canvas, whole| {
        let (series, now) = (all_series(records), clock.unix_ms / 1000);
        canvas.ui.outline(whole);
        let mut area = whole.pad(2.0 * GAP, GAP);
        show_legend(canvas, area.take_top(2.0 * LEGEND_LINE, GAP), &series);
        let axis = area.cut_bottom(AXIS_HEIGHT);
        let [columns, rows] = [area.w, area.h].map(|length| ((length / CUBE_POINTS) as usize).max(series.len()));
        let Canvas { ui, scene } = canvas;

        let per_cube = things_per_cube(&series, rows);
        // Each column is some whole days, and the last ends now.
        let first = series.iter().flat_map(|series| &series.dates).fold(now, |first, &date| first.min(date));
        let step = ((now - first) / SECONDS_A_DAY / columns as u64 + 1) * SECONDS_A_DAY;
        let end_of = |column: usize| now.saturating_sub(step * (columns - 1 - column) as u64);
        ui.label(axis.left_part(axis.w / 3.0), &clock.local_date(end_of(0)), Style::SMALL.left());
        ui.label(axis.at_most(axis.w / 3.0, axis.h), &ui.text.fill("profile.scale", &[&per_cube]), Style::SMALL);
        ui.label(axis.right_part(axis.w / 3.0), ui.text.get("profile.today"), Style::SMALL.right());

        let mut stacks: Vec<Vec<Shape>> = Vec::new();
        for column in 0..columns {
            // A clock that has been put back leaves dates after today.
            let until = if column + 1 == columns { u64::MAX } else { end_of(column) };
            stacks.push(stack_by(until, &series, per_cube));
        }
        draw_stacks(scene, area, &stacks, rows, age);
        if stacks.iter().all(Vec::is_empty) {
            let above_the_ghost = area.top_part(area.h * (1.0 - GHOST_HEIGHT_SHARE));
            ui.paragraph(above_the_ghost, ui.text.get("profile.no_history"), Style::BODY);
        }
    })
}

/// From the bottom up. Part of a cube counts as a whole one.
fn stack_by(date: u64, all: &[Series], per_cube: usize) -> Vec<Shape> {
    let mut stack: Vec<Shape> = Vec::new();
    for series in all {
        stack.resize(stack.len() + series.count_by(date).div_ceil(per_cube), series.shape);
    }
    stack
}

/// The fewest to a cube with which the last stack fits. There has to be a row for each series.
fn things_per_cube(all: &[Series], rows: usize) -> usize {
    let height = |per_cube: usize| all.iter().map(|series| series.dates.len().div_ceil(per_cube)).sum::<usize>();
    let mut per_cube: usize = 1;
    while height(per_cube) > rows {
        per_cube += 1;
    }
    per_cube
}

fn draw_stacks(scene: &mut Scene, frame: Rect, stacks: &[Vec<Shape>], rows: usize, age: f32) {
    let (look, size) = (scene.look, vec3(stacks.len() as f32, rows as f32, 1.0));
    let layer = scene.add_layer(Camera::framing(Vec3::ZERO, size, Angle::facing(CAMERA_DEPTH), frame), Tier::Inset);
    let is_empty = stacks.iter().all(Vec::is_empty);
    for (stack, x) in stacks.iter().zip(0u16..) {
        let centre = |y: u16| vec3(x.into(), y.into(), 0.0) + 0.5;
        let grown = ease_out((age - f32::from(x) * COLUMN_LAG_SECONDS) / GROWTH_SECONDS);
        for (&shape, y) in stack.iter().zip(0..) {
            layer.cubes.push(look.cube(centre(y), Some(shape)).scaled(if look.has_debris() { grown } else { 1.0 }));
        }
        let ghosts = if is_empty { (size.y * GHOST_HEIGHT_SHARE * (f32::from(x) + 1.0) / size.x).ceil() } else { 1.0 };
        for y in stack.len() as u16..ghosts as u16 {
            let ghost = Block::new(centre(y), Vec3::splat(CUBE_SIZE), Vec3::ONE);
            layer.add_pane(Glass::Ghost, GHOST_OPACITY, ghost);
        }
    }
}

fn show_legend(Canvas { ui, scene }: &mut Canvas, area: Rect, all: &[Series]) {
    for (index, series) in all.iter().enumerate() {
        let mut place = area.row(index / 2, 2, 0.0).column(index % 2, 2, GAP);
        let key = place.take_left(KEY_SIDE, GAP).at_most(KEY_SIDE, KEY_SIDE);
        ui.bar(key, opaque(scene.look.colour(Some(series.shape))));
        ui.label(place, &format!("{}  {}", ui.text.get(series.key), series.dates.len()), Style::SMALL.left());
    }
}

#[test]
fn a_column_has_a_cube_for_so_many_things_earned_by_its_date() {
    let all = [(Shape::O, vec![1, 2, 2, 2, 9]), (Shape::T, vec![3, 4, 5])];
    let all = all.map(|(shape, dates)| Series { key: "", shape, dates });
    assert_eq!([8, 5, 4].map(|rows| things_per_cube(&all, rows)), [1, 2, 3]);
    assert_eq!(stack_by(0, &all, 2), []);
    assert_eq!(stack_by(1, &all, 2), [Shape::O]);
    assert_eq!(stack_by(5, &all, 2), [Shape::O, Shape::O, Shape::T, Shape::T]);
}

#[test]
fn a_record_counts_as_a_best_only_if_no_earlier_one_beats_it() {
    use crate::rules::{Mode, Stats};
    use crate::save::{Leaderboard, Pace};

    let (mut records, board) = (Records::default(), Leaderboard::of(&Default::default(), Mode::Classic));
    for (date, score) in [(1, 20), (2, 10), (3, 50), (4, 40), (5, 50), (6, 60)] {
        let stats = Stats { score, ..Stats::default() };
        records.boards.enter(&board, &Record { id: date, first_id: date, date, stats, pace: Pace::default() });
    }
    assert_eq!(dates_of_bests(&records), [6, 3, 1]);
}
