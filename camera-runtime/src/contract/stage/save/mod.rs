//! A stage's part of a saved game.

pub(crate) mod store;
mod value;

pub use value::SaveValue;

use crate::Axes;
use core::fmt::{self, Display};
use store::{Place, Sink, Source};

/// Takes what a stage [writes](super::Stage::write_save) to a saved game.
pub struct SaveWriter<'a> {
    pub(crate) sink: &'a mut dyn Sink,
    pub(crate) place: Place<'a>,
    pub(crate) axes: Axes,
}

impl SaveWriter<'_> {
    /// Saves a value under a key, which must keep its meaning in later builds of the game. One
    /// with a number that is not finite is left out.
    pub fn put(&mut self, key: &str, value: impl SaveValue) {
        value.with_datum(|datum| self.sink.put(self.place, key, datum));
    }

    /// The game's coordinate system.
    pub const fn axes(&self) -> Axes {
        self.axes
    }

    /// Lets a part write its keys under a name.
    pub(crate) fn within(&mut self, name: impl Display, write: impl FnOnce(&mut SaveWriter<'_>)) {
        self.place.within(name, |place| {
            let (sink, axes) = (&mut *self.sink, self.axes);
            write(&mut SaveWriter { sink, place, axes });
        });
    }
}

/// Gives a stage what it [reads](super::Stage::read_save) from a saved game.
pub struct SaveReader<'a> {
    pub(crate) source: &'a mut dyn Source,
    pub(crate) place: Place<'a>,
}

impl SaveReader<'_> {
    /// The value under a key, if there is one of this type. Its numbers are finite. The game is
    /// told of a value of another type, and of any that nothing asks for.
    pub fn get<T: SaveValue>(&mut self, key: &str) -> Option<T> {
        let value = T::from_datum(self.source.get(self.place, key)?);
        if value.is_none() {
            self.report_misfit(key);
        }
        value
    }

    /// Tells the game that the value under a key no longer fits, as when it is past a limit.
    pub fn report_misfit(&mut self, key: &str) {
        self.source.report_misfit(self.place, key);
    }

    /// Lets a part read its keys under a name.
    pub(crate) fn within(&mut self, name: impl Display, read: impl FnOnce(&mut SaveReader<'_>)) {
        self.place.within(name, |place| {
            let source = &mut *self.source;
            read(&mut SaveReader { source, place });
        });
    }
}

impl fmt::Debug for SaveWriter<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SaveWriter").finish_non_exhaustive()
    }
}

impl fmt::Debug for SaveReader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SaveReader").finish_non_exhaustive()
    }
}
