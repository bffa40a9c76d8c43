//! The commands that answer a question and exit: solve, score, generate and stats.

mod batch;
mod generate;
mod junit;
pub mod maze;
mod picture;
pub mod snake;
pub mod stats;
pub mod treasure;

use std::path::PathBuf;

use gridquest::{Pos, Size};

/// How to give an answer.
#[derive(clap::Args)]
pub struct Output {
    /// Write JSON, one object a line
    #[arg(long)]
    json: bool,
    /// Also draw the (first) board and its answer
    #[arg(long, value_name = "FILE.png")]
    picture: Option<PathBuf>,
}

/// A board as JSON has it.
fn rows(size: Size, symbol: impl Fn(Pos) -> char) -> Vec<String> {
    (0..size.rows).map(|row| (0..size.cols).map(|col| symbol(Pos::new(row, col))).collect()).collect()
}
