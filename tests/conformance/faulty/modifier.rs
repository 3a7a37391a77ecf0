use camera_rig::conformance;
use camera_rig::prelude::*;
use camera_rig::stage::{Context, ImpulseKind, Modifier, Pose, Stage};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    None,
    WhiteNoise,
    FadesEachFrame,
    DrawsWhilePaused,
    IgnoresWeight,
    Rounds,
    AlwaysSlowsLook,
    RestsTooSoon,
}

/// Rises at a shake, and sinks back.
#[derive(Clone, Debug, Params)]
struct Hop {
    #[param(opaque, default = Fault::None)]
    fault: Fault,
    #[state]
    height: f32,
    #[state]
    noise: f32,
}

impl Stage for Hop {}

impl Modifier for Hop {
    fn apply(&mut self, pose: &mut Pose, weight: f32, cx: &mut impl Context) {
        let running = cx.dt() > 0.0;
        self.height *= match self.fault {
            Fault::FadesEachFrame if running => 0.98,
            _ => (-3.0 * cx.dt()).exp(),
        };
        match self.fault {
            Fault::WhiteNoise if running => self.noise = cx.random(),
            Fault::DrawsWhilePaused if !running => _ = cx.random(),
            Fault::IgnoresWeight => pose.position += cx.axes().up() * self.height,
            Fault::Rounds => pose.position = pose.position + pose.pivot - pose.pivot,
            Fault::AlwaysSlowsLook => cx.scale_look(0.5),
            _ => {}
        }
        pose.position += cx.axes().up() * (self.height * (1.0 - self.noise) * weight);
    }

    fn impulse(&mut self, impulse: ImpulseKind, cx: &mut impl Context) {
        if let ImpulseKind::Shake { strength } = impulse {
            self.height = strength.clamp(0.0, 1.0) * (0.5 + 0.5 * cx.random());
        }
    }

    fn is_at_rest(&self, _: &Pose, cx: &mut impl Context) -> bool {
        self.fault == Fault::RestsTooSoon && cx.is_zoomed()
    }
}

fn check(fault: Fault) {
    conformance::modifier(|_| Hop {
        fault,
        ..Hop::DEFAULT
    });
}

super::caught! { check;
    a_random_number_in_each_frame: WhiteNoise => "`Hop` pops",
    fading_by_frames: FadesEachFrame => "responds differently at different frame rates",
    a_pause_that_changes_what_follows: DrawsWhilePaused => "from a run with no pauses",
    an_effect_without_weight: IgnoresWeight => "has an effect at weight 0",
    rounding_at_weight_0: Rounds => "has an effect at weight 0",
    slowing_look_input_at_weight_0: AlwaysSlowsLook => "the look scale is 0.5",
    resting_too_soon: RestsTooSoon => "has an effect while it says that it is at rest",
}
