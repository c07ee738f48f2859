//! Late positions from plausible play, each with the places of its wrecks.

use battleship_core::{Answer, Knowledge, Mode, Placement, Shot, Square, Unit};
use battleship_engine::Level;
use rand::{RngExt, seq::IteratorRandom};

use crate::player::Player;

/// How many times the end of one game is played over.
const ENDINGS: usize = 2;
/// With more places than this for the ships afloat, nobody could keep them in mind.
const MOST_PLACES: usize = 16;
const FEWEST_PLACES: usize = 4;

#[derive(Clone)]
pub struct Late {
    pub position: Knowledge,
    /// For each unit, its place if it is destroyed.
    pub wrecks: Vec<Option<Placement>>,
}

/// Normal, which plays much as a person does, hunts a random fleet until that many units are left.
pub fn of_game(mode: Mode, afloat: usize, random: &mut impl RngExt) -> Vec<Late> {
    let setup = mode.setup();
    let fleet = Player::new(Level::Easy).deploy(setup, random.random());
    let (hunt, _) = Player::new(Level::Normal).hunt(fleet, random.random(), 1);
    let (mut found, is_choosy) = (Vec::new(), random.random_ratio(5, 6));
    for (count, shot) in (1..).zip(hunt.knowledge().shots()) {
        let position = hunt.knowledge().after(count);
        let is_end = |square| position.answer_at(square).is_some_and(Answer::destroyed);
        let wreck =
            |(unit, at): (Unit, _)| unit.squares(setup.grid(), at).any(is_end).then_some(at);
        let late = Late { wrecks: hunt.fleet().units().map(wreck).collect(), position };
        match (late.afloat().len() == afloat, setup.has_planes()) {
            (true, true) => found.push(late),
            // The Destroyer is so often the last that most such games are passed over.
            (true, false) if afloat == 1 && late.afloat()[0].size() == 2 && is_choosy => {}
            (true, false) if shot.answer.destroyed() => {
                (0..ENDINGS).for_each(|_| found.extend(late.ending(random)));
            }
            _ => {}
        }
    }
    found
}

impl Late {
    fn afloat(&self) -> Vec<Unit> {
        let units = self.position.setup().units().into_iter().zip(&self.wrecks);
        units.filter(|(_, at)| at.is_none()).map(|(unit, _)| unit).collect()
    }

    /// With one miss more, fewer or elsewhere, close to that square.
    pub fn with_miss_moved(&self, near: Square, random: &mut impl RngExt) -> Option<Self> {
        let (setup, mut shots) = (self.position.setup(), self.position.shots().to_vec());
        let is_close = |shot: &Shot| !shot.answer.struck() && distance(shot.square, near) <= 2;
        if random.random_ratio(2, 3) {
            shots.remove((0..shots.len()).filter(|&nth| is_close(&shots[nth])).choose(random)?);
        }
        if shots.len() == self.position.shots().len() || random.random() {
            let open = self.position.unshot().filter(|&square| distance(square, near) <= 2);
            shots.push(Shot { square: open.choose(random)?, answer: Answer::Miss });
        }
        let position = Knowledge::with_shots(setup, &shots).ok()?;
        Some(Self { position, wrecks: self.wrecks.clone() })
    }

    /// Normal would go on to fire at every crossing of places, and leave only scattered gaps that
    /// can be tried in any order. A person clears one stretch of sea after another. So this closes
    /// in on one spot, missing all the way, and gives the last few positions.
    fn ending(&self, random: &mut impl RngExt) -> Vec<Self> {
        let (mut position, afloat) = (self.position.clone(), self.afloat());
        let grid = position.setup().grid();
        let anywhere = |unit: &Unit| {
            let squares = |at| unit.squares(grid, at).collect::<Vec<_>>();
            unit.placements(grid).into_iter().map(squares).collect::<Vec<_>>()
        };
        let mut places: Vec<_> = afloat.iter().flat_map(anywhere).collect();
        places.retain(|place| place.iter().all(|&square| position.check(square).is_ok()));
        let Some(&spot) = places.iter().flatten().choose(random) else { return Vec::new() };
        let is_wounded = afloat.len() > 1 && random.random();

        let mut found = Vec::new();
        while places.len() > FEWEST_PLACES {
            let remoteness = |place: &&Vec<Square>| {
                place.iter().map(|&it| distance(it, spot)).min().unwrap_or(0)
                    + random.random_range(0..3)
            };
            let farthest = places.iter().max_by_key(remoteness).expect("there are places");
            let worth = |&&square: &&Square| {
                2 * places.iter().filter(|place| place.contains(&square)).count()
                    + distance(square, spot)
                    + random.random_range(0..3)
            };
            let targets = farthest.iter().filter(|&&square| square != spot);
            let square = *targets.max_by_key(worth).expect("no ship is of one square");
            position
                .record_report(Shot { square, answer: Answer::Miss }.into())
                .expect("the place is open");
            places.retain(|place| !place.contains(&square));
            if places.len() <= MOST_PLACES {
                let mut late = Self { position: position.clone(), wrecks: self.wrecks.clone() };
                if is_wounded {
                    late.position
                        .record_report(Shot { square: spot, answer: Answer::Hit }.into())
                        .expect("it was spared");
                }
                found.push(late);
            }
        }
        found
    }
}

fn distance(one: Square, other: Square) -> usize {
    (one.column().abs_diff(other.column()) + one.row().abs_diff(other.row())).into()
}
