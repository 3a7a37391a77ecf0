//! Writes a stage as a rig would have it, leaving out what is at its default.

use super::{ParamValue, own};
use camera_runtime::tree::{Node, Param, Part, Switch};
use camera_runtime::{Axes, Easing};
use core::any::Any;
use core::fmt;
use core::fmt::{Display, Formatter};

const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum \
    extern false final fn for gen if impl in let loop macro match mod move mut override priv pub \
    ref return static struct trait true try type typeof unsafe unsized use virtual where while yield";

/// A name, raw if it is a keyword.
pub(super) struct Identifier<'a>(pub &'a str);

impl Display for Identifier<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let is_keyword = KEYWORDS.split(' ').any(|keyword| keyword == self.0);
        write!(f, "{}{}", if is_keyword { "r#" } else { "" }, self.0)
    }
}

/// Whether all that tools can see of two values has the same bits.
pub(crate) fn is_same(a: &dyn Param, b: &dyn Param) -> bool {
    let same_part = |index| {
        a.part(index)
            .zip(b.part(index))
            .is_none_or(|(a, b)| is_same(a, b))
    };
    let values = a.node().value().zip(b.node().value());
    values.is_none_or(|(a, b)| a.is_same(b))
        && (0..a.node().parts())
            .filter(|&index| !is_supplied(a, index))
            .all(same_part)
}

/// Whether a required field is filled in by the rig, as the volume of `Confine { to_zone: true }` is.
fn is_supplied(param: &dyn Param, index: usize) -> bool {
    param
        .node()
        .fields()
        .get(index)
        .is_some_and(|it| it.required)
        && param.is_overridden(index)
}

/// Where a value stands, which decides how some are written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Position {
    Stage,
    Field,
    /// In an option, an array or a list.
    Inner,
}

pub(super) struct Writer<'a, 'f> {
    pub f: &'a mut Formatter<'f>,
    pub axes: Axes,
}

impl Writer<'_, '_> {
    /// Writes what follows a key, or a name in a list.
    pub fn part(&mut self, part: Part<'_>, position: Position) -> fmt::Result {
        let Some(root) = part.param(None) else {
            return Ok(());
        };
        match root.node() {
            Node::Struct(..) => self.structure(root, Some(part), position),
            _ => self.value(root, position),
        }
    }

    /// Writes what follows one of a manager's keys.
    pub fn setting(&mut self, param: &dyn Param) -> fmt::Result {
        self.value(param, Position::Field)
    }

    fn value(&mut self, param: &dyn Param, position: Position) -> fmt::Result {
        let is_number =
            |part: &dyn Param| matches!(part.node(), Node::Value(ParamValue::Number(_)));
        if position == Position::Field
            && let Some(bare) = bare(param)
        {
            return self.value(bare, position);
        }
        let (open, close) = match param.node() {
            Node::Value(value) => return value.fmt(self.f),
            Node::Enum(name, variants, index, holds) => {
                if position != Position::Field || holds || !is_read_as_variant(variants[index]) {
                    write!(self.f, "{name}::")?;
                }
                write!(self.f, "{}", Identifier(variants[index]))?;
                if holds { ("(", ")") } else { ("", "") }
            }
            Node::Struct(..) => return self.structure(param, None, position),
            Node::Opaque => return self.f.write_str("/* as it was */"),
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
        let inner = if position == Position::Stage {
            position
        } else {
            Position::Inner
        };
        self.f.write_str(open)?;
        for (index, part) in (0..).map_while(|index| Some((index, param.part(index)?))) {
            self.f.write_str(if index == 0 { "" } else { ", " })?;
            self.value(part, inner)?;
        }
        self.f.write_str(close)
    }

    fn structure(
        &mut self,
        param: &dyn Param,
        part: Option<Part<'_>>,
        position: Position,
    ) -> fmt::Result {
        match param.node() {
            Node::Struct(name, _) if param.is_type_implied() => self.f.write_str(name)?,
            _ => self.type_name(param.type_name())?,
        }
        let (mut any, mut result) = (false, Ok(()));
        param.with_defaults(self.axes, &mut |defaults| {
            result = self.fields(param, defaults, &mut any);
        });
        result?;
        part.map_or(Ok(()), |part| self.switches(part, &mut any))?;
        self.f.write_str(match (any, position) {
            (true, _) => " }",
            (false, Position::Stage) => "",
            (false, _) => " {}",
        })?;
        self.hidden_fields(param)
    }

    fn field(&mut self, name: &str, any: &mut bool) -> fmt::Result {
        let joint = if core::mem::replace(any, true) {
            ","
        } else {
            " {"
        };
        write!(self.f, "{joint} {}: ", Identifier(name))
    }

    fn fields(&mut self, param: &dyn Param, defaults: &dyn Param, any: &mut bool) -> fmt::Result {
        for (index, info) in param.node().fields().iter().enumerate() {
            if let Some((part, default)) = visible(param, index).zip(defaults.part(index))
                && !is_supplied(param, index)
                && (!is_same(part, default) || (info.required && !part.node().fields().is_empty()))
            {
                self.field(info.name, any)?;
                self.value(part, Position::Field)?;
            }
        }
        Ok(())
    }

    fn switches(&mut self, part: Part<'_>, any: &mut bool) -> fmt::Result {
        for switch in Switch::ALL {
            let own = own::of_switch(switch);
            // `views` has no default of its own, and follows as a list.
            if let Some(value) = part.param(Some(switch))
                && own.default.is_some_and(|default| !is_same(value, default))
            {
                self.field(own.info.name, any)?;
                self.value(value, Position::Field)?;
            }
        }
        let views = match part {
            Part::Modifier(it) if it.views != it.usual_views() => it.views,
            _ => return Ok(()),
        };
        self.field("views", any)?;
        self.f.write_str("[")?;
        for (index, kind) in views.iter().enumerate() {
            let comma = if index == 0 { "" } else { ", " };
            write!(self.f, "{comma}{kind:?}")?;
        }
        self.f.write_str("]")
    }

    fn hidden_fields(&mut self, param: &dyn Param) -> fmt::Result {
        let fields = param.node().fields().iter().enumerate();
        let mut hidden = fields.filter(|&(index, _)| visible(param, index).is_none());
        hidden.try_for_each(|(_, info)| write!(self.f, " /* keep your `{}` */", info.name))
    }

    /// Writes `Track::<64>` for `camera_stages::bodies::Track<64>`.
    fn type_name(&mut self, full: &str) -> fmt::Result {
        for piece in full.split_inclusive(['<', '>', ',', ' ', '[', '(']) {
            let short = piece.rsplit("::").next().unwrap_or(piece);
            match short.strip_suffix('<') {
                Some(name) => write!(self.f, "{name}::<")?,
                None => self.f.write_str(short)?,
            }
        }
        Ok(())
    }
}

/// What an option or a curve holds, if a field can be given that alone.
fn bare(param: &dyn Param) -> Option<&dyn Param> {
    let is_wrapper =
        matches!(param.node(), Node::Optional(_)) || (param as &dyn Any).is::<Easing>();
    param.part(0).filter(|part| {
        is_wrapper
            && !matches!(
                part.node(),
                Node::Optional(_) | Node::Opaque | Node::Enum(.., true)
            )
    })
}

/// Whether a rig takes this word for a variant, and not for a const or an absent option.
fn is_read_as_variant(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase) && word != "None"
}

fn visible(param: &dyn Param, index: usize) -> Option<&dyn Param> {
    param.part(index).filter(|part| part.node() != Node::Opaque)
}
