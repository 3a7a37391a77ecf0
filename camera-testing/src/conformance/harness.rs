//! The four kinds of stage that work on a pose, behind one set of calls.

use super::run::Cx;
use camera_runtime::stage::{
    Aim, Body, Constraint, Context, Handover, ImpulseKind, Modifier, Pose,
};
use camera_runtime::{Angle, Look, ViewKind};

/// How a rig calls a stage of some kind.
pub struct Harness<S> {
    /// Whether the pose starts at the target, and not where a body put it.
    pub is_body: bool,
    pub view: ViewKind,
    /// Runs a frame, with a modifier's weight.
    pub step: fn(&mut S, &mut Pose, f32, &mut Cx),
    pub look: fn(&mut S, Look),
    pub set_look: fn(&mut S, Angle, Angle),
    pub adopt: fn(&mut S, &Handover, &mut Cx),
    pub impulse: fn(&mut S, ImpulseKind, &mut Cx),
}

impl<S> Harness<S> {
    fn stepping(step: fn(&mut S, &mut Pose, f32, &mut Cx)) -> Self {
        Self {
            is_body: false,
            view: ViewKind::ThirdPerson,
            step,
            look: |_, _| {},
            set_look: |_, _, _| {},
            adopt: |_, _, _| {},
            impulse: |_, _, _| {},
        }
    }
}

impl<S: Body> Harness<S> {
    pub fn body() -> Self {
        Self {
            is_body: true,
            view: S::VIEW,
            look: S::look,
            set_look: S::set_look,
            adopt: |body, from, cx| body.adopt(from, cx),
            ..Self::stepping(|body, pose, _, cx| body.place(pose, cx))
        }
    }
}

impl<S: Constraint> Harness<S> {
    pub fn constraint() -> Self {
        Self::stepping(|constraint, pose, _, cx| constraint.constrain(pose, cx))
    }
}

impl<S: Aim> Harness<S> {
    pub fn aim() -> Self {
        Self::stepping(|aim, pose, _, cx| {
            pose.subject = cx.look_target().position();
            aim.aim(pose, cx);
        })
    }
}

impl<S: Modifier> Harness<S> {
    pub fn modifier() -> Self {
        // The modifier gets a third-person pose, so it runs in that view if it can.
        let view = S::VIEWS
            .iter()
            .min_by_key(|&view| view != ViewKind::ThirdPerson);
        Self {
            view: view.unwrap_or(ViewKind::ThirdPerson),
            impulse: |modifier, impulse, cx| modifier.impulse(impulse, cx),
            ..Self::stepping(|modifier, pose, weight, cx| {
                modifier.prepare(weight, cx);
                if !modifier.is_at_rest(pose, cx) {
                    modifier.apply(pose, weight, cx);
                }
            })
        }
    }
}
