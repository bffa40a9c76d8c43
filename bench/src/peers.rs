//! What gridquest is compared with.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use grid_search_cardinal_point_to_point as cardinal;
use gridquest::{BitGrid, Pos, maze::Query};
use pathfinding::prelude::{astar, bfs, bfs_bidirectional};

/// A map with a byte for each cell, and a wall all around so that no step needs a bounds test.
pub struct Flat {
    stride: usize,
    free: Vec<bool>,
}

/// A search from a crate: it gives the steps of the route that it has built.
pub type Search = Box<dyn FnMut(&Flat, Query) -> Option<usize>>;

impl Flat {
    pub fn new(walls: &BitGrid) -> Self {
        let size = walls.size();
        let mut flat = Self::closed(size.rows as usize, size.cols as usize);
        for at in size.positions() {
            let index = flat.index(at);
            flat.free[index] = !walls.get(at);
        }
        flat
    }

    fn closed(rows: usize, cols: usize) -> Self {
        Self { stride: cols + 2, free: vec![false; (rows + 2) * (cols + 2)] }
    }

    fn index(&self, at: Pos) -> usize {
        (at.row as usize + 1) * self.stride + at.col as usize + 1
    }

    fn beside(&self, cell: usize) -> [usize; 4] {
        [cell - 1, cell - self.stride, cell + 1, cell + self.stride]
    }

    fn onward(&self, cell: usize) -> impl Iterator<Item = usize> + use<'_> {
        self.beside(cell).into_iter().filter(|&next| self.free[next])
    }
}

/// Breadth-first search over flat arrays that are reused from query to query.
pub struct FlatSearch<'a> {
    map: &'a Flat,
    /// 0 for a cell not yet seen, 1 to 4 for the way that it was entered, and 5 for a wall.
    entered: Vec<u8>,
    queue: Vec<u32>,
}

impl<'a> FlatSearch<'a> {
    pub fn new(map: &'a Flat) -> Self {
        let entered = map.free.iter().map(|&free| if free { 0 } else { 5 }).collect();
        Self { map, entered, queue: Vec::with_capacity(map.free.len()) }
    }

    pub fn route(&mut self, query: Query) -> Option<Vec<u8>> {
        let (start, goal) = (self.map.index(query.from), self.map.index(query.to));
        for cell in self.queue.drain(..) {
            self.entered[cell as usize] = 0;
        }
        self.entered[start] = 1;
        self.queue.push(start as u32);
        let mut taken = 0;
        while self.entered[goal] == 0 {
            for (way, next) in (1..).zip(self.map.beside(*self.queue.get(taken)? as usize)) {
                if self.entered[next] == 0 {
                    self.entered[next] = way;
                    self.queue.push(next as u32);
                }
            }
            taken += 1;
        }
        let (mut route, mut at) = (Vec::new(), goal);
        while at != start {
            let way = usize::from(self.entered[at] - 1);
            route.push(b"4862"[way]);
            at = self.map.beside(at)[(way + 2) % 4];
        }
        route.reverse();
        Some(route)
    }
}

impl cardinal::CanEnter for Flat {
    fn can_enter(&self, at: cardinal::ICoord) -> bool {
        self.free[at.y as usize * self.stride + at.x as usize]
    }
}

