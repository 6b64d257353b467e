## Files that are not read as rosters.

form-file-markup = this is a web page or an XML file, which is not read as a roster
form-file-markup-help = open it in a spreadsheet, and save it as XLSX, ODS or CSV
form-file-locked = this spreadsheet has a password, or is in the old XLS format
form-file-locked-help = save it as XLSX, ODS or CSV, without a password

## Changes that are refused.

form-no-room = There are not enough rows above the next headings, and the rows of a workbook are not moved here. Use the button for a new row, or insert rows in your spreadsheet.
form-misplaced = With that change the sheet would be read as something else, so it was not made. Try another name, or make it in the grid.
form-bad-name = It needs a name, with no comma, semicolon or plus sign.
form-name-taken = { $name } exists already. Choose another name.

## What is written in cells. The reader of rosters must understand each.

form-cell-flag = { $flag ->
    [yes] yes
   *[no] no
}
form-cell-none = none
form-cell-or = or
form-cell-max = max { $most }
form-cell-per = { $some } per { $every }
form-cell-all = all
form-cell-additional = additional
form-cell-replaces = replaces { $name }
form-names-troop = Troop
form-names-fighter = Fighter
form-names-weapon = Weapon
form-names-arm = Weapon
form-names-rule = Rule
form-names-armour = Armour

## The labels of the keys that the games do not name.

form-label-based_on = Based on
form-label-cost = Cost
form-label-faction = Faction
form-label-options = Options
form-label-min = Minimum
form-label-max = Maximum
form-label-squad = Squad size
form-label-damage = Damage
form-label-to_hit = To hit
form-label-piercing = Piercing
form-label-evasion = Evasion
form-label-courage = Courage
form-label-reroll_hit = Reroll hit
form-label-reroll_save = Reroll save
form-label-reroll_melee = Reroll melee
form-label-critical = Critical
form-label-critical_on = Critical on
form-label-invulnerable = Invulnerable
form-label-ward = Ward
form-label-revives_on = Revives on
form-label-tough = Tough
form-label-overheats_on = Overheats on
form-label-uses = Uses
form-label-picks_target = Picks target
form-label-indirect = Indirect
form-label-scouts = Scouts
form-label-when = When
form-label-within = Within
form-label-beyond = Beyond
form-label-against = Against
form-label-friends = Friends
form-label-friends_within = Friends within
form-label-aura = Aura
form-label-affects = Affects
form-label-only = Only
form-label-x = Default
form-label-spare = Spares
form-label-armour = Armour
form-label-endurance = Endurance
form-label-style = Style
form-label-approach = Approach
form-label-aim = Aim
form-label-beast = Beast
form-label-durability = Durability
form-label-skill = Skill
form-label-effects = Effects
form-label-reach = Reach
form-label-range = Range
form-label-defences = Defences
form-label-absorbs = Absorbs
form-label-grip = Grip
form-label-sidearm = Sidearm
form-label-covers = Covers
form-label-partly_covers = Partly covers
form-label-kind = Kind

## What each key means, in any form that has no words of its own for it.

form-any-based_on = Whatever you leave empty is taken from this one.
form-any-cost = What it adds, in points, to a figure that takes it as an option.
form-any-faction = An army is of one faction. Put / between several.
form-any-options = What a figure may buy beside what it has.
form-any-min = The fewest that an army of its faction has.
form-any-max = The most in an army: 3, or 1 per 10 of another troop, as in “1 per 10 Cultist”.
form-any-squad = An army has none, or at least this many.

## Troops.

