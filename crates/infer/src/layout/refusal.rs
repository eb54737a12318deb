//! Saying what was not understood, where no layout fits.

use std::ops::Range;

use gridtide_messages::{Message, ToMessage, messages};
use gridtide_schema::Lines;

use super::{Position, arrays, records};

/// Why no layout fits, and where the best attempt had to stop.
#[derive(Debug)]
pub struct NotUnderstood {
    /// The index of the sample.
    pub sample: usize,
    /// The bytes of the line at fault. It is empty if the sample ends too soon.
    pub span: Range<usize>,
    pub obstacle: Obstacle,
    /// The layout of the lines before it, on one line.
    understood: String,
}

messages! {
    pub enum Obstacle {
        Empty,
        NoGrid,
        NotAscii,
        Prose,
        /// No earlier number says how many of these lines there are.
        UnexplainedLines { lines: usize },
        UnexplainedWidth { values: usize },
        /// It is not like the line at the same place in the first sample.
        UnlikeFirst { values: usize, first: usize },
        UnevenRow { found: usize, before: usize },
        EndsEarly,
    }

    enum Refusal {
        AtStart { obstacle: Obstacle },
        After { obstacle: Obstacle, understood: String },
    }
}

impl ToMessage for NotUnderstood {
    fn to_message(&self) -> Message {
        let (obstacle, understood) = (self.obstacle.clone(), self.understood.clone());
        match understood.is_empty() {
            true => Refusal::AtStart { obstacle }.to_message(),
            false => Refusal::After { obstacle, understood }.to_message(),
        }
    }
}

/// What no layout can mend.
pub(super) fn unreadable(samples: &[Lines], has_statement: bool) -> Option<NotUnderstood> {
    let refusal = |sample, span, obstacle| NotUnderstood {
        sample,
        span,
        obstacle,
        understood: String::new(),
    };
    let in_sample =
        |(index, sample): (usize, &Lines)| match sample.lines.iter().find(|it| !it.text.is_ascii())
        {
            Some(line) => Some(refusal(index, line.span.clone(), Obstacle::NotAscii)),
            None => sample.lines.is_empty().then(|| refusal(index, 0..0, Obstacle::Empty)),
        };
    let is_numbers = |sample: &Lines| match &sample.lines[..] {
        [line] => line.words.len() > 1 || line.text.len() < 4,
        _ => false,
    };
    samples.iter().enumerate().find_map(in_sample).or_else(|| {
        let span = samples[0].lines[0].span.clone();
        (!has_statement && samples.iter().all(is_numbers))
            .then(|| refusal(0, span, Obstacle::NoGrid))
    })
}

impl Position<'_> {
    /// Lines that are explained count, and lines that are only listed hardly do.
    pub(super) fn progress(&self) -> f32 {
        let lines = self.next.iter().sum::<usize>() as f32 / self.next.len() as f32;
        let rests = &self.rests();
        // A grid with one row of another width is most likely mistyped.
        let is_mistyped = self.draft.last_sides.is_none()
            && self.draft.len() < 4
            && arrays::starts_packed_grid(rests, &self.lengths())
            && rests.iter().any(|rest| arrays::uneven_row(rest).is_some());
        let lines = if is_mistyped { 50.0 } else { lines.min(40.0) };
        if self.draft.is_blank() { -1.0 } else { lines - self.draft.cost / 6.0 }
    }

    pub(super) fn refusal(&self) -> NotUnderstood {
        let rests = self.rests();
        let values = |sample: usize| rests[sample].first().map(|line| line.words.len());
        let ended = rests
            .iter()
            .position(|rest| rest.is_empty())
            .filter(|_| rests.iter().any(|it| !it.is_empty()));
        let unlike = (1..rests.len()).find(|&sample| values(sample) != values(0));
        let uneven = rests
            .iter()
            .enumerate()
            .find_map(|(sample, rest)| Some((sample, arrays::uneven_row(rest)?)));
        let (sample, line, obstacle) = match (ended, rests[0].first(), uneven, unlike) {
            (Some(sample), ..) => (sample, 0, Obstacle::EndsEarly),
            (_, None, ..) => (0, 0, Obstacle::EndsEarly),
            (_, Some(line), ..) if records::is_prose(&line.words) => (0, 0, Obstacle::Prose),
            (_, _, Some((sample, (line, found, before))), _) => {
                (sample, line, Obstacle::UnevenRow { found, before })
            }
            (_, Some(line), _, unlike) => {
                match (arrays::run(rests[0], |it| it.words.len()), unlike) {
                    // Rows that are packed in one sample and spaced in another are unlike.
                    (lines @ 2.., _)
                        if unlike.is_none_or(|it| values(0).min(values(it)) > Some(1)) =>
                    {
                        (0, 0, Obstacle::UnexplainedLines { lines })
                    }
                    (_, Some(sample)) => {
                        let (values, first) = (values(sample).unwrap_or(0), line.words.len());
                        (sample, 0, Obstacle::UnlikeFirst { values, first })
                    }
                    _ => (0, 0, Obstacle::UnexplainedWidth { values: line.words.len() }),
                }
            }
        };
        let end = self.samples[sample].lines.last().map_or(0, |line| line.span.end);
        let span = rests[sample].get(line).map_or(end..end, |line| line.span.clone());
        let layout = if self.draft.is_blank() {
            String::new()
        } else {
            crate::names::named(&self.schema, &[]).layout
        };
        let lines = layout.lines().map(str::trim).filter(|line| *line != "repeat 1");
        NotUnderstood { sample, span, obstacle, understood: lines.collect::<Vec<_>>().join(" / ") }
    }
}
