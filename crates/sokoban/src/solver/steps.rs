//! Turns the trips that a search found into the player's single steps.

use super::puzzle::{Puzzle, Trip};
use crate::analysis::{Bits, Cutoff, Distances, Frame, Meter, State, Way, opposite};
use crate::grid::Direction;
use crate::level::Level;
use crate::moves::Move;
use crate::path::Walker;
use crate::position::Position;

/// The steps of `trips` from `start`, each with the fewest pushes and by the shortest walks.
pub(super) fn directions<const N: usize>(
    level: &Level,
    start: &Position,
    frame: &Frame,
    puzzle: &Puzzle<N>,
    trips: &[Trip],
    meter: &mut Meter,
) -> Result<Vec<Direction>, Cutoff> {
    let (board, mut obstacles, mut boxes) =
        (&puzzle.board, puzzle.obstacles.clone(), puzzle.start.boxes);
    let (mut walker, mut position, mut directions) =
        (Walker::new(level), start.clone(), Vec::new());
    for trip in trips {
        meter.spend(4 * board.squares)?;
        let beside = |square: usize, reach: Bits<N>| {
            (0..4).filter(move |&side| reach.has(board.next(square, side)))
        };
        let mut first_sides = beside(
            trip.from,
            board.reach(&State { boxes, player: frame.number(position.player()) }),
        );
        boxes.remove(trip.from);
        let last_reach = board.reach(&State { boxes: boxes.with(trip.to), player: trip.player });
        let end = (trip.to, beside(trip.to, last_reach).map(|side| 1 << side).sum());
        let sides = obstacles.sides(board, &boxes);
        let distances = Distances::to_sides(board, &sides, Way::Push, [end].into_iter());

        let mut square = trip.from;
        let mut side = first_sides.next().unwrap_or(0);
        for left in (0..distances.at_side(square, side)).rev() {
            // Pushing on in the same direction saves a walk.
            let turns = [0, 1, 3, 2].map(|turn| (side + turn) % 4);
            let mut options = turns.into_iter().filter_map(|other| {
                let next = sides.step(board, Way::Push, square, other)?;
                let linked = sides.linked(square, side) >> other & 1 == 1;
                (linked && distances.at_side(next, other) == left).then_some((next, other))
            });
            let Some(next) = options.next() else { break };
            let heading = Direction::ALL[opposite(next.1)];
            let Some(moves) = walker.push(&mut position, frame.square(square), heading) else {
                break;
            };
            // Finding a walk covers about the square of its length.
            meter.spend(moves.len().saturating_pow(2).min(board.squares))?;
            directions.extend(moves.into_iter().map(Move::direction));
            (square, side) = next;
        }
        boxes.insert(square);
    }
    Ok(directions)
}
