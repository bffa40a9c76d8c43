//! Snake boards from files.

use std::io::Read;

use super::SnakeGame;
use crate::{
    grid::Pos,
    reader::{self, Alphabet, Limit, ReadError},
};

const SYMBOLS: Alphabet = Alphabet {
    game: "snake",
    legend: "use H for the head, #, 1, true, T or X for the snake, and ., 0, _, false, F or O for an empty cell",
    on: b"#1TX",
    off: b".0_FO",
    marks: &[(b"H", "head")],
    notes: b"",
    booleans: true,
    ragged: true,
    moving_ai: None,
};

impl SnakeGame {
    /// Reads a snake in any of the forms of a board file. The head is at `head`, or else at the `H`,
    /// or else where a line `head: ROW,COLUMN` says. It streams, so there is no need to buffer `file`.
    ///
    /// # Errors
    /// If the file is no snake board or has more than [`Size::MAX_CELLS`](crate::Size::MAX_CELLS) cells.
    /// Whether it holds one snake with a head is for the searches to say.
    pub fn read(mut file: impl Read, head: Option<Pos>) -> Result<Self, ReadError> {
        let sheet = reader::read(&mut file, &SYMBOLS, Limit::ANY_SHAPE)?;
        let (marked, mut cells) = (sheet.find(b'H'), sheet.on);
        cells.extend(marked);
        Ok(Self::with_head(cells, head.or(marked).or(sheet.fields.head)))
    }
}
