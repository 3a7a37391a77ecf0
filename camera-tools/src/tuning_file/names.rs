//! Matches a name as it was typed to one that exists.

use super::Mistake;
use super::common::*;
use super::error::excerpt;

/// What is left of a name when its letter case and its spaces do not count.
pub fn fold(name: &str) -> String {
    let letters = name.chars().filter(|letter| !letter.is_whitespace());
    letters.flat_map(char::to_lowercase).collect()
}

/// The index of the name that `word` means. `owner` is what has these names, as in "`Orbit`".
pub fn pick(word: &str, names: &[&str], owner: &str) -> Result<usize, Mistake> {
    if let Some(exact) = names.iter().position(|name| *name == word) {
        return Ok(exact);
    }
    let folded = fold(word);
    let mut alike = (0..names.len()).filter(|&index| fold(names[index]) == folded);
    let Some(first) = alike.next() else {
        return Err(Mistake {
            nearest: nearest(names.iter().map(|&name| (word, name))),
            ..Mistake::new(format!("{owner} has no `{}`", excerpt(word)))
        });
    };
    match alike.find(|&other| names[other] != names[first]) {
        Some(second) => Err(ambiguous(word, names[first], names[second])),
        None => Ok(first),
    }
}

pub fn ambiguous(word: &str, first: &str, second: &str) -> Mistake {
    let word = excerpt(word);
    Mistake::new(format!(
        "`{word}` could be `{first}` or `{second}`; match the letter case of one"
    ))
}

/// Of pairs of what was typed and a valid name, the name in the pair that is most alike.
pub fn nearest<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> Option<String> {
    let difference = |(typed, name): (&str, &str)| {
        let (typed, name) = (fold(&excerpt(typed)), fold(name));
        strsim::osa_distance(&typed, &name) as f32 / typed.len().max(name.len()).max(1) as f32
    };
    let scored = pairs.map(|pair| (difference(pair), pair.1));
    let best = scored.min_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, name)| name.to_owned())
}
