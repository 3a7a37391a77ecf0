mod curve;

use super::geometry::{adapted_fov, view_rotation};
use super::take_clock::TakeClock;
use camera_rig::stage::math::rotate;
use camera_rig::stage::{
    Body, Context, LineKind, List, Params, Pen, Pose, Quat, SaveReader, SaveWriter, Stage, Vec3,
};
use camera_rig::{Angle, Easing, Seconds, ViewKind};

/// The path of each span is drawn in this many pieces.
const PIECES: u8 = 8;

/// One key of [`Keyframes`]. With neither `look_at` nor `rotation`, it looks at the target's chest.
#[derive(Clone, Copy, Debug, PartialEq, Params)]
#[params(contradiction = Self::contradiction)]
#[non_exhaustive]
pub struct Keyframe {
    /// When the camera is here, from the start of its take.
    pub time: Seconds,
    /// Where it is.
    #[param(required)]
    pub position: [f32; 3],
    /// The point that it looks at.
    pub look_at: Option<[f32; 3]>,
    /// Its rotation, as a quaternion (x, y, z, w), in place of a point to look at.
    pub rotation: Option<[f32; 4]>,
    /// How far it is tipped right.
    pub roll: Angle,
    /// The field of view, in place of the camera's own.
    #[param(range = 0.1deg..=179deg)]
    pub fov: Option<Angle>,
    /// The distance in focus, in place of that to the point that it looks at.
    #[param(range = 0..)]
    pub focus: Option<f32>,
    /// How the way to the next key speeds up and slows down. Without one, the speed changes smoothly.
    #[param(nested, known_as = [easing, curve])]
    pub ease: Option<Easing>,
}

impl Keyframe {
    /// A key at this time and place. Set its other fields afterwards.
    pub fn new(time: impl Into<Seconds>, position: impl Into<[f32; 3]>) -> Self {
        Self {
            time: time.into(),
            position: position.into(),
            ..Self::DEFAULT
        }
    }

    const fn contradiction(&self) -> Option<&'static str> {
        match (self.look_at, self.rotation) {
            (Some(_), Some(_)) => Some("a key has both `look_at` and `rotation`; keep one"),
            (_, Some([0.0, 0.0, 0.0, 0.0])) => {
                Some("`rotation` is all zeros; no turn is `(0, 0, 0, 1)`")
            }
            _ => None,
        }
    }
}

/// Plays keys of place, direction, lens and focus: for cutscenes and finishing moves.
///
/// It passes smoothly through each key and never overshoots one, and it starts and ends at rest. It goes by
/// its take's clock, or else sets off when its camera starts to run. It holds 16 keys, or as many as are
/// written. `Keyframes::<64>` makes room for a level's.
#[derive(Clone, Debug, Params)]
#[params(contradiction = Self::contradiction)]
#[doc(alias("Timeline", "Animation", "Keyframed"))]
pub struct Keyframes<const N: usize = 16> {
    /// Its keys, each later than the one before.
    #[param(required, nested, known_as = [keyframes, frames])]
    pub keys: List<Keyframe, N>,
    /// Whether the keys count from the target, and from the heading that it has as the shot starts.
    pub relative: bool,
    #[state]
    clock: TakeClock,
    #[state]
    heading: Option<Angle>,
}

impl<const N: usize> Keyframes<N> {
    const fn contradiction(&self) -> Option<&'static str> {
        let mut keys = self.keys.as_slice();
        while let [key, rest @ ..] = keys {
            if matches!(rest, [next, ..] if next.time.as_secs() <= key.time.as_secs()) {
                return Some(
                    "the times of `keys` are out of order; each must be later than the one before",
                );
            }
            keys = rest;
        }
        None
    }

    fn is_sound(&self) -> bool {
        let is_sound =
            |key: &Keyframe| key.time.as_secs().is_finite() && key.contradiction().is_none();
        self.contradiction().is_none() && self.keys.iter().all(is_sound)
    }
}

impl<const N: usize> Stage for Keyframes<N> {
    fn shift_origin(&mut self, delta: Vec3) {
        for key in self.keys.iter_mut().filter(|_| !self.relative) {
            crate::shift(key.look_at.iter_mut().chain([&mut key.position]), delta);
        }
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        if !self.relative && self.is_sound() {
            let times = self.keys.windows(2).flat_map(|span| {
                let [from, to] = [span[0], span[1]].map(|key| key.time.as_secs());
                (0..=PIECES)
                    .map(move |piece| from + (to - from) * f32::from(piece) / f32::from(PIECES))
            });
            pen.set_kind(LineKind::Track);
            pen.path(times.filter_map(|time| curve::position(&self.keys, time)));
        }
    }

    fn write_save(&self, save: &mut SaveWriter<'_>) {
        self.clock.write_save("time", save);
        save.put("heading", self.heading);
    }

    fn read_save(&mut self, save: &mut SaveReader<'_>) {
        self.clock.read_save("time", save);
        self.heading = save.get("heading");
    }
}

impl<const N: usize> Body for Keyframes<N> {
    const FACES_PIVOT: bool = false;
    const VIEW: ViewKind = ViewKind::Rail;

    fn place(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        let time = self.clock.advance(cx.dt());
        let (axes, target) = (cx.axes(), *cx.target());
        // A character that spins in its move must not swing the camera with it.
        let (mut origin, mut turn) = (Vec3::ZERO, Quat::IDENTITY);
        if self.relative {
            let now = target.rotation().map_or(Angle::ZERO, |it| axes.heading(it));
            origin = target.position();
            turn = view_rotation(*self.heading.get_or_insert(now), Angle::ZERO, axes);
        }
        let chest = cx.look_target().position() + axes.up() * (0.7 * cx.subject_height());
        let mut unsaid = Keyframe::DEFAULT;
        unsaid.look_at = Some(rotate(turn.conjugate(), chest - origin).into());
        // The camera's own lens has been adapted already.
        let adapted = |fov| adapted_fov(fov, cx);
        unsaid.fov = pose.lens.fov();
        let seen = curve::view(&self.keys, time, &unsaid, &adapted, axes);
        let Some(seen) = seen.filter(|_| self.is_sound()) else {
            // The rig then holds the view still, and reports the stage.
            pose.position = Vec3::NAN;
            return;
        };
        pose.position = origin + rotate(turn, seen.position);
        (pose.rotation, pose.focus_distance) = (turn * seen.rotation, seen.focus_distance);
        if unsaid.fov.is_some() {
            pose.lens = seen.lens;
        }
    }

    fn enter(&mut self) {
        self.heading = None;
        self.clock.start();
    }

    fn adopt(&mut self, _: &camera_rig::stage::Handover, _: &mut impl Context) {
        self.enter();
    }

    fn set_take_time(&mut self, time: Seconds) -> bool {
        if time.as_secs() == 0.0 {
            self.heading = None;
        }
        self.clock.set(time);
        true
    }
}
