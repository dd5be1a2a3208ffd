//! The one place that builds screens.

use super::backup::BackupScreen;
use super::credits::CreditsScreen;
use super::daily::DailyScreen;
use super::drills::{Course, DrillListScreen, DrillScreen};
use super::editor::EditorScreen;
use super::file_chooser::FileChooserScreen;
use super::ghosts::{GhostListScreen, GhostMenuScreen};
use super::import::ImportScreen;
use super::journey::JourneyScreen;
use super::ladder::LadderScreen;
use super::lesson::LessonScreen;
use super::minigames::{GameListScreen, LevelPickerScreen, LevelSet, MinigameScreen, Start};
use super::modes::ModesScreen;
use super::online::{KeypadScreen, OnlineScreen, RoomScreen};
use super::options::OptionsScreen;
use super::pad_setup::PadSetupScreen;
use super::play::PlayScreen;
use super::profile::ProfileScreen;
use super::rebind::RebindScreen;
use super::records::RecordsScreen;
use super::replays::ReplaysScreen;
use super::route::StageSource;
use super::settings_menu::SettingsScreen;
use super::share::ShareScreen;
use super::stage::StageScreen;
use super::stage_loading::StageLoadingScreen;
use super::title::TitleScreen;
use super::unreadable_game::UnreadableGameScreen;
use super::viewer::ViewerScreen;
use super::{Banners, Devices, GameSource, GhostOwner, Route, Screen, Services};
use crate::formats::{Invitation, Payload};
use crate::journey::daily;
use crate::messages::saves::describe_load_error;
use crate::minigames::sokoban::Entry;
use crate::rules::Mode;
use crate::save::{Backup, LoadedGame, Profile};
use crate::ui::Ui;

/// A continued game finds about as much built as it left.
const CUBES_A_LINE: usize = 10;

