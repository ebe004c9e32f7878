//! Reads a line as the reply to "Which sword?".

use super::keywords::{Amount, Joint};
use super::offers::MAX_OFFERED;
use super::query::{Fit, Query};
use crate::args::{Choice, LISTED, Question};
use crate::text::{Quote, Token, same, skip_space, starts_with};
use crate::{Syntax, Vocabulary};

pub(crate) enum Reply {
    Chosen(Chosen),
    /// It fits these choices, or was meant as an answer and fits none, so the question is still open.
    Narrowed(Vec<usize>),
    /// It is no answer.
    Other,
}

pub(crate) enum Chosen {
    /// One thing for each of these choices.
    These(Vec<usize>),
    /// Every thing of the choices that are left.
    All,
}

impl Reply {
    fn one(choice: usize) -> Self {
        Self::Chosen(Chosen::These(vec![choice]))
    }

    fn again(question: &Question) -> Self {
        Self::Narrowed(question.left.clone())
    }
}

pub(crate) fn read_reply(question: &Question, line: &str, syntax: &Syntax) -> Reply {
    let reply = single(question, line, syntax).or_else(|| several(question, line, syntax));
    reply.unwrap_or(Reply::Other)
}

fn single(question: &Question, line: &str, syntax: &Syntax) -> Option<Reply> {
    let vocabulary = question.choices.vocabulary;
    let token = Token::at(line, 0, syntax, None);
    let is_quoted = token.quote == Quote::Closed && token.end == line.len();
    let line = if is_quoted { token.inside(line) } else { line };
    let read = |text: &str| {
        // The question shows digits, so they come before names. `second` comes after.
        let are_digits = !text.contains(char::is_alphabetic) && !is_quoted;
        match numbered(question, text) {
            Some(reply @ Reply::Chosen(_)) if are_digits => Some(reply),
            numbered => by_words(question, text).or(numbered),
        }
    };
    let text = vocabulary.without_article(line);
    read(text).or_else(|| read(without_one(vocabulary, text)?))
}

/// `2`, `second`, `2.sword` or `second sword`. They count what the question lists.
fn numbered(question: &Question, text: &str) -> Option<Reply> {
    let vocabulary = question.choices.vocabulary;
    let (n, mut among) = match vocabulary.amount(text, 0)? {
        (Amount::Count(n) | Amount::Position(n), end) if end == text.len() => {
            (n, question.left.clone())
        }
        (Amount::Position(n), end) => {
            (n, fitting(question, vocabulary.without_article(&text[end..])))
        }
        _ => return None,
    };
    if among.is_empty() {
        return None;
    }
    among.retain(|choice| question.left.iter().take(LISTED).any(|listed| listed == choice));
    let choice = n.checked_sub(1).and_then(|at| among.get(at));
    Some(choice.map_or_else(|| Reply::again(question), |&it| Reply::one(it)))
}

/// `all`, `both`, or a list such as `1 and 3`.
fn several(question: &Question, line: &str, syntax: &Syntax) -> Option<Reply> {
    let vocabulary = question.choices.vocabulary;
    // `all of them` and `both swords` say no more than their first word.
    let is = |words: &[&'static str]| {
        vocabulary.find(words, line, 0).is_some_and(|end| {
            let rest = vocabulary.without_article(line[end..].trim_start_matches('.'));
            rest.is_empty()
                || vocabulary.find(vocabulary.them, rest, 0) == Some(rest.len())
                || fitting(question, rest) == question.left
        })
    };
    let chosen = if is(vocabulary.all) {
        Some(Chosen::All)
    } else if is(vocabulary.both) {
        (question.left.len() == 2).then(|| Chosen::These(question.left.clone()))
    } else {
        match listed(question, line, syntax)? {
            Reply::Chosen(chosen) => Some(chosen),
            _ => None,
        }
    };
    let chosen = chosen.filter(|_| question.choices.takes_several);
    Some(chosen.map_or_else(|| Reply::again(question), Reply::Chosen))
}

