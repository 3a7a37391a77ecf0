//! Writes a rig's changes into a file.

mod difference;
mod spell;

use super::common::*;
use super::copy::{IfUnset, copy_path, is_unset_number};
use super::load::{shift, unshifted};
use super::read::{Document, Reader, Root, RootIndex};
use super::{Error, Mistake, VERSION, VERSION_KEY, remembered};
use crate::tuning::path::parts;
use crate::tuning::syntax::is_same;
use crate::tuning::{ParamValue, Path, own};
use camera_runtime::__private::TuningMemory;
use camera_runtime::Rig;
use camera_runtime::stage::Vec3;
use camera_runtime::tree::{Key, Node, Param, RigTree};
use difference::Editor;
use toml_edit::DocumentMut;

/// The text of a file that gives this rig's parameters: `existing`, brought up to date. For a new
/// file, pass `""`.
///
/// Lines keep their comments and, unless their value has changed, their spelling. A
/// line is added for each other parameter that differs from the declaration. `shift_origin` and the
/// player's settings are no changes, and of a pool's slots only what a file has set is written.
///
/// # Errors
/// If `existing` has a mistake, or the game has given a parameter a value that no file may hold,
/// such as one out of its range.
pub fn save<R: Rig>(rig: &R, existing: &str) -> Result<String, Error> {
    let start = match existing.trim_start_matches('\u{feff}') {
        "" => format!("\"{VERSION_KEY}\" = {VERSION}\n"),
        _ => existing.into(),
    };
    let document = Document::parse(&start)?;
    let (reader, mut wanted) = (Reader::<R>::new(), unshifted(rig));
    let blank = without_changes(&*wanted, &reader);
    let mut filed = blank.clone();
    let (lines, _) = reader.apply(&mut *filed, &document, &*blank)?;
    drop_rounding(&mut *wanted, &*filed, &reader);

    let changes = differences(&reader.index, &*filed, &*wanted);
    if changes.is_empty() {
        return Ok(start);
    }
    let mut toml: DocumentMut = start
        .parse()
        .map_err(|error| Error(vec![Mistake::new(error)]))?;
    if toml.is_empty() {
        // A file of comments alone is a heading, so what is added goes under it.
        toml.decor_mut().set_prefix(format!(
            "{}\n\n",
            start.trim_start_matches('\u{feff}').trim_end()
        ));
        toml.set_trailing("");
    }
    let mut editor = Editor {
        toml,
        index: &reader.index,
        document: &document,
        lines: &lines,
    };
    for (path, root, [filed, wanted]) in changes {
        let key = match path.key {
            Key::Lens => &[own::of_lens(wanted).info.name.into()],
            _ => &root.keys[..],
        };
        editor.update(path, key, filed, wanted);
    }
    let text = with_lost_comments(editor.toml.to_string(), &start);
    read_back(&text, &*blank, &*wanted, &reader).map_err(|Error(mistakes)| {
        // Their lines are those of a text that nobody gets to see.
        let unsaved = |mistake: Mistake| Mistake::new(format!("cannot save {}", mistake.cause));
        Error(mistakes.into_iter().map(unsaved).collect())
    })?;
    Ok(text)
}

/// Each root in which two rigs differ, with its value in each.
fn differences<'a>(
    index: &'a RootIndex,
    a: &'a dyn RigTree,
    b: &'a dyn RigTree,
) -> Vec<(&'a Path, &'a Root, [&'a dyn Param; 2])> {
    let roots = index.roots.iter();
    let values = roots.filter_map(|(path, root)| Some((path, root, [path.get(a)?, path.get(b)?])));
    values.filter(|&(.., [a, b])| !is_same(a, b)).collect()
}

/// The rig as it would be with no file: as declared, but with the level's data in its pools.
fn without_changes<R: Rig>(rig: &R, reader: &Reader<R>) -> Box<R> {
    let mut blank = Box::new(rig.clone());
    let roots = reader.index.roots.iter();
    let whole = roots
        .filter(|(_, root)| !root.is_slot)
        .map(|(root, _)| *root);
    for path in whole.chain(remembered::recall(rig).iter().copied()) {
        copy_path(&*reader.declared, &mut *blank, &path, IfUnset::Copy);
    }
    blank
}

/// Gives a rig the `filed` value wherever the difference is no change: the rounding of a shift of
/// the origin, or a number that a slot has not been given.
fn drop_rounding<R: Rig>(rig: &mut R, filed: &R, reader: &Reader<R>) {
    let (mut moved, memory) = (Box::new(rig.clone()), rig.__parts().2.memory);
    if let Some(origin) = memory.origin() {
        // Only a stage knows which of its numbers are positions. They are those that this moves.
        shift(&mut *moved, origin.abs() + Vec3::splat(1024.0));
    }
    for (path, root) in &reader.index.roots {
        if let (Some(wanted), Some(filed), Some(moved)) =
            (path.get_mut(rig), path.get(filed), path.get(&*moved))
        {
            settle(wanted, [filed, moved], root.is_slot, memory);
        }
    }
}

fn settle(
    wanted: &mut dyn Param,
    [filed, moved]: [&dyn Param; 2],
    is_slot: bool,
    memory: TuningMemory,
) {
    if let (Node::Value(now), Node::Value(before)) = (wanted.node(), filed.node()) {
        let is_rounding = matches!((now, before), (ParamValue::Number(now), ParamValue::Number(before))
            if (now - before).abs() <= memory.rounding(before));
        if (is_rounding && !is_same(wanted, moved)) || (is_slot && is_unset_number(wanted.node())) {
            wanted.set_value(before);
        }
    }
    for (index, filed) in parts(filed) {
        if let Some((wanted, moved)) = wanted.part_mut(index).zip(moved.part(index)) {
            settle(wanted, [filed, moved], is_slot, memory);
        }
    }
}

/// Adds at the end the comments that went with a line or an element that was removed.
fn with_lost_comments(mut text: String, old: &str) -> String {
    // No key or value that loads has a `#`.
    let comment = |line: &str| Some(line[line.find('#')?..].to_owned());
    let mut kept: Vec<_> = text.lines().filter_map(comment).collect();
    for comment in old.lines().filter_map(comment) {
        match kept.iter().position(|it| *it == comment) {
            Some(place) => drop(kept.remove(place)),
            None => text = format!("{}\n{comment}\n", text.trim_end()),
        }
    }
    text
}

/// Makes sure that a text loads, and gives what is wanted, before it takes the place of a good one.
fn read_back<R: Rig>(text: &str, blank: &R, wanted: &R, reader: &Reader<R>) -> Result<(), Error> {
    let about = |Error(all)| Error(all.into_iter().map(|it| it.about("the changes")).collect());
    let mut read = Box::new(blank.clone());
    reader.apply(&mut *read, &Document::parse(text).map_err(about)?, blank)?;
    let differing = differences(&reader.index, &*read, wanted).into_iter();
    let mistakes = differing
        .map(|(_, root, _)| Mistake::new("it would not read back the same").about(&root.path()));
    Error::unless_empty(mistakes.collect())
}
