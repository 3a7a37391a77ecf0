//! Sets a parameter from a TOML value. The parameter says what to expect.

use super::document::Document;

use crate::tuning::path::{SOME, Step};
use crate::tuning::text::{bare_variant, view_kinds};
use crate::tuning::{ParamValue, check, text};
use crate::tuning_file::common::*;
use crate::tuning_file::copy::{IfUnset, copy};
use crate::tuning_file::error::excerpt;
use crate::tuning_file::names::{fold, pick};
use crate::tuning_file::{Mistake, NONE};
use camera_runtime::stage::ParamInfo;
use camera_runtime::tree::{Node, Param};
use toml_edit::{Array, Value};

const DECIMAL_COMMA: &str = "a fraction follows a point, and not a decimal comma";

/// The part of a root that a key has reached, with the declaration that it falls under.
/// A stage itself has none.
pub struct Cursor<'p> {
    pub param: &'p mut dyn Param,
    pub info: Option<&'static ParamInfo>,
}

impl<'p> Cursor<'p> {
    /// Follows the words of a key. An option on the way becomes present, and `some` may be left out.
    pub fn follow(mut self, mut words: &[&str], steps: &mut Vec<usize>) -> Result<Self, Mistake> {
        while let [word, rest @ ..] = words {
            let name = self.name();
            let index = match self.param.node() {
                Node::Struct(name, fields) => {
                    let names: Vec<_> = fields.iter().map(|field| field.name).collect();
                    pick(word, &names, &format!("`{name}`"))
                        .map_err(|mistake| mistake.or_retired(name, word))?
                }
                Node::Array(len) | Node::List(len) => {
                    let index = word.parse().ok().filter(|&index| index < len);
                    index.ok_or_else(|| no_element(name, word, len))?
                }
                Node::Optional(_) => self.set(true.into()).map(|()| 0)?,
                _ => return Err(Mistake::new(format!("`{name}` has no parts"))),
            };
            if !matches!(self.param.node(), Node::Optional(_)) || fold(word) == SOME {
                words = rest;
            }
            steps.push(index);
            self = self.into_part(index)?;
        }
        Ok(self)
    }

    /// Follows a key of an inline table, and refuses a part that is in `seen` already.
    fn follow_once(self, key: &str, seen: &mut Vec<Vec<usize>>) -> Result<Self, Mistake> {
        let mut steps = Vec::new();
        let part = self.follow(&Vec::from_iter(key.split('.')), &mut steps)?;
        if seen.contains(&steps) {
            return Err(Mistake::new(format!("`{}` is set twice", part.name())));
        }
        seen.push(steps);
        Ok(part)
    }

    fn into_part(self, index: usize) -> Result<Self, Mistake> {
        let info = Step(self.param.node(), index).info(self.info);
        let param = self.param.part_mut(index);
        let param = param.filter(|param| param.node() != Node::Opaque);
        let name = info.map_or("it", |info| info.name);
        let hidden = || Mistake::new(format!("`{name}` is hidden from tools"));
        let param = param.ok_or_else(hidden)?;
        Ok(Self { param, info })
    }

