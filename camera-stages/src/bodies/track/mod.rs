mod cubic;
mod following;
mod ride;
mod ruler;
mod spline;

use super::geometry::{adapted_fov, bearing, turn_to};
use super::take_clock::TakeClock;
use camera_rig::stage::math::{Smoother, Spring, lerp, ramp, rotate};
use camera_rig::stage::{
    Body, Context, Fresh, Handover, LineKind, List, Params, Pen, Pose, Quat, SaveReader,
    SaveWriter, Stage, Vec3,
};
use camera_rig::{Angle, Axes, Easing, Issue, Lens, Seconds, ViewKind};
use ruler::Ruler;
use spline::{Spline, Station};

/// The settings at one end of a [`Track`]. Between the ends they are mixed by distance.
#[derive(Clone, Copy, Debug, PartialEq, Params)]
#[non_exhaustive]
pub struct TrackEnd {
    /// Where the camera is, from its point on the track.
    pub offset: [f32; 3],
    /// Whether the offset turns with the track, so that forward (in 2D, +X) is along it.
    pub relative: bool,
    /// How quickly the camera catches up along the track.
    #[param(default = 100ms)]
    pub half_life: Seconds,
    /// The field of view, in place of the camera's own.
    #[param(range = 1deg..=179deg)]
    pub fov: Option<Angle>,
}

/// Rides a spline, as a dolly does: at the point nearest to its target, where the game puts it, or by itself.
///
/// It keeps to the stretch that it is on where the track passes close to itself. It rides over to
/// another once that is 2.5 times as near or, in 2D, when the target is about to leave the picture.
/// Its capacity is 16 points, or as many as are written if that is more. `Track::<64>` makes room for a level's.
#[derive(Clone, Debug, Params)]
#[params(contradiction = Self::contradiction)]
#[doc(alias("Dolly", "TrackedDolly", "SplineDolly", "Spline", "Rail", "DollyTrack"))]
pub struct Track<const N: usize = 16> {
    /// The points that the track passes through. For level data, use
    /// [`List::from_slice`] or [`List::push`].
    #[param(required, known_as = [spline, path, waypoints, knots])]
    pub points: List<[f32; 3], N>,
    /// Whether it goes on from the last point to the first. `end` then applies halfway round.
    #[param(known_as = [looped, looping])]
    pub closed: bool,
    /// Whether it curves through the points, or goes straight between them.
    #[param(default = true)]
    pub smooth: bool,
    /// The point that it keeps near and faces, from the target, in world axes.
    pub offset: [f32; 3],
    /// How far along the track to ride, in place of the nearest point.
    #[param(known_as = [camera_position])]
    pub distance: Option<f32>,
    /// The time in which it rides from end to end by itself, with no lag. It sets off when its
    /// camera starts to run, and with each take of a sequence. `distance` overrides it.
    #[param(overridden_by = distance)]
    pub ride: Option<Seconds>,
    /// Whether, in a sequence, that ride lasts as long as its take.
    #[param(overridden_by = distance)]
    pub rides_take: bool,
    /// How that ride speeds up and slows down. A Bézier that overshoots waits at the end of the track.
    #[param(default = Easing::SmoothStep, overridden_by = distance, nested)]
    pub ride_curve: Easing,
    /// It rides ahead by as far as the target goes along the track in this time, at its smoothed
    /// velocity. In 2D that is less than half the picture's shorter side. In 3D it still faces the
    /// target, unless it has an aim such as `Facing`. `distance` overrides it.
    #[param(default = 0s, overridden_by = distance)]
    pub look_ahead: Seconds,
    /// How quickly `look_ahead` takes up a change of velocity.
    #[param(default = 300ms, overridden_by = distance)]
    pub velocity_half_life: Seconds,
    /// The settings at the first point.
    #[param(nested)]
    pub start: TrackEnd,
    /// The settings at the last point.
    #[param(nested)]
    pub end: TrackEnd,
    #[state]
    ruler: Ruler<N>,
    #[state]
    clock: TakeClock,
    #[state]
    take_length: Option<Seconds>,
    #[state]
    nearest: Option<Station>,
    /// The distance that it is easing to.
    #[state]
    goal: f32,
    #[state]
    ridden: Spring<f32>,
    /// How far it has let the nearest point run ahead.
    #[state]
    arrears: Spring<f32>,
    /// The part of its lag that comes of the target's own movement, and not of a change of stretch.
    #[state]
    trailing: Spring<f32>,
    /// The target's smoothed speed along the track.
    #[state]
    lead_speed: Smoother<f32>,
    /// The look-ahead is eased apart from `ridden`, so that a change of stretch is no part of it.
    #[state]
    lead: Spring<f32>,
    #[state]
    last_pivot: Vec3,
    #[state]
    warped: bool,
    /// Gives the heading where the track has none.
    #[state]
    frame: Quat,
    /// The position that the next snap starts from.
    #[state]
    adopted: Option<Vec3>,
    /// The offset from the track to the adopted position. It decays to zero.
    #[state]
    detour: Spring<Vec3>,
}

impl<const N: usize> Track<N> {
    /// The length of the track, which is 0 while it has no points.
    pub fn length(&self) -> f32 {
        self.measured().length.max(0.0)
    }

    /// The point this far along the track, if it has any and all are finite.
    pub fn point_at(&self, distance: f32) -> Option<[f32; 3]> {
        let spline = self.spline();
        let point = spline.point(self.measured().station(&spline, distance));
        point.is_finite().then_some(point.into())
    }

