//! Takes the triangles out of a file.

use camera_runtime::stage::Vec3;
use camera_runtime::stage::glam::Mat4;
use gltf::mesh::Mode;
use std::fs;
use std::path::Path;

type Triangles = Vec<[Vec3; 3]>;
type Result<T> = core::result::Result<T, Box<dyn core::error::Error>>;

pub fn triangles(path: &Path) -> Result<Triangles> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    match extension.to_str() {
        Some("obj") => of_obj(&fs::read(path)?),
        Some("gltf" | "glb") => of_gltf(&fs::read(path)?, path.parent()),
        _ => Err("a level is an `.obj`, a `.gltf` or a `.glb` file".into()),
    }
}

fn of_obj(bytes: &[u8]) -> Result<Triangles> {
    // Only names and comments can hold what is not ASCII, and neither matters here.
    let text = String::from_utf8_lossy(bytes);
    let mut text = text.trim_start_matches('\u{feff}').as_bytes();
    let no_materials = |_: &Path| Ok(Default::default());
    let (models, _) = tobj::load_obj_buf(&mut text, &tobj::GPU_LOAD_OPTIONS, no_materials)
        .map_err(|error| format!("it is not a valid OBJ file: {error}"))?;
    let mut triangles = Vec::new();
    for tobj::Model { mesh, .. } in models {
        let corners = Vec::from_iter(mesh.positions.chunks_exact(3).map(Vec3::from_slice));
        triangles.extend(indexed(&corners, &mesh.indices, Mode::Triangles)?);
    }
    Ok(triangles)
}

fn of_gltf(bytes: &[u8], folder: Option<&Path>) -> Result<Triangles> {
    let gltf::Gltf { document, blob } = gltf::Gltf::from_slice(bytes)
        .map_err(|error| format!("it is not a glTF file that can be read: {error}"))?;
    let buffers = gltf::import_buffers(&document, folder, blob)
        .map_err(|error| format!("a buffer that it names cannot be read: {error}"))?;
    let scene = document.default_scene().or(document.scenes().next());
    let roots = scene.iter().flat_map(gltf::Scene::nodes);
    let mut open = Vec::from_iter(roots.map(|node| (node, Mat4::IDENTITY)));
    let (mut triangles, mut is_seen) = (Vec::new(), vec![false; document.nodes().len()]);
    while let Some((node, parent)) = open.pop() {
        if core::mem::replace(&mut is_seen[node.index()], true) {
            return Err(format!("its node {} has two parents, or is its own", node.index()).into());
        }
        let place = parent * Mat4::from_cols_array_2d(&node.transform().matrix());
        open.extend(node.children().map(|child| (child, place)));
        for primitive in node.mesh().iter().flat_map(gltf::Mesh::primitives) {
            let reader = primitive.reader(|buffer| Some(&buffers[buffer.index()]));
            let corners = reader.read_positions().ok_or("a mesh has no positions")?;
            let corners =
                Vec::from_iter(corners.map(|it| (place * Vec3::from(it).extend(1.0)).truncate()));
            let indices: Vec<_> = match reader.read_indices() {
                Some(indices) => indices.into_u32().collect(),
                None => (0..corners.len() as u32).collect(),
            };
            triangles.extend(indexed(&corners, &indices, primitive.mode())?);
        }
    }
    Ok(triangles)
}

fn indexed(corners: &[Vec3], indices: &[u32], mode: Mode) -> Result<Triangles> {
    let corner = |&index: &u32| corners.get(index as usize).copied();
    let all: Option<Vec<_>> = indices.iter().map(corner).collect();
    let all = all.ok_or("a face names a vertex that is not there")?;
    let fan = |it: &[Vec3]| [all[0], it[1], it[2]];
    Ok(match mode {
        Mode::Triangles => all.as_chunks().0.to_vec(),
        Mode::TriangleStrip => all.windows(3).map(|it| [it[0], it[1], it[2]]).collect(),
        Mode::TriangleFan => all.windows(3).map(fan).collect(),
        Mode::Points | Mode::Lines | Mode::LineLoop | Mode::LineStrip => Vec::new(),
    })
}
