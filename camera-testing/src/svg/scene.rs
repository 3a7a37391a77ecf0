//! All that the parts of the picture are drawn from.

use super::geometry::{Rect, multiples, round_up};
use super::outlines::Outline;
use super::palette::{CAMERAS, MUTED};
use super::run::{Recorded, Run, ViewMark};
use alloc::string::String;
use alloc::vec::Vec;
use camera_runtime::__private::in_reach;
use camera_runtime::Axes;
use camera_runtime::stage::{Vec2, Vec3};

pub struct Scene<'a> {
    pub axes: Axes,
    pub ids: Vec<String>,
    pub outlines: Vec<Outline>,
    pub run: &'a Run,
}

impl Scene<'_> {
    pub fn color(&self, camera: usize) -> &'static str {
        let index = self.run.shown.iter().position(|&known| known == camera);
        index.map_or(MUTED, |index| CAMERAS[index % CAMERAS.len()])
    }

    /// The times that are marked, on the map and on the plots.
    pub fn marked_times(&self) -> impl Iterator<Item = f64> {
        let duration = self.run.duration();
        multiples(round_up(duration / 9.5), 0.0, duration)
    }

    /// The run, in stretches with one winner. Each starts where the last ended, except after a cut.
    pub fn stretches(&self) -> impl Iterator<Item = (usize, &[Recorded])> {
        let (samples, mut end) = (&self.run.samples, 0_usize);
        let chunks = samples.chunk_by(|last, next| last.winner == next.winner && !next.cut);
        chunks.map(move |chunk| {
            let start = end.saturating_sub((!chunk[0].cut).into());
            end += chunk.len();
            (chunk[0].winner, &samples[start..end])
        })
    }

    /// A point as seen from above, with forward at the top. In 2D, it is as the game's camera sees it.
    pub fn flat(&self, point: Vec3) -> Vec2 {
        let (right, up, forward) = self.axes.split(point);
        Vec2::new(right, if self.axes.is_2d() { -up } else { -forward })
    }

    /// Whether a view is drawn as large as it is, and not as a small wedge.
    pub fn is_to_scale(&self, view: &ViewMark) -> bool {
        self.axes.is_2d() || !view.is_perspective
    }

    /// The part of the level that the map must show.
    pub fn extent(&self) -> Rect {
        let (samples, views) = (self.run.samples.iter(), self.run.views.values());
        let paths = samples.flat_map(|it| it.subject.iter().chain([&it.position]));
        let outlines = self.outlines.iter().flat_map(|outline| &outline.points);
        let views = views.filter(|view| self.is_to_scale(view));
        let all = paths
            .chain(outlines)
            .chain(views.flat_map(|it| &it.corners));
        let tight = Rect::around(all.filter(|&&it| in_reach(it)).map(|&it| self.flat(it)));
        let least = (1e-4 * tight.center().abs().max_element()).max(1.0);
        tight.grown((least - tight.size().max_element()).max(0.01 * least))
    }
}
