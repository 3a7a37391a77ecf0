//! Judges each frame of a game.

mod blend;
mod cameras;
mod detectors;
mod hitch;
mod polygon;
mod region;
mod sample;
mod sight;
mod travel;
mod walls;
mod whip;

use super::{Fault, Figures, Finding, Limits, Walls};
use crate::shares::{index_of, shares};
use camera_runtime::stage::{Pose, Quat, Vec3};
use camera_runtime::{
    Angle, Control, Lens, Look, Rig, Seconds, Shot, Surroundings, Sweep, ViewKind, host,
};
use detectors::Detectors;
use sample::{Actions, Sample};

/// How fast a stick is taken to turn the view in a second. The body's own speed is not known.
const STICK_SPEED: Angle = Angle::degrees(360.0);

/// Takes each frame of a game, and reports what a player would object to.
///
/// Tell it what you tell the rig, and call [`check`](Self::check) after each update. It reads
/// blends, cuts, bounds, the aspect, the near plane and the subject's height from the rig. A sweep
/// that starts in a wall must give 0.
#[derive(Clone, Debug)]
pub struct Monitor<R: Rig> {
    excuses: Vec<(Fault, R::Camera)>,
    actions: Actions,
    up: Vec3,
    /// The cameras that have been seen to give a first-person view.
    first_person: Vec<R::Camera>,
    pub(super) detectors: Detectors,
    findings: Vec<Finding<R::Camera>>,
}

/// What the detectors read of the newest frame, besides its [`Sample`].
struct Observed {
    /// Its camera is a camera index.
    shot: Shot<usize>,
    /// The pose of each camera that has a share, if it ran.
    poses: Vec<Option<Pose>>,
    aspect: f32,
    near_plane: f32,
    /// False while a first-person camera shows.
    must_show_subject: bool,
    axes: camera_runtime::Axes,
    feet: Vec3,
    /// The feet of all who must show: the subject, the members of a group, or none in a rig with no targets.
    party: Vec<Vec3>,
}

/// Moves a shot that has pulled back to its near plane, which is where the player seems to be.
pub(super) fn unpulled(mut shot: Shot<usize>) -> Shot<usize> {
    if shot.pull_back > 0.0 {
        let height = shot.lens.height_at(shot.focus_distance);
        let step = Vec3::from(shot.forward()) * shot.pull_back;
        shot.position = (Vec3::from(shot.position) + step).into();
        shot.lens = Lens::orthographic(height);
    }
    shot
}

/// The steps from the middle of a rectangle to its corners, given those to two of its edges.
fn to_corners([right, up]: [Vec3; 2]) -> [Vec3; 4] {
    [right + up, right - up, up - right, -up - right]
}

impl<R: Rig> Monitor<R> {
    /// A monitor that has seen no frames.
    pub fn new(limits: Limits) -> Self {
        let mut detectors = Detectors::default();
        detectors.limits = limits;
        Self {
            excuses: Vec::new(),
            actions: Actions::default(),
            up: R::LAYOUT.axes().up(),
            first_person: Vec::new(),
            detectors,
            findings: Vec::new(),
        }
    }

    /// Allows a fault while any of these cameras has a share of the picture.
    pub fn excuse(&mut self, fault: Fault, cameras: &[R::Camera]) {
        self.excuses
            .extend(cameras.iter().map(|&camera| (fault, camera)));
    }

    /// Says that the game called [`Rig::look`].
    pub fn look(&mut self, look: Look) {
        let (yaw, pitch) = look.turn(STICK_SPEED, STICK_SPEED);
        let turn = yaw.as_radians().hypot(pitch.as_radians());
        if turn.is_finite() {
            self.actions.look += turn;
        }
    }

    /// Says that the game called [`Rig::control`]. A drag and a notch of the wheel set the view in motion
    /// at once.
    pub fn control(&mut self, control: Control) {
        self.actions.jump |= matches!(control, Control::Drag(_) | Control::Zoom(_));
    }

    /// Says that the game called [`Rig::send`]. Effects may then shake the view for two seconds.
    pub fn expect_impulse(&mut self) {
        self.actions.impulse = true;
    }

    /// Says which way is up for the subject, in a rig with [`up`](camera_runtime::up).
    pub fn set_up_direction(&mut self, direction: impl Into<[f32; 3]>) {
        self.up = Vec3::from(direction.into()).normalize_or(self.up);
    }

    /// Says that the game called [`Rig::warp`], [`Rig::shift_origin`] or `warp_through`.
    pub fn warp(&mut self) {
        self.actions.warp = true;
    }

    /// Says that the game sets the view in motion at once, so that the next frame is no whip and
    /// no hitch: by `set_zoomed`, `set_lean` or `set_look`, or by writing a parameter.
    pub fn expect_jump(&mut self) {
        self.actions.jump = true;
    }

    /// The time of all the frames so far.
    pub fn time(&self) -> Seconds {
        self.figures().time()
    }

