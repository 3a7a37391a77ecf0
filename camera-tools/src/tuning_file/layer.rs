//! A file's lines as a layer over a rig's own values.
//!
//! To change files, the old layer is lifted off a copy of the rig and the new one is laid on it. Only
//! the paths whose lines have changed are then copied into the rig.

use super::common::*;
use super::document::{Document, Line};
use super::error::{Error, Mistake};
use super::values::{copy, shift, unshifted};
use crate::tuning::check::new_contradictions;
use crate::tuning::edit::{Input, write};
use crate::tuning::error::{Names, Refusal};
use crate::tuning::locate::{Located, locate};
use crate::tuning::{Path, TuneError};
use camera_runtime::tree::{Node, Owner, RigTree, Switch};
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

impl Laid {
    fn identity(&self) -> (&[String], &str, Path) {
        (&self.line.key, &self.line.value, self.path)
    }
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
        for (old, laid) in old
            .into_iter()
            .flat_map(|old| old.laid.iter().map(move |it| (old, it)))
        {
            copy(&*old.under, &mut *under, &laid.path, Some(&*old.over));
        }
        let mut new = Self {
            laid: Vec::new(),
            over: under.clone(),
            under,
        };
        let (mut mistakes, ignored) = new.lay(document, old_lines);

        let [before, after] = [old_lines, &new.laid]
            .map(|lines| BTreeSet::from_iter(lines.iter().map(Laid::identity)));
        let changed = before
            .symmetric_difference(&after)
            .chain(after.iter().filter(|it| is_stale(&it.2)));
        let changed = BTreeSet::from_iter(changed.map(|it| it.2));
        let mut result = now.clone();
        changed
            .iter()
            .for_each(|path| copy(&*new.over, &mut *result, path, None));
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
            if let (Some(Switch::Enabled), Some(part)) =
                (path.switch, rig.part_mut(path.owner, path.key))
            {
                part.declare_enabled();
            }
        }
        Ok((new, ignored))
    }

    /// Writes each line into `over`, and gives the mistakes and the lines that it ignored.
    fn lay(&mut self, document: &Document, old: &[Laid]) -> (Vec<Mistake>, Vec<Mistake>) {
        let (mut mistakes, mut ignored) = (document.mistakes.clone(), Vec::new());
        let known = BTreeMap::from_iter(
            old.iter()
                .map(|it| ((&it.line.key, &it.line.value), it.path)),
        );
        let rig: &mut dyn RigTree = &mut *self.over;
        let mut lines = Vec::from_iter(
            document
                .lines
                .iter()
                .map(|line| (names_a_slot(rig, line), line)),
        );
        lines.sort_by_cached_key(|(is_named, line)| (*is_named, line.moved().is_some()));
        for (is_named, line) in lines {
            let (key, value) = (line.key.join("."), Input::Text(&line.value));
            // Quotes keep the words of an id together, if they can be one.
            let quoted = format!("\"{}\".{}", line.key[0], line.key[1..].join("."));
            let at = locate(rig, &quoted).or_else(|_| locate(rig, &key));
            let is_slot = at.is_ok_and(|at| is_slot(rig, at.root.owner));
            let result = match at {
                Ok(at) => write(rig.part_mut(at.root.owner, at.root.key), at, value).map(Some),
                Err(error) => check_waiting(rig, &key, value)
                    .unwrap_or(Err(error))
                    .map(|()| None),
            };
            let result = match (
                result.map_err(|error| error.0),
                known.get(&(&line.key, &line.value)),
            ) {
                // The level has yet to give the slot so long a list, or the game has since given a shorter one.
                (Err(refusal), _) if lacks_element(refusal) && is_slot => Ok(None),
                (Err(refusal), Some(&path)) if lacks_element(refusal) => Ok(Some(path)),
                (result, _) => result,
            };
            let is_choice = |path: &Path| {
                path.get(rig)
                    .is_some_and(|it| matches!(it.node(), Node::Enum(..)))
            };
            let old = line
                .moved()
                .filter(|_| matches!(&result, Ok(Some(path)) if is_choice(path)));
            let too_old = old.filter(|row| document.version > row.last_version);
            match too_old.map_or(result, |row| Err(Refusal::Retired(row))) {
                // In a file, `3` is far more likely a slip for `[3]` than a length.
                Ok(Some(path))
                    if path
                        .get(rig)
                        .is_some_and(|it| matches!(it.node(), Node::List(_)))
                        && !line.value.contains(['[', '(', '{']) =>
                {
                    mistakes.push(Mistake::new("this takes a list, as in `[a, b]`").about(line));
                }
                Ok(path) => self.laid.extend(path.map(|path| Laid {
                    line: line.clone(),
                    path,
                    is_named,
                    is_old: old.is_some(),
                })),
                Err(Refusal::Retired(row)) if document.version <= row.last_version => {
                    ignored.push(
                        Mistake::new(format!(
                            "this is ignored, and can be deleted: {}",
                            row.reason
                        ))
                        .about(line),
                    );
                }
                Err(refusal) => mistakes.push(Mistake::of(TuneError(refusal)).about(line)),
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
                    let cause = format!(
                        "`{}` on line {} sets this too",
                        line.key.join("."),
                        line.number
                    );
                    mistakes.push(Mistake::new(cause).about(&laid.line));
                }
                None => outer = Some(laid),
            }
        }
        mistakes
    }

    fn contradiction(&self, path: &Path, cause: &str) -> Mistake {
        let lines = self
            .laid
            .iter()
            .filter(|it| it.path.holds(path) || path.holds(&it.path));
        let lines = BTreeMap::from_iter(lines.map(|it| (it.line.number, &it.line)));
        let numbers = Vec::from_iter(lines.keys().map(ToString::to_string));
        let mistake = Mistake::new(match &numbers[..] {
            [] => format!("without the lines that were deleted, {cause}"),
            [_] => format!("with this value, {cause}"),
            [earlier @ .., last] => {
                format!("with lines {} and {last}, {cause}", earlier.join(", "))
            }
        });
        lines
            .values()
            .last()
            .map_or(mistake.clone(), |line| mistake.about(line))
    }
}

