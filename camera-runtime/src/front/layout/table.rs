//! Text in aligned columns, with no allocation: the rows are made twice, first to measure them.

use crate::base::text::display;
use core::fmt::{self, Debug, Display, Result, Write};

/// Takes the cells of one row.
pub(super) type Row<'a, const N: usize> = &'a mut dyn FnMut([&dyn Display; N]) -> Result;

const GAP: usize = 2;

/// Writes a title, headings and rows. It leaves out an empty column, and an empty table.
pub(super) fn table<const N: usize>(
    out: &mut dyn Write,
    title: &str,
    headings: [&str; N],
    rows: impl Fn(Row<'_, N>) -> Result,
) -> Result {
    let mut widths = [0; N];
    rows(&mut |cells| {
        for ((widest, heading), cell) in widths.iter_mut().zip(headings).zip(cells) {
            if let own @ 1.. = width(cell)? {
                *widest = own.max(heading.len()).max(*widest);
            }
        }
        Ok(())
    })?;
    if widths == [0; N] {
        return Ok(());
    }
    write!(out, "\n\n{title}")?;
    line(out, &widths, &headings.each_ref().map(|it| it as _))?;
    rows(&mut |cells| line(out, &widths, &cells))
}

fn line(out: &mut dyn Write, widths: &[usize], cells: &[&dyn Display]) -> Result {
    out.write_char('\n')?;
    // Spaces wait for text to follow them, so that no line ends in any.
    let mut padding = GAP;
    for (cell, &column) in cells.iter().zip(widths).filter(|(_, width)| **width > 0) {
        let own = width(cell)?;
        if own > 0 {
            write!(out, "{:1$}{cell}", "", core::mem::take(&mut padding))?;
        }
        padding += column - own + GAP;
    }
    Ok(())
}

/// The number of characters in a cell.
fn width(cell: impl Display) -> core::result::Result<usize, fmt::Error> {
    struct Counter(usize);

    impl Write for Counter {
        fn write_str(&mut self, text: &str) -> Result {
            self.0 += text.chars().count();
            Ok(())
        }
    }

    let mut counter = Counter(0);
    write!(counter, "{cell}").map(|()| counter.0)
}

/// A cell of items with commas between them. For an option, it is the value or nothing.
pub(super) fn commas(items: impl IntoIterator<Item: Display> + Clone) -> impl Display {
    display(move |f| {
        for (index, item) in items.clone().into_iter().enumerate() {
            write!(f, "{}{item}", if index == 0 { "" } else { ", " })?;
        }
        Ok(())
    })
}

/// A cell of the names whose condition holds.
pub(super) fn flags<'a>(flags: &'a [(bool, &str)]) -> impl Display + 'a {
    commas(flags.iter().filter(|flag| flag.0).map(|flag| flag.1))
}

/// A cell of a value in its debug form, if it `applies`.
pub(super) fn debug_if(applies: bool, value: impl Debug) -> impl Display {
    display(move |f| {
        if applies {
            write!(f, "{value:?}")
        } else {
            Ok(())
        }
    })
}
