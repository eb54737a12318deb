//! Which sizes and cases keep to a format's limits.

use std::collections::BTreeMap;

use gridtide_engine::{Cell, Size};
use gridtide_messages::{Arg, Message, ToArg, ToMessage, messages};

use crate::{Amount, Case, Field, Format, FormatRule, Layout, Part, Sizes};

/// Something that a judge's cases keep to, and that no [`Format`] can say.
#[derive(Clone, Copy, Debug)]
pub struct Promise {
    /// A stable name. The catalogue words it as `promise-NAME`.
    pub name: &'static str,
    pub is_kept: fn(&Case) -> bool,
}

impl ToMessage for Promise {
    fn to_message(&self) -> Message {
        Message::named(format!("promise-{}", self.name))
    }
}

messages! {
    /// A limit of its format that a case breaks.
    pub enum Violation {
        Size { sizes: Sizes, size: Size },
        Number { name: String, least: u64, most: u64, value: u64 },
        Markers { amount: Amount, symbol: Arg, found: usize },
        Pin { rule: FormatRule },
    }
}

impl Format {
    /// The largest size within the limits.
    pub fn largest(&self) -> Size {
        self.nearest(usize::MAX, usize::MAX)
    }

    /// The size within the limits that is nearest to this one.
    pub fn nearest(&self, rows: usize, columns: usize) -> Size {
        let longer = rows.max(columns);
        let (rows, columns) = if self.is_square { (longer, longer) } else { (rows, columns) };
        let rows = rows.clamp(*self.rows.start(), *self.rows.end());
        let columns = columns.clamp(*self.columns.start(), *self.columns.end());
        Size::new(rows, columns).expect("a format's limits are a grid's")
    }

    /// Whether an input can say that a grid has `size`, within the limits or not.
    pub fn can_state(&self, size: Size) -> bool {
        let has = |field| self.header.contains(&field) || self.header.contains(&Field::Side);
        let states_columns = has(Field::Columns) || self.layout == Layout::OneLine;
        (has(Field::Rows) || self.rows.contains(&size.rows()))
            && (states_columns || self.columns.contains(&size.columns()))
            && (!self.is_square || size.rows() == size.columns())
    }

    /// Whether a case within the limits can have `size`.
    pub fn allows(&self, size: Size) -> bool {
        self.nearest(size.rows(), size.columns()) == size && self.has_room(size)
    }

    /// Whether `size` leaves room for the pins and the markers, and a value for each number.
    /// It takes no longer for a larger size.
    pub fn has_room(&self, size: Size) -> bool {
        // The inner rows are all pinned alike, as are the inner columns, so one stands for all.
        let model = Size::new(size.rows().min(3), size.columns().min(3)).expect("a smaller grid");
        let Some(pinned) = self.pinned(model) else { return false };
        let copies = |at, side: usize| if at == 1 && side > 2 { side as u64 - 2 } else { 1 };
        let cells = |at: &Cell| copies(at.row, size.rows()) * copies(at.column, size.columns());
        let pinned_cells: u64 = pinned.keys().map(cells).sum();
        let mut free_cells = size.area() - pinned_cells;
        for marker in &self.markers {
            let own = pinned.iter().filter(|&(_, &letter)| letter == marker.symbol.letter);
            let placed = own.map(|(at, _)| cells(at)).sum::<u64>() as usize;
            match free_cells.checked_sub(marker.count.start().saturating_sub(placed) as u64) {
                Some(left) if placed <= *marker.count.end() => free_cells = left,
                _ => return false,
            }
        }
        // A grid that is all border has nothing to ask about, and judges leave it out.
        let has_inside =
            self.pins.iter().all(|pin| pin.part != Part::Border) || pinned_cells < size.area();
        has_inside && self.numbers().all(|number| !number.range_at(size).is_empty())
    }

    /// Each cell that never varies, with its letter. `None` if two pins disagree at this `size`.
    pub fn pinned(&self, size: Size) -> Option<BTreeMap<Cell, u8>> {
        let mut pinned = BTreeMap::new();
        for pin in &self.pins {
            for cell in pin.part.cells(size) {
                if *pinned.entry(cell).or_insert(pin.letter) != pin.letter {
                    return None;
                }
            }
        }
        Some(pinned)
    }

    /// Puts back the pinned cells, and brings the numbers within what the size allows.
    pub fn repair(&self, case: &mut Case) {
        let size = case.size();
        for (cell, letter) in self.pinned(size).unwrap_or_default() {
            case.grids.iter_mut().for_each(|grid| grid[cell] = letter);
        }
        for (value, number) in case.numbers.iter_mut().zip(self.numbers()) {
            *value = (*value).min(*number.range_at(size).end());
        }
    }

    /// The first limit that `case` breaks, or else the `promise` if it breaks that.
    pub fn broken_limit(&self, case: &Case, promise: Option<Promise>) -> Option<Message> {
        match self.violation(case) {
            Some(violation) => Some(violation.to_message()),
            None => promise.filter(|it| !(it.is_kept)(case)).map(|it| it.to_message()),
        }
    }

    /// The first limit that `case` breaks.
    pub fn violation(&self, case: &Case) -> Option<Violation> {
        let size = case.size();
        if !self.allows(size) {
            return Some(Violation::Size { sizes: self.sizes_in_words(), size });
        }
        for (&value, number) in case.numbers.iter().zip(self.numbers()) {
            let (least, most) = number.range_at(size).into_inner();
            if !(least..=most).contains(&value) {
                return Some(Violation::Number { name: number.name.clone(), least, most, value });
            }
        }
        for grid in &case.grids {
            for marker in &self.markers {
                let found = grid.count(marker.symbol.letter);
                if !marker.count.contains(&found) {
                    let (amount, symbol) = (marker.how_many(), marker.symbol.to_arg());
                    return Some(Violation::Markers { amount, symbol, found });
                }
            }
            for &pin in &self.pins {
                if pin.part.cells(size).iter().any(|&cell| grid[cell] != pin.letter) {
                    return Some(Violation::Pin { rule: self.pin_rule(pin) });
                }
            }
        }
        None
    }
}

#[test]
fn a_border_leaves_room_for_as_many_markers_as_it_encloses() {
    for (rows, columns) in (1..=6_usize).flat_map(|rows| (1..=6_usize).map(move |it| (rows, it))) {
        let inside = rows.saturating_sub(2) * columns.saturating_sub(2);
        // The marker lies inside the border, or is the border.
        for (letter, least, most) in
            [(b'#', 0, inside), (b'S', rows * columns - inside, rows * columns)]
        {
            for count in 0..40 {
                let format = Format {
                    markers: vec![crate::Symbol::new(b'S', "").times(count..=count)],
                    pins: vec![crate::Pin { part: Part::Border, letter }],
                    ..Format::plain(1..=6, [])
                };
                let fits = inside > 0 && (least..=most).contains(&count);
                assert_eq!(format.has_room(Size::new(rows, columns).unwrap()), fits);
            }
        }
    }
}
