//! Ice boards with no trap: from wherever the player can stop, they can slide back to the start.

use std::{cmp::Reverse, collections::HashMap};

use pathfinding::prelude::{bfs_reach, dijkstra_reach};

use super::{Plan, hardest, sliding::slide};
use crate::{
    game::{Dice, Seed},
    grid::{BitGrid, Direction, Pos, Size},
};

const OBSTACLE_PERCENT: u32 = 17;

pub(super) fn generate(size: Size, seed: Seed) -> Plan {
    let least_par = if size.rows >= 11 && size.cols >= 15 { 8 } else { 3 };
    let mut dice = Dice::new(seed);
    hardest(size, || attempt(size, &mut dice).filter(|&(par, _)| par >= least_par))
}

/// A board with no trap and its par, unless the start turns out to be a poor place to return to.
fn attempt(size: Size, dice: &mut Dice) -> Option<(u32, Plan)> {
    let start = Pos::new(dice.below(2) * (size.rows - 1), dice.below(2) * (size.cols - 1));
    let mut walls = BitGrid::from_fn(size, |at| dice.percent(OBSTACLE_PERCENT) && !at.touches(start));
    // Each repair takes obstacles away and an empty board has no trap, so this ends.
    loop {
        let stops = stops(&walls, start);
        let traps = traps(&walls, start, &stops);
        if traps.is_empty() {
            let (goal, par) = hardest_cell(&walls, &stops)?;
            return Some((par, Plan { walls, start, goal }));
        }
        if traps.len() * 2 > stops.len() {
            return None;
        }
        for trap in traps {
            if let Some(obstacle) = dice.pick(size.beside(trap).filter(|&at| walls.get(at))) {
                walls.set(obstacle, false);
            }
        }
    }
}

fn slides(walls: &BitGrid, from: Pos) -> [Pos; 4] {
    Direction::ALL.map(|way| slide(walls, from, way, None))
}

/// Every cell where the player can stop, after the least number of slides that it takes, in that order.
fn stops(walls: &BitGrid, start: Pos) -> Vec<(u32, Pos)> {
    let reached = dijkstra_reach(&start, |&at| slides(walls, at).map(|to| (to, 1)));
    let mut stops: Vec<_> = reached.map(|stop| (stop.total_cost, stop.node)).collect();
    // A seed's board must not depend on how the search breaks ties.
    stops.sort_unstable();
    stops
}

/// The stops from which no slides lead back to the start.
fn traps(walls: &BitGrid, start: Pos, stops: &[(u32, Pos)]) -> Vec<Pos> {
    let mut sources: HashMap<Pos, Vec<Pos>> = HashMap::with_capacity(stops.len());
    for &(_, from) in stops {
        for to in slides(walls, from) {
            sources.entry(to).or_default().push(from);
        }
    }
    let mut safe = BitGrid::new(walls.size());
    safe.extend(bfs_reach(start, |at| sources.remove(at).unwrap_or_default()));
    stops.iter().map(|&(_, at)| at).filter(|&at| !safe.get(at)).collect()
}

/// The cell that takes the most slides to cross, and how many. Ties go to the one nearest the middle.
fn hardest_cell(walls: &BitGrid, stops: &[(u32, Pos)]) -> Option<(Pos, u32)> {
    let size = walls.size();
    let mut crossed_after = vec![None; size.cells()];
    for &(slides, from) in stops {
        for way in Direction::ALL {
            for cells in 0..=from.distance(slide(walls, from, way, None)) {
                crossed_after[size.index(from.ahead(way, cells))].get_or_insert(slides + 1);
            }
        }
    }
    let middle = Pos::new(size.rows / 2, size.cols / 2);
    let crossed = size.positions().zip(crossed_after).filter_map(|(at, slides)| Some((at, slides?)));
    crossed.max_by_key(|&(at, slides)| (slides, Reverse(at.distance(middle))))
}
