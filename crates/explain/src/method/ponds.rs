//! A thaw by labelling ponds. On day d the ice melts at step 2d − 1, and ponds merge at step 2d.
//!
//! Each label is a layer. A merge keeps the smaller label, so a cell's label only ever falls, and
//! the layers of smaller labels lie on top.

use gridtide_engine::{Cell, Size, Thaw, ThawProof};
use gridtide_messages::messages;
use gridtide_render::{Mark, Paint, Scene};

use super::{LONGEST_BADGED_SIDE, MethodError};
use super::{assemble, briefly, has_room_for_badges, last_step, meeting_day};
use crate::story::{SceneBuilder, Summary, timed};

/// A label is one digit.
const MOST_PONDS: usize = 9;
/// The label of a cell that is still ice.
const ICE: usize = 0;

messages! {
    enum PondsLabel { Ice, Water, Pond { label: usize }, Touching, Swan }

    enum PondsStory {
        Meet { day: u64 },
        Halves,
        Opening { ponds: usize, first: usize, second: usize },
        Melts { day: usize, melted: usize },
        NoMerge { day: usize, first: usize, second: usize },
        Merges { day: usize, ponds: usize, first: usize, second: usize },
        Ending { day: u64, label: usize },
    }
}

pub(super) fn scene(
    builder: &SceneBuilder,
    lake: &Thaw,
    proof: &ThawProof,
) -> Result<Scene, MethodError> {
    let last_day = meeting_day(lake, proof)?;
    if !has_room_for_badges(builder.size) {
        return Err(MethodError::TooLargeToLabel { side: LONGEST_BADGED_SIDE });
    }
    let last = last_step(2 * last_day)?;
    let swans: Vec<_> = lake.swans().collect();
    let mut melting = vec![Vec::new(); last_day as usize + 1];
    for (cell, day) in timed(proof.melt_days()).filter(|&(_, day)| day <= last_day) {
        melting[day as usize].push(cell);
    }

    let mut labels = Labels::of_ponds(lake)?;
    let of_swans = |labels: &Labels| [labels.get(swans[0]), labels.get(swans[1])];
    let [first, second] = of_swans(&labels);
    let mut captions = vec![PondsStory::Opening { ponds: labels.ponds, first, second }];
    let mut touching = Vec::new();
    for (day, cells) in melting.iter().enumerate().skip(1) {
        let (step, ponds_before) = (2 * day as u64, labels.ponds);
        labels.grow(cells, step - 1);
        let contacts = labels.contacts(cells);
        touching.extend(contacts.iter().map(|&[melted, _]| (melted, step - 1)));
        contacts.into_iter().for_each(|pair| labels.merge(pair, step));

        let ([first, second], ponds) = (of_swans(&labels), labels.ponds);
        captions.push(PondsStory::Melts { day, melted: cells.len() });
        captions.push(match ponds < ponds_before {
            true => PondsStory::Merges { day, ponds, first, second },
            false => PondsStory::NoMerge { day, first, second },
        });
    }

    let water = timed(proof.melt_days()).map(|(cell, day)| (cell, (2 * day).saturating_sub(1)));
    let mut layers = vec![
        builder.layer(PondsLabel::Water, (Paint::Shallows, Mark::Fill, "."), water),
        briefly(builder.layer(PondsLabel::Touching, (Paint::Ink, Mark::Outline, "!"), touching)),
    ];
    for (index, cells) in labels.history.iter().enumerate().rev() {
        let label = index + 1;
        let paint = if label % 2 == 1 { Paint::Barrier } else { Paint::Route };
        let look = (paint, Mark::Badge, &*label.to_string());
        layers.push(builder.layer(PondsLabel::Pond { label }, look, cells.iter().copied()));
    }
    layers.push(builder.markers(PondsLabel::Swan, "L", &swans));
    let summary = Summary {
        headline: PondsStory::Meet { day: last_day },
        reasons: vec![PondsStory::Halves],
        ending: PondsStory::Ending { day: last_day, label: labels.get(swans[0]) },
    };
    let ground = builder.ground(PondsLabel::Ice, Paint::Ice, "X");
    Ok(assemble(builder, summary, last, |step| captions[step].clone(), ground, layers))
}

/// Each cell's label, counted from 1 in reading order.
struct Labels {
    size: Size,
    grid: Vec<Vec<usize>>,
    /// How many labels are still in use.
    ponds: usize,
    /// For each label, the cells that have had it, each with the step at which it got it.
    history: Vec<Vec<(Cell, u64)>>,
}

impl Labels {
    fn of_ponds(lake: &Thaw) -> Result<Self, MethodError> {
        let (water, size) = (lake.water(), lake.water().size());
        let grid = vec![vec![ICE; size.columns()]; size.rows()];
        let mut labels = Self { size, grid, ponds: 0, history: Vec::new() };
        for first in size.cells().filter(|&cell| water.get(cell)) {
            if labels.get(first) != ICE {
                continue;
            }
            labels.ponds += 1;
            labels.history.push(Vec::new());
            let mut stack = vec![first];
            while let Some(cell) = stack.pop() {
                if water.get(cell) && labels.get(cell) == ICE {
                    labels.set(cell, labels.ponds, 0);
                    stack.extend(size.neighbours(cell));
                }
            }
            if labels.ponds > MOST_PONDS {
                return Err(MethodError::TooManyPonds { most: MOST_PONDS });
            }
        }
        Ok(labels)
    }

    fn get(&self, cell: Cell) -> usize {
        self.grid[cell.row][cell.column]
    }

    fn set(&mut self, cell: Cell, label: usize, step: u64) {
        self.grid[cell.row][cell.column] = label;
        self.history[label - 1].push((cell, step));
    }

    /// Gives each of the `melted` cells the smallest label that was beside it the day before.
    fn grow(&mut self, melted: &[Cell], step: u64) {
        let smallest_beside = |&cell: &Cell| {
            let beside = self.size.neighbours(cell).map(|next| self.get(next));
            (cell, beside.filter(|&label| label != ICE).min().expect("water melted it"))
        };
        for (cell, label) in Vec::from_iter(melted.iter().map(smallest_beside)) {
            self.set(cell, label, step);
        }
    }

    /// Each of the `melted` cells with each neighbour that has another label.
    fn contacts(&self, melted: &[Cell]) -> Vec<[Cell; 2]> {
        let pairs = melted.iter().flat_map(|&a| self.size.neighbours(a).map(move |b| [a, b]));
        pairs.filter(|&[a, b]| self.get(b) != ICE && self.get(b) != self.get(a)).collect()
    }

    /// With so few ponds, a pass over the lake for each merge does the job of a union-find.
    fn merge(&mut self, pair: [Cell; 2], step: u64) {
        let [a, b] = pair.map(|cell| self.get(cell));
        if a == b {
            return;
        }
        self.ponds -= 1;
        for cell in self.size.cells() {
            if self.get(cell) == a.max(b) {
                self.set(cell, a.min(b), step);
            }
        }
    }
}
