//! What a seed deals.

use std::collections::BTreeSet;

use battleship_core::Square;
use battleship_patrol::{
    Action, Boat, Course, Decoy, Gear, HUNTS, Habit, Orders, Patrol, Rank, Sea, Stage,
};

use crate::sailing::{Hidden, hunt, orders, sail, steps, win_hunt, won};

#[test]
fn every_sea_is_dealt_and_its_fleet_obeys_its_habits() {
    let mut seen = BTreeSet::new();
    for seed in 0..160 {
        let mut patrol = Patrol::new(orders(seed));
        for number in 1..=HUNTS {
            let (sea, hidden) = (hunt(&patrol).sea, Hidden::of(&patrol));
            let squares: BTreeSet<_> = hidden.squares().into_iter().collect();
            assert_eq!(squares.len(), sea.setup().vital_squares() + hidden.decoys.len());
            assert!(squares.iter().all(|&square| sea.setup().is_open(square)));
            assert_eq!(sea.trick(), patrol.view().host.filter(|it| it.0 == number).map(|it| it.1));
            for (ship, habit) in sea.habits().iter().enumerate() {
                let obeys = habit.is_none_or(|habit| obeys(habit, ship, &sea, &hidden.ships));
                assert!(obeys, "{patrol}");
                seen.extend(*habit);
            }
            if number == 1 {
                assert!(hidden.decoys.is_empty() && sea.fog().is_empty());
                assert!(sea.habits().iter().all(Option::is_none));
            }
            win_hunt(&mut patrol);
            if number < HUNTS {
                patrol.apply(&Action::TakeShells).unwrap();
                patrol
                    .apply(&Action::Sail(Course::ALL[(seed as usize / 40 + number) % 2]))
                    .unwrap();
            }
        }
        assert!(patrol.tally().unwrap().is_won());
    }
    assert_eq!(seen.len(), Habit::ALL.len());
}

fn obeys(habit: Habit, ship: usize, sea: &Sea, ships: &[Vec<Square>]) -> bool {
    let setup = sea.setup();
    let (own, last) = (&ships[ship], setup.grid().width() - 1);
    let touches = |other: &[Square]| own.iter().any(|&a| other.iter().any(|&b| steps(a, b) == 1));
    let in_line = |a: Square, b: Square| a.row() == b.row() || a.column() == b.column();
    let others = || (0..ships.len()).filter(move |&other| other != ship);
    let alike = || others().filter(|&it| sea.habits()[it] == Some(habit)).map(|it| &ships[it]);
    match habit {
        Habit::Smuggler => touches(&setup.islands().iter().collect::<Vec<_>>()),
        Habit::Skulker => {
            own.iter().all(|it| [it.row(), it.column()].iter().any(|at| at % last == 0))
        }
        Habit::Loner => {
            others().flat_map(|it| &ships[it]).all(|&a| own.iter().all(|&b| !in_line(a, b)))
        }
        Habit::Escort => touches(&ships[0]) && ships[1].len() < ships[0].len(),
        Habit::Twin => {
            let mirror = |it: &Square| Square::new(last - it.column(), last - it.row()).unwrap();
            alike().eq([&own.iter().rev().map(mirror).collect::<Vec<_>>()])
        }
        Habit::Duckling => {
            let mut gaps: Vec<_> = alike().map(|other| steps(own[0], other[0])).collect();
            gaps.sort();
            alike().all(|other| in_line(own[0], other[0])) && (gaps == [2, 2] || gaps == [2, 4])
        }
    }
}

