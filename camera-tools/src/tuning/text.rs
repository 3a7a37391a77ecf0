//! Reads a value in the syntax of a rig. The parameter says what to expect.

use super::error::{Refusal, TuneError};
use super::path::{Step, split_word};
use super::{ParamValue, check};
use camera_runtime::__private::read_number;
use camera_runtime::stage::ParamInfo;
use camera_runtime::tree::{Node, Param};
use camera_runtime::{ViewKind, Views};

/// Sets a value that is in no rig, or the part of it at a path, from text such as `80ms`.
///
/// # Errors
/// If there is no such part, or the text does not suit it.
pub fn set_text(
    mut param: &mut dyn Param,
    mut path: Option<&str>,
    text: &str,
) -> Result<(), TuneError> {
    static WHOLE: ParamInfo = ParamInfo::__new(["value", "", "", ""], None, false);
    let mut info = &WHOLE;
    while let Some((word, rest)) = path.map(split_word) {
        let missing = Refusal::NoPart(info.name, param.node());
        let step = Step::read(param.node(), word).ok_or(missing)?;
        info = step.info(Some(info)).unwrap_or(info);
        (param, path) = (param.part_mut(step.1).ok_or(missing)?, rest);
    }
    assign(param, info, text)
}

pub(crate) fn assign(
    param: &mut dyn Param,
    info: &'static ParamInfo,
    text: &str,
) -> Result<(), TuneError> {
    let (node, text) = (param.node(), text.trim());
    let wrong = Refusal::WrongKind(info, node);
    let in_brackets = within(text, "(", ")").or_else(|| within(text, "[", "]"));
    if view_kinds(node).is_some() {
        let set = in_brackets.map_or_else(|| constant(text), listed_views);
        let set = set.ok_or(wrong)?;
        return (0..node.parts()).try_for_each(|kind| {
            let is_in = set.iter().any(|it| it as usize == kind);
            check::assign(param.part_mut(kind).ok_or(wrong)?, info, is_in.into())
        });
    }
    let parts = match (node, in_brackets) {
        (Node::Array(len), Some(parts)) if elements(parts).count() == len => parts,
        (Node::List(_), Some(parts)) => {
            check::assign(param, info, ParamValue::Int(elements(parts).count() as i64))?;
            parts
        }
        (Node::Optional(_), _) if !matches!(text, "None" | "true" | "false") => {
            let some = within(text, "Some(", ")").unwrap_or(text);
            check::assign(param, info, true.into())?;
            return assign(param.part_mut(0).ok_or(wrong)?, info, some);
        }
        _ => return check::assign(param, info, single(node, text).ok_or(wrong)?),
    };
    for (index, element) in elements(parts).enumerate() {
        assign(param.part_mut(index).ok_or(wrong)?, info, element)?;
    }
    Ok(())
}

fn listed_views(list: &str) -> Option<Views> {
    let mut views = Views::NONE;
    for name in elements(list) {
        let mut kind = ViewKind::Other;
        kind.set_value(single(kind.node(), name.trim())?);
        views.part_mut(kind as usize)?.set_value(true.into());
    }
    Some(views)
}

fn single(node: Node, text: &str) -> Option<ParamValue> {
    match (node, text) {
        (Node::Enum(name, variants, _), _) => {
            let bare = bare_variant(text, name);
            let found = variants.iter().find(|&&known| known == bare);
            found.map(|variant| ParamValue::Choice(variant))
        }
        (_, "true") => Some(true.into()),
        (_, "false") | (Node::Optional(_), "None") => Some(false.into()),
        (Node::Value(ParamValue::Number(_)), _) => read_number(text, false),
        _ => read_number(text, true),
    }
}

/// A variant without the name of its enum, if that stands before it.
pub(crate) fn bare_variant<'a>(text: &'a str, name: &str) -> &'a str {
    let bare = [name, "::"].into_iter().try_fold(text, str::strip_prefix);
    bare.unwrap_or(text)
}

pub(crate) fn within<'a>(text: &'a str, open: &str, close: &str) -> Option<&'a str> {
    text.strip_prefix(open)?.strip_suffix(close)
}

/// Splits at the commas that are in no brackets. The last element may have one too.
fn elements(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0_isize;
    text.trim().split_terminator(move |letter| {
        depth +=
            isize::from(matches!(letter, '(' | '[')) - isize::from(matches!(letter, ')' | ']'));
        letter == ',' && depth == 0
    })
}

/// If the node is that of a modifier's views, the name of the kind that each of its parts is for.
pub(crate) fn view_kinds(node: Node) -> Option<&'static [&'static str]> {
    match ViewKind::Other.node() {
        Node::Enum(_, names, _) if core::ptr::eq(node.fields(), Views::NONE.node().fields()) => {
            Some(names)
        }
        _ => None,
    }
}

/// The set that a constant such as `Views::ALL` stands for.
fn constant(text: &str) -> Option<Views> {
    match text.strip_prefix("Views::").unwrap_or(text) {
        "NONE" => Some(Views::NONE),
        "ALL" => Some(Views::ALL),
        "FIRST_PERSON" => Some(Views::FIRST_PERSON),
        "THIRD_PERSON" => Some(Views::THIRD_PERSON),
        _ => None,
    }
}
