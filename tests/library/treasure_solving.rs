use gridquest::{
    BitGrid, Game, Pos, Seed, Size, View,
    treasure::{Mode, OverBudget, Puzzle, Solutions, Treasure},
};
use proptest::prelude::*;

use crate::{noise, scattered, seeded, sizes};

fn around(treasures: &BitGrid, at: Pos) -> usize {
    treasures.size().around(at).filter(|&next| treasures.get(next)).count()
}

/// The puzzle that shows the clues of `treasures` in the open cells of `shown`.
fn puzzle(treasures: &BitGrid, shown: &BitGrid, total: Option<u32>) -> Puzzle {
    let symbol =
        |at| if shown.get(at) && !treasures.get(at) { around(treasures, at).to_string() } else { "?".into() };
    let Size { rows, cols } = treasures.size();
    let lines =
        (0..rows).map(|row| (0..cols).map(|col| symbol(Pos::new(row, col))).collect::<String>() + "\n");
    Puzzle::read(lines.collect::<String>().as_bytes(), total).unwrap()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn solving_agrees_with_trying_every_placement(size in sizes(1, 4), seed: u64, percent in 20..90u32, total_off_by in prop::option::of(0..3u32)) {
        let treasures = scattered(size, 30, seed);
        let total = total_off_by.map(|off| (treasures.count() as u32 + off).saturating_sub(1));
        let puzzle = puzzle(&treasures, &scattered(size, percent, noise(seed, 0).into()), total);
        let unknown: Vec<_> = size.positions().filter(|&at| puzzle.clue(at).is_none()).collect();
        let placements = (0..1u32 << unknown.len()).filter(|bits| total.is_none_or(|total| bits.count_ones() == total)).map(|bits| {
            let mut placed = BitGrid::new(size);
            placed.extend(unknown.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1).map(|(_, &at)| at));
            placed
        });
        let mut fitting = placements.filter(|placed| size.positions().all(|at| puzzle.clue(at).is_none_or(|count| around(placed, at) == usize::from(count))));
        let expected = match (fitting.next(), fitting.next()) {
            (None, _) => Solutions::None,
            (Some(only), None) => Solutions::One(only),
            _ => Solutions::Many,
        };
        prop_assert_eq!(puzzle.solve(), Ok(expected));
    }
}

#[test]
fn clues_that_contradict_each_other_have_no_solution() {
    for board in ["0?\n?1\n00", "8?\n??", "1T\nT?", "2??1\n????\n0??3"] {
        assert_eq!(Puzzle::read(board.as_bytes(), None).unwrap().solve(), Ok(Solutions::None), "{board}");
    }
}

#[test]
fn the_largest_generated_board_solves_to_its_answer() {
    let hunt = Treasure::generate(Mode::Hard, Size::new(100, 100), Seed(1)).unwrap();
    let puzzle = Puzzle::read(hunt.rows().join("\n").as_bytes(), Some(hunt.remaining())).unwrap();
    assert_eq!(puzzle.solve(), Ok(Solutions::One(hunt.answer().clone())));
}

#[test]
fn a_large_board_with_few_clues_has_many_solutions() {
    let size = Size::new(100, 100);
    let treasures = scattered(size, 30, 1);
    assert_eq!(
        puzzle(&treasures, &scattered(size, 8, 2), Some(treasures.count() as u32)).solve(),
        Ok(Solutions::Many)
    );
}

/// Clues on every second cell tie the whole board together, and settle almost nothing.
#[test]
fn a_search_with_too_little_to_go_on_stops_at_its_budget() {
    let size = Size::new(99, 99);
    let shown = BitGrid::from_fn(size, |at| at.row % 2 == 1 && at.col % 2 == 1);
    let treasures = BitGrid::from_fn(size, |at| {
        !shown.get(at) && noise(1, (at.row * 99 + at.col).into()).is_multiple_of(2)
    });
    assert_eq!(puzzle(&treasures, &shown, Some(1000)).solve(), Err(OverBudget));
}
