//! Text that fits a player's screen: colour, width and the prompt.

use std::fmt::Display;

use super::Health;
use crate::{Id, Realm};

const USUAL_WIDTH: usize = 78;
const NARROWEST: usize = 20;

/// Each is its ANSI code.
#[derive(Clone, Copy)]
pub enum Colour {
    Red = 31,
    Green = 32,
    Yellow = 33,
    Cyan = 36,
}

impl Realm {
    /// Says whether the console can show colour.
    pub fn set_console_colour(&mut self, has_colour: bool) {
        self.console_has_colour = has_colour;
    }

    /// `text` in a colour, if `viewer` sees colours.
    pub(crate) fn paint(&self, viewer: Id, colour: Colour, text: impl Display) -> String {
        match self.sees_colour(viewer) {
            true => format!("\x1b[{}m{text}\x1b[0m", colour as u8),
            false => text.to_string(),
        }
    }

    fn sees_colour(&self, viewer: Id) -> bool {
        let Some(connection) = self.outbox.connection(viewer) else { return false };
        let is_dumb = connection.terminal().is_some_and(|name| name.eq_ignore_ascii_case("dumb"));
        let usual = if connection.address().is_some() { !is_dumb } else { self.console_has_colour };
        self[connection.own_actor()].colour.unwrap_or(usual)
    }

    /// Breaks `text` into lines that fit the window of `viewer`.
    pub(crate) fn wrap(&self, viewer: Id, text: &str) -> String {
        textwrap::fill(text, self.width(viewer))
    }

    pub(super) fn width(&self, viewer: Id) -> usize {
        let window = self.outbox.connection(viewer).and_then(|connection| connection.window());
        window.map_or(USUAL_WIDTH, |window| usize::from(window.columns) - 1).max(NARROWEST)
    }

    /// It also tells a client's program, which may draw a gauge.
    pub(super) fn prompt_with_health(&mut self, who: Id) -> String {
        let Some(health @ Health { now, most }) = self[who].health else { return "> ".into() };
        if self.outbox.connection(who).is_some_and(|connection| connection.has_gmcp()) {
            self.outbox.post_gmcp(who, "Char.Vitals", &format!(r#"{{"hp":{now},"maxhp":{most}}}"#));
        }
        let colour = match now * 3 / most.max(1) {
            0 => Colour::Red,
            1 => Colour::Yellow,
            _ => Colour::Green,
        };
        self.paint(who, colour, format_args!("{health} hp")) + "> "
    }
}
