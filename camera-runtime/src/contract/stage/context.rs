//! What a stage may know and do in a frame.

use super::{Arm, LocalFrame, Member, TargetState};
use crate::base::Fresh;
use crate::base::axes::PERSON;
use crate::base::issue::Culprit;
use crate::base::math::{Random, clamp, sqrt};
use crate::base::settings::AppliedSettings;
use crate::contract::view::ViewShares;
use crate::{Axes, Issue, Issues, Lens, PlayerSettings, Surroundings, Sweep, Tick, Views};
use glam::{Quat, Vec3};

/// What a stage may know and do in a frame. Only the rig and
/// [`TestContext`](super::TestContext) implement it.
pub trait Context: Sealed {
    /// The game time that this frame covers, in seconds. It is finite, and 0 in a pause.
    #[inline(always)]
    fn dt(&self) -> f32 {
        self.shared().tick.game
    }

    /// The real time that this frame covers, in seconds, for easing look input.
    #[inline(always)]
    fn real_dt(&self) -> f32 {
        self.shared().tick.real
    }

    /// Whether smoothing must jump to its goal: the camera starts to show, or the rig cuts.
    #[inline(always)]
    fn snap(&self) -> bool {
        self.notes().snap
    }

    /// Whether this snap goes on from a saved game, in which the stage was running. Keep what
    /// [`read_save`](super::Stage::read_save) gave, such as a place in a dead zone, where any
    /// other snap would drop it.
    #[inline(always)]
    fn is_restored(&self) -> bool {
        self.notes().restored
    }

    /// For a body, the view's rotation if [the aim is fixed](super::Aim::IS_FIXED).
    #[inline(always)]
    fn fixed_rotation(&self) -> Option<Quat> {
        self.notes().fixed_rotation
    }

    /// The game's coordinate system.
    fn axes(&self) -> Axes;

    /// The picture's width over its height.
    #[inline]
    fn aspect(&self) -> f32 {
        self.shared().aspect
    }

    /// The picture's width and height in pixels, if the game has given them.
    #[inline]
    fn viewport(&self) -> Option<[u32; 2]> {
        self.shared().viewport
    }

    /// A lens that a body sets in place of its camera's, with the player's field of view and the
    /// rig's `min_aspect`.
    #[inline]
    fn adapted(&self, lens: Lens) -> Lens {
        let chosen = |fov| Lens::perspective(self.player_settings().fov(fov));
        let lens = lens.fov().map_or(lens, chosen);
        lens.keeping_width(self.min_aspect(), self.aspect())
    }

    /// How tall the rig's subject is.
    #[inline]
    fn subject_height(&self) -> f32 {
        self.shared().subject_height
    }

    /// How far from the eye the corners of the near plane are, under this lens. An orthographic
    /// view counts only its middle, since games cut through the level with the rest.
    #[inline]
    fn near_radius(&self, lens: Lens) -> f32 {
        let (near, aspect) = (self.shared().near_plane(), self.aspect());
        let half_height = lens.fov().map_or(0.0, |_| 0.5 * lens.height_at(near));
        sqrt(near * near + half_height * half_height * (1.0 + aspect * aspect))
    }

    /// The target that the camera follows. For a rig's own modifier, it is the rig's subject.
    fn target(&self) -> &TargetState;

    /// The target that the camera looks at. For a rig's own modifier, it is the rig's subject.
    fn look_target(&self) -> &TargetState;

    /// The members of the `look_at` target, if that is a group. They are in world space, so a stage
    /// that reads them says [`IN_WORLD`](super::Stage::IN_WORLD).
    #[inline]
    fn members(&self) -> impl Iterator<Item = Member> + Clone {
        self.places().iter().flatten().copied()
    }

    /// The point for an aim to look at: the `look_at` target, or where a constraint has
    /// [moved](Self::reframe) that.
    #[inline(always)]
    fn look_point(&self) -> Vec3 {
        let point = self.look_target().position();
        self.notes().reframed.map_or(point, |step| point + step)
    }

    /// For a constraint, moves the [`look_point`](Self::look_point) for this frame.
    #[inline]
    fn reframe(&mut self, step: Vec3) {
        if crate::base::math::in_reach(step) {
            *self.notes_mut().reframed.get_or_insert_default() += step;
        }
    }

    /// The centre of the zone that this body, constraint or aim belongs to.
    fn zone_center(&self) -> Option<Vec3>;

