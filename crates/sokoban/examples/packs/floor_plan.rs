//! A warehouse in the classic manner: a store for a figure of goals, and rooms joined by corridors.

use std::collections::BTreeSet;

use fastrand::Rng;
use tuibox_sokoban::{Cell, Draft, Square};

/// Rows and columns, inside the outer walls.
const SITE: (i32, i32) = (11, 17);

/// The figures that goals form, with `/` between rows.
const FIGURES: [&str; 30] = [
    "ooo/ooo",
    "ooo/oo/o",
    "oooo/ oo",
    "oo/oo/o/o",
    "ooo/o o/o o",
    " oo/ooo/oo",
    "ooo/ o/ooo",
    "oooo/oooo",
    "ooo/o o/ooo",
    " oo/oooo/ oo",
    "ooo/ooo/oo",
    "ooooo/ ooo",
    "ooo/ooo/ooo",
    "  o/ ooo/ooooo",
    "  o/  o/ooooo/  o/  o",
    "ooooo/oooo",
    "ooooo/ooooo",
    "oooo/ooo/oo/o",
    "oooo/oooo/o  o",
    " oo/oooo/oooo",
    "ooo/ooo/ooo/ oo",
    "oooo/oooo/oooo",
    "oooooo/oooooo",
    " oo/oooo/oooo/ oo",
    "oooo/oooo/oo/oo",
    "  o/ ooo/ooooo/ ooo/  o",
    "ooooo/oo oo/ooooo",
    "ooooo/ooooo/ooooo",
    "oooo/oooo/oooo/oooo",
    " ooo/ooooo/ooooo/ ooo",
];

/// A row and a column, which may lie outside the site.
type Spot = (i32, i32);
type Area = BTreeSet<Spot>;

