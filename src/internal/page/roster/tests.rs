use serde_json::{Value, json};

use super::*;
use crate::input::Draft;
use crate::report::json::value;
use crate::text::{Language, Voice};

/// Some files as the page holds them, of which the first is in the editor.
struct Page {
    rules: &'static str,
    files: Vec<Value>,
    texts: Vec<String>,
}

impl Page {
    fn with(files: &[(&str, &str)]) -> Self {
        let file =
            |(name, text): &(&str, &str)| json!({ "name": name, "data": Bytes((*text).into()) });
        Self {
            rules: "60000-balazos",
            files: files.iter().map(file).collect(),
            texts: Vec::new(),
        }
    }

    fn request<T: serde::de::DeserializeOwned>(&self, mut more: Value) -> T {
        more["rules"] = self.rules.into();
        more["files"] = json!(self.files);
        more["name"] = self.files[0]["name"].clone();
        serde_json::from_value(more).unwrap()
    }

    fn take(&mut self, changed: Vec<Changed>) {
        for mut new in changed.into_iter().map(value) {
            match self.files.iter_mut().find(|old| old["name"] == new["name"]) {
                Some(old) => {
                    new["original"] = old.get("original").unwrap_or(&old["data"]).clone();
                    *old = new;
                }
                None => self.files.push(new),
            }
        }
    }

    fn change(&mut self, change: Value) -> Result<Spot> {
        let edited = edit(self.request(json!({ "change": change, "texts": self.texts })))?;
        self.texts = edited.texts;
        self.take(edited.files);
        Ok(edited.at)
    }

    fn set(&mut self, at: Spot, key: &str, to: Value) {
        let change = json!({ "kind": "set", "at": at, "values": [[key, to]] });
        self.change(change)
            .unwrap_or_else(|error| panic!("{key}: {error}"));
    }

    fn view(&self, form: Option<Spot>) -> Value {
        value(show(self.request(json!({ "form": form }))).unwrap())
    }

    fn text(&self, index: usize) -> String {
        let data: Bytes = serde_json::from_value(self.files[index]["data"].clone()).unwrap();
        String::from_utf8(data.0).unwrap()
    }
}

fn row(row: usize) -> Spot {
    Spot { sheet: 0, row }
}

fn each(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

fn field<'a>(view: &'a Value, key: &Value) -> &'a Value {
    let mut fields = each(&view["form"]["fields"]).iter();
    fields.find(|field| field["key"] == *key).unwrap()
}

/// Gives each field of a new item a value, which must then be read back from a column of its own.
fn fill_in_a_form(rules: Rules, section: &Value) {
    let mut page = Page::with(&[("r.csv", "")]);
    page.rules = rules.key();
    let values = [
        &[json!(["name", "Zed"])],
        each(&section["starts"][0]["values"]),
    ]
    .concat();
    let add = json!({ "kind": "add", "section": section["key"], "values": values });
    let at = page.change(add).unwrap();
    let view = page.view(Some(at));
    assert_eq!(view["mistakes"], json!([]), "{}", page.text(0));
    let fields = each(&view["form"]["fields"]);
    let typed = |field: &Value| {
        let choice = each(&field["choices"])
            .last()
            .map(|choice| &choice["value"]);
        let to = match field["control"].as_str().unwrap() {
            "flag" => json!("yes"),
            "list" | "options" => json!([choice]),
            _ => choice.cloned().unwrap_or(json!("2")),
        };
        json!([field["key"], to])
    };
    let values = Vec::from_iter(fields.iter().map(typed));
    page.change(json!({ "kind": "set", "at": at, "values": values }))
        .unwrap();
    let view = page.view(Some(at));
    for key in fields.iter().map(|field| &field["key"]) {
        let field = field(&view, key);
        assert_eq!(each(&field["columns"]).len(), 1, "{key}: {}", page.text(0));
        assert_ne!(field["own"], "", "{key}");
        assert!(
            each(&field["entries"])
                .iter()
                .all(|entry| entry["pieces"] != json!([]))
        );
    }
}

#[test]
fn every_form_of_every_game_writes_what_is_read_back_in_both_languages() {
    for language in [Language::English, Language::Spanish] {
        for rules in Rules::ALL {
            Voice::of(language).speak(|| {
                let mut page = Page::with(&[("r.csv", "")]);
                page.rules = rules.key();
                for section in each(&page.view(None)["sections"]) {
                    fill_in_a_form(rules, section);
                }
            });
        }
    }
}

#[test]
fn a_new_troop_goes_among_the_troops_under_their_own_headings() {
    let sheet = "Unidad;Base;Mov\nJefe;marine;3\n\nRegla;Aura;Coraje\nGrito;6;1\n";
    let mut page = Page::with(&[("r.csv", sheet)]);
    let values = json!([
        ["name", "Chico"],
        ["based_on", "cultist"],
        ["movement", "1"],
        ["hero", true]
    ]);
    let add = json!({ "kind": "add", "section": "troops", "values": values });
    assert_eq!(page.change(add.clone()).unwrap(), row(2));
    assert_eq!(
        page.text(0),
        "Unidad;Base;Mov;Hero\nJefe;marine;3;\nChico;cultist;1;yes\n\nRegla;Aura;Coraje;\nGrito;6;1;\n"
    );
    assert!(page.change(add).is_err(), "the name is taken");
}

