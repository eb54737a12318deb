//! Making a puzzle of maps and of the markers that the user puts on them.

use std::io::Read;
use std::num::NonZeroUsize;

use gridtide_engine::{BitGrid, Cell, ThawQuestion};
use gridtide_problems::{Family, Problem, Puzzle, WayOut};
use gridtide_read::{PackedCase, PackedGrid};

use crate::legend::Role;
use crate::plan::Plan;
use crate::{
    Colour, Kind, Legend, MapError, MapFile, Marker, Options, PuzzleError, SetupFault, Warn,
    as_value,
};

/// How many rows and columns away from a marker on a wall to look for an open cell to suggest.
const SUGGESTION_RADIUS: usize = 50;

/// What the user says is where. The markers of another family are ignored.
#[derive(Clone, Debug, Default)]
pub struct Markers {
    pub start: Option<Marker>,
    /// The dens of an escape.
    pub goals: Vec<Marker>,
    /// Where the water or the fire of an escape starts.
    pub sources: Vec<Marker>,
    pub swans: Vec<Marker>,
    /// With one, the maps are text.
    pub legend: Option<Legend>,
}

impl Markers {
    /// The colours that are named, each once.
    fn colours(&self) -> Result<Vec<Colour>, SetupFault> {
        let mut colours = Vec::new();
        for markers in [self.start.as_slice(), &self.goals, &self.sources, &self.swans] {
            let of_other_flags = colours.len();
            for &marker in markers {
                let Marker::Drawn(colour) = marker else { continue };
                match colours.iter().position(|&known| known == colour) {
                    None => colours.push(colour),
                    Some(index) if index >= of_other_flags => {}
                    Some(_) => return Err(SetupFault::SameColour { colour: colour.to_string() }),
                }
            }
        }
        Ok(colours)
    }
}

/// The puzzle of `problem` on the `maps`. The dark cells of `rock_map` are the rock of a thaw.
pub fn build_puzzle<R: Read>(
    problem: &Problem,
    maps: Vec<MapFile<R>>,
    rock_map: Option<MapFile<R>>,
    markers: &Markers,
    options: Options,
    warn: Warn,
) -> Result<Puzzle, PuzzleError> {
    let (family, cell_size) = (problem.family(), options.cell_size);
    let (colours, by_middle) = (&markers.colours()?, matches!(family, Family::Flip { .. }));
    let (legend, dark_is_wall) = (markers.legend.as_ref(), matches!(family, Family::Escape { .. }));
    let own_options = Options { by_middle, dark_is_wall, colours, ..options };
    let mut plans = read(problem, maps, legend, own_options, warn)?;
    let size = plans[0].dark.size();
    let grids = match family {
        Family::Thaw(question) => {
            let rock = rock_map.map(|map| map.read_image(options, warn)).transpose()?;
            vec![lake(plans.remove(0), rock.map(|it| it.dark), *question, markers, cell_size)?]
        }
        Family::Escape { way_out, .. } => {
            vec![forest(plans.remove(0), *way_out, markers, cell_size)?]
        }
        Family::Flip { stamp: None, .. } => return Err(SetupFault::NoStamp.into()),
        Family::Flip { .. } => {
            let matrix =
                |plan: Plan| PackedGrid { layers: vec![(b'1', plan.dark)], markers: Vec::new() };
            plans.into_iter().map(matrix).collect()
        }
    };
    Ok(family.build_puzzle(PackedCase { size, numbers: Vec::new(), grids })?)
}

/// As many plans as `problem` has grids. One text may hold them all.
fn read<R: Read>(
    problem: &Problem,
    maps: Vec<MapFile<R>>,
    legend: Option<&Legend>,
    options: Options,
    warn: Warn,
) -> Result<Vec<Plan>, PuzzleError> {
    // No other map or marker would help, so these faults come first.
    for map in &maps {
        let error = match (map.kind, legend) {
            (Some(Kind::Unsupported(format)), _) => MapError::Unsupported { format },
            (Some(_), Some(_)) => MapError::NotText,
            _ => continue,
        };
        return Err(PuzzleError::Map(map.name.to_owned(), error));
    }
    let (wanted, files) = (problem.format().grids, maps.len());
    if files != wanted && (files != 1 || legend.is_none()) {
        let problem = problem.name().to_owned();
        return Err(PuzzleError::Setup(match wanted {
            1 => SetupFault::NeedsOneMap { problem },
            _ => SetupFault::NeedsTwoImages { problem },
        }));
    }
    let mut plans = Vec::new();
    for map in maps {
        match legend.map(|legend| legend.letters(problem)) {
            Some(Err(fault)) => return Err(SetupFault::Legend { fault }.into()),
            Some(Ok(letters)) => {
                plans.extend(map.read_text(letters, wanted / files, options, warn)?)
            }
            None => plans.push(map.read_image(options, warn)?),
        }
    }
    Ok(plans)
}

