//! The static counters of `SnakeGame`. They are shared by a whole process, so these tests have a binary
//! of their own, and take turns.

use std::sync::{Mutex, MutexGuard, PoisonError};

use gridquest::snake::SnakeGame;

fn fresh_counters() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    SnakeGame::reset_counters();
    turn
}

fn counters() -> (u64, u64) {
    (SnakeGame::exhaustive_checks(), SnakeGame::recursive_checks())
}

fn snake(board: &str) -> SnakeGame {
    SnakeGame::read(board.as_bytes(), None).unwrap()
}

/// Each search adds to its own counter only.
#[test]
fn each_search_has_its_own_counter() {
    let _turn = fresh_counters();
    let game = snake("H#.\n.#.");
    game.find_tail_exhaustive().unwrap();
    assert_eq!(counters(), (6, 0));
    game.find_tail_recursive().unwrap();
    assert_eq!(counters(), (6, 3));
}

/// The counters add up over all games, and over searches that are repeated.
#[test]
fn counters_are_shared_by_all_games() {
    let _turn = fresh_counters();
    let (small, large) = (snake("H#"), snake("H##.\n...."));
    for game in [&small, &large, &large] {
        game.find_tail_exhaustive().unwrap();
        game.find_tail_recursive().unwrap();
    }
    assert_eq!(counters(), (2 + 8 + 8, 2 + 3 + 3));
}

/// A reset brings both back to zero.
#[test]
fn counters_can_be_reset() {
    let _turn = fresh_counters();
    snake("H#").reviews().unwrap();
    assert_eq!(counters(), (2, 2));
    SnakeGame::reset_counters();
    assert_eq!(counters(), (0, 0));
}

/// A board that is refused is not searched, so it counts for nothing.
#[test]
fn a_bad_board_counts_nothing() {
    let _turn = fresh_counters();
    let game = snake("H#.#");
    assert!(game.find_tail_exhaustive().is_err() && game.find_tail_recursive().is_err());
    assert_eq!(counters(), (0, 0));
}

/// No cell is lost when threads count at once.
#[test]
fn threads_add_up() {
    let _turn = fresh_counters();
    let game = snake("H#.");
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                (0..1000).for_each(|_| _ = game.find_tail_recursive().and(game.find_tail_exhaustive()));
            });
        }
    });
    assert_eq!(counters(), (12_000, 8000));
}
