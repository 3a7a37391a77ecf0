//! One shot of a sequence.

use crate::contract::params::{Fresh, Node, Param, ParamInfo, ParamRange};
use crate::{Axes, Blend, Seconds};
use core::fmt::Debug;

/// The camera enum of a rig that has a sequence.
pub trait Member: Copy + Debug + Send + Sync + 'static {
    /// Any camera, for the unused part of a list.
    const ANY: Self;
}

/// One shot of a [`Sequence`](super::Sequence). In a rig it is written `Door: 2s via 800ms`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Take<C> {
    /// The camera that shows. It may be a slot of a pool, but no manager.
    pub camera: C,
    /// How long it lasts, from the start of its blend.
    pub time: Seconds,
    /// The blend into it, in place of the table's.
    pub via: Option<Blend>,
}

impl<C: Copy> Take<C> {
    /// A take that starts with the table's blend.
    pub const fn new(camera: C, time: Seconds) -> Self {
        let via = None;
        Self { camera, time, via }
    }

    /// The same take with a blend of its own.
    #[must_use]
    pub const fn via(self, blend: Blend) -> Self {
        let via = Some(blend);
        Self { via, ..self }
    }
}

impl<C: Member> Fresh for Take<C> {
    const FRESH: Self = Self::new(C::ANY, Seconds::new(1.0));
}

static PARAMS: [ParamInfo; 2] = [
    ParamInfo::__new(
        ["time", "How long the take lasts.", "Seconds", ""],
        Some(ParamRange::__new(0.001, f32::INFINITY, "at least 1ms")),
        false,
    ),
    ParamInfo::__new(
        ["via", "The blend into it.", "Option<Blend>", ""],
        None,
        false,
    ),
];

// The derive would want the camera enum to be a parameter too.
impl<C: Member> Param for Take<C> {
    fn node(&self) -> Node {
        Node::Struct("Take", &PARAMS)
    }

    fn part(&self, index: usize) -> Option<&dyn Param> {
        [&self.time as &dyn Param, &self.via].into_iter().nth(index)
    }

    fn part_mut(&mut self, index: usize) -> Option<&mut dyn Param> {
        let parts = [&mut self.time as &mut dyn Param, &mut self.via];
        parts.into_iter().nth(index)
    }

    fn with_defaults(&self, _: Axes, then: &mut dyn FnMut(&dyn Param)) {
        then(&Self::FRESH);
    }
}
