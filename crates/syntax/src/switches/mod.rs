//! One source that holds many edited programs, so that a single build serves them all.
//!
//! Each statement or value that some edit changes becomes a *site*: a choice between its own text
//! and its *alternatives*, which a call of `pick(SITE)` makes as the program runs.
//!
//! ```text
//! if (pick(0) < 1) { x = a + 1; } else if (pick(0) < 2) { x = a; } else { x = b + 1; }
//! ```

mod site;
mod writer;

use std::collections::{BTreeMap, HashSet};

use site::Form;
pub(crate) use site::Site;
use writer::{Choice, Writer};

use crate::change::{Action, Change};
use crate::effects::Effects;
use crate::statements::{function_around, is_statement};
use crate::tree::within;
use crate::{Dialect, Source};

/// A method of Java has room for 64 KiB of code, and a byte of source takes less than a byte.
const ROOM_IN_JAVA_METHOD: usize = 60_000;
/// What the choice of one alternative takes of that room.
const ROOM_FOR_CHOICE: usize = 16;

pub struct Switched {
    pub text: String,
    /// For each candidate, the number of each of its sites and that of its alternative there.
    /// `None` if the text does not hold it.
    pub choices: Vec<Option<Vec<Choice>>>,
    /// The choice that each line of the text is there for.
    owners: Vec<Option<Choice>>,
    /// The sites of each form that can make the rest of a source illegal, the likeliest first.
    far_reaching: [HashSet<usize>; 2],
}

/// The texts that can stand at each site, beside its own.
type Alternatives = BTreeMap<Site, Vec<String>>;

impl Switched {
    /// Each of the `candidates` is the changes that make one program, or `None` to leave it out.
    /// A statement with an effect outside ends the program instead, unless its probe is among
    /// those that `have_run`.
    pub fn new(source: &Source, candidates: &[Option<Vec<Change>>], have_run: &[bool]) -> Self {
        let (mut alternatives, mut used) = (Alternatives::new(), BTreeMap::new());
        let mut add = |(site, text): (Site, String)| {
            let texts = alternatives.entry(site.clone()).or_default();
            let index = texts.iter().position(|it| *it == text).unwrap_or(texts.len());
            texts.extend((index == texts.len()).then_some(text));
            (site, index + 1)
        };
        let mut chosen = Vec::new();
        for changes in candidates {
            let texts = changes.as_ref().and_then(|it| texts_at_sites(source, it));
            let texts = texts.filter(|it| it.iter().all(|it| has_room(source, &mut used, it)));
            chosen.push(texts.map(|it| Vec::from_iter(it.into_iter().map(&mut add))));
        }

        let sites: Vec<_> = alternatives.keys().collect();
        let number =
            |(site, index): (Site, usize)| (sites.partition_point(|it| **it < site), index);
        let choices = chosen.into_iter().map(|it| Some(it?.into_iter().map(number).collect()));
        let of_form = |is_form: fn(Form) -> bool| {
            (0..sites.len()).filter(|&at| is_form(sites[at].form)).collect()
        };
        let far_reaching = [of_form(|it| it == Form::Value), of_form(|it| it == Form::Statement)];
        let (text, owners) = Writer::write(source, &alternatives, traps(source, have_run));
        let text = Source::new(&text, source.dialect).with_steps();
        Self { text, choices: choices.collect(), owners, far_reaching }
    }

    /// The candidates to leave out, after a compiler has complained of these `lines` of the text.
    /// If none of those is a candidate's own, the cause is sought among whole kinds of them.
    pub fn blamed(&self, lines: &[usize], candidates: &[Option<Vec<Change>>]) -> Vec<usize> {
        let owner = |line: &usize| *self.owners.get(line.checked_sub(1)?)?;
        let owners: HashSet<_> = lines.iter().filter_map(owner).collect();
        let all = 0..self.choices.len();
        let with_choice = |is_blamed: &dyn Fn(Choice) -> bool| {
            let choices = |at: usize| self.choices[at].iter().flatten().copied();
            Vec::from_iter(all.clone().filter(|&at| choices(at).any(is_blamed)))
        };
        let moves_code = |it: &Change| !matches!(it.action, Action::Replace(_));
        let guesses = [
            with_choice(&|choice| owners.contains(&choice) || owners.contains(&(choice.0, 0))),
            all.clone().filter(|&at| candidates[at].iter().flatten().any(moves_code)).collect(),
            with_choice(&|(site, _)| self.far_reaching[0].contains(&site)),
            with_choice(&|(site, _)| self.far_reaching[1].contains(&site)),
        ];
        guesses.into_iter().find(|it| !it.is_empty()).unwrap_or_default()
    }
}

/// The text at each site that the `changes` touch. A site takes in the changes that lie within it.
fn texts_at_sites(source: &Source, changes: &[Change]) -> Option<Vec<(Site, String)>> {
    let sites: Vec<_> = changes.iter().map(|it| Site::of(source, it)).collect::<Option<_>>()?;
    let mut groups = BTreeMap::<&Site, Vec<&Change>>::new();
    for (change, site) in changes.iter().zip(&sites) {
        let outermost = sites.iter().filter(|it| it.takes_in(site)).min();
        groups.entry(outermost.unwrap_or(site)).or_default().push(change);
    }
    let text = |(site, changes): (&Site, Vec<&Change>)| {
        let text = match (site.form, &changes[..]) {
            (Form::Beside(_), [Change { action: Action::Insert(_, statement), .. }]) => {
                statement.replace('\n', &format!("\n{}", site.indentation(source)))
            }
            (Form::Beside(_), _) => return None,
            _ => {
                source.patched(site.range(), changes.iter().map(|it| source.patch(it)).collect())?
            }
        };
        Some((site.clone(), text))
    };
    groups.into_iter().map(text).collect()
}

/// Takes room for a `text` in the function around its `site`, of which so much is `used` already.
fn has_room(
    source: &Source,
    used: &mut BTreeMap<Option<usize>, usize>,
    (site, text): &(Site, String),
) -> bool {
    let function = source.around(&site.range()).next().and_then(function_around);
    let used = used.entry(function.map(|it| it.start_byte()));
    let used = used.or_insert(function.map_or(0, |it| it.byte_range().len()));
    *used += ROOM_FOR_CHOICE + text.bytes().filter(u8::is_ascii_graphic).count() * 3 / 4;
    source.dialect != Dialect::Java || *used <= ROOM_IN_JAVA_METHOD
}

/// The sites of the statements with an effect outside that the program did not reach by itself.
fn traps(source: &Source, have_run: &[bool]) -> Vec<Site> {
    let probed = source.probed().into_iter().zip(have_run);
    let reached: HashSet<_> =
        probed.filter_map(|(node, &has_run)| has_run.then_some(node)).collect();
    let statements = Effects::of(source).statements.into_iter();
    let is_reached = |statement| within(statement).any(|it| reached.contains(&it));
    let unreached = statements.filter(|&it| is_statement(it) && !is_reached(it));
    unreached.map(Site::trap).collect()
}
