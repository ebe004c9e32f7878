//! Letter case, in any script. One character folds to one, so `ß` is not `ss`.

/// Going through upper case first joins letters with two lower forms, such as `σ` and `ς`.
pub(super) fn fold_char(letter: char) -> char {
    if letter.is_ascii() {
        return letter.to_ascii_lowercase();
    }
    let mut upper = letter.to_uppercase();
    let upper = match (upper.next(), upper.next()) {
        (Some(single), None) => single,
        _ => letter,
    };
    upper.to_lowercase().next().unwrap_or(upper)
}

pub(crate) fn fold(text: &str) -> String {
    text.chars().map(fold_char).collect()
}

/// Lower case for people to read, which still folds like `text`: `İ` alone would become two.
pub(crate) fn lower_case(text: &str) -> String {
    text.replace('İ', "i").to_lowercase()
}

pub(crate) fn same(a: &str, b: &str) -> bool {
    a.chars().map(fold_char).eq(b.chars().map(fold_char))
}

pub(crate) fn starts_with(text: &str, prefix: &str) -> bool {
    let mut letters = text.chars().map(fold_char);
    prefix.chars().all(|letter| letters.next() == Some(fold_char(letter)))
}
