//! Graded hints: each request gives away a little more.

use std::time::Duration;

use tuibox_sokoban::{Advice, Hint, Level, Limits, Loss, Moves, Plan};

use super::{Input, Sokoban};
use crate::store::{Plans, Store};

const FIRST_PATIENCE: Duration = Duration::from_secs(3);
/// Thinking longer takes this many times as long as before.
const LONGER: u32 = 5;

/// How far the hints for this position have come. Any move returns it to `Idle`.
#[derive(Clone, Debug)]
pub enum Coaching {
    Idle,
    /// A [`Question`] with this much time waits for its answer.
    Thinking(Duration),
    /// It can be solved, by moving this box.
    Box(Hint),
    /// The box goes there.
    Target(Hint),
    /// With the time that this took at most.
    Lost(Loss, Duration),
    Unknown(Duration),
}

/// The slow part of a hint.
#[derive(Debug)]
pub struct Question {
    level: Level,
    moves: Moves,
    time: Duration,
}

impl Question {
    pub fn answer(&self, limits: Limits) -> Advice {
        self.level
            .advise(self.moves.directions(), &limits.time(self.time))
            .unwrap_or(Advice::Unknown)
    }
}

impl Sokoban {
    /// Takes the hints one step further. A question that it returns goes to [`Self::take_advice`].
    pub fn ask_for_hint(&mut self) -> Option<Question> {
        let play = self
            .current
            .as_mut()
            .filter(|play| play.verdict.is_none() && !play.game().is_reversed())?;
        let time = match std::mem::replace(&mut play.coaching, Coaching::Idle) {
            Coaching::Idle => match self
                .plans
                .get(play.key)
                .and_then(|plan| plan.hint(&play.level, play.game().position()))
            {
                Some(hint) => return self.reveal(Coaching::Box(hint)),
                None => FIRST_PATIENCE,
            },
            waiting @ Coaching::Thinking(_) => return self.keep(waiting),
            Coaching::Box(hint) => return self.reveal(Coaching::Target(hint)),
            Coaching::Target(hint) => {
                self.make_moves(&hint.moves);
                return None;
            }
            Coaching::Lost(loss, time) => match loss.rewind_to() {
                Some(kept) => {
                    (kept..play.game().move_count()).for_each(|_| _ = self.apply(Input::Undo));
                    return None;
                }
                None if play.game().push_count() == 0 => {
                    return self.keep(Coaching::Lost(loss, time));
                }
                None => time.saturating_mul(LONGER),
            },
            Coaching::Unknown(time) => time.saturating_mul(LONGER),
        };
        play.coaching = Coaching::Thinking(time);
        Some(Question { level: play.level.clone(), moves: play.game().moves(), time })
    }

    /// Takes the answer to the last question, unless the player has moved on.
    pub fn take_advice(&mut self, advice: Advice) {
        let Some(play) = &self.current else { return };
        let Coaching::Thinking(time) = play.coaching else { return };
        let (coaching, plan) = match advice {
            Advice::Solvable(plan) => {
                (plan.hint(&play.level, play.game().position()).map(Coaching::Box), Some(plan))
            }
            Advice::Lost(loss) => (Some(Coaching::Lost(loss.clone(), time)), loss.plan().cloned()),
            Advice::Solved | Advice::Unknown => (None, None),
        };
        plan.into_iter().for_each(|plan| self.plans.set(play.key, plan));
        match coaching {
            Some(coaching) => self.reveal(coaching),
            None => self.keep(Coaching::Unknown(time)),
        };
    }

    /// Puts the hints away. The plan stays.
    pub fn dismiss_hint(&mut self) {
        self.keep(Coaching::Idle);
    }

    fn reveal(&mut self, coaching: Coaching) -> Option<Question> {
        self.apply(Input::Helped);
        self.keep(coaching)
    }

    fn keep(&mut self, coaching: Coaching) -> Option<Question> {
        self.current.as_mut()?.coaching = coaching;
        None
    }
}

/// Advice for a script, which keeps to the stored plan as the screen does.
pub fn advise(
    store: &mut Store,
    level: &Level,
    moves: &Moves,
    limits: &Limits,
) -> (Advice, Option<Hint>) {
    let mut plans = Plans::default();
    plans.load(store, level);
    let Ok(replay) = level.replay(moves.directions()) else { return (Advice::Unknown, None) };
    let hint_of = |plan: &Plan| plan.hint(level, replay.position());
    let kept = plans.get(level.key()).filter(|plan| !replay.is_solved() && hint_of(plan).is_some());
    let advice = kept
        .cloned()
        .map(Advice::Solvable)
        .or_else(|| level.advise(moves.directions(), limits).ok());
    let (plan, hint) = match &advice {
        Some(Advice::Solvable(plan)) => (Some(plan), hint_of(plan)),
        Some(Advice::Lost(loss)) => (loss.plan(), None),
        _ => (None, None),
    };
    plan.into_iter().for_each(|plan| plans.set(level.key(), plan.clone()));
    plans.save(store);
    (advice.unwrap_or(Advice::Unknown), hint)
}
