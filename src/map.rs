//! From maps and images, and the flags that put markers on them, to a puzzle.

use std::path::PathBuf;

use gridtide::{BitGrid, Cell, Problem, Puzzle, ThawQuestion};
use gridtide_maps::{Error, Options};
use gridtide_problems::format::Format;
use gridtide_problems::{Board, Family, Sheet, WayOut};

use crate::failure::{Failure, Message};
use crate::input::Input;
use crate::values;

#[derive(clap::Args)]
#[command(next_help_heading = "Maps and images")]
pub struct MapFlags {
    /// A pixel is dark, and so blocked, if its grey is below this [default: 128]
    #[arg(long, value_name = "0-255")]
    threshold: Option<u8>,
    /// Exchange dark and light
    #[arg(long)]
    invert: bool,
    /// escape: where the walk starts, counted from 1
    #[arg(long, value_name = "ROW,COLUMN", value_parser = values::cell)]
    start: Option<Cell>,
    /// escape: a den; may be repeated
    #[arg(long, value_name = "ROW,COLUMN", value_parser = values::cell)]
    goal: Vec<Cell>,
    /// escape: a source of water or fire; may be repeated
    #[arg(long, value_name = "ROW,COLUMN", value_parser = values::cell)]
    source: Vec<Cell>,
    /// thaw: a swan; may be repeated
    #[arg(long, value_name = "ROW,COLUMN", value_parser = values::cell)]
    swan: Vec<Cell>,
    /// thaw: a second map, whose dark cells are rock
    #[arg(long, value_name = "FILE")]
    pub rock_map: Option<PathBuf>,
}

impl MapFlags {
    /// The puzzle that the `inputs` make, unless they are one text.
    pub fn puzzle(
        &self,
        problem: &Problem,
        inputs: &[Input],
        most_cells: u64,
    ) -> Result<Option<Puzzle>, Failure> {
        let family = Family::of(problem);
        if let [text] = inputs
            && text.kind.is_none()
        {
            return match self.given().next() {
                None => Ok(None),
                Some((flag, _)) => Err(Message::new(format!(
                    "--{flag} is for a map or an image, but {} is text",
                    text.name
                ))
                .help("a text has its markers in it, so leave the flag out")
                .into()),
            };
        }
        if let Some((flag, _)) =
            self.given().find(|(_, owner)| owner.is_some_and(|it| it != family.name()))
        {
            return Err(Message::new(format!("--{flag} does not apply to {}", problem.name()))
                .help("escape takes --start, --goal and --source, and thaw takes --swan")
                .into());
        }
        let wanted = Format::of(problem).grids;
        if inputs.len() != wanted {
            let takes =
                if wanted == 1 { "one map" } else { "two images: the matrix and its target" };
            return Err(Message::new(format!("{} takes {takes}", problem.name()))
                .help("see `gridtide solve --help`")
                .into());
        }

        let options = Options {
            threshold: self.threshold.unwrap_or(Options::default().threshold),
            invert: self.invert,
            most_cells,
        };
        // Dark is ice, but a lake keeps its water.
        let is_lake = matches!(family, Family::Thaw(_));
        let grids = inputs
            .iter()
            .map(|input| read(input, Options { invert: self.invert != is_lake, ..options }));
        let mut grids = grids.collect::<Result<Vec<_>, _>>()?;
        let size = grids[0].size();
        let sheets = match family {
            Family::Thaw(question) => vec![self.lake(grids.remove(0), *question, options)?],
            Family::Escape { way_out, .. } => vec![self.forest(grids.remove(0), *way_out)?],
            Family::Flip { stamp: None, .. } => {
                return Err(Message::new("an image does not say what a press flips")
                    .help("give a --stamp")
                    .into());
            }
            Family::Flip { .. } => grids
                .into_iter()
                .map(|on| Sheet { layers: vec![(b'1', on)], markers: Vec::new() })
                .collect(),
        };
        let puzzle = family.pose(Board { size, numbers: Vec::new(), sheets });
        Ok(Some(puzzle.map_err(|error| Failure::reading(&inputs[0].name, &error.into()))?))
    }

    /// Each flag that was given, with the family that it is for.
    fn given(&self) -> impl Iterator<Item = (&'static str, Option<&'static str>)> {
        let flags = [
            (self.start.is_some(), "start", Some("escape")),
            (!self.goal.is_empty(), "goal", Some("escape")),
            (!self.source.is_empty(), "source", Some("escape")),
            (!self.swan.is_empty(), "swan", Some("thaw")),
            (self.rock_map.is_some(), "rock-map", Some("thaw")),
            (self.threshold.is_some(), "threshold", None),
            (self.invert, "invert", None),
        ];
        flags.into_iter().filter(|flag| flag.0).map(|(_, name, family)| (name, family))
    }

