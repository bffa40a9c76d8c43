//! The map as 8 × 8 tiles. Bit `8 * row + column` of a word is a cell of its tile.

use crate::grid::{BitGrid, Pos, Size, low_bits};

pub(super) const FIRST_COL: u64 = 0x0101_0101_0101_0101;
const LAST_COL: u64 = FIRST_COL << 7;
/// What a step each way adds to a cell's bit, modulo 64: a byte each, since a shift is quicker than a table.
pub(super) const BIT_STEPS: u32 = u32::from_le_bytes([63, 56, 1, 8]);

/// One thing for each direction, in the order of `Direction::ALL`: left, up, right, down.
pub(super) type Ways<T> = [T; 4];

/// Some cells of one tile.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Patch {
    pub cells: u64,
    pub tile: Tile,
}

/// Where a tile is. The column is carried along to save a division.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Tile {
    pub index: u32,
    pub col: u32,
}

#[derive(Debug)]
pub(super) struct Tiles {
    pub size: Size,
    /// Tiles in a row. The last column of cells is always wall, so nothing wraps into the next row.
    pub across: u32,
    pub free: Vec<u64>,
}

impl Tiles {
    pub fn new(walls: &BitGrid) -> Self {
        let size = walls.size();
        let (rows, cols) = if size.cells() == 0 { (0, 0) } else { (size.rows as usize, size.cols as usize) };
        let across = cols / 8 + 1;
        let mut free = vec![0; rows.div_ceil(8) * across];
        for row in 0..rows {
            for (word, tiles) in free[row / 8 * across..][..across].chunks_mut(8).enumerate() {
                let cells = !walls.bits_from(row * cols + word * 64) & low_bits(cols - word * 64);
                for (tile, byte) in tiles.iter_mut().zip(cells.to_le_bytes()) {
                    *tile |= u64::from(byte) << (row % 8 * 8);
                }
            }
        }
        Self { size, across: across as u32, free }
    }

    #[inline]
    pub fn patch(&self, at: Pos) -> Patch {
        let tile = Tile { index: at.row / 8 * self.across + at.col / 8, col: at.col / 8 };
        Patch { cells: 1 << (at.row % 8 * 8 + at.col % 8), tile }
    }

    pub fn pos(&self, tile: u32, bit: usize) -> Pos {
        Pos::new(tile / self.across * 8 + bit as u32 / 8, tile % self.across * 8 + bit as u32 % 8)
    }

    pub fn is_free(&self, at: Pos) -> bool {
        let Patch { cells, tile } = self.patch(at);
        self.free[tile.index as usize] & cells != 0
    }

    /// The four tiles beside `tile`. Past the top or the bottom, the index is out of range.
    #[inline]
    pub fn beside(&self, Tile { index, col }: Tile) -> Ways<Tile> {
        [
            Tile { index: index.wrapping_sub(1), col: col.wrapping_sub(1) },
            Tile { index: index.wrapping_sub(self.across), col },
            Tile { index: index + 1, col: col + 1 },
            Tile { index: index + self.across, col },
        ]
    }
}

/// The cells that leave their tile by stepping each way.
#[inline]
pub(super) fn on_edge([left, up, right, down]: Ways<u64>) -> Ways<u64> {
    [left & FIRST_COL, up & 0xff, right & LAST_COL, down & 0xff << 56]
}

/// Where the cells that step each way land, within their tile.
#[inline]
pub(super) fn step_within([left, up, right, down]: Ways<u64>) -> u64 {
    (left & !FIRST_COL) >> 1 | up >> 8 | (right & !LAST_COL) << 1 | down << 8
}

/// Where the cells that step each way land, in the tile on that side.
#[inline]
pub(super) fn step_across([left, up, right, down]: Ways<u64>) -> Ways<u64> {
    [(left & FIRST_COL) << 7, up << 56, (right & LAST_COL) >> 7, down >> 56]
}

/// For each way, the cells whose neighbour that way is set, given a tile and the four `beside` it.
#[inline]
pub(super) fn next_to(here: u64, [left, up, right, down]: Ways<u64>) -> Ways<u64> {
    [
        (here & !LAST_COL) << 1 | (left & LAST_COL) >> 7,
        here << 8 | up >> 56,
        (here & !FIRST_COL) >> 1 | (right & FIRST_COL) << 7,
        here >> 8 | down << 56,
    ]
}

/// All of `open` that `cells` can reach within their tile, stepping each way only from the cells of `allowed`.
#[inline]
pub(super) fn spread(mut cells: u64, allowed: Ways<u64>, open: u64) -> u64 {
    loop {
        let grown = cells | step_within(allowed.map(|from| cells & from)) & open;
        if grown == cells {
            return cells;
        }
        cells = grown;
    }
}