    const fn contradiction(&self) -> Option<&'static str> {
        match self.points.as_slice().len() {
            1 => Some("`points` has one point, and a track needs two; or use a `Tripod`"),
            2 if self.closed => Some("a `closed` track needs at least three `points`"),
            _ => None,
        }
    }

    fn measured(&self) -> Ruler<N> {
        let mut ruler = self.ruler;
        ruler.measure(&self.spline());
        ruler
    }

    fn spline(&self) -> Spline<'_> {
        Spline {
            points: &self.points,
            closed: self.closed,
            smooth: self.smooth,
        }
    }

    /// Half the narrower side of the picture in 2D, where the view cannot turn to the target.
    fn picture(&self, pose: &Pose, cx: &impl Context) -> Option<f32> {
        let axes = cx.axes();
        if !axes.is_2d() {
            return None;
        }
        let start = Vec3::from(*self.points.first()?) + Vec3::from(self.start.offset);
        let height = pose.lens.height_at(axes.split(pose.pivot - start).2);
        (height > 0.0).then(|| 0.5 * height * cx.aspect().min(1.0))
    }

    /// How much `end` counts at a distance.
    fn share(&self, distance: f32) -> f32 {
        let distance = self.ruler.on_path(&self.spline(), distance);
        let share = ramp(0.0, self.ruler.length, distance);
        if self.closed {
            1.0 - (2.0 * share - 1.0).abs()
        } else {
            share
        }
    }

    fn half_life(&self, share: f32) -> Seconds {
        self.start.half_life + (self.end.half_life - self.start.half_life) * share
    }

    fn rail_offset(&mut self, station: Station, share: f32, axes: Axes) -> Vec3 {
        if self.start.relative || self.end.relative {
            let direction = self.spline().direction(station);
            self.frame = if axes.is_2d() {
                turn_to(bearing(direction, Angle::ZERO, axes), axes)
            } else {
                axes.look_rotation(direction, self.frame)
            };
        }
        let [start, end] = [self.start, self.end].map(|end| match end.relative {
            true => rotate(self.frame, Vec3::from(end.offset)),
            false => Vec3::from(end.offset),
        });
        start + (end - start) * share
    }

    fn lens(&self, lens: Lens, share: f32, cx: &impl Context) -> Lens {
        lens.fov().map_or(lens, |own| {
            let players = |fov| adapted_fov(fov, cx);
            let [start, end] =
                [self.start, self.end].map(|end| end.fov.map_or(own, players).as_radians());
            Lens::perspective(Angle::radians(lerp(start, end, share)))
        })
    }
}

impl<const N: usize> Stage for Track<N> {
    fn warp(&mut self, delta: Vec3) {
        self.last_pivot += delta;
        self.warped |= delta != Vec3::ZERO;
    }

    fn shift_origin(&mut self, delta: Vec3) {
        self.last_pivot += delta;
        crate::shift(self.points.iter_mut(), delta);
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        pen.set_kind(LineKind::Track);
        pen.path(self.spline().samples());
    }

    fn write_save(&self, save: &mut SaveWriter<'_>) {
        if self.nearest.is_some() {
            save.put("place", self.goal);
        }
        self.clock.write_save("ride", save);
    }

    fn read_save(&mut self, save: &mut SaveReader<'_>) {
        self.clock.read_save("ride", save);
        if let Some(place) = save.get("place").filter(|_| !self.points.is_empty()) {
            self.goal = place;
            self.nearest = Some(self.measured().station(&self.spline(), place));
        }
    }
}

impl<const N: usize> Body for Track<N> {
    const FACES_PIVOT: bool = true;
    const VIEW: ViewKind = ViewKind::Rail;
    const ADOPTS: bool = true;

    fn place(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        if self.points.is_empty() {
            return cx.report(Issue::StageFailed);
        }
        if cx.snap() {
            // Where the track passes close to itself, a save knows the stretch.
            self.nearest = self.nearest.filter(|_| cx.is_restored() && !self.warped);
            self.warped = false;
            self.ridden.snap();
            self.trailing.snap();
            self.arrears.snap();
            self.detour.snap();
            (self.lead_speed, self.lead) = (Smoother::FRESH, Spring::FRESH);
        }
        self.ruler = self.measured();
        pose.pivot = cx.target().position() + Vec3::from(self.offset);
        let (velocity, picture) = (cx.target().velocity(), self.picture(pose, cx));
        let distance = match self.ride_alone(cx.dt()) {
            Some(distance) => distance,
            None => self.keep_up(pose.pivot, velocity, picture, cx.dt()),
        };
        let station = self.ruler.station(&self.spline(), distance);
        let share = self.share(distance);
        let position = self.spline().point(station) + self.rail_offset(station, share, cx.axes());

        let mut dt = cx.dt();
        if let Some(adopted) = self.adopted.take() {
            self.detour.set(adopted - position, Vec3::ZERO);
            dt = 0.0;
        }
        pose.position = position + self.detour.follow(Vec3::ZERO, self.half_life(share), dt);
        pose.lens = self.lens(pose.lens, share, cx);
    }

    fn adopt(&mut self, from: &Handover, _: &mut impl Context) {
        self.adopted = Some(from.pose.position);
        self.start_ride();
    }

    fn enter(&mut self) {
        self.start_ride();
    }

    fn set_take_length(&mut self, length: Seconds) {
        self.take_length = Some(length);
    }

    fn set_take_time(&mut self, time: Seconds) -> bool {
        self.clock.set(time);
        self.own_ride().is_some()
    }
}
