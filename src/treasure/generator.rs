//! Hides treasures, shows every clue, and then takes away each clue that the board can do without.
//!
//! Solving from scratch for each clue would be quadratic. Instead every deduced cell remembers the clues
//! that settled it, so taking one away unsettles only what rested on it. Fewer clues never help, so one
//! pass leaves none to spare.

use super::{
    Mode, Treasure, clue_at,
    deduction::{Deduction, Index, Knowledge, Reach},
    puzzle::Given,
    rules::Seen,
};
use crate::{
    game::{Dice, Seed},
    grid::{BitGrid, Size, set_bits},
};

/// A draw between 0 and 1 of at least this hides a treasure.
const TREASURE_FROM: f64 = 0.7;
/// How many cells to unsettle at first. Most clues that are needed are needed close by.
const FIRST_TRY: usize = 24;
/// A cell is at most this far from either clue of its deduction.
const REACH: usize = 3;
const WINDOW: usize = 2 * REACH + 1;

pub(super) fn generate(mode: Mode, size: Size, seed: Seed) -> Treasure {
    let mut dice = Dice::stream(seed, mode as u64);
    // Only small boards are ever drawn again: those with no treasure, or too easy to be hard.
    loop {
        let treasures = BitGrid::from_fn(size, |_| dice.fraction() >= TREASURE_FROM);
        let clues = match mode {
            Mode::Classic => return Treasure::new(mode, treasures, vec![Seen::Hidden; size.cells()]),
            Mode::Easy => fewest_clues(&treasures, Reach::OneClue, &mut dice),
            Mode::Hard => fewest_clues(&treasures, Reach::TwoClues, &mut dice),
        };
        let has_clues = clues.iter().any(|&cell| cell != Given::Unknown);
        if has_clues && (mode == Mode::Easy || !Proof::new(&treasures, &clues, Reach::OneClue).is_complete())
        {
            return Treasure::new(mode, treasures, clues.into_iter().map(Seen::from).collect());
        }
    }
}

fn fewest_clues(treasures: &BitGrid, reach: Reach, dice: &mut Dice) -> Vec<Given> {
    let size = treasures.size();
    let given = |at| if treasures.get(at) { Given::Unknown } else { Given::Clue(clue_at(treasures, at)) };
    let mut proof = Proof::new(treasures, &size.positions().map(given).collect::<Vec<_>>(), reach);
    let mut order: Vec<_> = size.positions().filter(|&at| !treasures.get(at)).collect();
    dice.shuffle(&mut order);
    for at in order {
        proof.remove_if_spare(proof.board.index(at));
    }
    size.positions()
        .map(|at| proof.board.clue(proof.board.index(at)).map_or(Given::Unknown, Given::Clue))
        .collect()
}

/// The needy and the sated clue that settled a cell. Index 0 is in the border, and stands for neither.
type Reason = [u32; 2];

/// Which cells rest on which clues.
struct Support {
    stride: usize,
    reasons: Vec<Reason>,
    /// For each clue and role, the cells that it helped to settle: one bit for each in a window around it.
    settled: Vec<[u64; 2]>,
}

impl Support {
    fn set(&mut self, cell: Index, reason: Reason) -> Reason {
        let old = std::mem::replace(&mut self.reasons[cell], reason);
        for (role, clue) in [old, reason].into_iter().flat_map(|reason| reason.into_iter().enumerate()) {
            if clue != 0 {
                let place = (cell + REACH * self.stride + REACH - clue as usize) as u32;
                let (row, col) = (place / self.stride as u32, place % self.stride as u32);
                self.settled[clue as usize][role] ^= 1 << (row * WINDOW as u32 + col);
            }
        }
        old
    }

    fn settled_by(&self, clue: Index, role: usize) -> impl Iterator<Item = Index> + use<> {
        let stride = self.stride;
        set_bits(self.settled[clue][role])
            .map(move |bit| clue + bit / WINDOW * stride + bit % WINDOW - REACH * stride - REACH)
    }
}

/// A board deduced as far as its clues go.
struct Proof {
    board: Knowledge,
    support: Support,
    reach: Reach,
    total: usize,
    /// The cells unsettled by the removal being tried, with what they were.
    unsettled: Vec<(Index, bool, Reason)>,
}

impl Proof {
    fn new(treasures: &BitGrid, clues: &[Given], reach: Reach) -> Self {
        let board = Knowledge::new(treasures.size(), clues.iter().copied());
        let support = Support {
            stride: board.stride(),
            reasons: vec![[0; 2]; board.len()],
            settled: vec![[0; 2]; board.len()],
        };
        let mut proof = Self { board, support, reach, total: treasures.count(), unsettled: Vec::new() };
        proof.deduce();
        proof
    }

    fn deduce(&mut self) {
        let clue = |side: Option<(Index, u8)>| side.map_or(0, |(clue, _)| clue as u32);
        let record = |cell, _, Deduction { needy, sated }| {
            self.support.set(cell, [clue(needy), clue(sated)]);
            true
        };
        self.board.deduce(self.reach, record).expect("true clues agree with each other");
    }

    /// Whether the total settles all that the other clues leave open.
    fn is_complete(&self) -> bool {
        let lacking = self.total - self.board.treasures;
        lacking == 0 || lacking == self.board.unknown
    }

    fn remove_if_spare(&mut self, clue: Index) {
        let count = self.board.clue(clue);
        for most in [FIRST_TRY, usize::MAX] {
            self.board.set_clue(clue, None);
            let is_whole_effect = self.unsettle_from(clue, most);
            self.deduce();
            // What fails even with the far cells taken on trust would fail without them.
            let is_complete = self.is_complete();
            if is_complete && is_whole_effect {
                return;
            }
            self.board.set_clue(clue, count);
            self.restore();
            if !is_complete {
                return;
            }
        }
    }

    /// Unsettles a clue's cell and, nearest first, about `most` of what rested on it. Says if that was all.
    fn unsettle_from(&mut self, clue: Index, most: usize) -> bool {
        self.unsettled.clear();
        self.unsettle(clue);
        (0..2).for_each(|role| self.support.settled_by(clue, role).for_each(|cell| self.unsettle(cell)));
        let mut done = 0;
        while let Some(&(premise, treasure, _)) =
            self.unsettled.get(done).filter(|_| self.unsettled.len() < most)
        {
            // A needy clue counts on its empty cells, and a sated one on its treasures.
            for next in self.board.around(premise, u8::MAX) {
                self.support.settled_by(next, treasure.into()).for_each(|cell| self.unsettle(cell));
            }
            done += 1;
        }
        done == self.unsettled.len()
    }

    fn unsettle(&mut self, cell: Index) {
        if let Some(treasure) = self.board.treasure(cell) {
            self.board.forget(cell);
            self.unsettled.push((cell, treasure, self.support.set(cell, [0; 2])));
        }
    }

    fn restore(&mut self) {
        for &(cell, treasure, reason) in &self.unsettled {
            if self.board.treasure(cell).is_none() {
                self.board.learn(cell, treasure);
            }
            self.support.set(cell, reason);
        }
        self.board.rest();
    }
}
