use std::{
    fs::{self, File, TryLockError},
    path::PathBuf,
};

use gridquest::Session;

use super::{Store, make_folder};
use crate::console;

/// A game's name in the data folder, with the lock that keeps other windows from saving under it.
pub(super) struct Claim {
    pub key: String,
    lock: Option<(File, PathBuf)>,
}

impl Claim {
    pub fn new(session: &Session) -> Self {
        let unnamed = || format!("{}-{}", session.game().name, session.mode().name);
        let key = format!(
            "{}.{:012x}",
            session.id().map_or_else(unnamed, |id| id.to_string()),
            console::entropy() >> 16
        );
        Self::of(&key).unwrap_or(Self { key, lock: None })
    }

    /// `None` if another window has the key. If the folder cannot be written, saving will say so.
    pub fn of(key: &str) -> Option<Self> {
        let lock = Store::locate().unfinished_folder().ok().and_then(|folder| {
            let path = folder.join(format!("{key}.lock"));
            make_folder(&folder).and_then(|()| File::create(&path)).map(|file| (file, path)).ok()
        });
        let is_taken =
            lock.as_ref().is_some_and(|(file, _)| matches!(file.try_lock(), Err(TryLockError::WouldBlock)));
        (!is_taken).then(|| Self { key: key.into(), lock })
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let Some((_, path)) = &self.lock {
            _ = fs::remove_file(path);
        }
    }
}
