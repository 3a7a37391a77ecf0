//! Walks a scripted player through nested zones, a priority switch and a cutscene, and prints what
//! the camera does. It also draws the run as an SVG, to the path that it is given or a temporary one.

use camera_rig::prelude::*;
use camera_rig::svg::Recorder;
use std::path::PathBuf;
use std::process::ExitCode;

camera_rig! {
    /// The cameras of a small temple.
    rig Temple {
        targets: [player, guardian?],
        default: Explore,

        camera Explore {
            body: Follow { offset: (0, 3, 6), half_life: 150ms },
            aim: LookAt { offset: (0, 1.5, 0) },
        }

        zone Hall {
            priority: 10,
            volume: BoxVolume { center: (0, 0, -24), half_size: (9, 5, 12) },
            fade: Fade::depth(3),
            body: Tracking { position: (8, 6, -18), extent: (0, 5) },
            aim: LookAt { offset: (0, 1.5, 0) },
        }

        zone Shrine {
            priority: 20,
            fov: 40deg,
            volume: SphereVolume { center: (0, 0, -28), radius: 4 },
            fade: Fade::depth(2),
            body: Tripod { position: (-6, 3, -22) },
            aim: LookAt { offset: (0, 1.5, 0) },
        }

        camera Duel {
            priority: 30,
            look_at: guardian,
            body: Follow { offset: (1.5, 2, 5), frame: TowardLookAt },
            aim: LookAt { offset: (0, 2, 0) },
        }

        camera Reveal {
            priority: 40,
            cinematic: true,
            accepts_input: false,
            fov: 75deg,
            body: Orbit { yaw: 140deg, elevation: 25deg, radius: 12 },
        }

        blends {
            _ -> _: 800ms,
            _ -> Reveal: Blend { time: 1.5s, shape: Spherical },
            Reveal -> Explore: cut,
        }

        modifiers: [Damping],
    }
}

const FRAMES_PER_SECOND: u16 = 60;
/// The player is on the way into the shrine.
const EXPLAINED_FRAME: u16 = 384;

/// The player walks north through the hall, and stops beyond it.
fn player_at(time: f32) -> [f32; 3] {
    let walked = 4.0 * time.min(11.0);
    let (sway, _) = Angle::radians(0.2 * walked).sin_cos();
    [1.5 * sway, 0.0, -walked]
}

fn main() -> ExitCode {
    let picture = tour();
    let given = std::env::args_os().nth(1).map(PathBuf::from);
    let path = given.unwrap_or_else(|| std::env::temp_dir().join("camera-rig-tour.svg"));
    if let Err(error) = std::fs::write(&path, picture) {
        eprintln!("cannot write the picture to {}: {error}", path.display());
        return ExitCode::FAILURE;
    }
    println!("\nA picture of this run is in {}", path.display());
    ExitCode::SUCCESS
}

/// Plays the script, and gives a picture of it.
pub fn tour() -> String {
    let (mut rig, mut recorder) = (Temple::new(), Recorder::new());
    let dt = 1.0 / f32::from(FRAMES_PER_SECOND);
    for frame in 0..18 * FRAMES_PER_SECOND {
        let time = f32::from(frame) / f32::from(FRAMES_PER_SECOND);
        let is_whole_second = frame % FRAMES_PER_SECOND == 0;

        let in_duel = (10.0..13.0).contains(&time);
        rig.set_active(TempleCamera::Duel, in_duel);
        if (14.0..17.0).contains(&time) {
            rig.push(TempleCamera::Reveal);
        } else {
            rig.remove(TempleCamera::Reveal);
        }

        let targets = TempleTargets {
            player: Target::at(player_at(time)),
            guardian: in_duel.then(|| Target::at([7.0, 0.0, -50.0])),
        };
        let shot = rig.update(dt, targets);
        recorder.record(&rig, dt, player_at(time));

        for event in rig.events() {
            println!("{time:5.2}s  * {}", describe(event, shot.cut));
        }
        if is_whole_second {
            let [x, y, z] = shot.position;
            let fov = shot.fov().unwrap_or_default().as_degrees();
            let (camera, percent) = (shot.camera, 100.0 * shot.blend_alpha);
            println!(
                "{time:5.2}s  {camera:<8} {percent:3.0}%  at ({x:5.1}, {y:4.1}, {z:5.1})  fov {fov:.0}"
            );
        }
        if frame == EXPLAINED_FRAME {
            println!("\n{}", rig.explain());
        }
    }
    recorder.svg(&rig).to_string()
}

fn describe(event: RigEvent<TempleCamera>, cut: bool) -> String {
    match event {
        RigEvent::ZoneEntered(zone) => format!("the player enters {zone}"),
        RigEvent::ZoneLeft(zone) => format!("the player leaves {zone}"),
        RigEvent::CameraChanged { to, .. } if cut => format!("cut to {to}"),
        RigEvent::CameraChanged { to, .. } => format!("{to} takes over"),
        RigEvent::BlendFinished(camera) => format!("the blend to {camera} is done"),
        other => format!("{other:?}"),
    }
}
