//! Reduces the clip to one palette, so that a pixel is one byte and no colour flickers.

use crate::scene::Color;
use std::collections::BTreeMap;

/// More colours make edges smoother, and the file larger.
const COLORS: usize = 56;

/// The palette as red, green and blue bytes, and the pictures as indices into it.
pub fn index(pictures: &[Vec<Color>]) -> (Vec<u8>, Vec<Vec<u8>>) {
    let mut counts = BTreeMap::<Color, u64>::new();
    for &color in pictures.iter().flatten() {
        *counts.entry(color).or_default() += 1;
    }
    // Each new entry is the colour whose pixels are worst served by the entries so far.
    let mut palette = Vec::new();
    for _ in 0..COLORS {
        let error = |(color, count): &(&Color, &u64)| nearest(&palette, color).0 * **count;
        palette.extend(counts.iter().max_by_key(error).map(|(&color, _)| color));
    }
    let indices = BTreeMap::from_iter(counts.keys().map(|it| (it, nearest(&palette, it).1)));
    let indexed = |picture: &Vec<Color>| picture.iter().map(|it| indices[it]).collect();
    (palette.concat(), pictures.iter().map(indexed).collect())
}

/// The squared distance to the nearest entry, and its index.
fn nearest(palette: &[Color], color: &Color) -> (u64, u8) {
    let distance = |it: &Color| {
        (0..3)
            .map(|i| u64::from(it[i].abs_diff(color[i])).pow(2))
            .sum()
    };
    palette
        .iter()
        .map(distance)
        .zip(0..=u8::MAX)
        .min()
        .unwrap_or((1, 0))
}
