//! The picture of a grid that an input gives only as a size and some cells.

use std::io::{Result, Write};

use gridtide_messages::messages;
use gridtide_schema::{SchemaTask, Tree};

use super::TestReport;
use crate::text::FAINT;

messages! {
    enum BoardNote { Heading, Mark { mark: char, down: String, across: String } }
}

impl TestReport<'_, SchemaTask> {
    pub(crate) fn write_board(self, out: &mut impl Write, tree: &Tree) -> Result<()> {
        let Some(board) = self.task.board(tree) else { return Ok(()) };
        writeln!(out, "\n{}", self.view.heading(&BoardNote::Heading))?;
        for row in board.rows {
            writeln!(out, "{}", Vec::from_iter(row.iter().map(char::to_string)).join(" "))?;
        }
        board.marks.into_iter().try_for_each(|(mark, [down, across])| {
            writeln!(out, "{}", self.view.styled(FAINT, &BoardNote::Mark { mark, down, across }))
        })
    }
}
