//! What a game is given to start from a board that it did not generate.

use crate::{
    grid::{Pos, Size},
    reader::Limit,
};

/// What to add to a board file, or use instead of what it says. Each game takes what concerns it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BoardOptions<M> {
    /// The mode to play in.
    pub mode: Option<M>,
    /// Where the player starts.
    pub from: Option<Pos>,
    /// Where the goal is.
    pub to: Option<Pos>,
    /// How many treasures there are in all.
    pub treasures: Option<u32>,
}

impl<M> Default for BoardOptions<M> {
    fn default() -> Self {
        Self { mode: None, from: None, to: None, treasures: None }
    }
}

/// The starting board of a save, checked to be a rectangle of a size that can be played.
#[derive(Debug, Clone, Copy)]
pub struct Layout<'a> {
    rows: &'a [String],
    size: Size,
}

impl<'a> Layout<'a> {
    /// Checks the shape of `rows`.
    ///
    /// # Errors
    /// With the reason, unless they are of one length, in ASCII, and 1 to 1,024 each way.
    pub fn new(rows: &'a [String]) -> Result<Self, String> {
        let cols = rows.first().map_or(0, String::len);
        if cols == 0 || rows.iter().any(|row| row.len() != cols || !row.is_ascii()) {
            return Err("the board is not a rectangle of cells".into());
        }
        Limit::PLAY.check(rows.len() as u64, cols as u64)?;
        Ok(Self { rows, size: Size::new(rows.len() as u32, cols as u32) })
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Each cell with its symbol, row by row.
    pub fn cells(&self) -> impl Iterator<Item = (Pos, char)> + use<'a> {
        self.size.positions().zip(self.rows.iter().flat_map(|row| row.chars()))
    }
}
