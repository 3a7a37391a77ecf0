//! Reads and writes a path as text. Consoles and tuning files both come through here.

use super::error::{Names, Refusal, TuneError};
use super::names::{pick, quote, starts_with};
use super::path::{Path, Step, split_word};
use super::{ParamValue, own};
use crate::migrations::Retired;
use camera_runtime::tree::{Key, Name, Node, Owner, Param, RigTree};
use camera_runtime::{__private::display, Lens};
use core::fmt;

/// What a path of the rig's own may start with. No id can hold an `@`.
pub(crate) const RIG: &str = "@rig";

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

/// A path as far as a part or its switch. The rest depends on which options are present.
#[derive(Clone, Copy)]
pub(crate) struct Located<'t> {
    pub root: Path,
    pub rest: Option<&'t str>,
    /// For a lens, one of the kind that the text names.
    pub lens: Option<Lens>,
}

/// A refusal, with the length of the text that was left unread.
type Failure = (usize, Refusal);

impl Path {
    /// The path that a text such as `explore.body.half_life` names in a rig.
    ///
    /// # Errors
    /// If it leads nowhere.
    pub fn parse(rig: &dyn RigTree, text: &str) -> Result<Self, TuneError> {
        let at = locate(rig, text)?;
        let (mut path, mut rest, mut name) = (at.root, at.rest, at.root.key.word());
        let node = |path: Self, name| path.get(rig).map(Param::node).ok_or(Refusal::Hidden(name));
        if let Some((named, lens)) = at.lens.zip(path.get(rig))
            && named.fov().is_some() != matches!(lens.node(), Node::Value(ParamValue::Angle(_)))
        {
            return Err(Refusal::OtherLens(own::of_lens(lens).info.name).into());
        }
        while let Some(text) = rest {
            let step;
            (step, rest) = Step::read(node(path, name)?, name, text)?;
            path = path.part(step.1);
            name = step.info(None).map_or(name, |info| info.name);
        }
        node(path, name)?;
        Ok(path)
    }
}

/// An id may hold dots, so a text can have many readings. Of those that lead somewhere, an exact id
/// wins, and then the shortest. If none does, the error is that of the one that comes furthest.
pub(crate) fn locate<'t>(rig: &dyn RigTree, text: &'t str) -> Result<Located<'t>, TuneError> {
    let plan = rig.__plan();
    let quoted = text.strip_prefix('"').and_then(|it| it.split_once("\"."));
    let ids = rig.owners().flat_map(|owner| {
        let named = match owner {
            Owner::Camera(index) => rig
                .slot_name(index)
                .map(|name| Name([plan.declaration(index).id, ".", name])),
            Owner::Rig => None,
        };
        let plain = Name::from(plan.id_of(owner).unwrap_or(RIG));
        [plain].into_iter().chain(named).map(move |id| (owner, id))
    });
    let mut best = None::<(_, Name<'_>, Located<'t>)>;
    let typed = quote(text.trim_start_matches('"'));
    let mut furthest = (text.len(), Refusal::Unknown(Names::Cameras(plan), typed));
    for (owner, id) in ids {
        let (rest, is_exact) = match (starts_with(quoted.map_or(text, |it| it.0), id), quoted) {
            (Some(found), None) => (found.rest.unwrap_or_default(), found.is_exact),
            (Some(found), Some((_, rest))) if found.rest.is_none() => (rest, found.is_exact),
            _ => continue,
        };
        let rank = (!is_exact, text.len() - rest.len());
        match (from_owner(rig, owner, rest), &best) {
            (Ok(_), Some((other, first, _))) if *other == rank && !is_exact => {
                furthest = (0, Refusal::Tie([*first, id].map(quote)));
            }
            (Ok(_), Some((other, ..))) if *other <= rank => {}
            (Ok(found), _) => best = Some((rank, id, found)),
            (Err(failure), _) if failure.0 < furthest.0 => furthest = failure,
            (Err(_), _) => {}
        }
    }
    match (best, furthest.1) {
        (Some(((true, _), ..)), tie @ Refusal::Tie(_)) => Err(tie.into()),
        (Some((.., found)), _) => Ok(found),
        (None, refusal) => match from_owner(rig, Owner::Rig, text) {
            Ok(found) => Ok(found),
            Err((unread, own)) if unread <= furthest.0 && unread < text.len() => Err(own.into()),
            Err(_) => Err(refusal.into()),
        },
    }
}

