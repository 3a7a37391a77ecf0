//! Reads and writes a path as text.

use super::error::{Refusal, TuneError};
use super::own;
use super::path::{Path, Step, split_word};
use camera_runtime::__private::Plan;
use camera_runtime::tree::{Key, Owner, Param, RigTree, Switch};
use core::fmt;

/// The keys that have a word, with the first place of each list. The first seven lead to stages.
pub(super) const KEYS: [Key; 12] = [
    Key::Lens,
    Key::Volume,
    Key::Fade,
    Key::Body,
    Key::Constraint(0),
    Key::Aim,
    Key::Modifier(0),
    Key::Rank,
    Key::BlendIn,
    Key::BlendOut,
    Key::Blend(0),
    Key::Up,
];

impl Path {
    /// The path that a text such as `explore.body.half_life` names in a rig.
    ///
    /// # Errors
    /// If it leads nowhere.
    pub fn parse(rig: &dyn RigTree, text: &str) -> Result<Self, TuneError> {
        let plan = rig.__plan();
        if let Some((id, rest)) = text
            .strip_prefix('"')
            .and_then(|text| text.split_once("\"."))
        {
            let camera = plan.parse_id(id).map_err(Refusal::NoCamera)?;
            return from_owner(rig, Owner::Camera(camera), rest);
        }
        // An id may hold dots, so a text can have many readings. The first that leads somewhere wins.
        let own_keys = [Key::Modifier(0), Key::Blend(0), Key::Up].map(Key::word);
        let own = own_keys
            .contains(&split_word(text).0)
            .then_some((Owner::Rig, text));
        let id_ends = text
            .match_indices('.')
            .map(|(dot, _)| dot)
            .chain([text.len()]);
        let cameras = id_ends.filter_map(|end| {
            let owner = Owner::Camera(plan.parse_id(&text[..end]).ok()?);
            Some((owner, text.get(end + 1..).unwrap_or_default()))
        });
        let mut result: Result<Self, TuneError> = Err(match plan.parse_id(text) {
            Err(unknown) if !text.contains("->") => Refusal::NoCamera(unknown).into(),
            _ => no_row(rig).into(),
        });
        for (tried, (owner, rest)) in own.into_iter().chain(cameras).enumerate() {
            result = result.or_else(|earlier| match from_owner(rig, owner, rest) {
                // This reading fails at its first word, so an earlier one may have come further.
                Err(TuneError(Refusal::NoKey(..)))
                    if tried > 0 && !matches!(earlier.0, Refusal::NoKey(..)) =>
                {
                    Err(earlier)
                }
                later => later,
            });
        }
        result
    }
}

fn no_row(rig: &dyn RigTree) -> Refusal {
    Refusal::NoRow(rig.part(Owner::Rig, Key::Blend(0)).map(|_| rig.__plan()))
}

/// Reads what follows the owner: a key, a name in its list, a switch, and steps into the value.
fn from_owner(rig: &dyn RigTree, owner: Owner, text: &str) -> Result<Path, TuneError> {
    let (plan, (word, mut rest)) = (rig.__plan(), split_word(text));
    let param = |key| Path::new(owner, key).get(rig);
    let settings = param(Key::Settings).map_or(&[][..], |it| it.node().fields());
    let words = KEYS.map(|key| param(key).map(|param| key_word(key, param)));
    let mut key = match KEYS
        .into_iter()
        .zip(words)
        .find(|(key, it)| it.unwrap_or(key.word()) == word)
    {
        _ if settings.iter().any(|field| field.name == word) => {
            rest = Some(text);
            Key::Settings
        }
        Some((key, it)) if it.is_some() || key.at(0).is_some() => key,
        _ => {
            let id = plan.id_of(owner).unwrap_or(plan.name);
            let has = words.map(|word| word.is_some());
            return Err(Refusal::NoKey(id, has, words[0], settings).into());
        }
    };
    if key.at(0).is_some() {
        let named = plan.list(owner, key).filter_map(|(key, name)| {
            let after = name.0.into_iter().try_fold(rest?, str::strip_prefix)?;
            (after.is_empty() || after.starts_with('.')).then(|| (key, after.strip_prefix('.')))
        });
        let missing = match key {
            Key::Blend(_) => no_row(rig),
            _ => Refusal::NoStage(plan, owner, key),
        };
        // The name of a row can start with that of another, and the longer one wins.
        let longest = named.min_by_key(|(_, rest)| rest.map(str::len));
        (key, rest) = longest
            .filter(|&(key, _)| param(key).is_some())
            .ok_or(missing)?;
    }

    let part = rig.part(owner, key).ok_or(Refusal::Hidden(key.word()))?;
    let mut path = Path::new(owner, key);
    if let Some((word, after)) = rest.map(split_word)
        && let Some(switch) = Switch::ALL
            .into_iter()
            .find(|&it| own::of_switch(it).info.name == word)
        && part.param(Some(switch)).is_some()
    {
        (path.switch, rest) = (Some(switch), after);
    }
    while let Some((word, after)) = rest.map(split_word) {
        let name = path.info(part).map_or(key.word(), |info| info.name);
        let node = path.within(part).ok_or(Refusal::Hidden(name))?.node();
        let step = Step::read(node, word).ok_or(Refusal::NoPart(name, node))?;
        (path, rest) = (path.part(step.1), after);
        let name = step.info(None).map_or(name, |info| info.name);
        path.within(part).ok_or(Refusal::Hidden(name))?;
    }
    Ok(path)
}

/// The word of a key. A lens is `fov` or `ortho`, by its kind.
pub(super) fn key_word(key: Key, param: &dyn Param) -> &'static str {
    match key {
        Key::Lens => own::of_lens(param).info.name,
        _ => key.word(),
    }
}

/// The text of the path of a part, given its word.
pub(super) struct PartText(pub &'static Plan, pub Path, pub &'static str);

impl fmt::Display for PartText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(plan, Path { owner, key, .. }, word) = *self;
        if let Some(id) = plan.id_of(owner) {
            // An id that holds a stage's key could be read as a shorter id, or as the rig's own path.
            let is_key = |word: &str| KEYS[..7].iter().any(|key| key.word() == word);
            let is_unclear =
                id.split('.').skip(1).any(is_key) || split_word(id).0 == Key::Modifier(0).word();
            let quote = if is_unclear { "\"" } else { "" };
            let dot = if word.is_empty() { "" } else { "." };
            write!(f, "{quote}{id}{quote}{dot}")?;
        }
        f.write_str(word)?;
        plan.name_in_list(owner, key)
            .map_or(Ok(()), |name| write!(f, ".{name}"))
    }
}
