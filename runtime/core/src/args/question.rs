//! Words that fit several things: the choices, and how each could be typed.

use std::any::{Any, TypeId};
use std::ops::Range;
use std::sync::Arc;

use super::bind::{Binder, Cause, Goal};
use super::error::Fault;
use super::{ArgFailure, Effort, Input, Memory, Pin};
use crate::text::{Token, Unquoter, echo, quoted};
use crate::{ArgError, Game, Reason, Syntax, Vocabulary};

/// How many choices a message lists.
pub(crate) const LISTED: usize = 9;

/// What a type could not choose among.
#[derive(Debug)]
pub(crate) struct Choices {
    pub each: Vec<Choice>,
    pub vocabulary: &'static Vocabulary,
    /// For things, their scope, and a `Vec` that has each one's choice and id.
    pub things: Option<(TypeId, Arc<dyn Any + Send + Sync>)>,
    /// Whether an answer may choose more than one.
    pub takes_several: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Choice {
    /// As the player sees it.
    pub name: String,
    /// More words that an answer may use.
    pub keywords: String,
    /// The text that means this choice, without quotes.
    pub text: String,
    /// For a thing, its place among all that the words fit, from one.
    pub position: usize,
}

/// The choices of one phrase of one line.
pub(crate) struct Question {
    pub line: String,
    pub range: Range<usize>,
    /// The words at that range, without quotes.
    pub phrase: String,
    pub choices: Arc<Choices>,
    /// The choices that no answer has ruled out.
    pub left: Vec<usize>,
    /// How to type each of the first choices.
    forms: Vec<String>,
}

impl Choices {
    /// Each thing, and the choice that it has the name of.
    pub fn ids<Id: 'static>(&self) -> &[(usize, Id)] {
        let ids = self.things.as_ref().and_then(|(_, ids)| ids.downcast_ref::<Vec<_>>());
        ids.map_or(&[], Vec::as_slice)
    }

    /// The thing that a choice stands for: the first of its name.
    pub fn id<Id: Copy + 'static>(&self, choice: usize) -> Option<Id> {
        self.ids().iter().find(|it| it.0 == choice).map(|it| it.1)
    }

    /// The choices of the words at `range`, as choices for all of `text`.
    pub(super) fn for_whole(&self, text: &str, range: Range<usize>) -> Self {
        let whole = |choice: &Choice| Choice {
            text: [&text[..range.start], &choice.text, &text[range.end..]].concat(),
            ..choice.clone()
        };
        Self {
            each: self.each.iter().map(whole).collect(),
            things: None,
            takes_several: false,
            ..*self
        }
    }
}

impl Question {
    /// The question that `failure` raises, if it does.
    pub fn of<G: Game>(
        failure: &ArgFailure,
        input: Input<'_, G>,
        game: &G,
        actor: G::Id,
    ) -> Option<Self> {
        let Cause::Value(ArgError { fault: Fault::Unclear(choices), .. }) = &failure.cause else {
            return None;
        };
        let mut question = Self {
            line: input.line.to_owned(),
            range: failure.token.start..failure.token.end,
            phrase: input.unquoter.text(input.line, failure.token).to_owned(),
            choices: Arc::clone(choices),
            left: (0..choices.each.len()).collect(),
            forms: Vec::new(),
        };
        let effort = Effort::for_message();
        let tried = (0..choices.each.len().min(LISTED))
            .take_while(|_| effort.is_left())
            .map_while(|choice| question.form_by_trial(choice, input, game, actor, &effort));
        question.forms = tried.collect();
        Some(question)
    }

