//! What any module may need: enums with stored names, and reading and writing TOML. Imports nothing.

pub mod document;
pub mod named;
pub mod toml_text;
