//! A reader that borrows nothing.

use std::io::Read;

use gridtide_read::{Place, ReadError};

use crate::{Problem, Puzzle, Reader};

/// A [`Reader`] that owns its input, so that it can be kept, or sent to another thread.
///
/// ```
/// # use gridtide_problems::{OwnedReader, Problem};
/// let text = std::io::Cursor::new(String::from("1 3\nLXL\n1 2\nLL\n"));
/// let reader = OwnedReader::new(Problem::named("thaw")?, text);
/// let cases = std::thread::spawn(|| reader.count());
/// assert_eq!(cases.join().unwrap(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct OwnedReader(Reader<'static>);

// SAFETY: A `Reader` is not `Send` only because it hides the type of its input, perhaps inside a
// decoder. This input is `Send`, and no method gives a way to replace it. Keeping the type instead
// would compile the whole reader again for each kind of input.
#[expect(unsafe_code, reason = "the compiler cannot see that the boxed input is `Send`")]
unsafe impl Send for OwnedReader {}

impl OwnedReader {
    /// As [`Reader::new`].
    pub fn new(problem: &'static Problem, input: impl Read + Send + 'static) -> Self {
        Self(Reader::new(problem, input))
    }

    /// As [`Reader::strict`].
    #[must_use]
    pub fn strict(self, strict: bool) -> Self {
        Self(self.0.strict(strict))
    }

    /// As [`Reader::at_most`].
    #[must_use]
    pub fn at_most(self, cells: u64) -> Self {
        Self(self.0.at_most(cells))
    }

    /// As [`Reader::skipped_titles`].
    pub fn skipped_titles(&self) -> &[Place] {
        self.0.skipped_titles()
    }

    /// As [`Reader::only_case`].
    ///
    /// # Errors
    /// If the rest of the input is not exactly one valid case.
    pub fn only_case(&mut self) -> Result<Puzzle, ReadError> {
        self.0.only_case()
    }
}

impl Iterator for OwnedReader {
    type Item = Result<Puzzle, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}