    /// A point of the level, in the space that this stage runs in. Only in a rig with
    /// [`up`](crate::up) does that differ from the world.
    #[inline(always)]
    #[allow(clippy::wrong_self_convention)]
    fn from_world(&self, point: Vec3) -> Vec3 {
        self.local_frame()
            .map_or(point, |frame| frame.space.inverse().point(point))
    }

    /// The inverse of [`from_world`](Self::from_world).
    #[inline(always)]
    fn to_world(&self, point: Vec3) -> Vec3 {
        self.local_frame()
            .map_or(point, |frame| frame.space.point(point))
    }

    /// The rotation of the frame that the rig's [`up`](crate::up) turns, in the space that this stage
    /// runs in. It is `None` in a rig without one.
    #[inline(always)]
    fn frame_rotation(&self) -> Option<Quat> {
        self.local_frame()
            .map(|frame| frame.space.inverse().turned(frame.carried))
    }

    /// For a body: says how far smoothing has left the camera from where it belongs. A camera that
    /// looks steeply down then keeps its heading, where that lag would spin it.
    #[inline(always)]
    fn report_lag(&mut self, lag: Vec3) {
        self.notes_mut().arm.lag = lag;
    }

    /// How much of a modifier's weight comes from cameras with these views, from 0 to 1.
    fn view_share(&self, views: Views) -> f32;

    /// For a modifier, whether a blend or a fade has moved the pose since the last frame.
    #[inline(always)]
    fn is_blending(&self) -> bool {
        self.notes().blending
    }

    /// For a body that roams, as a spectator's does: says where it was before this frame's step.
    #[inline(always)]
    fn set_came_from(&mut self, position: Vec3) {
        self.notes_mut().came_from = Some(position);
    }

    /// For a constraint, whether the body [goes along with its target](super::Body::FOLLOWS).
    #[inline(always)]
    fn body_follows(&self) -> bool {
        self.notes().arm.follows
    }

    /// For a constraint, where a body that roams was before this frame's step.
    #[inline(always)]
    fn came_from(&self) -> Option<Vec3> {
        self.notes().came_from
    }

    /// For a constraint, says that the body is past a limit, and that this step takes it back there.
    /// The rig hands it to [`Body::pushed_back`](super::Body::pushed_back).
    #[inline(always)]
    fn push_back(&mut self, step: Vec3) {
        let known = self.notes().pushed_back.unwrap_or_default();
        self.notes_mut().pushed_back = Some(known + step);
    }

    /// Whether sweeps can hit anything: the rig runs through `update_in`.
    #[inline(always)]
    fn has_surroundings(&mut self) -> bool {
        !self.surroundings().is_empty_space()
    }

    /// How far a sphere gets before it hits something: from 0 to the sweep's length.
    #[inline]
    fn sweep(&mut self, sweep: Sweep) -> Option<f32> {
        let length = sweep.length();
        if !(length > 1e-6 && length.is_finite() && sweep.radius >= 0.0) {
            return None;
        }
        let distance = match self.local_frame().copied() {
            Some(frame) => frame.sweep(sweep, self.surroundings()),
            None => self.surroundings().sweep(sweep),
        }?;
        if distance.is_nan() {
            self.report(Issue::InvalidInput);
        }
        (distance <= length).then(|| distance.max(0.0))
    }

    /// The strength of the game's shake volumes at a point, from 0 to 1.
    #[inline(always)]
    fn shake_at(&mut self, point: Vec3) -> f32 {
        let point = self.to_world(point);
        let strength = self.surroundings().shake_at(point.to_array());
        if strength.is_nan() {
            self.report(Issue::InvalidInput);
            return 0.0;
        }
        clamp(strength, 0.0, 1.0)
    }

    /// The rig's next random number, from 0 up to 1.
    #[inline]
    fn random(&mut self) -> f32 {
        self.shared_mut().random.draw()
    }

    /// Adds an issue to this frame's shot.
    #[inline]
    fn report(&mut self, issue: Issue) {
        let culprit = self.notes().stage;
        self.shared_mut().blame(issue, culprit);
    }

    /// Whether the game holds zoom.
    #[inline(always)]
    fn is_zoomed(&self) -> bool {
        self.shared().zoomed
    }

