//! Reads a value from text, in the syntax of a rig or of TOML. The parameter says what to expect.

use super::edit::Input;
use super::error::{Refusal, TuneError};
use super::names::{pick, quote};
use super::path::{Step, split_word};
use super::{ParamValue, check};
use crate::migrations::moved;
use camera_runtime::__private::read_number;
use camera_runtime::stage::ParamInfo;
use camera_runtime::tree::{Node, Param};
use camera_runtime::{ViewKind, Views};

/// An option that is absent.
pub(crate) const NONE: &str = "None";

/// What a stage itself, or a value that is in no rig, falls under.
pub(super) static WHOLE: ParamInfo = ParamInfo::__new(["this", "", "", ""], None, false);

/// Sets a value that is in no rig, or the part of it at a path, from text such as `80ms`. It is for
/// stored data, so a parameter that only an earlier release had is skipped.
///
/// # Errors
/// If there is no such part, or the text does not suit it.
pub fn set_text(param: &mut dyn Param, path: Option<&str>, text: &str) -> Result<(), TuneError> {
    match set(param, &WHOLE, path, Input::Text(text), &mut drop) {
        Err(TuneError(Refusal::Retired(_))) => Ok(()),
        result => result,
    }
}

/// Sets the part that a text leads to, and gives each step to `on_step`. An option on the way
/// becomes present, and an enum takes the variant that is named.
pub(super) fn set(
    mut param: &mut dyn Param,
    mut info: &'static ParamInfo,
    mut rest: Option<&str>,
    input: Input<'_>,
    on_step: &mut dyn FnMut(usize),
) -> Result<(), TuneError> {
    while let Some(text) = rest {
        match param.node() {
            Node::Optional(false) => check::assign(param, info, true.into())?,
            Node::Enum(..) => assign(param, info, split_word(text).0)?,
            _ => {}
        }
        let (step, node) = (Step::read(param.node(), info.name, text), param.node());
        if let Err(Refusal::Retired(row)) = step
            && let Some(heir) = row.heir
        {
            let (Step(_, index), _) = Step::read(node, info.name, heir.name)?;
            let (info, rest) = (&node.fields()[index], split_word(text).1);
            let mut result = Err(Refusal::Retired(row).into());
            let edit = &mut |old: &mut dyn Param| result = set(old, info, rest, input, &mut drop);
            (heir.edit_old)(param, edit);
            on_step(index);
            return result;
        }
        let (step, after) = step?;
        (info, rest) = (step.info(None).unwrap_or(info), after);
        on_step(step.1);
        let part = param
            .part_mut(step.1)
            .filter(|it| it.node() != Node::Opaque);
        param = part.ok_or(Refusal::Hidden(info.name))?;
    }
    match input {
        Input::Value(value) => check::assign(param, info, value),
        Input::Text(text) => assign(param, info, text),
    }
}

fn assign(param: &mut dyn Param, info: &'static ParamInfo, text: &str) -> Result<(), TuneError> {
    let (node, text) = (param.node(), unquoted(text));
    let wrong = Refusal::WrongKind(info, node);
    if let Some(fields) = within(text, "{", "}").filter(|_| !matches!(node, Node::Value(_))) {
        if node == Node::Optional(false) {
            check::assign(param, info, true.into())?;
        }
        if elements(fields).any(|field| !field.contains(['=', ':'])) {
            return Err(wrong.into());
        }
        let fields = elements(fields).filter_map(|field| field.split_once(['=', ':']));
        let is_old = |(key, _): &(&str, &str)| moved(unquoted(key).split('.')).is_some();
        let new = fields.clone().filter(|field| !is_old(field));
        for (key, value) in new.chain(fields.filter(is_old)) {
            let (key, value) = (Some(unquoted(key)), Input::Text(value));
            set(param, info, key, value, &mut drop)?;
        }
        return Ok(());
    }
    let list = within(text, "(", ")").or_else(|| within(text, "[", "]"));
    match (node, list) {
        _ if view_kinds(node).is_some() => {
            let views = list.map_or_else(|| constant(text).ok_or(wrong), listed_views)?;
            (0..node.parts()).try_for_each(|kind| {
                let is_in = views.iter().any(|it| it as usize == kind);
                check::assign(param.part_mut(kind).ok_or(wrong)?, info, is_in.into())
            })
        }
        (Node::Array(len) | Node::List(len), Some(list)) => {
            let count = elements(list).count();
            if node != Node::Array(count) && has_decimal_comma(list) {
                return Err(Refusal::DecimalComma.into());
            } else if count != len && (node == Node::Array(len) || core::ptr::eq(info, &WHOLE)) {
                return Err(Refusal::Count(info, [len, count]).into());
            } else if node == Node::List(len) && (count != len || count == 0) {
                check::assign(param, info, ParamValue::Int(count as i64))?;
            }
            elements(list).enumerate().try_for_each(|(index, element)| {
                assign(param.part_mut(index).ok_or(wrong)?, info, element)
            })
        }
        (Node::Optional(_), _) => {
            check::assign(param, info, (!text.eq_ignore_ascii_case(NONE)).into())?;
            let Some(some) = param.part_mut(0) else {
                return Ok(());
            };
            // `each_param` lists an option as a switch.
            match (switch(text), some.node()) {
                (None, _) | (_, Node::Value(ParamValue::Bool(_)) | Node::Optional(_)) => {
                    assign(some, info, within(text, "Some(", ")").unwrap_or(text))
                }
                (Some(is_present), _) => check::assign(param, info, is_present.into()),
            }
        }
        (Node::Enum(name, variants, ..), None) => {
            let choice = variants[variant(text, name, variants)?];
            check::assign(param, info, ParamValue::Choice(choice))
        }
        (Node::Value(_), None) if text.contains(',') => Err(Refusal::DecimalComma.into()),
        // `each_param` lists a list as its length.
        (Node::List(_), None) => check::assign(param, info, read_number(text, true).ok_or(wrong)?),
        (Node::Value(kind), _) => check::assign(param, info, single(kind, text).ok_or(wrong)?),
        _ => Err(wrong.into()),
    }
}

