//! Positions, sizes, directions and the bit-packed grid that every board is made of.

mod bit_grid;
mod direction;
mod pos;
mod size;

pub use bit_grid::BitGrid;
pub(crate) use bit_grid::{bits_from, low_bits, or_bits, set_bits};
pub use direction::Direction;
pub use pos::{ParsePosError, Pos};
pub use size::Size;
