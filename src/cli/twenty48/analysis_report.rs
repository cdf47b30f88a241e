//! How the moves on a board compare, as JSON and as text.

use serde::Serialize;
use tuibox_2048::Analysis;

use crate::play::twenty48::coach::ranked;
use crate::text::Lang;

/// An [`Analysis`] in JSON.
#[derive(Serialize)]
pub struct AnalysisReport {
    best: Option<String>,
    options: Vec<OptionReport>,
}

#[derive(Serialize)]
struct OptionReport {
    direction: String,
    value: f64,
}

impl AnalysisReport {
    pub fn new(analysis: &Analysis) -> Self {
        let option = |(direction, value): (tuibox_2048::Direction, f64)| OptionReport {
            direction: direction.to_string(),
            value: hundredths(value),
        };
        Self {
            best: analysis.best().map(|direction| direction.to_string()),
            options: analysis.options().into_iter().map(option).collect(),
        }
    }
}

pub fn hundredths(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}

/// An [`Analysis`] in one line of text, best move first.
pub fn analysis_line(analysis: &Analysis, lang: Lang) -> String {
    let Some(best) = analysis.best().and_then(|best| analysis.value(best)) else {
        return lang.no_move_left().to_owned();
    };
    let moves = ranked(analysis)
        .map(|way| format!("{} {}", lang.direction(way), lang.verdict(analysis, way)));
    format!("{}   {}", moves.collect::<Vec<_>>().join("   "), lang.best_value(best))
}
