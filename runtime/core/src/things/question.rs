//! "Which sword?": a question that is open, and the line that its answer runs again.

use std::ops::Range;
use std::sync::Arc;

use super::answer::{self, Answer};
use crate::args::{
    ArgFailure, Choices, Fault, IdSet, Input, LISTED, Meaning, Memory, Mention, Named, Pronouns,
    Subject,
};
use crate::failure::Reason;
use crate::order::sort_and_dedup;
use crate::text::syntax::Syntax;
use crate::text::{echo, quoted};

/// The choices of one phrase of one line.
pub(crate) struct Question {
    pub line: String,
    range: Range<usize>,
    /// The words at that range, without quotes.
    pub(super) phrase: String,
    pub(super) choices: Arc<Choices>,
    /// The choices that no answer has ruled out, in order.
    pub(super) left: Vec<usize>,
    /// What the line's other phrases had named, so that nothing takes their place.
    pins: Named,
    pronouns: Pronouns,
}

/// What a line is to an open question.
pub(crate) enum Reply {
    Chosen(Answered),
    /// It fits these choices, or was meant as an answer and fits none. See [`Question::narrow`].
    Narrowed(Vec<usize>),
    /// `no`, to a question with one choice.
    Refused,
    /// It is no answer.
    Other,
}

/// A command to try again, with the player's answers.
pub(crate) struct Answered {
    /// As it was, unless the question was a game's own, whose answer is text.
    pub line: String,
    pub pins: Named,
    /// As they were when the line was typed.
    pub pronouns: Pronouns,
}

impl Question {
    /// The question that `failure` raises, if it does and if the player can be asked.
    pub fn of(failure: &ArgFailure, input: Input<'_>) -> Option<Self> {
        let Fault::Unclear(choices) = &failure.error.fault else { return None };
        let memory = input.memory.filter(|it| it.may_ask)?;
        let range = failure.token.start..failure.token.end;

        // An earlier answer stays pinned even if this reading could not get as far as its phrase.
        let mut pins = memory.pins.cloned().unwrap_or_default();
        if let Some(named) = &failure.named {
            for mention in &named.mentions {
                if pins.mentions.iter().all(|it| it.range.start != mention.range.start) {
                    pins.add(mention.clone());
                    for at in mention.things.clone() {
                        pins.add_thing(named.ids.at(at), named.genders[at]);
                    }
                }
            }
        }
        Some(Self {
            line: input.scan.line.to_owned(),
            phrase: input.scan.value(failure.token).to_owned(),
            range,
            choices: Arc::clone(choices),
            left: (0..choices.each.len()).collect(),
            pins,
            pronouns: memory.pronouns.clone(),
        })
    }

    /// The question itself.
    pub fn reason(&self) -> Reason {
        let more = self.left.len().saturating_sub(LISTED);
        Reason::Which { phrase: echo(&self.phrase), names: self.names(), more }
    }

    /// The names that it lists.
    pub fn names(&self) -> Vec<String> {
        let mut names = Vec::new();
        for &choice in self.listed() {
            names.push(self.choices.each[choice].name.clone());
        }
        names
    }

    /// The choices that it lists.
    pub(super) fn listed(&self) -> &[usize] {
        &self.left[..self.left.len().min(LISTED)]
    }

    /// Reads the player's next line, which is without the spaces around it.
    pub fn reply(&self, line: &str, syntax: &Syntax) -> Reply {
        match answer::read(self, line, syntax) {
            Some(Answer::These(chosen)) => Reply::Chosen(self.answered(&chosen, false)),
            Some(Answer::All) => Reply::Chosen(self.answered(&self.left, true)),
            Some(Answer::Among(left)) => Reply::Narrowed(left),
            Some(Answer::No) => Reply::Refused,
            None => Reply::Other,
        }
    }

    /// Keeps those of `left` that are `current`, and says whether there is still a question.
    pub fn narrow(&mut self, mut left: Vec<usize>, current: &[usize]) -> bool {
        left.retain(|choice| current.binary_search(choice).is_ok());
        self.left = left;
        !self.left.is_empty()
    }

    /// The choices that may be named again, since they are still in the scope. `input` is the
    /// question's line, as the command that asked would read it now.
    pub fn current(&self, input: Input<'_>, subject: Subject<'_>) -> Vec<usize> {
        let Some(things) = &self.choices.things else { return self.left.clone() };
        let all = Vec::from_iter(0..things.choices.len());
        let pins = self.pinning(&all, self.range.end, Meaning::Choices, 1);
        let memory = Memory::new(&self.pronouns, Some(&pins));
        let failure = Input { memory: Some(&memory), ..input }.read(subject).err();
        let mut there = IdSet::default();
        if let Some(failure) = &failure
            && failure.token.start == self.range.start
            && let Fault::Unclear(now) = &failure.error.fault
            && let Some(now) = &now.things
        {
            there.add(&now.ids, &(0..now.ids.len()));
        }
        let mut current = Vec::new();
        for at in all {
            if there.contains(things.ids.at(at)) {
                current.push(things.choices[at]);
            }
        }
        sort_and_dedup(&mut current);
        current
    }

    /// The names that choose one of the `current` choices each, and have a word that `typed` begins.
    pub fn complete(&self, typed: &str, current: &[usize], syntax: &Syntax) -> Vec<String> {
        answer::complete(self, typed, current, syntax)
    }

    /// `takes_all` things of each choice's name, or else the first.
    fn answered(&self, chosen: &[usize], takes_all: bool) -> Answered {
        let (mut line, first) = (self.line.clone(), &self.choices.each[chosen[0]]);
        let pins = match &self.choices.things {
            Some(things) if takes_all => {
                let mut all = Vec::from_iter(0..things.choices.len());
                all.retain(|&at| chosen.binary_search(&things.choices[at]).is_ok());
                self.pinning(&all, first.end, Meaning::All, 1)
            }
            Some(things) => {
                let mut firsts = Vec::new();
                for choice in chosen {
                    firsts.extend(things.choices.iter().position(|it| it == choice));
                }
                let meaning = if chosen.len() > 1 { Meaning::Several } else { Meaning::One };
                self.pinning(&firsts, first.end, meaning, chosen.len())
            }
            None => {
                let is_plain =
                    !first.text.is_empty() && first.text.chars().all(char::is_alphanumeric);
                let text = if is_plain { first.text.clone() } else { quoted(&first.text) };
                line = [&line[..self.range.start], &text, &line[self.range.end..]].concat();
                let mut pins = self.pins.clone();
                pins.make_room(&self.range, text.len());
                pins
            }
        };
        Answered { line, pins, pronouns: self.pronouns.clone() }
    }

    /// The pins, with the question's words up to `end` pinned to these of its things.
    fn pinning(&self, these: &[usize], end: usize, meaning: Meaning, least: usize) -> Named {
        let (mut pins, range) = (self.pins.clone(), self.range.start..end);
        pins.make_room(&range, range.len());
        if let Some(things) = &self.choices.things {
            let mention = Mention {
                param: 0,
                range,
                meaning,
                least,
                scope: things.scope,
                pronoun: None,
                things: 0..0,
            };
            pins.add(mention);
            for &at in these {
                pins.add_thing(things.ids.at(at), None);
            }
        }
        pins
    }
}
