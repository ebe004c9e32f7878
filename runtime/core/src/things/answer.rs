//! Reads a line as the reply to "Which sword?".

use super::Question;
use super::fit::{Fitness, Grade};
use super::language::{Amount, Joint};
use super::offers::MAX_OFFERED;
use super::query::{Labels, Query};
use crate::args::types::yes_or_no;
use crate::args::{Choice, LISTED};
use crate::language::Language;
use crate::order::sort_and_dedup;
use crate::text::syntax::Syntax;
use crate::text::{Quote, Scan, same, skip_space, starts_with};

pub(super) enum Answer {
    /// One thing for each of these choices.
    These(Vec<usize>),
    /// Every thing of the choices that are left.
    All,
    /// The question is still open, among these.
    Among(Vec<usize>),
    No,
}

pub(super) fn read(question: &Question, line: &str, syntax: &Syntax) -> Option<Answer> {
    let confirmed = || match yes_or_no(line.trim_end_matches(['.', '!']), syntax).ok()? {
        true => Some(Answer::These(question.left.clone())),
        false => Some(Answer::No),
    };
    let confirmed = (question.left.len() == 1).then(confirmed).flatten();
    confirmed.or_else(|| single(question, line, syntax)).or_else(|| several(question, line, syntax))
}

fn again(question: &Question) -> Answer {
    Answer::Among(question.left.clone())
}

fn single(question: &Question, line: &str, syntax: &Syntax) -> Option<Answer> {
    let (vocabulary, scan) = (question.choices.vocabulary, Scan::of(line, syntax));
    let quotes = scan.quoted_at(0).filter(|it| it.quote == Quote::Closed && it.end == line.len());
    let line = quotes.map_or(line, |it| scan.value(it));
    if let Some(answer) = as_listed(question, line).filter(|_| quotes.is_none()) {
        return Some(answer);
    }
    // Without its article, `les deux` would be the second.
    let means_both = vocabulary.find(vocabulary.both, line, 0).is_some();
    let read = |text: &str| {
        // The question shows digits, so they come before names. `second` comes after.
        let are_digits = !text.contains(char::is_alphabetic) && quotes.is_none();
        match numbered(question, text).filter(|_| !means_both) {
            Some(answer @ Answer::These(_)) if are_digits => Some(answer),
            numbered => by_words(question, text).or(numbered),
        }
    };
    let text = vocabulary.without_article(line);
    read(text).or_else(|| read(without_one(vocabulary, text)?))
}

/// `2)` or `2) a sharp sword`, as the question prints it.
fn as_listed(question: &Question, line: &str) -> Option<Answer> {
    let (number, name) = line.trim_start_matches(['(', '（']).split_once([')', '）'])?;
    let (vocabulary, number) = (question.choices.vocabulary, number.trim());
    let answer = numbered(question, number).filter(|_| number.chars().all(char::is_numeric))?;
    let name = vocabulary.without_article(name);
    match answer {
        Answer::These(chosen) if !name.is_empty() => {
            fitting(question, name).contains(&chosen[0]).then_some(Answer::These(chosen))
        }
        answer => name.is_empty().then_some(answer),
    }
}

/// `2`, `second`, `2.sword` or `second sword`. They count what the question lists.
fn numbered(question: &Question, text: &str) -> Option<Answer> {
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
    among.retain(|choice| question.listed().contains(choice));
    let choice = n.checked_sub(1).and_then(|at| among.get(at));
    Some(choice.map_or_else(|| again(question), |&it| Answer::These(vec![it])))
}

/// `all`, `both`, or a list such as `1 and 3`.
fn several(question: &Question, line: &str, syntax: &Syntax) -> Option<Answer> {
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
        Some(Answer::All)
    } else if is(vocabulary.both) {
        (question.left.len() == 2).then(|| Answer::These(question.left.clone()))
    } else {
        listed(question, line, syntax)?.map(Answer::These)
    };
    let takes_several = question.choices.things.as_ref().is_some_and(|it| it.takes_several);
    Some(chosen.filter(|_| takes_several).unwrap_or_else(|| again(question)))
}

