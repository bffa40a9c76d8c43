use gridquest::{Journal, Outcome, Session};

use super::{
    claim::Claim,
    writer::{Job, Writer},
};
use crate::console;

/// Saves a game as it is played, and logs its results.
pub struct Keeper {
    journal: Journal,
    /// Before the claim, so that the last save is written while the lock is still held.
    writer: Writer,
    /// `None` until there is something to save.
    claim: Option<Claim>,
    /// Whether the last save, or else the one that was resumed, is of an unfinished game.
    pub can_resume: bool,
}

impl Keeper {
    /// Keeps `session` under `key`, or under a new one if it has none or another window is using it.
    pub fn new(session: &Session, key: Option<&str>, warn: impl FnOnce(String) + Send + 'static) -> Self {
        Self {
            journal: Journal::new(session),
            writer: Writer::start(warn),
            claim: key.and_then(Claim::of),
            can_resume: key.is_some(),
        }
    }

    /// Saves the game if it has changed, and gives its outcome if that is news.
    pub fn keep(&mut self, session: &Session) -> Option<Outcome> {
        let change = self.journal.catch_up(session)?;
        self.claim.take_if(|_| change.is_another_game);
        let key = self.claim.get_or_insert_with(|| Claim::new(session)).key.clone();
        let outcome = change.has_outcome.then(|| session.outcome(&key, console::today()));
        if let Some(outcome) = outcome.clone() {
            self.writer.send(Job::Log(outcome));
        }
        self.writer.send(Job::Save { key, record: session.record(), is_over: session.is_over() });
        self.can_resume = !session.is_over();
        outcome
    }
}
