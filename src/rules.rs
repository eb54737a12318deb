//! The flags that change a problem's rules.

use std::borrow::Cow;
use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use gridtide::{Edge, EscapeQuestion, Problem, Stamp, ThawQuestion};
use gridtide_problems::{Family, Variation, WayOut};

use crate::failure::{Failure, Message};
use crate::values;

#[derive(clap::Args)]
#[command(next_help_heading = "Other rules")]
pub struct Rules {
    /// thaw: the text has so many swans, or `any` number
    #[arg(long, value_name = "N", value_parser = values::how_many)]
    swans: Option<RangeInclusive<usize>>,
    /// thaw: the text may have `#` for rock, which neither melts nor lets water by
    #[arg(long)]
    rock: bool,
    /// thaw: find the day on which all the ice is gone
    #[arg(long)]
    ice_gone: bool,
    /// escape: the text has so many dens, or `any` number
    #[arg(long, value_name = "N", value_parser = values::how_many)]
    dens: Option<RangeInclusive<usize>>,
    /// escape: where the walk ends
    #[arg(long, value_name = "WHERE")]
    exit: Option<Exit>,
    /// escape: the steps in a minute
    #[arg(long, value_name = "N")]
    speed: Option<NonZeroU32>,
    /// escape: find the longest wait before leaving, which may be FOREVER
    #[arg(long)]
    longest_wait: bool,
    /// flip: what a press inverts, as in 010/111/010
    #[arg(long, value_name = "ROWS")]
    stamp: Option<Stamp>,
    /// flip: what happens to a press at the edge
    #[arg(long, value_name = "RULE")]
    edge: Option<EdgeRule>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Exit {
    /// In a den
    Den,
    /// On any cell of the border
    Border,
    /// One step beyond the border
    Outside,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum EdgeRule {
    /// It must fit
    Inside,
    /// It is centred on any cell, as in Lights Out
    #[value(alias = "clip")]
    Clipped,
}

impl Rules {
    /// The problem with this `name`, under these rules.
    pub fn problem(&self, name: &str) -> Result<Cow<'static, Problem>, Failure> {
        let original = Problem::named(name)?;
        let mut problem = Cow::Borrowed(original);
        for (flag, variation) in self.variations() {
            problem = Cow::Owned(variation.apply(problem.into_owned()).ok_or_else(|| {
                let family = Family::of(original).name();
                Message::new(format!("--{flag} does not apply to {} as it is asked here", original.name()))
                    .help(format!("it is of the {family} family; `gridtide solve --help` lists each family's flags"))
            })?);
        }
        if let Family::Flip { stamp: Some(stamp), edge: Edge::Clipped } = Family::of(&problem) {
            stamp.require_clippable().map_err(|error| {
                Message::new(error).help("pad the --stamp with 0s, or use --edge inside")
            })?;
        }
        Ok(problem)
    }

    fn variations(&self) -> impl Iterator<Item = (&'static str, Variation)> {
        let way_out = |exit| match exit {
            Exit::Den => WayOut::Den,
            Exit::Border => WayOut::Border,
            Exit::Outside => WayOut::Outside,
        };
        let edge = |rule| if let EdgeRule::Clipped = rule { Edge::Clipped } else { Edge::Inside };
        let variations = [
            ("ice-gone", self.ice_gone.then_some(Variation::Until(ThawQuestion::IceGone))),
            ("swans", self.swans.clone().map(Variation::Swans)),
            ("rock", self.rock.then_some(Variation::Rock)),
            ("exit", self.exit.map(way_out).map(Variation::Exit)),
            ("dens", self.dens.clone().map(Variation::Dens)),
            ("speed", self.speed.map(Variation::Speed)),
            (
                "longest-wait",
                self.longest_wait.then_some(Variation::Asking(EscapeQuestion::LongestWait)),
            ),
            ("stamp", self.stamp.clone().map(Variation::Stamp)),
            ("edge", self.edge.map(edge).map(Variation::Edge)),
        ];
        variations.into_iter().filter_map(|(flag, variation)| Some((flag, variation?)))
    }
}
