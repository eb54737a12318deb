//! A layout that is not finished. Its variables are `v0`, `v1` and so on.

/// What a number costs until it turns out to be a length.
const UNEXPLAINED: f32 = 1.0;
/// What it costs that the count of a repetition is a length within it too.
const COUNT_REUSED: f32 = 4.0;
/// What it costs that a repetition has just one line, as a list has.
const ONE_LINE: f32 = 1.5;

#[derive(Clone, Default)]
pub(super) struct Draft {
    /// Each line with its depth.
    lines: Vec<(usize, String)>,
    /// The repetitions whose bodies are still growing, the innermost last.
    open: Vec<Open>,
    /// The numbers that a length may depend on.
    pub(super) numbers: Vec<Number>,
    /// The index of the first number on its latest line of them.
    pub(super) header_start: usize,
    /// How many of its pieces take as many lines or values as there are.
    pub(super) unwritten: usize,
    /// Whether it has a word of any length.
    pub(super) has_word: bool,
    /// The sides of its latest grid.
    pub(super) last_sides: Option<[String; 2]>,
    names: usize,
    pub(super) cost: f32,
}

#[derive(Clone)]
struct Open {
    line: usize,
    header: String,
    /// How many numbers were there before it.
    numbers: usize,
}

#[derive(Clone)]
pub(super) struct Number {
    pub(super) name: String,
    is_length: bool,
}

impl Draft {
    /// Until a repetition is closed it comes once, so that its body can be tried on the samples.
    pub(super) fn text(&self) -> String {
        let is_empty_repeat = |open: &&Open| open.line + 1 == self.lines.len();
        let end = self.open.last().filter(is_empty_repeat).map_or(self.lines.len(), |it| it.line);
        self.lines[..end]
            .iter()
            .map(|(depth, line)| format!("{}{line}\n", "  ".repeat(*depth)))
            .collect()
    }

    /// Whether it explains no line yet.
    pub(super) fn is_blank(&self) -> bool {
        self.lines.len() == self.open.len()
    }

    /// Whether it would fit nearly any text, and so explains none.
    pub(super) fn is_too_loose(&self) -> bool {
        self.unwritten + usize::from(self.has_word) > 1
    }

    pub(super) fn depth(&self) -> usize {
        self.open.len()
    }

    pub(super) fn open_headers(&self) -> Vec<String> {
        self.open.iter().map(|open| open.header.clone()).collect()
    }

    pub(super) fn has_just_opened(&self) -> bool {
        self.open.last().is_some_and(|open| open.line + 1 == self.lines.len())
    }

    /// How many lines of the layout there are.
    pub(super) fn len(&self) -> usize {
        self.lines.len()
    }

    /// How many numbers its latest line of them has.
    pub(super) fn header_width(&self) -> usize {
        self.numbers.len().saturating_sub(self.header_start)
    }

    pub(super) fn with_last_sides(self, sides: [String; 2]) -> Self {
        Self { last_sides: Some(sides), ..self }
    }

    pub(super) fn new_name(&mut self) -> String {
        self.names += 1;
        format!("v{}", self.names - 1)
    }

    /// A name for a number that a later length may depend on.
    pub(super) fn new_number(&mut self) -> String {
        let name = self.new_name();
        self.numbers.push(Number { name: name.clone(), is_length: false });
        self.cost += UNEXPLAINED;
        name
    }

    /// Notes that the number with this index is a length.
    pub(super) fn explain(&mut self, number: usize) {
        if !std::mem::replace(&mut self.numbers[number].is_length, true) {
            self.cost -= UNEXPLAINED;
        }
        let header = format!("repeat {}", self.numbers[number].name);
        if self.open.iter().any(|open| open.header == header) {
            self.cost += COUNT_REUSED;
        }
    }

    /// Adds a line, so many levels inside the innermost open repetition.
    pub(super) fn push(&mut self, indent: usize, line: String) {
        self.lines.push((self.depth() + indent, line));
    }

    pub(super) fn open(&mut self, header: String) {
        self.push(0, "repeat 1".to_owned());
        self.open.push(Open { line: self.lines.len() - 1, header, numbers: self.numbers.len() });
    }

    /// Ends the innermost repetition. The samples may show if its second round `follows_blank`.
    pub(super) fn close(&mut self, follows_blank: Option<bool>) {
        let Open { line, header, numbers } = self.open.pop().expect("an open repetition");
        if self.lines.len() == line + 2 && !self.lines[line + 1].1.contains("][") {
            self.cost += ONE_LINE;
        }
        self.lines[line].1 = header;
        self.numbers.truncate(numbers);
        match (self.lines[line + 1].1 == "blank", follows_blank) {
            (false, Some(true)) => self.push(1, "blank".to_owned()),
            (true, Some(false)) => {
                self.lines.swap(line, line + 1);
                self.lines[line].0 -= 1;
            }
            _ => {}
        }
    }
}
