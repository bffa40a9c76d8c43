//! Boards written as JSON, Python or Java arrays.

use super::{
    ReadError, Reader,
    form::{Layout, is_closer, is_opener, is_quote},
    lines::Field,
    source::is_line_end,
};

/// How many brackets are open between rows, and within one.
const IN_BOARD: u8 = 1;
const IN_ROW: u8 = 2;

impl Reader<'_> {
    /// Reads an array of rows, each a list of cells or a string laid out as `strings`.
    /// Without `outer_brackets`, the rows are lists that simply follow each other.
    pub(super) fn array(&mut self, strings: Layout, outer_brackets: bool) -> Result<(), ReadError> {
        self.delimiter = Some(b',');
        let outside = if outer_brackets { 0 } else { IN_BOARD };
        let (mut depth, mut after_comma) = (outside, false);
        while let Some(byte) = self.significant_byte() {
            match byte {
                b',' if after_comma => return Err(self.empty_cell(self.source.place())),
                b',' => self.source.skip(1),
                _ if is_opener(byte) && depth == IN_ROW => {
                    return Err(self.error("brackets nested too deeply: a board is a list of rows of cells"));
                }
                _ if is_opener(byte) => {
                    depth += 1;
                    self.source.skip(1);
                }
                _ if depth == outside => break,
                _ if is_closer(byte) => {
                    if depth == IN_ROW {
                        self.end_row(Layout::Apart)?;
                    }
                    depth -= 1;
                    self.source.skip(1);
                    if depth == 0 {
                        break;
                    }
                }
                _ if is_quote(byte) => self.string(byte, (depth == IN_BOARD).then_some(strings))?,
                _ if depth == IN_ROW => self.token(|byte| matches!(byte, b',' | b' '))?,
                _ => return Err(self.error("a cell outside any row: put each row in brackets or quotes")),
            }
            after_comma = byte == b',' || (is_opener(byte) && depth == IN_ROW);
        }
        if depth != outside {
            return Err(self.error("the file ends before the array's closing bracket"));
        }
        self.after_array()
    }

    /// Reads a string that is a row with this layout, or else one cell.
    fn string(&mut self, quote: u8, row: Option<Layout>) -> Result<(), ReadError> {
        self.source.skip(1);
        match row {
            Some(_) if self.source.peek() == Some(quote) => {}
            Some(layout) => self.cells(layout, true)?,
            None => self.token(|_| false)?,
        }
        if self.source.peek() != Some(quote) {
            return Err(self.unknown_symbol());
        }
        row.map_or(Ok(()), |layout| self.end_row(layout))?;
        self.source.skip(1);
        Ok(())
    }

    /// Only the end of a statement and fields may follow an array.
    fn after_array(&mut self) -> Result<(), ReadError> {
        while let Some(byte) = self.significant_byte() {
            if matches!(byte, b';' | b')' | b',') {
                self.source.skip(1);
                continue;
            }
            match self.field()? {
                Some(Field::Answer) => break,
                Some(Field::Other) => self.source.next_line(),
                None => return Err(self.second_board()),
            }
        }
        Ok(())
    }

    /// Passes white space and comments, and peeks at what follows.
    #[inline]
    fn significant_byte(&mut self) -> Option<u8> {
        loop {
            match *self.source.ahead(2) {
                [b' ' | b'\t', ..] => self.source.skip(1),
                [b'\n' | b'\r', ..] | [b'/', b'/', ..] => self.source.next_line(),
                [b'/', b'*', ..] => self.block_comment(),
                [byte, ..] => return Some(byte),
                [] => return None,
            }
        }
    }

    fn block_comment(&mut self) {
        self.source.skip(2);
        loop {
            match *self.source.ahead(2) {
                [] => return,
                [b'*', b'/', ..] => return self.source.skip(2),
                [byte, ..] if is_line_end(byte) => self.source.next_line(),
                _ => self.source.skip(1),
            }
        }
    }
}