    /// The lean that the game holds, from −1 (left) to 1 (right).
    #[inline(always)]
    fn lean(&self) -> f32 {
        self.shared().lean
    }

    /// The player's settings. The rig has applied them to look input, to the lens that a body
    /// starts from and to modifiers' weights. For the body, the constraints and the aim of a
    /// `cinematic` camera, `fov_scale` is 1.
    #[inline(always)]
    fn player_settings(&self) -> PlayerSettings {
        let mut settings = self.shared().settings.chosen;
        if self.notes().cinematic {
            settings.fov_scale = 1.0;
        }
        settings
    }

    /// Whether the player turned the view since the last update.
    #[inline]
    fn has_look_input(&self) -> bool {
        self.shared().looked
    }

    /// Multiplies the look input that comes before the next update.
    #[inline]
    fn scale_look(&mut self, factor: f32) {
        if (0.0..=100.0).contains(&factor) {
            self.shared_mut().look_scale *= factor;
        }
    }

    /// The point of interest that a modifier named in this frame's prepare pass.
    #[inline]
    fn interest(&self) -> Option<Interest> {
        Some(self.shared().interest).filter(|interest| interest.weight > 0.0)
    }

    /// Names a point of interest for this frame's other modifiers. Several are averaged by weight.
    fn add_interest(&mut self, interest: Interest) {
        if interest.weight > 0.0 && crate::base::math::in_reach(interest.point) {
            let known = self.interest();
            self.shared_mut().interest = known.map_or(interest, |known| known.and(interest));
        }
    }
}

/// A point that draws the eye for a while.
#[derive(Clone, Copy, Debug, PartialEq, Fresh)]
#[non_exhaustive]
pub struct Interest {
    /// Where it is.
    pub point: Vec3,
    /// How much it matters now, from 0 to 1.
    pub weight: f32,
    /// How much it asks to be framed as a second subject, from 0 to `weight`.
    pub framing_weight: f32,
}

impl Interest {
    /// A point of interest, which asks to be framed beside the subject if `second_subject`.
    pub fn new(point: Vec3, weight: f32, second_subject: bool) -> Self {
        let weight = clamp(weight, 0.0, 1.0);
        Self {
            point,
            weight,
            framing_weight: if second_subject { weight } else { 0.0 },
        }
    }

    fn and(self, other: Self) -> Self {
        let total = self.weight + other.weight;
        Self {
            point: self.point.lerp(other.point, other.weight / total),
            weight: total.min(1.0),
            framing_weight: (self.framing_weight + other.framing_weight).min(1.0),
        }
    }
}

/// What all the stages of a rig share in a frame.
#[derive(Clone, Copy, Debug, Fresh)]
pub struct Shared {
    pub(crate) tick: Tick,
    #[fresh(16.0 / 9.0)]
    pub(crate) aspect: f32,
    pub(crate) viewport: Option<[u32; 2]>,
    #[fresh(PERSON)]
    pub(crate) subject_height: f32,
    /// The distance to the near plane, if the game has given it.
    pub(crate) near_plane: Option<f32>,
    pub(crate) random: Random,
    pub(crate) issues: Issues,
    /// The first cause of each issue that [`Issue::blamed`] has a place for.
    pub(crate) culprits: [Culprit; 2],
    pub(crate) zoomed: bool,
    pub(crate) lean: f32,
    pub(crate) looked: bool,
    #[fresh(true)]
    pub(crate) look_enabled: bool,
    pub(crate) stereo: bool,
    #[fresh(1.0)]
    pub(crate) look_scale: f32,
    /// It counts if it has any weight.
    pub(crate) interest: Interest,
    pub(crate) settings: AppliedSettings,
}

impl Shared {
    /// Reports an issue, and keeps where it first came from.
    #[inline]
    pub(crate) const fn blame(&mut self, issue: Issue, culprit: Culprit) {
        if let Some(place) = issue.blamed()
            && !self.issues.contains(issue)
        {
            self.culprits[place] = culprit;
        }
        self.issues.insert(issue);
    }

    /// By default it is 0.1 for a person, as engines have it.
    #[inline]
    pub(crate) fn near_plane(&self) -> f32 {
        self.near_plane
            .unwrap_or(0.1 * (self.subject_height / PERSON))
    }
}