form-troop-movement = It walks a die plus this, in inches. The book gives +0 to +4.
form-troop-shooting = A shot hits if a die plus this makes 7. The book gives +0 to +4.
form-troop-save = A hit does no harm if a die plus this makes 7; cover adds 2. Higher is better.
form-troop-melee = Added to its die in a melee, where the lower roll is out. Weapons add up to +2 more.
form-troop-lives = It is out when it has failed this many saves.
form-troop-weapons = What every figure carries. Its cost covers them.
form-troop-traits = House rules, none of which is in the book.
form-troop-mount = { $western ->
    [yes] A horse moves at +6, in place of its own bonus.
   *[no] In place of its own Movement: +6 on a horse, +8 on a bike, and +8 with a jump pack, which flies over everything.
}
form-troop-hero = After its action it has one more shot or charge.
form-troop-psyker = On a 6 (5+ under 10") it takes a life from an enemy under 25" away, with no save.
form-troop-fires_all = It fires every weapon in one action, not only the best.
form-troop-heavy_version = The troop whose attributes it takes if it recovers a heavy weapon.
form-troop-tags = Words of your own, such as vehicle or elite, for rules and limits to refer to.
form-troop-cost = Points for one figure. Leave it empty, and pricing will find it.

## Weapons.

form-weapon-ranged = It shoots.
form-weapon-melee = Added to its bearer's die in a melee. Weapons add +2 at most in all.
form-weapon-damage = Lives lost to each failed save: a number, or dice such as D3.
form-weapon-max_range = It shoots only under this many inches. Write “any” for no limit.
form-weapon-range_step = It is at -1 to hit for each so many inches.
form-weapon-shots = In one action: a number, or dice such as D3.
form-weapon-blast = Everybody within this many inches of the target is hit too.
form-weapon-to_hit = Added to each of its rolls to hit.
form-weapon-piercing = Taken from its target's save.
form-weapon-ignores_cover = Its target gets no bonus for cover.
form-weapon-traits = House rules that come with the weapon.
form-weapon-heavy = A player character can recover it from a fallen one.
form-weapon-fixed = Its bearer never moves or charges.
form-weapon-aims = Aiming gives its bonus.
form-weapon-reloads = A player character can empty it.
form-weapon-blast_out_of_sight = The blast also reaches figures that the shooter cannot see.

## Rules.

form-rule-movement = Added to each movement die.
form-rule-shooting = Added to its rolls to hit.
form-rule-save = Added to its saves.
form-rule-melee = Added to its die in a melee.
form-rule-evasion = Taken from rolls to hit it.
form-rule-piercing = Taken from saves against its shots.
form-rule-damage = Lives lost to each of its hits that is not saved: a number, or dice such as D3.
form-rule-reroll_hit = It rolls again to hit, once.
form-rule-reroll_save = It rolls a save again, once.
form-rule-reroll_melee = It rolls its die in a melee again.
form-rule-critical = A hit with a natural 6 allows no save, or counts twice.
form-rule-critical_on = The least die, 1 to 6, that makes a hit critical.
form-rule-invulnerable = This die or more, 2 to 6, saves whatever the modifiers.
form-rule-ward = Each point of damage is cancelled on this roll or more, 2 to 6.
form-rule-revives_on = Once a battle it gets up again, on this roll or more, 2 to 6.
form-rule-tough = A lost melee costs it the winner's damage in lives, not all of them.
form-rule-overheats_on = On this die or less, the shooter loses a life.
form-rule-uses = The weapon fires only this many times in a battle.
form-rule-picks_target = It shoots at the strongest enemy, not the nearest.
form-rule-indirect = It needs no sight of its target.
form-rule-scouts = It deploys up to this many inches ahead of its zone.
form-rule-courage = Added to its morale rolls, if the match has them.
form-rule-when = Only when charging, charged, aiming, in cover or wounded.
form-rule-within = Only for shots at under this many inches.
form-rule-beyond = Only for shots at this many inches or more.
form-rule-against = Only against a troop with this name or tag.
form-rule-friends = Only with at least this many friends near.
form-rule-friends_within = How near those friends must be, in inches.
form-rule-aura = The rule is for every other friend within this many inches, not for its bearer.
form-rule-affects = Whether the aura is for friends or for enemies.
form-rule-only = The aura is only for troops with this name or tag.
form-rule-traits = Other rules that come with this one, under its conditions.
form-rule-tags = Given to a troop that has the rule.
form-rule-x = If an effect is written as X, each troop can give its own number. This is for one that gives none.

## The arena.

form-fighter-strength = For holds, and for pulling a weapon out. The book gives 20 to 80 for each characteristic.
form-fighter-constitution = With Size it gives endurance, and strangling wears it down.
form-fighter-size = With Constitution it gives endurance.
form-fighter-dexterity = For acting first, and for getting out of a net.
form-fighter-agility = For acting first.
form-fighter-intelligence = It has no effect on a bout.
form-fighter-brawl = Its chance with fists, claws and teeth.
form-fighter-blade = Its chance with swords and daggers.
form-fighter-blunt = Its chance with clubs and maces.
form-fighter-polearm = Its chance with spears and tridents.
form-fighter-two_handed = Its chance with two-handed weapons.
form-fighter-throw = Its chance with whatever it throws.
form-fighter-parry = Its chance of stopping a blow with a weapon or a shield.
form-fighter-dodge = Its chance of stepping away from a blow.
form-fighter-weapons = Two hands' worth, shields included, and up to three natural weapons.
form-fighter-spare = Up to four weapons at its belt.
form-fighter-armour = One helmet, and any other pieces. A piece for a limb goes on the right, and a second on the left.
form-fighter-endurance = The damage that puts it out. If empty, a fifth of Constitution plus Size.
form-fighter-style = How many action points it keeps for defence.
form-fighter-approach = A wary fighter keeps beyond its enemy's charge until it can strike well.
form-fighter-aim = When it chooses where to strike.
form-fighter-beast = It has no hands, and is hit on the beasts' locations.
form-fighter-cost = { form-troop-cost }
form-arm-damage = Dice, such as D6+2. With “none” it works only on a special.
form-arm-durability = What it takes to break it. With none it neither parries nor breaks.
form-arm-skill = The one that it is used with; add Throw if it is made for throwing.
form-arm-effects = What it can do on a special.
form-arm-reach = How many hexes away it strikes when held; usually 1.
form-arm-range = How many hexes it is thrown; usually 3, if it is one-handed.
form-arm-defences = Free parries or dodges each round, which make it a shield.
form-arm-absorbs = Armour on the hand that holds it.
form-arm-grip = If empty, it follows the skill.
form-arm-sidearm = As an option it goes to the belt when both hands are full.
form-armour-absorbs = Damage taken off each hit.
form-armour-covers = Where it always counts.
form-armour-partly_covers = Where it counts one time in three.
form-armour-kind = If empty, it follows the first part that it covers.

## Words to choose among.

form-word-reroll-ones = 1s
form-word-reroll-failures = Every failure
form-word-melee-ones = 1s
form-word-melee-best = The better of two dice
form-word-critical-no-save = No save
form-word-critical-extra-hit = An extra hit
form-word-when-charging = Charging
form-word-when-charged = Charged
form-word-when-aimed = On an aimed shot
form-word-when-in-cover = In cover
form-word-when-wounded = Wounded
form-word-affects-friends = Friends
form-word-affects-enemies = Enemies
form-word-style-aggressive = Aggressive: none
form-word-style-balanced = Balanced: one
form-word-style-defensive = Defensive: two
form-word-style-adaptive = Adaptive
form-word-approach-wary = Wary
form-word-approach-rush = Straight in
form-word-aim-adaptive = When it pays
form-word-aim-never = Never
form-word-aim-always = Always
form-word-effect-impale = Impale
form-word-effect-push = Push
form-word-effect-hold = Hold
form-word-effect-strangle = Strangle
form-word-effect-knock-down = Knock down
form-word-effect-bleed = Bleed
form-word-grip-natural = Natural
form-word-grip-worn = Worn
form-word-grip-one-hand = One hand
form-word-grip-two-hands = Two hands
form-word-kind-helmet = Helmet
form-word-kind-limb = One limb
form-word-kind-body = Both sides of the body
form-word-part-head = Head
form-word-part-face = Face
form-word-part-neck = Neck
form-word-part-upper-arm = Upper arm
form-word-part-forearm = Forearm
form-word-part-hand = Hand
form-word-part-chest = Chest
form-word-part-abdomen = Abdomen
form-word-part-groin = Groin
form-word-part-thigh = Thigh
form-word-part-shin = Shin
form-word-part-foot = Foot
