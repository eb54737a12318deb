//! What can be said of grids at a glance, to tell the inputs that crash a program from others.

use std::collections::BTreeSet;

use gridtide_messages::{Message, ToMessage, messages};

/// With more different symbols than this, cells are amounts, and none is worth a word.
const MOST_SYMBOLS: usize = 10;

messages! {
    enum Feature {
        OneRow,
        OneColumn,
        OneCell,
        Thin,
        Tall,
        Wide,
        Oblong,
        Lacks { symbol: String },
        Has { symbol: String },
        Several { symbol: String },
        OnFirstRow { symbol: String },
        OnLastRow { symbol: String },
        OnFirstColumn { symbol: String },
        OnLastColumn { symbol: String },
        OnLastRowOrColumn { symbol: String },
        OnBorder { symbol: String },
    }
}

/// The features of any of the `grids`, each a list of rows. `usual` has the symbols of the samples.
pub fn features(grids: &[Vec<Vec<String>>], usual: &BTreeSet<String>) -> Vec<Message> {
    let mut all = Vec::new();
    for rows in grids {
        all.extend(of_size(rows.len(), rows.first().map_or(0, Vec::len)));
        let symbols = usual.iter().filter(|_| usual.len() <= MOST_SYMBOLS);
        all.extend(symbols.flat_map(|symbol| of_symbol(rows, symbol)));
    }
    all.iter().map(ToMessage::to_message).collect()
}

fn of_size(rows: usize, columns: usize) -> impl Iterator<Item = Feature> {
    let features = [
        (rows == 1, Feature::OneRow),
        (columns == 1, Feature::OneColumn),
        (rows * columns == 1, Feature::OneCell),
        (rows.min(columns) == 1, Feature::Thin),
        (rows > columns, Feature::Tall),
        (rows < columns, Feature::Wide),
        (rows != columns, Feature::Oblong),
    ];
    features.into_iter().filter_map(|(holds, feature)| holds.then_some(feature))
}

fn of_symbol(rows: &[Vec<String>], symbol: &str) -> impl Iterator<Item = Feature> {
    let count = rows.iter().flatten().filter(|cell| *cell == symbol).count();
    let on_row =
        |row: Option<&Vec<String>>| row.is_some_and(|row| row.iter().any(|it| it == symbol));
    let on_column = |cell: fn(&[String]) -> Option<&String>| {
        rows.iter().any(|row| cell(row).is_some_and(|it| it == symbol))
    };
    let (top, bottom) = (on_row(rows.first()), on_row(rows.last()));
    let (left, right) = (on_column(<[_]>::first), on_column(<[_]>::last));
    let symbol = || symbol.to_owned();
    let features = [
        (count == 0, Feature::Lacks { symbol: symbol() }),
        (count > 0, Feature::Has { symbol: symbol() }),
        (count > 1, Feature::Several { symbol: symbol() }),
        (top, Feature::OnFirstRow { symbol: symbol() }),
        (bottom, Feature::OnLastRow { symbol: symbol() }),
        (left, Feature::OnFirstColumn { symbol: symbol() }),
        (right, Feature::OnLastColumn { symbol: symbol() }),
        (bottom || right, Feature::OnLastRowOrColumn { symbol: symbol() }),
        (top || bottom || left || right, Feature::OnBorder { symbol: symbol() }),
    ];
    features.into_iter().filter_map(|(holds, feature)| holds.then_some(feature))
}