#[test]
fn a_list_keeps_its_columns_and_what_is_not_understood() {
    let sheet = "name,based_on,weapon 1,weapon 2,special rules\nBoss,marine,pistol,flamer,\"Hero, Waaagh (loud)\"\n";
    let mut page = Page::with(&[("r.csv", sheet)]);
    page.set(row(1), "weapons", json!(["flamer", "gun"]));
    page.set(row(1), "hero", json!(false));
    assert!(
        page.text(0)
            .ends_with("\nBoss,marine,gun,flamer,Waaagh (loud)\n"),
        "{}",
        page.text(0)
    );
}

#[test]
fn options_read_back_with_their_terms_in_both_languages() {
    let terms = |name: &str, more: Value| {
        let mut terms = json!({ "name": name, "number": null, "cost": null, "max": null, "per": null, "all": false, "replaces": null });
        terms
            .as_object_mut()
            .unwrap()
            .extend(more.as_object().unwrap().clone());
        terms
    };
    let options = json!([
        [
            terms("Axe", json!({ "cost": 2.5, "max": 2, "replaces": "Club" })),
            terms("Club", json!({ "per": [2, 10] }))
        ],
        [terms(
            "Veil",
            json!({ "number": "2", "cost": -1.0, "all": true })
        )],
        [terms("Dart", json!({ "replaces": "" }))],
    ]);
    let sheet = "name,based_on\nBoss,marine\nweapon,based_on\nAxe,gun\nClub,gun\nDart,gun\nrule,evasion\nVeil,X\n";
    for language in [Language::English, Language::Spanish] {
        Voice::of(language).speak(|| {
            let mut page = Page::with(&[("r.csv", sheet)]);
            page.set(row(1), "options", options.clone());
            let view = page.view(Some(row(1)));
            let terms = |entry: &Value| {
                Value::from_iter(each(&entry["pieces"]).iter().map(|it| it["terms"].clone()))
            };
            let read = each(&field(&view, &json!("options"))["entries"])
                .iter()
                .map(terms);
            assert_eq!(Value::from_iter(read), options, "{}", page.text(0));
        });
    }
}

#[test]
fn whatever_mentions_a_renamed_troop_follows_it() {
    let mut page = Page::with(&[
        (
            "a.csv",
            "name,based_on,max\nGuard,marine,\nGuard captain,Guard,1 per 5 guards\n",
        ),
        ("b.csv", "name,based_on,notes\nScout,guard,Guard\n"),
    ]);
    let scenario = "name = \"Guard\" # Guard\n[troops.Guard]\nsave = 1\n[troops.Guard.tactics]\nmove = \"hold\"\n\
        [[side]]\nforce = \"2 Guard captain + 5 guards with pistol\"\n[[side]]\nfigures = [{ troop = 'Guard' }]\n";
    page.texts.push(scenario.to_owned());
    page.set(row(1), "name", json!("Old Guard"));
    assert_eq!(
        page.text(0),
        "name,based_on,max\nOld Guard,marine,\nGuard captain,Old Guard,1 per 5 Old Guard\n"
    );
    assert_eq!(page.text(1), "name,based_on,notes\nScout,Old Guard,Guard\n");
    let renamed = scenario
        .replace("troops.Guard", "troops.\"Old Guard\"")
        .replace("5 guards", "5 Old Guard")
        .replace("'Guard'", "\"Old Guard\"");
    assert_eq!(page.texts, [renamed]);
}

#[test]
fn a_pasted_block_makes_room_above_the_next_headings() {
    let mut page = Page::with(&[("r.csv", "name,based_on\nA,marine\nrule,save\nHard,1\n")]);
    let paste = json!({ "kind": "paste", "at": row(1), "column": 0, "text": "B\tcultist\r\n\"C, D\"\tmarine\r\n" });
    page.change(paste).unwrap();
    assert_eq!(
        page.text(0),
        "name,based_on\nB,cultist\n\"C, D\",marine\n\nrule,save\nHard,1\n"
    );
}

#[test]
fn costs_go_into_every_roster_and_the_rest_into_a_file_of_their_own() {
    let mut page = Page::with(&[
        ("a.csv", "name;based_on;cost\nBoss;marine;1\n"),
        (
            "b.csv",
            "name,based_on,options\nBoy,cultist,pistol (max 2)\n",
        ),
    ]);
    let cost = |name, cost| json!({ "name": name, "cost": cost });
    let answer = json!({
        "troops": [cost("Boss", 30.5), cost("Boy", 7.0), cost("marine", 20.0), cost("cultist", 99.0)],
        "options": [{ "troop": "Boy", "option": "pistol", "cost": 2 }],
    });
    let changed = use_costs(page.request(json!({ "answer": answer, "rest": "costs.toml" })));
    page.take(changed.unwrap());
    assert_eq!(page.text(0), "name;based_on;cost\nBoss;marine;30,5\n");
    assert_eq!(
        page.text(1),
        "name,based_on,options,cost\nBoy,cultist,pistol (max 2) = 2,7\n"
    );
    let rest = Draft::from_text("costs.toml", &page.text(2)).unwrap();
    assert_eq!(
        rest.catalogue().unwrap().troop("cultist").unwrap().cost,
        Some(99.0)
    );
    assert!(!page.text(2).contains("marine"));
}
