use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use gridtide::{Problem, Size};
use gridtide_problems::format::Format;
use gridtide_problems::kit::{Dice, Kit, Shape};

use crate::failure::{Failure, Message};
use crate::values;

/// Write a valid input of a named shape
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridtide gen escape --shape detour --size 6x8 --seed 3
  gridtide gen thaw --shape corners --size 1500x1500 > worst.txt

`gridtide list PROBLEM` describes a problem's shapes.")]
pub struct Arguments {
    /// thaw, escape or flip, or the judge's number
    problem: String,
    /// The kind of grid [default: the problem's first]
    #[arg(long)]
    shape: Option<String>,
    /// Rows and columns, within the judge's limits or not
    #[arg(long, value_name = "RxC", default_value = "10x10", value_parser = values::size)]
    size: Size,
    /// The same seed gives the same grid
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let problem = Problem::named(&arguments.problem)?;
    let (shapes, size) = (Kit::of(problem).shapes, arguments.size);
    let wanted = arguments.shape.as_deref().unwrap_or(shapes[0].name);
    let shape = Kit::of(problem).shape(wanted).ok_or_else(|| {
        let names = shapes.iter().map(|shape| shape.name).collect::<Vec<_>>().join(", ");
        Message::new(format!("{} has no shape named {wanted:?}", problem.name()))
            .help(format!("its shapes are {names}"))
    })?;
    let fewest = Format::of(problem).fewest_cells();
    if size.area() < fewest {
        let message = Message::new(format!("a {size} grid has no room for the markers"));
        return Err(message.help(format!("give a --size of at least {fewest} cells")).into());
    }
    Shape::check_memory(size).map_err(|error| {
        Message::new(error).help("gen needs three bytes a cell; give a smaller --size")
    })?;

    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    shape.make(size, &mut Dice::new(arguments.seed, 0)).write(&mut out)?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
