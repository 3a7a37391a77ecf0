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
    let set: Set<'_> = &mut |find, path, value| {
        let mut spoiled = stage.clone();
        if find(&mut spoiled).is_some_and(|part| part.set_value(value)) {
            each(spoiled, format_args!("`{path}` set to {value:?}"));
        }
    };
    walk(stage, &|stage| Some(stage), None, set);
}

/// Leads from a stage to one of its parts.
type Find<'f> = &'f dyn Fn(&mut dyn Param) -> Option<&mut dyn Param>;

type Set<'s> = &'s mut dyn FnMut(Find<'_>, &dyn fmt::Display, ParamValue);

/// Offers hostile values for all that is within `param`. The stage itself has no `path`.
fn walk(param: &dyn Param, find: Find<'_>, path: Option<&dyn fmt::Display>, set: Set<'_>) {
    let (count, fields) = (param.node().parts(), param.node().fields());
    // The ends of a long list stand for the rest.
    for index in (0..count).filter(|&index| !fields.is_empty() || index < 3 || index + 1 == count) {
        let Some(part) = param.part(index) else {
            continue;
        };
        let find: Find<'_> = &|stage| find(stage)?.part_mut(index);
        let mut visit = |path: fmt::Arguments<'_>| {
            hostile_values(part.node(), &mut |value| set(find, &path, value));
            walk(part, find, Some(&path), set);
        };
        match (path, fields.get(index)) {
            (Some(path), Some(field)) => visit(format_args!("{path}.{}", field.name)),
            (None, Some(field)) => visit(format_args!("{}", field.name)),
            (_, None) => visit(format_args!("{}[{index}]", path.unwrap_or(&""))),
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
