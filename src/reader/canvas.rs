use crate::grid::{BitGrid, Pos, Size, bits_from, low_bits, or_bits};

/// The largest board that a job takes.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Limit {
    side: u64,
    description: &'static str,
}

impl Limit {
    pub const ANY_SHAPE: Self = Self::side(Size::MAX_CELLS as u32, "16,384 x 16,384 cells in all");
    pub const PLAY: Self = Self::side(1024, "1,024 cells a side for a board to play");

    pub const fn side(side: u32, description: &'static str) -> Self {
        Self { side: side as u64, description }
    }

    #[inline]
    pub fn check(self, rows: u64, cols: u64) -> Result<(), String> {
        if rows <= self.side && cols <= self.side && rows * cols <= Size::MAX_CELLS as u64 {
            return Ok(());
        }
        Err(format!("the board is too large: the limit is {}", self.description))
    }
}

/// Packs cells as they arrive, before the board's size is known.
pub(super) struct Canvas {
    pub limit: Limit,
    words: Vec<u64>,
    bits: usize,
    /// Finished rows.
    pub rows: usize,
    /// The length of the longest finished row.
    pub cols: usize,
    /// The bits that each finished row takes: more than `cols` only while rows are getting longer.
    stride: usize,
}

impl Canvas {
    pub fn new(limit: Limit) -> Self {
        Self { limit, words: Vec::new(), bits: 0, rows: 0, cols: 0, stride: 0 }
    }

    /// How many cells the unfinished row has.
    #[inline]
    pub fn row_length(&self) -> usize {
        self.bits - self.rows * self.stride
    }

    /// Where the next cell goes.
    pub fn position(&self) -> Pos {
        Pos::new(self.rows as u32, self.row_length() as u32)
    }

    /// Whether the cells so far are within the limit.
    #[inline]
    pub fn check(&self) -> Result<(), String> {
        let rows = self.rows + usize::from(self.row_length() > 0);
        self.limit.check(rows as u64, self.cols.max(self.row_length()) as u64)
    }

    /// Adds 1 to 64 cells, the first in the lowest bit. The bits above them are zero.
    #[inline]
    pub fn push(&mut self, cells: u64, count: usize) {
        let used = self.bits % 64;
        match self.words.last_mut() {
            Some(last) if used > 0 => {
                *last |= cells << used;
                if used + count > 64 {
                    self.words.push(cells >> (64 - used));
                }
            }
            _ => self.words.push(cells),
        }
        self.bits += count;
    }

    /// Adds 64 cells for each word.
    #[inline]
    pub fn push_words(&mut self, words: &[u64]) {
        let (used, Some(&last)) = (self.bits % 64, words.last()) else { return };
        match self.words.last_mut() {
            Some(partial) if used > 0 => {
                *partial |= words[0] << used;
                self.words.extend(
                    words.iter().zip(&words[1..]).map(|(low, high)| low >> (64 - used) | high << used),
                );
                self.words.push(last >> (64 - used));
            }
            _ => self.words.extend(words),
        }
        self.bits += 64 * words.len();
    }

    /// Ends the row, and fills it or the rows above out with off cells.
    #[inline]
    pub fn end_row(&mut self) -> Result<(), String> {
        let length = self.row_length();
        self.cols = self.cols.max(length);
        self.rows += 1;
        self.limit.check(self.rows as u64, self.cols as u64)?;
        if length > self.stride {
            // Leaving room to spare keeps the copying linear when each row is longer than the last.
            self.lay_out(length.max(self.stride + self.stride / 4), length);
        }
        self.bits = self.rows * self.stride;
        self.words.resize(self.bits.div_ceil(64), 0);
        Ok(())
    }

    /// Whether rows of so many cells can be pushed one after another, and then declared with [`Self::pushed_rows`].
    pub fn takes_rows_of(&self, cells: usize) -> bool {
        cells > 0 && cells == self.stride && cells == self.cols
    }

    pub fn pushed_rows(&mut self, rows: usize) {
        self.rows += rows;
    }

    /// Moves the rows `stride` bits apart. The last of them takes `last_length` bits so far.
    fn lay_out(&mut self, stride: usize, last_length: usize) {
        if self.rows > 1 {
            let mut words = vec![0; (self.rows * stride).div_ceil(64)];
            for row in 0..self.rows {
                let length = if row + 1 == self.rows { last_length } else { self.stride }.min(stride);
                for col in (0..length).step_by(64) {
                    let cells = bits_from(&self.words, row * self.stride + col) & low_bits(length - col);
                    or_bits(&mut words, row * stride + col, cells);
                }
            }
            self.words = words;
        }
        self.stride = stride;
    }

    /// Drops the columns at the right that hold no on cell, but keeps at least `cols`.
    pub fn trim_right(&mut self, cols: usize) {
        let is_on = |row: usize, col: usize| bits_from(&self.words, row * self.stride + col) & 1 == 1;
        let last = (cols..self.cols).rev().find(|&col| (0..self.rows).any(|row| is_on(row, col)));
        self.cols = last.map_or(cols, |col| col + 1);
    }

    /// The board, if it has any cells.
    pub fn finish(&mut self) -> Option<BitGrid> {
        if self.stride != self.cols {
            self.lay_out(self.cols, self.stride);
        }
        let size = Size::new(self.rows as u32, self.cols as u32);
        (size.cells() > 0).then(|| BitGrid::from_words(size, std::mem::take(&mut self.words)))
    }
}
