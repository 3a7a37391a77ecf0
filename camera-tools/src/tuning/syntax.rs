//! Writes a stage as a rig would have it, leaving out what is at its default.

use super::path::parts;
use super::{ParamValue, own};
use camera_runtime::tree::{Node, Param, Part, Switch};
use camera_runtime::{__private::display, Axes, Easing};
use core::any::Any;
use core::fmt::{self, Display, Formatter};

const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum \
    extern false final fn for gen if impl in let loop macro match mod move mut override priv pub \
    ref return static struct trait true try type typeof unsafe unsized use virtual where while yield";

/// A name, raw if it is a keyword.
pub(super) fn identifier(name: &str) -> impl Display {
    let is_keyword = KEYWORDS.split(' ').any(|keyword| keyword == name);
    display(move |f| write!(f, "{}{name}", if is_keyword { "r#" } else { "" }))
}

/// Whether all that tools can see of two values has the same bits.
pub(crate) fn is_same(a: &dyn Param, b: &dyn Param) -> bool {
    let values = a.node().value().zip(b.node().value());
    let mut written = parts(a).filter(|&(index, _)| !is_supplied(a, index));
    values.is_none_or(|(a, b)| a.is_same(b))
        && written.all(|(index, a)| b.part(index).is_none_or(|b| is_same(a, b)))
}

/// Whether a required field is filled in by the rig, as the volume of `Confine { to_zone: true }` is.
fn is_supplied(param: &dyn Param, index: usize) -> bool {
    let field = param.node().fields().get(index);
    field.is_some_and(|it| it.required) && param.is_overridden(index)
}

/// Where a value stands, which decides how some are written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Position {
    Stage,
    Field,
    /// In an option, an array or a list.
    Inner,
}

/// A part or a plain value, which prints as a rig in these axes would have it.
pub(super) struct Written<'a>(pub Part<'a>, pub Position, pub Axes);

impl Display for Written<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(part, position, axes) = *self;
        let param = part.param(None).ok_or(fmt::Error)?;
        let is_number =
            |part: &dyn Param| matches!(part.node(), Node::Value(ParamValue::Number(_)));
        if let Some(bare) = bare(param).filter(|_| position == Position::Field) {
            return Written(Part::Value(bare), position, axes).fmt(f);
        }
        let (open, close) = match param.node() {
            Node::Value(value) => return value.fmt(f),
            Node::Enum(name, variants, index, holds) => {
                if position != Position::Field || holds || !is_read_as_variant(variants[index]) {
                    write!(f, "{name}::")?;
                }
                identifier(variants[index]).fmt(f)?;
                if holds { ("(", ")") } else { ("", "") }
            }
            Node::Struct(name, _) => return self.structure(name, param, f),
            Node::Opaque => return f.write_str("/* as it was */"),
            Node::Optional(false) => ("None", ""),
            Node::Optional(true) => ("Some(", ")"),
            Node::Array(2..) if param.part(0).is_some_and(is_number) => ("(", ")"),
            // Here brackets alone make an array, and units work only in a call's arguments.
            Node::List(_) if position == Position::Inner => (
                "List::from_slice(&core::convert::identity([",
                "])).unwrap()",
            ),
            Node::Array(_) | Node::List(_) => ("[", "]"),
        };
        let inner = match position {
            Position::Stage => Position::Stage,
            Position::Field | Position::Inner => Position::Inner,
        };
        f.write_str(open)?;
        for (index, part) in parts(param) {
            let comma = if index == 0 { "" } else { ", " };
            write!(f, "{comma}{}", Written(Part::Value(part), inner, axes))?;
        }
        f.write_str(close)
    }
}

impl Written<'_> {
    fn structure(&self, name: &str, param: &dyn Param, f: &mut Formatter<'_>) -> fmt::Result {
        match param.is_type_implied() {
            true => f.write_str(name)?,
            false => write_type_name(param.type_name(), f)?,
        }
        let (mut any, mut result) = (false, Ok(()));
        self.each_field(param, &mut |name, value| {
            let joint = if any { "," } else { " {" };
            result = result.and_then(|()| write!(f, "{joint} {}: {value}", identifier(name)));
            any = true;
        });
        result?;
        f.write_str(match (any, self.1) {
            (true, _) => " }",
            (false, Position::Stage) => "",
            (false, _) => " {}",
        })?;
        let fields = param.node().fields().iter().enumerate();
        let mut hidden = fields.filter(|&(index, _)| visible(param, index).is_none());
        hidden.try_for_each(|(_, info)| write!(f, " /* keep your `{}` */", info.name))
    }

    /// Gives the name and the value of each field and each switch that must be written.
    fn each_field(&self, param: &dyn Param, each: &mut dyn FnMut(&str, &dyn Display)) {
        let Self(part, _, axes) = *self;
        let written = |value| Written(Part::Value(value), Position::Field, axes);
        param.with_defaults(axes, &mut |defaults| {
            for (index, info) in param.node().fields().iter().enumerate() {
                if let Some((value, default)) = visible(param, index).zip(defaults.part(index))
                    && !is_supplied(param, index)
                    && (!is_same(value, default)
                        || (info.required && !value.node().fields().is_empty()))
                {
                    each(info.name, &written(value));
                }
            }
        });
        for switch in Switch::ALL {
            let own = own::of_switch(switch);
            // `views` has no default of its own, and follows as a list.
            if let Some(value) = part.param(Some(switch))
                && own.default.is_some_and(|default| !is_same(value, default))
            {
                each(own.info.name, &written(value));
            }
        }
        if let Part::Modifier(modifier) = part
            && modifier.views != modifier.usual_views()
        {
            let list = display(|f| f.debug_list().entries(modifier.views.iter()).finish());
            each("views", &list);
        }
    }
}

/// Writes `Track::<64>` for `camera_stages::bodies::Track<64>`.
fn write_type_name(full: &str, f: &mut Formatter<'_>) -> fmt::Result {
    for piece in full.split_inclusive(['<', '>', ',', ' ', '[', '(']) {
        let short = piece.rsplit("::").next().unwrap_or(piece);
        match short.strip_suffix('<') {
            Some(name) => write!(f, "{name}::<")?,
            None => f.write_str(short)?,
        }
    }
    Ok(())
}

/// What an option or a curve holds, if a field can be given that alone.
fn bare(param: &dyn Param) -> Option<&dyn Param> {
    let inner = param.part(0)?;
    match (param.node(), inner.node()) {
        (_, Node::Optional(_) | Node::Opaque | Node::Enum(.., true)) => None,
        (Node::Optional(_), _) => Some(inner),
        _ => (param as &dyn Any).is::<Easing>().then_some(inner),
    }
}

/// Whether a rig takes this word for a variant, and not for a const or an absent option.
fn is_read_as_variant(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase) && word != "None"
}

fn visible(param: &dyn Param, index: usize) -> Option<&dyn Param> {
    param.part(index).filter(|part| part.node() != Node::Opaque)
}
