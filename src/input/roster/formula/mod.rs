//! Keeps the results of a workbook's formulas true when its cells change.
//!
//! A result that depends on a changed cell is calculated again, if the formula is a simple one and
//! gives its stored result from the stored cells. Any other such result is dropped, so that nothing
//! is played with it.

mod evaluate;
mod tokens;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::RangeInclusive;

use evaluate::evaluate;
pub use tokens::area_of;
use tokens::{Token, Tokenizer};

/// Each pass follows at least one more link of every chain of formulas. What is left is dropped.
const MAX_PASSES: usize = 64;
/// A hidden sheet may be of any size.
const MAX_CELLS: usize = 2_000_000;

/// A cell of a workbook. All count from 0, and hidden sheets count too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address {
    pub sheet: usize,
    pub row: usize,
    pub column: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Area {
    pub sheet: usize,
    pub rows: RangeInclusive<usize>,
    pub columns: RangeInclusive<usize>,
}

impl Area {
    pub fn contains(&self, cell: Address) -> bool {
        cell.sheet == self.sheet
            && self.rows.contains(&cell.row)
            && self.columns.contains(&cell.column)
    }

    /// From its first cell to its last, with all the columns of the rows between.
    fn span(&self) -> RangeInclusive<Address> {
        let at = |row: &usize, column: &usize| Address {
            sheet: self.sheet,
            row: *row,
            column: *column,
        };
        at(self.rows.start(), self.columns.start())..=at(self.rows.end(), self.columns.end())
    }

    fn meets(&self, cells: &BTreeSet<Address>) -> bool {
        cells.range(self.span()).any(|&cell| self.contains(cell))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Blank,
    Number(f64),
    Text(String),
    Bool(bool),
    /// An error, a date, or a result that cannot be calculated here.
    Unknown,
}

impl Value {
    fn agrees_with(&self, stored: &Self) -> bool {
        match (self, stored) {
            (Self::Number(a), Self::Number(b)) => (a - b).abs() <= 1e-9 * a.abs().max(1.0),
            (Self::Text(text), Self::Blank) => text.is_empty(),
            _ => self == stored && *self != Self::Unknown,
        }
    }
}

pub type Values = BTreeMap<Address, Value>;

/// What a workbook stores in its cells.
#[derive(Default)]
pub struct Stored {
    pub sheets: Vec<String>,
    pub values: Values,
    /// As Excel writes them, without the `=`.
    pub formulas: BTreeMap<Address, String>,
    /// What each defined name, in lower case, stands for.
    pub names: HashMap<String, String>,
    /// Cells that a spreadsheet does not let change alone, such as the results of one array formula.
    pub locked: Vec<Area>,
}

impl Stored {
    /// False if there is no room for more.
    pub fn put(&mut self, cell: Address, value: Value, formula: Option<String>) -> bool {
        if value != Value::Blank {
            self.values.insert(cell, value);
        }
        self.formulas.extend(formula.map(|text| (cell, text)));
        self.values.len() + self.formulas.len() < MAX_CELLS
    }

    /// Gives the formula of an array's first cell to all of its cells.
    pub fn spread_array(&mut self, area: Area) {
        let cells = self.values.range(area.span()).map(|(&cell, _)| cell);
        let cells = Vec::from_iter(cells.filter(|&cell| area.contains(cell)));
        let Some(formula) = self.formulas.get(area.span().start()).cloned() else {
            return;
        };
        if cells.len() > 1 {
            for cell in cells {
                self.formulas.insert(cell, format!("{{{formula}}}"));
            }
            self.locked.push(area);
        }
    }

