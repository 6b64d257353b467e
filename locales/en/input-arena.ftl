## Fighters and their gear.

input-not-armour = { $name } is not armour
input-not-armour-help = it goes under weapons; a cestus listed there also guards its hand
input-no-flank = { $name } has no left or right
input-worn-twice = { $fighter } cannot wear { $piece } over { $worn }
input-worn-twice-help = a fighter wears one helmet, and one of any other piece on each limb or the body
input-beast-armed = { $name } is a beast, and has no hands
input-beast-armed-help = give it natural weapons, such as claw and bite
input-too-few-hands = { $name } would need { $hands } hands for { $held }
input-too-few-hands-help = list two hands' worth under weapons, and anything else under spare
input-too-many-natural = { $name } has more than { $limit } natural weapons
input-too-many-spares = { $name } has more than { $limit } spare weapons
input-not-a-spare = { $name } cannot carry { $weapon } as a spare
input-wanted-skill = one of brawl, blade, blunt, polearm and two_handed, with throw if it is made for throwing
input-natural-durability = { $name } is natural, and so has no durability
input-natural-damage = { $name } is natural, and so needs damage
input-shield-durability = { $name } is a shield, and needs durability to parry
input-wanted-damage = like D10, D6+2 or 2D6, with at most { $limit } dice of 100 faces

## Sides and the sand.

input-arena-player = the arena has no player side
input-arena-player-help = one procedure drives every fighter; change how one fights with its style
input-arena-expert = the arena has no expert play
input-arena-expert-help = leave it out; the arena's procedure counts as skilled
input-hex-taken = { $hex } already holds a pit or another fighter
input-too-many-fighters = { $name } has { $count } fighters; the limit is { $limit }
input-arena-full = { $name } has { $unplaced } fighters to deploy, and its half of the arena holds { $room }
input-arena-full-help = raise table.radius
    .page = use a larger arena
input-floor-full = more than { $limit } things lie on the floor, which is the limit
input-hex-twice = { $key } has { $hex } twice
input-wanted-heap = like {"{"} at = [0, 0], gear = ["gladius"] {"}"}
input-heap-in-pit = { $hex } is a pit, where nobody would fetch it from
input-not-loose = { $weapon } cannot be picked up from the floor
input-wanted-hex = hexes written [q, r], where [0, 0] is the centre
input-hex-outside = { $hex } is outside an arena of radius { $radius }
input-hex-outside-help = q, r and q + r each lie between -{ $radius } and { $radius }

## House rules and tables.

input-fists = fists must stay a natural weapon
input-fists-help = every unarmed fighter falls back on them
input-order-twice = order names something twice
input-no-torso = { $key } needs a row for the torso
input-fumble-blow = { $effect } changes a blow, and a fumble lands none
input-no-roll = this row has no roll
input-no-roll-help = write, say, roll = [1, 20]
input-wanted-roll = a number or a rising range, such as [11, 14]
input-rolls-help = each roll from 1 to the highest belongs to exactly one row
input-roll-missing = { $key } has no row for { $roll }
input-roll-twice = { $key } has two rows for { $roll }
input-no-rows = { $key } has no rows

## Weapons and armour in a list of them.

input-effect = { $effect }
input-effect-bleed = bleed
input-effect-defence = +{ $count } defence
input-effect-absorbs = absorbs { $count }
input-part = { $part }
input-part-partly = { $part } (1 in 3)
input-armour-kind = { $kind }
