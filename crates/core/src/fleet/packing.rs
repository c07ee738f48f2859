//! Fits straight ships on an open sea by sweeping it row by row: the first free square is either left
//! as water or is the head of a ship.
//!
//! Ships that must lie apart carry a margin of one square to their right and below, on a grid that
//! has the same margin. They are then rectangles that may touch.

use crate::{Facing, Placement, Setup, Spacing, Square, Unit, fleet::shape::LONGEST};

/// The rows of the largest grid of ships, with its margin.
const ROWS: usize = 13;
/// The squares that a search may try. It is enough for every fleet that fits an open sea: a test
/// tries them all.
const SEARCH_LIMIT: u32 = 100_000;

/// Chooses a number below the one given.
pub type Pick<'a> = &'a mut dyn FnMut(usize) -> usize;

/// A ship that has been laid.
#[derive(Clone, Copy)]
pub struct Laid {
    pub length: usize,
    pub at: Placement,
}

/// A grid swept as far as some square, and the ships still to be laid.
#[derive(Clone, Copy)]
pub struct Packing {
    /// A bit for each free square.
    free: [u16; ROWS],
    /// How many ships are left of each length, shortest first.
    left: [u8; LONGEST],
    /// How many more squares may be left as water. Negative if the ships need more than there are.
    slack: i16,
    margin: u8,
    /// Whether rows and columns are exchanged. Short rows show a dead end sooner.
    is_transposed: bool,
}

impl Packing {
    /// `None` if there are islands or a unit is not straight. The grid must be one that a player
    /// may choose.
    pub fn of(setup: Setup) -> Option<Self> {
        let grid = setup.grid();
        if !setup.islands().is_empty() || !setup.unit_list.iter().all(Unit::is_straight) {
            return None;
        }
        let margin = u8::from(setup.spacing() == Spacing::Apart);
        let (width, height) = (grid.width() + margin, grid.height() + margin);
        let (slack, is_transposed) = ((width * height).into(), width > height);
        let mut packing = Self { free: [0; _], left: [0; _], slack, margin, is_transposed };
        packing.free[..width.max(height).into()].fill((1 << width.min(height)) - 1);
        for length in setup.unit_list.iter().map(Unit::size) {
            packing.left[length - 1] += 1;
            packing.slack -= i16::from((length as u8 + margin) * (1 + margin));
        }
        Some(packing)
    }

    /// Leads from a square of the real grid to one of the sweep, and back.
    fn transposed(&self, square: Square) -> Square {
        if self.is_transposed { Square::at(square.row(), square.column()) } else { square }
    }

    /// Some way to lay every ship, and always the same one.
    pub fn search(self) -> Option<Vec<Laid>> {
        self.search_within(&mut { SEARCH_LIMIT })
    }

    fn search_within(mut self, budget: &mut u32) -> Option<Vec<Laid>> {
        if self.left == [0; _] {
            return Some(Vec::new());
        }
        while self.may_fit() {
            *budget = budget.checked_sub(1)?;
            let head = self.first_free()?;
            for length in (1..=LONGEST).rev().filter(|length| self.left[length - 1] > 0) {
                for &is_across in &[true, false][..length.min(2)] {
                    let mut rest = self;
                    if let Some(ship) = rest.lay(length, head, is_across)
                        && let Some(mut laid) = rest.search_within(budget)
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

    /// Shuffles the ships with the spare squares and lays them along the sweep, again and
    /// again until they fit or `steps` are spent. Each fleet is one such order, so all are equally
    /// likely, and in a crowded sea far more orders fit than do ships dropped anywhere.
    pub fn lay_shuffled(self, mut steps: u32, pick: Pick) -> Option<Vec<Laid>> {
        let (mut rest, mut laid) = (self, Vec::new());
        let ships: usize = self.left.iter().map(|&count| usize::from(count)).sum();
        while laid.len() < ships {
            steps = steps.checked_sub(1)?;
            let head = rest.first_free()?;
            let drawn = pick(2 * (ships - laid.len() + rest.slack as usize));
            let Some(length) = rest.length_of(drawn / 2) else {
                rest.leave_as_water(head);
                continue;
            };
            if let Some(ship) = rest.lay(length, head, length == 1 || drawn.is_multiple_of(2)) {
                laid.push(ship);
            } else {
                rest = self;
                laid.clear();
            }
        }
        Some(laid)
    }

    /// The length of the nth ship left, if there are so many.
    fn length_of(&self, nth: usize) -> Option<usize> {
        let mut so_far = 0;
        (1..=LONGEST).find(|length| {
            so_far += usize::from(self.left[length - 1]);
            nth < so_far
        })
    }

    /// Colour the squares by whether their row and their column are odd. A ship with its margin
    /// covers half its length of each of the four colours, rounded up, wherever it lies.
    fn may_fit(&self) -> bool {
        let halves = self
            .left
            .iter()
            .zip(1_u32..)
            .map(|(&count, length)| u32::from(count) * length.div_ceil(2));
        let needed: u32 = halves.sum();
        let is_enough = |colour: usize| {
            let rows = self.free[colour / 2..].iter().step_by(2);
            rows.map(|row| (row & 0x5555 << (colour % 2)).count_ones()).sum::<u32>() >= needed
        };
        self.slack >= 0 && (self.margin == 0 || (0..4).all(is_enough))
    }

    fn first_free(&self) -> Option<Square> {
        let row = self.free.iter().position(|&row| row != 0)?;
        Some(Square::at(self.free[row].trailing_zeros() as u8, row as u8))
    }

    fn leave_as_water(&mut self, square: Square) {
        self.free[usize::from(square.row())] &= !(1 << square.column());
        self.slack -= 1;
    }

    /// Gives the ship as it lies on the real grid. If there is no room, the packing is spoiled.
    #[inline]
    fn lay(&mut self, length: usize, head: Square, is_across: bool) -> Option<Laid> {
        let (long, short) = (length + usize::from(self.margin), 1 + usize::from(self.margin));
        let (width, height) = if is_across { (long, short) } else { (short, long) };
        let columns = u16::try_from(((1_u32 << width) - 1) << head.column()).ok()?;
        for row in self.free[usize::from(head.row())..].get_mut(..height)? {
            *row = (*row & columns == columns).then_some(*row & !columns)?;
        }
        self.left[length - 1] -= 1;
        let head = self.transposed(head);
        let is_across = length == 1 || is_across != self.is_transposed;
        Some(Laid {
            length,
            at: Placement::new(head, if is_across { Facing::Left } else { Facing::Up }),
        })
    }
}
