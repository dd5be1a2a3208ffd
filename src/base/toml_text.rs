//! Writing a TOML document a line at a time. The toml_writer crate quotes and formats the values.

use toml_writer::{ToTomlKey, ToTomlValue, WriteTomlValue};

#[derive(Default)]
pub struct TomlText(String);

impl TomlText {
    pub fn comment(&mut self, words: &str) {
        self.line(&format!("# {words}"));
    }

    pub fn table(&mut self, name: &str) {
        self.line(&format!("\n[{}]", name.to_toml_key()));
    }

    pub fn array_table(&mut self, name: &str) {
        self.line(&format!("\n[[{}]]", name.to_toml_key()));
    }

    pub fn set(&mut self, key: &str, value: impl WriteTomlValue) {
        self.line(&format!("{} = {}", key.to_toml_key(), value.to_toml_value()));
    }

    /// An array with a line for each value.
    pub fn set_lines(&mut self, key: &str, values: impl Iterator<Item = impl WriteTomlValue>) {
        self.line(&format!("{} = [", key.to_toml_key()));
        for value in values {
            self.line(&format!("  {},", value.to_toml_value()));
        }
        self.line("]");
    }

    pub fn finish(self) -> String {
        self.0
    }

    fn line(&mut self, text: &str) {
        self.0.push_str(text);
        self.0.push('\n');
    }
}
