//! The fields of reflected resources, by name.
//!
//! `fields` reads what a type says of itself, and `cvar` makes a list of cvars from that. `value`
//! turns one's value into `words` and back, by way of `scalar` and `range`. `commands` is what
//! players type, and `secret` finds a secret value in a line.

mod commands;
mod cvar;
mod fields;
mod range;
mod scalar;
mod secret;
mod value;
mod words;

use std::any::type_name;
use std::collections::HashMap;
use std::sync::Arc;

use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::*;
use bevy_reflect::{PartialReflect, Reflect};
use cvar::Cvar;
use mudverb::Role;
use mudverb::text::{fold, same};
pub(crate) use words::Arguments;

use crate::{Fallback, Realm};

/// Marks a cvar whose value is never shown, logged or saved. It can still be set.
///
/// ```
/// # use bevy_ecs::prelude::*;
/// # use bevy_mudverb::prelude::*;
/// # use bevy_reflect::Reflect;
/// #[derive(Resource, Reflect)]
/// struct Net {
///     #[reflect(@Secret)]
///     password: String,
/// }
/// ```
///
/// On a type, it marks every field of that type. A cvar that holds a secret at any depth, as a
/// `Vec<Account>` might, is secret too.
///
/// [`Hooks::audit`](crate::Hooks::audit), `tracing` and the console's history get a line only up to the
/// cvar's name. `net.password ab;cd` and `net.password ab //cd` are refused, because it is not clear where
/// the password ends. `net.password "ab;cd"` sets it.
#[derive(Reflect, Clone, Copy, Debug, Default)]
pub struct Secret;

/// The resources that the game has opened as cvars.
#[derive(Resource, Default)]
pub(crate) struct Cvars {
    resources: Vec<Arc<CvarResource>>,
    /// The resources that have not been inserted yet, so their defaults are still unknown.
    unseen: Vec<Arc<CvarResource>>,
    all: Vec<Arc<Cvar>>,
    /// `video.window.title` is listed under that name, under `video.window` and under `video`.
    by_folded_name: HashMap<String, Vec<Arc<Cvar>>>,
    /// Every line is searched for their names.
    secrets: Vec<Arc<Cvar>>,
}

impl Cvars {
    fn push(&mut self, cvar: Arc<Cvar>) {
        let name = fold(&cvar.name);
        for end in name.match_indices('.').map(|(at, _)| at).chain([name.len()]) {
            self.by_folded_name.entry(name[..end].to_owned()).or_default().push(cvar.clone());
        }
        self.secrets.extend(cvar.is_secret.then(|| cvar.clone()));
        self.all.push(cvar);
    }

    /// The cvar of this name, or those of the resource or struct of this name.
    fn under(&self, name: &str) -> &[Arc<Cvar>] {
        self.by_folded_name.get(&fold(name)).map_or(&[], Vec::as_slice)
    }
}

/// A resource whose fields are cvars.
struct CvarResource {
    name: String,
    type_name: &'static str,
    role: fn(&Realm, Entity) -> bool,
    role_name: &'static str,
    get: fn(&World) -> Option<&dyn PartialReflect>,
    get_mut: fn(&mut World) -> Option<&mut dyn PartialReflect>,
}

#[track_caller]
pub(crate) fn add<R, Who>(world: &mut World, name: &str)
where
    R: Resource<Mutability = Mutable> + Reflect,
    Who: Role<Realm>,
{
    let (role_name, type_name) = (type_name::<Who>(), type_name::<R>());
    let is_word = !name.is_empty() && name.chars().all(|it| it.is_alphanumeric() || it == '_');
    assert!(
        is_word,
        "the cvars of `{type_name}` need a name of letters, digits and `_`, not {name:?}"
    );
    let mut cvars = world.get_resource_or_init::<Cvars>();
    if let Some(other) = cvars.resources.iter().find(|other| same(&other.name, name)) {
        panic!("the cvars of `{}` and `{type_name}` are both called {name:?}", other.type_name);
    }
    let resource = Arc::new(CvarResource {
        name: name.to_owned(),
        type_name,
        role: Who::allows,
        role_name: role_name.rsplit("::").next().unwrap_or(role_name),
        get: |world| Some(world.get_resource::<R>()?),
        get_mut: |world| Some(world.get_resource_mut::<R>()?.into_inner()),
    });
    cvars.resources.push(resource.clone());
    cvars.unseen.push(resource);
    discover(world);
}

/// Makes the cvars of each resource that has just appeared. Its values now are their defaults.
pub(crate) fn discover(world: &mut World) {
    for resource in std::mem::take(&mut world.resource_mut::<Cvars>().unseen) {
        let Some(value) = (resource.get)(world) else {
            world.resource_mut::<Cvars>().unseen.push(resource);
            continue;
        };
        for cvar in Cvar::all_in(&resource, value).into_iter().map(Arc::new) {
            let verb = commands::verb(&cvar).expect("a cvar's name is one word");
            world.get_resource_or_init::<Fallback>().add(verb);
            world.resource_mut::<Cvars>().push(cvar);
        }
    }
}

impl Realm {
    /// Lines that give each cvar that differs from its default its present value, to save as a file
    /// for [`exec`](crate::ConfigFolder).
    ///
    /// A [`Secret`] is left out, and a comment says so. So is a value that cannot be typed.
    pub fn cvar_script(&self) -> String {
        script(self, self.cvars(None))
    }

    /// The cvars under a name, or all of them, in the order of their fields. It leaves out those
    /// whose resource is not in the world now.
    fn cvars(&self, name: Option<&str>) -> impl Iterator<Item = &Arc<Cvar>> + use<'_> {
        let cvars = self.world.get_resource::<Cvars>();
        let named = cvars.map(|cvars| name.map_or(&cvars.all[..], |name| cvars.under(name)));
        named.into_iter().flatten().filter(|cvar| cvar.exists(self))
    }
}

/// The same script, with only the cvars that the actor may use.
pub(crate) fn script_for(cx: &mudverb::Cx<'_, Realm>) -> String {
    script(cx.game, commands::usable(cx, None).iter())
}

fn script<'a>(realm: &Realm, cvars: impl Iterator<Item = &'a Arc<Cvar>>) -> String {
    let changed = cvars.filter(|cvar| cvar.differs(realm));
    changed.map(|cvar| cvar.saved(realm) + "\n").collect()
}
