//! A picture of a rig at work, with no engine: a map from above, and plots over time.
//!
//! ```
//! use camera_rig::prelude::*;
//! use camera_rig::svg::Recorder;
//!
//! camera_rig! {
//!     rig Chase { camera Main { body: Follow } }
//! }
//!
//! let (mut rig, mut recorder, dt) = (Chase::new(), Recorder::new(), 1.0 / 60.0);
//! for frame in 0..120_u8 {
//!     let player = [0.1 * f32::from(frame), 0.0, 0.0];
//!     rig.update(dt, Target::at(player));
//!     recorder.record(&rig, dt, player);
//! }
//! let picture = recorder.svg(&rig).to_string();
//! assert!(picture.starts_with("<svg"));
//! ```

pub(crate) mod canvas;
mod geometry;
mod labels;
mod legend;
mod map;
mod outlines;
mod page;
mod palette;
mod plots;
mod run;
mod scene;

use crate::shares::{index_of, shares};
use alloc::string::ToString;
use alloc::vec::Vec;
use camera_runtime::__private::in_reach;
use camera_runtime::stage::Vec3;
use camera_runtime::{Rig, Seconds};
use camera_tools::RigTools;
use camera_tools::draw::LineKind;
use core::fmt::Display;
use core::marker::PhantomData;
use run::{Recorded, Run, ViewMark};
use scene::Scene;

/// The most seconds that one step counts for, as in a rig.
const LONGEST_STEP: f32 = 1e9;
/// A camera with at least this share has the picture to itself.
const WHOLE: f32 = 0.99;
/// The seconds that smoothing is given to catch up once a camera has the picture to itself.
const SETTLING: f64 = 0.5;

/// Keeps what a rig showed in each frame, to draw it afterwards. It grows with every frame.
#[derive(Clone, Debug, Default)]
pub struct Recorder<R> {
    pub(crate) run: Run,
    rig: PhantomData<R>,
}

impl<R: Rig> Recorder<R> {
    /// A recorder with no frames.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the frame of the rig's last update, which took `dt`, with its subject at this point.
    ///
    /// A `dt` that is negative or not finite counts as 0. A subject that is not finite leaves a
    /// gap in its path.
    pub fn record(&mut self, rig: &R, dt: impl Into<Seconds>, subject: impl Into<[f32; 3]>) {
        let (shot, dt) = (rig.shot(), dt.into().as_secs());
        let dt = if dt.is_finite() { dt } else { 0.0 };
        let sample = Recorded {
            time: self.run.duration() + f64::from(dt.clamp(0.0, LONGEST_STEP)),
            subject: Some(subject.into().into()).filter(|&point| in_reach(point)),
            position: shot.position.into(),
            lens: shot.lens,
            cut: shot.cut,
            winner: index_of::<R>(shot.camera),
            shares: shares(rig, false).collect(),
            manager: shares(rig, true)
                .find(|&(_, share)| share > 0.5)
                .map(|(index, _)| index),
        };
        let settled_at = match self.run.views.get(&sample.winner) {
            Some(view) => view.settled_at,
            None => sample.time + if shot.cut { 0.0 } else { SETTLING },
        };
        if rig.share(shot.camera) >= WHOLE && sample.time <= settled_at {
            let mut corners = Vec::new();
            rig.draw(|line| {
                corners.extend((line.kind == LineKind::Shot).then(|| Vec3::from(line.to)))
            });
            let view = ViewMark {
                settled_at,
                position: sample.position,
                is_perspective: shot.fov().is_some(),
                corners,
            };
            self.run.views.insert(sample.winner, view);
        }
        for (camera, _) in &sample.shares {
            if !self.run.shown.contains(camera) {
                self.run.shown.push(*camera);
            }
        }
        self.run.samples.push(sample);
    }

    /// The picture, as the text of an SVG file. Zones and tracks are drawn as `rig` has them now.
    pub fn svg(&self, rig: &R) -> impl Display + use<R> {
        let mut outlines = Vec::new();
        rig.draw(|line| outlines::add(&mut outlines, index_of::<R>(line.camera), line));
        let id = |camera: &R::Camera| canvas::shortened(&camera.to_string(), 220.0);
        let scene = Scene {
            axes: R::LAYOUT.axes(),
            ids: R::CAMERAS.iter().map(id).collect(),
            outlines,
            run: &self.run,
        };
        page::draw(R::LAYOUT.name(), &scene)
    }
}