/// A list of answers. If one of them chooses nothing, the question stays open.
fn listed(question: &Question, line: &str, syntax: &Syntax) -> Option<Reply> {
    let vocabulary = question.choices.vocabulary;
    let (mut all, mut is_clear, mut at) = (Vec::new(), true, 0);
    for _ in 0..LISTED {
        let joint = vocabulary.words(line, at).find_map(|word| {
            let (_, after) = vocabulary.joint(line, word.start).filter(|it| it.0 == Joint::And)?;
            Some((word.start, after))
        });
        match single(question, line[at..joint.map_or(line.len(), |it| it.0)].trim_end(), syntax)? {
            Reply::Chosen(Chosen::These(these)) => all.extend(these),
            _ => is_clear = false,
        }
        let Some((_, after)) = joint else {
            all.sort_unstable();
            all.dedup();
            return Some(if is_clear {
                Reply::Chosen(Chosen::These(all))
            } else {
                Reply::again(question)
            });
        };
        at = skip_space(line, after);
    }
    None
}

/// `red` for `red one`.
fn without_one<'t>(vocabulary: &Vocabulary, text: &'t str) -> Option<&'t str> {
    let last = vocabulary.words(text, 0).last()?;
    let is_one = vocabulary.numbers.iter().any(|&(word, n)| n == 1 && same(word, last.text));
    is_one.then(|| text[..last.start].trim_end())
}

fn fit(query: &mut Query<'_>, Choice { name, keywords, .. }: &Choice) -> Option<Fit> {
    query.fit(name, || std::iter::once(keywords.as_str()), "")
}

/// The choices that have every word of `text`.
fn fitting(question: &Question, text: &str) -> Vec<usize> {
    let mut query = Query::new(question.choices.vocabulary, text, 0, true);
    let mut fitting = question.left.clone();
    fitting.retain(|&it| {
        fit(&mut query, &question.choices.each[it]).is_some_and(|fit| fit.end == text.len())
    });
    fitting
}

fn by_words(question: &Question, text: &str) -> Option<Reply> {
    let (vocabulary, each) = (question.choices.vocabulary, &question.choices.each);
    let fitting = fitting(question, text);

    // A whole name beats a part of a longer one, and the phrase counts toward it.
    let both = format!("{text} {}", question.phrase);
    let mut query = Query::new(vocabulary, &both, 0, true);
    let mut whole = fitting.clone();
    whole.retain(|&it| matches!(fit(&mut query, &each[it]), Some(Fit { is_whole: true, .. })));
    let mut exact = whole.clone();
    exact.retain(|&it| same(vocabulary.without_article(&each[it].name), text));
    match [exact, whole, fitting].into_iter().find(|choices| !choices.is_empty())? {
        choices if choices.len() == 1 => Some(Reply::one(choices[0])),
        choices => Some(Reply::Narrowed(choices)),
    }
}

/// The names that choose one thing each, and that have a word which `typed` begins.
pub(crate) fn answers(
    question: &Question,
    may_name: impl Fn(usize) -> bool,
    typed: &str,
    syntax: &Syntax,
) -> Vec<String> {
    let vocabulary = question.choices.vocabulary;
    let typed = &typed[vocabulary.skip_articles(typed, 0)..];
    let names = question
        .left
        .iter()
        .filter(|&&it| may_name(it))
        .map(|&it| (it, vocabulary.without_article(&question.choices.each[it].name)));
    let begun = names.filter(|(_, name)| {
        vocabulary.words(name, 0).any(|it| starts_with(&name[it.start..], typed))
    });
    let chooses = |&(choice, name): &(usize, &str)| {
        let reply = single(question, name, syntax);
        matches!(reply, Some(Reply::Chosen(Chosen::These(it))) if it == [choice])
    };
    begun.take(MAX_OFFERED).filter(chooses).map(|(_, name)| name.to_owned()).collect()
}
