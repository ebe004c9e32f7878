//! One value inside a resource.

use std::sync::Arc;

use bevy_math::{IVec2, IVec3, IVec4, Quat, UVec2, UVec3, UVec4, Vec2, Vec3, Vec3A, Vec4};
use bevy_reflect::{PartialReflect, ReflectMut, ReflectPath, TypeInfo};
use mudverb::{Failure, Game};

use super::CvarResource;
use super::fields::{self, Field, Value};
use super::range::Range;
use super::value::{Shape, range_of};
use super::words::{Arguments, Word, join};
use crate::Realm;

pub struct Cvar {
    pub name: String,
    pub resource: Arc<CvarResource>,
    pub docs: &'static str,
    pub is_secret: bool,
    /// `None` if it can only be read.
    pub shape: Option<Shape>,
    /// Where it is in its resource, as `bevy_reflect` writes that.
    path: String,
    default: Option<Value>,
}

impl Cvar {
    /// One for each field of the resource's `value`, and of the structs in it.
    pub fn all_in(resource: &Arc<CvarResource>, value: &dyn PartialReflect) -> Vec<Self> {
        let field = Field::plain(value.get_represented_type_info());
        let whole = Self {
            name: resource.name.clone(),
            resource: resource.clone(),
            docs: field.info.and_then(TypeInfo::docs).unwrap_or_default(),
            is_secret: false,
            shape: None,
            path: String::new(),
            default: None,
        };
        whole.flatten(&field, value, None)
    }

    fn flatten(
        self,
        field: &Field,
        value: &dyn PartialReflect,
        outer: Option<&Range>,
    ) -> Vec<Self> {
        let range = range_of(field, outer);
        let parts = field.info.filter(|info| !is_one_value(info)).and_then(fields::of_type);
        let Some((parts, values)) = parts.zip(fields::values(value)) else {
            return vec![Self {
                is_secret: self.is_secret || field.holds_secret(&mut Vec::new()),
                shape: Shape::new(field, range.as_ref()),
                default: value.to_dynamic().ok(),
                ..self
            }];
        };
        let is_newtype = matches!(&parts[..], [only] if only.name.is_none());
        let each = parts.iter().zip(values).enumerate().flat_map(|(at, (part, value))| {
            let step = format!(".{}", part.name.map_or(at.to_string(), str::to_owned));
            let inner = Self {
                name: if is_newtype { self.name.clone() } else { format!("{}{step}", self.name) },
                resource: self.resource.clone(),
                docs: part.docs.unwrap_or(if part.name.is_none() { self.docs } else { "" }),
                is_secret: self.is_secret || field.is_secret(),
                shape: None,
                path: format!("{}{step}", self.path),
                default: None,
            };
            inner.flatten(part, value, range.as_ref())
        });
        each.collect()
    }

    pub fn exists(&self, realm: &Realm) -> bool {
        (self.resource.get)(&realm.world).is_some()
    }

