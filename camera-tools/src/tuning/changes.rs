//! What differs from a rig's declaration, as text to paste over it.

use super::locate::key_word;
use super::syntax::{Position, Written, identifier, is_same};
use super::{ParamValue, Path};
use camera_runtime::__private::{CameraPlan, ManagerKind};
use camera_runtime::managers::Take;
use camera_runtime::tree::{Key, Name, Node, Owner, Param, Part, RigTree};
use camera_runtime::{Rig, host};
use core::fmt::{self, Formatter};

pub(crate) fn write_changes<R: Rig>(rig: &R, f: &mut Formatter<'_>) -> fmt::Result {
    let (declared, cameras) = (&R::default(), R::__PLAN.cameras);
    let printer = Printer { rig, declared };
    for camera in cameras.iter().filter(|camera| camera.pool.is_none()) {
        printer.camera(camera, camera.first, f)?;
    }
    printer.keys(Owner::Rig, "", f)?;
    for pool in cameras.iter().filter(|camera| camera.pool.is_some()) {
        let has_changed = |slot| printer.has_changed(Owner::Camera(slot), |_| true);
        if pool.indices().any(has_changed) {
            writeln!(
                f,
                "// Slots of `{}` cannot be pasted. Put these in the level's data:",
                pool.name
            )?;
        }
        for slot in pool.indices() {
            printer.camera(pool, slot, f)?;
        }
    }
    Ok(())
}

struct Printer<'r, R> {
    rig: &'r R,
    declared: &'r R,
}

