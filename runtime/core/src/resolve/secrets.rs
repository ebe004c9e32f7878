//! How much of a line may be shown. This is the one place that decides it.
//!
//! A `nomask` command with parameters is *private*, because its arguments may be a password. So of
//! `password hunter2` anyone else reads `password`, and of `do password hunter2` they read `do password`.

use smallvec::SmallVec;

use super::{Candidate, Candidates, Pick, Viewer, World};
use crate::args::Input;
use crate::table::Command;
use crate::text::{CleanLine, Word, skip_space, word_end};

/// How many bytes at the start of a line may be read by others than its own handler.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Shown(usize);

impl Shown {
    pub const NOTHING: Self = Self(0);
    pub const ALL: Self = Self(usize::MAX);

    pub fn up_to(end: usize) -> Self {
        Self(end)
    }

    /// What comes before a secret that the game itself names.
    #[inline]
    pub fn by_game<W: World + ?Sized>(world: &W, line: &str) -> Self {
        world.secret_start(line).map_or(Self::ALL, Self)
    }

    /// That much of the line.
    #[inline]
    pub fn of(self, line: &str) -> &str {
        if self.0 < line.len() { line[..line.floor_char_boundary(self.0)].trim_end() } else { line }
    }

    /// Whether it leaves out any of the line.
    pub fn hides(self, line: &str) -> bool {
        self.0 < line.trim_end().len()
    }

    /// The same limit, for a line that holds this one from the offset `start` on.
    pub fn after(self, start: usize) -> Self {
        Self(self.0.saturating_add(start))
    }

    /// The limit of `outer`, for the part of it that its handler runs as `nested`. Whoever is forced to run
    /// `alias in password x` has no `alias`, and so could not tell that it holds a secret.
    #[inline]
    pub fn of_nested(self, outer: &str, nested: &str) -> Self {
        let start = if self == Self::ALL { None } else { outer.find(nested.trim_end()) };
        start.filter(|&start| start < self.0).map_or(Self::ALL, |start| Self(self.0 - start))
    }

    /// What is left to show of `outer`, whose handler has run or queued the line `nested`.
    #[inline]
    pub fn of_outer(self, outer: &str, nested: &str) -> Self {
        if self == Self::ALL || !self.hides(nested) {
            return Self::ALL;
        }
        // A line that the handler has put together may hold any of its arguments.
        outer.find(nested.trim_end()).map_or(Self::NOTHING, |start| self.after(start))
    }
}

/// Who is going to read the line.
#[derive(Clone, Copy, PartialEq)]
enum Audience {
    /// Objects, guards and shadows.
    Game,
    /// A log. A line that names no command may be a password that was typed at the wrong moment.
    Log,
}

