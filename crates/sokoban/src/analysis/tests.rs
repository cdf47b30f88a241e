//! The quick answers, against slow ones, on random boards.

use super::*;
use crate::Level;

const SIDE: usize = 9;

/// A board with no outer wall, about a fifth of it walls, and up to six boxes.
fn random_board(seed: u64) -> Option<(Board<2>, State<2>, Bits<2>)> {
    let random = |index: usize| mix(seed << 16, index as u64) as usize;
    let mut cells: Vec<u8> = (0..SIDE * SIDE).map(|at| b"#    "[random(at) % 5]).collect();
    for (index, piece) in b"$$$$$$......@".iter().enumerate() {
        cells[random(1000 + index) % (SIDE * SIDE)] = *piece;
    }
    let rows = cells.chunks(SIDE).map(|row| String::from_utf8_lossy(row) + "\n");
    let level: Level = rows.collect::<String>().parse().ok()?;
    let frame = Frame::new(&level);
    let boxes = level.start().boxes().map(|square| frame.number(square)).collect();
    let goals = level.inside_squares().filter(|&square| level.is_goal(square));
    let state = State { boxes, player: frame.number(level.start().player()) };
    Some((Board::new(&level, &frame), state, goals.map(|square| frame.number(square)).collect()))
}

#[test]
fn the_ring_round_a_box_tells_what_flooding_does() {
    let mut splitting = 0;
    for (board, state, _) in (0..300).filter_map(random_board) {
        let mut obstacles = Obstacles::new(&board);
        obstacles.load(&state.boxes);
        for lifted in state.boxes.iter() {
            obstacles.lift(Some(lifted));
            let free = board.floor - state.boxes.without(lifted);
            let before = board.areas(free).count();
            for square in free.iter() {
                let around = obstacles.around(square);
                let areas: Vec<_> = board.areas(free.without(square)).collect();
                assert_eq!(isize::from(around.splits), areas.len() as isize - before as isize);
                let area = |side| areas.iter().position(|area| area.has(board.next(square, side)));
                for (side, other) in (0..16).map(|pair| (pair / 4, pair % 4)) {
                    let linked = area(side).is_some() && area(side) == area(other);
                    assert_eq!(around.linked[side] >> other & 1 == 1, linked);
                }
                splitting += usize::from(around.splits > 0);
            }
        }
    }
    assert!(splitting > 1000, "only {splitting} squares split an area");
}

#[test]
fn the_shortcuts_after_a_move_agree_with_starting_afresh() {
    let (mut cut_off, mut loose) = (0, 0);
    for (board, state, _) in (0..600).filter_map(random_board) {
        let reach = board.reach(&state);
        for (way, side) in (0..8).map(|both| ([Way::Push, Way::Pull][both / 4], both % 4)) {
            for from in board.movable(way, &state.boxes, &reach, &board.floor, side).iter() {
                let (to, rest) = (board.next(from, way.heading(side)), state.boxes.without(from));
                let next = State { boxes: rest.with(to), player: board.next(to, side) };
                assert_eq!(board.reach_after(&reach, to, &next), board.reach(&next));
                cut_off += usize::from(!reach.without(to).is_within(&board.reach(&next)));
                if freeze::is_loose(&board, way, to, &(board.floor - next.boxes), &board.floor) {
                    let frozen = |boxes| frozen(&board, way, boxes, &board.floor);
                    assert_eq!(frozen(&next.boxes), frozen(&rest));
                    loose += 1;
                }
            }
        }
    }
    assert!(cut_off > 50 && loose > 500, "only {cut_off} cuts and {loose} loose boxes");
}

/// The cheapest way to give each row of `costs` a column that is not in `taken`.
fn cheapest(costs: &[Vec<u32>], taken: u32) -> u32 {
    let Some((row, rest)) = costs.split_first() else { return 0 };
    let columns = (0..row.len()).filter(|column| taken >> column & 1 == 0);
    columns.map(|column| row[column] + cheapest(rest, taken | 1 << column)).min().unwrap()
}

#[test]
fn the_warm_matching_costs_what_the_best_permutation_does() {
    let allowance = Allowance::default();
    let meter = &mut Meter::new(&allowance);
    let mut matched = 0;
    for (board, mut state, goals) in (0..1500).filter_map(random_board) {
        let sides = Obstacles::new(&board).sides(&board, &Bits::EMPTY);
        let to_goal = |goal| Distances::new(&board, &sides, Way::Push, &Bits::single(goal));
        let distances: Vec<_> = goals.iter().map(to_goal).collect();
        let slowly = |state: &State<2>| {
            let row = |square| {
                let reach = board.reach(&State { boxes: Bits::single(square), ..*state });
                let side = (0..4).find(|&side| reach.has(board.next(square, side))).unwrap();
                distances.iter().map(|distances| distances.at_side(square, side)).collect()
            };
            let cost = cheapest(&state.boxes.iter().map(row).collect::<Vec<_>>(), 0);
            (cost < distances::UNREACHED).then_some(cost)
        };
        let mut matching =
            Matching::new(&board, &sides, Way::Push, &goals, 1 << 20, meter).unwrap();
        for turn in 0..40 {
            let cost = matching.load(&state, meter).unwrap();
            assert_eq!(cost, slowly(&state));
            let Some(_) = cost else { break };
            let side = mix(turn, state.player as u64) as usize % 4;
            let reach = board.reach(&state);
            let movable = board.movable(Way::Push, &state.boxes, &reach, &board.floor, side);
            let Some(from) = movable.first() else { continue };
            let to = board.next(from, opposite(side));
            let next = State { boxes: state.boxes.without(from).with(to), player: from };
            matching.lift(from, meter).unwrap();
            assert_eq!(matching.cost_at(to, side), slowly(&next));
            if matching.cost_at(to, side).is_some() {
                (state, matched) = (next, matched + 1);
            }
        }
    }
    assert!(matched > 100, "only {matched} pushes were compared");
}
