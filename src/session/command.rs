//! Commands and moves as text.

use std::fmt::Write;

use super::{GameId, IdError, speech::how_to_move};
use crate::{
    game::{Action, Control},
    grid::{Direction, Pos},
    words::quote,
};

/// What a line of input asks for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Command {
    /// Make these moves, up to the first that is refused.
    Act(Vec<Action>),
    /// Take back a move.
    Undo,
    /// Make an undone move again.
    Redo,
    /// Undo every move.
    Restart,
    /// Suggest a move, and say why.
    Hint,
    /// Start this game, or else another board like the present one.
    New(Option<GameId>),
    /// Say in words what is on the board.
    Look(Look),
    /// Give the rules and the commands.
    Help,
    /// Save to this file.
    Save(String),
    /// Leave.
    Quit,
}

/// What to describe.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// Where things stand.
    Around,
    /// One row.
    Row(u32),
    /// One cell and its neighbours.
    Cell(Pos),
}

impl Command {
    /// The command on a line, in a game that is controlled this way. Letter case and spaces around it
    /// do not matter.
    ///
    /// # Errors
    /// With a sentence that says what would be right.
    pub fn parse(line: &str, control: Control) -> Result<Self, String> {
        let line = line.trim();
        let (word, rest) = first_word(line);
        let alone = |command| {
            if rest.is_empty() { Ok(command) } else { Err(format!("Type {} by itself.", quote(word))) }
        };
        match word.to_ascii_lowercase().as_str() {
            "undo" => alone(Self::Undo),
            "redo" => alone(Self::Redo),
            "restart" => alone(Self::Restart),
            "hint" => alone(Self::Hint),
            "help" | "?" => alone(Self::Help),
            "quit" | "q" | "exit" => alone(Self::Quit),
            "new" if rest.is_empty() => Ok(Self::New(None)),
            "new" => rest
                .parse()
                .map(|id| Self::New(Some(id)))
                .map_err(|IdError(why)| format!("No new game: {why}.")),
            "save" if rest.is_empty() => Err("Name a file, as in: save game.json".into()),
            "save" => Ok(Self::Save(unquoted(rest).into())),
            "look" => match numbers(rest).as_deref() {
                Some([]) => Ok(Self::Look(Look::Around)),
                Some(&[row]) => Ok(Self::Look(Look::Row(row))),
                Some(&[row, col]) => Ok(Self::Look(Look::Cell(Pos::new(row, col)))),
                _ => Err("Type look by itself, with a row, or with a row and a column.".into()),
            },
            _ => moves(line, control).map(Self::Act),
        }
    }
}

fn first_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim_start()))
}

fn unquoted(text: &str) -> &str {
    ['"', '\''].into_iter().find_map(|mark| text.strip_prefix(mark)?.strip_suffix(mark)).unwrap_or(text)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| symbol.is_whitespace() || symbol == ',').filter(|word| !word.is_empty())
}

/// A whole number. One that is too large is as good as the largest, which is off every board.
pub(super) fn number(word: &str) -> Option<u32> {
    (!word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| word.parse().unwrap_or(u32::MAX))
}

fn numbers(text: &str) -> Option<Vec<u32>> {
    words(text).map(number).collect()
}

fn moves(line: &str, control: Control) -> Result<Vec<Action>, String> {
    let actions = match control {
        Control::Pointed => pointed(line).map(|action| vec![action]),
        Control::Clocked if line.is_empty() => Some(vec![Action::Forward]),
        Control::Steered | Control::Clocked => {
            steered(line).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())
        }
    };
    actions.ok_or_else(|| {
        let complaint =
            if line.is_empty() { String::new() } else { format!("{} is not a move. ", quote(line)) };
        format!("{complaint}{} Type help for more.", how_to_move(control))
    })
}

/// Each direction in `text`, or `None` for a symbol that is not one.
fn steered(text: &str) -> impl Iterator<Item = Option<Action>> {
    words(text).flat_map(|word| {
        let named = Direction::from_name(word);
        let digits = word.chars().filter(move |_| named.is_none()).map(Direction::from_digit);
        named.map(Some).into_iter().chain(digits).map(|way| way.map(Action::Steer))
    })
}

fn pointed(text: &str) -> Option<Action> {
    let verbs = [("dig", Action::Dig as fn(_) -> _), ("mark", Action::Mark), ("touch", Action::Touch)];
    let (word, rest) = first_word(text);
    let verb = verbs.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
    let (action, place) = verb.map_or((verbs[0].1, text), |(_, action)| (action, rest));
    let mut numbers = words(place).map(number);
    let at = Pos::new(numbers.next()??, numbers.next()??);
    numbers.next().is_none().then(|| action(at))
}

/// Adds moves to `text` as a save keeps them: keypad digits in a row, or commands with semicolons between.
pub(super) fn write_moves(text: &mut String, actions: impl Iterator<Item = Action>) {
    for action in actions {
        match action {
            Action::Steer(way) => text.push(way.digit()),
            _ if text.is_empty() => _ = write!(text, "{action}"),
            _ => _ = write!(text, "; {action}"),
        }
    }
}

/// Takes the `last` move off the end of `text`.
pub(super) fn unwrite_move(text: &mut String, last: Action) {
    match last {
        Action::Steer(_) => _ = text.pop(),
        _ => text.truncate(text.rfind(';').unwrap_or(0)),
    }
}

/// The moves of [`write_moves`], with `None` for what is not one.
pub(super) fn read_moves(text: &str, control: Control) -> Box<dyn Iterator<Item = Option<Action>> + '_> {
    match control {
        Control::Pointed => Box::new(text.split_terminator(';').map(|command| pointed(command.trim()))),
        Control::Steered | Control::Clocked => Box::new(steered(text)),
    }
}
