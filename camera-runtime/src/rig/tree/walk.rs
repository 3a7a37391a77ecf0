//! The walk over a rig's parts.

use super::cameras::InList;
use super::{Key, Name, Owner, Part, PartMut};
use crate::parts::visit::{AnyCamera, Cameras, Modifiers, VisitMut, visit};
use crate::parts::{BadName, Slot};
use crate::rig::Generated;
use crate::rig::director::Rows;
use crate::rig::plan::Plan;
use crate::rig::up::Up;
use core::fmt::Debug;

pub(super) type Each<'e, P> = &'e mut dyn FnMut(Key, P);

/// The parts of one [`Owner`].
#[doc(hidden)]
pub trait Parts {
    /// Gives each part.
    fn each<'a>(&'a self, each: Each<'_, Part<'a>>);

    /// The same, to change them.
    fn each_mut<'a>(&'a mut self, each: Each<'_, PartMut<'a>>);
}

/// The parts of any [`Rig`](crate::Rig), behind a trait object.
///
/// Its methods panic if an owner is a camera index that the rig does not have.
pub trait RigTree {
    #[doc(hidden)]
    fn __plan(&self) -> &'static Plan;

    /// Gives each part of an owner.
    fn each_part<'a>(&'a self, owner: Owner, each: Each<'_, Part<'a>>);

    /// The same, to change them. Nothing checks the change.
    fn each_part_mut<'a>(&'a mut self, owner: Owner, each: Each<'_, PartMut<'a>>);

    /// Gives `change` an owner's parts and a copy of them, which replaces them if it returns true.
    #[doc(hidden)]
    fn change_copy(
        &mut self,
        owner: Owner,
        change: &mut dyn FnMut(&dyn Parts, &mut dyn Parts) -> bool,
    );

    /// The name that the level has given the slot with this camera index.
    fn slot_name(&self, index: usize) -> Option<&str>;

    /// As [`Slot::set_name`](crate::parts::Slot::set_name). Any other camera keeps its id.
    ///
    /// # Errors
    /// If the text cannot be a name.
    fn set_slot_name(&mut self, index: usize, name: &str) -> Result<(), BadName>;

    /// A slot's id by its name, such as `room.cellar`. Of several with one name, only the first has that.
    fn named_id(&self, index: usize) -> Option<Name<'_>> {
        let (pool, name) = (self.__plan().declaration(index), self.slot_name(index)?);
        let is_first = (pool.first..index).all(|other| self.slot_name(other) != Some(name));
        is_first.then_some(Name([pool.id, ".", name]))
    }

    /// Each camera, and then the rig.
    fn owners(&self) -> Owners;

    /// The part under a key, if there is one.
    fn part(&self, owner: Owner, key: Key) -> Option<Part<'_>> {
        Key::find(key, |each| self.each_part(owner, each))
    }

    /// The same, to change it.
    fn part_mut(&mut self, owner: Owner, key: Key) -> Option<PartMut<'_>> {
        Key::find(key, |each| self.each_part_mut(owner, each))
    }
}

type Owners = core::iter::Chain<
    core::iter::Map<core::ops::Range<usize>, fn(usize) -> Owner>,
    core::iter::Once<Owner>,
>;

impl Key {
    /// The part that a walk gives under this key.
    pub fn find<P>(self, walk: impl FnOnce(Each<'_, P>)) -> Option<P> {
        let mut found = None;
        walk(&mut |key, part| {
            if key == self {
                found = Some(part);
            }
        });
        found
    }
}

impl<R: Generated> RigTree for R {
    fn __plan(&self) -> &'static Plan {
        R::__PLAN
    }