    fn reborrow(&mut self) -> Cursor<'_> {
        let (param, info) = (&mut *self.param, self.info);
        Cursor { param, info }
    }

    fn name(&self) -> &'static str {
        self.info.map_or("volume", |info| info.name)
    }

    fn declaration(&self) -> Result<&'static ParamInfo, Mistake> {
        let cause = match self.param.node() {
            Node::Struct("Blend", _) => "a blend is set by its parts; for its time, add `.time`",
            _ => "a stage's type is compiled; set its parameters one at a time",
        };
        self.info.ok_or_else(|| Mistake::new(cause))
    }

    fn set(&mut self, value: ParamValue) -> Result<(), Mistake> {
        let info = self.declaration()?;
        check::assign(self.param, info, value).map_err(Mistake::new)
    }

    fn set_text(mut self, text: &str) -> Result<(), Mistake> {
        let (text, info) = (text.trim(), self.declaration()?);
        let text = match self.param.node() {
            Node::Optional(_) if text.eq_ignore_ascii_case(NONE) => return self.set(false.into()),
            Node::Optional(_) => {
                let some = text::within(text, "Some(", ")").unwrap_or(text);
                self.set(true.into())?;
                let result = self.into_part(0)?.set_text(some);
                return result.map_err(|mistake| or_none(mistake, text));
            }
            Node::Enum(name, variants, _) => variants[variant(text, name, variants)?].into(),
            Node::Value(_) if text.as_bytes().windows(3).any(is_comma_in_number) => {
                let cause = format!("`{}`: {DECIMAL_COMMA}", excerpt(text));
                return Err(Mistake::new(cause));
            }
            Node::Value(kind) => tidy(text, kind),
            // A path takes a bare number as a length, which here would be a slip for `[3]`.
            Node::List(_) if !text.starts_with(['[', '(']) => {
                let cause = format!("`{}` takes a list, as in `[a, b]`", info.name);
                return Err(Mistake::new(cause));
            }
            _ => text.into(),
        };
        text::assign(self.param, info, &text).map_err(Mistake::new)
    }
}

/// The index of the variant that a text names, with or without the name of its enum.
fn variant(text: &str, name: &str, variants: &[&str]) -> Result<usize, Mistake> {
    pick(bare_variant(text, name), variants, &format!("`{name}`"))
}

fn no_element(name: &str, word: &str, len: usize) -> Mistake {
    let word = excerpt(word);
    let Some(last) = len.checked_sub(1) else {
        return Mistake::new(format!("`{name}` is empty; give the whole list"));
    };
    let nearest = ["x", "y", "z"].iter().position(|axis| *axis == fold(&word));
    Mistake {
        nearest: Some(nearest.unwrap_or(last).min(last).to_string()),
        ..Mistake::new(format!(
            "`{name}` has the elements `0` to `{last}`, and no `{word}`"
        ))
    }
}

/// Says how an option is made absent, if that may be what was meant.
fn or_none(mut mistake: Mistake, text: &str) -> Mistake {
    if !text.contains(|letter: char| letter.is_ascii_digit()) {
        mistake.cause += &format!("; for none, write `\"{NONE}\"`");
    }
    mistake
}

/// A single value as people type it, in the syntax of a rig.
fn tidy(text: &str, kind: ParamValue) -> String {
    let text = text
        .to_lowercase()
        .replace('−', "-")
        .replace(['°', 'º'], "deg");
    let digits = text.trim_end_matches(char::is_alphabetic);
    let (digits, unit) = (digits.trim_end(), &text[digits.len()..]);
    let is_integer = digits.parse::<i128>().is_ok();
    match (kind, unit, digits.parse::<f64>()) {
        (ParamValue::Time(_), "", Ok(0.0)) => "0s".into(),
        (ParamValue::Angle(_), "", Ok(0.0)) => "0rad".into(),
        (ParamValue::Int(_), "", Ok(whole)) if whole.fract() == 0.0 && !is_integer => {
            format!("{whole}")
        }
        _ => format!("{digits}{unit}"),
    }
}

/// Gathers the mistakes of one setting, each with the line of the element that it is in.
pub struct Assigner<'a> {
    pub document: &'a Document<'a>,
    pub mistakes: Vec<Mistake>,
}

