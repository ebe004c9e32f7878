//! Reads a line as the reply to "Which sword?".

use super::keywords::Amount;
use super::offers::MAX_OFFERED;
use super::query::{Fit, Query};
use crate::args::{Choice, LISTED, Question};
use crate::text::{Quote, Token, same, starts_with};
use crate::{Syntax, Vocabulary};

pub(crate) enum Reply {
    Chosen(usize),
    /// It fits these choices, so the question is still open.
    Narrowed(Vec<usize>),
    /// It is no answer.
    Other,
}

pub(crate) fn read_reply(question: &Question, line: &str, syntax: &Syntax) -> Reply {
    let vocabulary = question.choices.vocabulary;
    let token = Token::at(line, 0, syntax, None);
    let is_quoted = token.quote == Quote::Closed && token.end == line.len();
    let line = if is_quoted { token.inside(line) } else { line };
    let numbered = |text: &str| match vocabulary.amount(text, 0)? {
        (Amount::Count(n @ 1..=LISTED) | Amount::Position(n @ 1..=LISTED), end)
            if end == text.len() =>
        {
            question.left.get(n - 1).map(|&choice| Reply::Chosen(choice))
        }
        _ => None,
    };
    let read = |text: &str| {
        // The question shows digits, so they come before names. `second` comes after.
        let by_digits =
            || numbered(text).filter(|_| !text.contains(char::is_alphabetic) && !is_quoted);
        by_digits().or_else(|| by_words(question, text)).or_else(|| numbered(text))
    };
    let text = vocabulary.without_article(line);
    read(text).or_else(|| read(without_one(vocabulary, text)?)).unwrap_or(Reply::Other)
}

/// `red` for `red one`.
fn without_one<'t>(vocabulary: &Vocabulary, text: &'t str) -> Option<&'t str> {
    let last = vocabulary.words(text, 0).last()?;
    let is_one = vocabulary.numbers.iter().any(|&(word, n)| n == 1 && same(word, last.text));
    is_one.then(|| text[..last.start].trim_end())
}

fn by_words(question: &Question, text: &str) -> Option<Reply> {
    let (vocabulary, each) = (question.choices.vocabulary, &question.choices.each);
    let fit = |query: &mut Query<'_>, Choice { name, keywords, .. }: &Choice| {
        query.fit(name, || std::iter::once(keywords.as_str()), "")
    };
    let mut query = Query::new(vocabulary, text, 0, true);
    let mut fitting = question.left.clone();
    fitting.retain(|&it| fit(&mut query, &each[it]).is_some_and(|fit| fit.end == text.len()));

    // A whole name beats a part of a longer one, and the phrase counts toward it.
    let both = format!("{text} {}", question.phrase);
    let mut query = Query::new(vocabulary, &both, 0, true);
    let mut whole = fitting.clone();
    whole.retain(|&it| matches!(fit(&mut query, &each[it]), Some(Fit { is_whole: true, .. })));
    let mut exact = whole.clone();
    exact.retain(|&it| same(vocabulary.without_article(&each[it].name), text));
    match [exact, whole, fitting].into_iter().find(|choices| !choices.is_empty())? {
        choices if choices.len() == 1 => Some(Reply::Chosen(choices[0])),
        choices => Some(Reply::Narrowed(choices)),
    }
}

/// The names that choose one thing each, and that have a word which `typed` begins.
pub(crate) fn answers(question: &Question, typed: &str, syntax: &Syntax) -> Vec<String> {
    let vocabulary = question.choices.vocabulary;
    let typed = &typed[vocabulary.skip_articles(typed, 0)..];
    let names = question
        .left
        .iter()
        .map(|&it| (it, vocabulary.without_article(&question.choices.each[it].name)));
    let begun = names.filter(|(_, name)| {
        vocabulary.words(name, 0).any(|it| starts_with(&name[it.start..], typed))
    });
    let chooses = |&(choice, name): &(usize, &str)| matches!(read_reply(question, name, syntax), Reply::Chosen(it) if it == choice);
    begun.take(MAX_OFFERED).filter(chooses).map(|(_, name)| name.to_owned()).collect()
}
