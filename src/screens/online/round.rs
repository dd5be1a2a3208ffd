//! A round on the screen: the player's own field, which runs at once, and the others, as replays that are still growing.

use macroquad::math::Rect;

use super::lobby::trouble;
use super::room::Choice;
use crate::arenas::{Figure, Playfield};
use crate::audio::Sound;
use crate::formats::Moment;
use crate::i18n::{Text, icon, rough_clock};
use crate::input::{Control, InputEvent};
use crate::messages::name_in_words;
use crate::online::{Client, Pilot, Round, Seat};
use crate::render::Look;
use crate::rules::{Command, Ending, Millis, Order};
use crate::save::{Profile, RecordTracker};
use crate::screens::parts::announcer::Announcer;
use crate::screens::parts::figures::state_line;
use crate::screens::parts::hints::show_hints;
use crate::screens::parts::hud::show_hud_of;
use crate::screens::parts::keys::{KeyGuide, pressed_control, steer};
use crate::screens::parts::reactions::{lead_world, sound_events};
use crate::screens::parts::tiles::{self, show_tile};
use crate::screens::parts::touch::TouchControls;
use crate::screens::parts::verdict::show_verdict;
use crate::screens::{Banners, Devices, Response};
use crate::session::Session;
use crate::settings::{PitView, Settings};
use crate::ui::{Canvas, GAP, RectLayout, Style, TOUCH_SIZE, TextColour, Ui};
use crate::view::WorldView;

/// Long enough to see who has won.
const ENDING_SECONDS: f64 = 2.5;
/// A rival's field keeps this much in hand, so that it moves smoothly. Any more is made up in about this time.
const CUSHION_MS: Millis = 260;
const CATCH_UP_SECONDS: f64 = 0.25;

struct Own {
    pilot: Pilot,
    field: Playfield,
    touch: TouchControls,
    announcer: Announcer,
}

struct Rival {
    seat: usize,
    field: Playfield,
}

pub struct RoundView {
    pub number: u32,
    pub is_playing: bool,
    /// `None` for a spectator.
    own: Option<Own>,
    rivals: Vec<Rival>,
    seconds_over: f64,
    is_kept: bool,
}

impl Rival {
    fn new(round: &Round, index: usize) -> Rival {
        let seat = &round.seats[index];
        let mut field = Playfield::new(Session::new(&round.setup, seat.script.clone()));
        // The seat's field has had every step but the one that stops it.
        let is_stopped = |command: Command| matches!(command, Command::Order(_, Order::Stop { .. }));
        let next_step = seat.script.steps.iter().take_while(|step| !is_stopped(step.command)).count();
        field.jump(Moment { at_ms: seat.play().now_ms(), next_step }, seat.play().clone());
        Rival { seat: index, field }
    }

    fn follow(&mut self, seat: &Seat, seconds: f64, look: &Look) {
        let session = &mut self.field.session;
        session.follow_growing(&seat.script);
        let surplus_ms = (seat.script.end_ms - session.play().now_ms()).saturating_sub(CUSHION_MS);
        let made_up = f64::from(surplus_ms) / 1000.0 * (seconds / CATCH_UP_SECONDS).min(1.0);
        let played = if session.is_following_script() { seconds + made_up } else { 0.0 };
        self.field.advance_apart(played, seconds as f32, look);
    }
}

impl RoundView {
    pub fn new(round: &Round, own_seat: Option<usize>, settings: &Settings) -> RoundView {
        let own = own_seat.map(|seat| {
            let (pilot, mut session) = Pilot::take_seat(round, seat);
            session.set_handling(settings.handling);
            let mut field = Playfield::new(session);
            field.reset_orbit(settings.pit_view == PitView::Overhead);
            Own { pilot, field, touch: TouchControls::default(), announcer: Announcer::default() }
        });
        // From the next seat on, which is the order that attacks go in.
        let (first, count) = (own_seat.map_or(0, |seat| seat + 1), round.seats.len());
        let others = (first..first + count).map(|seat| seat % count).filter(|&seat| Some(seat) != own_seat);
        let rivals = others.map(|seat| Rival::new(round, seat)).collect();
        RoundView { number: round.number, is_playing: own.is_some(), own, rivals, seconds_over: 0.0, is_kept: false }
    }

