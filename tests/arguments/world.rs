//! A game that each module can have for itself, and the tables' runners.

use std::{cell::Cell, marker::PhantomData};

use mudverb::{BadArgument, Problem, Reason, prelude::*};

/// Each `Topic` makes a separate game, with a table of its own.
pub struct World<Topic: 'static> {
    /// Bytes that [`Phrase`] has been asked to parse.
    pub parsed: Cell<usize>,
    pub told: Vec<String>,
    /// What one nearby object offers.
    pub near: Actions<Self>,
    topic: PhantomData<Topic>,
}

impl<Topic: 'static> Game for World<Topic> {
    type Id = usize;

    fn tell(&mut self, _to: usize, text: &str) {
        self.told.push(text.into());
    }

    fn vicinity(&self, _actor: usize) -> impl Iterator<Item = (usize, &Actions<Self>)> {
        [(9, &self.near)].into_iter()
    }
}

impl<Topic: 'static> World<Topic> {
    pub fn new() -> Self {
        Self {
            parsed: Cell::new(0),
            told: Vec::new(),
            near: Actions::default(),
            topic: PhantomData,
        }
    }

    /// What the handler replied, or why none ran.
    pub fn play(&mut self, line: &str) -> Result<String, Failure> {
        let result = Commands::load().unwrap().dispatch(self, 0, line);
        let told = std::mem::take(&mut self.told).join("\n");
        assert!(result.is_ok() || told.is_empty(), "{line:?} failed, yet replied {told:?}");
        result.map(|()| told)
    }

    #[track_caller]
    pub fn bad_argument(line: &str) -> BadArgument {
        Self::try_bad_argument(line).unwrap_or_else(|other| panic!("{line:?} gave {other}"))
    }

    fn try_bad_argument(line: &str) -> Result<BadArgument, String> {
        match Self::new().play(line).as_ref().map_err(Failure::reason) {
            Err(Reason::BadArgument(bad)) => Ok(bad.clone()),
            other => Err(format!("{other:?}")),
        }
    }

    /// Each line is handled, with this reply.
    #[track_caller]
    pub fn accepts(table: &[(&str, &str)]) {
        report(table.iter().map(|&(line, reply)| {
            let got = Self::new().play(line).map_err(|failure| failure.to_string());
            (line, got, Ok(reply.to_owned()))
        }));
    }

    /// Each line has this problem with this parameter, at the bytes marked `«so»`.
    #[track_caller]
    pub fn rejects(table: &[(&str, Problem, Option<&str>)]) {
        report(table.iter().map(|(marked, problem, parameter)| {
            let line = marked.replace(['«', '»'], "");
            let expected = (marked.to_string(), problem.clone(), *parameter);
            let bad = match Self::try_bad_argument(&line) {
                Ok(bad) => bad,
                Err(other) => return (*marked, Err(other), Ok(expected)),
            };
            let (before, after) = (&line[..bad.range.start], &line[bad.range.end..]);
            let blamed = format!("{before}«{}»{after}", &line[bad.range]);
            (*marked, Ok((blamed, bad.problem, bad.parameter)), Ok(expected))
        }));
    }

    /// Each line fails, and the player reads this before any usage.
    #[track_caller]
    pub fn explains(table: &[(&str, &str)]) {
        report(table.iter().map(|&(line, message)| {
            let got = Self::new().play(line).map_err(|failure| failure.to_string());
            let got = got.map_err(|text| text.lines().next().unwrap_or_default().to_owned());
            (line, got, Err(message.to_owned()))
        }));
    }

    /// Each line's bad argument comes with these suggestions.
    #[track_caller]
    pub fn suggests(table: &[(&str, &[&str])]) {
        report(table.iter().map(|&(line, near)| {
            (line, Self::try_bad_argument(line).map(|bad| bad.suggestions), Ok(owned(near)))
        }));
    }

    /// Each topic's help has these usage lines.
    #[track_caller]
    pub fn shows(table: &[(&str, &[&str])]) {
        report(table.iter().map(|&(topic, usage)| {
            let help = Commands::load().unwrap().help(&Self::new(), 0, topic);
            let entries = help.into_iter().flat_map(|help| help.commands);
            (topic, entries.flat_map(|entry| entry.usage).collect(), owned(usage))
        }));
    }

    /// Each line completes to these whole lines, which lack at most some more words.
    #[track_caller]
    pub fn completes(table: &[(&str, &[&str])]) {
        report(table.iter().map(|&(line, lines)| {
            let offers = Commands::load().unwrap().complete(&Self::new(), 0, line);
            let typed_back = offers.into_iter().map(|offer| {
                let typed = format!("{}{}", &line[..offer.range.start], offer.text);
                match Self::try_bad_argument(&typed) {
                    Ok(bad) if !bad.word.is_empty() && bad.problem != Problem::Missing => {
                        format!("{typed}: {:?}", bad.problem)
                    }
                    _ => typed,
                }
            });
            (line, typed_back.collect(), owned(lines))
        }));
    }
}

fn owned(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&text| text.to_owned()).collect()
}

/// Fails with every wrong row, not only the first.
#[track_caller]
fn report<'a, T: PartialEq + std::fmt::Debug>(rows: impl Iterator<Item = (&'a str, T, T)>) {
    let wrong: String = rows
        .filter(|(_, got, expected)| got != expected)
        .map(|(line, got, expected)| format!("\n{line:?}\n   got {got:?}\n  want {expected:?}"))
        .collect();
    assert!(wrong.is_empty(), "{wrong}");
}

/// The problem of a value outside `min..=max`.
pub fn outside(min: impl ToString, max: impl ToString) -> Problem {
    use std::ops::Bound::Included;
    Problem::OutOfRange { min: Included(min.to_string()), max: Included(max.to_string()) }
}

pub fn rejected(message: &str) -> Problem {
    Problem::Rejected { message: message.into() }
}

/// Any text at all. It measures the parser's work.
pub struct Phrase(pub usize);

impl<Topic: 'static> FromArg<World<Topic>> for Phrase {
    fn from_arg(word: &str, world: &World<Topic>, _: usize) -> Result<Self, ArgError> {
        world.parsed.set(world.parsed.get() + word.len());
        Ok(Self(word.len()))
    }
}

/// Someone other than the actor, by id.
#[derive(Debug)]
pub struct Player(pub usize);

impl<Topic: 'static> FromArg<World<Topic>> for Player {
    const EXPECTED: &str = "a player";

    fn from_arg(word: &str, _: &World<Topic>, actor: usize) -> Result<Self, ArgError> {
        match ["ann", "bob", "old tom"].iter().position(|name| *name == word) {
            Some(id) if id == actor => Err(ArgError::invalid("That is you.")),
            Some(id) => Ok(Self(id)),
            None if word == "ghost" => Err(ArgError::mismatch_because("Ghosts do not play.")),
            None => Err(ArgError::mismatch()),
        }
    }

    fn complete(_: &str, _: &World<Topic>, _: usize) -> Vec<String> {
        owned(&["ann", "bob", "old tom"])
    }
}

#[derive(Debug, FromArg)]
pub enum Sky {
    Clear,
    Cloudy,
    Снег,
}
