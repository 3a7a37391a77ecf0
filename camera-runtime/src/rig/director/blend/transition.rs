//! Decides how the view comes to the layers that are wanted: by a cut, by a blend, or not at all.

use super::{Blender, Sources, ViewStep};
use crate::rig::director::choose::Layers;
use crate::rig::director::storage::{CameraTable, Size};
use crate::rig::plan::End;
use crate::stage::{Pose, Vec3};
use crate::{Blend, BlendSource};
use core::mem::take;

/// What the blender needs from the rest of the director to decide on a transition.
#[derive(Clone, Copy, Default)]
pub(crate) struct BlendInputs {
    /// A wanted camera is about to jump, so the view must freeze and blend from there.
    pub restarts: bool,
    /// A zone's alpha is on its way.
    pub fading: bool,
    /// How the view last moved. A frozen view goes on that way.
    pub view_step: ViewStep,
    /// A sequence goes from one take to the next.
    pub next_take: bool,
}

/// How the view comes to the wanted layers.
#[derive(Clone, Copy, Default)]
pub(crate) enum Transition {
    /// It is there already, or on its way.
    #[default]
    Stay,
    Cut {
        /// Whether the game asked for it. Otherwise it is a blend of no time.
        by_game: bool,
        inherit: Option<Inherit>,
    },
    /// A timed blend starts, or turns round.
    Blend {
        /// Whether the incoming cameras reset their smoothing, also if they were running.
        restarts: bool,
        inherit: Option<Inherit>,
        wall_test: Option<WallTest>,
    },
}

/// What the incoming cameras take over.
#[derive(Clone, Copy)]
pub(crate) struct Inherit {
    /// The outgoing camera.
    pub from: usize,
    /// The mixed pose.
    pub pose: Pose,
    /// Whether the blend asks for it. If not, it passes only between cameras that the player steers.
    pub is_asked_for: bool,
    /// Whether they also turn to what its crosshair is on, if the blend settles that.
    pub keeps_aim: Option<bool>,
}

/// The line that must be free of walls, or the blend is a cut after all.
#[derive(Clone, Copy)]
pub(crate) struct WallTest {
    pub from: Vec3,
    /// The layer that the line leads to.
    pub to: usize,
    /// Whether another blend was running before this one started.
    pub was_blending: bool,
}

impl Transition {
    #[inline]
    pub const fn is_cut(&self) -> bool {
        matches!(self, Self::Cut { .. })
    }

    #[inline]
    pub const fn inherit(&self) -> Option<&Inherit> {
        match self {
            Self::Stay => None,
            Self::Cut { inherit, .. } | Self::Blend { inherit, .. } => inherit.as_ref(),
        }
    }
}

impl<S: Size> Blender<S> {
    /// Starts or reverses the blend to `wanted`, if one is needed. If the answer is a cut,
    /// [`cut_to`](Self::cut_to) must follow. `pick` gives the blend between two cameras, given the
    /// one that the game has asked for.
    #[inline]
    pub fn head_for(
        &mut self,
        wanted: Layers<S>,
        inputs: BlendInputs,
        sources: &Sources<'_, S>,
        table: &CameraTable<S>,
        pick: impl FnOnce([End; 2], Option<Blend>) -> Blend,
    ) -> Transition {
        let (by_game, reblend) = (take(&mut self.pending.cut), self.pending.reblend.take());
        let cut = |inherit| Transition::Cut { by_game, inherit };
        let mut transition = if by_game { cut(None) } else { Transition::Stay };
        let change = self.stack.incoming().difference(&wanted, sources.zones);
        let has_shown = !self.weights.members().is_empty();
        if has_shown && (change.is_some() || inputs.restarts) {
            let top = wanted.visible(sources.zones).next();
            let top = top.map_or(0, |(index, _)| index);
            let (from, to) = change.unwrap_or((top, top));
            let outgoing = self.stack.end(self.stack.incoming(), from);
            let ends = [outgoing, self.stack.end(&wanted, to)];
            let blend = pick(ends, reblend.or_else(|| self.pending.next_blend.take()));
            let inherit = self.inherit(&blend, outgoing, sources, table);
            transition = if by_game || blend.time.as_secs() <= 0.0 {
                cut(inherit)
            } else {
                #[cfg(feature = "log")]
                crate::rig::logging::blend(table.plan, [from, to], &blend);
                self.start(wanted, (&blend, to), inherit, inputs, sources)
            };
        } else {
            self.stack.keep(wanted);
        }
        if take(&mut self.pending.cut_if_mixing)
            && (transition.is_cut() || self.is_mix() || inputs.fading)
        {
            return cut(None);
        }
        transition
    }

    /// What a blend hands on from the camera that it leaves, if anything.
    fn inherit(
        &mut self,
        blend: &Blend,
        from: End,
        sources: &Sources<'_, S>,
        table: &CameraTable<S>,
    ) -> Option<Inherit> {
        let mut outgoing = from.manager.into_iter().chain([from.camera]);
        let inheritable = outgoing.all(|index| table.camera(index).inheritable);
        let is_asked_for = blend.inherit || blend.keep_aim;
        (inheritable && (is_asked_for || blend.keep_look)).then(|| Inherit {
            is_asked_for,
            from: from.camera,
            pose: self.stack.pose(sources, 0.0),
            keeps_aim: (blend.keep_aim || !blend.keep_look).then_some(blend.keep_aim),
        })
    }

    /// Starts a timed blend that leads to the layer `to`, or turns round the one that has left it.
    fn start(
        &mut self,
        wanted: Layers<S>,
        (blend, to): (&Blend, usize),
        mut inherit: Option<Inherit>,
        inputs: BlendInputs,
        sources: &Sources<'_, S>,
    ) -> Transition {
        let (stack, restarts) = (&mut self.stack, inputs.restarts);
        let wall_test = blend.cut_at_wall.then(|| WallTest {
            from: stack.pose(sources, 0.0).position,
            to,
            was_blending: stack.is_blending(),
        });
        let place = if !restarts && let Some(place) = stack.reverse_to(wanted, blend, sources.zones)
        {
            // Both cameras are live, and aim as they did.
            inherit.iter_mut().for_each(|it| it.keeps_aim = Some(false));
            place
        } else {
            // Cameras that restart snap, so what they showed must freeze.
            if restarts || blend.source == BlendSource::Frozen {
                stack.freeze(sources);
            }
            stack.push(wanted, blend, sources)
        };
        if inputs.next_take {
            stack.mark_take(place);
        }
        if restarts && blend.source == BlendSource::Live {
            stack.coast(inputs.view_step, blend.time.as_secs());
        }
        Transition::Blend {
            restarts,
            inherit,
            wall_test,
        }
    }
}
