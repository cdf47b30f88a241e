//! No position that has a solution is ever called dead, and no ceiling shuts out a solution that is
//! under it, whatever the tests have learned.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;

use super::aim::Priority;
use super::configs::{for_any_solution, under_a_ceiling};
use super::ends::NearDetours;
use super::features::Status;
use super::portfolio::Portfolio;
use super::puzzle::{Puzzle, Trip};
use super::strategy::{Attempt, Shared, Strategy, Turn};
use super::{Limits, Rival, steps};
use crate::analysis::{Allowance, Bits, Deadlocks, Frame, Meter, State, View, mix};
use crate::{
    Direction, Level, Metric, Moves, Outcome, Pack, Position, ReadOptions, Solver, parse_moves,
};

const MEMORY: usize = 1 << 28;

fn is_dead<const N: usize>(
    puzzle: &Puzzle<N>,
    deadlocks: &mut Deadlocks<N>,
    state: &State<N>,
) -> bool {
    let mut view = View::new();
    view.set(&puzzle.board, state);
    deadlocks.is_dead(&mut view, &mut Meter::new(&Allowance::default())).unwrap()
}

fn state_of<const N: usize>(position: &Position, frame: &Frame) -> State<N> {
    let boxes: Bits<N> = position.boxes().map(|square| frame.number(square)).collect();
    State { boxes, player: frame.number(position.player()) }
}

/// A walled room of 5 by 5 with a few walls and up to four boxes, which may not be a level.
fn random_level(seed: u64) -> Option<Level> {
    let boxes = 2 + seed as usize % 2;
    room(seed, &format!("#####{}{}@", "$".repeat(boxes), ".".repeat(boxes)), |at| at)
}

/// The same room, alike under a mirror, a half turn or a diagonal, with up to three boxes.
fn symmetric_level(seed: u64) -> Option<Level> {
    let image =
        |at: usize| [at / 5 * 5 + 4 - at % 5, 24 - at, at % 5 * 5 + at / 5][seed as usize % 3];
    let pieces = if seed % 4 < 2 { "#$.@" } else { "##$$..@" };
    room(seed, pieces, image).filter(|level| level.start().boxes().count() <= 3)
}

/// Scatters `pieces`, and copies each but the player to the `image` of its square.
fn room(seed: u64, pieces: &str, image: impl Fn(usize) -> usize) -> Option<Level> {
    let mut cells = [b' '; 25];
    for (index, piece) in pieces.bytes().enumerate() {
        let random = mix(seed << 8, index as u64) as usize;
        // Boxes at the edge would make nearly every level dead from the start.
        let at = if piece == b'$' { 6 + random % 3 + random / 3 % 3 * 5 } else { random % 25 };
        cells[at] = if (piece, cells[at]) == (b'.', b'$') { b'*' } else { piece };
        if piece != b'@' {
            cells[image(at)] = cells[at];
        }
    }
    let rows = cells.chunks(5).map(|row| format!("#{}#\n", String::from_utf8_lossy(row)));
    format!("#######\n{}#######", rows.collect::<String>()).parse().ok()
}

fn small_levels() -> impl Iterator<Item = Level> {
    (0..3000).filter_map(random_level).chain((0..500).filter_map(symmetric_level))
}

/// The pushes of `trips`, which must solve the level by the plain rules.
fn replay<const N: usize>(level: &Level, puzzle: &Puzzle<N>, trips: &[Trip]) -> u32 {
    let (frame, allowance) = (Frame::new(level), Allowance::default());
    let meter = &mut Meter::new(&allowance);
    let directions = steps::directions(level, level.start(), &frame, puzzle, trips, meter).unwrap();
    let game = level.replay(directions).unwrap();
    assert_eq!(game.position().misplaced(), 0, "not solved:\n{}", level.draft());
    game.moves().pushes() as u32
}

/// Every position that play can reach, and the fewest pushes that solve it, if any do.
fn all_positions(level: &Level) -> Vec<(Position, Option<u32>)> {
    let mut positions = vec![level.start().clone()];
    let mut indices = HashMap::from([(level.start().clone(), 0)]);
    let mut predecessors = vec![Vec::new()];
    let mut index = 0;
    while index < positions.len() {
        for direction in Direction::ALL {
            let mut next = positions[index].clone();
            if let Some(step) = next.step(level, direction) {
                let target = *indices.entry(next).or_insert_with_key(|next| {
                    positions.push(next.clone());
                    predecessors.push(Vec::new());
                    positions.len() - 1
                });
                predecessors[target].push((index, u32::from(step.is_push())));
            }
        }
        index += 1;
    }
    let solved = (0..index).filter(|&at| positions[at].misplaced() == 0);
    let mut pending: BTreeSet<(u32, usize)> = solved.map(|at| (0, at)).collect();
    let mut pushes = vec![None; index];
    while let Some((left, at)) = pending.pop_first() {
        if pushes[at].is_none() {
            pushes[at] = Some(left);
            pending.extend(predecessors[at].iter().map(|&(before, cost)| (left + cost, before)));
        }
    }
    positions.into_iter().zip(pushes).collect()
}

