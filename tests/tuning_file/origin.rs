//! A file's positions are those of the declaration, wherever the origin has gone since.

use crate::game::{Game, loaded, tuned, values};
use camera_rig::prelude::*;

const TEXT: &str = "hall.body.position = [1.1, 2.2, 3.3]\nUp.body.ceiling = 7.7\n";

#[test]
fn a_file_gives_the_same_before_and_after_a_shift() {
    let delta = [1000.5, -20.0, 0.3];
    let (mut early, (mut late, mut tuning)) = (loaded(TEXT), tuned(""));
    early.shift_origin(delta);
    late.shift_origin(delta);
    late.reset();
    tuning.load(&mut late, TEXT).unwrap();
    assert_eq!(values(&late), values(&early));

    tuning.load(&mut late, "").unwrap();
    let mut declared = Game::new();
    declared.shift_origin(delta);
    assert_eq!(values(&late), values(&declared));
}

#[test]
fn an_edit_after_a_shift_is_saved_where_it_would_be_declared() {
    let (mut rig, mut tuning) = tuned(TEXT);
    rig.shift_origin([1024.0, 0.0, 0.0]);
    tuning
        .set(&mut rig, "hall.body.position.0", 1025.125)
        .unwrap();
    assert_eq!(rig.cameras.hall.body.position, [1025.125, 2.2, 3.3]);
    assert_eq!(tuning.save().unwrap(), TEXT.replace("1.1", "1.125"));
}