impl Viewer<'_> {
    /// What objects, guards and shadows may read of a line with these candidates. It is less than
    /// [all](Shown::ALL) if the line is or holds a private command, even one that has no arguments yet.
    #[inline]
    pub fn shown_to_game(&self, line: CleanLine<'_>, candidates: &[Candidate]) -> Shown {
        let may_have_secret = |Candidate { command, split, .. }: &Candidate| {
            command.is_private()
                || command.holds_command
                    && self.next_likely_private(line, split.after_verb).is_some()
        };
        match candidates.iter().any(may_have_secret) {
            true => self.shown(line, candidates, Audience::Game),
            false => Shown::ALL,
        }
    }

    /// What a log may show of it before it has run.
    pub fn shown_to_log(&self, line: CleanLine<'_>, candidates: &[Candidate]) -> Shown {
        self.shown(line, candidates, Audience::Log)
    }

    /// What comes before any secret: a private command's, that of one which the line may have been meant
    /// as, or one that the game names.
    pub fn shown_before_secret(&self, line: CleanLine<'_>) -> Shown {
        let mut candidates = Candidates::new();
        let shown = match &self.resolve(line, &mut candidates) {
            Pick::Ambiguous(tie) if tie.is_private(self) => Shown(tie.word.end),
            _ => self.shown_to_game(line, &candidates),
        };
        shown.min(Shown::by_game(self.world, line.text))
    }

    fn shown(&self, line: CleanLine<'_>, candidates: &[Candidate], to: Audience) -> Shown {
        // Where each line starts that a `Line` parameter holds, at any depth.
        let mut starts = Starts::new();
        let mut shown = self.shown_of_one(line, candidates, to, &mut starts);
        let mut done = 0;
        while let Some(&start) = starts.get(done) {
            if done == self.settings.max_depth {
                return starts[done..].iter().map(|&start| Shown(start)).fold(shown, Shown::min);
            }
            let (nested, mut inner) = (CleanLine::trusted(&line.text[start..]), Starts::new());
            let own = self.shown_of_one(nested, &self.candidates(nested).0, to, &mut inner);
            shown = shown.min(own.after(start));
            for at in inner {
                add(&mut starts, start + at);
            }
            done += 1;
        }
        shown
    }

    /// It leaves the lines that are nested in this one to the caller.
    fn shown_of_one(
        &self,
        line: CleanLine<'_>,
        candidates: &[Candidate],
        to: Audience,
        nested: &mut Starts,
    ) -> Shown {
        let mut shown = match to {
            Audience::Game => Shown::ALL,
            Audience::Log if !candidates.iter().any(Candidate::is_named) => return Shown::NOTHING,
            Audience::Log => Shown::by_game(self.world, line.text),
        };
        for candidate in candidates {
            if candidate.command.is_private() {
                shown = shown.min(self.up_to_arguments(line, candidate));
            } else if candidate.command.holds_command {
                let anywhere = self.private_at_any_word(line, candidate.split.after_verb);
                // Most lines have no such word, and need not be bound to learn where theirs starts.
                let must_ask = self.may_parse() && (anywhere < Shown::ALL || to == Audience::Log);
                let start = |input: Input<'_>| {
                    input.read(self.world.subject()).ok()?.command_start(input.signature)
                };
                match must_ask.then(|| self.with_input(candidate, line.text, start)).flatten() {
                    Some(start) => add(nested, start),
                    None => shown = shown.min(anywhere),
                }
            }
        }
        shown
    }

    /// In `vault 1234 open`, an argument comes before the verb.
    fn up_to_arguments(&self, line: CleanLine<'_>, private: &Candidate) -> Shown {
        let argument = private.command.signature.first_in_path();
        let argument = argument.and_then(|at| words_from(line.first_word(self.syntax())).nth(at));
        Shown(argument.map_or(private.split.after_verb, |word| word.start))
    }

    /// What comes before the arguments of a private command that starts at any word from `from` on.
    fn private_at_any_word(&self, line: CleanLine<'_>, mut from: usize) -> Shown {
        while let Some(start) = self.next_likely_private(line, from) {
            let rest = CleanLine::after(line.text, start);
            if let Some(it) = self.candidates(rest).0.iter().find(|it| it.command.is_private()) {
                return self.up_to_arguments(rest, it);
            }
            from = word_end(line.text, start);
        }
        Shown::ALL
    }

    /// The start of the first word from `from` on that could begin a private command, for anyone.
    #[inline]
    fn next_likely_private(&self, line: CleanLine<'_>, from: usize) -> Option<usize> {
        let (global, syntax) = (self.table.global, self.syntax());
        let mut start = skip_space(line.text, from);
        while start < line.text.len() && global.has_private {
            let verb = CleanLine::after(line.text, start).first_word(syntax);
            if global.may_name_secret(&verb, syntax, Command::is_private) {
                return Some(start);
            }
            let end = if verb.start == start { verb.end } else { word_end(line.text, start) };
            start = skip_space(line.text, end);
        }
        None
    }
}

type Starts = SmallVec<[usize; 16]>;

fn add(starts: &mut Starts, start: usize) {
    if !starts.contains(&start) {
        starts.push(start);
    }
}

fn words_from(first: Word<'_>) -> impl Iterator<Item = Word<'_>> {
    std::iter::successors(Some(first), |word| Some(word.next())).take_while(|word| !word.is_empty())
}
