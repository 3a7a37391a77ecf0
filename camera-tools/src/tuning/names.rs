//! Matches a name as it was typed to one that exists. Letter case and spaces do not count.

use super::error::Refusal;
use camera_runtime::tree::Name;
use camera_runtime::{__private::Text, stage::Fresh};
use core::fmt::Write;

/// A name that a text starts with.
#[derive(Clone, Copy)]
pub(super) struct Match<'t> {
    /// What follows its dot, if it has one.
    pub rest: Option<&'t str>,
    pub is_exact: bool,
}

fn folded(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .filter(|letter| !letter.is_whitespace())
        .flat_map(char::to_lowercase)
}

pub(super) fn starts_with<'t, 'n>(text: &'t str, name: impl Into<Name<'n>>) -> Option<Match<'t>> {
    let Name(pieces) = name.into();
    let dots = pieces.iter().map(|piece| piece.matches('.').count()).sum();
    let (typed, rest) = match text.match_indices('.').nth(dots) {
        Some((dot, _)) => (&text[..dot], Some(&text[dot + 1..])),
        None => (text, None),
    };
    let is_exact = pieces.into_iter().try_fold(typed, str::strip_prefix) == Some("");
    (is_exact || folded(typed).eq(pieces.into_iter().flat_map(folded)))
        .then_some(Match { rest, is_exact })
}

/// The name that a text starts with, and the rest of the text. An exact match wins, and then the
/// longest. Two that are as good are an error.
pub(super) fn pick<'t, 'n, T>(
    text: &'t str,
    names: impl IntoIterator<Item = (T, Name<'n>)>,
) -> Result<Option<(T, Option<&'t str>)>, Refusal> {
    let (mut best, mut rival) = (None::<(_, T, Name<'n>, _)>, None);
    for (item, name) in names {
        let Some(Match { rest, is_exact }) = starts_with(text, name) else {
            continue;
        };
        let rank = (!is_exact, rest.map(str::len));
        match &best {
            Some((other, ..)) if *other < rank || (*other == rank && is_exact) => {}
            Some((other, _, first, _)) if *other == rank => {
                rival = Some(Refusal::Tie([*first, name].map(quote)))
            }
            _ => (best, rival) = (Some((rank, item, name, rest)), None),
        }
    }
    rival.map_or(Ok(best.map(|(_, item, _, rest)| (item, rest))), Err)
}

/// The start of a text, for an error to quote without borrowing it.
pub(crate) type Word = Text<31>;

pub(super) fn quote<'n>(name: impl Into<Name<'n>>) -> Word {
    let (mut word, Name(pieces)) = (Word::FRESH, name.into());
    let letters = pieces.into_iter().flat_map(str::chars);
    let mut printable = letters.filter(|it| !it.is_control());
    // It ends at the first letter that does not fit.
    let _ = printable.try_for_each(|letter| word.write_char(letter));
    word
}
