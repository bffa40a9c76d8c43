//! Solves a puzzle where deduction runs out: guess a cell, deduce, and go on.
//!
//! Regions that share no clue are solved apart. Only the total ties them together, so each region reports
//! how many treasures its solutions can have, and whether each number comes about in one way or in many.

use std::{collections::BTreeMap, rc::Rc};

use super::{
    Puzzle,
    deduction::{Index, Knowledge, Reach},
};
use crate::grid::BitGrid;

/// How many cells and partial solutions the search may look at.
const BUDGET: usize = 100_000_000;
/// How many guesses may be open at once. Each is a few frames of the stack.
const MOST_GUESSES: usize = 600;

/// How many solutions a puzzle has.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Solutions {
    /// The clues and the total contradict each other.
    None,
    /// Exactly one: these are its treasures.
    One(BitGrid),
    /// Two or more.
    Many,
}

/// A puzzle has so little to go on that the search gave up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error(
    "the search outran its budget of 100 million steps and 600 open guesses: the puzzle has too few clues to settle"
)]
pub struct OverBudget;

/// Where the treasures of a partial solution are. Parts are shared, so joining two is cheap.
enum Placement {
    Cells(Vec<Index>),
    Both(Rc<Placement>, Rc<Placement>),
}

/// For each possible number of treasures, its one placement, or `None` if it has many.
type Tally = BTreeMap<usize, Option<Rc<Placement>>>;

struct Search {
    board: Knowledge,
    total: Option<usize>,
    /// Whether to leave out a guess's alternative once there are many solutions. This can prove "many" early.
    hasty: bool,
    /// The cells settled so far, in order.
    trail: Vec<Index>,
    /// The latest split that has reached each cell.
    reached_in: Vec<usize>,
    steps: usize,
}

pub(super) fn solve(puzzle: &Puzzle) -> Result<Solutions, OverBudget> {
    let mut board = Knowledge::new(puzzle.size, puzzle.cells.iter().copied());
    if board.deduce(Reach::TwoClues, |_, _, _| true).is_err() {
        return Ok(Solutions::None);
    }
    let unknown: Vec<_> = (0..board.len()).filter(|&cell| board.treasure(cell).is_none()).collect();
    let (reached_in, total) = (vec![0; board.len()], puzzle.total.map(|total| total as usize));
    let Some(lacking) = total.map_or(Some(0), |total| total.checked_sub(board.treasures)) else {
        return Ok(Solutions::None);
    };
    let mut search = Search { board, total, hasty: true, trail: Vec::new(), reached_in, steps: 0 };
    let mut found = search.all_regions(&unknown, 0)?.remove(&lacking);
    if total.is_some() && !matches!(found, Some(None)) {
        search.hasty = false;
        found = search.all_regions(&unknown, 0)?.remove(&lacking);
    }
    let Some(found) = found else { return Ok(Solutions::None) };
    let Some(placement) = found else { return Ok(Solutions::Many) };

    let board = &search.board;
    let mut treasures = BitGrid::from_fn(puzzle.size, |at| board.treasure(board.index(at)) == Some(true));
    let mut parts = vec![&*placement];
    while let Some(part) = parts.pop() {
        match part {
            Placement::Cells(cells) => cells.iter().for_each(|&cell| treasures.set(board.pos(cell), true)),
            Placement::Both(one, other) => parts.extend([&**one, &**other]),
        }
    }
    Ok(Solutions::One(treasures))
}

impl Search {
    /// The solutions for those of `cells` that are still unknown.
    fn all_regions(&mut self, cells: &[Index], guesses: usize) -> Result<Tally, OverBudget> {
        let (mut regions, unconstrained) = self.split(cells)?;
        // Small regions first, since one with no solution spares all the rest.
        regions.sort_by_key(Vec::len);
        let mut tallies = vec![self.any_of(unconstrained)];
        for region in regions {
            let tally = self.one_region(&region, guesses)?;
            if tally.is_empty() {
                return Ok(tally);
            }
            tallies.push(tally);
        }
        self.join_all(&tallies)
    }

    /// The unknown ones of `cells`: in groups that clues tie together, and those that no clue touches.
    fn split(&mut self, cells: &[Index]) -> Result<(Vec<Vec<Index>>, Vec<Index>), OverBudget> {
        self.spend(8 * cells.len() + 1)?;
        let (board, mut regions, mut unconstrained) = (&self.board, Vec::new(), Vec::new());
        let mut is_new =
            |cell: Index| std::mem::replace(&mut self.reached_in[cell], self.steps) != self.steps;
        for &first in cells.iter().filter(|&&cell| board.treasure(cell).is_none()) {
            if board.around(first, u8::MAX).all(|next| board.clue(next).is_none()) {
                unconstrained.push(first);
            } else if is_new(first) {
                let (mut region, mut done) = (vec![first], 0);
                while let Some(&cell) = region.get(done) {
                    for clue in board.around(cell, u8::MAX) {
                        if let Some((_, unknown)) = board.wants(clue).filter(|_| is_new(clue)) {
                            region.extend(board.around(clue, unknown).filter(|&next| is_new(next)));
                        }
                    }
                    done += 1;
                }
                regions.push(region);
            }
        }
        Ok((regions, unconstrained))
    }

