//! The library as the page calls it. Anything with structure crosses as JSON, and `page/engine.ts` gives
//! it types. Seeds cross as text, since JavaScript would round them. Errors are thrown with their messages.

#![expect(clippy::missing_errors_doc, reason = "the page is the only caller, and shows each error as it is")]

mod classroom;
mod game;
mod tiles;

use gridquest::{GAMES, GameId, GameInfo, GameKind, Outcome, Seed, Speed, Standing, Stats, Today};
use serde::Serialize;
use wasm_bindgen::prelude::*;

type Result<T> = std::result::Result<T, JsError>;

fn json(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value)?)
}

/// The player's date, from the seed of the day and the days since 1970.
fn today(seed: u32, number: i32) -> Today {
    Today { seed: Seed(seed.into()), number: number.into() }
}

/// The seed of a date.
#[wasm_bindgen(js_name = dailySeed)]
pub fn daily_seed(year: u16, month: u8, day: u8) -> u32 {
    Seed::daily(year, month, day).0 as u32
}

/// The games, their modes and the speeds of the clock.
#[wasm_bindgen]
pub fn catalog() -> Result<String> {
    #[derive(Serialize)]
    struct Catalog {
        games: Vec<Game>,
        speeds: [(&'static str, u32); 4],
        usual_speed: usize,
    }
    #[derive(Serialize)]
    struct Game {
        #[serde(flatten)]
        info: &'static GameInfo,
        modes: Vec<Mode>,
    }
    #[derive(Serialize)]
    struct Mode {
        name: &'static str,
        summary: &'static str,
        rules: &'static str,
        size: [u32; 2],
        sides: [u32; 2],
    }

    let mode = |mode: &gridquest::ModeInfo| Mode {
        name: mode.name,
        summary: mode.summary,
        rules: mode.rules,
        size: [mode.default_size.rows, mode.default_size.cols],
        sides: [mode.min_side, mode.max_side],
    };
    let games = GAMES
        .iter()
        .map(|game| Game { info: game.info(), modes: game.modes().into_iter().map(mode).collect() });
    let speeds = Speed::ALL.map(|speed| (speed.name, speed.tick.as_millis() as u32));
    json(&Catalog { games: games.collect(), speeds, usual_speed: Speed::USUAL })
}

/// The ID of a board for what the player has chosen.
#[wasm_bindgen(js_name = chooseId)]
pub fn choose_id(
    game: &str,
    mode: &str,
    rows: Option<u32>,
    cols: Option<u32>,
    seed: Option<u32>,
    entropy: u32,
) -> Result<String> {
    let seed = seed.map(|seed| Seed(seed.into()));
    Ok(GameId::choose(GameKind::named(game)?, Some(mode), [rows, cols], seed, entropy.into())?.to_string())
}

/// An ID as it is properly written, and the number of cells on its board.
#[wasm_bindgen(js_name = checkId)]
pub fn check_id(text: &str) -> Result<String> {
    let id: GameId = text.parse()?;
    json(&(id, id.size().cells()))
}

/// The standings and the streak that these outcomes add up to, and how many of them were damaged.
#[wasm_bindgen]
pub fn stats(outcomes: &str, daily_seed: u32, day: i32) -> Result<String> {
    #[derive(Serialize)]
    struct Summary<'a> {
        standings: Vec<(&'a Standing, Option<String>)>,
        streak: usize,
        damaged: usize,
    }

    let mut damaged = 0;
    let read = |line| serde_json::from_str::<Outcome>(line).inspect_err(|_| damaged += 1).ok();
    let stats: Stats = outcomes.lines().filter_map(read).collect();
    let standings = stats.standings().map(|standing| (standing, standing.best_in_words())).collect();
    json(&Summary { standings, streak: stats.streak(today(daily_seed, day)), damaged })
}
