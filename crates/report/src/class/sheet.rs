//! The results of a class as CSV, in the form that Excel reads safely.

use std::io::{Result, Write};

use super::{Class, Column};
use crate::printable;

/// Without it, Excel reads the file in the system's code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl Class<'_> {
    pub fn write_sheet(&self, out: &mut impl Write) -> Result<()> {
        use Column::{Expected, Got, Input, Mistake, Remark, Seconds, Size, Source, Verdict};
        out.write_all(BYTE_ORDER_MARK.as_bytes())?;
        let mut sheet =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
        let columns = [Source, Verdict, Mistake, Size, Seconds, Input, Expected, Got, Remark];
        let columns = columns.into_iter().chain(self.has_lines.then_some(Column::Line));
        sheet.write_record(columns.map(|column| self.wording.say(&column)))?;
        for group in self.groups() {
            for (_, row) in &group.rows {
                let mut first = self.cells(row, &group);
                let line = first.split_off(5);
                first[4] = row.time.map_or(String::new(), |it| format!("{:.3}", it.as_secs_f64()));
                let cells = first.iter().chain(&row.example).chain([&row.remark]).chain(&line);
                sheet.write_record(cells.map(|cell| as_text(cell)))?;
            }
        }
        sheet.flush()
    }
}

/// A spreadsheet would run a cell that starts like a formula. A negative integer is none.
fn as_text(cell: &str) -> String {
    let text = Vec::from_iter(cell.lines().map(printable)).join("\n");
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula && !text.parse().is_ok_and(i64::is_negative) { format!("'{text}") } else { text }
}