#[test]
fn only_lost_positions_are_dead() {
    let (mut solvable_positions, mut lost, mut caught) = (0, 0, 0);
    for level in (0..400).filter_map(random_level) {
        let frame = Frame::new(&level);
        let puzzle = Puzzle::<2>::new(&level, level.start(), &frame);
        let mut shared = Shared::new(&puzzle, MEMORY);
        for (position, pushes) in all_positions(&level) {
            let solvable = pushes.is_some();
            let state = state_of(&position, &frame);
            let board = || level.draw(&position);
            let dead = is_dead(&puzzle, &mut shared.pushing, &state);
            assert!(!(dead && solvable), "dead, yet solvable:\n{}", board());
            assert!(
                !is_dead(&puzzle, &mut shared.pulling, &state),
                "dead, yet reached:\n{}",
                board()
            );
            solvable_positions += usize::from(solvable);
            lost += usize::from(!solvable);
            caught += usize::from(dead);
        }
    }
    assert!(solvable_positions > 10_000, "only {solvable_positions} solvable positions");
    assert!(caught > lost / 10 * 9, "only {caught} of {lost} lost positions were caught");
}

#[test]
fn a_ceiling_admits_every_position_that_can_finish_under_it() {
    let allowance = Allowance::default();
    let (meter, mut admitted, mut refused) = (&mut Meter::new(&allowance), 0, 0);
    for level in (0..1500).filter_map(random_level) {
        let frame = Frame::new(&level);
        let puzzle = Puzzle::<2>::new(&level, level.start(), &frame);
        let mut shared = Shared::new(&puzzle, MEMORY);
        shared.add_ceilings(meter).unwrap();
        let Some([ceiling, _]) = &mut shared.ceilings else { continue };
        ceiling.pushes = 1000;
        let near = NearDetours::default();
        for (position, pushes) in all_positions(&level) {
            let (state, Some(left)) = (state_of(&position, &frame), pushes) else { continue };
            refused += usize::from(
                !ceiling.admits(&state, 1000 - left + 2.min(left), near, 500, meter).unwrap(),
            );
            assert!(
                ceiling.admits(&state, 1000 - left, near, 500, meter).unwrap(),
                "{}",
                level.draw(&position)
            );
            admitted += 1;
        }
    }
    assert!(admitted > 50_000 && refused > admitted * 8 / 10, "{refused} of {admitted}");
}

/// Holds the search for detours, and each config alone, to the `fewest` pushes. Returns how many
/// configs found a solution.
fn check_ceilings<const N: usize>(level: &Level, fewest: u32, turns: usize) -> usize {
    let (frame, allowance) = (Frame::new(level), Allowance::default());
    let (puzzle, meter) =
        (Puzzle::<N>::new(level, level.start(), &frame), &mut Meter::new(&allowance));
    let mut shared = Shared::new(&puzzle, MEMORY);
    let lowest = shared.add_ceilings(meter).unwrap().unwrap();
    assert!(lowest <= fewest && lowest % 2 == fewest % 2, "{lowest}:\n{}", level.draft());
    let mut solved = 0;
    for pushes in (lowest.max(fewest.saturating_sub(2))..=fewest).step_by(2) {
        shared.set_ceilings(pushes);
        for ceiling in shared.ceilings.iter_mut().flatten() {
            let is_too_low = ceiling.is_too_low(2000, meter).unwrap();
            assert!(!is_too_low || pushes < fewest, "by detours:\n{}", level.draft());
        }
        for config in under_a_ceiling().enumerate() {
            let mut portfolio = Portfolio::new([config].into_iter(), &puzzle, true);
            let statuses =
                (0..turns).map(|_| portfolio.take_turn(&mut shared, MEMORY, meter).unwrap());
            if let Some(status) = statuses.into_iter().find(|status| *status != Status::Paused) {
                let is_solved = status != Status::Exhausted;
                assert_eq!(is_solved, pushes == fewest, "config {}:\n{}", config.0, level.draft());
                if let Status::Solved(trips) = status {
                    assert_eq!(replay(level, &puzzle, &trips), fewest, "{}", level.draft());
                    solved += 1;
                }
            }
        }
    }
    solved
}

