//! Saves a game as it is played, on a thread of its own so that no key waits for the disk.

use std::{
    fs::{self, File, TryLockError},
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use anyhow::Result;
use gridquest::{Outcome, Record, Session};

use super::{DRAFT_PREFIX, Store, write_whole};
use crate::console;

/// The least time between two saves of one game, and so about the most that a crash can lose.
const PAUSE: Duration = Duration::from_millis(250);
/// A draft this old was left by a program that was killed.
const STALE_DRAFT: Duration = Duration::from_secs(3600);

enum Job {
    Save { key: String, record: Record, is_over: bool },
    Log(Outcome),
    Discard { key: String },
}

pub struct Keeper {
    claim: Claim,
    /// Whether the game has been counted as played, and whether it was over when last kept.
    is_counted: bool,
    was_over: bool,
    /// Whether it is a new board on which nothing has been done.
    is_untouched: bool,
    writer: Option<(Sender<Job>, JoinHandle<()>)>,
}

/// A game's name in the data folder, with the lock that keeps other windows from saving under it.
struct Claim {
    key: String,
    lock: Option<File>,
}

impl Claim {
    fn new(session: &Session) -> Self {
        let name = session
            .id()
            .map_or_else(|| format!("{}-{}", session.game().name, session.mode().name), |id| id.to_string());
        let key = format!("{name}.{:012x}", console::entropy() >> 16);
        Self::of(&key).unwrap_or(Self { key, lock: None })
    }

    /// `None` if another window has the key. If the folder cannot be written, saving will say so.
    fn of(key: &str) -> Option<Self> {
        let lock = Store::locate().unfinished_folder().ok().and_then(|folder| {
            fs::create_dir_all(&folder).and_then(|()| File::create(folder.join(format!("{key}.lock")))).ok()
        });
        let is_taken =
            lock.as_ref().is_some_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)));
        (!is_taken).then(|| Self { key: key.into(), lock })
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let (Some(_), Ok(folder)) = (&self.lock, Store::locate().unfinished_folder()) {
            _ = fs::remove_file(folder.join(format!("{}.lock", self.key)));
        }
    }
}

impl Keeper {
    /// Keeps `session` under `key`, or under a new one if it has none or another window is using it.
    pub fn new(session: &Session, key: Option<String>, warn: impl FnOnce(String) + Send + 'static) -> Self {
        let (jobs, inbox) = mpsc::channel();
        let writer = Some((jobs, thread::spawn(move || write_all(&inbox, warn))));
        let claim = key.and_then(|key| Claim::of(&key)).unwrap_or_else(|| Claim::new(session));
        // A save that was opened after its end has had its result.
        let was_over = session.is_over();
        Self { claim, is_counted: was_over, was_over, is_untouched: false, writer }
    }

    /// Goes on with another game. The last stays to be resumed, if anything was done in it.
    pub fn begin(&mut self, session: &Session) {
        let last = std::mem::replace(&mut self.claim, Claim::new(session));
        if self.is_untouched {
            self.send(Job::Discard { key: last.key.clone() });
        }
        (self.is_counted, self.was_over, self.is_untouched) = (session.is_over(), session.is_over(), false);
    }

    pub fn keep(&mut self, session: &Session) -> Option<Outcome> {
        let (key, is_over) = (self.claim.key.clone(), session.is_over());
        if std::mem::replace(&mut self.was_over, is_over) && is_over {
            return None;
        }
        self.is_untouched = session.moves() == 0 && !session.is_assisted();
        let is_news = is_over || (session.moves() > 0 && !self.is_counted);
        self.is_counted |= is_news;
        let outcome = is_news.then(|| session.outcome(&key, console::today()));
        if let Some(outcome) = outcome.clone() {
            self.send(Job::Log(outcome));
        }
        self.send(Job::Save { key, record: session.record(), is_over });
        outcome
    }

    fn send(&self, job: Job) {
        if let Some((jobs, _)) = &self.writer {
            _ = jobs.send(job);
        }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.writer.take() {
            drop(jobs);
            _ = thread.join();
        }
    }
}

fn write_all(inbox: &Receiver<Job>, warn: impl FnOnce(String)) {
    let (store, mut warn) = (Store::locate(), Some(warn));
    let mut attempt = |job: Job| {
        if let Some((error, warn)) = store.carry_out(job).err().and_then(|error| Some((error, warn.take()?)))
        {
            let folder = store.path("").map(|folder| format!(" in {}", folder.display())).unwrap_or_default();
            warn(format!("This game cannot be saved{folder}: {error:#}. You can play on."));
        }
    };
    let (mut waiting, mut next_save) = (None, Instant::now());
    loop {
        let job = match waiting {
            Some(_) => inbox.recv_timeout(next_save.saturating_duration_since(Instant::now())).ok(),
            None => match inbox.recv() {
                Ok(job) => Some(job),
                Err(_) => return store.remove_stale_drafts(),
            },
        };
        match (job, waiting.take()) {
            (Some(log @ Job::Log(_)), earlier) => {
                waiting = earlier;
                attempt(log);
            }
            (job, Some(earlier))
                if Instant::now() >= next_save || job.as_ref().is_none_or(|job| !job.replaces(&earlier)) =>
            {
                attempt(earlier);
                (waiting, next_save) = (job, Instant::now() + PAUSE);
            }
            (job, _) => waiting = job,
        }
    }
}

impl Job {
    /// Whether this job makes an earlier one needless.
    fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (
                Self::Save { key, .. } | Self::Discard { key },
                Self::Save { key: same, is_over: false, .. },
            ) => key == same,
            _ => false,
        }
    }
}

impl Store {
    fn carry_out(&self, job: Job) -> Result<()> {
        let unfinished =
            |key: &str| self.unfinished_folder().map(|folder| folder.join(format!("{key}.json")));
        match job {
            Job::Log(outcome) => return self.add_result(&outcome),
            Job::Save { key, record, is_over: false } => return write_whole(&unfinished(&key)?, &record),
            Job::Save { key, record, is_over: true } => {
                let folder = self.path("finished")?;
                fs::create_dir_all(&folder)?;
                write_whole(&folder.join(format!("{key}.json")), &record)?;
                _ = fs::remove_file(unfinished(&key)?);
            }
            Job::Discard { key } => _ = fs::remove_file(unfinished(&key)?),
        }
        Ok(())
    }

    fn remove_stale_drafts(&self) {
        for file in self
            .unfinished_files()
            .filter(|file| file.file_name().to_string_lossy().starts_with(DRAFT_PREFIX))
        {
            if file
                .metadata()
                .and_then(|data| data.modified())
                .is_ok_and(|at| at.elapsed().is_ok_and(|age| age > STALE_DRAFT))
            {
                _ = fs::remove_file(file.path());
            }
        }
    }
}