fn lake(
    plan: Plan,
    rock_map: Option<BitGrid>,
    question: ThawQuestion,
    markers: &Markers,
    cell_size: NonZeroUsize,
) -> Result<PackedGrid, PuzzleError> {
    let size = plan.dark.size();
    let mut rock = rock_map.map_or_else(|| BitGrid::new(size), Ok)?;
    if rock.size() != size {
        return Err(SetupFault::RockSizeDiffers { map: size, rock: rock.size() }.into());
    }
    plan.written(Role::Rock).for_each(|cell| rock.set(cell, true));
    let mut swans: Vec<_> = plan.written(Role::Swan).collect();
    for &marker in &markers.swans {
        swans.extend(plan.middles("swan", marker)?);
    }
    if swans.is_empty() && question == ThawQuestion::SwansMeet {
        return Err(SetupFault::NoSwans.into());
    }
    swans.iter().try_for_each(|&swan| require_open("swan", swan, &rock, cell_size))?;

    let mut water = plan.dark;
    water.invert();
    rock.ones().for_each(|cell| water.set(cell, false));
    Ok(PackedGrid { layers: vec![(b'.', water), (b'#', rock)], markers: vec![(b'L', swans)] })
}

fn forest(
    plan: Plan,
    way_out: WayOut,
    markers: &Markers,
    cell_size: NonZeroUsize,
) -> Result<PackedGrid, PuzzleError> {
    let start = start(&plan, markers.start)?;
    let area = |flag, role, markers: &[Marker]| {
        let mut cells: Vec<_> = plan.written(role).collect();
        for &marker in markers {
            cells.extend(plan.area(flag, marker)?);
        }
        Ok::<_, SetupFault>(cells)
    };
    let goals = area("goal", Role::Goal, &markers.goals)?;
    let sources = area("source", Role::Source, &markers.sources)?;
    match (way_out, goals.is_empty()) {
        (WayOut::Den, true) => return Err(SetupFault::NoGoal.into()),
        (WayOut::Border | WayOut::Outside, false) => return Err(SetupFault::NeedlessGoal.into()),
        _ => {}
    }
    for (flag, cells) in [("start", &[start][..]), ("goal", &goals), ("source", &sources)] {
        cells.iter().try_for_each(|&cell| require_open(flag, cell, &plan.dark, cell_size))?;
    }
    let mut water = BitGrid::new(plan.dark.size())?;
    sources.iter().for_each(|&source| water.set(source, true));
    if let Some(&cell) = [start].iter().chain(&goals).find(|&&cell| water.get(cell)) {
        let marker = format!("--source {}", as_value(cell));
        return Err(SetupFault::SourceOnMarker { marker }.into());
    }
    let layers = vec![(b'X', plan.dark), (b'*', water)];
    Ok(PackedGrid { layers, markers: vec![(b'S', vec![start]), (b'D', goals)] })
}

/// The one start: that of the `marker`, or else that of the map's letters.
fn start(plan: &Plan, marker: Option<Marker>) -> Result<Cell, SetupFault> {
    let written = || Ok(plan.written(Role::Start).collect());
    match marker.map_or_else(written, |marker| plan.middles("start", marker))?[..] {
        [] => Err(SetupFault::NoStart),
        [start] => marker.map_or(Ok(start), |it| plan.area("start", it).map(|_| start)),
        ref starts @ [first, second, ..] => {
            let (first, second) = (as_value(first), as_value(second));
            Err(SetupFault::SeveralStarts { count: starts.len(), first, second })
        }
    }
}

/// Checks that the marker of `flag` lies inside the map, and not on one of its `walls`.
fn require_open(
    flag: &str,
    cell: Cell,
    walls: &BitGrid,
    cell_size: NonZeroUsize,
) -> Result<(), SetupFault> {
    let size = walls.size();
    if size.contains(cell) && !walls.get(cell) {
        return Ok(());
    }
    let (marker, pixels) = (format!("--{flag} {}", as_value(cell)), cell_size.get());
    if !size.contains(cell) {
        let scaled = as_value(Cell::new(cell.row / pixels, cell.column / pixels));
        return Err(match pixels {
            1 => SetupFault::Outside { marker, size, rows: size.rows(), columns: size.columns() },
            _ => SetupFault::OutsideCells { marker, size, pixels, scaled },
        });
    }
    Err(match nearest_open_cell(cell, walls) {
        Some(open) => SetupFault::OnWallNearOpenCell { marker, nearest: as_value(open) },
        None => SetupFault::OnWall { marker },
    })
}

fn nearest_open_cell(cell: Cell, walls: &BitGrid) -> Option<Cell> {
    let around = |at: usize| at.saturating_sub(SUGGESTION_RADIUS)..=at + SUGGESTION_RADIUS;
    around(cell.row)
        .flat_map(|row| around(cell.column).map(move |column| Cell::new(row, column)))
        .filter(|&other| walls.size().contains(other) && !walls.get(other))
        .min_by_key(|other| other.distance(cell))
}
