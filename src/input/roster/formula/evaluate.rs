//! Calculates arithmetic, comparisons and a few functions as a spreadsheet does.

use std::cmp::Ordering;

use super::tokens::Token;
use super::{Address, Area, Value, Values};

/// Operators that bind alike, from the loosest.
const PRECEDENCE: [&[&str]; 4] = [
    &["=", "<>", "<", ">", "<=", ">="],
    &["+", "-"],
    &["*", "/"],
    &["^"],
];
/// This bounds the depth of the recursion.
const MAX_TOKENS: usize = 400;

/// [`Value::Unknown`] for anything that it does not understand.
pub fn evaluate(tokens: &[Token], values: &Values) -> Value {
    if tokens.len() > MAX_TOKENS {
        return Value::Unknown;
    }
    let mut parser = Parser { tokens, values };
    let result = parser.expression(0).filter(|_| parser.tokens.is_empty());
    match result.map(|operand| parser.single(&operand)) {
        Some(Value::Blank) => Value::Number(0.0),
        value => value.unwrap_or(Value::Unknown),
    }
}

#[derive(Clone)]
enum Operand {
    Value(Value),
    Cells(Area),
}

/// Its methods give `None` for a formula that they cannot parse.
struct Parser<'a> {
    tokens: &'a [Token],
    values: &'a Values,
}

impl Parser<'_> {
    fn take(&mut self, wanted: &[&str]) -> Option<&'static str> {
        let Token::Operator(operator) = *self.tokens.first()? else {
            return None;
        };
        wanted.contains(&operator).then(|| {
            self.tokens = &self.tokens[1..];
            operator
        })
    }

    fn expression(&mut self, level: usize) -> Option<Operand> {
        let Some(operators) = PRECEDENCE.get(level) else {
            return self.signed();
        };
        let mut left = self.expression(level + 1)?;
        while let Some(operator) = self.take(operators) {
            let right = self.expression(level + 1)?;
            left = known(apply(operator, &self.single(&left), &self.single(&right)));
        }
        Some(left)
    }

    /// In a spreadsheet a sign binds more tightly than a power.
    fn signed(&mut self) -> Option<Operand> {
        if let Some(sign) = self.take(&["+", "-"]) {
            let operand = self.signed()?;
            return Some(known(apply(sign, &Value::Blank, &self.single(&operand))));
        }
        let operand = self.operand()?;
        Some(match self.take(&["%"]) {
            Some(_) => known(apply("/", &self.single(&operand), &Value::Number(100.0))),
            None => operand,
        })
    }

    fn operand(&mut self) -> Option<Operand> {
        match self.tokens.split_off_first()? {
            Token::Value(value) => Some(Operand::Value(value.clone())),
            Token::Cells(area) => Some(Operand::Cells(area.clone())),
            Token::Operator("(") => {
                let inner = self.expression(0)?;
                self.take(&[")"]).map(|_| inner)
            }
            Token::Function(name) => {
                self.take(&["("])?;
                let mut arguments = Vec::new();
                while self.take(&[")"]).is_none() {
                    arguments.push(self.expression(0)?);
                    self.take(&[","]);
                }
                Some(known(self.call(name, &arguments)))
            }
            _ => None,
        }
    }

    fn single(&self, operand: &Operand) -> Value {
        match operand {
            Operand::Value(value) => value.clone(),
            Operand::Cells(area) if area.span().start() == area.span().end() => {
                self.at(*area.span().start())
            }
            Operand::Cells(_) => Value::Unknown,
        }
    }

    fn at(&self, cell: Address) -> Value {
        self.values.get(&cell).cloned().unwrap_or(Value::Blank)
    }

    fn within(&self, area: &Area) -> impl Iterator<Item = (&Address, &Value)> {
        let near = self.values.range(area.span());
        near.filter(|&(&cell, _)| area.contains(cell))
    }

    /// Among cells, texts and switches are passed over.
    fn numbers(&self, arguments: &[Operand]) -> Option<Vec<f64>> {
        let mut numbers = Vec::new();
        for argument in arguments {
            match argument {
                Operand::Value(value) => numbers.push(number(value)?),
                Operand::Cells(area) => {
                    for (_, value) in self.within(area) {
                        match value {
                            Value::Number(number) => numbers.push(*number),
                            Value::Unknown => return None,
                            _ => {}
                        }
                    }
                }
            }
        }
        Some(numbers)
    }

    fn call(&self, function: &str, arguments: &[Operand]) -> Option<Value> {
        let of = |operand: &Operand| number(&self.single(operand));
        let is_true = |operand: &Operand| match self.single(operand) {
            Value::Text(_) | Value::Blank => None,
            value => Some(number(&value)? != 0.0),
        };
        let all = || arguments.iter().map(is_true).collect::<Option<Vec<_>>>();
        let rounded = |value, digits, round: fn(f64) -> f64| {
            let scale = libm::pow(10.0, of(digits)?.trunc());
            // A spreadsheet first drops the error of binary fractions: 1.005 rounds to 1.01.
            Some(round((of(value)? * scale * 1e9).round() / 1e9) / scale)
        };
        let result = match (function, arguments) {
            ("TRUE" | "FALSE", []) => return Some(Value::Bool(function == "TRUE")),
            ("AND", _) => return Some(Value::Bool(!all()?.contains(&false))),
            ("OR", _) => return Some(Value::Bool(all()?.contains(&true))),
            ("IF", [condition, yes, no]) => {
                return Some(self.single(if of(condition)? == 0.0 { no } else { yes }));
            }
            ("VLOOKUP", [key, Operand::Cells(table), column, nearest]) if of(nearest)? == 0.0 => {
                return self.look_up(&self.single(key), table, of(column)? as usize);
            }
            ("SUM", _) => self.numbers(arguments)?.iter().sum(),
            ("MIN", _) => self.numbers(arguments)?.into_iter().reduce(f64::min)?,
            ("MAX", _) => self.numbers(arguments)?.into_iter().reduce(f64::max)?,
            ("AVERAGE", _) => {
                let numbers = self.numbers(arguments)?;
                numbers.iter().sum::<f64>() / numbers.len() as f64
            }
            ("ABS", [value]) => of(value)?.abs(),
            ("INT", [value]) => of(value)?.floor(),
            ("ROUND", [value, digits]) => rounded(value, digits, f64::round)?,
            ("ROUNDDOWN", [value, digits]) => rounded(value, digits, f64::trunc)?,
            ("ROUNDUP", [value, digits]) => {
                rounded(value, digits, |number| number.abs().ceil().copysign(number))?
            }
            _ => return None,
        };
        finite(result)
    }

    /// The `column` of the table counts from 1.
    fn look_up(&self, key: &Value, table: &Area, column: usize) -> Option<Value> {
        let is_pattern = matches!(key, Value::Text(text) if text.contains(['*', '?', '~']));
        let first = *table.columns.start();
        let mut keys = self.within(table).filter(|(cell, _)| cell.column == first);
        let (cell, _) = keys.find(|(_, value)| compare(key, value) == Some(Ordering::Equal))?;
        let found = Address {
            column: first.checked_add(column.checked_sub(1)?)?,
            ..*cell
        };
        (table.contains(found) && !is_pattern && *key != Value::Blank).then(|| self.at(found))
    }
}

