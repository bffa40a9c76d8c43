//! Boards whose rows are lines, and the `name: value` lines around any board.

use super::{
    ReadError, Reader,
    error::Place,
    form::{self, Layout, is_filler, is_separator},
    source::{first_line, line_ending},
    vector::{BLOCK, CELL},
};
use crate::words::quote;

/// How much of a `name: value` line is looked at.
const LONGEST_FIELD: usize = 256;

/// What a line turned out to be, if not a row.
#[derive(PartialEq, Eq)]
pub(super) enum Field {
    Other,
    /// `answer:`, where reading stops.
    Answer,
}

/// What the lines so far say about the next one.
#[derive(Default)]
struct Spacing {
    indent: Option<usize>,
    /// Blank lines since the last row, and how many of them reach up to the last one that holds spaces.
    blank: usize,
    blank_with_spaces: usize,
    /// Blank lines between the first two rows.
    usual_blank: Option<usize>,
    /// The first row after an unusual number of blank lines, and the marks seen before it.
    break_in_board: Option<(Place, usize)>,
    after_field: bool,
}

impl Reader<'_> {
    /// Passes the titles and fields that stand before byte `start`.
    pub(super) fn preamble(&mut self, start: usize) -> Result<(), ReadError> {
        loop {
            let left = start.saturating_sub(self.source.offset() as usize);
            if first_line(self.source.ahead(left)).len() >= left {
                self.source.skip(left);
                return Ok(());
            }
            self.field()?;
            self.source.next_line();
        }
    }

    /// Honours the line ahead if it is `name: value`. Passes no bytes.
    pub(super) fn field(&mut self) -> Result<Option<Field>, ReadError> {
        let (place, text) = (self.source.place(), self.source.ahead(LONGEST_FIELD));
        let Some((name, value)) = form::field(&text[..text.len().min(LONGEST_FIELD)], self.alphabet) else {
            return Ok(None);
        };
        let value = String::from_utf8_lossy(value).to_ascii_lowercase();
        let fields = &mut self.fields;
        let agrees = match name.to_ascii_lowercase().as_slice() {
            b"answer" => return Ok(Some(Field::Answer)),
            b"mode" => {
                fields.mode_place = Some(place);
                *fields.mode.get_or_insert(value.clone()) == value
            }
            b"head" => value.parse().ok().is_none_or(|head| *fields.head.get_or_insert(head) == head),
            b"treasures" => {
                let wrong =
                    |_| ReadError::at(place, format!("`treasures` must be a number, not {}", quote(&value)));
                let total = value.parse().map_err(wrong)?;
                *fields.treasures.get_or_insert(total) == total
            }
            _ => true,
        };
        if !agrees {
            return Err(self.error("this line contradicts an earlier one of the same name"));
        }
        Ok(Some(Field::Other))
    }

    pub(super) fn lines(&mut self, layout: Layout) -> Result<(), ReadError> {
        let mut spacing = Spacing::default();
        let mut group = Vec::new();
        while self.source.peek().is_some() {
            self.short_line(layout, &mut group);
            let cells = match self.field()? {
                Some(Field::Answer) => break,
                Some(Field::Other) => {
                    spacing.after_field = self.canvas.rows > 0;
                    0
                }
                None => self.line(layout, &mut spacing)?,
            };
            self.source.next_line();
            if spacing.usual_blank == Some(0) && self.canvas.takes_rows_of(cells) {
                self.rows_like(&group, cells)?;
            }
        }
        self.last_line(layout, &spacing)
    }

    /// Reads a row or a blank line, and counts its cells.
    fn line(&mut self, layout: Layout, spacing: &mut Spacing) -> Result<usize, ReadError> {
        let start = self.source.place();
        // Spreadsheets quote only the cells that need it, so quotes are no part of an indent.
        let mut indent = 0;
        self.source.skip_while(|byte| {
            indent += usize::from(is_separator(byte));
            is_filler(byte)
        });
        if self.source.at_line_end() {
            spacing.blank += 1;
            if indent > 0 && !spacing.after_field {
                spacing.blank_with_spaces = spacing.blank;
            }
            return Ok(0);
        }
        if spacing.after_field {
            return Err(self.second_board());
        }
        if let Layout::Drawn { margin, spaced, .. } = layout {
            self.blank_rows(spacing.blank, layout)?;
            let step = 1 + usize::from(spaced);
            let Some(inside) = indent.checked_sub(margin).filter(|inside| inside.is_multiple_of(step)) else {
                return Err(self.error("this row does not line up with the rows above"));
            };
            (0..inside / step).for_each(|_| self.canvas.push(0, 1));
        } else {
            if *spacing.indent.get_or_insert(indent) != indent {
                return Err(
                    self.error("an uneven indent: this row starts in another column than those above")
                );
            }
            if self.canvas.rows > 0 && *spacing.usual_blank.get_or_insert(spacing.blank) != spacing.blank {
                spacing.break_in_board.get_or_insert((start, self.marks.len()));
            }
        }
        (spacing.blank, spacing.blank_with_spaces) = (0, 0);
        self.cells(layout, false)?;
        let (end, stray) = (self.source.place(), self.source.peek().filter(|&byte| is_filler(byte)));
        self.source.skip_while(is_filler);
        if !self.source.at_line_end() {
            let cause = |byte: u8| format!("a stray {:?}, where cells stand side by side", char::from(byte));
            return Err(stray.map_or_else(|| self.unknown_symbol(), |byte| ReadError::at(end, cause(byte))));
        }
        let cells = self.canvas.row_length();
        self.end_row(layout).map(|()| cells)
    }

    /// Makes `group` the shape of the line ahead if that fits in a block, and otherwise empty.
    fn short_line(&mut self, layout: Layout, group: &mut Vec<u8>) {
        let text = self.source.ahead(BLOCK);
        let text = &text[..text.len().min(BLOCK)];
        let length = first_line(text).len();
        let ending = line_ending(&text[length..]);
        group.clear();
        // After a lone CR, a block could end in the middle of a later CR LF.
        if ending.ends_with(b"\n") && !matches!(layout, Layout::Drawn { .. }) {
            group.extend(text[..length].iter().map(|&byte| if is_filler(byte) { byte } else { CELL }));
            group.extend(ending);
        }
    }

    /// Reads many rows at a time, while they have the shape of the row of `cells` cells just read.
    fn rows_like(&mut self, group: &[u8], cells: usize) -> Result<(), ReadError> {
        // A row of words has more bytes than cells.
        if memchr::memchr_iter(CELL, group).count() == cells {
            let rows = self.runs.read(self.source.ahead(BLOCK), group, &mut self.canvas);
            self.source.skip_cells(rows * group.len(), rows * cells);
            self.source.passed_lines(rows);
            self.canvas.pushed_rows(rows);
        }
        self.within_limit()
    }

    fn blank_rows(&mut self, rows: usize, layout: Layout) -> Result<(), ReadError> {
        (0..rows).try_for_each(|_| self.end_row(layout))
    }

    fn last_line(&mut self, layout: Layout, spacing: &Spacing) -> Result<(), ReadError> {
        match layout {
            Layout::Drawn { framed: false, .. } => self.blank_rows(spacing.blank_with_spaces, layout)?,
            Layout::Drawn { framed: true, .. } => {
                let marked = self.marks.iter().map(|(at, _)| at.col as usize + 1).max();
                self.canvas.trim_right(marked.unwrap_or(0));
            }
            _ => {}
        }
        // A blank line is harmless where a second board would show: as a second snake, or by its marks.
        match spacing.break_in_board {
            Some((place, marks_above))
                if !self.alphabet.ragged
                    && (self.alphabet.marks.is_empty() || marks_above == self.marks.len()) =>
            {
                let cause = "a second board, or a blank line inside the first: keep one board, with no gap";
                Err(ReadError::at(place, cause))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn second_board(&self) -> ReadError {
        self.error("a second board, or other text after the first: a file holds one board")
    }
}