    pub fn has_been_seen(&self) -> bool {
        self.seconds_over > ENDING_SECONDS
    }

    pub fn control_of(&self, event: &InputEvent, settings: &Settings, devices: &Devices) -> Option<Control> {
        pressed_control(event, &self.own.as_ref()?.field, settings, devices)
    }

    pub fn steer(&mut self, event: &InputEvent, ui: &Ui, settings: &Settings, devices: &mut Devices) -> Response {
        match &mut self.own {
            Some(own) => steer(event, &mut own.field, &mut own.touch, ui, settings, devices),
            None => Response::taken_if(!matches!(event, InputEvent::Pointer(_))),
        }
    }

    pub fn let_go(&mut self) {
        if let Some(own) = &mut self.own {
            own.touch.let_go();
            own.field.session.resume(|_| false);
        }
    }

    pub fn resign(&mut self) {
        if let Some(own) = &mut self.own {
            own.pilot.resign(&own.field.session);
        }
    }

    pub fn advance(
        &mut self,
        seconds: f64,
        client: &mut Client,
        Canvas { ui, scene }: &mut Canvas,
        profile: &mut Profile,
        world: &mut WorldView,
        sound: &Sound,
    ) {
        let Some(round) = client.round() else { return };
        self.seconds_over += if round.is_over() { seconds } else { 0.0 };
        for rival in &mut self.rivals {
            rival.follow(&round.seats[rival.seat], seconds, &scene.look);
        }
        let Some(Own { pilot, field, touch, announcer }) = &mut self.own else { return };
        self.is_playing = pilot.is_playing(round);
        if round.is_over() || !round.seats[pilot.seat].is_in {
            field.session.stop(round.winner() == Some(pilot.seat));
        }
        field.sync_camera_settings(&mut profile.settings, ui.is_wide());
        let played = pilot.seconds_to_play(&field.session, round, client.room_clock_ms(), seconds);
        field.advance_apart(played, seconds as f32, &scene.look);
        client.fly(pilot, &mut field.session);
        sound_events(field, sound);
        lead_world(field, world, &scene.look);
        announcer.follow(field, ui.text);
        announcer.advance(seconds as f32);
        touch.advance(seconds as f32);
    }

    /// Once the round is over, if the player was in it.
    pub fn keep_the_replay(&mut self, client: &Client, profile: &mut Profile, unix_ms: u64) {
        if let (Some(own), Some(round)) = (&self.own, client.round().filter(|round| round.is_over()))
            && !std::mem::replace(&mut self.is_kept, true)
        {
            let replay = round.replay(own.pilot.seat);
            let mut session = Session::new(&replay.setup, replay.script.clone());
            session.jump(Moment::end_of(&replay.script), replay.outcome());
            RecordTracker::new(&session, None, None, unix_ms).close(profile, &session);
        }
    }

    fn figures(field: &Playfield, round: &Round) -> [Figure; 4] {
        let (stats, left) = (field.play().stats(), round.seats.iter().filter(|seat| seat.is_in).count());
        [
            ("online.still_in", format!("{left}/{}", round.seats.len())),
            ("figure.sent", field.play().game().feats().rows_sent.to_string()),
            (field.info().lines_caption, stats.lines.to_string()),
            ("figure.time", rough_clock(stats.time_ms.into())),
        ]
    }

