//! Moving a unit by hand, for deployment and for trial planes. Nothing ever leaves the grid.

use battleship_core::{Class, Facing, Grid, Placement, Square, Unit};

/// Puts the head on the square, sliding the unit in from any edge that it would cross.
pub fn put(unit: Unit, grid: Grid, head: Square, facing: Facing) -> Placement {
    slide_in(unit, grid, position(head), facing)
}

/// Turns a straight ship about its head, and any other unit about its middle.
pub fn turn(unit: Unit, grid: Grid, at: Placement) -> Placement {
    let facing = next_facing(unit, at.facing);
    let arm = arm(unit);
    let ((column, row), old, new) = (position(at.head), at.facing.step(), facing.step());
    slide_in(unit, grid, (column + arm * (new.0 - old.0), row + arm * (new.1 - old.1)), facing)
}

/// The square that it turns about.
pub fn pivot(unit: Unit, grid: Grid, at: Placement) -> Square {
    let (right, down) = at.facing.step();
    grid.offset(at.head, (-right * arm(unit), -down * arm(unit))).unwrap_or(at.head)
}

/// Moves it as far as the finger has moved.
pub fn drag(unit: Unit, grid: Grid, at: Placement, from: Square, to: Square) -> Placement {
    let (head, from, to) = (position(at.head), position(from), position(to));
    slide_in(unit, grid, (head.0 + to.0 - from.0, head.1 + to.1 - from.1), at.facing)
}

pub fn next_facing(unit: Unit, facing: Facing) -> Facing {
    let mut later = unit.facings().iter().copied().skip_while(|&other| other != facing);
    later.nth(1).unwrap_or(unit.facings()[0])
}

/// How far a unit seems to move between two places. A turn counts as a step.
pub fn distance(from: Placement, to: Placement) -> i32 {
    let (old, new) = (position(from.head), position(to.head));
    (old.0 - new.0).abs() + (old.1 - new.1).abs() + i32::from(from.facing != to.facing)
}

/// How far behind its head a unit turns.
fn arm(unit: Unit) -> i32 {
    if unit.class() == Class::Plane { 2 } else { i32::from(!unit.is_straight()) }
}

fn position(square: Square) -> (i32, i32) {
    (square.column().into(), square.row().into())
}

fn slide_in(unit: Unit, grid: Grid, wanted: (i32, i32), facing: Facing) -> Placement {
    let (last_column, last_row) = (i32::from(grid.width()) - 1, i32::from(grid.height()) - 1);
    let (column, row) = unit.offsets(facing).fold(wanted, |(column, row), (right, down)| {
        (column.clamp(-right, last_column - right), row.clamp(-down, last_row - down))
    });
    Placement::new(grid.square(column, row).expect("every unit fits its mode's grid"), facing)
}