    /// What it has measured so far.
    pub const fn figures(&self) -> &Figures {
        &self.detectors.figures
    }

    /// Judges the rig's last update, which took `dt`, with the subject's feet at this point. It reads
    /// the members of a group from the rig, and a rig with no targets has no subject to lose.
    ///
    /// Only later frames tell a jump from a fast start, so a whip or a hitch comes up to four calls
    /// late. A fault that fails by its rate is given only while that is too high. A frame with no
    /// time or no finite subject is not judged.
    pub fn check<W: Surroundings + ?Sized>(
        &mut self,
        rig: &R,
        surroundings: &mut W,
        dt: impl Into<Seconds>,
        subject: impl Into<[f32; 3]>,
    ) -> &[Finding<R::Camera>] {
        let (dt, feet) = (dt.into().as_secs(), Vec3::from(subject.into()));
        self.judge(rig, surroundings, dt, feet);
        let (figures, limits) = (&self.detectors.figures, &self.detectors.limits);
        self.findings
            .retain(|it| figures.fails(it.fault, limits, 1));
        &self.findings
    }

    /// Every finding of a frame, also those that are too rare to fail.
    pub(super) fn judge<W: Surroundings + ?Sized>(
        &mut self,
        rig: &R,
        surroundings: &mut W,
        dt: f32,
        feet: Vec3,
    ) -> &[Finding<R::Camera>] {
        self.findings.clear();
        if dt > 0.0 && dt.is_finite() && feet.is_finite() {
            self.detectors.figures.time += f64::from(dt);
            self.detectors.figures.forced_cuts +=
                u64::from(rig.__parts().2.is_forced_cut() && !self.actions.warp);
            self.actions.impulse |= surroundings.shake_at(rig.shot().steady.position) > 0.0;
            let sweep = &mut |sweep: Sweep| surroundings.sweep(sweep);
            let walls = &mut Walls::new(sweep, &self.detectors.limits);
            let (frame, now) = self.observe(rig, dt, feet);
            let found = &mut |fault, sample: &Sample, size| {
                let finding = Finding {
                    fault,
                    frame: sample.number,
                    time: Seconds::new(sample.time as f32),
                    camera: R::CAMERAS[sample.camera],
                    position: sample.position.into(),
                    size,
                };
                self.findings
                    .extend((!sample.excused.contains(&fault)).then_some(finding));
            };
            self.detectors.judge(rig, &frame, now, walls, found);
        } else {
            // The camera may move during a pause, and no velocity can be measured across one.
            self.detectors.forget();
        }
        self.detectors.figures.add_frame(&self.findings);
        &self.findings
    }

    fn observe(&mut self, rig: &R, dt: f32, feet: Vec3) -> (Observed, Sample) {
        let shot = rig.shot();
        if shot.view == ViewKind::FirstPerson && !self.first_person.contains(&shot.camera) {
            self.first_person.push(shot.camera);
        }
        let shows = |camera: &R::Camera| rig.share(*camera) > 0.0;
        let excused = self.excuses.iter().filter(|(_, camera)| shows(camera));
        let shares = Vec::from_iter(shares(rig, false));
        let index = index_of::<R>(shot.camera);
        let (height, director) = (rig.subject_height(), rig.__parts().2);
        let [detour, steady_detour] = director.detours();
        let focus = Vec3::from(shot.position) + Vec3::from(shot.forward()) * shot.focus_distance;
        let members = || host::members(rig, 0).map(Vec3::from).collect();
        let (feet, party) = match (R::LAYOUT.targets().len(), R::LAYOUT.group_size(0)) {
            (0, _) => (focus, Vec::new()),
            (_, Some(_)) => (director.lead().unwrap_or(feet), members()),
            (_, None) => (feet, vec![feet]),
        };
        let head = feet + self.up * (0.9 * height);
        let frame = Observed {
            shot: unpulled(shot.with_camera(index)),
            poses: Vec::from_iter(shares.iter().map(|it| director.running_pose(it.0))),
            aspect: host::aspect(rig),
            near_plane: host::near_plane(rig),
            must_show_subject: !self.first_person.iter().any(shows),
            axes: R::LAYOUT.axes(),
            feet,
            party,
        };
        let sample = Sample {
            number: self.figures().frames,
            time: self.figures().time,
            dt,
            camera: index,
            shares,
            blend_alpha: shot.blend_alpha,
            blend_remaining: shot.blend_remaining.as_secs(),
            position: frame.shot.position.into(),
            rotation: Quat::from_array(shot.rotation),
            wanted_steady: Vec3::from(shot.steady.position) - steady_detour,
            steady_rotation: Quat::from_array(shot.steady.rotation),
            head,
            heads: frame.party.iter().map(|&it| head + (it - feet)).collect(),
            height,
            detour,
            actions: core::mem::take(&mut self.actions),
            excused: excused.map(|&(fault, _)| fault).collect(),
            ..Sample::default()
        };
        (frame, sample)
    }
}