    fn one_region(&mut self, region: &[Index], guesses: usize) -> Result<Tally, OverBudget> {
        if guesses == MOST_GUESSES {
            return Err(OverBudget);
        }
        let board = &self.board;
        let tightness = |&cell: &Index| {
            let clues = board.around(cell, u8::MAX).filter_map(|clue| board.wants(clue));
            let (fewest, clues) = clues
                .fold((8, 0), |(fewest, clues), (_, unknown)| (unknown.count_ones().min(fewest), clues + 1));
            (fewest, -clues)
        };
        let guess = region.iter().copied().min_by_key(tightness).expect("a region has a cell");
        let mut tally = Tally::new();
        for treasure in [false, true] {
            if !(self.hasty && tally.values().any(Option::is_none)) {
                self.with_guess(guess, treasure, region, guesses)?
                    .into_iter()
                    .for_each(|way| add(&mut tally, way));
            }
        }
        Ok(tally)
    }

    fn with_guess(
        &mut self,
        guess: Index,
        treasure: bool,
        region: &[Index],
        guesses: usize,
    ) -> Result<Tally, OverBudget> {
        let before = self.trail.len();
        self.trail.push(guess);
        self.board.learn(guess, treasure);
        let deduced = self.board.deduce(Reach::TwoClues, |cell, _, _| {
            self.trail.push(cell);
            true
        });
        let mut tally = Tally::new();
        if deduced.is_ok() && self.total.is_none_or(|total| self.board.treasures <= total) {
            let placed =
                self.trail[before..].iter().copied().filter(|&cell| self.board.treasure(cell) == Some(true));
            let placed = Tally::from([self.exactly(placed.collect())]);
            let rest = self.all_regions(region, guesses + 1)?;
            tally = self.join(&placed, &rest)?;
        }
        self.trail.drain(before..).for_each(|cell| self.board.forget(cell));
        self.board.rest();
        Ok(tally)
    }

    /// The one way to have treasures in just these cells. With no total, numbers do not matter and all count as 0.
    fn exactly(&self, cells: Vec<Index>) -> (usize, Option<Rc<Placement>>) {
        (self.total.map_or(0, |_| cells.len()), Some(Rc::new(Placement::Cells(cells))))
    }

    /// The solutions of cells that no clue touches: one with none of them, one with all, and many between.
    fn any_of(&self, cells: Vec<Index>) -> Tally {
        let mut tally = Tally::from([self.exactly(Vec::new())]);
        if !cells.is_empty() {
            tally.extend((1..self.total.map_or(0, |_| cells.len())).map(|some| (some, None)));
            add(&mut tally, self.exactly(cells));
        }
        tally
    }

    /// Joins by halves, which keeps placements shallow.
    fn join_all(&mut self, tallies: &[Tally]) -> Result<Tally, OverBudget> {
        if let [only] = tallies {
            return Ok(only.clone());
        }
        let (first, second) = tallies.split_at(tallies.len() / 2);
        let (first, second) = (self.join_all(first)?, self.join_all(second)?);
        self.join(&first, &second)
    }

    fn join(&mut self, first: &Tally, second: &Tally) -> Result<Tally, OverBudget> {
        self.spend(first.len() * second.len())?;
        let mut tally = Tally::new();
        for (some, one) in first {
            for (more, other) in second.range(..=self.total.unwrap_or(0).saturating_sub(*some)) {
                let both =
                    one.clone().zip(other.clone()).map(|(one, other)| Rc::new(Placement::Both(one, other)));
                add(&mut tally, (some + more, both));
            }
        }
        Ok(tally)
    }

    fn spend(&mut self, steps: usize) -> Result<(), OverBudget> {
        self.steps = self.steps.saturating_add(steps);
        if self.steps > BUDGET { Err(OverBudget) } else { Ok(()) }
    }
}

/// Adds a way to have so many treasures. A second way makes it many.
fn add(tally: &mut Tally, (treasures, placement): (usize, Option<Rc<Placement>>)) {
    tally.entry(treasures).and_modify(|earlier| *earlier = None).or_insert(placement);
}
