//! Writing a source with a choice at each of its sites.

use std::iter::Peekable;
use std::ops::Range;
use std::vec::IntoIter;

use super::Alternatives;
use super::site::{Form, Site, indentation_of};
use crate::Source;
use crate::change::Side;
use crate::statements::{is_in_block, is_statement};
use crate::tree::within;

/// The number of a site, and that of an alternative there. 0 is the source's own text.
pub(super) type Choice = (usize, usize);

/// A site with its number and its alternatives.
type Numbered<'a> = (Site, usize, &'a [String]);

pub(super) struct Writer<'a> {
    source: &'a Source,
    /// The sites that have not been reached.
    sites: Peekable<IntoIter<Numbered<'a>>>,
    text: String,
    owners: Vec<Option<Choice>>,
    /// The choice that new lines are there for.
    owner: Option<Choice>,
    /// How many blanks Python's lines are moved to the right.
    depth: usize,
}

impl<'a> Writer<'a> {
    /// The text, and the choice that each of its lines is there for.
    pub(super) fn write(
        source: &'a Source,
        alternatives: &'a Alternatives,
        traps: Vec<Site>,
    ) -> (String, Vec<Option<Choice>>) {
        let numbered = alternatives.iter().enumerate();
        let mut sites: Vec<_> =
            numbered.map(|(at, (site, texts))| (site.clone(), at, &texts[..])).collect();
        sites.extend(traps.into_iter().chain(separators(source)).map(|site| (site, 0, &[][..])));
        sites.sort();
        sites.dedup();
        let (sites, text, owners) = (sites.into_iter().peekable(), String::new(), vec![None]);
        let mut writer = Self { source, sites, text, owners, owner: None, depth: 0 };
        let (place, import) = source.import();
        writer.push(&(source.text[..place.start].to_owned() + &import));
        writer.copy(place.end..source.text.len());
        (writer.text, writer.owners)
    }

    fn push(&mut self, text: &str) {
        let mut lines = text.split('\n');
        self.text.extend(lines.next());
        for line in lines {
            let (blanks, rest) =
                line.split_at(line.len() - line.trim_start_matches([' ', '\t']).len());
            self.text.extend(["\n", blanks, &" ".repeat(self.depth), rest]);
            self.owners.push(self.owner);
        }
    }

    /// Writes a `range` of the source, with the sites in it.
    fn copy(&mut self, range: Range<usize>) {
        let (whole, mut next) = (Site::new(range.clone(), Form::Statement), range.start);
        while let Some(numbered) = self.sites.next_if(|(site, ..)| whole.holds(site)) {
            self.push(&self.source.text[next..numbered.0.range().start]);
            next = numbered.0.range().end;
            self.write_site(&numbered);
        }
        self.push(&self.source.text[next..range.end]);
    }

    fn write_site(&mut self, numbered @ (site, at, texts): &Numbered) {
        let (source, all) = (self.source, 0..texts.len() + 1);
        let new_line = format!("\n{}", site.indentation(source));
        match site.form {
            Form::Separator => {
                let end = site.range().end;
                let statement = source.around(&(end..end + 1)).find(|&it| is_in_block(it));
                self.push(source.text[site.range()].trim_matches([' ', '\t', ';']));
                self.push(&format!(
                    "\n{}",
                    statement.map_or(String::new(), |it| indentation_of(source, it))
                ));
            }
            Form::Trap => {
                // A declaration must stay in its block, and a body without braces needs some.
                let statement = source.around(&site.range()).find(|&it| is_statement(it));
                let [open, close] =
                    if statement.is_some_and(is_in_block) { ["", ""] } else { ["{", "}"] };
                let (library, end) = (source.dialect.library(), source.dialect.terminator());
                self.push(&format!("{open}{library}pick(-1){end}{new_line}"));
                self.copy(site.range());
                self.push(close);
            }
            Form::Beside(Side::Before) => {
                self.choose(numbered, all, &new_line);
                self.push(&new_line);
                self.copy(site.range());
            }
            Form::Beside(Side::After) => {
                self.copy(site.range());
                self.push(&new_line);
                self.choose(numbered, all, &new_line);
            }
            // Alternatives of unlike types are reported at the choice between them.
            Form::Value if !source.dialect.is_python() => {
                let outer = self.owner.replace((*at, 0));
                self.push("\n");
                self.choose(numbered, all, &new_line);
                self.owner = outer;
                self.push("\n");
            }
            _ => self.choose(numbered, all, &new_line),
        }
    }

    /// Writes the choice among the alternatives with these `numbers`, by halves. The source's own
    /// text is set apart first, since it is chosen most.
    fn choose(
        &mut self,
        numbered @ (site, at, _): &Numbered,
        numbers: Range<usize>,
        new_line: &str,
    ) {
        if numbers.len() == 1 {
            return self.write_alternative(numbered, numbers.start, new_line);
        }
        let middle = if numbers.start == 0 { 1 } else { numbers.start.midpoint(numbers.end) };
        let test = format!("{}pick({at}) < {middle}", self.source.dialect.library());
        let is_statement = !matches!(site.form, Form::Condition | Form::Value);
        let [open, between, close] = match (self.source.dialect.is_python(), is_statement) {
            (true, true) => [format!("if {test}:"), format!("{new_line}else:"), String::new()],
            (true, false) => ["(".to_owned(), format!(" if {test} else "), ")".to_owned()],
            (false, true) => [format!("{{ if ({test}) "), " else ".to_owned(), "}".to_owned()],
            (false, false) => [format!("({test} ? "), " : ".to_owned(), ")".to_owned()],
        };
        let is_indented = self.source.dialect.is_python() && is_statement;
        for (words, half) in [(open, numbers.start..middle), (between, middle..numbers.end)] {
            self.push(&words);
            self.depth += usize::from(is_indented);
            if is_indented && half.len() > 1 {
                self.push(new_line);
            }
            self.choose(numbered, half, new_line);
            self.depth -= usize::from(is_indented);
        }
        self.push(&close);
    }

    /// Each starts a line, so that a compiler's complaint can be traced to it.
    fn write_alternative(&mut self, (site, at, texts): &Numbered, number: usize, new_line: &str) {
        let (dialect, outer) = (self.source.dialect, self.owner);
        let [open, close] = match site.form {
            Form::Condition if !dialect.is_python() => ["!!(", ")"],
            Form::Condition | Form::Value => ["(", ")"],
            _ if dialect.is_python() => ["", ""],
            _ => ["{", "}"],
        };
        self.owner = Some((*at, number)).filter(|_| number > 0).or(outer);
        let cast = (site.form == Form::Value).then(|| site.cast(self.source)).flatten();
        self.push(&format!("{new_line}{}{open}", cast.unwrap_or_default()));
        match (number.checked_sub(1), site.form) {
            (Some(index), _) => self.push(&texts[index]),
            (None, Form::Beside(_)) => self.push(dialect.nothing()),
            (None, _) => self.copy(site.range()),
        }
        self.push(close);
        self.owner = outer;
        if !dialect.is_python() {
            self.push("\n");
        }
    }
}

/// In Python, a choice is an `if`, so every statement needs a line of its own.
fn separators(source: &Source) -> impl Iterator<Item = Site> {
    let statements =
        within(source.root()).filter(|&it| source.dialect.is_python() && is_in_block(it));
    statements.filter(|it| !source.starts_line(it.start_byte())).map(|statement| {
        let end = statement.start_byte();
        // With the colon it is never empty, and so never taken for a part of the statement.
        Site::new(source.text[..end].trim_end_matches([' ', '\t']).len() - 1..end, Form::Separator)
    })
}
