//! The few moments that shaped a game.

use super::{CoachedMove, Reason};
use crate::engine::Grade;

const MOST: usize = 6;
/// Setbacks this close together are one spell of trouble.
const SPELL: usize = 15;
/// So are setbacks up to this far apart, if the chance never recovers between them.
const LONG_SPELL: usize = 60;
/// Bad luck within this many moves of a mistake is the price of the mistake.
const AFTERMATH: usize = 4;
/// The moves over which the chance must stay down for a setback to have lasted.
const LASTING: usize = 20;
/// Bad luck that weighs less is part of any game.
const NOTABLE_LUCK: f64 = 0.15;
/// A setback that weighs less than this share of the worst one is left out.
const MINOR: f64 = 0.06;

/// Whom a [`TurningPoint`] is down to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    /// The player had a clearly better move.
    Play,
    /// The move was sound, and the new tile came badly.
    Luck,
}

/// A moment at which the chance fell.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurningPoint {
    /// The move's place in the game, from 1.
    pub number: usize,
    /// Bad play or bad luck.
    pub cause: Cause,
    /// The chance with the best move or, for luck, before the new tile.
    pub before: f64,
    /// The chance with the move played or, for luck, after the new tile.
    pub after: f64,
    /// What went wrong.
    pub reason: Reason,
    /// Above 0.
    pub(super) weight: f64,
}

struct Setback {
    index: usize,
    cause: Cause,
    weight: f64,
}

/// The weightiest setback of each of the worst spells of trouble, in order.
pub(super) fn find(moves: &[CoachedMove]) -> Vec<TurningPoint> {
    let mut setbacks = setbacks(moves);
    setbacks.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    let least = setbacks.first().map_or(0.0, |worst| MINOR * worst.weight);
    // How the last goal was lost is always of interest, however slim its chance had become.
    let last_goal = moves.last().map(CoachedMove::goal);
    let last = setbacks.iter().find(|setback| Some(moves[setback.index].goal()) == last_goal);
    let mut chosen: Vec<&Setback> = Vec::from_iter(last);
    for setback in setbacks.iter().take_while(|setback| setback.weight >= least) {
        if chosen.len() < MOST && !chosen.iter().any(|other| one_spell(moves, setback, other)) {
            chosen.push(setback);
        }
    }
    chosen.sort_by_key(|setback| setback.index);
    chosen.into_iter().filter_map(|setback| describe(&moves[setback.index], setback)).collect()
}

fn setbacks(moves: &[CoachedMove]) -> Vec<Setback> {
    let mut setbacks: Vec<Setback> = Vec::new();
    for (index, turn) in moves.iter().enumerate() {
        let lasting = |before: f64| turn.advice.weigh(before - later_chance(moves, index)).max(0.0);
        if turn.grade() >= Grade::Inaccuracy {
            // A mistake that went unpunished still teaches something, so half of it counts.
            let severity = turn.advice.severity(turn.played).unwrap_or(0.0);
            let weight = (severity + severity.min(lasting(turn.best_chance()))) / 2.0;
            setbacks.push(Setback { index, cause: Cause::Play, weight });
        }
        let fall = (turn.chance() - turn.chance_after()).min(-turn.luck);
        let weight = turn.advice.weigh(fall).min(lasting(turn.chance()));
        if weight <= 0.0 {
            continue;
        }
        let recent = setbacks.iter_mut().rev().take_while(|last| index - last.index <= AFTERMATH);
        let to_blame = recent.filter(|last| {
            last.cause == Cause::Play && moves[last.index].grade() >= Grade::Mistake
        });
        match to_blame.max_by(|a, b| a.weight.total_cmp(&b.weight)) {
            Some(mistake) => mistake.weight += weight / 2.0,
            None if weight >= NOTABLE_LUCK => {
                // There is less to learn from luck.
                setbacks.push(Setback { index, cause: Cause::Luck, weight: weight / 2.0 });
            }
            None => {}
        }
    }
    setbacks
}

/// The mean chance over the moves from `index` on. A goal made stays made, and a game lost, lost.
fn later_chance(moves: &[CoachedMove], index: usize) -> f64 {
    let chance = |later: usize| {
        let turn = &moves[later.min(moves.len() - 1)];
        if turn.goal() == moves[index].goal() { turn.chance_after() } else { 1.0 }
    };
    (index..index + LASTING).map(chance).sum::<f64>() / LASTING as f64
}

fn one_spell(moves: &[CoachedMove], a: &Setback, b: &Setback) -> bool {
    let (first, last) = (a.index.min(b.index), a.index.max(b.index));
    let start = &moves[first];
    let halfway_back = (start.best_chance() + start.chance().min(start.chance_after())) / 2.0;
    let still_down =
        |turn: &CoachedMove| turn.goal() == start.goal() && turn.best_chance() < halfway_back;
    last - first <= SPELL
        || last - first <= LONG_SPELL && moves[first + 1..=last].iter().all(still_down)
}

fn describe(turn: &CoachedMove, &Setback { cause, weight, .. }: &Setback) -> Option<TurningPoint> {
    let (before, after, reason) = match cause {
        Cause::Play => (turn.best_chance(), turn.chance(), turn.reason()?),
        Cause::Luck => {
            let reason = Reason::unlucky(turn.played, turn.deal()?, turn.luck_rank);
            (turn.chance(), turn.chance_after(), reason)
        }
    };
    Some(TurningPoint { number: turn.number, cause, before, after, reason, weight })
}
