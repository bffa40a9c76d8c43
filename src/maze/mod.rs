//! The maze: walk the X to the O. Also the route finder, for any map.

mod classic;
mod game;
mod ice;
mod labyrinth;
mod map;
mod mode;
mod route;
mod scenario;
mod sliding;

pub use game::{Maze, Moved};
pub use map::Map;
pub use mode::Mode;
pub use route::{EndError, Query, Route, Router, Searcher};
pub use scenario::read_scenario;

use crate::grid::{BitGrid, Pos};

/// What a generator makes.
struct Plan {
    walls: BitGrid,
    start: Pos,
    goal: Pos,
}

#[inline]
fn is_free(walls: &BitGrid, at: Pos) -> bool {
    walls.size().contains(at) && !walls.get(at)
}
