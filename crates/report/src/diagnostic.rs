//! Errors and warnings, with the line of a file that they point at.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use gridtide_messages::{Message, ToMessage, Wording, messages};
use gridtide_read::Place;

use crate::document::{Block, Document};
use crate::printable;
use crate::text::{BOLD, capitalised};

/// So many characters of a line are shown on each side of a fault.
const CONTEXT: usize = 60;

messages! {
    enum Severity { Error, Warning, Help }
}

/// What is the matter, and where. The catalogue says what to do about it.
#[derive(Debug)]
pub struct Diagnostic {
    message: Message,
    file: Option<String>,
    excerpt: Option<Box<Excerpt>>,
}

/// A line and a column, from 1, and the text before, at and after the fault.
#[derive(Debug)]
struct Excerpt {
    line: usize,
    column: usize,
    parts: [String; 3],
}

impl<T: ToMessage> From<T> for Diagnostic {
    fn from(cause: T) -> Self {
        Self::new(&cause)
    }
}

impl Diagnostic {
    pub fn new(cause: &impl ToMessage) -> Self {
        Self { message: cause.to_message(), file: None, excerpt: None }
    }

    /// A diagnostic that concerns `file`, at a `place` in it or as a whole.
    pub fn at(cause: &impl ToMessage, file: &str, place: Option<&Place>) -> Self {
        let excerpt = place.map(|place| {
            let (text, fault) = place.snippet();
            let parts = [&text[..fault.start], &text[fault.clone()], &text[fault.end..]];
            let (line, column) = (place.line() as usize, place.column() as usize);
            Box::new(Excerpt { line, column, parts: parts.map(str::to_owned) })
        });
        Self { file: Some(file.to_owned()), excerpt, ..Self::new(cause) }
    }

    /// A diagnostic that concerns a `span` of bytes in the `text` of `file`.
    pub fn in_text(cause: &impl ToMessage, file: &str, text: &str, span: Range<usize>) -> Self {
        let (before, rest) = text.split_at(text.floor_char_boundary(span.start));
        let line = 1 + before.matches('\n').count();
        let before: Vec<_> = before.rsplit('\n').next().unwrap_or_default().chars().collect();
        let rest: String = rest.chars().take_while(|&it| it != '\n').take(CONTEXT).collect();
        let (fault, after) = rest.split_at(rest.floor_char_boundary(span.len()));
        let shown_before = before[before.len().saturating_sub(CONTEXT)..].iter().collect();
        let parts = [shown_before, fault.to_owned(), after.to_owned()];
        let excerpt = Box::new(Excerpt { line, column: 1 + before.len(), parts });
        Self { excerpt: Some(excerpt), ..Self::at(cause, file, None) }
    }

    pub fn message(&self) -> &Message {
        &self.message
    }

    pub fn as_error(&self, wording: &Wording) -> String {
        self.render(Level::ERROR.with_name(wording.say(&Severity::Error)), wording)
    }

    pub fn as_warning(&self, wording: &Wording) -> String {
        self.render(Level::WARNING.with_name(wording.say(&Severity::Warning)), wording)
    }

    /// What is the matter, where, and what to do about it, for a page.
    pub fn document<'a>(&self, wording: &'a Wording) -> Document<'a> {
        let mut out = Document::new(wording);
        out.push(Block::Paragraph(capitalised(&wording.say(&self.message))));
        out.blocks.extend(self.file.clone().filter(|it| !it.is_empty()).map(Block::Aside));
        if let Some(Excerpt { line, parts, .. }) = self.excerpt.as_deref() {
            out.push(Block::Source { lines: vec![(*line, parts.concat())], marked: *line });
        }
        out.blocks.extend(wording.help(&self.message).map(|it| Block::Paragraph(capitalised(&it))));
        out
    }

    fn render(&self, level: Level, wording: &Wording) -> String {
        let mut origin = self.file.as_deref().map(|file| Origin::path(printable(file)));
        let mut snippet = None;
        if let Some(excerpt) = &self.excerpt {
            let [before, fault, after] = excerpt.parts.each_ref().map(|part| printable(part));
            let span = AnnotationKind::Primary.span(before.len()..before.len() + fault.len());
            let source = Snippet::source(before + &fault + &after).line_start(excerpt.line);
            snippet = Some(Group::with_level(level.clone()).element(source.annotation(span)));
            // The snippet has no path, since it would count the column from the excerpt's start.
            origin = origin.map(|it| it.line(excerpt.line).char_column(excerpt.column));
        }
        let title = level.primary_title(printable(&wording.say(&self.message))).elements(origin);
        let render = |group| Renderer::styled().render(&[group]);
        // The origin lines up with the snippet's line number.
        let margin = self.excerpt.as_ref().map_or(1, |excerpt| excerpt.line.to_string().len());
        let mut parts = vec![render(title).replace('\n', &format!("\n{:margin$}", ""))];
        parts.extend(snippet.map(render));
        if let Some(help) = wording.help(&self.message) {
            let label = wording.say(&Severity::Help);
            parts.push(format!("{BOLD}{label}:{BOLD:#} {}", printable(&help)));
        }
        parts.join("\n")
    }
}
