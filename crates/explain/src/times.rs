//! The times of every cell: which there are, as a heat map, and as data.

use std::io::{self, Write};

use gridtide_engine::Times;
use gridtide_messages::{Wording, messages};
use gridtide_render::{HeatMap, Scene};

use crate::{Explanation, Reasons};

messages! {
    /// What the times of a table or a heat map are.
    #[derive(Copy)]
    pub enum TimesTitle { Melt, SwansReach, Flood, Walk }

    enum TimesLabel { Never }

    pub enum TimesError { NoTimes }
}

/// Which of a puzzle's two sets of times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    /// When the ice melts, or when the water or the fire arrives.
    Spread,
    /// When a swan can be there, or the hedgehog's steps.
    Reach,
}

/// A time for each cell, and what those are.
#[derive(Clone, Copy)]
pub struct TimeTable<'a> {
    pub times: &'a Times,
    pub title: TimesTitle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableFormat {
    /// NumPy's own, with 32-bit integers.
    Npy,
    Csv,
}

impl<'a> Explanation<'a> {
    /// Without a choice, the times of what spreads, unless nothing does.
    pub fn times(&self, whose: Option<Whose>) -> Result<TimeTable<'a>, TimesError> {
        let is_dry = matches!(self.reasons, Reasons::Escape(it, _) if it.water().count() == 0);
        let whose = whose.unwrap_or(if is_dry { Whose::Reach } else { Whose::Spread });
        let (times, title) = match (&self.reasons, whose) {
            (Reasons::Thaw(_, proof), Whose::Spread) => (proof.melt_days(), TimesTitle::Melt),
            (Reasons::Thaw(_, proof), Whose::Reach) => (proof.reach_days(), TimesTitle::SwansReach),
            (Reasons::Escape(_, it), Whose::Spread) => (it.water_minutes(), TimesTitle::Flood),
            (Reasons::Escape(_, it), Whose::Reach) => (it.hedgehog_steps(), TimesTitle::Walk),
            (Reasons::Flip(..), _) => return Err(TimesError::NoTimes),
        };
        Ok(TimeTable { times, title })
    }
}

impl<'a> TimeTable<'a> {
    /// `scene` must be that of the same explanation.
    pub fn heat_map(self, scene: &'a Scene, wording: &Wording) -> HeatMap<'a> {
        let (title, never) = (wording.say(&self.title), wording.say(&TimesLabel::Never));
        HeatMap { scene, times: self.times, title, never }
    }

    /// Writes a row for each row of the grid, with -1 for never.
    pub fn write(self, format: TableFormat, out: &mut impl Write) -> io::Result<()> {
        let (times, size) = (self.times.as_slice(), self.times.size());
        match format {
            TableFormat::Npy => {
                let shape = (size.rows(), size.columns());
                let header =
                    format!("{{'descr': '<i4', 'fortran_order': False, 'shape': {shape:?}}}");
                // Version 1.0, and a header of 118 bytes, so that the data starts at byte 128.
                out.write_all(b"\x93NUMPY\x01\x00\x76\x00")?;
                writeln!(out, "{header:117}")?;
                times.iter().try_for_each(|time| out.write_all(&time.to_le_bytes()))
            }
            TableFormat::Csv => (1..).zip(times).try_for_each(|(count, time)| {
                write!(out, "{time}{}", if count % size.columns() == 0 { '\n' } else { ',' })
            }),
        }
    }
}
