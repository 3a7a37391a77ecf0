//! What a rig's plan is worked out with, so that generated code can name its indices.

/// What a camera, a zone or a pool adds to a rig.
#[derive(Debug)]
pub struct Declaration {
    /// The number of camera indices that it takes.
    len: usize,
    is_zone: bool,
}

impl Declaration {
    /// One camera, or a pool of `len`.
    pub const fn camera(len: usize) -> Self {
        let is_zone = false;
        Self { len, is_zone }
    }

    /// One zone, or a pool of `len`.
    pub const fn zone(len: usize) -> Self {
        let is_zone = true;
        Self { len, is_zone }
    }
}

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
    /// Numbers the declarations in the order given.
    pub const fn of(declarations: &[Declaration]) -> Self {
        let (mut first, mut cameras, mut zones) = ([0; N], 0, 0);
        let mut declared = 0;
        while declared < N {
            let Declaration { len, is_zone } = declarations[declared];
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

/// A number as a path, which a pattern can hold.
#[derive(Debug)]
pub struct Index<const N: usize>;

impl<const N: usize> Index<N> {
    /// The number.
    pub const VALUE: usize = N;
}

/// The text of an identifier, without `r#`.
pub const fn plain_name(identifier: &str) -> &str {
    match identifier.as_bytes() {
        [b'r', b'#', ..] => identifier.split_at(2).1,
        _ => identifier,
    }
}
