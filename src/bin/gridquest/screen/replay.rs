//! Plays a saved game back.

use std::time::{Duration, Instant};

use gridquest::{Control, Direction, Replay, Speed};
use ratatui::Frame;

use super::{App, Next, Screen, board::Board, chrome::Chrome, input::Input, play};

const FIRST_PAUSE: Duration = Duration::from_millis(600);

pub struct Player {
    replay: Replay,
    board: Board,
    /// When the next move is due, unless the replay is paused.
    due: Option<Instant>,
}

impl Player {
    pub fn new(replay: Replay) -> Self {
        let board = Board::new(replay.session().game().control == Control::Pointed);
        Self { replay, board, due: Some(Instant::now() + FIRST_PAUSE) }
    }
}

impl Screen for Player {
    fn draw(&mut self, frame: &mut Frame<'_>, app: &App) {
        let (session, view) = (self.replay.session(), self.replay.session().view());
        let pause = ("Space", if self.due.is_some() { "pause" } else { "play" });
        let keys = [
            pause,
            (app.theme.pick("←→", "h l"), "step"),
            ("+ -", "speed"),
            ("r", "rewind"),
            ("Esc", "menu"),
            ("q", "quit"),
        ];
        let ending = if session.is_over() { view.summarize() } else { String::new() };
        let chrome = Chrome {
            title: "Replay",
            id: &play::name(session),
            status: &format!("Move {}/{}", session.moves(), self.replay.length()),
            message: &format!("{}\n{}. {ending}", self.replay.message(), session.scoreboard()),
            keys: &keys,
            ..Chrome::default()
        };
        let body = chrome.draw(frame, app, Board::height(view.size()));
        let look = |at| app.theme.tile(view.tile(at), session.mode().assignment.is_some());
        self.board.draw(frame, body, &app.theme, view.size(), view.focus().or(session.last_cell()), look);
    }

    fn input(&mut self, input: Input, app: &mut App) -> Next {
        match (input.direction(), input.key(), input) {
            (Some(Direction::Right), ..) => (_, self.due) = (self.replay.forward(), None),
            (Some(Direction::Left), ..) => (_, self.due) = (self.replay.back(), None),
            (_, Some(' ' | 'p'), _) => self.due = self.due.xor(Some(Instant::now())),
            (_, Some('r'), _) => while self.replay.back() {},
            (_, Some('q'), _) => return Next::Quit,
            (_, Some(key), _) => app.change_speed(key),
            (.., Input::Escape) => return Next::Menu,
            _ => {}
        }
        Next::Stay
    }

    fn deadline(&self) -> Option<Instant> {
        self.due
    }

    fn tick(&mut self, app: &mut App) {
        // A dig takes longer to take in than a step.
        let slowness = if self.replay.session().game().control == Control::Pointed { 3 } else { 1 };
        self.due = self.replay.forward().then(|| Instant::now() + Speed::ALL[app.speed].tick * slowness);
    }
}
