//! Splits a formula into tokens, and finds the cells that it refers to.

use std::collections::HashMap;

use super::{Address, Area, Stored, Value};

/// Functions whose arguments do not show which cells they read.
const ROAMING: [&str; 2] = ["INDIRECT", "OFFSET"];
const OPERATORS: [&str; 17] = [
    "<=", ">=", "<>", "<", ">", "=", "+", "-", "*", "/", "^", "%", "&", "(", ")", ",", ";",
];

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Value(Value),
    Cells(Area),
    /// In capitals.
    Function(String),
    Operator(&'static str),
    /// Something that may stand for any cell.
    Anywhere,
    Other,
}

pub struct Tokenizer<'a> {
    book: &'a Stored,
    /// The column of each sheet's texts, unless they are in several. Tables go by their headings.
    columns: HashMap<(usize, &'a str), Option<usize>>,
}

impl<'a> Tokenizer<'a> {
    pub fn new(book: &'a Stored) -> Self {
        let mut columns = HashMap::new();
        for (cell, value) in &book.values {
            if let Value::Text(text) = value {
                let column = columns.entry((cell.sheet, text.as_str()));
                let column = column.or_insert(Some(cell.column));
                *column = column.filter(|&first| first == cell.column);
            }
        }
        Self { book, columns }
    }

    /// Those of the formula in that `cell`.
    pub fn tokens(&self, formula: &str, cell: Address) -> Vec<Token> {
        let mut tokens = Vec::new();
        let mut rest = formula.trim_start();
        while !rest.is_empty() {
            let (token, length) = self.first(rest, cell);
            tokens.push(token);
            rest = rest[length..].trim_start();
        }
        tokens
    }

    /// The first token of a text, and its length.
    fn first(&self, text: &str, cell: Address) -> (Token, usize) {
        if let Some(operator) = OPERATORS.into_iter().find(|one| text.starts_with(one)) {
            let operator = if operator == ";" { "," } else { operator };
            return (Token::Operator(operator), operator.len());
        }
        if text.starts_with('"') {
            let length = quoted_length(text, '"');
            let words = unquoted(&text[..length], '"');
            return (Token::Value(Value::Text(words)), length);
        }
        let length = word_length(text);
        if length == 0 {
            return (Token::Other, text.chars().next().map_or(1, char::len_utf8));
        }
        let word = &text[..length];
        let capitals = word.to_uppercase();
        let token = if text[length..].starts_with('(') {
            if ROAMING.contains(&&*capitals) || word.contains(':') {
                Token::Anywhere
            } else {
                Token::Function(capitals)
            }
        } else if capitals == "TRUE" || capitals == "FALSE" {
            Token::Value(Value::Bool(capitals == "TRUE"))
        } else if let Some(number) = word.parse().ok().filter(|it: &f64| it.is_finite()) {
            Token::Value(Value::Number(number))
        } else if word.starts_with('#') || word.ends_with("#REF!") {
            Token::Other
        } else {
            self.area(word, cell).map_or(Token::Anywhere, Token::Cells)
        };
        (token, length)
    }

    fn area(&self, word: &str, cell: Address) -> Option<Area> {
        if let Some((_, column)) = word.split_once("[#This Row],") {
            let heading = column.trim_matches(['[', ']']);
            let column = self.columns.get(&(cell.sheet, heading)).copied().flatten();
            return Some(Area {
                sheet: cell.sheet,
                rows: cell.row..=cell.row,
                columns: column.map_or(0..=usize::MAX, |column| column..=column),
            });
        }
        let word = match self.book.names.get(&word.to_lowercase()) {
            // Without its dollar signs, a name means other cells wherever it is used.
            Some(meaning) => Some(meaning.as_str()).filter(|it| it.matches('$').count() > 1)?,
            None => word,
        };
        let Some((sheet, cells)) = word.rsplit_once('!') else {
            return area_of(cell.sheet, word);
        };
        let name = unquoted(sheet, '\'').to_lowercase();
        let mut sheets = self.book.sheets.iter();
        area_of(sheets.position(|it| it.to_lowercase() == name)?, cells)
    }
}

/// `B2`, `$A$1:C3`, `A:C` or `2:5`.
pub fn area_of(sheet: usize, text: &str) -> Option<Area> {
    let (first, last) = text.split_once(':').unwrap_or((text, text));
    let first = corner(first)?;
    let last = corner(last)?;
    let is_one_cell = first.iter().all(Option::is_some);
    let between = |a: Option<usize>, b: Option<usize>| match a.zip(b) {
        Some((a, b)) => a.min(b)..=a.max(b),
        None => 0..=usize::MAX,
    };
    (is_one_cell || text.contains(':')).then(|| Area {
        sheet,
        rows: between(first[0], last[0]),
        columns: between(first[1], last[1]),
    })
}

/// The row and the column of `$AB$12`, from 0. Either may be left out.
fn corner(text: &str) -> Option<[Option<usize>; 2]> {
    let text = text.replace('$', "").to_ascii_uppercase();
    let digits = text.trim_start_matches(|c: char| c.is_ascii_uppercase());
    let letters = &text[..text.len() - digits.len()];
    if text.is_empty() || letters.len() > 3 {
        return None;
    }
    let row = match digits {
        "" => None,
        _ => Some(digits.parse::<usize>().ok()?.checked_sub(1)?),
    };
    let places = letters.bytes().map(|letter| usize::from(letter - b'A') + 1);
    let column = places.fold(0, |number, place| number * 26 + place);
    Some([row, column.checked_sub(1)])
}

/// The length of a number, a name or a reference, with any quotes and square brackets in it.
fn word_length(text: &str) -> usize {
    let mut at = 0;
    let mut depth = 0_usize;
    while let Some(c) = text[at..].chars().next() {
        match c {
            '[' => depth += 1,
            ']' if depth > 0 => depth -= 1,
            _ if depth > 0 => {}
            '\'' => {
                at += quoted_length(&text[at..], '\'');
                continue;
            }
            _ if c.is_alphanumeric() || "$:!._#".contains(c) => {}
            _ => break,
        }
        at += c.len_utf8();
    }
    at
}

/// The length of a text in quotes, within which a quote is written twice.
fn quoted_length(text: &str, quote: char) -> usize {
    let mut length = 0;
    while text[length..].starts_with(quote) {
        match text[length + 1..].find(quote) {
            Some(inside) => length += inside + 2,
            None => return text.len(),
        }
    }
    length
}

fn unquoted(text: &str, quote: char) -> String {
    let inside = text
        .strip_prefix(quote)
        .and_then(|it| it.strip_suffix(quote));
    let twice = String::from_iter([quote, quote]);
    inside.unwrap_or(text).replace(&twice, &quote.to_string())
}
