//! Changes a camera's values, or the rig's own, wholly or not at all.

use super::error::{Refusal, TuneError};
use super::locate::{Located, locate};
use super::path::parts;
use super::{ParamValue, Path, check, own, text};
use camera_runtime::tree::{Key, Owner, Param, Part, PartMut, Parts, RigTree};

/// Makes a change to a copy of an owner's parts, and keeps it if all is well. Stages keep their state.
///
/// Each value is checked as it is set, and the values together only at the end. So a polygon can
/// move, although it is crossed in between.
///
/// # Errors
/// If `change` fails, or leaves values at odds with each other. The rig is then as it was.
///
/// # Panics
/// If the owner is a camera index that the rig does not have.
pub fn edit<E: From<TuneError>>(
    rig: &mut dyn RigTree,
    owner: Owner,
    mut change: impl FnMut(&mut Draft<'_>) -> Result<(), E>,
) -> Result<(), E> {
    let (axes, mut result) = (rig.__plan().sized_axes(), Ok(()));
    rig.change_copy(owner, &mut |before, parts| {
        result = change(&mut Draft { owner, parts });
        parts.each(&mut |key, after| {
            let before = key.find(|each| before.each(each)).unwrap_or(after);
            let root = Path::new(owner, key);
            check::new_contradictions(root, [before, after], axes, &mut |_, cause| {
                if result.is_ok() {
                    result = Err(TuneError::from(Refusal::Contradiction(cause)).into());
                }
            });
        });
        result.is_ok()
    });
    result
}

/// A new value for a parameter.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Input<'t> {
    Value(ParamValue),
    Text(&'t str),
}

/// Sets the value that a text names, in an [`edit`], and gives its path.
pub(crate) fn set(rig: &mut dyn RigTree, text: &str, input: Input<'_>) -> Result<Path, TuneError> {
    let at = locate(rig, text)?;
    let mut path = at.root;
    edit(rig, path.owner, |draft| {
        let part = path.key.find(|each| draft.parts.each_mut(each));
        write(part, at, input).map(|found| path = found)
    })?;
    Ok(path)
}

/// Sets a value with no check of the others beside it. After an error, a part of it may be set.
pub(crate) fn write(
    part: Option<PartMut<'_>>,
    at: Located<'_>,
    input: Input<'_>,
) -> Result<Path, TuneError> {
    let root = part
        .and_then(|it| it.param(at.root.switch))
        .ok_or(Refusal::Hidden(at.root.key.word()))?;
    if let Some(kind) = at.lens.and_then(|lens| lens.node().value()) {
        root.set_value(kind);
    }
    let info = own::of(&at.root, root).map_or(&text::WHOLE, |own| &own.info);
    let mut path = at.root;
    text::set(root, info, at.rest, input, &mut |it| path = path.part(it))?;
    Ok(path)
}

/// The copy that an [`edit`] works on. A path of another owner leads nowhere in it.
#[expect(
    missing_debug_implementations,
    reason = "it is a view of a rig, which has `Debug`"
)]
pub struct Draft<'a> {
    owner: Owner,
    parts: &'a mut dyn Parts,
}

impl Draft<'_> {
    /// The path of one of its parts.
    pub const fn path(&self, key: Key) -> Path {
        Path::new(self.owner, key)
    }

    /// The value at a path.
    pub fn get(&self, path: &Path) -> Option<&dyn Param> {
        path.within(self.part(path)?)
    }

    /// The same, to change it with no check of its range, as when putting back what was there.
    pub fn get_mut(&mut self, path: &Path) -> Option<&mut dyn Param> {
        path.within_mut(path.key.find(|each| self.parts.each_mut(each))?)
            .filter(|_| path.owner == self.owner)
    }

    /// Sets a single value, the presence of an option or the length of a list.
    ///
    /// # Errors
    /// If there is no such value, or the new one is of the wrong kind, not finite or out of range.
    pub fn set(&mut self, path: &Path, value: ParamValue) -> Result<(), TuneError> {
        let info = self.part(path).and_then(|part| path.info(part));
        let param = self.get_mut(path).ok_or(Refusal::Hidden(path.key.word()))?;
        let info = info.ok_or(Refusal::stops_at(path.key.word(), param.node()))?;
        check::assign(param, info, value)
    }

    /// Sets a value and all its parts from another of the same shape. A lens may change its kind.
    ///
    /// # Errors
    /// As for [`set`](Self::set).
    pub fn assign(&mut self, path: &Path, from: &dyn Param) -> Result<(), TuneError> {
        if let Some(value) = from.node().value() {
            if path.key == Key::Lens
                && let Some(lens) = self.get_mut(path)
            {
                lens.set_value(value);
            }
            self.set(path, value)?;
        }
        parts(from).try_for_each(|(index, part)| self.assign(&path.part(index), part))
    }

    fn part(&self, path: &Path) -> Option<Part<'_>> {
        let part = path.key.find(|each| self.parts.each(each));
        part.filter(|_| path.owner == self.owner)
    }
}
