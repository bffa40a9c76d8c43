//! Results, best scores and the daily streak. Front ends keep the outcomes; the ranking is here.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::{GameId, GameKind, Session};
use crate::game::{Aim, Seed, Status};

/// The player's local date.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Today {
    /// The seed of the day's boards: see [`Seed::daily`].
    pub seed: Seed,
    /// The days since 1 January 1970.
    pub number: i64,
}

/// How one game stands. A front end keeps one when a game begins, and another each time that it ends.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// Tells games apart: outcomes with the same key are of one game.
    key: String,
    game: String,
    mode: String,
    rows: u32,
    cols: u32,
    status: Status,
    score: u64,
    par: Option<u64>,
    milliseconds: u64,
    /// Whether it competes for the best score: it was generated, and played without assistance.
    ranked: bool,
    /// The number of the day, if this was that day's daily board.
    daily: Option<i64>,
}

impl Session {
    /// How this game stands, under a `key` that no other game has.
    pub fn outcome(&self, key: &str, today: Today) -> Outcome {
        let view = self.view();
        Outcome {
            key: key.into(),
            game: self.game().name.into(),
            mode: self.mode().name.into(),
            rows: view.size().rows,
            cols: view.size().cols,
            status: view.status(),
            score: view.score(),
            par: view.par(),
            milliseconds: self.played.as_millis().try_into().unwrap_or(u64::MAX),
            ranked: !self.assisted && self.id.is_some(),
            daily: self.id.filter(|id| id.seed() == today.seed).map(|_| today.number),
        }
    }
}

/// The results of one game, mode and size.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Standing {
    /// The name of the game.
    pub game: String,
    /// The name of the mode.
    pub mode: String,
    /// The rows of the board.
    pub rows: u32,
    /// The columns of the board.
    pub cols: u32,
    /// Games in which a move was made.
    pub played: u64,
    /// Games won, with assistance or without.
    pub won: u64,
    /// The score of the best game played without assistance.
    pub best: Option<u64>,
    /// The par of that game.
    pub best_par: Option<u64>,
    /// The time that it took.
    pub best_milliseconds: Option<u64>,
}

impl Standing {
    /// The best score in a few characters: `17`, or against par, `par` and `par +2`.
    pub fn best_in_words(&self) -> Option<String> {
        Some(match (self.best?, self.best_par) {
            (score, None) => score.to_string(),
            (score, Some(par)) if score <= par => "par".into(),
            (score, Some(par)) => format!("par +{}", score - par),
        })
    }
}

/// What a player's outcomes add up to.
#[derive(Debug, Clone, Default)]
pub struct Stats {
    standings: BTreeMap<(String, String, u32, u32), Standing>,
    /// Whether each game, by key, has been won.
    won: HashMap<String, bool>,
    days: BTreeSet<i64>,
}

impl Stats {
    /// Counts an outcome, and says whether it is the best so far. The order does not matter.
    pub fn add(&mut self, outcome: Outcome) -> bool {
        let Outcome { key, game, mode, rows, cols, status, score, par, milliseconds, ranked, daily } =
            outcome;
        let aim = GameKind::named(&game).map_or(Aim::Fewest, |kind| kind.info().aim);
        let standing =
            self.standings.entry((game, mode, rows, cols)).or_insert_with_key(|(game, mode, ..)| Standing {
                game: game.clone(),
                mode: mode.clone(),
                rows,
                cols,
                ..Standing::default()
            });
        let has_won = self.won.entry(key).or_insert_with(|| {
            standing.played += 1;
            false
        });
        if status == Status::Won && !std::mem::replace(has_won, true) {
            standing.won += 1;
        }
        if !matches!((status, aim), (Status::Won, _) | (Status::Lost, Aim::Most)) {
            return false;
        }
        self.days.extend(daily);
        let rank = |score: u64, par: Option<u64>, time| match aim {
            Aim::Fewest => (score.saturating_sub(par.unwrap_or(0)), time),
            Aim::Most => (u64::MAX - score, time),
        };
        let best = standing.best.map(|best| rank(best, standing.best_par, standing.best_milliseconds));
        let is_best = ranked && best.is_none_or(|best| rank(score, par, Some(milliseconds)) < best);
        if is_best {
            (standing.best, standing.best_par, standing.best_milliseconds) =
                (Some(score), par, Some(milliseconds));
        }
        is_best
    }

    /// One standing for each game, mode and size that has been played.
    pub fn standings(&self) -> impl Iterator<Item = &Standing> {
        self.standings.values()
    }

    /// The standing that the board `id` competes in.
    pub fn standing(&self, id: GameId) -> Option<&Standing> {
        self.standings.get(&(
            id.game().info().name.into(),
            id.mode().name.into(),
            id.size().rows,
            id.size().cols,
        ))
    }

    /// On how many days in a row a daily board has been finished. Today's may still be to come.
    pub fn streak(&self, today: Today) -> usize {
        let last =
            if self.days.contains(&today.number) { today.number } else { today.number.saturating_sub(1) };
        (i64::MIN..=last).rev().take_while(|day| self.days.contains(day)).count()
    }
}

impl FromIterator<Outcome> for Stats {
    fn from_iter<I: IntoIterator<Item = Outcome>>(outcomes: I) -> Self {
        let mut stats = Self::default();
        outcomes.into_iter().for_each(|outcome| _ = stats.add(outcome));
        stats
    }
}
