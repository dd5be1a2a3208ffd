//! Lists the world files for `src/worlds.rs`, and gives the Windows program its icon.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

const WORLDS: &str = "assets/worlds";

fn main() -> Result<(), Box<dyn Error>> {
    list_worlds()?;
    println!("cargo::rerun-if-changed=assets/icon.ico");
    #[cfg(windows)]
    if env::var_os("CARGO_CFG_WINDOWS").is_some()
        && let Err(error) = winresource::WindowsResource::new().set_icon("assets/icon.ico").compile()
    {
        println!("cargo::warning=the program will have no icon: {error}");
    }
    Ok(())
}

/// Each file is called NUMBER-NAME.toml.
fn list_worlds() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={WORLDS}");
    let mut worlds: Vec<(u32, String)> = Vec::new();
    for entry in fs::read_dir(WORLDS)? {
        let file_name = entry?.file_name().to_string_lossy().into_owned();
        if let Some((number, name)) = file_name.strip_suffix(".toml").and_then(|stem| stem.split_once('-')) {
            worlds.push((number.parse()?, name.into()));
        }
    }
    worlds.sort();
    let mut code = String::from("[");
    for (number, name) in worlds {
        let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{WORLDS}/{number}-{name}.toml\")");
        code += &format!("({name:?}, include_str!({path})),");
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("worlds.rs"), code + "]")?)
}
