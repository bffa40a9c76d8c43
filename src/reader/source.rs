use std::io::{ErrorKind, Read};

use super::{ReadError, error::Place, form::HEAD};

/// How much a file may hold besides its cells. This is what stops endless input that has no cells.
const FILLER: u64 = 4 << 20;
/// How much more each cell allows, for separators and indents.
const BYTES_PER_CELL: u64 = 64;

/// Turns UTF-16 with a byte order mark into UTF-8, and drops the mark.
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
pub(crate) fn decode(input: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// A browser decodes text itself, and the decoder's tables would be a third of the page's download.
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub(crate) use std::convert::identity as decode;

/// A window that slides over the text and knows its line and column.
pub(super) struct Source<'a> {
    input: &'a mut dyn Read,
    buffer: Box<[u8]>,
    /// The unread bytes are `buffer[next..end]`.
    next: usize,
    end: usize,
    /// How many bytes of the text lie before the buffer.
    passed: u64,
    allowance: u64,
    line: u64,
    line_start: u64,
    ended: bool,
    failure: Option<ReadError>,
}

impl<'a> Source<'a> {
    pub fn new(input: &'a mut dyn Read) -> Self {
        let buffer = vec![0; 2 * HEAD].into();
        Self {
            input,
            buffer,
            next: 0,
            end: 0,
            passed: 0,
            allowance: FILLER,
            line: 1,
            line_start: 0,
            ended: false,
            failure: None,
        }
    }

    /// The unread bytes: at least `wanted` of them, up to [`HEAD`], unless the text ends first.
    #[inline]
    pub fn ahead(&mut self, wanted: usize) -> &[u8] {
        if self.end - self.next < wanted && !self.ended {
            self.refill(wanted);
        }
        &self.buffer[self.next..self.end]
    }

    #[cold]
    fn refill(&mut self, wanted: usize) {
        self.buffer.copy_within(self.next..self.end, 0);
        self.passed += self.next as u64;
        self.end -= self.next;
        self.next = 0;
        if self.passed > self.allowance {
            self.fail("the file has more than 4 MiB of text that is not cells".into());
        }
        while self.end < wanted && !self.ended {
            match self.input.read(&mut self.buffer[self.end..]) {
                Ok(0) => self.ended = true,
                Ok(bytes) => self.end += bytes,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => self.fail(error.to_string()),
            }
        }
    }

    fn fail(&mut self, cause: String) {
        self.failure = Some(ReadError::new(cause));
        self.ended = true;
    }

    /// Why the text ended early, if it did.
    pub fn failure(&mut self) -> Result<(), ReadError> {
        self.failure.take().map_or(Ok(()), Err)
    }

    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        self.ahead(1).first().copied()
    }

    /// Passes bytes that hold no line end.
    #[inline]
    pub fn skip(&mut self, bytes: usize) {
        self.next += bytes;
    }

    /// Passes the bytes that `cells` cells were read from.
    #[inline]
    pub fn skip_cells(&mut self, bytes: usize, cells: usize) {
        self.next += bytes;
        self.allowance += cells as u64 * BYTES_PER_CELL;
    }

    /// Passes bytes while they pass `test`, which no line end may, and counts them.
    #[inline]
    pub fn skip_while(&mut self, mut test: impl FnMut(u8) -> bool) -> usize {
        let start = self.offset();
        while self.peek().is_some_and(&mut test) {
            self.next += 1;
        }
        (self.offset() - start) as usize
    }

    #[inline]
    pub fn at_line_end(&mut self) -> bool {
        self.peek().is_none_or(is_line_end)
    }

    /// Passes the rest of the line.
    #[inline]
    pub fn next_line(&mut self) {
        self.skip_while(|byte| !is_line_end(byte));
        let ending = line_ending(self.ahead(2));
        self.next += ending.len();
        self.passed_lines(usize::from(!ending.is_empty()));
    }

    /// Records that the bytes just passed were `lines` whole lines.
    pub fn passed_lines(&mut self, lines: usize) {
        if lines > 0 {
            self.line += lines as u64;
            self.line_start = self.offset();
        }
    }

    pub fn offset(&self) -> u64 {
        self.passed + self.next as u64
    }

    pub fn place(&self) -> Place {
        (self.line, self.offset() - self.line_start + 1)
    }
}

pub(super) fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// The line end that `text` starts with, if any.
pub(super) fn line_ending(text: &[u8]) -> &'static [u8] {
    match text {
        [b'\r', b'\n', ..] => b"\r\n",
        [b'\r', ..] => b"\r",
        [b'\n', ..] => b"\n",
        _ => b"",
    }
}

/// `text` up to its first line end.
pub(super) fn first_line(text: &[u8]) -> &[u8] {
    &text[..memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len())]
}
