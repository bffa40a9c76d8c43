use serde::{Deserialize, Serialize};

use super::Tile;
use crate::grid::{Pos, Size};

/// All that a player may know of a game. Front ends see nothing else, so they cannot leak a secret.
pub trait View {
    /// The rows and columns of the board.
    fn size(&self) -> Size;

    /// Whether the game goes on.
    fn status(&self) -> Status;

    /// The score so far, in the unit that [`GameInfo::score`](super::GameInfo::score) names.
    fn score(&self) -> u64;

    /// The best possible score, if the game has one.
    fn par(&self) -> Option<u64> {
        None
    }

    /// What the player may see at `at`. Off the board that is [`Tile::Wall`].
    fn tile(&self, at: Pos) -> Tile;

    /// The cell that a screen too small for the board should keep in view.
    fn focus(&self) -> Option<Pos> {
        None
    }

    /// What the player may know besides the tiles and the score.
    fn facts(&self) -> Vec<(&'static str, Fact)>;

    /// Numbers to show beside the score, with their labels.
    fn gauges(&self) -> Vec<(&'static str, u64)> {
        Vec::new()
    }

    /// What to say when the game begins.
    fn introduce(&self) -> String;

    /// Where things stand, for a player who cannot see the board.
    fn look(&self) -> String;

    /// How the game went, whether it is over or is being left.
    fn summarize(&self) -> String;

    /// Walks over the finished board for an end screen to show.
    fn reviews(&self) -> Vec<Review> {
        Vec::new()
    }

    /// The board as text, one [`Tile::symbol`] a cell.
    fn rows(&self) -> Vec<String> {
        self.size().rows_of(|at| self.tile(at).symbol())
    }
}

/// Whether a game goes on, and if not, how it ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// There are moves to make.
    Playing,
    /// The player reached the aim.
    Won,
    /// The player can no longer reach it.
    Lost,
}

/// One thing that the player may know, under a name that [`View::facts`] gives it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Fact {
    /// A count.
    Number(u64),
    /// A name, such as that of a direction.
    Word(&'static str),
    /// Where something is, if it is anywhere.
    Cell(Option<Pos>),
    /// Several cells, in order.
    Cells(Vec<Pos>),
}

/// A walk over a finished board, such as a search for the snake's tail.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Review {
    /// Its name.
    pub title: &'static str,
    /// The cells that it examines, in order.
    pub cells: Vec<Pos>,
    /// The cell that it was looking for.
    pub found: Pos,
    /// What it found out, in words.
    pub result: String,
}
