//! The types of a rig's fields: what `rig.cameras.explore` and `rig.modifiers.quake` are.
//!
//! The macro makes them. A game only reads and writes their fields.

mod camera;
mod pool;
mod slots;
pub(crate) mod stand_in;
pub(crate) mod visit;
mod zone;

pub use camera::Camera;
pub use pool::{BadName, Slot};
pub use slots::{AnyModifier, ConstraintSlot, ModifierSlot};
pub use zone::Zone;

/// Makes a wrapper deref to one of its fields.
macro_rules! derefs {
    ([$($generics:tt)*] $Wrapper:ty => $field:ident: $Target:ty) => {
        impl<$($generics)*> core::ops::Deref for $Wrapper {
            type Target = $Target;

            #[inline]
            fn deref(&self) -> &$Target {
                &self.$field
            }
        }

        impl<$($generics)*> core::ops::DerefMut for $Wrapper {
            #[inline]
            fn deref_mut(&mut self) -> &mut $Target {
                &mut self.$field
            }
        }
    };
}
pub(crate) use derefs;
