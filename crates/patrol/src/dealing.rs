//! Turns a seed into a sea and what lies in it, with a counted amount of work.

use battleship_core::{Setup, Shape};

use crate::{
    Bits, Course, Decoy, Habit, Orders, Sea, Trick,
    dice::{Dice, Purpose},
    rank::Hardship,
    route::{HUNTS_A_HOST, Plan},
    sea::Layout,
};

const MOST_MAPS: usize = 12;
const FLEETS_A_MAP: usize = 12;
const DUCKLINGS: usize = 3;

/// `extra_whale` is laid last, so the rest of the sea is the same without it.
pub fn deal(orders: Orders, hunt: usize, course: Course, extra_whale: bool) -> (Sea, Layout) {
    let mut dice = Dice::new(orders.seed, Purpose::Sea { hunt, is_rough: course == Course::Rough });
    let has = |hardship| hunt > 0 && orders.rank.has(hardship);
    let plan = Orders::plan(hunt, course);
    let trick = (hunt + 1).is_multiple_of(HUNTS_A_HOST).then(|| orders.next_trick(hunt));

    let (mut sea, ships) = (0..MOST_MAPS)
        .find_map(|_| peopled_sea(plan, trick, &mut dice))
        .or_else(|| {
            let trick = trick.filter(|&trick| trick != Trick::Ducklings);
            peopled_sea(Plan { islands: 1, habits: 0, ..plan }, trick, &mut dice)
        })
        .expect("ships with no habits always find room on an open sea");
    let mut layout = Layout { ships, decoys: Vec::new() };

    // `None` is a bank of fog.
    let kinds = [Some(Decoy::Mine), Some(Decoy::Whale), None];
    let mut hazards = dice.shuffled(kinds);
    hazards.truncate(plan.hazards);
    let added = [has(Hardship::Mine), has(Hardship::Whale), has(Hardship::Fog)];
    hazards.extend(kinds.into_iter().zip(added).filter_map(|(kind, is)| is.then_some(kind)));
    hazards.extend(extra_whale.then_some(Some(Decoy::Whale)));
    for hazard in hazards {
        if let Some(decoy) = hazard {
            let free = sea.water() - layout.occupied();
            layout.decoys.extend(dice.pick(free.runs(1)));
            sea.decoys.push(decoy);
        } else {
            let inner = sea.water() - Bits::edge(sea.setup.grid()) - sea.fog.with_ring();
            sea.fog |= dice.pick(inner.runs(1)).unwrap_or_default().with_ring() & sea.water();
        }
    }
    (sea, layout)
}

/// A map with its ships, unless their habits leave them no room on it.
fn peopled_sea(plan: Plan, trick: Option<Trick>, dice: &mut Dice) -> Option<(Sea, Vec<Bits>)> {
    let (mut lengths, mut habits) = (plan.lengths.to_vec(), habits(plan, dice));
    if trick == Some(Trick::Ducklings) {
        lengths.extend([1; DUCKLINGS]);
        habits.extend([Some(Habit::Duckling); DUCKLINGS]);
    }
    let shapes: Vec<_> = lengths.into_iter().filter_map(Shape::line).collect();
    let islands = islands(plan, dice);
    let setup = Setup::builder(plan.side, plan.side, &shapes).islands(islands.squares());
    let setup = setup.build().ok()?;
    let sea = Sea { setup, islands, habits, decoys: Vec::new(), fog: Bits::NONE, trick };
    let ships = (0..FLEETS_A_MAP).find_map(|_| ships(&sea, dice))?;
    Some((sea, ships))
}

/// About one island in three grows from another, so that a map has coasts as well as rocks.
fn islands(plan: Plan, dice: &mut Dice) -> Bits {
    let is_on_map = |row: u8, column: u8| row.max(column) < plan.side;
    let map: Bits = Bits::ALL.squares().filter(|it| is_on_map(it.row(), it.column())).collect();
    (0..plan.islands).fold(Bits::NONE, |land, nth| {
        let grows = nth > 0 && dice.below(3) == 0;
        let room = if grows { (land.with_sides() & map) - land } else { map - land.with_ring() };
        land | dice.pick(room.runs(1)).unwrap_or_default()
    })
}

/// No habit is given twice, and twins count as one.
fn habits(plan: Plan, dice: &mut Dice) -> Vec<Option<Habit>> {
    let mut habits = vec![None; plan.lengths.len()];
    let kinds = dice.shuffled(Habit::ALL.iter().copied().filter(|&it| it != Habit::Duckling));
    let mut wanted = plan.habits;
    for habit in kinds {
        let is_free = |ship: usize| habits.get(ship) == Some(&None);
        let suits = |&ship: &usize| match habit {
            Habit::Twin => is_free(ship + 1) && plan.lengths[ship] == plan.lengths[ship + 1],
            Habit::Escort => ship > 0 && habits[0] != Some(Habit::Loner),
            Habit::Loner => ship > 0 || !habits.contains(&Some(Habit::Escort)),
            _ => true,
        };
        let ships = (0..habits.len()).filter(|&ship| wanted > 0 && is_free(ship)).filter(suits);
        if let Some(ship) = dice.pick(ships) {
            habits[ship..=ship + usize::from(habit == Habit::Twin)].fill(Some(habit));
            wanted -= 1;
        }
    }
    habits
}

fn ships(sea: &Sea, dice: &mut Dice) -> Option<Vec<Bits>> {
    let mut ships = Vec::new();
    for ship in 0..sea.habits.len() {
        let agrees = |&berth: &Bits| {
            ships.iter().copied().enumerate().all(|other| sea.agree((ship, berth), other))
        };
        ships.push(dice.pick(sea.berths(ship).filter(agrees))?);
    }
    Some(ships)
}
