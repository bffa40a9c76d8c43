//! The recursive search: follow the body from one end to the other.
//!
//! Rust promises no tail calls, so "one step, then the rest" would need a stack frame for every cell.
//! Instead, following 2n straight runs is following n, and then n more. That is at most 29 frames deep.
//! A straight run is measured 64 cells at a time.

use std::cell::OnceCell;

use crate::grid::{BitGrid, Direction, Pos, Size};

/// A vertical run this long is worth turning the board on its side for, where its cells share words.
const LONG_RUN: u32 = 64;

/// How far a walk along a body with no branch has come.
#[derive(Debug, Clone, Copy)]
pub(super) struct Walk {
    pub at: Pos,
    pub length: u64,
    /// The way on, unless this is the end.
    onward: Option<Direction>,
}

struct Body<'a> {
    board: &'a BitGrid,
    on_its_side: OnceCell<BitGrid>,
}

impl Walk {
    pub fn to_other_end(board: &BitGrid, end: Pos) -> Self {
        let onward = Direction::ALL.into_iter().find(|&way| board.get(end.step(way)));
        let mut walk = Self { at: end, length: 1, onward };
        walk.follow(&Body { board, on_its_side: OnceCell::new() }, Size::MAX_CELLS);
        walk
    }

    /// Follows up to `runs` straight runs, a power of two.
    fn follow(&mut self, body: &Body<'_>, runs: usize) {
        let Some(way) = self.onward else { return };
        if runs > 1 {
            self.follow(body, runs / 2);
            self.follow(body, runs / 2);
            return;
        }
        let cells = body.run(self.at, way);
        self.at = self.at.ahead(way, cells);
        self.length += u64::from(cells);
        let turns = if way.is_horizontal() {
            [Direction::Up, Direction::Down]
        } else {
            [Direction::Left, Direction::Right]
        };
        self.onward = turns.into_iter().find(|&turn| body.board.get(self.at.step(turn)));
    }
}

impl Body<'_> {
    /// How many snake cells follow `from` in a straight line.
    #[inline]
    fn run(&self, from: Pos, way: Direction) -> u32 {
        if way.is_horizontal() {
            return run_in_row(self.board, from, way == Direction::Right);
        }
        // In a narrow board the cells of a column are close together as they are.
        let patience = if self.board.size().cols < 64 { u32::MAX } else { LONG_RUN };
        let cells = (1..=patience).take_while(|&cells| self.board.get(from.ahead(way, cells))).count() as u32;
        if cells < patience {
            return cells;
        }
        let turned = self.on_its_side.get_or_init(|| self.board.transposed());
        run_in_row(turned, Pos::new(from.col, from.row), way == Direction::Down)
    }
}

#[inline]
fn run_in_row(board: &BitGrid, from: Pos, rightward: bool) -> u32 {
    let index = board.size().index(from);
    let room = if rightward { board.size().cols - 1 - from.col } else { from.col };
    let mut cells = 0;
    loop {
        let more = if rightward {
            board.bits_from(index + 1 + cells as usize).trailing_ones()
        } else {
            board.bits_before(index - cells as usize).leading_ones()
        };
        cells += more;
        if more < 64 || cells >= room {
            return cells.min(room);
        }
    }
}

/// Each cell of a body with no branch, from `end` to its other end.
pub(super) fn cells_from(board: &BitGrid, end: Pos) -> impl Iterator<Item = Pos> + Clone {
    let onward = |&(behind, at): &(Pos, Pos)| {
        Direction::ALL
            .into_iter()
            .map(|way| at.step(way))
            .find(|&next| next != behind && board.get(next))
            .map(|next| (at, next))
    };
    std::iter::successors(Some((end, end)), onward).map(|(_, at)| at)
}
