//! A game being played.

use std::time::Duration;

use gridquest::{Direction, GameId, Journal, Pos, Record, Reply, Session, Size, Status, TurnQueue};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{Result, classroom, json, tiles::Tiles, today};

#[wasm_bindgen]
pub struct Game {
    session: Session,
    turns: TurnQueue,
    journal: Journal,
}

impl From<Session> for Game {
    fn from(session: Session) -> Self {
        Self { journal: Journal::new(&session), session, turns: TurnQueue::default() }
    }
}

/// A reply, and how the game stands after it.
#[derive(Serialize)]
struct State<'a> {
    game: &'static str,
    mode: &'static str,
    id: Option<GameId>,
    size: [u32; 2],
    status: Status,
    moves: usize,
    assisted: bool,
    gauges: Vec<(&'static str, u64)>,
    focus: Option<Pos>,
    message: &'a str,
    refused: bool,
    hint: Option<Hint<'a>>,
    summary: Option<String>,
}

#[derive(Serialize)]
struct Hint<'a> {
    command: String,
    target: Pos,
    evidence: &'a [Pos],
}

#[wasm_bindgen]
impl Game {
    pub fn generate(id: &str) -> Result<Self> {
        Ok(Session::new(id.parse()?).into())
    }

    pub fn open(save: &str) -> Result<Self> {
        Ok(Record::from_json(save.as_bytes())?.open()?.into())
    }

    pub fn save(&self) -> Result<String> {
        Ok(self.session.record().to_json()?)
    }

    pub fn greet(&self) -> Result<String> {
        self.state(&Reply::say(self.session.greeting()))
    }

    /// Carries out a command of line mode.
    pub fn run(&mut self, line: &str) -> Result<String> {
        self.turns.clear();
        let reply = self.session.run(line);
        self.state(&reply)
    }

    /// Asks for a turn at a coming tick.
    pub fn turn(&mut self, way: &str) {
        if let Some(way) = Direction::from_name(way) {
            self.turns.push(&self.session, way);
        }
    }

    pub fn tick(&mut self) -> Result<String> {
        let reply = self.turns.tick(&mut self.session);
        self.state(&reply)
    }

    #[wasm_bindgen(js_name = addTime)]
    pub fn add_time(&mut self, milliseconds: u32) {
        self.session.add_time(Duration::from_millis(milliseconds.into()));
    }

    pub fn tiles(&self, top: u32, left: u32, rows: u32, cols: u32) -> Result<String> {
        json(&Tiles::new(Pos::new(top, left), Size::new(rows, cols), |at| self.session.view().tile(at)))
    }

    /// `null` if nothing needs saving. Otherwise, whether it is another game and whether it has an outcome.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self) -> Result<String> {
        json(&self.journal.catch_up(&self.session).map(|change| (change.is_another_game, change.has_outcome)))
    }

    pub fn outcome(&self, key: &str, daily_seed: u32, day: i32) -> Result<String> {
        json(&self.session.outcome(key, today(daily_seed, day)))
    }

    /// The snake alone, as a board file, if the finished game has searches to show.
    #[wasm_bindgen(js_name = forLab)]
    pub fn for_lab(&self) -> Option<String> {
        let view = self.session.view();
        let is_snake = |symbol: char| matches!(symbol, 'H' | '#' | '\n');
        (classroom::fits(view.size()) && !view.reviews().is_empty())
            .then(|| view.rows().join("\n").replace(|symbol| !is_snake(symbol), "."))
    }

    fn state(&self, reply: &Reply) -> Result<String> {
        let (session, view) = (&self.session, self.session.view());
        json(&State {
            game: session.game().name,
            mode: session.mode().name,
            id: session.id(),
            size: [view.size().rows, view.size().cols],
            status: view.status(),
            moves: session.moves(),
            assisted: session.is_assisted(),
            gauges: [vec![(session.game().score, view.score())], view.gauges()].concat(),
            focus: view.focus(),
            message: &reply.message,
            refused: reply.error.is_some(),
            hint: reply.hint.as_ref().map(|hint| Hint {
                command: hint.next.to_string(),
                target: hint.target,
                evidence: &hint.evidence,
            }),
            summary: session.is_over().then(|| view.summarize()),
        })
    }
}
