//! Colours and symbols, fitted to what the terminal can show.
//!
//! Text keeps the terminal's own colours or uses mid-tones that read on dark and light alike;
//! boards paint their own background.

use ratatui::style::{Color, Modifier, Style};
use unicode_width::UnicodeWidthStr;

use crate::store::{Characters, Colors, Settings, Theme, Theme2048};
use crate::text::{Lang, shows_unicode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    True,
    Ansi256,
    Ansi16,
    Mono,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    /// Unicode, with characters of ambiguous width two columns wide.
    Wide,
    Ascii,
}

/// What the settings mean by "automatic".
#[derive(Clone, Copy, Debug)]
pub struct Environment {
    pub lang: Lang,
    pub depth: Depth,
    pub charset: Charset,
}

impl Environment {
    /// Judges by the environment variables that `variable` looks up.
    pub fn detect(lang: Lang, variable: impl Fn(&str) -> Option<String>) -> Self {
        let get = |name| {
            variable(name).filter(|value| !value.is_empty()).map(|value| value.to_lowercase())
        };
        let term = get("TERM").unwrap_or_default();
        let ancient = term.starts_with("vt") && !term.starts_with("vte");
        let depth = if get("NO_COLOR").is_some() || ancient {
            Depth::Mono
        } else if get("COLORTERM").is_some_and(|value| value == "truecolor" || value == "24bit")
            || ["direct", "kitty", "alacritty", "ghostty", "wezterm", "foot"]
                .iter()
                .any(|name| term.contains(name))
            || (cfg!(windows) && term.is_empty())
        {
            Depth::True
        } else if term.contains("256") {
            Depth::Ansi256
        } else {
            Depth::Ansi16
        };
        let charset = if shows_unicode(&variable) { Charset::Unicode } else { Charset::Ascii };
        Self { lang, depth, charset }
    }

    pub fn has_unicode(&self) -> bool {
        self.charset != Charset::Ascii
    }
}

/// A colour as `0xRRGGBB`, and the one of sixteen that stands in for it.
#[derive(Clone, Copy, Debug)]
pub struct Ink(pub u32, pub Color);

const ACCENT: Ink = Ink(0x3584e4, Color::Cyan);
const GOOD: Ink = Ink(0x25a05a, Color::Green);
const WARNING: Ink = Ink(0xe0524a, Color::Red);
const QUIET: Ink = Ink(0x7a828e, Color::Reset);

/// Everything that decides how things are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub depth: Depth,
    pub charset: Charset,
    pub theme: Theme,
    pub theme_2048: Theme2048,
    pub margin: u16,
    pub padding: u16,
}

impl Look {
    pub fn new(settings: &Settings, environment: Environment) -> Self {
        Self {
            depth: match settings.colors {
                Colors::Auto => environment.depth,
                Colors::True => Depth::True,
                Colors::Ansi256 => Depth::Ansi256,
                Colors::Ansi16 => Depth::Ansi16,
                Colors::None => Depth::Mono,
            },
            charset: match settings.characters {
                Characters::Auto => environment.charset,
                Characters::Unicode => Charset::Unicode,
                Characters::Wide => Charset::Wide,
                Characters::Ascii => Charset::Ascii,
            },
            theme: settings.theme,
            theme_2048: settings.theme_2048,
            margin: settings.margin.into(),
            padding: settings.padding.into(),
        }
    }

    pub fn color(&self, Ink(rgb, basic): Ink) -> Color {
        match self.depth {
            Depth::True => Color::from_u32(rgb),
            Depth::Ansi256 => Color::Indexed(nearest_of_256(rgb)),
            Depth::Ansi16 => basic,
            Depth::Mono => Color::Reset,
        }
    }

    pub fn ink_on(&self, text: Ink, ground: Ink) -> Style {
        Style::new().fg(self.color(text)).bg(self.color(ground))
    }

