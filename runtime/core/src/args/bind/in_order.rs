//! The reading that the search would try first, for the commands that most lines reach.
//!
//! Where each value is one word and the line has no key, it mostly fits with nothing given back.
//! Trying that needs none of the search's bookkeeping.

use super::options::may_hold_option;
use super::{Bound, Slots, Source};
use crate::args::reading::ValueSpan;
use crate::args::{ArgFailure, Count, Fault, Input, Param, Reading, Subject};
use crate::text::{Quote, Token, plainly_quoted, skip_space, unquoted_end};

/// Whether a line may stop before these parameters.
#[inline]
fn can_end(params: &[Param]) -> bool {
    params.iter().all(|it| it.kind().count != Count::One)
}

/// Says whether the line fits, and leaves how or why not in `bound`. It is `None` if it takes the search to tell.
#[inline]
pub(super) fn read<'a>(
    input: &Input<'a>,
    subject: &Subject<'_>,
    slots: Slots<'_, '_, 'a>,
    bound: &mut Bound,
) -> Option<bool> {
    let (line, signature, params) = (input.text(), input.signature, &*input.signature.params);
    let mut at = skip_space(line, input.start);
    if !signature.is_in_order || at == input.start && at < line.len() && input.takes_slash {
        return None;
    }
    let may_have_switch = signature.has_options && may_hold_option(line);
    // The values of other types mean the same whatever happens, so nothing needs their reading.
    if signature.has_hand_written {
        *bound = Some(Ok(Reading::default()));
    }

    // The parameter whose turn it is, how many values it has, and the switches so far.
    let (mut index, mut count, mut switches) = (0, 0, 0);
    while at < line.len() {
        if may_have_switch
            && let Some(end) = switch(input, at, subject, slots, bound, &mut switches)?
        {
            at = skip_space(line, end);
            continue;
        }
        while params.get(index)?.is_option() {
            index += 1;
        }

        let (param, kind) = (&params[index], params[index].kind());
        let end = match param.takes_rest() {
            true if may_have_switch && may_hold_option(&line[at..]) => return None,
            true => Some(line.len()),
            false => unquoted_end(line, at),
        };
        let (token, word) = match end {
            Some(end) => (Token::plain(at, end), line.get(at..end)?),
            None => any_word(input, at)?,
        };
        match slots[index].read(count, Source::Word(word, subject), param) {
            Ok(()) => {
                note(bound, index, token);
                at = skip_space(line, token.end);
                (index, count) =
                    if kind.count == Count::Many { (index, count + 1) } else { (index + 1, 0) };
            }
            Err(error) if !matches!(error.fault, Fault::Mismatch(_)) => return None,
            Err(_) if kind.count != Count::One => (index, count) = (index + 1, 0),
            Err(_) if had_choice(&params[..index]) => return None,
            Err(error) => {
                *bound = Some(Err(ArgFailure::rejected(index, kind, error, token)));
                return Some(false);
            }
        }
    }
    can_end(&params[index..]).then_some(true)
}

/// Whether one of these parameters could have taken fewer words, or more.
fn had_choice(params: &[Param]) -> bool {
    params.iter().any(|it| !it.is_option() && it.kind().count != Count::One)
}

#[inline]
fn note(bound: &mut Bound, param: usize, token: Token) {
    if let Some(Ok(reading)) = bound {
        reading.values.push(ValueSpan::new(param, token));
    }
}

/// The word at `at` and its value, unless its quote never closes.
#[inline(never)]
fn any_word<'a>(input: &Input<'a>, at: usize) -> Option<(Token, &'a str)> {
    if let Some((value, end)) = plainly_quoted(input.text(), at) {
        return Some((Token { start: at, end, quote: Quote::Closed }, value));
    }
    let token = input.scan.word_at(at, None);
    (token.quote != Quote::Open && token.end <= input.text().len())
        .then(|| (token, input.scan.value(token)))
}

/// Reads the switch at `at`, if one is there, and gives its end. It is `None` for any other option, and
/// for a switch whose bit is `given` already.
#[inline(never)]
fn switch<'a>(
    input: &Input<'a>,
    at: usize,
    subject: &Subject<'_>,
    slots: Slots<'_, '_, 'a>,
    bound: &mut Bound,
    given: &mut u64,
) -> Option<Option<usize>> {
    let Some(written) = input.option_word_at(at) else { return Some(None) };
    let switch = written.lone_switch(input)?;
    *given |= 1_u64.checked_shl(switch as u32).filter(|bit| *given & bit == 0)?;
    slots[switch].read(0, Source::Word("", subject), input.param(switch)).ok()?;
    note(bound, switch, written.token);
    Some(Some(written.token.end))
}
