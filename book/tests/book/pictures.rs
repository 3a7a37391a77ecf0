//! The book's pictures and printed output, made by running rigs.

use crate::files::assert_fresh;
use camera_rig::prelude::*;
use camera_rig::svg::Recorder;

const DT: f32 = 1.0 / 60.0;

/// Draws a run. `script` gets the time, and gives the subject.
fn picture<R>(mut rig: R, seconds: u16, script: impl Fn(&mut R, f32) -> Target) -> String
where
    R: Rig<Targets: From<Target>>,
{
    let mut recorder = Recorder::new();
    for frame in 0..60 * seconds {
        let subject = script(&mut rig, f32::from(frame) * DT);
        assert!(rig.update(DT, subject).issues.is_empty());
        recorder.record(&rig, DT, subject.position());
    }
    recorder.svg(&rig).to_string()
}

// ANCHOR: keep
camera_rig! {
    rig Keep {
        camera Explore { body: Follow, modifiers: [FovKick] }

        zone Yard {
            priority: 10,
            volume: BoxVolume { center: (14, 0, 0), half_size: (9, 4, 7) },
            fade: Fade::depth(4),
            body: Tripod { position: (9, 6, -6) },
        }

        zone Well {
            priority: 20,
            volume: SphereVolume { center: (16, 0, 0), radius: 2.5 },
            fade: Fade::TIMED,
            fov: 40deg,
            body: Tripod { position: (21, 2, -5) },
        }

        modifiers: [Shake],
    }
}
// ANCHOR_END: keep

#[test]
fn zones() {
    let walk = |_: &mut Keep, time: f32| Target::at([2.5 * time, 0.0, 0.0]);
    assert_fresh("images/zones.svg", &picture(Keep::new(), 12, walk));
}

#[test]
fn explanation_and_layout() {
    let mut rig = Keep::new();
    rig.update(DT, Target::at([7.0, 0.0, 0.0]));
    rig.send(Impulse::shake(0.8));
    rig.update(DT, Target::at([7.0, 0.0, 0.0]));
    assert_fresh("output/explain.txt", &rig.explain().to_string());
    assert_fresh("output/layout.txt", &Keep::LAYOUT.to_string());
}

#[test]
fn blend_shapes() {
    camera_rig! {
        rig Shapes {
            default: Left,
            camera Left { body: Orbit { yaw: 70deg, radius: 8 } }
            camera Right { priority: 1, body: Orbit { yaw: -70deg, radius: 8 } }
            blends {
                Left -> Right: Blend { time: 2s, shape: BlendShape::Linear },
                Right -> Left: Blend { time: 2s, shape: BlendShape::Cylindrical },
            }
        }
    }
    let there_and_back = |rig: &mut Shapes, time: f32| {
        rig.set_active(ShapesCamera::Right, (0.5..3.5).contains(&time));
        Target::at([0.0; 3])
    };
    let picture = picture(Shapes::new(), 6, there_and_back);
    assert_fresh("images/blend-shapes.svg", &picture);
}

#[allow(dead_code)]
mod platformer {
    include!(concat!(env!("OUT_DIR"), "/platformer.rs"));

    #[test]
    fn picture() {
        let picture = super::picture(Platformer::new(), 14, |_, time| player(time));
        super::assert_fresh("images/platformer.svg", &picture);
    }
}
