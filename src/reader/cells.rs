//! The cells of one row, whether that is a line or part of an array.

use super::{
    ReadError, Reader,
    alphabet::Cell,
    booleans::read_booleans,
    error::Place,
    form::{Layout, is_delimiter, is_quote, is_separator},
    source::is_line_end,
    vector::{BLOCK, CELL},
};
use crate::words::count;

/// No cell is spelled longer, and no error needs to show more.
const LONGEST_TOKEN: usize = 24;
/// Enough for `", "`.
const LONGEST_GAP: usize = 4;

impl Reader<'_> {
    /// Reads cells up to the end of the line, or to the quote that closes a row `in_string`.
    pub(super) fn cells(&mut self, layout: Layout, in_string: bool) -> Result<(), ReadError> {
        match layout {
            Layout::SideBySide => self.symbols(false, b""),
            Layout::Drawn { spaced, .. } => self.symbols(true, if spaced { b" " } else { b"" }),
            Layout::Apart => self.tokens(in_string),
        }
    }

    /// Reads one-byte cells with `gap` between them, for as long as there are any.
    fn symbols(&mut self, space_is_off: bool, gap: &[u8]) -> Result<(), ReadError> {
        loop {
            let groups = self.repeat(gap);
            self.source.skip_cells(groups * (1 + gap.len()), groups);
            self.within_limit()?;
            let Some(symbol) = self.source.peek() else { return Ok(()) };
            let space = (space_is_off && symbol == b' ').then_some(Cell::Off);
            let Some(cell) = space.or_else(|| self.alphabet.cell(symbol)) else { return Ok(()) };
            self.put(cell, Some(symbol))?;
            self.source.skip_cells(1, 1);
            if !gap.is_empty() {
                if self.source.peek() != Some(b' ') {
                    return Ok(());
                }
                self.source.skip(1);
            }
        }
    }

    fn tokens(&mut self, in_string: bool) -> Result<(), ReadError> {
        let in_gap = |byte| is_separator(byte) || (!in_string && is_quote(byte));
        loop {
            self.token(in_gap)?;
            let (mut delimiters, mut tabs, mut mixed) = (0, 0, false);
            let (line, column) = self.source.place();
            let delimiter = &mut self.delimiter;
            self.source.skip_while(|byte| {
                tabs += usize::from(byte == b'\t');
                if is_delimiter(byte) {
                    delimiters += 1;
                    mixed |= *delimiter.get_or_insert(byte) != byte;
                }
                in_gap(byte)
            });
            // Spreadsheets pad short rows with separators, so a gap is judged only if a cell follows it.
            if self.source.peek().is_none_or(|byte| is_line_end(byte) || is_quote(byte)) {
                return Ok(());
            }
            if mixed {
                return Err(ReadError::at(
                    (line, column),
                    "cells are separated by both commas and semicolons",
                ));
            }
            if delimiters > 1 || (delimiters == 0 && tabs > 1) {
                return Err(self.empty_cell((line, column + 1)));
            }
        }
    }

    /// Reads a cell that stands apart, and any that follow at even intervals. Stops right after a cell.
    #[inline]
    pub(super) fn token(&mut self, in_gap: impl Fn(u8) -> bool) -> Result<(), ReadError> {
        let text = self.source.ahead(LONGEST_TOKEN);
        let text = &text[..text.len().min(LONGEST_TOKEN)];
        let length = text.iter().position(|&byte| ENDS_TOKEN[usize::from(byte)]).unwrap_or(text.len());
        let Some(cell) = self.alphabet.token(&text[..length]) else {
            let token = String::from_utf8_lossy(&text[..length]).into_owned();
            return Err(if token.chars().count() > 1 {
                self.error(self.alphabet.unknown(&token))
            } else {
                self.unknown_symbol()
            });
        };
        let mut gap = [0; LONGEST_GAP];
        let bytes = gap.iter_mut().zip(&text[length..]).take_while(|&(_, &byte)| in_gap(byte));
        let gap_length = bytes.map(|(slot, &byte)| *slot = byte).count();
        let (symbol, gap) = (text[0], Some(&gap[..gap_length]).filter(|gap| self.is_plain_gap(gap)));
        if let (1, Cell::On | Cell::Off, Some(gap)) = (length, cell, gap) {
            self.runs.learn(symbol, cell == Cell::On);
            if let groups @ 1.. = self.repeat(gap) {
                self.source.skip_cells(groups * (1 + gap.len()) - gap.len(), groups);
                return self.within_limit();
            }
        }
        self.put(cell, None)?;
        self.source.skip_cells(length, 1);
        if let Some(gap) = gap.filter(|_| length > 1) {
            let (bytes, cells) = read_booleans(self.source.ahead(BLOCK), gap, &mut self.canvas);
            self.source.skip_cells(bytes, cells);
        }
        self.within_limit()
    }

    /// Whether `gap` separates two cells in a way that needs no further check.
    fn is_plain_gap(&self, gap: &[u8]) -> bool {
        let mut hard = gap.iter().filter(|&&byte| is_delimiter(byte) || byte == b'\t');
        match (hard.next(), hard.next()) {
            (None, _) => !gap.is_empty(),
            (Some(&only), None) => only == b'\t' || Some(only) == self.delimiter,
            _ => false,
        }
    }

    /// Pushes the cells that come next, each followed by `gap`, and counts them. Passes no bytes.
    #[inline]
    fn repeat(&mut self, gap: &[u8]) -> usize {
        let mut group = [CELL; 1 + LONGEST_GAP];
        group[1..].iter_mut().zip(gap).for_each(|(slot, &byte)| *slot = byte);
        self.runs.read(self.source.ahead(BLOCK), &group[..=gap.len()], &mut self.canvas)
    }

    #[inline]
    fn put(&mut self, cell: Cell, symbol: Option<u8>) -> Result<(), ReadError> {
        match (cell, symbol) {
            (Cell::On | Cell::Off, Some(symbol)) => self.runs.learn(symbol, cell == Cell::On),
            (Cell::On | Cell::Off, None) => {}
            (Cell::Note(note), _) => self.marks.push((self.canvas.position(), note)),
            (Cell::Mark(mark), _) => {
                let (spellings, name) = self.alphabet.marks[usize::from(mark)];
                if let Some((first, _)) = self.marks.iter().find(|(_, other)| *other == spellings[0]) {
                    return Err(self.error(format!("a second {name}: the first is at {first}")));
                }
                self.marks.push((self.canvas.position(), spellings[0]));
            }
        }
        self.canvas.push(u64::from(cell == Cell::On), 1);
        Ok(())
    }

    #[inline]
    pub(super) fn within_limit(&self) -> Result<(), ReadError> {
        self.canvas.check().map_err(|cause| self.error(cause))
    }

    pub(super) fn end_row(&mut self, layout: Layout) -> Result<(), ReadError> {
        let (length, cols) = (self.canvas.row_length(), self.canvas.cols);
        let may_differ = self.alphabet.ragged || matches!(layout, Layout::Drawn { .. });
        if !may_differ && self.canvas.rows > 0 && length != cols {
            let cause = format!("this row has {}, but the rows above have {cols}", count(length, "cell"));
            return Err(self.error(cause));
        }
        self.canvas.end_row().map_err(|cause| self.error(cause))
    }

    pub(super) fn unknown_symbol(&mut self) -> ReadError {
        let text = self.source.ahead(4);
        let symbol = String::from_utf8_lossy(&text[..text.len().min(4)]).chars().next();
        match symbol {
            None | Some('\n' | '\r') => self.error("the row is cut short"),
            Some(char::REPLACEMENT_CHARACTER) => {
                self.error("these bytes are not text: save the file as UTF-8")
            }
            Some(symbol) if symbol.is_ascii() && self.alphabet.cell(symbol as u8).is_some() => self
                .error(format!("`{symbol}` stands in a column that only separates cells in the rows above")),
            Some(symbol) => self.error(self.alphabet.unknown(&symbol.to_string())),
        }
    }

    pub(super) fn empty_cell(&self, place: Place) -> ReadError {
        ReadError::at(place, format!("an empty cell between two separators: {}", self.alphabet.legend))
    }
}

const ENDS_TOKEN: [bool; 256] = {
    let mut table = [false; 256];
    let mut enders: &[u8] = b" \t,;\"'\r\n[]{}/";
    while let [ender, rest @ ..] = enders {
        table[*ender as usize] = true;
        enders = rest;
    }
    table
};
