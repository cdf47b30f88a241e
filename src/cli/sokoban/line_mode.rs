//! Sokoban in line mode.

use std::io;

use anyhow::Result;
use serde::Serialize;

use super::hint::HintReport;
use super::narration;
use super::position_report::PositionReport;
use crate::cli::line_mode::{self, Effects, LineGame, Voice};
use crate::cli::output::{note, print, print_json};
use crate::cli::{Answer, Context};
use crate::keymap::Action;
use crate::play::classic::Classic;
use crate::play::sokoban::{Coaching, Input, Sokoban, Start};
use crate::store::sokoban::search_limits;
use crate::store::sokoban::{Series, Verdict};
use crate::store::{Deadlocks, SaveError, Theme};
use crate::text::{Lang, shows_unicode};

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    position: PositionReport,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<HintReport>,
}

struct LineSokoban {
    sokoban: Sokoban,
    afresh: bool,
    announced: bool,
    description_asked: bool,
    effects: Effects,
}

pub fn run(mut context: Context, start: Start, voice: Voice) -> Result<Answer> {
    let (sokoban, afresh) = (Sokoban::load(&mut context.store), matches!(start, Start::Level(..)));
    play(sokoban, context, start, afresh, voice)
}

pub fn run_series(mut context: Context, series: Series, voice: Voice) -> Result<Answer> {
    let mut sokoban = Sokoban::load(&mut context.store);
    let start =
        sokoban.series.start_waiting(&mut context.store, &mut sokoban.progress, series, false);
    play(sokoban, context, start, false, voice)
}

fn play(
    sokoban: Sokoban,
    mut context: Context,
    start: Start,
    afresh: bool,
    voice: Voice,
) -> Result<Answer> {
    let mut game = LineSokoban {
        sokoban,
        afresh,
        announced: false,
        description_asked: false,
        effects: Effects::default(),
    };
    game.sokoban.is_visiting = context.classic.is_some();
    game.open(start, &mut context)?;
    line_mode::run(game, context, voice)
}

impl LineSokoban {
    fn open(&mut self, start: Start, context: &mut Context) -> Result<()> {
        let lang = context.lang();
        if let Some(trouble) = self.sokoban.open(&mut context.store, start, lang)? {
            note(&trouble);
        }
        // There is no pulling here.
        if self.sokoban.is_reversed() {
            self.sokoban.open(&mut context.store, Start::OtherWay, lang)?;
        }
        if let Some(mut play) = self.sokoban.controls().filter(|_| self.afresh) {
            play.start_afresh();
        }
        self.announced = false;
        Ok(())
    }

    fn play(&mut self, action: Action, context: &Context) {
        let (Some(mut play), lang) = (self.sokoban.controls(), context.lang()) else { return };
        let (played, input) = (play.game().played().len(), Input::of(action));
        match input {
            Some(Input::Step(way))
                if context.settings.deadlocks == Deadlocks::Block && play.would_deadlock([way]) =>
            {
                return note(lang.push_blocked());
            }
            Some(input) => drop(play.apply(input)),
            None if action == Action::Hint => {
                if let Some(mut hints) = self.sokoban.hints()
                    && let Some(request) = hints.ask()
                {
                    hints.receive(request.answer(search_limits()));
                }
            }
            None => return,
        }
        let effect = self
            .sokoban
            .level()
            .and_then(|play| narration::effect(input, played, play.game(), lang));
        effect.into_iter().for_each(|effect| self.effects.push(effect));
    }
}

impl LineGame for LineSokoban {
    fn act(&mut self, action: Action, context: &mut Context) -> Result<()> {
        let Some(play) = self.sokoban.level() else { return Ok(()) };
        if let Some(series @ Series::Endless(_)) = play.series_at_end()
            && action == Action::Next
        {
            let Sokoban { series: levels, progress, .. } = &mut self.sokoban;
            let start = levels.start_waiting(&mut context.store, progress, series, true);
            return self.open(start, context);
        }
        let neighbour = match action {
            Action::Previous => play.previous().ok_or(context.lang().first_level()),
            Action::Next => play.next().ok_or(context.lang().last_level()),
            _ => {
                self.description_asked |= action == Action::Describe;
                self.play(action, context);
                return Ok(());
            }
        };
        match neighbour {
            Ok(index) => self.open(Start::Level(play.pack.clone(), index), context)?,
            Err(remark) => note(remark),
        }
        Ok(())
    }

    fn show(&mut self, voice: Voice, context: &Context) -> io::Result<()> {
        let Some(play) = self.sokoban.level() else { return Ok(()) };
        let (game, lang) = (play.game(), context.lang());
        let counts = (game.move_count(), game.push_count());
        let report = PositionReport::new(game.level(), game.position(), game.is_solved(), counts);
        let asked = std::mem::take(&mut self.description_asked);
        let effects = self.effects.tell(asked);
        if voice == Voice::Json {
            return print_json(&Report {
                position: report,
                hint: HintReport::of_coaching(&play.coaching),
            });
        }
        let is_new = !std::mem::replace(&mut self.announced, true);
        if is_new {
            print(play.pack.announcement(play.index, lang))?;
            play.pack.tip(play.index, lang).map(print).transpose()?;
        }
        if asked || voice == Voice::Words {
            effects
                .iter()
                .chain(&narration::position(game, asked || is_new, lang))
                .try_for_each(print)?;
        } else {
            let (board, letters) =
                (report.rows.join("\n"), context.settings.theme == Theme::Letters);
            print(if letters { board.chars().map(letter).collect() } else { board })?;
        }
        let counts = lang.moves_and_pushes(counts.0, counts.1);
        match play.verdict {
            None => print(counts),
            Some(Verdict::Better) => {
                print(format_args!("{} {counts}. {}", lang.solved(), lang.new_best()))
            }
            Some(_) => print(format_args!("{} {counts}", lang.solved())),
        }?;
        if play.verdict.is_some() && context.classic == Some(Classic::Diamonds) {
            print(lang.victory(shows_unicode(|name| std::env::var(name).ok())))?;
        }
        let warns = context.settings.deadlocks != Deadlocks::Off && game.push_count() > 0;
        match &play.coaching {
            Coaching::Idle if warns && play.deadlock().is_some() => print(lang.line_stuck()),
            coaching => narration::coaching(coaching, game, lang).map_or(Ok(()), print),
        }
    }

    fn help(&self, lang: Lang) -> String {
        lang.sokoban_rules().to_owned()
    }

    fn letter_commands(&self, lang: Lang) -> Vec<(Action, &'static str)> {
        vec![(Action::Previous, lang.do_previous_level()), (Action::Next, lang.do_next_level())]
    }

    fn is_finished(&self) -> bool {
        self.sokoban.level().is_none_or(|play| play.verdict.is_some())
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
