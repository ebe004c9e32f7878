//! The words that a type may take, and what it finds out while it reads them.

use std::cell::{Cell, RefCell, RefMut};

use super::bind::DraftReading;
use super::notes::{Follows, LastName, Notes, Offer, Probe, Style};
use super::signature::{Form, Step};
use super::{
    ArgError, Choices, Expected, Fault, Memory, Named, Param, Place, Reads, Source, Subject, Work,
};
use crate::text::syntax::Syntax;
use crate::text::{Quote, Scan, Token, skip_space, unquoted_end};

/// How many different offers are kept. The search can give one word to a type again and again.
const MAX_OFFERS: usize = 32;

/// What is behind [`Words`](crate::Words).
pub struct Cursor<'a> {
    pub(crate) line: Surroundings<'a>,
    pub(crate) place: Position<'a>,
    /// The end of what has been read.
    pub(crate) at: Cell<usize>,
    notes: &'a RefCell<Notes>,
}

/// What is the same for each value of a reading.
#[derive(Clone, Copy)]
pub(crate) struct Surroundings<'a> {
    pub scan: &'a Scan<'a>,
    pub syntax: &'a Syntax,
    pub subject: &'a Subject<'a>,
    pub work: &'a Work,
    pub memory: Option<&'a Memory<'a>>,
    pub(super) params: &'a [Param],
    /// The patterns that the line has not fitted.
    pub(super) earlier_forms: &'a [Form],
    /// The other values so far.
    pub(super) draft: &'a DraftReading,
    pub(super) later: Later<'a>,
}

/// Which parameters may still get words.
#[derive(Clone, Copy)]
pub(super) enum Later<'s> {
    Nothing,
    /// Those of these steps, and the options.
    Steps(&'s [Step]),
    Any,
}

impl Surroundings<'_> {
    /// Whether the parameter at `index` may yet get words.
    fn may_come(&self, index: usize) -> bool {
        match self.later {
            Later::Nothing => false,
            Later::Any => true,
            Later::Steps(steps) => {
                self.params[index].is_option()
                    || steps.iter().any(|it| matches!(it, Step::Value(it) if it.param == index))
            }
        }
    }
}

/// Where one value stands.
#[derive(Clone, Copy)]
pub(crate) struct Position<'a> {
    pub param: usize,
    /// How far it may go.
    pub end: usize,
    pub follows: Follows,
    /// The name that the value before it ended with.
    pub previous: Option<LastName>,
    pub probe: Probe,
    /// Where to note the things that it names, if anyone will want them.
    pub named: Option<&'a RefCell<Option<Box<Named>>>>,
    /// Where to note what it offers, if it is probed.
    pub(super) offers: Option<&'a RefCell<Vec<Offer>>>,
    /// The cursor of the type that asked for this value as a sibling.
    pub(super) asker: Option<&'a Cursor<'a>>,
}

type ReadValue<'r> = &'r mut dyn FnMut(Source<'_, '_>) -> Result<(), ArgError>;

impl<'a> Cursor<'a> {
    #[inline]
    pub(super) fn new(
        line: Surroundings<'a>,
        place: Position<'a>,
        at: usize,
        notes: &'a RefCell<Notes>,
    ) -> Self {
        Self { line, place, at: Cell::new(at), notes }
    }

