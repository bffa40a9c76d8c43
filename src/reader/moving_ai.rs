//! The `.map` files of the Moving AI benchmarks: four header lines, then the rows.

use super::{Alphabet, ReadError, Reader, form::Layout, source::first_line};
use crate::grid::Size;

impl Reader<'_> {
    pub(super) fn moving_ai(&mut self, alphabet: &'static Alphabet) -> Result<(), ReadError> {
        self.alphabet = alphabet;
        let (rows, cols) = self.header()?;
        self.lines(Layout::SideBySide)?;
        let found = (self.canvas.rows as u64, self.canvas.cols as u64);
        if found == (rows, cols) {
            return Ok(());
        }
        let truncated = if found.0 < rows { ": it may be truncated" } else { "" };
        let (claimed, found) =
            (Size::new(rows as u32, cols as u32), Size::new(found.0 as u32, found.1 as u32));
        Err(self.error(format!("the header says {claimed}, but the map is {found}{truncated}")))
    }

    /// Reads up to the line `map`, and gives the rows and columns that the header claims.
    fn header(&mut self) -> Result<(u64, u64), ReadError> {
        let (mut rows, mut cols) = (None, None);
        loop {
            let at_end = self.source.peek().is_none();
            let line = String::from_utf8_lossy(first_line(self.source.ahead(256))).to_ascii_lowercase();
            let mut words = line.split_whitespace();
            let (name, number) = (words.next(), words.next().and_then(|number| number.parse().ok()));
            match (name, number, rows.zip(cols)) {
                (None | Some("type"), ..) if !at_end => {}
                (Some("height"), Some(_), _) => rows = number,
                (Some("width"), Some(_), _) => cols = number,
                (Some("map"), _, Some(size)) => {
                    self.source.next_line();
                    return Ok(size);
                }
                _ => return Err(self.error("a map's header is `type`, `height N`, `width N` and then `map`")),
            }
            self.canvas
                .limit
                .check(rows.unwrap_or(1), cols.unwrap_or(1))
                .map_err(|cause| self.error(cause))?;
            self.source.next_line();
        }
    }
}