const SIDES: [Spot; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

pub struct FloorPlan {
    floor: Area,
    goals: Area,
}

impl FloorPlan {
    /// One of the figures, by any number, with rooms to suit its size.
    pub fn new(figure: u64, dice: &mut Rng) -> Self {
        let goals = turned(FIGURES[figure as usize % FIGURES.len()], dice);
        let (top, left, bottom, right) = bounds(&goals);
        let mut margin = || dice.choice([0, 0, 1, 1, 2]).unwrap_or(0);
        let floor = rectangle(top - margin(), left - margin(), bottom + margin(), right + margin());
        let area = floor.len() + 4 * goals.len() + dice.usize(8..24);
        let mut plan = Self { floor, goals };
        for _ in 0..400 {
            if plan.floor.len() < area {
                plan.add_room(dice);
            }
        }
        for _ in 0..dice.usize(2..=3 + area / 25) {
            plan.add_door(dice);
        }
        for _ in 0..dice.usize(1..=area / 15) {
            plan.add_pillar(dice);
        }
        plan
    }

    /// Tries a room that shares a wall with the floor, or lies down a short corridor from it.
    fn add_room(&mut self, dice: &mut Rng) -> Option<()> {
        let (from, side) = (*dice.choice(&self.floor)?, dice.choice(SIDES)?);
        let length = dice.choice([1, 1, 1, 2, 3])?;
        let corridor: Area = (1..=length).map(|steps| along(from, side, steps)).collect();
        let door = along(from, side, length + 1);
        let (rows, columns) = (dice.i32(2..=4), dice.i32(2..=5));
        let (top, left) = (door.0 - dice.i32(0..rows), door.1 - dice.i32(0..columns));
        let (bottom, right) = (top + rows - 1, left + columns - 1);
        let room = rectangle(top, left, bottom, right);
        let with_walls = rectangle(top - 1, left - 1, bottom + 1, right + 1);
        let floor = &(&self.floor | &corridor) | &room;
        let (top, left, bottom, right) = bounds(&floor);
        let fits = bottom - top < SITE.0 && right - left < SITE.1;
        let is_apart = with_walls.is_disjoint(&self.floor) && corridor.is_disjoint(&self.floor);
        (fits && is_apart && room.is_disjoint(&corridor)).then(|| self.floor = floor)
    }

    /// Breaks through a wall that has floor on both sides: a way round a box, or a second way in.
    fn add_door(&mut self, dice: &mut Rng) {
        let walls = self.floor.iter().flat_map(|&from| {
            let through = move |side| (along(from, side, 1), along(from, side, 2));
            SIDES.map(through).into_iter().filter(|(wall, beyond)| {
                self.floor.contains(beyond) && !self.floor.contains(wall) && self.open(*wall) == 2
            })
        });
        let door = dice.choice(walls.collect::<Vec<_>>());
        self.floor.extend(door.map(|(wall, _)| wall));
    }

    fn add_pillar(&mut self, dice: &mut Rng) {
        let is_clear = |&(row, column): &Spot| {
            rectangle(row - 1, column - 1, row + 1, column + 1).is_subset(&self.floor)
        };
        let clear: Vec<Spot> = (&self.floor - &self.goals).into_iter().filter(is_clear).collect();
        if let Some(pillar) = dice.choice(clear) {
            self.floor.remove(&pillar);
        }
    }

    /// How many sides of `spot` are floor.
    fn open(&self, spot: Spot) -> usize {
        SIDES.iter().filter(|&&side| self.floor.contains(&along(spot, side, 1))).count()
    }

    /// The solved warehouse, with the player anywhere.
    pub fn draft(&self) -> Option<Draft> {
        let (top, left, bottom, right) = bounds(&self.floor);
        let mut draft =
            Draft::new((right - left + 3) as usize, (bottom - top + 3) as usize).ok()?;
        let square = |(row, column): Spot| {
            Square::new((row + 1 - top) as usize, (column + 1 - left) as usize)
        };
        for &(row, column) in &self.floor {
            let walls = &rectangle(row - 1, column - 1, row + 1, column + 1) - &self.floor;
            walls.into_iter().for_each(|wall| draft.set(square(wall), Cell::Wall));
        }
        self.goals.iter().for_each(|&goal| draft.set(square(goal), Cell::BoxOnGoal));
        // A hollow inside thick walls would look like floor.
        let mut outside = BTreeSet::from([(top - 2, left - 2)]);
        let site = rectangle(top - 2, left - 2, bottom + 2, right + 2);
        let inner = rectangle(top - 1, left - 1, bottom + 1, right + 1);
        let mut pending = Vec::from_iter(outside.clone());
        while let Some(spot) = pending.pop() {
            let is_open = |it: &Spot| {
                site.contains(it)
                    && (!inner.contains(it) || draft.get(square(*it)) != Some(Cell::Wall))
            };
            let beside = SIDES.map(|side| along(spot, side, 1)).into_iter().filter(is_open);
            pending.extend(beside.filter(|&it| outside.insert(it)));
        }
        for hollow in &(&inner - &outside) - &self.floor {
            draft.set(square(hollow), Cell::Wall);
        }
        draft.set(square(*self.floor.difference(&self.goals).next()?), Cell::Player);
        Some(draft)
    }
}

fn turned(figure: &str, dice: &mut Rng) -> Area {
    let (down, across, swaps) = (dice.choice([1, -1]), dice.choice([1, -1]), dice.bool());
    let spots = figure.split('/').zip(0..).flat_map(|(line, row)| {
        line.chars().zip(0..).filter(|&(mark, _)| mark == 'o').map(move |(_, column)| (row, column))
    });
    let flipped =
        spots.map(|(row, column)| (row * down.unwrap_or(1), column * across.unwrap_or(1)));
    flipped.map(|(row, column)| if swaps { (column, row) } else { (row, column) }).collect()
}

fn along(from: Spot, side: Spot, steps: i32) -> Spot {
    (from.0 + steps * side.0, from.1 + steps * side.1)
}

fn rectangle(top: i32, left: i32, bottom: i32, right: i32) -> Area {
    (top..=bottom).flat_map(|row| (left..=right).map(move |column| (row, column))).collect()
}

/// Top, left, bottom and right.
fn bounds(area: &Area) -> (i32, i32, i32, i32) {
    let far = (i32::MAX, i32::MAX, i32::MIN, i32::MIN);
    area.iter().fold(far, |(top, left, bottom, right), &(row, column)| {
        (top.min(row), left.min(column), bottom.max(row), right.max(column))
    })
}
