//! Stopwatches, processes and tables.

use std::{
    ffi::OsStr,
    fs::{self, File},
    hint::black_box,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

/// Quick jobs are repeated for this many seconds, and their best time counts.
const PATIENCE: f64 = 0.4;

pub struct Bench {
    pub program: PathBuf,
    pub this: PathBuf,
    scratch: TempDir,
}

impl Bench {
    /// Builds the program that is to be timed.
    pub fn new() -> Result<Self> {
        ensure!(!cfg!(debug_assertions), "run the benchmark with --release");
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let built =
            Command::new(env!("CARGO")).args(["build", "--release", "--quiet"]).current_dir(root).status()?;
        ensure!(built.success(), "gridquest does not build");
        let this = std::env::current_exe()?;
        Ok(Self { program: this.with_file_name("gridquest"), this, scratch: TempDir::new()? })
    }

    pub fn path(&self, name: &str) -> String {
        self.scratch.path().join(name).display().to_string()
    }

    pub fn file(&self, name: &str, content: impl AsRef<[u8]>) -> Result<String> {
        fs::write(self.path(name), content)?;
        // Writing back to the disk should be over before the clock starts.
        File::open(self.path(name))?.sync_all()?;
        Ok(self.path(name))
    }

    /// The peak memory of the program in MB, from GNU time.
    pub fn megabytes(&self, args: &[&str], input: Option<&str>) -> Result<f64> {
        let mut command = Command::new("/usr/bin/time");
        command.args(["-f", "%M"]).arg(&self.program).args(args).stdin(stdin(input)?).stdout(Stdio::null());
        let report = command.output().context("peak memory needs GNU time")?.stderr;
        Ok(String::from_utf8(report)?.trim().parse::<f64>()? * 1024.0 / 1e6)
    }
}

fn stdin(file: Option<&str>) -> Result<Stdio> {
    Ok(file.map(File::open).transpose()?.map_or_else(Stdio::null, Stdio::from))
}

/// The seconds that one run takes, and its result.
pub fn once<T>(job: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = black_box(job());
    (start.elapsed().as_secs_f64(), result)
}

/// The seconds of the quickest of several runs, and the result.
pub fn best<T>(mut job: impl FnMut() -> T) -> (f64, T) {
    let (start, (mut quickest, result)) = (Instant::now(), once(&mut job));
    while start.elapsed().as_secs_f64() < PATIENCE {
        quickest = quickest.min(once(&mut job).0);
    }
    (quickest, result)
}

/// The best time of a whole process, and what it wrote.
pub fn process(program: impl AsRef<OsStr>, args: &[&str], input: Option<&str>) -> Result<(f64, String)> {
    let (seconds, output) =
        best(|| anyhow::Ok(Command::new(&program).args(args).stdin(stdin(input)?).output()?));
    let output = output?;
    ensure!(output.status.success(), "{args:?} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok((seconds, String::from_utf8(output.stdout)?))
}

pub fn field(json: &str, name: &str) -> Result<serde_json::Value> {
    Ok(serde_json::from_str::<serde_json::Value>(json)?[name].take())
}

pub fn time(seconds: f64) -> String {
    let (scale, unit) = [(1.0, "s"), (1e3, "ms"), (1e6, "µs")]
        .into_iter()
        .find(|(scale, _)| seconds * scale >= 1.0)
        .unwrap_or((1e9, "ns"));
    format!("{} {unit}", figure(seconds * scale))
}

pub fn ratio(slower: f64, faster: f64) -> String {
    format!("{}×", figure(slower / faster))
}

pub fn figure(number: f64) -> String {
    format!("{number:.*}", usize::from(number < 10.0))
}

pub fn heading(title: &str, columns: &[&str]) {
    println!("\n### {title}\n\n| {} |\n|---|{}", columns.join(" | "), "--:|".repeat(columns.len() - 1));
}

pub fn row(name: &str, cells: &[String]) {
    println!("| {name} | {} |", cells.join(" | "));
}
