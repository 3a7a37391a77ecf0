//! A file's lines as a layer over a rig's own values.
//!
//! To change files, the old layer is lifted off a copy of the rig and the new one is laid on it. Only
//! the paths whose lines have changed are then copied into the rig.

use super::document::{Document, Line};
use super::error::{Error, Mistake};
use super::values::{copy, shift, unshifted};
use crate::tuning::check::new_contradictions;
use crate::tuning::edit::{Input, write};
use crate::tuning::error::{Names, Refusal};
use crate::tuning::locate::locate;
use crate::tuning::{Path, TuneError};
use camera_runtime::tree::{Node, Owner, Param, RigTree, Switch};
use camera_runtime::{Rig, host};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug)]
pub struct Layer<R> {
    pub laid: Vec<Laid>,
    /// The rig without the lines, and with them. Positions are as declared.
    under: Box<R>,
    over: Box<R>,
}

/// A line that has found its place.
#[derive(Clone, Debug)]
pub struct Laid {
    pub line: Line,
    pub path: Path,
    /// Whether it calls a slot by its name. Such a line lies over those that give the slot's number.
    pub is_named: bool,
    /// Whether it has a parameter's name from an earlier release. Its path is that of the heir.
    pub is_old: bool,
}

impl<R: Rig> Layer<R> {
    /// Puts a document in the place of the `old` layer, and gives the lines that it ignored. The paths
    /// for which `is_stale` holds are written even if their lines are as they were.
    pub fn replace(
        old: Option<&Self>,
        rig: &mut R,
        document: &Document,
        is_stale: &dyn Fn(&Path) -> bool,
    ) -> Result<(Self, Vec<Mistake>), Error> {
        let (now, old_lines) = (unshifted(rig), old.map_or(&[][..], |old| &old.laid));
        let mut under = now.clone();
        if let Some(old) = old {
            for laid in &old.laid {
                copy(&*old.under, &mut *under, &laid.path, Some(&*old.over));
            }
        }
        let mut new = Self {
            laid: Vec::new(),
            over: under.clone(),
            under,
        };
        let (mut mistakes, ignored) = new.lay(document, old_lines);

        let [before, after] = [old_lines, &new.laid]
            .map(|lines| BTreeSet::from_iter(lines.iter().map(|it| (it.line.content(), it.path))));
        let stale = after.iter().filter(|it| is_stale(&it.1));
        let changed = before.symmetric_difference(&after).chain(stale);
        let changed = BTreeSet::from_iter(changed.map(|it| it.1));
        let mut result = now.clone();
        for path in &changed {
            copy(&*new.over, &mut *result, path, None);
        }
        mistakes.extend(new.overlaps());
        for root in BTreeSet::from_iter(changed.iter().map(|it| Path::new(it.owner, it.key))) {
            if let [Some(before), Some(after)] =
                [&now, &result].map(|it| it.part(root.owner, root.key))
            {
                let report = &mut |path, cause| mistakes.push(new.contradiction(&path, cause));
                new_contradictions(root, [before, after], R::LAYOUT.axes(), report);
            }
        }
        Error::unless_empty(mistakes)?;

        shift(&mut *result, host::origin(rig).into());
        for path in &changed {
            copy(&*result, rig, path, None);
            let part = rig.part_mut(path.owner, path.key);
            if let (Some(Switch::Enabled), Some(part)) = (path.switch, part) {
                part.declare_enabled();
            }
        }
        Ok((new, ignored))
    }

    /// Writes each line into `over`, and gives the mistakes and the lines that it ignored.
    fn lay(&mut self, document: &Document, old: &[Laid]) -> (Vec<Mistake>, Vec<Mistake>) {
        let (mut mistakes, mut ignored) = (document.mistakes.clone(), Vec::new());
        let known = BTreeMap::from_iter(old.iter().map(|it| (it.line.content(), it.path)));
        let rig: &mut dyn RigTree = &mut *self.over;
        let lines = document.lines.iter();
        let mut lines = Vec::from_iter(lines.map(|it| (after_pool(rig, &it.path()).is_some(), it)));
        lines.sort_by_cached_key(|(is_named, line)| (*is_named, line.moved().is_some()));
        for (is_named, line) in lines {
            let result = write_line(rig, line, known.get(&line.content()));
            let path = result.ok().flatten();
            let node = path.and_then(|path| path.get(rig)).map(Param::node);
            let is_choice = matches!(node, Some(Node::Enum(..)));
            let old = line.moved().filter(|_| is_choice);
            let too_old = old.filter(|row| document.version > row.last_version);
            let has_brackets = line.value.contains(['[', '(', '{']);
            match too_old.map_or(result, |row| Err(Refusal::Retired(row))) {
                // In a file, `3` is far more likely a slip for `[3]` than a length.
                Ok(_) if matches!(node, Some(Node::List(_))) && !has_brackets => {
                    mistakes.push(Mistake::new("this takes a list, as in `[a, b]`").about(line));
                }
                Ok(path) => self.laid.extend(path.map(|path| Laid {
                    line: line.clone(),
                    path,
                    is_named,
                    is_old: old.is_some(),
                })),
                Err(Refusal::Retired(row)) if document.version <= row.last_version => {
                    let cause = format!("this is ignored, and can be deleted: {}", row.reason);
                    ignored.push(Mistake::new(cause).about(line));
                }
                Err(refusal) => mistakes.push(Mistake::from(TuneError(refusal)).about(line)),
            }
        }
        (mistakes, ignored)
    }

