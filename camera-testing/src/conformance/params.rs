//! Hostile values for each of a stage's parameters, found through its declaration.

use camera_runtime::tree::{Node, Param};
use camera_runtime::{Angle, Params, Seconds};
use camera_tools::tuning::ParamValue;
use core::fmt;

const NUMBERS: [f32; 8] = [
    f32::NAN,
    f32::INFINITY,
    f32::NEG_INFINITY,
    0.0,
    -1.0,
    1e-30,
    1e12,
    f32::MAX,
];
/// Each integer type takes those that fit it.
const INTEGERS: [i64; 7] = [
    0,
    -1,
    255,
    65_535,
    i32::MAX as i64,
    u32::MAX as i64,
    i64::MAX,
];

/// Calls `each` with copies of `stage` that have a hostile parameter, and with a description of it.
pub fn spoil<S: Params>(stage: &S, each: &mut dyn FnMut(S, fmt::Arguments<'_>)) {
    each(S::DEFAULT, format_args!("its required parameters unset"));
    walk(stage, None, &mut |path, value| {
        let mut spoiled = stage.clone();
        if path
            .find(&mut spoiled)
            .is_some_and(|part| part.set_value(value))
        {
            each(spoiled, format_args!("`{path}` set to {value:?}"));
        }
    });
}

fn walk(param: &dyn Param, path: Option<&Steps<'_>>, set: &mut dyn FnMut(&Steps<'_>, ParamValue)) {
    let node = param.node();
    if let Some(path) = path {
        hostile_values(node, &mut |value| set(path, value));
    }
    let (count, fields) = match node {
        Node::Struct(_, fields) => (fields.len(), fields),
        Node::Array(count) | Node::List(count) => (count, [].as_slice()),
        Node::Optional(present) | Node::Enum(.., present) => (usize::from(present), [].as_slice()),
        _ => return,
    };
    // The ends of a long list stand for the rest.
    for index in (0..count).filter(|&index| !fields.is_empty() || index < 3 || index + 1 == count) {
        let path = Steps {
            parent: path,
            index,
            name: fields.get(index).map(|field| field.name),
        };
        if let Some(part) = param.part(index) {
            walk(part, Some(&path), set);
        }
    }
}

fn hostile_values(node: Node, each: &mut dyn FnMut(ParamValue)) {
    use ParamValue as Value;
    let mut numbers = |value: fn(f32) -> Value| NUMBERS.map(value).into_iter().for_each(&mut *each);
    match node {
        Node::Value(Value::Number(_)) => numbers(Value::Number),
        Node::Value(Value::Time(_)) => numbers(|time| Value::Time(Seconds::new(time))),
        Node::Value(Value::Angle(_)) => numbers(|angle| Value::Angle(Angle::radians(angle))),
        Node::Value(Value::Int(_)) => INTEGERS.map(Value::Int).into_iter().for_each(each),
        Node::Value(Value::Bool(on)) | Node::Optional(on) => each(Value::Bool(!on)),
        Node::Enum(_, variants, ..) => variants.iter().for_each(|name| each(Value::Choice(name))),
        _ => {}
    }
}

/// The way from a stage to one of its parts.
struct Steps<'a> {
    parent: Option<&'a Steps<'a>>,
    index: usize,
    name: Option<&'static str>,
}

impl Steps<'_> {
    fn find<'p>(&self, stage: &'p mut dyn Param) -> Option<&'p mut dyn Param> {
        match self.parent {
            Some(parent) => parent.find(stage)?.part_mut(self.index),
            None => stage.part_mut(self.index),
        }
    }
}

impl fmt::Display for Steps<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.parent.map_or(Ok(()), |parent| parent.fmt(f))?;
        match (self.name, self.parent) {
            (Some(name), Some(_)) => write!(f, ".{name}"),
            (Some(name), None) => f.write_str(name),
            (None, _) => write!(f, "[{}]", self.index),
        }
    }
}
