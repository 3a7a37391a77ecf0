//! A level that is made of triangles.

mod read;

use super::bot::{Ground, Terrain};
use super::{Playtest, Walls};
use camera_runtime::__private::in_reach;
use camera_runtime::stage::Vec3;
use camera_runtime::{Axes, Rig, Surroundings, Sweep};
use core::fmt;
use parry3d::math::{Pose, Vector};
use parry3d::query::{Ray, RayCast, ShapeCastOptions, cast_shapes};
use parry3d::shape::{Ball, TriMesh};
use std::path::Path;

/// How many places are tried in the search for a start.
const STARTS: usize = 32;

/// A level of triangles, which answers sweeps with parry3d. Both sides of a triangle are solid, and
/// it is on every layer.
#[derive(Clone, Debug)]
pub struct Mesh {
    shape: TriMesh,
    start: Option<Vec3>,
}

/// Why a level cannot be played. It prints the cause, with `{:?}` too.
#[derive(Clone, PartialEq, Eq)]
pub struct LevelError(String);

impl Mesh {
    /// A level of these triangles, in the game's axes and units.
    ///
    /// # Errors
    /// If there are none, or a corner is not finite.
    pub fn new(triangles: impl IntoIterator<Item = [[f32; 3]; 3]>) -> Result<Self, LevelError> {
        let corners = Vec::from_iter(triangles.into_iter().flatten());
        if let Some(corner) = corners.iter().find(|&&it| !in_reach(it.into())) {
            return Err(LevelError(format!("a triangle has a corner at {corner:?}")));
        }
        let indices = (0..corners.len() as u32 / 3).map(|n| [3 * n, 3 * n + 1, 3 * n + 2]);
        let vertices = corners.iter().map(|&it| it.into()).collect();
        let shape = TriMesh::new(vertices, indices.collect());
        let shape = shape.map_err(|_| LevelError("the level has no triangles".into()))?;
        Ok(Self { shape, start: None })
    }

    /// Reads an `.obj`, a `.gltf` or a `.glb` file, in which Y is up. It turns that into the game's
    /// `axes`, and multiplies its lengths by `scale`.
    ///
    /// # Errors
    /// With the path, if the file cannot be read or has no triangles.
    pub fn open(path: impl AsRef<Path>, axes: Axes, scale: f32) -> Result<Self, LevelError> {
        let path = path.as_ref();
        if !(scale > 0.0 && scale.is_finite()) {
            let cause = format!("the scale is {scale}, but must be above 0");
            return Err(LevelError(cause));
        }
        let place = |corner: Vec3| axes.world_vector(corner * scale).to_array();
        read::triangles(path)
            .map_err(|cause| LevelError(cause.to_string()))
            .and_then(|triangles| Self::new(triangles.into_iter().map(|it| it.map(place))))
            .map_err(|cause| LevelError(format!("{}: {cause}", path.display())))
    }

    /// Says where the bot's feet start. By default that is on the largest floor that is found.
    pub fn starting_at(self, feet: impl Into<[f32; 3]>) -> Self {
        let start = Some(feet.into().into());
        Self { start, ..self }
    }

    /// The middles of some level triangles, spread evenly by area.
    fn likely_starts(&self, up: Vec3) -> Vec<Vec3> {
        let vec = |vector: Vector| Vec3::from(vector.to_array());
        let (mut area, mut floors) = (0.0, Vec::new());
        for triangle in self.shape.triangles() {
            let normal = vec(triangle.scaled_normal());
            if normal.dot(up).abs() > 0.8 * normal.length() {
                area += f64::from(normal.length());
                floors.push((area, vec(triangle.center())));
            }
        }
        let after = |share: f64| floors.partition_point(|&(sum, _)| sum < share * area);
        let start = |n| Some(floors.get(after((n as f64 + 0.5) / STARTS as f64))?.1);
        (0..STARTS).filter_map(start).collect()
    }
}

impl Surroundings for Mesh {
    fn sweep(&mut self, sweep: Sweep) -> Option<f32> {
        // At a speed of 1, the time of impact is the distance travelled.
        let (from, way) = (Vector::from(sweep.from), Vector::from(sweep.direction()));
        if sweep.radius == 0.0 {
            let ray = Ray::new(from, way);
            return self.shape.cast_local_ray(&ray, sweep.length(), true);
        }
        let (start, ball) = (Pose::from_translation(from), Ball::new(sweep.radius));
        let options = ShapeCastOptions::with_max_time_of_impact(sweep.length());
        let (origin, still) = (&Pose::IDENTITY, Vector::ZERO);
        let hit = cast_shapes(origin, still, &self.shape, &start, way, &ball, options);
        Some(hit.ok()??.time_of_impact)
    }
}

impl<R: Rig> Playtest<'_, R> {
    /// Plays in a level of triangles.
    ///
    /// # Errors
    /// If its start has no floor to stand on, or it has no start and no floor is found.
    pub fn mesh(mut self, mut mesh: Mesh) -> Result<Self, LevelError> {
        let (axes, height) = (R::LAYOUT.axes(), self.rig.subject_height());
        let (given, likely) = (mesh.start, mesh.likely_starts(axes.up()));
        let walls = Walls::new(&mut mesh, &self.monitor.detectors.limits);
        let terrain = &mut Terrain::new(walls, axes, height);
        let start = match given {
            Some(start) => Ground::new(&[start], false, terrain).map(|_| start),
            None => Ground::best_start(&likely, terrain).ok_or(format!(
                "the level has no floor with room for a subject that is {height} tall; check \
                 its scale, and which way is up"
            )),
        };
        self.world = Some((Box::new(mesh), start.map_err(LevelError)?));
        self.planet = None;
        Ok(self)
    }

    /// Plays in the level of an OBJ or a glTF file. For a scale or a start, use [`Mesh::open`].
    ///
    /// # Errors
    /// If the file cannot be read, or has no floor to stand on.
    pub fn level_file(self, path: impl AsRef<Path>) -> Result<Self, LevelError> {
        self.mesh(Mesh::open(path, R::LAYOUT.axes(), 1.0)?)
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl fmt::Debug for LevelError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl core::error::Error for LevelError {}