    /// The new result of each formula that depends on the `edits`.
    pub fn results_after(&self, edits: &Values) -> Values {
        if self.formulas.is_empty() {
            return Values::new();
        }
        let tokenizer = Tokenizer::new(self);
        let formulas = self.formulas.iter();
        let kept = formulas.filter(|(cell, _)| !edits.contains_key(cell));
        let kept = kept.map(|(&cell, text)| (cell, tokenizer.tokens(text, cell)));
        let mut pending = dependents(kept.collect(), edits.keys().copied().collect());

        let mut values = self.values.clone();
        values.extend(edits.clone());
        let mut results = Values::from_iter(pending.keys().map(|&cell| (cell, Value::Unknown)));
        let mut waiting = BTreeSet::from_iter(pending.keys().copied());
        for _ in 0..MAX_PASSES {
            pending.retain(|&cell, tokens| {
                if depends_on(tokens, &waiting) {
                    return true;
                }
                let stored = self.values.get(&cell).unwrap_or(&Value::Blank);
                let is_understood = evaluate(tokens, &self.values).agrees_with(stored);
                let result = if is_understood {
                    evaluate(tokens, &values)
                } else {
                    Value::Unknown
                };
                values.insert(cell, result.clone());
                results.insert(cell, result);
                waiting.remove(&cell);
                false
            });
        }
        results
    }
}

type Formulas = BTreeMap<Address, Vec<Token>>;

/// Those of the `formulas` that depend on a `changed` cell, directly or through others.
fn dependents(mut formulas: Formulas, mut changed: BTreeSet<Address>) -> Formulas {
    let mut found = Formulas::new();
    for _ in 0..MAX_PASSES {
        let before = found.len();
        formulas.retain(|&cell, tokens| {
            let is_dependent = depends_on(tokens, &changed);
            if is_dependent {
                changed.insert(cell);
                found.insert(cell, std::mem::take(tokens));
            }
            !is_dependent
        });
        if found.len() == before {
            return found;
        }
    }
    found.append(&mut formulas);
    found
}

fn depends_on(tokens: &[Token], cells: &BTreeSet<Address>) -> bool {
    tokens.iter().any(|token| match token {
        Token::Cells(area) => area.meets(cells),
        Token::Anywhere => true,
        _ => false,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(place: &str) -> Address {
        *area_of(0, place).unwrap().span().start()
    }

    /// The result of a formula in D2 that stored `stored`, once A2 is 3. `None` if it is left alone.
    fn after_edit(formula: &str, stored: f64) -> Option<Value> {
        let mut book = Stored {
            sheets: vec!["Troops".into(), "My rates".into()],
            names: [("rate".into(), "'My rates'!$A$1".into())].into(),
            ..Stored::default()
        };
        let rate = Address {
            sheet: 1,
            ..at("A1")
        };
        book.put(rate, Value::Number(2.5), None);
        book.put(at("A1"), Value::Text("Move".into()), None);
        book.put(at("A2"), Value::Number(2.0), None);
        book.put(at("B2"), Value::Number(10.0), None);
        book.put(at("F9"), Value::Number(4.0), Some("A2*2".into()));
        book.put(at("D2"), Value::Number(stored), Some(formula.into()));
        let edits = Values::from([(at("A2"), Value::Number(3.0))]);
        book.results_after(&edits).remove(&at("D2"))
    }

    #[test]
    fn simple_formulas_follow_an_edit() {
        for (formula, before, after) in [
            ("A2+B2*2", 22.0, 23.0),
            ("-A2^2+50%", 4.5, 9.5),
            ("($A$2+C2)*'My rates'!A1", 5.0, 7.5),
            ("ROUND(A2*Rate,0)", 5.0, 8.0),
            ("SUM(A:B)+F9", 16.0, 19.0),
            ("IF(AND(A2>2,A1=\"move\");MAX(A2:B2);1/4)", 0.25, 10.0),
            ("Units[[#This Row],[Move]]*2", 4.0, 6.0),
            ("VLOOKUP(A2,A1:B2,2,FALSE)+A2", 12.0, 13.0),
        ] {
            let result = after_edit(formula, before);
            assert_eq!(result, Some(Value::Number(after)), "{formula}");
        }
    }

    #[test]
    fn a_result_in_doubt_is_dropped_and_one_that_cannot_change_is_kept() {
        for formula in [
            "SQRT(A2*2)",
            "INDIRECT(\"A2\")",
            "Unnamed",
            "A2+1",
            "D2+A2*0",
        ] {
            assert_eq!(after_edit(formula, 2.0), Some(Value::Unknown), "{formula}");
        }
        for formula in ["SQRT(B2)", "LOG10(B2)", "LEN(\"A2\")", "'My rates'!A2"] {
            assert_eq!(after_edit(formula, 2.0), None, "{formula}");
        }
    }
}
