use camera_rig::conformance;
use camera_rig::prelude::*;
use camera_rig::stage::math::Smoother;
use camera_rig::stage::{Body, Context, Pose, Stage, Vec3};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    None,
    NotFinite,
    IgnoresCuts,
    StartsAtOrigin,
    DriftsEachCall,
    DividesByDt,
    GoalStandsStill,
    IgnoresWarp,
    WarpsItsPost,
    LeavesItsPost,
    NamesAnAxis,
    NeverWraps,
    HidesNan,
    KeepsStateInParam,
    Strays,
    ClampsByParam,
}

/// Circles a smoothed point between its target and, for some faults, a post in the level.
#[derive(Clone, Debug, Params)]
struct Circler {
    #[param(opaque, default = Fault::None)]
    fault: Fault,
    #[param(default = 150ms)]
    half_life: Seconds,
    #[param(default = 4)]
    reach: f32,
    post: Option<[f32; 3]>,
    extra: f32,
    #[state]
    center: Smoother<Vec3>,
    #[state]
    yaw: Angle,
    #[state]
    held: Vec3,
}

impl Circler {
    fn move_post(&mut self, delta: Vec3) {
        self.post = self.post.map(|post| (Vec3::from(post) + delta).into());
    }

    fn smoothed(&mut self, goal: Vec3, cx: &impl Context) -> Vec3 {
        if self.fault == Fault::StartsAtOrigin && self.center.value().is_none() {
            self.center.set(Vec3::ZERO, goal);
        }
        if cx.snap() && self.fault != Fault::IgnoresCuts {
            self.center.snap();
        }
        if self.fault == Fault::GoalStandsStill {
            self.center.approach(goal, self.half_life, cx.dt())
        } else {
            self.center.follow(goal, self.half_life, cx.dt())
        }
    }
}

impl Stage for Circler {
    fn warp(&mut self, delta: Vec3) {
        match self.fault {
            Fault::IgnoresWarp => {}
            Fault::WarpsItsPost => self.shift_origin(delta),
            _ if self.post.is_some() => self.center.snap(),
            _ => self.center.shift(delta),
        }
    }

    fn shift_origin(&mut self, delta: Vec3) {
        self.center.shift(delta);
        if self.fault != Fault::LeavesItsPost {
            self.move_post(delta);
        }
    }
}

impl Body for Circler {
    const FACES_PIVOT: bool = false;

    fn place(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        let (axes, target) = (cx.axes(), pose.position);
        let goal = self
            .post
            .map_or(target, |post| target.midpoint(post.into()));
        pose.rotation = axes.rotation(self.yaw, Angle::ZERO, Angle::ZERO);
        pose.position = self.smoothed(goal, cx) - pose.forward(axes) * self.reach;
        let speed = cx.target().velocity().length();
        match self.fault {
            Fault::NotFinite if !cx.target().is_grounded() => pose.position.x = f32::NAN,
            Fault::DriftsEachCall => {
                self.held = (self.held + 0.01) * f32::from(!cx.snap());
                pose.position += self.held;
            }
            Fault::DividesByDt if speed > 0.0 => pose.position *= cx.dt() / cx.dt().abs(),
            Fault::NamesAnAxis => pose.position.y += 2.0,
            Fault::HidesNan => {
                self.held.x += (self.reach * 0.0).abs();
                if self.held.x.is_nan() {
                    pose.position = Vec3::ZERO;
                }
            }
            Fault::KeepsStateInParam => {
                self.extra += (speed * speed * speed) * 0.0;
                pose.position *= 1.0 + self.extra;
            }
            Fault::Strays => {
                self.held.x = self.held.x.max(cx.target().radius() - 100.0);
                pose.position += axes.up() * self.held.x;
            }
            Fault::ClampsByParam => self.extra = 0_f32.clamp(-self.reach, self.reach),
            _ => {}
        }
    }

    fn look(&mut self, look: Look) {
        self.yaw += look.turn(Angle::degrees(90.0), Angle::ZERO).0;
        if self.fault != Fault::NeverWraps {
            self.yaw = self.yaw.wrapped();
        }
    }
}

fn check(fault: Fault) {
    conformance::body(|axes| {
        let has_post = matches!(fault, Fault::WarpsItsPost | Fault::LeavesItsPost);
        Circler {
            fault,
            post: has_post.then(|| axes.compose(3.0, 1.0, 8.0).into()),
            ..Circler::defaults(axes)
        }
    });
}

super::caught! { check;
    nan_in_ordinary_play: NotFinite => "`Circler` gives a pose that is not finite in ordinary play",
    easing_across_a_cut: IgnoresCuts => "does not snap on a cut",
    easing_in_from_the_origin: StartsAtOrigin => "does not snap when its state is fresh",
    a_step_for_each_call: DriftsEachCall => "found: across a pause at 0.1 s, the position differs by 0.0173",
    dividing_by_dt: DividesByDt => "found: in a pause at 0.1 s, the pose is not finite",
    smoothing_as_if_the_goal_stood_still: GoalStandsStill => "lags differently at different frame rates",
    sweeping_after_a_warp: IgnoresWarp => "from the framing with no warp",
    warping_the_level: WarpsItsPost => "from that of a stage that began there",
    a_point_left_behind_by_the_origin: LeavesItsPost => "does not follow `shift_origin`",
    naming_a_world_axis: NamesAnAxis => "does not map between axes",
    an_angle_that_never_wraps: NeverWraps => "after look input of 9e14, look input no longer turns it",
    nan_that_never_shows: HidesNan => "`reach` set to Number(NaN), it no longer moves",
    state_that_a_reset_misses: KeepsStateInParam => "its pose is still not finite",
    a_huge_number_that_stays: Strays => "after a target with a radius of 1e6, it is still over 200",
    a_panic_on_a_bad_parameter: ClampsByParam => "min > max, or either was NaN",
}
