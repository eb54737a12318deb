//! Any samples are refused, or give a schema that they all keep to, whatever the statement says.
//! A zero byte separates the samples, and a byte 1 ends the statement.
#![no_main]

use gridtide_custom::SchemaProblem;
use gridtide_hunt::{Function, Referees};
use gridtide_infer::{Evidence, Statement, tidy};
use gridtide_schema::{Facts, Sample};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (statement, samples) = text.split_once('\x01').map_or((None, text), |(a, b)| (Some(a), b));
    let sample = |text: &str| Some(Sample { input: tidy(text.as_bytes()).ok()?, output: None });
    let Some(samples) = samples.split('\0').map(sample).collect() else { return };
    let statement = statement.map(Statement::new);
    let facts = statement.as_ref().map_or_else(Facts::default, Statement::facts);
    let evidence = Evidence { samples, statement, ..Evidence::default() };
    if let Ok(readings) = evidence.readings() {
        let inference = readings.choose(&Referees::<Function>::default()).expect("no program");
        let (schema, samples) = (inference.reading.schema, evidence.samples);
        // Reading the file back checks every sample against the schema.
        let referees = Referees::default();
        gridtide_fuzz::check_schema(&SchemaProblem { schema, samples, facts, referees });
    }
});