fn switch(text: &str) -> Option<bool> {
    let is = |word| text.eq_ignore_ascii_case(word);
    (is("true") || is("false")).then(|| is("true"))
}

fn single(kind: ParamValue, text: &str) -> Option<ParamValue> {
    let number = || read_number(text, matches!(kind, ParamValue::Int(_)));
    match (kind, switch(text).map(ParamValue::Bool).or_else(number)?) {
        // Zero needs no unit.
        (ParamValue::Time(_) | ParamValue::Angle(_), ParamValue::Number(0.0)) => {
            Some(kind.with_number(0.0))
        }
        (_, value) => Some(value),
    }
}

/// The index of the variant that a text names, with or without the name of its enum.
fn variant(
    text: &str,
    name: &'static str,
    variants: &'static [&'static str],
) -> Result<usize, Refusal> {
    let bare = text.strip_prefix(name).and_then(|it| it.strip_prefix("::"));
    let bare = bare.unwrap_or(text);
    match pick(bare, variants.iter().map(|&it| it.into()).enumerate())? {
        Some((index, None)) => Ok(index),
        _ => Err(Refusal::NoVariant(name, variants, quote(bare))),
    }
}

fn listed_views(list: &str) -> Result<Views, Refusal> {
    let mut views = Views::NONE;
    let kinds = view_kinds(views.node()).unwrap_or_default();
    for name in elements(list) {
        let kind = variant(unquoted(name), "ViewKind", kinds)?;
        views.part_mut(kind).map(|it| it.set_value(true.into()));
    }
    Ok(views)
}

fn within<'a>(text: &'a str, open: &str, close: &str) -> Option<&'a str> {
    text.strip_prefix(open)?.strip_suffix(close)
}

fn unquoted(text: &str) -> &str {
    within(text.trim(), "\"", "\"").unwrap_or(text).trim()
}

/// Splits at the commas that are in no brackets or quotes. The last element may have one too.
fn elements(text: &str) -> impl Iterator<Item = &str> + Clone {
    let (mut depth, mut is_quoted) = (0_isize, false);
    text.trim().split_terminator(move |letter| {
        is_quoted ^= letter == '"';
        if !is_quoted {
            depth += isize::from(matches!(letter, '(' | '[' | '{'))
                - isize::from(matches!(letter, ')' | ']' | '}'));
        }
        letter == ',' && depth == 0 && !is_quoted
    })
}

/// Whether a list is like `[1,5, 2,5]`, which would silently be read as four numbers.
fn has_decimal_comma(list: &str) -> bool {
    let mut pairs = elements(list).zip(elements(list).skip(1));
    let is_fraction = |(a, b): (&str, &str)| {
        a.trim().parse::<i64>().is_ok() && b.bytes().all(|it| it.is_ascii_digit())
    };
    pairs.clone().any(is_fraction) && pairs.any(|(_, b)| b.starts_with(char::is_whitespace))
}

/// If the node is that of a modifier's views, the name of the kind that each of its parts is for.
pub(crate) fn view_kinds(node: Node) -> Option<&'static [&'static str]> {
    match ViewKind::Other.node() {
        Node::Enum(_, names, ..) if core::ptr::eq(node.fields(), Views::NONE.node().fields()) => {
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
