//! Several targets that a camera treats as one.

use crate::Target;

/// The members of a target that is declared with a size, as in `targets: [party[4]]`, in this frame.
///
/// Make it with `into`, from an array of `Target`, of `Option<Target>`, or of `(Target, weight)`.
/// Keep each member in the same place of that array. The rig eases a member in when its place
/// fills, and out when that is `None` or has a weight of 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Group<const N: usize>(
    /// Each member, with its weight.
    pub [Option<(Target, f32)>; N],
);

impl<const N: usize> Default for Group<N> {
    fn default() -> Self {
        Self([None; N])
    }
}

impl<const N: usize> From<[Target; N]> for Group<N> {
    fn from(members: [Target; N]) -> Self {
        members.map(Some).into()
    }
}

impl<const N: usize> From<[Option<Target>; N]> for Group<N> {
    fn from(members: [Option<Target>; N]) -> Self {
        Self(members.map(|member| member.zip(Some(1.0))))
    }
}

impl<const N: usize> From<[(Target, f32); N]> for Group<N> {
    fn from(members: [(Target, f32); N]) -> Self {
        Self(members.map(Some))
    }
}

/// A group with only its first member.
impl<const N: usize> From<Target> for Group<N> {
    fn from(member: Target) -> Self {
        core::array::from_fn(|place| (place == 0).then_some(member)).into()
    }
}
