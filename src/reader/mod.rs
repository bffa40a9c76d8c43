//! The one board reader. A game names its symbols in an [`Alphabet`]; the reader settles the file's
//! form from its first 64 KiB and streams the cells into a [`Sheet`]. `docs/board-files.md` lists the forms.

mod alphabet;
mod array;
mod booleans;
mod canvas;
mod cells;
mod error;
mod form;
mod lines;
mod moving_ai;
mod object;
mod source;
mod vector;

use std::{io::Read, mem::take};

pub(crate) use alphabet::Alphabet;
use canvas::Canvas;
pub(crate) use canvas::Limit;
pub use error::ReadError;
use form::Form;
use source::Source;
pub(crate) use source::decode;
use vector::Runs;

use crate::grid::{BitGrid, Pos};

/// What a board file holds, before a game gives it meaning.
#[derive(Debug)]
pub(crate) struct Sheet {
    /// The cells written with one of the alphabet's `on` symbols.
    pub on: BitGrid,
    /// The cells written with a mark or a note, row by row. A mark is given as its first spelling.
    pub marks: Vec<(Pos, u8)>,
    pub fields: Fields,
}

impl Sheet {
    pub fn find(&self, mark: u8) -> Option<Pos> {
        self.marks.iter().find(|&&(_, symbol)| symbol == mark).map(|&(at, _)| at)
    }
}

/// The `name: value` lines that mean something.
#[derive(Debug, Default, serde::Deserialize)]
pub(crate) struct Fields {
    mode: Option<String>,
    #[serde(skip)]
    mode_place: Option<error::Place>,
    pub head: Option<Pos>,
    pub treasures: Option<u32>,
}

impl Fields {
    /// The mode that the file names, as `named` understands it.
    pub fn mode<M>(&self, named: impl Fn(&str) -> Result<M, String>) -> Result<Option<M>, ReadError> {
        let wrong = |cause: String| {
            self.mode_place.map_or_else(|| ReadError::new(&cause), |place| ReadError::at(place, &cause))
        };
        self.mode.as_deref().map(named).transpose().map_err(wrong)
    }
}

/// Reads one board from `input`.
pub(crate) fn read(
    input: &mut dyn Read,
    alphabet: &'static Alphabet,
    limit: Limit,
) -> Result<Sheet, ReadError> {
    let mut text = decode(input);
    let mut reader = Reader {
        source: Source::new(&mut text),
        canvas: Canvas::new(limit),
        runs: Runs::new(),
        alphabet,
        marks: Vec::new(),
        fields: Fields::default(),
        delimiter: None,
    };
    let sheet = reader.board();
    // To the parser a failed read looks like the end of the file, so that failure is the true cause.
    reader.source.failure().and(sheet)
}

/// One read in progress. Each form adds its methods in a file of its own.
struct Reader<'a> {
    source: Source<'a>,
    canvas: Canvas,
    runs: Runs,
    alphabet: &'static Alphabet,
    marks: Vec<(Pos, u8)>,
    fields: Fields,
    /// The comma or semicolon that the file separates cells with, once one has been seen.
    delimiter: Option<u8>,
}

impl Reader<'_> {
    fn board(&mut self) -> Result<Sheet, ReadError> {
        let (start, form) = form::settle(self.source.ahead(form::HEAD), self.alphabet)?;
        self.preamble(start)?;
        match form {
            Form::Lines(layout) => self.lines(layout)?,
            Form::Array { strings, outer_brackets } => self.array(strings, outer_brackets)?,
            Form::MovingAi(alphabet) => self.moving_ai(alphabet)?,
            Form::Object => return self.object(),
        }
        let Alphabet { game, legend, .. } = self.alphabet;
        let on =
            self.canvas.finish().ok_or_else(|| ReadError::new(format!("no {game} board found: {legend}")))?;
        Ok(Sheet { on, marks: take(&mut self.marks), fields: take(&mut self.fields) })
    }

    /// An error at the next unread byte.
    fn error(&self, cause: impl Into<String>) -> ReadError {
        ReadError::at(self.source.place(), cause)
    }
}
