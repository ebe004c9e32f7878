//! A reflected value as words, and back.
//!
//! A struct is its fields in order, as in `0 -9.8 0`. An enum is its variant and then that one's
//! fields, as in `Srgba 1 0 0 1`. An `Option` or a list that is empty is `none`. A list takes all the
//! words that are left, so it cannot be part of another value.

use bevy_reflect::enums::{DynamicEnum, VariantInfo};
use bevy_reflect::list::DynamicList;
use bevy_reflect::tuple::DynamicTuple;
use bevy_reflect::{PartialReflect, ReflectRef, TypeInfo};
use mudverb::text::same;

use super::fields::{self, Field, Value};
use super::range::Range;
use super::scalar::{ScalarType, range_among};
use super::words::Word;
use crate::Realm;

const NONE: &str = "none";

/// How the values of a type are typed.
pub enum Shape {
    Scalar(&'static ScalarType, Option<Range>),
    Fields(&'static TypeInfo, Vec<Shape>),
    Enum(Vec<(&'static VariantInfo, Vec<Shape>)>),
    Option(Box<Shape>),
    List(Box<Shape>),
}

/// A field's own range, or else the one around it.
pub fn range_of(field: &Field, outer: Option<&Range>) -> Option<Range> {
    field.all_attributes().find_map(range_among).or_else(|| outer.cloned())
}

impl Shape {
    /// It is `None` for a type that cannot be typed, such as a map.
    pub fn new(field: &Field, range: Option<&Range>) -> Option<Self> {
        let TypeInfo::List(list) = field.info? else { return Self::fixed(field, range) };
        Some(Self::List(Box::new(Self::fixed(&Field::plain(list.item_info()), range)?)))
    }

    fn fixed(field: &Field, outer: Option<&Range>) -> Option<Self> {
        let (info, range) = (field.info?, range_of(field, outer));
        let each = |fields: Vec<Field>| -> Option<Vec<Self>> {
            fields.iter().map(|field| Self::fixed(field, range.as_ref())).collect()
        };
        if let Some(scalar) = ScalarType::of(info) {
            Some(Self::Scalar(scalar, range))
        } else if let Some(inner) = fields::of_option(info) {
            Some(Self::Option(Box::new(Self::fixed(&inner, range.as_ref())?)))
        } else if let TypeInfo::Enum(info) = info {
            let variants = info.iter().map(|it| Some((it, each(fields::of_variant(it))?)));
            variants.collect::<Option<_>>().map(Self::Enum)
        } else {
            // Without fields it would have no words.
            let fields = fields::of_type(info).filter(|fields| !fields.is_empty())?;
            Some(Self::Fields(info, each(fields)?))
        }
    }

    /// Reads a value from all of `words`.
    pub fn read(&self, mut words: &[Word], realm: &Realm) -> Option<Value> {
        self.take(&mut words, realm).filter(|_| words.is_empty())
    }

    fn take(&self, words: &mut &[Word], realm: &Realm) -> Option<Value> {
        let each = |shapes: &[Self], words: &mut &[Word]| -> Option<Vec<Value>> {
            shapes.iter().map(|shape| shape.take(words, realm)).collect()
        };
        let is_none = words.first()?.is(NONE);
        Some(match self {
            Self::Scalar(scalar, range) => {
                (scalar.read)(&words.split_off_first()?.text, realm, range.as_ref())?
            }
            Self::Fields(info, shapes) => fields::build(info, each(shapes, words)?),
            Self::Enum(variants) => {
                let name = &words.split_off_first()?.text;
                let exact = variants.iter().find(|it| it.0.name() == name);
                let (variant, shapes) =
                    exact.or_else(|| variants.iter().find(|it| same(it.0.name(), name)))?;
                let fields = fields::build_variant(variant, each(shapes, words)?);
                Box::new(DynamicEnum::new(variant.name(), fields))
            }
            Self::Option(_) if is_none => {
                words.split_off_first();
                Box::new(DynamicEnum::new("None", ()))
            }
            Self::Option(inner) => {
                let fields = DynamicTuple::from_iter([inner.take(words, realm)?]);
                Box::new(DynamicEnum::new("Some", fields))
            }
            Self::List(_) if is_none && words.len() == 1 => {
                words.split_off_first();
                Box::new(DynamicList::default())
            }
            Self::List(item) => {
                let mut list = DynamicList::default();
                while !words.is_empty() {
                    list.push_box(item.take(words, realm)?);
                }
                Box::new(list)
            }
        })
    }

    /// It is `None` for a path that is not Unicode.
    pub fn write(&self, value: &dyn PartialReflect) -> Option<Vec<Word>> {
        let each = |shapes: &mut dyn Iterator<Item = &Self>| -> Option<Vec<Word>> {
            let parts = fields::values(value)?.into_iter().zip(shapes);
            let parts = parts.map(|(value, shape)| shape.write(value));
            Some(parts.collect::<Option<Vec<_>>>()?.concat())
        };
        match self {
            Self::Scalar(scalar, _) => {
                Some(vec![Word { text: (scalar.write)(value)?, is_quoted: scalar.is_text }])
            }
            Self::Fields(_, shapes) => each(&mut shapes.iter()),
            Self::Enum(variants) => {
                let ReflectRef::Enum(value) = value.reflect_ref() else { return None };
                let (variant, shapes) =
                    variants.iter().find(|it| it.0.name() == value.variant_name())?;
                Some([vec![Word::bare(variant.name())], each(&mut shapes.iter())?].concat())
            }
            Self::Option(inner) | Self::List(inner) => {
                let mut words = each(&mut std::iter::repeat(&**inner))?;
                match words.first_mut() {
                    // Such as `Some(Filter::None)`.
                    Some(first) => first.is_quoted |= first.is(NONE),
                    None => words.push(Word::bare(NONE)),
                }
                Some(words)
            }
        }
    }

    /// Whether it is one piece of text, which then needs no quotes around its spaces.
    pub fn is_text(&self) -> bool {
        match self {
            Self::Scalar(scalar, _) => scalar.is_text,
            Self::Option(inner) => inner.is_text(),
            _ => false,
        }
    }

    /// The words that can be a whole value, where there are only a few.
    pub fn choices(&self) -> Vec<&'static str> {
        match self {
            Self::Scalar(scalar, _) => scalar.choices.to_vec(),
            Self::Fields(..) => Vec::new(),
            Self::Enum(variants) => {
                variants.iter().filter(|it| it.1.is_empty()).map(|it| it.0.name()).collect()
            }
            Self::Option(inner) | Self::List(inner) => [inner.choices(), vec![NONE]].concat(),
        }
    }

    /// What follows "video.fov takes".
    pub fn expected(&self) -> String {
        match self {
            Self::Scalar(scalar, range) => match range.clone().or_else(scalar.limits) {
                Some(range) => format!("{} {range}", scalar.expected),
                None => scalar.expected.to_owned(),
            },
            Self::Fields(_, shapes) => {
                let each = Vec::from_iter(shapes.iter().map(Self::expected));
                match each.len() > 1 && each.iter().all(|it| *it == each[0]) {
                    true => format!("{} values, each {}", each.len(), each[0]),
                    false => each.join(", then "),
                }
            }
            Self::Enum(variants) => {
                let each = variants.iter().map(|(variant, _)| {
                    let fields = fields::of_variant(variant).into_iter().flat_map(slots);
                    variant.name().to_owned() + &String::from_iter(fields)
                });
                format!("one of {}", Vec::from_iter(each).join(", "))
            }
            Self::Option(inner) => format!("{}, or {NONE}", inner.expected()),
            Self::List(item) => format!("a list, each item {}, or {NONE}", item.expected()),
        }
    }
}

/// A variant's field as usage shows it: ` <red>`, ` <green>` and so on for `Srgba(Srgba)`.
fn slots(field: Field) -> Vec<String> {
    match field.info.and_then(fields::of_type) {
        Some(inner) => inner.into_iter().flat_map(slots).collect(),
        None => vec![format!(" <{}>", field.name.unwrap_or("value"))],
    }
}
