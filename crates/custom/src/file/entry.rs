//! Taking typed values out of a TOML document, with the place of each for its errors.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use toml_edit::{Item, TableLike, Value};

use super::error::{BadFile, FileFault, Result, TomlType};

/// A value, and the bytes of the file that hold it.
#[derive(Clone)]
pub(super) struct Spanned<T> {
    pub(super) value: T,
    pub(super) span: Range<usize>,
}

/// The value of a key, of any type.
pub(super) type Entry<'a> = Spanned<&'a Item>;
pub(super) type Table<'a> = Spanned<&'a dyn TableLike>;
pub(super) type Text<'a> = Spanned<&'a str>;

impl<T> Spanned<T> {
    pub(super) fn error(&self, fault: FileFault) -> BadFile {
        BadFile { span: self.span.clone(), fault: Box::new(fault) }
    }

    pub(super) fn require(&self, holds: bool, fault: FileFault) -> Result<()> {
        if holds { Ok(()) } else { Err(self.error(fault)) }
    }

    /// Another `value` at this place, unless there is none because the type is not `expected`.
    fn typed<U>(&self, value: Option<U>, expected: TomlType) -> Result<Spanned<U>> {
        let value = value.ok_or_else(|| self.error(FileFault::WrongType { expected }))?;
        Ok(Spanned { value, span: self.span.clone() })
    }

    fn within<N: PartialOrd + Display>(&self, number: N, allowed: &RangeInclusive<N>) -> Result<N> {
        let (least, most) = (allowed.start().to_string(), allowed.end().to_string());
        self.require(allowed.contains(&number), FileFault::OutOfRange { least, most })?;
        Ok(number)
    }
}

impl<'a> Table<'a> {
    pub(super) fn get(&self, key: &str) -> Option<Entry<'a>> {
        let (key, value) = self.value.get_key_value(key)?;
        // A table that only dotted keys make has no place but its name.
        Some(Entry { value, span: value.span().or(key.span()).unwrap_or_default() })
    }

    pub(super) fn required(&self, key: &'static str) -> Result<Entry<'a>> {
        self.get(key).ok_or_else(|| self.error(FileFault::MissingKey { key }))
    }

    /// The integer of `key`, or `default` if it is left out. It must be from 1 to `most`.
    pub(super) fn count_or(&self, key: &str, default: usize, most: i64) -> Result<usize> {
        self.get(key).map_or(Ok(default), |entry| Ok(entry.integer(1..=most)? as usize))
    }

    /// The array of strings of `key`, which is empty if it is left out.
    pub(super) fn texts(&self, key: &str) -> Result<Vec<Text<'a>>> {
        self.get(key).map_or(Ok(Vec::new()), |entry| entry.texts())
    }

    /// Every key with its value. They are sorted, so the order in the file changes no seed's cases.
    pub(super) fn entries(&self) -> Vec<(Text<'a>, Entry<'a>)> {
        let entry = |(name, _)| {
            let key = Text { value: name, span: self.value.key(name)?.span().unwrap_or_default() };
            Some((key, self.get(name)?))
        };
        let mut entries: Vec<_> = self.value.iter().filter_map(entry).collect();
        entries.sort_by_key(|(key, _)| key.value);
        entries
    }

    pub(super) fn allow_only(&self, known: &[&str]) -> Result<()> {
        self.entries().iter().try_for_each(|(name, _)| {
            let quoted = known.iter().map(|key| format!("`{key}`")).collect();
            let fault = FileFault::UnknownKey { key: name.value.to_owned(), known: quoted };
            name.require(known.contains(&name.value), fault)
        })
    }
}

impl<'a> Entry<'a> {
    pub(super) fn table(&self) -> Result<Table<'a>> {
        self.typed(self.value.as_table_like(), TomlType::Table)
    }

    /// An array of tables, in either of its two forms.
    pub(super) fn tables(&self) -> Result<Vec<Table<'a>>> {
        if let Some(tables) = self.value.as_array_of_tables() {
            return Ok(tables
                .iter()
                .map(|it| Table { value: it, span: it.span().unwrap_or_default() })
                .collect());
        }
        let table = |value: &'a Value| {
            let element = Spanned { value, span: value.span().unwrap_or_default() };
            element.typed(value.as_inline_table().map(|it| it as &dyn TableLike), TomlType::Table)
        };
        self.typed(self.value.as_array(), TomlType::Array)?.value.iter().map(table).collect()
    }

    pub(super) fn text(&self) -> Result<Text<'a>> {
        self.typed(self.value.as_str(), TomlType::String)
    }

    pub(super) fn texts(&self) -> Result<Vec<Text<'a>>> {
        let text = |value: &'a Value| {
            let element = Spanned { value, span: value.span().unwrap_or_default() };
            element.typed(value.as_str(), TomlType::String)
        };
        self.typed(self.value.as_array(), TomlType::Array)?.value.iter().map(text).collect()
    }

    pub(super) fn boolean(&self) -> Result<bool> {
        Ok(self.typed(self.value.as_bool(), TomlType::Boolean)?.value)
    }

    pub(super) fn integer(&self, allowed: RangeInclusive<i64>) -> Result<i64> {
        self.within(self.typed(self.value.as_integer(), TomlType::Integer)?.value, &allowed)
    }

    pub(super) fn number(&self, allowed: RangeInclusive<f64>) -> Result<f64> {
        let number = self.value.as_float().or(self.value.as_integer().map(|whole| whole as f64));
        self.within(self.typed(number, TomlType::Number)?.value, &allowed)
    }

    /// One integer, or `[least, most]`, or `[least, "any"]`, which ends at `i64::MAX`.
    pub(super) fn limits(&self, allowed: RangeInclusive<i64>) -> Result<(i64, i64)> {
        let ends: Vec<_> = match self.value.as_array() {
            Some(array) => array.iter().collect(),
            None => self.value.as_value().into_iter().collect(),
        };
        let (least, most) = match ends[..] {
            [both] => (both.as_integer(), both.as_integer()),
            [least, most] if most.as_str() == Some("any") => (least.as_integer(), Some(i64::MAX)),
            [least, most] => (least.as_integer(), most.as_integer()),
            _ => (None, None),
        };
        let (least, most) = least.zip(most).ok_or_else(|| self.error(FileFault::NotLimits))?;
        self.require(least <= most, FileFault::ReversedLimits)?;
        Ok((self.within(least, &allowed)?, self.within(most, &allowed)?))
    }
}

impl Text<'_> {
    /// The one of the `choices` whose `name` this is, in any case.
    pub(super) fn one_of<T: Copy>(&self, choices: &[T], name: fn(T) -> &'static str) -> Result<T> {
        let chosen = choices.iter().find(|&&it| name(it).eq_ignore_ascii_case(self.value));
        let choices = choices.iter().copied().map(name).collect();
        chosen.copied().ok_or_else(|| self.error(FileFault::NotOneOf { choices }))
    }
}
