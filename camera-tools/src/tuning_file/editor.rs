//! Writes one value into a file. All else stays as it was typed.

use super::common::*;
use super::error::{Error, Mistake};
use super::layer::Laid;
use super::spell;
use crate::migrations::old_name;
use crate::tuning::locate::{RIG, id_of, key_word};
use crate::tuning::path::Step;
use crate::tuning::{Path, own};
use camera_runtime::tree::{Key, Node, Owner, Param, RigTree};
use toml_edit::{Array, DocumentMut, InlineTable, Item, RawString, Table, Value};

/// The text with the value that `rig` has at `path`.
pub fn with_value(
    text: &str,
    laid: &[Laid],
    rig: &dyn RigTree,
    path: &Path,
) -> Result<String, Error> {
    let mut toml: DocumentMut = text.parse().map_err(Mistake::new)?;
    if toml.is_empty() {
        // A file of comments alone is a heading, so what is added goes under it.
        toml.decor_mut().set_prefix(format!(
            "{}\n\n",
            text.trim_start_matches('\u{feff}').trim_end()
        ));
        toml.set_trailing("");
    }
    let is_named = matches!(path.owner, Owner::Camera(index) if rig.named_id(index).is_some());
    let laid = laid.iter().filter(|it| it.is_named == is_named);
    // A line with an old name would override the new one, so its whole value is written anew.
    let is_stale = |it: &&Laid| it.is_old && it.path.holds(path);
    let mut whole = path;
    for it in laid.clone().filter(is_stale) {
        remove(toml.as_item_mut(), &it.line.key);
        whole = &it.path;
    }
    let (laid, path) = (laid.filter(|it| !is_stale(it)), whole);
    let (root, steps) = (path.root(), Vec::from_iter(path.steps()));
    let Some(param) = root.get(rig) else {
        return Ok(text.into());
    };
    // A lens that has changed its kind needs another key.
    let is_same_key = |it: &Laid| {
        path.key != Key::Lens
            || it
                .line
                .key
                .join(".")
                .to_lowercase()
                .ends_with(key_word(path.key, param))
    };
    match laid
        .clone()
        .find(|it| it.path.holds(path) && is_same_key(it))
    {
        Some(Laid {
            line, path: outer, ..
        }) => {
            let item = line
                .key
                .iter()
                .fold(toml.as_item_mut(), |item, segment| &mut item[segment]);
            put(
                item,
                outer.get(rig).unwrap_or(param),
                &steps[outer.steps().count()..],
            );
        }
        None => {
            let (key, id_len) = key_of(laid.clone(), rig, &root, param);
            for it in laid.filter(|it| path.holds(&it.path)) {
                remove(toml.as_item_mut(), &it.line.key);
            }
            let mut item = toml.as_item_mut();
            for (depth, segment) in key.iter().enumerate() {
                item = child(item, segment, depth > id_len);
            }
            if key.len() == id_len {
                make_table(item, false);
            }
            put(item, param, &steps);
        }
    }
    Ok(with_lost_comments(toml.to_string(), text))
}

/// The key of a part or a switch, and how many of its segments are the owner's id. That is spelt as the
/// file has it, or else in quotes.
fn key_of<'l>(
    laid: impl Iterator<Item = &'l Laid>,
    rig: &dyn RigTree,
    root: &Path,
    param: &dyn Param,
) -> (Vec<String>, usize) {
    let id = id_of(rig, root.owner).map_or(RIG.into(), |id| id.to_string());
    let keys = laid
        .filter(|it| it.path.owner == root.owner)
        .map(|it| &it.line.key);
    let mut starts = keys.flat_map(|key| (1..key.len()).map(|len| &key[..len]));
    let mut key = starts
        .find(|it| it.join(".").eq_ignore_ascii_case(&id))
        .map_or(vec![id], <[_]>::to_vec);
    let id_len = key.len();
    key.push(
        if root.switch.is_none() {
            key_word(root.key, param)
        } else {
            root.key.word()
        }
        .into(),
    );
    key.extend(
        rig.__plan()
            .name_in_list(root.owner, root.key)
            .map(|name| name.to_string()),
    );
    key.extend(root.switch.map(|it| own::of_switch(it).info.name.into()));
    key.retain(|word| !word.is_empty());
    (key, id_len)
}

fn make_table(item: &mut Item, is_dotted: bool) {
    if !item.is_table_like() {
        let mut table = Table::new();
        table.set_implicit(true);
        table.set_dotted(is_dotted);
        *item = Item::Table(table);
    }
}

