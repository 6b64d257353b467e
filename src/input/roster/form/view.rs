//! What an editor shows of a roster: its cells, its tables, its mistakes, and one row as a form.

use serde::Serialize;

use super::entries::Entry;
use super::fields::{BASED_ON, Control, Field, Group, Kind};
use super::played::{played, summary};
use super::{OpenRoster, Spot};
use crate::error::{Diagnostic, Place, Result, Warning};
use crate::input::armies::factions;
use crate::input::catalogue::Item;
use crate::input::roster::cells::Cells;
use crate::input::roster::patch::Formula;
use crate::input::roster::table::RosterTable;
use crate::input::schema::skirmish::MOUNT;
use crate::input::schema::{TRAITS, TROOPS, schema};
use crate::input::value::{Fields, Node};
use crate::text::say;

#[derive(Serialize)]
pub struct View {
    cells: Cells,
    formulas: Vec<Formula>,
    sections: Vec<SectionView>,
    tables: Vec<TableView>,
    form: Option<Form>,
    mistakes: Vec<Mistake>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct SectionView {
    key: &'static str,
    /// Such as `troop` or `fighter`.
    kind: &'static str,
    /// What a new one can be based on, or for a trait, start with.
    starts: Vec<Start>,
}

#[derive(Serialize)]
struct Start {
    #[serde(flatten)]
    choice: Choice,
    values: Vec<(&'static str, String)>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct TableView {
    sheet: usize,
    header: usize,
    section: &'static str,
    name_column: usize,
    items: Vec<ItemView>,
}

#[derive(Serialize)]
struct ItemView {
    row: usize,
    name: String,
    faction: String,
    cost: Option<f64>,
    summary: String,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Form {
    at: Spot,
    section: &'static str,
    name: String,
    fields: Vec<FieldView>,
    /// What an option may replace.
    carried: Vec<Choice>,
}

#[derive(Serialize)]
struct FieldView {
    key: &'static str,
    group: Group,
    control: &'static str,
    label: String,
    meaning: String,
    example: &'static [(&'static str, &'static str)],
    columns: Vec<usize>,
    /// What its own cell holds. A choice is given as it is among the `choices`.
    own: String,
    /// What it comes to, though its cell be empty. A flag is `true` or `false`.
    played: String,
    entries: Vec<Entry>,
    choices: Vec<Choice>,
    /// The section in which more choices can be made up.
    section: Option<&'static str>,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Choice {
    /// What to write for it.
    value: String,
    name: String,
    meaning: String,
    cost: Option<f64>,
    is_own: bool,
}

#[derive(Serialize)]
struct Mistake {
    /// With its place.
    text: String,
    /// Without it.
    brief: String,
    at: Option<Spot>,
    column: Option<usize>,
}

impl OpenRoster {
    pub fn view(&self, form: Option<Spot>) -> Result<View> {
        let rules = self.catalogue.rules();
        let sections = schema(rules).sections.iter();
        let mistakes = self.mistakes.iter().flat_map(|error| error.diagnostics());
        let mut notes = self.notes.clone();
        notes.extend(Warning::for_check(self.catalogue.doubts_about_armies()));
        Ok(View {
            cells: Cells::of(&self.book),
            formulas: self.book.formulas()?,
            sections: sections
                .map(|section| self.section_view(Kind { rules, section }))
                .collect(),
            tables: self
                .tables()
                .iter()
                .map(|(sheet, it)| self.table_view(*sheet, it))
                .collect(),
            form: form.and_then(|at| self.form(at)),
            mistakes: mistakes.map(|mistake| self.mistake(mistake)).collect(),
            notes,
        })
    }

    pub(super) fn kind(&self, table: &RosterTable) -> Kind {
        Kind {
            rules: self.catalogue.rules(),
            section: table.heading.section,
        }
    }