#[test]
fn each_strategy_alone_agrees_with_brute_force() {
    let (allowance, mut answers) = (Allowance::default(), [0, 0]);
    for level in small_levels().filter(|level| level.start().misplaced() > 0) {
        let is_solvable = all_positions(&level)[0].1.is_some();
        let puzzle = Puzzle::<4>::new(&level, level.start(), &Frame::new(&level));
        for config in for_any_solution(&puzzle).into_iter().enumerate() {
            let (shared, meter) = (&mut Shared::new(&puzzle, MEMORY), &mut Meter::new(&allowance));
            let mut portfolio = Portfolio::new([config].into_iter(), &puzzle, false);
            let mut statuses = (0..20).map(|_| portfolio.take_turn(shared, MEMORY, meter).unwrap());
            if let Some(status) = statuses.find(|status| *status != Status::Paused) {
                let (number, draft) = (config.0, level.draft());
                assert_eq!(status != Status::Exhausted, is_solvable, "config {number}:\n{draft}");
                answers[usize::from(is_solvable)] += 1;
                if let Status::Solved(trips) = status {
                    replay(&level, &puzzle, &trips);
                }
            }
        }
    }
    assert!(answers[0] > 1000 && answers[1] > 1000, "only {answers:?} answers");
}

#[test]
fn under_a_ceiling_every_strategy_finds_the_shortest_solution_and_no_shorter() {
    let random = small_levels().filter_map(|level| {
        let fewest = all_positions(&level)[0].1.filter(|&pushes| pushes > 0)?;
        Some((level, fewest))
    });
    let campaign =
        Pack::built_in("campaign").unwrap().into_entries().into_iter().step_by(8).map(|entry| {
            let level = entry.level().unwrap();
            let par = level.replay(entry.solutions()[0].directions()).unwrap().moves().pushes();
            (level, par as u32)
        });
    let solved: usize =
        random.chain(campaign).map(|(level, fewest)| check_ceilings::<4>(&level, fewest, 4)).sum();
    assert!(solved > 3000, "only {solved} solutions");
}

#[test]
fn the_detours_at_both_ends_add_up() {
    let (allowance, mut gains) = (Allowance::default(), 0);
    for entry in Pack::built_in("gallery").unwrap().entries() {
        let (level, meter) = (entry.level().unwrap(), &mut Meter::new(&allowance));
        let par = level.replay(entry.solutions()[0].directions()).unwrap().moves().pushes() as u32;
        let puzzle = Puzzle::<8>::new(&level, level.start(), &Frame::new(&level));
        let [apart, added] = [false, true].map(|adds| {
            let mut shared = Shared::new(&puzzle, MEMORY);
            shared.add_ceilings(meter).unwrap();
            let bounds = shared.ceilings.unwrap().map(|mut ceiling| {
                ceiling.ends = ceiling.ends.filter(|_| adds);
                while ceiling.is_too_low(100, meter).unwrap() {
                    ceiling.pushes += 2;
                }
                ceiling.pushes
            });
            bounds[0].max(bounds[1])
        });
        assert!(added <= par, "{}", entry.title());
        gains += usize::from(added > apart);
    }
    assert!(gains > 0);
}

/// Has one solution from the start, and takes no turns to speak of.
struct Settled(Moves);

impl Rival for Settled {
    fn take_turn(&mut self, _: &Limits) -> u64 {
        0
    }

    fn best(&self) -> Option<&Moves> {
        Some(&self.0)
    }
}

#[test]
fn a_rivals_solution_is_taken_only_if_it_is_shortest() {
    let mut taken = 0;
    for entry in Pack::built_in("warehouses").unwrap().entries().iter().take(8) {
        let level = entry.level().unwrap();
        let solver = Solver::new(&level).limits(Limits::new().nodes(20_000));
        let solve = |solver: &Solver, rival: Option<&Moves>| {
            let mut rival = rival.cloned().map(Settled);
            match solver.search(rival.as_mut().map(|it| it as &mut dyn Rival)).outcome() {
                Outcome::Solved(moves) => Some(moves.clone()),
                _ => None,
            }
        };
        let (any, solver) = (solve(&solver, None), solver.optimal(Metric::Pushes));
        let Some(shortest) = solve(&solver, None) else { continue };
        let par = level.replay(entry.solutions()[0].directions()).unwrap().moves().clone();
        for rivals in any.iter().chain([&par]) {
            let found = solve(&solver, Some(rivals)).unwrap();
            assert_eq!(found.pushes(), shortest.pushes(), "{}", entry.title());
            taken += usize::from(found == *rivals && found != shortest);
        }
    }
    assert!(taken > 0);
}

#[test]
fn a_symmetric_level_gets_its_shortest_solution() {
    let mut solved = 0;
    for level in (0..500).filter_map(symmetric_level).filter(|it| it.start().misplaced() > 0) {
        let puzzle = Puzzle::<2>::new(&level, level.start(), &Frame::new(&level));
        let pushes = match Solver::new(&level).optimal(Metric::Pushes).solve().outcome() {
            Outcome::Solved(moves) => Some(moves.pushes() as u32),
            _ => None,
        };
        assert_eq!(pushes, all_positions(&level)[0].1, "{}", level.draft());
        solved += usize::from(pushes.is_some() && puzzle.symmetries.is_some());
    }
    assert!(solved > 40, "only {solved} symmetric levels were solved");
}

