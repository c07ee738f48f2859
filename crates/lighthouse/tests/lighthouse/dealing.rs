use battleship_core::Fleet;
use battleship_lighthouse::{
    Deal, Given, Grade, Line, Puzzle, PuzzleError, Size, Twist, grade, puzzle_for,
};

use crate::{
    plain_search,
    samples::{deals, random, square},
};

fn check(deal: Deal) {
    let puzzle = deal.puzzle();
    let setup = puzzle.setup();
    assert_eq!(plain_search::answers(&puzzle).len(), 1, "{puzzle}");
    assert_eq!(grade(&puzzle), Some(deal.grade), "{puzzle}");
    assert_eq!(setup.grid().width(), deal.size.side());
    assert_eq!(!setup.islands().is_empty(), deal.twist == Twist::Islands);
    assert_eq!(puzzle.has_bent_ships(), deal.twist == Twist::Bent);
    let hides_totals = Line::all(setup.grid()).any(|line| puzzle.total(line).is_none());
    assert!(deal.grade >= Grade::Tricky || !hides_totals, "{puzzle}");
}

#[test]
fn a_small_deal_has_one_answer_and_needs_its_grade() {
    deals(Size::Small, 5).for_each(check);
}

#[test]
fn a_medium_deal_has_one_answer_and_needs_its_grade() {
    deals(Size::Medium, 1).for_each(check);
}

#[test]
fn a_large_deal_has_one_answer_and_needs_its_grade() {
    deals(Size::Large, 1).filter(|deal| deal.twist == Twist::Plain).for_each(check);
}

#[test]
fn no_given_can_be_spared() {
    for deal in deals(Size::Small, 2) {
        let text = deal.puzzle().to_string();
        let (totals, givens) = text.rsplit_once(';').unwrap();
        for spared in givens.split_terminator(',') {
            let rest: Vec<_> = givens.split(',').filter(|&given| given != spared).collect();
            let barer = format!("{totals};{}", rest.join(",")).parse().unwrap();
            assert!(grade(&barer).is_none_or(|grade| grade > deal.grade), "{text} {spared}");
        }
    }
}

#[test]
fn a_day_always_has_the_same_lighthouse() {
    let monday_4_january_2027 = 2_461_410;
    let week = (0..7).map(|day| Deal::of_day(monday_4_january_2027 + day).puzzle().to_string());
    let fixed: Vec<_> = include_str!("week.txt").lines().collect();
    assert_eq!(week.collect::<Vec<_>>(), fixed);
}

#[test]
fn levels_rise_through_every_grade_and_twist_and_never_end() {
    let deals: Vec<_> = (0..30).map(|level| Deal::of_level(level, (level / 2).into())).collect();
    assert!(deals.is_sorted_by_key(|deal| (deal.grade, deal.size)));
    assert!(Grade::ALL.iter().all(|&grade| deals.iter().any(|deal| deal.grade == grade)));
    assert!(Twist::ALL.iter().all(|&twist| deals.iter().any(|deal| deal.twist == twist)));
    let last = Deal::of_level(u32::MAX, 0);
    assert_eq!((last.size, last.grade), (Size::Large, Grade::Hard));
}

#[test]
fn a_known_fleet_is_the_one_answer_to_the_puzzle_made_for_it() {
    let (setup, mut made) = ("7x7:4,V,2,1,1:islands=D4:apart".parse().unwrap(), Vec::new());
    for seed in 0..8 {
        let fleet = Fleet::random_in(setup, &mut random(seed));
        for wanted in Grade::ALL {
            let Some(puzzle) = puzzle_for(&fleet, wanted, seed) else { continue };
            assert_eq!(plain_search::answers(&puzzle), [fleet.squares().collect()]);
            assert_eq!(grade(&puzzle), Some(wanted));
            made.push(wanted);
        }
    }
    assert_eq!(made.iter().filter(|&&grade| grade == Grade::Easy).count(), 8);
    assert!(made.contains(&Grade::Tricky));
}

#[test]
fn the_givens_chosen_for_a_fleet_must_be_true_of_it() {
    let places = ["A1 left".parse().unwrap(), "E5 left".parse().unwrap()];
    let fleet = Fleet::placed("5x5:3,1:apart".parse().unwrap(), &places).unwrap();
    let givens = [(square("B1"), Given::Ship), (square("C1"), Given::of(&fleet, square("C1")))];
    let puzzle = Puzzle::of_fleet(&fleet, &givens).unwrap();
    assert_eq!(puzzle.to_string(), "5x5:3,1:apart;3,0,0,0,1;1,1,1,0,1;B1=ship,C1=right");
    let untrue = Puzzle::of_fleet(&fleet, &[(square("A1"), Given::Top)]);
    assert_eq!(untrue, Err(PuzzleError::GivenUntrue(square("A1"))));
}
