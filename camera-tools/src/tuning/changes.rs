//! What differs from a rig's declaration, as text to paste over it.

use super::locate::key_word;
use super::syntax::{Identifier, Position, Writer, is_same};
use super::{ParamValue, Path};
use camera_runtime::__private::{CameraPlan, Generated, ManagerKind, ManagerMut};
use camera_runtime::managers::Take;
use camera_runtime::tree::{Key, Node, Owner, Param, Part, RigTree};
use core::fmt;
use core::fmt::{Display, Formatter};

pub(crate) struct Changes<'a, R>(pub &'a R);

impl<R: Generated> Display for Changes<'_, R> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let plan = R::__PLAN;
        let mut printer = Printer {
            rig: self.0,
            declared: &R::default(),
            writer: Writer {
                f,
                axes: plan.sized_axes(),
            },
        };
        for camera in plan.cameras.iter().filter(|camera| camera.pool.is_none()) {
            printer.camera(camera, camera.first)?;
        }
        printer.keys(Owner::Rig, "")?;
        for pool in plan.cameras.iter().filter(|camera| camera.pool.is_some()) {
            let has_changed = |slot| printer.has_changed(Owner::Camera(slot), |_| true);
            if pool.indices().any(has_changed) {
                let (f, name) = (&mut *printer.writer.f, pool.name);
                writeln!(
                    f,
                    "// Slots of `{name}` cannot be pasted. Put these in the level's data:"
                )?;
            }
            pool.indices()
                .try_for_each(|camera_index| printer.camera(pool, camera_index))?;
        }
        Ok(())
    }
}

struct Printer<'r, 'a, 'f, R> {
    rig: &'r R,
    declared: &'r R,
    writer: Writer<'a, 'f>,
}

impl<R: Generated> Printer<'_, '_, '_, R> {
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

    fn camera(&mut self, camera: &CameraPlan, camera_index: usize) -> fmt::Result {
        if !self.has_changed(Owner::Camera(camera_index), |_| true) {
            return Ok(());
        }
        let (f, name) = (&mut *self.writer.f, Identifier(camera.name));
        let (indent, end) = if camera.pool.is_some() {
            writeln!(f, "// {} {{", R::__CAMERAS[camera_index])?;
            ("//     ", "// }\n")
        } else {
            writeln!(f, "{} {name} {{", camera.keyword())?;
            ("    ", "}\n")
        };
        self.keys(Owner::Camera(camera_index), indent)?;
        self.writer.f.write_str(end)
    }

    /// Each setting is a key of its own.
    fn settings(&mut self, camera_index: usize, indent: &str) -> fmt::Result {
        let [Some(new), Some(old)] = [self.rig, self.declared]
            .map(|rig| Path::new(Owner::Camera(camera_index), Key::Settings).get(rig))
        else {
            return Ok(());
        };

        for (index, info) in new.node().fields().iter().enumerate() {
            let takes = Some(camera_index).filter(|_| info.name == "takes");
            let parts = new.part(index).zip(old.part(index));
            if let Some((part, _)) = parts.filter(|&(new, old)| {
                !is_same(new, old) || takes.is_some_and(|it| is_recast(self.rig, it))
            }) {
                write!(self.writer.f, "{indent}{}: ", info.name)?;
                match takes {
                    Some(sequence) => self.takes(sequence)?,
                    None => self.writer.setting(part)?,
                }
                self.writer.f.write_str(",\n")?;
            }
        }
        Ok(())
    }

    fn takes(&mut self, sequence: usize) -> fmt::Result {
        self.writer.f.write_str("[")?;
        let mut copy = self.rig.clone();
        for (index, take) in takes::<R>(&mut copy, sequence).iter().enumerate() {
            let comma = if index == 0 { "" } else { ", " };
            let (declared, slot) = R::__variant(take.camera);
            let camera = &R::__PLAN.cameras[declared];
            write!(self.writer.f, "{comma}{}", Identifier(camera.name))?;
            if camera.pool.is_some() {
                write!(self.writer.f, "({slot})")?;
            }
            write!(self.writer.f, ": {}", ParamValue::Time(take.time))?;
            if let Some(via) = &take.via {
                self.writer.f.write_str(" via ")?;
                self.writer.setting(via)?;
            }
        }
        self.writer.f.write_str("]")
    }

    /// The whole table, with a row for each direction.
    fn blends(&mut self) -> fmt::Result {
        let plan = R::__PLAN;
        self.writer.f.write_str("blends {\n")?;
        let parts = (0..).map_while(|row| self.rig.part(Owner::Rig, Key::Blend(row)));
        for (part, row) in parts.zip(plan.blends) {
            let [from, to] = [row.from, row.to]
                .map(|end| Identifier(end.map_or("_", |end| plan.cameras[end].name)));
            write!(self.writer.f, "    {from} -> {to}: ")?;
            self.writer.part(part, Position::Field)?;
            self.writer.f.write_str(",\n")?;
        }
        self.writer.f.write_str("}\n")
    }

    /// Writes each key that has a change. A list is written whole, at its first place.
    fn keys(&mut self, owner: Owner, indent: &str) -> fmt::Result {
        let mut result = Ok(());
        self.rig.each_part(owner, &mut |key, part| {
            if key.at(0).unwrap_or(key) == key
                && self.has_changed(owner, |it| it.word() == key.word())
            {
                result = result.and_then(|()| self.key(owner, key, part, indent));
            }
        });
        result
    }

    fn key(&mut self, owner: Owner, key: Key, part: Part<'_>, indent: &str) -> fmt::Result {
        let word = part.param(None).map_or("", |param| key_word(key, param));
        match (owner, key) {
            (Owner::Camera(index), Key::Settings) => return self.settings(index, indent),
            (_, Key::Blend(_)) => return self.blends(),
            // A rig's text has no such key.
            (_, Key::Rank) if !indent.starts_with("//") => {
                write!(self.writer.f, "{indent}// Set in code: {word}: ")?
            }
            _ => write!(self.writer.f, "{indent}{word}: ")?,
        }
        if key.at(0).is_none() {
            let position = match key {
                Key::Fade | Key::BlendIn | Key::BlendOut => Position::Field,
                _ => Position::Stage,
            };
            self.writer.part(part, position)?;
            return self.writer.f.write_str(",\n");
        }
        self.writer.f.write_str("[\n")?;
        for (key, name) in R::__PLAN.list(owner, key) {
            let ([name, ..], part) = (name.0, self.rig.part(owner, key).ok_or(fmt::Error)?);
            write!(self.writer.f, "{indent}    ")?;
            if !matches!(part.param(None).map(Param::node), Some(Node::Struct(kind, _)) if is_implied(name, kind))
            {
                write!(self.writer.f, "{}: ", Identifier(name))?;
            }
            self.writer.part(part, Position::Stage)?;
            self.writer.f.write_str(",\n")?;
        }
        writeln!(self.writer.f, "{indent}],")
    }
}

fn takes<R: Generated>(rig: &mut R, sequence: usize) -> &[Take<R::__Camera>] {
    match R::__manager(rig.__parts_mut().0, sequence) {
        Some(ManagerMut::Sequence(it)) => it.takes(),
        _ => &[],
    }
}

/// Whether a sequence's takes show other cameras than were declared. No path leads to a take's camera.
fn is_recast<R: Generated>(rig: &R, index: usize) -> bool {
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
