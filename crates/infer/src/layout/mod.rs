//! The search for the simplest layouts that fit every sample.
//!
//! A layout grows a piece at a time, each of which explains the next lines of all the samples and
//! has a cost. The cheapest draft is extended first. A number that is a length costs less than one
//! that is not, and a constant length costs much, so a layout that explains its sizes wins.

mod arrays;
mod draft;
mod lengths;
mod pieces;
mod records;
mod refusal;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use draft::Draft;
use gridtide_schema::{Line, Lines, Schema, Tree};
pub use refusal::{NotUnderstood, Obstacle};

/// A layout that costs more than this explains nothing: it only lists the lines.
const MOST_COST: f32 = 42.0;
/// One that costs more than this is in doubt.
pub(crate) const STRAINED: f32 = 24.0;
/// Layouts that cost so much more than the best are kept for the reference to choose from.
const MARGIN: f32 = 12.0;
const MOST_LAYOUTS: usize = 14;
/// A statement can tell apart many more that the samples fit equally well.
const MOST_LAYOUTS_FOR_STATEMENT: usize = 48;
/// So many drafts go on from the same place in the samples.
const MOST_ALIKE: usize = 16;

/// A draft, and how far it has come in each sample.
struct Position<'a> {
    draft: Draft,
    schema: Schema,
    trees: Vec<Tree>,
    samples: &'a [Lines<'a>],
    next: Vec<usize>,
}

impl<'a> Position<'a> {
    fn of(draft: Draft, samples: &'a [Lines<'a>]) -> Option<Self> {
        if draft.is_blank() {
            let (schema, next) = (Schema::default(), vec![0; samples.len()]);
            return Some(Self { draft, schema, trees: Vec::new(), samples, next });
        }
        let schema = Schema::new(&draft.text()).ok()?;
        let read = samples.iter().map(|sample| schema.read_start(sample).ok());
        let (trees, next) = read.collect::<Option<(Vec<_>, Vec<_>)>>()?;
        Some(Self { draft, schema, trees, samples, next })
    }

    /// The lines that are still to be explained, in each sample.
    fn rests(&self) -> Vec<&'a [Line<'a>]> {
        self.samples.iter().zip(&self.next).map(|(sample, &next)| &sample.lines[next..]).collect()
    }
}

/// The cheapest layouts with their costs. One that is only a line of numbers needs a statement.
pub(crate) fn search(
    samples: &[Lines],
    has_statement: bool,
) -> Result<Vec<(Schema, f32)>, NotUnderstood> {
    if let Some(refusal) = refusal::unreadable(samples, has_statement) {
        return Err(refusal);
    }
    let words: usize = samples.iter().flat_map(|it| &it.lines).map(|line| line.text.len()).sum();
    let (mut drafts, mut queue) = (vec![Draft::default()], BinaryHeap::from([Reverse((0, 0))]));
    let (mut found, mut visits) = (Vec::<(Schema, f32)>::new(), HashMap::new());
    let mut furthest = Position::of(Draft::default(), samples).expect("an empty draft");
    let most_layouts = if has_statement { MOST_LAYOUTS_FOR_STATEMENT } else { MOST_LAYOUTS };
    // Each step reads all the samples again, so large ones get fewer.
    for _ in 0..(100_000_000 / (words + 1)).clamp(60, 6000) {
        let Some(Reverse((_, index))) = queue.pop() else { break };
        let draft = std::mem::take(&mut drafts[index]);
        if draft.cost > found.first().map_or(MOST_COST, |best| best.1 + MARGIN)
            || found.len() == most_layouts
        {
            break;
        }
        if draft.is_too_loose() {
            continue;
        }
        let Some(position) = Position::of(draft, samples) else { continue };
        let visit =
            visits.entry((position.next.clone(), position.draft.open_headers())).or_insert(0);
        *visit += 1;
        if position.rests().iter().all(|rest| rest.is_empty()) && position.draft.depth() == 0 {
            if found.iter().all(|(known, _)| known.layout != position.schema.layout) {
                found.push((position.schema, position.draft.cost));
            }
        } else if *visit <= MOST_ALIKE {
            for next in position.successors() {
                queue.push(Reverse(((next.cost * 100.0) as i32, drafts.len())));
                drafts.push(next);
            }
            if position.progress() > furthest.progress() {
                furthest = position;
            }
        }
    }
    if found.is_empty() { Err(furthest.refusal()) } else { Ok(found) }
}
