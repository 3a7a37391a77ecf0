//! Sets the parameters that a level's camera names by their tuning paths.

use super::edit::Undo;
use camera_rig::tree::{Key, Owner};
use camera_rig::tuning::Path;
use camera_rig::{Rig, RigTools};
use std::collections::BTreeMap;

/// Sets each that it can, and gives what is wrong with the others.
pub(super) fn set<R: Rig>(
    rig: &mut R,
    index: usize,
    params: &BTreeMap<String, String>,
    undo: &mut Undo,
) -> Vec<String> {
    undo.note(rig, Path::new(Owner::Camera(index), Key::Lens));
    let mut set = |(key, value): (&String, &String)| {
        let text = format!("{}.{key}", R::CAMERAS[index]);
        // Within an option that is absent a path leads nowhere yet, and that option is what changes.
        let ends = text.rmatch_indices('.').map(|it| it.0);
        let changed = [text.len()]
            .into_iter()
            .chain(ends)
            .find_map(|end| Path::parse(rig, &text[..end]).ok());
        changed.into_iter().for_each(|path| undo.note(rig, path));
        let error = rig.set_param_text(&text, value).err()?;
        #[cfg(feature = "toml")]
        let error = camera_rig::tuning_file::Mistake::from(error);
        Some(format!("`{key}`: {error}"))
    };
    // A limit may be in the way of a value until it has been set itself.
    let refused = Vec::from_iter(params.iter().filter(|&it| set(it).is_some()));
    refused.into_iter().filter_map(set).collect()
}
