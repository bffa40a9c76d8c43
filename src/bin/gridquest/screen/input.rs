//! Everything that wakes the program, in the terms that screens use.

use gridquest::{Direction, Stats};
use ratatui::{
    crossterm::event::{
        self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
    },
    layout::Position,
};

pub enum Event {
    Input(Input),
    Quit,
    Suspend,
    Stats(anyhow::Result<(Stats, Option<String>)>),
    SavingFailed(String),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Input {
    Char(char),
    Arrow(Direction),
    Enter,
    Escape,
    Backspace,
    Tab,
    Paste(String),
    Click(Position),
    RightClick(Position),
    /// The window lost the focus, changed its size or is being suspended.
    Interrupted,
}

impl Input {
    /// The key, whether or not Caps Lock is on.
    pub fn key(&self) -> Option<char> {
        if let Self::Char(key) = self { Some(key.to_ascii_lowercase()) } else { None }
    }

    pub fn direction(&self) -> Option<Direction> {
        let by_letter = |key| {
            ["ha", "kw", "ld", "js"].iter().position(|keys| keys.contains(key)).map(|way| Direction::ALL[way])
        };
        match self {
            &Self::Arrow(way) => Some(way),
            _ => self.key().and_then(|key| Direction::from_digit(key).or_else(|| by_letter(key))),
        }
    }
}

impl Event {
    /// `None` for what no screen cares about.
    pub fn from_terminal(event: event::Event) -> Option<Self> {
        let input = match event {
            // Windows reports each key twice: when it goes down and when it comes up.
            event::Event::Key(key) if key.kind != KeyEventKind::Release => return Self::from_key(key),
            event::Event::Mouse(MouseEvent { kind, column, row, .. }) => match kind {
                MouseEventKind::Down(MouseButton::Left) => Input::Click(Position::new(column, row)),
                MouseEventKind::Down(_) => Input::RightClick(Position::new(column, row)),
                MouseEventKind::ScrollUp => Input::Arrow(Direction::Up),
                MouseEventKind::ScrollDown => Input::Arrow(Direction::Down),
                _ => return None,
            },
            event::Event::Paste(text) => Input::Paste(text),
            event::Event::FocusLost | event::Event::Resize(..) => Input::Interrupted,
            event::Event::Key(_) | event::Event::FocusGained => return None,
        };
        Some(Self::Input(input))
    }

    fn from_key(key: KeyEvent) -> Option<Self> {
        // On Windows, AltGr arrives as Control and Alt together, and types a character such as `#`.
        let with_control =
            key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
        let input = match key.code {
            KeyCode::Char(letter) if with_control => match letter.to_ascii_lowercase() {
                'c' | 'd' => return Some(Self::Quit),
                'z' => return Some(Self::Suspend),
                // In raw mode, a line feed and an old-style backspace arrive as these.
                'j' => Input::Enter,
                'h' => Input::Backspace,
                _ => return None,
            },
            KeyCode::Char(symbol) if !symbol.is_control() => Input::Char(symbol),
            KeyCode::Left => Input::Arrow(Direction::Left),
            KeyCode::Up => Input::Arrow(Direction::Up),
            KeyCode::Right => Input::Arrow(Direction::Right),
            KeyCode::Down => Input::Arrow(Direction::Down),
            KeyCode::Enter => Input::Enter,
            KeyCode::Esc => Input::Escape,
            KeyCode::Backspace => Input::Backspace,
            KeyCode::Tab => Input::Tab,
            _ => return None,
        };
        Some(Self::Input(input))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_and_letters_move_with_caps_lock_too() {
        let ways =
            |keys: &str| keys.chars().map(|key| Input::Char(key).direction().unwrap()).collect::<Vec<_>>();
        for keys in ["4862", "hklj", "awds", "HKLJ", "AWDS"] {
            assert_eq!(ways(keys), Direction::ALL);
        }
    }

    #[test]
    fn a_key_acts_when_pressed_and_not_when_released() {
        let event = |kind| {
            Event::from_terminal(event::Event::Key(KeyEvent::new_with_kind(
                KeyCode::Up,
                KeyModifiers::NONE,
                kind,
            )))
        };
        assert!(event(KeyEventKind::Press).is_some());
        assert!(event(KeyEventKind::Release).is_none());
    }
}
