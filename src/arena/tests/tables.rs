//! Every row of part IV, in the book's own names and notation, against the built-in data.

use super::{draft, face_off, setup};
use crate::arena::{Action, Effect, Grip, Named, Stat};

fn abbreviation(stat: Stat) -> &'static str {
    [
        "FUE", "CON", "TAM", "DES", "AGI", "INT", "CSA", "AF", "AC", "AA", "A2M", "ARR", "DET",
        "ESQ",
    ][stat as usize]
}

#[test]
fn weapons() {
    // Name, skills, damage, Res, range, effects, points.
    let rows = [
        ("Pelea", "CSA D3 0 - 2,3,4,5 0"),
        ("Cestus", "CSA D3+1 2 - 2 1"),
        ("Garra", "CSA D6+2 0 - 2,6 0"),
        ("Mordisco", "CSA D10 0 - 2,6 0"),
        ("Garrote", "AC D6 3 - 2 1"),
        ("Maza", "AC D6+2 4 - 2 2"),
        ("Maza y Cadena", "AC D10 4 - 2,3,4,5 4"),
        ("Maza de 2 manos", "A2M 2D6 5 - 2 5"),
        ("Daga", "AF,ARR D6+2 4 3 1,6 2"),
        ("Sica", "AF D10 5 - 1,6 4"),
        ("Espada de 2 Manos", "A2M 2D6 6 - 1,6 6"),
        ("Hacha de mano", "AF,ARR D6+2 3 4 1,6 2"),
        ("Hacha Bárbara", "AF D10 4 - 1,6 3"),
        ("Hacha de 2 Manos", "A2M 2D6 5 - 1,6 5"),
        ("Lanza", "AA,ARR D6+2 3 4 1,5,6 1"),
        ("Spetum", "AA D10 3 1c 1,5,6 2"),
        ("Jabalina", "AA,ARR D6+2 3 6 1,5,6 2"),
        ("Tridente", "AA D10 4 1c 1,5,6 4"),
        ("Red", "AC,ARR - 0 1 3,5 1"),
        ("Rodela", "AC D3+1 5 - 2,7+1 3"),
        ("Escudo", "AC D3+1 6 - 2,7+2 4"),
        ("Gran Escudo", "AC D3+1 7 - 2,7+3 7"),
    ];
    let catalogue = draft(&["lion", "lion"], "").catalogue().unwrap();
    let weapons = catalogue.arena_weapons().unwrap();
    assert_eq!(weapons.len(), rows.len());
    for (weapon, (name, row)) in weapons.iter().zip(rows) {
        assert_eq!(catalogue.weapon(name).unwrap().name, weapon.name);
        let mut effects: Vec<_> = weapon
            .effects
            .iter()
            .map(|&effect: &Effect| (effect as u8 + 1).to_string())
            .collect();
        effects.extend(weapon.edged.then(|| "6".to_owned()));
        effects.extend(weapon.is_shield().then(|| format!("7+{}", weapon.defences)));
        let range = match (weapon.reach, weapon.made_for_throwing) {
            (2, false) => "1c".to_owned(),
            (_, true) => weapon.range.to_string(),
            _ => "-".to_owned(),
        };
        let written = format!(
            "{}{} {} {} {range} {} {}",
            abbreviation(weapon.skill),
            if weapon.made_for_throwing { ",ARR" } else { "" },
            weapon
                .damage
                .map_or("-".to_owned(), |damage| damage.to_string()),
            weapon.durability,
            effects.join(","),
            weapon.points
        );
        assert_eq!(written, row, "{name}");
        assert_eq!(weapon.hands() == 2, row.starts_with("A2M"), "{name}");
        if !weapon.made_for_throwing {
            assert_eq!(
                weapon.range,
                if weapon.grip == Grip::OneHand { 3 } else { 0 },
                "{name}"
            );
        }
    }
}