/// If the route leads nowhere, the player is told why.
pub fn build(route: Route, ui: &Ui, services: &mut Services) -> Option<Box<dyn Screen>> {
    let Services { profile, devices, host, clock, banners, seats, world, awards, network, .. } = services;
    if matches!(route, Route::Play(_) | Route::Restart(_) | Route::Continue(_)) {
        awards.begin_game();
    }
    // The title will offer the new game in its place, so the old one would seem lost.
    if let Route::Play(GameSource::Mode(mode)) = route
        && profile.records().interrupted_game(&[]).is_some_and(|game| game.mode == mode && game.stats.pieces > 0)
    {
        banners.say_key("notice.game_kept");
    }
    match route {
        Route::Play(_) | Route::Journey | Route::Restart(_) | Route::Watch(_) | Route::WatchSaved { .. } => {
            world.restart_monuments(0)
        }
        Route::Continue(id) => {
            let lines = profile.records().game(id).map_or(0, |game| game.stats.lines);
            world.restart_monuments(lines as usize * CUBES_A_LINE);
        }
        _ => {}
    }
    Some(match route {
        Route::Title => Box::new(TitleScreen::new()),
        Route::Journey => Box::new(JourneyScreen::new(&profile.records().progress)),
        Route::Stage(source) => open_stage(source, profile, devices),
        Route::Modes(group) => Box::new(ModesScreen::new(group)),
        Route::Daily => Box::new(DailyScreen::new()),
        Route::Ladder => Box::new(LadderScreen::new(&profile.records().progress)),
        Route::Online => Box::new(OnlineScreen),
        Route::Keypad(typed) => Box::new(KeypadScreen::new(typed, profile.settings.server)),
        Route::Room(server, wish) => Box::new(RoomScreen::new(server, wish, network, clock)),
        Route::Opened(Payload::Room(Invitation { code, server })) => {
            let Some(server) = server.or(network.origin).or(network.server(&profile.settings)) else {
                banners.say_key("online.no_server");
                return Some(Box::new(OnlineScreen));
            };
            Box::new(RoomScreen::new(server, network.wish_to_join(server, code), network, clock))
        }
        Route::Ghosts => Box::new(GhostListScreen),
        Route::GhostMenu(replay) => Box::new(GhostMenuScreen(replay)),
        Route::RaceRecord(id, result) => {
            let replay = Box::new(load_game(id, profile, banners)?.replay.until_result(&result));
            return build(Route::Play(GameSource::Ghost(replay, GhostOwner::Player)), ui, services);
        }
        Route::Editor(position) => Box::new(EditorScreen::new(position.as_deref(), profile)),
        Route::ModeOptions(mode) => Box::new(OptionsScreen::before(mode)),
        Route::Lesson(mode) => Box::new(LessonScreen::new(mode, devices.last_used)),
        Route::Play(source) => Box::new(PlayScreen::new(source, profile, clock, seats)),
        Route::Restart(source) => {
            let screen = PlayScreen::new(source, profile, clock, seats);
            Box::new(screen.restarted(&profile.settings, devices))
        }
        Route::NextRound(source, setup, rounds) => {
            Box::new(PlayScreen::next_round(source, &setup, *rounds, profile, clock, seats))
        }
        Route::Continue(id) => match load_game(id, profile, banners) {
            Some(loaded) => Box::new(PlayScreen::continued(loaded, profile, clock, seats)),
            None => Box::new(UnreadableGameScreen { id }),
        },
        Route::WatchSaved { id, result } => match load_game(id, profile, banners) {
            Some(loaded) => Box::new(ViewerScreen::of_saved_game(loaded, result, profile)),
            None if profile.records().game(id)?.is_open() => Box::new(UnreadableGameScreen { id }),
            None => return None,
        },
        Route::Watch(replay) => Box::new(ViewerScreen::new(*replay, profile)),
        Route::WatchSolution(replay) => Box::new(ViewerScreen::of_solution(*replay, profile)),
        Route::Share { replay, position } => Box::new(ShareScreen::new(replay.as_deref(), &position, host, clock)),
        Route::Drills => Box::new(DrillListScreen::new()),
        Route::Drill(drill) => Box::new(DrillScreen::new(Course::of_drill(drill, &profile.records().training, clock))),
        Route::Mistakes(keys) => {
            Box::new(DrillScreen::new(Course::of_mistakes(keys, &profile.records().training, clock)))
        }
        Route::Profile => Box::new(ProfileScreen::new()),
        Route::Records => Box::new(RecordsScreen::default()),
        Route::Replays => Box::new(ReplaysScreen),
        Route::Settings => Box::new(SettingsScreen),
        Route::SettingsSection(section) => Box::new(OptionsScreen::new(section)),
        Route::Rebind(device) => Box::new(RebindScreen::new(device)),
        Route::PadSetup { pad, name } => {
            devices.pad_reader.note_offer(name);
            Box::new(PadSetupScreen::new(pad, name))
        }
        Route::Backup => Box::new(BackupScreen),
        Route::Credits => Box::new(CreditsScreen),
        Route::Minigames => Box::new(GameListScreen::new()),
        Route::LevelPicker(levels, focused) => Box::new(LevelPickerScreen::new(levels, focused, profile)),
        Route::Minigame(levels, level) => {
            let start =
                Start { seed: clock.next_seed(Mode::Classic), unix_ms: clock.unix_ms, device: devices.last_used };
            Box::new(banners.unless_refused(MinigameScreen::open(levels, level, start, ui, profile))?)
        }
        Route::FileChooser { folder, paths } => Box::new(FileChooserScreen { folder, paths }),
        Route::Opened(Payload::Setup(file)) if file.is_a_stage() => {
            open_stage(StageSource::File(file), profile, devices)
        }
        Route::Opened(Payload::Setup(file)) => return build(Route::Play(GameSource::File(file)), ui, services),
        Route::Opened(Payload::Replay(replay)) => return build(Route::Watch(replay), ui, services),
        Route::Opened(Payload::Ghost(replay)) => {
            return build(Route::Play(GameSource::Ghost(replay, GhostOwner::Friend)), ui, services);
        }
        Route::Opened(Payload::Levels(entries)) => {
            let route = open_levels(entries, ui, profile, banners, clock.unix_ms);
            return build(route, ui, services);
        }
        Route::Opened(Payload::Backup(parts)) => {
            Box::new(ImportScreen { backup: banners.unless_refused(Backup::of_parts(&parts))? })
        }
    })
}

fn open_stage(source: StageSource, profile: &Profile, devices: &Devices) -> Box<dyn Screen> {
    let file = match &source {
        StageSource::Journey(stage) => match stage.file() {
            Some(file) => file,
            None => return Box::new(StageLoadingScreen(*stage)),
        },
        StageSource::Daily(day) => daily::puzzle(*day),
        StageSource::File(file) => (**file).clone(),
    };
    Box::new(StageScreen::new(source, file, profile, devices))
}

/// The player is told of anything that is wrong with it.
fn load_game(id: u64, profile: &mut Profile, banners: &mut Banners) -> Option<LoadedGame> {
    let loaded = profile.load_game(id);
    match &loaded {
        Ok(loaded) if loaded.is_whole => {}
        Ok(_) => banners.say_key("notice.cut_short"),
        Err(error) => banners.say(describe_load_error(error, banners.text)),
    }
    loaded.ok()
}

/// A file's only level is played at once.
fn open_levels(entries: Vec<Entry>, ui: &Ui, profile: &mut Profile, banners: &mut Banners, unix_ms: u64) -> Route {
    let levels = LevelSet::import(entries, profile, unix_ms);
    if levels.count() == 1 {
        return Route::Minigame(levels, 0);
    }
    if let Some(broken) = levels.first_broken(ui) {
        banners.refuse(&broken);
    }
    Route::LevelPicker(levels, 0)
}
