//! Daily and endless levels: which one comes next, and making it.

use jiff::Timestamp;
use jiff::civil::{Date, Weekday};
use jiff::tz::Offset;
use tuibox_sokoban::{Difficulty, Generator, Limits};

use super::{Sokoban, Start};
use crate::play::random_word;
use crate::store::packs::{OpenPack, PackId};
use crate::store::{MadeLevel, Series, Store};

/// A level to make. That takes up to some seconds.
#[derive(Clone, Debug, PartialEq)]
pub struct Order {
    pub series: Series,
    difficulty: Difficulty,
    seed: String,
}

impl Order {
    /// Today's level, or a random one.
    fn new(series: Series) -> Self {
        match series {
            Series::Daily => Self::daily(Offset::UTC.to_datetime(Timestamp::now()).date()),
            Series::Endless(difficulty) => Self { series, difficulty, seed: random_word() },
        }
    }

    fn daily(date: Date) -> Self {
        let difficulty = match date.weekday() {
            Weekday::Monday | Weekday::Tuesday | Weekday::Wednesday => Difficulty::Medium,
            _ => Difficulty::Hard,
        };
        Self { series: Series::Daily, difficulty, seed: date.to_string() }
    }

    /// `None` if it was stopped. A time limit in `limits` would make the level differ by machine.
    pub fn make(&self, limits: &Limits) -> Option<MadeLevel> {
        let made = Generator::new(self.difficulty, &self.seed).level(0, limits)?;
        Some(MadeLevel::new(self.series, self.seed.clone(), &made))
    }
}

/// The level that will be wanted next.
#[derive(Default)]
pub(super) enum Upcoming {
    #[default]
    Nothing,
    Ordered(Order),
    Made(Box<MadeLevel>),
}

impl Sokoban {
    /// Where to play in `series`: today's level, or the newest endless one unless that is solved
    /// or the player wants to go `onward`. A level that is not there yet has to be made first.
    pub fn start_in(
        &mut self,
        store: &mut Store,
        series: Series,
        onward: bool,
    ) -> Result<Start, Order> {
        self.progress.refresh(store);
        self.made.refresh(store);
        let (order, count) = (Order::new(series), self.made.of(series).count());
        let is_wanted = |made: &MadeLevel| {
            made.series == series && (series != Series::Daily || made.seed == order.seed)
        };
        let stored = match series {
            Series::Daily => self.made.of(series).position(is_wanted),
            Series::Endless(_) => {
                let newest = self.made.of(series).last().filter(|_| !onward);
                newest.filter(|made| !self.progress.is_solved(made.level.key())).map(|_| count - 1)
            }
        };
        let index = match (stored, &self.upcoming) {
            (Some(index), _) => index,
            (None, Upcoming::Made(made)) if is_wanted(made) => {
                self.made.add(MadeLevel::clone(made));
                self.upcoming = Upcoming::Nothing;
                count
            }
            // The work on it goes on.
            (None, Upcoming::Ordered(earlier)) if earlier.series == series => {
                return Err(earlier.clone());
            }
            (None, _) => return Err(order),
        };
        Ok(Start::Level(OpenPack::of_series(series, &self.made), index))
    }

    /// The same, making the level here and now if need be.
    pub fn start_in_waiting(&mut self, store: &mut Store, series: Series, onward: bool) -> Start {
        loop {
            match self.start_in(store, series, onward) {
                Ok(start) => return start,
                Err(order) => {
                    order.make(&Limits::new()).into_iter().for_each(|it| self.take_made(it))
                }
            }
        }
    }

    pub fn take_made(&mut self, made: MadeLevel) {
        let is_old = |old: &MadeLevel| old.level == made.level;
        self.upcoming = match made.series != Series::Daily && self.made.of(made.series).any(is_old)
        {
            true => Upcoming::Ordered(Order::new(made.series)),
            false => Upcoming::Made(Box::new(made)),
        };
    }

    /// The series that has to grow before there is a level after the one in play.
    pub fn series_at_end(&self) -> Option<Series> {
        let play = self.current.as_ref().filter(|play| play.next().is_none())?;
        if let PackId::Generated(series) = play.pack.id { Some(series) } else { None }
    }

    /// The next endless level, to be made while this one is played.
    pub fn order_ahead(&self) -> Option<&Order> {
        let Upcoming::Ordered(order) = &self.upcoming else { return None };
        Some(order).filter(|order| self.series_at_end() == Some(order.series))
    }

    pub(super) fn plan_ahead(&mut self) {
        let planned = match &self.upcoming {
            Upcoming::Nothing => None,
            Upcoming::Ordered(order) => Some(order.series),
            Upcoming::Made(made) => Some(made.series),
        };
        if let Some(series @ Series::Endless(_)) = self.series_at_end()
            && planned != Some(series)
        {
            self.upcoming = Upcoming::Ordered(Order::new(series));
        }
    }

    /// For each series, how many of its levels are solved; and whether today's is.
    pub fn series_progress(&mut self, store: &mut Store) -> (Vec<(Series, usize)>, bool) {
        self.progress.refresh(store);
        self.made.refresh(store);
        let solved =
            |series| self.made.of(series).filter(|made| self.progress.is_solved(made.level.key()));
        let today = Order::new(Series::Daily).seed;
        let counts = Series::all().map(|series| (series, solved(series).count()));
        (counts.collect(), solved(Series::Daily).any(|made| made.seed == today))
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn the_daily_level_follows_from_the_date_alone() {
        let level = |day| Order::daily(date(2026, 12, day)).make(&Limits::new()).unwrap();
        assert_eq!(level(21), level(21));
        assert_ne!(level(21).level, level(22).level);
        assert_eq!(level(21).seed, "2026-12-21");
        let week = (21..28).map(|day| Order::daily(date(2026, 12, day)).difficulty.name());
        assert!(week.eq(["medium", "medium", "medium", "hard", "hard", "hard", "hard"]));
    }
}
