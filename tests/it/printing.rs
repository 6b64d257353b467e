//! `print`.

use crate::support::Sandbox;

/// The page that `print` makes, which a rerun must make again.
fn page(sandbox: &Sandbox, args: &[&str]) -> String {
    sandbox.ok(&[&["print", "--out", "p"], args].concat());
    sandbox.ok(&["rerun", "p/study.toml", "--out", "again"]);
    let page = sandbox.read("p/report.html");
    assert_eq!(sandbox.read("again/report.html"), page);
    page
}

#[track_caller]
fn assert_has(page: &str, texts: &[&str]) {
    for text in texts {
        assert!(page.contains(text), "no {text} in {page}");
    }
}

#[test]
fn a_rule_has_its_designers_words_and_a_mark_if_no_battle_plays_it() {
    let troops =
        "Unit,based_on,Special rules,Pts,Notes\nTrukk,marine,\"Explodes 3, Hard\",30,SECRET\n\n";
    for rules in [
        "Trait,save,Description,Notes\nHard,1,Shrugs it off,SECRET\nExplodes,,It goes bang,\nUnused,,SECRET,\n",
        "Trait,save,Efecto\nHard,1,Shrugs it off\nExplodes (X),,It goes bang\n",
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("r.csv", format!("{troops}{rules}"));
        let page = page(&sandbox, &["r.csv"]);
        assert_has(&page, &["Explodes 3†", "It goes bang", "Shrugs it off"]);
        assert!(!page.contains("Hard†") && !page.contains("SECRET"));
        assert!(!sandbox.read("p/study.toml").contains("SECRET"));
    }
}

#[test]
fn a_supplement_has_house_rules_changed_gear_and_what_is_wrong_with_a_list() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "r.toml",
        "house_rules = { morale = 4, hit_target = 6 }\n\
         weapons.flamer.max_range = 3\n\
         troops.priest = { based_on = 'cultist', cost = 9, max = 1 }\n\
         armies = { Few = 'priest', Many = '3 priest' }",
    );
    let page = page(&sandbox, &["r.toml"]);
    assert_has(&page, &["Under 4 it flees", "total of 6", ">flamer<"]);
    assert!(!page.contains("save needs"));
    let (few, many) = page.split_once(">Many<").unwrap();
    assert!(!few.contains("Not legal") && many.contains("Not legal"));
}

#[test]
fn a_hidden_row_is_left_out_and_that_is_said() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    let rows = [
        ["name", "based_on"],
        ["Boy", "cultist"],
        ["SECRET", "marine"],
    ];
    sheet.write_row_matrix(0, 0, rows).unwrap();
    sheet.set_row_hidden(2).unwrap();
    let sandbox = Sandbox::new();
    sandbox.write("r.xlsx", workbook.save_to_buffer().unwrap());
    let ran = sandbox.ok(&["print", "r.xlsx", "--out", "p"]);
    assert_has(&ran.stderr, &["1 hidden or filtered row left out"]);
    for (name, contents) in sandbox.files("p") {
        assert!(
            !String::from_utf8_lossy(&contents).contains("SECRET"),
            "{name}"
        );
    }
}

#[test]
fn a_scenario_is_a_handout_with_its_map_forces_and_reinforcements() {
    let page = page(&Sandbox::new(), &["last-stand"]);
    assert_has(
        &page,
        &[
            "holds off two waves",
            "zone of Squad",
            "Sergeant",
            "The leader.",
            "from turn 6, they arrive on a roll of 5",
        ],
    );
    assert!(!page.contains("terminator"));
}

#[test]
fn a_campaign_has_a_chapter_for_each_battle() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "c.toml",
        "rules = '6-balazos'\ndescription = 'A long <i>ride'\nband = { force = '3 good' }\n\
         [[scenario]]\nname = 'Saloon'\ndescription = 'Last orders'\nenemy = '4 mediocre'\nrepeat = 2\n\
         [[scenario]]\nname = 'Flight'\nenemy = '2 superior'\n\
         mission = { kind = 'escape', side = 'band', turns = 9, figures = 2 }",
    );
    let page = page(&sandbox, &["c.toml"]);
    let chapters = Vec::from_iter(page.split("<section>").skip(1));
    assert_has(chapters[0], &["A long &lt;i&gt;ride"]);
    assert_has(chapters[1], &["Last orders", "2 times", "mediocre"]);
    assert_has(
        chapters[2],
        &["2 figures to an exit within 9 turns", "exit<"],
    );
}

#[test]
fn a_bout_is_a_handout_too() {
    let page = page(&Sandbox::new(), &["murmillo-vs-thraex"]);
    assert_has(&page, &["hexes across", "murmillo", "gladius"]);
}
