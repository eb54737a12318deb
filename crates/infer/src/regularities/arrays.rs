//! What the cells of an array are: their symbols, and which never vary.

use gridtide_schema::{Atom, Bound, Certainty, Limits, Roles};

use super::Finder;
use super::census::Census;
use crate::statement::Topic;
use crate::theory::one_of;

impl Finder<'_> {
    pub(super) fn array(&mut self, variable: usize, roles: &Roles) {
        let census = &Census::new(self.theory, variable);
        self.alphabet(variable, census, roles);
        self.digits(variable);
        self.powers(variable);
        if let Some(seen) = census.scale {
            self.order(variable, seen);
        }
        if self.theory.schema.variables[variable].rank() > 1 && census.cells > 0 {
            self.counts(variable, census, roles);
        }
        if self.theory.schema.variables[variable].rank() == 2 && census.cells > 0 {
            self.fixed_cells(variable, census);
            self.route(variable, census);
        }
    }

    fn alphabet(&mut self, variable: usize, census: &Census, roles: &Roles) {
        let (name, mut symbols) = (census.each(str::to_owned), census.symbols.clone());
        let is_open = self.theory.lacks(variable, Bound::Most);
        match (self.theory.seen(variable), census.scale) {
            (Some(seen), scale) if scale.is_some() || !is_open => {
                self.range(variable, seen, roles);
                // Values that come again and again would have filled the gaps between them.
                let has_gaps = seen.most.abs_diff(seen.least) >= symbols.len() as u64;
                if is_open && has_gaps && symbols.len() <= 12 && census.cells >= 4 * symbols.len() {
                    self.theory.guess(&one_of(&name, &self.theory.kinds(variable)));
                }
            }
            _ if !is_open => {}
            (seen, _) => {
                if seen.is_some() {
                    symbols.sort_by_key(|it| {
                        it.integer().map(|value| (value.unsigned_abs(), value < 0))
                    });
                }
                symbols.extend(symbols.is_empty().then_some(Atom::Integer(1)));
                self.theory.add(&one_of(&name, &symbols), Certainty::Stated);
            }
        }
    }

    /// A packed integer is one digit, whatever else bounds it.
    fn digits(&mut self, variable: usize) {
        let schema = &self.theory.schema;
        let Limits { least, most } = schema.limits(variable, Certainty::Stated);
        let is_range = schema.variables[variable].is_packed && schema.choices(variable).is_none();
        if is_range && (least < 0 || most > 9) {
            self.theory
                .add(&format!("0 <= {} <= 9", self.theory.name(variable)), Certainty::Stated);
        }
    }

    /// Cells that are all powers of two, or 0.
    fn powers(&mut self, variable: usize) {
        let most = self.theory.schema.limits(variable, Certainty::Stated).most;
        if most < Limits::NONE.most && self.is_spoken_of(Topic::PowerOfTwo) {
            let powers = (0..63).map(|exponent| 1 << exponent).take_while(|&it| it <= most);
            let values: Vec<_> = [0].into_iter().chain(powers).map(Atom::Integer).collect();
            self.settle(&one_of(&self.theory.name(variable), &values), Topic::PowerOfTwo);
        }
    }

    fn fixed_cells(&mut self, variable: usize, census: &Census) {
        let name = self.theory.name(variable);
        let [rows, columns] =
            [0, 1].map(|axis| self.theory.schema.variables[variable].side_texts[axis].clone());
        let thicknesses =
            self.theory.values(variable).filter_map(|it| it.sides().iter().copied().min());
        let (thinnest, thickest) =
            (thicknesses.clone().min().unwrap_or(0), thicknesses.max().unwrap_or(0));
        let are_square = self.theory.values(variable).all(|it| it.sides()[0] == it.sides()[1]);
        if are_square && thickest > 2 && census.symbols.len() > 1 {
            self.fix(&format!("diagonal({name})"), variable, Topic::Diagonal);
            self.propose(&format!("symmetric({name})"), Topic::Symmetric);
        }
        if (thinnest > 2 || self.is_spoken_of(Topic::Border))
            && self.fix(&census.each(|name| format!("border({name})")), variable, Topic::Border)
        {
            return;
        }
        // In one grid of heights, no corner has had a chance to vary.
        if census.scale.is_some() && census.arrays == 1 && !self.is_spoken_of(Topic::Always) {
            return;
        }
        let (one, mut cells) = ("1".to_owned(), Vec::new());
        if self.statement.is_none() || self.is_spoken_of(Topic::Promise) {
            cells.extend([[one.clone(), one.clone()], [rows.clone(), columns.clone()]]);
        }
        if self.statement.is_none() && thickest > 1 {
            cells.extend([[one.clone(), columns], [rows, one]]);
        }
        let named = self.statement.map_or(Vec::new(), |statement| statement.named_cells());
        let all = named
            .iter()
            .map(|it| (it, Topic::Always))
            .chain(cells.iter().map(|it| (it, Topic::Ends)));
        for ([row, column], topic) in all {
            let cell = census.each(|name| format!("{name}[{row}][{column}]"));
            for symbol in census.symbols.iter().take(12) {
                self.propose(&format!("{cell} = {}", symbol.literal()), topic);
            }
        }
    }

    /// Proposes that a `part` always holds what the first sample starts with.
    fn fix(&mut self, part: &str, variable: usize, topic: Topic) -> bool {
        let symbol = self.theory.atoms(variable).next();
        symbol.is_some_and(|symbol| self.propose(&format!("{part} = {}", symbol.literal()), topic))
    }

    /// Where the statement promises a way: between the first two markers, or the far corners.
    fn route(&mut self, variable: usize, census: &Census) {
        if !self.is_spoken_of(Topic::Route) || census.scale.is_some() {
            return;
        }
        let (name, sides) =
            (self.theory.name(variable), &self.theory.schema.variables[variable].side_texts);
        let is_single = |&&it: &&Atom| census.may_be_marker(it) && census.spread(it) == (1, 1);
        let ends = match Vec::from_iter(census.symbols.iter().filter(is_single))[..] {
            [from, to, ..] => format!("{}, {}", from.literal(), to.literal()),
            _ => format!("{name}[1][1], {name}[{}][{}]", sides[0], sides[1]),
        };
        // Of the two commonest symbols, the wall is the one that the way can do without.
        for wall in census.symbols.iter().take(2) {
            if self.settle(&format!("reachable({name}, {ends}, {})", wall.literal()), Topic::Route)
            {
                return;
            }
        }
    }
}