impl<R: Rig> Printer<'_, R> {
    fn written(part: Part<'_>, position: Position) -> Written<'_> {
        Written(part, position, R::__PLAN.sized_axes())
    }

    /// Whether a part differs from the declaration, among those whose key `counts` accepts.
    fn has_changed(&self, owner: Owner, counts: impl Fn(Key) -> bool) -> bool {
        let mut any = counts(Key::Settings)
            && matches!(owner, Owner::Camera(index) if is_recast(self.rig, index));
        self.rig.each_part(owner, &mut |key, part| {
            let differs = |(path, new): (Path, _)| {
                !path.get(self.declared).is_some_and(|old| is_same(new, old))
            };
            any |= counts(key) && Path::roots(owner, key, part).any(differs);
        });
        any
    }

    fn camera(&self, camera: &CameraPlan, index: usize, f: &mut Formatter<'_>) -> fmt::Result {
        let owner = Owner::Camera(index);
        if !self.has_changed(owner, |_| true) {
            Ok(())
        } else if camera.pool.is_some() {
            writeln!(f, "// {} {{", R::__CAMERAS[index])?;
            self.keys(owner, "//     ", f)?;
            f.write_str("// }\n")
        } else {
            writeln!(f, "{} {} {{", camera.keyword(), identifier(camera.name))?;
            self.keys(owner, "    ", f)?;
            f.write_str("}\n")
        }
    }

    /// Each setting is a key of its own.
    fn settings(&self, manager: usize, indent: &str, f: &mut Formatter<'_>) -> fmt::Result {
        let path = Path::new(Owner::Camera(manager), Key::Settings);
        let fields = path.get(self.rig).map_or(&[][..], |it| it.node().fields());
        for (index, info) in fields.iter().enumerate() {
            let [new, old] = [self.rig, self.declared].map(|rig| path.part(index).get(rig));
            let changed = new.filter(|&new| old.is_some_and(|old| !is_same(new, old)));
            if info.name == "takes" && (changed.is_some() || is_recast(self.rig, manager)) {
                self.takes(manager, indent, f)?;
            } else if let Some(value) = changed {
                let value = Self::written(Part::Value(value), Position::Field);
                writeln!(f, "{indent}{}: {value},", info.name)?;
            }
        }
        Ok(())
    }

    fn takes(&self, sequence: usize, indent: &str, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{indent}takes: [")?;
        for (index, take) in takes(&mut self.rig.clone(), sequence).iter().enumerate() {
            let comma = if index == 0 { "" } else { ", " };
            let (declared, slot) = R::__variant(take.camera);
            let camera = &R::__PLAN.cameras[declared];
            write!(f, "{comma}{}", identifier(camera.name))?;
            if camera.pool.is_some() {
                write!(f, "({slot})")?;
            }
            write!(f, ": {}", ParamValue::Time(take.time))?;
            if let Some(via) = &take.via {
                let via = Self::written(Part::Value(via), Position::Field);
                write!(f, " via {via}")?;
            }
        }
        f.write_str("],\n")
    }

    /// The whole table, with a row for each direction.
    fn blends(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("blends {\n")?;
        let name =
            |end: Option<usize>| identifier(end.map_or("_", |end| R::__PLAN.cameras[end].name));
        let parts = (0..).map_while(|row| self.rig.part(Owner::Rig, Key::Blend(row)));
        for (part, row) in parts.zip(R::__PLAN.blends) {
            let blend = Self::written(part, Position::Field);
            writeln!(f, "    {} -> {}: {blend},", name(row.from), name(row.to))?;
        }
        f.write_str("}\n")
    }

    /// Writes each key that has a change. A list is written whole, at its first place.
    fn keys(&self, owner: Owner, indent: &str, f: &mut Formatter<'_>) -> fmt::Result {
        let mut result = Ok(());
        self.rig.each_part(owner, &mut |key, _| {
            let is_first = key.at(0).unwrap_or(key) == key;
            if is_first && self.has_changed(owner, |it| it.word() == key.word()) {
                result = result.and_then(|()| self.key(owner, key, indent, f));
            }
        });
        result
    }

    fn key(&self, owner: Owner, key: Key, indent: &str, f: &mut Formatter<'_>) -> fmt::Result {
        let part = self.rig.part(owner, key).ok_or(fmt::Error)?;
        let word = part.param(None).map_or("", |param| key_word(key, param));
        let (note, position) = match (owner, key) {
            (Owner::Camera(index), Key::Settings) => return self.settings(index, indent, f),
            (_, Key::Blend(_)) => return self.blends(f),
            _ if key.at(0).is_some() => return self.list(owner, key, indent, f),
            // A rig's text has no such key.
            (_, Key::Rank) if !indent.starts_with("//") => ("// Set in code: ", Position::Stage),
            (_, Key::Fade | Key::BlendIn | Key::BlendOut) => ("", Position::Field),
            _ => ("", Position::Stage),
        };
        let value = Self::written(part, position);
        writeln!(f, "{indent}{note}{word}: {value},")
    }

    fn list(&self, owner: Owner, key: Key, indent: &str, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{indent}{}: [", key.word())?;
        for (key, Name([name, ..])) in R::__PLAN.list(owner, key) {
            let part = self.rig.part(owner, key).ok_or(fmt::Error)?;
            let stage = Self::written(part, Position::Stage);
            match part.param(None).map(Param::node) {
                Some(Node::Struct(kind, _)) if is_implied(name, kind) => {
                    writeln!(f, "{indent}    {stage},")?
                }
                _ => writeln!(f, "{indent}    {}: {stage},", identifier(name))?,
            }
        }
        writeln!(f, "{indent}],")
    }
}

fn takes<R: Rig>(rig: &mut R, sequence: usize) -> &[Take<R::Camera>] {
    host::sequence(rig, sequence).map_or(&[], |it| it.takes())
}

/// Whether a sequence's takes show other cameras than were declared. No path leads to a take's camera.
fn is_recast<R: Rig>(rig: &R, index: usize) -> bool {
    R::__TABLE.camera(index).is_a(ManagerKind::Sequence) && {
        let declared = R::__TABLE.camera(index).members().iter();
        let mut copy = rig.clone();
        let cameras = takes(&mut copy, index).iter().map(|take| take.camera);
        !cameras.eq(declared.map(|&member| R::__CAMERAS[member]))
    }
}

/// Whether a list would surely give a stage of this type this name: `fov_kick` for `FovKick`.
fn is_implied(name: &str, type_name: &str) -> bool {
    let is_word = |word: &str| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_lowercase());
    let camel_case = name.split('_').flat_map(|word| {
        let mut letters = word.bytes();
        let first = letters.next().map(|first| first.to_ascii_uppercase());
        first.into_iter().chain(letters)
    });
    name.split('_').all(is_word) && camel_case.eq(type_name.bytes())
}