/// A list of answers, and its choices if each chooses one.
fn listed(question: &Question, line: &str, syntax: &Syntax) -> Option<Option<Vec<usize>>> {
    let vocabulary = question.choices.vocabulary;
    let (mut all, mut is_clear, mut at) = (Vec::new(), true, 0);
    for _ in 0..LISTED {
        let joint = vocabulary.pieces(line, at, false).find_map(|piece| {
            let (_, after) = vocabulary.joint(line, piece.start).filter(|it| it.0 == Joint::And)?;
            Some((piece.start, after))
        });
        match single(question, line[at..joint.map_or(line.len(), |it| it.0)].trim_end(), syntax)? {
            Answer::These(mut these) => all.append(&mut these),
            _ => is_clear = false,
        }
        let Some((_, after)) = joint else {
            sort_and_dedup(&mut all);
            return Some(is_clear.then_some(all));
        };
        at = skip_space(line, after);
    }
    None
}

/// `red` for `red one`.
fn without_one<'t>(vocabulary: &Language, text: &'t str) -> Option<&'t str> {
    let last = vocabulary.pieces(text, 0, false).last()?;
    let is_one = vocabulary.numbers.iter().any(|&(word, n)| n == 1 && same(word, last.text));
    is_one.then(|| text[..last.start].trim_end())
}

/// How a choice fits, if it has every word of the query.
fn fit(question: &Question, choice: usize, query: &mut Query<'_>) -> Option<Fitness> {
    let Choice { name, keywords, .. } = &question.choices.each[choice];
    query.fit_whole(name, &Labels { any_keywords: &|test| test(keywords), plural: "" })
}

/// The choices that have every word of `text`.
fn fitting(question: &Question, text: &str) -> Vec<usize> {
    let (mut query, mut all) = (Query::new(question.choices.vocabulary, text, 0), Vec::new());
    for &choice in &question.left {
        if fit(question, choice, &mut query).is_some() {
            all.push(choice);
        }
    }
    all
}

fn by_words(question: &Question, text: &str) -> Option<Answer> {
    // A whole name beats a part of a longer one, and the question's phrase counts toward it.
    let (vocabulary, with_phrase) =
        (question.choices.vocabulary, format!("{text} {}", question.phrase));
    let mut alone = Query::new(vocabulary, text, 0);
    let mut with_phrase = Query::new(vocabulary, &with_phrase, 0);
    let (mut best, mut choices) = ((Grade::Part, false), Vec::new());
    for &choice in &question.left {
        let Some(own) = fit(question, choice, &mut alone) else { continue };
        let is_whole =
            fit(question, choice, &mut with_phrase).is_some_and(|it| it.grade() > Grade::Part);
        if (own.grade(), is_whole) > best {
            (best, choices) = ((own.grade(), is_whole), Vec::new());
        }
        if (own.grade(), is_whole) == best {
            choices.push(choice);
        }
    }
    match choices.len() {
        0 => None,
        1 => Some(Answer::These(choices)),
        _ => Some(Answer::Among(choices)),
    }
}

pub(super) fn complete(
    question: &Question,
    typed: &str,
    current: &[usize],
    syntax: &Syntax,
) -> Vec<String> {
    let vocabulary = question.choices.vocabulary;
    let typed = &typed[vocabulary.skip_articles(typed, 0)..];
    let (mut names, mut tried) = (Vec::new(), 0);
    for &choice in &question.left {
        if tried == MAX_OFFERED || current.binary_search(&choice).is_err() {
            continue;
        }
        let name = vocabulary.typed_form(&question.choices.each[choice].name);
        if vocabulary.pieces(&name, 0, true).any(|it| starts_with(&name[it.start..], typed)) {
            tried += 1;
            if matches!(single(question, &name, syntax), Some(Answer::These(it)) if it == [choice])
            {
                names.push(name);
            }
        }
    }
    names
}
