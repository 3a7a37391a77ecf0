//! Writes one value into a file. All else stays as it was typed.

use super::error::{Error, Mistake};
use super::layer::Laid;
use super::spell;
use crate::migrations::old_name;
use crate::tuning::Path;
use crate::tuning::locate::{RIG, id_of, key_word, last_words};
use crate::tuning::path::Step;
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
        let heading = text.trim_start_matches('\u{feff}').trim_end();
        toml.decor_mut().set_prefix(format!("{heading}\n\n"));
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
    let (root, steps) = (path.root(), path.steps());
    let Some(param) = root.get(rig) else {
        return Ok(text.into());
    };
    // A lens that has changed its kind needs another key.
    let word = key_word(path.key, param);
    let is_same_key =
        |it: &Laid| path.key != Key::Lens || it.line.path().to_lowercase().ends_with(word);
    let holder = laid
        .clone()
        .find(|it| it.path.holds(path) && is_same_key(it));
    if let Some(outer) = holder {
        let item = item_at(toml.as_item_mut(), &outer.line.key);
        let whole = outer.path.get(rig).unwrap_or(param);
        put(item, whole, &steps[outer.path.steps().len()..]);
    } else {
        let mut key = id_as_spelt(laid.clone(), rig, root.owner);
        let id_len = key.len();
        key.extend((!word.is_empty()).then(|| word.into()));
        key.extend(last_words(rig, &root).map(|name| name.to_string()));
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
        put(item, param, steps);
    }
    Ok(with_lost_comments(toml.to_string(), text))
}

/// The segments of an owner's id as the file has it, or else one that will be in quotes.
fn id_as_spelt<'l>(
    laid: impl Iterator<Item = &'l Laid>,
    rig: &dyn RigTree,
    owner: Owner,
) -> Vec<String> {
    let id = id_of(rig, owner).map_or(RIG.into(), |id| id.to_string());
    let own = laid.filter(|it| it.path.owner == owner);
    let mut starts = own.flat_map(|it| (1..it.line.key.len()).map(|len| &it.line.key[..len]));
    let spelt = starts.find(|it| it.join(".").eq_ignore_ascii_case(&id));
    spelt.map_or(vec![id], <[_]>::to_vec)
}

fn item_at<'i>(root: &'i mut Item, key: &[String]) -> &'i mut Item {
    key.iter().fold(root, |item, segment| &mut item[segment])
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
        let old = old_name(node, &word).and_then(|old| item.as_table_like_mut()?.remove(old));
        let rest = if old.is_some() { &[] } else { rest };
        let is_new = item.get(&word).is_none();
        if matches!(node, Node::Optional(_)) && is_new && !spell::needs_some(part) {
            return put(item, part, rest);
        } else if matches!(node, Node::Array(_) | Node::List(_)) && item.get(*step).is_some() {
            return put(&mut item[*step], part, rest);
        } else if is_open {
            // Another spelling of the field would set it a second time.
            let is_field = |key: &str| node.fields().iter().any(|field| field.name == key);
            let table = item.as_table_like().filter(|_| is_new);
            let keys = table.into_iter().flat_map(|it| it.iter().map(|it| it.0));
            let spelt = keys
                .filter(|key| !is_field(key))
                .find(|key| key.eq_ignore_ascii_case(&word));
            let word = spelt.map_or(word, str::to_owned);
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
    let table = item_at(root, outer).as_table_like_mut()?;
    table.remove(last);
    table.is_empty().then(|| remove(root, outer))?
}

/// Adds at the end the comments that went with a line or an element that was removed.
fn with_lost_comments(mut text: String, old: &str) -> String {
    let comment = |line: &str| Some(line[line.find('#')?..].trim_end().to_owned());
    let mut kept: Vec<_> = text.lines().filter_map(comment).collect();
    // A `#` within quotes is in the name of a slot.
    let is_comment = |line: &&str| {
        line.split_once('#')
            .is_some_and(|it| it.0.matches('"').count() % 2 == 0)
    };
    for comment in old.lines().filter(is_comment).filter_map(comment) {
        match kept.iter().position(|it| *it == comment) {
            Some(place) => drop(kept.remove(place)),
            None => text = format!("{}\n{comment}\n", text.trim_end()),
        }
    }
    text
}
