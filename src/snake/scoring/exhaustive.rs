//! The exhaustive search: every cell's snake neighbours are counted, 64 cells at a time.
//!
//! The board shifted by one cell each way gives four words that say who has a neighbour on that side.
//! A few `and`s and `or`s of those add them up.

use crate::grid::{BitGrid, Pos, set_bits};

/// What one pass over the whole board shows.
#[derive(Debug, Default)]
pub(super) struct Survey {
    pub cells: u64,
    /// Cells with one neighbour count once, and those with none twice: each piece that is no ring has two.
    pub ends: u64,
    /// The first two ends, row by row.
    pub first_ends: [Pos; 2],
    /// The first cell with three or four neighbours. The survey stops there.
    pub branch: Option<Pos>,
}

/// The snake cells of one word of the board, by how many snake neighbours they have.
pub(super) struct Degrees {
    pub word: usize,
    pub none: u64,
    pub one: u64,
    pub over_two: u64,
}

impl Survey {
    pub fn of(board: &BitGrid) -> Self {
        let mut survey = Self { cells: board.count() as u64, ..Self::default() };
        for Degrees { word, none, one, over_two } in unusual_words(board) {
            let pos = |bit| board.size().pos(word * 64 + bit);
            if let Some(bit) = set_bits(over_two).next() {
                survey.branch = Some(pos(bit));
                break;
            }
            let ends =
                set_bits(none | one).flat_map(|bit| std::iter::repeat_n(bit, 1 + (none >> bit & 1) as usize));
            for (slot, bit) in survey.first_ends.iter_mut().skip(survey.ends as usize).zip(ends) {
                *slot = pos(bit);
            }
            survey.ends += u64::from(2 * none.count_ones() + one.count_ones());
        }
        survey
    }
}

/// The words in which some snake cell does not have exactly two neighbours.
pub(super) fn unusual_words(board: &BitGrid) -> impl Iterator<Item = Degrees> {
    let (words, cols) = (board.words(), (board.size().cols as usize).max(1));
    let every_row = (0..64).step_by(cols).fold(0u64, |bits, bit| bits | 1 << bit);
    let (mut next_row_end, mut linked_from_before) = (cols - 1, 0);
    words.iter().enumerate().filter_map(move |(word, &cells)| {
        let start = word * 64;
        if next_row_end < start {
            next_row_end += (start - next_row_end).next_multiple_of(cols);
        }
        if cells == 0 {
            return None;
        }
        let row_ends = every_row.unbounded_shl((next_row_end - start) as u32);
        let right = cells & (cells >> 1 | words.get(word + 1).map_or(0, |next| next << 63)) & !row_ends;
        let left = right << 1 | std::mem::replace(&mut linked_from_before, right >> 63);
        let (up, down) =
            (board.bits_before((start + 64).saturating_sub(cols)), board.bits_from(start + cols));

        let (any_across, both_across, any_along, both_along) =
            (left | right, left & right, up | down, up & down);
        let over_one = both_across | both_along | any_across & any_along;
        let over_two = cells & (both_across & any_along | both_along & any_across);
        let none = cells & !(any_across | any_along);
        (cells & !over_one | over_two != 0).then_some(Degrees {
            word,
            none,
            one: cells & !over_one & !none,
            over_two,
        })
    })
}
