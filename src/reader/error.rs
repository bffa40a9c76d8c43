use std::fmt;

/// A line and a column of a file, counted from 1 as editors do.
pub(crate) type Place = (u64, u64);

/// Why a file could not be taken as a board or a list of queries.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    place: Option<Place>,
    cause: String,
    unsolvable: bool,
}

impl ReadError {
    /// A fault of the file as a whole.
    pub fn new(cause: impl Into<String>) -> Self {
        Self { place: None, cause: cause.into(), unsolvable: false }
    }

    pub(crate) fn at(place: Place, cause: impl Into<String>) -> Self {
        Self { place: Some(place), ..Self::new(cause) }
    }

    pub(crate) fn unsolvable(cause: impl Into<String>) -> Self {
        Self { unsolvable: true, ..Self::new(cause) }
    }

    /// Whether the board is well formed, but has no route or no single solution to play for.
    pub fn is_unsolvable(&self) -> bool {
        self.unsolvable
    }

    /// The line and the column of the fault, counted from 1, if it lies in one place.
    pub fn place(&self) -> Option<(u64, u64)> {
        self.place
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.cause)
    }
}