    /// With two lines for one value, the result would depend on their order.
    fn overlaps(&self) -> Vec<Mistake> {
        let mut sorted = Vec::from_iter(self.laid.iter().filter(|it| !it.is_old));
        sorted.sort_by_key(|it| (it.is_named, it.path, it.line.number));
        let (mut outer, mut mistakes) = (None::<&Laid>, Vec::new());
        for laid in sorted {
            match outer.filter(|it| it.is_named == laid.is_named && it.path.holds(&laid.path)) {
                Some(Laid { line, .. }) => {
                    let cause = format!("`{}` on line {} sets this too", line.path(), line.number);
                    mistakes.push(Mistake::new(cause).about(&laid.line));
                }
                None => outer = Some(laid),
            }
        }
        mistakes
    }

    fn contradiction(&self, path: &Path, cause: &str) -> Mistake {
        let lines = self.laid.iter().filter(|it| it.path.overlaps(path));
        let lines = BTreeMap::from_iter(lines.map(|it| (it.line.number, &it.line)));
        let numbers = Vec::from_iter(lines.keys().map(ToString::to_string));
        let mistake = Mistake::new(match &numbers[..] {
            [] => format!("without the lines that were deleted, {cause}"),
            [_] => format!("with this value, {cause}"),
            [earlier @ .., last] => {
                format!("with lines {} and {last}, {cause}", earlier.join(", "))
            }
        });
        match lines.last_key_value() {
            Some((_, line)) => mistake.about(line),
            None => mistake,
        }
    }
}

/// Sets a line's value and gives its path, unless it must wait for the level. `known` is the path
/// that it had in the last layer.
fn write_line(
    rig: &mut dyn RigTree,
    line: &Line,
    known: Option<&Path>,
) -> Result<Option<Path>, Refusal> {
    let (key, value) = (line.path(), Input::Text(&line.value));
    // Quotes keep the words of an id together, if they can be one.
    let quoted = format!("\"{}\".{}", line.key[0], line.key[1..].join("."));
    let (result, is_slot) = match locate(rig, &quoted).or_else(|_| locate(rig, &key)) {
        Ok(at) => {
            let Path { owner, key, .. } = at.root;
            let result = write(rig.part_mut(owner, key), at, value);
            (result.map(Some), is_slot(rig, owner))
        }
        Err(error) => match check_waiting(rig, &key, value) {
            Some(result) => (result.map(|()| None), true),
            None => (Err(error), false),
        },
    };
    match result.map_err(|error| error.0) {
        // The level has yet to give the slot so long a list, or the game has since given a shorter one.
        Err(Refusal::Unknown(Names::Parts(_, Node::List(_)), _)) if is_slot || known.is_some() => {
            Ok(known.copied().filter(|_| !is_slot))
        }
        result => result,
    }
}

fn is_slot(rig: &dyn RigTree, owner: Owner) -> bool {
    matches!(owner, Owner::Camera(index) if rig.__plan().declaration(index).pool.is_some())
}

/// The pool that a key starts with and the rest of the key, if that is not a slot's number.
fn after_pool<'k>(rig: &dyn RigTree, key: &'k str) -> Option<(&'static str, &'k str)> {
    let mut pools = rig.__plan().cameras.iter().filter(|it| it.pool.is_some());
    pools.find_map(|pool| {
        let (id, rest) = key.split_at_checked(pool.id.len())?;
        let rest = rest.strip_prefix('.')?;
        let is_name = rest.split('.').next()?.parse::<u64>().is_err();
        (is_name && id.eq_ignore_ascii_case(pool.id)).then_some((pool.id, rest))
    })
}

/// Checks a line for a name that no slot has now, as it may be in another level. It is `None` for any other.
fn check_waiting(
    rig: &mut dyn RigTree,
    key: &str,
    value: Input<'_>,
) -> Option<Result<(), TuneError>> {
    let (pool, rest) = after_pool(rig, key)?;
    // The name may hold dots too.
    let in_first_slot = |(dot, _)| format!("{pool}.0{}", &rest[dot..]);
    let keys = Vec::from_iter(rest.match_indices('.').map(in_first_slot));
    let readings = keys.iter().map(|key| locate(rig, key));
    let at = readings.min_by_key(Result::is_err)?;
    Some(at.and_then(|at| {
        let mut result = Ok(());
        rig.change_copy(at.root.owner, &mut |_, parts| {
            result = write(at.root.key.find(|each| parts.each_mut(each)), at, value).map(drop);
            false
        });
        result
    }))
}
