//! What every rig can do.

use crate::Events;
use crate::base::math::clamp;
use crate::parts::AnyModifier;
use crate::rig::director::calls;
use crate::rig::director::calls::call;
use crate::rig::{Generated, director};
use crate::stage::{EmptySpace, Shared};
use crate::{
    Angle, Blend, Control, Impulse, Layout, Look, Shot, Surroundings, Target, Tick, UnknownCamera,
};
use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::str::FromStr;

/// What a subject's height or the distance to the near plane may be.
const LENGTHS: core::ops::RangeInclusive<f32> = 1e-6..=1e6;

/// What every rig can do. Only `camera_rig!` implements it.
///
/// Switches are read at the next update, so turning one on and off in between does nothing. No call
/// panics: a bad argument is ignored, and shows in the next [`Shot::issues`].
pub trait Rig:
    Clone
    + Debug
    + Default
    + Send
    + Sync
    + 'static
    + Generated<__Camera = <Self as Rig>::Camera, __Targets = <Self as Rig>::Targets>
{
    /// The enum of its cameras and zones.
    type Camera: Copy
        + Ord
        + Hash
        + Debug
        + Display
        + FromStr<Err = UnknownCamera>
        + Send
        + Sync
        + 'static;

    /// The struct of its targets.
    type Targets: Copy + Debug + Send + Sync + 'static;

    /// Every camera, zone and slot of a pool, in the order declared.
    const CAMERAS: &'static [Self::Camera] = Self::__CAMERAS;

    /// A description of the rig.
    const LAYOUT: Layout = Layout(Self::__PLAN);

    /// Advances the rig by `dt` in empty space, and gives the camera for this frame.
    ///
    /// `dt` is seconds, a `Duration` or a [`Tick`]. `targets` is the rig's struct of targets, or
    /// just the first if all the others are optional. For a rig with no targets it is `()`.
    #[inline(always)]
    fn update(
        &mut self,
        dt: impl Into<Tick>,
        targets: impl Into<Self::Targets>,
    ) -> Shot<Self::Camera> {
        self.update_in(&mut EmptySpace, dt, targets)
    }

    /// As [`update`](Self::update), in a world that stages can sweep through.
    #[inline]
    fn update_in<W: Surroundings + ?Sized>(
        &mut self,
        surroundings: &mut W,
        dt: impl Into<Tick>,
        targets: impl Into<Self::Targets>,
    ) -> Shot<Self::Camera> {
        #[cfg(feature = "log")]
        let known_issues = self.shot().issues;
        director::update(self, surroundings, dt.into(), &targets.into());
        #[cfg(feature = "log")]
        crate::rig::logging::update(self, known_issues);
        self.shot()
    }

    /// One of the last shot's issues in words, which name the camera and the stage or the call that it
    /// came from.
    fn describe(&self, issue: crate::Issue) -> impl Display {
        self.__parts().2.describe(issue, Self::CAMERAS)
    }

    /// The shot of the last update.
    #[inline(always)]
    fn shot(&self) -> Shot<Self::Camera> {
        self.__parts().2.shot(Self::CAMERAS)
    }

    /// What the last update did: zones left, zones entered, a change of camera, the end of a blend.
    ///
    /// The list does not borrow the rig's state, so a loop over it can switch cameras.
    fn events(&self) -> Events<Self> {
        Events::of(self)
    }

    /// Makes the rig's targets from a function of their names, for code that serves any rig. It
    /// is `None` if a target that is not optional is missing. A group gets one member.
    fn targets_from(mut find: impl FnMut(&'static str) -> Option<Target>) -> Option<Self::Targets> {
        let mut first = |index: usize| find(Self::__PLAN.targets[index].name).zip(Some(1.0));
        Self::__targets(&mut |index, place| (place == 0).then(|| first(index)).flatten())
    }

    /// Switches a camera or a zone on or off. Of those that claim the view, the highest wins.
    #[inline]
    fn set_active(&mut self, camera: Self::Camera, active: bool) {
        calls::switch(self, camera, |it, index| it.set_active(index, active));
    }

    /// Whether a camera or a zone is switched on.
    fn is_active(&self, camera: Self::Camera) -> bool {
        let index = Self::__PLAN.index(Self::__variant(camera));
        index.is_some_and(|index| self.__parts().2.is_active(index))
    }

    /// How much of the last shot a camera or a zone held, from 0 to 1.
    fn share(&self, camera: Self::Camera) -> f32 {
        let index = Self::__PLAN.index(Self::__variant(camera));
        index.map_or(0.0, |index| self.__parts().2.share(index))
    }

    /// Lets this camera win a tie among equal priorities, until another request replaces it.
    fn request(&mut self, camera: Self::Camera) {
        calls::switch(self, camera, |it, index| it.request(Some(index)));
    }

    /// Withdraws the request, so that the newest claim wins a tie.
    fn clear_request(&mut self) {
        call(self, |rig| rig.switch(|it| it.request(None)));
    }

    /// Shows a camera whatever claims the view, until it is popped or removed. Pushed cameras
    /// stack; one that is already there moves to the top.
    fn push(&mut self, camera: Self::Camera) {
        calls::switch(self, camera, |it, index| it.push(index));
    }

    /// Takes the top camera off the push stack, and gives it.
    fn pop(&mut self) -> Option<Self::Camera> {
        call(self, |rig| rig.switch(|it| it.pop())).map(|index| Self::__CAMERAS[index])
    }

    /// Takes a camera off the push stack, wherever it is in it.
    fn remove(&mut self, camera: Self::Camera) {
        calls::switch(self, camera, |it, index| it.remove(index));
    }

    /// Makes the next update a cut: blends end and smoothing snaps. Look angles, trauma and zoom stay.
    fn cut(&mut self) {
        call(self, |rig| rig.cut());
    }

    /// Uses this blend for the next change of camera, in place of the table's.
    fn blend_next(&mut self, blend: impl Into<Blend>) {
        call(self, |rig| rig.blend_next(blend.into()));
    }

    /// Blends from the present view to the same camera with its smoothing reset. Call it with a change
    /// that would otherwise jump: a new lock-on target, a reverse shot, new bounds.
    fn reblend(&mut self, blend: impl Into<Blend>) {
        call(self, |rig| rig.reblend(blend.into()));
    }

    /// Returns to the state of a new rig. Parameters stay, and so do the aspect, the near plane,
    /// the subject's height, the seed, stereo and the player's settings.
    fn reset(&mut self) {
        call(self, |rig| rig.reset());
    }

    /// Says that all the targets teleported by `delta`. The framing carries over, with no sweep.
    ///
    /// If that leaves a camera such as a tripod far behind, the view cuts away from it in place of
    /// a blend or a fade.
    fn warp(&mut self, delta: impl Into<[f32; 3]>) {
        call(self, |rig| rig.warp(delta.into().into()));
    }

    /// Moves all that the rig holds in world space by `delta`, for a game with a floating origin.
    fn shift_origin(&mut self, delta: impl Into<[f32; 3]>) {
        call(self, |rig| rig.shift_origin(delta.into().into()));
    }

    /// Turns the cameras that show or say `always_update`, if they accept input. It acts at once,
    /// and takes no game time.
    #[inline]
    fn look(&mut self, look: Look) {
        calls::look(self, look);
    }

    /// Pans, drags, zooms or flies the same cameras that [`look`](Self::look) turns.
    fn control(&mut self, control: Control) {
        calls::control(self, control);
    }

    /// The yaw and pitch of the winner's view: its body's look angles, or else the steady shot's.
    fn look_angles(&self) -> (Angle, Angle) {
        calls::look_angles(self)
    }

    /// Turns the view of each camera that shows, is switched on or is pushed, and of the default one.
    fn set_look(&mut self, yaw: Angle, pitch: Angle) {
        call(self, |rig| rig.set_look(yaw, pitch));
    }

    /// Mutes [`look`](Self::look) and [`control`](Self::control), as for a menu, or lets them through again.
    fn set_input_enabled(&mut self, enabled: bool) {
        call(self, |rig| rig.input().shared.look_enabled = enabled);
    }

    /// Gives an impulse at once to the enabled modifiers of the rig and of each camera that shows.
    fn send(&mut self, impulse: Impulse) {
        call(self, |rig| rig.send(impulse));
    }

    /// Holds or releases zoom.
    fn set_zoomed(&mut self, zoomed: bool) {
        call(self, |rig| rig.input().shared.zoomed = zoomed);
    }

    /// Holds a lean, from −1 (left) to 1 (right).
    fn set_lean(&mut self, lean: f32) {
        let set = |it: &mut Shared| it.lean = clamp(lean, -1.0, 1.0);
        call(self, |rig| rig.hold(lean.is_finite(), &"set_lean", set));
    }

    /// A modifier by name, for scripts: `"quake"` in the rig's list, or `"explore.fov_kick"` in
    /// that of the camera with the id `explore`.
    fn modifier(&mut self, name: &str) -> Option<&mut AnyModifier> {
        calls::modifier(self, name)
    }

    /// Sets the picture's width over its height. It starts as 16:9.
    fn set_aspect(&mut self, aspect: f32) {
        call(self, |rig| rig.set_aspect(aspect));
    }

    /// Sets the picture's size in pixels, and so its aspect. `PixelSnap`'s `whole_zoom` needs it.
    fn set_viewport(&mut self, size: [u32; 2]) {
        call(self, |rig| rig.set_viewport(size));
    }

    /// How tall the subject is.
    fn subject_height(&self) -> f32 {
        self.__parts().2.input.shared.subject_height
    }

    /// Sets how tall the subject is, from 1e-6 to 1e6, for one that grows or shrinks. It starts as the
    /// rig's `subject_height`. It scales how `Collide` moves the eye, and changes no parameter.
    fn set_subject_height(&mut self, height: f32) {
        let is_valid = LENGTHS.contains(&height);
        let set = |it: &mut Shared| it.subject_height = height;
        call(self, |rig| rig.hold(is_valid, &"set_subject_height", set));
    }

    /// Says how far from the eye the game's near plane is, from 1e-6 to 1e6, so that `Collide` and
    /// `Lean` keep it out of walls. Until then it is 0.1 for a subject of 1.8, and in proportion.
    fn set_near_plane(&mut self, distance: f32) {
        let is_valid = LENGTHS.contains(&distance);
        let set = |it: &mut Shared| it.near_plane = Some(distance);
        call(self, |rig| rig.hold(is_valid, &"set_near_plane", set));
    }

    /// Switches stereo on or off, with a cut. In stereo the shot holds only position and yaw, and
    /// modifiers that are not safe in a headset sit out, unless they say `allow_in_xr`.
    fn set_stereo(&mut self, stereo: bool) {
        call(self, |rig| rig.set_stereo(stereo));
    }

    /// Restarts the rig's random numbers from a seed.
    fn set_seed(&mut self, seed: u64) {
        call(self, |rig| rig.input().set_seed(seed));
    }
}
