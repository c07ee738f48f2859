//! Which places rule out which, as bits, so that one operation tests 64 places.

use crate::place::{Place, PlaceId};

/// Some places, as the words of a row of [`Clashes`] that hold them.
pub struct PlaceSet {
    first_word: usize,
    words: Vec<u64>,
}

impl PlaceSet {
    /// The places must be in order.
    pub fn new(ids: &[PlaceId]) -> Self {
        let first_word = ids.first().map_or(0, |id| id / 64);
        let mut words = vec![0; ids.last().map_or(0, |id| id / 64 + 1) - first_word];
        ids.iter().for_each(|id| words[id / 64 - first_word] |= 1 << (id % 64));
        Self { first_word, words }
    }
}

/// A row for each place, with a bit for each place that no fleet can use with it.
pub struct Clashes {
    row_length: usize,
    rows: Vec<u64>,
}

impl Clashes {
    pub fn new(places: &[Place], area: usize) -> Self {
        let row_length = places.len().div_ceil(64);
        let mut over = vec![vec![0_u64; row_length]; area];
        for (id, place) in places.iter().enumerate() {
            place.squares.iter().for_each(|square| over[square][id / 64] |= 1 << (id % 64));
        }
        let mut rows = vec![0; places.len() * row_length];
        for (row, place) in rows.chunks_mut(row_length).zip(places) {
            for square in place.claim.iter() {
                row.iter_mut().zip(&over[square]).for_each(|(word, over)| *word |= over);
            }
        }
        Self { row_length, rows }
    }

    pub fn is_clear(&self, id: PlaceId, laid: &[PlaceId]) -> bool {
        self.ruled_out(id / 64, laid) >> (id % 64) & 1 == 0
    }

    /// Fills `clear` with those of the places that clash with none of those laid.
    pub fn list_clear(&self, places: &PlaceSet, laid: &[PlaceId], clear: &mut Vec<PlaceId>) {
        clear.clear();
        for (word, &bits) in (places.first_word..).zip(&places.words) {
            let mut bits = bits & !self.ruled_out(word, laid);
            clear.extend((0..bits.count_ones()).map(|_| {
                let id = 64 * word + bits.trailing_zeros() as usize;
                bits &= bits - 1;
                id
            }));
        }
    }

    fn ruled_out(&self, word: usize, laid: &[PlaceId]) -> u64 {
        laid.iter().fold(0, |bits, id| bits | self.rows[id * self.row_length + word])
    }
}
