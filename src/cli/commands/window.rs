//! `cubefall` and `cubefall FILE`: what the window is to open on.

use crate::cli::{Arguments, CliError, Outcome, files, tbp};
use crate::launch::Launch;

pub const FLAGS: &[&str] = &["mode", "seed", "world", "data-dir", "opponent", "think-ms", "server", "listen"];

pub fn run(arguments: &Arguments) -> Result<Outcome, CliError> {
    let mut launch = Launch { mode: arguments.choice("mode")?, ..Launch::default() };
    if launch.mode.is_some() && arguments.word_count() == 1 {
        return Err(CliError::ModeWithFile);
    }
    if arguments.word_count() > 0 {
        let opened = files::open_word(arguments, "a file")?;
        launch.payload = Some(opened.payload);
        launch.is_garbled = opened.is_garbled;
    }
    launch.opponent = tbp::opponent(arguments)?;
    launch.server = arguments.servers()?.pop();
    #[cfg(feature = "server")]
    {
        let start = crate::server::host_in_the_background;
        launch.hosting = Some(crate::launch::Hosting { listen: arguments.text("listen"), start });
    }
    launch.seed = arguments.seed()?;
    launch.world = arguments.world()?;
    launch.data_dir = arguments.path("data-dir");
    Ok(Outcome::OpenWindow(Box::new(launch)))
}