    /// What to type in place of the phrase, to mean this choice.
    pub fn form(&self, choice: usize, syntax: &Syntax) -> String {
        let Choice { text, position, .. } = &self.choices.each[choice];
        let is_mark =
            |c: char| c.is_whitespace() || "=,".contains(c) || Some(c) == syntax.separator;
        let is_plain = text.starts_with(|c: char| c.is_alphanumeric() || "#@".contains(c))
            && !syntax.starts_comment(text)
            && !text.contains(is_mark);
        // A quote closes only at the end of a word.
        let may_quote = self.line[self.range.end..].chars().next().is_none_or(char::is_whitespace);
        match (self.forms.get(choice), &self.choices.things) {
            (Some(tried), _) => tried.clone(),
            (None, Some(_)) if !may_quote => format!("{position}.{}", self.phrase),
            (None, None) if is_plain => text.clone(),
            (None, _) => quoted(text),
        }
    }

    /// What to type in place of the phrase, to mean these choices.
    pub fn list_form(&self, choices: &[usize], syntax: &Syntax) -> String {
        let and = self.choices.vocabulary.and.first().unwrap_or(&",");
        Vec::from_iter(choices.iter().map(|&it| self.form(it, syntax))).join(&format!(" {and} "))
    }

    /// The same, for all that are left.
    pub fn all_form(&self, syntax: &Syntax) -> String {
        match self.choices.vocabulary.all.first() {
            Some(all) if self.left.len() == self.choices.each.len() => {
                let form = format!("{all}.{}", self.phrase);
                if self.line[self.range.clone()] == self.phrase { form } else { quoted(&form) }
            }
            _ => self.list_form(&self.left, syntax),
        }
    }

    /// For a player who can answer.
    pub fn asked(&self) -> Reason {
        let names = self.listed().map(|choice| self.choices.each[choice].name.clone()).collect();
        Reason::Which { phrase: echo(&self.phrase), names, more: self.unlisted() }
    }

    /// For one who must type the line again.
    pub fn unasked(&self, syntax: &Syntax) -> Reason {
        let forms = self.listed().map(|choice| self.form(choice, syntax)).collect();
        Reason::Unclear { phrase: echo(&self.phrase), forms, more: self.unlisted() }
    }

    fn listed(&self) -> impl Iterator<Item = usize> {
        self.left.iter().copied().take(LISTED)
    }

    fn unlisted(&self) -> usize {
        self.left.len().saturating_sub(LISTED)
    }

    /// A name can hold a pattern's word, run on into the next parameter, or have the same words as
    /// another. So each spelling is typed back, to see which thing the line then means.
    fn form_by_trial<G: Game>(
        &self,
        choice: usize,
        input: Input<'_, G>,
        game: &G,
        actor: G::Id,
        effort: &Effort,
    ) -> Option<String> {
        let id = self.choices.id::<G::Id>(choice)?;
        let (Choice { text, position, .. }, range) = (&self.choices.each[choice], &self.range);
        let means_it = |form: &String| {
            let line = &[&self.line[..range.start], form, &self.line[range.end..]].concat();
            let new = Token::plain(range.start, range.start + form.len());
            let mut known = input.memory.map(|it| it.known.clone()).unwrap_or_default();
            Pin::make_room(&mut known.pins, range, form.len());
            let memory = Memory::new(&known, false);
            memory.watch(new.start);
            let is_in_path = range.start < input.start;
            let start = if is_in_path { input.start + new.end - range.end } else { input.start };
            let unquoter = &Unquoter::default();
            let input = Input { line, start, unquoter, memory: Some(&memory), ..input };
            let is_elsewhere = |it: ArgFailure| !(new.start..new.end).contains(&it.token.start);
            let mut binder = Binder::new(input, game, actor, Goal::Whole, &mut []);
            let result = effort.lend(&mut binder, Binder::bind);
            result.err().is_none_or(is_elsewhere) && memory.watched() == Some((new.end, id))
        };
        let is_split = |form: &String| G::SYNTAX.separator.is_some_and(|it| form.contains(it));
        let numbered = format!("{position}.{}", self.phrase);
        let spellings = [text, &numbered].into_iter().flat_map(|text| {
            Some(text.clone()).filter(|bare| !is_split(bare)).into_iter().chain([quoted(text)])
        });
        let found = spellings.take_while(|_| effort.is_left()).find(means_it);
        Some(found.unwrap_or(numbered.clone()))
    }
}