#[test]
fn two_ends_that_meet_in_a_mirror_image_make_a_solution() {
    let (allowance, mut solved) = (Allowance::default(), 0);
    for level in (0..3000).filter_map(symmetric_level).filter(|it| it.start().misplaced() > 0) {
        let puzzle = Puzzle::<2>::new(&level, level.start(), &Frame::new(&level));
        let (shared, meter) = (&mut Shared::new(&puzzle, MEMORY), &mut Meter::new(&allowance));
        let mut attempt = Attempt::new(Strategy::BothEnds(Priority::Distance), false, 0, 1 << 20);
        // With longer turns one end would get through alone.
        let turn = Turn { work: 16, more_bytes: MEMORY };
        let mut statuses = (0..1000).map(|_| attempt.advance(shared, turn, meter).unwrap());
        if let Some(Status::Solved(trips)) = statuses.find(|status| *status != Status::Paused) {
            replay(&level, &puzzle, &trips);
            solved += usize::from(puzzle.symmetries.is_some());
        }
    }
    assert!(solved > 200, "only {solved} symmetric levels were solved");
}

#[test]
#[ignore = "needs TUIBOX_CORPUS"]
fn no_known_optimum_is_shut_out() {
    let known = references().into_iter().filter_map(|it| Some((it.level, it.fewest?)));
    let known =
        known.filter(|(level, _)| level.start().misplaced() > 0 && Frame::new(level).words() <= 8);
    let solved: usize = known.map(|(level, fewest)| check_ceilings::<8>(&level, fewest, 2)).sum();
    assert!(solved > 1000, "only {solved} solutions");
}

/// Searches for a while, so that there are patterns to go wrong, then plays `solution`.
fn check_solution<const N: usize>(level: &Level, solution: &str, name: &str) {
    let frame = Frame::new(level);
    let puzzle = Puzzle::<N>::new(level, level.start(), &frame);
    let mut shared = Shared::new(&puzzle, MEMORY);
    let mut attempt = Attempt::new(Strategy::BothEnds(Priority::Placed), false, 0, 1 << 20);
    let allowance = Allowance::default();
    let status = attempt.advance(
        &mut shared,
        Turn { work: 1 << 20, more_bytes: MEMORY },
        &mut Meter::new(&allowance),
    );
    assert!(status != Ok(Status::Exhausted), "{name} was called unsolvable");

    let mut position = level.start().clone();
    for (index, direction) in parse_moves(solution).unwrap().into_iter().enumerate() {
        if position.step(level, direction).unwrap().is_push() {
            let state = state_of(&position, &frame);
            // A corral gets longer proofs as it comes up again.
            for _ in 0..16 {
                assert!(!is_dead(&puzzle, &mut shared.pushing, &state), "{name}, move {index}");
                assert!(!is_dead(&puzzle, &mut shared.pulling, &state), "{name}, back to {index}");
            }
        }
    }
    assert_eq!(position.misplaced(), 0, "{name} is not solved");
}

struct Reference {
    name: String,
    level: Level,
    fewest: Option<u32>,
    /// Empty if none is known.
    solution: String,
}

fn references() -> Vec<Reference> {
    let folder = PathBuf::from(std::env::var_os("TUIBOX_CORPUS").unwrap()).join("solver");
    let mut packs = HashMap::new();
    let reference = |line: &str| {
        let fields: Vec<&str> = line.split('\t').collect();
        let [set, number, fewest, _, _, _, solution] = fields[..] else {
            panic!("bad line: {line}")
        };
        let pack = packs.entry(set.to_owned()).or_insert_with(|| {
            let bytes = std::fs::read(folder.join(format!("{set}.xsb"))).unwrap();
            Pack::read(&bytes, &ReadOptions::default()).unwrap()
        });
        let level = pack.entries()[number.parse::<usize>().unwrap() - 1].level().unwrap();
        let name = format!("{set} {number}");
        Reference { name, level, fewest: fewest.parse().ok(), solution: solution.to_owned() }
    };
    let table = std::fs::read_to_string(folder.join("reference.tsv")).unwrap();
    table.lines().skip(1).map(reference).collect()
}

#[test]
#[ignore = "needs TUIBOX_CORPUS"]
fn no_position_of_a_known_solution_is_dead() {
    let mut references = references();
    references.retain(|it| !it.solution.is_empty());
    assert!(references.len() > 250, "only {} solutions", references.len());
    for Reference { name, level, solution, .. } in references {
        let is_small = Frame::new(&level).words() <= 8;
        let check = if is_small { check_solution::<8> } else { check_solution::<48> };
        check(&level, &solution, &name);
    }
}
