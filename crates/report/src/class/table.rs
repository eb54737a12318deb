//! The table of a class, and its layout for a terminal.

use std::io::{Result, Write};

use anstyle::Style;
use gridtide_render::terminal::Window;
use unicode_width::UnicodeWidthStr;

use super::{Class, Column, Group, Row};
use crate::printable;
use crate::text::{BOLD, seconds};

impl Class<'_> {
    pub(super) fn headings(&self) -> Vec<String> {
        let usual = [Column::Source, Column::Verdict, Column::Mistake, Column::Size, Column::Time];
        let columns = usual.into_iter().chain(self.has_lines.then_some(Column::Line));
        columns.map(|column| self.wording.say(&column)).collect()
    }

    pub(super) fn cells(&self, row: &Row, group: &Group) -> Vec<String> {
        let verdict = format!("{}{}", row.verdict_name(), if row.is_in_doubt { " ?" } else { "" });
        let time = row.time.map_or(String::new(), |time| self.wording.say(&seconds(time)));
        let usual =
            [printable(&row.source), verdict, group.mistake.clone(), row.dimensions.clone(), time];
        let line = row
            .line
            .map(|(line, is_suspect)| format!("{line}{}", if is_suspect { " ?" } else { "" }));
        usual.into_iter().chain(self.has_lines.then(|| line.unwrap_or_default())).collect()
    }

    pub fn write(&self, out: &mut impl Write, window: Window) -> Result<()> {
        let groups = self.groups();
        let rows = groups.iter().flat_map(|group| group.rows.iter().map(move |it| (it.1, group)));
        let rows = rows.map(|(row, group)| {
            let mut styles = [Style::new(); 6];
            styles[1] = row.tone().style();
            (self.cells(row, group), styles)
        });
        let lines: Vec<_> = [(self.headings(), [BOLD; 6])].into_iter().chain(rows).collect();
        let widest = |column: usize| lines.iter().map(|(cells, _)| cells[column].width()).max();
        let widths: Vec<_> =
            (0..lines[0].0.len()).map(|column| widest(column).unwrap_or(0)).collect();
        for (cells, styles) in &lines {
            let padded = |((text, style), width): ((&String, &Style), &usize)| {
                format!("{style}{text}{style:#}{}", " ".repeat(width + 2 - text.width()))
            };
            let line: String = cells.iter().zip(styles).zip(&widths).map(padded).collect();
            writeln!(out, "{}", line.trim_end())?;
        }
        self.notes().write(out, window)?;
        writeln!(out, "\n{}", self.totals().join(" "))
    }
}
