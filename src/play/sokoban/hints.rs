//! Graded hints: each request gives away a little more.

use std::time::Duration;

use tuibox_sokoban::{Advice, Hint, Level, Limits, Loss, Moves, Plan};

use super::{Controls, Input};
use crate::store::Store;
use crate::store::sokoban::Plans;

const FIRST_PATIENCE: Duration = Duration::from_secs(3);
/// Thinking longer takes this many times as long as before.
const LONGER: u32 = 5;

/// How far the hints for this position have come. Any move returns it to `Idle`.
#[derive(Clone, Debug)]
pub enum Coaching {
    Idle,
    /// A [`HintRequest`] with this much time waits for its answer.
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
pub struct HintRequest {
    level: Level,
    moves: Moves,
    time: Duration,
}

impl HintRequest {
    pub fn answer(&self, limits: Limits) -> Advice {
        self.level
            .advise(self.moves.directions(), &limits.time(self.time))
            .unwrap_or(Advice::Unknown)
    }
}

/// The hints of the level in play.
pub struct Hints<'a> {
    play: Controls<'a>,
    plans: &'a mut Plans,
}

impl<'a> Hints<'a> {
    pub(super) fn new(play: Controls<'a>, plans: &'a mut Plans) -> Self {
        Self { play, plans }
    }

    /// Takes the hints one step further. The answer to a request goes to [`Self::receive`].
    pub fn ask(&mut self) -> Option<HintRequest> {
        if self.play.verdict.is_some() || self.play.game().is_reversed() {
            return None;
        }
        let time = self.advance()?;
        self.play.set_coaching(Coaching::Thinking(time));
        Some(HintRequest { level: self.play.level.clone(), moves: self.play.game().moves(), time })
    }

    /// Takes the answer to the last request, unless the player has moved on.
    pub fn receive(&mut self, advice: Advice) {
        let Coaching::Thinking(time) = self.play.coaching else { return };
        let (coaching, plan) = match advice {
            Advice::Solvable(plan) => (self.hint_of(&plan).map(Coaching::Box), Some(plan)),
            Advice::Lost(loss) => (Some(Coaching::Lost(loss.clone(), time)), loss.plan().cloned()),
            Advice::Solved | Advice::Unknown => (None, None),
        };
        plan.into_iter().for_each(|plan| self.plans.set(self.play.key, plan));
        match coaching {
            Some(coaching) => self.reveal(coaching),
            None => self.play.set_coaching(Coaching::Unknown(time)),
        }
    }

    /// Puts the hints away. The plan stays.
    pub fn dismiss(&mut self) {
        self.play.set_coaching(Coaching::Idle);
    }

    /// Takes the next step if that needs no search, and else returns the time for one.
    fn advance(&mut self) -> Option<Duration> {
        match self.play.coaching.clone() {
            Coaching::Idle => {
                let plan = self.plans.get(self.play.key);
                let Some(hint) = plan.and_then(|plan| self.hint_of(plan)) else {
                    return Some(FIRST_PATIENCE);
                };
                self.reveal(Coaching::Box(hint));
            }
            Coaching::Thinking(_) => {}
            Coaching::Box(hint) => self.reveal(Coaching::Target(hint)),
            Coaching::Target(hint) => {
                self.dismiss();
                self.play.make_moves(&hint.moves);
            }
            Coaching::Lost(loss, time) => match loss.rewind_to() {
                Some(kept) => {
                    self.dismiss();
                    for _ in kept..self.play.game().move_count() {
                        self.play.apply(Input::Undo);
                    }
                }
                None if self.play.game().push_count() == 0 => {}
                None => return Some(time.saturating_mul(LONGER)),
            },
            Coaching::Unknown(time) => return Some(time.saturating_mul(LONGER)),
        }
        None
    }

    fn hint_of(&self, plan: &Plan) -> Option<Hint> {
        plan.hint(&self.play.level, self.play.game().position())
    }

    fn reveal(&mut self, coaching: Coaching) {
        self.play.apply(Input::Helped);
        self.play.set_coaching(coaching);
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
