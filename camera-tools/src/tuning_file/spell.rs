//! Parameters as TOML values.

use crate::tuning::path::{self, SOME};
use crate::tuning::text::{NONE, view_kinds};
use camera_runtime::tree::{Node, Param};
use toml_edit::{Array, Value};

/// A list that would be longer than this gets a line for each element.
const WIDEST: usize = 72;

/// Each part that tools can see, with its index.
fn parts(param: &dyn Param) -> impl Iterator<Item = (usize, &dyn Param)> {
    path::parts(param).filter(|(_, part)| part.node() != Node::Opaque)
}

pub fn value(param: &dyn Param) -> Value {
    let node = param.node();
    if let Some(kinds) = view_kinds(node) {
        let on = parts(param).filter(|(_, part)| part.node().value() == Some(true.into()));
        return on.map(|(kind, _)| kinds[kind]).collect();
    }
    match (node, param.part(0)) {
        // Our own spelling has the fewest digits that read back the same. With a unit it is a string.
        (Node::Value(value), _) => value
            .to_string()
            .parse()
            .unwrap_or_else(|_| value.to_string().into()),
        (Node::Enum(_, variants, index, _), None) => variants[index].into(),
        (Node::Enum(..), Some(inner)) => {
            Value::from_iter([(path::Step(node, 0).to_string(), value(inner))])
        }
        (Node::Optional(_), None) => NONE.into(),
        (Node::Optional(_), Some(inner)) if needs_some(inner) => {
            Value::from_iter([(SOME, value(inner))])
        }
        (Node::Optional(_), Some(inner)) => value(inner),
        (Node::Array(_) | Node::List(_), _) => {
            let mut list: Array = parts(param).map(|(_, part)| value(part)).collect();
            if matches!(node, Node::List(_)) && list.to_string().len() > WIDEST {
                list.iter_mut()
                    .for_each(|element| element.decor_mut().set_prefix("\n    "));
                list.set_trailing_comma(true);
                list.set_trailing("\n");
            }
            list.into()
        }
        (Node::Struct(..) | Node::Opaque, _) => parts(param)
            .map(|(index, part)| (node.fields()[index].name, value(part)))
            .collect(),
    }
}

/// Whether the value of an option could be mistaken for the option itself.
pub fn needs_some(inner: &dyn Param) -> bool {
    match inner.node() {
        Node::Optional(_) => true,
        Node::Enum(_, variants, index, _) => variants[index].eq_ignore_ascii_case(NONE),
        Node::Struct(_, fields) => fields.iter().any(|it| it.name.eq_ignore_ascii_case(SOME)),
        _ => false,
    }
}
