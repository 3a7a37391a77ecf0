//! The options that frame a group, slide a view and lead along a rail.

use camera_rig::prelude::*;
use camera_rig::{List, conformance};

#[test]
fn fit_closing_in() {
    conformance::constraint(|axes| {
        let mut fit = Fit::defaults(axes);
        (fit.max_advance, fit.min_height) = (1.5, Some(3.0));
        fit.min_fov = Some(Angle::degrees(30.0));
        fit
    });
}

#[test]
fn composition_sliding() {
    for (point, leading_room) in [([0.0; 2], 0.0), ([-0.3, 0.1], 0.2)] {
        conformance::modifier(|axes| {
            let mut composition = Composition::defaults(axes);
            composition.slide = true;
            (composition.point, composition.leading_room) = (point, leading_room);
            composition
        });
    }
}

#[test]
fn track_looking_ahead() {
    let points = [(-12.0, 6.0, -9.0), (14.0, 7.0, -8.0), (70.0, 9.0, 25.0)];
    for closed in [false, true] {
        conformance::body(|axes| {
            let mut track = <Track>::defaults(axes);
            let points = points.map(|(x, y, z)| axes.compose(x, y, z).into());
            track.points = List::from_slice(&points).unwrap();
            (track.closed, track.look_ahead) = (closed, Seconds::millis(600.0));
            track
        });
    }
}
