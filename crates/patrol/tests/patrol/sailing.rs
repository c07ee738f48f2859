//! Sails patrols at random, and reads the hidden fleet as a player could: by giving up.

use battleship_core::{Move, Square};
use battleship_patrol::{
    Action, Boat, Course, Decoy, Event, Gear, HuntView, Orders, Patrol, Rank, Stage,
};

pub struct Random(pub u64);

impl Random {
    pub fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> T {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let mut items: Vec<_> = items.into_iter().collect();
        items.swap_remove((self.0 >> 33) as usize % items.len())
    }
}

pub struct Hidden {
    pub ships: Vec<Vec<Square>>,
    pub decoys: Vec<(Square, Decoy)>,
}

impl Hidden {
    pub fn of(patrol: &Patrol) -> Self {
        let mut copy = patrol.clone();
        play(&mut copy, Move::GiveUp);
        let hunt = hunt(&copy);
        let grid = hunt.sea.setup().grid();
        let ships = hunt.tags.iter().map(|it| it.unit.squares(grid, it.place.unwrap()).collect());
        Self { ships: ships.collect(), decoys: hunt.decoys }
    }

    pub fn squares(&self) -> Vec<Square> {
        self.ships.concat().into_iter().chain(self.decoys.iter().map(|it| it.0)).collect()
    }
}

/// Seeds in a row go through every boat at every rank.
pub fn orders(seed: u32) -> Orders {
    let boat = in_turn(Boat::all(), seed);
    Orders { boat, rank: in_turn(Rank::all(), seed), seed }
}

fn in_turn<T: Copy>(items: impl Iterator<Item = T>, seed: u32) -> T {
    let items: Vec<_> = items.collect();
    items[seed as usize % items.len()]
}

pub fn piece(id: &str) -> Gear {
    Gear::from_id(id).unwrap()
}

pub fn hunt(patrol: &Patrol) -> HuntView {
    match patrol.view().stage {
        Stage::Hunting(hunt) | Stage::ChoosingGear(hunt, _) | Stage::Over(hunt) => hunt,
        Stage::ChoosingSea(_) => panic!("no hunt is shown"),
    }
}

pub fn play(patrol: &mut Patrol, action: Move) -> Vec<Event> {
    patrol.apply(&Action::Play(action)).unwrap()
}

pub fn win_hunt(patrol: &mut Patrol) {
    for square in Hidden::of(patrol).ships.concat() {
        if hunt(patrol).open.contains(square) {
            play(patrol, Move::shot(square));
        }
    }
}

/// Wins every hunt without a miss, and stops when the last is won.
pub fn won(orders: Orders) -> Patrol {
    let mut patrol = Patrol::new(orders);
    win_hunt(&mut patrol);
    while patrol.apply(&Action::TakeShells).is_ok() {
        patrol.apply(&Action::Sail(Course::Calm)).unwrap();
        win_hunt(&mut patrol);
    }
    patrol
}

/// One action of a random patrol.
pub struct Step<'a> {
    pub before: &'a Patrol,
    pub after: &'a Patrol,
    pub events: &'a [Event],
    /// Of the latest hunt to begin.
    pub hidden: &'a Hidden,
}

/// Begins with a piece that follows from the seed, so that every piece has its turn.
pub fn sail(seed: u32, mut watch: impl FnMut(Step)) {
    let gear = in_turn(Gear::all(), seed);
    let mut patrol = Patrol::fitted(orders(seed), &[gear], if seed % 4 == 3 { 15 } else { 90 });
    let (mut random, mut hidden) = (Random(seed.into()), Hidden::of(&patrol));
    while let Some(action) = choose(&patrol, &hidden, &mut random) {
        let before = patrol.clone();
        let events = patrol.apply(&action).unwrap();
        if let Action::Sail(_) = action {
            hidden = Hidden::of(&patrol);
        }
        watch(Step { before: &before, after: &patrol, events: &events, hidden: &hidden });
    }
}

pub fn choose(patrol: &Patrol, hidden: &Hidden, random: &mut Random) -> Option<Action> {
    let view = patrol.view();
    Some(match view.stage {
        Stage::Hunting(hunt) => Action::Play(match hunt.loaded.first() {
            Some(weapon) if random.pick([true, false]) => {
                let aim = random.pick(weapon.aims(hunt.sea.setup().grid()));
                if hunt.footprint(&aim).is_ok() {
                    aim
                } else {
                    Move::shot(random.pick(hunt.open.iter()))
                }
            }
            _ if random.pick([true, false]) => Move::shot(random.pick(hunt.open.iter())),
            _ => Move::shot(
                random.pick(hidden.squares().into_iter().filter(|&it| hunt.open.contains(it))),
            ),
        }),
        Stage::ChoosingGear(_, offer) if random.pick(0..4) > 0 => {
            let held = view.slots.iter().map(|slot| slot.gear);
            let is_full = view.slots.len() == view.orders.rank.slots();
            let replacing =
                is_full.then(|| random.pick(held.filter(|it| it.stowed_shells().is_none())));
            Action::Take { gear: random.pick(offer.gear), replacing }
        }
        Stage::ChoosingGear(..) => Action::TakeShells,
        Stage::ChoosingSea(seas) => Action::Sail(random.pick(seas).course),
        Stage::Over(_) => return None,
    })
}

pub fn steps(a: Square, b: Square) -> u8 {
    a.row().abs_diff(b.row()) + a.column().abs_diff(b.column())
}
