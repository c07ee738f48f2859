use std::{fmt, str::FromStr};

use crate::{Boat, Challenge, Feat, Gear, Orders, Patrol, Rank, SaveError, Tally, stored_as_text};

/// What is kept from one patrol to the next. None of it makes a patrol easier.
///
/// Each list is kept in order, so that two logbooks merge to the same in either order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Logbook {
    gear: Vec<Gear>,
    feats: Vec<Feat>,
    bests: Vec<(Boat, Challenge)>,
    days: Vec<(i32, Challenge)>,
}

impl Logbook {
    /// Notes the gear and feats of a patrol, and its result if it is over. Doing so twice is harmless.
    pub fn record(&mut self, patrol: &Patrol) {
        patrol.gear.iter().chain(&patrol.replaced).for_each(|&gear| add(&mut self.gear, gear));
        let feats = patrol.feats.iter().copied().chain(patrol.new_feats());
        feats.for_each(|feat| add(&mut self.feats, feat));
        if let Some(tally) = patrol.tally() {
            let orders = patrol.orders;
            keep_better(&mut self.bests, orders.boat, Challenge { orders, tally });
        }
    }

    /// Counts a finished patrol for the day with that Julian day number, if it is that day's patrol
    /// and the day has no result yet.
    pub fn record_day(&mut self, day: i32, patrol: &Patrol) {
        let counts = patrol.orders == Orders::of_day(day) && self.day(day).is_none();
        if let Some(tally) = patrol.tally().filter(|_| counts) {
            keep_better(&mut self.days, day, Challenge { orders: patrol.orders, tally });
        }
    }

    /// Adds all that the other holds. Of two results for a boat or a day, the better stays.
    pub fn merge(&mut self, other: &Self) {
        other.gear.iter().for_each(|&gear| add(&mut self.gear, gear));
        other.feats.iter().for_each(|&feat| add(&mut self.feats, feat));
        other.bests.iter().for_each(|(boat, it)| keep_better(&mut self.bests, *boat, it.clone()));
        other.days.iter().for_each(|(day, it)| keep_better(&mut self.days, *day, it.clone()));
    }

    /// Whether the piece has ever been held.
    pub fn has_found(&self, gear: Gear) -> bool {
        self.gear.contains(&gear)
    }

    /// Whether the boat may be chosen. Today's patrol and a link lend any boat.
    pub fn has_earned(&self, boat: Boat) -> bool {
        boat.feat().is_none_or(|feat| self.feats.contains(&feat))
    }

    /// The hardest rank that may be chosen for the boat.
    pub fn open_rank(&self, boat: Boat) -> Rank {
        let win = self.best(boat).filter(|best| best.tally.is_won());
        win.map_or(Rank::FIRST, |win| Rank::new(win.orders.rank.number() + 1).unwrap_or(Rank::LAST))
    }

    /// The boat's best win at its hardest rank, or else the patrol that went furthest.
    pub fn best(&self, boat: Boat) -> Option<&Challenge> {
        self.bests.iter().find(|it| it.0 == boat).map(|it| &it.1)
    }

    /// The counted result of that day's patrol.
    pub fn day(&self, day: i32) -> Option<&Challenge> {
        self.days.iter().find(|it| it.0 == day).map(|it| &it.1)
    }

    /// The days that have a result, in order.
    pub fn days(&self) -> impl Iterator<Item = i32> {
        self.days.iter().map(|it| it.0)
    }

    fn read_entry(&mut self, entry: &str) -> Option<()> {
        match entry.split_once(':')? {
            ("gear", id) => add(&mut self.gear, Gear::from_id(id)?),
            ("feat", id) => add(&mut self.feats, Feat::from_id(id)?),
            ("best", code) => {
                let best: Challenge = code.parse().ok()?;
                keep_better(&mut self.bests, best.orders.boat, best);
            }
            (day, code) => keep_better(&mut self.days, day.parse().ok()?, code.parse().ok()?),
        }
        Some(())
    }
}

fn add<T: Ord>(list: &mut Vec<T>, item: T) {
    if let Err(place) = list.binary_search(&item) {
        list.insert(place, item);
    }
}

fn keep_better<K: Ord>(list: &mut Vec<(K, Challenge)>, key: K, result: Challenge) {
    match list.binary_search_by(|it| it.0.cmp(&key)) {
        Ok(place) if merit(&result) > merit(&list[place].1) => list[place].1 = result,
        Ok(_) => {}
        Err(place) => list.insert(place, (key, result)),
    }
}

/// The orders only break ties, so that the order of merging never matters.
fn merit(Challenge { orders, tally }: &Challenge) -> (Option<Rank>, &Tally, &Orders) {
    (tally.is_won().then_some(orders.rank), tally, orders)
}

impl fmt::Display for Logbook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gear = self.gear.iter().map(|gear| format!("gear:{}", gear.id()));
        let feats = self.feats.iter().map(|feat| format!("feat:{}", feat.id()));
        let bests = self.bests.iter().map(|(_, best)| format!("best:{best}"));
        let days = self.days.iter().map(|(day, result)| format!("{day}:{result}"));
        f.write_str(&gear.chain(feats).chain(bests).chain(days).collect::<Vec<_>>().join(" "))
    }
}

impl FromStr for Logbook {
    type Err = SaveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut logbook = Self::default();
        let read = text.split_whitespace().try_for_each(|entry| logbook.read_entry(entry));
        read.map(|()| logbook).ok_or(SaveError::Damaged("logbook"))
    }
}

stored_as_text!(Logbook);
