//! Showing and changing rosters. A file's changes are always written over it as it came.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::data::{Bytes, NamedFile};
use crate::error::{Error, Result};
use crate::input::{
    Cells, Change, File, Loss, NewCosts, OPTIONS, OpenRoster, Renaming, Spot, TROOPS, View,
    catalogue_despite_mistakes, parse_rules,
};
use crate::scenario::Rules;

/// A roster or a file of troops.
#[derive(Deserialize)]
struct OwnFile {
    name: String,
    data: Bytes,
    /// As it came, if it has been edited.
    original: Option<Bytes>,
    /// What `data` was written from.
    cells: Option<Cells>,
}

/// A file after a change.
#[derive(Serialize)]
pub struct Changed {
    name: String,
    data: Bytes,
    cells: Option<Cells>,
    loss: Option<Loss>,
}

/// The files that are played together, in their order.
#[derive(Deserialize)]
struct Shelf {
    rules: String,
    files: Vec<OwnFile>,
}

/// A shelf that is being changed.
struct Editor {
    rules: Rules,
    own: Vec<OwnFile>,
    /// As they are now.
    files: Vec<Arc<File>>,
    changed: BTreeMap<usize, Changed>,
}

impl Editor {
    fn open(shelf: Shelf) -> Result<Self> {
        let file = |own: &OwnFile| File::from_bytes(&own.name, own.data.0.clone());
        Ok(Self {
            rules: parse_rules(&shelf.rules)?,
            files: shelf.files.iter().map(file).collect(),
            own: shelf.files,
            changed: BTreeMap::new(),
        })
    }

    fn find(&self, name: &str) -> Result<usize> {
        let found = self.own.iter().position(|own| own.name == name);
        found.ok_or_else(|| Error::fault(format!("there is no file \"{name}\"")))
    }

    fn roster(&self, index: usize) -> Result<OpenRoster> {
        OpenRoster::read(self.rules, &self.files, &self.files[index])
    }

    fn rosters(&self) -> Vec<usize> {
        (0..self.files.len())
            .filter(|&index| !self.files[index].is_toml())
            .collect()
    }

    fn edit<T>(&mut self, index: usize, edit: impl FnOnce(&mut Cells) -> Result<T>) -> Result<T> {
        let own = &mut self.own[index];
        let old = own
            .cells
            .clone()
            .map_or_else(|| Cells::read(&self.files[index]), Ok)?;
        let mut cells = old.clone();
        let result = edit(&mut cells)?;
        if cells != old {
            let original = own.original.as_ref().unwrap_or(&own.data);
            let copy = cells.written_over(&File::from_bytes(&own.name, original.0.clone()))?;
            own.cells = Some(cells.clone());
            self.replace(index, copy.bytes, Some(cells), copy.loss);
        }
        Ok(result)
    }

    fn replace(&mut self, index: usize, bytes: Vec<u8>, cells: Option<Cells>, loss: Option<Loss>) {
        let name = self.own[index].name.clone();
        self.files[index] = File::from_bytes(&name, bytes.clone());
        let data = Bytes(bytes);
        self.changed.insert(
            index,
            Changed {
                name,
                data,
                cells,
                loss,
            },
        );
    }

    fn follow(&mut self, renaming: &Renaming) -> Result<()> {
        for index in 0..self.files.len() {
            if !self.files[index].is_toml() {
                let roster = self.roster(index)?;
                self.edit(index, |cells| {
                    roster.follow(renaming, cells);
                    Ok(())
                })?;
                continue;
            }
            let text = self.files[index].text()?;
            let renamed = renaming.in_toml(&text);
            if renamed != text {
                self.replace(index, renamed.into(), None, None);
            }
        }
        Ok(())
    }
}

#[derive(Deserialize)]
pub struct Show {
    #[serde(flatten)]
    shelf: Shelf,
    name: String,
    /// The row to give as a form.
    form: Option<Spot>,
}

pub fn show(Show { shelf, name, form }: Show) -> Result<View> {
    let editor = Editor::open(shelf)?;
    editor.roster(editor.find(&name)?)?.view(form)
}

#[derive(Deserialize)]
pub struct Edit {
    #[serde(flatten)]
    shelf: Shelf,
    name: String,
    change: Change,
    /// Scenarios and campaigns, which may mention what is renamed.
    texts: Vec<String>,
}

#[derive(Serialize)]
pub struct Edited {
    at: Spot,
    files: Vec<Changed>,
    texts: Vec<String>,
}

