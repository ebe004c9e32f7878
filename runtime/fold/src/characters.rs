//! What each character counts as.

use unicode_normalization::char::{canonical_combining_class, decompose_compatible};
use unicode_normalization::{IsNormalized, is_nfc_quick};

/// Whether a line may not hold this character, because it could garble another player's screen:
/// a control character other than tab, a line separator or a direction override.
#[inline]
pub fn is_control(letter: char) -> bool {
    letter.is_control() && letter != '\t'
        || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether it has Unicode's property `Default_Ignorable_Code_Point`.
///
/// The crates that have this property take longer to build than all of mudverb, so the ranges stand
/// here, and a test holds them to one such crate.
#[inline]
pub fn is_invisible(letter: char) -> bool {
    matches!(
        letter as u32,
        0xad | 0x34f
            | 0x61c
            | 0x115f..=0x1160
            | 0x17b4..=0x17b5
            | 0x180b..=0x180f
            | 0x200b..=0x200f
            | 0x202a..=0x202e
            | 0x2060..=0x206f
            | 0x3164
            | 0xfe00..=0xfe0f
            | 0xfeff
            | 0xffa0
            | 0xfff0..=0xfff8
            | 0x1bca0..=0x1bca3
            | 0x1d173..=0x1d17a
            | 0xe0000..=0xe0fff
    )
}

/// Whether it is an accent or the like, which belongs to the character before it.
pub fn is_combining(letter: char) -> bool {
    canonical_combining_class(letter) != 0
}

/// What a phone or a word processor replaced with this character.
fn typed_as(letter: char) -> Option<&'static str> {
    match letter {
        '‘' | '’' | 'ʼ' => Some("'"),
        '“' | '”' | '„' => Some("\""),
        '—' => Some("--"),
        '‐' | '‑' | '–' | '−' => Some("-"),
        '…' => Some("..."),
        _ if is_invisible(letter) => Some(""),
        _ => None,
    }
}

/// Only these lose their compatibility form. Elsewhere it has a meaning: `10²` is not `102`.
fn has_other_width(letter: char) -> bool {
    matches!(letter, '\u{ff00}'..='\u{ffef}')
}

/// Whether folded text that started with this character may start with `ascii`. Composing an accent
/// never gives ASCII, so this needs no normalising.
pub(crate) fn may_fold_to(letter: char, ascii: u8) -> bool {
    plain_forms(letter).next().is_none_or(|plain| {
        plain.eq_ignore_ascii_case(&ascii.into())
            || matches!(plain, 'İ' | 'ı' | 'ſ' | '\u{37e}' | '\u{1fef}' | '\u{212a}')
    })
}

pub(crate) type PlainForms =
    std::iter::Chain<std::str::Chars<'static>, std::option::IntoIter<char>>;

/// The characters that this one stands for, before accents are composed.
pub(crate) fn plain_forms(letter: char) -> PlainForms {
    let replaced = typed_as(letter);
    let mut own = replaced.is_none().then_some(letter);
    if own.is_some_and(has_other_width) {
        decompose_compatible(letter, |plain| own = Some(plain));
    }
    replaced.unwrap_or_default().chars().chain(own)
}

/// Whether normalising leaves it as it is, and never joins it to the character before it.
#[inline]
pub(crate) fn stands_alone(letter: char) -> bool {
    letter.is_ascii() || is_everyday(letter) || stands_alone_by_table(letter)
}

/// Letters that most verbs outside ASCII are made of. Each stands alone and is folded already, and
/// looking that up would take most of a line's time.
#[inline]
pub fn is_everyday(letter: char) -> bool {
    matches!(letter, 'ß'..='ÿ' | 'α'..='ρ' | 'σ'..='ω' | 'а'..='џ' | 'ぁ'..='ゖ' | 'ァ'..='ヺ' | '一'..='鿿' | '가'..='힣')
}

fn stands_alone_by_table(letter: char) -> bool {
    typed_as(letter).is_none()
        && !has_other_width(letter)
        && canonical_combining_class(letter) == 0
        && is_nfc_quick([letter].into_iter()) == IsNormalized::Yes
}

/// One character folds to one, so `ß` is not `ss`. Going through upper case first joins letters
/// with two lower forms, such as `σ` and `ς`.
#[inline]
pub(crate) fn fold_case(letter: char) -> char {
    match letter.is_ascii() || is_everyday(letter) {
        true => letter.to_ascii_lowercase(),
        false => fold_case_by_table(letter),
    }
}

fn fold_case_by_table(letter: char) -> char {
    let mut upper = letter.to_uppercase();
    let upper = match (upper.next(), upper.next()) {
        (Some(single), None) => single,
        _ => letter,
    };
    upper.to_lowercase().next().unwrap_or(upper)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_agree_on_each_everyday_letter() {
        for letter in (char::MIN..=char::MAX).filter(|&letter| is_everyday(letter)) {
            assert!(stands_alone_by_table(letter), "{letter}");
            assert_eq!(fold_case_by_table(letter), letter);
        }
    }
}
