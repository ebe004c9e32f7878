//! Parameter types that look things up in the world, and complete them at the prompt.

use std::marker::PhantomData;

use mudverb::prelude::*;
use mudverb::text::fold;

use crate::text::without_article;
use crate::world::{Kind, name_of};
use crate::{Id, Realm};

/// Someone who is playing, wherever they are.
pub type Player = mudverb_social::Member<Realm>;

/// Where a parameter looks for things.
pub trait Scope: 'static {
    const EXPECTED: &str;
    const NOT_FOUND: &str;

    fn candidates(realm: &Realm, actor: Id) -> impl Iterator<Item = Id>;
}

pub struct Carried;

impl Scope for Carried {
    const EXPECTED: &str = "something you carry";
    const NOT_FOUND: &str = "You are not carrying that.";

    fn candidates(realm: &Realm, actor: Id) -> impl Iterator<Item = Id> {
        realm.contents(actor)
    }
}

pub struct OnGround;

impl Scope for OnGround {
    const EXPECTED: &str = "something on the ground";
    const NOT_FOUND: &str = "You see nothing like that to pick up.";

    fn candidates(realm: &Realm, actor: Id) -> impl Iterator<Item = Id> {
        realm.beside(actor).filter(|&id| !realm[id].is_alive())
    }
}

/// Carried or on the ground.
pub struct Item;

impl Scope for Item {
    const EXPECTED: &str = "an item";
    const NOT_FOUND: &str = "You see no such item here.";

    fn candidates(realm: &Realm, actor: Id) -> impl Iterator<Item = Id> {
        realm.within_reach(actor).filter(|&id| !realm[id].is_alive())
    }
}

pub struct Container;

impl Scope for Container {
    const EXPECTED: &str = "a container";
    const NOT_FOUND: &str = "You see no such container here.";

    fn candidates(realm: &Realm, actor: Id) -> impl Iterator<Item = Id> {
        realm.within_reach(actor).filter(|&id| realm[id].kind == Kind::Container)
    }
}

/// Someone else in the room.
pub struct Creature;

impl Scope for Creature {
    const EXPECTED: &str = "someone here";
    const NOT_FOUND: &str = "They are not here.";

    fn candidates(realm: &Realm, actor: Id) -> impl Iterator<Item = Id> {
        realm.beside(actor).filter(|&id| realm[id].is_alive())
    }
}

pub struct Visible;

impl Scope for Visible {
    const EXPECTED: &str = "something here";
    const NOT_FOUND: &str = "You do not see that here.";

    fn candidates(realm: &Realm, actor: Id) -> impl Iterator<Item = Id> {
        realm.within_reach(actor).chain([actor])
    }
}

/// The candidates that `noun` means. Every word typed must be in the name that players see, so
/// `key`, `RED key` and `the key` all fit "a red key".
pub fn select(realm: &Realm, noun: Noun, candidates: impl Iterator<Item = Id>) -> Vec<Id> {
    let typed = fold(noun.name().unwrap_or_default());
    let words: Vec<_> = typed.split_whitespace().filter(|&word| word != "the").collect();
    let is_named = |&id: &Id, _: &str| {
        let name = fold(&name_of(realm, id));
        !words.is_empty() && words.iter().all(|word| name.split(' ').any(|own| own == *word))
    };
    noun.select(candidates, is_named).collect()
}

/// At least one thing in the scope `S`: `sword`, `2.sword`, `all.coin` or `all`.
pub struct Many<S> {
    pub ids: Vec<Id>,
    scope: PhantomData<S>,
}

impl<S: Scope> FromArg<Realm> for Many<S> {
    const EXPECTED: &str = S::EXPECTED;

    fn from_arg(word: &str, realm: &Realm, actor: Id) -> Result<Self, ArgError> {
        let ids = select(realm, word.into(), S::candidates(realm, actor));
        if ids.is_empty() {
            return Err(ArgError::invalid(S::NOT_FOUND));
        }
        Ok(Self { ids, scope: PhantomData })
    }

    /// Offers both "red key" and "key".
    fn complete(_typed: &str, realm: &Realm, actor: Id) -> Vec<String> {
        let names = S::candidates(realm, actor).map(|id| without_article(&realm[id].name));
        names.flat_map(|name| name.rsplit(' ').take(1).chain([name])).map(String::from).collect()
    }
}

/// Exactly one thing in the scope `S`.
pub struct One<S> {
    pub id: Id,
    scope: PhantomData<S>,
}

impl<S: Scope> FromArg<Realm> for One<S> {
    const EXPECTED: &str = S::EXPECTED;

    fn from_arg(word: &str, realm: &Realm, actor: Id) -> Result<Self, ArgError> {
        match Many::<S>::from_arg(word, realm, actor)?.ids[..] {
            [id] => Ok(Self { id, scope: PhantomData }),
            _ => Err(ArgError::invalid("One at a time.")),
        }
    }

    fn complete(typed: &str, realm: &Realm, actor: Id) -> Vec<String> {
        Many::<S>::complete(typed, realm, actor)
    }
}
