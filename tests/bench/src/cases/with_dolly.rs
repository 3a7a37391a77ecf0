//! The same jobs done with dolly, as its own examples do them.

use super::Case;
use crate::input::{Input, Output};
use dolly::prelude::*;

fn output(transform: dolly::transform::Transform<RightHanded>) -> Output {
    Output {
        position: transform.position.into(),
        rotation: transform.rotation.into(),
    }
}

/// One that `LAGS` is three times as smooth, and follows the sprinter.
pub struct Follow<const LAGS: bool>(CameraRig);

impl<const LAGS: bool> Follow<LAGS> {
    pub fn new() -> Self {
        let rig = CameraRig::builder()
            .with(Position::default())
            .with(Arm::new([0.0, 2.0, 5.0]))
            .with(Smooth::new_position(if LAGS { 3.0 } else { 1.0 }))
            .with(LookAt::new([0.0; 3]));
        Self(rig.build())
    }
}

impl<const LAGS: bool> Case for Follow<LAGS> {
    fn frame(&mut self, input: &Input) -> Output {
        let target @ [x, y, z] = if LAGS { input.sprinter } else { input.target };
        self.0.driver_mut::<Position>().position = target.into();
        self.0.driver_mut::<LookAt>().target = [x, y + 1.0, z].into();
        output(self.0.update(input.dt))
    }
}

pub struct Orbit(CameraRig);

impl Orbit {
    pub fn new() -> Self {
        let rig = CameraRig::builder()
            .with(Position::default())
            .with(YawPitch::new().pitch_degrees(-15.0))
            .with(Smooth::new_rotation(0.6))
            .with(Arm::new([0.0, 0.0, 5.0]));
        Self(rig.build())
    }
}

impl Case for Orbit {
    fn frame(&mut self, input: &Input) -> Output {
        let ([x, y, z], [yaw, pitch]) = (input.target, input.look);
        self.0.driver_mut::<Position>().position = [x, y + 1.5, z].into();
        self.0
            .driver_mut::<YawPitch>()
            .rotate_yaw_pitch(-yaw.to_degrees(), pitch.to_degrees());
        output(self.0.update(input.dt))
    }
}
