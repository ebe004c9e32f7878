//! The parts of reflected types and values, whatever their kind.

use std::any::TypeId;

use bevy_reflect::attributes::CustomAttributes;
use bevy_reflect::enums::{DynamicVariant, VariantInfo};
use bevy_reflect::structs::DynamicStruct;
use bevy_reflect::tuple::DynamicTuple;
use bevy_reflect::{NamedField, PartialReflect, ReflectRef, TypeInfo, UnnamedField};

use super::Secret;

pub type Value = Box<dyn PartialReflect>;

pub struct Field {
    pub name: Option<&'static str>,
    pub info: Option<&'static TypeInfo>,
    pub attributes: Option<&'static CustomAttributes>,
    pub docs: Option<&'static str>,
}

impl Field {
    fn named(field: &'static NamedField) -> Self {
        let (info, attributes) = (field.type_info(), Some(field.custom_attributes()));
        Self { name: Some(field.name()), info, attributes, docs: field.docs() }
    }

    fn unnamed(field: &'static UnnamedField) -> Self {
        let (info, attributes) = (field.type_info(), Some(field.custom_attributes()));
        Self { name: None, info, attributes, docs: field.docs() }
    }

    pub fn plain(info: Option<&'static TypeInfo>) -> Self {
        Self { name: None, info, attributes: None, docs: None }
    }

    /// Its own attributes, and then those of its type.
    pub fn all_attributes(&self) -> impl Iterator<Item = &'static CustomAttributes> {
        let of_type = match self.info {
            Some(TypeInfo::Struct(it)) => Some(it.custom_attributes()),
            Some(TypeInfo::TupleStruct(it)) => Some(it.custom_attributes()),
            Some(TypeInfo::Enum(it)) => Some(it.custom_attributes()),
            _ => None,
        };
        self.attributes.into_iter().chain(of_type)
    }

    pub fn is_secret(&self) -> bool {
        self.all_attributes().any(CustomAttributes::contains::<Secret>)
    }

    /// Whether it is secret, or could hold a secret at any depth, as a `Vec<Account>` might.
    pub fn holds_secret(&self, seen: &mut Vec<TypeId>) -> bool {
        if self.is_secret() {
            return true;
        }
        let Some(info) = self.info.filter(|info| !seen.contains(&info.type_id())) else {
            return false;
        };
        seen.push(info.type_id());
        let inner = match info {
            TypeInfo::Enum(it) => {
                if it.iter().any(VariantInfo::has_attribute::<Secret>) {
                    return true;
                }
                it.iter().flat_map(of_variant).collect()
            }
            TypeInfo::List(it) => vec![Self::plain(it.item_info())],
            TypeInfo::Map(it) => vec![Self::plain(it.key_info()), Self::plain(it.value_info())],
            _ => of_type(info).unwrap_or_default(),
        };
        inner.iter().any(|field| field.holds_secret(seen))
    }
}

/// The fields of a struct, a tuple or an array.
pub fn of_type(info: &'static TypeInfo) -> Option<Vec<Field>> {
    Some(match info {
        TypeInfo::Struct(it) => it.iter().map(Field::named).collect(),
        TypeInfo::TupleStruct(it) => it.iter().map(Field::unnamed).collect(),
        TypeInfo::Tuple(it) => it.iter().map(Field::unnamed).collect(),
        TypeInfo::Array(it) => (0..it.capacity()).map(|_| Field::plain(it.item_info())).collect(),
        _ => return None,
    })
}

pub fn of_variant(variant: &'static VariantInfo) -> Vec<Field> {
    match variant {
        VariantInfo::Struct(it) => it.iter().map(Field::named).collect(),
        VariantInfo::Tuple(it) => it.iter().map(Field::unnamed).collect(),
        VariantInfo::Unit(_) => Vec::new(),
    }
}

/// The `T` of an `Option<T>`.
pub fn of_option(info: &'static TypeInfo) -> Option<Field> {
    let path = info.type_path_table();
    let is_option = path.ident() == Some("Option") && path.crate_name() == Some("core");
    of_variant(info.as_enum().ok().filter(|_| is_option)?.variant("Some")?).pop()
}

/// The fields of a value, or the items of a list.
pub fn values(value: &dyn PartialReflect) -> Option<Vec<&dyn PartialReflect>> {
    Some(match value.reflect_ref() {
        ReflectRef::Struct(it) => (0..it.field_len()).filter_map(|at| it.field_at(at)).collect(),
        ReflectRef::TupleStruct(it) => it.iter_fields().collect(),
        ReflectRef::Tuple(it) => it.iter_fields().collect(),
        ReflectRef::Array(it) => it.iter().collect(),
        ReflectRef::List(it) => it.iter().collect(),
        ReflectRef::Enum(it) => it.iter_fields().map(|field| field.value()).collect(),
        _ => return None,
    })
}

/// Puts a struct, a tuple or an array together from its fields.
pub fn build(info: &'static TypeInfo, values: Vec<Value>) -> Value {
    use bevy_reflect::{array::DynamicArray, tuple_struct::DynamicTupleStruct};
    match info {
        TypeInfo::Struct(it) => Box::new(build_struct(it.field_names(), values)),
        TypeInfo::TupleStruct(_) => Box::new(DynamicTupleStruct::from_iter(values)),
        TypeInfo::Array(_) => Box::new(DynamicArray::new(values.into())),
        _ => Box::new(DynamicTuple::from_iter(values)),
    }
}

pub fn build_variant(variant: &VariantInfo, values: Vec<Value>) -> DynamicVariant {
    match variant {
        VariantInfo::Struct(it) => build_struct(it.field_names(), values).into(),
        VariantInfo::Tuple(_) => DynamicTuple::from_iter(values).into(),
        VariantInfo::Unit(_) => DynamicVariant::Unit,
    }
}

fn build_struct(names: &[&'static str], values: Vec<Value>) -> DynamicStruct {
    names.iter().copied().zip(values).collect()
}
