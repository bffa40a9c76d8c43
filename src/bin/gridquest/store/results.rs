//! The log of outcomes. It is only ever added to, so games that end at once cannot overwrite each other.

use std::{
    fs::File,
    io::{BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write},
};

use anyhow::{Context, Result};
use gridquest::{Outcome, Stats};

use super::{Store, make_folder};

const FILE: &str = "results.jsonl";

impl Store {
    pub(super) fn add_result(&self, outcome: &Outcome) -> Result<()> {
        make_folder(&self.path("")?)?;
        let mut log = File::options().read(true).append(true).create(true).open(self.path(FILE)?)?;
        let mut last = *b"\n";
        if log.seek(SeekFrom::End(-1)).is_ok() {
            log.read_exact(&mut last)?;
        }
        // A line that a full disk cut short must not swallow this one.
        let start = if last == *b"\n" { "" } else { "\n" };
        log.write_all(format!("{start}{}\n", serde_json::to_string(outcome)?).as_bytes())?;
        Ok(log.sync_data()?)
    }

    /// What the results add up to, and a warning if some could not be read.
    pub fn stats(&self) -> Result<(Stats, Option<String>)> {
        let path = self.path(FILE)?;
        let log = match File::open(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Default::default()),
            opened => opened.with_context(|| path.display().to_string())?,
        };
        let (mut stats, mut damaged) = (Stats::default(), 0);
        for line in BufReader::new(log).split(b'\n') {
            let line = line.with_context(|| path.display().to_string())?;
            match serde_json::from_slice(&line) {
                Ok(outcome) => _ = stats.add(outcome),
                Err(_) => damaged += u64::from(!line.trim_ascii().is_empty()),
            }
        }
        let warning =
            || format!("{}: left out {}", path.display(), crate::text::count(damaged, "damaged line"));
        Ok((stats, (damaged > 0).then(warning)))
    }
}
