//! Several entities as one target.

use crate::common::*;
use bevy::prelude::*;
use camera_bevy::TargetGroup;
use camera_bevy::prelude::*;

camera_rig! {
    rig Brawl {
        axes: Axes::XY_Y_UP,
        targets: [fighters[2]],
        camera Side { ortho: 10, body: Follow { half_life: 0s }, constraints: [Fit { margin: 0, half_life: 0s }] }
    }
}

#[test]
fn a_group_is_followed_at_its_centre_and_fitted_by_its_members() {
    let (mut app, group, camera) = game::<Brawl>();
    let fighter = TargetDetails::default().with_radius(1.0);
    let fighters = [-5.0, 25.0].map(|x| spawn(&mut app, (fighter, at(x, 0.0, 0.0))));
    insert(&mut app, group, TargetGroup::of(fighters));
    let framing = |app: &mut App| {
        app.update();
        let shot = rig::<Brawl>(app, camera).shot();
        [shot.position[0], shot.ortho_height().unwrap(), 0.0]
    };
    // 32 across is 18 high at 16:9. A ball round both would be 32 high.
    assert_near(framing(&mut app), [10.0, 18.0, 0.0]);
    // The one who stays keeps its place, so the view eases to it and does not jump.
    set_frame_rate(&mut app, 60);
    app.world_mut().despawn(fighters[0]);
    assert!((framing(&mut app)[0] - 10.0).abs() < 0.1);
    (0..300).for_each(|_| app.update());
    assert_near(framing(&mut app), [25.0, 10.0, 0.0]);
    app.world_mut().entity_mut(group).remove::<TargetGroup>();
    (0..300).for_each(|_| app.update());
    assert_near(framing(&mut app), [0.0, 10.0, 0.0]);
}

#[test]
fn members_that_have_no_place_share_the_last() {
    let (mut app, group, camera) = game::<Brawl>();
    let fighters = [0.0, 10.0, 40.0].map(|x| spawn(&mut app, at(x, 0.0, 0.0)));
    insert(&mut app, group, TargetGroup::of(fighters));
    app.update();
    let shot = rig::<Brawl>(&mut app, camera).shot();
    for x in [0.0, 10.0, 40.0] {
        assert!(
            shot.screen_point([x, 0.0, 0.0]).unwrap().is_on_screen(),
            "{x}"
        );
    }
}

#[test]
fn a_rig_with_no_targets_runs() {
    camera_rig! { rig Map { targets: [], camera Main { body: Overview { start: (7, 0, 0) } } } }
    let (mut app, ..) = game::<Map>();
    let camera = spawn(&mut app, CameraRig::without_targets(Map::new()));
    app.update();
    assert_eq!(
        app.world().get::<Transform>(camera).unwrap().translation.x,
        7.0
    );
}