#[test]
fn armour() {
    // Name, what it absorbs and where (* is one time in three), points, and the cost of putting it on.
    let rows = [
        ("Casco Abierto", "3 head 2 1"),
        ("Casco Cerrado", "3 head,face 3 1"),
        ("Casco Cerrado con Gola", "3 head,face,neck 4 1"),
        ("Coraza de cuero", "1 chest,abdomen 3 3"),
        ("Coraza de metal", "3 chest,abdomen 5 3"),
        ("Peto de cuero", "1 chest 2 3"),
        ("Peto de placas", "3 chest 3 3"),
        ("Faja de cuero", "1 abdomen,groin* 1 3"),
        ("Faja de bandas", "3 abdomen,groin* 2 3"),
        ("Hombrera de cuero", "1 right-upper-arm 1 2"),
        ("Hombrera de metal", "3 right-upper-arm 2 2"),
        ("Brazal de cuero", "1 right-forearm 1 2"),
        ("Brazal de metal", "3 right-forearm 2 2"),
        ("Greba de cuero", "1 right-thigh 1 2"),
        ("Greba de metal", "3 right-thigh 2 2"),
        ("Pernera de cuero", "1 right-shin 1 2"),
        ("Ocrea de metal izquierda", "3 left-shin 2 2"),
        ("Manica", "2 right-upper-arm,right-forearm 4 2"),
        ("left-galerus", "3 neck*,left-upper-arm 3 2"),
    ];
    for (name, row) in rows {
        let game = face_off(&format!("armour = [\"{name}\"]"), "", "");
        let sheet = &game.sides.0[0][0].sheet;
        let piece = &sheet.armour[0].armour;
        let covered = game.rules.locations.rows().iter().filter_map(|location| {
            let protection = sheet.cover().on(location);
            let star = if protection.is_partial() { "*" } else { "" };
            assert!([0, piece.absorbs].contains(&protection.at_best));
            (protection.at_best > 0).then(|| format!("{}{star}", location.name))
        });
        let covered = covered.collect::<Vec<_>>().join(",");
        let don = game.rules.costs[Action::don(piece.kind)];
        assert_eq!(
            format!("{} {covered} {} {don}", piece.absorbs, sheet.points()),
            row,
            "{name}"
        );
    }
    assert_eq!(
        draft(&["lion", "lion"], "")
            .catalogue()
            .unwrap()
            .arena_armour()
            .unwrap()
            .len(),
        rows.len()
    );
}

#[test]
fn a_cestus_guards_its_hand_and_the_better_of_two_pieces_counts() {
    let game = face_off(
        r#"weapons = ["cestus"], armour = ["manica", "metal-bracer", "galerus"]"#,
        "",
        "",
    );
    let cover = game.sides.0[0][0].sheet.cover();
    let absorbed: Vec<_> = game.rules.locations.rows()[3..9]
        .iter()
        .map(|row| cover.on(row).always)
        .collect();
    assert_eq!(absorbed, [3, 3, 2, 0, 0, 0]);
}

/// Each row of the table in use: its rolls, name, multiplier and penalties.
fn location_rows(sets: &str) -> Vec<String> {
    let table = setup(&["lion", "lion"], sets).rules.locations;
    let row = |(index, location): (usize, &crate::arena::Location)| {
        let rolls: Vec<u8> = (1..=table.die())
            .filter(|&roll| table.row_for(roll) == index)
            .collect();
        let hurt = Stat::all().filter(|&stat| location.penalties[stat] != 0);
        let hurt: String = hurt
            .map(|stat| format!(" {}{}", abbreviation(stat), location.penalties[stat]))
            .collect();
        format!(
            "{}-{} {} x{}{hurt}",
            rolls[0],
            rolls[rolls.len() - 1],
            location.name,
            location.multiplier
        )
    };
    table.rows().iter().enumerate().map(row).collect()
}

const ARM: &str = "x1 DES-5 CSA-5 AF-5 AC-5 AA-5 A2M-5 ARR-5 DET-5";
const LEG: &str = "x1 AGI-5 CSA-5 AA-5 ESQ-5";

#[test]
fn locations() {
    let rows = [
        ("1-5 head", "x2"),
        ("6-9 face", "x2"),
        ("10-10 neck", "x2"),
        ("11-14 right-upper-arm", ARM),
        ("15-19 right-forearm", ARM),
        ("20-20 right-hand", ARM),
        ("21-24 left-upper-arm", ARM),
        ("25-29 left-forearm", ARM),
        ("30-30 left-hand", ARM),
        ("31-64 chest", "x1"),
        ("65-79 abdomen", "x1 AGI-10 CSA-10 AA-10 ESQ-10"),
        ("80-80 groin", "x2"),
        ("81-85 right-thigh", LEG),
        ("86-89 right-shin", LEG),
        ("90-90 right-foot", LEG),
        ("91-95 left-thigh", LEG),
        ("96-99 left-shin", LEG),
        ("100-100 left-foot", LEG),
    ];
    assert_eq!(
        location_rows(""),
        rows.map(|(row, effect)| format!("{row} {effect}"))
    );
}

#[test]
fn simple_locations() {
    let rows = [
        ("1-1 head", "x2"),
        ("2-4 torso", "x1"),
        ("5-5 right-arm", ARM),
        ("6-6 left-arm", ARM),
        ("7-8 right-leg", LEG),
        ("9-10 left-leg", LEG),
    ];
    assert_eq!(
        location_rows("house_rules.locations=simple"),
        rows.map(|(row, effect)| format!("{row} {effect}"))
    );
}

#[test]
fn actions() {
    use Action::{
        Attack, BreakHold, Dodge, Parry, PickUp, PullOut, Stand, Step, Turn, TwoHandedAttack,
    };
    let costs = setup(&["lion", "lion"], "").rules.costs;
    let actions = [
        Turn,
        Step,
        Stand,
        PickUp,
        Attack,
        TwoHandedAttack,
        Parry,
        Dodge,
        BreakHold,
        PullOut,
    ];
    assert_eq!(
        actions.map(|action| costs[action]),
        [1, 1, 2, 1, 1, 2, 1, 1, 1, 1]
    );
}