impl Assigner<'_> {
    /// What a value leaves out, such as a field of an element, is as `declared` has it.
    pub fn assign(&mut self, cursor: Cursor<'_>, declared: Option<&dyn Param>, value: &Value) {
        if let Some(declared) =
            declared.filter(|declared| !matches!(declared.node(), Node::Value(_)))
        {
            copy(declared, cursor.param, &[], IfUnset::Skip);
        }
        self.within(Ok(cursor), value);
    }

    fn within(&mut self, cursor: Result<Cursor<'_>, Mistake>, value: &Value) {
        let result = cursor.and_then(|cursor| self.attempt(cursor, value));
        self.note(result, value);
    }

    fn note(&mut self, result: Result<(), Mistake>, value: &Value) {
        if let Err(mistake) = result {
            let line = self.document.line(value.span());
            self.mistakes.push(mistake.on(line));
        }
    }

    /// Switches on just the kinds of view that a list names.
    fn views(
        &mut self,
        mut cursor: Cursor<'_>,
        names: &Array,
        kinds: &[&str],
    ) -> Result<(), Mistake> {
        cursor.reborrow().set_text("[]")?;
        for name in names {
            let written = self.document.written(name);
            let kind = variant(name.as_str().unwrap_or(written), "ViewKind", kinds);
            let result = kind.and_then(|kind| cursor.reborrow().into_part(kind)?.set(true.into()));
            self.note(result, name);
        }
        Ok(())
    }

    fn attempt(&mut self, mut cursor: Cursor<'_>, value: &Value) -> Result<(), Mistake> {
        let written = self.document.written(value);
        let view_kinds = view_kinds(cursor.param.node());
        if let (Value::Array(names), Some(kinds)) = (value, view_kinds) {
            return self.views(cursor, names, kinds);
        }
        match (value, cursor.param.node()) {
            (
                Value::InlineTable(entries),
                Node::Struct(..) | Node::Optional(_) | Node::Array(_) | Node::List(_),
            ) => {
                if let Node::Optional(_) = cursor.param.node() {
                    cursor.set(true.into())?;
                }
                let mut seen = Vec::new();
                for (key, value) in entries.iter() {
                    let part = cursor.reborrow().follow_once(key, &mut seen);
                    self.within(part, value);
                }
                Ok(())
            }
            (Value::Array(_), Node::Optional(_)) => {
                cursor.set(true.into())?;
                self.attempt(cursor.into_part(0)?, value)
            }
            (Value::Array(elements), node @ (Node::Array(len) | Node::List(len))) => {
                let (name, count) = (cursor.name(), elements.len());
                let is_fixed = node == Node::Array(len) || cursor.info.is_none();
                if (count != len || !is_fixed) && has_decimal_comma(elements, self.document.text) {
                    return Err(Mistake::new(format!(
                        "`{}`: {DECIMAL_COMMA}; between elements, put a space after each comma",
                        excerpt(written)
                    )));
                } else if is_fixed && count != len {
                    return Err(Mistake::new(format!(
                        "`{name}` takes {len} values, and not {count}"
                    )));
                } else if !is_fixed {
                    cursor.set(ParamValue::Int(count as i64))?;
                }
                for (index, element) in elements.iter().enumerate() {
                    self.within(cursor.reborrow().into_part(index), element);
                }
                Ok(())
            }
            (Value::String(text), _) => cursor.set_text(text.value()),
            (Value::Integer(int), _) if written.contains(['x', 'o', 'b']) => {
                cursor.set_text(&int.value().to_string())
            }
            // A number is read from its text, which keeps the sign of `-0`.
            _ => cursor.set_text(&written.replace('_', "")),
        }
    }
}

/// Whether a list is like `[1,5, 2,5]`: some of its commas are between digits, and some are not.
fn has_decimal_comma(elements: &Array, text: &str) -> bool {
    let (mut joined, mut spaced) = (false, false);
    for (a, b) in elements.iter().zip(elements.iter().skip(1)) {
        let spans = a.span().zip(b.span());
        let seam = spans.and_then(|(a, b)| text.get(a.end..=b.start));
        let seam = seam.unwrap_or_default().as_bytes();
        joined |= a.is_integer() && b.is_integer() && matches!(seam, [b',', b'0'..=b'9']);
        spaced |= seam.len() > 2;
    }
    joined && spaced
}

const fn is_comma_in_number(three: &[u8]) -> bool {
    matches!(three, [b'0'..=b'9', b',', b'0'..=b'9'])
}