    fn section_view(&self, kind: Kind) -> SectionView {
        let based = |choice: Choice| Start {
            values: vec![(BASED_ON, choice.value.clone())],
            choice,
        };
        let with_effect = |field: &Field| Start {
            choice: Choice {
                value: field.key.to_owned(),
                name: kind.label(field.key),
                meaning: kind.meaning(field.key),
                ..Choice::default()
            },
            values: field
                .example
                .iter()
                .map(|&(key, value)| (key, value.to_owned()))
                .collect(),
        };
        let starts = if kind.section.key == TRAITS {
            let fields = kind.fields();
            let effects = fields.iter().filter(|field| field.group == Group::Effects);
            effects.map(with_effect).collect()
        } else {
            self.items(kind.section.key)
                .into_iter()
                .map(based)
                .collect()
        };
        SectionView {
            key: kind.section.key,
            kind: kind.tag(),
            starts,
        }
    }

    fn table_view(&self, sheet: usize, table: &RosterTable) -> TableView {
        let section = table.heading.section.key;
        let item_view = |row: usize| {
            let item = table.listed(row, &self.catalogue)?;
            let mut warnings = self.catalogue.unplayed(section, item);
            if section == TROOPS {
                warnings.extend(self.catalogue.unread(item));
            }
            let mut warnings = Warning::for_check(warnings);
            warnings.extend(self.catalogue.remark(section, item));
            Some(ItemView {
                row,
                name: table.name(row),
                faction: factions::written(&item.fields).join(", "),
                cost: item.cost,
                summary: summary(&self.catalogue, self.kind(table), item),
                warnings,
            })
        };
        let named = table
            .shown_rows()
            .filter(|&row| !table.name(row).is_empty());
        TableView {
            sheet,
            header: table.header,
            section,
            name_column: table.name_column(),
            items: named.filter_map(item_view).collect(),
        }
    }

    fn mistake(&self, mistake: &Diagnostic) -> Mistake {
        let (at, column) = match &mistake.place {
            Some(Place::Cell {
                file,
                sheet,
                row,
                column,
                ..
            }) if *file == self.book.file.shown() => {
                let mut sheets = self.book.sheets.iter();
                let sheet = sheets.position(|it| it.name.as_deref() == sheet.as_deref());
                let at = sheet.map(|sheet| Spot {
                    sheet,
                    row: row - 1,
                });
                (at, column.map(|column| column - 1))
            }
            _ => (None, None),
        };
        let placeless = Diagnostic {
            place: None,
            ..mistake.clone()
        };
        Mistake {
            text: mistake.to_string(),
            brief: placeless.to_string(),
            at,
            column,
        }
    }

    fn form(&self, at: Spot) -> Option<Form> {
        let table = self.table_at(at)?;
        let kind = self.kind(&table);
        let section = kind.section.key;
        let name = Some(table.name(at.row)).filter(|name| !name.is_empty())?;
        let item = table.listed(at.row, &self.catalogue);
        let played = item.map(|item| played(&self.catalogue, section, item));
        let played = played.unwrap_or_default();
        let field = |field| self.field_view(&table, at.row, field, item, &played);
        let troop = item.filter(|_| section == TROOPS);
        let carried = troop.and_then(|troop| self.catalogue.carried(troop).ok());
        Some(Form {
            at,
            section,
            name,
            fields: kind.fields().into_iter().map(field).collect(),
            carried: carried
                .iter()
                .flatten()
                .map(|name| self.gear(name))
                .collect(),
        })
    }

    fn field_view(
        &self,
        table: &RosterTable,
        row: usize,
        field: Field,
        item: Option<&Item>,
        played: &Fields,
    ) -> FieldView {
        let Field { key, control, .. } = field;
        let kind = self.kind(table);
        let columns = table.columns(key);
        let cells = Vec::from_iter(columns.iter().filter_map(|&it| table.node(row, it)));
        let as_chosen = |node: &Node| self.as_chosen(kind, control, node);
        let inherited = played.get(key).filter(|_| control != Control::Options);
        let lists = Vec::from_iter(cells.iter().chain(inherited.filter(|_| cells.is_empty())));
        let texts = lists
            .iter()
            .flat_map(|list| self.catalogue.entry_texts(control, list));
        let entry = |text: String| {
            // What is inherited is about to be written, so it goes by its title.
            let is_titled =
                cells.is_empty() && matches!(control, Control::Items(it) if it != TRAITS);
            let text = if is_titled {
                self.catalogue.spelling(&text)
            } else {
                text
            };
            self.catalogue.entry(kind, control, text)
        };
        let (name, section) = match control {
            Control::Bonus => ("bonus", None),
            Control::Number => ("number", None),
            Control::Percent => ("percent", None),
            Control::Text => ("text", None),
            Control::Flag => ("flag", None),
            Control::Mount | Control::Sibling | Control::Choice(_) => ("choice", None),
            Control::Choices(_) => ("list", None),
            Control::Items(section) => ("list", Some(section)),
            Control::Options => ("options", None),
        };
        let is_list = matches!(name, "list" | "options");
        FieldView {
            key,
            group: field.group,
            control: name,
            label: kind.label(key),
            meaning: kind.meaning(key),
            example: field.example,
            own: cells.first().map(as_chosen).unwrap_or_default(),
            played: inherited.map(as_chosen).unwrap_or_default(),
            entries: texts.filter(|_| is_list).map(entry).collect(),
            choices: self.choices(kind, control, item),
            columns,
            section,
        }
    }

