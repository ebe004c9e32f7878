//! A reflected value as text, and back.

use std::time::Duration;

use bevy_math::{IVec2, IVec3, UVec2, UVec3, Vec2, Vec3, Vec4};
use bevy_reflect::enums::{DynamicEnum, VariantInfo};
use bevy_reflect::{PartialReflect, ReflectRef};
use mudverb::text::same;
use mudverb::{ArgError, FromWords, Words};

use crate::Realm;

type Parsed = Result<Box<dyn PartialReflect>, ArgError>;

/// A type that reads as a parameter of that type does.
struct Kind {
    is: fn(&dyn PartialReflect) -> bool,
    parse: fn(&mut Words<'_, Realm>) -> Parsed,
    show: fn(&dyn PartialReflect) -> Option<String>,
}

macro_rules! kinds {
    ($($($type:ty),* => |$value:ident| $text:expr;)*) => {
        &[$($(Kind {
            is: |value| value.try_downcast_ref::<$type>().is_some(),
            parse: parse_as::<$type>,
            show: |value| value.try_downcast_ref::<$type>().map(|$value| $text),
        },)*)*]
    };
}

// Each is shown as it would be typed.
const KINDS: &[Kind] = kinds! {
    bool, f32, f64, u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize => |it| it.to_string();
    String => |it| format!("\"{}\"", it.replace('"', "\\\""));
    Duration => |it| humantime::format_duration(*it).to_string().replace(' ', "");
    Vec2, Vec3, Vec4, IVec2, IVec3, UVec2, UVec3 => |it| it.to_array().map(|it| it.to_string()).join(" ");
};

fn parse_as<T: FromWords<Realm> + PartialReflect>(words: &mut Words<'_, Realm>) -> Parsed {
    Ok(Box::new(words.parse::<T>()?))
}

fn kind(value: &dyn PartialReflect) -> Option<&'static Kind> {
    KINDS.iter().find(|kind| (kind.is)(value))
}

/// The variants of an enum, unless some have fields.
pub fn variants(value: &dyn PartialReflect) -> &'static [&'static str] {
    let info = value.get_represented_type_info().and_then(|info| info.as_enum().ok());
    let info = info.filter(|info| info.iter().all(|it| matches!(it, VariantInfo::Unit(_))));
    info.map_or(&[], |info| info.variant_names())
}

pub fn is_settable(value: &dyn PartialReflect) -> bool {
    kind(value).is_some() || !variants(value).is_empty()
}

pub fn show(value: &dyn PartialReflect) -> String {
    match (kind(value).and_then(|kind| (kind.show)(value)), value.reflect_ref()) {
        (Some(text), _) => text,
        (None, ReflectRef::Enum(it)) if it.field_len() == 0 => it.variant_name().to_owned(),
        (None, _) => format!("{value:?}"),
    }
}

/// Reads a value of the same type as `old`.
pub fn parse(old: &dyn PartialReflect, words: &mut Words<'_, Realm>) -> Parsed {
    if let Some(kind) = kind(old) {
        return (kind.parse)(words);
    }
    let (word, variants) = (words.word()?, variants(old));
    match variants.iter().find(|variant| same(variant, word)) {
        Some(&variant) => Ok(Box::new(DynamicEnum::new(variant, ()))),
        None if variants.is_empty() => Err(ArgError::invalid("That cvar can only be read.")),
        None => Err(ArgError::invalid(format!("Choose one of {}.", variants.join(", ")))),
    }
}
