//! The results of a class as one page: the table, and then each program's report.

use std::io::{self, Read, Result, Write};

use super::{Class, ClassNote};
use crate::Document;
use crate::page::{escape, write_page};

/// Writes the report on the `source` whose row has this `index`, as a part of the page.
pub fn write_section(
    out: &mut impl Write,
    index: usize,
    source: &str,
    report: &Document,
) -> Result<()> {
    writeln!(out, "<section id=row{index}><h2>{}</h2>", escape(source))?;
    report.write_html(out, source)?;
    writeln!(out, "</section>")
}

impl Class<'_> {
    /// `sections` has what [`write_section`] wrote for each row that failed.
    pub fn write_page(
        &self,
        out: &mut impl Write,
        problem: Option<&str>,
        mut sections: impl Read,
    ) -> Result<()> {
        let title =
            problem.map_or(ClassNote::Title, |name| ClassNote::TitleFor { name: name.into() });
        let title = &self.wording.say(&title);
        write_page(out, title, self.wording, |out| {
            writeln!(out, "<p>{}</p>", escape(&self.totals().join(" ")))?;
            self.write_html_table(out)?;
            self.notes().write_html(out, title)?;
            io::copy(&mut sections, out).map(drop)
        })
    }

    fn write_html_table(&self, out: &mut impl Write) -> Result<()> {
        let headings =
            String::from_iter(self.headings().iter().map(|it| format!("<th>{}</th>", escape(it))));
        writeln!(out, "<div class=results><table><thead><tr>{headings}</tr></thead>")?;
        for group in self.groups() {
            writeln!(out, "<tbody>")?;
            for &(index, row) in &group.rows {
                let mut rest: Vec<_> =
                    self.cells(row, &group).iter().map(|it| escape(it)).collect();
                let (mut source, verdict) = (rest.remove(0), rest.remove(0));
                if row.has_failed() {
                    source = format!("<a href=#row{index}>{source}</a>");
                }
                let (tone, rest) = (row.tone().class(), rest.join("</td><td>"));
                writeln!(
                    out,
                    "<tr><td>{source}</td><td class={tone}>{verdict}</td><td>{rest}</td></tr>"
                )?;
            }
            writeln!(out, "</tbody>")?;
        }
        writeln!(out, "</table></div>")
    }
}
