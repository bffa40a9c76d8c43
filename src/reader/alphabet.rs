use std::collections::BTreeSet;

use crate::words::quote;

/// The symbols of one game's board files, in upper case. Files may use either case.
#[derive(Debug)]
pub(crate) struct Alphabet {
    pub game: &'static str,
    /// Says in an error what would have been right.
    pub legend: &'static str,
    pub on: &'static [u8],
    pub off: &'static [u8],
    /// Things that a board has one of: the spellings and the name of each.
    pub marks: &'static [(&'static [u8], &'static str)],
    /// Symbols that may stand any number of times, and are neither on nor off.
    pub notes: &'static [u8],
    /// Whether the words `true` and `false` are cells.
    pub booleans: bool,
    /// Whether rows may differ in length.
    pub ragged: bool,
    /// The symbols to use instead in a Moving AI map, if the game reads those.
    pub moving_ai: Option<&'static Alphabet>,
}

/// What one symbol stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Cell {
    Off,
    On,
    /// An index into [`Alphabet::marks`].
    Mark(u8),
    Note(u8),
}

impl Alphabet {
    pub(super) fn cell(&self, symbol: u8) -> Option<Cell> {
        let symbol = symbol.to_ascii_uppercase();
        let among = |symbols: &[u8]| symbols.contains(&symbol);
        if among(self.off) {
            Some(Cell::Off)
        } else if among(self.on) {
            Some(Cell::On)
        } else if among(self.notes) {
            Some(Cell::Note(symbol))
        } else {
            self.marks.iter().position(|(spellings, _)| among(spellings)).map(|mark| Cell::Mark(mark as u8))
        }
    }

    /// The cell that a whole token stands for.
    #[inline]
    pub(super) fn token(&self, token: &[u8]) -> Option<Cell> {
        match token {
            &[symbol] => self.cell(symbol),
            _ if !self.booleans => None,
            _ if token.eq_ignore_ascii_case(b"true") => Some(Cell::On),
            _ => token.eq_ignore_ascii_case(b"false").then_some(Cell::Off),
        }
    }

    /// The error message for a token that is no cell.
    pub(super) fn unknown(&self, token: &str) -> String {
        format!("unknown symbol {} in a {} board: {}", quote(token), self.game, self.legend)
    }

    /// Whether boards can be drawn with `#` and spaces.
    pub(super) fn is_drawable(&self) -> bool {
        self.on.contains(&b'#')
    }

    /// How many different letters of `text` are no cell, alone or as part of `true` or `false`.
    pub(super) fn foreign_letters(&self, text: &[u8]) -> usize {
        let is_foreign = |letter: char| !letter.is_ascii() || self.cell(letter as u8).is_none();
        let letters: BTreeSet<_> = String::from_utf8_lossy(text)
            // A title in a legacy code page still has letters, though we cannot tell which.
            .split(|symbol: char| !symbol.is_alphabetic() && symbol != char::REPLACEMENT_CHARACTER)
            .filter(|word| self.token(word.as_bytes()).is_none())
            .flat_map(|word| word.chars().filter(|&letter| is_foreign(letter)))
            .collect();
        letters.len()
    }
}
