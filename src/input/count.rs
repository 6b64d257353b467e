//! Large counts as people write them.

/// `1000000`, `1_000_000`, `1,000,000`, `1.000.000`, `1e6`, `1M` or `250k`.
pub fn parse_count(text: &str) -> Option<u64> {
    let text = text.trim().replace('_', "");
    if let Some(digits) = ungrouped(&text, ',').or_else(|| ungrouped(&text, '.')) {
        return digits.parse().ok();
    }
    let (digits, power) = match text.char_indices().last() {
        Some((end, 'k' | 'K')) => (&text[..end], "e3"),
        Some((end, 'm' | 'M')) => (&text[..end], "e6"),
        _ => (text.as_str(), ""),
    };
    let number: f64 = format!("{}{power}", digits.trim().replace(',', "."))
        .parse()
        .ok()?;
    (number >= 0.0 && number.fract() == 0.0).then_some(number as u64)
}

/// The digits of a number written in groups of three, as in `60,000` or `60.000`.
pub fn ungrouped(text: &str, separator: char) -> Option<String> {
    let (first, rest) = text.split_once(separator)?;
    let digits = text.replace(separator, "");
    let grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.split(separator).all(|group| group.len() == 3);
    (grouped && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(digits)
}
