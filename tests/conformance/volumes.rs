use crate::{box_in, polygon_in};
use camera_rig::conformance;
use camera_rig::prelude::*;
use camera_rig::volumes::PolygonVolume;

fn hall(axes: Axes) -> BoxVolume {
    box_in(axes, [2.0, 1.0, 20.0], [8.0, 2.0, 4.0])
}

fn dome(axes: Axes) -> SphereVolume {
    let mut volume = SphereVolume::defaults(axes);
    volume.center = axes.compose(9.0, 2.0, 18.0).into();
    volume.radius = 5.0;
    volume
}

#[test]
fn box_volume() {
    conformance::volume(hall);
    conformance::volume(|axes| {
        let mut volume = hall(axes);
        let [yaw, roll] = [if axes.is_2d() { 0.0 } else { 35.0 }, 20.0].map(Angle::degrees);
        volume.rotation = axes.rotation(yaw, Angle::ZERO, roll).into();
        volume.vertical_depth = true;
        volume
    });
}

#[test]
fn sphere_volume() {
    conformance::volume(dome);
}

#[test]
fn capsule_volume() {
    conformance::volume(|axes| {
        let mut volume = CapsuleVolume::defaults(axes);
        volume.start = axes.compose(-4.0, 0.0, 3.0).into();
        volume.end = axes.compose(7.0, 2.0, 9.0).into();
        volume.radius = 2.0;
        volume
    });
}

#[test]
fn trigger() {
    conformance::volume(Trigger::defaults);
    conformance::volume(|axes| {
        let mut volume = Trigger::defaults(axes);
        volume.set_inside(true);
        volume
    });
}

#[test]
fn union() {
    conformance::volume(|axes| (hall(axes), dome(axes)));
}

#[test]
fn polygon_volume() {
    let arrow = [[-6.0, -4.0], [1.0, 9.0], [8.0, -5.0], [0.5, 1.0]];
    for half_thickness in [None, Some(2.5)] {
        conformance::volume(|axes| {
            let mut volume: PolygonVolume = polygon_in(axes, &arrow);
            volume.half_thickness = half_thickness;
            volume
        });
    }
}