#[test]
fn no_choice_changes_the_seas_or_the_offers() {
    for seed in 0..24 {
        // The reference holds nothing and never misses, but sails wherever the other does.
        let mut plain = Patrol::new(orders(seed));
        let fitted = Gear::all().nth(seed as usize).unwrap();
        let mut offered = Vec::new();
        sail(seed, |step| match (step.before.view().stage, step.after.view().stage) {
            (Stage::ChoosingGear(_, offer), _) => {
                win_hunt(&mut plain);
                let Stage::ChoosingGear(_, mut same) = plain.view().stage else { panic!() };
                assert_eq!(same.gear.len(), 3);
                assert!(!same.gear.iter().any(|gear| offered.contains(gear)));
                offered.extend(same.gear.clone());
                same.gear.retain(|gear| *gear != fitted || offer.gear.contains(gear));
                assert_eq!(offer, same);
                plain.apply(&Action::TakeShells).unwrap();
            }
            (Stage::ChoosingSea(seas), Stage::Hunting(shown)) => {
                let heading = seas.iter().find(|heading| heading.sea == shown.sea).unwrap();
                plain.apply(&Action::Sail(heading.course)).unwrap();
                let (same, hidden) = (hunt(&plain).sea, Hidden::of(&plain));
                assert_eq!((same.setup(), same.fog()), (shown.sea.setup(), shown.sea.fog()));
                assert_eq!(
                    (same.habits(), &hidden.ships),
                    (shown.sea.habits(), &step.hidden.ships)
                );
                assert!(step.hidden.decoys.starts_with(&hidden.decoys));
                let has_dials =
                    step.after.view().slots.iter().any(|it| it.gear.id() == "twin-dials");
                let whales = same.count(Decoy::Whale) + usize::from(has_dials);
                assert_eq!(shown.sea.count(Decoy::Whale), whales);
            }
            _ => {}
        });
    }
}

#[test]
fn a_prize_is_rare_and_is_offered_for_winning_its_sea() {
    let mut patrol = Patrol::new(orders(0));
    win_hunt(&mut patrol);
    for _ in 2..HUNTS {
        patrol.apply(&Action::TakeShells).unwrap();
        let Stage::ChoosingSea(seas) = patrol.view().stage else { panic!() };
        patrol.apply(&Action::Sail(Course::Rough)).unwrap();
        win_hunt(&mut patrol);
        let Stage::ChoosingGear(_, offer) = patrol.view().stage else { panic!() };
        let rare: Vec<_> = offer.gear.into_iter().filter(|gear| gear.is_rare()).collect();
        assert_eq!((seas[0].prize, rare), (None, vec![seas[1].prize.unwrap()]));
    }
}

#[test]
fn a_week_has_every_boat_and_a_new_seed_each_day() {
    let monday = 2_461_403;
    let week: Vec<_> = (monday..monday + 7).map(Orders::of_day).collect();
    assert_eq!((week[0].boat, week[0].rank), (Boat::FIRST, Rank::FIRST));
    assert!(Boat::all().all(|boat| week.iter().any(|day| day.boat == boat)));
    assert_eq!(week.iter().map(|day| day.seed).collect::<BTreeSet<_>>().len(), 7);
    assert_eq!(Orders::of_day(monday + 8).boat, week[1].boat);
}

#[test]
fn each_rank_adds_its_hardship() {
    let shells = |rank| won(Orders { rank, ..orders(3) }).view().shells;
    let shells: Vec<_> = Rank::all().map(shells).collect();
    let lost: Vec<_> = shells.windows(2).map(|pair| pair[0] - pair[1]).collect();
    assert!(matches!(lost[..], [0, 9, 0, 8..=15, 0, 0, 24]), "{lost:?}");

    let second_sea = |rank: Rank| {
        let patrol: Patrol = format!("compass-{}-7|g|9|||", rank.number()).parse().unwrap();
        let Stage::ChoosingSea(seas) = patrol.view().stage else { panic!() };
        let sea = &seas[0].sea;
        [
            sea.count(Decoy::Whale),
            (!sea.fog().is_empty()).into(),
            sea.count(Decoy::Mine),
            rank.slots(),
        ]
    };
    let seas: Vec<_> = Rank::all().step_by(2).map(second_sea).collect();
    assert_eq!(seas, [[0, 0, 0, 4], [1, 0, 0, 4], [1, 1, 0, 4], [1, 1, 1, 3]]);
}

/// Links and days depend on this.
#[test]
fn a_seed_deals_what_it_always_has() {
    let save = won(Orders::of_day(2_461_406)).to_string();
    let last_hunt = "periscope-1-86da0ca1|gggggggg|67|||sharp-eye,first-host|calm|\
        8x8:5,3,3,2,2:islands=G3,F4,G4,A7,A8|bite|F1,G1,H1,F2,G2,H2,F3,H3|\
        skulker A2 A3 A4 A5 A6,none B3 C3 D3,none B7 C7 D7,none F8 G8,smuggler F5 F6|\
        mine B2,whale H5";
    assert_eq!(save.rsplit_once('|').unwrap().0, last_hunt);
}
