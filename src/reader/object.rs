//! A JSON object with a `board`, as `generate --json` writes it.

use serde_json::value::RawValue;

use super::{Fields, ReadError, Reader, Sheet, source::is_line_end};

impl Reader<'_> {
    pub(super) fn object(&mut self) -> Result<Sheet, ReadError> {
        #[derive(serde::Deserialize)]
        struct Object<'a> {
            #[serde(borrow)]
            board: &'a RawValue,
            answer: Option<&'a RawValue>,
        }

        // No cells are read on the way, so the source's cap on other text bounds this.
        let mut text = Vec::new();
        while let bytes @ [_, ..] = self.source.ahead(1) {
            let length = bytes.len();
            text.extend_from_slice(bytes);
            self.source.skip(length);
        }
        let wrong = |error| ReadError::new(format!("this is not one JSON object with a `board`: {error}"));
        let Object { board, answer } = serde_json::from_slice(&text).map_err(wrong)?;
        let fields: Fields = serde_json::from_slice(&text).map_err(wrong)?;
        // A classic treasure board shows nothing at the start, so there the answer is the board.
        let board = answer.filter(|_| fields.mode.as_deref() == Some("classic")).unwrap_or(board).get();
        if !board.starts_with('[') {
            return Err(ReadError::new("the `board` of a JSON object must be an array of rows"));
        }

        // Blanking what stands before the array keeps lines and columns true in errors.
        let start = board.as_ptr().addr() - text.as_ptr().addr();
        text.truncate(start + board.len());
        text[..start].iter_mut().filter(|byte| !is_line_end(**byte)).for_each(|byte| *byte = b' ');
        let sheet = super::read(&mut text.as_slice(), self.alphabet, self.canvas.limit)?;
        Ok(Sheet { fields, ..sheet })
    }
}