    /// Whether there are enough colours for shades of one.
    pub fn has_shades(&self) -> bool {
        matches!(self.depth, Depth::True | Depth::Ansi256)
    }

    pub fn accent(&self) -> Style {
        Style::new().fg(self.color(ACCENT)).bold()
    }

    pub fn good(&self) -> Style {
        Style::new().fg(self.color(GOOD)).bold()
    }

    pub fn warning(&self) -> Style {
        Style::new().fg(self.color(WARNING)).bold()
    }

    /// For what matters less.
    pub fn quiet(&self) -> Style {
        let style = Style::new().fg(self.color(QUIET));
        if self.has_shades() { style } else { style.add_modifier(Modifier::DIM) }
    }

    /// For a symbol of unambiguous width.
    pub fn symbol(&self, unicode: &'static str, ascii: &'static str) -> &'static str {
        if self.charset == Charset::Ascii { ascii } else { unicode }
    }

    /// For a symbol of ambiguous width that must take one column, such as a line of a border.
    pub fn narrow_symbol(&self, unicode: &'static str, ascii: &'static str) -> &'static str {
        if self.charset == Charset::Unicode { unicode } else { ascii }
    }

    /// The columns that `text` takes on this terminal.
    pub fn width(&self, text: &str) -> usize {
        if text.is_ascii() {
            return text.len();
        }
        if self.charset != Charset::Wide {
            return text.width();
        }
        // unicode-width counts ambiguous letters as narrow, but wide terminals do not.
        text.width_cjk()
            + text.chars().filter(|letter| matches!(letter, 'Α'..='ω' | 'А'..='я')).count()
    }
}

/// The closest of xterm's colour cube and grey ramp.
fn nearest_of_256(rgb: u32) -> u8 {
    const LEVELS: [i32; 6] = [0, 95, 135, 175, 215, 255];
    let [_, wanted @ ..] = rgb.to_be_bytes().map(i32::from);
    let distance = |color: [i32; 3]| (0..3).map(|at| (color[at] - wanted[at]).pow(2)).sum::<i32>();
    let steps =
        wanted.map(|level| (0..6).min_by_key(|&step| (LEVELS[step] - level).abs()).unwrap_or(0));
    let grey_step = ((wanted.iter().sum::<i32>() / 3 - 3) / 10).clamp(0, 23);
    if distance([8 + 10 * grey_step; 3]) < distance(steps.map(|step| LEVELS[step])) {
        232 + grey_step as u8
    } else {
        (16 + 36 * steps[0] + 6 * steps[1] + steps[2]) as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn detect(variables: &[(&str, &str)]) -> (Depth, Charset) {
        let lookup =
            |name: &str| variables.iter().find(|pair| pair.0 == name).map(|pair| pair.1.to_owned());
        let found = Environment::detect(Lang::En, lookup);
        (found.depth, found.charset)
    }

    #[test]
    fn the_environment_decides_colours_and_characters() {
        let xterm = ("TERM", "xterm-256color");
        assert_eq!(detect(&[xterm, ("COLORTERM", "truecolor")]), (Depth::True, Charset::Unicode));
        assert_eq!(detect(&[xterm, ("NO_COLOR", "")]), (Depth::Ansi256, Charset::Unicode));
        assert_eq!(detect(&[xterm, ("NO_COLOR", "1")]), (Depth::Mono, Charset::Unicode));
        assert_eq!(detect(&[("TERM", "linux")]), (Depth::Ansi16, Charset::Ascii));
        assert_eq!(detect(&[("TERM", "vt100")]), (Depth::Mono, Charset::Ascii));
        assert_eq!(detect(&[xterm, ("LC_ALL", "C"), ("LANG", "en_US.UTF-8")]).1, Charset::Ascii);
    }

    #[test]
    fn palette_colours_map_to_themselves() {
        assert_eq!(
            [0x000000, 0xff8700, 0x5fafd7, 0x303030].map(nearest_of_256),
            [16, 208, 74, 236]
        );
    }
}
