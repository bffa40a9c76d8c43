//! Far-flung cells whose true distances guide searches where the straight line misleads, as in a maze.
//!
//! If a landmark lies behind the goal, then downhill toward it is the way to the goal. To see which
//! landmark does, we keep its distance to the *anchors*: one cell of each connected piece of each tile.

use super::{
    Query,
    flood::Flood,
    slope::{Straight, Surveyed},
    tiles::{Patch, Tiles, spread},
};
use crate::{
    game::{Dice, Seed},
    grid::{Pos, set_bits},
};

const UNREACHED: u32 = u32::MAX;

/// How best to answer a query.
pub(super) enum Choice<'a> {
    Unreachable,
    Straight,
    BehindStart(&'a Surveyed),
    BehindGoal(&'a Surveyed),
}

#[derive(Debug, Default)]
pub(super) struct Landmarks {
    anchors: Anchors,
    /// Each landmark's slope, and its distance to each anchor.
    surveys: Vec<(Surveyed, Vec<u32>)>,
    /// Each anchor's distance to its nearest landmark.
    nearest: Vec<u32>,
}

#[derive(Debug, Default)]
struct Anchors {
    /// For each tile, its anchors and the number of the first.
    in_tile: Vec<(u64, u32)>,
    cells: Vec<Pos>,
}

impl Anchors {
    fn new(tiles: &Tiles) -> Self {
        let mut all = Self::default();
        for (tile, &free) in (0..).zip(&tiles.free) {
            let (mut anchors, mut left) = (0, free);
            while left != 0 {
                let first = 1 << left.trailing_zeros();
                anchors |= first;
                left &= !spread(first, [u64::MAX; 4], free);
            }
            all.in_tile.push((anchors, all.cells.len() as u32));
            all.cells.extend(set_bits(anchors).map(|bit| tiles.pos(tile, bit)));
        }
        all
    }

    /// The numbers of the anchors in `patch`.
    #[inline]
    fn within(&self, patch: Patch) -> impl Iterator<Item = usize> {
        let (anchors, first) = self.in_tile[patch.tile.index as usize];
        set_bits(anchors & patch.cells)
            .map(move |bit| (first + (anchors & ((1 << bit) - 1)).count_ones()) as usize)
    }

    fn of(&self, tiles: &Tiles, at: Pos) -> Option<usize> {
        let Patch { cells, tile } = tiles.patch(at);
        self.within(Patch { cells: spread(cells, [u64::MAX; 4], tiles.free[tile.index as usize]), tile })
            .next()
    }
}

impl Landmarks {
    pub fn len(&self) -> usize {
        self.surveys.len()
    }

    /// About how much memory the index would take with `more` landmarks.
    pub fn bytes_with(&self, more: usize, tiles: &Tiles) -> usize {
        let anchors = self.anchors.cells.len().max(4 * tiles.free.len() * usize::from(self.len() == 0));
        (self.len() + more + 3).saturating_mul(8 * tiles.free.len() + 4 * anchors)
    }

    /// Adds a landmark as far as possible from the others.
    pub fn add(&mut self, tiles: &Tiles, flood: &mut Flood) {
        if self.surveys.is_empty() {
            self.anchors = Anchors::new(tiles);
            self.nearest = vec![UNREACHED; self.anchors.cells.len()];
        }
        let Some(landmark) = self.remotest() else { return };
        let slope = Straight::away_from(tiles, landmark);
        let mut distances = vec![UNREACHED; self.nearest.len()];
        flood.run(tiles, &slope, landmark, |patch, round| {
            for anchor in self.anchors.within(patch) {
                distances[anchor] = landmark.distance(self.anchors.cells[anchor]) + 2 * round;
            }
            false
        });
        self.nearest
            .iter_mut()
            .zip(&distances)
            .for_each(|(nearest, &distance)| *nearest = distance.min(*nearest));
        self.surveys.push((Surveyed { flooded_down: slope, odd_round: flood.odd_round() }, distances));
    }

    /// A random anchor if no landmark reaches it, so that parts of the map get landmarks by their size.
    /// Otherwise the anchor farthest from any landmark.
    fn remotest(&self) -> Option<Pos> {
        let random = Dice::new(Seed(self.len() as u64)).below(self.nearest.len() as u32) as usize;
        let anchor = if *self.nearest.get(random)? == UNREACHED {
            random
        } else {
            let farthest = self.nearest.iter().map(|distance| distance.wrapping_add(1)).max()?;
            self.nearest.iter().position(|&distance| distance == farthest - 1)?
        };
        Some(self.anchors.cells[anchor])
    }

    /// The estimate that comes closest to the true distance, which is the one that is highest.
    pub fn choose(&self, tiles: &Tiles, query: Query) -> Choice<'_> {
        let anchor = |at| self.surveys.first().and_then(|_| self.anchors.of(tiles, at));
        let Some((from, to)) = anchor(query.from).zip(anchor(query.to)) else { return Choice::Straight };
        let (mut best, mut choice) =
            (self.anchors.cells[from].distance(self.anchors.cells[to]), Choice::Straight);
        for (slope, distances) in &self.surveys {
            let (from, to) = (distances[from], distances[to]);
            if (from == UNREACHED) != (to == UNREACHED) {
                return Choice::Unreachable;
            }
            if from.abs_diff(to) > best {
                best = from.abs_diff(to);
                choice = if from < to { Choice::BehindStart(slope) } else { Choice::BehindGoal(slope) };
            }
        }
        choice
    }
}
