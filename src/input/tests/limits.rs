use std::collections::HashMap;

use crate::input::{Draft, File, NewCosts, Roster};

#[test]
fn a_priced_copy_keeps_every_limit_and_tells_namesakes_apart() {
    let sheet = "faction;name;based_on;max;options;cost\n\
        Red;Captain;marine;0-2;flamer = 2 (0-2) or pistol (1 per 5), tough (all);1\n\
        Blue;Captain;marine;;;1\n\nTag;Min;Max\nhero;0;1\n";
    let file = File::from_bytes("r.csv", sheet.into());
    let catalogue = Draft::including(&file).unwrap().catalogue().unwrap();
    let options = [("flamer", 7.0), ("pistol", 3.0), ("tough", 4.0)];
    let red = NewCosts {
        troop: 20.0,
        options: options.map(|(name, cost)| (name.to_owned(), cost)).into(),
    };
    let blue = NewCosts {
        troop: 30.0,
        options: Vec::new(),
    };
    let costs = HashMap::from([("Red Captain", red), ("Blue Captain", blue)]);
    let roster = Roster::read(&file, &catalogue).unwrap().unwrap();
    let copy = roster.priced(&costs).unwrap();
    assert_eq!(copy.extension, "csv");
    let priced = Draft::including(&File::from_bytes("p.csv", copy.bytes));
    let priced = priced.unwrap().catalogue().unwrap();

    let troop = catalogue.troop("Red Captain").unwrap();
    let mut wanted = catalogue.offers(troop);
    for (offer, (_, cost)) in wanted.iter_mut().zip(options) {
        offer.cost = Some(cost);
    }
    let [red, blue] = ["Red Captain", "Blue Captain"].map(|name| priced.troop(name).unwrap());
    assert_eq!(priced.offers(red), wanted);
    assert_eq!(priced.count(red).max, Some(2));
    assert_eq!(priced.tag_limits().len(), 1);
    assert_eq!([red.cost, blue.cost], [Some(20.0), Some(30.0)]);
}