/// The entry of a table. If that is yet to be made, it gets a header unless it `is_dotted`.
fn child<'i>(item: &'i mut Item, key: &str, is_dotted: bool) -> &'i mut Item {
    make_table(item, is_dotted);
    // Within braces it must be a value, and the space before the closing one must move.
    if let Some(inline) = item
        .as_inline_table_mut()
        .filter(|it| !it.contains_key(key))
    {
        let mut dotted = InlineTable::new();
        dotted.set_dotted(true);
        inline.insert(key, dotted.into());
        inline.fmt();
    }
    &mut item[key]
}

/// Makes an item say what `param` has at the end of `steps`. It changes as little of it as it can.
fn put(item: &mut Item, param: &dyn Param, steps: &[usize]) {
    let node = param.node();
    let is_open = item.is_none() || item.is_table_like();
    if let [step, rest @ ..] = steps
        && let Some(part) = param.part(*step)
    {
        let word = Step(node, *step).to_string();
        let old = if let Node::Struct(name, _) = node {
            old_name(name, &word)
        } else {
            None
        };
        let had_old = old
            .and_then(|old| item.as_table_like_mut()?.remove(old))
            .is_some();
        let rest = if had_old { &[] } else { rest };
        if matches!(node, Node::Optional(_))
            && item.get(&word).is_none()
            && !spell::needs_some(part)
        {
            return put(item, part, rest);
        } else if matches!(node, Node::Array(_) | Node::List(_)) && item.get(*step).is_some() {
            return put(&mut item[*step], part, rest);
        } else if is_open {
            // Another spelling of the field would set it a second time.
            let spelt = item.as_table_like().and_then(|it| {
                it.iter().find(|(key, _)| {
                    key.eq_ignore_ascii_case(&word)
                        && node.fields().iter().all(|field| field.name != *key)
                })
            });
            let word = spelt
                .map(|it| it.0.to_owned())
                .filter(|_| item.get(&word).is_none())
                .unwrap_or(word);
            return put(child(item, &word, true), part, rest);
        }
    }
    match (item.as_array_mut(), spell::value(param)) {
        (Some(list), Value::Array(new)) if steps.is_empty() && list.to_string().contains('\n') => {
            refill(list, new)
        }
        (_, mut new) => {
            if let Some(old) = item.as_value().filter(|it| !it.is_inline_table()) {
                *new.decor_mut() = old.decor().clone();
            }
            *item = Item::Value(new);
        }
    }
}

/// Gives a list of many lines new elements. Each comment stays at its place.
fn refill(list: &mut Array, new: Array) {
    let text = |raw: Option<&RawString>| raw.and_then(RawString::as_str).unwrap_or("").to_owned();
    while list.len() > new.len() {
        list.remove(new.len());
    }
    for (index, element) in new.into_iter().enumerate() {
        if index < list.len() {
            list.replace(index, element);
            continue;
        }
        // What followed the last element now goes before the new one.
        let (mut before, mut indent) = (text(Some(list.trailing())), String::new());
        if let Some(last) = list.iter_mut().last() {
            before.insert_str(0, &text(last.decor().suffix()));
            indent = text(last.decor().prefix()).rsplit('\n').take(1).collect();
            last.decor_mut().set_suffix("");
        }
        list.push_formatted(element.decorated(format!("{}\n{indent}", before.trim_end()), ""));
        list.set_trailing_comma(true);
        list.set_trailing("\n");
    }
}

/// Removes a line, and each table that this leaves empty.
fn remove(root: &mut Item, key: &[String]) -> Option<()> {
    let (last, outer) = key.split_last()?;
    let table = outer
        .iter()
        .fold(&mut *root, |item, segment| &mut item[segment])
        .as_table_like_mut()?;
    table.remove(last);
    table.is_empty().then(|| remove(root, outer))?
}

/// Adds at the end the comments that went with a line or an element that was removed.
fn with_lost_comments(mut text: String, old: &str) -> String {
    let comment = |line: &str| Some(line[line.find('#')?..].trim_end().to_owned());
    let mut kept: Vec<_> = text.lines().filter_map(comment).collect();
    // A `#` within quotes is in the name of a slot.
    let is_comment = |line: &&str| {
        line.split('#')
            .next()
            .is_some_and(|it| it.matches('"').count() % 2 == 0)
    };
    for comment in old.lines().filter(is_comment).filter_map(comment) {
        match kept.iter().position(|it| *it == comment) {
            Some(place) => drop(kept.remove(place)),
            None => text = format!("{}\n{comment}\n", text.trim_end()),
        }
    }
    text
}
