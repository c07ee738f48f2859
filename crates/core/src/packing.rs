//! Fits ships on a grid by sweeping it row by row: the first free square is either left as water
//! or is the head of a ship.
//!
//! Ships that must lie apart carry a margin of one square to their right and below, on a grid that
//! has the same margin. They are then rectangles that may touch.

use crate::{Facing, Grid, Placement, Square, lineup::LONGEST};

/// The rows of the largest grid of ships, with its margin.
const ROWS: usize = 13;
/// The squares that a search may try.
const SEARCH_LIMIT: u32 = 200_000;

/// A grid filled as far as some square, and the ships still to be laid.
#[derive(Clone, Copy)]
pub struct Packing {
    /// A bit for each free square.
    free: [u16; ROWS],
    margin: usize,
    /// How many ships are left of each length, shortest first.
    left: [u8; LONGEST],
    /// How many more squares may be left as water. Negative if the ships need more than there are.
    slack: i32,
}

/// A ship's length and place.
pub type Laid = (usize, Placement);

impl Packing {
    pub fn new(grid: Grid, margin: usize, lengths: impl Iterator<Item = usize>) -> Self {
        let (width, height) = (grid.width() as usize + margin, grid.height() as usize + margin);
        let mut packing =
            Self { free: [0; _], margin, left: [0; _], slack: (width * height) as i32 };
        packing.free[..height].fill((1 << width) - 1);
        for length in lengths {
            packing.left[length - 1] += 1;
            packing.slack -= ((length + margin) * (1 + margin)) as i32;
        }
        packing
    }

    /// Some way to lay every ship, and always the same one.
    pub fn search(self) -> Option<Vec<Laid>> {
        self.search_within(&mut { SEARCH_LIMIT })
    }

    fn search_within(mut self, budget: &mut u32) -> Option<Vec<Laid>> {
        if self.left == [0; _] {
            return Some(Vec::new());
        }
        while self.slack >= 0 {
            *budget = budget.checked_sub(1)?;
            let head = self.first_free()?;
            for length in (1..=LONGEST).rev().filter(|length| self.left[length - 1] > 0) {
                for &facing in &[Facing::Left, Facing::Up][..length.min(2)] {
                    let ship = (length, Placement::new(head, facing));
                    if let Some(mut laid) = self.with(ship).and_then(|it| it.search_within(budget))
                    {
                        laid.push(ship);
                        return Some(laid);
                    }
                }
            }
            self.leave_as_water(head);
        }
        None
    }

    fn first_free(&self) -> Option<Square> {
        let row = self.free.iter().position(|&row| row != 0)?;
        Some(Square::at(self.free[row].trailing_zeros() as u8, row as u8))
    }

    fn leave_as_water(&mut self, square: Square) {
        self.free[usize::from(square.row())] &= !(1 << square.column());
        self.slack -= 1;
    }

    /// The packing with that ship laid, if there is room for it.
    fn with(mut self, (length, at): Laid) -> Option<Self> {
        let (long, short) = (length + self.margin, 1 + self.margin);
        let (width, height) = if at.facing == Facing::Left { (long, short) } else { (short, long) };
        let columns = u16::try_from(((1_u32 << width) - 1) << at.head.column()).ok()?;
        for row in self.free[usize::from(at.head.row())..].get_mut(..height)? {
            *row = (*row & columns == columns).then_some(*row & !columns)?;
        }
        self.left[length - 1] -= 1;
        Some(self)
    }
}
