use camera_rig::prelude::*;

camera_rig! {
    rig Header
}

camera_rig! {
    rig Value {
        camera Main { body:  }
    }
}

camera_rig! {
    rig Parameter {
        camera Main { body: Follow { half_life: } }
    }
}

camera_rig! {
    rig Path {
        camera Main { body: Follow { frame: OffsetFrame:: } }
    }
}

camera_rig! {
    rig Operator {
        camera Main { body: Orbit { radius: 2.0 * } }
    }
}

camera_rig! {
    rig Item {
        camera Main { body: Follow }
        zone
    }
}

camera_rig! {
    rig Arrow {
        default: Main,
        camera Main { body: Follow }
        camera Eyes { priority: 1, body: FirstPerson }
        blends {
            Main ->,
        }
    }
}

fn main() {
    let _ = Header::new().update(0.1, Target::at([0.0; 3]));
    let _ = Value::new().update(0.1, Target::at([0.0; 3]));
    let _ = Parameter::new().update(0.1, Target::at([0.0; 3]));
    let _ = Path::new().update(0.1, Target::at([0.0; 3]));
    let _ = Operator::new().update(0.1, Target::at([0.0; 3]));
    let _ = Item::new().update(0.1, Target::at([0.0; 3]));
    let _ = Arrow::new().update(0.1, Target::at([0.0; 3]));
}
