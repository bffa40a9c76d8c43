use std::io::Read;

use super::{Mode, Query};
use crate::{
    game::Mode as _,
    grid::{BitGrid, Pos},
    reader::{self, Alphabet, Limit, ReadError},
};

const SYMBOLS: Alphabet = Alphabet {
    game: "maze",
    legend: "use X or S for the start, O, G or E for the goal, I, # or 1 for an obstacle, and _, . or 0 for a free cell",
    on: b"I#1",
    off: b"_.0",
    marks: &[(b"XS", "start"), (b"OGE", "goal")],
    notes: b"",
    booleans: false,
    ragged: false,
    moving_ai: Some(&MOVING_AI),
};

const MOVING_AI: Alphabet = Alphabet {
    game: "Moving AI",
    legend: "., G and S are free, and @, O, T and W are not",
    on: b"@OTW",
    off: b".GS",
    marks: &[],
    notes: b"",
    booleans: false,
    ragged: false,
    moving_ai: None,
};

/// A maze as a file gives it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Map {
    /// The obstacles.
    pub walls: BitGrid,
    /// The start, if one is marked.
    pub start: Option<Pos>,
    /// The goal, if one is marked.
    pub goal: Option<Pos>,
    /// What a `mode:` line says, or else [`Mode::Classic`].
    pub mode: Mode,
}

impl Map {
    /// Reads a maze in any of the forms of a board file, or a Moving AI `.map`. It streams, so there is no
    /// need to buffer `file`.
    ///
    /// # Errors
    /// If the file is no maze, or has more than [`Size::MAX_CELLS`](crate::Size::MAX_CELLS) cells.
    pub fn read(mut file: impl Read) -> Result<Self, ReadError> {
        Self::read_within(&mut file, Limit::ANY_SHAPE)
    }

    pub(super) fn read_within(file: &mut dyn Read, limit: Limit) -> Result<Self, ReadError> {
        let sheet = reader::read(file, &SYMBOLS, limit)?;
        let mode = sheet.fields.mode(Mode::named)?;
        Ok(Self {
            start: sheet.find(b'X'),
            goal: sheet.find(b'O'),
            walls: sheet.on,
            mode: mode.unwrap_or_default(),
        })
    }

    /// The query from `from` to `to`, with the marked start and goal for whichever is not given.
    ///
    /// # Errors
    /// If an end is neither given nor marked.
    pub fn query(&self, from: Option<Pos>, to: Option<Pos>) -> Result<Query, ReadError> {
        let missing = |end, symbol, option| {
            ReadError::new(format!(
                "the maze has no {end}: mark it with {symbol}, or give {option} ROW,COLUMN"
            ))
        };
        Ok(Query {
            from: from.or(self.start).ok_or_else(|| missing("start", 'X', "--from"))?,
            to: to.or(self.goal).ok_or_else(|| missing("goal", 'O', "--to"))?,
        })
    }
}
