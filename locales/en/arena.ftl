## Ludi Gladiatorum: the arena and its warnings.

arena-house-notice = the house defaults and tactics are ours, not the book's
arena-table = arena of radius { $pits ->
    [0] { $radius }
    [one] { $radius } with a pit
   *[other] { $radius } with { $pits } pits
}
arena-unskilled = { $name } has no skill with any weapon that it carries.
arena-in-enemy-zone = { $name } is placed at { $at }, inside the zone where the enemy deploys; `balazos check` draws the zones.
    .page = { $name } is placed at { $at }, inside the zone where the enemy deploys.
arena-cut-off = The pits cut the sides off from each other, so most bouts will be draws.

## A fighter's sheet.

arena-profile = endurance { $endurance }, { $tactics }; { $skills }; { $kit }
arena-unarmed = unarmed
arena-spare = spare { $weapon }
arena-piece = { $right ->
    [yes] right
   *[no] left
}-{ $armour }
arena-endurance = Endurance
arena-stat-strength = Strength
arena-stat-constitution = Constitution
arena-stat-size = Size
arena-stat-dexterity = Dexterity
arena-stat-agility = Agility
arena-stat-intelligence = Intelligence
arena-stat-brawl = Brawl
arena-stat-blade = Blade
arena-stat-blunt = Blunt
arena-stat-polearm = Polearm
arena-stat-two-handed = Two-handed
arena-stat-throw = Throw
arena-stat-parry = Parry
arena-stat-dodge = Dodge
arena-style-aggressive = aggressive
arena-style-balanced = balanced
arena-style-defensive = defensive
arena-style-adaptive = adaptive
arena-rushes = rushes
arena-never-aims = never aims
arena-always-aims = always aims

## What modifies a roll.

arena-modifier-from-behind = from behind
arena-modifier-called-shot = called shot
arena-modifier-extra-action = extra action
arena-modifier-prone = prone
arena-modifier-impaled = impaled
arena-modifier-held = held

## Hit locations.

arena-location-head = head
arena-location-face = face
arena-location-neck = neck
arena-location-chest = chest
arena-location-abdomen = abdomen
arena-location-groin = groin
arena-location-torso = torso
arena-location-upper-arm = { $right ->
    [yes] right
   *[no] left
} upper arm
arena-location-forearm = { $right ->
    [yes] right
   *[no] left
} forearm
arena-location-hand = { $right ->
    [yes] right
   *[no] left
} hand
arena-location-thigh = { $right ->
    [yes] right
   *[no] left
} thigh
arena-location-shin = { $right ->
    [yes] right
   *[no] left
} shin
arena-location-foot = { $right ->
    [yes] right
   *[no] left
} foot
arena-location-arm = { $right ->
    [yes] right
   *[no] left
} arm
arena-location-leg = { $right ->
    [yes] right
   *[no] left
} leg

## What puts a fighter out.

arena-cause-wounds = struck down
arena-cause-bleeding = bled out
arena-cause-strangling = strangled
arena-cause-pit = killed by a fall
arena-cause-mishap = put out by a critical or fumble

## What a fighter does or suffers, in a table.

arena-happening-turns = turns
arena-happening-steps = steps
arena-happening-stands-up = stands up
arena-happening-picks-up-a-weapon = picks up a weapon
arena-happening-draws-a-spare = draws a spare
arena-happening-puts-on-armour = puts on armour
arena-happening-climbs-out-of-a-pit = climbs out of a pit
arena-happening-attacks = attacks
arena-happening-attacks-two-handed = attacks two-handed
arena-happening-strikes-from-two-hexes = strikes from two hexes
arena-happening-throws = throws
arena-happening-calls-a-shot = calls a shot
arena-happening-attacks-from-behind = attacks from behind
arena-happening-attacks-with-the-extra-action = attacks with the extra action
arena-happening-parries-for-points = parries for action points
arena-happening-parries-free-with-a-shield = parries free with a shield
arena-happening-parries-with-the-extra-action = parries with the extra action
arena-happening-dodges = dodges
arena-happening-tries-to-break-a-hold = tries to break a hold
arena-happening-tries-to-pull-a-weapon-out = tries to pull a weapon out
arena-happening-tries-to-disarm-from-a-hold = tries to disarm from a hold
arena-happening-tries-a-slam = tries a slam
arena-happening-lands-a-special = lands a special
arena-happening-lands-a-critical = lands a critical
arena-happening-fumbles = fumbles
arena-happening-is-impaled = is impaled
arena-happening-is-pushed = is pushed
arena-happening-falls-in-a-pit = falls in a pit
arena-happening-is-held = is held
arena-happening-is-caught-in-a-net-or-chain = is caught in a net or chain
arena-happening-is-choked-for-a-turn = is choked for a turn
arena-happening-is-knocked-down = is knocked down
arena-happening-starts-to-bleed = starts to bleed
arena-happening-is-disarmed = is disarmed
arena-happening-has-a-weapon-or-shield-broken = has a weapon or shield broken
arena-happening-has-a-limb-severed = has a limb severed
arena-happening-has-a-limb-crippled = has a limb crippled
arena-happening-is-hit-in-the-groin = is hit in the groin (Reputation halved)
