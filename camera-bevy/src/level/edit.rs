//! Writes a level's values into one camera, and remembers how to take them back.

use camera_rig::tree::{Owner, Param, RigTree};
use camera_rig::tuning::{self, Draft, ParamValue, Path};
use std::error::Error;

/// Why an entity does not fit a camera.
pub(super) type Mismatch = Box<dyn Error>;

/// The values that a camera had, each with those of all its parts, depth first.
#[derive(Clone, Debug, Default)]
pub(super) struct Undo(Vec<(Path, Vec<ParamValue>)>);

/// A copy of a camera, which notes what each write replaces.
pub(super) struct Filler<'a, 'd> {
    pub draft: &'a mut Draft<'d>,
    /// What is not as the level has it, although it fits.
    pub remarks: Vec<String>,
    undo: Undo,
}

impl Filler<'_, '_> {
    /// The path of a struct's parameter, if it has one of that name.
    pub fn field(&self, of: &Path, name: &str) -> Option<Path> {
        let mut fields = self.draft.get(of)?.node().fields().iter();
        Some(of.part(fields.position(|field| field.name == name)?))
    }

    /// Sets a value, and gives whether the camera has it.
    pub fn set(&mut self, path: Option<Path>, value: &dyn Param) -> Result<bool, Mismatch> {
        let Some(path) = path.filter(|path| self.note(path)) else {
            return Ok(false);
        };
        self.draft.assign(&path, value)?;
        Ok(true)
    }

    /// How many elements a list has room for. This changes its length.
    pub fn room(&mut self, list: &Path) -> usize {
        self.note(list);
        let Some(list) = self.draft.get_mut(list) else {
            return 0;
        };
        (1..)
            .take_while(|&len| list.set_value(ParamValue::Int(len)))
            .count()
    }

    /// The same for a list of points, whose capacity only the rig knows.
    pub fn set_points(
        &mut self,
        path: Option<Path>,
        points: &[bevy_math::Vec3],
    ) -> Result<bool, Mismatch> {
        let Some(path) = path.filter(|path| self.note(path)) else {
            return Ok(false);
        };
        let len = points.len();
        self.draft
            .set(&path, ParamValue::Int(len as i64))
            .map_err(|error| match len {
                0 => error.to_string(),
                _ => format!("its {len} points are more than the stage holds"),
            })?;
        for (index, point) in points.iter().enumerate() {
            self.draft.assign(&path.part(index), &point.to_array())?;
        }
        Ok(true)
    }

    fn note(&mut self, path: &Path) -> bool {
        let values = self.draft.get(path).map(values_of);
        values
            .map(|values| self.undo.0.push((*path, values)))
            .is_some()
    }
}

impl Undo {
    /// Remembers a value that is about to be set.
    pub fn note(&mut self, rig: &dyn RigTree, path: Path) {
        self.0.extend(path.get(rig).map(|it| (path, values_of(it))));
    }

    /// Makes the writes of `fill` in place of the last ones. After an error nothing has changed. It gives the
    /// filler's remarks.
    pub fn replace(
        &mut self,
        rig: &mut dyn RigTree,
        index: usize,
        fill: impl Fn(&mut Filler<'_, '_>) -> Result<(), Mismatch>,
    ) -> Result<Vec<String>, Mismatch> {
        let (mut undo, mut remarks) = (Self::default(), Vec::new());
        tuning::edit(rig, Owner::Camera(index), |draft| {
            for (path, values) in self.0.iter().rev() {
                put_back(draft.get_mut(path), &mut values.iter());
            }
            let mut filler = Filler {
                draft,
                remarks: Vec::new(),
                undo: Self::default(),
            };
            fill(&mut filler).map(|()| (undo, remarks) = (filler.undo, filler.remarks))
        })?;
        *self = undo;
        Ok(remarks)
    }

    /// Takes the writes back. With `afresh`, the stages also forget their state.
    pub fn revert(self, rig: &mut dyn RigTree, index: usize, afresh: bool) {
        for (path, values) in self.0.iter().rev() {
            put_back(path.get_mut(rig), &mut values.iter());
        }
        if afresh {
            rig.each_part_mut(Owner::Camera(index), &mut |_, part| part.reset_state());
        }
    }
}

fn values_of(param: &dyn Param) -> Vec<ParamValue> {
    let parts = (0..param.node().parts()).filter_map(|index| param.part(index));
    param
        .node()
        .value()
        .into_iter()
        .chain(parts.flat_map(values_of))
        .collect()
}

/// Writes what [`values_of`] gave. An empty slot's values would pass no check, so there is none.
fn put_back(param: Option<&mut dyn Param>, values: &mut core::slice::Iter<ParamValue>) {
    let Some(param) = param else { return };
    if let Some(&value) = param.node().value().and_then(|_| values.next()) {
        param.set_value(value);
    }
    for index in 0..param.node().parts() {
        put_back(param.part_mut(index), values);
    }
}
