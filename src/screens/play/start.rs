//! The ways that a game begins: afresh, as the next round, or from a save.

use super::finder::Finder;
use super::ghost::{self, Ghost};
use super::mistakes::Mistakes;
use super::{PlayScreen, Rounds, State};
use crate::arenas::Playfield;
use crate::bot::{BotPlayer, Skill};
use crate::formats::setup_file::SetupFile;
use crate::formats::{Moment, Replay};
use crate::input::{Control, PressSource};
use crate::medals::GameJudge;
use crate::rules::{Mode, Roster, Rotation, Script, Setup};
use crate::save::{Leaderboard, LoadedGame, Profile, RecordTracker};
use crate::screens::parts::announcer::Announcer;
use crate::screens::parts::coach::Coach;
use crate::screens::parts::keys::meaning;
use crate::screens::parts::restart::RestartHold;
use crate::screens::parts::touch::TouchControls;
use crate::screens::{Clock, Devices, GameSource, Seats};
use crate::session::Session;
use crate::settings::{PitView, Settings};

fn session_of(source: &GameSource, settings: &Settings, clock: &mut Clock, seats: &Seats) -> Session {
    match source {
        GameSource::Mode(mode) => {
            let mut setup = settings.setup(*mode, clock.next_seed(*mode));
            // An outside program takes the bot's place, under the kicks that it expects.
            if seats.outside_opponent.is_some() && *mode == Mode::Versus {
                setup.roster = setup.roster.against(Skill::USUAL_LEVEL);
                setup.rules.rotation = Rotation::Srs;
            }
            Session::new(&setup, Script::default())
        }
        GameSource::PastDaily(day) => Session::new(&settings.setup(Mode::Daily, *day), Script::default()),
        GameSource::Ladder(level) => {
            Session::new(&settings.ladder_setup(*level, clock.next_seed(Mode::Versus)), Script::default())
        }
        GameSource::Practice => Session::new(&settings.setup(Mode::Zen, clock.next_seed(Mode::Zen)), Script::default()),
        GameSource::Ghost(replay, _) => {
            Session::new(&Setup { handling: settings.handling, ..replay.setup.clone() }, Script::default())
        }
        GameSource::Replay(replay) => Session::new(&replay.setup, replay.script.clone()),
        // Inputs only mean what they meant under the seed and handling that `run` gives them.
        GameSource::File(file) if !file.script.steps.is_empty() => Session::new(&file.setup, file.script.clone()),
        GameSource::File(file) => {
            let seed = if file.names_seed { file.setup.seed } else { clock.next_seed(file.setup.mode) };
            let handling = if file.names_handling { file.setup.handling } else { settings.handling };
            Session::new(&Setup { seed, handling, ..file.setup.clone() }, Script::default())
        }
    }
}

/// The set-up of the round after this one. `None` once the match is decided, and in any other mode.
pub fn next_round(session: &Session, clock: &mut Clock) -> Option<Setup> {
    if !session.play().has_another_round() {
        return None;
    }
    let (setup, wins) = (session.setup(), session.play().wins());
    let seed = clock.next_seed(setup.mode).wrapping_add((wins[0] + wins[1]).into());
    Some(Setup { roster: Roster { wins, ..setup.roster }, seed, countdown: true, ..setup.clone() })
}

impl PlayScreen {
    pub fn new(source: GameSource, profile: &mut Profile, clock: &mut Clock, seats: &Seats) -> PlayScreen {
        if matches!(source, GameSource::Ghost(..)) {
            ghost::keep(&source, profile);
        }
        let settings = &profile.settings;
        let session = session_of(&source, settings, clock, seats);
        let (board, practice_from) = match &source {
            GameSource::Mode(_) if seats.bot_plays_for_people => (None, Some(Moment::default())),
            GameSource::Mode(mode) if mode.is_played_in_rounds() => (None, None),
            GameSource::Ladder(_) => (None, None),
            GameSource::Mode(_) | GameSource::PastDaily(_) => {
                (Some(Leaderboard::of_game(settings, session.setup())), None)
            }
            GameSource::Practice | GameSource::Ghost(..) => (None, Some(Moment::default())),
            GameSource::File(file) if file.script.steps.is_empty() => (None, Some(Moment::default())),
            GameSource::File(file) => (None, Some(Moment::end_of(&file.script))),
            GameSource::Replay(replay) => (None, Some(Moment::end_of(&replay.script))),
        };
        let tracker = RecordTracker::new(&session, board, practice_from, clock.unix_ms);
        let mut screen = PlayScreen::of(source.clone(), session, tracker, settings, seats);
        screen.seat_outside_opponent(seats);
        match &source {
            GameSource::Replay(replay) => screen.catch_up(replay),
            GameSource::Ghost(..) => screen.catch_up(&screen.field.session.replay()),
            GameSource::Practice => screen.finder = Some(Finder::default()),
            _ => {}
        }
        screen
    }

