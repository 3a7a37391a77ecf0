//! What a shooter asks of its rig.

use crate::base::math::FAR;
use crate::rig::director::calls::call;
use crate::stage::Vec3;
use crate::{Rig, Surroundings, Sweep};

/// The crosshair of any [`Rig`].
pub trait Aiming: Rig {
    /// The ray through the middle of the last shot, for the game's own physics. It starts level
    /// with the player, so that nothing behind them counts, and is `reach` long. It has all layers.
    fn crosshair_sweep(&self, reach: f32) -> Sweep {
        let reach = if reach > 0.0 { reach.min(FAR) } else { 0.0 };
        let axes = Self::__PLAN.axes;
        let pose = self.__parts().2.shown_pose(axes);
        pose.crosshair_sweep(reach, u32::MAX, axes)
    }

    /// The point that the crosshair is on, if [its ray](Self::crosshair_sweep) hits anything.
    fn crosshair<W: Surroundings + ?Sized>(
        &self,
        surroundings: &mut W,
        reach: f32,
    ) -> Option<[f32; 3]> {
        let sweep = Some(self.crosshair_sweep(reach)).filter(|sweep| sweep.length() > 0.0)?;
        let distance = surroundings
            .sweep(sweep)
            .filter(|&distance| distance <= sweep.length())?;
        let hit = Vec3::from(sweep.from).move_towards(sweep.to.into(), distance.max(0.0));
        Some(hit.into())
    }

    /// Turns the cameras as [`set_look`](Rig::set_look) does, so that the crosshair is on a point.
    fn look_toward(&mut self, point: impl Into<[f32; 3]>) {
        call(self, |rig| rig.look_toward(point.into().into()));
    }
}

impl<R: Rig> Aiming for R {}
