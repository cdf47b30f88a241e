//! Every word of the interface, in English and Simplified Chinese.
//!
//! A message is a method of [`Lang`], so one that lacks a language does not compile. English
//! messages are pure ASCII, so that they show on any terminal.

/// Declares messages: `name { en: "…", zh: "…" }` gives a `&'static str`, and
/// `name(argument: Type) { … }` gives a `String` with the arguments filled in.
macro_rules! messages {
    ($($name:ident $(($($argument:ident: $kind:ty),*))? { en: $en:literal, zh: $zh:literal $(,)? })*) => {
        impl $crate::text::Lang {
            $(messages!(@method $name $(($($argument: $kind),*))? $en $zh);)*
        }
    };
    (@method $name:ident $en:literal $zh:literal) => {
        pub fn $name(self) -> &'static str {
            const { assert!($en.is_ascii()) };
            match self {
                Self::En => $en,
                Self::Zh => $zh,
            }
        }
    };
    (@method $name:ident ($($argument:ident: $kind:ty),*) $en:literal $zh:literal) => {
        pub fn $name(self, $($argument: $kind),*) -> String {
            const { assert!($en.is_ascii()) };
            match self {
                Self::En => format!($en),
                Self::Zh => format!($zh),
            }
        }
    };
}

mod common;
mod sokoban;
mod twenty48;

/// A language of the interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    Zh,
}

impl Lang {
    /// Joins sentences, which Chinese does without spaces.
    pub fn sentences<S: AsRef<str>>(self, sentences: impl IntoIterator<Item = S>) -> String {
        let sentences: Vec<String> =
            sentences.into_iter().map(|sentence| sentence.as_ref().to_owned()).collect();
        sentences.join(if self == Self::En { " " } else { "" })
    }

    /// The language of the user's locale.
    pub fn of_system() -> Self {
        match sys_locale::get_locale() {
            Some(locale) if locale.to_ascii_lowercase().starts_with("zh") => Self::Zh,
            _ => Self::En,
        }
    }
}

/// The ASCII character for which a Chinese input method types `symbol`, or else `symbol`.
pub fn narrow(symbol: char) -> char {
    match symbol {
        '\u{3000}' => ' ',
        '。' => '.',
        '《' => '<',
        '》' => '>',
        '！'..='～' => char::from_u32(u32::from(symbol) - 0xfee0).unwrap_or(symbol),
        _ => symbol,
    }
}

/// Replaces control characters, so that text from outside cannot steer the terminal.
pub fn printable(text: &str) -> String {
    text.chars().map(|symbol| if symbol.is_control() { '?' } else { symbol }).collect()
}