    fn each_part<'a>(&'a self, owner: Owner, each: Each<'_, Part<'a>>) {
        let (cameras, modifiers, director) = self.__parts();
        match owner {
            Owner::Camera(index) => {
                visit!(cameras, index, |camera| -> &'a dyn Parts { camera }).each(each)
            }
            Owner::Rig => own_parts::<R>(modifiers, &director.rows, self.__up(), each),
        }
    }

    fn each_part_mut<'a>(&'a mut self, owner: Owner, each: Each<'_, PartMut<'a>>) {
        if let Owner::Camera(index) = owner {
            return parts_mut(self.__parts_mut().0, index).each_mut(each);
        }
        let (modifiers, director, up) = self.__own_mut();
        own_parts_mut::<R>(modifiers, &mut director.rows, up, each);
    }

    fn change_copy(
        &mut self,
        owner: Owner,
        change: &mut dyn FnMut(&dyn Parts, &mut dyn Parts) -> bool,
    ) {
        if let Owner::Camera(index) = owner {
            return self.__parts_mut().0.visit_mut(index, OnCopy(change));
        }
        let (modifiers, director, up) = self.__own_mut();
        let copy = || OwnParts::<R>(modifiers.clone(), director.rows, up.as_deref().copied());
        let (before, mut after) = (copy(), copy());
        if change(&before, &mut after) {
            (*modifiers, director.rows) = (after.0, after.1);
            up.into_iter().zip(after.2).for_each(|(up, new)| *up = new);
        }
    }

    fn slot_name(&self, index: usize) -> Option<&str> {
        visit!(self.__parts().0, index, |camera| -> Option<&'a str> {
            camera.as_slot()?.name()
        })
    }

    fn set_slot_name(&mut self, index: usize, name: &str) -> Result<(), BadName> {
        type AnySlot = Slot<dyn Debug>;
        let cameras = self.__parts_mut().0;
        let slot = visit!(cameras, index, |mut camera| -> Option<&'a mut AnySlot> {
            camera.as_slot_mut()
        });
        slot.map_or(Ok(()), |slot| slot.set_name(name))
    }

    fn owners(&self) -> Owners {
        (0..R::__CAMERAS.len())
            .map(Owner::Camera as _)
            .chain(core::iter::once(Owner::Rig))
    }
}

/// Gives the parts of each camera, and the rig's modifiers, without borrowing the director.
pub(crate) fn each_stage_mut<R: Generated>(
    cameras: &mut R::__Cameras,
    modifiers: &mut R::__Modifiers,
    each: &mut dyn FnMut(Owner, Key, PartMut<'_>),
) {
    for index in 0..R::__CAMERAS.len() {
        let parts = parts_mut(cameras, index);
        parts.each_mut(&mut |key, part| each(Owner::Camera(index), key, part));
    }
    modifiers.each_mut(&mut InList::<PartMut<'_>>(0, &mut |key, part| {
        each(Owner::Rig, key, part)
    }));
}

fn own_parts<'a, R: Generated>(
    modifiers: &'a R::__Modifiers,
    rows: &'a Rows<R::__Size>,
    up: Option<&'a Up>,
    each: Each<'_, Part<'a>>,
) {
    modifiers.each(&mut InList(0, each));
    for (row, blend) in rows.all(R::__PLAN).enumerate() {
        each(Key::Blend(row), Part::Value(blend));
    }
    up.into_iter().for_each(|up| each(Key::Up, Part::Value(up)));
}

fn own_parts_mut<'a, R: Generated>(
    modifiers: &'a mut R::__Modifiers,
    rows: &'a mut Rows<R::__Size>,
    up: Option<&'a mut Up>,
    each: Each<'_, PartMut<'a>>,
) {
    modifiers.each_mut(&mut InList(0, each));
    for (row, blend) in rows.all_mut(R::__PLAN).enumerate() {
        each(Key::Blend(row), PartMut::Value(blend));
    }
    up.into_iter()
        .for_each(|up| each(Key::Up, PartMut::Value(up)));
}

/// A copy of the rig's own parts.
struct OwnParts<R: Generated>(R::__Modifiers, Rows<R::__Size>, Option<Up>);

impl<R: Generated> Parts for OwnParts<R> {
    fn each<'a>(&'a self, each: Each<'_, Part<'a>>) {
        own_parts::<R>(&self.0, &self.1, self.2.as_ref(), each);
    }

    fn each_mut<'a>(&'a mut self, each: Each<'_, PartMut<'a>>) {
        own_parts_mut::<R>(&mut self.0, &mut self.1, self.2.as_mut(), each);
    }
}

fn parts_mut(cameras: &mut impl Cameras, index: usize) -> &mut dyn Parts {
    visit!(cameras, index, |mut camera| -> &'a mut dyn Parts { camera })
}

struct OnCopy<'c>(&'c mut dyn FnMut(&dyn Parts, &mut dyn Parts) -> bool);

impl VisitMut<'_> for OnCopy<'_> {
    type Output = ();

    fn camera<C: AnyCamera>(self, camera: &mut C) {
        let mut copy = camera.clone();
        if self.0(camera, &mut copy) {
            *camera = copy;
        }
    }
}
