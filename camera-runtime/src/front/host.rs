//! What an engine's plugin or a test needs to know of a rig, beyond what a game does.
//!
//! A camera is given by its index in [`Rig::CAMERAS`], and a target by its place in `targets`. An
//! index that the rig does not have may panic.

pub use crate::rig::managers::playback::SequenceMut;

use crate::rig::managers::sequence_mut;
use crate::{Rig, Target};

/// Whether the next update is a cut, because it is the first or because the game asked for one.
pub fn will_cut(rig: &impl Rig) -> bool {
    rig.__parts().2.will_cut()
}

/// Where the rig holds a target to be, after any warp. It is `None` if the next step is a jump.
pub fn target_position(rig: &impl Rig, target: usize) -> Option<[f32; 3]> {
    let target = rig.__parts().2.input.target(target);
    target.steady_position().map(Into::into)
}

/// Makes a rig's targets, unless one that is not optional is missing. `find` takes the place of a
/// target and that of a member in it, which is 0 if it is no group, and gives that with its weight.
pub fn targets<R: Rig>(
    mut find: impl FnMut(usize, usize) -> Option<(Target, f32)>,
) -> Option<R::Targets> {
    R::__targets(&mut find)
}

/// Where those members of a group are that counted in full in the last update.
pub fn members<R: Rig>(rig: &R, target: usize) -> impl Iterator<Item = [f32; 3]> {
    let members = &rig.__parts().2.input.members()[R::__PLAN.seats(target)];
    let counted = members.iter().flatten().filter(|it| it.counts());
    counted.filter_map(|it| it.place).map(Into::into)
}

/// Whether a change to a camera could still show, or the subject has yet to leave it.
pub fn is_in_use(rig: &impl Rig, index: usize) -> bool {
    rig.__parts().2.is_in_use(index)
}

/// Whether a camera is on the push stack.
pub fn is_pushed(rig: &impl Rig, index: usize) -> bool {
    rig.__parts().2.is_pushed(index)
}

/// Whether the winner's body is one that look input turns.
pub fn is_steered<R: Rig>(rig: &R) -> bool {
    crate::rig::director::calls::is_steered(rig)
}

/// What the game last gave to `set_input_enabled`.
pub fn is_input_enabled(rig: &impl Rig) -> bool {
    rig.__parts().2.input.shared.look_enabled
}

/// The direction that the game holds as up, if it has given one.
pub fn up_direction(rig: &impl Rig) -> Option<[f32; 3]> {
    rig.__parts().2.wanted_up().map(Into::into)
}

/// The sequence with this camera index.
pub fn sequence<R: Rig>(rig: &mut R, index: usize) -> Option<SequenceMut<'_, R::Camera>> {
    sequence_mut::<R>(rig.__parts_mut().0, index)
}

/// How far `shift_origin` has moved the world from where it was declared.
pub fn origin(rig: &impl Rig) -> [f32; 3] {
    rig.__parts().2.origin.into()
}

/// The picture's width over its height.
pub fn aspect(rig: &impl Rig) -> f32 {
    rig.__parts().2.aspect()
}

/// How far from the eye the rig takes the near plane to be.
pub fn near_plane(rig: &impl Rig) -> f32 {
    rig.__parts().2.input.shared.near_plane()
}
