//! A rig must not have the name of one of its stages, which would then mean the rig itself.

use crate::ast::{self, Given, List, Stage};
use crate::report::Report;
use crate::tokens::{is_punct, plain_name};
use proc_macro2::TokenTree;

/// Reports the clash once, and removes each stage that has the rig's name.
pub fn check(rig: &mut ast::Rig, report: &mut Report) {
    let name = plain_name(&rig.name);
    let clashes = |stage: &Stage| local_name(&stage.path).is_some_and(|local| local == name);
    let mut found = remove_listed(&mut rig.modifiers, clashes);
    for camera in &mut rig.cameras {
        found |= remove(&mut camera.body, clashes);
        found |= remove(&mut camera.aim, clashes);
        found |= remove(&mut camera.volumes, |union| union.iter().any(clashes));
        found |= remove_listed(&mut camera.constraints, clashes);
        found |= remove_listed(&mut camera.modifiers, clashes);
    }
    if found {
        let message = format!(
            "this rig hides the stage `{name}` that it uses; rename the rig, as in `rig {name}Rig`"
        );
        report.error(&rig.name, message);
    }
}

/// The name in `Name` or `Name::<..>`. A longer path may lead out of the rig's scope.
fn local_name(path: &[TokenTree]) -> Option<String> {
    match path {
        [TokenTree::Ident(name), rest @ ..] if rest.is_empty() || is_punct(rest.get(2), '<') => {
            Some(plain_name(name))
        }
        _ => None,
    }
}

fn remove<T>(given: &mut Given<T>, clashes: impl Fn(&T) -> bool) -> bool {
    let found = given.get().is_some_and(clashes);
    if found {
        *given = Given::Badly;
    }
    found
}

fn remove_listed(list: &mut List, clashes: impl Fn(&Stage) -> bool) -> bool {
    let len = list.stages.len();
    list.stages.retain(|listed| !clashes(&listed.stage));
    let found = list.stages.len() < len;
    list.has_gaps |= found;
    found
}