/// Reads what follows the owner: a key, a name in its list, and a switch.
fn from_owner<'t>(rig: &dyn RigTree, owner: Owner, text: &'t str) -> Result<Located<'t>, Failure> {
    let (plan, param) = (rig.__plan(), |key| Path::new(owner, key).get(rig));
    let has = KEYS.map(|key| param(key).is_some());
    let settings = param(Key::Settings).map_or(&[][..], |it| it.node().fields());
    let found = |name| starts_with(text, name).map(|it| it.rest);
    let lens = [Lens::DEFAULT, Lens::orthographic(1.0)]
        .into_iter()
        .find(|lens| has[0] && found(own::of_lens(lens).info.name).is_some());
    let mut keys = KEYS.into_iter().zip(has).filter(|&(_, has)| has);
    let key = keys.find_map(|(key, _)| match (key, lens) {
        (Key::Lens, Some(lens)) => Some((key, found(own::of_lens(&lens).info.name)?)),
        _ => Some((key, found(key.word())?)),
    });
    let is_setting = settings.iter().any(|it| found(it.name).is_some());
    let Some((mut key, mut rest)) = key.or(is_setting.then_some((Key::Settings, Some(text))))
    else {
        let id = plan.id_of(owner).unwrap_or(RIG);
        let refusal = match holder(rig, owner, text) {
            Some(name) => Refusal::Misplaced(id, name),
            None if found("priority").is_some() => Refusal::Priority,
            None => Refusal::Unknown(Names::Keys(id, has, settings), quote(text)),
        };
        return Err((text.len(), refusal));
    };
    if key.at(0).is_some() {
        let text = rest.unwrap_or_default();
        let unknown = Refusal::Unknown(Names::List(plan, owner, key), quote(text));
        let listed = pick(text, plan.list(owner, key)).and_then(|it| it.ok_or(unknown));
        (key, rest) = listed.map_err(|refusal| (text.len(), refusal))?;
    }

    let (mut root, text) = (Path::new(owner, key), rest.unwrap_or_default());
    let part = rig.part(owner, key).into_iter();
    let switches = part.flat_map(|part| Path::roots(owner, key, part).filter_map(|it| it.0.switch));
    let switches = switches.map(|it| (it, own::of_switch(it).info.name.into()));
    if let Ok(Some((switch, after))) = pick(text, switches) {
        (root.switch, rest) = (Some(switch), after);
    } else if let (Some(node @ Node::Struct(..)), Some(_)) = (param(key).map(Param::node), rest) {
        // This word tells the `aim` of `explore` from the camera `explore.aim`.
        match Step::read(node, key.word(), text) {
            Ok(_) | Err(Refusal::Retired(Retired { heir: Some(_), .. })) => {}
            Err(refusal) => return Err((text.len(), refusal.or_switch(key))),
        }
    }
    Ok(Located { root, rest, lens })
}

/// The right start of a path whose first word is a field of one of the owner's parts, or is in a list.
fn holder(rig: &dyn RigTree, owner: Owner, text: &str) -> Option<Name<'static>> {
    let mut holder = None;
    rig.each_part(owner, &mut |key, part| {
        let listed = rig.__plan().name_in_list(owner, key).map(|it| it.0[0]);
        let own = part.param(None).filter(|_| listed.is_none());
        let fields = own.into_iter().flat_map(|it| it.node().fields());
        let mut names = fields.map(|it| it.name).chain(listed);
        let name = names.find(|&it| starts_with(text, it).is_some());
        holder = holder.or(name.map(|name| Name([key.word(), ".", name])));
    });
    holder
}

/// The word of a key. A lens is `fov` or `ortho`, by its kind.
pub(crate) fn key_word(key: Key, param: &dyn Param) -> &'static str {
    match key {
        Key::Lens => own::of_lens(param).info.name,
        _ => key.word(),
    }
}

/// What a path calls an owner. A slot goes by its name, if it has one.
pub(crate) fn id_of(rig: &dyn RigTree, owner: Owner) -> Option<Name<'_>> {
    let Owner::Camera(index) = owner else {
        return None;
    };
    rig.named_id(index)
        .or(rig.__plan().id_of(owner).map(Name::from))
}

/// The text of the path of a part or a switch, whose key has this word.
pub(super) fn root_text(rig: &dyn RigTree, root: Path, word: &'static str) -> impl fmt::Display {
    let id = id_of(rig, root.owner);
    display(move |f| {
        if let Some(id) = id {
            // An id that holds a stage's key could be read as a shorter id, or as the rig's own path.
            let is_key = |word: &str| KEYS[..7].iter().any(|key| key.word() == word);
            let mut words = id.0.into_iter().flat_map(|piece| piece.split('.')).skip(1);
            let is_unclear = words.any(is_key) || split_word(id.0[0]).0 == Key::Modifier(0).word();
            let quote = if is_unclear { "\"" } else { "" };
            let dot = if word.is_empty() { "" } else { "." };
            write!(f, "{quote}{id}{quote}{dot}")?;
        }
        f.write_str(word)?;
        last_words(rig, &root).try_for_each(|name| write!(f, ".{name}"))
    })
}

/// The words of a root that follow its key: its name in a list, and its switch.
pub(crate) fn last_words(rig: &dyn RigTree, root: &Path) -> impl Iterator<Item = Name<'static>> {
    let listed = rig.__plan().name_in_list(root.owner, root.key);
    let switch = root.switch.map(|it| own::of_switch(it).info.name.into());
    listed.into_iter().chain(switch)
}
