//! Edits a file so that it gives the parameters that are wanted. All else stays as it was typed.

use super::spell::{self, parts};
use crate::tuning::Path;
use crate::tuning::path::SOME;
use crate::tuning::syntax::is_same;
use crate::tuning::text::view_kinds;
use crate::tuning_file::common::*;
use crate::tuning_file::names::fold;
use crate::tuning_file::read::{Document, Lines, RootIndex, lines_under, words};
use camera_runtime::tree::{Node, Param};
use core::mem::discriminant;
use toml_edit::{Array, DocumentMut, InlineTable, Item, RawString, Table, Value};

pub struct Editor<'d> {
    pub toml: DocumentMut,
    pub index: &'d RootIndex,
    /// The file as it was, and the paths that it set.
    pub document: &'d Document<'d>,
    pub lines: &'d Lines,
}

impl Editor<'_> {
    /// `filed` is what the file gives now at this path, and `key` is the path's words after the id.
    pub fn update(&mut self, path: &Path, key: &[String], filed: &dyn Param, wanted: &dyn Param) {
        if is_same(filed, wanted) {
            return;
        }
        let ([old, node], settings) = ([filed, wanted].map(Param::node), &self.document.settings);
        // Only a lens can change its kind, and then its key changes too.
        let [old_kind, kind] = [old, node].map(|node| node.value().as_ref().map(discriminant));
        if let Some(&line) = self.lines.get(path).filter(|_| old_kind == kind)
            && let Some(value) =
                find(self.toml.as_item_mut(), &settings[line].key).and_then(Item::as_value_mut)
        {
            return patch(value, filed, wanted);
        }
        let under = Vec::from_iter(lines_under(self.lines, path).map(|(_, &line)| line));
        if node.parts() > 0
            && old.parts() == node.parts()
            && (!under.is_empty() || has_fields(wanted))
        {
            for ((step, part), (_, filed)) in parts(wanted).zip(parts(filed)) {
                let word = match node {
                    Node::Struct(_, fields) => Some(fields[step].name.into()),
                    Node::Optional(_) => spell::needs_some(part).then(|| SOME.into()),
                    _ => Some(step.to_string()),
                };
                let key = [key, word.as_slice()].concat();
                self.update(&path.part(step), &key, filed, part);
            }
            return;
        }
        for line in under {
            remove(self.toml.as_item_mut(), &settings[line].key);
        }
        self.add(path.root(), key, spell::value(wanted));
    }

    /// Adds a line to the innermost table that the file has for it, however that is spelt.
    fn add(&mut self, root: Path, key: &[String], value: Value) {
        let owner = [self.index.roots[&root].owner.to_owned()];
        let (all, id_words) = ([&owner, key].concat(), words(&owner).count());
        let in_table = (1..all.len()).rev().find_map(|taken| {
            let name = fold(&all[..taken].join("."));
            let tables = self
                .document
                .tables
                .iter()
                .filter(|table| fold(&table.join(".")) == name);
            tables
                .map(|table| ([table, &all[taken..]].concat(), table.len()))
                .find(|(whole, _)| {
                    (1..whole.len()).any(|end| words(&whole[..end]).count() == id_words)
                        && self.index.find(whole).is_ok_and(|(it, _)| it.root == root)
                })
        });
        let (whole, header) = in_table.unwrap_or((all, 1));
        let mut item = self.toml.as_item_mut();
        for (depth, segment) in whole.iter().enumerate() {
            if !item.is_table_like() {
                // The table gets a header, and the keys within it are dotted.
                let mut table = Table::new();
                table.set_implicit(true);
                table.set_dotted(depth > header);
                *item = Item::Table(table);
            }
            // Within braces it must be a value, and the space before the closing one must move.
            if let Some(inline) = item.as_inline_table_mut() {
                inline.fmt();
                inline.entry(segment).or_insert_with(|| {
                    let mut dotted = InlineTable::new();
                    dotted.set_dotted(true);
                    dotted.into()
                });
            }
            item = &mut item[segment];
        }
        *item = value.into();
    }
}

fn find<'t>(item: &'t mut Item, key: &[String]) -> Option<&'t mut Item> {
    key.iter().try_fold(item, |item, segment| {
        item.as_table_like_mut()?.get_mut(segment)
    })
}

/// Removes a line, and each table that this leaves empty.
fn remove(root: &mut Item, key: &[String]) -> Option<()> {
    let (last, outer) = key.split_last()?;
    let table = find(root, outer)?.as_table_like_mut()?;
    table.remove(last);
    table.is_empty().then(|| remove(root, outer))?
}

/// Makes a value that means `old` mean `new`. The elements that stay keep their comments.
fn patch(value: &mut Value, old: &dyn Param, new: &dyn Param) {
    let has_lines = value
        .as_array()
        .is_some_and(|list| list.iter().any(|it| it.to_string().contains('\n')));
    match (&mut *value, old.part(0).zip(new.part(0)), new.node()) {
        _ if is_same(old, new) => {}
        (Value::Array(_), Some((old, new)), Node::Optional(_)) => patch(value, old, new),
        (Value::Array(list), _, Node::Array(len) | Node::List(len))
            if has_lines || len == list.len() =>
        {
            for (element, ((_, old), (_, new))) in list.iter_mut().zip(parts(old).zip(parts(new))) {
                patch(element, old, new);
            }
            while list.len() > len {
                list.remove(len);
            }
            for (_, part) in parts(new).skip(list.len()) {
                push_on_new_line(list, spell::value(part));
            }
        }
        _ => {
            let decor = value.decor().clone();
            *value = spell::value(new);
            *value.decor_mut() = decor;
        }
    }
}

/// Adds an element, and leaves the comment after the last one where it is.
fn push_on_new_line(list: &mut Array, element: Value) {
    let text = |raw: Option<&RawString>| raw.and_then(RawString::as_str).unwrap_or("").to_owned();
    let (mut after, mut indent) = (text(Some(list.trailing())), String::new());
    if let Some(last) = list.iter_mut().last() {
        after.insert_str(0, &text(last.decor().suffix()));
        indent = text(last.decor().prefix()).rsplit('\n').take(1).collect();
        last.decor_mut().set_suffix("");
    }
    list.push_formatted(element.decorated(format!("{}\n{indent}", after.trim_end()), ""));
    list.set_trailing_comma(true);
    list.set_trailing("\n");
}

/// Whether it is or holds a struct, of which only the fields that differ are written.
fn has_fields(param: &dyn Param) -> bool {
    let is_struct = matches!(param.node(), Node::Struct(..)) && view_kinds(param.node()).is_none();
    is_struct || parts(param).any(|(_, part)| has_fields(part))
}
