use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use gridtide::Size;
use gridtide_problems::Exercise;
use gridtide_problems::format::{Format, Framing, Layout};
use gridtide_problems::kit::{Dice, Input};

use crate::exercise::Source;
use crate::failure::{Failure, Message};
use crate::{memory, values};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridtide gen escape --shape detour --size 6x8 --seed 3
  gridtide gen thaw --shape corners --size 1500x1500 > worst.txt
  gridtide gen building-fire --cases 5

`gridtide list PROBLEM` describes a problem's shapes.")]
pub struct Arguments {
    /// A name from `gridtide list`, the judge's number, or a problem file
    problem: PathBuf,
    /// The kind of grid [default: the problem's first]
    #[arg(long)]
    shape: Option<String>,
    /// Rows and columns, within the judge's limits or not [default: as near 10x10 as they allow]
    #[arg(long, value_name = "RxC", value_parser = values::size)]
    size: Option<Size>,
    /// How many cases, for a problem whose input has several
    #[arg(long, value_name = "N", default_value = "1")]
    cases: NonZeroUsize,
    /// The same seed gives the same grid
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let exercise = Source::named(&arguments.problem)?.exercise();
    let Exercise { name, format, kit, .. } = &exercise;
    let wanted = arguments.shape.as_deref().unwrap_or(kit.shapes[0].name);
    let shape = kit.shape(wanted).ok_or_else(|| {
        let names = kit.shapes.iter().map(|shape| shape.name).collect::<Vec<_>>().join(", ");
        Message::new(format!("{name} has no shape named {wanted:?}"))
            .help(format!("its shapes are {names}"))
    })?;
    let (size, cases) = (chosen_size(format, arguments.size)?, arguments.cases.get());
    if cases > 1 && format.framing == Framing::Single {
        return Err(Message::new(format!("an input of {name} has one case"))
            .help("leave out --cases")
            .into());
    }
    // A shape holds a few grids of bytes. Listing places, or searching to keep a promise, takes more.
    let bytes_a_cell = if format.layout == Layout::Places || exercise.promise().is_some() {
        24
    } else {
        2 * format.grids as u64 + 2
    };
    memory::require(
        (bytes_a_cell * size.area() + 200).saturating_mul(cases as u64).saturating_add(48 << 20),
    )?;

    let case = |number| exercise.make(shape, size, &mut Dice::new(arguments.seed, number as u64));
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    format.write(&Input { cases: (0..cases).map(case).collect() }, &mut out)?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn chosen_size(format: &Format, wanted: Option<Size>) -> Result<Size, Message> {
    let usual = || {
        Some(format.nearest(10, 10))
            .filter(|&size| format.has_room(size))
            .unwrap_or(format.largest())
    };
    let size = match wanted.unwrap_or_else(usual) {
        // One number is a square, or the length of the one row that a format has.
        size if format.rows == (1..=1) && size.rows() == size.columns() => {
            Size::new(1, size.columns()).map_err(Message::new)?
        }
        size => size,
    };
    let help = format!("the judge's grids are {}", format.sizes_in_words());
    if !format.can_state(size) {
        Err(Message::new(format!("this problem's input cannot have a {size} grid")).help(help))
    } else if !format.has_room(size) || (size.area() == 1 && format.nearest(1, 1) != size) {
        Err(Message::new(format!("a {size} grid has no room for the markers"))
            .help(format!("give a larger --size; {help}")))
    } else {
        Ok(size)
    }
}
