//! Gives the Windows program its icon.

fn main() {
    println!("cargo::rerun-if-changed=assets/icon.ico");
    #[cfg(windows)]
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some()
        && let Err(error) = winresource::WindowsResource::new().set_icon("assets/icon.ico").compile()
    {
        println!("cargo::warning=the program will have no icon: {error}");
    }
}
