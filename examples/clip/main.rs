//! Makes the README's clip, in which a figure runs a lap of the playtest's castle.
//! Run it with `cargo run --release --example clip`. It takes a few minutes.

mod figure;
mod lap;
mod palette;
mod scene;

use std::error::Error;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/book/src/images/clip.png");
const WIDTH: usize = 576;
const HEIGHT: usize = 324;
const FRAMES_PER_SECOND: u16 = 25;
/// The file must have fewer bytes than this, so that the README loads quickly.
const SIZE_LIMIT: usize = 2_000_000;

fn main() -> Result<(), Box<dyn Error>> {
    let pictures = Vec::from_iter(lap::play()?.iter().map(scene::draw));
    let (palette, pictures) = palette::index(&pictures);
    let file = encode(palette, &pictures)?;
    check_size(&file)?;
    std::fs::write(PATH, &file)?;
    println!("Wrote {} bytes to {PATH}", file.len());
    Ok(())
}

/// An animated PNG that loops for ever.
fn encode(palette: Vec<u8>, pictures: &[Vec<u8>]) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, WIDTH as u32, HEIGHT as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    encoder.set_compression(png::Compression::High);
    // Filters predict gradients, and only make flat colours larger.
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_animated(pictures.len() as u32, 0)?;
    encoder.set_frame_delay(1, FRAMES_PER_SECOND)?;
    let mut writer = encoder.write_header()?;
    for picture in pictures {
        writer.write_image_data(picture)?;
    }
    writer.finish()?;
    Ok(file)
}

fn check_size(file: &[u8]) -> Result<(), String> {
    match file.len() {
        ..SIZE_LIMIT => Ok(()),
        size => Err(format!(
            "the clip has {size} bytes, but must have under {SIZE_LIMIT}"
        )),
    }
}

#[test]
fn the_lap_has_no_fault_and_ends_where_it_starts() {
    let frames = lap::play().unwrap();
    let eye = |frame: &lap::Frame| camera_rig::stage::Vec3::from(frame.shot.position);
    let seam = eye(&frames[0]).distance(eye(frames.last().unwrap()));
    let first_step = eye(&frames[0]).distance(eye(&frames[1]));
    assert!((seam - first_step).abs() < 0.05, "{seam} and {first_step}");
}

#[test]
fn the_committed_clip_is_small_enough() {
    check_size(&std::fs::read(PATH).unwrap()).unwrap();
}
