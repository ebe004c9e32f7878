//! Text that fits a player's screen: colour, width and the prompt.

use mudverb_host::Connection;

use super::Health;
use crate::{Id, Realm};

const USUAL_WIDTH: usize = 78;
const NARROWEST: usize = 20;

#[derive(Clone, Copy)]
pub enum Colour {
    Red,
    Green,
    Yellow,
    Cyan,
}

impl Realm {
    /// Says whether the console can show colour.
    pub fn set_console_colour(&mut self, has_colour: bool) {
        self.console_has_colour = has_colour;
    }

    /// `text` in a colour, if `viewer` sees colours.
    pub(crate) fn paint(&self, viewer: Id, colour: Colour, text: &str) -> String {
        let [start, end] = self.ansi_codes(self.outbox.connection(viewer), colour);
        [start, text, end].concat()
    }

    /// What begins and ends a colour. Both are empty for someone who sees none.
    fn ansi_codes(&self, viewer: Option<&Connection<Id>>, colour: Colour) -> [&'static str; 2] {
        let start = match colour {
            Colour::Red => "\x1b[31m",
            Colour::Green => "\x1b[32m",
            Colour::Yellow => "\x1b[33m",
            Colour::Cyan => "\x1b[36m",
        };
        if viewer.is_some_and(|it| self.sees_colour(it)) { [start, "\x1b[0m"] } else { ["", ""] }
    }

    fn sees_colour(&self, connection: &Connection<Id>) -> bool {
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

    /// It sends the same numbers by GMCP, for a client that draws a gauge.
    pub(super) fn prompt_with_health(&mut self, who: Id) -> String {
        let Some(Health { now, most }) = self[who].health else { return "> ".into() };
        let colour = match now * 3 / most.max(1) {
            0 => Colour::Red,
            1 => Colour::Yellow,
            _ => Colour::Green,
        };
        let connection = self.outbox.connection(who);
        let [start, end] = self.ansi_codes(connection, colour);
        if connection.is_some_and(Connection::has_gmcp) {
            self.outbox.post_gmcp(who, "Char.Vitals", &format!(r#"{{"hp":{now},"maxhp":{most}}}"#));
        }
        // Every line ends in a prompt, and this is quicker than `format!`.
        let [mut first, mut second] = [itoa::Buffer::new(); 2];
        [start, first.format(now), "/", second.format(most), " hp", end, "> "].concat()
    }
}