pub fn crates(map: &Flat) -> [(&'static str, Search); 5] {
    fn ends(map: &Flat, query: Query) -> (usize, usize) {
        (map.index(query.from), map.index(query.to))
    }
    fn search(
        context: &mut cardinal::Context,
        expand: impl cardinal::expand::Expand,
        map: &Flat,
        query: Query,
    ) -> Option<usize> {
        let coord = |at: Pos| cardinal::ICoord::new(at.col as i32 + 1, at.row as i32 + 1);
        let mut path = cardinal::Path::default();
        context
            .point_to_point_search_path(expand, map, coord(query.from), coord(query.to), &mut path)
            .ok()?;
        Some(path.len())
    }

    let size = cardinal::UCoord::new(map.stride as u32, (map.free.len() / map.stride) as u32);
    let mut reused = cardinal::Context::new(size);
    let a_star = |map: &Flat, query: Query| {
        let (start, goal) = ends(map, query);
        let estimate = |&cell: &usize| {
            (cell / map.stride).abs_diff(goal / map.stride) + (cell % map.stride).abs_diff(goal % map.stride)
        };
        astar(&start, |&cell| map.onward(cell).map(|next| (next, 1)), estimate, |&cell| cell == goal)
            .map(|(_, steps)| steps)
    };
    let breadth_first = |map: &Flat, query: Query| {
        let (start, goal) = ends(map, query);
        bfs(&start, |&cell| map.onward(cell), |&cell| cell == goal).map(|route| route.len() - 1)
    };
    let from_both_ends = |map: &Flat, query: Query| {
        let ((start, goal), onward) = (ends(map, query), |&cell: &usize| map.onward(cell));
        bfs_bidirectional(&start, &goal, onward, onward).map(|route| route.len() - 1)
    };
    [
        ("astar", Box::new(a_star)),
        ("bfs", Box::new(breadth_first)),
        ("bfs_bidirectional", Box::new(from_both_ends)),
        (
            "cardinal A*",
            Box::new(move |map, query| search(&mut reused, cardinal::expand::Sequential, map, query)),
        ),
        // A context that is reused for jump point searches allocates without end.
        (
            "jump point",
            Box::new(move |map, query| {
                search(&mut cardinal::Context::new(size), cardinal::expand::JumpPoint, map, query)
            }),
        ),
    ]
}

/// The flat search as a whole program, on a map of `.` and `#`.
pub fn solve_file(path: &Path, from: Pos, to: Pos) -> Result<()> {
    let text = fs::read(path)?;
    let cols = text.iter().position(|&byte| byte == b'\n').context("the map has no rows")?;
    let mut map = Flat::closed(text.len() / (cols + 1), cols);
    for (row, line) in map.free.chunks_mut(cols + 2).skip(1).zip(text.chunks(cols + 1)) {
        row[1..].iter_mut().zip(line).for_each(|(free, &byte)| *free = byte == b'.');
    }
    let route = FlatSearch::new(&map).route(Query { from, to }).context("no route")?;
    println!(r#"{{"steps":{},"route":"{}"}}"#, route.len(), str::from_utf8(&route)?);
    Ok(())
}

/// The snake scorer as one would first write it: a `Vec<Vec<bool>>`, cell by cell. The head is at 0,0.
pub fn score_file(path: &Path) -> Result<()> {
    let board: Vec<Vec<bool>> = fs::read_to_string(path)?
        .lines()
        .map(|line| line.bytes().map(|byte| byte != b'.').collect())
        .collect();
    let beside = |(row, col): (usize, usize)| {
        let cells = [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)];
        cells.into_iter().filter(|&(row, col)| board.get(row).and_then(|cells| cells.get(col)) == Some(&true))
    };
    let (head, mut tail, mut length) = ((0, 0), (0, 0), 0);
    for (row, cells) in board.iter().enumerate() {
        for (col, _) in cells.iter().enumerate().filter(|&(_, &is_snake)| is_snake) {
            length += 1;
            match beside((row, col)).count() {
                1 if (row, col) != head => tail = (row, col),
                3.. => anyhow::bail!("a branch"),
                _ => {}
            }
        }
    }
    let (mut behind, mut at, mut walked) = (head, head, 1);
    while let Some(next) = beside(at).find(|&next| next != behind) {
        (behind, at, walked) = (at, next, walked + 1);
    }
    anyhow::ensure!((at, walked) == (tail, length), "not one snake");
    println!(r#"{{"tail":[{},{}],"length":{length}}}"#, tail.0, tail.1);
    Ok(())
}
