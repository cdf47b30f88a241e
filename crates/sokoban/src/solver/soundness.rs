//! No position that has a solution is ever called dead, whatever the tests have learned.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use super::aim::Priority;
use super::features::Status;
use super::puzzle::Puzzle;
use super::strategy::{Attempt, Shared, Strategy, Turn};
use crate::analysis::{Allowance, Bits, Deadlocks, Frame, Meter, State, View, mix};
use crate::{Direction, Level, Pack, Position, ReadOptions, parse_moves};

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
    let mut cells = [b' '; 25];
    let boxes = 2 + seed as usize % 2;
    let pieces = format!("#####{}{}@", "$".repeat(boxes), ".".repeat(boxes));
    for (index, piece) in pieces.bytes().enumerate() {
        let random = mix(seed << 8, index as u64) as usize;
        // Boxes at the edge would make nearly every level dead from the start.
        let at = if piece == b'$' { 6 + random % 3 + random / 3 % 3 * 5 } else { random % 25 };
        cells[at] = if (piece, cells[at]) == (b'.', b'$') { b'*' } else { piece };
    }
    let rows = cells.chunks(5).map(|row| format!("#{}#\n", String::from_utf8_lossy(row)));
    format!("#######\n{}#######", rows.collect::<String>()).parse().ok()
}

/// Every position that play can reach, and whether it can still be solved.
fn all_positions(level: &Level) -> Vec<(Position, bool)> {
    let mut positions = vec![level.start().clone()];
    let mut indices = HashMap::from([(level.start().clone(), 0)]);
    let mut predecessors = vec![Vec::new()];
    let mut index = 0;
    while index < positions.len() {
        for direction in Direction::ALL {
            let mut next = positions[index].clone();
            if next.step(level, direction).is_some() {
                let target = *indices.entry(next).or_insert_with_key(|next| {
                    positions.push(next.clone());
                    predecessors.push(Vec::new());
                    positions.len() - 1
                });
                predecessors[target].push(index);
            }
        }
        index += 1;
    }
    let mut pending: Vec<_> = (0..index).filter(|&at| positions[at].misplaced() == 0).collect();
    let mut solvable: HashSet<usize> = pending.iter().copied().collect();
    while let Some(at) = pending.pop() {
        pending.extend(predecessors[at].iter().filter(|&&before| solvable.insert(before)));
    }
    positions
        .into_iter()
        .enumerate()
        .map(|(at, position)| (position, solvable.contains(&at)))
        .collect()
}

#[test]
fn only_lost_positions_are_dead() {
    let (mut solvable_positions, mut lost, mut caught) = (0, 0, 0);
    for level in (0..400).filter_map(random_level) {
        let frame = Frame::new(&level);
        let puzzle = Puzzle::<2>::new(&level, level.start(), &frame);
        let mut shared = Shared::new(&puzzle, MEMORY);
        for (position, solvable) in all_positions(&level) {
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

/// Searches for a while, so that there are patterns to go wrong, then plays `solution`.
fn check_solution<const N: usize>(level: &Level, solution: &str, name: &str) {
    let frame = Frame::new(level);
    let puzzle = Puzzle::<N>::new(level, level.start(), &frame);
    let mut shared = Shared::new(&puzzle, MEMORY);
    let mut attempt = Attempt::new(Strategy::BothEnds(Priority::Placed), 0, 1 << 20);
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

#[test]
#[ignore = "needs TUIBOX_CORPUS"]
fn no_position_of_a_known_solution_is_dead() {
    let folder = PathBuf::from(std::env::var_os("TUIBOX_CORPUS").unwrap()).join("solver");
    let mut packs = HashMap::new();
    let mut checked = 0;
    for line in std::fs::read_to_string(folder.join("reference.tsv")).unwrap().lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let [set, number, _, _, _, _, solution] = fields[..] else { panic!("bad line: {line}") };
        if solution.is_empty() {
            continue;
        }
        let pack = packs.entry(set.to_owned()).or_insert_with(|| {
            let bytes = std::fs::read(folder.join(format!("{set}.xsb"))).unwrap();
            Pack::read(&bytes, &ReadOptions::default()).unwrap()
        });
        let level = pack.entries()[number.parse::<usize>().unwrap() - 1].level().unwrap();
        let check = if Frame::new(&level).words() <= 8 {
            check_solution::<8>
        } else {
            check_solution::<48>
        };
        check(&level, solution, &format!("{set} {number}"));
        checked += 1;
    }
    assert!(checked > 250, "only {checked} solutions");
}
