//! What a rig's plan is worked out with, so that generated code can name its indices.

/// The camera indices of a rig with `N` declarations.
#[derive(Debug)]
pub struct Indices<const N: usize> {
    /// The first camera index of each declaration.
    pub first: [usize; N],
    /// The number of camera indices.
    pub cameras: usize,
    /// The number of camera indices that belong to zones.
    pub zones: usize,
}

impl<const N: usize> Indices<N> {
    /// Numbers the declarations in order. Each is the number of indices that it takes, and whether it is a zone.
    pub const fn of(declarations: &[(usize, bool)]) -> Self {
        let (mut first, mut cameras, mut zones) = ([0; N], 0, 0);
        let mut declared = 0;
        while declared < N {
            let (len, is_zone) = declarations[declared];
            first[declared] = cameras;
            cameras += len;
            zones += if is_zone { len } else { 0 };
            declared += 1;
        }
        Self {
            first,
            cameras,
            zones,
        }
    }
}

/// The text of an identifier, without `r#`.
pub const fn plain_name(identifier: &str) -> &str {
    match identifier.as_bytes() {
        [b'r', b'#', ..] => identifier.split_at(2).1,
        _ => identifier,
    }
}
