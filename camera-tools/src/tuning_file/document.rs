//! A file's text as a flat list of keys and values.

use super::error::{Error, Mistake, excerpt};
use super::{VERSION, VERSION_KEY};
use crate::migrations::{Retired, moved};
use toml_edit::{Item, TableLike, Value};

const MOST_BYTES: usize = 256 * 1024;
// Each key under a table repeats its name, so without these the work could grow as a square.
const MOST_KEY_BYTES: usize = 256;
const MOST_KEY_WORDS: usize = 32;

type Span = Option<core::ops::Range<usize>>;

#[derive(Clone, Debug, Default)]
pub struct Document {
    pub text: String,
    pub version: u32,
    pub lines: Vec<Line>,
    /// What is wrong whatever the rig.
    pub mistakes: Vec<Mistake>,
}

/// One `key = value`.
#[derive(Clone, Debug)]
pub struct Line {
    /// The whole key, with that of its table. A segment that was in quotes may hold dots.
    pub key: Vec<String>,
    /// The value as one would type it in a console.
    pub value: String,
    pub number: usize,
}

impl Line {
    /// The key as one would type it in a console.
    pub fn path(&self) -> String {
        self.key.join(".")
    }

    /// What it says, wherever it is in the file.
    pub fn content(&self) -> (&[String], &str) {
        (&self.key, &self.value)
    }

    /// The row of migrations that the key's words seem to fall under.
    pub fn moved(&self) -> Option<&'static Retired> {
        moved(self.key.iter().flat_map(|it| it.split('.')))
    }
}

impl Document {
    /// It fails only for a text that is not worth reading on. Other mistakes are kept for later.
    pub fn parse(text: &str) -> Result<Self, Error> {
        if text.len() > MOST_BYTES {
            let size = text.len();
            let cause = format!("the file has {size} bytes, and the limit is {MOST_BYTES}");
            return Err(Mistake::new(cause).into());
        }
        let breaks = Vec::from_iter(text.match_indices('\n').map(|(at, _)| at));
        let line_of = |span: Span| {
            1 + breaks.partition_point(|&at| at < span.clone().unwrap_or_default().start)
        };
        let toml = toml_edit::Document::parse(text).map_err(|error| {
            let line = line_of(error.span());
            let written = excerpt(text.lines().nth(line - 1).unwrap_or_default().trim());
            // A no-break space or a typographic minus looks right in the excerpt.
            let rest = error.span().and_then(|span| text.get(span.start..));
            let at = match rest.and_then(|rest| rest.chars().next()) {
                Some(odd @ '\u{80}'..) => format!(", at the character U+{:04X}", u32::from(odd)),
                _ => String::new(),
            };
            Mistake::new(format!("`{written}` is not TOML: {}{at}", error.message())).on(line)
        })?;
        let mut document = Self {
            text: text.into(),
            version: 1,
            ..Self::default()
        };
        document.flatten(toml.as_table(), &[], &line_of);
        document.lines.sort_by_key(|line| line.number);
        document.take_version()?;
        Ok(document)
    }

    fn flatten(
        &mut self,
        table: &dyn TableLike,
        outer: &[String],
        line_of: &dyn Fn(Span) -> usize,
    ) {
        for (name, item) in table.iter() {
            let key = [outer, &[name.to_owned()]].concat();
            let number = line_of(table.key(name).and_then(toml_edit::Key::span));
            let whole = key.join(".");
            if whole.len() > MOST_KEY_BYTES || whole.split('.').count() > MOST_KEY_WORDS {
                let cause = format!(
                    "this key is too long; the limit is {MOST_KEY_WORDS} words and {MOST_KEY_BYTES} bytes"
                );
                self.mistakes.push(Mistake::new(cause).on(number));
            } else if let Some(inner) = item.as_table_like()
                && (!inner.is_empty() || item.is_table())
            {
                self.flatten(inner, &key, line_of);
            } else if let Ok(value) = Item::clone(item).into_value() {
                let value = as_typed(&value, &self.text);
                self.lines.push(Line { key, value, number });
            }
        }
    }

    fn take_version(&mut self) -> Result<(), Error> {
        let is_version = |it: &mut Line| it.key[it.key.len() - 1].eq_ignore_ascii_case(VERSION_KEY);
        for line in Vec::from_iter(self.lines.extract_if(.., is_version)) {
            let number = line.value.trim_matches('"').parse::<f64>();
            let version = number.ok().filter(|it| it.fract() == 0.0);
            let cause = match version.map(|it| it as u32) {
                _ if line.key.len() > 1 => "the version goes before the first table".into(),
                Some(version @ 1..=VERSION) => {
                    self.version = version;
                    continue;
                }
                Some(0) | None => {
                    format!("`\"{VERSION_KEY}\"` is that of the format, which is {VERSION}")
                }
                Some(version) => format!(
                    "the file has version {version} of the format, and this build reads up to version {VERSION}"
                ),
            };
            // The other keys may mean something else there, so their mistakes would mislead.
            return Err(Mistake::new(cause).on(line.number).into());
        }
        Ok(())
    }
}

/// A value without its comments and escapes.
fn as_typed(value: &Value, text: &str) -> String {
    let quoted = |text: &str| format!("\"{}\"", text.replace('"', "'"));
    let written = |span: Span| span.and_then(|span| text.get(span)).unwrap_or_default();
    match value {
        Value::String(string) => quoted(string.value()),
        Value::Integer(int) if *int.value() != 0 || !written(int.span()).starts_with('-') => {
            int.value().to_string()
        }
        Value::Array(list) => {
            // The reader tells a decimal comma by the lack of a space.
            let elements = list.iter().map(|it| {
                let is_joined = it.span().is_some_and(|it| text[..it.start].ends_with(','));
                format!("{}{}", if is_joined { "" } else { " " }, as_typed(it, text))
            });
            format!("[{}]", Vec::from_iter(elements).join(","))
        }
        Value::InlineTable(table) => {
            let field = |(key, it)| format!("{} = {}", quoted(key), as_typed(it, text));
            format!("{{{}}}", Vec::from_iter(table.iter().map(field)).join(", "))
        }
        _ => written(value.span()).into(),
    }
}
