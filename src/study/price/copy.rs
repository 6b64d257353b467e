//! The files that carry the new costs: a priced copy of the roster, and a list for `--include`.

use std::collections::HashMap;

use super::Pricing;
use super::priced::Priced;
use crate::error::{Error, Result};
use crate::input::{Loss, NewCosts, Roster};
use crate::report::format::printable;
use crate::report::{Attachment, Report};

/// The name of the priced copy, without its extension.
pub const PRICED: &str = "priced";

const ONLY_VALUES: &str = "the costs could not be put into the workbook as it is, perhaps because their \
    cells are merged, so the priced copy has only the values of its visible sheets";

pub fn add(report: &mut Report, pricing: &Pricing, roster: Option<&Roster>) {
    let name = roster.and_then(|roster| {
        let added = add_copy(report, pricing, roster);
        // The costs are worth reporting without it.
        let warn = |error: &Error| {
            report
                .warnings
                .push(format!("there is no priced copy: {error}"))
        };
        added.inspect_err(warn).ok()
    });
    let own_scale = pricing
        .troops
        .iter()
        .any(|troop| troop.printed && (troop.listed.is_none() || troop.is_mispriced()));
    report.notes.push(match name {
        None => "The report's costs.toml holds these costs, ready for --include.".to_owned(),
        Some(name) if own_scale => format!(
            "Beside the report is your roster with these costs: {name}. For the built-in troops to \
             have theirs too, --include costs.toml after it."
        ),
        Some(name) => format!("Beside the report is your roster with these costs: {name}."),
    });
    report.files.push(Attachment {
        name: "costs.toml".to_owned(),
        title: "The costs, for --include".to_owned(),
        contents: cost_list(pricing, &report.context).into_bytes(),
    });
}

fn cost_list(pricing: &Pricing, context: &str) -> String {
    let mut text = format!(
        "# Costs measured by `balazos price`. They are not the rulebook's.\n# {}\n\n[troops]\n",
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
        report.warnings.push(ONLY_VALUES.to_owned());
    }
    let name = format!("{PRICED}.{}", copy.extension);
    report.private_files.insert(name.clone(), copy.bytes);
    Ok(name)
}
