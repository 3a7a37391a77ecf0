//! What holds a save, as the runtime sees it. That allocates, so it is in `camera-rig`.

use core::fmt::{self, Display};

/// A stage's value, as it is stored.
#[derive(Clone, Copy, Debug)]
pub enum Datum<'a> {
    /// A switch.
    Flag(bool),
    /// A whole number.
    Whole(i64),
    /// A number, or a vector.
    Numbers(&'a [f32]),
}

/// Whose a value is.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    /// The id of its camera, unless it is the rig's own.
    pub camera: Option<&'a str>,
    /// What its key starts with, such as `modifiers.glance.`.
    pub prefix: &'a dyn Display,
}

impl Place<'_> {
    pub(crate) fn within(self, name: impl Display, then: impl FnOnce(Place<'_>)) {
        then(Place {
            camera: self.camera,
            prefix: &format_args!("{}{name}.", self.prefix),
        });
    }
}

impl fmt::Debug for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Place({:?}, {})", self.camera, self.prefix)
    }
}

/// A save that is being written.
pub trait Sink {
    /// Stores a value.
    fn put(&mut self, place: Place<'_>, key: &str, datum: Datum<'_>);

    /// Adds a camera's id to one of the rig's own lists.
    #[cfg(feature = "serde")]
    fn push_id(&mut self, key: &str, id: &str);
}

/// A save that is being read. It notes what has been asked for.
pub trait Source {
    /// A value, if there is one.
    fn get(&mut self, place: Place<'_>, key: &str) -> Option<Datum<'_>>;

    /// Notes that a value is of no use as it is.
    fn report_misfit(&mut self, place: Place<'_>, key: &str);

    /// Offers each id in one of the rig's own lists to `take`, which says whether it knows it.
    #[cfg(feature = "serde")]
    fn each_id(&mut self, key: &str, take: &mut dyn FnMut(&str) -> bool);
}
