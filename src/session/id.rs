use std::{fmt, str::FromStr};

use super::GameKind;
use crate::{
    game::{ModeInfo, Seed},
    grid::Size,
    words::quote,
};

/// The name of a generated board: `GAME-MODE-ROWSxCOLS-SEED`, such as `maze-labyrinth-15x31-42`.
///
/// An ID that exists can be played, and gives the same board everywhere.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GameId {
    game: &'static GameKind,
    mode: &'static ModeInfo,
    size: Size,
    seed: Seed,
}

/// A game, mode, size or seed that does not exist. The message names what is allowed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct IdError(pub(super) String);

impl GameId {
    /// The ID with these parts.
    ///
    /// # Errors
    /// If the game has no such mode, or the mode no such size.
    pub fn new(game: &'static GameKind, mode: &str, size: Size, seed: Seed) -> Result<Self, IdError> {
        let mode = game.mode(Some(mode))?;
        mode.check(size).map_err(|error| IdError(error.to_string()))?;
        Ok(Self { game, mode, size, seed })
    }

    /// The board for a player who has chosen only some of the parts. The seed, if none is chosen, comes
    /// from `entropy`, except that an assignment's own board is the one for choosing nothing.
    ///
    /// # Errors
    /// If the game has no such mode, or the mode no such size.
    pub fn choose(
        game: &'static GameKind,
        mode: Option<&str>,
        sides: [Option<u32>; 2],
        seed: Option<Seed>,
        entropy: u64,
    ) -> Result<Self, IdError> {
        let mode = game.mode(mode)?;
        let size =
            Size::new(sides[0].unwrap_or(mode.default_size.rows), sides[1].unwrap_or(mode.default_size.cols));
        let assigned =
            mode.assignment.as_ref().and_then(|assignment| assignment.seed).filter(|_| sides == [None; 2]);
        Self::new(game, mode.name, size, seed.or(assigned).unwrap_or_else(|| Seed::short(entropy)))
    }

    pub(super) fn usual(game: &'static GameKind, mode: &'static ModeInfo) -> Self {
        Self { game, mode, size: mode.default_size, seed: Seed(0) }
    }

    /// The same kind of board with another seed.
    #[must_use]
    pub fn with_seed(self, seed: Seed) -> Self {
        Self { seed, ..self }
    }

    /// The game.
    pub fn game(self) -> &'static GameKind {
        self.game
    }

    /// The mode.
    pub fn mode(self) -> &'static ModeInfo {
        self.mode
    }

    /// The rows and columns.
    pub fn size(self) -> Size {
        self.size
    }

    /// The seed.
    pub fn seed(self) -> Seed {
        self.seed
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}-{}-{}x{}-{}",
            self.game.info().name,
            self.mode.name,
            self.size.rows,
            self.size.cols,
            self.seed
        )
    }
}

impl FromStr for GameId {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        let wrong = |part: &str, what: &str| IdError(format!("{} is not {what}", quote(part)));
        let parts: Vec<_> = text.trim().splitn(5, '-').collect();
        let [game, mode, size, seed] = parts[..] else {
            return Err(wrong(
                text,
                "an ID: that is GAME-MODE-ROWSxCOLS-SEED, such as maze-labyrinth-15x31-42",
            ));
        };
        let game = GameKind::named(game)?;
        let sides = size
            .split_once(['x', 'X', '×'])
            .and_then(|(rows, cols)| rows.parse().ok().zip(cols.parse().ok()));
        let ModeInfo { min_side, max_side, .. } = game.mode(Some(mode))?;
        let (rows, cols) = sides.ok_or_else(|| {
            wrong(size, &format!("a size: that is ROWSxCOLS, each from {min_side} to {max_side}"))
        })?;
        let seed = seed
            .parse()
            .map_err(|_| wrong(seed, &format!("a seed: that is a number from 0 to {}", u64::MAX)))?;
        Self::new(game, mode, Size::new(rows, cols), seed)
    }
}

impl serde::Serialize for GameId {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
