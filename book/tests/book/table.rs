//! One type's declaration, as Markdown.

use crate::source::{self, Member};
use camera_rig::Params;
use camera_rig::stage::ParamInfo;
use camera_rig::tree::{Node, Param};
use camera_rig::tuning::ParamValue;

/// A struct's heading, docs, `facts`, parameters and methods.
pub fn of_struct<T: Params>(facts: &str) -> String {
    let docs = without_links(T::DOCS);
    let docs: Vec<_> = docs.trim().lines().map(str::trim).collect();
    let mut text = format!("\n## {}\n\n{}\n", T::NAME, docs.join("\n"));
    if !facts.is_empty() {
        text += &format!("\n{facts}\n");
    }
    if !T::PARAMS.is_empty() {
        text += "\n| Parameter | Default | Meaning |\n|---|---|---|\n";
    }
    for (index, info) in T::PARAMS.iter().enumerate() {
        text += &row(info, T::DEFAULT.part(index).expect(info.name));
    }
    text + &members("Method or constant", &source::methods(T::NAME))
}

pub fn of_enum(name: &str) -> String {
    let variants = members("Variant", &source::variants(name));
    format!("\n## {name}\n{variants}")
}

fn members(title: &str, members: &[Member]) -> String {
    if members.is_empty() {
        return String::new();
    }
    let row = |Member { name, docs }: &Member| format!("| `{name}` | {} |\n", cell(docs));
    let rows: String = members.iter().map(row).collect();
    format!("\n| {title} | Meaning |\n|---|---|\n{rows}")
}

/// The type and the range go under the name and the default, which leaves the width to the meaning.
fn row(info: &ParamInfo, default: &dyn Param) -> String {
    let is_computed = info.default.contains("axes")
        || info.default.starts_with('{')
        || info.default.ends_with("()");
    let default = match default.node() {
        _ if info.required => "**required**".to_owned(),
        Node::Struct(name, _) => format!("[{name}](#{})", name.to_lowercase()),
        _ if is_computed || info.default.is_empty() => format!("`{}`", written(default)),
        _ => format!("`{}`", info.default),
    };
    // The index says once that no time is negative.
    let range = info.range.filter(|range| range.text != "at least 0s");
    let range = range.map_or(String::new(), |range| small(range.text));
    let kind = small(&format!("`{}`", info.type_name));
    let (name, docs) = (info.name, cell(info.docs));
    format!("| `{name}`{kind} | {default}{range} | {docs} |\n")
}

fn small(text: &str) -> String {
    format!("<br><small>{text}</small>")
}

/// A value as a rig would have it.
fn written(value: &dyn Param) -> String {
    let parts = (0..).map_while(|index| value.part(index));
    let parts = parts.map(written).collect::<Vec<_>>().join(", ");
    match value.node() {
        // A third would otherwise have eight digits.
        Node::Value(ParamValue::Number(number)) => ((number * 1e3).round() / 1e3).to_string(),
        Node::Value(value) => value.to_string(),
        Node::Enum(_, variants, index, false) => variants[index].to_owned(),
        Node::Array(_) => format!("({parts})"),
        Node::List(_) => format!("[{parts}]"),
        Node::Optional(true) => parts,
        Node::Optional(false) => "None".to_owned(),
        other => panic!("cannot write {other:?}"),
    }
}

fn cell(docs: &str) -> String {
    let docs = without_links(docs).replace('|', "\\|");
    docs.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Rustdoc's links lead nowhere in the book, so only their text stays.
fn without_links(docs: &str) -> String {
    let mut parts = docs.split("[`");
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (name, rest) = part.split_once("`]").expect("a link is closed");
        let target = rest.strip_prefix('(').and_then(|rest| rest.split_once(')'));
        text += &format!("`{name}`{}", target.map_or(rest, |(_, rest)| rest));
    }
    text
}
