use super::Session;

/// Tells a front end when a game needs saving, and when it has an [`Outcome`](super::Outcome) to log.
///
/// A game that is only looked at needs neither. It counts as played from its first move, and has a result
/// each time that it ends, unless it had ended before it was opened.
#[derive(Debug, Clone)]
pub struct Journal {
    seen: Revision,
    is_counted: bool,
    was_over: bool,
    was_opened_after_its_end: bool,
}

/// What a change to a game calls for, besides a save.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Change {
    /// It is no longer the game that was last saved, so it needs a key of its own.
    pub is_another_game: bool,
    /// Its outcome should be logged.
    pub has_outcome: bool,
}

/// Counts the games that a session has held, and the changes to the present one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Revision {
    pub game: u64,
    pub change: u64,
}

impl Revision {
    pub fn next_game(self) -> Self {
        Self { game: self.game + 1, change: 0 }
    }
}

impl Journal {
    /// Starts from `session` as it is now.
    pub fn new(session: &Session) -> Self {
        let was_over = session.is_over();
        Self { seen: session.revision, is_counted: false, was_over, was_opened_after_its_end: was_over }
    }

    /// What has changed since the last call, if anything.
    pub fn catch_up(&mut self, session: &Session) -> Option<Change> {
        let (now, is_over) = (session.revision, session.is_over());
        if now == self.seen || now.change == 0 {
            return None;
        }
        let is_another_game = now.game != self.seen.game;
        if is_another_game {
            (self.is_counted, self.was_over, self.was_opened_after_its_end) = (false, false, false);
        }
        let is_news = if is_over { !self.was_over } else { session.moves() > 0 && !self.is_counted };
        (self.seen, self.was_over, self.is_counted) = (now, is_over, self.is_counted || is_news);
        Some(Change { is_another_game, has_outcome: is_news && !self.was_opened_after_its_end })
    }
}
