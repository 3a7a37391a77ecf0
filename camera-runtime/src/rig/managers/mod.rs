//! Managers: values of a rig's camera enum that show other cameras.
//!
//! A manager claims, is pushed and blends as any camera does, and resolves to its members. These
//! are the types of its field in `rig.cameras`.
//!
//! ```
//! # use camera_rig::prelude::*;
//! camera_rig! {
//!     rig Race {
//!         default: Drive,
//!         camera Near { body: Follow { offset: (0, 2, 4) } }
//!         camera Far { body: Follow { offset: (0, 4, 12) } }
//!         mix Drive { of: [Near, Far] }
//!     }
//! }
//!
//! let mut rig = Race::new();
//! rig.cameras.drive.weights = [3.0, 1.0];
//! let shot = rig.update(1.0 / 60.0, Target::at([0.0, 0.0, 0.0]));
//! assert_eq!((shot.camera, shot.position), (RaceCamera::Near, [0.0, 2.5, 6.0]));
//! ```

pub(crate) mod choice;
mod mix;
pub(crate) mod playback;
mod sequence;
pub(crate) mod take;

pub use choice::Choice;
pub use mix::Mix;
pub use sequence::{Sequence, SequenceEnd};
pub use take::Take;
pub(crate) use {manager_mut::ManagerMut, take::Member};

use super::Generated;
use playback::SequenceMut;

pub(crate) mod manager_mut {
    /// A manager as the director works with it, whatever its size. `C` is the rig's camera enum.
    #[derive(Debug)]
    pub enum ManagerMut<'a, C> {
        /// A `sequence`.
        Sequence(super::SequenceMut<'a, C>),
        /// A `choice`.
        Choice(super::choice::ChoiceMut<'a>),
        /// The weights of a `mix`, and their half-life.
        Mix(&'a mut [f32], crate::Seconds),
    }
}

/// The sequence with this camera index, if it is one.
pub(crate) fn sequence_mut<R: Generated>(
    cameras: &mut R::__Cameras,
    index: usize,
) -> Option<SequenceMut<'_, R::__Camera>> {
    match R::__manager(cameras, index)? {
        ManagerMut::Sequence(sequence) => Some(sequence),
        _ => None,
    }
}

/// Makes a manager a camera that has no stages, so that no visitor needs a case for it.
macro_rules! stands_as_camera {
    ([$($generics:tt)*] $Manager:ty) => {
        impl<$($generics)*> $crate::parts::visit::AnyCamera for $Manager {
            type Body = $crate::parts::stand_in::StandIn;
            type Constraints = ();
            type Aim = ();
            type Modifiers = ();
            type Volume = Self::Body;

            fn stages(&self) -> &$crate::parts::stand_in::NoStages {
                &self.no_stages
            }

            fn stages_mut(&mut self) -> &mut $crate::parts::stand_in::NoStages {
                &mut self.no_stages
            }
        }

        impl<$($generics)*> $crate::rig::tree::Parts for $Manager {
            fn each<'a>(&'a self, each: &mut dyn FnMut($crate::tree::Key, $crate::tree::Part<'a>)) {
                each($crate::tree::Key::Settings, $crate::tree::Part::Value(self));
            }

            fn each_mut<'a>(&'a mut self, each: &mut dyn FnMut($crate::tree::Key, $crate::tree::PartMut<'a>)) {
                each($crate::tree::Key::Settings, $crate::tree::PartMut::Value(self));
            }
        }

        #[doc(hidden)]
        impl<$($generics)*> $Manager {
            pub const fn __checked(&self) -> &Self {
                self
            }

            pub const fn __checked_mut(&mut self) -> &mut Self {
                self
            }
        }
    };
}
use stands_as_camera;
