//! Sokoban in line mode.

use std::io;

use anyhow::Result;

use super::line_mode::{self, LineGame};
use super::output::{PositionReport, note, print, print_json};
use super::{Answer, Context};
use crate::keymap::Action;
use crate::play::sokoban::{Input, Sokoban, Start};
use crate::store::{SaveError, Theme, Verdict};
use crate::text::Lang;

struct LineSokoban {
    sokoban: Sokoban,
    afresh: bool,
    announced: bool,
}

pub fn run(mut context: Context, start: Start, json: bool) -> Result<Answer> {
    let afresh = matches!(start, Start::Level(..));
    let mut game =
        LineSokoban { sokoban: Sokoban::load(&mut context.store), afresh, announced: false };
    game.open(start, &mut context)?;
    line_mode::run(game, context, json)
}

impl LineSokoban {
    fn open(&mut self, start: Start, context: &mut Context) -> Result<()> {
        let lang = context.lang();
        if let Some(trouble) = self.sokoban.open(&mut context.store, start, lang)? {
            note(&trouble);
        }
        if self.afresh {
            self.sokoban.start_afresh();
        }
        self.announced = false;
        Ok(())
    }
}

impl LineGame for LineSokoban {
    fn act(&mut self, action: Action, context: &mut Context) -> Result<()> {
        let Some(play) = &self.sokoban.current else { return Ok(()) };
        let neighbour = match action {
            Action::Previous => play.previous().ok_or(context.lang().first_level()),
            Action::Next => play.next().ok_or(context.lang().last_level()),
            _ => {
                Input::of(action).map(|input| self.sokoban.apply(input));
                return Ok(());
            }
        };
        match neighbour {
            Ok(index) => self.open(Start::Level(play.pack.clone(), index), context)?,
            Err(remark) => note(remark),
        }
        Ok(())
    }

    fn show(&mut self, json: bool, context: &Context) -> io::Result<()> {
        let Some(play) = &self.sokoban.current else { return Ok(()) };
        let (game, lang) = (&play.game, context.lang());
        let counts = (game.move_count(), game.push_count());
        let report = PositionReport::new(game.level(), game.position(), game.is_solved(), counts);
        if json {
            return print_json(&report);
        }
        if !std::mem::replace(&mut self.announced, true) {
            print(play.pack.announcement(play.index, lang))?;
            play.pack.tip(play.index, lang).map(print).transpose()?;
        }
        let board = report.rows.join("\n");
        print(if context.settings.theme == Theme::Letters {
            board.chars().map(letter).collect()
        } else {
            board
        })?;
        let counts = lang.moves_and_pushes(counts.0, counts.1);
        match play.verdict {
            None => print(counts),
            Some(Verdict::Better) => {
                print(format_args!("{} {counts}. {}", lang.solved(), lang.new_best()))
            }
            Some(_) => print(format_args!("{} {counts}", lang.solved())),
        }
    }

    fn help(&self, lang: Lang) -> String {
        format!("{} {}", lang.sokoban_rules(), lang.line_help_sokoban())
    }

    fn is_finished(&self) -> bool {
        self.sokoban.current.as_ref().is_none_or(|play| play.verdict.is_some())
    }

    fn save(&mut self, context: &mut Context, _: bool) -> Result<(), SaveError> {
        self.sokoban.save(&mut context.store)
    }
}

/// An XSB symbol as the classic line Sokoban writes it.
fn letter(symbol: char) -> char {
    match symbol {
        '$' => 'o',
        '*' => 'O',
        '@' => 'p',
        '+' => 'P',
        other => other,
    }
}
