//! Completes arguments by trial: each idea is typed back, and bound as dispatch would bind it.

use std::cell::RefCell;
use std::ops::Range;

use super::bind::{Binder, Goal};
use super::context::Offered;
use super::signature::{Binding, BindingState, Literal, Place};
use super::{Effort, Input, Reads};
use crate::Game;
use crate::text::{Quote, Token, Unquoter, key_starts_with, quoted, starts_with, strip_prefix};

/// How many values of one parameter are tried. Each trial may scan the world.
const MOST_VALUES: usize = 100;

/// Completes the line of `input`, which ends at the player's cursor.
pub(crate) struct Completer<'a, G: Game> {
    pub input: Input<'a, G>,
    pub game: &'a G,
    pub actor: G::Id,
    pub effort: &'a Effort,
}

/// Something that may end the line.
pub(crate) enum Ending {
    /// This text, in place of the line from `start` on.
    Text { start: usize, text: String },
    /// A nested command, which starts here.
    Command { start: usize },
    /// A topic of help, which starts here.
    Topic { start: usize },
}

impl<G: Game> Completer<'_, G> {
    /// A nested line may be someone else's to run, so the actor's names for things are no use in it.
    pub fn endings(&self, is_nested: bool) -> Vec<Ending> {
        let mut endings = Vec::new();
        let forms = 0..self.input.signature.details.forms.len();
        // These come first, because names may use up all the effort.
        forms.clone().for_each(|form| self.add_fixed_words(form, &mut endings));
        for form in forms {
            let mut tried = Vec::new();
            for offered in
                self.offered(form).into_iter().filter(|it| it.token.start >= self.input.start)
            {
                let start = offered.token.start;
                let nested = match self.input.signature.params[offered.param].kind.reads {
                    Reads::Command => Some(Ending::Command { start }),
                    Reads::Topic => Some(Ending::Topic { start }),
                    _ => None,
                };
                // Right after another value, a letter would only make that one longer.
                let may_start =
                    || !offered.token.is_empty() || self.spell(form, &offered, "x").is_some();
                endings.extend(nested.filter(|_| may_start()));
                // Each reading that reaches the cursor offers again, and a trial reads the whole line.
                if offered.values.is_empty()
                    || offered.are_names && is_nested
                    || tried.contains(&offered)
                {
                    continue;
                }
                let typed = self.input.unquoter.text(self.input.line, offered.token);
                if offered.token.quote == Quote::Closed && typed.is_empty() {
                    continue;
                }
                let fitting = match offered.are_names {
                    true => offered.values.iter().map(String::as_str).collect(),
                    false => fitting(&offered.values, typed),
                }
                .into_iter();
                let tried_values =
                    fitting.take_while(|_| !offered.are_names || self.effort.is_left());
                let spellings = tried_values.filter_map(|value| self.spell(form, &offered, value));
                endings.extend(spellings.map(|spelling| self.whole_word(start, &spelling)));
                tried.push(offered);
            }
        }
        endings
    }

    /// What may stand for the word of the command's namespace at `depth`, which is `typed` so far.
    pub fn path_values(
        &self,
        depth: usize,
        typed: Token,
        is_verb: impl Fn(&str) -> bool,
    ) -> Vec<String> {
        let Input { line, signature, unquoter, .. } = self.input;
        let Some(&Some(index)) = signature.details.path.get(depth) else { return Vec::new() };
        let param = &signature.params[index];
        let accepts =
            |value: &&str| (param.kind.accepts_word)(value, param, self.game, self.actor).is_ok();
        let spell = |value: &str| {
            let word = Token::at(value, 0, &G::SYNTAX, None);
            let is_plain =
                word == Token::plain(0, value.len()) && !value.is_empty() && !is_verb(value);
            if is_plain && typed.quote == Quote::None { value.to_owned() } else { quoted(value) }
        };
        // The binder reads the namespace before anything else, and stops at the cursor.
        let input = Input { start: line.len(), ..self.input };
        let offered = Self { input, ..*self }.offered(0).into_iter().filter(|it| it.param == index);
        let values: Vec<_> = offered.flat_map(|offered| offered.values).collect();
        fitting(&values, unquoter.text(line, typed))
            .into_iter()
            .filter(accepts)
            .map(spell)
            .collect()
    }

    /// What the types of the parameters under the cursor offer.
    fn offered(&self, form: usize) -> Vec<Offered> {
        let offered = RefCell::default();
        let mut binder =
            Binder::new(self.input, self.game, self.actor, Goal::Cursor(&offered), &mut []);
        drop(self.effort.lend(&mut binder, |binder| binder.bind_forms(form..form + 1)));
        offered.take()
    }

    /// The ways to type `value`, best first.
    pub(super) fn spellings(&self, offered: &Offered, value: &str) -> impl Iterator<Item = String> {
        let param = &self.input.signature.params[offered.param];
        let mut literals =
            self.input.signature.details.forms.iter().flat_map(|form| form.literals());
        // A pattern would split a bare value at one of its words, and a shell at its separator.
        let [bare, in_quotes]: [fn(&str) -> String; 2] = [str::to_owned, quoted];
        let is_split = G::SYNTAX.separator.is_some_and(|it| value.contains(it));
        let ways = if !offered.are_names && (offered.are_raw || param.takes_rest()) {
            [Some(bare), None]
        } else if offered.are_names && is_split
            || literals.any(|literal| value.split_whitespace().any(|word| literal.is(word)))
        {
            [Some(in_quotes), None]
        } else if offered.token.quote != Quote::None || is_split {
            [Some(in_quotes), Some(bare)]
        } else {
            [Some(bare), Some(in_quotes)]
        };
        ways.into_iter().flatten().map(move |way| way(value))
    }

    /// `value` as it must be typed to reach its parameter.
    fn spell(&self, form: usize, offered: &Offered, value: &str) -> Option<String> {
        let (param, start) = (&self.input.signature.params[offered.param], offered.token.start);
        self.spellings(offered, value).find(|spelling| {
            let line = [&self.input.line[..start], spelling].concat();
            let is_value = |token| Unquoter::default().text(&line, token) == value;
            let word = Token::at(&line, start, &G::SYNTAX, None);
            self.last_bindings(form, &line).flatten().any(
                |Binding { param: taker, token, .. }| {
                    let has_arrived = match param.kind.reads {
                        Reads::Words => offered.are_raw || word.end == line.len() && is_value(word),
                        _ => token.start == start && is_value(token),
                    };
                    taker == offered.param && token.end == line.len() && has_arrived
                },
            )
        })
    }

    /// Keys, switches and the pattern's literal words.
    fn add_fixed_words(&self, form: usize, endings: &mut Vec<Ending>) {
        let Input { line, signature, .. } = self.input;
        let mut start = self.word_start(line.len());
        let is_after_verb =
            G::SYNTAX.verb_switches && start == self.input.start && line[start..].starts_with('/');
        if is_after_verb {
            start = line.rfind('/').unwrap_or(start);
        }
        let typed = &line[start..];
        let options = signature.params.iter().enumerate().filter_map(|(index, param)| {
            let text = match param.place {
                Place::Switch if is_after_verb => param.long_form().replacen("--", "/", 1),
                Place::Named if strip_prefix(typed, "--").is_none() => format!("{}=", param.name),
                Place::Named | Place::Switch => param.long_form(),
                Place::Next | Place::Rest | Place::Path => return None,
            };
            Some((text, Some(index), None))
        });
        let literals = signature.details.forms[form].literals().flat_map(|literal| {
            literal.words.iter().map(move |&word| (word.to_owned(), None, Some(literal)))
        });
        for (text, owner, literal) in options.chain(literals) {
            // After `key=`, what is wanted is the value.
            if !key_starts_with(&text, typed) || owner.is_some() && typed.ends_with('=') {
                continue;
            }
            let longer = [&line[..start], &text].concat();
            let fits = match owner.filter(|&index| signature.params[index].place == Place::Named) {
                Some(key) => self.wants_value(form, &format!("{longer} "), key),
                None => self.last_bindings(form, &longer).any(|last| {
                    last.filter(|it| it.token.end == longer.len()).map(|it| it.param) == owner
                        && !last
                            .zip(literal)
                            .is_some_and(|(it, own)| self.has_had(own, it, &longer))
                }),
            };
            if fits {
                endings.push(Ending::Text { start, text });
            }
        }
    }

    /// Whether a phrase has only swallowed the pattern's word, which would then come twice: it ends
    /// with that, or holds it and could not be looked up yet.
    fn has_had(&self, literal: &Literal, value: Binding, line: &str) -> bool {
        let words = line[value.token.start..value.token.end].split_whitespace().rev();
        let count = if value.state == BindingState::Waiting { usize::MAX } else { 1 };
        self.input.signature.params[value.param].kind.names_things
            && words.take(count).any(|word| literal.is(word))
    }

    fn wants_value(&self, form: usize, line: &str, key: usize) -> bool {
        let input = Input { line, unquoter: &Unquoter::default(), ..self.input };
        Completer { input, ..*self }
            .offered(form)
            .iter()
            .any(|it| it.param == key && it.token.is_empty())
    }

    /// The last value of `line`, if it fits the form as far as it goes and if it fits it whole. There
    /// is none if an earlier form takes the line.
    fn last_bindings(&self, form: usize, line: &str) -> impl Iterator<Item = Option<Binding>> {
        let bind = move |goal, forms: Range<usize>| {
            let input = Input { line, unquoter: &Unquoter::default(), ..self.input };
            let mut binder = Binder::new(input, self.game, self.actor, goal, &mut []);
            let result = self.effort.lend(&mut binder, |binder| binder.bind_forms(forms));
            result.map(|()| binder.bound.last().copied())
        };
        let is_taken = form > 0 && bind(Goal::Whole, 0..form).err().is_none_or(|it| it.is_final);
        let goals = [Goal::Beginning, Goal::Whole].into_iter().filter(move |_| !is_taken);
        goals.filter_map(move |goal| bind(goal, form..form + 1).ok())
    }

    /// The whole word includes its `key=`.
    fn whole_word(&self, value_start: usize, spelling: &str) -> Ending {
        let start = self.word_start(value_start);
        Ending::Text { start, text: [&self.input.line[start..value_start], spelling].concat() }
    }

    fn word_start(&self, at: usize) -> usize {
        let before = self.input.line[..at].trim_end_matches(|c: char| !c.is_whitespace());
        before.len().max(self.input.start)
    }
}