    fn value<'a>(&self, realm: &'a Realm) -> Option<&'a dyn PartialReflect> {
        self.path.as_str().reflect_element((self.resource.get)(&realm.world)?).ok()
    }

    fn words_of(&self, value: &dyn PartialReflect) -> Option<Vec<Word>> {
        self.shape.as_ref()?.write(value)
    }

    pub fn words(&self, realm: &Realm) -> Option<Vec<Word>> {
        self.words_of(self.value(realm)?)
    }

    /// Its default as it is typed, unless that is secret.
    pub fn default_text(&self) -> Option<String> {
        Some(join(&self.words_of(self.default.as_deref().filter(|_| !self.is_secret)?)?))
    }

    pub fn differs(&self, realm: &Realm) -> bool {
        let Some((value, default)) = self.value(realm).zip(self.default.as_deref()) else {
            return false;
        };
        match self.shape {
            Some(_) => self.words_of(value) != self.words_of(default),
            None => value.reflect_partial_eq(default) == Some(false),
        }
    }

    /// The line that shows it, which also sets it when it is typed back.
    pub fn shown(&self, realm: &Realm) -> String {
        self.line(realm, &format!("{} =", self.name))
    }

    /// The line that sets it in a script.
    pub fn saved(&self, realm: &Realm) -> String {
        // A name such as `gravity` may be one of the game's own verbs too.
        let verb = if self.name.contains('.') { "" } else { "cvar " };
        self.line(realm, &format!("{verb}{}", self.name))
    }

    /// `start` and then the value. If that could not be typed back, it is a comment that says why.
    fn line(&self, realm: &Realm, start: &str) -> String {
        let name = &self.name;
        let Some(value) = self.value(realm).filter(|_| !self.is_secret) else {
            return format!("// {name} is secret");
        };
        let Some((shape, words)) = self.shape.as_ref().zip(self.words_of(value)) else {
            let value = format!("{value:?}").replace(char::is_control, " ");
            return format!("// {name} = {} (can only be read)", shortened(&value));
        };
        let text = join(&words);
        if start.len() + 1 + text.len() > Realm::MAX_LINE {
            format!("// {name} = {} (too long to type)", shortened(&text))
        } else if shape.read(&words, realm).is_none() {
            format!("// {name} = {} (not {})", shortened(&text), shape.expected())
        } else {
            format!("{start} {text}")
        }
    }

    pub fn settable(&self) -> Result<&Shape, Failure> {
        self.shape.as_ref().ok_or_else(|| format!("{} can only be read.", self.name).into())
    }

    /// Parses a value. The failure does not repeat the words, which may be a secret.
    pub fn read(&self, words: &[Word], realm: &Realm) -> Result<Value, Failure> {
        let shape = self.settable()?;
        let wrong = || format!("{} takes {}.", self.name, shape.expected()).into();
        shape.read(words, realm).ok_or_else(wrong)
    }

    /// Reads what follows its name in a line.
    pub fn read_typed(&self, arguments: &Arguments, realm: &Realm) -> Result<Value, Failure> {
        let (mut words, mut typed) = (arguments.paired()?, arguments.typed.as_str());
        if words.len() > 1 && words[0].is("=") {
            (words, typed) =
                (&words[1..], typed.split_once(char::is_whitespace).unzip().1.unwrap_or(typed));
        }
        // As in `server.name My Server`.
        if words.len() > 1 && self.settable()?.is_text() && !words[0].is_quoted {
            return self.read(&[Word::bare(typed.trim_start())], realm);
        }
        self.read(words, realm)
    }

    /// Stores the value, and marks the resource as changed.
    pub fn set(&self, realm: &mut Realm, value: &dyn PartialReflect) -> Result<(), Failure> {
        let resource = (self.resource.get_mut)(&mut realm.world).ok_or("That cvar is gone.")?;
        let field = self.path.as_str().reflect_element_mut(resource);
        let field = field.map_err(|error| Failure::fault(error.to_string()))?;
        // Applying a shorter list would leave the old one's last items.
        if let ReflectMut::List(list) = field.reflect_mut() {
            list.drain();
        }
        field.try_apply(value).map_err(Failure::fault)
    }

    pub fn reset(&self, realm: &mut Realm) -> Result<(), Failure> {
        self.settable()?;
        match &self.default {
            Some(default) if self.differs(realm) => self.set(realm, &**default),
            _ => Ok(()),
        }
    }
}

/// Whether a value is one cvar although it has fields, as a `Vec3` is.
fn is_one_value(info: &TypeInfo) -> bool {
    macro_rules! is_any {
        ($($type:ty)*) => { $(info.is::<$type>())||* };
    }
    matches!(info, TypeInfo::Array(_))
        || is_any!(Vec2 Vec3 Vec3A Vec4 IVec2 IVec3 IVec4 UVec2 UVec3 UVec4 Quat)
}

/// Shortens a value, so that the comment which shows it is not too long a line for `exec`.
fn shortened(text: &str) -> String {
    let end = text.floor_char_boundary(Realm::MAX_LINE / 4);
    if end < text.len() { format!("{}...", &text[..end]) } else { text.to_owned() }
}
