//! The names in a list of constraints or modifiers.

use crate::ast::List;
use crate::report::Report;
use crate::tokens::{plain_name, source_text};
use std::collections::BTreeMap;

/// Reports and removes each stage that has the name of an earlier one.
pub fn unique(list: &mut List, kind: &str, report: &mut Report) {
    let mut seen = BTreeMap::new();
    list.stages.retain(|listed| {
        let name = plain_name(&listed.name);
        let Some(first) = seen.get(&name) else {
            return seen.insert(name, listed.name.clone()).is_none();
        };
        let stage = source_text(&listed.stage.path);
        let message = format!("two {kind}s in this list are named `{name}`; give one another name, as in `second_{name}: {stage}`");
        report.error(&listed.name, message);
        report.error(first, format!("the first `{name}` is here"));
        list.has_gaps = true;
        false
    });
}
