//! Applies a file to a rig, whole or not at all.

use super::common::*;
use super::copy::{IfUnset, copy_path};
use super::read::{Document, Reader};
use super::{Error, Mistake, remembered};
use camera_runtime::Rig;
use camera_runtime::stage::Vec3;
use camera_runtime::tree::RigTree;

/// Sets the parameters that a file names. The cameras keep running.
///
/// The file takes the place of the last one that this rig loaded: what only that one set returns
/// to its declared value. What neither sets is left alone. Positions are as they were declared,
/// before any `shift_origin`.
///
/// It gives the lines that it ignored, since they set a parameter that only an earlier release had.
///
/// # Errors
/// With every mistake in the file. The rig is then as it was.
pub fn load<R: Rig>(rig: &mut R, text: &str) -> Result<Vec<Mistake>, Error> {
    let document = Document::parse(text)?;
    let (reader, earlier) = (Reader::<R>::new(), remembered::recall(rig));

    let mut draft = unshifted(rig);
    let before = draft.clone();
    for path in earlier.iter() {
        copy_path(&*reader.declared, &mut *draft, path, IfUnset::Skip);
    }
    let (lines, ignored) = reader.apply(&mut *draft, &document, &*before)?;
    if let Some(origin) = rig.__parts().2.memory.origin() {
        shift(&mut *draft, origin);
    }

    // The shift and its reverse have rounded every position, so only what the files name is copied.
    let paths: Vec<_> = lines.into_keys().collect();
    for path in earlier.iter().chain(&paths) {
        copy_path(&*draft, rig, path, IfUnset::Copy);
    }
    remembered::remember(rig, paths);
    Ok(ignored)
}

/// A copy of a rig, with its stages moved back to the origin that it was declared in.
pub fn unshifted<R: Rig>(rig: &R) -> Box<R> {
    let mut copy = Box::new(rig.clone());
    if let Some(origin) = rig.__parts().2.memory.origin() {
        shift(&mut *copy, -origin);
    }
    copy
}

/// Moves what the stages hold in world space, and nothing else of the rig.
pub fn shift(rig: &mut dyn RigTree, delta: Vec3) {
    for owner in rig.owners() {
        rig.each_part_mut(owner, &mut |_, part| {
            if let Some(stage) = part.stage() {
                stage.shift_origin(delta);
            }
        });
    }
}
