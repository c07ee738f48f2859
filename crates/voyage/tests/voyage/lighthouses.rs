use std::collections::HashSet;

use battleship_core::{Move, Setup, Square, Unit};
use battleship_voyage::{Advice, Attempt, Kind, Totals};

use crate::{fleet, of_kind};

const SEEDS: u32 = 40;

fn puzzles() -> impl Iterator<Item = Attempt> {
    let tries = |mission| (0..SEEDS).filter_map(move |seed| Attempt::new(mission, seed));
    of_kind(Kind::Lighthouse).flat_map(tries)
}

/// Every way to lay the units within the totals, found by a search that shares nothing with the
/// hints. The totals add up to the whole fleet, so none can fall short unless another is exceeded.
fn layouts(setup: Setup, units: &[Unit], totals: &Totals, laid: &[Square]) -> Vec<Vec<Square>> {
    let Some((&unit, rest)) = units.split_first() else { return vec![laid.to_vec()] };
    let take = |mut left: Totals, square: Square| {
        let (row, column) = (usize::from(square.row()), usize::from(square.column()));
        left.rows[row] = left.rows[row].checked_sub(1)?;
        left.columns[column] = left.columns[column].checked_sub(1)?;
        setup.grid().block(square).all(|near| !laid.contains(&near)).then_some(left)
    };
    let each = setup.placements(unit).into_iter().filter_map(|at| {
        let left = unit.squares(setup.grid(), at).try_fold(totals.clone(), take)?;
        let mut laid: Vec<_> = unit.squares(setup.grid(), at).chain(laid.to_vec()).collect();
        laid.sort();
        Some(layouts(setup, rest, &left, &laid))
    });
    each.flatten().collect()
}

#[test]
fn each_has_exactly_one_answer() {
    for puzzle in puzzles() {
        let view = puzzle.view();
        let (setup, given) = (view.knowledge.setup(), view.knowledge.shots());
        let answers: HashSet<_> = layouts(setup, &setup.units(), &view.totals.unwrap(), &[])
            .into_iter()
            .filter(|ships| given.iter().all(|it| ships.contains(&it.square) == it.answer.struck()))
            .collect();
        assert_eq!(answers.len(), 1, "{puzzle}");
    }
}

#[test]
fn hints_alone_reach_the_answer() {
    for mut puzzle in puzzles() {
        let ships: Vec<_> = fleet(&puzzle).squares().collect();
        while puzzle.hint() {
            let hint = puzzle.view().hint.unwrap();
            assert!(hint.squares.iter().all(|it| ships.contains(it) == hint.is_ship), "{puzzle}");
            if hint.is_ship {
                puzzle.play(&Move::shot(hint.squares[0])).unwrap();
            }
        }
        let outcome = puzzle.view().outcome.unwrap();
        assert!(outcome.is_won && !outcome.stars.has(1), "{puzzle}");
        assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
    }
}

#[test]
fn there_is_a_hint_whichever_ship_squares_the_player_found_first() {
    for mut puzzle in puzzles() {
        let mut ships: Vec<_> = fleet(&puzzle).squares().collect();
        ships.sort_by_key(|it| (u32::from(5 * it.row() + 3 * it.column()) + puzzle.seed()) % 7);
        ships.retain(|&square| puzzle.clone().play(&Move::shot(square)).is_ok());
        for square in ships {
            assert!(puzzle.clone().hint(), "{puzzle}");
            puzzle.play(&Move::shot(square)).unwrap();
        }
        assert!(puzzle.view().outcome.unwrap().stars.has(1), "{puzzle}");
    }
}

#[test]
fn it_differs_from_try_to_try() {
    for mission in of_kind(Kind::Lighthouse) {
        let fleets = (0..SEEDS).map(|seed| fleet(&Attempt::new(mission, seed).unwrap()));
        assert!(fleets.collect::<HashSet<_>>().len() >= SEEDS as usize - 2, "{mission}");
    }
}

#[test]
fn one_miss_fails_and_is_told_what_could_have_been_deduced() {
    let start = puzzles().next().unwrap();
    let (fleet, mut hinted) = (fleet(&start), start.clone());
    hinted.hint();
    let (next_step, mut own_lines) = (hinted.view().hint.unwrap(), 0);
    for water in start.view().knowledge.unshot().filter(|&it| fleet.unit_at(it).is_none()) {
        let mut puzzle = start.clone();
        puzzle.play(&Move::shot(water)).unwrap();
        let advice = puzzle.view().outcome.unwrap().advice;
        let Some(Advice::Deducible(told)) = advice else { panic!("{advice:?}") };
        let is_of_the_miss = told.squares == [water] && !told.is_ship;
        assert!(is_of_the_miss || told == next_step, "{told:?}");
        own_lines += usize::from(is_of_the_miss);
        assert!(!puzzle.hint());
    }
    assert!(own_lines > 0);
}
