//! Which cameras have a share of the picture.

use camera_runtime::Rig;

/// The camera index and the share of each camera that shows, or of each manager that does.
pub fn shares<R: Rig>(rig: &R, of_managers: bool) -> impl Iterator<Item = (usize, f32)> {
    let indices = R::LAYOUT
        .cameras()
        .filter(move |it| it.is_manager() == of_managers);
    indices
        .flat_map(|it| it.indices())
        .map(|index| (index, rig.share(R::CAMERAS[index])))
        .filter(|&(_, share)| share > 0.0)
}
