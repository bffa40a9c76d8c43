use std::time::Duration;

use gridquest::{Change, Journal, Outcome, Seed, Stats, Today};

use crate::session::start;

const TODAY: Today = Today { seed: Seed(20_270_102), number: 20_820 };
const AT_PAR: &str = "222226666666666";

fn outcome(key: &str, id: &str, commands: &[&str], seconds: u64, day: Today) -> Outcome {
    let mut session = start(id);
    session.add_time(Duration::from_secs(seconds));
    for command in commands {
        session.run(command);
    }
    session.outcome(key, day)
}

fn maze(key: &str, commands: &[&str], seconds: u64) -> Outcome {
    outcome(key, "maze-classic-6x15-0", commands, seconds, TODAY)
}

#[test]
fn the_best_game_is_unassisted_nearest_par_and_then_quickest() {
    let outcomes = [
        maze("over par", &["64", AT_PAR], 1),
        maze("slow", &[AT_PAR], 30),
        maze("best", &["2"], 1),
        maze("best", &[AT_PAR], 20),
        maze("assisted", &["hint", AT_PAR], 2),
        maze("assisted", &["hint", AT_PAR, "undo", "redo"], 3),
        maze("unfinished", &["2"], 1),
    ];
    let stats: Stats = outcomes.into_iter().collect();
    let standing = stats.standings().next().unwrap();
    assert_eq!(
        (standing.played, standing.won, standing.best, standing.best_milliseconds),
        (5, 4, Some(15), Some(20_000))
    );
}

/// For each command: `-` nothing to do, `s` save, `o` also log an outcome, and in upper case, under a new key.
fn journal(before: &str, commands: &[&str]) -> String {
    let mut session = start("maze-classic-6x15-0");
    session.run(before);
    let mut journal = Journal::new(&session);
    let letter = |change: Change| {
        [['s', 'o'], ['S', 'O']][usize::from(change.is_another_game)][usize::from(change.has_outcome)]
    };
    let after = |command: &&str| {
        session.run(command);
        journal.catch_up(&session).map_or('-', letter)
    };
    commands.iter().map(after).collect()
}

#[test]
fn only_changes_are_saved_and_only_beginnings_and_ends_are_logged() {
    assert_eq!(journal("", &["look", "8", "hint", "6", "4", AT_PAR, "look", "undo", "redo"]), "--soso-so");
    assert_eq!(journal("", &[AT_PAR, "restart", "6", "restart", "new", "look", "2"]), "oSos--O");
    assert_eq!(journal(AT_PAR, &["look", "undo", "redo", "restart", AT_PAR]), "-ssSo");
}

#[test]
fn a_lost_snake_has_a_score() {
    let stats: Stats = [outcome("a", "snake-arcade-9x9-1", &["88888"], 1, TODAY)].into_iter().collect();
    let standing = stats.standings().next().unwrap();
    assert_eq!((standing.won, standing.best), (0, Some(3)));
}

#[test]
fn a_streak_counts_days_in_a_row_on_which_that_days_board_was_finished() {
    let finished = |days_ago: i64, seed: u64| {
        let day = Today { seed: Seed(days_ago as u64), number: TODAY.number - days_ago };
        outcome(&days_ago.to_string(), &format!("snake-arcade-9x9-{seed}"), &["88888"], 1, day)
    };
    let streak = |games: &[(i64, u64)]| {
        games.iter().map(|&(day, seed)| finished(day, seed)).collect::<Stats>().streak(TODAY)
    };
    assert_eq!(streak(&[(0, 0), (1, 1), (3, 3)]), 2);
    assert_eq!(streak(&[(1, 1), (2, 2)]), 2);
    assert_eq!(streak(&[(0, 0), (1, 7), (2, 2)]), 1);
    assert_eq!(streak(&[(2, 2)]), 0);
}