/// What the rig and the stages of one camera tell each other within a frame.
#[derive(Clone, Copy, Debug, Fresh)]
pub struct Notes {
    /// The stage that is running.
    pub(crate) stage: Culprit,
    pub(crate) arm: Arm,
    pub(crate) snap: bool,
    pub(crate) blending: bool,
    pub(crate) cinematic: bool,
    pub(crate) restored: bool,
    pub(crate) fixed_rotation: Option<Quat>,
    pub(crate) came_from: Option<Vec3>,
    pub(crate) pushed_back: Option<Vec3>,
    pub(crate) reframed: Option<Vec3>,
}

pub trait Sealed {
    type Surroundings: Surroundings + ?Sized;

    fn shared(&self) -> &Shared;
    fn shared_mut(&mut self) -> &mut Shared;
    fn notes(&self) -> &Notes;
    fn notes_mut(&mut self) -> &mut Notes;
    fn surroundings(&mut self) -> &mut Self::Surroundings;
    fn places(&self) -> &[Option<Member>];

    #[inline(always)]
    fn min_aspect(&self) -> f32 {
        0.0
    }

    #[inline(always)]
    fn local_frame(&self) -> Option<&LocalFrame> {
        None
    }
}

/// The context that a rig gives its stages. `R` makes the axes a constant.
pub(crate) struct StageContext<'a, R: RigConsts, S: ?Sized> {
    pub shared: &'a mut Shared,
    pub surroundings: &'a mut S,
    pub target: &'a TargetState,
    pub look_target: &'a TargetState,
    pub members: &'a [Option<Member>],
    pub zone_center: Option<Vec3>,
    pub shares: &'a ViewShares,
    pub listing: Listing,
    pub notes: Notes,
    pub local_frame: R::IfTurning<LocalFrame>,
}

/// How the modifier that is running is listed.
#[derive(Clone, Copy, Fresh)]
pub(crate) struct Listing {
    /// Its position in its list.
    pub position: usize,
    #[fresh(Views::ALL)]
    pub views: Views,
    /// Its camera's weight in the mix, or 1.
    pub share: f32,
}

/// A rig, as far as a context needs to know it at compile time.
pub(crate) trait RigConsts {
    const AXES: Axes;
    const TARGETS: usize;
    const HAS_GROUPS: bool;
    const MIN_ASPECT: f32;
    /// Whether it has an `up`.
    const TURNS: bool;

    /// An array of one item in a rig with `up`, and of none in any other.
    type IfTurning<T: Fresh + Copy + Send + Sync + 'static>: Fresh + Copy + AsRef<[T]> + AsMut<[T]>;

    /// The places of a target's members, among those of all groups.
    fn seats(target: usize) -> core::ops::Range<usize>;
}

impl<R: RigConsts, S: Surroundings + ?Sized> Sealed for StageContext<'_, R, S> {
    type Surroundings = S;

    #[inline(always)]
    fn places(&self) -> &[Option<Member>] {
        self.members
    }

    #[inline(always)]
    fn min_aspect(&self) -> f32 {
        R::MIN_ASPECT
    }

    #[inline(always)]
    fn local_frame(&self) -> Option<&LocalFrame> {
        self.local_frame.as_ref().first()
    }

    #[inline(always)]
    fn shared(&self) -> &Shared {
        self.shared
    }

    #[inline(always)]
    fn shared_mut(&mut self) -> &mut Shared {
        self.shared
    }

    #[inline(always)]
    fn notes(&self) -> &Notes {
        &self.notes
    }

    #[inline(always)]
    fn notes_mut(&mut self) -> &mut Notes {
        &mut self.notes
    }

    #[inline(always)]
    fn surroundings(&mut self) -> &mut S {
        self.surroundings
    }
}

impl<R: RigConsts, S: Surroundings + ?Sized> Context for StageContext<'_, R, S> {
    #[inline(always)]
    fn axes(&self) -> Axes {
        R::AXES
    }

    #[inline(always)]
    fn target(&self) -> &TargetState {
        self.target
    }

    #[inline(always)]
    fn look_target(&self) -> &TargetState {
        self.look_target
    }

    #[inline(always)]
    fn zone_center(&self) -> Option<Vec3> {
        self.zone_center
    }

    #[inline]
    fn view_share(&self, views: Views) -> f32 {
        let whole = self.shares.of(self.listing.views);
        if whole > 0.0 {
            self.shares.of(self.listing.views.intersection(views)) / whole
        } else {
            0.0
        }
    }
}