    /// What has become of the round, or of the player.
    fn verdict(&self, round: &Round, text: &Text) -> Option<String> {
        let own_seat = self.own.as_ref().map(|own| own.pilot.seat);
        match (round.winner().filter(|_| !round.is_left_to_bots()), own_seat.filter(|&seat| !round.seats[seat].is_in)) {
            (Some(winner), _) if Some(winner) == own_seat => Some(text.get("ending.won").into()),
            (Some(winner), _) => Some(text.fill("online.wins", &[&name_in_words(round.seats[winner].name, text)])),
            (None, Some(seat)) => Some(text.fill("online.out", &[&round.place_of(seat), &round.seats.len()])),
            (None, None) => None,
        }
    }

    fn show_rivals(&self, canvas: &mut Canvas, area: Rect, round: &Round) {
        let own_seat = self.own.as_ref().map(|own| own.pilot.seat).filter(|_| self.is_playing && self.rivals.len() > 1);
        let target = own_seat.and_then(|seat| round.target_of(seat));
        for (rival, place) in
            self.rivals.iter().zip(tiles::places(area, self.rivals.len(), round.setup.rules.has_depth()))
        {
            let name = name_in_words(round.seats[rival.seat].name, canvas.ui.text);
            show_tile(canvas, place, &rival.field, 0, &name, target == Some(rival.seat));
        }
    }

    /// Under a menu it has no words, and shows only the player's own field.
    pub fn show(
        &mut self,
        canvas: &mut Canvas,
        client: &Client,
        settings: &Settings,
        devices: &Devices,
        banners: &mut Banners,
        has_words: bool,
    ) -> Option<Choice> {
        let (round, text) = (client.round()?, canvas.ui.text);
        let (own_area, mut tiles_area) = tiles::split(canvas.ui.safe);
        let verdict = self.verdict(round, text);
        let flying = self.own.as_ref().filter(|_| self.is_playing).map(|own| (&own.pilot, &own.field.session));
        let trouble = trouble(client, client.has_a_poor_line(flying)).map(|key| text.get(key));
        let menu_place = match &mut self.own {
            Some(Own { field, touch, announcer, .. }) => {
                let layout = field.play_layout(own_area, &canvas.scene.look, settings, devices.last_used);
                field.draw(&mut canvas.scene, layout.cameras());
                if !has_words {
                    return None;
                }
                let guide = KeyGuide::new(field, settings, devices);
                touch.show(canvas, &layout, field, guide, &[]);
                show_hud_of(canvas, &layout, field, RoundView::figures(field, round), false);
                if let Some(verdict) = &verdict {
                    show_verdict(
                        &mut canvas.ui,
                        &layout,
                        field.play(),
                        verdict,
                        field.play().ending() == Some(Ending::Goal),
                    );
                } else if field.play().ending().is_none() {
                    announcer.show(canvas, &layout, field);
                    if !announcer.has_headline() && field.play().game().countdown().is_none() {
                        show_hints(&mut canvas.ui, &layout, field, guide);
                    }
                }
                banners.keep_clear_of(&layout, &canvas.ui);
                layout.pause
            }
            None if !has_words => return None,
            None => {
                tiles_area = canvas.ui.safe;
                let mut bar = tiles_area.take_top(TOUCH_SIZE, GAP);
                let menu_place = bar.take_right(TOUCH_SIZE, GAP);
                let words = verdict.as_deref().unwrap_or(text.get("online.you_watch_this"));
                canvas.ui.panel(bar);
                canvas.ui.paragraph(bar.pad(GAP, 0.0), words, Style::BODY);
                menu_place
            }
        };
        if let Some(trouble) = trouble {
            let place = tiles_area.take_top(TOUCH_SIZE, GAP);
            canvas.ui.announce(trouble);
            canvas.ui.dialog_panel(place);
            canvas.ui.paragraph(place.pad(GAP, 0.0), trouble, Style::NOTE.colour(TextColour::Warning));
        }
        self.show_rivals(canvas, tiles_area, round);
        canvas.ui.tool_button(menu_place, icon::PAUSE, false, true).then_some(Choice::OpenCard)
    }

    pub fn readout(&self) -> String {
        self.own.as_ref().map(|own| state_line(own.field.play())).unwrap_or_default()
    }
}
