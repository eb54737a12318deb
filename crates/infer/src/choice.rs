//! Choosing among readings by what the reference and the validator make of their inputs.

use gridtide_hunt::{Dice, Error, Inputs, Program, Referees, Scale};
use gridtide_schema::{Facts, Schema, SchemaTask};

use crate::witness::{Objections, TOLERATED, Witness, refused_share};
use crate::{Reading, Readings};

const PROBES: u64 = 14;
/// What a reading costs more if a program fails on all of its inputs. That is little, since a
/// promise that nobody knows of has the same effect.
const FAILURE: f32 = 3.0;
/// What it costs more if the reference reads more or less than each of them.
const MISREADING: f32 = 20.0;
/// A reading that costs so little more than the best is not ruled out.
const TIE: f32 = 0.9;
const MOST_RIVALS: usize = 2;

/// The best reading, and what speaks against it.
pub struct Inference {
    pub reading: Reading,
    /// Other layouts that are about as likely.
    pub rivals: Vec<Schema>,
    /// Whether even the best layout explains little, or is not what the reference reads.
    pub is_doubted: bool,
}

impl Readings<'_> {
    pub fn choose(self, referees: &Referees<impl Program>) -> Result<Inference, Error> {
        let samples = &self.evidence.samples;
        let witness = referees
            .references
            .first()
            .map(|it| Witness::new(it, &samples[0].input))
            .transpose()?
            .flatten();
        let mut tried: Vec<(Reading, Objections, Vec<String>)> = Vec::new();
        for mut reading in self.readings {
            if tried.iter().any(|(better, ..)| better.cost + TIE < reading.cost) {
                break;
            }
            let task = SchemaTask::new("", reading.schema.clone(), samples, Facts::default());
            let task = &task.expect("it has samples");
            let probe = |seed| task.probe(Scale::Length(7), &mut Dice::new(seed, 0));
            let probes: Vec<_> = (0..PROBES).filter_map(probe).collect();
            let texts: Vec<_> = probes.iter().map(|probe| task.print(probe)).collect();
            let mut objections = match &witness {
                Some(witness) => witness.objections(task, &probes)?,
                None => Objections::default(),
            };
            if let Some(validator) = &referees.validator {
                objections.failed = objections.failed.max(refused_share(validator, &texts)?);
            }
            reading.cost += FAILURE * objections.failed + MISREADING * objections.misread;
            tried.push((reading, objections, texts));
        }
        tried.sort_by(|one, other| one.0.cost.total_cmp(&other.0.cost));
        let (reading, objections, texts) = tried.remove(0);
        let is_rival = |it: &Reading| {
            it.cost <= reading.cost + TIE && texts.iter().any(|text| it.schema.read(text).is_err())
        };
        let rivals = tried.into_iter().map(|(it, ..)| it).filter(is_rival).map(|it| it.schema);
        Ok(Inference {
            rivals: rivals.take(MOST_RIVALS).collect(),
            is_doubted: objections.misread > TOLERATED || reading.is_strained,
            reading,
        })
    }
}
