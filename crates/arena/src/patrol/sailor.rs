//! Two players of Patrol, who see only the view.

use battleship_core::{Move, Weapon};
use battleship_patrol::{
    Action, Bits, Course, Decoy, Effect, Gear, HUNTS, Heading, HuntView, Offer, Patrol, Stage, View,
};
use rand::{RngExt, SeedableRng};

use super::{
    belief::{Belief, Heat},
    worth::Worth,
};
use crate::series::Random;

/// What a rough sea is taken to cost beyond a calm one, in shells.
const ROUGH_SEA: f64 = 2.0;

#[derive(Clone, Copy)]
pub enum Sailor<'a> {
    /// Avoids settled water and reads nothing else, and chooses gear and seas by chance.
    Hasty,
    /// Reads everything, and chooses by what gear is worth.
    Careful(&'a Worth),
}

impl Sailor<'_> {
    /// Plays to the end, and tells `watch` each action with the view that it was chosen from.
    pub fn sail(self, mut patrol: Patrol, mut watch: impl FnMut(&View, &Action)) -> Patrol {
        let mut random = Random::seed_from_u64(patrol.orders().seed.into());
        loop {
            let view = patrol.view();
            let Some(action) = self.choose(&view, &mut random) else { return patrol };
            watch(&view, &action);
            patrol.apply(&action).expect("a player chooses only what the view allows");
        }
    }

    fn choose(self, view: &View, random: &mut Random) -> Option<Action> {
        Some(match (self, &view.stage) {
            (_, Stage::Over(_)) => return None,
            (Self::Hasty, Stage::Hunting(hunt)) => Action::Play(hasty_move(hunt)),
            (Self::Hasty, Stage::ChoosingGear(_, offer)) => {
                let gear = offer.gear[random.random_range(0..offer.gear.len())];
                Action::Take { gear, replacing: ways_to_fit(view)[0] }
            }
            (Self::Hasty, Stage::ChoosingSea(seas)) => {
                Action::Sail(seas[random.random_range(0..seas.len())].course)
            }
            (Self::Careful(_), Stage::Hunting(hunt)) => Action::Play(careful_move(view, hunt)),
            (Self::Careful(worth), Stage::ChoosingGear(_, offer)) => best_take(worth, view, offer),
            (Self::Careful(worth), Stage::ChoosingSea(seas)) => {
                Action::Sail(best_course(worth, view, seas))
            }
        })
    }
}

fn hasty_move(hunt: &HuntView) -> Move {
    let heat = Belief::hasty(hunt).ship;
    let weapon = hunt.loaded.first().and_then(|&weapon| best_aim(hunt, weapon, &heat));
    weapon.unwrap_or_else(|| best_shot(hunt, &heat).0)
}

pub fn careful_move(view: &View, hunt: &HuntView) -> Move {
    let Belief { ship, decoy } = Belief::careful(hunt);
    let left = |kind| hunt.sea.count(kind) - hunt.decoys.iter().filter(|it| it.1 == kind).count();
    let mines = left(Decoy::Mine) as f64 / (left(Decoy::Mine) + left(Decoy::Whale)).max(1) as f64;
    let salvages = view.slots.iter().any(|it| it.gear.id() == "salvage-hook" && !it.is_pinched);
    let per_decoy = if salvages { 3.0 } else { 0.0 } - 2.0 * mines;

    // What a miss on each square is worth beyond a plain one, where a hit is worth 1.
    let mut consolation = [0.0; 64];
    let mut console = |squares: Bits, by| squares.indices().for_each(|it| consolation[it] += by);
    console(hunt.fog.into(), -0.25);
    for (squares, effect) in view.slots.iter().filter_map(|slot| slot.on_miss) {
        let by = match effect {
            Effect::Return(_) => 0.6,
            Effect::Charge(_) => -0.4,
            _ => 0.15,
        };
        console(squares.into(), by);
    }
    let value = |it: usize| {
        let hit = ship[it].min(1.0);
        hit + (1.0 - hit) * f64::min(consolation[it], 0.9) + per_decoy * decoy[it]
    };
    let (shot, value) = best_shot(hunt, &std::array::from_fn(value));

    // A weapon costs nothing, so it takes the place of a doubtful shot.
    let weapon = hunt.loaded.first().filter(|_| value < 0.8);
    weapon.and_then(|&weapon| best_aim(hunt, weapon, &ship)).unwrap_or(shot)
}

fn best_shot(hunt: &HuntView, values: &Heat) -> (Move, f64) {
    let open = Bits::from(hunt.open);
    let shots = open.squares().zip(open.indices().map(|it| values[it]));
    let (square, value) = best(shots).expect("a ship afloat has an open square");
    (Move::shot(square), value)
}

fn best_aim(hunt: &HuntView, weapon: Weapon, heat: &Heat) -> Option<Move> {
    let aims = weapon.aims(hunt.sea.setup().grid()).into_iter().filter_map(|aim| {
        let reach: Bits = hunt.footprint(&aim).ok()?.into_iter().collect();
        Some((aim, reach.indices().map(|it| heat[it]).sum()))
    });
    best(aims).map(|(aim, _)| aim)
}

fn best_take(worth: &Worth, view: &View, offer: &Offer) -> Action {
    let takes = offer.gear.iter().map(|&gear| {
        let (replacing, gain) = best_fit(worth, view, gear);
        (Action::Take { gear, replacing }, gain)
    });
    let shells = (Action::TakeShells, f64::from(offer.shells));
    best(takes.chain([shells])).map_or(Action::TakeShells, |(action, _)| action)
}

fn best_course(worth: &Worth, view: &View, seas: &[Heading]) -> Course {
    let value = |heading: &Heading| match heading.prize {
        // The other pieces on offer would have brought about half as much.
        Some(prize) => best_fit(worth, view, prize).1 / 2.0 - ROUGH_SEA,
        None => 0.0,
    };
    best(seas.iter().map(|it| (it.course, value(it)))).map_or(Course::Calm, |(course, _)| course)
}

/// What the piece should replace, and the shells that it would gain by the end of the patrol.
fn best_fit(worth: &Worth, view: &View, gear: Gear) -> (Option<Gear>, f64) {
    let held = || view.slots.iter().map(|slot| slot.gear);
    let before = worth.of_set(&held().collect::<Vec<_>>());
    let gain = |old: Option<Gear>| {
        let after: Vec<_> = held().filter(|&it| Some(it) != old).chain([gear]).collect();
        let gain = (worth.of_set(&after) - before) * (HUNTS - view.hunt) as f64;
        (old, gain + f64::from(gear.stowed_shells().unwrap_or(0)))
    };
    best(ways_to_fit(view).into_iter().map(gain)).expect("only one piece is held for good")
}

/// Each piece that may be replaced, or just `None` while a slot is empty.
fn ways_to_fit(view: &View) -> Vec<Option<Gear>> {
    if view.slots.len() < view.orders.rank.slots() {
        return vec![None];
    }
    let held = view.slots.iter().map(|slot| slot.gear);
    held.filter(|gear| gear.stowed_shells().is_none()).map(Some).collect()
}

fn best<T>(choices: impl Iterator<Item = (T, f64)>) -> Option<(T, f64)> {
    choices.max_by(|a, b| a.1.total_cmp(&b.1))
}
