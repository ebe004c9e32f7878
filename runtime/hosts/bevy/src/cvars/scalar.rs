//! The types whose value is one word.

use std::any::{Any, TypeId};
use std::path::PathBuf;
use std::time::Duration;

use bevy_ecs::entity::Entity;
use bevy_reflect::attributes::CustomAttributes;
use bevy_reflect::{PartialReflect, TypeInfo};
use mudverb::FromArg;
use mudverb::text::same;

use super::fields::Value;
use super::range::{Number, Range};
use crate::Realm;

pub trait Scalar: PartialReflect + Any + Sized {
    /// What follows "video.fov takes".
    const EXPECTED: &'static str;
    /// Whether it is shown in quotes.
    const IS_TEXT: bool = false;
    /// Its values, if there are only a few.
    const CHOICES: &'static [&'static str] = &[];

    fn read(word: &str, realm: &Realm) -> Option<Self>;
    fn write(&self) -> Option<String>;

    /// What a range compares.
    fn number(&self) -> Option<Number> {
        None
    }

    /// The range of a field that gives none.
    fn limits() -> Option<Range> {
        None
    }
}

/// Reads it as a command's parameter would be read.
fn parameter<T: FromArg<Realm>>(word: &str, realm: &Realm) -> Option<T> {
    T::from_arg(word, realm, Entity::PLACEHOLDER).ok()
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Scalar for $type {
            const EXPECTED: &str = "a whole number";

            fn read(word: &str, realm: &Realm) -> Option<Self> {
                parameter(word, realm)
            }

            fn write(&self) -> Option<String> {
                Some(self.to_string())
            }

            fn number(&self) -> Option<Number> {
                Number::from_digits(&self.to_string())
            }

            fn limits() -> Option<Range> {
                Range::new(&(Self::MIN..=Self::MAX))
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

macro_rules! floats {
    ($($type:ty)*) => {$(
        impl Scalar for $type {
            const EXPECTED: &str = "a number";

            fn read(word: &str, realm: &Realm) -> Option<Self> {
                // Games use these for "no limit".
                let infinite = [Self::INFINITY, Self::NEG_INFINITY];
                parameter(word, realm).or(infinite.into_iter().find(|it| same(word, &it.to_string())))
            }

            fn write(&self) -> Option<String> {
                Some(self.to_string())
            }

            fn number(&self) -> Option<Number> {
                Number::from_digits(&self.to_string())
            }
        }
    )*};
}

floats!(f32 f64);

impl Scalar for bool {
    const EXPECTED: &str = "true or false";
    const CHOICES: &[&str] = &["false", "true"];

    fn read(word: &str, realm: &Realm) -> Option<Self> {
        parameter(word, realm)
    }

    fn write(&self) -> Option<String> {
        Some(self.to_string())
    }
}

impl Scalar for Duration {
    const EXPECTED: &str = "a duration (such as 90s)";

    fn read(word: &str, realm: &Realm) -> Option<Self> {
        parameter(word, realm)
    }

    fn write(&self) -> Option<String> {
        Some(humantime::format_duration(*self).to_string().replace(' ', ""))
    }

    fn number(&self) -> Option<Number> {
        Some(Number::Real(self.as_secs_f64()))
    }
}

impl Scalar for char {
    const EXPECTED: &str = "a character";
    const IS_TEXT: bool = true;

    fn read(word: &str, realm: &Realm) -> Option<Self> {
        parameter(word, realm)
    }

    fn write(&self) -> Option<String> {
        Some(self.to_string())
    }

    fn number(&self) -> Option<Number> {
        Some(Number::Whole(u32::from(*self).into()))
    }
}

impl Scalar for String {
    const EXPECTED: &str = "text";
    const IS_TEXT: bool = true;

    fn read(word: &str, _: &Realm) -> Option<Self> {
        Some(word.into())
    }

    fn write(&self) -> Option<String> {
        Some(self.clone())
    }
}

impl Scalar for PathBuf {
    const EXPECTED: &str = "a path";
    const IS_TEXT: bool = true;

    fn read(word: &str, _: &Realm) -> Option<Self> {
        Some(word.into())
    }

    fn write(&self) -> Option<String> {
        self.to_str().map(str::to_owned)
    }
}

/// A [`Scalar`], for a type that is known only at run time.
pub struct ScalarType {
    type_id: TypeId,
    pub expected: &'static str,
    pub is_text: bool,
    pub choices: &'static [&'static str],
    pub read: fn(&str, &Realm, Option<&Range>) -> Option<Value>,
    pub write: fn(&dyn PartialReflect) -> Option<String>,
    pub limits: fn() -> Option<Range>,
    range: fn(&CustomAttributes) -> Option<Range>,
}

macro_rules! scalar_types {
    ($($type:ty)*) => { &[$(ScalarType::new::<$type>()),*] };
}

const SCALAR_TYPES: &[ScalarType] = scalar_types! {
    u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64 bool Duration char String PathBuf
};

impl ScalarType {
    const fn new<T: Scalar>() -> Self {
        Self {
            type_id: TypeId::of::<T>(),
            expected: T::EXPECTED,
            is_text: T::IS_TEXT,
            choices: T::CHOICES,
            read: |word, realm, range| {
                let value = T::read(word, realm)?;
                let fits = range.zip(value.number()).is_none_or(|(range, it)| range.contains(it));
                fits.then(|| Box::new(value) as Value)
            },
            write: |value| value.try_downcast_ref::<T>()?.write(),
            limits: T::limits,
            range: Range::among::<T>,
        }
    }

    pub fn of(info: &TypeInfo) -> Option<&'static Self> {
        SCALAR_TYPES.iter().find(|scalar| scalar.type_id == info.type_id())
    }
}

/// The attribute that is a range, of whatever type.
pub fn range_among(attributes: &CustomAttributes) -> Option<Range> {
    SCALAR_TYPES.iter().find_map(|scalar| (scalar.range)(attributes))
}
