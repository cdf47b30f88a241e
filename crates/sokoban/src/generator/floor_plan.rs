//! A warehouse in the classic manner: a store for a figure of goals, a hall, and knots of boxes.

use super::figures::Figure;
use super::ground::{Ground, Spot};
use super::pattern::Pattern;
use super::warehouse::Knot;
use crate::analysis::{BackwardSearch, Bits};
use crate::dice::Dice;
use crate::grid::Direction;

/// How often a room is tried before a plan counts as full.
const TRIES: usize = 300;

#[derive(Clone)]
pub(super) struct FloorPlan<const N: usize> {
    pub floor: Bits<N>,
    /// The room that holds the goals, with its walls.
    store: Bits<N>,
    pub goals: Bits<N>,
    pub boxes: Bits<N>,
    /// The knots with their walls, which no door may break through.
    knots: Bits<N>,
    pattern: Pattern,
    /// The centre of the goals, doubled.
    centre: Spot,
}

impl<const N: usize> FloorPlan<N> {
    /// `None` if this one does not fit the ground, or its store cannot be packed.
    pub fn new(
        ground: &Ground<N>,
        figure: &Figure,
        pattern: Pattern,
        dice: &mut Dice,
    ) -> Option<Self> {
        let (rows, columns) = figure.iter().fold((0, 0), |(rows, columns), &(row, column)| {
            (rows.max(row + 1), columns.max(column + 1))
        });
        let mut place = |room: usize, size: usize, is_centred: bool| {
            let slack = room.checked_sub(size)?;
            Some(if is_centred { slack / 2 } else { dice.below(slack + 1) } as isize)
        };
        let corner = (
            place(ground.height, rows, !matches!(pattern, Pattern::Free | Pattern::Mirror))?,
            place(ground.width, columns, !matches!(pattern, Pattern::Free | Pattern::Flip))?,
        );
        let centre = (2 * corner.0 + rows as isize - 1, 2 * corner.1 + columns as isize - 1);
        let goals = ground.figure(figure, corner)?;
        if pattern.spread(ground, centre, goals)? != goals {
            return None;
        }
        let [left, top, right, bottom] = [(); 4].map(|()| dice.pick(&[0, 0, 0, 1, 1]));
        let floor = ground.rectangle(
            (corner.0 - top as isize, corner.1 - left as isize),
            top + rows + bottom,
            left + columns + right,
        )?;
        let floor = pattern.spread(ground, centre, floor)?;
        let (store, boxes, knots) = (ground.board.surround(&floor), Bits::EMPTY, Bits::EMPTY);
        let mut plan = Self { floor, store, goals, boxes, knots, pattern, centre };

        let area = floor.len() + 7 + dice.below(10);
        for _ in 0..TRIES {
            if plan.floor.len() < area {
                plan.add_room(ground, dice);
            }
        }
        (0..dice.below(3)).for_each(|_| plan.add_door(ground, dice));
        (plan.floor.len() >= area && plan.can_be_packed(ground)).then_some(plan)
    }

    fn spread(&self, ground: &Ground<N>, squares: Bits<N>) -> Option<Bits<N>> {
        self.pattern.spread(ground, self.centre, squares)
    }

    /// Builds `knot` and its copies on where they take the least room, with a door at the edge of
    /// the hall. `None` if they fit nowhere.
    pub fn add_knot(&mut self, ground: &Ground<N>, knot: &Knot, dice: &mut Dice) -> Option<()> {
        let rooms = self.hall();
        let places = (0..TRIES).filter_map(|_| {
            let from = ground.spot(dice.among(rooms.iter())?);
            let (ahead, aside) = (dice.pick(&Direction::ALL).offset(), dice.pick(&[1, -1]));
            let place = |spots: &[Spot]| {
                ground.spots(spots.iter().map(|&(row, column)| {
                    let row = aside * row;
                    (
                        from.0 + column * ahead.0 + row * ahead.1,
                        from.1 + column * ahead.1 + row * ahead.0,
                    )
                }))
            };
            let door = place(&[(0, 1)]).filter(|door| {
                !door.meets(&self.floor) && (ground.board.grow(door) & self.floor).len() == 1
            })?;
            let floor = place(&knot.floor)?;
            let walled = ground.board.surround(&(floor - door));
            let all = (!walled.meets(&self.floor)).then(|| self.spread(ground, floor))??;
            let is_apart = all.len() == self.pattern.copies() * floor.len()
                && !(walled | ground.board.grow(&door)).meets(&(all - floor));
            is_apart.then_some((all, self.spread(ground, place(&knot.boxes)?)?))
        });
        let (floor, boxes) =
            places.min_by_key(|(floor, _)| ground.extent(&(self.floor | *floor)))?;
        (self.floor, self.boxes) = (self.floor | floor, self.boxes | boxes);
        self.knots |= ground.board.surround(&floor) - rooms;
        Some(())
    }

    /// Where the player may start.
    pub fn hall(&self) -> Bits<N> {
        self.floor - self.store - self.knots
    }

    /// Tries a room that shares a wall with the floor, or lies down a short corridor from it.
    fn add_room(&mut self, ground: &Ground<N>, dice: &mut Dice) -> Option<()> {
        let rooms = self.floor - self.store;
        let from =
            ground.spot(dice.among(if rooms.is_empty() { &self.floor } else { &rooms }.iter())?);
        let (side, length) = (dice.pick(&Direction::ALL).offset(), dice.pick(&[1, 1, 1, 2, 3]));
        let along = |steps: isize| (from.0 + steps * side.0, from.1 + steps * side.1);
        let mut corridor = (1..=length).map(|steps| ground.rectangle(along(steps), 1, 1));
        let corridor = corridor.try_fold(Bits::EMPTY, |all, square| Some(all | square?))?;
        let (door, rows, columns) = (along(length + 1), 2 + dice.below(3), 2 + dice.below(4));
        let corner = (door.0 - dice.below(rows) as isize, door.1 - dice.below(columns) as isize);
        let room = ground.rectangle(corner, rows, columns)?;
        let is_apart = !(ground.board.surround(&room) | corridor).meets(&self.floor)
            && (ground.board.grow(&corridor) & self.floor).len() == 1;
        let all = (is_apart && !room.meets(&corridor)).then_some(corridor | room)?;
        self.spread(ground, all).map(|all| self.floor |= all)
    }

    /// Breaks through a wall that has floor on both sides: a way round a box, or a second way in.
    fn add_door(&mut self, ground: &Ground<N>, dice: &mut Dice) {
        let [left, up, right, down] =
            [0, 1, 2, 3].map(|side| ground.board.shift(&self.floor, side));
        let thin = ((left & right) - up - down) | ((up & down) - left - right);
        let door = dice.among(((thin & ground.board.floor) - self.floor).iter());
        self.floor |= self.spread(ground, door.into_iter().collect()).unwrap_or(Bits::EMPTY);
    }

    /// Whether the boxes can be pulled out of the store one by one.
    fn can_be_packed(&self, ground: &Ground<N>) -> bool {
        let (board, hall, mut left) = (&ground.board, self.hall(), self.goals);
        let mut search = BackwardSearch::new(board.clone());
        loop {
            let reach = board.flood(hall, &(self.floor - left));
            let can_leave = |&goal: &usize| {
                let floor = self.floor - left.without(goal);
                search.begin_from(floor, &[(Bits::single(goal), reach)]);
                search.deepen(usize::MAX);
                search.frontier.iter().any(|&it| search.boxes(it).meets(&hall))
            };
            match left.iter().find(can_leave) {
                Some(goal) => left.remove(goal),
                None => return left.is_empty(),
            }
        }
    }
}
