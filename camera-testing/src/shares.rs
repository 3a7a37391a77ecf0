//! Which cameras have a share of the picture.

use camera_runtime::Rig;

/// The camera index and the share of each camera that shows, or of each manager that does.
pub fn shares<R: Rig>(rig: &R, of_managers: bool) -> impl Iterator<Item = (usize, f32)> {
    let cameras = R::LAYOUT.cameras();
    cameras
        .filter(move |it| it.is_manager() == of_managers)
        .flat_map(|it| it.indices())
        .map(|index| (index, rig.share(R::CAMERAS[index])))
        .filter(|&(_, share)| share > 0.0)
}

pub fn index_of<R: Rig>(camera: R::Camera) -> usize {
    R::CAMERAS.binary_search(&camera).unwrap_or_default()
}