    fn lake(
        &self,
        mut water: BitGrid,
        question: ThawQuestion,
        options: Options,
    ) -> Result<Sheet, Failure> {
        if question == ThawQuestion::SwansMeet && self.swan.is_empty() {
            return Err(Message::new("a map has no swans of its own")
                .help("give --swan ROW,COLUMN for each, or ask for --ice-gone")
                .into());
        }
        let rock = match &self.rock_map {
            Some(path) => read(&Input::open(Some(path))?, options)?,
            None => BitGrid::new(water.size()).map_err(Message::new)?,
        };
        if rock.size() != water.size() {
            return Err(Message::new(gridtide::Error::SizesDiffer(water.size(), rock.size()))
                .help("the --rock-map must have the map's size")
                .into());
        }
        self.swan.iter().try_for_each(|&swan| require_open("swan", swan, &rock))?;
        if self.rock_map.is_some() {
            rock.ones().for_each(|cell| water.set(cell, false));
        }
        Ok(Sheet {
            layers: vec![(b'.', water), (b'#', rock)],
            markers: vec![(b'L', self.swan.clone())],
        })
    }

    fn forest(&self, rock: BitGrid, way_out: WayOut) -> Result<Sheet, Message> {
        let start = self.start.ok_or_else(|| {
            Message::new("a map has no start of its own").help("give --start ROW,COLUMN")
        })?;
        match (way_out, &self.goal[..]) {
            (WayOut::Den, []) => {
                return Err(Message::new("a map has no goal of its own")
                    .help("give --goal ROW,COLUMN, or --exit border"));
            }
            (WayOut::Border | WayOut::Outside, [_, ..]) => {
                return Err(Message::new("the way out is the border here, so there is no --goal")
                    .help("leave it out, or add --exit den"));
            }
            _ => {}
        }
        require_open("start", start, &rock)?;
        self.goal.iter().try_for_each(|&goal| require_open("goal", goal, &rock))?;
        for &source in &self.source {
            require_open("source", source, &rock)?;
            if source == start || self.goal.contains(&source) {
                return Err(Message::new(format!(
                    "{} is also the start or a goal",
                    flag("source", source)
                ))
                .help("move one of them"));
            }
        }
        let markers =
            vec![(b'S', vec![start]), (b'D', self.goal.clone()), (b'*', self.source.clone())];
        Ok(Sheet { layers: vec![(b'X', rock)], markers })
    }
}

fn read(input: &Input, options: Options) -> Result<BitGrid, Message> {
    let kind = input.kind.ok_or_else(|| {
        Message::new("this is not a map or an image")
            .at(&input.name, None)
            .help("give a Moving AI .map, a PNG, a PGM or a PBM; a text comes alone")
    })?;
    kind.read(input, options).map_err(|error| {
        let help = match error {
            Error::TooLarge { .. } => {
                "`solve` takes 2^32 cells, and `explain` and `verify` take 2^24; scale it down"
            }
            Error::Unsupported(_) => "save it as a PNG",
            _ => "check that it opens in another program, and save it again",
        };
        Message::new(error).at(&input.name, None).help(help)
    })
}

fn flag(name: &str, cell: Cell) -> String {
    format!("--{name} {},{}", cell.row + 1, cell.column + 1)
}

fn require_open(name: &str, cell: Cell, walls: &BitGrid) -> Result<(), Message> {
    let size = walls.size();
    if !size.contains(cell) {
        let help = format!(
            "it has {} rows and {} columns, and the row comes first",
            size.rows(),
            size.columns()
        );
        return Err(
            Message::new(format!("{} is outside the {size} map", flag(name, cell))).help(help)
        );
    }
    if !walls.get(cell) {
        return Ok(());
    }
    const NEAR: usize = 50;
    let around = |at: usize| at.saturating_sub(NEAR)..=at + NEAR;
    let near = around(cell.row)
        .flat_map(|row| around(cell.column).map(move |column| Cell::new(row, column)));
    let nearest = near
        .filter(|&other| size.contains(other) && !walls.get(other))
        .min_by_key(|other| other.distance(cell));
    let hint = nearest.map_or(String::new(), |open| {
        format!("the nearest open cell is {},{}; ", open.row + 1, open.column + 1)
    });
    Err(Message::new(format!("{} is on a wall", flag(name, cell)))
        .help(format!("{hint}dark is blocked, which --invert and --threshold change")))
}
