//! One line of a schema, a token at a time.

use std::ops::Range;

use super::{BadSchema, Result, SchemaFault};

/// Terms are read by recursion, so their depth needs a limit.
const MOST_TOKENS: usize = 600;
/// Signs of two characters, and the signs that statements have for them.
const SPELLINGS: &[(&str, &str)] = &[
    ("<=", "<="),
    (">=", ">="),
    ("!=", "!="),
    ("==", "="),
    ("..", ".."),
    ("≤", "<="),
    ("≥", ">="),
    ("≠", "!="),
    ("×", "*"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    Name(&'a str),
    Digits(&'a str),
    Quoted(&'a str),
    Sign(&'a str),
}

pub(super) struct Tokens<'a> {
    text: &'a str,
    tokens: Vec<(Token<'a>, Range<usize>)>,
    next: usize,
    /// How many blanks the line starts with.
    pub(super) indent: usize,
}

/// The lines of `text` that hold more than a comment.
pub(super) fn lines(text: &str) -> Result<Vec<Tokens<'_>>> {
    let (mut lines, mut start) = (Vec::new(), 0);
    for line in text.split_inclusive('\n') {
        let tokens = Tokens::new(text, start..start + line.len())?;
        lines.extend(Some(tokens).filter(|it| !it.tokens.is_empty()));
        start += line.len();
    }
    Ok(lines)
}

impl<'a> Tokens<'a> {
    fn new(text: &'a str, line: Range<usize>) -> Result<Self> {
        let (mut rest, mut tokens) = (text[line.clone()].trim_start(), Vec::new());
        let indent = line.len() - rest.len();
        while let Some(first) = rest.chars().next().filter(|&first| first != '#') {
            let start = line.end - rest.len();
            let run = |is_part: fn(char) -> bool| {
                &rest[..rest.find(|it| !is_part(it)).unwrap_or(rest.len())]
            };
            let (token, length) = if first.is_ascii_digit() {
                let digits = run(|it| it.is_ascii_digit());
                (Token::Digits(digits), digits.len())
            } else if first.is_alphabetic() {
                let name = run(|it| it.is_alphanumeric() || it == '_');
                (Token::Name(name), name.len())
            } else if first == '"' || first == '\'' {
                let open = BadSchema { span: start..start + 1, fault: SchemaFault::OpenQuote };
                let length = rest[1..].find(first).ok_or(open)?;
                (Token::Quoted(&rest[1..][..length]), length + 2)
            } else {
                let single = &rest[..first.len_utf8()];
                let spelling = SPELLINGS.iter().find(|(written, _)| rest.starts_with(written));
                let (written, sign) = spelling.copied().unwrap_or((single, single));
                (Token::Sign(sign), written.len())
            };
            if tokens.len() == MOST_TOKENS {
                return Err(BadSchema { span: start..start + length, fault: SchemaFault::TooLong });
            }
            tokens.push((token, start..start + length));
            rest = rest[length..].trim_start();
        }
        Ok(Self { text, tokens, next: 0, indent })
    }

    /// The token so many places after the next.
    pub(super) fn peek(&self, ahead: usize) -> Option<Token<'a>> {
        self.tokens.get(self.next + ahead).map(|&(token, _)| token)
    }

    pub(super) fn skip(&mut self) {
        self.next += 1;
    }

    /// Takes the next token if it is this word or sign.
    pub(super) fn take(&mut self, wanted: &str) -> bool {
        let is_there =
            matches!(self.peek(0), Some(Token::Name(it) | Token::Sign(it)) if it == wanted);
        self.next += usize::from(is_there);
        is_there
    }

    pub(super) fn expect(&mut self, token: &'static str) -> Result<()> {
        if self.take(token) { Ok(()) } else { Err(self.error(SchemaFault::Expected { token })) }
    }

    pub(super) fn expect_end(&self) -> Result<()> {
        self.peek(0).map_or(Ok(()), |_| Err(self.error(SchemaFault::ExpectedEnd)))
    }

    /// One or more of what `read` reads, with commas between.
    pub(super) fn list<T>(&mut self, read: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = vec![read(self)?];
        while self.take(",") {
            items.push(read(self)?);
        }
        Ok(items)
    }

    /// The place of the next token, for [`since`](Self::since).
    pub(super) fn mark(&self) -> usize {
        self.next
    }

    /// The bytes of the tokens that have been taken since `mark`.
    pub(super) fn since(&self, mark: usize) -> Range<usize> {
        self.tokens[mark].1.start..self.tokens[self.next - 1].1.end
    }

    pub(super) fn text_since(&self, mark: usize) -> String {
        self.text[self.since(mark)].to_owned()
    }

    pub(super) fn error_since(&self, mark: usize, fault: SchemaFault) -> BadSchema {
        BadSchema { span: self.since(mark), fault }
    }

    /// An error at the next token, or at the end of the line.
    pub(super) fn error(&self, fault: SchemaFault) -> BadSchema {
        let end = self.tokens.last().map_or(0, |(_, span)| span.end);
        BadSchema { span: self.tokens.get(self.next).map_or(end..end, |it| it.1.clone()), fault }
    }
}
