//! The board reader, on each form of file.

use std::fs::File;

use anyhow::{Result, ensure};
use gridquest::{Size, snake::SnakeGame};

use crate::{
    maps::as_text,
    measure::{Bench, best, figure, heading, row},
    snakes::in_rows,
};

const SIDE: u32 = 4000;

pub fn run(bench: &Bench) -> Result<()> {
    heading("Reading 16 million cells from a file", &["form", "MB a second", "share of plain"]);
    let [square, one_row, one_column, narrow] =
        [(SIDE, SIDE), (1, SIDE * SIDE), (SIDE * SIDE, 1), (SIDE * SIDE / 4, 4)]
            .map(|(rows, cols)| in_rows(Size::new(rows, cols)));
    let (plain, commas) = (as_text(&square, [".", "#"], ""), as_text(&square, ["0", "1"], ","));
    let forms = [
        ("plain", &square, plain.clone().into_bytes()),
        ("one row", &one_row, as_text(&one_row, [".", "#"], "").into()),
        ("one column", &one_column, as_text(&one_column, [".", "#"], "").into()),
        ("commas", &square, commas.clone().into()),
        ("commas, 4 columns", &narrow, as_text(&narrow, ["0", "1"], ",").into()),
        ("commas and spaces", &square, as_text(&square, ["0", "1"], ", ").into()),
        ("quoted, with commas", &square, as_text(&square, ["\"0\"", "\"1\""], ",").into()),
        ("`true,false`", &square, as_text(&square, ["false", "true"], ",").into()),
        ("JSON array", &square, format!("[[{}]]", commas.trim_end().replace('\n', "],\n[")).into()),
        ("UTF-16", &square, format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect()),
    ];
    let mut plain_speed = None;
    for (name, board, file) in forms {
        let path = bench.file("board", &file)?;
        let (seconds, game) = best(|| anyhow::Ok(SnakeGame::read(File::open(&path)?, None)?));
        ensure!(game?.board() == board, "{name} is misread");
        let speed = file.len() as f64 / seconds / 1e6;
        row(name, &[figure(speed), format!("{:.0}%", 100.0 * speed / *plain_speed.get_or_insert(speed))]);
    }
    Ok(())
}
