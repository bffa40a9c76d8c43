//! A part of a board, for the page to draw.

use gridquest::{Pos, Size, Tile};
use serde::Serialize;

/// The tiles of some cells, row by row, as indices into the few looks that occur among them.
#[derive(Serialize)]
pub struct Tiles {
    looks: Vec<Look>,
    cells: Vec<usize>,
}

#[derive(Serialize)]
struct Look {
    /// The classes that the style sheet draws it by.
    class: String,
    text: String,
    /// What a screen reader says.
    label: String,
}

impl Tiles {
    pub fn new(first: Pos, size: Size, tile: impl Fn(Pos) -> Tile) -> Self {
        let mut kinds = Vec::new();
        let index = |at: Pos| {
            let tile = tile(Pos::new(first.row + at.row, first.col + at.col));
            kinds.iter().position(|&kind| kind == tile).unwrap_or_else(|| {
                kinds.push(tile);
                kinds.len() - 1
            })
        };
        let cells = size.positions().map(index).collect();
        Self { looks: kinds.into_iter().map(Look::from).collect(), cells }
    }
}

impl From<Tile> for Look {
    fn from(tile: Tile) -> Self {
        let class = match tile {
            Tile::Floor => "floor",
            Tile::Wall => "wall",
            Tile::Player => "player",
            Tile::Goal => "goal",
            Tile::Empty => "empty",
            Tile::Head(way) => &format!("head {way}"),
            Tile::Body => "body",
            Tile::Food => "food",
            Tile::Barrier => "barrier",
            Tile::FoodOnBarrier => "food barrier",
            Tile::Hidden => "hidden",
            Tile::Marked => "hidden marked",
            Tile::Open => "open",
            Tile::Found => "found",
            Tile::Clue { satisfied: false, .. } => "clue",
            Tile::Clue { satisfied: true, .. } => "clue satisfied",
        };
        let text = if let Tile::Clue { count, .. } = tile { count.to_string() } else { String::new() };
        Self { class: class.into(), text, label: tile.to_string() }
    }
}