    /// It runs at once, and a direction that is down starts charging for the first piece.
    pub fn restarted(mut self, settings: &Settings, devices: &Devices) -> PlayScreen {
        self.resume(settings, devices);
        if self.field.play().game().countdown().is_some() {
            for (key, pad) in devices.held.keys() {
                if let Some((player, control @ (Control::Left | Control::Right))) =
                    meaning(key, pad, &self.field, settings, devices)
                {
                    self.field.press(PressSource::Key { key, pad }, player, control);
                }
            }
        }
        self
    }

    /// It is saved at once, because the round before has just been closed.
    pub fn next_round(
        source: GameSource,
        setup: &Setup,
        rounds: Rounds,
        profile: &mut Profile,
        clock: &Clock,
        seats: &Seats,
    ) -> PlayScreen {
        let session = Session::new(setup, Script::default());
        let is_real = matches!(source, GameSource::Mode(_) | GameSource::Ladder(_)) && !seats.bot_plays_for_people;
        let practice_from = if is_real { None } else { Some(Moment::default()) };
        let tracker = RecordTracker::new(&session, None, practice_from, clock.unix_ms);
        let mut screen = PlayScreen::of(source, session, tracker, &profile.settings, seats);
        screen.seat_outside_opponent(seats);
        if rounds.has_coach {
            screen.tracker.start_coaching(profile, &screen.field.session);
            screen.coach = Some(Coach::new(&setup.rules));
        }
        screen.rounds = rounds;
        screen.tracker.save(profile, &screen.field.session);
        screen
    }

    /// Paused where it was left.
    pub fn continued(loaded: LoadedGame, profile: &mut Profile, clock: &Clock, seats: &Seats) -> PlayScreen {
        let (game, replay) = (&loaded.game, &loaded.replay);
        let source = match game.practice_from {
            None if game.mode == Mode::Daily => GameSource::PastDaily(replay.setup.seed),
            None => GameSource::Mode(game.mode),
            Some(start) if start > Moment::default() => GameSource::Replay(Box::new(replay.until(start))),
            Some(_) => ghost::kept_for(&replay.setup, profile).unwrap_or_else(|| {
                let (setup, script) = (replay.setup.clone(), Script::default());
                GameSource::File(Box::new(SetupFile {
                    setup,
                    script,
                    names_seed: true,
                    names_handling: false,
                    stage: None,
                }))
            }),
        };
        let session = Session::new(&replay.setup, replay.script.clone());
        let tracker = RecordTracker::new(&session, game.board.clone(), game.practice_from, clock.unix_ms);
        let mut screen = PlayScreen::of(source, session, tracker, &profile.settings, seats);
        screen.rounds = Rounds::before(game, replay.setup.roster.wins.iter().sum(), profile);
        screen.catch_up(replay);
        screen.tracker.continue_from(loaded, &screen.field.session);
        screen
    }

    fn of(
        source: GameSource,
        session: Session,
        tracker: RecordTracker,
        settings: &Settings,
        seats: &Seats,
    ) -> PlayScreen {
        let mut field = Playfield::new(session);
        field.reset_orbit(settings.pit_view == PitView::Overhead);
        if seats.bot_plays_for_people {
            field.session.seat_the_bot(Skill::USUAL);
        }
        PlayScreen {
            source,
            field,
            tracker,
            rounds: Rounds::default(),
            ghost: None,
            judge: Some(GameJudge::default()),
            state: State::Playing,
            announcer: Announcer::default(),
            touch: TouchControls::default(),
            restart: RestartHold::default(),
            coach: None,
            has_warned_of_coach: false,
            finder: None,
            mistakes: Mistakes::default(),
            has_strip: false,
            has_plinth: false,
            has_cheered: [false; 2],
        }
    }

    fn seat_outside_opponent(&mut self, seats: &Seats) {
        if let (Some(opponent), GameSource::Mode(Mode::Versus)) = (&seats.outside_opponent, &self.source) {
            let bot = BotPlayer::with_planner((opponent.start)(opponent), 1, Skill::USUAL.pace_ms);
            self.field.session.seat(Box::new(bot));
            self.judge = None;
        }
    }

    /// Plays the replay through unseen, with any ghost beside it, and pauses at its end.
    fn catch_up(&mut self, replay: &Replay) {
        if let GameSource::Ghost(ghosts_replay, owner) = &self.source {
            self.ghost = Some(Ghost::new(ghosts_replay, *owner, replay.script.end_ms));
        }
        let play = replay.play(|play, _, (game_index, event)| {
            self.tracker.note(play, &event);
            self.rounds.log.note(play, (game_index, event));
            if let Some(ghost) = &mut self.ghost {
                ghost.race.note(play, &event);
            }
        });
        self.field.jump(Moment::end_of(&replay.script), play);
        self.field.session.pause();
        self.state = State::Paused;
    }
}
