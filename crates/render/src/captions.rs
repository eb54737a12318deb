use std::collections::BTreeMap;

use serde::Serialize;

/// A sentence for each of what may be millions of steps.
#[derive(Debug, Default, Serialize)]
pub struct Captions {
    /// The usual sentence. `{0}` is the step's entry in the first series, and `{0 cell}` is that
    /// number with its noun. The page's script reads it in the same way.
    pub template: String,
    /// Numbers for the template, each with an entry for every step that uses it.
    #[serde(skip)]
    pub series: Vec<Vec<u32>>,
    /// Steps that have a sentence of their own.
    pub special: BTreeMap<u32, String>,
}

impl Captions {
    /// The sentence for `step`.
    pub fn at(&self, step: u32) -> String {
        let fill = |piece: &str| {
            let Some((field, rest)) = piece.split_once('}') else { return piece.to_owned() };
            let (index, noun) = field.split_at(1);
            let number = self.series[index.parse::<usize>().expect("a digit")][step as usize];
            format!("{number}{noun}{}{rest}", if noun.is_empty() || number == 1 { "" } else { "s" })
        };
        self.special
            .get(&step)
            .cloned()
            .unwrap_or_else(|| self.template.split('{').map(fill).collect())
    }
}
