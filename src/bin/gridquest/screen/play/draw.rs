//! How a game looks.

use gridquest::{Control, Pos, Speed, Status, Tile};
use ratatui::{Frame, style::Style};

use super::{Play, name};
use crate::screen::{App, board::Board, chrome::Chrome, review::Animation};

impl Play {
    pub(super) fn render(&mut self, frame: &mut Frame<'_>, app: &App) {
        let (session, theme) = (&self.game.session, &app.theme);
        let (view, is_roomy) = (session.view(), frame.area().width >= 76);
        let (message, tone) = self.message(app, is_roomy);
        let question = self.question(frame.area().width);
        let prompt = self
            .command
            .as_deref()
            .map(|line| (":", line))
            .or(question.as_deref().map(|question| (question, &*self.typed)));
        let chrome = Chrome {
            title: session.game().title,
            id: &name(session),
            status: &self.status(app, is_roomy),
            message: &message,
            tone,
            prompt,
            keys: &self.key_bar(app),
        };
        let body = chrome.draw(frame, app, Board::height(view.size()));

        let hint = self.reply.hint.as_ref();
        let look = |at: Pos| {
            let (glyph, style) = match &self.animation {
                Some(animation) => animation.look(theme, at, view.tile(at)),
                None => theme.tile(view.tile(at), session.mode().assignment.is_some()),
            };
            match hint {
                Some(hint) if hint.target == at && matches!(view.tile(at), Tile::Floor | Tile::Empty) => {
                    (['*', ' '], theme.hint())
                }
                Some(hint) if hint.target == at => (glyph, theme.hint().underlined()),
                Some(hint) if hint.evidence.contains(&at) && view.tile(at) == Tile::Wall => {
                    (glyph, theme.hint())
                }
                Some(hint) if hint.evidence.contains(&at) => (glyph, theme.hint().reversed()),
                _ => (glyph, style),
            }
        };
        let cursor = (!session.is_over()).then_some(self.cursor);
        let focus = self.animation.as_ref().and_then(Animation::focus).or(view.focus()).or(cursor);
        self.board.draw(frame, body, theme, view.size(), focus, look);
    }

    fn status(&self, app: &App, is_roomy: bool) -> String {
        let (session, view) = (self.session(), self.session().view());
        let mut parts = vec![format!("{} {}", session.game().score, view.score())];
        parts.extend(view.gauges().into_iter().map(|(label, value)| format!("{label} {value}")));
        let best =
            app.stats.as_ref().zip(session.id()).and_then(|(stats, id)| stats.standing(id)?.best_in_words());
        parts.extend(best.filter(|_| is_roomy || parts.len() == 1).map(|best| format!("Best: {best}")));
        if is_roomy && self.control() == Control::Clocked {
            parts.push(format!("Speed {}", Speed::ALL[app.speed].name));
        }
        if is_roomy && session.is_assisted() {
            parts.push("Assisted".into());
        }
        parts.join("  ")
    }

    fn message(&self, app: &App, is_roomy: bool) -> (String, Style) {
        let (session, theme, said) = (self.session(), &app.theme, &self.reply.message);
        if session.is_over() {
            let best = if self.is_new_best { " A new best!" } else { "" };
            let tone =
                if session.view().status() == Status::Won { theme.good() } else { Style::new().bold() };
            let ending = self.animation.as_ref().map_or_else(|| session.goodbye(), Animation::report);
            let is_needless = !is_roomy && session.view().status() == Status::Won && self.is_reply_routine;
            return (
                if is_needless { format!("{ending}{best}") } else { format!("{said}{best}\n{ending}") },
                tone,
            );
        }
        let tone = match (&self.reply.hint, self.reply.error) {
            (Some(_), _) => theme.hint(),
            (_, Some(_)) => theme.bad(),
            _ => Style::new(),
        };
        match (self.control(), self.due, session.moves()) {
            (Control::Clocked, None, 0) if self.is_reply_routine => {
                ("Press a direction to start.".into(), theme.accent())
            }
            (Control::Clocked, None, _) => (format!("{said}\nPaused. Press a direction to go on."), tone),
            // A sentence that changes six times a second would only distract.
            (Control::Clocked, Some(_), _) => (String::new(), tone),
            _ => (said.clone(), tone),
        }
    }

    /// The prompt of each round, in a mode whose assignment has one.
    fn question(&self, width: u16) -> Option<String> {
        let session = self.session();
        let question = (session.mode().assignment.is_some() && !session.is_over())
            .then(|| self.dialogue.question(session))?;
        Some(if question.len() + 2 > width.into() {
            question.replace("Your move", "Move").replace(',', "")
        } else {
            question
        })
    }

    fn key_bar(&self, app: &App) -> Vec<(&'static str, &'static str)> {
        let arrows = (app.theme.pick("←↑→↓", "wasd"), "move");
        let own = match self.control() {
            _ if self.command.is_some() => return vec![("Enter", "run"), ("Esc", "cancel")],
            _ if self.session().is_over() => {
                vec![("n", "next board"), ("r", "again"), ("u", "undo"), (":", "save")]
            }
            Control::Steered => vec![arrows, ("i", "hint"), ("u", "undo"), ("r", "restart"), ("n", "new")],
            Control::Clocked => vec![arrows, ("p", "pause"), ("+ -", "speed"), ("i", "hint"), ("u", "undo")],
            Control::Pointed => vec![("Enter", "dig"), ("m", "mark"), arrows, ("i", "hint"), ("u", "undo")],
        };
        [own, vec![("Esc", "menu"), ("?", "help"), ("q", "quit")]].concat()
    }
}
