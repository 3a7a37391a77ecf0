use camera_rig::stage::math::{Smoother, lerp};
use camera_rig::stage::{Context, Modifier, ModifierKind, Params, Pose, Stage};
use camera_rig::{Issue, Seconds, Sweep};

/// What [`Focus`] keeps sharp.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Params)]
#[non_exhaustive]
pub enum FocusOn {
    /// The point that the camera looks at: its pivot, or its aim's target.
    Subject,
    /// The surface in the middle of the picture. It needs `update_in`.
    Crosshair,
}

/// Eases the shot's focus distance, for depth of field. Put it after other framing.
#[derive(Clone, Debug, Params)]
pub struct Focus {
    /// What it keeps sharp.
    #[param(default = FocusOn::Subject)]
    pub on: FocusOn,
    /// Whether the point of a [`Glance`](super::Glance) takes the focus while that lasts.
    #[param(default = true)]
    pub follow_glance: bool,
    /// How quickly it refocuses.
    #[param(default = 277ms)]
    pub half_life: Seconds,
    /// How far it looks for a surface under the crosshair, and where it focuses if there is none.
    #[param(default = |axes| axes.metres(200), range = 0..)]
    pub max_distance: f32,
    /// What counts as a surface: a mask that is passed to the game's sweep. All bits by default.
    #[param(default = u32::MAX)]
    pub layers: u32,
    #[state]
    distance: Smoother<f32>,
}

impl Focus {
    fn surface_distance(&self, pose: &Pose, cx: &mut impl Context) -> f32 {
        if !cx.has_surroundings() {
            cx.report(Issue::NoSurroundings);
        }
        let far = pose.position + pose.forward(cx.axes()) * self.max_distance;
        let ray = Sweep::new(pose.position, far, 0.0, self.layers);
        cx.sweep(ray).unwrap_or(self.max_distance)
    }
}

impl Stage for Focus {}

impl Modifier for Focus {
    const KIND: ModifierKind = ModifierKind::Framing;
    const XR_SAFE: bool = true;

    #[inline]
    fn apply(&mut self, pose: &mut Pose, weight: f32, cx: &mut impl Context) {
        if cx.snap() || weight <= 0.0 {
            self.distance.snap();
        }
        if weight <= 0.0 {
            return;
        }
        let mut goal = match self.on {
            FocusOn::Subject => pose.focus(),
            FocusOn::Crosshair => self.surface_distance(pose, cx),
        };
        if let Some(interest) = cx.interest().filter(|_| self.follow_glance) {
            let distance = pose.position.distance(interest.point);
            goal = lerp(goal, distance, interest.weight);
        }
        let eased = self.distance.follow(goal, self.half_life, cx.dt());
        // Rounding can take a distance of 0 just below it.
        pose.focus_distance = Some(lerp(pose.focus(), eased, weight).abs());
    }
}
