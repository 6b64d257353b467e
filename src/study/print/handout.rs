//! A scenario or a campaign, with a chapter for each battle: all that its players need at the table.

use super::stock::{Profiles, Stock};
use super::{Pages, Words, house_rules, wording};
use crate::distinct::distinct;
use crate::error::Result;
use crate::games::Briefing;
use crate::input::campaign::Campaign;
use crate::input::{self, Catalogue, Draft, Item, TROOPS};
use crate::report::{Chapter, Table};
use crate::scenario::Scenario;
use crate::side::Side;
use crate::study::profiles::{self, Row, SHOWN_AS};
use crate::text::{Language, Voice, say};

pub struct Handout<'a> {
    campaign: Option<&'a Campaign>,
    /// Never empty.
    battles: Vec<Battle<'a>>,
}

struct Battle<'a> {
    draft: &'a Draft,
    scenario: Scenario,
    /// How many times running it is fought.
    repeat: usize,
}

impl<'a> Handout<'a> {
    pub fn of_scenario(draft: &'a Draft) -> Result<Self> {
        let battle = Battle {
            draft,
            scenario: draft.resolve()?,
            repeat: 1,
        };
        Ok(Self {
            campaign: None,
            battles: vec![battle],
        })
    }

    pub fn of_campaign(campaign: &'a Campaign) -> Self {
        let battles = campaign.chapters().iter().map(|chapter| Battle {
            draft: &chapter.draft,
            scenario: chapter.stage.scenario.clone(),
            repeat: chapter.repeat,
        });
        Self {
            campaign: Some(campaign),
            battles: battles.collect(),
        }
    }

    pub fn words(&self) -> Result<Words> {
        let mut words = Words::default();
        for battle in &self.battles {
            let catalogue = battle.draft.catalogue()?;
            battle.stock(&catalogue)?.gather(&mut words)?;
            words.stories.push(as_written(|| catalogue.description()));
        }
        words
            .stories
            .extend(as_written(|| self.campaign.map(Campaign::description)));
        Ok(words)
    }

    pub fn pages(&self, title: &str, words: &Words) -> Result<Pages> {
        let story = |at: usize| input::story(words.stories.get(at).map_or("", String::as_str));
        let rules = self.battles[0].scenario.rules;
        let title = &match self.campaign {
            Some(campaign) if campaign.name == title => campaign.title(),
            Some(_) => title.to_owned(),
            None => self.battles[0].draft.catalogue()?.names().title(title),
        };
        let mut chapters = Vec::new();
        let mut all_profiles = Profiles::default();
        let mut all_forces = Vec::new();
        let mut all_house_rules = Vec::new();
        for (at, battle) in self.battles.iter().enumerate() {
            let catalogue = battle.draft.catalogue()?;
            let briefing = Briefing::of(&battle.scenario);
            let mut tables = Vec::new();
            for side in Side::BOTH {
                let (table, rows) = battle.force(side, &catalogue, &briefing)?;
                tables.push(table);
                all_forces.extend(rows);
            }
            let mut rows = battle.stock(&catalogue)?.profiles(words)?;
            rows.drop_costs_of_gear();
            for heading in ["faction", "per army", "cost"] {
                profiles::without(&mut rows.troops, heading);
            }
            let house_rules = house_rules::changed(battle.draft)?;
            tables.extend(rows.tables(rules));
            tables.push(house_rules::table(rules, &house_rules));
            chapters.push(Chapter {
                title: match self.campaign {
                    Some(_) => format!("{}. {}", at + 1, battle.scenario.name),
                    None => title.to_owned(),
                },
                story: story(at),
                terms: [
                    briefing.terms,
                    Vec::from_iter(wording::repeated(battle.repeat)),
                ]
                .concat(),
                plan: Some(briefing.plan),
                tables,
                footer: wording::footer(say!("print-footer-homebrew"), rows.has_unplayed),
            });
            all_profiles.extend(rows);
            all_house_rules.extend(house_rules);
        }
        if let Some(campaign) = self.campaign {
            let mut terms = vec![say!("print-campaign", band = campaign.band_name())];
            terms.extend(chapters.iter().map(|chapter| chapter.title.clone()));
            let opening = Chapter {
                title: title.to_owned(),
                story: story(self.battles.len()),
                terms,
                ..Chapter::default()
            };
            chapters.insert(0, opening);
        }
        let mut tables = vec![profiles::table(
            rules,
            "forces",
            say!("print-forces"),
            &all_forces,
        )];
        tables.extend(all_profiles.tables(rules));
        tables.push(house_rules::table(rules, &distinct(all_house_rules)));
        Ok(Pages {
            title: title.to_owned(),
            game: rules.title(),
            verdict: say!("print-handout", count = self.battles.len()),
            chapters,
            tables,
        })
    }
}

/// A saved study keeps the English of a built-in's description, to be shown in either language.
fn as_written<T>(describe: impl FnOnce() -> T) -> T {
    Voice::of(Language::English).speak(describe)
}

impl Battle<'_> {
    /// Each different figure as it fights, under the name that its force gives it.
    fn stock<'a>(&self, catalogue: &'a Catalogue) -> Result<Stock<'a>> {
        let mut troops = Vec::new();
        let mut seen = Vec::new();
        let mut gear = Vec::new();
        for entry in self.draft.entries()?.0.iter().flatten() {
            let troop = Item {
                name: entry.called(),
                title: Some(catalogue.entry_title(entry)).into(),
                ..entry.as_item()
            };
            let row = profiles::row(catalogue, TROOPS, &troop)?;
            if entry.figures() > 0 && !seen.contains(&row) {
                gear.extend(catalogue.carried(&troop)?);
                seen.push(row);
                troops.push(troop);
            }
        }
        Ok(Stock {
            catalogue,
            troops,
            gear,
        })
    }

    /// A side's table, and its rows among those of every side of every battle.
    fn force(
        &self,
        side: Side,
        catalogue: &Catalogue,
        briefing: &Briefing,
    ) -> Result<(Table, Vec<Row>)> {
        let entries = &self.draft.entries()?[side];
        let name = &self.scenario.sides[side].name;
        let present = entries.iter().filter(|entry| entry.figures() > 0);
        let mut rows = Vec::from_iter(present.map(|entry| {
            let troop = entry.name.as_ref().and(entry.troop.as_ref());
            let kit = troop.map(|troop| catalogue.kit_title(troop, &entry.gear));
            vec![
                ("name", entry.called()),
                (SHOWN_AS, catalogue.entry_title(entry)),
                ("figures", entry.figures().to_string()),
                ("troop", troop.map(|_| entry.label()).unwrap_or_default()),
                (SHOWN_AS, kit.unwrap_or_default()),
                ("notes", briefing.notes[side][entry.index].clone()),
            ]
        }));
        let total = catalogue.total(entries)?;
        let points = total.points.filter(|_| total.unpriced.is_empty());
        let table = profiles::table(
            catalogue.rules(),
            "forces",
            wording::force(name, points),
            &rows,
        );
        for row in &mut rows {
            let place = [
                ("battle", self.scenario.name.clone()),
                ("side", name.clone()),
            ];
            row.splice(0..0, place);
        }
        Ok((table, rows))
    }
}
