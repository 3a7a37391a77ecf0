//! Text in aligned columns, with no allocation: each cell is written twice, first to measure it.

use core::fmt::{Display, Result, Write};

/// Writes one cell of a row.
pub(super) type WriteCell<'a, Row> = &'a dyn Fn(&Row, &mut dyn Write) -> Result;

const GAP: usize = 2;

/// Writes a title, headings and rows. It leaves out an empty column, and an empty table.
pub(super) fn table<Row, const N: usize>(
    out: &mut dyn Write,
    title: &str,
    rows: impl Iterator<Item = Row> + Clone,
    columns: [(&str, WriteCell<'_, Row>); N],
) -> Result {
    let mut widths = [0; N];
    for row in rows.clone() {
        for (width, (heading, cell)) in widths.iter_mut().zip(columns) {
            let mut counter = Counter(0);
            cell(&row, &mut counter)?;
            if counter.0 > 0 {
                *width = counter.0.max(heading.len()).max(*width);
            }
        }
    }
    if widths == [0; N] {
        return Ok(());
    }
    write!(out, "\n\n{title}")?;
    line(out, &widths, |column, out| out.write_str(columns[column].0))?;
    for row in rows {
        line(out, &widths, |column, out| columns[column].1(&row, out))?;
    }
    Ok(())
}

/// Writes items with commas between them.
pub(super) fn commas(out: &mut dyn Write, items: impl IntoIterator<Item = impl Display>) -> Result {
    for (index, item) in items.into_iter().enumerate() {
        write!(out, "{}{item}", if index == 0 { "" } else { ", " })?;
    }
    Ok(())
}

fn line(
    out: &mut dyn Write,
    widths: &[usize],
    cell: impl Fn(usize, &mut dyn Write) -> Result,
) -> Result {
    out.write_char('\n')?;
    // Spaces wait for text to follow them, so that no line ends in any.
    let mut padding = GAP;
    for (column, &width) in widths.iter().enumerate().filter(|(_, width)| **width > 0) {
        let mut counter = Counter(0);
        cell(column, &mut counter)?;
        if counter.0 > 0 {
            write!(out, "{:1$}", "", core::mem::take(&mut padding))?;
            cell(column, out)?;
        }
        padding += width - counter.0 + GAP;
    }
    Ok(())
}

/// Counts the characters written to it.
struct Counter(usize);

impl Write for Counter {
    fn write_str(&mut self, text: &str) -> Result {
        self.0 += text.chars().count();
        Ok(())
    }
}
