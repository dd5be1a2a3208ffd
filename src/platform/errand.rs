//! What the game asks of the world outside it, and what comes back.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    Copy(String),
    Save {
        name: String,
        text: String,
    },
    Paste,
    /// Ctrl+V, which a browser answers by itself.
    PasteKey,
    ChooseFile,
    ReadFile(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "each platform has only some of these to tell")]
pub enum News {
    Copied,
    Saved(String),
    Received(Vec<u8>),
    /// Where the system has no file chooser that the game can reach: a folder, and the paths in it.
    Files(String, Vec<String>),
    Failed(String),
}
