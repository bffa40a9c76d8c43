use crate::game::{Action, Hint};

/// What a [`Session`](super::Session) says to a command.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Reply {
    /// What happened, in words.
    pub message: String,
    /// A short fixed code, if the command was refused.
    pub error: Option<&'static str>,
    /// The hint, if one was asked for.
    pub hint: Option<Hint<Action>>,
    /// What is left for the front end to do, since the library does no I/O.
    pub request: Option<Request>,
}

/// Work for a front end.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Request {
    /// Write the game's [`Record`](super::Record) to this file.
    Save(String),
    /// The session now holds another game.
    NewGame,
    /// Leave.
    Quit,
}

impl Reply {
    /// A reply that only says something.
    pub fn say(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    /// A reply to a command that was not carried out.
    pub fn refuse(code: &'static str, message: impl Into<String>) -> Self {
        Self { error: Some(code), ..Self::say(message) }
    }
}
