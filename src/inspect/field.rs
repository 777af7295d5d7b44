//! Any component as a flat list of named values, read by reflection.

use std::fmt;

use bevy::prelude::*;
use bevy::reflect::ReflectRef;

use crate::chase::{Dollars, Figure};
use crate::grid::Position;
use crate::rover::{RadarMap, Sensor, Tile};

/// One value inside a component. A marker has none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// Empty if the value is the whole component.
    pub name: String,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Text(String),
    Cell(Position),
    List(Vec<Vec<Field>>),
}

/// One field, before and after.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub name: String,
    pub before: String,
    pub after: String,
}

/// The fields of a value, with those of the structs inside it.
pub fn fields_of(value: &dyn PartialReflect) -> Vec<Field> {
    let mut fields = Vec::new();
    gather("", value, &mut fields);
    fields
}

fn gather(name: &str, value: &dyn PartialReflect, fields: &mut Vec<Field>) {
    let whole = match (in_plain_words(value), value.reflect_ref()) {
        (Some(plain), _) => plain,
        (None, ReflectRef::Struct(parts)) => {
            for (part_name, part) in parts.iter_fields() {
                let path = format!("{name} {part_name}").replace('_', " ");
                gather(path.trim_start(), part, fields);
            }
            return;
        }
        (None, ReflectRef::TupleStruct(wrapper)) if wrapper.field_len() == 1 => {
            let inside = wrapper.iter_fields();
            return inside.for_each(|part| gather(name, part, fields));
        }
        (None, ReflectRef::Enum(choice)) => match (choice.variant_name(), choice.field_at(0)) {
            ("Some", Some(inside)) => return gather(name, inside, fields),
            (variant, None) => Value::Text(variant.to_lowercase()),
            _ => Value::Text(format!("{value:?}")),
        },
        (None, ReflectRef::List(items)) => Value::List(items.iter().map(fields_of).collect()),
        (None, _) => Value::Text(format!("{value:?}")),
    };
    fields.push(Field {
        name: name.into(),
        value: whole,
    });
}

/// The few types that read better whole than field by field.
fn in_plain_words(value: &dyn PartialReflect) -> Option<Value> {
    let value = value.try_as_reflect()?;
    Some(if let Some(&at) = value.downcast_ref::<Position>() {
        Value::Cell(at)
    } else if let Some(amount) = value.downcast_ref::<Dollars>() {
        Value::Text(format!("{amount:#}"))
    } else if let Some(figure) = value.downcast_ref::<Figure>() {
        Value::Text(figure.to_string())
    } else if let Some(&is_so) = value.downcast_ref::<bool>() {
        Value::Text(if is_so { "yes" } else { "no" }.into())
    } else if let Some(Sensor(ahead)) = value.downcast_ref() {
        let names = ahead.map(|tile| tile.map_or("edge", Tile::name));
        Value::Text(names.join(" | "))
    } else {
        let readings = value.downcast_ref::<RadarMap>()?.readings().iter();
        Value::List(readings.map(|reading| fields_of(reading)).collect())
    })
}

impl Field {
    /// How this field differs from its namesake among the earlier ones, if it does.
    pub fn difference_from(&self, earlier: &[Self]) -> Option<Difference> {
        let before = self.namesake_in(earlier);
        if before == Some(&self.value) {
            return None;
        }
        let after = match self.added_items(earlier)[..] {
            [item] => format!("{} (new: {})", self.value, Self::join(item)),
            _ => self.value.to_string(),
        };
        Some(Difference {
            name: self.name.clone(),
            before: before.map_or("none".into(), Value::to_string),
            after,
        })
    }

    /// The cells that are named by the items which this list has gained.
    pub fn added_cells(&self, earlier: &[Self]) -> impl Iterator<Item = Position> {
        let fields = self.added_items(earlier).into_iter().flatten();
        fields.filter_map(|field| match field.value {
            Value::Cell(at) => Some(at),
            _ => None,
        })
    }

    /// Such as "picked up 3, spilled 1".
    pub fn join(fields: &[Self]) -> String {
        let texts: Vec<_> = fields.iter().map(Self::to_string).collect();
        texts.join(", ")
    }

    fn namesake_in<'a>(&self, others: &'a [Self]) -> Option<&'a Value> {
        let namesake = others.iter().find(|other| other.name == self.name);
        namesake.map(|other| &other.value)
    }

    /// The end of a list, from where it first differs from the earlier one.
    fn added_items(&self, earlier: &[Self]) -> Vec<&[Self]> {
        let (Value::List(items), Some(Value::List(old))) = (&self.value, self.namesake_in(earlier))
        else {
            return Vec::new();
        };
        let kept = items.iter().zip(old).take_while(|(new, old)| new == old);
        items[kept.count()..].iter().map(Vec::as_slice).collect()
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(format!("{} {}", self.name, self.value).trim_start())
    }
}

/// A list is shown as its length.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Cell(at) => at.fmt(f),
            Self::List(items) => items.len().fmt(f),
        }
    }
}
