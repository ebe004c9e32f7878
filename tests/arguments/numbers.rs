//! Integers, floats, `bool` and `char`.

use mudverb::{Problem::*, prelude::*};

use crate::world::{World, outside};

struct Numbers;
type Realm = World<Numbers>;

/// A command named after each type, which replies with its one argument.
macro_rules! echoes {
    ($($verb:ident: $type:ty),*) => {$(
        #[command(role = anyone)]
        fn $verb(cx: &mut Cx<Realm>, value: $type) {
            cx.reply(value.to_string());
        }
    )*};
}

echoes!(u8: u8, u16: u16, u32: u32, u64: u64, u128: u128, usize: usize);
echoes!(i8: i8, i16: i16, i32: i32, i64: i64, i128: i128, isize: isize);
echoes!(f32: f32, f64: f64, bool: bool, char: char);

#[command(role = anyone)]
fn pay(cx: &mut Cx<Realm>, who: &str, amount: f64) {
    cx.reply(format!("{who} {amount}"));
}

#[test]
fn every_integer_type_takes_its_limits_and_names_them_on_overflow() {
    macro_rules! limits {
        ($($type:ident),*) => { [$((stringify!($type), $type::MIN.to_string(), $type::MAX.to_string())),*] };
    }
    for (verb, min, max) in limits!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize)
    {
        Realm::accepts(&[(&format!("{verb} {min}"), &min), (&format!("{verb} {max}"), &max)]);
        Realm::rejects(&[
            (&format!("{verb} «{max}0»"), outside(&min, &max), Some("value")),
            (&format!("{verb} «-{max}0»"), outside(&min, &max), Some("value")),
        ]);
    }
}

#[test]
fn numbers_are_read_as_people_write_them() {
    Realm::accepts(&[
        ("i32 -5", "-5"),
        ("i32 +5", "5"),
        ("u8 007", "7"),
        ("f32 3", "3"),
        ("f32 -.5", "-0.5"),
        ("f64 2.5e3", "2500"),
    ]);
}

#[test]
fn an_integer_is_never_wrapped_rounded_or_read_in_part() {
    Realm::rejects(&[
        ("u8 «256»", outside(0, 255), Some("value")),
        ("u8 «-1»", outside(0, 255), Some("value")),
        ("i8 «-129»", outside(-128, 127), Some("value")),
        ("u32 «1.5»", NotWhole, Some("value")),
        ("u32 «1,000»", NotWhole, Some("value")),
        ("u32 «one»", Mismatch, Some("value")),
        ("i32 «-»", Mismatch, Some("value")),
        ("u32«»", Missing, Some("value")),
    ]);
}

#[test]
fn a_float_that_is_not_finite_never_reaches_the_handler() {
    for word in ["NaN", "nan", "inf", "-inf", "+Infinity", "1e999", "-1e999"] {
        Realm::rejects(&[(&format!("pay bob «{word}»"), NotFinite, Some("amount"))]);
    }
    // Finite as an `f64`, but not as the parameter's own type.
    Realm::rejects(&[("f32 «1e39»", NotFinite, Some("value"))]);
}

#[test]
fn a_bool_takes_three_pairs_of_words_in_any_case() {
    for (yes, no) in [("true", "false"), ("yes", "no"), ("on", "off"), ("YES", "Off")] {
        Realm::accepts(&[(&format!("bool {yes}"), "true"), (&format!("bool {no}"), "false")]);
    }
    Realm::rejects(&[("bool «maybe»", Mismatch, Some("value"))]);
}

#[test]
fn a_char_is_one_character_of_any_width() {
    Realm::accepts(&[("char X", "X"), ("char 剑", "剑"), ("char 🗡", "🗡"), ("char \" \"", " ")]);
    Realm::rejects(&[("char «xy»", Mismatch, Some("value"))]);
}
