//! The fields of reflected resources, by name.

mod command;
mod value;

use std::any::type_name;

use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::*;
use bevy_reflect::{PartialReflect, Reflect, ReflectPath, ReflectRef};
use mudverb::text::same;

/// The resources that the game has opened to `cvar`.
#[derive(Resource, Default)]
pub(crate) struct Cvars(Vec<Source>);

struct Source {
    name: String,
    type_name: &'static str,
    get: fn(&World) -> Option<&dyn PartialReflect>,
    get_mut: GetMut,
}

type GetMut = fn(&mut World) -> Option<&mut dyn PartialReflect>;

/// One value inside a resource.
struct Cvar<'w> {
    name: String,
    value: &'w dyn PartialReflect,
    place: Place,
}

/// Where a cvar is, without a borrow of the world.
#[derive(Clone)]
struct Place {
    resource: GetMut,
    /// As `bevy_reflect` writes it.
    path: String,
}

impl Cvars {
    #[track_caller]
    pub fn add<R: Resource<Mutability = Mutable> + Reflect>(&mut self, name: &str) {
        let type_name = type_name::<R>();
        let is_word = !name.is_empty() && name.chars().all(|it| it.is_alphanumeric() || it == '_');
        assert!(
            is_word,
            "the cvars of `{type_name}` need a name of letters, digits and `_`, not {name:?}"
        );
        if let Some(other) = self.0.iter().find(|other| same(&other.name, name)) {
            panic!("the cvars of `{}` and `{type_name}` are both called {name:?}", other.type_name);
        }
        self.0.push(Source {
            name: name.to_owned(),
            type_name,
            get: |world| Some(world.get_resource::<R>()?),
            get_mut: |world| Some(world.get_resource_mut::<R>()?.into_inner()),
        });
    }
}

impl<'w> Cvar<'w> {
    /// Those of the resources that exist now, in the order of their fields.
    fn all(world: &'w World) -> Vec<Self> {
        let mut all = Vec::new();
        for source in world.get_resource::<Cvars>().into_iter().flat_map(|cvars| &cvars.0) {
            if let Some(value) = (source.get)(world) {
                let place = Place { resource: source.get_mut, path: String::new() };
                Self { name: source.name.clone(), value, place }.flatten(&mut all);
            }
        }
        all
    }

    /// The one called `name`, or those of the resource or struct that is.
    fn under(world: &'w World, name: &str) -> impl Iterator<Item = Self> {
        Self::all(world).into_iter().filter(move |cvar| {
            let ends = cvar.name.match_indices('.').map(|(at, _)| at).chain([cvar.name.len()]);
            ends.into_iter().any(|end| same(&cvar.name[..end], name))
        })
    }

    fn flatten(self, all: &mut Vec<Self>) {
        let fields: Vec<(String, _)> = match self.value.reflect_ref() {
            _ if value::is_settable(self.value) => return all.push(self),
            ReflectRef::Struct(it) => (0..it.field_len())
                .filter_map(|at| Some((it.name_at(at)?.to_owned(), it.field_at(at)?)))
                .collect(),
            ReflectRef::TupleStruct(it) => numbered(it.iter_fields()),
            ReflectRef::Tuple(it) => numbered(it.iter_fields()),
            _ => return all.push(self),
        };
        let is_newtype = matches!(&fields[..], [(only, _)] if only == "0");
        for (field, value) in fields {
            let name =
                if is_newtype { self.name.clone() } else { format!("{}.{field}", self.name) };
            let place = Place { path: format!("{}.{field}", self.place.path), ..self.place };
            Self { name, value, place }.flatten(all);
        }
    }
}

fn numbered<T>(fields: impl Iterator<Item = T>) -> Vec<(String, T)> {
    fields.enumerate().map(|(at, field)| (at.to_string(), field)).collect()
}

impl Place {
    /// It marks the resource as changed.
    fn set(&self, world: &mut World, value: &dyn PartialReflect) -> Result {
        let resource = (self.resource)(world).ok_or("the cvar's resource is gone")?;
        let field = self.path.as_str().reflect_element_mut(resource);
        Ok(field.map_err(|error| error.to_string())?.try_apply(value)?)
    }
}
