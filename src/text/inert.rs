//! Keeps a spreadsheet from taking text for a formula.

pub fn starts_like_formula(text: &str) -> bool {
    text.trim_start_matches([' ', '\t', '"'])
        .starts_with(['=', '+', '-', '@'])
}

/// One line of a CSV file's cell, with an apostrophe before whatever could be run.
pub fn inert(line: &str) -> String {
    let defuse = |part: &str| {
        let is_number = part.parse().is_ok_and(f64::is_finite);
        if starts_like_formula(part) && !is_number {
            format!("'{part}")
        } else {
            part.to_owned()
        }
    };
    // Where the decimal mark is a comma, a spreadsheet also starts a cell at each semicolon.
    Vec::from_iter(line.split(';').map(defuse)).join(";")
}
