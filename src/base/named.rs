//! Enums whose values have fixed names in files and on the command line. Imports nothing.

/// A closed set of values, each with a name that players type and that stored files rely on.
pub trait Named: Copy + PartialEq + 'static {
    const ALL: &'static [Self];
    const NAMES: &'static [&'static str];

    fn index(self) -> usize;

    fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }

    /// Ignores letter case.
    fn from_name(name: &str) -> Option<Self> {
        Self::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name)).map(|at| Self::ALL[at])
    }
}

/// Declares an enum as `Variant = "name"` lines, and implements `Named` for it.
macro_rules! named_enum {
    ($(#[$doc:meta])* pub enum $enum:ident { $($(#[$note:meta])* $variant:ident = $name:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $enum { $($(#[$note])* $variant),+ }

        impl $crate::base::named::Named for $enum {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const NAMES: &'static [&'static str] = &[$($name),+];

            fn index(self) -> usize {
                self as usize
            }
        }
    };
}
pub(crate) use named_enum;