    pub(crate) fn notes(&self) -> RefMut<'_, Notes> {
        self.notes.borrow_mut()
    }

    /// The line, as far as the value may go.
    pub(crate) fn text(&self) -> &'a str {
        &self.line.scan.line[..self.place.end]
    }

    /// Where the next word starts.
    pub(crate) fn start(&self) -> usize {
        skip_space(self.text(), self.at.get())
    }

    pub(crate) fn rest(&self) -> &'a str {
        &self.text()[self.start()..]
    }

    pub(crate) fn move_to(&self, at: usize) {
        self.at.set(at);
        self.notes().checked_to = at;
    }

    fn word_at(&self, at: usize) -> Token {
        let (scan, end) = (self.line.scan, self.place.end);
        let is_over = |rest: &str| scan.line.len() - rest.len() >= end;
        let start = skip_space(self.text(), at);
        let word = scan.word_at(start, (end < scan.line.len()).then_some(&is_over));
        match word.quote {
            _ if start == end => Token::plain(end, end),
            Quote::Closed if word.end > end => Token::plain(start, end),
            _ => Token { end: word.end.min(end), ..word },
        }
    }

    /// The next word without its quotes, and its end.
    #[inline]
    pub(crate) fn peek(&self) -> Result<(&'a str, usize), ArgError> {
        let (text, start) = (self.text(), self.start());
        match unquoted_end(text, start) {
            Some(end) if end > start => Ok((&text[start..end], end)),
            _ => self.peek_any(),
        }
    }

    fn peek_any(&self) -> Result<(&'a str, usize), ArgError> {
        match self.word_at(self.at.get()) {
            word if word.is_empty() => Err(Fault::Missing.into()),
            word if word.quote == Quote::Open => Err(Fault::UnclosedQuote.into()),
            word => Ok((self.line.scan.value(word), word.end)),
        }
    }

    pub(crate) fn word(&self) -> Result<&'a str, ArgError> {
        self.peek().map(|(word, end)| (self.move_to(end), word).1)
    }

    pub(crate) fn phrase(&self) -> Result<&'a str, ArgError> {
        let (start, all) = (self.start(), self.rest().trim_end());
        let first = self.word()?;
        if self.rest().is_empty() {
            return Ok(first);
        }
        self.move_to(start + all.len());
        Ok(all)
    }

    /// What the player has typed of the value that they are completing.
    pub(crate) fn typed(&self) -> &'a str {
        let word = self.word_at(self.at.get());
        if word.end == self.place.end { self.line.scan.value(word) } else { self.rest() }
    }

    /// What a type that began at `before` and failed had read, or else the word that it stopped at.
    pub(super) fn blamed(&self, error: &ArgError, before: usize) -> Token {
        let (first, at) = (self.word_at(before), self.at.get());
        let read = if at > first.end { Token::plain(first.start, at) } else { first };
        error.inner.map_or(read, |(words, _)| words)
    }

    /// Reads a part of the value. After an error, the cursor has not moved.
    pub(crate) fn parse(
        &self,
        (reads, expected): (Reads, &'static Expected),
        completions: fn(&Cursor<'_>) -> Vec<String>,
        read: ReadValue<'_>,
    ) -> Result<(), ArgError> {
        let (before, checked_to) = (self.at.get(), self.notes().checked_to);
        let is_being_typed = self.offer(reads, completions) && !reads.has_cursor();
        let result = match reads.has_cursor() {
            _ if is_being_typed => Err(Fault::Missing.into()),
            true => read(Source::Words(self)),
            false => self.word().and_then(|word| read(Source::Word(word, self.line.subject))),
        };
        if reads.is_free_text() || result.is_err() && !reads.has_cursor() {
            self.notes().checked_to = checked_to;
        }
        if let Err(mut error) = result {
            error.inner.get_or_insert((self.blamed(&error, before), expected));
            self.at.set(before);
            return Err(error);
        }
        if reads.is_free_text() {
            let (word, mut notes) = (self.word_at(before), self.notes());
            notes.text = Some(notes.text.map_or(word, |first| Token::plain(first.start, word.end)));
        }
        Ok(())
    }

    /// If the probe is at the next value, notes what its type offers. Says whether the player is
    /// typing that value.
    #[inline]
    pub(super) fn offer(&self, reads: Reads, completions: fn(&Cursor<'_>) -> Vec<String>) -> bool {
        self.place.probe != Probe::Nowhere && self.offer_at_probe(reads, completions)
    }

    fn offer_at_probe(&self, reads: Reads, completions: fn(&Cursor<'_>) -> Vec<String>) -> bool {
        let start = self.start();
        let token = match self.place.probe {
            Probe::At(at) if at == start && matches!(reads, Reads::Word | Reads::Words) => {
                Token::plain(at, at)
            }
            Probe::End if reads.has_cursor() => Token::plain(start, self.place.end),
            Probe::End => self.word_at(start),
            _ => return false,
        };
        let is_being_typed = self.place.probe == Probe::End;
        if is_being_typed && token.end < self.line.scan.line.len() {
            return false;
        }
        self.add_offer(token, reads, completions);
        is_being_typed
    }

    pub(super) fn add_offer(
        &self,
        token: Token,
        reads: Reads,
        completions: fn(&Cursor<'_>) -> Vec<String>,
    ) {
        let place = Position {
            end: token.end,
            probe: Probe::Nowhere,
            named: None,
            offers: None,
            ..self.place
        };
        let values = completions(&Cursor::new(self.line, place, token.start, &RefCell::default()));
        if !values.is_empty() {
            self.line.work.look_up(self.line.scan.line);
        }
        let style = if reads.has_cursor() { Style::Raw } else { Style::Word };
        let mut offered = Vec::new();
        for value in values {
            offered.push((value, None));
        }
        self.offer_values(token, style, offered);
    }

    pub(crate) fn offer_values(
        &self,
        token: Token,
        style: Style,
        values: Vec<(String, Option<String>)>,
    ) {
        let Some(mut offers) = self.place.offers.map(RefCell::borrow_mut) else { return };
        let offer = Offer { param: self.place.param, token, style, values };
        if offers.len() < MAX_OFFERS && !offers.contains(&offer) {
            offers.push(offer);
        }
    }

    /// Whether this is the word of a pattern that the line may have been meant for, as in `put lamp in`.
    pub(crate) fn is_literal(&self, word: &str) -> bool {
        self.line.earlier_forms.iter().any(|form| form.literals.iter().any(|it| it.is(word)))
    }

    /// Whether the line may leave this value out.
    pub(crate) fn is_optional(&self) -> bool {
        self.line
            .params
            .get(self.place.param)
            .is_some_and(|it| it.kind().count != super::Count::One)
    }

    /// Whether another parameter that could name things may yet get words.
    pub(crate) fn may_have_more_phrases(&self) -> bool {
        let params = self.line.params;
        (0..params.len()).any(|at| {
            at != self.place.param && params[at].kind().reads.has_cursor() && self.line.may_come(at)
        })
    }

    /// Gives `read` the words of the parameter called `name`, if it has any.
    pub(crate) fn sibling(&self, name: &str, reads: Reads, read: ReadValue<'_>) {
        let Surroundings { params, draft, subject, scan, syntax, .. } = self.line;
        let Some(index) = params.iter().position(|it| it.name == name || it.ident == name) else {
            return;
        };
        let mut asker = Some(self);
        while let Some(cursor) = asker {
            if cursor.place.param == index {
                return;
            }
            asker = cursor.place.asker;
        }
        let (param, token) = (&params[index], draft.first(index));
        self.notes().lacks_sibling |= token.is_none() && self.line.may_come(index);
        if param.place == Place::Switch {
            let word = if token.is_some() { syntax.yes[0] } else { syntax.no[0] };
            return drop(read(Source::Word(word, subject)));
        }
        let Some(token) = token else { return };

        let follows = if reads == Reads::Words { Follows::Value } else { Follows::Nothing };
        let place =
            Position { param: index, follows, asker: Some(self), ..Position::alone(token.end) };
        let theirs = RefCell::default();
        let cursor = Cursor::new(self.line, place, token.start, &theirs);
        let result = match reads.has_cursor() {
            true => read(Source::Words(&cursor)),
            false => {
                param.read_word(scan.value(token), &mut |word| read(Source::Word(word, subject)))
            }
        };
        let question = result.err().filter(ArgError::is_question).map(|error| {
            let blamed =
                if reads.has_cursor() { cursor.blamed(&error, token.start) } else { token };
            let expected = error.inner.map_or(&param.kind().expected, |(_, inner)| inner);
            error.about(blamed, expected)
        });
        let (theirs, mut notes) = (theirs.take(), self.notes());
        notes.lacks_sibling |= theirs.lacks_sibling;
        notes.sibling_question =
            notes.sibling_question.take().or(theirs.sibling_question).or(question);
    }

    /// Whether the binder will discard the value, whatever it is.
    pub(crate) fn is_in_vain(&self) -> bool {
        let notes = self.notes();
        notes.lacks_sibling || notes.sibling_question.is_some() || self.line.work.is_used_up()
    }

    /// Reads all of `text`, outside any line.
    pub(crate) fn read_all(
        text: &str,
        (subject, syntax): (&Subject<'_>, &Syntax),
        reads: Reads,
        read: ReadValue<'_>,
    ) -> Result<(), ArgError> {
        let (scan, work, draft) =
            (&Scan::of(text, syntax), &Work::for_line(text.len(), 1), &DraftReading::new(0));
        let line = Surroundings {
            scan,
            syntax,
            subject,
            work,
            memory: None,
            params: &[],
            earlier_forms: &[],
            draft,
            later: Later::Nothing,
        };
        let follows = if reads == Reads::Words { Follows::Value } else { Follows::Nothing };
        let (place, notes) =
            (Position { follows, ..Position::alone(text.len()) }, RefCell::default());
        let cursor = Cursor::new(line, place, 0, &notes);
        let Err(error) = read(Source::Words(&cursor)) else {
            return if cursor.rest().is_empty() { Ok(()) } else { Err(ArgError::mismatch()) };
        };

        // A place in this text means nothing in the player's line, so an answer replaces all of it.
        let Fault::Unclear(choices) = &error.fault else { return Err(error.fault.into()) };
        let blamed = cursor.blamed(&error, 0);
        let mut each = choices.each.clone();
        for choice in &mut each {
            choice.text = [&text[..blamed.start], &choice.text, &text[blamed.end..]].concat();
        }
        Err(ArgError::unclear(Choices { each, vocabulary: choices.vocabulary, things: None }))
    }
}

impl Position<'_> {
    pub(super) fn alone(end: usize) -> Self {
        let (follows, probe) = (Follows::Nothing, Probe::Nowhere);
        Self {
            param: 0,
            end,
            follows,
            previous: None,
            probe,
            named: None,
            offers: None,
            asker: None,
        }
    }
}