pub fn edit(edit: Edit) -> Result<Edited> {
    let mut editor = Editor::open(edit.shelf)?;
    let mut texts = edit.texts;
    let index = editor.find(&edit.name)?;
    let before = editor.roster(index)?;
    let at = editor.edit(index, |cells| before.change(cells, &edit.change))?;
    // A change after which the file cannot be read at all is refused.
    let after = editor.roster(index)?;
    after.confirm(&before, &edit.change, at)?;
    if matches!(edit.change, Change::Type { .. } | Change::Set { .. }) {
        for renaming in before.renamings(&after) {
            editor.follow(&renaming)?;
            texts = texts.iter().map(|text| renaming.in_toml(text)).collect();
        }
    }
    Ok(Edited {
        at,
        files: editor.changed.into_values().collect(),
        texts,
    })
}

#[derive(Deserialize)]
pub struct UseCosts {
    #[serde(flatten)]
    shelf: Shelf,
    /// The JSON of `price`.
    answer: Priced,
    /// The name of the file for the costs of troops that are in no roster. It is laid last.
    rest: String,
}

#[derive(Deserialize)]
struct Priced {
    troops: Vec<PricedTroop>,
    #[serde(default)]
    options: Vec<PricedOption>,
}

#[derive(Deserialize)]
struct PricedTroop {
    name: String,
    /// A harmless troop has none.
    cost: Option<f64>,
}

#[derive(Deserialize)]
struct PricedOption {
    troop: String,
    option: String,
    cost: f64,
}

impl Priced {
    fn costs(&self) -> HashMap<&str, NewCosts> {
        let mut costs = HashMap::new();
        for PricedTroop { name, cost } in &self.troops {
            let options = self.options.iter().filter(|option| option.troop == *name);
            let options = options.map(|it| (it.option.clone(), it.cost)).collect();
            costs.extend(cost.map(|troop| (name.as_str(), NewCosts { troop, options })));
        }
        costs
    }
}

pub fn use_costs(
    UseCosts {
        shelf,
        answer,
        rest,
    }: UseCosts,
) -> Result<Vec<Changed>> {
    let mut editor = Editor::open(shelf)?;
    let costs = answer.costs();
    for index in editor.rosters() {
        let roster = editor.roster(index)?.roster();
        editor.edit(index, |cells| roster.put_costs(cells, &costs))?;
    }

    let catalogue = catalogue_despite_mistakes(editor.rules, &editor.files)?;
    let earlier = editor
        .find(&rest)
        .ok()
        .map(|index| editor.files[index].text());
    let earlier: toml::Table = (earlier.transpose()?.unwrap_or_default().parse())
        .map_err(|error| Error::input(format!("{rest}: {error}")))?;
    let mut table = earlier.clone();
    for PricedTroop { name, .. } in &answer.troops {
        if let Some(new) = costs
            .get(name.as_str())
            .filter(|new| !new.are_met(&catalogue, name))
        {
            put(&mut table, &[TROOPS, name, "cost"], new.troop);
            for (option, cost) in &new.options {
                put(&mut table, &[TROOPS, name, OPTIONS, option], *cost);
            }
        }
    }
    let rest = (table != earlier).then(|| Changed {
        name: rest,
        data: Bytes(table.to_string().into()),
        cells: None,
        loss: None,
    });
    Ok(editor.changed.into_values().chain(rest).collect())
}

fn put(table: &mut toml::Table, path: &[&str], cost: f64) {
    match path {
        [] => {}
        [key] => drop(table.insert((*key).to_owned(), cost.into())),
        [key, rest @ ..] => {
            let inner = table
                .entry(*key)
                .or_insert_with(|| toml::Table::new().into());
            if let Some(inner) = inner.as_table_mut() {
                put(inner, rest, cost);
            }
        }
    }
}

#[derive(Deserialize)]
pub struct Share {
    rules: String,
    file: NamedFile,
}

/// A workbook with only the values that are shown or played.
pub fn share(Share { rules, file }: Share) -> Result<Bytes> {
    let file = File::from_bytes(&file.name, file.data.0);
    let cells = Cells::to_share(&file, parse_rules(&rules)?)?;
    match cells.delimiter {
        Some(_) => Ok(Bytes(file.bytes().to_vec())),
        None => write(cells),
    }
}

pub fn write(cells: Cells) -> Result<Bytes> {
    Ok(Bytes(cells.written()?.bytes))
}

#[cfg(test)]
mod tests;
