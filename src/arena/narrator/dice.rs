//! Rolls in words and as facts, with every modifier.

use serde_json::{Value, json};

use crate::arena::gear::Rolled;
use crate::arena::named::Named;
use crate::arena::roll::{Roll, Test};
use crate::text::say;

/// Such as `blade 65 - 20 called shot = 45`.
fn test(test: Test) -> String {
    let term = |amount: i16, why: &str| {
        format!(
            " {} {} {why}",
            if amount < 0 { '-' } else { '+' },
            amount.abs()
        )
    };
    let mut sum = String::new();
    if test.wounds != 0 {
        sum += &term(test.wounds, &say!("bout-for-wounds"));
    }
    if test.halved {
        sum += &format!(", {}", say!("bout-halved"));
    }
    sum.extend(
        test.modifiers()
            .map(|modifier| term(modifier.amount(), &modifier.label())),
    );
    if !sum.is_empty() {
        sum += &format!(" = {}", test.skill());
    }
    format!("{} {}{sum}", test.stat.label(), test.base)
}

/// Such as `rolls 37 on parry 60 (margin 23)`.
pub fn roll(roll: Roll) -> String {
    let test = test(roll.test);
    if roll.succeeds() {
        say!(
            "bout-roll-succeeds",
            die = roll.die,
            test,
            margin = roll.margin()
        )
    } else {
        say!(
            "bout-roll-fails",
            die = roll.die,
            test,
            fumble = roll.fumbles()
        )
    }
}

pub fn roll_facts(roll: Roll) -> Value {
    json!({ "on": roll.test.stat.name(), "base": roll.test.base, "needs": roll.test.skill(), "die": roll.die })
}

pub fn faces(rolled: &Rolled) -> &[u8] {
    &rolled.faces[..rolled.damage.dice.into()]
}

/// Such as `2D6 rolls 3 + 5 = 8`.
pub fn damage(rolled: Rolled) -> String {
    let faces: Vec<String> = faces(&rolled).iter().map(u8::to_string).collect();
    let mut sum = faces.join(" + ");
    let bonus = rolled.damage.bonus;
    if bonus != 0 {
        sum += &format!(" {} {}", if bonus < 0 { '-' } else { '+' }, bonus.abs());
    }
    if bonus != 0 || faces.len() > 1 {
        sum += &format!(" = {}", rolled.total());
    }
    say!("bout-dice", dice = rolled.damage.to_string(), sum)
}