fn is_slot(rig: &dyn RigTree, owner: Owner) -> bool {
    matches!(owner, Owner::Camera(index) if rig.__plan().declaration(index).pool.is_some())
}

const fn lacks_element(refusal: Refusal) -> bool {
    matches!(refusal, Refusal::Unknown(Names::Parts(_, Node::List(_)), _))
}

/// The pool that a key starts with and the rest of the key, if that is not a slot's number.
fn after_pool<'k>(rig: &dyn RigTree, key: &'k str) -> Option<(&'static str, &'k str)> {
    rig.__plan()
        .cameras
        .iter()
        .filter(|it| it.pool.is_some())
        .find_map(|pool| {
            let (id, rest) = key.split_at_checked(pool.id.len())?;
            let rest = rest
                .strip_prefix('.')
                .filter(|_| id.eq_ignore_ascii_case(pool.id))?;
            rest.split('.')
                .next()?
                .parse::<u64>()
                .is_err()
                .then_some((pool.id, rest))
        })
}

fn names_a_slot(rig: &dyn RigTree, line: &Line) -> bool {
    after_pool(rig, &line.key.join(".")).is_some()
}

/// Checks a line for a name that no slot has now, as it may be in another level. It is `None` for any other.
fn check_waiting(
    rig: &mut dyn RigTree,
    key: &str,
    value: Input<'_>,
) -> Option<Result<(), TuneError>> {
    let (pool, rest) = after_pool(rig, key)?;
    // The name may hold dots too.
    let keys = Vec::from_iter(
        rest.match_indices('.')
            .map(|(dot, _)| format!("{pool}.0{}", &rest[dot..])),
    );
    let first = locate(rig, keys.first()?);
    let at = keys
        .iter()
        .find_map(|key| locate(rig, key).ok())
        .map_or(first, Ok);
    Some(at.and_then(|at: Located<'_>| {
        let mut result = Ok(());
        rig.change_copy(at.root.owner, &mut |_, parts| {
            result = write(at.root.key.find(|each| parts.each_mut(each)), at, value).map(drop);
            false
        });
        result.or_else(|error| {
            if lacks_element(error.0) {
                Ok(())
            } else {
                Err(error)
            }
        })
    }))
}
