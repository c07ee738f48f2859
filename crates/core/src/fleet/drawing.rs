//! Draws a fleet at random, in bounded time however crowded the sea.
//!
//! Dropping the units anywhere gives every fleet the same chance, but may fail. So may the next
//! method, which is as fair: laying straight ships on an open sea in a shuffled order, or else
//! counting every fleet. Where both fail, it starts from a fleet that is known to fit and moves a few
//! ships at a time, which only tends to equal chances.

use crate::{
    Facing, Grid, Placement, Setup, Square, SquareSet, Unit,
    fleet::{
        fitting,
        packing::{Laid, Packing, Pick},
    },
};

/// The tries at dropping a fleet.
const DROPS: usize = 500;
/// The tries where ships cannot be shuffled, since counting the fleets costs far more.
const DROPS_BEFORE_COUNTING: usize = 20_000;
/// The squares that laying shuffled ships may visit.
const SHUFFLED_STEPS: u32 = 400_000;
/// How often some ships are lifted, the most lifted at once, and the tries at dropping them again.
const ROUNDS: usize = 800;
const MOST_LIFTED: usize = 5;
const DROPS_A_ROUND: usize = 30;

/// A unit and the places open to it.
struct Unplaced {
    unit: Unit,
    options: Vec<Placement>,
}

pub fn draw(setup: Setup, pick: Pick) -> Vec<Placement> {
    let unplaced = |unit: Unit| Unplaced { unit, options: setup.placements(unit) };
    let units: Vec<_> = setup.unit_list.iter().map(unplaced).collect();
    // A mode's sea is roomy, and daily fleets require that dropping goes on until it succeeds.
    if setup.mode().is_some() {
        return drop_all(setup, &units, usize::MAX, pick).expect("the tries have no limit");
    }
    let packing = Packing::of(setup);
    let tries = if packing.is_some() { DROPS } else { DROPS_BEFORE_COUNTING };
    if let Some(places) = drop_all(setup, &units, tries, pick) {
        return places;
    }
    let evenly_drawn = match packing {
        Some(packing) => packing.lay_shuffled(SHUFFLED_STEPS, pick),
        None => fitting::counted_fleet(setup, pick),
    };
    if let Some(ships) = evenly_drawn {
        return in_order(setup, ships, pick);
    }
    let mut ships = fitting::first_fleet(setup).expect("a setup's fleet fits");
    if packing.is_some() {
        mirror(setup.grid(), &mut ships, pick(8));
    }
    let mut places = in_order(setup, ships, pick);
    (0..ROUNDS).for_each(|_| move_some(setup, &units, &mut places, pick));
    places
}

/// Starting again on a clash keeps the draw uniform; retrying one unit would not.
fn drop_all(setup: Setup, units: &[Unplaced], tries: usize, pick: Pick) -> Option<Vec<Placement>> {
    (0..tries).find_map(|_| {
        let mut taken = SquareSet::default();
        let attempt = units.iter().map(|Unplaced { unit, options }| {
            let at = options[pick(options.len())];
            is_clear(setup, *unit, at, &taken).then(|| {
                taken = taken | setup.claim(*unit, at);
                at
            })
        });
        attempt.collect()
    })
}

fn is_clear(setup: Setup, unit: Unit, at: Placement, taken: &SquareSet) -> bool {
    !taken.contains(at.head) && unit.squares(setup.grid(), at).all(|own| !taken.contains(own))
}

/// Gives each unit one of the ships of its length, at random because their names may differ.
fn in_order(setup: Setup, mut ships: Vec<Laid>, pick: Pick) -> Vec<Placement> {
    let places = setup.unit_list.iter().map(|unit| {
        let alike: Vec<_> =
            (0..ships.len()).filter(|&it| ships[it].length == unit.size()).collect();
        ships.swap_remove(alike[pick(alike.len())]).at
    });
    places.collect()
}

/// The bits of `way` say whether to flip columns, flip rows, and on a square grid exchange them.
fn mirror(grid: Grid, ships: &mut [Laid], way: usize) {
    for Laid { length, at } in ships {
        let is_across = at.facing == Facing::Left;
        let (width, height) = if is_across { (*length as u8, 1) } else { (1, *length as u8) };
        let (column, row) = (at.head.column(), at.head.row());
        let column = if way & 1 == 0 { column } else { grid.width() - width - column };
        let row = if way & 2 == 0 { row } else { grid.height() - height - row };
        *at = if way & 4 == 0 || grid.width() != grid.height() {
            Placement::new(Square::at(column, row), at.facing)
        } else {
            Placement::new(
                Square::at(row, column),
                if width > 1 { Facing::Up } else { Facing::Left },
            )
        };
    }
}

/// Lifts a few ships and drops them among the rest. Neither where they land nor whether they do
/// depends on where they were, so no fleet is favoured.
fn move_some(setup: Setup, units: &[Unplaced], places: &mut [Placement], pick: Pick) {
    let mut is_lifted = vec![false; units.len()];
    (0..=pick(MOST_LIFTED)).for_each(|_| is_lifted[pick(units.len())] = true);
    let (mut taken, mut lifted) = (SquareSet::default(), Vec::new());
    for index in (0..units.len()).filter(|&index| !is_lifted[index]) {
        taken = taken | setup.claim(units[index].unit, places[index]);
    }
    let indices = || (0..units.len()).filter(|&index| is_lifted[index]);
    for &Unplaced { unit, ref options } in indices().map(|index| &units[index]) {
        let options = options.iter().copied().filter(|&at| is_clear(setup, unit, at, &taken));
        lifted.push(Unplaced { unit, options: options.collect() });
    }
    for (index, at) in
        indices().zip(drop_all(setup, &lifted, DROPS_A_ROUND, pick).unwrap_or_default())
    {
        places[index] = at;
    }
}
