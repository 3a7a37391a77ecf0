//! Number literals, with or without a unit.

use crate::limits;
use crate::report::nearest;
use crate::tokens::is_punct;
use proc_macro2::TokenTree;
use syn::Lit;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Milliseconds,
    Seconds,
    Degrees,
    Radians,
}

const UNITS: [(&str, Unit); 4] = [
    ("ms", Unit::Milliseconds),
    ("s", Unit::Seconds),
    ("deg", Unit::Degrees),
    ("rad", Unit::Radians),
];

const RUST_SUFFIXES: [&str; 14] = [
    "f32", "f64", "i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16", "u32", "u64", "u128",
    "usize",
];

#[derive(Clone, Copy)]
pub enum Number {
    Int(i128),
    Float(f64),
    Measured(f32, Unit),
}

impl Number {
    /// Reads tokens that are one number with an optional sign. It gives `None` for anything
    /// else, a literal with a Rust suffix included, and a message for a number that is no good.
    pub fn read(tokens: &[TokenTree]) -> Option<Result<Self, String>> {
        let negative = is_punct(tokens.first(), '-');
        let signed = negative || is_punct(tokens.first(), '+');
        let [TokenTree::Literal(literal)] = &tokens[usize::from(signed)..] else {
            return None;
        };
        let text = literal.to_string();
        if text.len() > limits::DIGITS && text.starts_with(|first: char| first.is_ascii_digit()) {
            return Some(Err(format!(
                "this number is too long: the limit is {} characters",
                limits::DIGITS
            )));
        }
        let literal = Lit::new(literal.clone());
        let (digits, is_int) = match &literal {
            Lit::Int(int) => (int.base10_digits(), true),
            Lit::Float(float) => (float.base10_digits(), false),
            _ => return None,
        };
        let suffix = literal.suffix();
        if RUST_SUFFIXES.contains(&suffix) {
            return None;
        }
        let sign = if negative { -1 } else { 1 };
        let value = digits
            .parse::<f64>()
            .ok()
            .map(|value| value * f64::from(sign));
        let Some(value) = value.filter(|value| (*value as f32).is_finite()) else {
            return Some(Err("this number is too large".to_owned()));
        };
        Some(match UNITS.iter().find(|(name, _)| *name == suffix) {
            Some(&(_, unit)) => Ok(Self::Measured(value as f32, unit)),
            None if !suffix.is_empty() => Err(unknown_unit(digits, suffix, negative)),
            None => match digits.parse::<i128>() {
                Ok(int) if is_int => Ok(Self::Int(int * i128::from(sign))),
                _ => Ok(Self::Float(value)),
            },
        })
    }

    /// The value in seconds, radians or plain units, rounded as the runtime rounds it.
    pub fn in_base_units(self) -> f32 {
        match self {
            Self::Int(int) => int as f32,
            Self::Float(float) => float as f32,
            Self::Measured(value, Unit::Milliseconds) => value / 1000.0,
            Self::Measured(value, Unit::Degrees) => value.to_radians(),
            Self::Measured(value, Unit::Seconds | Unit::Radians) => value,
        }
    }
}

const DISTANCES: [&str; 7] = ["m", "cm", "mm", "km", "px", "meters", "metres"];

/// The unit that a word in lower case is a slip for.
fn meant_unit(word: &str) -> Option<&'static str> {
    match word {
        "sec" | "secs" | "second" | "seconds" => Some("s"),
        "msec" | "millis" | "milliseconds" => Some("ms"),
        "d" | "degs" | "degree" | "degrees" => Some("deg"),
        "r" | "rads" | "radian" | "radians" => Some("rad"),
        other => nearest(other, UNITS.map(|(name, _)| name)),
    }
}

/// What to say about a number with a space and then a word, if that is meant as its unit.
pub fn spaced_unit(number: &str, word: &str) -> Option<String> {
    if DISTANCES.contains(&word) {
        return Some(unknown_unit(number, word, false));
    }
    // `X` is one edit from `s`, but more likely a const.
    let unit = meant_unit(word).filter(|_| word.chars().all(char::is_lowercase))?;
    Some(format!(
        "a unit follows its number without a space; write `{number}{unit}`"
    ))
}

fn unknown_unit(digits: &str, suffix: &str, negative: bool) -> String {
    let sign = if negative { "-" } else { "" };
    let lower = suffix.to_lowercase();
    if DISTANCES.contains(&lower.as_str()) {
        return format!(
            "unknown unit `{suffix}`: a distance is a plain number in world units, such as `{sign}{digits}`"
        );
    }
    if lower == "f" || lower == "hz" {
        return format!("unknown unit `{suffix}`: write the plain number `{sign}{digits}`");
    }
    let meant = meant_unit(&lower);
    let hint = meant.map(|unit| format!("; did you mean `{sign}{digits}{unit}`?"));
    format!(
        "unknown unit `{suffix}`: a time is in `ms` or `s`, and an angle in `deg` or `rad`{}",
        hint.unwrap_or_default()
    )
}
