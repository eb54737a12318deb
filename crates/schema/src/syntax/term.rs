//! Reading an expression.

use super::tokens::{Token, Tokens};
use super::{Result, SchemaFault};
use crate::expression::{Expression, Operator, Part, Selection};
use crate::rule::Term;
use crate::{Atom, Schema};

/// The operators, from those that bind least tightly.
const LEVELS: [&[(&str, Operator)]; 3] = [
    &[("+", Operator::Add), ("-", Operator::Subtract)],
    &[("*", Operator::Multiply), ("/", Operator::Divide), ("%", Operator::Remainder)],
    &[("^", Operator::Power)],
];

impl Tokens<'_> {
    pub(super) fn term(&mut self, schema: &Schema) -> Result<Term> {
        let start = self.mark();
        Ok(Term { expression: self.operation(schema, 0)?, text: self.text_since(start) })
    }

    /// An expression with one value.
    pub(super) fn single(&mut self, schema: &Schema) -> Result<Expression> {
        let (start, expression) = (self.mark(), self.operation(schema, 0)?);
        self.only_single(start, schema, expression)
    }

    fn only_single(&self, start: usize, schema: &Schema, it: Expression) -> Result<Expression> {
        if it.is_plural(schema) {
            Err(self.error_since(start, SchemaFault::ManyValues))
        } else {
            Ok(it)
        }
    }

    fn operation(&mut self, schema: &Schema, level: usize) -> Result<Expression> {
        let Some(operators) = LEVELS.get(level) else { return self.operand(schema) };
        let (start, mut left) = (self.mark(), self.operation(schema, level + 1)?);
        while let Some(&(_, operator)) = operators.iter().find(|(sign, _)| self.take(sign)) {
            let right = self.operation(schema, level + 1)?;
            let [one, other] = [left, right].map(|it| self.only_single(start, schema, it));
            left = Expression::Binary(operator, Box::new([one?, other?]));
        }
        Ok(left)
    }

    fn operand(&mut self, schema: &Schema) -> Result<Expression> {
        match (self.peek(0), self.peek(1), self.peek(2)) {
            (Some(Token::Sign("(")), ..) => {
                self.skip();
                let inner = self.single(schema)?;
                self.expect(")").map(|()| inner)
            }
            (Some(Token::Sign("-")), next, after)
                if !matches!(next, Some(Token::Digits(_))) || after == Some(Token::Sign("^")) =>
            {
                let start = self.mark();
                self.skip();
                let power = self.operation(schema, LEVELS.len() - 1)?;
                let operands =
                    [Expression::Constant(0.into()), self.only_single(start, schema, power)?];
                Ok(Expression::Binary(Operator::Subtract, Box::new(operands)))
            }
            (
                Some(Token::Name(name @ ("count" | "border" | "diagonal"))),
                Some(Token::Sign("(")),
                _,
            ) => self.function(name, schema),
            (Some(Token::Name(_)), ..) => self.selection(schema),
            _ => self.atom().map(Expression::Constant),
        }
    }

    fn function(&mut self, name: &str, schema: &Schema) -> Result<Expression> {
        let start = self.mark();
        self.skip();
        self.expect("(")?;
        let variable = self.variable(schema)?;
        let cells = |part| Expression::Values(Selection { variable, part });
        let (expression, least_rank, usage) = match name {
            "border" => (cells(Part::Border), 2, "border(GRID)"),
            "diagonal" => (cells(Part::Diagonal), 2, "diagonal(GRID)"),
            _ => {
                self.expect(",")?;
                (Expression::Count(variable, self.atom()?), 1, "count(GRID, SYMBOL)")
            }
        };
        self.expect(")")?;
        if schema.variables[variable].rank() < least_rank {
            return Err(self.error_since(start, SchemaFault::WrongArguments { usage }));
        }
        Ok(expression)
    }

    fn selection(&mut self, schema: &Schema) -> Result<Expression> {
        let (start, variable, mut indices) = (self.mark(), self.variable(schema)?, Vec::new());
        while self.take("[") {
            indices.push(if self.take("*") { None } else { Some(self.single(schema)?) });
            self.expect("]")?;
        }
        let declared = &schema.variables[variable];
        let part = match indices.len() {
            0 => Part::All,
            given if given == declared.rank() => Part::At(indices),
            _ => {
                let (name, rank) = (declared.name.clone(), declared.rank());
                return Err(self.error_since(start, SchemaFault::WrongIndices { name, rank }));
            }
        };
        Ok(Expression::Values(Selection { variable, part }))
    }

    pub(super) fn variable(&mut self, schema: &Schema) -> Result<usize> {
        let Some(Token::Name(name)) = self.peek(0) else {
            return Err(self.error(SchemaFault::ExpectedName));
        };
        let unknown = || self.error(SchemaFault::UnknownName { name: name.to_owned() });
        let variable = schema.variable(name).ok_or_else(unknown)?;
        self.skip();
        Ok(variable)
    }

    pub(super) fn atom(&mut self) -> Result<Atom> {
        let sign = if self.take("-") { "-" } else { "" };
        let atom = match self.peek(0) {
            Some(Token::Digits(digits)) => {
                format!("{sign}{digits}").parse().ok().map(Atom::Integer)
            }
            Some(Token::Quoted(text)) if sign.is_empty() => Atom::parse(text),
            _ => return Err(self.error(SchemaFault::ExpectedValue)),
        };
        let atom = atom.ok_or_else(|| self.error(SchemaFault::BadSymbol))?;
        self.skip();
        Ok(atom)
    }
}