    /// A value in the spelling that its control has for it.
    fn as_chosen(&self, kind: Kind, control: Control, node: &Node) -> String {
        let listed = || node.words().unwrap_or_default().join(", ");
        let text = node.text().unwrap_or_else(|_| listed());
        match control {
            Control::Flag => node.flag().map_or(text, |flag| flag.to_string()),
            Control::Mount | Control::Sibling if node.unless_none().is_none() => none().value,
            Control::Mount => match self.catalogue.gear(&text) {
                Some(gear) => self.catalogue.spelling(gear.name),
                None => text,
            },
            Control::Sibling => match self.catalogue.find(kind.section.key, &text) {
                Some(item) => item.title().to_owned(),
                None => text,
            },
            _ => text,
        }
    }

    fn choices(&self, kind: Kind, control: Control, item: Option<&Item>) -> Vec<Choice> {
        let gear = self.catalogue.all_gear();
        let has_key =
            |name: &String, key| self.catalogue.gear(name).is_some_and(|it| it.key == key);
        let mut choices = match control {
            Control::Choice(set) | Control::Choices(set) => {
                let word = |word: &str| Choice {
                    value: word.to_owned(),
                    name: set.title(word),
                    ..Choice::default()
                };
                set.words().into_iter().map(word).collect()
            }
            Control::Mount => {
                let mounts = gear.iter().filter(|name| has_key(name, MOUNT));
                let mounts = mounts.map(|name| self.gear(name));
                std::iter::once(none()).chain(mounts).collect()
            }
            Control::Sibling => self.items(kind.section.key),
            Control::Items(section) => self.items(section),
            Control::Options => {
                let gear = gear.iter().map(|name| self.gear(name));
                gear.chain(self.items(TRAITS)).collect()
            }
            _ => Vec::new(),
        };
        if control == Control::Sibling || control == Control::Items(kind.section.key) {
            choices.retain(|choice| item.is_none_or(|item| item.title() != choice.value));
        }
        choices.sort_by_key(|choice| !choice.is_own);
        choices
    }

    /// The user's own come first.
    fn items(&self, section: &str) -> Vec<Choice> {
        let rules = self.catalogue.rules();
        let Some(section) = schema(rules).section(section) else {
            return Vec::new();
        };
        let choice = |item: &Item| Choice {
            value: item.title().to_owned(),
            name: item.title().to_owned(),
            meaning: summary(&self.catalogue, Kind { rules, section }, item),
            cost: self.catalogue.listed_cost(section.key, item),
            is_own: !item.printed,
        };
        let mut choices = Vec::from_iter(self.catalogue.section(section.key).iter().map(choice));
        choices.sort_by_key(|choice| !choice.is_own);
        choices
    }

    fn gear(&self, name: &str) -> Choice {
        let gear = self.catalogue.gear(name);
        let item = gear.and_then(|gear| self.catalogue.find(gear.key, gear.name));
        Choice {
            value: self.catalogue.spelling(name),
            name: self.catalogue.gear_title(name),
            meaning: self.catalogue.gear_meaning(name),
            cost: self.catalogue.own_cost(name),
            is_own: item.is_some_and(|item| !item.printed),
        }
    }
}

fn none() -> Choice {
    Choice {
        value: say!("form-cell-none"),
        name: say!("form-cell-none"),
        ..Choice::default()
    }
}
