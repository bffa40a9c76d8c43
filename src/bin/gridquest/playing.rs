//! A session, plus what the library leaves to a front end: the time, `save FILE`, and saving as it goes.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use gridquest::{Outcome, Reply, Request, Session};

use crate::store::{self, Keeper, Saved};

/// A longer silence than this is a player who has walked away.
const LONGEST_THOUGHT: Duration = Duration::from_secs(300);

pub struct Playing {
    pub session: Session,
    keeper: Option<Keeper>,
    /// Up to when the time played has been counted.
    counted: Instant,
}

impl Playing {
    /// A game that is written only where `save FILE` says.
    pub fn unkept(saved: Saved) -> Self {
        Self { session: saved.session, keeper: None, counted: Instant::now() }
    }

    /// A game that saves itself. `warn` hears, once, if that fails.
    pub fn kept(saved: Saved, warn: impl FnOnce(String) + Send + 'static) -> Self {
        let keeper = Keeper::new(&saved.session, saved.key.as_deref(), warn);
        Self { session: saved.session, keeper: Some(keeper), counted: Instant::now() }
    }

    /// Lets `command` act on the session, and does what its reply requests, except for quitting.
    pub fn run(&mut self, command: impl FnOnce(&mut Session) -> Reply) -> Reply {
        self.count_time();
        let reply = command(&mut self.session);
        match &reply.request {
            Some(Request::Save(file)) => match store::save_as(Path::new(file), &self.session.record()) {
                Ok(()) => Reply::say(format!("Saved to {file}.")),
                Err(error) => Reply::refuse("save-failed", format!("Not saved: {error:#}.")),
            },
            _ => reply,
        }
    }

    fn count_time(&mut self) {
        let elapsed = self.counted.elapsed();
        self.counted += elapsed;
        if !self.session.is_over() {
            self.session.add_time(elapsed.min(LONGEST_THOUGHT));
        }
    }

    /// Leaves the time since the last command out of the time played.
    pub fn skip_time(&mut self) {
        self.counted = Instant::now();
    }

    /// Saves in the background, and gives the game's outcome if that is news.
    pub fn keep(&mut self) -> Option<Outcome> {
        self.keeper.as_mut()?.keep(&self.session)
    }

    /// Whether `resume` will find an unfinished game that was played here, provided that saving works.
    pub fn can_resume(&self) -> bool {
        self.keeper.as_ref().is_some_and(|keeper| keeper.can_resume)
    }
}

impl Drop for Playing {
    fn drop(&mut self) {
        self.keep();
    }
}
