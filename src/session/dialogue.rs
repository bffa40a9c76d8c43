//! The questions of a game played at a prompt, for line mode and full screen alike.

use super::{Reply, Session, command::number, speech::off_board};
use crate::{
    game::{Action, Control, ModeInfo},
    grid::Pos,
};

/// Asks for moves. Where a move is a cell, it asks for the row and then the column.
#[derive(Debug, Clone, Default)]
pub struct Dialogue {
    row: Option<u32>,
}

impl Dialogue {
    /// What to ask next.
    pub fn question(&self, session: &Session) -> String {
        let size = session.view().size();
        match (session.game().control, self.row) {
            (Control::Steered, _) => "Your move (4 left, 8 up, 6 right, 2 down):".into(),
            (Control::Clocked, _) => "Your move (4 left, 8 up, 6 right, 2 down, Enter straight on):".into(),
            (Control::Pointed, None) => format!("Row (0 to {}):", size.rows - 1),
            (Control::Pointed, Some(_)) => format!("Column (0 to {}):", size.cols - 1),
        }
    }

    /// The row that has been given, while its column has not.
    pub fn row(&self) -> Option<u32> {
        self.row
    }

    /// Takes an answer or any command. The reply to a row is empty: only the next question follows.
    pub fn answer(&mut self, session: &mut Session, line: &str) -> Reply {
        if session.game().control != Control::Pointed || session.is_over() {
            return session.run(line);
        }
        let size = session.view().size();
        let reply = match (number(line.trim()), self.row) {
            (Some(row), None) => {
                let refusal = off_board(size, Some(row), None);
                self.row = refusal.is_none().then_some(row);
                return refusal.unwrap_or_default();
            }
            (Some(col), Some(row)) => session.act(Action::Dig(Pos::new(row, col))),
            (None, _) => session.run(line),
        };
        match reply.error {
            Some("bad-command") if !line.trim().contains(char::is_whitespace) => {
                let (name, count) =
                    if self.row.is_some() { ("column", size.cols) } else { ("row", size.rows) };
                let advice =
                    format!("Type a {name} as a number from 0 to {}, or help for the commands.", count - 1);
                return Reply { message: advice, ..reply };
            }
            Some("bad-command" | "off-board") => {}
            _ => self.row = None,
        }
        reply
    }
}

/// Asks for whichever of the rows and columns were not given.
#[derive(Debug, Clone)]
pub struct SizeDialogue {
    mode: &'static ModeInfo,
    sides: [Option<u32>; 2],
}

impl SizeDialogue {
    /// Starts with the rows and the columns that are already known.
    pub fn new(mode: &'static ModeInfo, sides: [Option<u32>; 2]) -> Self {
        Self { mode, sides }
    }

    /// What to ask next, if anything.
    pub fn question(&self) -> Option<String> {
        let side = self.sides.iter().position(Option::is_none)?;
        let ModeInfo { min_side, max_side, .. } = self.mode;
        let name = self.mode.assignment.as_ref().and_then(|assignment| assignment.asks_for);
        let lead = name.map_or_else(|| "The".into(), |names| format!("{}, the", names[side]));
        Some(format!("{lead} number of {} ({min_side} to {max_side}):", ["rows", "columns"][side]))
    }

    /// Takes the answer to the question.
    ///
    /// # Errors
    /// With a sentence that says what would be right.
    pub fn answer(&mut self, line: &str) -> Result<(), String> {
        let &ModeInfo { min_side, max_side, .. } = self.mode;
        let side = number(line.trim()).filter(|side| (min_side..=max_side).contains(side));
        let side = side.ok_or_else(|| format!("Type a whole number from {min_side} to {max_side}."))?;
        self.sides.iter_mut().filter(|side| side.is_none()).take(1).for_each(|slot| *slot = Some(side));
        Ok(())
    }

    /// The rows and the columns so far.
    pub fn sides(&self) -> [Option<u32>; 2] {
        self.sides
    }
}
