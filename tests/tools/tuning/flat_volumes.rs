//! A volume says for itself what the rig's axes rule out.

use camera_rig::prelude::*;
use camera_rig::stage::{Stage, Vec3, Volume};
use camera_rig::tuning::TuneErrorKind;

/// All that is within `reach` of the plane Z = 0.
#[derive(Clone, Debug, Params)]
struct Slab {
    #[param(default = 5)]
    reach: f32,
}

impl Stage for Slab {}

impl Volume for Slab {
    fn depth(&self, point: Vec3, _: Axes) -> f32 {
        self.reach - point.z.abs()
    }

    fn contradiction_in(&self, axes: Axes) -> Option<&'static str> {
        (self.reach == 0.0 && !axes.is_2d()).then_some("the slab is flat")
    }
}

macro_rules! level {
    ($Name:ident, $axes:expr) => {
        camera_rig! {
            #[allow(missing_ortho)]
            rig $Name {
                axes: $axes,
                camera Main { body: Follow, constraints: [Confine { volume: BoxVolume { half_size: (9, 9, 9) } }] }
                zone Hall { priority: 3, volume: BoxVolume { half_size: (4, 4, 4) }, body: Follow }
                zone Wing {
                    priority: 2,
                    volume: [BoxVolume { half_size: (6, 6, 6) }, BoxVolume { half_size: (7, 7, 7) }, Slab],
                    body: Follow,
                }
            }
        }
    };
}

level!(Solid, Axes::Y_UP_RH);
level!(Plane, Axes::XY_Y_UP);

const FLAT_BOX: &str = "with this value, `half_size` is 0 along Z, so the box is empty";

#[test]
fn a_flat_zone_is_refused_in_3d_only() {
    for (path, message) in [
        ("hall.volume.half_size.2", FLAT_BOX),
        ("wing.volume.1.half_size.2", FLAT_BOX),
        ("wing.volume.2.reach", "with this value, the slab is flat"),
    ] {
        let mut rig = Solid::new();
        let error = rig.set_param(path, 0.0).expect_err(path);
        assert_eq!(error.kind(), TuneErrorKind::Contradiction);
        assert_eq!(error.to_string(), message);
        assert_eq!(rig.changes().to_string(), "");
        Plane::new().set_param(path, 0.0).expect(path);
    }
}

#[test]
fn bounds_may_be_flat() {
    let path = "main.constraints.confine.volume.half_size.2";
    Solid::new().set_param(path, 0.0).unwrap();
}

#[test]
fn a_box_that_the_game_left_flat_can_be_tuned_and_excuses_no_other() {
    let mut rig = Solid::new();
    rig.cameras.wing.volume.0.half_size[2] = 0.0;
    assert!(
        rig.cameras
            .wing
            .volume
            .contradiction_in(Solid::AXES)
            .is_some()
    );
    rig.set_param("wing.volume.0.center.0", 3.0).unwrap();
    let error = rig.set_param("wing.volume.1.half_size.2", 0.0).unwrap_err();
    assert_eq!(error.to_string(), FLAT_BOX);
    rig.set_param("wing.volume.0.half_size.2", 2.0).unwrap();
    assert_eq!(rig.cameras.wing.volume.0.half_size, [6.0, 6.0, 2.0]);
}
