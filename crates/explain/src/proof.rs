//! The proof file, as `docs/verify.md` describes it. A later version must still read this one.

use gridtide_engine::{Cell, Edge, Outcome, Times};
use gridtide_messages::messages;
use gridtide_problems::{Family, Problem};
use serde::{Deserialize, Serialize};
use serde_json::Deserializer;
use serde_json::error::Category;
use serde_json::value::RawValue;

use crate::{Explanation, Reasons};

const VERSION: u64 = 1;

/// A row and a column, from 1. Any integers will do, since a false claim is not a malformed one.
pub(crate) type Place = [i64; 2];
/// A row of minutes for each row of the grid, with `None` for never.
pub(crate) type Table = Vec<Vec<Option<i32>>>;

/// An answer, with evidence for both of its halves.
#[derive(Debug, Serialize)]
pub struct Proof {
    #[serde(flatten)]
    pub(crate) claim: Claim,
    #[serde(flatten)]
    pub(crate) witness: Witness,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Claim {
    version: u64,
    pub(crate) problem: String,
    #[serde(deserialize_with = "Option::deserialize")]
    pub(crate) answer: Option<i64>,
    /// The lack of an answer means that any wait will do.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) forever: bool,
    /// For clipped presses, whether the solver's search was exact. The checker cannot tell.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    proven: Option<bool>,
    pub(crate) rows: i64,
    pub(crate) columns: i64,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum Witness {
    Thaw(ThawWitness),
    Escape(EscapeWitness),
    Flip(FlipWitness),
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct ThawWitness {
    pub(crate) route: Vec<Place>,
    pub(crate) wall: Vec<Place>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct EscapeWitness {
    #[serde(deserialize_with = "Option::deserialize")]
    pub(crate) margin: Option<Margin>,
    pub(crate) route: Vec<Place>,
    pub(crate) cut_off: Vec<Place>,
    pub(crate) hedgehog: Table,
    pub(crate) water: Table,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Margin {
    pub(crate) cell: Place,
    pub(crate) minutes: i64,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct FlipWitness {
    pub(crate) presses: Vec<Place>,
    pub(crate) odd_set: Vec<Place>,
}

messages! {
    /// Why a file is not a proof at all. A `detail` is the JSON parser's own account.
    pub enum ProofError {
        NotJson { detail: String },
        CutShort { detail: String },
        WrongField { detail: String },
        Version { version: u64, known: u64 },
        UnknownProblem { name: String },
    }
}

impl From<serde_json::Error> for ProofError {
    fn from(error: serde_json::Error) -> Self {
        let detail = error.to_string();
        match error.classify() {
            Category::Eof => Self::CutShort { detail },
            Category::Data => Self::WrongField { detail },
            Category::Syntax | Category::Io => Self::NotJson { detail },
        }
    }
}

impl Proof {
    /// Reads the proofs of an input's cases: JSON objects, in an array or one after another.
    /// Whether they are true is for [`verify`](crate::verify).
    pub fn parse_all(json: &[u8]) -> Result<Vec<Self>, ProofError> {
        let is_array = json.trim_ascii_start().starts_with(b"[");
        let parts: Vec<&RawValue> = match is_array {
            true => serde_json::from_slice(json)?,
            false => Deserializer::from_slice(json).into_iter().collect::<Result<_, _>>()?,
        };
        if !is_array && parts.len() <= 1 {
            // As a whole, so that an error's line and column are those of the file.
            return Ok(vec![Self::parse(json)?]);
        }
        parts.iter().map(|part| Self::parse(part.get().as_bytes())).collect()
    }

    pub fn parse(json: &[u8]) -> Result<Self, ProofError> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        // A pass for each part: a single one would have to buffer all that precedes `problem`.
        let Versioned { version } = serde_json::from_slice(json)?;
        if version != VERSION {
            return Err(ProofError::Version { version, known: VERSION });
        }
        let claim: Claim = serde_json::from_slice(json)?;
        let Some(problem) = Problem::all().find(|it| it.name() == claim.problem) else {
            // Quoted and escaped, since the file may hold anything.
            return Err(ProofError::UnknownProblem { name: format!("{:?}", claim.problem) });
        };
        let witness = match problem.family() {
            Family::Thaw(_) => Witness::Thaw(serde_json::from_slice(json)?),
            Family::Escape { .. } => Witness::Escape(serde_json::from_slice(json)?),
            Family::Flip { .. } => Witness::Flip(serde_json::from_slice(json)?),
        };
        Ok(Self { claim, witness })
    }

    /// The answer that the proof claims.
    pub fn answer(&self) -> Option<i64> {
        self.claim.answer
    }
}

impl Explanation<'_> {
    pub fn proof(&self) -> Proof {
        let places = |cells: &[Cell]| cells.iter().copied().map(place).collect();
        let margin = |(cell, minutes)| Margin { cell: place(cell), minutes: minutes as i64 };
        let witness = match &self.reasons {
            Reasons::Thaw(_, proof) => Witness::Thaw(ThawWitness {
                route: places(proof.route()),
                wall: places(proof.wall()),
            }),
            Reasons::Escape(_, proof) => Witness::Escape(EscapeWitness {
                margin: proof.narrowest_margin().map(margin),
                route: places(proof.route()),
                cut_off: places(proof.cut_off()),
                hedgehog: table(proof.steps_when_late().unwrap_or(proof.hedgehog_steps())),
                water: table(proof.water_minutes()),
            }),
            Reasons::Flip(_, proof) => {
                let presses = if proof.odd_set().is_empty() { proof.presses() } else { &[] };
                let (presses, odd_set) = (places(presses), places(proof.odd_set()));
                Witness::Flip(FlipWitness { presses, odd_set })
            }
        };
        let is_clipped = matches!(self.reasons, Reasons::Flip(it, _) if it.edge() == Edge::Clipped);
        let claim = Claim {
            version: VERSION,
            problem: self.problem.name().to_owned(),
            answer: self.outcome().answer().map(|answer| answer as i64),
            forever: self.outcome() == Outcome::Forever,
            proven: is_clipped.then(|| self.outcome().is_proven()),
            rows: self.size.rows() as i64,
            columns: self.size.columns() as i64,
        };
        Proof { claim, witness }
    }
}

fn place(cell: Cell) -> Place {
    [cell.row as i64 + 1, cell.column as i64 + 1]
}

fn table(times: &Times) -> Table {
    let minute = |row, column| times.get(Cell::new(row, column)).map(|minute| minute as i32);
    let row = |row| (0..times.size().columns()).map(|column| minute(row, column)).collect();
    (0..times.size().rows()).map(row).collect()
}
