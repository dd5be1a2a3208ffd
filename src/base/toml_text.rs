//! Writing a TOML document a line at a time. The toml_writer crate quotes and formats the values.

use std::fmt;

use toml_writer::{ToTomlKey, ToTomlValue, TomlWrite, WriteTomlValue};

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
        self.line(&key_value(key, value));
    }

    pub fn set_with_comment(&mut self, key: &str, value: impl WriteTomlValue, words: &str) {
        self.line(&format!("{}  # {words}", key_value(key, value)));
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

/// A value whose type is known only at run time, or whose exact form matters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Boolean(bool),
    Integer(i64),
    /// A float that always has three decimal places.
    Thousandths(u32),
    Text(String),
    List(Vec<Value>),
    /// An inline table, whose keys keep their order.
    Table(Vec<(&'static str, Value)>),
}

impl Value {
    pub fn integer(number: impl Into<i64>) -> Value {
        Value::Integer(number.into())
    }

    pub fn text(text: &str) -> Value {
        Value::Text(text.to_owned())
    }
}

impl WriteTomlValue for Value {
    fn write_toml_value<W: TomlWrite + ?Sized>(&self, out: &mut W) -> fmt::Result {
        match self {
            Value::Boolean(flag) => out.value(flag),
            Value::Integer(number) => out.value(number),
            Value::Thousandths(count) => write!(out, "{}.{:03}", count / 1000, count % 1000),
            Value::Text(text) => out.value(text),
            Value::List(values) => out.value(values),
            Value::Table(entries) => {
                let pairs: Vec<String> = entries.iter().map(|(key, value)| key_value(key, value)).collect();
                write!(out, "{{ {} }}", pairs.join(", "))
            }
        }
    }
}

/// `key = value`, with no line break after it.
pub fn key_value(key: &str, value: impl WriteTomlValue) -> String {
    format!("{} = {}", key.to_toml_key(), value.to_toml_value())
}
