//! What each key does in a game.

use std::time::Instant;

use gridquest::{Action, Command, Control, Dialogue, Direction, Look, Pos};

use super::Play;
use crate::screen::{App, Next, input::Input, page::Page};

/// Enough for any path or ID.
const LONGEST_COMMAND: usize = 4096;
const LONGEST_CELL: usize = 12;

impl Play {
    pub(super) fn on_input(&mut self, input: Input, app: &mut App) -> Next {
        if self.command.is_some() {
            return self.type_command(input);
        }
        let is_playing = !self.session().is_over();
        if is_playing && self.asks_for_cells() && self.type_cell(&input) {
            return Next::Stay;
        }
        if let Some(way) = input.direction() {
            return if is_playing { self.steer(way) } else { Next::Stay };
        }
        if let Some(key @ ('+' | '=' | '-')) = input.key() {
            app.change_speed(key);
            return Next::Stay;
        }
        let was_running = self.due.is_some();
        self.stop_clock();
        let key = match input {
            Input::Escape => return Next::Menu,
            Input::Click(place) => return self.click(self.board.cell_at(place), Action::Touch),
            Input::RightClick(place) => return self.click(self.board.cell_at(place), Action::Mark),
            Input::Enter => Some(' '),
            _ => input.key(),
        };
        match (key, self.control()) {
            (Some('q'), _) => return Next::Quit,
            (Some('?'), _) => return Next::open(Page::rules(self.session(), &self.reply.message)),
            (Some(':'), _) => self.command = Some(String::new()),
            (Some('i'), _) => return self.apply(Command::Hint),
            (Some('o'), _) => return self.apply(Command::Look(Look::Around)),
            (Some('u'), _) => return self.apply(Command::Undo),
            (Some('y'), _) => return self.apply(Command::Redo),
            (Some('n'), _) => return self.apply(Command::New(None)),
            (Some('r'), _) => return self.apply(Command::Restart),
            (Some(' '), Control::Pointed) => return self.click(Some(self.cursor), Action::Touch),
            (Some('m' | 'f'), Control::Pointed) => return self.click(Some(self.cursor), Action::Mark),
            (Some(' ' | 'p'), Control::Clocked) if is_playing && !was_running => self.start_clock(),
            _ => {}
        }
        Next::Stay
    }

    fn apply(&mut self, command: Command) -> Next {
        self.run(|session| session.apply(command))
    }

    fn start_clock(&mut self) {
        if self.due.is_none() {
            self.game.skip_time();
            self.due = Some(Instant::now());
        }
    }

    fn steer(&mut self, way: Direction) -> Next {
        match self.control() {
            Control::Steered => return self.run(|session| session.act(Action::Steer(way))),
            Control::Clocked => {
                self.turns.push(&self.game.session, way);
                self.start_clock();
            }
            Control::Pointed if self.session().view().size().contains(self.cursor.step(way)) => {
                self.cursor = self.cursor.step(way);
                // A long message takes room from the board, but a hint is needed on the way to its cell.
                if self.reply.hint.is_none() {
                    self.reply.message.clear();
                }
            }
            Control::Pointed => {}
        }
        Next::Stay
    }

    fn click(&mut self, cell: Option<Pos>, action: fn(Pos) -> Action) -> Next {
        let Some(at) = cell.filter(|_| !self.session().is_over()) else { return Next::Stay };
        (self.cursor, self.dialogue) = (at, Dialogue::default());
        self.typed.clear();
        self.run(|session| session.act(action(at)))
    }

    /// Says whether the input was part of typing a row or a column.
    fn type_cell(&mut self, input: &Input) -> bool {
        let is_typing = !self.typed.is_empty();
        match *input {
            Input::Char(symbol) if symbol.is_ascii_digit() || (is_typing && matches!(symbol, ' ' | ',')) => {
                self.typed.extend(Some(symbol).filter(|_| self.typed.len() < LONGEST_CELL));
            }
            Input::Backspace if is_typing => _ = self.typed.pop(),
            Input::Backspace => self.dialogue = Dialogue::default(),
            Input::Enter if is_typing || self.dialogue.row().is_some() => {
                let (mut dialogue, line) = (self.dialogue.clone(), std::mem::take(&mut self.typed));
                self.run(|session| dialogue.answer(session, &line));
                self.cursor.row = dialogue.row().unwrap_or(self.cursor.row);
                self.dialogue = dialogue;
            }
            _ => return false,
        }
        true
    }

    fn type_command(&mut self, input: Input) -> Next {
        let mut line = self.command.take().unwrap_or_default();
        match input {
            Input::Escape => return Next::Stay,
            Input::Enter | Input::Backspace if line.is_empty() => return Next::Stay,
            Input::Enter if Command::parse(&line, self.control()) == Ok(Command::Help) => {
                return Next::open(Page::rules(self.session(), &self.reply.message));
            }
            Input::Enter => return self.run(|session| session.run(&line)),
            Input::Backspace => _ = line.pop(),
            Input::Char(symbol) if line.len() < LONGEST_COMMAND => line.push(symbol),
            Input::Paste(text) if line.len() + text.len() < LONGEST_COMMAND => {
                line += text.lines().next().unwrap_or_default();
            }
            _ => {}
        }
        self.command = Some(line);
        Next::Stay
    }
}
