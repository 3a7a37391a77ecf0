//! The rig's targets, and the names that refer to them.

use crate::ast::Target;
use crate::report::{Report, suggestion};
use crate::tokens::plain_name;
use crate::{limits, names};
use proc_macro2::{Ident, TokenStream};

pub fn declared(written: Option<Vec<Target>>, rig: &Ident, report: &mut Report) -> Vec<Target> {
    let Some(written) = written else {
        return vec![Target {
            docs: TokenStream::new(),
            name: names::identifier("subject", rig),
            optional: false,
            members: None,
        }];
    };
    let mut targets: Vec<Target> = Vec::new();
    for mut target in written {
        let name = plain_name(&target.name);
        if let Some(first) = targets.iter().find(|first| plain_name(&first.name) == name) {
            report.error(
                &target.name,
                format!(
                    "two targets are named `{name}`; rename one, as in `[{name}, other_{name}]`"
                ),
            );
            report.error(&first.name, format!("the first `{name}` is here"));
            continue;
        }
        if targets.len() == limits::TARGETS {
            report.error(
                &target.name,
                format!("too many targets: the limit is {}", limits::TARGETS),
            );
            break;
        }
        if targets.is_empty() && std::mem::take(&mut target.optional) {
            let message = format!(
                "the first target is the rig's subject, which cannot be absent; remove the `?`, or add a subject before it: `[subject, {name}?]`"
            );
            report.error(&target.name, message);
        }
        targets.push(target);
    }
    targets
}

/// The index of the target of this name.
pub fn find(name: &Ident, targets: &[Target], report: &mut Report) -> Option<usize> {
    let known: Vec<_> = targets
        .iter()
        .map(|target| plain_name(&target.name))
        .collect();
    let word = plain_name(name);
    let index = known.iter().position(|known| *known == word);
    if index.is_none() {
        let known: Vec<_> = known.iter().map(String::as_str).collect();
        let hint = match known.is_empty() {
            true => format!("this rig has none, so write `targets: [{word}]`"),
            false => suggestion(&word, "rig's `targets`", &known),
        };
        report.error(name, format!("unknown target `{word}`; {hint}"));
    }
    index
}