fn known(value: Option<Value>) -> Operand {
    Operand::Value(value.unwrap_or(Value::Unknown))
}

fn finite(number: f64) -> Option<Value> {
    // Adding zero turns -0 into 0.
    number.is_finite().then_some(Value::Number(number + 0.0))
}

fn number(value: &Value) -> Option<f64> {
    match value {
        Value::Blank => Some(0.0),
        Value::Number(number) => Some(*number),
        Value::Bool(switch) => Some(f64::from(u8::from(*switch))),
        // What a text with decimals comes to depends on the country.
        Value::Text(text) => text.trim().parse::<i32>().ok().map(f64::from),
        Value::Unknown => None,
    }
}

fn apply(operator: &str, left: &Value, right: &Value) -> Option<Value> {
    let holds = |test: fn(Ordering) -> bool| Some(Value::Bool(test(compare(left, right)?)));
    match operator {
        "=" => holds(Ordering::is_eq),
        "<>" => holds(Ordering::is_ne),
        "<" => holds(Ordering::is_lt),
        ">" => holds(Ordering::is_gt),
        "<=" => holds(Ordering::is_le),
        ">=" => holds(Ordering::is_ge),
        "+" => finite(number(left)? + number(right)?),
        "-" => finite(number(left)? - number(right)?),
        "*" => finite(number(left)? * number(right)?),
        "/" => finite(number(left)? / number(right)?),
        _ => finite(libm::pow(number(left)?, number(right)?)),
    }
}

/// Any number comes before any text, and letter case makes no difference.
fn compare(left: &Value, right: &Value) -> Option<Ordering> {
    let text = |value: &Value| match value {
        Value::Text(text) => Some(text.to_lowercase()),
        Value::Blank => Some(String::new()),
        _ => None,
    };
    match (left, right) {
        (Value::Number(_), Value::Text(_)) => Some(Ordering::Less),
        (Value::Text(_), Value::Number(_)) => Some(Ordering::Greater),
        (Value::Text(_), _) | (_, Value::Text(_)) => Some(text(left)?.cmp(&text(right)?)),
        _ => number(left)?.partial_cmp(&number(right)?),
    }
}
