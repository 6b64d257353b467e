//! The files that carry the new costs: a priced copy of the roster, and a list for `--include`.

use std::collections::HashMap;

use super::Pricing;
use super::priced::Priced;
use crate::error::{Error, Result};
use crate::input::{Loss, NewCosts, Roster};
use crate::report::format::printable;
use crate::report::{Attachment, Report};
use crate::text::say;

/// The name of the priced copy, without its extension.
pub const PRICED: &str = "priced";

/// Returns the name of the priced copy, if one was made.
pub fn add(report: &mut Report, pricing: &Pricing, roster: Option<&Roster>) -> Option<String> {
    let name = roster.and_then(|roster| {
        let added = add_copy(report, pricing, roster);
        // The costs are worth reporting without it.
        let warn = |error: &Error| {
            report
                .warnings
                .push(say!("price-no-copy", why = error.to_string()))
        };
        added.inspect_err(warn).ok()
    });
    report.files.push(Attachment {
        name: "costs.toml".to_owned(),
        title: say!("price-file-title"),
        contents: cost_list(pricing, &report.context).into_bytes(),
    });
    name
}

fn cost_list(pricing: &Pricing, context: &str) -> String {
    let mut text = format!(
        "# {}\n# {}\n\n[troops]\n",
        say!("price-file-comment"),
        printable(context)
    );
    let key = |priced: &Priced| toml::Value::from(priced.name.as_str());
    for (troop, options) in pricing.troops.iter().zip(&pricing.options) {
        text += &format!("{}.cost = {}\n", key(troop), troop.cost);
        if !options.is_empty() {
            let costs = Vec::from_iter(
                options
                    .iter()
                    .map(|option| format!("{} = {}", key(option), option.cost)),
            );
            text += &format!("{}.options = {{ {} }}\n", key(troop), costs.join(", "));
        }
    }
    text
}

/// Returns the copy's name.
fn add_copy(report: &mut Report, pricing: &Pricing, roster: &Roster) -> Result<String> {
    let mut costs = HashMap::new();
    for (troop, options) in pricing.troops.iter().zip(&pricing.options) {
        let options = options.iter().map(|it| (it.name.clone(), it.cost));
        let new = NewCosts {
            troop: troop.cost,
            options: options.collect(),
        };
        costs.insert(troop.name.as_str(), new);
    }
    let copy = roster.priced(&costs)?;
    if copy.loss == Some(Loss::Workbook) {
        report.warnings.push(say!("price-only-values"));
    }
    let name = format!("{PRICED}.{}", copy.extension);
    report.private_files.insert(name.clone(), copy.bytes);
    Ok(name)
}
