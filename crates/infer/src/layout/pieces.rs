//! The pieces that might explain the next lines of the samples, and what each costs.

use gridtide_schema::Line;

use super::Position;
use super::arrays::{grids, open_vectors, starts_packed_grid, vectors};
use super::draft::Draft;
use super::lengths::Length;
use super::records::{line, list};

impl Position<'_> {
    /// The drafts with one more piece. Some will turn out not to fit.
    pub(super) fn successors(&self) -> Vec<Draft> {
        let (rests, lengths) = (self.rests(), self.lengths());
        let firsts: Vec<_> = rests.iter().filter_map(|rest| rest.first()).collect();
        let mut drafts = Vec::from_iter(self.closed(&firsts));
        if firsts.is_empty() {
            return drafts;
        }
        let mut draft = self.draft.clone();
        if firsts.iter().all(|line| line.follows_blank) {
            draft.push(0, "blank".to_owned());
        }
        let is_grid = draft.last_sides.is_none() && starts_packed_grid(&rests, &lengths);
        if !is_grid {
            drafts.extend(lengths.iter().filter_map(|count| list(&draft, count, &rests)));
        }
        if firsts.len() == rests.len() {
            drafts.extend(line(&draft, &firsts).filter(|_| !is_grid));
            drafts.extend(self.opened(&lengths));
            for is_packed in [false, true] {
                drafts.extend(vectors(&draft, is_packed, &firsts, &lengths));
                drafts.extend(
                    open_vectors(&draft, is_packed, &firsts).into_iter().filter(|_| !is_grid),
                );
                drafts.extend(grids(&draft, is_packed, &rests, &lengths));
            }
        }
        drafts.retain(|it| !is_grid || it.unwritten == draft.unwritten);
        drafts
    }

    fn closed(&self, firsts: &[&Line]) -> Option<Draft> {
        let mut draft =
            Some(self.draft.clone()).filter(|it| it.depth() > 0 && !it.has_just_opened())?;
        draft.close((!firsts.is_empty()).then(|| firsts.iter().all(|line| line.follows_blank)));
        Some(draft)
    }

    /// The drafts in which several lines are repeated from here on, as cases are.
    fn opened(&self, lengths: &[Length]) -> Vec<Draft> {
        let start = |cost, header: &dyn Fn(&mut Draft) -> String| {
            let mut draft = self.draft.clone();
            let header = format!("repeat {}", header(&mut draft));
            draft.cost += cost;
            draft.open(header);
            draft
        };
        let (depth, mut drafts) = (self.draft.depth(), Vec::new());
        if depth > 1 || self.draft.has_just_opened() {
            return drafts;
        }
        let are_cases = self.draft.len() == 1 && self.draft.numbers.len() == 1;
        for count in lengths.iter().filter(|it| it.as_number().is_some() && !it.values.contains(&0))
        {
            drafts
                .push(start(if are_cases { 0.0 } else { 4.0 }, &|it| count.used_in(it).to_owned()));
        }
        if depth == 0 {
            let cost = if self.draft.is_blank() { 7.0 } else { 11.0 };
            drafts.push(start(cost, &|draft| {
                draft.unwritten += 1;
                format!("{} until end", draft.new_name())
            }));
            drafts.extend(self.terminator().map(|last| {
                let cost = if self.draft.is_blank() { 1.0 } else { 3.0 };
                start(cost, &|draft| format!("{} until \"{last}\"", draft.new_name()))
            }));
        }
        drafts
    }

    /// The last line of every sample, if it looks like a mark for the end.
    fn terminator(&self) -> Option<String> {
        let mut lasts = self.samples.iter().filter_map(|sample| Some(&sample.lines.last()?.words));
        let words = lasts.next().filter(|first| lasts.all(|it| it == *first))?;
        let is_mark =
            ["0", "-1", "#", "*", "end", "endofinput"].contains(&&*words[0].to_lowercase());
        (is_mark && words.iter().all(|word| *word == words[0])).then(|| words.join(" "))
    }
}