/// The values that begin with `typed`. Failing those, the values in which a later part does.
fn fitting<'v>(values: &'v [String], typed: &str) -> Vec<&'v str> {
    let respace = || format!("{typed}.").split_whitespace().collect::<Vec<_>>().join(" ");
    let spaced = typed.contains(char::is_whitespace).then(respace);
    let spaced = spaced.as_deref().and_then(|it| it.strip_suffix('.')).unwrap_or(typed);
    let begins =
        |text: &str| key_starts_with(text, spaced) || spaced != typed && starts_with(text, typed);
    let those = |fits: &dyn Fn(&str) -> bool| {
        Vec::from_iter(values.iter().map(String::as_str).filter(|value| fits(value)))
    };
    let mut found = those(&|value| begins(value) || without_domain(value).is_some_and(begins));
    if found.is_empty() {
        found = those(&|value| {
            value.match_indices(['_', '-', '.', '/']).any(|(at, _)| begins(&value[at + 1..]))
        });
    }
    if found.len() > MOST_VALUES {
        // The last stays, so that a line editor fills in no more than all of them share.
        found.sort_unstable();
        found.drain(MOST_VALUES - 1..found.len() - 1);
    }
    found
}

/// `diamond` for `minecraft:diamond`.
pub(super) fn without_domain(value: &str) -> Option<&str> {
    value.split_once(':').map(|(_, name)| name)
}
