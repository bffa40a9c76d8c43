//! The full-screen front end: a stack of screens, redrawn after each event and otherwise asleep.

mod ask_size;
mod board;
mod chrome;
mod input;
mod lab;
mod list;
mod menu;
mod page;
mod play;
mod replay;
mod review;
mod terminal;
mod theme;

use std::{
    io::Write,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Instant,
};

use anyhow::Result;
use gridquest::{Replay, Speed, Stats};
use input::{Event, Input};
use ratatui::Frame;
use terminal::Terminal;
use theme::Theme;

use crate::{console::Console, launch::Start, store::Store};

/// What to show first.
pub enum Opening {
    Menu,
    Game(Start),
    Replay(Replay),
}

trait Screen {
    fn draw(&mut self, frame: &mut Frame<'_>, app: &App);
    fn input(&mut self, input: Input, app: &mut App) -> Next;

    /// When [`Self::tick`] is next due. With none, the program sleeps until there is input.
    fn deadline(&self) -> Option<Instant> {
        None
    }
    fn tick(&mut self, _app: &mut App) {}
    /// Work that should not delay the frame.
    fn after_draw(&mut self, _app: &mut App) {}
    /// Capturing the mouse stops the terminal from selecting text, so only some screens do.
    fn wants_mouse(&self) -> bool {
        false
    }
    /// What to leave on the normal screen, if the program ends here.
    fn farewell(&self, _out: &mut dyn Write) -> Result<()> {
        Ok(())
    }
}

enum Next {
    Stay,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
    Menu,
    Quit,
}

impl Next {
    fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }
}

/// What all screens share.
struct App {
    theme: Theme,
    /// `None` until the results have been read, which the first frame does not wait for.
    stats: Option<Stats>,
    /// A warning to show until the next key.
    notice: Option<String>,
    /// An index into [`Speed::ALL`].
    speed: usize,
    /// Whether the player has been told that saving fails.
    knows_saving_fails: bool,
    events: Sender<Event>,
}

pub fn run(console: Console, opening: Opening, out: &mut dyn Write) -> Result<()> {
    let (events, inbox) = mpsc::channel();
    let theme = Theme::new(console.is_ascii);
    let mut app =
        App { theme, stats: None, notice: None, speed: Speed::USUAL, knows_saving_fails: false, events };
    let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(menu::main())];
    match opening {
        Opening::Menu => {}
        Opening::Game(start) => screens.push(play::open(start, &app)),
        Opening::Replay(replay) => screens.push(Box::new(replay::Player::new(replay))),
    }
    let mut terminal = Terminal::enter(app.events.clone())?;
    let events = app.events.clone();
    thread::spawn(move || events.send(Event::Stats(Store::locate().stats())));

    let ended = app.run(&mut terminal, &mut screens, &inbox);
    drop(terminal);
    let farewell = screens.iter().try_for_each(|screen| screen.farewell(out));
    // Dropping a game waits for its last save, whose failure is then in the inbox.
    drop(screens);
    for event in inbox.try_iter() {
        if let (Event::SavingFailed(warning), false) = (event, app.knows_saving_fails) {
            crate::console::warn(&warning);
        }
    }
    ended.and(farewell)
}

impl App {
    fn run(
        &mut self,
        terminal: &mut Terminal,
        screens: &mut Vec<Box<dyn Screen>>,
        inbox: &Receiver<Event>,
    ) -> Result<()> {
        while let Some(screen) = screens.last_mut() {
            terminal.capture_mouse(screen.wants_mouse())?;
            let fits = terminal.draw(|frame| screen.draw(frame, self))?;
            screen.after_draw(self);
            let event = match screen.deadline().map(|due| due.saturating_duration_since(Instant::now())) {
                Some(wait) if wait.is_zero() => None,
                Some(wait) => inbox.recv_timeout(wait).ok(),
                None => Some(inbox.recv()?),
            };
            let next = match event {
                None => {
                    screen.tick(self);
                    Next::Stay
                }
                Some(Event::Input(Input::Char('q'))) if !fits => Next::Quit,
                Some(Event::Input(input)) if fits || input == Input::Interrupted => {
                    self.input(screen.as_mut(), input)
                }
                Some(event) => self.handle(event, screen.as_mut(), terminal)?,
            };
            match next {
                Next::Stay => {}
                Next::Open(screen) => screens.push(screen),
                Next::Replace(new) => *screen = new,
                Next::Back => screens.truncate((screens.len() - 1).max(1)),
                Next::Menu => {
                    // The menu is made last, since it offers the game that has just been left.
                    screens.clear();
                    screens.push(Box::new(menu::main()));
                }
                Next::Quit => break,
            }
        }
        Ok(())
    }

    fn complain(&mut self, error: &anyhow::Error) -> Next {
        self.notice = Some(format!("{error:#}"));
        Next::Stay
    }

    fn change_speed(&mut self, key: char) {
        match key {
            '+' | '=' => self.speed = (self.speed + 1).min(Speed::ALL.len() - 1),
            '-' => self.speed = self.speed.saturating_sub(1),
            _ => {}
        }
    }

    fn input(&mut self, screen: &mut dyn Screen, input: Input) -> Next {
        if input != Input::Interrupted && screen.deadline().is_none() {
            self.notice = None;
        }
        screen.input(input, self)
    }

    fn handle(&mut self, event: Event, screen: &mut dyn Screen, terminal: &mut Terminal) -> Result<Next> {
        match event {
            Event::Quit => return Ok(Next::Quit),
            Event::Suspend => {
                screen.input(Input::Interrupted, self);
                terminal.suspend()?;
            }
            Event::Stats(loaded) => {
                let (stats, warning) = loaded.unwrap_or_default();
                (self.stats, self.notice) = (Some(stats), self.notice.take().or(warning));
            }
            Event::SavingFailed(warning) if !self.knows_saving_fails => {
                (self.notice, self.knows_saving_fails) = (Some(warning), true);
            }
            Event::SavingFailed(_) | Event::Input(_) => {}
        }
        Ok(Next::Stay)
    }
}
