//! Estimates of distance, as the search needs them: which steps lead downhill.
//!
//! On a grid, each step changes the distance to any fixed cell by exactly one, up or down. So four masks
//! say everything about an estimate within a tile.

use std::array::from_fn;

use super::tiles::{FIRST_COL, Tile, Tiles, Ways, next_to};
use crate::grid::{Pos, low_bits};

pub(super) trait Slope {
    /// For each way, the cells of `tile` from which a step that way lowers the estimate.
    fn downhill(&self, tiles: &Tiles, tile: Tile) -> Ways<u64>;
}

/// The distance to a cell as if there were no walls, or its negative.
#[derive(Debug)]
pub(super) struct Straight {
    col: u32,
    /// The first tile in the cell's row of tiles, and the first in the next.
    row: [u32; 2],
    /// The masks for left and right, in tiles before, at and after the cell's column.
    horizontal: [[u64; 2]; 3],
    /// The masks for up and down, in tiles before, at and after the cell's row.
    vertical: [[u64; 2]; 3],
}

impl Straight {
    pub fn toward(tiles: &Tiles, at: Pos) -> Self {
        let (row, col) = (at.row as usize % 8, at.col as usize % 8);
        let masks = |before: u64, through: u64| [[0, u64::MAX], [!through, before], [u64::MAX, 0]];
        Self {
            col: at.col / 8,
            row: [at.row / 8 * tiles.across, (at.row / 8 + 1) * tiles.across],
            horizontal: masks(low_bits(col) * FIRST_COL, low_bits(col + 1) * FIRST_COL),
            vertical: masks(low_bits(8 * row), low_bits(8 * row + 8)),
        }
    }

    pub fn away_from(tiles: &Tiles, at: Pos) -> Self {
        let toward = Self::toward(tiles, at);
        let flip = |masks: [[u64; 2]; 3]| masks.map(|pair| pair.map(|mask| !mask));
        Self { horizontal: flip(toward.horizontal), vertical: flip(toward.vertical), ..toward }
    }
}

impl Slope for Straight {
    #[inline]
    fn downhill(&self, _: &Tiles, Tile { index, col }: Tile) -> Ways<u64> {
        let [left, right] = self.horizontal[usize::from(col >= self.col) + usize::from(col > self.col)];
        let [up, down] = self.vertical[usize::from(index >= self.row[0]) + usize::from(index >= self.row[1])];
        [left, up, right, down]
    }
}

/// The true distance to a landmark: a finished flood from there, which needs just one bit a cell.
#[derive(Debug)]
pub(super) struct Surveyed {
    pub flooded_down: Straight,
    pub odd_round: Vec<u64>,
}

impl Slope for Surveyed {
    #[inline]
    fn downhill(&self, tiles: &Tiles, tile: Tile) -> Ways<u64> {
        let odd = |tile: Tile| self.odd_round.get(tile.index as usize).copied().unwrap_or(0);
        toward_source(self.flooded_down.downhill(tiles, tile), odd(tile), tiles.beside(tile).map(odd))
    }
}

/// The steps that lead back toward the source of a flood, between cells that it has reached.
///
/// A flood goes downhill within a round and uphill into the next. So a step back goes uphill within a
/// round, or downhill into another.
#[inline]
pub(super) fn toward_source(downhill: Ways<u64>, odd_round: u64, beside: Ways<u64>) -> Ways<u64> {
    let neighbour_is_odd = next_to(odd_round, beside);
    from_fn(|way| !(downhill[way] ^ odd_round ^ neighbour_is_odd[way]))
}
